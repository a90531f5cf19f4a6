title: Figures hit by one Mind Control are friends of each other until each has acted
source: Classic powers, Mind Control
rules: classic
figures:
  hero: {side: A, at: A1, range: 8, bolts: 2, powers: [mind_control]}
  one: {side: B, at: F1, points: 40}
  two: {side: B, at: F2, points: 40}
dice: [3, 4]
steps:
  - {figure: hero, do: mind_control, targets: [one, two], then: [{figure: one, do: move, to: K1}]}
expect: {figures: {one: {at: K1}}}
---
title: A cancelled power comes back under Mind Control, and is off again afterwards
source: Classic powers, Mind Control
rules: classic
active: B
figures:
  hero: {side: A, at: A1, range: 8, powers: [mind_control]}
  one: {side: B, at: F1, powers: [close_combat_expert]}
  two: {side: B, at: G1}
dice: [3, 4, 3, 4]
steps:
  - {figure: one, do: cancel, power: later}
  - {do: end_turn}
  - figure: hero
    do: mind_control
    targets: [one]
    use: [{figure: one, power: cancel, options: [close_combat_expert]}]
    then: [{figure: one, do: close_combat_expert, targets: [two]}]
  - {ask: can_use, of: [one, close_combat_expert], expect: false}
expect: {figures: {two: {click: 5}}}
---
title: Quake's damage of 2 is a replacement, and is then modified
source: Classic powers, Quake; 2010 rulebook, Replace then Modify
rules: classic
actions: 4
figures:
  strong: {side: A, at: A1, damage: 4, powers: [quake, perplex]}
  armed: {side: A, at: A5, damage: 3, powers: [quake, super_strength], holding: heavy}
  weak: {side: A, at: A9, damage: 3, powers: [quake, perplex]}
  one: {side: B, at: B1}
  two: {side: B, at: B5}
  three: {side: B, at: B9}
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: strong, do: perplex, targets: [strong], value: damage, by: 1}
  - {figure: strong, do: quake}
  - {figure: armed, do: quake}
  - {figure: weak, do: perplex, targets: [weak], value: damage, by: -1}
  - {figure: weak, do: quake}
expect: {figures: {one: {click: 4}, two: {click: 5}, three: {click: 2}, armed: {holding: null}}}
---
title: Pulse Wave leaves a giant's size and a flier's flight, which are not powers
source: Classic powers, Pulse Wave
rules: classic
map: {rows: ["........", "........", "........", "........", "........"], elevation: ["22222111", "22222111", "22222111", "22222111", "22222111"]}
figures:
  hero: {side: A, at: C1, range: 6, powers: [pulse_wave]}
  flier: {side: B, at: E1, abilities: [flight]}
  giant: {side: B, at: C3, size: giant}
dice: [4, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {giant: {at: C3, click: 2}, flier: {at: F1, click: 2}}}
---
title: A soarer's Pulse Wave looks past other soarers
source: Classic powers, Pulse Wave
rules: classic
figures:
  hero: {side: A, at: A1, range: 8, powers: [pulse_wave], abilities: [flight], soaring: true}
  one: {side: B, at: C1, abilities: [flight], soaring: true}
  two: {side: B, at: E1, abilities: [flight], soaring: true}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {one: {click: 2}, two: {click: 2}}}
---
title: Pulse Wave reaches a figure behind its own Barrier, which then stands again
source: Classic powers, Pulse Wave
rules: classic
active: B
figures:
  hero: {side: A, at: A1, range: 8, powers: [pulse_wave]}
  foe: {side: B, at: D1, powers: [barrier]}
dice: [3, 4]
steps:
  - {figure: foe, do: barrier, squares: [C1]}
  - {do: end_turn}
  - {figure: hero, do: pulse_wave}
  - {ask: terrain, of: [C1], expect: blocking}
expect: {figures: {foe: {click: 3}}}
---
title: Support may use a Batman Enemy's borrowed attack value
source: Classic powers, Support; Classic team abilities, Batman Enemy
rules: classic
figures:
  medic: {side: A, at: A1, attack: 6, powers: [support], teams: [batman_enemy]}
  boss: {side: A, at: B1, attack: 11, click: 4, teams: [batman_enemy]}
  foe: {side: B, at: L12}
dice: [3, 4, 4]
steps:
  - {figure: medic, do: support, targets: [boss]}
expect: {figures: {boss: {click: 2}}}
---
title: Outwit keeps a hovering flier from soaring
source: Classic powers, Outwit
rules: classic
figures:
  hero: {side: A, at: A1, powers: [outwit]}
  flier: {side: B, at: F1, abilities: [flight]}
steps:
  - {figure: hero, do: outwit, targets: [flier], power: soaring}
  - {do: end_turn}
  - {figure: flier, do: soar, to: G1, expect: illegal}
---
title: Damage that Mastermind passes on may be passed on again
source: Classic powers, Mastermind
rules: classic
figures:
  hero: {side: A, at: A1}
  boss: {side: B, at: B1, points: 90, powers: [mastermind]}
  deputy: {side: B, at: C1, points: 60, powers: [mastermind]}
  pawn: {side: B, at: D1, points: 20}
dice: [4, 4]
steps:
  - figure: hero
    do: close
    targets: [boss]
    use: [{figure: boss, power: mastermind, targets: [deputy]}, {figure: deputy, power: mastermind, targets: [pawn]}]
expect: {figures: {boss: {click: 1}, deputy: {click: 1, at: C1}, pawn: {click: 3, at: F1}}}
---
title: Two Masterminds that may use each other do not pass damage back
source: Classic powers, Mastermind
rules: "2010"
figures:
  hero: {side: A, at: A1}
  boss: {side: B, at: B1, powers: [mastermind], abilities: ["may:mastermind"]}
  twin: {side: B, at: C1, powers: [mastermind], abilities: ["may:mastermind"]}
dice: [3, 4]
steps:
  - figure: hero
    do: close
    targets: [boss]
    use: [{figure: boss, power: mastermind, targets: [twin]}, {figure: twin, power: mastermind, targets: [boss]}]
expect: {figures: {boss: {click: 1}, twin: {click: 3}}}
---
title: Telekinesis moves an object past figures, its user among them
source: Classic powers, Telekinesis
rules: classic
objects: [{kind: heavy, at: A1}]
figures:
  hero: {side: A, at: B1, powers: [telekinesis]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: telekinesis, targets: [A1], to: H1}
  - {ask: terrain, of: [H1], expect: hindering}
---
title: An Earthbound giant is carried, and hides no big figure
source: Classic powers, Earthbound; Phoenix rules, Attacking
rules: classic
figures:
  flier: {side: A, at: A1, abilities: [flight]}
  giant: {side: A, at: B1, size: giant, powers: [earthbound_neutralized]}
  big: {side: B, at: H1, size: colossal, base: 2x2}
steps:
  - {ask: line_of_fire, of: [flier, big], expect: clear}
  - {figure: flier, do: move, to: A5, carry: {giant: B5}}
---
title: A soarer destroys nothing below
source: Classic flight modes
rules: classic
map: {rows: [".#..#...", "........", "........"]}
figures:
  hero: {side: A, at: A1, damage: 3, range: 6, abilities: [flight], soaring: true}
  foe: {side: B, at: H3}
steps:
  - {figure: hero, do: close_destroy, targets: [B1], expect: illegal}
---
title: A soarer throws what it holds at another
source: 2010 rulebook, Objects
rules: classic
figures:
  hero: {side: A, at: A1, abilities: [flight], soaring: true, powers: [super_strength], holding: heavy}
  foe: {side: B, at: D1, abilities: [flight], soaring: true}
dice: [3, 4]
steps:
  - {figure: hero, do: range_object, targets: [foe]}
expect: {figures: {foe: {click: 4}}}
---
title: A soarer with Leap/Climb strikes a figure below
source: Classic powers, Leap/Climb
rules: classic
figures:
  hawk: {side: A, at: A1, abilities: [flight], soaring: true, powers: [leap_climb]}
  foe: {side: B, at: B1}
dice: [3, 4]
steps:
  - {figure: hawk, do: close, targets: [foe]}
expect: {figures: {foe: {click: 3}}}
---
title: Earthbound that a Pulse Wave reveals deals its 1 to a soarer after the attack
source: Classic powers, Earthbound and Pulse Wave
rules: classic
figures:
  hero: {side: A, at: A1, range: 8, damage: 1, powers: [pulse_wave]}
  hawk: {side: B, at: C1, abilities: [flight], soaring: true, dial: [{}, {powers: [earthbound_neutralized]}, {powers: [earthbound_neutralized]}, {}]}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect: {figures: {hawk: {click: 3}}}
