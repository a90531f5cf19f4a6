title: Blades/Claws/Fangs has no minimum
rules: "classic"
source: "Classic powers and big figures rules, Blades/Claws/Fangs. 10+7 hits 17; the die's 1 replaces the damage value of 4."
figures:
  hero: {side: A, at: B2, damage: 4, powers: [blades_claws_fangs]}
  foe: {side: B, at: C2}
dice: [3, 4, 1]
steps:
  - {figure: hero, do: close, targets: [foe], use: [blades_claws_fangs]}
expect: {figures: {foe: {at: C2, click: 2}}}
---
title: Energy Explosion deals 1 to the target and to each neighbour the roll beats
rules: "classic"
source: "Classic powers and big figures rules, Energy Explosion. Damage becomes 1. A total of 17 hits the target, the foe and the friend beside it (17 each), but not defense 18."
figures:
  hero: {side: A, at: A1, range: 6, damage: 4, powers: [energy_explosion]}
  pal: {side: A, at: E2}
  foe: {side: B, at: E1}
  near: {side: B, at: F1}
  hard: {side: B, at: F2, defense: 18}
dice: [3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [foe]}
expect: {figures: {foe: {click: 2}, near: {click: 2}, pal: {click: 2}, hard: {click: 1}}}
---
title: Pulse Wave on a lone figure deals full damage through its powers
rules: "classic"
source: "Classic powers and big figures rules, Pulse Wave. Range 8 becomes 4 and holds one figure, so damage stays 3. Its powers are ignored: 10+7 hits 17, with no Super Senses die and no reduction."
figures:
  hero: {side: A, at: A1, range: 8, damage: 3, powers: [pulse_wave]}
  foe: {side: B, at: E1, powers: [invulnerability, super_senses]}
  far: {side: B, at: A6}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {hero: {click: 1, tokens: 1}, foe: {click: 4}, far: {click: 1}}}
---
title: Quake deals 2 all round and knocks back without doubles
rules: "classic"
source: "Classic powers and big figures rules, Quake; 2010 core rulebook, knockback. Damage 4 drops to 2. 17 hits both defenses of 17, and each goes back 2 squares; defense 18 is missed."
figures:
  hero: {side: A, at: E5, damage: 4, powers: [quake]}
  east: {side: B, at: F5}
  north: {side: B, at: E4}
  hard: {side: B, at: D5, defense: 18}
dice: [3, 4]
steps:
  - {figure: hero, do: quake}
expect: {figures: {east: {at: H5, click: 3}, north: {at: E2, click: 3}, hard: {at: D5, click: 1}}}
---
title: Incapacitate pushes a figure that already has a token
rules: "classic"
source: "Classic powers and big figures rules, Incapacitate; 2010 core rulebook, pushing. 10+7 hits 17 for 0. The second token deals 1 pushing damage, which Toughness cannot reduce."
figures:
  hero: {side: A, at: B2, damage: 3, powers: [incapacitate]}
  foe: {side: B, at: C2, tokens: 1, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: hero, do: incapacitate, targets: [foe]}
expect: {figures: {foe: {click: 2, tokens: 2}}}
---
title: Poison strikes as its owner's turn begins
rules: "classic"
source: "Classic powers and big figures rules, Poison and Toughness. Each adjacent foe is dealt 1, which Toughness makes 0; a friend is spared. It is a free action, so there is no token."
figures:
  plain: {side: A, at: B2}
  tough: {side: A, at: D2, powers: [toughness]}
  viper: {side: B, at: C2, powers: [poison]}
  pal: {side: B, at: C1}
dice: []
steps:
  - {do: end_turn, use: [{figure: viper, power: poison}]}
expect: {active: B, figures: {plain: {click: 2}, tough: {click: 1}, pal: {click: 1}, viper: {tokens: 0}}}
---
title: Steal Energy heals once for each foe damaged
rules: "classic"
source: "Classic powers and big figures rules, Steal Energy and Quake. 17 hits both foes for 2 each; two foes took damage from the close attack, so click 5 heals to 3."
figures:
  hero: {side: A, at: E5, click: 5, powers: [quake, steal_energy]}
  east: {side: B, at: F5}
  west: {side: B, at: D5}
dice: [3, 4]
steps:
  - {figure: hero, do: quake}
expect: {figures: {hero: {click: 3}, east: {click: 3}, west: {click: 3}}}
---
title: A heavy object adds 2 in close combat and a light one flies 6 squares
rules: "classic"
source: "Classic powers and big figures rules, Super Strength and the 3D object headings. 10+7 hits for 2+2. The light object cannot reach H8 (7 squares) but reaches A2 (6): 10+8 hits for 2, whatever the thrower's damage."
figures:
  lifter: {side: A, at: J2, holding: heavy, powers: [super_strength]}
  thrower: {side: A, at: A8, damage: 4, holding: light, powers: [super_strength]}
  near: {side: B, at: K2}
  six: {side: B, at: A2}
  seven: {side: B, at: H8}
dice: [3, 4, 5, 3]
steps:
  - {figure: lifter, do: close_object, targets: [near]}
  - {figure: thrower, do: range_object, targets: [seven], expect: illegal}
  - {figure: thrower, do: range_object, targets: [six]}
expect: {figures: {near: {click: 5}, six: {click: 3}, lifter: {holding: null}, thrower: {holding: null}}}
---
title: Telekinesis sends an adjacent friend 10 squares
rules: "classic"
source: "Classic powers and big figures rules, Telekinesis, second option. The friend must be adjacent. From A2, L1 is 11 squares and K1 is 10. Only the user gets a token."
figures:
  hero: {side: A, at: A1, powers: [telekinesis]}
  pal: {side: A, at: A2}
  apart: {side: A, at: C3}
  foe: {side: B, at: F12}
dice: []
steps:
  - {figure: hero, do: telekinesis, targets: [apart], to: E1, expect: illegal}
  - {figure: hero, do: telekinesis, targets: [pal], to: L1, expect: illegal}
  - {figure: hero, do: telekinesis, targets: [pal], to: K1}
expect: {figures: {hero: {at: A1, tokens: 1}, pal: {at: K1, tokens: 0}, apart: {at: C3}}}
---
title: Smoke Cloud makes four markers at most and they last a round
rules: "classic"
source: "Classic powers and big figures rules, Smoke Cloud. Five markers are too many. Four hinder until the user's next turn begins, and the foe standing in one keeps its attack value."
figures:
  hero: {side: A, at: A1, range: 6, powers: [smoke_cloud]}
  foe: {side: B, at: F1}
dice: []
steps:
  - {figure: hero, do: smoke_cloud, squares: [C1, D1, E1, F1, G1], expect: illegal}
  - {figure: hero, do: smoke_cloud, squares: [C1, D1, E1, F1]}
  - {do: end_turn}
  - {ask: terrain, of: [F1], expect: hindering}
  - {ask: value, of: [foe, attack], expect: 10}
  - {do: end_turn}
  - {ask: terrain, of: [F1], expect: clear}
