title: "Battle Fury throws at the end of a Running Shot"
source: "2026 comprehensive rules, 27.4b"
rules: "2026"
figures:
  a: {side: A, at: A2, powers: [running_shot, battle_fury], holding: light}
  b: {side: B, at: G2}
dice: [3, 4]
steps:
  - {figure: a, do: running_shot, to: C2, targets: [b], use: [range_object]}
expect:
  figures: {b: {click: 3}, a: {holding: null}}
---
title: "Battle Fury does not shoot at the end of a Running Shot"
source: "2026 comprehensive rules, 27.4b"
rules: "2026"
figures:
  a: {side: A, at: A2, range: 6, powers: [running_shot, battle_fury], holding: light}
  b: {side: B, at: G2}
steps:
  - {figure: a, do: running_shot, to: C2, targets: [b], expect: illegal}
---
title: "A move goes on through the square of the blocking marker that it lifts"
source: "2026 comprehensive rules, 17.6"
rules: "2026"
map: {rows: ["......"]}
objects: [{kind: blocking, at: C1}]
figures:
  a: {side: A, at: A1, powers: [super_strength]}
  b: {side: B, at: F1}
steps:
  - {figure: a, do: move, to: D1, pick_up: C1}
expect:
  figures: {a: {at: D1, holding: blocking}}
---
title: "Knock back ends a Flurry"
source: "2026 comprehensive rules, 12.6"
rules: "2026"
figures:
  a: {side: A, at: B2, powers: [flurry, super_strength]}
  b: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: a, do: flurry, targets: [b], knockback: 1}
expect:
  figures: {b: {at: F2, click: 3}}
---
title: "A Flurry knocks back twice at the map's edge"
source: "2026 comprehensive rules, 12.6"
rules: "2026"
figures:
  a: {side: A, at: B2, powers: [flurry, super_strength]}
  b: {side: B, at: A2}
dice: [3, 4, 3, 4]
steps:
  - {figure: a, do: flurry, targets: [b], knockback: 1}
expect:
  figures: {b: {at: A2, click: 7}}
---
title: "Running Shot picks a marker up and throws it"
source: "2026 comprehensive rules, 17.11"
rules: "2026"
objects: [{kind: light, at: B3}]
figures:
  a: {side: A, at: A2, powers: [running_shot]}
  b: {side: B, at: G2}
dice: [3, 4]
steps:
  - {figure: a, do: running_shot, to: C2, pick_up: B3, targets: [b], use: [range_object]}
expect:
  figures: {b: {click: 3}, a: {holding: null}}
---
title: "Running Shot ends in a throw by Telekinesis"
source: "2026 comprehensive rules, 27.2l"
rules: "2026"
objects: [{kind: hindering, at: D3}]
figures:
  a: {side: A, at: A1, range: 3, powers: [telekinesis, running_shot]}
  b: {side: B, at: G1}
dice: [3, 4]
steps:
  - {figure: a, do: running_shot, to: C1, targets: [b], pick_up: D3, use: [range_object]}
  - {ask: terrain, of: [D3], expect: clear}
expect:
  figures: {b: {click: 3}}
---
title: "A move may end where the blocking marker that it lifts stood"
source: "2026 comprehensive rules, 17.6"
rules: "2026"
objects: [{kind: blocking, at: C1}]
figures:
  a: {side: A, at: A1, powers: [super_strength]}
  b: {side: B, at: L12}
steps:
  - {figure: a, do: move, to: C1, pick_up: C1}
expect:
  figures: {a: {at: C1, holding: blocking}}
