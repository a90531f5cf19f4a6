title: Figures and blocking terrain block a line of fire (Figure 10)
rules: "2010"
source: >-
  2010 core rulebook, LIGNE DE VUE and Figure 10.
map:
  rows:
    - "......"
    - "......"
    - "#....."
    - "......"
    - "......"
figures:
  a: {side: A, at: A1, range: 6}
  c: {side: A, at: C1}
  behind_c: {side: B, at: E1}
  behind_block: {side: B, at: A5}
  open: {side: B, at: E5}
steps:
  - {ask: line_of_fire, of: [a, behind_c], expect: blocked}
  - {ask: line_of_fire, of: [a, behind_block], expect: blocked}
  - {ask: line_of_fire, of: [a, open], expect: clear}
  - {figure: a, do: range, targets: [behind_c], expect: illegal}
---
title: The target's hindering square gives +1, the attacker's does not
rules: "2010"
source: >-
  2010 core rulebook, TERRAIN GENANT. Both attacks total 17, against 18 in row 1 and 17 in row 3.
map:
  rows:
    - "....h."
    - "......"
    - "h....."
figures:
  one: {side: A, at: A1, range: 6}
  covered: {side: B, at: E1}
  two: {side: A, at: A3, range: 6}
  open: {side: B, at: E3}
dice: [3, 4, 3, 4]
steps:
  - {ask: line_of_fire, of: [one, covered], expect: hindered}
  - {figure: one, do: range, targets: [covered]}
  - {figure: two, do: range, targets: [open]}
expect: {figures: {covered: {click: 1}, open: {click: 3}}}
---
title: Water gives no cover, even to a swimmer
rules: "2010"
source: >-
  2010 core rulebook, EAU; 2010 rulings, Swim. 17 hits 17 from 6 squares away.
map:
  rows:
    - "...wwwww"
    - "...wwwww"
figures:
  hero: {side: A, at: A1, range: 6}
  foe: {side: B, at: G1, abilities: [swim]}
dice: [3, 4]
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: clear}
  - {figure: hero, do: range, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: A line through a corner takes the milder side
rules: "2010"
source: >-
  2010 core rulebook, LIGNES DE VUE A TRAVERS UN POINT D'INTERSECTION. The four diagonals from D4
  pass between blocking and blocking (to A1), blocking and hindering (to G1), blocking and clear (to
  A7), and hindering and hindering (to G7).
map:
  rows:
    - "......."
    - "..#.#.."
    - ".#...h."
    - "......."
    - ".#...h."
    - "....h.."
    - "......."
figures:
  hero: {side: A, at: D4, range: 6}
  nw: {side: B, at: A1}
  ne: {side: B, at: G1}
  sw: {side: B, at: A7}
  se: {side: B, at: G7}
steps:
  - {ask: line_of_fire, of: [hero, nw], expect: blocked}
  - {ask: line_of_fire, of: [hero, ne], expect: hindered}
  - {ask: line_of_fire, of: [hero, sw], expect: clear}
  - {ask: line_of_fire, of: [hero, se], expect: hindered}
---
title: Two figures flanking a corner block the line
rules: "2010"
source: >-
  2010 core rulebook, LIGNES DE VUE A TRAVERS UN POINT D'INTERSECTION, which counts figures in the
  two side squares.
figures:
  hero: {side: A, at: A1, range: 6}
  left: {side: A, at: B3}
  right: {side: A, at: C2}
  foe: {side: B, at: E5}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: blocked}
---
title: A wall cuts adjacency and sight
rules: "2010"
source: >-
  2010 core rulebook, MURS. The figures are not adjacent, so there is no close attack and no break
  away roll.
map:
  rows: ["......", "......", "......"]
  walls: [C1-D1, C2-D2, C3-D3]
figures:
  hero: {side: A, at: C2, range: 6}
  foe: {side: B, at: D2}
steps:
  - {ask: adjacent, of: [hero, foe], expect: false}
  - {ask: line_of_fire, of: [hero, foe], expect: blocked}
  - {figure: hero, do: close, targets: [foe], expect: illegal}
  - {figure: hero, do: move, to: A2}
expect: {figures: {hero: {at: A2}}}
