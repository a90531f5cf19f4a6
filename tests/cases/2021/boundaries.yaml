title: "Tiny Size adds exactly 1 to defense, and only at range"
source: "2021 Powers and Abilities Card, Tiny Size"
rules: "2021"
figures:
  wide: {side: A, at: A1, range: 6}
  true_shot: {side: A, at: A3, range: 6}
  brawler: {side: A, at: F2}
  mite: {side: B, at: E2, size: tiny}
dice: [3, 4, 3, 5, 3, 4]
steps:
  - {figure: wide, do: range, targets: [mite]}
  - {figure: true_shot, do: range, targets: [mite]}
  - {figure: brawler, do: close, targets: [mite]}
expect: {figures: {mite: {click: 5}}}
---
title: "Improved Targeting: Elevated shoots across higher ground"
source: "2021 Powers and Abilities Card, Improved Abilities"
rules: "2021"
map: {rows: [".....", "....."], elevation: ["11211", "11211"]}
figures:
  keen: {side: A, at: A1, range: 6, abilities: ["target:elevated"]}
  plain: {side: A, at: A2, range: 6}
  one: {side: B, at: E1}
  two: {side: B, at: E2}
steps:
  - {ask: line_of_fire, of: [keen, one], expect: clear}
  - {ask: line_of_fire, of: [plain, two], expect: blocked}
---
title: "Between levels a giant blocks the line of fire, and a standard figure does not"
source: "2021 rulings, Elevated terrain"
rules: "2021"
map: {rows: [".....", ".....", "....."], elevation: ["21111", "21111", "21111"]}
figures:
  upper: {side: A, at: A1, range: 6}
  lower: {side: A, at: A3, range: 6}
  giant: {side: B, at: C1, size: giant}
  guard: {side: B, at: C3}
  one: {side: B, at: E1}
  two: {side: B, at: E3}
steps:
  - {ask: line_of_fire, of: [upper, one], expect: blocked}
  - {ask: line_of_fire, of: [lower, two], expect: clear}
---
title: "Super Strength does not lift an immobile object"
source: "2021 Powers and Abilities Card, Immobile"
rules: "2021"
objects: [{kind: immobile, at: B1}, {kind: heavy, at: B2}]
figures:
  hero: {side: A, at: A1, powers: [super_strength]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: C1, pick_up: B1, expect: illegal}
  - {figure: hero, do: move, to: C1, pick_up: B2}
expect: {figures: {hero: {holding: heavy}}}
---
title: "Masters of Evil lowers no defense unless it is adjacent to the target as well"
source: "2021 rulings, Team abilities"
rules: "2021"
figures:
  master: {side: A, at: A1, teams: [masters_of_evil]}
  thug: {side: A, at: B1}
  foe: {side: B, at: C1}
dice: [2, 4]
steps:
  - {figure: thug, do: close, targets: [foe]}
expect: {figures: {foe: {click: 1}}}
---
title: "An away team is beamed once a game, even if it lands in its starting area"
source: "2021 rulings, Team abilities"
rules: "2021"
areas: {A: [A1, A2, A3, A4]}
figures:
  scout: {side: A, at: A1, teams: [federation_away_team]}
  chief: {side: A, at: C1, teams: [united_federation]}
  mate: {side: A, at: C3, teams: [united_federation]}
  foe: {side: B, at: L12}
steps:
  - {figure: chief, do: federation_away_team, to: A4}
  - {figure: mate, do: federation_away_team, to: F4, expect: illegal}
expect: {figures: {scout: {at: A4}}}
---
title: "Destroying at range needs a range value"
source: "2021 Powers and Abilities Card, Inherent Abilities"
rules: "2021"
map: {rows: ["#...", "....", "...."]}
figures:
  brute: {side: A, at: B1, damage: 3}
  foe: {side: B, at: D3}
steps:
  - {figure: brute, do: range_destroy, targets: [A1], expect: illegal}
  - {figure: brute, do: close_destroy, targets: [A1]}
---
title: "A large base shoots a wall if any one of its squares can"
source: "2021 Powers and Abilities Card, Inherent Abilities"
rules: "2021"
map: {rows: ["........", "........", "........"], walls: [E1-F1]}
figures:
  hulk: {side: A, at: A1, base: 2x2, damage: 3, range: 4}
  foe: {side: B, at: H3}
steps:
  - {figure: hulk, do: range_destroy, targets: [E1-F1]}
  - {ask: terrain, of: [E1-F1], expect: none}
---
title: "Pulse Wave ends a caught figure's Perplex before the roll, and for good"
source: "2021 Powers and Abilities Card, Pulse Wave; 2021 rulebook, Lost Abilities"
rules: "2021"
active: B
figures:
  blaster: {side: A, at: A1, range: 8, powers: [pulse_wave]}
  trickster: {side: B, at: C1, powers: [perplex]}
dice: [3, 4]
steps:
  - {figure: trickster, do: perplex, targets: [blaster], value: attack, by: -1}
  - {do: end_turn}
  - {figure: blaster, do: pulse_wave}
  - {ask: value, of: [blaster, attack], expect: 10}
expect: {figures: {trickster: {click: 2}}}
---
title: "A figure with a larger base cannot board a vehicle"
source: "Vehicles, in the 2026 comprehensive rules"
rules: "2021"
figures:
  van: {side: A, at: C1, abilities: [vehicle]}
  hulk: {side: A, at: A1, base: 2x2}
  driver: {side: A, at: D1}
  foe: {side: B, at: L12}
steps:
  - {figure: hulk, do: board, expect: illegal}
  - {figure: driver, do: board}
