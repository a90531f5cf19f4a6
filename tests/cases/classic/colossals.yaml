title: A big figure is no target of Force Blast, Mind Control or Support, and is never carried or lifted
source: Phoenix rules, Special Rules
rules: classic
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2, click: 3}
  medic: {side: A, at: A3, powers: [support, telekinesis]}
  roc: {side: A, at: C1, size: colossal, base: 2x2, abilities: [flight]}
  titan: {side: B, at: G5, size: colossal, base: 2x2}
  blaster: {side: A, at: F5, powers: [force_blast, mind_control]}
  robot: {side: A, at: G7, size: colossal, base: 2x2, abilities: [sentinel]}
steps:
  - {figure: medic, do: support, targets: [bird], expect: illegal}
  - {figure: medic, do: telekinesis, targets: [bird], to: A6, expect: illegal}
  - {figure: roc, do: move, to: E1, carry: {bird: C1}, expect: illegal}
  - {figure: blaster, do: force_blast, targets: [titan], expect: illegal}
  - {figure: blaster, do: mind_control, targets: [titan], expect: illegal}
  - {figure: robot, do: capture, targets: [titan], expect: illegal}
---
title: A big figure ignores Shape Change, the Skrulls and Plasticity, and Psychic Blast does not penetrate it
source: Phoenix rules, Special Rules
rules: classic
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2, bolts: 2, range: 6, damage: 4, powers: [toughness]}
  shifter: {side: B, at: C1, powers: [shape_change, plasticity]}
  skrull: {side: B, at: A5, teams: [skrulls], range: 6, powers: [penetrating_psychic_blast]}
dice: [3, 4, 3, 4]
steps:
  - {figure: bird, do: range, targets: [shifter, skrull], split: {shifter: 2, skrull: 2}}
  - {do: end_turn}
  - {figure: skrull, do: penetrating_psychic_blast, targets: [bird]}
expect: {figures: {shifter: {click: 3}, skrull: {click: 3}, bird: {click: 2}}}
---
title: Others roll to leave a big figure
source: Phoenix rules, Special Rules
rules: classic
figures:
  hero: {side: A, at: C1}
  bird: {side: B, at: A1, size: colossal, base: 2x2}
dice: [3]
steps:
  - {figure: hero, do: move, to: F1}
expect: {figures: {hero: {at: C1}}}
---
title: A big figure crosses hindering, roofs and foes, but no indoor wall, and ends on one level
source: Sentinel rules, Moving
rules: classic
map: {rows: ["..h.....#...", "..h.....#...", "..h.....#..."], elevation: ["111122111111", "111122111111", "111122111111"], indoor: true}
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel], speed: 12}
  foe: {side: B, at: D3}
steps:
  - {ask: can_reach, of: [robot, E1], expect: true}
  - {ask: can_reach, of: [robot, F1], expect: false}
  - {ask: can_reach, of: [robot, G1], expect: true}
  - {ask: can_reach, of: [robot, J1], expect: false}
---
title: Big figures and blocking terrain hide a big figure; giants hide no Sinestro
source: Sentinel rules, Attacking
rules: classic
map: {rows: ["............", "............", "............", "....#.......", "....#.......", "............", "............", "............"]}
figures:
  one: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sinestro]}
  two: {side: A, at: A4, size: colossal, base: 2x2}
  three: {side: A, at: A7, size: colossal, base: 2x2, abilities: [sinestro]}
  screen: {side: B, at: E1, size: colossal, base: 2x2}
  tall: {side: B, at: E7, size: giant, base: 2x2}
  first: {side: B, at: I1}
  second: {side: B, at: I4}
  third: {side: B, at: I7}
steps:
  - {ask: line_of_fire, of: [one, first], expect: blocked}
  - {ask: line_of_fire, of: [two, second], expect: blocked}
  - {ask: line_of_fire, of: [three, third], expect: clear}
  - {ask: line_of_fire, of: [third, three], expect: clear}
---
title: A big figure sees a roof as if it were level with it, but not over a hill
source: Phoenix rules, Attacking
rules: classic
map: {elevation: ["11122211", "11122211"]}
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2}
  high: {side: B, at: F1}
  low: {side: B, at: H1}
steps:
  - {ask: line_of_fire, of: [bird, high], expect: clear}
  - {ask: line_of_fire, of: [high, bird], expect: clear}
  - {ask: line_of_fire, of: [bird, low], expect: blocked}
---
title: A wall parts a big figure from its neighbour
source: 2010 rulebook, Walls
rules: classic
map: {rows: ["....", "...."], walls: [B1-C1, B2-C2]}
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2}
  foe: {side: B, at: C1}
steps:
  - {ask: adjacent, of: [bird, foe], expect: false}
---
title: Objects along the way become rubble, and others stay
source: Sentinel rules, Moving
rules: classic
objects: [{kind: light, at: D2}, {kind: heavy, at: G1}, {kind: light, at: D4}, {kind: smoke, at: E1}]
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  lifter: {side: A, at: D6, powers: [super_strength]}
  porter: {side: A, at: H3, powers: [super_strength]}
  foe: {side: B, at: L12}
steps:
  - {figure: robot, do: move, to: I1}
  - {ask: terrain, of: [D2], expect: hindering}
  - {figure: porter, do: move, to: H2, pick_up: G1, expect: illegal}
  - {figure: lifter, do: move, to: D5, pick_up: D4}
expect: {figures: {lifter: {holding: light}}}
---
title: Multiattack gives two actions with one target each, and no move or capture
source: Sentinel rules, Multi-Attack
rules: classic
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sinestro], range: 6, bolts: 2, damage: 3}
  one: {side: B, at: C1}
  two: {side: B, at: A6}
dice: [3, 4, 3, 4]
steps:
  - {figure: robot, do: multiattack, then: [{do: move, to: D4}], expect: illegal}
  - {figure: robot, do: multiattack, then: [{do: capture, targets: [one]}], expect: illegal}
  - {figure: robot, do: multiattack, then: [{do: range, targets: [one, two]}], expect: illegal}
  - {figure: robot, do: multiattack, then: [{do: close, targets: [one]}, {do: range, targets: [two]}]}
expect: {figures: {one: {click: 3}, two: {click: 3}, robot: {tokens: 1}}}
---
title: A Phoenix's Multiattack takes 1 off each attack
source: Phoenix rules, Multiattack
rules: classic
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2, abilities: [multiattack], damage: 4}
  foe: {side: B, at: C1, clicks: 12}
dice: [3, 4, 3, 4]
steps:
  - {figure: bird, do: multiattack, targets: [foe]}
expect: {figures: {foe: {click: 7}}}
---
title: Multiattack and Capture cannot be countered
source: Sentinel rules, Multi-Attack
rules: classic
figures:
  schemer: {side: A, at: A5, powers: [outwit]}
  robot: {side: B, at: A1, size: colossal, base: 2x2, abilities: [sentinel], powers: [toughness]}
steps:
  - {figure: schemer, do: outwit, targets: [robot], power: multiattack, expect: illegal}
  - {figure: schemer, do: outwit, targets: [robot], power: capture, expect: illegal}
---
title: A captive loses its tokens and drops its object, and Phasing adds 2
source: Sentinel rules, Capturing
rules: classic
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  other: {side: A, at: A6, size: colossal, base: 2x2, abilities: [sentinel]}
  third: {side: A, at: G6, size: colossal, base: 2x2, abilities: [sentinel]}
  prey: {side: B, at: C1, tokens: 2, powers: [super_strength], holding: light}
  ghost: {side: B, at: C6, powers: [phasing_teleport]}
  wisp: {side: B, at: I6, powers: [phasing_teleport]}
dice: [3, 4, 3, 5, 4, 5]
steps:
  - {figure: robot, do: capture, targets: [prey]}
  - {ask: terrain, of: [C1], expect: hindering}
  - {figure: other, do: capture, targets: [ghost]}
  - {figure: third, do: capture, targets: [wisp]}
expect: {figures: {prey: {at: null, tokens: 0, click: 1, holding: null}, ghost: {at: C6}, wisp: {at: null}}}
---
title: One captive leaves close attacks, and two leave only shots
source: Sentinel rules, Capturing
rules: classic
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel], range: 6}
  other: {side: A, at: A6, size: colossal, base: 2x2, abilities: [sentinel]}
  one: {side: B, at: L1, held_by: robot}
  two: {side: B, at: L2, held_by: robot}
  three: {side: B, at: L3, held_by: other}
  foe: {side: B, at: C1}
  rival: {side: B, at: C6}
dice: [3, 4, 3, 4]
steps:
  - {figure: robot, do: close, targets: [foe], expect: illegal}
  - {figure: robot, do: capture, targets: [foe], expect: illegal}
  - {figure: robot, do: range, targets: [foe]}
  - {figure: other, do: close, targets: [rival]}
expect: {figures: {foe: {click: 3}, rival: {click: 3}}}
---
title: A release needs the whole base at home, and scores double
source: Sentinel rules, Capturing
rules: classic
areas: {A: [A1, B1, A2, B2, A4, B4]}
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sinestro]}
  stray: {side: A, at: A4, size: colossal, base: 2x2, abilities: [sentinel]}
  one: {side: B, at: L1, held_by: robot, points: 30, teams: [x_men]}
  two: {side: B, at: L2, held_by: stray}
  foe: {side: B, at: L12}
steps:
  - {figure: stray, do: release, expect: illegal}
  - {figure: robot, do: release}
  - {ask: score, of: [A], expect: 60}
expect: {figures: {one: {ko: true}}}
---
title: Only a captive's friend rescues, at range too, and for no damage
source: Sentinel rules, Rescuing
rules: classic
figures:
  gunner: {side: A, at: F1, range: 6}
  prey: {side: A, at: L1, held_by: robot}
  robot: {side: B, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  guard: {side: B, at: F4}
  rival: {side: C, at: A6, range: 6}
dice: [1, 2]
steps:
  - {figure: gunner, do: rescue, targets: [guard], expect: illegal}
  - {figure: gunner, do: rescue, targets: [robot]}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: rival, do: rescue, targets: [robot], expect: illegal}
expect: {figures: {prey: {at: null}}}
---
title: Each big figure has its own archenemies, both ways
source: Sentinel rules, General Rules
rules: classic
actions: 4
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  tyrant: {side: A, at: A4, size: colossal, base: 2x2, abilities: [sinestro]}
  other: {side: A, at: A7, size: colossal, base: 2x2, abilities: [sentinel]}
  mutant: {side: A, at: H1, teams: [morlocks]}
  one: {side: B, at: C1, clicks: 1, points: 1, teams: [brotherhood_of_mutants]}
  two: {side: B, at: C4, clicks: 1, points: 10, teams: [green_lantern_corps]}
  three: {side: B, at: C7, clicks: 1, points: 100, teams: [green_lantern_corps]}
  drone: {side: B, at: I1, size: colossal, base: 2x2, abilities: [sentinel], clicks: 1, points: 1000}
  last: {side: B, at: L12}
dice: [3, 4, 3, 4, 3, 4, 3, 4]
steps:
  - {figure: robot, do: close, targets: [one]}
  - {figure: tyrant, do: close, targets: [two]}
  - {figure: other, do: close, targets: [three]}
  - {figure: mutant, do: close, targets: [drone]}
  - {ask: score, of: [A], expect: 2122}
---
title: Galactus destroys the indoor blocking terrain that it crosses, and no other
source: Using Galactus as Part of a Force, Movement
rules: classic
map: {rows: ["...#..#....", "...#..#...."], indoor: ["...i.......", "...i......."]}
figures:
  eater: {side: A, at: A1, size: colossal, base: 2x2, abilities: [galactus]}
  foe: {side: B, at: K2}
steps:
  - {figure: eater, do: move, to: H1}
  - {ask: terrain, of: [D1], expect: hindering}
  - {ask: terrain, of: [G1], expect: blocking}
---
title: Galactus ignores Kingdom Come, is never countered, and may stand on two levels
source: Using Galactus as Part of a Force
rules: classic
map: {elevation: ["1111211", "1111211"]}
figures:
  eater: {side: A, at: A1, size: colossal, base: 2x2, abilities: [galactus], powers: [toughness]}
  guard: {side: B, at: F1, teams: [kingdom_come]}
  watch: {side: B, at: F2, teams: [hypertime], powers: [outwit]}
steps:
  - {figure: eater, do: move, to: D1}
  - {do: end_turn}
  - {figure: watch, do: outwit, targets: [eater], power: toughness, expect: illegal}
expect: {figures: {eater: {at: D1}}}
---
title: Energy Explosion and Pulse Wave deal the number of dials that it began with
source: Using Galactus as Part of a Force, Powers and Abilities
rules: classic
figures:
  eater: {side: A, at: A1, size: colossal, base: 2x2, abilities: [galactus], points: 1200, further_dials: [[{}]], range: 8, powers: [energy_explosion]}
  ghost: {side: A, at: K11, size: colossal, base: 2x2, abilities: [spectre], points: 1800, further_dials: [[{}], [{}]], range: 4, damage: 5, powers: [pulse_wave]}
  one: {side: B, at: F1}
  two: {side: B, at: I11}
dice: [3, 4, 3, 4]
steps:
  - {figure: eater, do: energy_explosion, targets: [one]}
  - {figure: ghost, do: pulse_wave}
expect: {figures: {one: {click: 3}, two: {click: 4}}}
---
title: No figure blocks a line to Galactus, and it blocks those of others
source: Using Galactus as Part of a Force, Combat
rules: classic
figures:
  eater: {side: A, at: A1, size: colossal, base: 2x2, abilities: [galactus]}
  bird: {side: A, at: D1, size: colossal, base: 2x2}
  low: {side: A, at: A4}
  foe: {side: B, at: H1}
  hawk: {side: B, at: H2, abilities: [flight], soaring: true}
steps:
  - {ask: line_of_fire, of: [eater, foe], expect: clear}
  - {ask: line_of_fire, of: [eater, hawk], expect: clear}
  - {ask: line_of_fire, of: [low, foe], expect: blocked}
---
title: Cosmic Multiattack is three actions, no more
source: Using Galactus as Part of a Force, Cosmic Multiattack
rules: classic
figures:
  eater: {side: A, at: A1, size: colossal, base: 2x2, abilities: [galactus], tokens: 2}
  foe: {side: B, at: C1, clicks: 12}
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: eater, do: cosmic_multiattack, targets: [foe]}
expect: {figures: {foe: {click: 7}, eater: {click: 1, tokens: 2}}}
---
title: The Spectre's team ability goes by its level
source: The Spectre as Part of a Force, Team Ability
rules: classic
figures:
  low: {side: A, at: A1, size: colossal, base: 2x2, abilities: [spectre], points: 600}
  mid: {side: A, at: A4, size: colossal, base: 2x2, abilities: [spectre], points: 1200, further_dials: [[{}]]}
  top: {side: A, at: A7, size: colossal, base: 2x2, abilities: [spectre], points: 1800, further_dials: [[{}], [{}]], powers: [earthbound_neutralized]}
  foe: {side: B, at: L12}
steps:
  - {ask: can_use, of: [low, mystics], expect: true}
  - {ask: can_use, of: [low, justice_society], expect: false}
  - {ask: can_use, of: [mid, justice_society], expect: true}
  - {ask: can_use, of: [mid, mystics], expect: false}
  - {ask: can_use, of: [top, quintessence], expect: true}
  - {ask: can_use, of: [top, multiattack], expect: true}
  - {ask: can_use, of: [top, earthbound_neutralized], expect: false}
---
title: The Spectre ignores Mastermind, CrossGen and Arachnos, takes no pushing damage, and can be perplexed down
source: The Spectre as Part of a Force, Powers and Abilities
rules: classic
figures:
  ghost: {side: A, at: A1, size: colossal, base: 2x2, abilities: [spectre], tokens: 1, damage: 3}
  boss: {side: B, at: C1, points: 90, powers: [mastermind, perplex], teams: [crossgen, arachnos]}
  pawn: {side: B, at: D1}
dice: [3, 4]
steps:
  - {figure: ghost, do: close, targets: [boss], use: [{figure: boss, power: mastermind, targets: [pawn]}]}
  - {do: end_turn}
  - {figure: boss, do: perplex, targets: [ghost], value: attack, by: -1}
  - {ask: value, of: [ghost, attack], expect: 9}
expect: {figures: {boss: {click: 4}, pawn: {click: 1}, ghost: {click: 1}}}
