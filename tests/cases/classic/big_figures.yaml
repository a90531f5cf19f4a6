title: A big figure is not knocked back and walks away without a roll
rules: "classic"
source: "Classic powers and big figures rules, Phoenix special rules 3 and 4. A double, 10+8, hits for 2 with no knockback. On its turn it leaves the attacker with no die and moves 5 squares."
figures:
  hero: {side: A, at: B2}
  titan: {side: B, at: C2, size: colossal, base: 2x2, abilities: [flight]}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [titan]}
  - {ask: adjacent, of: [hero, titan], expect: true}
  - {do: end_turn}
  - {figure: titan, do: move, to: H2}
expect: {figures: {titan: {at: H2, click: 3, tokens: 1}}}
---
title: A big figure shoots over standard figures while engaged
rules: "classic"
source: "Classic powers and big figures rules, Phoenix and Sentinel, Attacking. An adjacent foe does not stop its ranged attack and standard figures do not block its line: 10+7 hits 17 for 2."
figures:
  titan: {side: A, at: A1, size: colossal, base: 2x2, range: 8, abilities: [flight]}
  near: {side: B, at: C1}
  screen: {side: B, at: C2}
  far: {side: B, at: G1}
dice: [3, 4]
steps:
  - {ask: line_of_fire, of: [titan, far], expect: clear}
  - {figure: titan, do: range, targets: [far]}
expect: {figures: {far: {click: 3}, near: {click: 1}, screen: {click: 1}}}
