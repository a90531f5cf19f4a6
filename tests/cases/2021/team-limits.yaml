title: A borrowed value is an adjacent teammate's printed one, and only in an attack
source: 2021 team abilities, Defenders and Sinister Syndicate
rules: "2021"
figures:
  thug: {side: A, at: A1, attack: 8, teams: [sinister_syndicate]}
  mate: {side: A, at: A2, attack: 9, teams: [sinister_syndicate], powers: [perplex]}
  guest: {side: A, at: B2, attack: 14}
  ward: {side: B, at: B1, defense: 15, teams: [defenders]}
  friend: {side: B, at: C1, teams: [defenders]}
  stranger: {side: B, at: C2, defense: 19}
  apart: {side: B, at: E1, defense: 19, teams: [defenders]}
dice: [3, 4, 1, 2]
steps:
  - {ask: value, of: [thug, attack], expect: 8}
  - {ask: value, of: [ward, defense], expect: 15}
  - {figure: mate, do: perplex, targets: [mate], value: attack}
  - {figure: thug, do: close, targets: [ward]}
  - {figure: guest, do: close, targets: [ward]}
expect: {figures: {ward: {click: 3}}}
---
title: Police takes exactly 1 off, from the target of an adjacent friend's shot
source: 2021 team abilities, Police
rules: "2021"
figures:
  gunner: {side: A, at: A1, range: 6}
  cop: {side: A, at: A2, teams: [police]}
  apart: {side: A, at: A6, range: 6}
  boxer: {side: A, at: A3}
  tough: {side: B, at: F1, defense: 19}
  other: {side: B, at: F6, defense: 18}
  near: {side: B, at: B4, defense: 18}
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: gunner, do: range, targets: [tough]}
  - {figure: apart, do: range, targets: [other]}
  - {figure: boxer, do: close, targets: [near]}
expect: {figures: {tough: {click: 1}, other: {click: 1}, near: {click: 1}}}
---
title: Masters of Evil does nothing at range
source: 2021 team abilities, Masters of Evil
rules: "2021"
figures:
  gunner: {side: A, at: A1, range: 6, abilities: ["target:adjacent"]}
  villain: {side: A, at: A2, teams: [masters_of_evil]}
  foe: {side: B, at: B1, defense: 18}
dice: [3, 4]
steps:
  - {figure: gunner, do: range, targets: [foe]}
expect: {figures: {foe: {click: 1}}}
---
title: The Brotherhood needs a 10, and a foe hit
source: 2021 team abilities, Brotherhood
rules: "2021"
figures:
  one: {side: A, at: A1, teams: [brotherhood_of_mutants]}
  two: {side: A, at: A5, range: 6, powers: [energy_explosion], teams: [brotherhood_of_mutants]}
  pal: {side: A, at: F5}
  first: {side: B, at: B1}
  second: {side: B, at: E5, defense: 30}
dice: [4, 5, 4, 6]
steps:
  - {figure: one, do: close, targets: [first]}
  - {figure: two, do: energy_explosion, targets: [second]}
expect: {figures: {one: {tokens: 1}, two: {tokens: 1}, pal: {click: 3}}}
---
title: Wonder Woman Ally and the Skrulls fail on a 5 alone, and on a 3 with the power
source: 2021 team abilities, Wonder Woman Ally and Skrulls
rules: "2021"
figures:
  one: {side: A, at: A1}
  two: {side: A, at: A4}
  three: {side: A, at: A7}
  first: {side: B, at: B1, teams: [wonder_woman_ally]}
  second: {side: B, at: B4, teams: [wonder_woman_ally], powers: [super_senses]}
  third: {side: B, at: B7, teams: [skrulls]}
dice: [3, 4, 5, 3, 4, 3, 5, 3, 4]
steps:
  - {figure: one, do: close, targets: [first]}
  - {figure: two, do: close, targets: [second]}
  - {figure: three, do: close, targets: [third]}
expect: {figures: {first: {click: 3}, second: {click: 3}, third: {click: 3}}}
---
title: Kingdom Come evades no close attack, and no shot on a 4
source: 2021 team abilities, Kingdom Come
rules: "2021"
figures:
  boxer: {side: A, at: A1}
  gunner: {side: A, at: B5, range: 6}
  foe: {side: B, at: B1, teams: [kingdom_come]}
dice: [3, 4, 3, 4, 4]
steps:
  - {figure: boxer, do: close, targets: [foe]}
  - {figure: gunner, do: range, targets: [foe]}
expect: {figures: {foe: {click: 5}}}
---
title: Mystics answers neither Poison nor a friend's attack
source: 2021 team abilities, Mystics
rules: "2021"
figures:
  viper: {side: A, at: A1, powers: [poison]}
  bomber: {side: A, at: A5, range: 6, powers: [energy_explosion]}
  mage: {side: A, at: F5, teams: [mystics]}
  first: {side: B, at: B1, teams: [mystics]}
  second: {side: B, at: E5}
dice: [3, 4]
steps:
  - {figure: viper, do: poison}
  - {figure: bomber, do: energy_explosion, targets: [second]}
expect: {figures: {viper: {click: 1}, bomber: {click: 1}, first: {click: 2}, mage: {click: 3}}}
---
title: The Fantastic Four heal no foe and no stranger
source: 2021 team abilities, Fantastic Four
rules: "2021"
figures:
  hero: {side: A, at: A1, click: 3, teams: [fantastic_four]}
  member: {side: B, at: B1, clicks: 1, teams: [fantastic_four]}
  guest: {side: B, at: L1, click: 3}
  mate: {side: B, at: L2, click: 4, teams: [fantastic_four]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [member]}
expect: {figures: {hero: {click: 3}, guest: {click: 3}, mate: {click: 3}}}
---
title: Minions of Doom heal for no giant, large base or bystander, and only a friendly member
source: 2021 team abilities, Minions of Doom
rules: "2021"
actions: 4
figures:
  guest: {side: A, at: L1, click: 4}
  one: {side: A, at: A1, click: 4, teams: [minions_of_doom]}
  two: {side: A, at: A4, teams: [minions_of_doom]}
  three: {side: A, at: A7, teams: [minions_of_doom]}
  four: {side: A, at: A10, teams: [minions_of_doom]}
  tall: {side: B, at: B1, size: giant, clicks: 1}
  van: {side: B, at: B4, base: 2x1, clicks: 1}
  extra: {side: B, at: B7, bystander: true}
  plain: {side: B, at: B10, clicks: 1}
  rival: {side: B, at: L12, click: 4, teams: [minions_of_doom]}
dice: [3, 4, 3, 4, 3, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [tall]}
  - {figure: two, do: close, targets: [van]}
  - {figure: three, do: close, targets: [extra]}
  - {figure: four, do: close, targets: [plain], use: [{figure: four, power: minions_of_doom, targets: [rival]}]}
expect: {figures: {one: {click: 3}, guest: {click: 4}, rival: {click: 4}}}
---
title: The Suicide Squad heals at least 1, and for no foe
source: 2021 team abilities, Suicide Squad
rules: "2021"
figures:
  hero: {side: A, at: A1, click: 3, teams: [suicide_squad]}
  victim: {side: B, at: B1, clicks: 1}
  member: {side: B, at: C1, click: 4, teams: [suicide_squad]}
dice: [3, 4, 1]
steps:
  - {figure: hero, do: close, targets: [victim]}
expect: {figures: {hero: {click: 3}, member: {click: 3}}}
---
title: The X-Men are unhurt on a 5, and heal only a teammate, by 1
source: 2021 team abilities, X-Men
rules: "2021"
figures:
  medic: {side: A, at: A1, teams: [x_men]}
  mate: {side: A, at: A2, click: 4, teams: [x_men]}
  guest: {side: A, at: B1, click: 4}
  foe: {side: B, at: L12}
dice: [5]
steps:
  - {figure: medic, do: x_men, targets: [guest], expect: illegal}
  - {figure: medic, do: x_men, targets: [mate]}
expect: {figures: {medic: {click: 1}, mate: {click: 3}}}
---
title: S.H.I.E.L.D.'s bonus waits through a close attack, and ends with one shot
source: 2021 team abilities, S.H.I.E.L.D.
rules: "2021"
figures:
  agent: {side: A, at: A1, teams: [shield]}
  gunner: {side: A, at: A2, range: 6, abilities: ["target:adjacent"], traits: ["FREE: Make a close attack.", "FREE: Make a range attack."]}
  foe: {side: B, at: B2, clicks: 12}
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: agent, do: shield, targets: [gunner]}
  - {figure: gunner, do: trait, targets: [foe], index: 0}
  - {figure: gunner, do: trait, targets: [foe], index: 1}
  - {figure: gunner, do: range, targets: [foe]}
expect: {figures: {foe: {click: 8}}}
---
title: The Underworld carries one dearer friend that shares a keyword, and never three
source: 2021 team abilities, Underworld
rules: "2021"
figures:
  boss: {side: A, at: B2, keywords: [Spy], teams: [underworld]}
  dear: {side: A, at: A1, points: 90, keywords: [Spy]}
  one: {side: A, at: A2, points: 10, keywords: [Spy]}
  two: {side: A, at: A3, points: 10, keywords: [Spy]}
  three: {side: A, at: B1, points: 10, keywords: [Spy]}
  stranger: {side: A, at: B3, points: 10}
  foe: {side: B, at: L12}
steps:
  - {figure: boss, do: move, to: E2, carry: {stranger: E1}, expect: illegal}
  - {figure: boss, do: move, to: E2, carry: {one: E1, two: E3, three: D2}, expect: illegal}
  - {figure: boss, do: move, to: E2, carry: {dear: E1}}
---
title: The Outsiders reach 6 squares, whatever their range
source: 2021 team abilities, Outsiders
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 9, teams: [outsiders]}
  far: {side: B, at: H1}
  near: {side: B, at: A7}
steps:
  - {figure: hero, do: outsiders, targets: [far], expect: illegal}
  - {figure: hero, do: outsiders, targets: [near]}
---
title: A Superman Enemy needs an adjacent teammate that is cheaper
source: 2021 team abilities, Superman Enemy
rules: "2021"
figures:
  chief: {side: A, at: A1, points: 90, teams: [superman_enemy]}
  guest: {side: A, at: A2}
  equal: {side: A, at: B1, points: 90, teams: [superman_enemy]}
  apart: {side: A, at: A5, teams: [superman_enemy]}
  foe: {side: B, at: L12}
steps:
  - {figure: chief, do: superman_enemy, expect: illegal}
---
title: Hypertime lets a foe in on a 3, and rolls for no friend, no member and nobody who stays away
source: 2021 team abilities, Hypertime
rules: "2021"
actions: 4
figures:
  hero: {side: A, at: A1}
  member: {side: A, at: A3, teams: [hypertime]}
  pal: {side: A, at: A8}
  guard: {side: A, at: C8, teams: [hypertime]}
  shy: {side: A, at: A11}
  foe: {side: B, at: D2, teams: [hypertime]}
dice: [3]
steps:
  - {figure: hero, do: move, to: C1}
  - {figure: member, do: move, to: C3}
  - {figure: pal, do: move, to: B8}
  - {figure: shy, do: move, to: B11}
expect: {figures: {hero: {at: C1}, member: {at: C3}, pal: {at: B8}}}
---
title: A wild card keeps its copy when the friend falls, and drops it when it picks again
source: 2021 team abilities, wild cards
rules: "2021"
figures:
  joker: {side: A, at: A1, teams: [team_player]}
  mate: {side: A, at: A5, clicks: 1, tokens: 1, teams: [batman_ally]}
  other: {side: A, at: A9, teams: [avengers]}
  foe: {side: B, at: B5, teams: [hydra]}
dice: [3, 4]
steps:
  - {figure: joker, do: team_player, power: hydra, expect: illegal}
  - {figure: joker, do: team_player, power: batman_ally}
  - {do: end_turn}
  - {figure: foe, do: close, targets: [mate]}
  - {ask: can_use, of: [joker, stealth], expect: true}
  - {do: end_turn}
  - {figure: joker, do: team_player, power: avengers}
  - {ask: can_use, of: [joker, stealth], expect: false}
---
title: An Ultimate X-Man's enemy has exactly 1 less defense, against it alone
source: 2021 team abilities, Ultimate X-Men
rules: "2021"
figures:
  hero: {side: A, at: A1, teams: [ultimate_x_men], powers: [flurry]}
  pal: {side: A, at: C1}
  marked: {side: B, at: B1, defense: 18, teams: [hydra]}
  other: {side: B, at: B2, defense: 18}
dice: [2, 4, 3, 4, 3, 4, 3, 4]
steps:
  - {figure: hero, do: ultimate_x_men, power: hydra}
  - {ask: value, of: [marked, defense], expect: 18}
  - {figure: hero, do: flurry, targets: [marked, other]}
  - {figure: pal, do: close, targets: [marked]}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: hero, do: close, targets: [marked]}
expect: {figures: {marked: {click: 3}, other: {click: 1}}}
---
title: The Ascendent has nothing with no token or with two
source: 2021 team abilities, Ascendent
rules: "2021"
figures:
  fresh: {side: A, at: A1, teams: [ascendent]}
  spent: {side: A, at: A3, tokens: 2, teams: [ascendent]}
  foe: {side: B, at: L12}
steps:
  - {ask: value, of: [fresh, attack], expect: 10}
  - {ask: value, of: [spent, attack], expect: 10}
---
title: The Council rerolls only on its own turn, and only an attack or a break away
source: 2021 team abilities, Council of the Mists
rules: "2021"
figures:
  seer: {side: A, at: A1, teams: [council_of_the_mists], powers: [regeneration], click: 5}
  foe: {side: B, at: B1}
dice: [1, 3, 4]
steps:
  - {figure: seer, do: regeneration, use: [council_of_the_mists]}
  - {do: end_turn}
  - {figure: foe, do: close, targets: [seer], use: [{figure: seer, power: council_of_the_mists}]}
expect: {figures: {seer: {click: 6}}}
---
title: The Dominion heals 1, for a foe within 4 only
source: 2021 team abilities, Dominion Pact
rules: "2021"
figures:
  hero: {side: A, at: A1}
  near: {side: A, at: F1, click: 4, teams: [dominion_pact]}
  far: {side: A, at: G2, click: 4, teams: [dominion_pact]}
  victim: {side: B, at: B1, clicks: 1}
  friend: {side: B, at: B3, click: 4, teams: [dominion_pact]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [victim]}
expect: {figures: {near: {click: 3}, far: {click: 4}, friend: {click: 4}}}
---
title: A Mercenary needs its own force's dearest figure within 4, and is not its own leader
source: 2021 team abilities, Mercenary
rules: "2021"
figures:
  chief: {side: A, at: A1, points: 90, teams: [mercenary]}
  near: {side: A, at: E1, teams: [mercenary]}
  far: {side: A, at: F2, teams: [mercenary]}
  foe: {side: B, at: G2, points: 200}
steps:
  - {ask: value, of: [chief, defense], expect: 17}
  - {ask: value, of: [near, defense], expect: 18}
  - {ask: value, of: [far, defense], expect: 17}
---
title: Mage Spawn follow only a move
source: 2021 team abilities, Mage Spawn
rules: "2021"
figures:
  chief: {side: A, at: A1, points: 90}
  spawn: {side: A, at: A3, teams: [mage_spawn]}
  foe: {side: B, at: B1}
dice: [1, 2]
steps:
  - {figure: chief, do: close, targets: [foe], use: [{figure: spawn, power: mage_spawn, to: A6}]}
expect: {figures: {spawn: {at: A3}}}
---
title: The Phoenix Concord covers an adjacent friend, once a turn, and fails on a 4
source: 2021 team abilities, Phoenix Concord
rules: "2021"
figures:
  one: {side: A, at: A1, powers: [outwit, perplex]}
  two: {side: A, at: A2, powers: [outwit]}
  three: {side: A, at: A3, powers: [outwit]}
  guard: {side: B, at: E2, powers: [toughness], teams: [phoenix_concord]}
  pal: {side: B, at: E1, powers: [toughness]}
  apart: {side: B, at: E5, powers: [toughness]}
dice: [4]
steps:
  - {figure: three, do: outwit, targets: [apart], power: toughness}
  - {figure: one, do: perplex, targets: [guard], value: speed}
  - {figure: one, do: outwit, targets: [pal], power: toughness}
  - {figure: two, do: outwit, targets: [guard], power: toughness}
  - {ask: can_use, of: [pal, toughness], expect: false}
  - {ask: can_use, of: [guard, toughness], expect: false}
---
title: The Founders mark one foe a turn, which a member sees, for members only
source: 2021 team abilities, Founders
rules: "2021"
map: {rows: ["...#.", ".....", "....."], walls: [D2-E2, D3-E3]}
figures:
  one: {side: A, at: A1, teams: [founders], powers: [flurry]}
  two: {side: A, at: C1, teams: [founders]}
  guest: {side: A, at: C2}
  marked: {side: B, at: B1}
  other: {side: B, at: B2}
  hidden: {side: B, at: E1}
dice: [2, 4, 2, 4, 2, 4, 2, 3]
steps:
  - {figure: one, do: founders, targets: [hidden], expect: illegal}
  - {figure: one, do: founders, targets: [guest], expect: illegal}
  - {figure: one, do: founders, targets: [marked]}
  - {figure: two, do: founders, targets: [other], expect: illegal}
  - {figure: one, do: flurry, targets: [marked, other]}
  - {figure: guest, do: close, targets: [marked]}
  - {figure: two, do: close, targets: [marked]}
expect: {figures: {marked: {click: 3}, other: {click: 1}}}
---
title: Vox Populi needs a token and a double above two ones
source: 2021 team abilities, Vox Populi
rules: "2021"
figures:
  fresh: {side: A, at: A1, teams: [vox_populi]}
  plain: {side: A, at: A4, tokens: 1, teams: [vox_populi]}
  fumbler: {side: A, at: A7, tokens: 1, teams: [vox_populi]}
  first: {side: B, at: B1}
  second: {side: B, at: B4}
  third: {side: B, at: B7}
dice: [2, 2, 1, 3, 1, 1]
steps:
  - {figure: fresh, do: close, targets: [first]}
  - {figure: plain, do: close, targets: [second]}
  - {figure: fumbler, do: close, targets: [third]}
expect: {figures: {first: {click: 1}, second: {click: 1}, third: {click: 1}}}
---
title: An Assassin answers only a close miss with doubles, by choice, and with a token to spare
source: 2021 team abilities, Assassins
rules: "2021"
actions: 4
figures:
  gunner: {side: A, at: A1, range: 6}
  plain: {side: A, at: A4}
  lucky: {side: A, at: A7}
  spared: {side: A, at: A10}
  first: {side: B, at: E1, teams: [assassins]}
  second: {side: B, at: B4, teams: [assassins]}
  third: {side: B, at: B7, tokens: 2, teams: [assassins]}
  fourth: {side: B, at: B10, teams: [assassins]}
dice: [2, 2, 1, 3, 2, 2, 2, 2]
steps:
  - {ask: can_use, of: [first, stealth], expect: true}
  - {figure: gunner, do: range, targets: [first], use: [{figure: first, power: assassins}]}
  - {figure: plain, do: close, targets: [second], use: [{figure: second, power: assassins}]}
  - {figure: lucky, do: close, targets: [third], use: [{figure: third, power: assassins}]}
  - {figure: spared, do: close, targets: [fourth]}
expect: {figures: {gunner: {click: 1}, plain: {click: 1}, lucky: {click: 1}, spared: {click: 1}}}
---
title: A Templar needs to have begun the turn with a token, and only raises
source: 2021 team abilities, Templars
rules: "2021"
active: B
figures:
  fresh: {side: A, at: A1, teams: [templars]}
  veteran: {side: A, at: A3, tokens: 1, teams: [templars]}
  pal: {side: A, at: A2}
  foe: {side: B, at: L12}
steps:
  - {do: end_turn}
  - {figure: fresh, do: move, to: B1}
  - {figure: fresh, do: templars, targets: [pal], value: attack, expect: illegal}
  - {figure: veteran, do: move, to: B3}
  - {figure: veteran, do: templars, targets: [pal], value: attack, by: -1, expect: illegal}
  - {figure: veteran, do: templars, targets: [pal], value: speed, expect: illegal}
  - {figure: veteran, do: templars, targets: [pal], value: defense}
  - {ask: value, of: [pal, defense], expect: 18}
---
title: A Street Fighter moves no more than 3
source: 2021 team abilities, Street Fighter
rules: "2021"
figures:
  hero: {side: A, at: A1, teams: [street_fighter]}
  foe: {side: B, at: F1}
steps:
  - {figure: hero, do: street_fighter, targets: [foe], to: E1, expect: illegal}
---
title: The Federation's support team has one Perplex a turn among all its members
source: 2021 team abilities, Federation Support Team
rules: "2021"
figures:
  one: {side: A, at: A1, teams: [federation_support_team]}
  two: {side: A, at: A3, teams: [federation_support_team]}
  foe: {side: B, at: L12}
steps:
  - {figure: one, do: perplex, targets: [one], value: speed}
  - {figure: two, do: perplex, targets: [two], value: speed, expect: illegal}
---
title: The Federation's away team is beamed only from its starting area, at most 12 squares, by another member
source: 2021 team abilities, Federation Away Team
rules: "2021"
map: {rows: ["...............", "...............", "..............."]}
areas: {A: [A1]}
figures:
  away: {side: A, at: A1, teams: [federation_away_team]}
  stray: {side: A, at: A3, teams: [federation_away_team]}
  crew: {side: A, at: B2, teams: [united_federation]}
  guest: {side: A, at: C3}
  foe: {side: B, at: O3}
steps:
  - {figure: guest, do: federation_away_team, to: D1, expect: illegal}
  - {figure: away, do: federation_away_team, to: D1, expect: illegal}
  - {figure: crew, do: federation_away_team, to: N1, expect: illegal}
  - {figure: crew, do: federation_away_team, to: M1}
expect: {figures: {away: {at: M1}, stray: {at: A3}}}
---
title: The Crime Syndicate cannot pay with a foe or a figure with two tokens
source: 2021 team abilities, Crime Syndicate
rules: "2021"
active: B
figures:
  seer: {side: A, at: A1, tokens: 2, teams: [crime_syndicate]}
  foe: {side: B, at: B1}
dice: [3, 4]
steps:
  - {figure: foe, do: close, targets: [seer], use: [{figure: seer, power: crime_syndicate, targets: [seer]}]}
expect: {figures: {seer: {click: 3}}}
