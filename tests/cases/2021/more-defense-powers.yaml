title: "Each target of one attack rolls its own Super Senses"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  hero: {side: A, at: B2, bolts: 2}
  one: {side: B, at: C2, powers: [super_senses]}
  two: {side: B, at: C3, powers: [super_senses]}
dice: [3, 4, 6, 2]
steps:
  - {figure: hero, do: close, targets: [one, two]}
expect:
  figures: {one: {click: 1}, two: {click: 3}}
---
title: "Only the best reducer applies"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 4}
  foe: {side: B, at: C2, powers: [toughness, invulnerability]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Defend is a replacement, so the borrower's own modifiers are added"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, defense: 14, powers: [combat_reflexes]}
  guard: {side: B, at: D2, defense: 18, powers: [defend]}
dice: [4, 5]
steps:
  - {ask: value, of: [foe, defense], expect: 18}
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 1}}
---
title: "Energy Shield/Deflection counts against a thrown object"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  hero: {side: A, at: A1, holding: light}
  foe: {side: B, at: D1, powers: [energy_shield_deflection]}
dice: [3, 5]
steps:
  - {figure: hero, do: range_object, targets: [foe]}
expect:
  figures: {foe: {click: 1}, hero: {holding: null}}
---
title: "Barrier cannot go on a figure or an object, and leaves no debris"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
objects: [{kind: light, at: C3}]
figures:
  hero: {side: A, at: A1, powers: [barrier]}
  foe: {side: B, at: D1, damage: 3}
steps:
  - {figure: hero, do: barrier, squares: [C1, D1], expect: illegal}
  - {figure: hero, do: barrier, squares: [C2, C3], expect: illegal}
  - {figure: hero, do: barrier, squares: [C1]}
  - {do: end_turn}
  - {figure: foe, do: close_destroy, targets: [C1]}
  - {ask: terrain, of: [C1], expect: clear}
---
title: "Mastermind needs a cheaper friend or a shared keyword"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  one: {side: A, at: B2}
  two: {side: A, at: B3}
  boss: {side: B, at: C2, keywords: [Spy], powers: [mastermind]}
  peer: {side: B, at: D2}
  spy: {side: B, at: D1, points: 90, keywords: [Spy]}
dice: [3, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [boss], use: [{figure: boss, power: mastermind, targets: [peer]}]}
  - {figure: two, do: close, targets: [boss], use: [{figure: boss, power: mastermind, targets: [spy]}]}
expect:
  figures: {boss: {click: 3}, peer: {click: 1}, spy: {click: 3}}
---
title: "Willpower fails on a 4, and two sources of it roll once"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: H8, tokens: 2, powers: [willpower], teams: [cosmic_energy]}
dice: [4]
steps:
  - {do: end_turn}
expect:
  figures: {foe: {tokens: 2}}
---
title: "Impervious rolls nothing against Poison, and Invincible reduces Mystics"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  viper: {side: A, at: B2, powers: [poison, invincible]}
  foe: {side: B, at: C2, powers: [impervious]}
  mage: {side: B, at: C3, powers: [toughness], teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: viper, do: poison}
  - {figure: viper, do: close, targets: [mage]}
expect:
  figures: {foe: {click: 1}, mage: {click: 2}, viper: {click: 1}}
---
title: "Regeneration heals 1 less on a STOP click"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  hero: {side: A, at: A1, click: 5, dial: [{}, {}, {}, {}, {powers: [stop, regeneration]}]}
  foe: {side: B, at: L12}
dice: [6]
steps:
  - {figure: hero, do: regeneration}
expect:
  figures: {hero: {click: 3}}
---
title: "STOP does not stop damage that is no attack's"
source: "2021 Powers and Abilities Card, Defense"
rules: "2021"
figures:
  hero: {side: A, at: B2, dial: [{damage: 4}, {powers: [stop]}, {}]}
  foe: {side: B, at: C2, dial: [{}, {powers: [stop]}, {}, {}, {}]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 2}}
