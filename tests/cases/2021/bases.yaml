title: An oblong base may end turned, and then fits where it did not
source: Large bases, in the 2026 comprehensive rules
rules: "2021"
map: {rows: ["....#.#", "....#.#", "......."]}
figures:
  van: {side: A, at: A1, base: 2x1}
  foe: {side: B, at: A3, range: 6}
steps:
  - {ask: can_reach, of: [van, F1], expect: false}
  - {figure: van, do: move, to: F1, turn: true, via: [D3]}
  - {ask: line_of_fire, of: [foe, F2], expect: blocked}
  - {ask: adjacent, of: [van, foe], expect: false}
expect: {figures: {van: {at: F1}}}
---
title: A turn counts the square that goes farthest, and a square base has none
source: Large bases, in the 2026 comprehensive rules
rules: "2021"
figures:
  van: {side: A, at: A1, base: 2x1, speed: 3}
  slow: {side: A, at: A5, base: 2x1, speed: 0}
  tank: {side: A, at: A8, base: 2x2}
  foe: {side: B, at: D3}
steps:
  - {figure: slow, do: move, turn: true, expect: illegal}
  - {figure: tank, do: move, to: B8, turn: true, expect: illegal}
  - {figure: van, do: move, to: E1, turn: true, expect: illegal}
  - {figure: van, do: move, to: D1, turn: true}
  - {ask: adjacent, of: [van, foe], expect: true}
---
title: A large base squeezes through as any one of its squares, and must fit at the end
source: Large bases, in the 2026 comprehensive rules
rules: "2021"
map: {rows: ["..#...", "......", "..#..."], elevation: ["111112", "111112", "111112"]}
figures:
  tank: {side: A, at: A1, base: 2x2, speed: 3}
  foe: {side: B, at: A3, abilities: [immobile]}
dice: [4]
steps:
  - {ask: can_reach, of: [tank, B2], expect: false}
  - {ask: can_reach, of: [tank, E1], expect: false}
  - {figure: tank, do: move, to: D1}
expect: {figures: {tank: {at: D1}}}
---
title: Only a flier or a great figure ends on two levels
source: Large bases, in the 2026 comprehensive rules
rules: "2021"
map: {rows: ["......", "......", "......", "......"], elevation: ["111122", "111122", "111122", "111122"]}
figures:
  climber: {side: A, at: A1, base: 2x1, powers: [leap_climb]}
  flier: {side: A, at: A2, base: 2x1, abilities: [flight]}
  tall: {side: A, at: A3, base: 2x1, size: giant}
  foe: {side: B, at: F4}
steps:
  - {ask: can_reach, of: [climber, D1], expect: false}
  - {ask: can_reach, of: [flier, D2], expect: true}
  - {ask: can_reach, of: [tall, D3], expect: true}
---
title: An Immobile figure Charges and takes a Running Shot where it stands, with no break away
source: 2021 powers card, Immobile and Charge
rules: "2021"
figures:
  turret: {side: A, at: A1, abilities: [immobile], powers: [charge]}
  gun: {side: A, at: A5, abilities: [immobile], range: 6, powers: [running_shot]}
  blur: {side: A, at: A9, abilities: [immobile], powers: [hypersonic_speed]}
  first: {side: B, at: B1}
  second: {side: B, at: E5}
  third: {side: B, at: B9}
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: turret, do: charge, targets: [first], to: A2, expect: illegal}
  - {figure: turret, do: charge, targets: [first], to: A1}
  - {figure: gun, do: running_shot, targets: [second]}
  - {figure: blur, do: hypersonic_speed, targets: [third]}
expect: {figures: {first: {click: 3}, second: {click: 3}, third: {click: 3}}}
