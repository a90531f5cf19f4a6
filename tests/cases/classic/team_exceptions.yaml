title: Mastermind passes on the damage of the Mystics, which nobody reduces
source: Classic team abilities, Mystics; Classic powers, Mastermind
rules: classic
figures:
  boss: {side: A, at: B1, points: 90, powers: [mastermind]}
  pawn: {side: A, at: A1, points: 20, powers: [toughness]}
  foe: {side: B, at: C1, teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: boss, do: close, targets: [foe], use: [{figure: boss, power: mastermind, targets: [pawn]}]}
expect: {figures: {boss: {click: 1}, pawn: {click: 2}}}
---
title: Invincible, which reduces penetrating damage, does not reduce that of the Mystics
source: Classic team abilities, Mystics
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [invincible]}
  foe: {side: B, at: B1, teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {hero: {click: 2}}}
---
title: Kingdom Come does not roll against a figure that Telekinesis moves
source: Classic team abilities, Kingdom Come
rules: classic
figures:
  hero: {side: A, at: A1, powers: [telekinesis]}
  friend: {side: A, at: A2}
  foe: {side: B, at: H2, teams: [kingdom_come]}
steps:
  - {figure: hero, do: telekinesis, targets: [friend], to: G2}
expect: {figures: {friend: {at: G2}}}
---
title: Kingdom Come does not roll against a soarer that passes over it
source: Classic team abilities, Kingdom Come
rules: classic
figures:
  hero: {side: A, at: A1, abilities: [flight], soaring: true}
  foe: {side: B, at: H1, teams: [kingdom_come]}
steps:
  - {figure: hero, do: move, to: G1}
expect: {figures: {hero: {at: G1}}}
---
title: Kingdom Come rolls as a soarer comes down beside it, and on a 2 it stays up
source: Classic team abilities, Kingdom Come
rules: classic
figures:
  hawk: {side: A, at: A1, abilities: [flight], soaring: true}
  kite: {side: A, at: A2, abilities: [flight], soaring: true}
  foe: {side: B, at: H1, teams: [kingdom_come]}
dice: [2, 3]
steps:
  - {figure: hawk, do: move, to: G1, use: [soaring]}
  - {figure: kite, do: move, to: G2, use: [soaring]}
  - {ask: adjacent, of: [hawk, foe], expect: false}
  - {ask: adjacent, of: [kite, foe], expect: true}
---
title: Kingdom Come rolls against a wild card that copies it
source: Classic team abilities, Kingdom Come; 2010 rulebook, Wild Cards
rules: classic
figures:
  wild: {side: A, at: A1, teams: [spider_man], copying: kingdom_come}
  member: {side: A, at: A9, teams: [kingdom_come]}
  foe: {side: B, at: H1, teams: [kingdom_come]}
dice: [3]
steps:
  - {figure: wild, do: move, to: G1}
---
title: Kingdom Come rolls against a big figure that comes up beside its roof
source: Classic team abilities, Kingdom Come; Phoenix rules, Special Rules
rules: classic
map: {rows: ["........", "........", "........"], elevation: ["11111122", "11111122", "11111122"]}
figures:
  big: {side: A, at: A1, size: colossal, base: 2x2}
  foe: {side: B, at: G1, teams: [kingdom_come]}
dice: [3]
steps:
  - {figure: big, do: move, to: E1}
---
title: The Outsiders stop a power's modifier, and not that of an object or a feat
source: Classic team abilities, Outsiders
rules: classic
active: B
figures:
  outsider: {side: A, at: A1, teams: [outsiders]}
  hero: {side: A, at: C1, powers: [super_strength, perplex], holding: heavy, feats: ["Modify defense +1."]}
  foe: {side: B, at: D1}
dice: [3, 4]
steps:
  - {do: end_turn, use: [{figure: outsider, power: outsiders, targets: [hero]}]}
  - {figure: hero, do: perplex, targets: [hero], value: damage, by: 1}
  - {ask: value, of: [hero, damage], expect: 2}
  - {ask: value, of: [hero, defense], expect: 18}
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {click: 5}}}
---
title: The Outsiders stop a special power's modifier, and not a trait's
source: Classic team abilities, Outsiders
rules: "2010"
active: B
figures:
  outsider: {side: A, at: A1, teams: [outsiders]}
  foe: {side: B, at: D1, specials: {defense: "Modify defense +2."}, traits: ["Modify defense +1."]}
steps:
  - {ask: value, of: [foe, defense], expect: 20}
  - {do: end_turn, use: [{figure: outsider, power: outsiders, targets: [foe]}]}
  - {ask: value, of: [foe, defense], expect: 18}
---
title: A named team's members are those with its symbol, and no wild card
source: Classic team abilities, Ultimate X-Men; 2010 rulebook, Wild Cards
rules: classic
figures:
  hero: {side: A, at: A1, attack: 9, teams: [ultimate_x_men]}
  wild: {side: B, at: B1, teams: [spider_man], copying: hydra}
  member: {side: B, at: H8, teams: [hydra]}
dice: [3, 4]
steps:
  - {figure: hero, do: ultimate_x_men, power: hydra}
  - {figure: hero, do: close, targets: [wild]}
expect: {figures: {wild: {click: 1}}}
---
title: A named enemy is easier to hit among other targets, and they are not
source: Classic team abilities, Ultimate X-Men
rules: classic
figures:
  hero: {side: A, at: A1, range: 6, bolts: 2, teams: [ultimate_x_men]}
  foe: {side: B, at: D1}
  bystander: {side: B, at: D4}
dice: [2, 4]
steps:
  - {figure: hero, do: ultimate_x_men, power: foe}
  - {figure: hero, do: range, targets: [bystander, foe]}
expect: {figures: {foe: {click: 3}, bystander: {click: 1}}}
---
title: A Superman Enemy's Outwit holds to the end of the action that parts the two
source: Classic team abilities, Superman Enemy
rules: classic
figures:
  boss: {side: A, at: A1, points: 90, powers: [charge], teams: [superman_enemy]}
  aide: {side: A, at: A2, teams: [superman_enemy]}
  foe: {side: B, at: F1, powers: [invulnerability]}
dice: [3, 4]
steps:
  - {figure: boss, do: outwit, targets: [foe], power: invulnerability}
  - {figure: boss, do: charge, to: E1, targets: [foe]}
  - {ask: can_use, of: [foe, invulnerability], expect: true}
expect: {figures: {foe: {click: 3}}}
---
title: Of two equal Superman Enemies the player picks the one with Outwit, and the choice holds
source: Classic team abilities, Superman Enemy
rules: classic
figures:
  one: {side: A, at: A1, teams: [superman_enemy]}
  two: {side: A, at: A2, teams: [superman_enemy]}
  foe: {side: B, at: F1, powers: [invulnerability, stealth]}
steps:
  - {figure: two, do: outwit, targets: [foe], power: invulnerability}
  - {figure: one, do: outwit, targets: [foe], power: stealth, expect: illegal}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: one, do: outwit, targets: [foe], power: stealth, expect: illegal}
  - {figure: two, do: outwit, targets: [foe], power: stealth}
---
title: Of three equal Superman Enemies side by side, two gain Outwit
source: Classic team abilities, Superman Enemy
rules: classic
figures:
  one: {side: A, at: A1, teams: [superman_enemy]}
  two: {side: A, at: A2, teams: [superman_enemy]}
  three: {side: A, at: B1, teams: [superman_enemy]}
  foe: {side: B, at: F5, powers: [invulnerability, stealth, charge], size: giant}
steps:
  - {figure: three, do: outwit, targets: [foe], power: invulnerability}
  - {figure: two, do: outwit, targets: [foe], power: stealth}
  - {ask: can_use, of: [one, outwit], expect: false}
  - {figure: three, do: move, to: H1}
  - {ask: can_use, of: [foe, invulnerability], expect: true}
---
title: Crusade knocks back by the damage value that Energy Explosion, Quake or Pulse Wave leaves
source: Classic team abilities, Crusade; Classic powers, Energy Explosion, Quake and Pulse Wave
rules: classic
figures:
  bomber: {side: A, at: A1, teams: [crusade], damage: 4, range: 6, powers: [energy_explosion]}
  stamper: {side: A, at: A4, teams: [crusade], damage: 4, powers: [quake]}
  pulser: {side: A, at: A9, teams: [crusade], damage: 4, range: 4, powers: [pulse_wave]}
  one: {side: B, at: D1}
  two: {side: B, at: B4}
  three: {side: B, at: C9}
  four: {side: B, at: C11}
dice: [4, 4, 4, 4, 4, 4]
steps:
  - {figure: bomber, do: energy_explosion, targets: [one]}
  - {figure: stamper, do: quake}
  - {figure: pulser, do: pulse_wave}
expect: {figures: {one: {at: E1}, two: {at: D4}, three: {at: D9}}}
---
title: The Fantastic Four out of range heal for a member that Pulse Wave KOs
source: Classic team abilities, Fantastic Four; Classic powers, Pulse Wave
rules: classic
figures:
  hero: {side: A, at: A1, range: 8, powers: [pulse_wave]}
  brother: {side: B, at: C1, clicks: 1, teams: [fantastic_four]}
  sister: {side: B, at: L12, click: 3, teams: [fantastic_four]}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave, use: [{figure: sister, power: fantastic_four}]}
expect: {figures: {sister: {click: 2}}}
---
title: Steal Energy heals once, before the Mystics' damage if its user is hurt and otherwise after
source: 2010 rulebook, Timing; Classic powers, Steal Energy; Classic team abilities, Mystics
rules: classic
figures:
  spent: {side: A, at: A1, clicks: 4, click: 4, powers: [steal_energy]}
  fresh: {side: A, at: A5, powers: [steal_energy]}
  one: {side: B, at: B1, teams: [mystics]}
  two: {side: B, at: B5, teams: [mystics]}
dice: [3, 4, 3, 4]
steps:
  - {figure: spent, do: close, targets: [one]}
  - {figure: fresh, do: close, targets: [two]}
expect: {figures: {spent: {click: 4, ko: false}, fresh: {click: 1}}}
