title: Telekinesis refuses a foe and a large base, whatever the square
source: 2021 powers card, Telekinesis
rules: "2021"
figures:
  mind: {side: A, at: F6, powers: [telekinesis]}
  van: {side: A, at: F9, base: 2x1}
  near: {side: A, at: L6}
  foe: {side: B, at: F3}
steps:
  - {figure: mind, do: telekinesis, targets: [foe], to: D4, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [van], to: C8, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [near], to: J4}
---
title: Telekinesis cannot take an object that it does not see, nor put one in blocking terrain
source: 2021 powers card, Telekinesis
rules: "2021"
map: {rows: ["..#..", ".....", "....."]}
objects: [{kind: light, at: E1}, {kind: light, at: A3}]
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  foe: {side: B, at: C3, abilities: [immune]}
steps:
  - {figure: mind, do: telekinesis, targets: [E1], to: E3, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [A3], to: C1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [A3], to: B2}
---
title: Mind Control deals nothing in close either, and the figure goes back to its side
source: 2021 powers card, Mind Control
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [mind_control, steal_energy], click: 3}
  foe: {side: B, at: B1, powers: [mastermind], points: 90}
  pawn: {side: B, at: C1}
dice: [3, 4]
steps:
  - {figure: hero, do: mind_control, targets: [foe], use: [{figure: foe, power: mastermind, targets: [pawn]}]}
  - {figure: foe, do: move, to: B2, expect: illegal}
expect: {figures: {foe: {click: 1}, pawn: {click: 1}, hero: {click: 3}}}
---
title: An object is spent even if Shape Change turns the attack away
source: 2021 powers card, Inherent Abilities
rules: "2021"
figures:
  hero: {side: A, at: A1, holding: light}
  foe: {side: B, at: B1, powers: [shape_change]}
dice: [5]
steps:
  - {figure: hero, do: close_object, targets: [foe]}
expect: {figures: {hero: {holding: null, tokens: 1}}}
---
title: A throw reaches exactly 6, and an object is picked up where a foe stops the move
source: 2021 powers card, Inherent Abilities
rules: "2021"
objects: [{kind: light, at: E9}]
figures:
  thrower: {side: A, at: A1, holding: light}
  runner: {side: A, at: A8}
  far: {side: B, at: H1}
  guard: {side: B, at: E7}
steps:
  - {figure: thrower, do: range_object, targets: [far], expect: illegal}
  - {figure: runner, do: move, to: D8, pick_up: E9}
expect: {figures: {runner: {holding: light}}}
---
title: Quake chooses no new target after Shape Change
source: 2021 powers card, Quake and Shape Change
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [quake]}
  shifter: {side: B, at: A2, powers: [shape_change]}
  other: {side: B, at: C2}
dice: [5, 3, 4]
steps:
  - {figure: hero, do: close, targets: [shifter, other], use: [quake]}
expect: {figures: {shifter: {click: 1}, other: {click: 3}}}
---
title: A vehicle without a pilot takes nothing for a free action, and 1 for a whole Charge
source: Vehicles, in the 2026 comprehensive rules
rules: "2021"
figures:
  van: {side: A, at: A1, abilities: [vehicle], powers: [sidestep, charge]}
  foe: {side: B, at: F1}
dice: [3, 4]
steps:
  - {figure: van, do: sidestep, to: B1}
  - {figure: van, do: charge, targets: [foe], to: E1}
expect: {figures: {van: {click: 2}, foe: {click: 3}}}
---
title: The Council's reroll stands on a 6, and reaches 6 squares
source: 2021 team abilities, Council of the Mists
rules: "2021"
figures:
  seer: {side: A, at: A1, teams: [council_of_the_mists]}
  far: {side: A, at: H3}
  near: {side: A, at: G1}
  foe: {side: B, at: H2}
dice: [1, 2, 1, 2, 6, 2]
steps:
  - {figure: far, do: close, targets: [foe], use: [{figure: seer, power: council_of_the_mists}]}
  - {figure: near, do: close, targets: [foe], use: [{figure: seer, power: council_of_the_mists}]}
expect: {figures: {foe: {click: 3}}}
---
title: Giant Reach does not go through blocking terrain as a shot may
source: 2021 powers card, Improved Abilities
rules: "2021"
map: {rows: [".#."], indoor: true}
figures:
  tall: {side: A, at: A1, size: giant, abilities: ["target:destroy_blocking"], range: 0}
  foe: {side: B, at: C1}
steps:
  - {figure: tall, do: close, targets: [foe], expect: illegal}
  - {ask: terrain, of: [B1], expect: blocking}
---
title: A defeated force is not scored whole
source: 2021 rulings, Scoring
rules: "2021"
figures:
  hero: {side: A, at: A1}
  chief: {side: B, at: B1, clicks: 1}
  extra: {side: B, at: L12, bystander: true, points: 5}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [chief]}
  - {ask: score, of: [A], expect: 50}
expect: {winner: A}
