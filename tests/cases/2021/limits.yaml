title: Charge ends only in a CLOSE action, and Running Shot only in a RANGE one
source: 2021 powers card, Charge and Running Shot
rules: "2021"
figures:
  one: {side: A, at: A1, range: 6, powers: [charge]}
  two: {side: A, at: A5, range: 6, powers: [running_shot]}
  first: {side: B, at: F1}
  second: {side: B, at: C5}
steps:
  - {figure: one, do: charge, targets: [first], to: B1, expect: illegal}
  - {figure: two, do: running_shot, targets: [second], to: B5, expect: illegal}
---
title: A friend and the attacker itself are no targets, and no figure is targeted twice
source: 2021 rulebook, Attacking
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, bolts: 2}
  pal: {side: A, at: A2}
  foe: {side: B, at: E1}
steps:
  - {figure: hero, do: close, targets: [pal], expect: illegal}
  - {figure: hero, do: range, targets: [pal], expect: illegal}
  - {figure: hero, do: range, targets: [hero], expect: illegal}
  - {figure: hero, do: range, targets: [foe, foe], expect: illegal}
---
title: A total of 3 can hit
source: 2021 rulebook, Attacking
rules: "2021"
figures:
  hero: {side: A, at: A1, attack: 14}
  foe: {side: B, at: B1}
dice: [1, 2]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: Each target of Energy Explosion rolls Shape Change, an immune one is spared, and its user never is a target
source: 2021 powers card, Energy Explosion
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, powers: [energy_explosion], abilities: ["target:adjacent"]}
  foe: {side: B, at: B1}
  shifter: {side: B, at: C1, powers: [shape_change]}
  safe: {side: B, at: C2, abilities: [immune]}
dice: [5, 3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [foe]}
expect: {figures: {foe: {click: 3}, shifter: {click: 1}, safe: {click: 1}, hero: {click: 1}}}
---
title: Pulse Wave may be used beside a foe, looks past figures, and ignores cover and Perplex
source: 2021 powers card, Pulse Wave
rules: "2021"
map: {rows: ["..h....", "#......", "......."]}
figures:
  hero: {side: A, at: A1, range: 5, powers: [pulse_wave]}
  near: {side: B, at: B1, teams: [guardians]}
  behind: {side: B, at: D1, powers: [energy_shield_deflection]}
  beyond: {side: B, at: E1, powers: [defend], defense: 19}
  hidden: {side: B, at: A3}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {near: {click: 2}, behind: {click: 2}, beyond: {click: 1}, hidden: {click: 1}}}
---
title: Pulse Wave needs a foe that it can see
source: 2021 powers card, Pulse Wave
rules: "2021"
map: {rows: [".#.", "..."], walls: [A2-B2]}
figures:
  hero: {side: A, at: A1, range: 6, powers: [pulse_wave]}
  pal: {side: A, at: A2}
  foe: {side: B, at: C1}
steps:
  - {figure: hero, do: pulse_wave, expect: illegal}
---
title: Quake is for close attacks, and reaches no further than adjacent
source: 2021 powers card, Quake and Giant Reach
rules: "2021"
figures:
  gunner: {side: A, at: A1, range: 6, damage: 3, powers: [quake], abilities: ["target:adjacent"]}
  tall: {side: A, at: A8, size: giant, damage: 3, powers: [quake]}
  near: {side: B, at: B1}
  far: {side: B, at: A4}
  beside: {side: B, at: B8}
  reached: {side: B, at: C9}
dice: [3, 4, 3, 4]
steps:
  - {figure: gunner, do: range, targets: [far], use: [quake]}
  - {figure: tall, do: close, targets: [beside], use: [quake]}
expect: {figures: {near: {click: 1}, far: {click: 4}, beside: {click: 3}, reached: {click: 1}}}
---
title: Incapacitate and Blades/Claws/Fangs may take the place of Quake's damage, but only one of them
source: 2021 powers card, Quake and Incapacitate
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [quake, incapacitate]}
  cutter: {side: A, at: B6, powers: [blades_claws_fangs, incapacitate]}
  one: {side: B, at: A2}
  two: {side: B, at: C2}
  three: {side: B, at: C6}
dice: [3, 4, 3, 4, 5]
steps:
  - {figure: hero, do: close, targets: [one, two], use: [quake, incapacitate]}
  - {figure: cutter, do: close, targets: [three], use: [blades_claws_fangs, incapacitate]}
expect: {figures: {one: {tokens: 1, click: 1}, two: {tokens: 1}, three: {click: 6, tokens: 0}}}
---
title: Blades/Claws/Fangs does nothing at range
source: 2021 powers card, Blades/Claws/Fangs
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, powers: [blades_claws_fangs]}
  foe: {side: B, at: D1}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe], use: [blades_claws_fangs]}
expect: {figures: {foe: {click: 3}}}
---
title: Smoke lowers no friend's attack, nor that of a foe outside it, and reaches 6
source: 2021 powers card, Smoke Cloud
rules: "2021"
figures:
  smoker: {side: A, at: A1, powers: [smoke_cloud]}
  pal: {side: A, at: F2}
  inside: {side: B, at: G1}
  outside: {side: B, at: G3}
steps:
  - {figure: smoker, do: smoke_cloud, squares: [G1, H1], expect: illegal}
  - {figure: smoker, do: smoke_cloud, squares: [G1, F2]}
  - {ask: value, of: [inside, attack], expect: 9}
  - {ask: value, of: [outside, attack], expect: 10}
  - {ask: value, of: [pal, attack], expect: 10}
---
title: One marker must be in line of fire, and no square is used twice
source: 2021 powers card, Barrier
rules: "2021"
map: {rows: [".#...", "....."], walls: [A2-B2]}
figures:
  waller: {side: A, at: A1, powers: [barrier]}
  foe: {side: B, at: E2}
steps:
  - {figure: waller, do: barrier, squares: [C1, D1], expect: illegal}
  - {figure: waller, do: barrier, squares: [A2, A2], expect: illegal}
---
title: Barrier is four markers at most
source: 2021 powers card, Barrier
rules: "2021"
figures:
  waller: {side: A, at: A1, powers: [barrier]}
  foe: {side: B, at: L12}
steps:
  - {figure: waller, do: barrier, squares: [C1, C2, C3, C4, C5], expect: illegal}
  - {figure: waller, do: barrier, squares: [C1, C2, C3, C4]}
---
title: Precision Strike lowers Super Senses by exactly 1, and only in its own attacks
source: 2021 powers card, Precision Strike
rules: "2021"
figures:
  sharp: {side: A, at: A1, powers: [precision_strike]}
  plain: {side: A, at: C1}
  foe: {side: B, at: B1, powers: [super_senses], teams: [wonder_woman_ally]}
dice: [3, 4, 5, 3, 4, 4]
steps:
  - {figure: sharp, do: close, targets: [foe]}
  - {figure: plain, do: close, targets: [foe]}
expect: {figures: {foe: {click: 1}}}
---
title: Poison spares friends and those farther off
source: 2021 powers card, Poison
rules: "2021"
figures:
  viper: {side: A, at: B2, powers: [poison]}
  pal: {side: A, at: A2}
  near: {side: B, at: C2}
  far: {side: B, at: D2}
steps:
  - {figure: viper, do: poison}
  - {figure: viper, do: poison, expect: illegal}
expect: {figures: {near: {click: 2}, far: {click: 1}, pal: {click: 1}}}
---
title: Telekinesis places no large base, no Immobile friend and nothing that it cannot see
source: 2021 powers card, Telekinesis
rules: "2021"
map: {rows: ["........", "#.......", "........", "........"]}
objects: [{kind: light, at: A3}, {kind: light, at: H1}, {kind: immobile, at: C1}, {kind: smoke, at: B1}]
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  van: {side: A, at: C3, base: 2x1}
  post: {side: A, at: C2, abilities: [immobile]}
  safe: {side: A, at: E2, abilities: ["safeguard:telekinesis"]}
  foe: {side: B, at: H4}
steps:
  - {figure: mind, do: telekinesis, targets: [van], to: C4, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [post], to: D1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [safe], to: D1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [A3], to: D1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [H1], to: D1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [C1], to: D1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [B1], to: D1, expect: illegal}
---
title: Telekinesis needs both lines and both distances to the new square
source: 2021 powers card, Telekinesis
rules: "2021"
map: {rows: ["...........", "...........", ".#.........", "...........", "..........."]}
figures:
  mind: {side: A, at: E1, powers: [telekinesis]}
  pal: {side: A, at: A3}
  other: {side: A, at: I1}
  foe: {side: B, at: K5}
steps:
  - {figure: mind, do: telekinesis, targets: [pal], to: D3, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [other], to: B1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [pal], to: A3, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [other], to: K1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [other], to: C2}
expect: {figures: {other: {at: C2}}}
---
title: Support needs an adjacent friend, with no foe beside either
source: 2021 powers card, Support
rules: "2021"
figures:
  medic: {side: A, at: B2, powers: [support], click: 3}
  apart: {side: A, at: B4, click: 3}
  beside: {side: A, at: C2, click: 3}
  engaged: {side: A, at: B8, powers: [support]}
  patient: {side: A, at: A8, click: 3}
  foe: {side: B, at: D2}
  other: {side: B, at: C8}
steps:
  - {figure: medic, do: support, targets: [medic], expect: illegal}
  - {figure: medic, do: support, targets: [apart], expect: illegal}
  - {figure: medic, do: support, targets: [beside], expect: illegal}
  - {figure: engaged, do: support, targets: [patient], expect: illegal}
---
title: Support hits on an equal total, and a 6 heals 4
source: 2021 powers card, Support
rules: "2021"
figures:
  medic: {side: A, at: A1, powers: [support]}
  pal: {side: A, at: B1, click: 7}
  foe: {side: B, at: L12}
dice: [3, 4, 6]
steps:
  - {figure: medic, do: support, targets: [pal]}
expect: {figures: {pal: {click: 3}}}
---
title: Empower helps a close destroy, and no foe or distant friend
source: 2021 powers card, Empower
rules: "2021"
map: {rows: [".#...", ".....", "....."]}
figures:
  hero: {side: A, at: A1}
  helper: {side: A, at: A2, powers: [empower]}
  apart: {side: A, at: E3}
  foe: {side: B, at: D3, powers: [empower]}
dice: [3, 4]
steps:
  - {figure: hero, do: close_destroy, targets: [B1]}
  - {figure: apart, do: close, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: Battle Fury takes no RANGE action at all, and denies Shape Change only to its own targets
source: 2021 powers card, Battle Fury
rules: "2021"
map: {rows: ["...#", "....", "...."]}
figures:
  furious: {side: A, at: A1, range: 6, damage: 3, powers: [battle_fury], holding: light}
  plain: {side: A, at: C3}
  foe: {side: B, at: D3, powers: [shape_change]}
dice: [5]
steps:
  - {figure: furious, do: range_destroy, targets: [D1], expect: illegal}
  - {figure: furious, do: range_object, targets: [foe], expect: illegal}
  - {figure: plain, do: close, targets: [foe]}
expect: {figures: {foe: {click: 1}}}
---
title: Shape Change fails on a 4, and lasts only for the turn
source: 2021 powers card, Shape Change
rules: "2021"
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: B1, powers: [shape_change]}
dice: [5, 4, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: Probability Control reaches 6, and not an immune figure
source: 2021 powers card, Probability Control
rules: "2021"
figures:
  far: {side: A, at: A1, powers: [flurry]}
  near: {side: A, at: B3}
  safe: {side: A, at: E5, abilities: [immune]}
  seer: {side: B, at: H3, powers: [probability_control]}
  foe: {side: B, at: A2}
  other: {side: B, at: E6}
dice: [3, 4, 3, 4, 3, 4, 1, 2]
steps:
  - {figure: far, do: close, targets: [foe], use: [{figure: seer, power: probability_control}]}
  - {figure: safe, do: close, targets: [other], use: [{figure: seer, power: probability_control}]}
  - {figure: near, do: close, targets: [foe], use: [{figure: seer, power: probability_control}]}
expect: {figures: {foe: {click: 3}, other: {click: 3}}}
---
title: Outwit chooses a special power, and none that is protected, nor a friend's
source: 2021 powers card, Outwit and Protected
rules: "2021"
figures:
  one: {side: A, at: A1, powers: [outwit]}
  pal: {side: A, at: B1, powers: [toughness]}
  guard: {side: B, at: A3, specials: {defense: "This character can use Toughness. Protected: Outwit."}, powers: [stealth]}
  lurker: {side: B, at: C3, specials: {speed: "This character can use Stealth."}}
steps:
  - {figure: one, do: outwit, targets: [pal], power: toughness, expect: illegal}
  - {figure: one, do: outwit, targets: [guard], power: toughness, expect: illegal}
  - {figure: one, do: outwit, targets: [lurker]}
  - {ask: can_use, of: [lurker, stealth], expect: false}
---
title: Leadership helps only an adjacent friend with a token, and not its user
source: 2021 powers card, Leadership
rules: "2021"
active: B
figures:
  chief: {side: A, at: B2, points: 90, tokens: 1, keywords: [Spy], powers: [leadership]}
  apart: {side: A, at: B4, tokens: 1}
  rested: {side: A, at: A1}
  foe: {side: B, at: C2, tokens: 1}
  pal: {side: A, at: A2, tokens: 2}
dice: [5]
steps:
  - {do: end_turn}
expect: {figures: {chief: {tokens: 1}, apart: {tokens: 1}, pal: {tokens: 1}}}
---
title: Mastermind passes no hit to a foe, a vehicle, a friend that is hit too or one that is not adjacent
source: 2021 powers card, Mastermind
rules: "2021"
figures:
  hero: {side: A, at: A2, range: 6, bolts: 2}
  spy: {side: A, at: E1}
  other: {side: A, at: A3, range: 6}
  third: {side: A, at: F1}
  boss: {side: B, at: E2, points: 90, clicks: 12, powers: [mastermind]}
  pawn: {side: B, at: E3}
  van: {side: B, at: F3, abilities: [vehicle]}
  apart: {side: B, at: G2}
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: hero, do: range, targets: [boss, pawn], use: [{figure: boss, power: mastermind, targets: [pawn]}]}
  - {figure: other, do: range, targets: [boss], use: [{figure: boss, power: mastermind, targets: [van]}]}
  - {figure: third, do: close, targets: [boss], use: [{figure: boss, power: mastermind, targets: [apart]}, {figure: boss, power: mastermind, targets: [spy]}]}
expect: {figures: {boss: {click: 7}, pawn: {click: 1}, van: {click: 1}, apart: {click: 1}, spy: {click: 1}}}
---
title: Mastermind does not pass on a friend's attack, nor one that deals no damage
source: 2021 powers card, Mastermind
rules: "2021"
figures:
  bomber: {side: A, at: A1, range: 6, powers: [energy_explosion]}
  chief: {side: A, at: F1, points: 90, powers: [mastermind]}
  aide: {side: A, at: G1}
  mind: {side: A, at: A5, powers: [mind_control]}
  foe: {side: B, at: E1}
  boss: {side: B, at: E5, points: 90, powers: [mastermind]}
  pawn: {side: B, at: F5}
dice: [3, 4, 3, 4]
steps:
  - {figure: bomber, do: energy_explosion, targets: [foe], use: [{figure: chief, power: mastermind, targets: [aide]}]}
  - {figure: mind, do: mind_control, targets: [boss], use: [{figure: boss, power: mastermind, targets: [pawn]}]}
expect: {figures: {chief: {click: 3}, aide: {click: 1}}}
---
title: Defend lends the printed value, not a modified one
source: 2021 powers card, Defend
rules: "2021"
figures:
  anchor: {side: A, at: A1, defense: 18, powers: [defend, perplex]}
  pal: {side: A, at: B1}
  foe: {side: B, at: L12}
steps:
  - {figure: anchor, do: perplex, targets: [anchor], value: defense}
  - {ask: value, of: [pal, defense], expect: 18}
---
title: Combat Reflexes and Energy Shield/Deflection give exactly 2
source: 2021 powers card, Defense
rules: "2021"
figures:
  boxer: {side: A, at: A1}
  gunner: {side: A, at: A5, range: 6}
  first: {side: B, at: B1, powers: [combat_reflexes]}
  second: {side: B, at: E5, powers: [energy_shield_deflection]}
dice: [4, 5, 4, 5]
steps:
  - {figure: boxer, do: close, targets: [first]}
  - {figure: gunner, do: range, targets: [second]}
expect: {figures: {first: {click: 3}, second: {click: 3}}}
---
title: Impervious is preferred to Invulnerability, and Invincible takes exactly 2
source: 2021 powers card, Defense
rules: "2021"
figures:
  one: {side: A, at: A1, damage: 4}
  two: {side: A, at: A5, damage: 4}
  first: {side: B, at: B1, powers: [invulnerability, impervious]}
  second: {side: B, at: B5, powers: [invincible]}
dice: [3, 4, 5, 3, 4]
steps:
  - {figure: one, do: close, targets: [first]}
  - {figure: two, do: close, targets: [second]}
expect: {figures: {first: {click: 1}, second: {click: 3}}}
---
title: Force Blast reaches 6, and only a foe
source: 2021 powers card, Force Blast
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [force_blast]}
  pal: {side: A, at: B2}
  far: {side: B, at: A8}
  near: {side: B, at: G1}
steps:
  - {figure: hero, do: force_blast, targets: [pal], expect: illegal}
  - {figure: hero, do: force_blast, targets: [far], expect: illegal}
  - {figure: hero, do: force_blast, targets: [near]}
expect: {figures: {near: {at: J1}}}
---
title: Plasticity does not hold Leap/Climb or Hypersonic Speed, nor a figure beside another foe
source: 2021 powers card, Plasticity
rules: "2021"
figures:
  leaper: {side: A, at: A1, powers: [leap_climb]}
  blur: {side: A, at: A4, powers: [hypersonic_speed]}
  plain: {side: A, at: A8}
  first: {side: B, at: B1, powers: [plasticity]}
  second: {side: B, at: B4, powers: [plasticity]}
  third: {side: B, at: B8}
dice: [4, 4, 4]
steps:
  - {figure: leaper, do: move, to: A2}
  - {figure: blur, do: move, to: A6}
  - {figure: plain, do: move, to: A11}
expect: {figures: {leaper: {at: A2}, blur: {at: A6}, plain: {at: A11}}}
---
title: Hypersonic Speed may skip its attack or its second move, and passes through foes
source: 2021 powers card, Hypersonic Speed
rules: "2021"
map: {rows: ["........", "########", "........"]}
figures:
  one: {side: A, at: A1, powers: [hypersonic_speed]}
  two: {side: A, at: A3, powers: [hypersonic_speed]}
  first: {side: B, at: C1}
  second: {side: B, at: E3}
dice: [3, 4]
steps:
  - {figure: one, do: hypersonic_speed, to: D1}
  - {figure: two, do: hypersonic_speed, targets: [second], to: D3}
expect: {figures: {one: {at: D1}, first: {click: 1}, second: {click: 3}}}
---
title: Stealth does not hide from an adjacent figure
source: 2021 powers card, Stealth
rules: "2021"
map: {rows: [".h.."]}
figures:
  near: {side: A, at: A1}
  far: {side: A, at: D1}
  foe: {side: B, at: B1, powers: [stealth]}
steps:
  - {ask: line_of_fire, of: [near, foe], expect: hindered}
  - {ask: line_of_fire, of: [far, foe], expect: blocked}
---
title: A colossal figure reaches 3, and a giant steps over terrain, shoots while engaged and keeps its size in a Pulse Wave
source: 2021 powers card, Size
rules: "2021"
map: {rows: ["........", "........", "........", "........", "..#.....", "..#....."]}
figures:
  titan: {side: A, at: A1, size: colossal}
  tall: {side: A, at: A5, size: giant, range: 6}
  first: {side: B, at: D1}
  second: {side: B, at: E2}
  beside: {side: B, at: A6}
  third: {side: B, at: F5}
dice: [3, 4, 3, 4]
steps:
  - {figure: titan, do: close, targets: [second], expect: illegal}
  - {figure: titan, do: close, targets: [first]}
  - {ask: can_reach, of: [tall, D5], expect: true}
  - {ask: can_use, of: [titan, willpower], expect: true}
  - {figure: tall, do: range, targets: [third]}
expect: {figures: {first: {click: 3}, third: {click: 3}}}
---
title: Great Size holds within a Pulse Wave, and Flight's Passenger is one
source: 2021 powers card, Great Size and Flight
rules: "2021"
map: {rows: [".#.....", "###....", "......."]}
figures:
  hero: {side: A, at: A1, range: 6, powers: [pulse_wave]}
  hawk: {side: A, at: F2, abilities: [flight]}
  one: {side: A, at: G2}
  two: {side: A, at: G1}
  tall: {side: B, at: C1, size: giant}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
  - {figure: hawk, do: move, to: E3, carry: {one: F3, two: E2}, expect: illegal}
expect: {figures: {tall: {click: 2}}}
---
title: Swim protects only in water, and only from foes
source: 2021 powers card, Swim
rules: "2021"
map: {rows: [".....w.", ".......", ".....w."]}
figures:
  gunner: {side: A, at: A1, range: 6, powers: [perplex]}
  pal: {side: A, at: F3, abilities: [swim]}
  dry: {side: B, at: F2, abilities: [swim]}
  wet: {side: B, at: F1, abilities: [swim]}
dice: [3, 4]
steps:
  - {figure: gunner, do: perplex, targets: [pal], value: speed}
  - {figure: gunner, do: range, targets: [wet], expect: illegal}
  - {figure: gunner, do: range, targets: [dry]}
expect: {figures: {dry: {click: 3}}}
---
title: Improved Movement through indoor blocking terrain passes walls and leaves them standing
source: 2021 powers card, Improved Abilities
rules: "2021"
map: {rows: [".#..", ".#..", ".#.."], indoor: true}
figures:
  ghost: {side: A, at: A1, abilities: ["move:indoor_blocking"]}
  wrecker: {side: A, at: A2, abilities: ["move:destroy_blocking"]}
  foe: {side: B, at: A3, abilities: [immune]}
dice: [4]
steps:
  - {figure: wrecker, do: move, to: B2, expect: illegal}
  - {figure: ghost, do: move, to: C1}
  - {figure: wrecker, do: move, to: A2}
  - {ask: terrain, of: [B1], expect: blocking}
---
title: A move picks up or puts down, not both, near its path, and never while carrying
source: 2021 rulebook, Objects
rules: "2021"
objects: [{kind: light, at: C1}, {kind: light, at: C6}]
map: {rows: ["........", "...#....", "........", "........", "........", "........"]}
figures:
  holder: {side: A, at: A1, holding: light, speed: 3}
  hawk: {side: A, at: A6, abilities: [flight]}
  rider: {side: A, at: A5}
  foe: {side: B, at: H6}
steps:
  - {figure: holder, do: move, to: D1, pick_up: C1, expect: illegal}
  - {figure: holder, do: move, to: D1, put_down: D2, expect: illegal}
  - {figure: holder, do: move, to: D1, put_down: G1, expect: illegal}
  - {figure: holder, do: move, to: D1, put_down: E1}
  - {figure: hawk, do: move, to: D6, pick_up: C6, carry: {rider: D5}, expect: illegal}
  - {figure: hawk, do: move, to: D6, put_down: C5, expect: illegal}
expect: {figures: {holder: {holding: null}}}
---
title: A move bends towards the object that it picks up, as far as its speed allows
source: 2021 rulebook, Objects
rules: "2021"
objects: [{kind: light, at: C4}, {kind: light, at: C11}]
figures:
  one: {side: A, at: A1, speed: 4}
  two: {side: A, at: A7, speed: 4}
  foe: {side: B, at: L1}
steps:
  - {figure: one, do: move, to: E1, pick_up: C4}
  - {figure: two, do: move, to: E7, pick_up: C11, expect: illegal}
expect: {figures: {one: {holding: light}}}
---
title: A passenger is an adjacent friend that can be placed; with no room it stays
source: 2021 powers card, Carry
rules: "2021"
map: {rows: ["...#.#", "...###", "......"]}
figures:
  hawk: {side: A, at: B1, abilities: [flight]}
  apart: {side: A, at: A3}
  post: {side: A, at: A1, abilities: [immobile]}
  rider: {side: A, at: C1}
  foe: {side: B, at: A2}
dice: [4]
steps:
  - {figure: hawk, do: move, to: D3, carry: {apart: E3}, expect: illegal}
  - {figure: hawk, do: move, to: D3, carry: {foe: E3}, expect: illegal}
  - {figure: hawk, do: move, to: D3, carry: {post: E3}, expect: illegal}
  - {figure: hawk, do: move, to: E1, carry: {rider: E1}}
expect: {figures: {hawk: {at: E1}, rider: {at: C1}}}
---
title: A close destroy reaches the object underfoot, and a shot at a wall needs both its squares in range
source: 2021 powers card, Inherent Abilities
rules: "2021"
objects: [{kind: heavy, at: A1}]
map: {rows: ["......", "......", "......"], walls: [D3-E3, E1-F1]}
figures:
  hero: {side: A, at: A1, damage: 3}
  gunner: {side: A, at: A3, damage: 3, range: 3}
  blind: {side: A, at: F2, damage: 3}
  foe: {side: B, at: F3}
steps:
  - {figure: gunner, do: range_destroy, targets: [D3-E3], expect: illegal}
  - {figure: blind, do: range_destroy, targets: [E1-F1], expect: illegal}
  - {figure: hero, do: close_destroy, targets: [A1]}
  - {figure: gunner, do: close_destroy, expect: illegal}
---
title: One attack goes through one piece of blocking terrain, even with two targets, and a close attack through none
source: 2021 powers card, Improved Abilities
rules: "2021"
map: {rows: ["..#.", "....", "#...", "...."]}
figures:
  hero: {side: A, at: A1, range: 6, bolts: 2, abilities: ["target:destroy_blocking"]}
  one: {side: B, at: D1}
  two: {side: B, at: A4}
  three: {side: B, at: C3}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [one, two], expect: illegal}
  - {figure: hero, do: range, targets: [one, three]}
  - {ask: terrain, of: [C1], expect: hindering}
  - {ask: terrain, of: [A3], expect: blocking}
---
title: Immunity ends on leaving the starting area, by any means, and stays ended
source: 2021 powers card, First Turn Immunity
rules: "2021"
round: 1
areas: {A: [A1, A2, A3, A4], B: [G1, G2, G3, G4]}
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  lifted: {side: A, at: A2}
  stayer: {side: A, at: A3}
  one: {side: B, at: G1, range: 8}
  two: {side: B, at: G3, range: 8}
dice: [3, 4]
steps:
  - {figure: mind, do: telekinesis, targets: [lifted], to: C1}
  - {figure: stayer, do: move, to: A4}
  - {do: end_turn}
  - {figure: two, do: range, targets: [stayer], expect: illegal}
  - {figure: one, do: range, targets: [lifted]}
expect: {figures: {lifted: {click: 3}}}
---
title: A vehicle breaks away freely, is neither controlled nor carried, and takes only an adjacent friend as pilot
source: Vehicles, in the 2026 comprehensive rules
rules: "2021"
figures:
  van: {side: A, at: B2, abilities: [vehicle]}
  hawk: {side: A, at: A1, abilities: [flight]}
  apart: {side: A, at: B5}
  laden: {side: A, at: A2, holding: light}
  mind: {side: A, at: E6, powers: [mind_control]}
  pilot: {side: A, at: A3}
  foe: {side: B, at: C2}
  bus: {side: B, at: E9, abilities: [vehicle]}
steps:
  - {figure: mind, do: mind_control, targets: [bus], expect: illegal}
  - {figure: hawk, do: move, to: A1, carry: {van: B1}, expect: illegal}
  - {figure: apart, do: board, expect: illegal}
  - {figure: laden, do: board, expect: illegal}
  - {figure: pilot, do: board}
  - {figure: hawk, do: board, expect: illegal}
  - {figure: van, do: move, to: B1}
expect: {figures: {van: {click: 1, at: B1}, pilot: {held_by: van}}}
---
title: A pilot leaves its vehicle, or lends it an attack or damage power
source: Vehicles, in the 2026 comprehensive rules
rules: "2021"
figures:
  van: {side: A, at: B2, abilities: [vehicle]}
  pilot: {side: A, at: L1, held_by: van, powers: [exploit_weakness, toughness]}
  bus: {side: A, at: B8, abilities: [vehicle]}
  foe: {side: B, at: L12}
steps:
  - {figure: bus, do: leave, expect: illegal}
  - {figure: bus, do: borrow, expect: illegal}
  - {figure: van, do: borrow, power: toughness, expect: illegal}
  - {figure: van, do: borrow, power: exploit_weakness}
  - {ask: can_use, of: [van, exploit_weakness], expect: true}
  - {figure: van, do: leave, to: A1}
expect: {figures: {pilot: {at: A1}, van: {click: 1}}}
---
title: A side whose only figure is a pilot aboard a vehicle that is KO'd plays on
source: Vehicles, in the 2026 comprehensive rules
rules: "2021"
figures:
  hero: {side: A, at: A1}
  van: {side: B, at: B1, abilities: [vehicle], clicks: 1}
  pilot: {side: B, at: L1, held_by: van}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [van]}
expect: {figures: {van: {ko: true}}, winner: null}
---
title: "Partners are friendly: they lend Defend, and hold nobody"
source: 2021 rulebook, Friendly and Opposing
rules: "2021"
partners: [[A, C]]
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: L12}
  partner: {side: C, at: B1, defense: 19, powers: [defend]}
steps:
  - {ask: value, of: [hero, defense], expect: 19}
  - {figure: hero, do: close, targets: [partner], expect: illegal}
  - {figure: hero, do: move, to: A4}
---
title: A situation may pair any symbol with moving or with targeting
source: 2021 powers card, Improved Abilities
rules: "2021"
map: {rows: [".....", "##.##", "....."]}
figures:
  hero: {side: A, at: A1, abilities: ["move:adjacent"]}
  gunner: {side: A, at: A3, abilities: ["target:move_through"]}
  near: {side: B, at: C2}
  screen: {side: B, at: D3}
  far: {side: B, at: E3}
steps:
  - {ask: can_reach, of: [hero, E1], expect: true}
  - {ask: line_of_fire, of: [gunner, far], expect: clear}
