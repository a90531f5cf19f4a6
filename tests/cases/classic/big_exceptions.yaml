title: A captured soarer lands when it is rescued
source: Sentinel rules, Rescuing Captured Characters
rules: classic
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  flier: {side: B, at: C1, abilities: [flight], soaring: true}
  pal: {side: B, at: C2}
dice: [3, 4, 3, 4]
steps:
  - {figure: robot, do: capture, targets: [flier]}
  - {do: end_turn}
  - {figure: pal, do: rescue, targets: [robot], to: C1}
  - {ask: adjacent, of: [flier, pal], expect: true}
---
title: A rescued figure may be set on a roof beside the captor
source: Sentinel rules, General Rules and Rescuing Captured Characters
rules: classic
active: B
map: {rows: ["........", "........", "........"], elevation: ["11222222", "11222222", "11111111"]}
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  captive: {side: B, at: H1, held_by: robot}
  pal: {side: B, at: C3}
dice: [3, 4]
steps:
  - {figure: pal, do: rescue, targets: [robot], to: C1}
---
title: A released captive is KO'd for the Fantastic Four, and is adjacent to no Suicide Squad member
source: Sentinel rules, Capturing; Classic team abilities, Fantastic Four and Suicide Squad
rules: classic
areas: {A: [A1, A2, B1, B2]}
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  captive: {side: B, at: C1, teams: [fantastic_four]}
  convict: {side: B, at: D1, click: 3, teams: [suicide_squad]}
  sister: {side: B, at: L12, click: 3, teams: [fantastic_four]}
dice: [3, 4]
steps:
  - {figure: robot, do: capture, targets: [captive]}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: robot, do: release, use: [{figure: sister, power: fantastic_four}]}
expect: {figures: {sister: {click: 2}, convict: {click: 3}}}
---
title: A captor with two captives makes no close attack by Telekinesis
source: Sentinel rules, Capturing
rules: classic
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel], powers: [telekinesis]}
  c1: {side: B, at: H1, held_by: robot}
  c2: {side: B, at: H2, held_by: robot}
  foe: {side: B, at: C1}
steps:
  - {figure: robot, do: telekinesis, targets: [foe], to: H1, expect: illegal}
---
title: An archenemy that knock back damage KOs scores double
source: Sentinel rules, General Rules
rules: classic
figures:
  robot: {side: A, at: B1, size: colossal, base: 2x2, abilities: [sentinel]}
  mutant: {side: B, at: A1, clicks: 3, teams: [x_men]}
  pal: {side: B, at: L12}
dice: [4, 4]
steps:
  - {figure: robot, do: close, targets: [mutant]}
expect: {scores: {A: 100}}
---
title: A big figure on a roof sees the ground only from the rim
source: Phoenix rules, Attacking; 2010 rulebook, Line of Fire and the Rim
rules: classic
map: {rows: ["........", "........", "........"], elevation: ["22222111", "22222111", "22222111"]}
figures:
  big: {side: A, at: A1, size: colossal, base: 2x2}
  foe: {side: B, at: H1}
steps:
  - {ask: line_of_fire, of: [big, foe], expect: blocked}
  - {ask: line_of_fire, of: [foe, big], expect: blocked}
---
title: A standard soarer hides no soarer from a big figure
source: Phoenix rules, Attacking
rules: classic
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2, range: 8}
  kite: {side: B, at: G1, abilities: [flight], soaring: true}
  lark: {side: B, at: H1, abilities: [flight], soaring: true}
steps:
  - {ask: line_of_fire, of: [bird, lark], expect: clear}
---
title: The Spectre stands in clear terrain, whatever lies under it
source: The Spectre as Part of a Force, Movement
rules: classic
map: {rows: ["......hhhhhh", "......hhhhhh", "......hhhhhh", "hhhhhhhhhhhh", "............", "............"]}
figures:
  gunner: {side: A, at: A2, range: 8}
  hidden: {side: A, at: I6, range: 8}
  ghost: {side: B, at: G1, size: colossal, base: 6x3, points: 600, abilities: [spectre]}
steps:
  - {ask: line_of_fire, of: [gunner, ghost], expect: clear}
  - {ask: line_of_fire, of: [ghost, gunner], expect: clear}
  - {ask: line_of_fire, of: [hidden, ghost], expect: hindered}
---
title: The Spectre is grounded on a roof, so a hill hides those behind it
source: The Spectre as Part of a Force, Movement
rules: classic
map: {rows: ["............", "............", "............"], elevation: ["111211222222", "111211222222", "111211222222"]}
figures:
  gunner: {side: A, at: A2, range: 8}
  near: {side: A, at: E2, range: 8}
  ghost: {side: B, at: G1, size: colossal, base: 6x3, points: 600, abilities: [spectre]}
steps:
  - {ask: line_of_fire, of: [gunner, ghost], expect: blocked}
  - {ask: line_of_fire, of: [near, ghost], expect: clear}
---
title: A wild card copies The Spectre's Mystics
source: The Spectre as Part of a Force, Team Ability
rules: classic
figures:
  wild: {side: A, at: A9, teams: [spider_man]}
  ghost: {side: A, at: A1, size: colossal, base: 6x3, points: 600, abilities: [spectre]}
  foe: {side: B, at: L12}
steps:
  - {figure: wild, do: spider_man, power: mystics}
  - {ask: can_use, of: [wild, mystics], expect: true}
