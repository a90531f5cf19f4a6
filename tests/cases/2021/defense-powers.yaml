title: "Super Senses evades on 5 and is rolled only against a hit"
source: "2021 Powers and Abilities Card (Super Senses); 2021 rulings (Dice faces): a miss needs no roll; then 5 evades; then 4 fails and 3 is dealt"
rules: "2021"
figures:
  one: {side: A, at: B2}
  two: {side: A, at: D2}
  three: {side: A, at: C3, damage: 3}
  foe: {side: B, at: C2, powers: [super_senses]}
dice: [2, 3, 3, 4, 5, 3, 4, 4]
steps:
  - {figure: one, do: close, targets: [foe]}
  - {figure: two, do: close, targets: [foe]}
  - {figure: three, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 4}}
---
title: "Super Senses cannot evade a critical hit"
source: "2021 core rulebook (Attacking, step 3); 2021 rulings (Engine conventions): no roll is made and 2+1 is dealt"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, powers: [super_senses]}
dice: [6, 6]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 4}}
---
title: "Toughness takes 1 off each hit"
source: "2021 Powers and Abilities Card (Toughness): 1 becomes 0 and 3 becomes 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 1}
  pal: {side: A, at: D2, damage: 3}
  foe: {side: B, at: C2, powers: [toughness]}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Defend lends its printed defense to adjacent friends only"
source: "2021 Powers and Abilities Card (Defend): 10+8 misses the lent 19 and hits the 16 two squares off for 2"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, bolts: 2}
  foe: {side: B, at: E1, defense: 16}
  guard: {side: B, at: F2, defense: 19, powers: [defend]}
  thug: {side: B, at: F4, defense: 16}
dice: [3, 5]
steps:
  - {figure: hero, do: range, targets: [foe, thug]}
expect:
  figures: {foe: {click: 1}, thug: {click: 3}}
---
title: "Combat Reflexes gives +2 against close attacks only"
source: "2021 Powers and Abilities Card (Combat Reflexes): 10+8 misses 19 in close; 10+7 hits 17 at range for 3"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: C6, range: 6, damage: 3}
  foe: {side: B, at: C2, powers: [combat_reflexes]}
dice: [3, 5, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 4}}
---
title: "Energy Shield/Deflection gives +2 against range attacks only"
source: "2021 Powers and Abilities Card (Energy Shield/Deflection): 10+8 misses 19 at range; 10+7 hits 17 in close for 3"
rules: "2021"
figures:
  hero: {side: A, at: C6, range: 6}
  pal: {side: A, at: B2, damage: 3}
  foe: {side: B, at: C2, powers: [energy_shield_deflection]}
dice: [3, 5, 3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 4}}
---
title: "Barrier blocks until its maker's next turn"
source: "2021 Powers and Abilities Card (Barrier): it stands through the opposing turn and leaves no debris"
rules: "2021"
map:
  rows:
    - "........"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A2, powers: [barrier]}
  foe: {side: B, at: F2, range: 6}
steps:
  - {figure: hero, do: barrier, squares: [C1, C2, C3]}
  - {do: end_turn}
  - {ask: can_reach, of: [foe, B2], expect: false}
  - {figure: foe, do: range, targets: [hero], expect: illegal}
  - {do: end_turn}
  - {ask: terrain, of: [C2], expect: clear}
---
title: "Mastermind hands the hit to a cheaper friend"
source: "2021 Powers and Abilities Card (Mastermind): 10+7 hits the boss; the pawn's defense 19 is no help but its Toughness cuts 3 to 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 3}
  boss: {side: B, at: C2, points: 100, powers: [mastermind]}
  pawn: {side: B, at: D2, defense: 19, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [boss], use: [{figure: boss, power: mastermind, targets: [pawn]}]}
expect:
  figures: {boss: {click: 1}, pawn: {click: 3}}
---
title: "Willpower removes a token on 5 at the beginning of its turn"
source: "2021 Powers and Abilities Card (Willpower); 2021 rulings (Dice faces): with one token left it may act again"
rules: "2021"
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: H8, tokens: 2, powers: [willpower]}
dice: [5]
steps:
  - {do: end_turn}
  - {figure: foe, do: move, to: H10}
expect:
  figures: {foe: {tokens: 2, at: H10, click: 1}}
---
title: "Invincible reduces penetrating damage"
source: "2021 Powers and Abilities Card (Invincible): 10+7 hits for 3-2"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 3, powers: [exploit_weakness]}
  foe: {side: B, at: C2, powers: [invincible]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 2}}
---
title: "Invincible takes off 2, not half"
source: "2021 Powers and Abilities Card (Invincible): a critical hit deals 5+1 and 4 is taken"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 5}
  foe: {side: B, at: C2, powers: [invincible]}
dice: [6, 6]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 5}}
---
title: "Impervious takes off 2, or everything on a 5"
source: "2021 Powers and Abilities Card (Impervious); 2021 rulings (Dice faces): the first 5 damage is stopped by a 5; the second, 4 damage, meets a 4 and 2 is taken"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 5}
  pal: {side: A, at: D2, damage: 4}
  foe: {side: B, at: C2, powers: [impervious]}
dice: [3, 4, 5, 3, 4, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Regeneration heals half the die, rounded up"
source: "2021 Powers and Abilities Card (Regeneration): a 3 heals 2 and a 1 heals 1, even beside a foe"
rules: "2021"
figures:
  hero: {side: A, at: B2, click: 6, powers: [regeneration]}
  pal: {side: A, at: B6, click: 6, powers: [regeneration]}
  foe: {side: B, at: C2}
dice: [3, 1]
steps:
  - {figure: hero, do: regeneration}
  - {figure: pal, do: regeneration}
expect:
  figures: {hero: {click: 4, tokens: 1}, pal: {click: 5}}
---
title: "Regeneration stops at the starting click"
source: "2021 Powers and Abilities Card (Regeneration); 2021 rulings (Damage): a 6 would heal 3"
rules: "2021"
figures:
  hero: {side: A, at: B2, click: 2, powers: [regeneration]}
  foe: {side: B, at: L12}
dice: [6]
steps:
  - {figure: hero, do: regeneration}
expect:
  figures: {hero: {click: 1}}
---
title: "Invulnerability takes off 2, never below 0"
source: "2021 Powers and Abilities Card (Invulnerability): 1 becomes 0 and 4 becomes 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 1}
  pal: {side: A, at: D2, damage: 4}
  foe: {side: B, at: C2, click: 2, powers: [invulnerability]}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 4}}
