title: "A wall that ends a knock back deals 1 damage"
source: "2026 rulings (B2): 10+8 with doubles hits for 2; the target reaches D2, meets the wall and takes 1 more"
rules: "2026"
map:
  rows:
    - "........"
    - "........"
    - "........"
    - "........"
  walls: [D2-E2]
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: D2, click: 4}}
---
title: "The map's edge deals knock back damage and another figure does not"
source: "2026 rulings (B2): 10+8 with doubles hits each for 2; the foe stops at the edge for 1 more, and the thug stops at the goon for none"
rules: "2026"
figures:
  hero: {side: A, at: J2}
  pal: {side: A, at: B9}
  foe: {side: B, at: K2}
  thug: {side: B, at: C9}
  goon: {side: B, at: E9}
dice: [4, 4, 4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
  - {figure: pal, do: close, targets: [thug], knockback: 3}
expect:
  figures: {foe: {at: L2, click: 4}, thug: {at: D9, click: 3}, goon: {at: E9, click: 1}}
---
title: "A knock back goes the full 3 squares or not at all"
source: "2026 rulings (B2; F): 10+8 with doubles hits each for 2; any number above 0 takes all 3 squares, and 0 declines"
rules: "2026"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: B6}
  foe: {side: B, at: C2}
  thug: {side: B, at: C6}
dice: [4, 4, 4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 1}
  - {figure: pal, do: close, targets: [thug], knockback: 0}
expect:
  figures: {foe: {at: F2, click: 3}, thug: {at: C6, click: 3}}
---
title: "Doubles do not knock back a target that took no damage"
source: "2026 rulings (B2): 10+8 with doubles hits, but Invulnerability cuts 2 to 0"
rules: "2026"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, powers: [invulnerability]}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: C2, click: 1}}
---
title: "A fall ends a knock back and deals 1 damage"
source: "2026 rulings (B2): 10+8 with doubles hits for 2; the second square, E2, is lower, so the target stops there and takes 1 more"
rules: "2026"
map:
  rows:
    - "........"
    - "........"
    - "........"
  elevation: ["22221111", "22221111", "22221111"]
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: E2, click: 4}}
---
title: "Force Blast reaches 4, and Toughness absorbs its knock back damage"
source: "2026 rulings (C, Force Blast; B2): the goon is 5 squares away; the other two each go one square and meet blocking terrain, for 1 and for 1-1"
rules: "2026"
map:
  rows:
    - "......#."
    - "........"
    - "........"
    - "......#."
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A1, powers: [force_blast]}
  pal: {side: A, at: A4, powers: [force_blast]}
  foe: {side: B, at: E1}
  thug: {side: B, at: E4, powers: [toughness]}
  goon: {side: B, at: A9}
steps:
  - {figure: pal, do: force_blast, targets: [goon], knockback: 3, expect: illegal}
  - {figure: hero, do: force_blast, targets: [foe], knockback: 3}
  - {figure: pal, do: force_blast, targets: [thug], knockback: 3}
expect:
  figures: {foe: {at: F1, click: 2}, thug: {at: F4, click: 1}, goon: {at: A9, click: 1}}
