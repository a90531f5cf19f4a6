title: "Rising costs 1 speed, and a soarer is adjacent to nobody below"
source: "Classic powers and big figures rules, and rulings, soaring"
rules: "classic"
figures:
  bird: {side: A, at: A1, abilities: [flight]}
  foe: {side: B, at: I2}
steps:
  - {figure: bird, do: soar, to: I1, expect: illegal}
  - {figure: bird, do: soar, to: H1}
  - {ask: adjacent, of: [bird, foe], expect: false}
  - {figure: bird, do: close, targets: [foe], expect: illegal}
  - {do: end_turn}
  - {figure: foe, do: close, targets: [bird], expect: illegal}
---
title: "Others shoot at a soarer with half their range, and Leap/Climb strikes it"
source: "Classic powers and big figures rules, and rulings, soaring"
rules: "classic"
figures:
  far: {side: A, at: A1, range: 6}
  near: {side: A, at: B3, range: 6}
  leaper: {side: A, at: F2, powers: [leap_climb]}
  bird: {side: B, at: E1, soaring: true, abilities: [flight]}
dice: [3, 4, 3, 4]
steps:
  - {figure: far, do: range, targets: [bird], expect: illegal}
  - {figure: near, do: range, targets: [bird]}
  - {figure: leaper, do: close, targets: [bird]}
expect:
  figures: {bird: {click: 5}}
---
title: "Soarers fight each other, block no line below, and lay no Barrier"
source: "Classic powers and big figures rules, and rulings, soaring"
rules: "classic"
figures:
  hero: {side: A, at: A1}
  bird: {side: A, at: C1, soaring: true, abilities: [flight], powers: [barrier]}
  hawk: {side: B, at: C2, soaring: true, abilities: [flight]}
  foe: {side: B, at: E1}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: clear}
  - {ask: adjacent, of: [bird, hawk], expect: true}
  - {figure: bird, do: barrier, squares: [D1], expect: illegal}
---
title: "Outwit brings a soarer down unhurt, and Earthbound for 1"
source: "Classic powers and big figures rules, and rulings, soaring"
rules: "classic"
figures:
  sage: {side: A, at: A1, range: 8, powers: [outwit]}
  bird: {side: B, at: D1, soaring: true, abilities: [flight]}
  hawk: {side: B, at: A4, soaring: true, abilities: [flight], dial: [{}, {}, {powers: [earthbound_neutralized]}, {}, {}]}
dice: [3, 4]
steps:
  - {figure: sage, do: outwit, targets: [bird], power: soaring}
  - {figure: sage, do: range, targets: [hawk]}
  - {ask: counter, of: [bird, soaring], expect: 0}
  - {ask: counter, of: [hawk, soaring], expect: 0}
expect:
  figures: {bird: {click: 1}, hawk: {click: 4}}
---
title: "Hypersonic Speed's barrage deals the last hit's damage"
source: "Classic powers and big figures rules, and rulings, Hypersonic Speed"
rules: "classic"
figures:
  hero: {side: A, at: B2, damage: 4, powers: [hypersonic_speed]}
  foe: {side: B, at: C2}
dice: [3, 4, 3, 5, 3, 5]
steps:
  - {figure: hero, do: hypersonic_barrage, targets: [foe], options: [again, again]}
expect:
  figures: {foe: {click: 3}}
---
title: "Two opposing users of Plasticity cancel out"
source: "Classic powers and big figures rules, and rulings, Plasticity"
rules: "classic"
figures:
  hero: {side: A, at: B2, powers: [plasticity]}
  foe: {side: B, at: C2, powers: [plasticity]}
dice: [3]
steps:
  - {figure: hero, do: move, to: A1}
expect:
  figures: {hero: {at: B2}}
---
title: "Blades/Claws/Fangs cuts through terrain on a 3"
source: "Classic powers and big figures rules, and rulings, Blades/Claws/Fangs"
rules: "classic"
map: {rows: [".#...."]}
figures:
  hero: {side: A, at: A1, powers: [blades_claws_fangs]}
  foe: {side: B, at: F1}
dice: [3]
steps:
  - {figure: hero, do: close_destroy, targets: [B1]}
  - {ask: terrain, of: [B1], expect: hindering}
---
title: "Telekinesis throws an adjacent foe that it hits onto a roof"
source: "Classic powers and big figures rules, and rulings, Telekinesis"
rules: "classic"
map: {elevation: ["11111112", "11111112"]}
figures:
  hero: {side: A, at: A1, powers: [telekinesis]}
  foe: {side: B, at: B2}
dice: [3, 4]
steps:
  - {figure: hero, do: telekinesis, targets: [foe], to: H1}
expect:
  figures: {foe: {at: H1, click: 1}}
---
title: "A power that classic lacks does nothing"
source: "Classic powers and big figures rules, and rulings, core"
rules: "classic"
figures:
  hero: {side: A, at: A1, powers: [sidestep], teams: [guardians]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: sidestep, to: B1, expect: illegal}
  - {ask: can_use, of: [hero, guardians], expect: false}
---
title: "Crusade knocks back by the damage value"
source: "Classic powers and big figures rules, and rulings, team abilities"
rules: "classic"
figures:
  hero: {side: A, at: B2, damage: 3, teams: [crusade]}
  foe: {side: B, at: C2, powers: [invulnerability]}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {at: F2, click: 2}}
---
title: "The Injustice League attacks one foe together for one action"
source: "Classic powers and big figures rules, and rulings, team abilities"
rules: "classic"
actions: 1
figures:
  one: {side: A, at: B2, teams: [injustice_league]}
  two: {side: A, at: D2, teams: [injustice_league]}
  foe: {side: B, at: C2}
  thug: {side: B, at: E2}
dice: [3, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [foe]}
  - {figure: two, do: close, targets: [thug], expect: illegal}
  - {figure: two, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 5}, two: {tokens: 1}}
---
title: "The Crime Syndicate cannot pay with a figure that is about to push"
source: "Classic powers and big figures rules, and rulings, team abilities"
rules: "classic"
figures:
  hero: {side: A, at: B2, tokens: 1, teams: [crime_syndicate]}
  foe: {side: B, at: C2}
dice: [1, 2]
steps:
  - {figure: hero, do: close, targets: [foe], use: [crime_syndicate]}
expect:
  figures: {foe: {click: 1}, hero: {tokens: 2}}
---
title: "Kingdom Come keeps a foe away on a 2"
source: "Classic powers and big figures rules, and rulings, team abilities"
rules: "classic"
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: F1, teams: [kingdom_come]}
dice: [2]
steps:
  - {figure: hero, do: move, to: E1}
expect:
  figures: {hero: {at: A1}}
---
title: "The Outsiders blank a figure as the turn begins"
source: "Classic powers and big figures rules, and rulings, team abilities"
rules: "classic"
figures:
  foe: {side: A, at: C2, powers: [combat_reflexes]}
  hero: {side: B, at: B2, teams: [outsiders]}
dice: [3, 4]
steps:
  - {do: end_turn, use: [{figure: hero, power: outsiders, targets: [foe]}]}
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "The Serpent Society slips through walls, and a Lantern that flies carries several"
source: "Classic powers and big figures rules, and rulings, team abilities"
rules: "classic"
map: {rows: [".#....", ".#....", "......", "......"], indoor: true}
figures:
  snake: {side: A, at: A1, teams: [serpent_society]}
  lantern: {side: A, at: B4, abilities: [flight], teams: [green_lantern_corps]}
  one: {side: A, at: A3}
  two: {side: A, at: A4}
  foe: {side: B, at: F1}
steps:
  - {figure: snake, do: serpent_society, to: C1}
  - {figure: lantern, do: move, to: E4, carry: {one: D4, two: F4}}
---
title: "The Suicide Squad heals, and the X-Men pay for it"
source: "Classic powers and big figures rules, and rulings, team abilities"
rules: "classic"
figures:
  hero: {side: A, at: B2}
  medic: {side: A, at: A5, teams: [x_men]}
  hurt: {side: A, at: A6, click: 3, teams: [x_men]}
  foe: {side: B, at: C2, click: 8}
  heir: {side: B, at: D2, click: 4, teams: [suicide_squad]}
dice: [3, 4, 1]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: medic, do: x_men, targets: [hurt]}
expect:
  figures: {heir: {click: 3}, medic: {click: 2}, hurt: {click: 2}}
---
title: "2000 A.D. names one enemy for all its members, and the Defenders lend their defense"
source: "Classic powers and big figures rules, and rulings, team abilities"
rules: "classic"
figures:
  one: {side: A, at: A1, teams: [2000_ad]}
  two: {side: A, at: B2, teams: [2000_ad]}
  foe: {side: B, at: C2, defense: 15, teams: [defenders]}
  pal: {side: B, at: D2, defense: 18, teams: [defenders]}
dice: [2, 4]
steps:
  - {figure: one, do: 2000_ad, power: defenders}
  - {figure: two, do: 2000_ad, power: foe, expect: illegal}
  - {figure: two, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 1}}
---
title: "A mailbox adds 1 damage, a bookcase 1 attack, and a crate flies 8"
source: "Classic powers and big figures rules, and rulings, 3D objects"
rules: "classic"
figures:
  one: {side: A, at: B2, holding: mailbox, powers: [super_strength]}
  two: {side: A, at: B5, holding: bookcase, powers: [super_strength]}
  three: {side: A, at: A9, holding: crate, powers: [super_strength]}
  near: {side: B, at: C2}
  next: {side: B, at: C5}
  far: {side: B, at: I9}
dice: [3, 4, 2, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [near]}
  - {figure: two, do: close, targets: [next]}
  - {figure: three, do: range_object, targets: [far]}
expect:
  figures: {near: {click: 5}, next: {click: 4}, far: {click: 3}}
---
title: "A dumpster survives, and a light post gives a token"
source: "Classic powers and big figures rules, and rulings, 3D objects"
rules: "classic"
figures:
  one: {side: A, at: B2, holding: dumpster, powers: [super_strength]}
  two: {side: A, at: B6, holding: light_post, powers: [super_strength]}
  near: {side: B, at: C2}
  next: {side: B, at: C6}
dice: [3, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [near], squares: [D2]}
  - {figure: two, do: close, targets: [next]}
  - {ask: terrain, of: [D2], expect: hindering}
expect:
  figures: {next: {click: 5, tokens: 1}}
---
title: "A broken drone is fired and kept, and an office desk breaks for +2 defense"
source: "Classic powers and big figures rules, and rulings, 3D objects"
rules: "classic"
figures:
  hero: {side: A, at: A1, holding: broken_drone, powers: [super_strength]}
  foe: {side: B, at: E1, holding: office_desk, powers: [super_strength]}
dice: [3, 5]
steps:
  - {figure: hero, do: broken_drone, targets: [foe], use: [{figure: foe, power: office_desk}]}
expect:
  figures: {hero: {holding: broken_drone}, foe: {click: 1, holding: null}}
---
title: "A big figure ignores Incapacitate and Poison, and takes ordinary damage from Exploit Weakness"
source: "Classic powers and big figures rules, and rulings, big figures"
rules: "classic"
figures:
  hero: {side: A, at: B2, powers: [incapacitate, exploit_weakness]}
  titan: {side: B, at: C2, size: colossal, base: 2x2, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: hero, do: incapacitate, targets: [titan], expect: illegal}
  - {figure: hero, do: exploit_weakness, targets: [titan]}
expect:
  figures: {titan: {click: 2}}
---
title: "A big figure pushes turn after turn, and crushes objects"
source: "Classic powers and big figures rules, and rulings, big figures"
rules: "classic"
objects: [{kind: light, at: D2}]
figures:
  titan: {side: A, at: A1, size: colossal, base: 2x2, tokens: 2}
  foe: {side: B, at: L12}
steps:
  - {figure: titan, do: move, to: F1}
  - {do: end_turn}
  - {ask: terrain, of: [D2], expect: hindering}
expect:
  figures: {titan: {click: 2, tokens: 2}}
---
title: "A big figure is adjacent to a roof, and giants hide a Phoenix but not a Sentinel"
source: "Classic powers and big figures rules, and rulings, big figures"
rules: "classic"
map: {elevation: ["112111111", "111111111", "111111111", "111111111", "111111111"]}
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2, abilities: [multiattack]}
  robot: {side: A, at: A4, size: colossal, base: 2x2, abilities: [sentinel]}
  roof: {side: B, at: C1}
  giant: {side: B, at: E4, size: giant, base: 1x2}
  foe: {side: B, at: H4}
  tall: {side: B, at: E1, size: giant, base: 1x2}
  thug: {side: B, at: H1}
steps:
  - {ask: adjacent, of: [bird, roof], expect: true}
  - {ask: line_of_fire, of: [robot, foe], expect: clear}
  - {ask: line_of_fire, of: [bird, thug], expect: blocked}
---
title: "Multiattack deals 1 less, at least 1; a Sentinel's may deal nothing"
source: "Classic powers and big figures rules, and rulings, Multiattack"
rules: "classic"
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2, damage: 1, abilities: [multiattack]}
  robot: {side: A, at: A6, size: colossal, base: 2x2, damage: 1, abilities: [sentinel]}
  one: {side: B, at: C1}
  two: {side: B, at: C2}
  three: {side: B, at: C6}
dice: [3, 4, 3, 4, 3, 4, 3, 4]
steps:
  - {figure: bird, do: multiattack, targets: [one, two]}
  - {figure: robot, do: multiattack, then: [{do: close, targets: [three]}, {do: close, targets: [three]}]}
expect:
  figures: {one: {click: 2}, two: {click: 2}, three: {click: 1}, bird: {tokens: 1}}
---
title: "A captive leaves the map and bars Multiattack, and Plasticity makes it harder"
source: "Classic powers and big figures rules, and rulings, capture"
rules: "classic"
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  twin: {side: A, at: A6, size: colossal, base: 2x2, abilities: [sentinel]}
  prey: {side: B, at: C1, tokens: 1}
  eel: {side: B, at: C6, powers: [plasticity]}
dice: [3, 4, 3, 5]
steps:
  - {figure: robot, do: capture, targets: [prey]}
  - {figure: twin, do: capture, targets: [eel]}
  - {ask: can_use, of: [robot, multiattack], expect: false}
expect:
  figures: {prey: {at: null, ko: false, tokens: 0, held_by: robot}, eel: {at: C6}}
---
title: "A released archenemy scores triple"
source: "Classic powers and big figures rules, and rulings, capture"
rules: "classic"
areas: {A: [A1, A2, B1, B2]}
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
  twin: {side: A, at: A6, size: colossal, base: 2x2, abilities: [sentinel]}
  prey: {side: B, at: L1, held_by: robot, teams: [x_men]}
  other: {side: B, at: L2, held_by: twin}
  foe: {side: B, at: L12}
steps:
  - {figure: twin, do: release, expect: illegal}
  - {figure: robot, do: release}
expect:
  scores: {A: 150}
---
title: "A rescued figure comes back with a token, and pushes if it acts"
source: "Classic powers and big figures rules, and rulings, capture"
rules: "classic"
figures:
  hero: {side: A, at: C1}
  prey: {side: A, at: L1, held_by: robot}
  robot: {side: B, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
dice: [3, 4, 6]
steps:
  - {figure: hero, do: rescue, targets: [robot], to: C3}
  - {figure: prey, do: move, to: F3}
expect:
  figures: {robot: {click: 1}, prey: {at: F3, tokens: 2, click: 2}}
---
title: "Capturing the last foe wins"
source: "Classic powers and big figures rules, and rulings, capture"
rules: "classic"
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sinestro]}
  prey: {side: B, at: C1}
dice: [3, 4]
steps:
  - {figure: robot, do: capture, targets: [prey]}
expect:
  winner: A
---
title: "KOing an archenemy scores double, and frees its captives"
source: "Classic powers and big figures rules, and rulings, capture"
rules: "classic"
figures:
  hero: {side: A, at: C1, teams: [morlocks]}
  prey: {side: A, at: L1, held_by: robot}
  robot: {side: B, at: A1, size: colossal, base: 2x2, click: 8, points: 100, abilities: [sentinel]}
  foe: {side: B, at: L12}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [robot]}
expect:
  figures: {prey: {tokens: 1, ko: false}}
  scores: {A: 200}
---
title: "Spare damage is lost between dials, and nobody rolls to leave Galactus"
source: "Classic powers and big figures rules, and rulings, Galactus"
rules: "classic"
figures:
  hero: {side: A, at: D1, damage: 5}
  pal: {side: A, at: D2}
  giant: {side: B, at: A1, size: colossal, base: 3x6, clicks: 2, further_dials: [[{}, {}, {}]], abilities: [galactus]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [giant]}
  - {figure: pal, do: move, to: H2}
expect:
  figures: {giant: {dial: 2, click: 1, ko: false}}
---
title: "Cosmic Multiattack moves and strikes, with no pushing damage"
source: "Classic powers and big figures rules, and rulings, Galactus"
rules: "classic"
figures:
  giant: {side: A, at: A1, size: colossal, base: 3x6, tokens: 2, range: 8, points: 1200, powers: [energy_explosion], further_dials: [[{}]], abilities: [galactus]}
  foe: {side: B, at: H1}
dice: [3, 4, 3, 4]
steps:
  - {figure: giant, do: cosmic_multiattack, then: [{do: move, to: B1}, {do: range, targets: [foe]}, {do: energy_explosion, targets: [foe]}]}
expect:
  figures: {foe: {click: 5}, giant: {at: B1, click: 1, tokens: 2}}
---
title: "The Spectre ignores Mystics and a helpful Perplex, and lends its defense less 2"
source: "Classic powers and big figures rules, and rulings, The Spectre"
rules: "classic"
figures:
  ghost: {side: A, at: A1, size: colossal, base: 6x3, points: 1200, defense: 21, further_dials: [[{}]], abilities: [spectre]}
  ally: {side: A, at: A4, powers: [perplex], teams: [justice_society]}
  mage: {side: B, at: B4, teams: [mystics]}
dice: [3, 4, 4, 5]
steps:
  - {figure: ally, do: perplex, targets: [ghost], value: attack, by: 1}
  - {ask: value, of: [ghost, attack], expect: 10}
  - {figure: ghost, do: close, targets: [mage]}
  - {do: end_turn}
  - {figure: mage, do: close, targets: [ally]}
expect:
  figures: {ghost: {click: 1}, ally: {click: 3}}
