title: "Defenders borrow a teammate's printed defense when attacked"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, teams: [defenders]}
  pal: {side: B, at: D2, defense: 19, teams: [defenders]}
dice: [3, 5]
steps:
  - {ask: value, of: [foe, defense], expect: 17}
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 1}}
---
title: "Skrulls turn an attack away on a 6, or on a 4 with Shape Change"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  one: {side: A, at: B2}
  two: {side: A, at: B6}
  plain: {side: B, at: C2, teams: [skrulls]}
  adept: {side: B, at: C6, teams: [skrulls], powers: [shape_change]}
dice: [5, 3, 4, 4]
steps:
  - {figure: one, do: close, targets: [plain]}
  - {figure: two, do: close, targets: [adept]}
expect:
  figures: {plain: {click: 3}, adept: {click: 1}}
---
title: "The Ferengi get no bonus"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, teams: [ferengi_alliance], powers: [shape_change]}
dice: [4, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Kingdom Come evades a range attack, unless the attacker has it too"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  one: {side: A, at: A1, range: 6}
  two: {side: A, at: A3, range: 6, teams: [kingdom_come]}
  foe: {side: B, at: E2, teams: [kingdom_come]}
dice: [3, 4, 5, 3, 4]
steps:
  - {figure: one, do: range, targets: [foe]}
  - {figure: two, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Minions of Doom heal on KOing a standard foe"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, click: 3, teams: [minions_of_doom]}
  foe: {side: B, at: C2, click: 8}
  thug: {side: B, at: L12}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {hero: {click: 2}}
---
title: "The Suicide Squad heals when an adjacent friend falls"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 8}
  heir: {side: B, at: D2, click: 6, teams: [suicide_squad]}
dice: [3, 4, 5]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {heir: {click: 3}}
---
title: "The X-Men heal a teammate, and are hurt on 1-4"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  one: {side: A, at: A1, teams: [x_men]}
  two: {side: A, at: A3, teams: [x_men]}
  hurt: {side: A, at: A2, click: 4, teams: [x_men]}
  foe: {side: B, at: L12}
dice: [4, 5]
steps:
  - {figure: one, do: x_men, targets: [hurt]}
  - {figure: two, do: x_men, targets: [hurt]}
expect:
  figures: {hurt: {click: 2}, one: {click: 2}, two: {click: 1}}
---
title: "S.H.I.E.L.D. gives +1 damage for one range attack"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, range: 6}
  agent: {side: A, at: A2, teams: [shield]}
  foe: {side: B, at: F2}
dice: [3, 4]
steps:
  - {figure: agent, do: shield, targets: [hero]}
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 4}, agent: {tokens: 1}}
---
title: "The Green Lantern Corps carries several"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, teams: [green_lantern_corps]}
  one: {side: A, at: A1}
  two: {side: A, at: A2}
  three: {side: A, at: A3}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: F2, carry: {one: E1, two: E2, three: E3}}
---
title: "The Underworld carries two only if both share a keyword and cost less"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  boss: {side: A, at: B2, keywords: [Gang], teams: [underworld]}
  one: {side: A, at: A1, keywords: [Gang], points: 20}
  two: {side: A, at: A2, keywords: [Gang], points: 20}
  peer: {side: A, at: A3, keywords: [Gang]}
  stranger: {side: A, at: B3, points: 20}
  foe: {side: B, at: L12}
steps:
  - {figure: boss, do: move, to: F2, carry: {stranger: E1}, expect: illegal}
  - {figure: boss, do: move, to: F2, carry: {one: E1, peer: E2}, expect: illegal}
  - {figure: boss, do: move, to: F2, carry: {one: E1, two: E2}}
---
title: "Foes cannot modify a Guardian's values, and friends can"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [perplex]}
  foe: {side: B, at: D1, teams: [guardians], powers: [perplex]}
steps:
  - {figure: hero, do: perplex, targets: [foe], value: defense, by: -1}
  - {ask: value, of: [foe, defense], expect: 17}
  - {do: end_turn}
  - {figure: foe, do: perplex, targets: [foe], value: defense, by: 1}
  - {ask: value, of: [foe, defense], expect: 18}
---
title: "The Outsiders stop all modifiers"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, teams: [outsiders]}
  foe: {side: B, at: C2, powers: [combat_reflexes]}
dice: [3, 4]
steps:
  - {figure: hero, do: outsiders, targets: [foe]}
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "A Superman Enemy gains Outwit beside a cheaper teammate"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  dear: {side: A, at: A1, points: 90, teams: [superman_enemy]}
  cheap: {side: A, at: A2, teams: [superman_enemy]}
  foe: {side: B, at: L12}
steps:
  - {figure: cheap, do: superman_enemy, expect: illegal}
  - {figure: dear, do: superman_enemy}
  - {ask: can_use, of: [dear, outwit], expect: true}
---
title: "Hypertime keeps a foe away on a 2"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  one: {side: A, at: A1}
  two: {side: A, at: A3}
  foe: {side: B, at: F2, teams: [hypertime]}
dice: [2, 3]
steps:
  - {figure: one, do: move, to: E1}
  - {figure: two, do: move, to: E3}
expect:
  figures: {one: {at: A1, tokens: 1}, two: {at: E3}}
---
title: "A wild card copies a friend's team ability, but not an uncopyable one"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: A1, teams: [spider_man]}
  bat: {side: A, at: A3, teams: [batman_ally, mystics]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: spider_man, power: mystics, expect: illegal}
  - {figure: hero, do: spider_man, power: batman_ally}
  - {do: end_turn}
  - {ask: can_use, of: [hero, stealth], expect: true}
---
title: "The Crime Syndicate pays a token for its reroll"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  crook: {side: A, at: A2, teams: [crime_syndicate]}
  foe: {side: B, at: C2}
dice: [1, 2, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe], use: [{figure: crook, power: crime_syndicate, targets: [crook]}]}
expect:
  figures: {foe: {click: 3}, crook: {tokens: 1}}
---
title: "An Ultimate X-Man names one foe a game"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, teams: [ultimate_x_men]}
  foe: {side: B, at: C2}
dice: [2, 4]
steps:
  - {figure: hero, do: ultimate_x_men, power: foe}
  - {figure: hero, do: close, targets: [foe]}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: hero, do: ultimate_x_men, power: foe, expect: illegal}
expect:
  figures: {foe: {click: 3}}
---
title: "The Ascendent has +1 attack with exactly one token"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  one: {side: A, at: A1, tokens: 1, teams: [ascendent]}
  two: {side: A, at: A3, tokens: 2, teams: [ascendent]}
  foe: {side: B, at: L12}
steps:
  - {ask: value, of: [one, attack], expect: 11}
  - {ask: value, of: [two, attack], expect: 10}
---
title: "The Council's reroll stands only with a 1 or a 6"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, teams: [council_of_the_mists]}
  foe: {side: B, at: C2}
dice: [2, 3, 4, 5]
steps:
  - {figure: hero, do: close, targets: [foe], use: [council_of_the_mists]}
expect:
  figures: {foe: {click: 1}}
---
title: "The Dominion heals when a near foe falls, and the Kaiju hurts its attacker"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, click: 4, powers: [invincible], teams: [dominion_pact]}
  pal: {side: A, at: E2, click: 4, teams: [dominion_pact]}
  foe: {side: B, at: C2, click: 8, teams: [kaiju]}
  thug: {side: B, at: L12}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {hero: {click: 4}, pal: {click: 3}}
---
title: "A Mercenary is safer near the dearest figure, and Mage Spawn follow it"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  chief: {side: A, at: A1, points: 100}
  guard: {side: A, at: A5, teams: [mercenary]}
  spawn: {side: A, at: C1, teams: [mage_spawn]}
  foe: {side: B, at: L12}
steps:
  - {ask: value, of: [guard, defense], expect: 18}
  - {figure: chief, do: move, to: F2, use: [{figure: spawn, power: mage_spawn, to: G1}]}
  - {ask: value, of: [guard, defense], expect: 17}
expect:
  figures: {spawn: {at: G1, tokens: 0}}
---
title: "The Phoenix Concord cancels Outwit on a 5"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [outwit]}
  foe: {side: B, at: D1, powers: [toughness], teams: [phoenix_concord]}
dice: [5]
steps:
  - {figure: hero, do: outwit, targets: [foe], power: toughness}
  - {ask: can_use, of: [foe, toughness], expect: true}
---
title: "The Founders mark a foe for all members"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  one: {side: A, at: A1, teams: [founders]}
  two: {side: A, at: B2, teams: [founders]}
  foe: {side: B, at: C2}
dice: [2, 4]
steps:
  - {figure: two, do: founders, targets: [foe]}
  - {figure: one, do: founders, targets: [foe], expect: illegal}
  - {figure: two, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Vox Populi hits on a low double while it has a token"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, tokens: 1, teams: [vox_populi]}
  foe: {side: B, at: C2}
dice: [2, 2]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "An Assassin answers a miss with doubles"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, teams: [assassins]}
dice: [2, 2]
steps:
  - {figure: hero, do: close, targets: [foe], use: [{figure: foe, power: assassins}]}
expect:
  figures: {hero: {click: 2}, foe: {tokens: 1}}
---
title: "A Templar that began with a token strengthens a neighbour"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  rested: {side: A, at: A1, teams: [templars]}
  pal: {side: A, at: A2}
  weary: {side: A, at: A3, tokens: 1, teams: [templars]}
  foe: {side: B, at: L12}
steps:
  - {figure: rested, do: templars, targets: [pal], value: attack, expect: illegal}
  - {figure: weary, do: templars, targets: [pal], value: attack}
  - {ask: value, of: [pal, attack], expect: 11}
---
title: "A Street Fighter moves 3 and strikes"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  hero: {side: A, at: A1, teams: [street_fighter]}
  foe: {side: B, at: E1}
dice: [3, 4]
steps:
  - {figure: hero, do: street_fighter, to: D1, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "The Federation's support team perplexes its own, and its away team is beamed out once"
source: "2021 rulings, Team abilities"
rules: "2021"
areas: {A: [A1, A2, A3, A4]}
figures:
  medic: {side: A, at: A1, teams: [federation_support_team]}
  scout: {side: A, at: A2, teams: [federation_away_team]}
  chief: {side: A, at: C1, teams: [united_federation]}
  guest: {side: A, at: B2}
  foe: {side: B, at: L12}
steps:
  - {figure: medic, do: perplex, targets: [guest], value: attack, expect: illegal}
  - {figure: medic, do: perplex, targets: [chief], value: attack}
  - {figure: chief, do: federation_away_team, to: K2}
expect:
  figures: {medic: {tokens: 1}, scout: {at: K2, tokens: 0}}
