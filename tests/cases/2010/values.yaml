title: The rule of three caps the sum, and every modifier still counts
rules: "2010"
source: >-
  2010 core rulebook, LA REGLE DE TROIS. Four times +1 gives +3; a further -1 makes the sum
  exactly +3.
figures:
  hero: {side: A, at: E5}
  p1: {side: A, at: E3, powers: [perplex]}
  p2: {side: A, at: E7, powers: [perplex]}
  p3: {side: A, at: C5, powers: [perplex]}
  p4: {side: A, at: G5, powers: [perplex]}
  p5: {side: A, at: C3, powers: [perplex]}
  foe: {side: B, at: L12}
steps:
  - {figure: p1, do: perplex, targets: [hero], value: attack, by: 1}
  - {figure: p2, do: perplex, targets: [hero], value: attack, by: 1}
  - {figure: p3, do: perplex, targets: [hero], value: attack, by: 1}
  - {figure: p4, do: perplex, targets: [hero], value: attack, by: 1}
  - {ask: value, of: [hero, attack], expect: 13}
  - {figure: p5, do: perplex, targets: [hero], value: attack, by: -1}
  - {ask: value, of: [hero, attack], expect: 13}
---
title: Halve first, then modify
rules: "2010"
source: >-
  2010 core rulebook, REMPLACER PUIS MODIFIER and TERRAIN GENANT. 8/2+1=5 squares for the first
  runner; 7/2 rounds to 4, and +1 gives 5 for the second, where modifying first would give 4.
map:
  rows:
    - "h........."
    - ".........."
    - "h........."
figures:
  even: {side: A, at: A1, speed: 8, powers: [perplex]}
  odd: {side: A, at: A3, speed: 7, powers: [perplex]}
  foe: {side: B, at: J2}
steps:
  - {figure: even, do: perplex, targets: [even], value: speed, by: 1}
  - {figure: odd, do: perplex, targets: [odd], value: speed, by: 1}
  - {ask: can_reach, of: [even, F1], expect: true}
  - {ask: can_reach, of: [even, G1], expect: false}
  - {ask: can_reach, of: [odd, F3], expect: true}
  - {ask: can_reach, of: [odd, G3], expect: false}
---
title: Charge out of hindering terrain halves speed twice
rules: "2010"
source: >-
  2010 core rulebook, VALEURS DE REMPLACEMENT and TERRAIN GENANT. 12 becomes 6, then 3. E1 is 4
  squares away and D3 is 3; 17 hits for 2.
map:
  rows:
    - "........"
    - "h......."
    - "........"
figures:
  hero: {side: A, at: A2, speed: 12, powers: [charge]}
  far: {side: B, at: F1}
  near: {side: B, at: E3}
dice: [3, 4]
steps:
  - {figure: hero, do: charge, to: E1, targets: [far], expect: illegal}
  - {figure: hero, do: charge, to: D3, targets: [near]}
expect: {figures: {hero: {at: D3}, near: {click: 3}}}
