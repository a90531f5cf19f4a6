title: "Outwit has a minimum range of 4"
source: "2026 rulings (C): range 0 becomes 4; F1 is 5 squares away and A5 is 4"
rules: "2026"
figures:
  hero: {side: A, at: A1, powers: [outwit]}
  foe: {side: B, at: F1, powers: [toughness]}
  thug: {side: B, at: A5, powers: [toughness]}
steps:
  - {figure: hero, do: outwit, targets: [foe], power: toughness, expect: illegal}
  - {figure: hero, do: outwit, targets: [thug], power: toughness}
  - {ask: can_use, of: [foe, toughness], expect: true}
  - {ask: can_use, of: [thug, toughness], expect: false}
---
title: "Perplex reaches 4, or its user's own range if that is longer"
source: "2026 rulings (C): both users are 5 squares from the foe, and only the one with range 5 reaches it"
rules: "2026"
figures:
  hero: {side: A, at: A1, powers: [perplex]}
  pal: {side: A, at: F6, range: 5, powers: [perplex]}
  foe: {side: B, at: F1}
steps:
  - {figure: hero, do: perplex, targets: [foe], value: defense, by: -1, expect: illegal}
  - {figure: pal, do: perplex, targets: [foe], value: defense, by: -1}
  - {ask: value, of: [foe, defense], expect: 16}
---
title: "Probability Control has a minimum range of 4"
source: "2026 rulings (C): the hero is 5 squares from the seer, so 10+5 stands and misses; the pal is 4 away, and its 10+5 is rerolled to 10+7, which hits for 2"
rules: "2026"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: F7}
  seer: {side: A, at: B7, powers: [probability_control]}
  foe: {side: B, at: C2}
  thug: {side: B, at: G7}
dice: [2, 3, 2, 3, 3, 4]
steps:
  - {figure: hero, do: close, targets: [foe], use: [{figure: seer, power: probability_control}]}
  - {figure: pal, do: close, targets: [thug], use: [{figure: seer, power: probability_control}]}
expect:
  figures: {foe: {click: 1}, thug: {click: 3}}
---
title: "Pulse Wave reaches 4 even with a short printed range"
source: "2026 rulings (C, Pulse Wave): range 2 becomes 4; 10+7 deals 1 to the foe 4 squares away, with its Toughness off, and the thug at 5 is spared"
rules: "2026"
figures:
  hero: {side: A, at: A1, range: 2, damage: 3, powers: [pulse_wave]}
  foe: {side: B, at: E1, powers: [toughness]}
  thug: {side: B, at: A6}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect:
  figures: {foe: {click: 2}, thug: {click: 1}}
---
title: "Quake breaks the terrain around it and then hits whoever is adjacent"
source: "2026 rulings (C, Quake): damage 1 is no bar; the wall and B2 go and E5 is 2 squares off; the foe is now adjacent, and 10+7 deals it 2"
rules: "2026"
map:
  rows:
    - "........"
    - ".#......"
    - "........"
    - "........"
    - "....#..."
  walls: [C3-D3]
figures:
  hero: {side: A, at: C3, damage: 1, powers: [quake]}
  foe: {side: B, at: D3}
dice: [3, 4]
steps:
  - {ask: adjacent, of: [hero, foe], expect: false}
  - {figure: hero, do: quake}
  - {ask: terrain, of: [C3-D3], expect: "none"}
  - {ask: terrain, of: [B2], expect: hindering}
  - {ask: terrain, of: [E5], expect: blocking}
expect:
  figures: {foe: {at: D3, click: 3}, hero: {tokens: 1}}
---
title: "Quake gives no knock back to a plain close attack"
source: "2026 rulings (C, Quake): 10+7 without doubles deals the normal 3 and moves nobody"
rules: "2026"
figures:
  hero: {side: A, at: B2, damage: 3, powers: [quake]}
  foe: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: C2, click: 4}}
---
title: "Support heals half of one die, even beside a foe"
source: "2026 rulings (C, Support): there is no 2d6 roll, and a 5 heals 3"
rules: "2026"
figures:
  medic: {side: A, at: B2, powers: [support]}
  hero: {side: A, at: C2, click: 6}
  foe: {side: B, at: C3}
dice: [5]
steps:
  - {figure: medic, do: support, targets: [hero]}
expect:
  figures: {hero: {click: 3}, medic: {tokens: 1}}
---
title: "Telekinesis moves a friend at most 4 squares"
source: "2026 rulings (C, Telekinesis): both squares are within range 8, but G3 is 5 from B3 and F3 is 4"
rules: "2026"
figures:
  hero: {side: A, at: A1, range: 8, powers: [telekinesis]}
  pal: {side: A, at: B3}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: telekinesis, targets: [pal], to: G3, expect: illegal}
  - {figure: hero, do: telekinesis, targets: [pal], to: F3}
expect:
  figures: {pal: {at: F3, tokens: 0}, hero: {tokens: 1}}
---
title: "Telekinesis throws an object that it is not holding"
source: "2026 rulings (C, Throwing by Telekinesis; F): the object is 3 squares away and the foe 4; 10+7 hits for the object's 2"
rules: "2026"
figures:
  hero: {side: A, at: A1, range: 4, damage: 1, powers: [telekinesis]}
  foe: {side: B, at: E1}
objects: [{kind: light, at: A4}]
dice: [3, 4]
steps:
  - {figure: hero, do: range_object, pick_up: A4, targets: [foe]}
expect:
  figures: {foe: {click: 3}, hero: {at: A1, tokens: 1, holding: null}}
---
title: "Battle Fury may throw an object but still may not shoot"
source: "2026 rulings (C, Battle Fury): 10+7 hits for the object's 2"
rules: "2026"
figures:
  hero: {side: A, at: A1, range: 6, damage: 3, holding: light, powers: [battle_fury]}
  foe: {side: B, at: D1}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe], expect: illegal}
  - {figure: hero, do: range_object, targets: [foe]}
expect:
  figures: {foe: {click: 3}, hero: {holding: null}}
