title: "Knock back spoils the second blow of a Flurry, and the step stays legal"
source: "2021 Powers and Abilities Card, Flurry"
rules: "2021"
figures:
  a: {side: A, at: B2, powers: [flurry, super_strength]}
  b: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: a, do: flurry, targets: [b], knockback: 2}
expect:
  figures: {b: {at: E2, click: 3}, a: {tokens: 1}}
---
title: "A Flurry that would knock back strikes again after a miss"
source: "2021 Powers and Abilities Card, Flurry"
rules: "2021"
figures:
  a: {side: A, at: B2, powers: [flurry, super_strength]}
  b: {side: B, at: C2}
dice: [1, 2, 3, 4]
steps:
  - {figure: a, do: flurry, targets: [b], knockback: 2}
expect:
  figures: {b: {at: E2, click: 3}}
---
title: "Defend is not forced on a patient"
source: "2021 Powers and Abilities Card, Support"
rules: "2021"
figures:
  a: {side: A, at: B2, defense: 19, powers: [support, defend]}
  c: {side: A, at: C2, click: 5, defense: 16}
  b: {side: B, at: K9}
dice: [3, 3, 5]
steps:
  - {figure: a, do: support, targets: [c]}
expect:
  figures: {c: {click: 2}}
---
title: "Smoke still chokes after its maker is KO'd"
source: "2021 Powers and Abilities Card, Smoke Cloud"
rules: "2021"
figures:
  a: {side: A, at: B2, clicks: 1, powers: [smoke_cloud]}
  c: {side: A, at: L12}
  b: {side: B, at: C2}
dice: [3, 5]
steps:
  - {figure: a, do: smoke_cloud, squares: [C2]}
  - {do: end_turn}
  - {figure: b, do: close, targets: [a]}
  - {ask: value, of: [b, attack], expect: 9}
expect:
  figures: {a: {ko: true}}
---
title: "An earthbound giant's reach is hindered"
source: "2021 Powers and Abilities Card, Giant Reach"
rules: "2021"
map: {rows: ["....", "..h.", "....", "...."]}
figures:
  a: {side: A, at: A2, size: giant, powers: [earthbound_neutralized]}
  b: {side: B, at: C2, powers: [stealth]}
steps:
  - {figure: a, do: close, targets: [b], expect: illegal}
---
title: "A heavy object under the target does not hinder a giant"
source: "2021 Powers and Abilities Card, Great Size"
rules: "2021"
objects: [{kind: heavy, at: F2}]
figures:
  a: {side: A, at: A2, size: giant}
  b: {side: B, at: F2}
steps:
  - {ask: line_of_fire, of: [a, b], expect: clear}
---
title: "Telekinesis places its own user"
source: "2021 Powers and Abilities Card, Telekinesis"
rules: "2021"
figures:
  a: {side: A, at: B2, powers: [telekinesis]}
  b: {side: B, at: K9}
steps:
  - {figure: a, do: telekinesis, targets: [a], to: F2}
expect:
  figures: {a: {at: F2, tokens: 1}}
---
title: "Leadership helps the friend that use names"
source: "2021 Powers and Abilities Card, Leadership"
rules: "2021"
active: B
figures:
  a: {side: A, at: B2, points: 100, powers: [leadership]}
  c: {side: A, at: B3, tokens: 2}
  e: {side: A, at: C3, tokens: 2}
  b: {side: B, at: K9}
dice: [5]
steps:
  - {do: end_turn, use: [{figure: a, power: leadership, targets: [e]}]}
expect:
  figures: {c: {tokens: 2}, e: {tokens: 1}}
---
title: "Minions of Doom heals the member that is hurt"
source: "2021 Powers and Abilities Card, team abilities"
rules: "2021"
figures:
  a: {side: A, at: B2, teams: [minions_of_doom]}
  c: {side: A, at: B5, click: 3, teams: [minions_of_doom]}
  b: {side: B, at: C2, clicks: 1}
  e: {side: B, at: K9}
dice: [3, 4]
steps:
  - {figure: a, do: close, targets: [b]}
expect:
  figures: {c: {click: 2}}
---
title: "A share follows the hit that Mastermind passes on"
source: "2021 Powers and Abilities Card, Mastermind"
rules: "2021"
figures:
  a: {side: A, at: B2, range: 6, bolts: 2, damage: 3}
  c: {side: B, at: F4}
  b: {side: B, at: F2, points: 100, powers: [mastermind]}
  e: {side: B, at: G2}
dice: [3, 4]
steps:
  - {figure: a, do: range, targets: [c, b], split: {c: 1, b: 2}, use: [{figure: b, power: mastermind, targets: [e]}]}
expect:
  figures: {b: {click: 1}, c: {click: 2}, e: {click: 3}}
---
title: "Hypersonic with knock back on the way"
source: "2021 Powers and Abilities Card, Hypersonic Speed"
rules: "2021"
figures:
  a: {side: A, at: A2, speed: 5, powers: [hypersonic_speed, super_strength]}
  b: {side: B, at: D2}
dice: [1, 2, 6]
steps:
  - {figure: a, do: hypersonic_speed, to: C2, targets: [b], knockback: 2, then_to: F2}
expect:
  figures: {a: {at: F2}, b: {at: D2}}
---
title: "Mind Control by a giant on a foe two squares off is a range attack"
source: "2021 Powers and Abilities Card, Mind Control"
rules: "2021"
figures:
  a: {side: A, at: A2, size: giant, powers: [mind_control]}
  b: {side: B, at: C2, powers: [energy_shield_deflection]}
dice: [4, 4]
steps:
  - {figure: a, do: mind_control, targets: [b], knockback: 2}
expect:
  figures: {b: {at: C2}}
---
title: "Super Strength cannot hold a heavy object through a Pulse Wave"
source: "2021 Powers and Abilities Card, Pulse Wave"
rules: "2021"
figures:
  a: {side: A, at: A2, range: 8, powers: [pulse_wave]}
  b: {side: B, at: C2, powers: [super_strength], holding: heavy}
dice: [1, 2]
steps:
  - {figure: a, do: pulse_wave}
expect:
  figures: {b: {holding: null}}
---
title: "Passengers are set down in any order"
source: "2021 Powers and Abilities Card, Carry"
rules: "2021"
figures:
  a: {side: A, at: B2, abilities: [passenger:2]}
  c: {side: A, at: A1}
  e: {side: A, at: A2}
  b: {side: B, at: L12}
steps:
  - {figure: a, do: move, to: B1, carry: {e: A1, c: C1}}
expect:
  figures: {c: {at: C1}, e: {at: A1}}
---
title: "Poison may name those that it damages"
source: "2021 Powers and Abilities Card, Poison"
rules: "2021"
figures:
  a: {side: A, at: B2, powers: [poison]}
  b: {side: B, at: C2}
steps:
  - {figure: a, do: poison, targets: [b]}
expect:
  figures: {b: {click: 2}}
---
title: "Regeneration may name its user"
source: "2021 Powers and Abilities Card, Regeneration"
rules: "2021"
figures:
  a: {side: A, at: B2, click: 4, powers: [regeneration]}
  b: {side: B, at: L12}
dice: [3]
steps:
  - {figure: a, do: regeneration, targets: [a]}
expect:
  figures: {a: {click: 2}}
---
title: "Hypersonic Speed picks up on its second move"
source: "2021 Powers and Abilities Card, Object Pick Up"
rules: "2021"
objects: [{kind: light, at: C7}]
figures:
  a: {side: A, at: A2, powers: [hypersonic_speed]}
  b: {side: B, at: D2}
dice: [3, 4, 5]
steps:
  - {figure: a, do: hypersonic_speed, to: C2, targets: [b], then_to: C6, pick_up: C7}
expect:
  figures: {a: {at: C6, holding: light}}
---
title: "Running Shot picks an object up and throws it"
source: "2021 Powers and Abilities Card, Running Shot"
rules: "2021"
objects: [{kind: light, at: B3}]
figures:
  a: {side: A, at: A2, powers: [running_shot]}
  b: {side: B, at: H2}
dice: [3, 4]
steps:
  - {figure: a, do: running_shot, to: C2, pick_up: B3, targets: [b], use: [range_object]}
expect:
  figures: {b: {click: 3}, a: {holding: null}}
---
title: "Shares must add up to the damage value"
source: "2021 Powers and Abilities Card, Dealing Damage"
rules: "2021"
figures:
  a: {side: A, at: C2, bolts: 2, damage: 3}
  b: {side: B, at: D2}
  c: {side: B, at: D3}
steps:
  - {figure: a, do: close, targets: [b, c], split: {b: 2, c: 2}, expect: illegal}
---
title: "Impervious dice go in the order of the figures, not of the targets"
source: "2021 Powers and Abilities Card, Impervious"
rules: "2021"
figures:
  a: {side: A, at: C2, bolts: 2, damage: 6}
  b: {side: B, at: D2, powers: [impervious]}
  c: {side: B, at: D3, powers: [impervious]}
dice: [3, 4, 6, 1]
steps:
  - {figure: a, do: close, targets: [c, b], split: {b: 3, c: 3}}
expect:
  figures: {b: {click: 1}, c: {click: 2}}
---
title: "Impervious dice under Energy Explosion go in the order of the figures"
source: "2021 Powers and Abilities Card, Impervious"
rules: "2021"
figures:
  a: {side: A, at: A2, range: 6, powers: [energy_explosion]}
  b: {side: B, at: D2, powers: [impervious]}
  c: {side: B, at: D3, powers: [impervious]}
dice: [6, 6, 6, 1]
steps:
  - {figure: a, do: energy_explosion, targets: [c]}
expect:
  figures: {b: {click: 1}, c: {click: 2}}
---
title: "Damage is dealt to all at once, so a KO does not strip a neighbour's protection"
source: "2021 Powers and Abilities Card, Dealing Damage"
rules: "2021"
figures:
  a: {side: A, at: A2, range: 6, powers: [energy_explosion]}
  b: {side: B, at: D2, clicks: 1, traits: ["Adjacent friendly characters can use Toughness."]}
  c: {side: B, at: D3}
dice: [3, 4]
steps:
  - {figure: a, do: energy_explosion, targets: [b]}
expect:
  figures: {b: {ko: true}, c: {click: 2}}
---
title: "Outwit ended by the blast does not bring back a reducer in time"
source: "2021 Powers and Abilities Card, Dealing Damage"
rules: "2021"
figures:
  a: {side: A, at: A2, range: 6, powers: [energy_explosion]}
  e: {side: A, at: E2, clicks: 1, powers: [outwit]}
  b: {side: B, at: D2}
  c: {side: B, at: D3, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: e, do: outwit, targets: [c], power: toughness}
  - {figure: a, do: energy_explosion, targets: [b]}
expect:
  figures: {e: {ko: true}, c: {click: 3}}
---
title: "A Suicide Squad member KO'd by the same attack does not roll"
source: "2021 Powers and Abilities Card, team abilities"
rules: "2021"
figures:
  a: {side: A, at: A2, range: 6, powers: [energy_explosion]}
  b: {side: B, at: D2, clicks: 1}
  c: {side: B, at: D3, clicks: 2, teams: [suicide_squad]}
  e: {side: B, at: L12}
dice: [3, 4]
steps:
  - {figure: a, do: energy_explosion, targets: [b]}
expect:
  figures: {c: {ko: true}}
---
title: "A large base picks up beside any of its squares"
source: "2021 Powers and Abilities Card, Objects"
rules: "2021"
objects: [{kind: light, at: H4}]
figures:
  a: {side: A, at: A2, base: 2x2, size: colossal, speed: 5}
  b: {side: B, at: L12}
steps:
  - {figure: a, do: move, to: F2, pick_up: H4}
expect:
  figures: {a: {holding: light}}
---
title: "The active player's Steal Energy comes before Mystics"
source: "2021 Powers and Abilities Card, Golden Rules"
rules: "2021"
figures:
  a: {side: A, at: C2, clicks: 3, click: 3, powers: [steal_energy]}
  c: {side: A, at: A9}
  b: {side: B, at: D2, teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: a, do: close, targets: [b]}
expect:
  figures: {a: {click: 3, ko: false}}
---
title: "Only the waver's Probability Control works within a Pulse Wave"
source: "2021 Powers and Abilities Card, Pulse Wave"
rules: "2021"
figures:
  a: {side: A, at: C2, range: 6, powers: [pulse_wave, probability_control]}
  b: {side: B, at: D2, powers: [probability_control]}
dice: [1, 2, 3, 4]
steps:
  - {figure: a, do: pulse_wave, use: [probability_control, {figure: b, power: probability_control}]}
expect:
  figures: {b: {click: 2}}
---
title: "An immobile figure has no move to make"
source: "2021 Powers and Abilities Card, Immobile"
rules: "2021"
figures:
  a: {side: A, at: A2, abilities: [immobile]}
  b: {side: B, at: L12}
steps:
  - {figure: a, do: move, to: B2, expect: illegal}
  - {ask: can_reach, of: [a, B2], expect: false}
---
title: "Barrier markers outlast Outwit, and go on time"
source: "2021 Powers and Abilities Card, Barrier"
rules: "2021"
figures:
  a: {side: A, at: A1, powers: [barrier]}
  b: {side: B, at: A4, powers: [outwit]}
steps:
  - {figure: a, do: barrier, squares: [C1]}
  - {do: end_turn}
  - {figure: b, do: outwit, targets: [a], power: barrier}
  - {ask: terrain, of: [C1], expect: blocking}
  - {do: end_turn}
  - {ask: terrain, of: [C1], expect: clear}
---
title: "Knock back ends the Flurry of a Charge"
source: "2021 Powers and Abilities Card, Flurry"
rules: "2021"
figures:
  a: {side: A, at: A2, powers: [flurry, charge, quake]}
  b: {side: B, at: D2}
dice: [3, 4]
steps:
  - {figure: a, do: charge, to: C2, targets: [b], use: [flurry], knockback: 2}
expect:
  figures: {b: {click: 3, at: F2}}
---
title: "A second target out of reach makes a Flurry illegal, knock back or not"
source: "2021 Powers and Abilities Card, Flurry"
rules: "2021"
figures:
  a: {side: A, at: A2, powers: [flurry, super_strength]}
  b: {side: B, at: B2}
  c: {side: B, at: H8}
steps:
  - {figure: a, do: flurry, targets: [b, c], knockback: 2, expect: illegal}
---
title: "Knock back spares the second move its break away"
source: "2021 Powers and Abilities Card, Hypersonic Speed"
rules: "2021"
figures:
  a: {side: A, at: A2, powers: [hypersonic_speed]}
  b: {side: B, at: D2}
dice: [4, 4]
steps:
  - {figure: a, do: hypersonic_speed, to: C2, targets: [b], knockback: 3, then_to: A5}
expect:
  figures: {a: {at: A5}, b: {at: G2}}
---
title: "A second move that is too long is illegal, hit or miss"
source: "2021 Powers and Abilities Card, Hypersonic Speed"
rules: "2021"
figures:
  a: {side: A, at: A2, powers: [hypersonic_speed]}
  b: {side: B, at: D2}
steps:
  - {figure: a, do: hypersonic_speed, to: C2, targets: [b], then_to: C9, expect: illegal}
