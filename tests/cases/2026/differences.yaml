title: "Scoring the build total plus 100 wins"
source: "2026 comprehensive rules, 5.2"
rules: "2026"
scores: {A: 350}
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 8}
  thug: {side: B, at: L12, points: 70}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  winner: A
  scores: {A: 470}
---
title: "A giant leaves smaller figures on a 3, but Plasticity only on a 6"
source: "2026 comprehensive rules, 21.2b"
rules: "2026"
figures:
  one: {side: A, at: B2, size: giant}
  two: {side: A, at: B8, size: giant}
  foe: {side: B, at: C2}
  glue: {side: B, at: C8, powers: [plasticity]}
dice: [3, 5]
steps:
  - {figure: one, do: move, to: A1}
  - {figure: two, do: move, to: A10}
expect:
  figures: {one: {at: A1}, two: {at: B8}}
---
title: "Quake shuts out Blades/Claws/Fangs, and Charge can end in it"
source: "2026 comprehensive rules, 12.4c and 27.2d"
rules: "2026"
figures:
  hero: {side: A, at: A2, powers: [charge, quake, blades_claws_fangs]}
  foe: {side: B, at: F2}
dice: [3, 4]
steps:
  - {figure: hero, do: charge, to: E2, use: [quake, blades_claws_fangs], knockback: 1}
expect:
  figures: {foe: {click: 3, at: I2}}
---
title: "Quake with no foe in reach still destroys, and gives its token"
source: "2026 comprehensive rules, 27.2d"
rules: "2026"
map: {rows: ["..#...", "......"]}
figures:
  hero: {side: A, at: B1, powers: [quake]}
  foe: {side: B, at: F2}
steps:
  - {figure: hero, do: quake}
  - {ask: terrain, of: [C1], expect: hindering}
expect:
  figures: {hero: {tokens: 1}}
---
title: "Holding any marker forbids carrying"
source: "2026 comprehensive rules, 17.7"
rules: "2026"
figures:
  hero: {side: A, at: B2, holding: hindering, powers: [super_strength], abilities: [flight]}
  pal: {side: A, at: A2}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: F2, carry: {pal: F3}, expect: illegal}
---
title: "A marker is swung for +1 and leaves nothing"
source: "2026 comprehensive rules, 17.11a"
rules: "2026"
figures:
  hero: {side: A, at: B2, holding: blocking, powers: [super_strength]}
  foe: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: hero, do: close_object, targets: [foe]}
  - {ask: terrain, of: [C2], expect: clear}
expect:
  figures: {foe: {click: 4}, hero: {holding: null}}
---
title: "A close destroy cannot reach the figure's own square, and a marker leaves debris"
source: "2026 comprehensive rules, 16.9"
rules: "2026"
objects: [{kind: light, at: B2}, {kind: blocking, at: C2}]
figures:
  hero: {side: A, at: B2, damage: 3}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: close_destroy, targets: [B2], expect: illegal}
  - {figure: hero, do: close_destroy, targets: [C2]}
  - {ask: terrain, of: [C2], expect: hindering}
---
title: "Smoke, debris and water can be neither lifted nor destroyed"
source: "2026 comprehensive rules, 17.14"
rules: "2026"
objects: [{kind: smoke, at: B1}, {kind: debris, at: B2}, {kind: water, at: A2}]
figures:
  hero: {side: A, at: A1, damage: 3, powers: [super_strength]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: A1, pick_up: B1, expect: illegal}
  - {figure: hero, do: move, to: A1, pick_up: A2, expect: illegal}
  - {figure: hero, do: close_destroy, targets: [B2], expect: illegal}
  - {ask: terrain, of: [A2], expect: water}
---
title: "An old heavy object still needs Super Strength"
source: "2026 comprehensive rules, 17.1d"
rules: "2026"
objects: [{kind: heavy, at: B2}]
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: B1, pick_up: B2, expect: illegal}
---
title: "A figure falls from an elevated marker that is destroyed"
source: "2026 comprehensive rules, 17.14c"
rules: "2026"
objects: [{kind: elevated, at: D1}]
figures:
  hero: {side: A, at: A1, range: 6, damage: 3}
  pal: {side: A, at: C2}
  foe: {side: B, at: D1}
steps:
  - {ask: adjacent, of: [pal, foe], expect: false}
  - {figure: hero, do: range_destroy, targets: [D1]}
  - {ask: adjacent, of: [pal, foe], expect: true}
expect:
  figures: {foe: {click: 2}}
---
title: "A holder that is KO'd drops its marker in the first adjacent square"
source: "2026 comprehensive rules, 17.7"
rules: "2026"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C3, click: 8, holding: hindering, powers: [super_strength]}
  thug: {side: B, at: L12}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {ask: terrain, of: [B2], expect: hindering}
---
title: "A blocking marker cannot be put down on a figure"
source: "2026 comprehensive rules, 17.5"
rules: "2026"
figures:
  hero: {side: A, at: A1, holding: blocking, powers: [super_strength]}
  pal: {side: A, at: B2}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: B1, put_down: B2, expect: illegal}
  - {figure: hero, do: move, to: B1, put_down: C1}
  - {ask: terrain, of: [C1], expect: blocking}
---
title: "Destroy Blocking may end in the square that it breaks"
source: "2026 comprehensive rules, 27.5d"
rules: "2026"
map: {rows: ["..#...."]}
figures:
  hero: {side: A, at: A1, abilities: ["move:destroy_blocking"]}
  foe: {side: B, at: G1}
steps:
  - {figure: hero, do: move, to: C1}
  - {ask: terrain, of: [C1], expect: hindering}
expect:
  figures: {hero: {at: C1}}
---
title: "A Charge that ends on a cliff still attacks"
source: "2026 comprehensive rules, 16.5a"
rules: "2026"
map: {elevation: ["112222"]}
figures:
  hero: {side: A, at: A1, powers: [charge]}
  foe: {side: B, at: D1}
dice: [3, 4]
steps:
  - {figure: hero, do: charge, to: C1, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Knock back damage meets the reducer of the new click"
source: "2026 comprehensive rules, 12.6e"
rules: "2026"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: A2, dial: [{}, {}, {powers: [toughness]}, {}]}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect:
  figures: {foe: {click: 3}}
---
title: "Mind Control, Barrier and Smoke Cloud have a minimum range of 4"
source: "2026 comprehensive rules, 27"
rules: "2026"
figures:
  hero: {side: A, at: A1, powers: [mind_control, barrier, smoke_cloud]}
  foe: {side: B, at: F1}
steps:
  - {figure: hero, do: mind_control, targets: [foe], expect: illegal}
  - {figure: hero, do: barrier, squares: [A6], expect: illegal}
  - {figure: hero, do: smoke_cloud, squares: [A6], expect: illegal}
  - {figure: hero, do: smoke_cloud, squares: [A5]}
---
title: "A figure placed by Telekinesis may use it too"
source: "2026 comprehensive rules, 27.2l"
rules: "2026"
figures:
  hero: {side: A, at: A1, powers: [telekinesis]}
  pal: {side: A, at: B2, powers: [telekinesis]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: telekinesis, targets: [pal], to: E1}
  - {figure: pal, do: telekinesis, targets: [hero], to: D3}
expect:
  figures: {hero: {at: D3}}
---
title: "A figure denied RANGE actions still attacks after Running Shot"
source: "2026 comprehensive rules, 27.1l"
rules: "2026"
figures:
  hero: {side: A, at: A1, range: 4, powers: [running_shot], traits: ["hero can't be given RANGE actions."]}
  foe: {side: B, at: H1}
dice: [3, 4]
steps:
  - {figure: hero, do: running_shot, to: D1, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Colossal Stamina acts on two tokens for 1 unavoidable damage"
source: "2026 comprehensive rules, 22.2"
rules: "2026"
figures:
  hero: {side: A, at: A1, tokens: 2, powers: [invincible], abilities: [colossal_stamina]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: B1}
  - {do: end_turn}
expect:
  figures: {hero: {tokens: 2, click: 2}}
---
title: "In the first round a figure is immune while it is in its starting area"
source: "2026 comprehensive rules, 14.1"
rules: "2026"
round: 1
areas: {A: [A1], B: [D1]}
figures:
  hero: {side: A, at: A1, range: 6}
  home: {side: B, at: D1}
  away: {side: B, at: A4}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [home], expect: illegal}
  - {figure: hero, do: range, targets: [away]}
