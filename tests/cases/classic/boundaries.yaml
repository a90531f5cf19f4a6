title: "2000 A.D. names one enemy for all its members"
source: "Classic team abilities, 2000 A.D."
rules: "classic"
figures:
  one: {side: A, at: A1, teams: [2000_ad]}
  two: {side: A, at: C1, teams: [2000_ad]}
  foe: {side: B, at: B1}
dice: [2, 4]
steps:
  - {figure: one, do: 2000_ad, targets: [foe]}
  - {figure: two, do: 2000_ad, targets: [foe], expect: illegal}
  - {figure: two, do: close, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: "A Skrull turns an attack away on a 6, and not on a 5"
source: "Classic team abilities, Skrulls"
rules: "classic"
figures:
  one: {side: A, at: A1}
  two: {side: A, at: C1}
  skrull: {side: B, at: B1, teams: [skrulls]}
dice: [6, 5, 3, 4]
steps:
  - {figure: one, do: close, targets: [skrull]}
  - {figure: two, do: close, targets: [skrull]}
expect: {figures: {skrull: {click: 3}, one: {tokens: 0}}}
---
title: "Telekinesis throws a light object 6 squares, and no farther"
source: "Classic powers card, Telekinesis and Super Strength"
rules: "classic"
objects: [{kind: light, at: A2}]
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  near: {side: B, at: G1}
  far: {side: B, at: H4}
dice: [3, 4]
steps:
  - {figure: mind, do: telekinesis, pick_up: A2, targets: [far], expect: illegal}
  - {figure: mind, do: telekinesis, pick_up: A2, targets: [near]}
expect: {figures: {near: {click: 3}}}
