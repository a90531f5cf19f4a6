title: A light object flies 6 squares and a heavy one 4
source: Classic 3D objects
rules: classic
actions: 6
figures:
  one: {side: A, at: A1, powers: [super_strength], holding: light}
  two: {side: A, at: A5, powers: [super_strength], holding: heavy}
  three: {side: A, at: A9, powers: [super_strength], holding: crate}
  near: {side: B, at: E5}
  far: {side: B, at: F6}
  first: {side: B, at: H1}
  second: {side: B, at: J9}
dice: [3, 4]
steps:
  - {figure: one, do: range_object, targets: [first], expect: illegal}
  - {figure: two, do: range_object, targets: [far], expect: illegal}
  - {figure: three, do: range_object, targets: [second], expect: illegal}
  - {figure: two, do: range_object, targets: [near]}
expect: {figures: {near: {click: 4}, two: {holding: null}}}
---
title: A soda machine adds 1 damage, a computer 1 attack, and a generator survives
source: Classic 3D objects
rules: classic
figures:
  one: {side: A, at: A1, powers: [super_strength], holding: soda_machine}
  two: {side: A, at: A4, powers: [super_strength], holding: computer}
  three: {side: A, at: A8, powers: [super_strength], holding: generator}
  first: {side: B, at: B1}
  second: {side: B, at: B4}
  third: {side: B, at: B8, defense: 18}
dice: [3, 4, 2, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [first]}
  - {figure: two, do: close, targets: [second]}
  - {figure: three, do: close, targets: [third], squares: [C8]}
  - {ask: terrain, of: [C8], expect: hindering}
expect: {figures: {first: {click: 6}, second: {click: 5}, third: {click: 1}, three: {holding: null}}}
---
title: A plain object brings no 3D object's bonus, and a 3D object adds none to a shot
source: Classic 3D objects
rules: classic
figures:
  one: {side: A, at: A1, powers: [super_strength], holding: light}
  two: {side: A, at: A4, powers: [super_strength], holding: bookcase, range: 6}
  three: {side: A, at: A8, powers: [super_strength], holding: broken_drone}
  first: {side: B, at: B1, powers: [super_strength], holding: mailbox}
  second: {side: B, at: E4}
  third: {side: B, at: F8}
dice: [3, 4, 2, 4]
steps:
  - {figure: one, do: broken_drone, targets: [second], expect: illegal}
  - {figure: three, do: broken_drone, targets: [third], expect: illegal}
  - {figure: one, do: close, targets: [first], use: [{figure: first, power: office_desk}]}
  - {figure: two, do: range, targets: [second]}
expect: {figures: {first: {click: 4, tokens: 0, holding: mailbox}, second: {click: 1}, two: {holding: bookcase}}}
---
title: An office desk gives exactly 2
source: Classic 3D objects, Office Desk
rules: classic
figures:
  hero: {side: A, at: A1}
  clerk: {side: B, at: B1, powers: [super_strength], holding: office_desk}
dice: [4, 5]
steps:
  - {figure: hero, do: close, targets: [clerk], use: [{figure: clerk, power: office_desk}]}
expect: {figures: {clerk: {click: 3, holding: null}}}
---
title: Telekinesis moves what is adjacent at most 10 squares, to a square in sight, past foes
source: Classic powers, Telekinesis
rules: classic
map: {rows: [".............", "...h.........", ".............", "..#..........", "............."]}
figures:
  mind: {side: A, at: A2, powers: [telekinesis]}
  pal: {side: A, at: B2, powers: [telekinesis]}
  far: {side: A, at: A5}
  foe: {side: B, at: C1}
steps:
  - {figure: mind, do: telekinesis, targets: [far], to: B5, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [mind], to: A3, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [pal], to: M2, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [pal], to: D5, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [pal], to: L2}
  - {ask: can_use, of: [pal, telekinesis], expect: true}
expect: {figures: {pal: {at: L2}}}
---
title: Telekinesis that misses moves nobody, and one that hits deals nothing and spends no object
source: Classic powers, Telekinesis
rules: classic
figures:
  one: {side: A, at: A1, powers: [telekinesis]}
  two: {side: A, at: A5, powers: [telekinesis, super_strength], holding: light}
  first: {side: B, at: B1}
  second: {side: B, at: B5}
dice: [1, 2, 6, 6]
steps:
  - {figure: one, do: telekinesis, targets: [first], to: F1}
  - {figure: two, do: telekinesis, targets: [second], to: F5}
expect: {figures: {first: {at: B1}, second: {at: F5, click: 1}, two: {holding: light}}}
---
title: Telekinesis moves or throws only an adjacent object, as far as a hand would
source: Classic powers, Telekinesis
rules: classic
objects: [{kind: heavy, at: A2}, {kind: light, at: A9}, {kind: light, at: L12}]
figures:
  one: {side: A, at: A1, powers: [telekinesis]}
  two: {side: A, at: A7, powers: [telekinesis]}
  three: {side: A, at: K12, powers: [telekinesis]}
  near: {side: B, at: E1}
  far: {side: B, at: F3}
  other: {side: B, at: D7}
dice: [3, 4]
steps:
  - {figure: two, do: telekinesis, targets: [A9], to: B9, expect: illegal}
  - {figure: two, do: telekinetic_throw, targets: [other], expect: illegal}
  - {figure: one, do: telekinetic_throw, targets: [far], expect: illegal}
  - {figure: one, do: telekinetic_throw, targets: [near]}
  - {figure: three, do: telekinesis, targets: [L12], to: L2}
  - {ask: terrain, of: [L2], expect: hindering}
  - {ask: terrain, of: [A2], expect: clear}
expect: {figures: {near: {click: 4}}}
---
title: The barrage raises the defense with each hit, stops at four, and knocks back once for any double
source: Classic powers, Hypersonic Speed
rules: classic
figures:
  hero: {side: A, at: A1, damage: 5, powers: [hypersonic_speed]}
  foe: {side: B, at: B1, defense: 16}
dice: [3, 3, 3, 4, 3, 5, 4, 5]
steps:
  - {figure: hero, do: hypersonic_barrage, targets: [foe], options: [again, again, again, again]}
expect: {figures: {foe: {click: 5, at: F1}}}
---
title: A barrage that ends in two ones hurts its user, and one that opens with a miss deals nothing
source: Classic powers, Hypersonic Speed
rules: classic
figures:
  one: {side: A, at: A1, powers: [hypersonic_speed]}
  two: {side: A, at: A5, powers: [hypersonic_speed]}
  three: {side: A, at: A9, powers: [hypersonic_speed]}
  first: {side: B, at: B1}
  second: {side: B, at: B5}
  third: {side: B, at: B9}
dice: [3, 4, 1, 1, 1, 2, 3, 4, 6, 6]
steps:
  - {figure: one, do: hypersonic_barrage, targets: [first], options: [again]}
  - {figure: two, do: hypersonic_barrage, targets: [second], options: [again]}
  - {figure: three, do: hypersonic_barrage, targets: [third], options: [again]}
expect: {figures: {one: {click: 2}, first: {click: 2}, second: {click: 1}, third: {click: 4, at: E9}}}
---
title: Plasticity fails on a 1 and holds nobody on a 6; a second user makes it an ordinary roll
source: Classic powers, Plasticity
rules: classic
actions: 4
figures:
  one: {side: A, at: A1, powers: [plasticity]}
  two: {side: A, at: A4}
  three: {side: A, at: A7, powers: [plasticity]}
  four: {side: A, at: A10, powers: [plasticity]}
  first: {side: B, at: B1}
  second: {side: B, at: B4, powers: [plasticity]}
  third: {side: B, at: B7, powers: [plasticity]}
  fourth: {side: B, at: B10, powers: [plasticity]}
dice: [1, 6, 3, 4]
steps:
  - {figure: one, do: move, to: A2}
  - {figure: two, do: move, to: A5}
  - {figure: three, do: move, to: A8}
  - {figure: four, do: move, to: A11}
expect: {figures: {one: {at: A1}, two: {at: A5}, three: {at: A7}, four: {at: A11}}}
---
title: Powers that are not optional cannot be cancelled
source: Classic powers, Toughness and Stealth
rules: classic
figures:
  hero: {side: A, at: A1, powers: [toughness, stealth, steal_energy]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: cancel, power: toughness, expect: illegal}
  - {figure: hero, do: cancel, power: steal_energy, expect: illegal}
  - {figure: hero, do: cancel, power: stealth}
---
title: Outwit counters no combat ability, and nothing of the Power Cosmic
source: Classic powers, Outwit; Classic team abilities, Quintessence
rules: classic
figures:
  schemer: {side: A, at: A1, powers: [outwit]}
  hawk: {side: B, at: C1, abilities: [flight], powers: [toughness]}
  sage: {side: B, at: A3, teams: [quintessence], powers: [toughness]}
steps:
  - {figure: schemer, do: outwit, targets: [hawk], power: flight, expect: illegal}
  - {figure: schemer, do: outwit, targets: [sage], power: toughness, expect: illegal}
---
title: Hydra helps only a shot, by a neighbour, at a target that it sees
source: Classic team abilities, Hydra
rules: classic
map: {rows: [".......", "..#....", ".......", ".......", ".......", "......."]}
figures:
  gunner: {side: A, at: A1, range: 6}
  blind: {side: A, at: B2, teams: [hydra]}
  apart: {side: A, at: E3, teams: [hydra]}
  boxer: {side: A, at: A6}
  second: {side: A, at: A5, teams: [police]}
  foe: {side: B, at: E1}
  near: {side: B, at: B6}
dice: [2, 4, 2, 4]
steps:
  - {figure: gunner, do: range, targets: [foe], use: [{figure: blind, power: hydra}, {figure: apart, power: hydra}]}
  - {figure: boxer, do: close, targets: [near], use: [{figure: second, power: police}]}
expect: {figures: {foe: {click: 1}, near: {click: 1}}}
---
title: S.H.I.E.L.D. needs a shot, an action to spare and a figure that could take one
source: Classic team abilities, S.H.I.E.L.D.
rules: classic
actions: 4
figures:
  gunner: {side: A, at: B2, range: 6}
  spent: {side: A, at: A1, teams: [shield], tokens: 2}
  busy: {side: A, at: A2, teams: [shield]}
  first: {side: A, at: A3, teams: [shield]}
  second: {side: A, at: B1, teams: [shield]}
  boxer: {side: A, at: A8}
  idle: {side: A, at: A9, teams: [shield]}
  foe: {side: B, at: G2}
  near: {side: B, at: B8}
dice: [3, 4, 3, 4]
steps:
  - {figure: boxer, do: close, targets: [near], use: [{figure: idle, power: shield}]}
  - {figure: busy, do: move, to: A2}
  - {figure: gunner, do: range, targets: [foe], use: [{figure: spent, power: shield}, {figure: busy, power: shield}, {figure: first, power: shield}, {figure: second, power: shield}]}
expect: {figures: {foe: {click: 4}, near: {click: 3}, idle: {tokens: 0}, busy: {tokens: 1}, first: {tokens: 1}, second: {tokens: 0}}}
---
title: The Injustice League's free attack needs both members beside the foe, and a first attack
source: Classic team abilities, Injustice League
rules: classic
actions: 1
figures:
  first: {side: A, at: A1, teams: [injustice_league]}
  apart: {side: A, at: E1, teams: [injustice_league], range: 6}
  loner: {side: A, at: A6, teams: [injustice_league]}
  second: {side: A, at: A2, teams: [injustice_league]}
  guest: {side: A, at: B2}
  foe: {side: B, at: B1}
  other: {side: B, at: B6}
dice: [1, 2, 3, 4]
steps:
  - {figure: second, do: injustice_league, targets: [foe], expect: illegal}
  - {figure: first, do: close, targets: [foe]}
  - {figure: apart, do: range, targets: [foe], expect: illegal}
  - {figure: loner, do: close, targets: [other], expect: illegal}
  - {figure: guest, do: close, targets: [foe], expect: illegal}
  - {figure: second, do: close, targets: [foe]}
expect: {figures: {foe: {click: 3}, second: {tokens: 1}}}
---
title: An Avenger's attack counts against the total
source: Classic team abilities, Avengers
rules: classic
actions: 1
figures:
  one: {side: A, at: A1, teams: [avengers]}
  two: {side: A, at: A5}
  foe: {side: B, at: B1}
dice: [1, 2]
steps:
  - {figure: one, do: close, targets: [foe]}
  - {figure: two, do: move, to: A6, expect: illegal}
---
title: Crusade changes nothing without doubles, and Morlocks nothing at range
source: Classic team abilities, Crusade and Morlocks
rules: classic
figures:
  knight: {side: A, at: A1, teams: [crusade], powers: [quake], damage: 4}
  gunner: {side: A, at: A6, teams: [morlocks], range: 6}
  pal: {side: A, at: B7}
  foe: {side: B, at: B1}
  far: {side: B, at: C6}
dice: [3, 4, 2, 4]
steps:
  - {figure: knight, do: quake}
  - {figure: gunner, do: range, targets: [far]}
expect: {figures: {foe: {at: D1, click: 3}, far: {click: 1}}}
---
title: A Superman Enemy gains no Outwit beside a cheaper stranger
source: Classic team abilities, Superman Enemy
rules: classic
figures:
  three: {side: A, at: A5, teams: [superman_enemy], points: 90}
  guest: {side: A, at: A6}
  foe: {side: B, at: L12}
steps:
  - {ask: can_use, of: [three, outwit], expect: false}
---
title: Mystics does not answer Poison, and answers a friend's Pulse Wave with nothing
source: Classic team abilities, Mystics
rules: classic
figures:
  mage: {side: A, at: A1, teams: [mystics]}
  viper: {side: B, at: B1, powers: [poison]}
steps:
  - {do: end_turn, use: [{figure: viper, power: poison}]}
expect: {figures: {mage: {click: 2}, viper: {click: 1}}}
---
title: The Fantastic Four heal for a member only, and by choice
source: Classic team abilities, Fantastic Four
rules: classic
figures:
  hero: {side: A, at: A1, powers: [flurry]}
  guest: {side: B, at: B1, clicks: 1}
  member: {side: B, at: B2, clicks: 1, teams: [fantastic_four]}
  keen: {side: B, at: L1, click: 4, teams: [fantastic_four]}
  shy: {side: B, at: L2, click: 4, teams: [fantastic_four]}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: flurry, targets: [guest, member], use: [{figure: keen, power: fantastic_four}, {figure: keen, power: fantastic_four}]}
expect: {figures: {keen: {click: 3}, shy: {click: 4}}}
---
title: A Lantern that cannot carry gains nothing, and a Superman Ally walks through hindering terrain
source: Classic team abilities, Green Lantern Corps and Superman Ally
rules: classic
map: {rows: [".h....", ".h....", ".h....", ".h...."]}
figures:
  lantern: {side: A, at: A1, teams: [green_lantern_corps]}
  ally: {side: A, at: A2, teams: [ultimates]}
  foe: {side: B, at: F4}
steps:
  - {figure: lantern, do: move, to: B1, carry: {ally: B2}, expect: illegal}
  - {ask: can_reach, of: [ally, E1], expect: true}
---
title: The Outsiders leave terrain's bonus, and only one member acts
source: Classic team abilities, Outsiders
rules: classic
map: {rows: ["......h.", "........", "........"]}
active: B
figures:
  one: {side: A, at: A1, teams: [outsiders], range: 8}
  two: {side: A, at: A3, teams: [outsiders], range: 8}
  foe: {side: B, at: G1}
  other: {side: B, at: G3, powers: [energy_shield_deflection]}
dice: [3, 4, 3, 4]
steps:
  - {do: end_turn, use: [{figure: one, power: outsiders, targets: [foe]}, {figure: two, power: outsiders, targets: [other]}]}
  - {figure: one, do: range, targets: [foe]}
  - {figure: two, do: range, targets: [other]}
expect: {figures: {foe: {click: 1}, other: {click: 1}}}
---
title: An Ultimate X-Man's enemy is named once, and the bonus is its own and against that enemy
source: Classic team abilities, Ultimate X-Men
rules: classic
figures:
  one: {side: A, at: A1, teams: [ultimate_x_men], powers: [flurry]}
  two: {side: A, at: C1, teams: [ultimate_x_men]}
  marked: {side: B, at: B1, teams: [hydra]}
  other: {side: B, at: B2}
dice: [2, 4, 2, 4, 2, 4]
steps:
  - {figure: one, do: ultimate_x_men, power: hydra}
  - {figure: one, do: flurry, targets: [marked, other]}
  - {figure: two, do: close, targets: [marked]}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: one, do: ultimate_x_men, targets: [other], expect: illegal}
expect: {figures: {marked: {click: 3}, other: {click: 1}}}
---
title: The X-Men heal only an adjacent member, by 1
source: Classic team abilities, X-Men
rules: classic
figures:
  medic: {side: A, at: A1, teams: [x_men], powers: [toughness]}
  mate: {side: A, at: A2, teams: [x_men], click: 4}
  guest: {side: A, at: B1, click: 4}
  foe: {side: B, at: L12}
steps:
  - {figure: medic, do: x_men, targets: [guest], expect: illegal}
  - {figure: medic, do: x_men, targets: [mate]}
expect: {figures: {medic: {click: 2}, mate: {click: 3}}}
---
title: Kingdom Come lets a foe in on a 3, and rolls for no member, friend or figure that is already adjacent
source: Classic team abilities, Kingdom Come
rules: classic
actions: 4
figures:
  hero: {side: A, at: A1}
  member: {side: A, at: A3, teams: [kingdom_come]}
  close: {side: A, at: D3}
  pal: {side: A, at: A8}
  guard: {side: A, at: C8, teams: [kingdom_come]}
  foe: {side: B, at: D2, teams: [kingdom_come]}
dice: [3, 4]
steps:
  - {figure: hero, do: move, to: C1}
  - {figure: member, do: move, to: C3}
  - {figure: close, do: move, to: E3}
  - {figure: pal, do: move, to: B8}
expect: {figures: {hero: {at: C1}, member: {at: C3}, close: {at: E3}, pal: {at: B8}}}
---
title: A wild card copies no uncopyable team, no foe's and no other wild card
source: 2010 rulebook, Wild Cards; Classic team abilities, Outsiders
rules: classic
figures:
  joker: {side: A, at: A1, teams: [calculator]}
  mate: {side: A, at: A3, teams: [outsiders, power_cosmic, spider_man, batman_ally, avengers]}
  foe: {side: B, at: L12, teams: [mystics]}
steps:
  - {figure: joker, do: calculator, power: outsiders, expect: illegal}
  - {figure: joker, do: calculator, power: power_cosmic, expect: illegal}
  - {figure: joker, do: calculator, power: spider_man, expect: illegal}
  - {figure: joker, do: calculator, power: mystics, expect: illegal}
  - {figure: joker, do: calculator, power: batman_ally}
  - {figure: joker, do: calculator, power: avengers}
  - {ask: can_use, of: [joker, stealth], expect: false}
  - {ask: can_use, of: [joker, avengers], expect: true}
