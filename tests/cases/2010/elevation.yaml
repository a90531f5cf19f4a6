title: Neighbours on different levels are not adjacent (Figure 13)
rules: "2010"
source: >-
  2010 core rulebook, TERRAIN ELEVE and Figure 13. Only the figure with a range can attack; 17
  hits for 2.
map:
  rows: ["......", "......", "......"]
  elevation: ["222111", "222111", "222111"]
figures:
  a: {side: A, at: C2, range: 1}
  b: {side: B, at: D2}
dice: [3, 4]
steps:
  - {ask: adjacent, of: [a, b], expect: false}
  - {figure: a, do: close, targets: [b], expect: illegal}
  - {figure: a, do: range, targets: [b]}
  - {do: end_turn}
  - {figure: b, do: close, targets: [a], expect: illegal}
  - {figure: b, do: range, targets: [a], expect: illegal}
expect: {figures: {a: {click: 1}, b: {click: 3}}}
---
title: "No jumping down: the way is by the stairs"
rules: "2010"
source: >-
  2010 core rulebook, DEPLACEMENT : ECHELLES ET ESCALIERS. From C4 it is 3 squares to C1, 4 to D1
  and 5 to E1; D4 would take 7.
map:
  rows: ["........", "........", "........", "........"]
  elevation: ["22211111", "22211111", "22211111", "22211111"]
  ramps: [C1-D1]
figures:
  hero: {side: A, at: C4, speed: 5}
  foe: {side: B, at: H4}
steps:
  - {ask: can_reach, of: [hero, D4], expect: false}
  - {ask: can_reach, of: [hero, E1], expect: true}
  - {ask: can_reach, of: [hero, F1], expect: false}
---
title: From the rim only the target's own square gives cover
rules: "2010"
source: >-
  2010 core rulebook, LIGNE DE VUE : LE BORD. The hindering square and the figure on the way do
  not count; the hindering square under a target does.
map:
  rows:
    - "..h..."
    - "......"
    - ".....h"
  elevation: ["211111", "211111", "211111"]
figures:
  one: {side: A, at: A1, range: 6}
  screen: {side: B, at: D1}
  open: {side: B, at: F1}
  two: {side: A, at: A3, range: 6}
  covered: {side: B, at: F3}
steps:
  - {ask: line_of_fire, of: [one, open], expect: clear}
  - {ask: line_of_fire, of: [two, covered], expect: hindered}
---
title: Elevated terrain blocks lines to the ground, except from the rim
rules: "2010"
source: >-
  2010 core rulebook, LIGNE DE VUE : LE BORD. In row 1 the line from D1 to the ground crosses C1,
  which is elevated. In row 3 the building stands between two grounded figures.
map:
  rows: ["........", "........", "........"]
  elevation: ["11221111", "11221111", "11221111"]
figures:
  roof: {side: A, at: D1, range: 6}
  west: {side: B, at: A1}
  east: {side: B, at: G1}
  ground: {side: A, at: A3, range: 6}
  beyond: {side: B, at: G3}
steps:
  - {ask: line_of_fire, of: [roof, west], expect: blocked}
  - {ask: line_of_fire, of: [roof, east], expect: clear}
  - {ask: line_of_fire, of: [ground, beyond], expect: blocked}
