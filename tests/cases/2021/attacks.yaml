title: "A total equal to the defense hits and one less misses"
source: "2021 core rulebook (Attacking, step 3): 10+6 misses 17; 10+7 hits for 3; both attackers get a token"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: D2, damage: 3}
  foe: {side: B, at: C2}
dice: [2, 4, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 4}, hero: {tokens: 1}, pal: {tokens: 1}}
---
title: "Two sixes hit any defense and add 1 damage"
source: "2021 Powers and Abilities Card (Basic Rules); 2021 rulings (Dice faces): 6+12 is short of 20 but hits for 2+1"
rules: "2021"
figures:
  hero: {side: A, at: B2, attack: 6}
  foe: {side: B, at: C2, defense: 20}
dice: [6, 6]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 4, at: C2}}
---
title: "Two ones miss and deal the attacker 1 unavoidable damage"
source: "2021 Powers and Abilities Card (Basic Rules); 2021 rulings (Damage): 13+2 would reach 14; Invincible cannot reduce unavoidable damage"
rules: "2021"
figures:
  hero: {side: A, at: B2, attack: 13, powers: [invincible]}
  foe: {side: B, at: C2, defense: 14}
dice: [1, 1]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 1}, hero: {click: 2, tokens: 1}}
---
title: "Range counts diagonals as one"
source: "2021 core rulebook (Range Attacks): H1 is seven away, G7 is six; 10+7 hits 17 for 2"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6}
  foe: {side: B, at: G7}
  thug: {side: B, at: H1}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [thug], expect: illegal}
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}, thug: {click: 1}}
---
title: "One roll is compared with each target, and only those hit share the damage"
source: "2021 core rulebook (Attacking, steps 3 and 4): 10+7 misses 18 and hits 17, so all 3 go to the second target"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, bolts: 2, damage: 3}
  foe: {side: B, at: E1, defense: 18}
  thug: {side: B, at: A5}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe, thug]}
expect:
  figures: {foe: {click: 1}, thug: {click: 4}}
---
title: "Bolts limit the targets of a close attack too"
source: "2021 core rulebook (Attacking, steps 1 and 2): two bolts allow two different opposing targets; 10+7 hits both and 3 splits 2 and 1"
rules: "2021"
figures:
  hero: {side: A, at: C3, bolts: 2, damage: 3}
  pal: {side: A, at: B3}
  foe: {side: B, at: D2}
  thug: {side: B, at: D3}
  goon: {side: B, at: D4}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe, thug, goon], expect: illegal}
  - {figure: hero, do: close, targets: [pal], expect: illegal}
  - {figure: hero, do: close, targets: [foe, goon], split: {foe: 2, goon: 1}}
expect:
  figures: {foe: {click: 3}, goon: {click: 2}, thug: {click: 1}}
---
title: "Knocking out the last opposing figure wins"
source: "2021 core rulebook (How to Win; KO Clicks): click 7 of 8 takes 2"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 7}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {ko: true, at: null}}
  winner: A
---
title: "A ramp allows a close attack without making figures adjacent"
source: "2021 core rulebook (Transition Squares); 2021 rulings (Adjacency): only the ramp's own two squares qualify; 10+7 hits 17 for 2"
rules: "2021"
map:
  rows:
    - "......"
    - "......"
    - "......"
  elevation:
    - "111222"
    - "111222"
    - "111222"
  ramps: [C2-D2]
figures:
  hero: {side: A, at: C2}
  pal: {side: A, at: C1}
  foe: {side: B, at: D2}
dice: [3, 4]
steps:
  - {ask: adjacent, of: [hero, foe], expect: false}
  - {figure: pal, do: close, targets: [foe], expect: illegal}
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
