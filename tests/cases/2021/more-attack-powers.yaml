title: "Blades/Claws/Fangs deals at least the printed damage less 1"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 4, powers: [blades_claws_fangs]}
  foe: {side: B, at: C2}
dice: [3, 4, 1]
steps:
  - {figure: hero, do: close, targets: [foe], use: [blades_claws_fangs]}
expect:
  figures: {foe: {click: 4}}
---
title: "A critical Energy Explosion deals 3, and the splash gets no cover"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
map: {rows: ["......", "....h."]}
figures:
  hero: {side: A, at: A1, range: 6, powers: [energy_explosion]}
  pal: {side: A, at: A2, range: 6, powers: [energy_explosion]}
  foe: {side: B, at: E1, clicks: 12}
  thug: {side: B, at: E2, clicks: 12}
dice: [6, 6, 3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [foe]}
  - {figure: pal, do: energy_explosion, targets: [foe]}
expect:
  figures: {foe: {click: 6}, thug: {click: 6}}
---
title: "Pulse Wave ends an Outwit for good, and sees through Stealth"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
map: {rows: ["...h....", "........"]}
figures:
  hero: {side: A, at: A1, range: 6, powers: [pulse_wave]}
  sage: {side: A, at: A2, powers: [outwit]}
  foe: {side: B, at: D1, powers: [stealth]}
  far: {side: B, at: G2, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: sage, do: outwit, targets: [far], power: toughness}
  - {figure: hero, do: pulse_wave}
  - {ask: can_use, of: [far, toughness], expect: true}
expect:
  figures: {foe: {click: 2}, sage: {click: 2}}
---
title: "Quake is optional, and its Knockback is not"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 4, powers: [quake]}
  foe: {side: B, at: C2}
  thug: {side: B, at: A2}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 1}
expect:
  figures: {foe: {click: 5, at: D2}, thug: {click: 1}}
---
title: "Super Strength knocks back in close only, and only with damage"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  one: {side: A, at: B2, powers: [super_strength]}
  two: {side: A, at: B6, range: 6, powers: [super_strength]}
  three: {side: A, at: B9, powers: [super_strength]}
  near: {side: B, at: C2}
  far: {side: B, at: E6}
  hard: {side: B, at: C9, powers: [invulnerability]}
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [near], knockback: 2}
  - {figure: two, do: range, targets: [far], knockback: 2}
  - {figure: three, do: close, targets: [hard], knockback: 2}
expect:
  figures: {near: {at: E2}, far: {at: E6}, hard: {at: C9}}
---
title: "Incapacitate is optional"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [incapacitate]}
  foe: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3, tokens: 0}}
---
title: "Penetrating damage gives Impervious no roll"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, powers: [penetrating_psychic_blast]}
  foe: {side: B, at: D1, powers: [impervious]}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Smoke Cloud's markers must touch, number at most 6, and outlast the power"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [smoke_cloud]}
  foe: {side: B, at: A7, powers: [outwit]}
steps:
  - {figure: hero, do: smoke_cloud, squares: [C1, E1], expect: illegal}
  - {figure: hero, do: smoke_cloud, squares: [B1, C1, D1, E1, F1, G1, G2], expect: illegal}
  - {figure: hero, do: smoke_cloud, squares: [G1, H1], expect: illegal}
  - {figure: hero, do: smoke_cloud, squares: [C1, D2]}
  - {do: end_turn}
  - {figure: foe, do: outwit, targets: [hero], power: smoke_cloud}
  - {ask: terrain, of: [D2], expect: hindering}
---
title: "Precision Strike does not raise a share of 0"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  hero: {side: A, at: B2, bolts: 2, powers: [precision_strike]}
  one: {side: B, at: C2, powers: [invulnerability]}
  two: {side: B, at: C3}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [one, two], split: {one: 2, two: 0}}
expect:
  figures: {one: {click: 2}, two: {click: 1}}
---
title: "Poison is refused after being carried"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  hero: {side: A, at: B2, abilities: [flight]}
  viper: {side: A, at: A2, powers: [poison]}
  foe: {side: B, at: G2}
steps:
  - {figure: hero, do: move, to: E2, carry: {viper: F2}}
  - {figure: viper, do: poison, expect: illegal}
---
title: "Steal Energy needs damage, and a close attack"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
figures:
  one: {side: A, at: B2, click: 4, powers: [steal_energy]}
  two: {side: A, at: B6, click: 4, range: 6, powers: [steal_energy]}
  hard: {side: B, at: C2, powers: [invulnerability]}
  far: {side: B, at: E6}
dice: [3, 4, 3, 4]
steps:
  - {figure: one, do: close, targets: [hard]}
  - {figure: two, do: range, targets: [far]}
expect:
  figures: {one: {click: 4}, two: {click: 4}}
---
title: "A figure placed by Telekinesis cannot use it that turn, and foes cannot be placed"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
objects: [{kind: heavy, at: F2}]
figures:
  hero: {side: A, at: A1, powers: [telekinesis]}
  pal: {side: A, at: B2, powers: [telekinesis]}
  foe: {side: B, at: A4}
steps:
  - {figure: hero, do: telekinesis, targets: [foe], to: C5, expect: illegal}
  - {figure: hero, do: telekinesis, targets: [pal], to: E1}
  - {figure: pal, do: telekinesis, targets: [F2], to: G2, expect: illegal}
---
title: "Telekinesis places an object"
source: "2021 Powers and Abilities Card, Attack"
rules: "2021"
objects: [{kind: heavy, at: B2}]
figures:
  hero: {side: A, at: A1, powers: [telekinesis]}
  foe: {side: B, at: F1}
steps:
  - {figure: hero, do: telekinesis, targets: [B2], to: D1}
  - {ask: line_of_fire, of: [hero, foe], expect: hindered}
