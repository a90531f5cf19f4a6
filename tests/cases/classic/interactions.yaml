title: Defend passes along a chain, with no modifier
source: Classic powers, Defend. The middle figure takes 19 and lends that, without its own +2; 10+8 misses and 10+9 hits.
rules: classic
figures:
  first: {side: A, at: A2, range: 6}
  second: {side: A, at: A4, range: 6}
  ward: {side: B, at: E3, defense: 14}
  middle: {side: B, at: F3, defense: 15, powers: [defend, energy_shield_deflection]}
  anchor: {side: B, at: G3, defense: 19, powers: [defend]}
dice: [3, 5, 4, 5]
steps:
  - {ask: value, of: [ward, defense], expect: 14}
  - {figure: first, do: range, targets: [ward]}
  - {figure: second, do: range, targets: [ward]}
expect: {figures: {ward: {click: 3}}}
---
title: The Defenders lend a defense that Defend has replaced
source: Classic team abilities, Defenders. The value lent includes a replacement, so 10+8 misses 19.
rules: classic
figures:
  hero: {side: A, at: A1}
  ward: {side: B, at: B1, defense: 14, teams: [defenders]}
  mate: {side: B, at: C1, defense: 15, teams: [defenders]}
  anchor: {side: B, at: D1, defense: 19, powers: [defend]}
dice: [3, 5]
steps: [{figure: hero, do: close, targets: [ward]}]
expect: {figures: {ward: {click: 1}}}
---
title: A Batman Enemy borrows only from the member beside it, and takes no modifier with it
source: Classic team abilities, Batman Enemy. Only the attacker replaces its value, with 9; 9+7 misses 17, and 9+8 hits.
rules: classic
figures:
  thug: {side: A, at: B1, attack: 6, teams: [batman_enemy], powers: [flurry]}
  mate: {side: A, at: C1, attack: 9, teams: [batman_enemy], powers: [perplex]}
  chief: {side: A, at: D1, attack: 12, teams: [batman_enemy]}
  foe: {side: B, at: A1}
dice: [3, 4, 3, 5]
steps:
  - {figure: mate, do: perplex, targets: [mate], value: attack}
  - {figure: thug, do: flurry, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: The Blades/Claws/Fangs die replaces damage, and is then modified
source: Classic powers, Blades/Claws/Fangs; 2010 rulebook, Replace then Modify. A 2 and Perplex's +1 deal 3.
rules: classic
figures:
  hero: {side: A, at: A1, damage: 5, powers: [blades_claws_fangs, perplex]}
  foe: {side: B, at: B1}
dice: [3, 4, 2]
steps:
  - {figure: hero, do: perplex, targets: [hero], value: damage}
  - {figure: hero, do: close, targets: [foe], use: [blades_claws_fangs]}
expect: {figures: {foe: {click: 4}}}
---
title: Pulse Wave's damage of 1 is a replacement, and is then modified
source: Classic powers, Pulse Wave; 2010 rulebook, Replace then Modify
rules: classic
figures:
  hero: {side: A, at: C3, range: 4, damage: 4, powers: [pulse_wave, perplex]}
  one: {side: B, at: A3}
  two: {side: B, at: E3}
dice: [3, 4]
steps:
  - {figure: hero, do: perplex, targets: [hero], value: damage}
  - {figure: hero, do: pulse_wave}
expect: {figures: {one: {click: 3}, two: {click: 3}}}
---
title: A figure that pays for the Crime Syndicate may still act, and pushes
source: Classic team abilities, Crime Syndicate; 2010 rulebook, Giving Actions. Only an action or two tokens bars an action.
rules: classic
figures:
  payer: {side: A, at: A5, teams: [crime_syndicate]}
  hero: {side: A, at: A1}
  foe: {side: B, at: B1}
dice: [1, 2, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe], use: [{figure: payer, power: crime_syndicate, targets: [payer]}]}
  - {figure: payer, do: move, to: A8}
expect: {figures: {payer: {tokens: 2, click: 2}, foe: {click: 3}}}
---
title: A rescued figure keeps its token at the end of that turn
source: Sentinel rules, Rescuing; 2010 rulebook, Action Tokens. It was given a token this turn, so it does not clear.
rules: classic
figures:
  hero: {side: A, at: C1}
  prey: {side: A, at: L1, held_by: robot}
  robot: {side: B, at: A1, size: colossal, base: 2x2, abilities: [sentinel]}
dice: [3, 4]
steps:
  - {figure: hero, do: rescue, targets: [robot], to: A3}
  - {do: end_turn}
expect: {figures: {prey: {at: A3, tokens: 1}, robot: {click: 1}}}
---
title: A big figure ends with any part of its base in reach, and The Spectre with all of it
source: Sentinel rules, Moving; The Spectre as Part of a Force, Movement. Four squares from column B is column F.
rules: classic
figures:
  robot: {side: A, at: A1, speed: 4, size: colossal, base: 2x2, abilities: [sentinel]}
  ghost: {side: A, at: A9, speed: 4, size: colossal, base: 2x2, abilities: [spectre]}
  foe: {side: B, at: L12}
steps:
  - {ask: can_reach, of: [robot, G1], expect: false}
  - {ask: can_reach, of: [ghost, E9], expect: true}
  - {ask: can_reach, of: [ghost, F9], expect: false}
  - {figure: robot, do: move, to: F1}
expect: {figures: {robot: {at: F1}}}
---
title: The Spectre is stopped by outdoor blocking terrain, which a Phoenix flies over
source: The Spectre as Part of a Force, Movement; Phoenix rules, Moving
rules: classic
map: {rows: ["..#....", "..#....", "..#....", "..#....", "..#....", "..#....", "..#...."]}
figures:
  ghost: {side: A, at: A1, size: colossal, base: 2x2, abilities: [spectre, flight]}
  bird: {side: A, at: A4, size: colossal, base: 2x2}
  foe: {side: B, at: A7}
steps:
  - {ask: can_reach, of: [ghost, D1], expect: false}
  - {ask: can_reach, of: [bird, D4], expect: true}
---
title: Steal Energy gets nothing from a big figure, except The Spectre
source: Phoenix rules, Special Rules; The Spectre as Part of a Force, Powers and Abilities
rules: classic
figures:
  one: {side: A, at: C1, click: 3, powers: [steal_energy]}
  two: {side: A, at: C6, click: 3, powers: [steal_energy]}
  bird: {side: B, at: A1, size: colossal, base: 2x2}
  ghost: {side: B, at: A6, size: colossal, base: 2x2, abilities: [spectre], points: 1800, further_dials: [[{}], [{}]]}
dice: [3, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [bird]}
  - {figure: two, do: close, targets: [ghost]}
expect: {figures: {one: {click: 3}, two: {click: 2}}}
---
title: Earthbound takes Carry and Giant Stride with the symbols
source: Classic powers, Earthbound
rules: classic
figures:
  flier: {side: A, at: A1, abilities: [flight], powers: [earthbound_neutralized]}
  diver: {side: A, at: A3, abilities: [swim, transporter], powers: [earthbound_neutralized]}
  tall: {side: A, at: A5, size: giant, range: 6, powers: [earthbound_neutralized]}
  screen: {side: A, at: C5}
  foe: {side: B, at: E5}
steps:
  - {ask: can_use, of: [flier, flight], expect: false}
  - {ask: can_use, of: [flier, carry], expect: false}
  - {ask: can_use, of: [diver, swim], expect: false}
  - {ask: can_use, of: [diver, transporter], expect: false}
  - {ask: can_use, of: [tall, giant], expect: false}
  - {ask: can_use, of: [tall, giant_stride], expect: false}
  - {ask: line_of_fire, of: [tall, foe], expect: blocked}
