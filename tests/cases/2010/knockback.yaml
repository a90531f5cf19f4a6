title: Mark's double 4 knocks the target into a wall (Figure 9)
rules: "2010"
source: >-
  2010 core rulebook, RECUL, DEGATS DUS AU RECUL and Figure 9. 18 hits for 2; the target goes back
  1 of 2 squares and the wall deals 1 more and stays.
map:
  rows:
    - "........"
    - "........"
    - "........"
  walls: [D2-E2]
figures:
  a: {side: A, at: B2}
  b: {side: B, at: C2}
dice: [4, 4]
steps:
  - {figure: a, do: close, targets: [b]}
  - {ask: terrain, of: [D2-E2], expect: wall}
expect: {figures: {b: {at: D2, click: 4}}}
---
title: Knock back is one square for each damage taken, through hindering terrain
rules: "2010"
source: >-
  2010 core rulebook, RECUL. 20 hits; 5 less Toughness is 4 damage and 4 squares along the
  diagonal.
map:
  rows:
    - "........"
    - "........"
    - "..h....."
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A1, damage: 5}
  foe: {side: B, at: B2, powers: [toughness]}
objects: [{kind: heavy, at: D4}]
dice: [5, 5]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {at: F6, click: 5}}}
---
title: The edge of the map deals knock back damage
rules: "2010"
source: >-
  2010 core rulebook, glossary, DEGATS DUS AU RECUL. 2 from the attack and 1 from the edge.
figures:
  hero: {side: A, at: B5}
  foe: {side: B, at: A5}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {at: A5, click: 4}}}
---
title: Another figure stops knock back without damage
rules: "2010"
source: >-
  2010 core rulebook, DEGATS DUS AU RECUL. 3 damage, but the path ends before E3.
figures:
  hero: {side: A, at: B3, damage: 3}
  foe: {side: B, at: C3}
  other: {side: B, at: E3}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {at: D3, click: 4}, other: {at: E3, click: 1}}}
---
title: Knocked off a roof for 2 more damage
rules: "2010"
source: >-
  2010 core rulebook, TOMBER D'UN TERRAIN ELEVE. 3 damage would carry the target to E2, but the
  path ends on the first ground square, D2, for 2 more.
map:
  rows: ["........", "........", "........"]
  elevation: ["22211111", "22211111", "22211111"]
figures:
  hero: {side: A, at: A2, damage: 3}
  foe: {side: B, at: B2}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {at: D2, click: 6}}}
---
title: Charge and giants ignore knock back, even from a giant
rules: "2010"
source: >-
  2010 core rulebook, RECUL. Both attacks hit with doubles for 2.
figures:
  hero: {side: A, at: B2}
  charger: {side: B, at: C2, powers: [charge]}
  titan: {side: A, at: B9, size: giant}
  giant: {side: B, at: C9, size: giant}
dice: [4, 4, 5, 5]
steps:
  - {figure: hero, do: close, targets: [charger]}
  - {figure: titan, do: close, targets: [giant]}
expect: {figures: {charger: {at: C2, click: 3}, giant: {at: C9, click: 3}}}
---
title: The farthest target is knocked back first
rules: "2010"
source: >-
  2010 core rulebook, RECUL and LIGNE DE VUE : LE BORD. From the roof the near figure does not
  block the line. Each takes 2; far goes from D2 to F2, which leaves room for near to go from C2 to E2.
map:
  rows: ["........", "........", "........"]
  elevation: ["21111111", "21111111", "21111111"]
figures:
  hero: {side: A, at: A2, damage: 4, range: 6, bolts: 2}
  near: {side: B, at: C2}
  far: {side: B, at: D2}
dice: [4, 4]
steps:
  - {figure: hero, do: range, targets: [near, far], split: {near: 2, far: 2}}
expect: {figures: {near: {at: E2, click: 3}, far: {at: F2, click: 3}}}
