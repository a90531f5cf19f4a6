title: "Flurry may strike two figures, and goes on after the first is KO'd"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  hero: {side: A, at: B2, bolts: 2, powers: [flurry]}
  one: {side: B, at: C2, click: 8}
  two: {side: B, at: C3}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: flurry, targets: [one, two]}
expect:
  figures: {one: {ko: true}, two: {click: 3}}
---
title: "Flurry's second attack meets the new click"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [flurry]}
  foe: {side: B, at: C2, dial: [{}, {}, {defense: 18}, {}, {}]}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: flurry, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Leap/Climb still rolls to break away, and is stopped by an indoor wall"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
map: {rows: ["........"], indoor: true, walls: [E1-F1]}
figures:
  hero: {side: A, at: B1, powers: [leap_climb]}
  foe: {side: B, at: A1}
dice: [3]
steps:
  - {ask: can_reach, of: [hero, F1], expect: false}
  - {figure: hero, do: move, to: D1}
expect:
  figures: {hero: {at: B1, tokens: 1}}
---
title: "Phasing changes level, and is not held by Plasticity"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
map: {elevation: ["111333"]}
figures:
  hero: {side: A, at: B1, powers: [phasing_teleport]}
  foe: {side: B, at: A1, powers: [plasticity]}
steps:
  - {figure: hero, do: phasing_teleport, to: F1}
expect:
  figures: {hero: {at: F1}}
---
title: "Earthbound stops Improved Targeting too"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [earthbound_neutralized], abilities: ["target:characters"]}
  pal: {side: A, at: C1}
  foe: {side: B, at: E1}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: blocked}
---
title: "A Charge that fails to break away makes no attack"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [charge]}
  near: {side: B, at: A2}
  far: {side: B, at: F2}
dice: [2]
steps:
  - {figure: hero, do: charge, to: E2, targets: [far]}
expect:
  figures: {hero: {at: B2, tokens: 1}, far: {click: 1}}
---
title: "Charge may pick up an object and swing it"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
objects: [{kind: light, at: C3}]
figures:
  hero: {side: A, at: A2, powers: [charge]}
  foe: {side: B, at: F2}
dice: [3, 4]
steps:
  - {figure: hero, do: charge, to: E2, pick_up: C3, targets: [foe], use: [close_object]}
expect:
  figures: {foe: {click: 4}, hero: {holding: null}}
---
title: "A critical Mind Control still deals nothing"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [mind_control]}
  foe: {side: B, at: B1}
dice: [6, 6]
steps:
  - {figure: hero, do: mind_control, targets: [foe]}
expect:
  figures: {foe: {click: 1, tokens: 0}}
---
title: "Plasticity breaks away on a 2 but not on a 1, even from Plasticity"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  one: {side: A, at: B2, powers: [plasticity]}
  two: {side: A, at: B4, powers: [plasticity]}
  foe: {side: B, at: C3, powers: [plasticity]}
dice: [2, 1]
steps:
  - {figure: one, do: move, to: A1}
  - {figure: two, do: move, to: A6}
expect:
  figures: {one: {at: A1}, two: {at: B4}}
---
title: "Force Blast cannot shift a larger figure"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [force_blast]}
  foe: {side: B, at: D1, size: giant}
steps:
  - {figure: hero, do: force_blast, targets: [foe]}
expect:
  figures: {foe: {at: D1}}
---
title: "A Sidestep that fails to break away is used up"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [sidestep]}
  foe: {side: B, at: C2}
dice: [1]
steps:
  - {figure: hero, do: sidestep, to: A2}
  - {figure: hero, do: sidestep, to: A2, expect: illegal}
expect:
  figures: {hero: {at: B2, tokens: 0}}
---
title: "Hypersonic Speed halves range, and carries nobody"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 7, powers: [hypersonic_speed], abilities: [flight]}
  pal: {side: A, at: A2}
  foe: {side: B, at: H1}
dice: [3, 4]
steps:
  - {figure: hero, do: hypersonic_speed, to: C1, targets: [foe], expect: illegal}
  - {figure: hero, do: hypersonic_speed, to: D1, carry: {pal: D2}, expect: illegal}
  - {figure: hero, do: hypersonic_speed, to: D1, targets: [foe], then_to: A1}
expect:
  figures: {hero: {at: A1}, foe: {click: 3}}
---
title: "Stealth does nothing on its own side's turn"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
map: {rows: ["h....."]}
figures:
  hero: {side: A, at: A1, powers: [stealth]}
  foe: {side: B, at: F1}
steps:
  - {ask: line_of_fire, of: [foe, hero], expect: hindered}
  - {do: end_turn}
  - {ask: line_of_fire, of: [foe, hero], expect: blocked}
---
title: "Running Shot may end in a RANGE destroy"
source: "2021 Powers and Abilities Card, Speed"
rules: "2021"
map: {rows: ["......#...", ".........."]}
figures:
  hero: {side: A, at: A1, range: 3, damage: 3, powers: [running_shot]}
  foe: {side: B, at: J2}
steps:
  - {figure: hero, do: running_shot, to: D1, targets: [G1], use: [range_destroy]}
  - {ask: terrain, of: [G1], expect: hindering}
