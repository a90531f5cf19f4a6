title: "Running Shot needs a target"
source: "Classic powers card, Running Shot"
rules: "classic"
figures:
  a: {side: A, at: A2, range: 6, powers: [running_shot]}
  b: {side: B, at: L12}
steps:
  - {figure: a, do: running_shot, to: C2, expect: illegal}
---
title: "Ultimate X-Men names a foe"
source: "Classic powers card, team abilities"
rules: "classic"
figures:
  a: {side: A, at: B2, teams: [ultimate_x_men]}
  b: {side: B, at: C2}
dice: [2, 4]
steps:
  - {figure: a, do: ultimate_x_men, targets: [b]}
  - {figure: a, do: close, targets: [b]}
expect:
  figures: {b: {click: 3}}
---
title: "Crime Syndicate pays with the friend named"
source: "Classic powers card, team abilities"
rules: "classic"
figures:
  a: {side: A, at: B2}
  c: {side: A, at: A2, teams: [crime_syndicate]}
  e: {side: A, at: A5}
  b: {side: B, at: C2}
dice: [1, 2, 3, 4]
steps:
  - {figure: a, do: close, targets: [b], use: [{figure: c, power: crime_syndicate, targets: [e]}]}
expect:
  figures: {b: {click: 3}, e: {tokens: 1}, c: {tokens: 0}}
---
title: "Wild card by use on the acting step"
source: "Classic powers card, wild cards"
rules: "classic"
map: {rows: ["......", "....h.", "......"]}
figures:
  a: {side: A, at: A2, range: 6, teams: [spider_man]}
  c: {side: A, at: A3, teams: [superman_ally]}
  b: {side: B, at: E2, powers: [stealth]}
steps:
  - {figure: a, do: range, targets: [b], expect: illegal}
---
title: "A Running Shot that ends in Pulse Wave names no target"
source: "Classic powers card, Running Shot"
rules: "classic"
figures:
  a: {side: A, at: A2, range: 8, powers: [running_shot, pulse_wave]}
  b: {side: B, at: F2}
dice: [3, 4]
steps:
  - {figure: a, do: running_shot, to: C2, use: [pulse_wave]}
expect:
  figures: {b: {click: 3}}
