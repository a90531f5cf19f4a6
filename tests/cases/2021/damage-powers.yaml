title: "Ranged Combat Expert adds 1 to attack and damage at range only"
source: "2021 Powers and Abilities Card (Ranged Combat Expert): 11+6 hits 17 for 3; in close 10+6 misses"
rules: "2021"
figures:
  hero: {side: A, at: A2, range: 6, powers: [ranged_combat_expert]}
  pal: {side: A, at: F2, range: 6, powers: [ranged_combat_expert]}
  foe: {side: B, at: E2}
dice: [2, 4, 2, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 4}}
---
title: "Battle Fury forbids range attacks and being carried"
source: "2021 Powers and Abilities Card (Battle Fury): throwing an object is a RANGE action too"
rules: "2021"
figures:
  hero: {side: A, at: B2, range: 6, powers: [battle_fury]}
  pal: {side: A, at: B6, holding: light, powers: [battle_fury]}
  flier: {side: A, at: A2, abilities: [flight]}
  foe: {side: B, at: F2}
steps:
  - {figure: hero, do: range, targets: [foe], expect: illegal}
  - {figure: pal, do: range_object, targets: [foe], expect: illegal}
  - {figure: flier, do: move, to: A8, carry: {hero: A9}, expect: illegal}
expect:
  figures: {hero: {at: B2}, foe: {click: 1}}
---
title: "Battle Fury denies Shape Change and takes no token from Incapacitate"
source: "2021 Powers and Abilities Card (Battle Fury): no Shape Change die; 10+7 hits for 2; the answering hit does nothing"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [battle_fury]}
  foe: {side: B, at: C2, powers: [shape_change, incapacitate]}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {do: end_turn}
  - {figure: foe, do: close, targets: [hero], use: [incapacitate]}
expect:
  figures: {foe: {click: 3}, hero: {tokens: 1, click: 1}}
---
title: "Support heals the die less 2, at least 2"
source: "2021 Powers and Abilities Card (Support): 10+7 reaches 17 each time; a 6 heals 4 and a 1 heals 2"
rules: "2021"
figures:
  medic: {side: A, at: A1, powers: [support]}
  hero: {side: A, at: B1, click: 6}
  nurse: {side: A, at: A5, powers: [support]}
  pal: {side: A, at: B5, click: 6}
  foe: {side: B, at: L12}
dice: [3, 4, 6, 3, 4, 1]
steps:
  - {figure: medic, do: support, targets: [hero]}
  - {figure: nurse, do: support, targets: [pal]}
expect:
  figures: {hero: {click: 2}, pal: {click: 4}, medic: {tokens: 1}}
---
title: "Exploit Weakness makes a close attack penetrating"
source: "2021 Powers and Abilities Card (Exploit Weakness); 2021 rulings (Damage): 10+7 hits for the full 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [exploit_weakness]}
  foe: {side: B, at: C2, powers: [invulnerability]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Enhancement from two neighbours adds 2 at range"
source: "2021 Powers and Abilities Card (Enhancement): 10+7 hits for 2+1+1; the shooter's own Enhancement adds nothing"
rules: "2021"
figures:
  hero: {side: A, at: B2, range: 6, powers: [enhancement]}
  one: {side: A, at: A1, powers: [enhancement]}
  two: {side: A, at: A3, powers: [enhancement]}
  foe: {side: B, at: F2}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 5}}
---
title: "Enhancement does nothing in close"
source: "2021 Powers and Abilities Card (Enhancement): 10+7 hits for 2"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: A2, powers: [enhancement]}
  foe: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Probability Control rerolls an attack, once a turn"
source: "2021 Powers and Abilities Card (Probability Control); 2021 rulings (Engine conventions): the critical miss is set aside and 10+7 hits for 2; the second miss stands"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: D2}
  seer: {side: A, at: C5, powers: [probability_control]}
  foe: {side: B, at: C2}
dice: [1, 1, 3, 4, 2, 3]
steps:
  - {figure: hero, do: close, targets: [foe], use: [{figure: seer, power: probability_control}]}
  - {figure: pal, do: close, targets: [foe], use: [{figure: seer, power: probability_control}]}
expect:
  figures: {foe: {click: 3}, hero: {click: 1}}
---
title: "Probability Control can spoil an opposing break away"
source: "2021 Powers and Abilities Card (Probability Control): the 6 is rerolled to a 2 from six squares away"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2}
  seer: {side: B, at: B8, powers: [probability_control]}
dice: [6, 2]
steps:
  - {figure: hero, do: move, to: A1, use: [{figure: seer, power: probability_control}]}
expect:
  figures: {hero: {at: B2, tokens: 1}}
---
title: "Shape Change on 5 wastes the attack but not the next attacker's"
source: "2021 Powers and Abilities Card (Shape Change); 2021 rulings (Dice faces): the first attacker rolls nothing and gets its token; the second meets a 4 and hits with 10+7 for 3"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: D2, damage: 3}
  foe: {side: B, at: C2, powers: [shape_change]}
dice: [5, 4, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {hero: {tokens: 1}, foe: {click: 4}}
---
title: "Close Combat Expert adds 1 to attack and damage in close only"
source: "2021 Powers and Abilities Card (Close Combat Expert): 11+6 hits 17 for 3; at range 10+6 misses"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [close_combat_expert]}
  pal: {side: A, at: C6, range: 6, powers: [close_combat_expert]}
  foe: {side: B, at: C2}
dice: [2, 4, 2, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 4}}
---
title: "Empower adds 1 to a neighbour's close attack, not to its shot"
source: "2021 Powers and Abilities Card (Empower): 10+7 hits for 3 in close and for 2 at range"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  coach: {side: A, at: A3, powers: [empower]}
  pal: {side: A, at: B4, range: 6}
  foe: {side: B, at: C2}
  thug: {side: B, at: B8}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: range, targets: [thug]}
expect:
  figures: {foe: {click: 4}, thug: {click: 3}}
---
title: "Perplex changes any value but damage until its user's next turn"
source: "2021 Powers and Abilities Card (Perplex): it may target itself, once a turn, and gives no token"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [perplex]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: perplex, targets: [hero], value: damage, by: 1, expect: illegal}
  - {figure: hero, do: perplex, targets: [hero], value: defense, by: 1}
  - {figure: hero, do: perplex, targets: [hero], value: attack, by: 1, expect: illegal}
  - {do: end_turn}
  - {ask: value, of: [hero, defense], expect: 18}
  - {do: end_turn}
  - {ask: value, of: [hero, defense], expect: 17}
---
title: "Outwit turns a power off until its user's next turn"
source: "2021 Powers and Abilities Card (Outwit): 10+7 hits for the full 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [outwit]}
  foe: {side: B, at: C2, powers: [invulnerability]}
dice: [3, 4]
steps:
  - {figure: hero, do: outwit, targets: [foe], power: invulnerability}
  - {figure: hero, do: close, targets: [foe]}
  - {do: end_turn}
  - {ask: can_use, of: [foe, invulnerability], expect: false}
  - {do: end_turn}
  - {ask: can_use, of: [foe, invulnerability], expect: true}
expect:
  figures: {foe: {click: 3}}
---
title: "Outwit may name a power that is not showing"
source: "2021 Powers and Abilities Card (Outwit): the first hit reveals Toughness, which is already off, so the second also deals 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [outwit, flurry]}
  foe: {side: B, at: C2, dial: [{}, {}, {powers: [toughness]}, {powers: [toughness]}, {powers: [toughness]}, {}]}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: outwit, targets: [foe], power: toughness}
  - {figure: hero, do: flurry, targets: [foe]}
expect:
  figures: {foe: {click: 5}}
---
title: "Leadership adds one action, however many leaders there are"
source: "2021 Powers and Abilities Card (Leadership); 2021 rulings (Turn and actions): 3+1 actions"
rules: "2021"
figures:
  one: {side: A, at: A1, powers: [leadership]}
  two: {side: A, at: A3, powers: [leadership]}
  three: {side: A, at: A5}
  four: {side: A, at: A7}
  five: {side: A, at: A9}
  foe: {side: B, at: L12}
steps:
  - {figure: one, do: move, to: B1}
  - {figure: two, do: move, to: B3}
  - {figure: three, do: move, to: B5}
  - {figure: four, do: move, to: B7}
  - {figure: five, do: move, to: B9, expect: illegal}
