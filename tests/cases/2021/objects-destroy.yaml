title: "Anyone may pick up one light object beside the path"
source: "2021 core rulebook (Objects): the object in C3 is adjacent to C2; the one in C6 is too far from a two-square move along row 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, speed: 2}
  foe: {side: B, at: L12}
objects: [{kind: light, at: C3}, {kind: light, at: C6}]
steps:
  - {figure: hero, do: move, to: D2, pick_up: C6, expect: illegal}
  - {figure: hero, do: move, to: D2, pick_up: C3}
expect:
  figures: {hero: {holding: light, at: D2}}
---
title: "A close object attack adds 1 damage for either weight"
source: "2021 Powers and Abilities Card (CLOSE Object Action): 10+7 hits for 2+1 each time and uses the object up"
rules: "2021"
figures:
  hero: {side: A, at: B2, holding: light}
  brute: {side: A, at: B6, holding: heavy, powers: [super_strength]}
  foe: {side: B, at: C2}
  thug: {side: B, at: C6}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: close_object, targets: [foe]}
  - {figure: brute, do: close_object, targets: [thug]}
expect:
  figures: {foe: {click: 4}, thug: {click: 4}, hero: {holding: null}, brute: {holding: null}}
---
title: "A thrown object reaches 6 and deals 2"
source: "2021 Powers and Abilities Card (RANGE Object Action): range 0 becomes 6 and damage 4 is not used"
rules: "2021"
figures:
  hero: {side: A, at: A1, damage: 4, holding: light}
  foe: {side: B, at: G1}
  thug: {side: B, at: A8}
dice: [3, 4]
steps:
  - {figure: hero, do: range_object, targets: [thug], expect: illegal}
  - {figure: hero, do: range_object, targets: [foe]}
expect:
  figures: {foe: {click: 3}, hero: {holding: null}}
---
title: "A heavy object hinders a line of fire and a light one does not"
source: "2021 Powers and Abilities Card (Range Attacks): each line crosses one object"
rules: "2021"
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: L12}
objects: [{kind: heavy, at: C1}, {kind: light, at: A3}]
steps:
  - {ask: line_of_fire, of: [hero, E1], expect: hindered}
  - {ask: line_of_fire, of: [hero, A5], expect: clear}
---
title: "Destroying blocking terrain takes damage 3 and leaves debris"
source: "2021 core rulebook (Destroying): no roll is made"
rules: "2021"
map:
  rows:
    - "........"
    - "..#....."
    - "........"
    - "........"
figures:
  weak: {side: A, at: B2}
  hero: {side: A, at: D2, damage: 3}
  foe: {side: B, at: H4}
steps:
  - {figure: weak, do: close_destroy, targets: [C2], expect: illegal}
  - {figure: hero, do: close_destroy, targets: [C2]}
  - {ask: terrain, of: [C2], expect: hindering}
expect:
  figures: {hero: {tokens: 1}, weak: {tokens: 0}}
---
title: "A destroyed wall leaves debris on both sides"
source: "2021 core rulebook (Destroying); 2021 rulings (Objects and destroying): only the one segment goes, and only a figure on its edge can break it in close"
rules: "2021"
map:
  rows:
    - "........"
    - "........"
    - "........"
    - "........"
  walls: [C2-D2, C3-D3]
figures:
  hero: {side: A, at: C2, damage: 3}
  foe: {side: B, at: H4}
steps:
  - {figure: hero, do: close_destroy, targets: [C3-D3], expect: illegal}
  - {figure: hero, do: close_destroy, targets: [C2-D2]}
  - {ask: terrain, of: [C2-D2], expect: "none"}
  - {ask: terrain, of: [C3-D3], expect: wall}
  - {ask: terrain, of: [C2], expect: hindering}
  - {ask: terrain, of: [D2], expect: hindering}
---
title: "A destroyed object leaves no debris"
source: "2021 Powers and Abilities Card (RANGE Destroy Action); 2021 rulings (Objects and destroying): the heavy object no longer hinders the line"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, damage: 3}
  foe: {side: B, at: L12}
objects: [{kind: heavy, at: D1}]
steps:
  - {figure: hero, do: range_destroy, targets: [D1]}
  - {ask: terrain, of: [D1], expect: clear}
  - {ask: line_of_fire, of: [hero, F1], expect: clear}
