title: "The experts, Enhancement and Empower count when destroying"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
map: {rows: ["..#..#", "......", "......"]}
figures:
  gunner: {side: A, at: A1, range: 4, powers: [ranged_combat_expert]}
  fist: {side: A, at: E1}
  coach: {side: A, at: E2, powers: [empower]}
  foe: {side: B, at: A3}
steps:
  - {figure: gunner, do: range_destroy, targets: [C1]}
  - {figure: fist, do: close_destroy, targets: [F1]}
  - {ask: terrain, of: [C1], expect: hindering}
  - {ask: terrain, of: [F1], expect: hindering}
---
title: "Battle Fury still takes its own action token"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [battle_fury]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: B1}
expect:
  figures: {hero: {tokens: 1}}
---
title: "Support is refused beside a foe, and fails on a low roll"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  medic: {side: A, at: A1, powers: [support]}
  pal: {side: A, at: B1, click: 5}
  nurse: {side: A, at: A6, powers: [support]}
  hurt: {side: A, at: B6, click: 5}
  foe: {side: B, at: C2}
dice: [3, 3]
steps:
  - {figure: medic, do: support, targets: [pal], expect: illegal}
  - {figure: nurse, do: support, targets: [hurt]}
expect:
  figures: {hurt: {click: 5}, nurse: {tokens: 1}}
---
title: "Exploit Weakness does nothing at range"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, powers: [exploit_weakness]}
  foe: {side: B, at: D1, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 2}}
---
title: "Each side may reroll the same roll in turn"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [probability_control]}
  foe: {side: B, at: C2, powers: [probability_control]}
dice: [1, 2, 5, 6, 2, 3]
steps:
  - {figure: hero, do: close, targets: [foe], use: [probability_control, {figure: foe, power: probability_control}]}
expect:
  figures: {foe: {click: 1}}
---
title: "Probability Control cannot reroll Super Senses"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [probability_control]}
  foe: {side: B, at: C2, powers: [super_senses]}
dice: [3, 4, 6]
steps:
  - {figure: hero, do: close, targets: [foe], use: [{figure: hero, power: probability_control, targets: [foe]}]}
expect:
  figures: {foe: {click: 1}}
---
title: "After Shape Change the other target takes all the damage"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  hero: {side: A, at: B2, bolts: 2}
  one: {side: B, at: C2, powers: [shape_change]}
  two: {side: B, at: C3}
dice: [6, 3, 4]
steps:
  - {figure: hero, do: close, targets: [one, two]}
expect:
  figures: {one: {click: 1}, two: {click: 3}}
---
title: "Perplex ends when its user's dial turns away from it"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  hero: {side: A, at: B2, dial: [{powers: [perplex]}, {}, {}, {}]}
  pal: {side: A, at: A2}
  foe: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: hero, do: perplex, targets: [pal], value: defense, by: 1}
  - {do: end_turn}
  - {figure: foe, do: close, targets: [hero]}
  - {ask: value, of: [pal, defense], expect: 17}
---
title: "Outwitting Outwit gives the power back for good"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [outwit]}
  foe: {side: B, at: D1, powers: [outwit]}
  thug: {side: B, at: A4, powers: [charge]}
steps:
  - {figure: hero, do: outwit, targets: [thug], power: charge}
  - {do: end_turn}
  - {figure: foe, do: outwit, targets: [hero], power: outwit}
  - {ask: can_use, of: [thug, charge], expect: true}
---
title: "Leadership helps only a cheaper friend or one that shares a keyword"
source: "2021 Powers and Abilities Card, Damage"
rules: "2021"
figures:
  foe: {side: A, at: A1}
  chief: {side: B, at: H8, powers: [leadership]}
  peer: {side: B, at: H7, tokens: 1}
  aide: {side: B, at: H9, tokens: 2, points: 20}
dice: [5]
steps:
  - {do: end_turn}
expect:
  figures: {peer: {tokens: 1}, aide: {tokens: 1}}
