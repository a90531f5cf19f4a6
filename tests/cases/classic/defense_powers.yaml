title: Willpower and Power Cosmic spare pushing damage and roll nothing
rules: "classic"
source: "Classic powers and big figures rules, Willpower and The Power Cosmic; 2010 core rulebook, pushing. All three take a second token; only the plain figure takes 1. No die is rolled when their next turn begins."
figures:
  plain: {side: A, at: A1, tokens: 1}
  firm: {side: A, at: A3, tokens: 1, powers: [willpower]}
  herald: {side: A, at: A5, tokens: 1, teams: [power_cosmic]}
  foe: {side: B, at: L12}
dice: []
steps:
  - {figure: plain, do: move, to: C1}
  - {figure: firm, do: move, to: C3}
  - {figure: herald, do: move, to: C5}
  - {do: end_turn}
  - {do: end_turn}
expect: {figures: {plain: {click: 2, tokens: 2}, firm: {click: 1, tokens: 2}, herald: {click: 1, tokens: 2}}}
---
title: Regeneration heals the die less 2, possibly nothing
rules: "classic"
source: "Classic powers and big figures rules, Regeneration. A 6 heals 4, click 6 to 2. A 1 gives -1, which counts as 0."
figures:
  lucky: {side: A, at: A1, click: 6, powers: [regeneration]}
  unlucky: {side: A, at: A3, click: 6, powers: [regeneration]}
  foe: {side: B, at: L12}
dice: [6, 1]
steps:
  - {figure: lucky, do: regeneration}
  - {figure: unlucky, do: regeneration}
expect: {figures: {lucky: {click: 2, tokens: 1}, unlucky: {click: 6, tokens: 1}}}
---
title: Mastermind passes on the damage and the knockback
rules: "classic"
source: "Classic powers and big figures rules, Mastermind; 2010 core rulebook, knockback; classic rulings, which infers the direction. A double, 10+8, hits for 2. The cheaper friend takes the 2 and goes 2 squares straight away from the attacker, C3 to E5."
figures:
  hero: {side: A, at: B2}
  boss: {side: B, at: C2, points: 100, powers: [mastermind]}
  goon: {side: B, at: C3, points: 30}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [boss], use: [{figure: boss, power: mastermind, targets: [goon]}]}
expect: {figures: {boss: {at: C2, click: 1}, goon: {at: E5, click: 3}}}
---
title: Combat Reflexes rolls with a blow and takes no knockback damage
rules: "classic"
source: "Classic powers and big figures rules, Combat Reflexes. Defense is 19 up close: 18 misses, 19 hits for 3. The target chooses knockback, is stopped in D2 by the blocking square, and takes nothing for it."
map:
  rows: ["........", "....#...", "........"]
figures:
  first: {side: A, at: C1}
  second: {side: A, at: B2, damage: 3}
  foe: {side: B, at: C2, powers: [combat_reflexes]}
dice: [3, 5, 4, 5]
steps:
  - {figure: first, do: close, targets: [foe]}
  - {figure: second, do: close, targets: [foe], use: [{figure: foe, power: combat_reflexes}]}
expect: {figures: {foe: {at: D2, click: 4}}}
---
title: A Barrier falls as soon as the power is countered
rules: "classic"
source: "Classic powers and big figures rules, Barrier and Outwit. The markers would last until side A's next turn, but Outwit, from 7 squares down a clear column, removes them at once."
figures:
  builder: {side: A, at: A1, range: 6, powers: [barrier]}
  sage: {side: B, at: A8, powers: [outwit]}
dice: []
steps:
  - {figure: builder, do: barrier, squares: [D1, D2]}
  - {do: end_turn}
  - {ask: terrain, of: [D1], expect: blocking}
  - {figure: sage, do: outwit, targets: [builder], power: barrier}
  - {ask: terrain, of: [D1], expect: clear}
  - {ask: terrain, of: [D2], expect: clear}
---
title: Super Senses is rolled only after a hit
rules: "classic"
source: "Classic powers and big figures rules, Energy Shield/Deflection and Super Senses. Defense is 19 at range: 18 misses with no die; 19 hits and a 5 evades; 21 hits and a 4 does not, for 2."
figures:
  west: {side: A, at: A5, range: 6}
  north: {side: A, at: E1, range: 6}
  east: {side: A, at: I5, range: 6}
  foe: {side: B, at: E5, powers: [energy_shield_deflection, super_senses]}
dice: [3, 5, 4, 5, 5, 6, 5, 4]
steps:
  - {figure: west, do: range, targets: [foe]}
  - {figure: north, do: range, targets: [foe]}
  - {figure: east, do: range, targets: [foe]}
expect: {figures: {foe: {at: E5, click: 3}}}
---
title: Impervious stops everything on a 5 and 2 points on a 4
rules: "classic"
source: "Classic powers and big figures rules, Impervious. Totals of 17 and 18 hit for 5 each. A 5 makes the first 0; a 4 makes the second 3."
figures:
  first: {side: A, at: B2, damage: 5}
  second: {side: A, at: D2, damage: 5}
  foe: {side: B, at: C2, powers: [impervious]}
dice: [3, 4, 5, 6, 2, 4]
steps:
  - {figure: first, do: close, targets: [foe]}
  - {figure: second, do: close, targets: [foe]}
expect: {figures: {foe: {click: 4}}}
---
title: Defend lends its unmodified value and the borrower adds its own bonus
rules: "classic"
source: "Classic powers and big figures rules, Defend and Energy Shield/Deflection; 2010 core rulebook, replace then modify. 14 becomes 17, plus the borrower's 2 only: 18 misses and 19 hits for 2."
figures:
  west: {side: A, at: A5, range: 6}
  north: {side: A, at: E1, range: 6}
  ward: {side: B, at: E5, defense: 14, powers: [energy_shield_deflection]}
  guard: {side: B, at: F6, powers: [defend, energy_shield_deflection]}
dice: [3, 5, 4, 5]
steps:
  - {figure: west, do: range, targets: [ward]}
  - {figure: north, do: range, targets: [ward]}
expect: {figures: {ward: {click: 3}, guard: {click: 1}}}
