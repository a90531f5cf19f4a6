title: Telekinesis keeps within 8 squares of its user, and the figure moved cannot use it
source: 2010 powers, Telekinesis
rules: "2010"
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  pal: {side: A, at: C3, powers: [telekinesis]}
  far: {side: A, at: J2}
  titan: {side: A, at: A5, size: colossal}
  post: {side: A, at: B5, abilities: [immobile]}
  foe: {side: B, at: L12}
steps:
  - {figure: mind, do: telekinesis, targets: [far], to: E2, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [titan], to: A7, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [post], to: B7, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [pal], to: J3, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [pal], to: I3}
  - {ask: can_use, of: [pal, telekinesis], expect: false}
  - {do: end_turn}
  - {ask: can_use, of: [pal, telekinesis], expect: true}
---
title: A figure moved by Telekinesis crosses hindering terrain and cliffs, up to 8 squares
source: 2010 powers, Telekinesis
rules: "2010"
map: {rows: ["..h.........", "..h........."], elevation: ["111111112111", "111111112111"]}
figures:
  pal: {side: A, at: A1}
  mind: {side: A, at: F2, powers: [telekinesis]}
  foe: {side: B, at: L2}
steps:
  - {figure: mind, do: telekinesis, targets: [pal], to: J1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [pal], to: I1}
expect: {figures: {pal: {at: I1}}}
---
title: Telekinesis on a distant foe is a range attack, which an adjacent foe forbids
source: 2010 powers, Telekinesis
rules: "2010"
figures:
  one: {side: A, at: A1, powers: [telekinesis]}
  two: {side: A, at: A6, powers: [telekinesis]}
  three: {side: A, at: A11, powers: [telekinesis]}
  first: {side: B, at: E1, powers: [energy_shield_deflection]}
  second: {side: B, at: E6}
  beside: {side: B, at: A7}
  third: {side: B, at: B11, powers: [energy_shield_deflection]}
dice: [3, 4, 3, 4, 4]
steps:
  - {figure: one, do: telekinesis, targets: [first], to: E3}
  - {figure: two, do: telekinesis, targets: [second], to: E5, expect: illegal}
  - {figure: three, do: telekinesis, targets: [third], to: D11}
expect: {figures: {first: {at: E1}, third: {at: D11}}}
---
title: Telekinesis throws from 8 squares, as far as 8, a heavy object too
source: 2010 powers, Telekinesis
rules: "2010"
objects: [{kind: heavy, at: A9}, {kind: light, at: L10}]
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  other: {side: A, at: C12, powers: [telekinesis]}
  near: {side: B, at: I1}
  far: {side: B, at: J2}
dice: [3, 4]
steps:
  - {figure: other, do: telekinetic_throw, targets: [far], pick_up: L10, expect: illegal}
  - {figure: mind, do: telekinetic_throw, targets: [far], expect: illegal}
  - {figure: mind, do: telekinetic_throw, targets: [near]}
expect: {figures: {near: {click: 4}}}
---
title: A giant's reach is hindered, so Stealth hides from it
source: 2010 combat abilities, Giant
rules: "2010"
map: {rows: ["..h"]}
figures:
  tall: {side: A, at: A1, size: giant}
  foe: {side: B, at: C1, powers: [stealth]}
steps:
  - {figure: tall, do: close, targets: [foe], expect: illegal}
---
title: Leap/Climb strikes across levels, but only next to it
source: 2010 powers, Leap/Climb
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [leap_climb]}
  foe: {side: B, at: C1}
steps:
  - {figure: hero, do: close, targets: [foe], expect: illegal}
---
title: Plasticity's own bonus is exactly 2, and so is its hold
source: 2010 powers, Plasticity
rules: "2010"
figures:
  one: {side: A, at: A1, powers: [plasticity]}
  two: {side: A, at: A5, powers: [plasticity]}
  three: {side: A, at: A9}
  first: {side: B, at: B1}
  second: {side: B, at: B5, powers: [plasticity]}
  third: {side: B, at: B9, powers: [plasticity]}
dice: [2, 4, 5]
steps:
  - {figure: one, do: move, to: A2}
  - {figure: two, do: move, to: A7}
  - {figure: three, do: move, to: A11}
expect: {figures: {one: {at: A2}, two: {at: A7}, three: {at: A9}}}
---
title: A wild card copies a later team ability, unless that is uncopyable
source: 2010 rulebook, Wild Cards
rules: "2010"
figures:
  joker: {side: A, at: A1, teams: [team_player]}
  mate: {side: A, at: A3, teams: [cosmic_energy, guardians, mystics]}
  foe: {side: B, at: L12}
steps:
  - {figure: joker, do: team_player, power: cosmic_energy, expect: illegal}
  - {figure: joker, do: team_player, power: guardians}
  - {figure: joker, do: team_player, power: mystics}
---
title: Knock back at a steep angle may go diagonally, and at a third it may not
source: 2010 rulebook, Knock Back
rules: "2010"
figures:
  one: {side: A, at: A1, range: 6}
  two: {side: A, at: A7, range: 6}
  first: {side: B, at: F3}
  second: {side: B, at: D8}
dice: [4, 4, 4, 4]
steps:
  - {figure: one, do: range, targets: [first], options: [diagonal]}
  - {figure: two, do: range, targets: [second], options: [diagonal]}
expect: {figures: {first: {at: H5}, second: {at: F8}}}
---
title: Destroy Blocking clears its way only after the move
source: 2010 rulebook, Blocking Terrain
rules: "2010"
map: {rows: [".#.."]}
figures:
  hero: {side: A, at: A1, abilities: ["move:destroy_blocking"]}
  foe: {side: B, at: D1}
steps:
  - {ask: can_reach, of: [hero, B1], expect: false}
  - {ask: can_reach, of: [hero, C1], expect: true}
