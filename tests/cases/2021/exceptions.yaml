title: The Council's reroll is Probability Control, so Outwit turns it off
source: 2021 team abilities, Council of the Mists; 2021 rulings, Powers
rules: "2021"
active: B
figures:
  hero: {side: A, at: B2, teams: [council_of_the_mists]}
  foe: {side: B, at: C2, powers: [outwit]}
dice: [1, 2, 5, 6]
steps:
  - {figure: foe, do: outwit, targets: [hero], power: probability_control}
  - {do: end_turn}
  - {figure: hero, do: close, targets: [foe], use: [council_of_the_mists]}
expect: {figures: {foe: {click: 1}}, dice_left: 2}
---
title: A Council member with Probability Control has one reroll a turn, and it always stands
source: 2021 rulebook, Multiple Copies of Powers
rules: "2021"
figures:
  hero: {side: A, at: B2, teams: [council_of_the_mists], powers: [probability_control]}
  foe: {side: B, at: C2}
dice: [1, 2, 3, 4, 1, 2]
steps:
  - {figure: hero, do: close, targets: [foe], use: [probability_control, council_of_the_mists]}
expect: {figures: {foe: {click: 3}}, dice_left: 2}
---
title: An Outwit that the Phoenix Concord cancels ends no Perplex
source: 2021 team abilities, Phoenix Concord
rules: "2021"
active: B
figures:
  schemer: {side: A, at: A1, powers: [outwit]}
  foe: {side: B, at: C1, powers: [perplex], teams: [phoenix_concord]}
dice: [5]
steps:
  - {figure: foe, do: perplex, targets: [foe], value: defense}
  - {do: end_turn}
  - {figure: schemer, do: outwit, targets: [foe], power: perplex}
  - {ask: value, of: [foe, defense], expect: 18}
---
title: The Kaiju answers a friend's attack too
source: 2021 team abilities, Kaiju
rules: "2021"
figures:
  gunner: {side: A, at: A1, range: 6, powers: [energy_explosion]}
  beast: {side: A, at: E2, teams: [kaiju]}
  foe: {side: B, at: E1}
dice: [3, 4]
steps:
  - {figure: gunner, do: energy_explosion, targets: [foe]}
expect: {figures: {gunner: {click: 2}, beast: {click: 3}}}
---
title: Outwit ends for good when a click protects the power that it chose
source: "2021 powers card, Protected: Outwit"
rules: "2021"
figures:
  first: {side: A, at: B2, powers: [outwit]}
  second: {side: A, at: B3}
  third: {side: A, at: D3}
  foe:
    side: B
    at: C2
    specials: {defense: "STOP. Toughness."}
    dial: [{powers: [toughness]}, {powers: ["special:defense"]}, {powers: [toughness]}, {}, {}, {}]
dice: [3, 4, 3, 4, 3, 4]
steps:
  - {figure: first, do: outwit, targets: [foe], power: toughness}
  - {figure: first, do: close, targets: [foe]}
  - {figure: second, do: close, targets: [foe]}
  - {figure: third, do: close, targets: [foe]}
expect: {figures: {foe: {click: 4}}}
---
title: An attack on two figures has no Blades/Claws/Fangs, though Mastermind passes one's hit to the other
source: 2021 powers card, Blades/Claws/Fangs and Mastermind
rules: "2021"
figures:
  hero: {side: A, at: B2, bolts: 2, powers: [blades_claws_fangs]}
  boss: {side: B, at: C2, points: 100, powers: [mastermind]}
  guard: {side: B, at: C3, defense: 19}
dice: [3, 4, 6]
steps:
  - figure: hero
    do: close
    targets: [boss, guard]
    use: [blades_claws_fangs, {figure: boss, power: mastermind, targets: [guard]}]
expect: {figures: {boss: {click: 1}, guard: {click: 3}}, dice_left: 1}
---
title: Pulse Wave cannot count on range from a Perplex that it ends
source: 2021 powers card, Pulse Wave; 2021 rulings, Timing and Values
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, powers: [pulse_wave]}
  helper: {side: A, at: A2, powers: [perplex]}
  foe: {side: B, at: E1}
steps:
  - {figure: helper, do: perplex, targets: [hero], value: range}
  - {figure: hero, do: pulse_wave, expect: illegal}
---
title: A Pulse Wave that ends a Perplex on its range silences all that it then reaches
source: 2021 powers card, Pulse Wave; 2021 rulings, Timing and Values
rules: "2021"
active: B
figures:
  hero: {side: A, at: A1, range: 8, powers: [pulse_wave]}
  near: {side: B, at: C1, powers: [perplex]}
  far: {side: B, at: E2, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: near, do: perplex, targets: [hero], value: range, by: -1}
  - {do: end_turn}
  - {figure: hero, do: pulse_wave}
expect: {figures: {near: {click: 2}, far: {click: 2}}}
---
title: Pulse Wave goes through one piece of blocking terrain, of its user's choice
source: "2021 powers card, Improved Targeting: Destroy Blocking"
rules: "2021"
map: {rows: ["..#.#..", "......."]}
figures:
  hero: {side: A, at: D1, range: 6, powers: [pulse_wave], abilities: ["target:destroy_blocking"]}
  west: {side: B, at: B1}
  east: {side: B, at: F1}
  open: {side: B, at: D2}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave, options: [E1]}
  - {ask: terrain, of: [C1], expect: blocking}
  - {ask: terrain, of: [E1], expect: hindering}
expect: {figures: {west: {click: 1}, east: {click: 2}, open: {click: 2}}}
---
title: Destroy Blocking breaks what a phasing figure moves through
source: "2021 powers card, Improved Movement: Destroy Blocking"
rules: "2021"
map: {rows: [".#...."]}
figures:
  hero: {side: A, at: A1, powers: [phasing_teleport], abilities: ["move:destroy_blocking"]}
  foe: {side: B, at: F1}
steps:
  - {figure: hero, do: phasing_teleport, to: C1}
  - {ask: terrain, of: [B1], expect: hindering}
---
title: A door stops a knock back, which is no move
source: 2021 rulings, Terrain and Knockback
rules: "2021"
map: {rows: ["......"], doors: [C1-D1]}
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: B1}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect: {figures: {foe: {at: C1}}}
---
title: A passenger with no room to be set down still loses its costed action
source: 2021 powers card, Carry
rules: "2021"
map: {rows: ["...#.#", "...###", "......"]}
figures:
  hawk: {side: A, at: B1, abilities: [flight]}
  rider: {side: A, at: C1}
  foe: {side: B, at: F3}
steps:
  - {figure: hawk, do: move, to: E1, carry: {rider: E1}}
  - {figure: rider, do: move, to: A1, expect: illegal}
---
title: Between levels a giant blocks the line along which Telekinesis sends an object
source: 2021 powers card, Telekinesis; 2021 rulings, Line of fire
rules: "2021"
map: {rows: [".....", ".....", "....."], elevation: ["21111", "11111", "11111"]}
objects: [{kind: light, at: A1}]
figures:
  mind: {side: A, at: C3, powers: [telekinesis]}
  tower: {side: B, at: C1, size: giant}
steps:
  - {figure: mind, do: telekinesis, targets: [A1], to: E1, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [A1], to: B1}
---
title: A figure that a situation puts outside its starting area has no immunity
source: 2021 powers card, First Turn Immunity
rules: "2021"
round: 1
areas: {A: [A1], B: [E2]}
figures:
  hero: {side: A, at: A1, range: 6}
  out: {side: B, at: E1}
  home: {side: B, at: E2}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [home], expect: illegal}
  - {figure: hero, do: range, targets: [out]}
expect: {figures: {out: {click: 3}}}
---
title: A move out of the starting area and back ends the immunity, and one within it does not
source: 2021 powers card, First Turn Immunity
rules: "2021"
round: 1
areas: {A: [A1, A2, A4, A5], B: [E3]}
objects: [{kind: light, at: C1}]
figures:
  thief: {side: A, at: A1}
  stayer: {side: A, at: A4}
  foe: {side: B, at: E3, range: 6}
dice: [3, 4]
steps:
  - {figure: thief, do: move, to: A2, pick_up: C1}
  - {figure: stayer, do: move, to: A5}
  - {do: end_turn}
  - {figure: foe, do: range, targets: [stayer], expect: illegal}
  - {figure: foe, do: range, targets: [thief]}
expect: {figures: {thief: {click: 3}}}
---
title: Dials turn before KOs, so a Mystics that a friend lends answers the attack which KOs that friend
source: 2021 rulings, Attack sequence
rules: "2021"
figures:
  gunner: {side: A, at: A1, range: 6, powers: [energy_explosion]}
  lender: {side: B, at: D1, click: 8, traits: ["Adjacent friendly characters can use the Mystics team ability."]}
  pupil: {side: B, at: E1}
dice: [3, 4]
steps:
  - {figure: gunner, do: energy_explosion, targets: [lender]}
expect: {figures: {gunner: {click: 2}, lender: {ko: true}}}
