title: Three damage destroys blocking terrain without a roll
rules: "2010"
source: >-
  2010 core rulebook, DETRUIRE UN TERRAIN BLOQUANT and MARQUEUR DEBRIS.
map:
  rows:
    - "......"
    - ".#...."
    - "......"
figures:
  weak: {side: A, at: B1, damage: 2}
  strong: {side: A, at: A2, damage: 3}
  foe: {side: B, at: F3}
steps:
  - {figure: weak, do: close_destroy, targets: [B2], expect: illegal}
  - {figure: strong, do: close_destroy, targets: [B2]}
  - {ask: terrain, of: [B2], expect: hindering}
expect: {figures: {strong: {tokens: 1}, weak: {tokens: 0}}}
---
title: Shooting a wall needs range to the square behind it (Figure 11)
rules: "2010"
source: >-
  2010 core rulebook, DETRUIRE LES MURS and Figure 11. E2 is 3 squares from B2 and E4 is 4 from
  A4. The figure behind the wall does not block the line.
map:
  rows: ["......", "......", "......", "......"]
  walls: [D2-E2, D4-E4]
figures:
  a: {side: A, at: B2, damage: 3, range: 3}
  short: {side: A, at: A4, damage: 3, range: 3}
  foe: {side: B, at: E2}
steps:
  - {figure: short, do: range_destroy, targets: [D4-E4], expect: illegal}
  - {figure: a, do: range_destroy, targets: [D2-E2]}
  - {ask: terrain, of: [D2-E2], expect: none}
  - {ask: terrain, of: [D4-E4], expect: wall}
expect: {figures: {foe: {click: 1}}}
---
title: A destroyed wall leaves debris under both figures (Figure 12)
rules: "2010"
source: >-
  2010 core rulebook, DETRUIRE LES MURS and Figure 12.
map:
  rows: ["......", "......", "......"]
  walls: [C1-D1, C2-D2, C3-D3]
figures:
  a: {side: A, at: C2, damage: 3}
  b: {side: B, at: D2}
steps:
  - {figure: a, do: close_destroy, targets: [C2-D2]}
  - {ask: terrain, of: [C2], expect: hindering}
  - {ask: terrain, of: [D2], expect: hindering}
  - {ask: adjacent, of: [a, b], expect: true}
expect: {figures: {b: {click: 1}}}
