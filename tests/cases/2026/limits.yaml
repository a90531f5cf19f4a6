title: A marker is thrown by Telekinesis only within the figure's own range, and not by a figure without it
source: 2026 comprehensive rules, 17.11b
rules: "2026"
objects: [{kind: light, at: D1}, {kind: light, at: B5}]
figures:
  mind: {side: A, at: A1, range: 2, powers: [telekinesis]}
  plain: {side: A, at: A5, range: 6}
  first: {side: B, at: C3}
  second: {side: B, at: D5}
steps:
  - {figure: mind, do: range_object, targets: [first], pick_up: D1, expect: illegal}
  - {figure: plain, do: range_object, targets: [second], pick_up: B5, expect: illegal}
---
title: A throw reaches 4 whatever the modifiers, and spends the marker on a miss
source: 2026 comprehensive rules, 17.11b
rules: "2026"
figures:
  hero: {side: A, at: A1, range: 8, holding: light, powers: [perplex]}
  far: {side: B, at: F1}
  near: {side: B, at: E2}
dice: [1, 2]
steps:
  - {figure: hero, do: perplex, targets: [hero], value: range}
  - {figure: hero, do: range_object, targets: [far], expect: illegal}
  - {figure: hero, do: range_object, targets: [near]}
expect: {figures: {hero: {holding: null}}}
---
title: Taking an elevated marker away drops only the figure on it
source: 2026 comprehensive rules, 17.14c
rules: "2026"
objects: [{kind: elevated, at: C1}, {kind: elevated, at: C5}, {kind: elevated, at: C9}]
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  thrower: {side: A, at: A9, range: 4, powers: [telekinesis]}
  lifter: {side: A, at: A5, powers: [super_strength]}
  first: {side: B, at: C1}
  third: {side: B, at: C9}
  target: {side: B, at: A11}
  clear: {side: B, at: L12}
dice: [3, 4]
steps:
  - {figure: mind, do: telekinesis, targets: [C1], to: A3}
  - {figure: thrower, do: range_object, targets: [target], pick_up: C9}
expect: {figures: {first: {click: 2}, third: {click: 2}, target: {click: 3}, clear: {click: 1}}}
---
title: Telekinesis places smoke and water, and reaches 4
source: 2026 comprehensive rules, 27.2l
rules: "2026"
objects: [{kind: smoke, at: B1}, {kind: water, at: F1}]
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  foe: {side: B, at: L12}
steps:
  - {figure: mind, do: telekinesis, targets: [F1], to: C1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [B1], to: A3}
  - {ask: terrain, of: [A3], expect: hindering}
---
title: A holder with no room to drop its marker leaves debris
source: 2026 comprehensive rules, 17.7
rules: "2026"
map: {rows: [".#...", "##..."]}
figures:
  schemer: {side: A, at: D1, powers: [outwit], abilities: ["target:blocking"]}
  holder: {side: B, at: A1, powers: [super_strength], holding: hindering}
steps:
  - {figure: schemer, do: outwit, targets: [holder], power: super_strength}
  - {ask: terrain, of: [A1], expect: hindering}
expect: {figures: {holder: {holding: null}}}
---
title: A dropped blocking marker avoids figures
source: 2026 comprehensive rules, 17.7
rules: "2026"
map: {rows: ["#...", "....", "...."]}
figures:
  hero: {side: A, at: B1}
  holder: {side: B, at: B2, clicks: 1, powers: [super_strength], holding: blocking}
  last: {side: B, at: D3}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [holder]}
  - {ask: terrain, of: [C1], expect: blocking}
---
title: Quake destroys every marker in a square, the walls along it, and nothing 2 squares off
source: 2026 comprehensive rules, 27.2d
rules: "2026"
map: {rows: ["....#", ".....", "....."], walls: [C1-D1, D3-E3]}
objects: [{kind: light, at: A1}, {kind: hindering, at: A1}, {kind: light, at: D2}]
figures:
  hero: {side: A, at: B2, powers: [quake]}
  porter: {side: A, at: A3}
  other: {side: A, at: E2}
  foe: {side: B, at: E3}
steps:
  - {figure: hero, do: quake}
  - {ask: terrain, of: [C1-D1], expect: none}
  - {ask: terrain, of: [D3-E3], expect: wall}
  - {ask: terrain, of: [E1], expect: blocking}
  - {figure: porter, do: move, to: A2, pick_up: A1, expect: illegal}
---
title: Quake deals 2 and knocks back without doubles
source: 2026 comprehensive rules, 27.2d
rules: "2026"
figures:
  hero: {side: A, at: B2, damage: 4, powers: [quake]}
  foe: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: hero, do: quake, knockback: 1}
expect: {figures: {foe: {click: 3, at: F2}}}
---
title: Without doubles or Knockback nobody is knocked back, nor is a larger figure
source: 2026 comprehensive rules, 12.6
rules: "2026"
figures:
  one: {side: A, at: A1}
  two: {side: A, at: A5}
  first: {side: B, at: B1}
  tall: {side: B, at: B5, size: giant}
dice: [3, 4, 4, 4]
steps:
  - {figure: one, do: close, targets: [first], knockback: 1}
  - {figure: two, do: close, targets: [tall], knockback: 1}
expect: {figures: {first: {at: B1}, tall: {at: B5}}}
---
title: An immune figure is not caught by Pulse Wave
source: 2026 comprehensive rules, 27.7g
rules: "2026"
figures:
  hero: {side: A, at: A1, powers: [pulse_wave]}
  safe: {side: B, at: C1, abilities: [immune]}
  foe: {side: B, at: A3}
  far: {side: B, at: F1}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {safe: {click: 1}, foe: {click: 2}, far: {click: 1}}}
---
title: Breaking away takes a 4 from an equal, fails on a 2 from a smaller figure, and is free from two sizes smaller
source: 2026 comprehensive rules, 21.2b
rules: "2026"
figures:
  one: {side: A, at: A1}
  tall: {side: A, at: A5, size: giant}
  titan: {side: A, at: A9, size: colossal}
  first: {side: B, at: B1}
  second: {side: B, at: B5}
  third: {side: B, at: B9}
dice: [3, 2]
steps:
  - {figure: one, do: move, to: A2}
  - {figure: tall, do: move, to: A6}
  - {figure: titan, do: move, to: A11}
expect: {figures: {one: {at: A1}, tall: {at: A5}, titan: {at: A11}}}
---
title: Charge has half the speed, and may end in a Flurry
source: 2026 comprehensive rules, 27.1e
rules: "2026"
figures:
  hero: {side: A, at: A1, powers: [charge, flurry]}
  foe: {side: B, at: F1}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: charge, targets: [foe], to: F2, expect: illegal}
  - {figure: hero, do: charge, targets: [foe], to: E1, use: [flurry]}
expect: {figures: {foe: {click: 5}}}
---
title: A side one point short of the build total plus 100 has not won
source: 2026 comprehensive rules, 5.2
rules: "2026"
scores: {A: 349}
figures:
  hero: {side: A, at: A1}
  victim: {side: B, at: B1, clicks: 1}
  last: {side: B, at: L12}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [victim]}
  - {ask: score, of: [A], expect: 399}
expect: {winner: null}
---
title: A defeated force is scored whole
source: 2026 comprehensive rules, 5.4
rules: "2026"
scores: {A: 350}
figures:
  hero: {side: A, at: A1}
  victim: {side: B, at: B1, clicks: 1}
  last: {side: B, at: L12, points: 30}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [victim]}
  - {ask: score, of: [A], expect: 430}
expect: {winner: A}
---
title: A critical miss hurts after the action, even that of Mind Control
source: 2026 comprehensive rules, 12.3
rules: "2026"
figures:
  hero: {side: A, at: A1, powers: [flurry], clicks: 1}
  mind: {side: A, at: A5, powers: [mind_control]}
  foe: {side: B, at: B1}
  other: {side: B, at: B5}
dice: [1, 1, 3, 4, 1, 1]
steps:
  - {figure: hero, do: flurry, targets: [foe]}
  - {figure: mind, do: mind_control, targets: [other]}
expect: {figures: {foe: {click: 3}, hero: {ko: true}, mind: {click: 2}}}
---
title: A close attack crosses a ramp, takes two bolts, and a critical hit is not evaded
source: 2026 comprehensive rules, 16.5b and 12.3
rules: "2026"
map: {elevation: ["12", "12"], ramps: [A1-B1]}
figures:
  hero: {side: A, at: A1, bolts: 2}
  high: {side: B, at: B1, powers: [super_senses]}
  low: {side: B, at: A2}
dice: [6, 6]
steps:
  - {figure: hero, do: close, targets: [high, low]}
expect: {figures: {high: {click: 4}, low: {click: 2}}}
---
title: A wall leaves debris on water too, and a carrier lifts nothing
source: 2026 comprehensive rules, 16.9 and 22.1
rules: "2026"
map: {rows: [".w...", ".....", "....."], walls: [A1-B1]}
objects: [{kind: light, at: C3}]
figures:
  hero: {side: A, at: A1, damage: 3}
  hawk: {side: A, at: A3, abilities: [flight], speed: 3}
  rider: {side: A, at: B3}
  foe: {side: B, at: E1}
steps:
  - {figure: hero, do: close_destroy, targets: [A1-B1]}
  - {ask: terrain, of: [B1], expect: hindering}
  - {figure: hawk, do: move, to: D3, pick_up: C3, carry: {rider: E3}, expect: illegal}
  - {figure: hawk, do: move, to: D3, carry: {rider: E3}}
---
title: A blocking marker that is lifted opens its square only to a move that can go on
source: 2026 comprehensive rules, 17.6
rules: "2026"
map: {rows: ["......"]}
objects: [{kind: blocking, at: C1}]
figures:
  hero: {side: A, at: A1, speed: 3, powers: [super_strength]}
  foe: {side: B, at: F1}
steps:
  - {figure: hero, do: move, to: E1, pick_up: C1, expect: illegal}
  - {figure: hero, do: move, to: D1, pick_up: C1}
expect: {figures: {hero: {holding: blocking}}}
