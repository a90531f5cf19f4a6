title: The Council's Probability Control has a minimum range of 4
source: 2026 comprehensive rules, 27.4f
rules: "2026"
figures:
  seer: {side: A, at: A1, teams: [council_of_the_mists]}
  far: {side: A, at: F1, damage: 1}
  near: {side: A, at: E3}
  foe: {side: B, at: F2}
dice: [1, 2, 3, 6, 5, 6]
steps:
  - {figure: far, do: close, targets: [foe], use: [{figure: seer, power: council_of_the_mists}]}
  - {figure: near, do: close, targets: [foe], use: [{figure: seer, power: council_of_the_mists}]}
expect: {figures: {foe: {click: 3}}}
---
title: The immunity of the opening stops knock back damage
source: 2026 comprehensive rules, 14.1 and 27.7g
rules: "2026"
round: 1
areas: {A: [A1, A2, A3], B: [L12]}
figures:
  gunner: {side: A, at: E2, range: 6, powers: [energy_explosion]}
  friend: {side: A, at: A2}
  foe: {side: B, at: B3}
dice: [4, 4]
steps:
  - {figure: gunner, do: energy_explosion, targets: [foe], knockback: 3}
expect: {figures: {friend: {click: 3}, foe: {click: 4}}}
---
title: The immunity of the opening stops the fall from an elevated marker
source: 2026 comprehensive rules, 14.1 and 17.14c
rules: "2026"
round: 1
areas: {A: [A1], B: [D1]}
objects: [{kind: elevated, at: D1}]
figures:
  hero: {side: A, at: A1, range: 4, damage: 3}
  foe: {side: B, at: D1}
steps:
  - {figure: hero, do: range_destroy, targets: [D1]}
expect: {figures: {foe: {click: 1}}}
---
title: A door ends a knock back with 1 damage
source: 2026 comprehensive rules, 12.6e
rules: "2026"
map: {rows: ["......"], doors: [C1-D1]}
figures:
  hero: {side: A, at: A1, powers: [force_blast]}
  foe: {side: B, at: B1}
steps:
  - {figure: hero, do: force_blast, targets: [foe]}
expect: {figures: {foe: {at: C1, click: 2}}}
---
title: A defeated force is scored with its pilots
source: 2026 comprehensive rules, 5.4
rules: "2026"
scores: {A: 350}
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 8}
  car: {side: B, at: H8, abilities: [vehicle], points: 30}
  pilot: {side: B, at: H9, held_by: car, points: 20}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {winner: A, scores: {A: 450}}
---
title: A large base with Destroy Blocking may end over the square or the wall that it breaks
source: 2026 comprehensive rules, 24.2 and 27.5d
rules: "2026"
map: {rows: ["..#...", "......", "......", "......", "......", "......"], walls: [B4-C4]}
figures:
  one: {side: A, at: A1, base: 2x2, abilities: ["move:destroy_blocking"]}
  two: {side: A, at: A4, base: 2x2, abilities: ["move:destroy_blocking"]}
  foe: {side: B, at: F6}
steps:
  - {figure: one, do: move, to: B1}
  - {figure: two, do: move, to: B4}
  - {ask: terrain, of: [C1], expect: hindering}
  - {ask: terrain, of: [B4-C4], expect: none}
expect: {figures: {one: {at: B1}, two: {at: B4}}}
---
title: A large base breaks only what its one counted square crosses
source: 2026 comprehensive rules, 24.2 and 27.5d
rules: "2026"
map: {rows: ["..#...", "..#...", "......"]}
figures:
  hero: {side: A, at: A1, base: 2x2, abilities: ["move:destroy_blocking"]}
  foe: {side: B, at: F3}
steps:
  - {ask: can_reach, of: [hero, B1], expect: false}
  - {ask: can_reach, of: [hero, B2], expect: true}
---
title: The debris of a Barrier marker that cannot be dropped goes when the Barrier would
source: 2026 comprehensive rules, 16.9c and 17.7
rules: "2026"
map: {rows: ["....#.", "....##", "......"]}
figures:
  mason: {side: A, at: A1, powers: [barrier]}
  schemer: {side: C, at: D3, powers: [outwit], abilities: ["target:blocking"]}
  brute: {side: B, at: D1, powers: [super_strength], abilities: [flight]}
steps:
  - {figure: mason, do: barrier, squares: [C1]}
  - {do: end_turn}
  - {figure: brute, do: move, to: F1, pick_up: C1}
  - {do: end_turn}
  - {figure: schemer, do: outwit, targets: [brute], power: super_strength}
  - {ask: terrain, of: [F1], expect: hindering}
  - {do: end_turn}
  - {ask: terrain, of: [F1], expect: clear}
---
title: A large base may end over the square of the blocking marker that it lifts
source: 2026 comprehensive rules, 17.6 and 24.2
rules: "2026"
objects: [{kind: blocking, at: D1}]
figures:
  hero: {side: A, at: A1, base: 2x2, powers: [super_strength]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: C1, expect: illegal}
  - {figure: hero, do: move, to: C1, pick_up: D1}
expect: {figures: {hero: {at: C1, holding: blocking}}}
---
title: An elevated marker covers the hindering terrain under it
source: 2026 comprehensive rules, 17.3
rules: "2026"
map: {rows: ["...h", "...."]}
objects: [{kind: elevated, at: D1}]
figures:
  hero: {side: A, at: A1, range: 6}
  foe: {side: B, at: D1}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: clear}
