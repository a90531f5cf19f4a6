title: Perplex reaches 10 squares and can change damage
rules: "2010"
source: >-
  2010 rulings, Perplex. L1 is 11 squares away and A11 is 10.
figures:
  hero: {side: A, at: A1, powers: [perplex]}
  far: {side: A, at: L1}
  near: {side: A, at: A11}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: perplex, targets: [far], value: damage, by: 1, expect: illegal}
  - {figure: hero, do: perplex, targets: [near], value: damage, by: 1}
  - {ask: value, of: [near, damage], expect: 3}
---
title: Outwit reaches 10 squares and lasts until its user's next turn
rules: "2010"
source: >-
  2010 rulings, Outwit.
figures:
  hero: {side: A, at: A1, powers: [outwit]}
  foe: {side: B, at: K1, powers: [toughness]}
steps:
  - {figure: hero, do: outwit, targets: [foe], power: toughness}
  - {do: end_turn}
  - {ask: can_use, of: [foe, toughness], expect: false}
  - {do: end_turn}
  - {ask: can_use, of: [foe, toughness], expect: true}
---
title: Probability Control rerolls a Regeneration die from 9 squares away
rules: "2010"
source: >-
  2010 rulings, Probability Control and Regeneration. The 2 is rerolled to 6, which heals 6-2=4.
figures:
  hero: {side: A, at: A1, click: 6, powers: [regeneration]}
  seer: {side: A, at: J1, powers: [probability_control]}
  foe: {side: B, at: L12}
dice: [2, 6]
steps:
  - {figure: hero, do: regeneration, use: [{figure: seer, power: probability_control}]}
expect: {figures: {hero: {click: 2, tokens: 1}}}
---
title: Close Combat Expert is a power action for +2 damage and no attack bonus
rules: "2010"
source: >-
  2010 rulings, Close Combat Expert. 16 misses 17; 17 hits for 2+2.
figures:
  one: {side: A, at: C3, powers: [close_combat_expert]}
  two: {side: A, at: E3, powers: [close_combat_expert]}
  foe: {side: B, at: D3}
dice: [2, 4, 3, 4]
steps:
  - {figure: one, do: close_combat_expert, targets: [foe]}
  - {figure: two, do: close_combat_expert, targets: [foe]}
expect: {figures: {foe: {click: 5}}}
---
title: Support heals at least 1, and a critical miss hurts the patient
rules: "2010"
source: >-
  2010 core rulebook, OBTENIR 2 OU 12; 2010 rulings, Support. The first roll totals 17 and the 2
  heals the minimum of 1. The double 1 deals the second patient 1 unavoidable damage.
figures:
  medic: {side: A, at: A1, powers: [support]}
  healed: {side: A, at: B1, click: 5}
  quack: {side: A, at: A5, powers: [support]}
  hurt: {side: A, at: B5, click: 5, powers: [toughness]}
  foe: {side: B, at: L12}
dice: [3, 4, 2, 1, 1]
steps:
  - {figure: medic, do: support, targets: [healed]}
  - {figure: quack, do: support, targets: [hurt]}
expect: {figures: {healed: {click: 4}, hurt: {click: 6}, quack: {click: 1, tokens: 1}}}
---
title: Force Blast knocks an adjacent figure back by a die roll
rules: "2010"
source: >-
  2010 rulings, Force Blast. The distant figure is not a legal target; the 5 moves the adjacent one 5
  squares.
figures:
  hero: {side: A, at: B3, range: 6, powers: [force_blast]}
  near: {side: B, at: C3}
  far: {side: B, at: B6}
dice: [5]
steps:
  - {figure: hero, do: force_blast, targets: [far], expect: illegal}
  - {figure: hero, do: force_blast, targets: [near]}
expect: {figures: {near: {at: H3, click: 1}, hero: {tokens: 1}}}
---
title: Plasticity adds 2 to its own break away and takes 2 from an opponent's
rules: "2010"
source: >-
  2010 rulings, Plasticity. 2+2 succeeds; 5-2 fails.
figures:
  rubber: {side: A, at: C2, powers: [plasticity]}
  guard: {side: B, at: D2}
  hero: {side: A, at: C8}
  glue: {side: B, at: D8, powers: [plasticity]}
dice: [2, 5]
steps:
  - {figure: rubber, do: move, to: A2}
  - {figure: hero, do: move, to: A8}
expect: {figures: {rubber: {at: A2}, hero: {at: C8, tokens: 1}}}
---
title: Stealth blocks lines of fire on its owner's turn too
rules: "2010"
source: >-
  2010 rulings, Stealth. A friend's Perplex needs a line of fire.
map:
  rows:
    - "...h...."
    - "........"
figures:
  pal: {side: A, at: A1, powers: [perplex]}
  ninja: {side: A, at: D1, powers: [stealth]}
  foe: {side: B, at: H1, range: 6}
steps:
  - {ask: line_of_fire, of: [foe, ninja], expect: blocked}
  - {figure: pal, do: perplex, targets: [ninja], value: attack, by: 1, expect: illegal}
---
title: A second token from Incapacitate deals pushing damage
rules: "2010"
source: >-
  2010 core rulebook, DEPASSEMENT; 2010 rulings, Incapacitate. 17 hits; the attack deals nothing,
  the token deals 1 through Toughness.
figures:
  hero: {side: A, at: C3, powers: [incapacitate]}
  foe: {side: B, at: D3, tokens: 1, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: hero, do: incapacitate, targets: [foe]}
expect: {figures: {foe: {tokens: 2, click: 2}}}
---
title: Quake deals 2 and knocks back 2 without doubles
rules: "2010"
source: >-
  2010 rulings, Quake. One roll of 17 hits two of the three adjacent opponents.
figures:
  hero: {side: A, at: E5, damage: 4, powers: [quake]}
  east: {side: B, at: F5}
  corner: {side: B, at: D4}
  south: {side: B, at: E6, defense: 18}
dice: [3, 4]
steps:
  - {figure: hero, do: quake, targets: [east, corner, south]}
expect: {figures: {east: {at: H5, click: 3}, corner: {at: B2, click: 3}, south: {at: E6, click: 1}}}
---
title: Energy Explosion deals 1 to the target and each neighbour hit
rules: "2010"
source: >-
  2010 rulings, Energy Explosion. 17 hits the target and the neighbour with defense 16, but not the one
  with 18.
figures:
  hero: {side: A, at: A3, damage: 1, range: 6, powers: [energy_explosion]}
  foe: {side: B, at: E3}
  soft: {side: B, at: F2, defense: 16}
  hard: {side: B, at: F4, defense: 18}
dice: [3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [foe]}
expect: {figures: {foe: {click: 2}, soft: {click: 2}, hard: {click: 1}}}
---
title: Pulse Wave on a lone figure deals full damage and ignores its powers
rules: "2010"
source: >-
  2010 rulings, Pulse Wave. Range 8 halves to 4, which leaves out the figure 5 squares away; 17 hits
  for 4.
figures:
  hero: {side: A, at: A1, damage: 4, range: 8, powers: [pulse_wave]}
  near: {side: B, at: E1, powers: [invulnerability]}
  far: {side: B, at: A6}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {near: {click: 5}, far: {click: 1}}}
---
title: Leap/Climb breaks away without a roll and ignores hindering terrain
rules: "2010"
source: >-
  2010 rulings, Leap/Climb.
map:
  rows:
    - "...h...."
    - "...h...."
figures:
  hero: {side: A, at: B1, powers: [leap_climb]}
  foe: {side: B, at: A1}
steps:
  - {figure: hero, do: move, to: H1}
expect: {figures: {hero: {at: H1, tokens: 1}}}
---
title: Mastermind passes on damage, which cannot be evaded
rules: "2010"
source: >-
  2010 rulings, Mastermind. 17 hits the boss; the 3 damage goes to the cheaper friend and is not an
  attack, so Super Senses does not roll.
figures:
  hero: {side: A, at: C3, damage: 3}
  boss: {side: B, at: D3, points: 100, powers: [mastermind]}
  minion: {side: B, at: E3, points: 30, powers: [super_senses]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [boss], use: [{figure: boss, power: mastermind, targets: [minion]}]}
expect: {figures: {boss: {click: 1}, minion: {click: 4}}}
---
title: Poison works at the beginning of its owner's turn
rules: "2010"
source: >-
  2010 rulings, Poison. Each adjacent opponent is dealt 1; Toughness reduces it to 0.
figures:
  soft: {side: A, at: C3}
  tough: {side: A, at: E3, powers: [toughness]}
  snake: {side: B, at: D3, powers: [poison]}
steps:
  - {do: end_turn, use: [{figure: snake, power: poison}]}
expect: {active: B, figures: {soft: {click: 2}, tough: {click: 1}, snake: {tokens: 0}}}
---
title: Battle Fury does not stop Incapacitate
rules: "2010"
source: >-
  2010 rulings, Battle Fury and Incapacitate. 17 hits; a first token deals no damage.
figures:
  hero: {side: A, at: C3, powers: [incapacitate]}
  foe: {side: B, at: D3, powers: [battle_fury]}
dice: [3, 4]
steps:
  - {figure: hero, do: incapacitate, targets: [foe]}
expect: {figures: {foe: {tokens: 1, click: 1}}}
---
title: Impervious rolls again for knock back damage
rules: "2010"
source: >-
  2010 core rulebook, DEGATS DUS AU RECUL; 2010 rulings, Impervious. The double 4 hits and the 1
  leaves 4-2=2 damage. The map's edge then deals 1, and the 3 reduces that to 0.
figures:
  hero: {side: A, at: C5, damage: 4}
  foe: {side: B, at: B5, powers: [impervious]}
dice: [4, 4, 1, 3]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {foe: {at: A5, click: 3}}}
