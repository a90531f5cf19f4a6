title: "A thrown object reaches 4, whatever the thrower's range"
source: "2026 rulings (B3): F1 is 5 squares away and A5 is 4; 10+7 hits for the object's 2, not the thrower's 4"
rules: "2026"
figures:
  hero: {side: A, at: A1, range: 7, damage: 4, holding: light}
  foe: {side: B, at: F1}
  thug: {side: B, at: A5}
dice: [3, 4]
steps:
  - {figure: hero, do: range_object, targets: [foe], expect: illegal}
  - {figure: hero, do: range_object, targets: [thug]}
expect:
  figures: {foe: {click: 1}, thug: {click: 3}, hero: {holding: null}}
---
title: "A heavy object does not hinder a line of fire"
source: "2026 rulings (A, row 15; B3): the line stays clear, so 10+7 hits 17 for 2"
rules: "2026"
figures:
  hero: {side: A, at: A1, range: 6}
  foe: {side: B, at: E1}
objects: [{kind: heavy, at: C1}]
dice: [3, 4]
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: clear}
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "A destroyed Barrier marker leaves debris until the Barrier would have ended"
source: "2026 rulings (B4): damage 3 meets Destroy 3; the debris goes at the beginning of the maker's next turn"
rules: "2026"
figures:
  hero: {side: A, at: B2, powers: [barrier]}
  foe: {side: B, at: E2, damage: 3}
steps:
  - {figure: hero, do: barrier, squares: [D2]}
  - {do: end_turn}
  - {figure: foe, do: close_destroy, targets: [D2]}
  - {ask: terrain, of: [D2], expect: hindering}
  - {do: end_turn}
  - {ask: terrain, of: [D2], expect: clear}
---
title: "Only Super Strength lifts a Barrier marker"
source: "2026 rulings (B3; C, Super Strength): both figures start adjacent to the marker, and a held marker is off the map"
rules: "2026"
figures:
  maker: {side: A, at: C1, powers: [barrier]}
  hero: {side: A, at: B4, powers: [super_strength]}
  pal: {side: A, at: D4}
  foe: {side: B, at: L12}
steps:
  - {figure: maker, do: barrier, squares: [C3]}
  - {ask: terrain, of: [C3], expect: blocking}
  - {figure: pal, do: move, to: D5, pick_up: C3, expect: illegal}
  - {figure: hero, do: move, to: B5, pick_up: C3}
  - {ask: terrain, of: [C3], expect: clear}
expect:
  figures: {hero: {at: B5}, pal: {at: D4, holding: null}}
