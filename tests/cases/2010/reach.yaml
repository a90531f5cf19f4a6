title: Probability Control reaches no farther than 10 squares, on either turn
source: Classic powers, Probability Control
rules: "2010"
figures:
  seer: {side: A, at: A1, powers: [probability_control]}
  far: {side: A, at: L1}
  foe: {side: B, at: L2}
dice: [1, 2, 3, 4]
steps:
  - {figure: far, do: close, targets: [foe], use: [{figure: seer, power: probability_control}]}
  - {do: end_turn}
  - {figure: foe, do: close, targets: [far], use: [{figure: seer, power: probability_control}]}
expect: {figures: {foe: {click: 1}, far: {click: 3}}}
---
title: A flier passes through a foe, and a giant with no token carries
source: 2010 combat abilities, Flight and Giant Stride
rules: "2010"
map: {rows: [".....", "#####", ".....", "....."], indoor: true}
figures:
  hawk: {side: A, at: A1, abilities: [flight]}
  tall: {side: A, at: A3, size: giant}
  rider: {side: A, at: A4}
  foe: {side: B, at: C1}
steps:
  - {ask: can_reach, of: [hawk, E1], expect: true}
  - {figure: tall, do: move, to: C3, carry: {rider: C4}}
expect: {figures: {rider: {at: C4}}}
---
title: A thrown object takes no bonus for close combat
source: 2010 rulebook, Objects
rules: "2010"
figures:
  thrower: {side: A, at: A1, powers: [super_strength], holding: light}
  foe: {side: B, at: E1}
dice: [3, 4]
steps:
  - {figure: thrower, do: range_object, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: A figure that Energy Explosion catches gets no cover
source: Classic powers, Energy Explosion
rules: "2010"
map: {rows: ["......h", "......."]}
figures:
  hero: {side: A, at: A1, range: 8, powers: [energy_explosion]}
  target: {side: B, at: F1}
  covered: {side: B, at: G1, powers: [stealth]}
dice: [3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [target]}
expect: {figures: {covered: {click: 2}}}
---
title: Hypersonic Speed may move without attacking
source: 2010 powers, Hypersonic Speed
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [hypersonic_speed]}
  foe: {side: B, at: D2}
steps:
  - {figure: hero, do: hypersonic_speed, to: C1}
expect: {figures: {hero: {at: C1}, foe: {click: 1}}}
---
title: A walker carries a tiny friend, and no other
source: 2010 combat abilities, Carry
rules: "2010"
figures:
  walker: {side: A, at: A1}
  mite: {side: A, at: A2, size: tiny}
  plain: {side: A, at: B1}
  foe: {side: B, at: L12}
steps:
  - {figure: walker, do: move, to: D1, carry: {plain: D2}, expect: illegal}
  - {figure: walker, do: move, to: D1, carry: {mite: D2}}
---
title: Support hits on a 3 if that is enough
source: Classic powers, Support
rules: "2010"
figures:
  medic: {side: A, at: A1, attack: 14, powers: [support]}
  pal: {side: A, at: B1, click: 4}
  foe: {side: B, at: L12}
dice: [1, 2, 4]
steps:
  - {figure: medic, do: support, targets: [pal]}
expect: {figures: {pal: {click: 2}}}
---
title: S.H.I.E.L.D. cannot boost its own shot
source: Classic team abilities, S.H.I.E.L.D.
rules: "2010"
figures:
  agent: {side: A, at: A1, range: 6, teams: [shield]}
  foe: {side: B, at: E1}
dice: [3, 4]
steps:
  - {figure: agent, do: range, targets: [foe], use: [{figure: agent, power: shield}]}
expect: {figures: {foe: {click: 3}}}
---
title: Hydra adds nothing unless it is asked to, and 2000 A.D.'s enemy is for members only
source: Classic team abilities, Hydra and 2000 A.D.
rules: "2010"
figures:
  gunner: {side: A, at: A1, range: 6}
  agent: {side: A, at: A2, teams: [hydra, 2000_ad]}
  foe: {side: B, at: E1}
dice: [2, 4]
steps:
  - {figure: agent, do: 2000_ad, targets: [foe]}
  - {figure: gunner, do: range, targets: [foe]}
expect: {figures: {foe: {click: 1}}}
