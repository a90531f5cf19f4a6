title: An object that is lifted no longer ends the move through its square
source: 2010 rulebook, Picking Up an Object
rules: "2010"
map: {rows: ["........", "#######."]}
objects: [{kind: heavy, at: C1}]
figures:
  hero: {side: A, at: A1, powers: [super_strength]}
  foe: {side: B, at: H2}
steps:
  - {figure: hero, do: move, to: E1, pick_up: C1}
---
title: No outdoor line to a square passes over an indoor part
source: 2010 rulebook, Indoor/Outdoor Maps
rules: "2010"
map: {rows: ["......#.", "........", "........"], indoor: ["..ii....", "..ii....", "..ii...."]}
figures:
  hero: {side: A, at: A1, range: 8, damage: 3}
  foe: {side: B, at: H3}
steps:
  - {ask: line_of_fire, of: [hero, F1], expect: blocked}
  - {ask: line_of_fire, of: [hero, D1], expect: clear}
  - {figure: hero, do: range_destroy, targets: [G1], expect: illegal}
