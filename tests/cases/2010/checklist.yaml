title: "An owner may switch off an optional power, and not Battle Fury"
source: "2010 core rulebook and rulings, cancelling"
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [stealth, battle_fury]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: cancel, power: battle_fury, expect: illegal}
  - {figure: hero, do: cancel, power: stealth}
  - {ask: can_use, of: [hero, stealth], expect: false}
  - {do: end_turn}
  - {ask: can_use, of: [hero, stealth], expect: true}
---
title: "Outwit counters a combat ability, but not a power that is only used"
source: "2010 core rulebook and rulings, countering"
rules: "2010"
figures:
  one: {side: A, at: A1, powers: [outwit]}
  foe: {side: B, at: D1, abilities: [flight], teams: [batman_ally]}
steps:
  - {figure: one, do: outwit, targets: [foe], power: stealth, expect: illegal}
  - {figure: one, do: outwit, targets: [foe], power: flight}
  - {ask: can_use, of: [foe, flight], expect: false}
---
title: "In round 1 a figure is safe until it acts"
source: "2010 core rulebook and rulings, opening immunity"
rules: "2010"
round: 1
figures:
  hero: {side: A, at: A1, range: 6}
  foe: {side: B, at: D1, range: 6}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe], expect: illegal}
  - {figure: hero, do: move, to: A2}
  - {do: end_turn}
  - {figure: foe, do: range, targets: [hero]}
---
title: "Size changes nothing in a break away, and a ramp allows no close attack"
source: "2010 core rulebook and rulings, moving"
rules: "2010"
map: {elevation: ["1112", "1112", "1112"], ramps: [C1-D1]}
figures:
  titan: {side: A, at: A3, size: giant}
  hero: {side: A, at: C1}
  foe: {side: B, at: B3}
  roof: {side: B, at: D1}
dice: [3]
steps:
  - {figure: titan, do: move, to: A1}
  - {figure: hero, do: close, targets: [roof], expect: illegal}
expect:
  figures: {titan: {at: A3}}
---
title: "Mind Control's critical miss hurts nobody"
source: "2010 core rulebook and rulings, no damage attacks"
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [mind_control]}
  foe: {side: B, at: B1}
dice: [1, 1]
steps:
  - {figure: hero, do: mind_control, targets: [foe]}
expect:
  figures: {hero: {click: 1}}
---
title: "A controlled figure takes one action and no token"
source: "2010 core rulebook and rulings, Mind Control"
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [mind_control]}
  foe: {side: B, at: D1, points: 120}
  thug: {side: B, at: E1}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: mind_control, targets: [foe], then: [{figure: foe, do: close, targets: [thug]}]}
expect:
  figures: {thug: {click: 3}, foe: {tokens: 0}, hero: {click: 2}}
---
title: "A critical Incapacitate deals 1"
source: "2010 core rulebook and rulings, 0 damage attacks"
rules: "2010"
figures:
  hero: {side: A, at: B2, powers: [incapacitate]}
  foe: {side: B, at: C2}
dice: [6, 6]
steps:
  - {figure: hero, do: incapacitate, targets: [foe]}
expect:
  figures: {foe: {click: 2, tokens: 1, at: D2}}
---
title: "Knock back at an angle may go straight or diagonally"
source: "2010 core rulebook and rulings, knock back"
rules: "2010"
figures:
  one: {side: A, at: A1, range: 6}
  two: {side: A, at: A7, range: 6}
  near: {side: B, at: C2}
  far: {side: B, at: C8}
dice: [4, 4, 4, 4]
steps:
  - {figure: one, do: range, targets: [near]}
  - {figure: two, do: range, targets: [far], options: [diagonal]}
expect:
  figures: {near: {at: E2}, far: {at: E10}}
---
title: "A flier takes no damage from a fall"
source: "2010 core rulebook and rulings, knock back"
rules: "2010"
map: {elevation: ["22111"]}
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: B1, abilities: [flight]}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {at: C1, click: 3}}
---
title: "Wall debris skips water, and only an immobile object leaves any"
source: "2010 core rulebook and rulings, destroying"
rules: "2010"
map: {rows: [".w...."], walls: [A1-B1]}
objects: [{kind: immobile, at: E1}]
figures:
  one: {side: A, at: A1, damage: 3}
  two: {side: A, at: D1, damage: 3}
  foe: {side: B, at: F1}
steps:
  - {figure: one, do: close_destroy, targets: [A1-B1]}
  - {figure: two, do: close_destroy, targets: [E1]}
  - {ask: terrain, of: [B1], expect: water}
  - {ask: terrain, of: [A1], expect: hindering}
  - {ask: terrain, of: [E1], expect: hindering}
---
title: "A heavy object flies 6 squares for 3"
source: "2010 core rulebook and rulings, objects"
rules: "2010"
figures:
  hero: {side: A, at: A1, holding: heavy, powers: [super_strength]}
  far: {side: B, at: H1}
  near: {side: B, at: A7}
dice: [3, 4]
steps:
  - {figure: hero, do: range_object, targets: [far], expect: illegal}
  - {figure: hero, do: range_object, targets: [near]}
expect:
  figures: {near: {click: 4}}
---
title: "Carrying costs 2 speed, and a flier cannot be carried"
source: "2010 core rulebook and rulings, Carry"
rules: "2010"
figures:
  hero: {side: A, at: B2, abilities: [flight]}
  pal: {side: A, at: A2}
  bird: {side: A, at: A3, abilities: [flight]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: F2, carry: {bird: F3}, expect: illegal}
  - {figure: hero, do: move, to: I2, carry: {pal: I3}, expect: illegal}
  - {figure: hero, do: move, to: H2, carry: {pal: H3}}
---
title: "A transporter attacks on the way at -2"
source: "2010 core rulebook and rulings, Move and Attack"
rules: "2010"
figures:
  hero: {side: A, at: A2, abilities: [transporter]}
  foe: {side: B, at: E2}
dice: [4, 5]
steps:
  - {figure: hero, do: move, to: D2, targets: [foe], then_to: H3}
expect:
  figures: {foe: {click: 3}, hero: {at: H3, tokens: 1}}
---
title: "A duo attacks twice, the second time at -1"
source: "2010 core rulebook and rulings, Duo Attack"
rules: "2010"
figures:
  pair: {side: A, at: B2, damage: 3, abilities: [duo]}
  foe: {side: B, at: C2}
dice: [3, 4, 3, 4]
steps:
  - {figure: pair, do: duo, targets: [foe]}
expect:
  figures: {foe: {click: 6}}
---
title: "A sharpshooter fires while engaged and past foes, and Indomitable is Willpower"
source: "2010 core rulebook and rulings, combat abilities"
rules: "2010"
figures:
  hero: {side: A, at: A1, range: 6, tokens: 1, abilities: [sharpshooter, indomitable]}
  near: {side: B, at: B1}
  far: {side: B, at: D1}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [far]}
expect:
  figures: {far: {click: 3}, hero: {click: 1, tokens: 2}}
---
title: "A giant reaches 2, and carries only with no token"
source: "2010 core rulebook and rulings, Giant"
rules: "2010"
figures:
  titan: {side: A, at: B2, size: giant, tokens: 1}
  pal: {side: A, at: A2}
  foe: {side: B, at: D2}
dice: [3, 4]
steps:
  - {figure: titan, do: move, to: B5, carry: {pal: A5}, expect: illegal}
  - {figure: titan, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "A colossal figure shoots distant foes while engaged, and has no reach"
source: "2010 core rulebook and rulings, Colossal"
rules: "2010"
figures:
  titan: {side: A, at: B2, size: colossal, range: 6}
  near: {side: B, at: A2}
  far: {side: B, at: D2}
dice: [3, 4]
steps:
  - {figure: titan, do: close, targets: [far], expect: illegal}
  - {figure: titan, do: range, targets: [near], expect: illegal}
  - {figure: titan, do: range, targets: [far]}
---
title: "A tiny figure blocks lines, and any larger friend carries it"
source: "2010 core rulebook and rulings, later keyphrases"
rules: "2010"
figures:
  hero: {side: A, at: A1}
  mite: {side: A, at: B1, size: tiny}
  foe: {side: B, at: F1}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: blocked}
  - {figure: hero, do: move, to: A4, carry: {mite: B4}}
---
title: "A wild card loses its copy with the last friend that possesses it"
source: "2010 core rulebook and rulings, wild cards"
rules: "2010"
figures:
  hero: {side: A, at: B2}
  bat: {side: B, at: C2, click: 8, teams: [batman_ally]}
  wild: {side: B, at: H8, teams: [spider_man]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [bat], use: [{figure: wild, power: spider_man, options: [batman_ally]}]}
  - {ask: can_use, of: [wild, stealth], expect: false}
---
title: "A wild card may switch as an opponent declares an action"
source: "2010 core rulebook and rulings, wild cards"
rules: "2010"
figures:
  hero: {side: A, at: A1}
  bat: {side: B, at: H7, teams: [batman_ally]}
  wild: {side: B, at: H8, teams: [spider_man]}
steps:
  - {figure: hero, do: move, to: B1, use: [{figure: wild, power: spider_man, options: [batman_ally]}]}
  - {ask: can_use, of: [wild, stealth], expect: true}
---
title: "The active player scores a KO, and the last to hurt a figure that pushes to one"
source: "2010 core rulebook and rulings, victory points"
rules: "2010"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 6, tokens: 1, points: 80}
  thug: {side: B, at: L1}
  third: {side: C, at: L12}
dice: [3, 4, 6]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {do: end_turn}
  - {figure: foe, do: move, to: F2}
expect:
  scores: {A: 80, C: 0}
---
title: "Partners are friendly, and win together"
source: "2010 core rulebook and rulings, partners"
rules: "2010"
partners: [[A, C]]
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 8}
  ally: {side: C, at: B3}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [ally], expect: illegal}
  - {figure: hero, do: close, targets: [foe]}
expect:
  winner: A
---
title: "A feat works only while its prerequisite shows"
source: "2010 core rulebook and rulings, feats"
rules: "2010"
figures:
  hero: {side: A, at: A1, tokens: 1, feats: ["Charge :: Toughness."], dial: [{powers: [charge]}, {}, {}]}
  foe: {side: B, at: L12}
steps:
  - {ask: can_use, of: [hero, toughness], expect: true}
  - {figure: hero, do: move, to: B1}
  - {ask: can_use, of: [hero, toughness], expect: false}
---
title: "A battlefield condition binds every side"
source: "2010 core rulebook and rulings, battlefield conditions"
rules: "2010"
conditions: ["All characters modify speed -1."]
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: L12}
steps:
  - {ask: value, of: [hero, speed], expect: 7}
  - {ask: value, of: [foe, speed], expect: 7}
---
title: "No outdoor line passes over an indoor part"
source: "2010 core rulebook and rulings, terrain"
rules: "2010"
map: {rows: ["....."], indoor: ["..i.."]}
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: E1}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: blocked}
---
title: "Hypersonic Speed cannot go on from hindering terrain that it entered"
source: "2010 core rulebook and rulings, Hypersonic Speed"
rules: "2010"
map: {rows: ["..h.....", "..h....."]}
figures:
  hero: {side: A, at: A1, powers: [hypersonic_speed]}
  foe: {side: B, at: D1}
dice: [3, 4]
steps:
  - {figure: hero, do: hypersonic_speed, to: C1, targets: [foe], then_to: A1, expect: illegal}
  - {figure: hero, do: hypersonic_speed, to: C1, targets: [foe]}
---
title: "Energy Explosion hits a figure once for each target beside it"
source: "2010 core rulebook and rulings, Energy Explosion"
rules: "2010"
figures:
  hero: {side: A, at: A3, range: 6, bolts: 2, powers: [energy_explosion]}
  one: {side: B, at: E2}
  two: {side: B, at: E4}
  between: {side: B, at: F3}
dice: [3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [one, two]}
expect:
  figures: {one: {click: 2}, between: {click: 3}}
---
title: "Pulse Wave deals 1 to several, and is refused beside a foe"
source: "2010 core rulebook and rulings, Pulse Wave"
rules: "2010"
figures:
  hero: {side: A, at: A1, range: 8, damage: 4, powers: [pulse_wave]}
  pinned: {side: A, at: H8, range: 8, powers: [pulse_wave]}
  one: {side: B, at: C1}
  two: {side: B, at: A3}
  three: {side: B, at: H9}
dice: [3, 4]
steps:
  - {figure: pinned, do: pulse_wave, expect: illegal}
  - {figure: hero, do: pulse_wave}
expect:
  figures: {one: {click: 2}, two: {click: 2}}
---
title: "Telekinesis moves a foe that it hits, and a friend that breaks away"
source: "2010 core rulebook and rulings, Telekinesis"
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [telekinesis]}
  mage: {side: A, at: A8, powers: [telekinesis]}
  pal: {side: A, at: D8}
  foe: {side: B, at: D1}
  guard: {side: B, at: E8}
dice: [3, 4, 2]
steps:
  - {figure: hero, do: telekinesis, targets: [foe], to: H3}
  - {figure: mage, do: telekinesis, targets: [pal], to: B10}
expect:
  figures: {foe: {at: H3, click: 1}, pal: {at: D8}}
---
title: "Telekinesis throws a loose object"
source: "2010 core rulebook and rulings, Telekinesis"
rules: "2010"
objects: [{kind: heavy, at: A4}]
figures:
  hero: {side: A, at: A1, powers: [telekinesis]}
  foe: {side: B, at: H1}
dice: [3, 4]
steps:
  - {figure: hero, do: telekinesis, targets: [foe], pick_up: A4}
  - {ask: terrain, of: [A4], expect: clear}
expect:
  figures: {foe: {click: 4}}
---
title: "Perplex ends when its target is damaged"
source: "2010 core rulebook and rulings, Perplex"
rules: "2010"
figures:
  hero: {side: A, at: A1, tokens: 1}
  sage: {side: A, at: A3, powers: [perplex]}
  foe: {side: B, at: L12}
steps:
  - {figure: sage, do: perplex, targets: [hero], value: defense, by: 1}
  - {figure: hero, do: move, to: B1}
  - {ask: value, of: [hero, defense], expect: 17}
---
title: "Probability Control cannot touch a foe's roll on its own turn"
source: "2010 core rulebook and rulings, Probability Control"
rules: "2010"
figures:
  hero: {side: A, at: B2, powers: [probability_control]}
  foe: {side: B, at: C2, powers: [super_senses]}
dice: [3, 4, 6]
steps:
  - {figure: hero, do: close, targets: [foe], use: [{power: probability_control, targets: [foe]}]}
expect:
  figures: {foe: {click: 1}}
---
title: "The later powers work as in 2021, but Invincible does not reduce a push"
source: "2010 core rulebook and rulings, later powers"
rules: "2010"
figures:
  hero: {side: A, at: A2, tokens: 1, powers: [sidestep, precision_strike, invincible]}
  coach: {side: A, at: C1, powers: [empower]}
  foe: {side: B, at: D2, powers: [invulnerability]}
dice: [3, 4]
steps:
  - {figure: hero, do: sidestep, to: C2}
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 2}, hero: {click: 2}}
---
title: "Any damage KOs a bystander, and one alone keeps its side in the game"
source: "2010 core rulebook and rulings, bystanders"
rules: "2010"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 8}
  extra: {side: B, at: L12, bystander: true, tokens: 1}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {do: end_turn}
  - {figure: extra, do: move, to: L11}
expect:
  winner: A
---
title: "A critical miss hurts at once, so it can end a Flurry"
source: "2010 core rulebook, rolling 2 or 12"
rules: "2010"
figures:
  hero: {side: A, at: B2, dial: [{powers: [flurry]}, {}, {}]}
  foe: {side: B, at: C2}
dice: [1, 1]
steps:
  - {figure: hero, do: flurry, targets: [foe]}
expect:
  figures: {hero: {click: 2}, foe: {click: 1}}
