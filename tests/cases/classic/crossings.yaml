title: Damage that Mastermind passes on is no attack, and still penetrates
source: Classic powers, Mastermind; Classic team abilities, Mystics
rules: classic
figures:
  hero: {side: A, at: A1, click: 3, damage: 3, powers: [exploit_weakness, steal_energy]}
  boss: {side: B, at: B1, points: 90, powers: [mastermind, toughness]}
  pawn: {side: B, at: C1, teams: [mystics], powers: [invulnerability, super_senses]}
dice: [3, 4]
steps:
  - {figure: hero, do: exploit_weakness, targets: [boss], use: [{figure: boss, power: mastermind, targets: [pawn]}]}
expect: {figures: {boss: {click: 1}, pawn: {click: 4}, hero: {click: 3}}}
---
title: Each Mystic that Energy Explosion damages answers, even as it falls
source: Classic team abilities, Mystics
rules: classic
figures:
  hero: {side: A, at: A1, range: 8, powers: [energy_explosion, impervious]}
  one: {side: B, at: F1, clicks: 1, teams: [mystics]}
  two: {side: B, at: G1, teams: [crossgen]}
dice: [3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [one]}
expect: {figures: {hero: {click: 3}, one: {ko: true}}}
---
title: A Skrull with Shape Change rolls for each
source: Classic team abilities, Skrulls; Classic powers, Shape Change
rules: classic
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: B1, teams: [skrulls], powers: [shape_change]}
dice: [4, 6]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {hero: {tokens: 0}}}
---
title: Enhancement gives Incapacitate a point of damage, and a thrown object none
source: 2010 rulebook, 0 Damage and Objects
rules: classic
figures:
  stunner: {side: A, at: A1, range: 6, powers: [incapacitate]}
  helper: {side: A, at: A2, powers: [enhancement]}
  thrower: {side: A, at: A3, powers: [super_strength], holding: light}
  one: {side: B, at: F1}
  two: {side: B, at: F3}
dice: [3, 4, 3, 4]
steps:
  - {figure: stunner, do: incapacitate, targets: [one]}
  - {figure: thrower, do: range_object, targets: [two]}
expect: {figures: {one: {click: 2, tokens: 1}, two: {click: 3}}}
---
title: Willpower does not spare the Masters of Evil, and a push comes after Regeneration
source: Classic team abilities, Masters of Evil; 2010 rulebook, Pushing
rules: classic
figures:
  villain: {side: A, at: A1, tokens: 2, powers: [willpower], teams: [masters_of_evil]}
  healer: {side: A, at: A5, tokens: 1, click: 2, powers: [regeneration]}
  foe: {side: B, at: L12}
dice: [6]
steps:
  - {figure: villain, do: move, to: B1}
  - {figure: healer, do: regeneration}
expect: {figures: {villain: {click: 2}, healer: {click: 2}}}
---
title: Willpower that the action's own damage turns away spares no push
source: 2010 rulebook, Pushing
rules: classic
figures:
  hero: {side: A, at: A1, tokens: 1, dial: [{powers: [willpower]}, {}, {}, {}]}
  foe: {side: B, at: B1, teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {hero: {click: 3}}}
---
title: Phasing is a power action, which an Avenger pays for
source: Classic powers, Phasing/Teleport; Classic team abilities, Avengers
rules: classic
actions: 1
figures:
  ghost: {side: A, at: A1, powers: [phasing_teleport], teams: [avengers]}
  pal: {side: A, at: A5, teams: [avengers]}
  other: {side: A, at: A9}
  foe: {side: B, at: L12}
steps:
  - {figure: ghost, do: phasing_teleport, to: C1}
  - {figure: other, do: move, to: B9, expect: illegal}
  - {figure: pal, do: move, to: B5}
---
title: Super Senses evades Mind Control, Telekinesis and a capture, and then there is no feedback
source: Classic powers, Super Senses
rules: classic
figures:
  mind: {side: A, at: A1, powers: [mind_control]}
  robot: {side: A, at: A4, size: colossal, base: 2x2, abilities: [sentinel]}
  mover: {side: A, at: A9, powers: [telekinesis]}
  one: {side: B, at: B1, points: 200, powers: [super_senses]}
  two: {side: B, at: C4, powers: [super_senses]}
  three: {side: B, at: B9, powers: [super_senses]}
dice: [3, 4, 5, 3, 4, 5, 3, 4, 5]
steps:
  - {figure: mind, do: mind_control, targets: [one]}
  - {figure: robot, do: capture, targets: [two]}
  - {figure: mover, do: telekinesis, targets: [three], to: F9}
expect: {figures: {mind: {click: 1}, two: {at: C4}, three: {at: B9}}}
---
title: A captor that pushes itself to a KO frees the figure that it has just caught
source: Sentinel rules, Rescuing
rules: classic
figures:
  robot: {side: A, at: A1, size: colossal, base: 2x2, abilities: [sentinel], tokens: 1, clicks: 1}
  pal: {side: A, at: L1}
  prey: {side: B, at: C1, tokens: 2}
dice: [3, 4]
steps:
  - {figure: robot, do: capture, targets: [prey]}
expect: {figures: {robot: {ko: true}, prey: {tokens: 1, ko: false}}, winner: null}
---
title: A figure under Mind Control keeps its tokens, and uses its own powers on its friends
source: Classic powers, Mind Control
rules: classic
figures:
  mind: {side: A, at: A1, range: 6, powers: [mind_control]}
  puppet: {side: B, at: E1, tokens: 2, powers: [close_combat_expert]}
  friend: {side: B, at: F1}
dice: [3, 4, 3, 4]
steps:
  - {figure: mind, do: mind_control, targets: [puppet], then: [{figure: puppet, do: close_combat_expert, targets: [friend]}]}
expect: {figures: {friend: {click: 5}, puppet: {tokens: 2, click: 1}}}
---
title: Outwit on Super Strength drops the object, and a Perplex has ended with its turn
source: Classic powers, Outwit
rules: classic
active: B
figures:
  one: {side: A, at: A1, powers: [outwit]}
  two: {side: A, at: A3, powers: [outwit]}
  lifter: {side: B, at: E1, powers: [super_strength], holding: heavy}
  seer: {side: B, at: E3, powers: [perplex]}
steps:
  - {figure: seer, do: perplex, targets: [one], value: attack, by: -1}
  - {do: end_turn}
  - {ask: value, of: [one, attack], expect: 10}
  - {figure: one, do: outwit, targets: [lifter], power: super_strength}
  - {ask: terrain, of: [E1], expect: hindering}
expect: {figures: {lifter: {holding: null}}}
