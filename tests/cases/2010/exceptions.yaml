title: Hypersonic Speed that is lost in its attack leaves no more movement
source: 2010 rulebook, Powers and Abilities
rules: "2010"
figures:
  hero: {side: A, at: A1, dial: [{powers: [hypersonic_speed]}, {}]}
  foe: {side: B, at: D1, teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: hero, do: hypersonic_speed, to: C1, targets: [foe], then_to: A1}
expect: {figures: {hero: {at: C1, click: 2}}}
---
title: Carrying costs Hypersonic Speed 2 squares of its whole move
source: 2010 rulebook, Speed Combat Abilities
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [hypersonic_speed], abilities: [flight]}
  friend: {side: A, at: A2}
  foe: {side: B, at: H1}
dice: [3, 4]
steps:
  - {figure: hero, do: hypersonic_speed, to: G1, carry: {friend: F2}, targets: [foe], then_to: E1, expect: illegal}
  - {figure: hero, do: hypersonic_speed, to: G1, carry: {friend: F2}, targets: [foe]}
---
title: A Barrier that is destroyed leaves debris
source: 2010 rulebook, Debris Markers; Classic powers, Barrier
rules: "2010"
figures:
  mason: {side: A, at: A1, range: 6, powers: [barrier]}
  foe: {side: B, at: E1, damage: 3}
steps:
  - {figure: mason, do: barrier, squares: [D1]}
  - {do: end_turn}
  - {figure: foe, do: close_destroy, targets: [D1]}
  - {ask: terrain, of: [D1], expect: hindering}
---
title: An attacker that loses Super Strength to its critical miss has still spent the object
source: 2010 rulebook, Using Objects as Weapons
rules: "2010"
figures:
  hero: {side: A, at: A1, dial: [{powers: [super_strength]}, {}], holding: heavy}
  foe: {side: B, at: B1}
dice: [1, 1]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {ask: terrain, of: [A1], expect: clear}
---
title: An attacker that the Mystics KO has still spent the object
source: 2010 rulebook, Using Objects as Weapons
rules: "2010"
figures:
  hero: {side: A, at: A1, clicks: 1, powers: [super_strength], holding: light}
  pal: {side: A, at: A9}
  foe: {side: B, at: E1, teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: hero, do: range_object, targets: [foe]}
  - {ask: terrain, of: [A1], expect: clear}
---
title: A wild card keeps its copy to the end of the action in which the last possessor falls
source: 2010 rulebook, Wild Cards
rules: "2010"
active: B
figures:
  hero: {side: A, at: A1, powers: [flurry]}
  one: {side: B, at: B1, clicks: 1, teams: [mystics]}
  wild: {side: B, at: B2, teams: [spider_man]}
dice: [3, 4, 3, 4]
steps:
  - {figure: wild, do: spider_man, power: mystics}
  - {do: end_turn}
  - {figure: hero, do: flurry, targets: [one, wild]}
  - {ask: can_use, of: [wild, mystics], expect: false}
expect: {figures: {hero: {click: 3}}}
