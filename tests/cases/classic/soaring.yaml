title: Only a flier soars, never indoors, and with 1 speed less
source: Classic flight modes
rules: classic
map: {indoor: ["ii..........", "ii..........", "............", "............", "............", "............"], rows: ["............", "............", "............", "............", "............", "............"]}
actions: 6
figures:
  inside: {side: A, at: A1, abilities: [flight]}
  walker: {side: A, at: A4}
  hawk: {side: A, at: C3, abilities: [flight], speed: 4}
  diver: {side: A, at: C1, abilities: [flight]}
  high: {side: A, at: D5, abilities: [flight], soaring: true}
  bird: {side: A, at: I5, size: colossal, base: 2x2, abilities: [flight]}
  foe: {side: B, at: L1}
steps:
  - {figure: inside, do: soar, to: C2, expect: illegal}
  - {figure: walker, do: soar, to: B4, expect: illegal}
  - {figure: high, do: soar, to: E5, expect: illegal}
  - {figure: bird, do: soar, to: H5, expect: illegal}
  - {figure: hawk, do: soar, to: G3, expect: illegal}
  - {figure: hawk, do: soar, to: F3}
  - {ask: counter, of: [hawk, soaring], expect: 1}
  - {figure: diver, do: soar, to: B2}
  - {ask: counter, of: [diver, soaring], expect: 0}
---
title: A soarer comes down for 1 speed, or on going indoors
source: Classic flight modes
rules: classic
map: {indoor: ["i.......", "........", "........", "........", "........"], rows: ["........", "........", "........", "........", "........"]}
figures:
  one: {side: A, at: C1, abilities: [flight], soaring: true}
  two: {side: A, at: A3, abilities: [flight], soaring: true, speed: 4}
  three: {side: A, at: A5, abilities: [flight], soaring: true, speed: 4}
  foe: {side: B, at: H1}
steps:
  - {figure: one, do: move, to: A1}
  - {figure: two, do: move, to: E3, use: [soaring]}
  - {figure: three, do: move, to: D5, use: [soaring]}
  - {ask: counter, of: [one, soaring], expect: 0}
  - {ask: counter, of: [two, soaring], expect: 1}
  - {ask: counter, of: [three, soaring], expect: 0}
---
title: A soarer neither carries, lifts, lays smoke nor attacks those below
source: Classic flight modes; Classic powers, Smoke Cloud
rules: classic
objects: [{kind: light, at: A2}]
figures:
  hawk: {side: A, at: A1, abilities: [flight], soaring: true, range: 6, powers: [smoke_cloud, super_strength]}
  lark: {side: A, at: A6, abilities: [flight]}
  rider: {side: A, at: B6}
  foe: {side: B, at: E1}
steps:
  - {figure: hawk, do: move, to: A3, pick_up: A2, expect: illegal}
  - {figure: hawk, do: smoke_cloud, squares: [B2], expect: illegal}
  - {figure: hawk, do: range, targets: [foe], expect: illegal}
  - {figure: lark, do: soar, to: A9, carry: {rider: B9}, expect: illegal}
---
title: A soarer is shot at half range, rounded up, and Outwit reaches it whole
source: Classic flight modes; Classic powers, Outwit
rules: classic
figures:
  near: {side: A, at: A1, range: 5}
  far: {side: A, at: A5, range: 4, powers: [outwit]}
  hawk: {side: B, at: D1, abilities: [flight], soaring: true, powers: [stealth]}
  lark: {side: B, at: D5, abilities: [flight], soaring: true, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: far, do: range, targets: [lark], expect: illegal}
  - {figure: far, do: outwit, targets: [lark], power: toughness}
  - {figure: near, do: range, targets: [hawk]}
  - {ask: counter, of: [lark, soaring], expect: 1}
expect: {figures: {hawk: {click: 3}}}
---
title: Soarers and big figures shoot each other at full range, over terrain, but not through one another
source: Phoenix rules, Attacking
rules: classic
map: {rows: ["...#.....", "...#.....", ".........", ".........", "........."]}
figures:
  bird: {side: A, at: A1, size: colossal, base: 2x2, range: 6}
  owl: {side: A, at: A5, abilities: [flight], soaring: true, range: 8}
  hawk: {side: B, at: H1, abilities: [flight], soaring: true, range: 6}
  kite: {side: B, at: D5, abilities: [flight], soaring: true}
  lark: {side: B, at: G5, abilities: [flight], soaring: true}
dice: [3, 4, 3, 4]
steps:
  - {ask: line_of_fire, of: [owl, lark], expect: blocked}
  - {figure: bird, do: range, targets: [hawk]}
  - {do: end_turn}
  - {figure: hawk, do: range, targets: [bird]}
expect: {figures: {hawk: {click: 3}, bird: {click: 3}}}
---
title: A soarer's knock back passes over terrain, and ends unhurt at a figure
source: Classic flight modes
rules: classic
map: {rows: ["..#....", "......."], elevation: ["1112111", "1111111"]}
figures:
  owl: {side: A, at: A1, abilities: [flight], soaring: true, damage: 5}
  hawk: {side: B, at: B1, abilities: [flight], soaring: true}
  foe: {side: B, at: F1}
dice: [4, 4]
steps:
  - {ask: adjacent, of: [owl, hawk], expect: true}
  - {ask: adjacent, of: [owl, owl], expect: false}
  - {figure: owl, do: close, targets: [hawk]}
expect: {figures: {hawk: {at: E1, click: 6}}}
---
title: A soarer that is damaged stays up
source: Classic flight modes
rules: classic
figures:
  gunner: {side: A, at: A1, range: 8}
  hawk: {side: B, at: C1, abilities: [flight], soaring: true}
dice: [3, 4]
steps:
  - {figure: gunner, do: range, targets: [hawk]}
  - {ask: counter, of: [hawk, soaring], expect: 1}
expect: {figures: {hawk: {click: 3}}}
