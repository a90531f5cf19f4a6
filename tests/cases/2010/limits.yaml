title: A light object flies 8 squares and a heavy one 6, and a holder may shoot instead
source: 2010 rulebook, Objects
rules: "2010"
figures:
  one: {side: A, at: A1, powers: [super_strength], holding: light}
  two: {side: A, at: A5, powers: [super_strength], holding: heavy, range: 8}
  three: {side: A, at: A9, range: 6}
  first: {side: B, at: J1}
  second: {side: B, at: H5}
dice: [3, 4]
steps:
  - {figure: one, do: range_object, targets: [first], expect: illegal}
  - {figure: two, do: range_object, targets: [second], expect: illegal}
  - {figure: three, do: range_object, targets: [second], expect: illegal}
  - {figure: three, do: close_object, targets: [second], expect: illegal}
  - {figure: two, do: range, targets: [second]}
expect: {figures: {second: {click: 3}, two: {holding: heavy}}}
---
title: An object adds 1 or 2, to one attack of a Flurry, and is not used by Incapacitate or a Quake on two
source: 2010 rulebook, Objects
rules: "2010"
actions: 4
figures:
  one: {side: A, at: A1, powers: [super_strength, flurry], holding: light}
  two: {side: A, at: A4, powers: [super_strength, incapacitate], holding: heavy}
  three: {side: A, at: A8, powers: [super_strength, quake], holding: heavy, damage: 1}
  four: {side: A, at: A12, powers: [super_strength, close_combat_expert], holding: light}
  first: {side: B, at: B1}
  second: {side: B, at: B4}
  third: {side: B, at: B8}
  fourth: {side: B, at: B9}
  fifth: {side: B, at: B12}
dice: [3, 4, 3, 4, 3, 4, 3, 4]
steps:
  - {figure: one, do: flurry, targets: [first]}
  - {figure: two, do: incapacitate, targets: [second]}
  - {figure: three, do: quake}
  - {figure: four, do: close_combat_expert, targets: [fifth], expect: illegal}
expect: {figures: {first: {click: 6}, second: {click: 1}, two: {holding: heavy}, third: {click: 2}, three: {holding: heavy}}}
---
title: An object adds nothing against a wall
source: 2010 rulebook, Objects
rules: "2010"
map: {rows: [".#."]}
figures:
  hero: {side: A, at: A1, powers: [super_strength], holding: heavy}
  foe: {side: B, at: C1}
steps:
  - {figure: hero, do: close_destroy, targets: [B1], expect: illegal}
---
title: An object dropped on another leaves the game, and an immobile one is never lifted
source: 2010 rulebook, Holding an Object
rules: "2010"
objects: [{kind: light, at: B1}, {kind: immobile, at: A6}]
figures:
  hero: {side: A, at: A1}
  lifter: {side: A, at: A5, powers: [super_strength]}
  porter: {side: A, at: C3, powers: [super_strength]}
  holder: {side: B, at: B1, powers: [super_strength], holding: heavy, clicks: 1}
  foe: {side: B, at: L12}
dice: [3, 4]
steps:
  - {figure: lifter, do: move, to: A4, pick_up: A6, expect: illegal}
  - {figure: hero, do: close, targets: [holder]}
  - {figure: porter, do: move, to: C2, pick_up: B1}
  - {ask: terrain, of: [B1], expect: clear}
expect: {figures: {porter: {holding: light}}}
---
title: Destroying is an attack, so Battle Fury and an adjacent foe bar it at range
source: 2010 rulebook, Destroying Blocking Terrain
rules: "2010"
map: {rows: ["....#", ".....", "....#", "....."]}
figures:
  furious: {side: A, at: A1, range: 6, damage: 3, powers: [battle_fury]}
  engaged: {side: A, at: A3, range: 6, damage: 3}
  foe: {side: B, at: A4}
steps:
  - {figure: furious, do: range_destroy, targets: [E1], expect: illegal}
  - {figure: engaged, do: range_destroy, targets: [E3], expect: illegal}
---
title: A close destroy reaches the object underfoot
source: 2010 rulebook, Destroying Objects
rules: "2010"
objects: [{kind: light, at: A1}]
figures:
  hero: {side: A, at: A1, damage: 3}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: close_destroy, targets: [A1]}
  - {ask: terrain, of: [A1], expect: clear}
---
title: Blades/Claws/Fangs needs a close combat action
source: 2010 rulebook, Combat Actions; Classic powers, Blades/Claws/Fangs
rules: "2010"
figures:
  runner: {side: A, at: A1, powers: [hypersonic_speed, blades_claws_fangs]}
  gunner: {side: A, at: A5, range: 6, powers: [blades_claws_fangs]}
  stunner: {side: A, at: A9, powers: [incapacitate, blades_claws_fangs]}
  first: {side: B, at: C1}
  second: {side: B, at: E5}
  third: {side: B, at: B9}
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: runner, do: hypersonic_speed, targets: [first], to: B1, use: [blades_claws_fangs]}
  - {figure: gunner, do: range, targets: [second], use: [blades_claws_fangs]}
  - {figure: stunner, do: incapacitate, targets: [third], use: [blades_claws_fangs]}
expect: {figures: {first: {click: 3}, second: {click: 3}, third: {click: 1}}}
---
title: Blades/Claws/Fangs fails against a wall on a 2
source: Classic powers, Blades/Claws/Fangs
rules: "2010"
map: {rows: [".#."]}
figures:
  hero: {side: A, at: A1, powers: [blades_claws_fangs]}
  foe: {side: B, at: C1}
dice: [2]
steps:
  - {figure: hero, do: close_destroy, targets: [B1]}
  - {ask: terrain, of: [B1], expect: blocking}
---
title: Energy Explosion spreads only from a target hit, and only to those that the roll beats
source: Classic powers, Energy Explosion
rules: "2010"
figures:
  hero: {side: A, at: A3, range: 8, bolts: 2, powers: [energy_explosion]}
  hit: {side: B, at: F1}
  equal: {side: B, at: G1}
  guarded: {side: B, at: G2, powers: [energy_shield_deflection]}
  missed: {side: B, at: F5, defense: 18}
  beside: {side: B, at: G5}
dice: [3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [hit, missed]}
expect: {figures: {hit: {click: 2}, equal: {click: 2}, guarded: {click: 1}, missed: {click: 1}, beside: {click: 1}}}
---
title: A critical Energy Explosion hits every neighbour, and one evasion covers all
source: Classic powers, Energy Explosion
rules: "2010"
figures:
  hero: {side: A, at: A1, range: 8, powers: [energy_explosion]}
  target: {side: B, at: F1, powers: [charge]}
  guarded: {side: B, at: G1, defense: 30, powers: [charge]}
  nimble: {side: B, at: G2, powers: [super_senses]}
dice: [6, 6, 5]
steps:
  - {figure: hero, do: energy_explosion, targets: [target]}
expect: {figures: {target: {click: 3}, guarded: {click: 3}, nimble: {click: 1}}}
---
title: Pulse Wave has half the range, looks past figures and not walls, and hits friends
source: Classic powers, Pulse Wave
rules: "2010"
map: {rows: ["......", "#.....", "......", "......"]}
figures:
  hero: {side: A, at: A1, range: 5, damage: 4, powers: [pulse_wave]}
  pal: {side: A, at: B1}
  behind: {side: B, at: D1}
  beyond: {side: B, at: E1}
  hidden: {side: B, at: A3}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {pal: {click: 2}, behind: {click: 2}, beyond: {click: 1}, hidden: {click: 1}}}
---
title: Pulse Wave's damage ends a Perplex for good, and a Barrier comes back
source: Classic powers, Pulse Wave and Perplex
rules: "2010"
active: B
figures:
  hero: {side: A, at: A1, range: 6, powers: [pulse_wave]}
  waller: {side: B, at: C1, range: 6, powers: [barrier, perplex]}
  pal: {side: B, at: C3, powers: [perplex]}
  spared: {side: B, at: F3}
dice: [3, 4]
steps:
  - {figure: waller, do: perplex, targets: [waller], value: speed}
  - {figure: pal, do: perplex, targets: [spared], value: speed}
  - {figure: waller, do: barrier, squares: [G1]}
  - {do: end_turn}
  - {figure: hero, do: pulse_wave}
  - {ask: value, of: [waller, speed], expect: 8}
  - {ask: value, of: [spared, speed], expect: 9}
  - {ask: terrain, of: [G1], expect: blocking}
---
title: Quake does not raise a damage of 1, and knocks back only the damaged
source: Classic powers, Quake
rules: "2010"
figures:
  hero: {side: A, at: B2, damage: 1, powers: [quake]}
  pal: {side: A, at: A2}
  soft: {side: B, at: C2}
  hard: {side: B, at: B3, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: hero, do: quake}
expect: {figures: {soft: {click: 2, at: D2}, hard: {at: B3}, pal: {click: 1}}}
---
title: Incapacitate works at range, and a miss gives no token
source: Classic powers, Incapacitate
rules: "2010"
figures:
  hero: {side: A, at: A2, range: 6, bolts: 2, powers: [incapacitate]}
  hit: {side: B, at: E1}
  missed: {side: B, at: E3, defense: 18}
dice: [3, 4]
steps:
  - {figure: hero, do: incapacitate, targets: [hit, missed]}
expect: {figures: {hit: {tokens: 1, click: 1}, missed: {tokens: 0}}}
---
title: Psychic Blast and Exploit Weakness do nothing for a plain attack
source: 2010 rulebook, Combat Actions
rules: "2010"
figures:
  gunner: {side: A, at: A1, range: 6, powers: [penetrating_psychic_blast]}
  boxer: {side: A, at: A5, powers: [exploit_weakness]}
  first: {side: B, at: E1, powers: [toughness]}
  second: {side: B, at: B5, powers: [toughness]}
dice: [3, 4, 3, 4]
steps:
  - {figure: gunner, do: range, targets: [first]}
  - {figure: boxer, do: close, targets: [second]}
expect: {figures: {first: {click: 2}, second: {click: 2}}}
---
title: With no range, markers go only beside their maker; a Barrier needs clear ground, and four is the most
source: Classic powers, Barrier and Smoke Cloud
rules: "2010"
map: {rows: ["......", "...h..", "......", "......", "......"]}
figures:
  waller: {side: A, at: C2, powers: [barrier]}
  smoker: {side: A, at: E4, powers: [smoke_cloud]}
  foe: {side: B, at: A5}
steps:
  - {figure: waller, do: barrier, squares: [E2], expect: illegal}
  - {figure: waller, do: barrier, squares: [D2], expect: illegal}
  - {figure: waller, do: barrier, squares: [B1, C1, D1, B2, B3], expect: illegal}
  - {figure: waller, do: barrier, squares: [B1, C1, D1, B2]}
  - {figure: smoker, do: smoke_cloud, squares: [C4], expect: illegal}
  - {figure: smoker, do: smoke_cloud, squares: [E4, F4]}
  - {ask: terrain, of: [E4], expect: hindering}
---
title: Smoke goes with the power
source: Classic powers, Smoke Cloud
rules: "2010"
figures:
  smoker: {side: A, at: A1, powers: [smoke_cloud]}
  schemer: {side: B, at: A5, powers: [outwit]}
steps:
  - {figure: smoker, do: smoke_cloud, squares: [B1]}
  - {do: end_turn}
  - {figure: schemer, do: outwit, targets: [smoker], power: smoke_cloud}
  - {ask: terrain, of: [B1], expect: clear}
---
title: Poison is optional, reducible, and spares friends and the distant
source: Classic powers, Poison
rules: "2010"
active: B
figures:
  viper: {side: A, at: B2, powers: [poison]}
  idle: {side: A, at: B6, powers: [poison]}
  pal: {side: A, at: A2}
  soft: {side: B, at: C2}
  hard: {side: B, at: B3, powers: [toughness]}
  far: {side: B, at: D2}
  other: {side: B, at: C6}
steps:
  - {do: end_turn, use: [{figure: viper, power: poison}]}
expect: {figures: {soft: {click: 2}, hard: {click: 1}, far: {click: 1}, pal: {click: 1}, other: {click: 1}}}
---
title: Steal Energy heals nothing at range
source: Classic powers, Steal Energy
rules: "2010"
figures:
  hero: {side: A, at: A1, range: 6, click: 3, powers: [steal_energy]}
  foe: {side: B, at: E1}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
expect: {figures: {hero: {click: 3}}}
---
title: Ranged Combat Expert has one target, and Battle Fury is not carried
source: Classic powers, Ranged Combat Expert and Battle Fury
rules: "2010"
figures:
  gunner: {side: A, at: A2, range: 6, bolts: 2, powers: [ranged_combat_expert]}
  hawk: {side: A, at: A8, abilities: [flight]}
  furious: {side: A, at: A9, powers: [battle_fury]}
  one: {side: B, at: E1}
  two: {side: B, at: E3}
steps:
  - {figure: gunner, do: ranged_combat_expert, targets: [one, two], expect: illegal}
  - {figure: hawk, do: move, to: C8, carry: {furious: C9}, expect: illegal}
---
title: Support hits on the printed values, heals the die less 2, and 1 more on two sixes
source: Classic powers, Support; 2010 rulebook, Critical Hits
rules: "2010"
actions: 4
figures:
  one: {side: A, at: A1, powers: [support, perplex]}
  first: {side: A, at: B1, click: 6}
  two: {side: A, at: A4, powers: [support]}
  second: {side: A, at: B4, click: 6}
  three: {side: A, at: A7, powers: [support]}
  third: {side: A, at: B7, click: 7, defense: 30}
  four: {side: A, at: A10, powers: [support]}
  fourth: {side: A, at: B10, click: 6, defense: 10}
  foe: {side: B, at: L12}
dice: [2, 4, 3, 4, 5, 6, 6, 4, 1, 2, 3]
steps:
  - {figure: one, do: perplex, targets: [one], value: attack}
  - {figure: one, do: support, targets: [first]}
  - {figure: two, do: support, targets: [second]}
  - {figure: three, do: support, targets: [third]}
  - {figure: four, do: support, targets: [fourth]}
expect: {figures: {first: {click: 6}, second: {click: 3}, third: {click: 4}, fourth: {click: 5}}}
---
title: Probability Control reaches 10 squares, once on its own turn and once between its turns
source: Classic powers, Probability Control
rules: "2010"
actions: 4
figures:
  seer: {side: A, at: A1, powers: [probability_control]}
  near: {side: A, at: K1, powers: [flurry]}
  far: {side: A, at: L3}
  foe: {side: B, at: K2, powers: [flurry]}
dice: [1, 2, 1, 2, 1, 3, 1, 2, 3, 4, 1, 2, 3, 4]
steps:
  - {figure: far, do: close, targets: [foe], use: [{figure: seer, power: probability_control}]}
  - {figure: near, do: flurry, targets: [foe], use: [{figure: seer, power: probability_control}, {figure: seer, power: probability_control}]}
  - {do: end_turn}
  - {ask: line_of_fire, of: [seer, foe], expect: clear}
  - {figure: foe, do: flurry, targets: [near], use: [{figure: seer, power: probability_control}, {figure: seer, power: probability_control}]}
expect: {figures: {foe: {click: 1}, near: {click: 3}}}
---
title: With three players Probability Control has one use between its turns
source: Classic powers, Probability Control
rules: "2010"
active: B
figures:
  seer: {side: A, at: A1, powers: [probability_control]}
  one: {side: B, at: C1}
  two: {side: C, at: C2}
dice: [3, 4, 1, 2, 3, 4]
steps:
  - {figure: one, do: close, targets: [two], use: [{figure: seer, power: probability_control}]}
  - {do: end_turn}
  - {figure: two, do: close, targets: [one], use: [{figure: seer, power: probability_control}]}
expect: {figures: {two: {click: 1}, one: {click: 3}}}
---
title: Shape Change fails on a 4, and after a Charge's move it costs the action
source: Classic powers, Shape Change
rules: "2010"
figures:
  one: {side: A, at: A1}
  two: {side: A, at: A5, powers: [charge]}
  first: {side: B, at: B1, powers: [shape_change]}
  second: {side: B, at: D5, powers: [shape_change]}
dice: [4, 3, 4, 5]
steps:
  - {figure: one, do: close, targets: [first]}
  - {figure: two, do: charge, targets: [second], to: C5}
expect: {figures: {first: {click: 3}, second: {click: 1}, two: {tokens: 1}}}
---
title: A throw that is turned away keeps its object
source: Classic powers, Shape Change
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [super_strength], holding: light}
  foe: {side: B, at: E1, powers: [shape_change]}
dice: [5]
steps:
  - {figure: hero, do: range_object, targets: [foe]}
expect: {figures: {hero: {holding: light, tokens: 0}}}
---
title: Perplex and Outwit stop at 10 squares, and Perplex ends with healing or with its user's next turn
source: Classic powers, Perplex and Outwit
rules: "2010"
figures:
  one: {side: A, at: A1, powers: [perplex, outwit]}
  two: {side: A, at: A3, powers: [perplex]}
  healer: {side: A, at: B3, click: 3, powers: [regeneration]}
  far: {side: B, at: L1, powers: [toughness]}
dice: [3]
steps:
  - {figure: one, do: perplex, targets: [far], value: speed, expect: illegal}
  - {figure: one, do: outwit, targets: [far], power: toughness, expect: illegal}
  - {figure: one, do: perplex, targets: [one], value: range}
  - {figure: two, do: perplex, targets: [healer], value: speed}
  - {figure: healer, do: regeneration}
  - {ask: value, of: [healer, speed], expect: 8}
  - {do: end_turn}
  - {ask: value, of: [one, range], expect: 1}
  - {do: end_turn}
  - {ask: value, of: [one, range], expect: 0}
---
title: Outwit counters a foe's special power, and neither Earthbound, a friend's power nor one that is not showing
source: 2010 rulebook, Use and Possess
rules: "2010"
figures:
  schemer: {side: A, at: A1, powers: [outwit]}
  pal: {side: A, at: B1, powers: [toughness]}
  lurker: {side: B, at: A3, specials: {speed: "This character can use Stealth."}, powers: [earthbound_neutralized, toughness]}
steps:
  - {figure: schemer, do: outwit, targets: [pal], power: toughness, expect: illegal}
  - {figure: schemer, do: outwit, targets: [lurker], power: earthbound_neutralized, expect: illegal}
  - {figure: schemer, do: outwit, targets: [lurker], power: charge, expect: illegal}
  - {figure: schemer, do: outwit, targets: [lurker], power: stealth, expect: illegal}
  - {figure: schemer, do: outwit, targets: [lurker]}
---
title: A second leader does not roll once the first has succeeded
source: Classic powers, Leadership
rules: "2010"
active: B
actions: 1
figures:
  one: {side: A, at: A1, powers: [leadership]}
  two: {side: A, at: A3, powers: [leadership]}
  three: {side: A, at: A5, powers: [leadership]}
  foe: {side: B, at: L12}
dice: [3, 4]
steps:
  - {do: end_turn}
  - {figure: one, do: move, to: B1}
  - {figure: two, do: move, to: B3}
  - {figure: three, do: move, to: B5, expect: illegal}
---
title: Mastermind needs a cheaper neighbour, takes Poison too, and never a push
source: Classic powers, Mastermind; 2010 rulebook, Pushing
rules: "2010"
figures:
  boss: {side: A, at: B2, points: 60, tokens: 1, powers: [mastermind]}
  equal: {side: A, at: A2, points: 60}
  pawn: {side: A, at: A1}
  viper: {side: B, at: C2, powers: [poison]}
dice: [1, 2, 3, 4]
steps:
  - {figure: boss, do: close, targets: [viper], use: [{figure: boss, power: mastermind, targets: [pawn]}]}
  - {do: end_turn, use: [{figure: viper, power: poison}, {figure: boss, power: mastermind, targets: [pawn]}]}
  - {figure: viper, do: close, targets: [boss], use: [{figure: boss, power: mastermind, targets: [equal]}]}
expect: {figures: {boss: {click: 4}, pawn: {click: 2}, equal: {click: 1}}}
---
title: Combat Reflexes is knocked back only by choice, and adds nothing at range
source: Classic powers, Combat Reflexes
rules: "2010"
figures:
  gunner: {side: A, at: A1, range: 6}
  boxer: {side: A, at: A5}
  first: {side: B, at: D1, powers: [combat_reflexes]}
  second: {side: B, at: B5, powers: [combat_reflexes]}
dice: [3, 4, 3, 5]
steps:
  - {figure: gunner, do: range, targets: [first]}
  - {figure: boxer, do: close, targets: [second]}
expect: {figures: {first: {click: 3, at: D1}, second: {click: 1}}}
---
title: Defend shows outside an attack, for adjacent friends only
source: 2010 powers, Defend
rules: "2010"
figures:
  anchor: {side: A, at: B2, defense: 19, powers: [defend]}
  pal: {side: A, at: A2}
  apart: {side: A, at: B4}
  foe: {side: B, at: C2}
steps:
  - {ask: value, of: [pal, defense], expect: 19}
  - {ask: value, of: [apart, defense], expect: 17}
  - {ask: value, of: [foe, defense], expect: 17}
---
title: Leap/Climb gives nothing to a Charge's move, and strikes up a cliff but not through a wall
source: Classic powers, Leap/Climb
rules: "2010"
map: {rows: ["..h...", "..h...", "..h...", "..h..."], elevation: ["111111", "111111", "111111", "121111"], walls: [A2-A3]}
figures:
  runner: {side: A, at: A1, powers: [leap_climb, charge]}
  climber: {side: A, at: A4, powers: [leap_climb]}
  walker: {side: A, at: A3}
  high: {side: B, at: B4}
dice: [3, 4]
steps:
  - {figure: runner, do: charge, to: E1, expect: illegal}
  - {figure: walker, do: close, targets: [high], expect: illegal}
  - {figure: climber, do: close, targets: [high]}
expect: {figures: {high: {click: 3}}}
---
title: Mind Control's range of 4 is only for a figure with none, and 99 points cost nothing
source: Classic powers, Mind Control
rules: "2010"
figures:
  short: {side: A, at: A1, powers: [mind_control, perplex]}
  low: {side: A, at: A5, range: 2, powers: [mind_control]}
  long: {side: A, at: A9, range: 6, bolts: 2, powers: [mind_control, toughness]}
  first: {side: B, at: F1}
  second: {side: B, at: D5, points: 99}
  third: {side: B, at: G9, points: 100}
  fourth: {side: B, at: G11, points: 199}
dice: [3, 4]
steps:
  - {figure: short, do: perplex, targets: [short], value: range}
  - {figure: short, do: mind_control, targets: [first], expect: illegal}
  - {figure: low, do: mind_control, targets: [second], expect: illegal}
  - {figure: long, do: mind_control, targets: [third, fourth]}
expect: {figures: {long: {click: 3}, third: {click: 1}}}
---
title: Two holders with Plasticity take off 2 once, and a 1 always fails
source: 2010 powers, Plasticity; 2010 rulebook, Breaking Away
rules: "2010"
figures:
  one: {side: A, at: B2, powers: [plasticity]}
  two: {side: A, at: B6, powers: [plasticity]}
  three: {side: A, at: B10, powers: [plasticity]}
  first: {side: B, at: A1, powers: [plasticity]}
  second: {side: B, at: A3, powers: [plasticity]}
  third: {side: B, at: A6}
  fourth: {side: B, at: A10, powers: [plasticity]}
dice: [4, 1, 3]
steps:
  - {figure: one, do: move, to: E2}
  - {figure: two, do: move, to: E6}
  - {figure: three, do: move, to: E10}
expect: {figures: {one: {at: E2}, two: {at: B6}, three: {at: B10}}}
---
title: Force Blast reaches only an adjacent foe, and does not shift Charge
source: Classic powers, Force Blast and Charge
rules: "2010"
figures:
  hero: {side: A, at: B2, range: 6, powers: [force_blast]}
  pal: {side: A, at: A2}
  far: {side: B, at: E2}
  solid: {side: B, at: B3, powers: [charge]}
dice: [4]
steps:
  - {figure: hero, do: force_blast, targets: [far], expect: illegal}
  - {figure: hero, do: force_blast, targets: [pal], expect: illegal}
  - {figure: hero, do: force_blast, targets: [solid]}
expect: {figures: {solid: {at: B3}}}
---
title: Hypersonic Speed passes by foes but not through them, and shares its speed
source: 2010 powers, Hypersonic Speed
rules: "2010"
map: {rows: ["..........", "##.#######"]}
figures:
  hero: {side: A, at: A1, speed: 6, powers: [hypersonic_speed]}
  foe: {side: B, at: C2}
  plug: {side: B, at: I1}
dice: [3, 4]
steps:
  - {figure: hero, do: hypersonic_speed, targets: [foe], to: C1, then_to: H1, expect: illegal}
  - {figure: hero, do: hypersonic_speed, targets: [foe], to: C1, then_to: G1}
expect: {figures: {hero: {at: G1}, foe: {click: 3}}}
---
title: Move and Attack must begin away from foes, and takes exactly 2 off
source: 2010 combat abilities, Move and Attack
rules: "2010"
figures:
  engaged: {side: A, at: A1, abilities: [transporter]}
  runner: {side: A, at: A5, abilities: [transporter]}
  pal: {side: A, at: A6}
  first: {side: B, at: B1}
  second: {side: B, at: D4}
dice: [4, 5]
steps:
  - {figure: engaged, do: transporter, targets: [first], to: A2, expect: illegal}
  - {figure: runner, do: transporter, targets: [second], to: C5, then_to: F5}
expect: {figures: {second: {click: 3}, runner: {at: F5}}}
---
title: A Duo's second attack deals at least 1, and each has one target
source: 2010 combat abilities, Duo Attack
rules: "2010"
figures:
  pair: {side: A, at: A1, abilities: [duo], damage: 1}
  foe: {side: B, at: B1}
dice: [3, 4, 3, 4]
steps:
  - {figure: pair, do: duo, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: Carry takes one friend that is no larger, holds nothing and is no duo or transporter
source: 2010 combat abilities, Carry
rules: "2010"
figures:
  hawk: {side: A, at: B2, abilities: [transporter]}
  tall: {side: A, at: A1, size: giant}
  pair: {side: A, at: B1, abilities: [duo]}
  bus: {side: A, at: C1, abilities: [transporter]}
  lifter: {side: A, at: A2, powers: [super_strength], holding: light}
  one: {side: A, at: A3}
  two: {side: A, at: B3}
  mite: {side: A, at: A8, size: tiny}
  gnat: {side: A, at: A9, size: tiny}
  foe: {side: B, at: L12}
steps:
  - {figure: hawk, do: move, to: E2, carry: {tall: E1}, expect: illegal}
  - {figure: hawk, do: move, to: E2, carry: {pair: E1}, expect: illegal}
  - {figure: hawk, do: move, to: E2, carry: {bus: E1}, expect: illegal}
  - {figure: hawk, do: move, to: E2, carry: {lifter: E1}, expect: illegal}
  - {figure: hawk, do: move, to: E2, carry: {one: E1, two: E3}, expect: illegal}
  - {figure: mite, do: move, to: C8, carry: {gnat: C9}, expect: illegal}
  - {figure: hawk, do: move, to: I2, carry: {one: I1}, expect: illegal}
  - {figure: hawk, do: move, to: H2, carry: {one: H1}}
  - {figure: one, do: move, to: I1, expect: illegal}
---
title: A carrier may hold an object, and lift one on the way
source: 2010 combat abilities, Carry
rules: "2010"
objects: [{kind: light, at: C1}]
figures:
  hawk: {side: A, at: A1, abilities: [flight], powers: [super_strength]}
  rider: {side: A, at: A2}
  foe: {side: B, at: L12}
steps:
  - {figure: hawk, do: move, to: E1, carry: {rider: E2}, pick_up: C1}
expect: {figures: {hawk: {holding: light}, rider: {at: E2}}}
---
title: Earthbound leaves a giant standard, with no combat ability
source: 2010 powers, Earthbound
rules: "2010"
figures:
  tall: {side: A, at: A1, size: giant, abilities: [flight], powers: [earthbound_neutralized]}
  screen: {side: A, at: C1}
  foe: {side: B, at: E1}
steps:
  - {ask: can_use, of: [tall, flight], expect: false}
  - {ask: can_use, of: [tall, carry], expect: false}
  - {ask: line_of_fire, of: [tall, foe], expect: blocked}
---
title: A colossal figure strides over terrain and is not knocked back
source: 2010 combat abilities, Colossal
rules: "2010"
map: {rows: ["..h#....", "..h#...."], elevation: ["11111211", "11111211"]}
figures:
  hero: {side: A, at: A1}
  titan: {side: B, at: B1, size: colossal}
dice: [4, 4]
steps:
  - {ask: can_reach, of: [titan, H1], expect: true}
  - {figure: hero, do: close, targets: [titan]}
expect: {figures: {titan: {at: B1}}}
---
title: A tiny figure has +1 defense at range only
source: Tiny Size, as in the 2021 powers card
rules: "2010"
figures:
  gunner: {side: A, at: A2, range: 6, bolts: 2}
  boxer: {side: A, at: A6}
  mite: {side: B, at: E1, size: tiny}
  gnat: {side: B, at: E3, size: tiny, defense: 16}
  flea: {side: B, at: B6, size: tiny}
dice: [3, 4, 3, 4]
steps:
  - {figure: gunner, do: range, targets: [mite, gnat]}
  - {figure: boxer, do: close, targets: [flea]}
expect: {figures: {mite: {click: 1}, gnat: {click: 3}, flea: {click: 3}}}
---
title: A knock back at a shallow angle goes straight, whichever way it points
source: 2010 rulebook, Knock Back
rules: "2010"
figures:
  one: {side: A, at: H2, range: 6}
  two: {side: A, at: K11, range: 6}
  three: {side: A, at: E9, range: 6}
  first: {side: B, at: D3}
  second: {side: B, at: J7}
  third: {side: B, at: C7}
dice: [4, 4, 4, 4, 4, 4]
steps:
  - {figure: one, do: range, targets: [first]}
  - {figure: two, do: range, targets: [second]}
  - {figure: three, do: range, targets: [third]}
expect: {figures: {first: {at: B3}, second: {at: J5}, third: {at: A5}}}
---
title: A fall on to an occupied square ends at the rim, unhurt
source: 2010 rulebook, Falling
rules: "2010"
map: {elevation: ["22211"]}
figures:
  hero: {side: A, at: A1, damage: 3}
  foe: {side: B, at: B1}
  below: {side: B, at: D1}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {at: C1, click: 4}}}
---
title: In round 1 a free action, or being carried, ends the immunity
source: 2010 rulebook, First-Round Immunity
rules: "2010"
round: 1
figures:
  seer: {side: A, at: A1, powers: [perplex]}
  hawk: {side: A, at: A5, abilities: [flight]}
  rider: {side: A, at: B5}
  idle: {side: A, at: A9}
  first: {side: B, at: F1, range: 8}
  second: {side: B, at: H7, range: 8}
  third: {side: B, at: F9, range: 8}
dice: [3, 4, 3, 4]
steps:
  - {figure: seer, do: perplex, targets: [seer], value: speed}
  - {figure: hawk, do: move, to: B6, carry: {rider: B7}}
  - {do: end_turn}
  - {figure: first, do: range, targets: [seer]}
  - {figure: second, do: range, targets: [rider]}
  - {figure: third, do: range, targets: [idle], expect: illegal}
expect: {figures: {seer: {click: 3}, rider: {click: 3}}}
---
title: An outdoor figure sees into an indoor part
source: 2010 rulebook, Indoor/Outdoor Maps
rules: "2010"
map: {rows: [".....", "....."], indoor: ["..ii.", "..ii."]}
figures:
  hero: {side: A, at: A1}
  inside: {side: B, at: D1}
steps:
  - {ask: line_of_fire, of: [hero, inside], expect: clear}
  - {ask: line_of_fire, of: [inside, hero], expect: clear}
---
title: Only the starting square halves a move, and no value outside one
source: 2010 rulebook, Hindering Terrain
rules: "2010"
map: {rows: ["h.......", "w.......", "........"]}
figures:
  wader: {side: A, at: A1}
  diver: {side: A, at: A2, abilities: [swim]}
  foe: {side: B, at: H3}
steps:
  - {ask: value, of: [wader, speed], expect: 8}
  - {ask: can_reach, of: [wader, E1], expect: true}
  - {ask: can_reach, of: [wader, F1], expect: false}
  - {ask: can_reach, of: [diver, F1], expect: true}
