title: "An Autonomous figure acts when the total is spent, and takes its token"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
actions: 1
figures:
  hero: {side: A, at: A1}
  drone: {side: A, at: A3, abilities: [autonomous]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: B1}
  - {figure: drone, do: move, to: B3}
expect:
  figures: {drone: {tokens: 1}}
---
title: "An Immobile figure neither moves nor is knocked back"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  post: {side: B, at: C2, abilities: [immobile]}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [post], knockback: 3}
  - {do: end_turn}
  - {figure: post, do: move, to: D2, expect: illegal}
expect:
  figures: {post: {at: C2, click: 3}}
---
title: "An Immune figure cannot be targeted or poisoned"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [poison]}
  ghost: {side: B, at: C2, abilities: [immune]}
steps:
  - {figure: hero, do: poison}
  - {figure: hero, do: close, targets: [ghost], expect: illegal}
expect:
  figures: {ghost: {click: 1}}
---
title: "Passenger carries several of the same size, and never a larger one"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
figures:
  bus: {side: A, at: C3, abilities: ["passenger:2"]}
  one: {side: A, at: B2}
  two: {side: A, at: B3}
  three: {side: A, at: B4}
  titan: {side: A, at: C4, size: giant}
  foe: {side: B, at: L12}
steps:
  - {figure: bus, do: move, to: F3, carry: {titan: F4}, expect: illegal}
  - {figure: bus, do: move, to: F3, carry: {one: F2, two: E3, three: F4}, expect: illegal}
  - {figure: bus, do: move, to: F3, carry: {one: F2, two: E3}}
expect:
  figures: {one: {at: F2}, two: {at: E3}}
---
title: "Anyone carries a smaller friend, unless it holds an object"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  porter: {side: A, at: B6, holding: light}
  mite: {side: A, at: A2, size: tiny}
  speck: {side: A, at: A6, size: tiny}
  foe: {side: B, at: L12}
steps:
  - {figure: porter, do: move, to: E6, carry: {speck: F6}, expect: illegal}
  - {figure: hero, do: move, to: E2, carry: {mite: F2}}
---
title: "A swimmer in water is targeted only from within 4 squares"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
map: {rows: [".....w", "......", "......"]}
figures:
  far: {side: A, at: A1, range: 6}
  near: {side: A, at: B2, range: 6}
  fish: {side: B, at: F1, abilities: [swim]}
dice: [3, 4]
steps:
  - {figure: far, do: range, targets: [fish], expect: illegal}
  - {figure: near, do: range, targets: [fish]}
---
title: "Two sizes larger breaks away with no roll"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
figures:
  titan: {side: A, at: B2, size: colossal}
  foe: {side: B, at: C2}
steps:
  - {figure: titan, do: move, to: B8}
expect:
  figures: {titan: {at: B8}}
---
title: "A window stops a move and not a line; a door a line and not a move"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
map: {rows: ["......"], windows: [B1-C1], doors: [D1-E1]}
figures:
  hero: {side: A, at: A1}
  pal: {side: A, at: C1}
  foe: {side: B, at: F1}
steps:
  - {ask: line_of_fire, of: [hero, C1], expect: clear}
  - {ask: can_reach, of: [hero, C1], expect: false}
  - {ask: line_of_fire, of: [pal, foe], expect: blocked}
  - {ask: can_reach, of: [pal, E1], expect: true}
---
title: "A KO'd holder drops its object where it stood"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 8, holding: heavy, powers: [super_strength]}
  thug: {side: B, at: E2}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {ask: line_of_fire, of: [hero, thug], expect: hindered}
---
title: "A vehicle without a pilot takes 1 for acting, and one with a pilot does not"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
figures:
  car: {side: A, at: B2, abilities: [vehicle]}
  van: {side: A, at: B6, abilities: [vehicle]}
  driver: {side: A, at: A6}
  foe: {side: B, at: C2}
steps:
  - {figure: car, do: move, to: B4}
  - {figure: driver, do: board}
  - {figure: van, do: move, to: F6}
expect:
  figures: {car: {at: B4, click: 2}, van: {at: F6, click: 1}, driver: {at: null, ko: false, held_by: van}}
---
title: "A vehicle borrows its pilot's values, and leaves a heavy object and the pilot when KO'd"
source: "2021 Powers and Abilities Card, Keyphrase Abilities"
rules: "2021"
figures:
  car: {side: A, at: C1, click: 8, abilities: [vehicle]}
  driver: {side: A, at: A5, held_by: car, attack: 12}
  pal: {side: A, at: A1}
  foe: {side: B, at: D1}
dice: [3, 4]
steps:
  - {figure: car, do: borrow, power: values}
  - {ask: value, of: [car, attack], expect: 12}
  - {do: end_turn}
  - {figure: foe, do: close, targets: [car]}
  - {ask: line_of_fire, of: [pal, foe], expect: blocked}
expect:
  figures: {car: {ko: true}, driver: {at: B1}}
