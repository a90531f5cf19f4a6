title: A figure safeguarded from Pulse Wave is no target of it, and none is made for it alone
source: 2021 powers card, SAFEGUARD
rules: "2021"
figures:
  one: {side: A, at: A1, range: 8, powers: [pulse_wave]}
  two: {side: A, at: G1, range: 8, powers: [pulse_wave]}
  warded: {side: B, at: D1, abilities: ["safeguard:pulse_wave"]}
  plain: {side: B, at: A3}
dice: [3, 4]
steps:
  - {figure: two, do: pulse_wave, expect: illegal}
  - {figure: one, do: pulse_wave}
expect: {figures: {warded: {click: 1}, plain: {click: 2}}}
---
title: A safeguard from opposing Pulse Wave keeps the figure's powers on
source: 2021 powers card, SAFEGUARD
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 8, powers: [pulse_wave]}
  warded: {side: B, at: C1, powers: [probability_control], traits: ["SAFEGUARD: Opposing Pulse Wave."]}
  plain: {side: B, at: A3}
dice: [3, 4, 1, 2]
steps:
  - {figure: hero, do: pulse_wave, use: [{figure: warded, power: probability_control}]}
expect: {figures: {plain: {click: 1}}}
---
title: A safeguard that a friend lends holds against Pulse Wave only if that friend is not caught
source: 2021 powers card, SAFEGUARD and Pulse Wave
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 8, powers: [pulse_wave]}
  outside: {side: B, at: F1, traits: ["Adjacent friendly characters have SAFEGUARD: Pulse Wave."]}
  kept: {side: B, at: E1}
  inside: {side: B, at: A4, traits: ["Adjacent friendly characters have SAFEGUARD: Pulse Wave."]}
  bared: {side: B, at: B4}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {kept: {click: 1}, inside: {click: 2}, bared: {click: 2}}}
---
title: A safeguard from opposing Perplex ends a foe's when it is revealed, and leaves a friend's
source: 2021 powers card, SAFEGUARD
rules: "2021"
active: B
figures:
  hero: {side: A, at: A1, powers: [perplex]}
  helper: {side: B, at: D1, powers: [perplex]}
  foe:
    side: B
    at: B1
    specials: {defense: "SAFEGUARD: Opposing Perplex."}
    dial: [{}, {}, {powers: ["special:defense"]}]
dice: [3, 4]
steps:
  - {figure: helper, do: perplex, targets: [foe], value: speed}
  - {do: end_turn}
  - {figure: hero, do: perplex, targets: [foe], value: defense, by: -1}
  - {figure: hero, do: close, targets: [foe]}
  - {ask: value, of: [foe, defense], expect: 17}
  - {ask: value, of: [foe, speed], expect: 9}
---
title: A safeguard holds against the figure's own power, unless it names only opposing ones
source: 2021 powers card, SAFEGUARD
rules: "2021"
figures:
  sealed: {side: A, at: A1, powers: [perplex], abilities: ["safeguard:perplex"]}
  wary: {side: A, at: A3, powers: [perplex], traits: ["SAFEGUARD: Opposing Perplex."]}
  foe: {side: B, at: L12}
steps:
  - {figure: sealed, do: perplex, targets: [sealed], value: attack, expect: illegal}
  - {figure: wary, do: perplex, targets: [wary], value: attack}
  - {ask: value, of: [wary, attack], expect: 11}
