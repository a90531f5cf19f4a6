title: Jason hits one target of two and deals it all the damage
rules: "2010"
source: >-
  2010 core rulebook, COMBAT A DISTANCE SUR CIBLES MULTIPLES, example 1. 9+8=17 misses 18 and hits
  15; all 3 damage goes to c.
figures:
  a: {side: A, at: A1, attack: 9, damage: 3, range: 6, bolts: 2}
  b: {side: B, at: E1, defense: 18}
  c: {side: B, at: A5, defense: 15}
dice: [3, 5]
steps:
  - {figure: a, do: range, targets: [b, c]}
expect: {figures: {b: {click: 1}, c: {at: A5, click: 4}}}
---
title: Norm splits 4 damage as 2 and 2, 3 and 1, or 4 and 0
rules: "2010"
source: >-
  2010 core rulebook, COMBAT A DISTANCE SUR CIBLES MULTIPLES, example 2, once for each split.
  Every attack totals 17 or more against 17.
figures:
  a1: {side: A, at: A2, damage: 4, range: 6, bolts: 2}
  b1: {side: B, at: E1}
  c1: {side: B, at: E3}
  a2: {side: A, at: A6, damage: 4, range: 6, bolts: 2}
  b2: {side: B, at: E5}
  c2: {side: B, at: E7}
  a3: {side: A, at: A10, damage: 4, range: 6, bolts: 2}
  b3: {side: B, at: E9}
  c3: {side: B, at: E11}
dice: [3, 4, 3, 5, 4, 5]
steps:
  - {figure: a1, do: range, targets: [b1, c1], split: {b1: 2, c1: 2}}
  - {figure: a2, do: range, targets: [b2, c2], split: {b2: 3, c2: 1}}
  - {figure: a3, do: range, targets: [b3, c3], split: {b3: 4, c3: 0}}
expect: {figures: {b1: {click: 3}, c1: {click: 3}, b2: {click: 4}, c2: {click: 2}, b3: {click: 5}, c3: {click: 1}}}
---
title: Bolts give no extra targets in close combat
rules: "2010"
source: >-
  2010 core rulebook, COMBAT A DISTANCE SUR CIBLES MULTIPLES. Bolts count the targets of a ranged
  attack only.
figures:
  hero: {side: A, at: C3, range: 6, bolts: 2}
  one: {side: B, at: D3}
  two: {side: B, at: B3}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [one, two], expect: illegal}
  - {figure: hero, do: close, targets: [two]}
expect: {figures: {one: {click: 1}, two: {click: 3}}}
---
title: Adjacency includes diagonals and forbids ranged attacks (Figures 4 and 5)
rules: "2010"
source: >-
  2010 core rulebook, CASES ADJACENTES and COMBAT A DISTANCE.
figures:
  a: {side: A, at: C3, range: 6}
  b: {side: B, at: D4}
  c: {side: B, at: G3}
steps:
  - {ask: adjacent, of: [a, b], expect: true}
  - {ask: adjacent, of: [a, c], expect: false}
  - {ask: adjacent, of: [b, c], expect: false}
  - {figure: a, do: range, targets: [c], expect: illegal}
  - {figure: a, do: range, targets: [b], expect: illegal}
expect: {figures: {a: {tokens: 0}}}
---
title: A critical miss and a push each deal 1
rules: "2010"
source: >-
  2010 core rulebook, OBTENIR 2 OU 12 and DEPASSEMENT. 12+2 would reach 14, but a double 1 misses;
  Toughness reduces neither damage.
figures:
  hero: {side: A, at: C3, attack: 12, tokens: 1, powers: [toughness]}
  foe: {side: B, at: D3, defense: 14}
dice: [1, 1]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {hero: {click: 3, tokens: 2}, foe: {at: D3, click: 1}}}
---
title: A critical hit adds 1 even for a target assigned 0
rules: "2010"
source: >-
  2010 core rulebook, OBTENIR 2 OU 12, 0 DEGAT and RECUL. The targets take 2+1 and 0+1, and go
  back 3 squares and 1.
figures:
  hero: {side: A, at: A1, range: 6, bolts: 2}
  one: {side: B, at: D1}
  two: {side: B, at: A4}
dice: [6, 6]
steps:
  - {figure: hero, do: range, targets: [one, two], split: {one: 2, two: 0}}
expect: {figures: {one: {at: G1, click: 4}, two: {at: A5, click: 2}}}
---
title: A critical hit can be evaded
rules: "2010"
source: >-
  2010 core rulebook, LE JET D'ATTAQUE and OBTENIR 2 OU 12. A double 6 hits, and evading turns any
  hit into a miss; Super Senses rolls 5.
figures:
  hero: {side: A, at: C3}
  foe: {side: B, at: D3, powers: [super_senses]}
dice: [6, 6, 5]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {at: D3, click: 1}, hero: {tokens: 1, click: 1}}}
