title: "Doubles that hit knock back up to 3 squares, whatever the damage"
source: "2021 core rulebook (Attacking, step 5): 10+8 hits for 1 and the target goes straight away from the attacker"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 1}
  foe: {side: B, at: C2}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: F2, click: 2}}
---
title: "A hit without doubles and a miss with doubles knock nobody back"
source: "2021 core rulebook (Attacking, steps 3 and 5): 10+9 hits for 2; 10+4 misses"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: B6}
  foe: {side: B, at: C2}
  thug: {side: B, at: C6}
dice: [4, 5, 2, 2]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
  - {figure: pal, do: close, targets: [thug], knockback: 3}
expect:
  figures: {foe: {at: C2, click: 3}, thug: {at: C6, click: 1}}
---
title: "The attacker may knock back fewer squares"
source: "2021 core rulebook (Attacking, step 5); 2021 rulings (Knockback): the distance is up to 3; a critical hit is doubles and deals 2+1"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: B3}
dice: [6, 6]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 2}
expect:
  figures: {foe: {at: B5, click: 4}}
---
title: "Walls, blocking terrain and the map edge end a knockback"
source: "2021 core rulebook (Attacking, step 5); 2021 rulings (Knockback): each target stops in the last free square; hindering terrain does not stop it"
rules: "2021"
map:
  rows:
    - "......."
    - "......."
    - "......."
    - "......."
    - "...h.#."
    - "......."
    - "......."
    - "......."
    - "......."
  walls: [D2-E2]
figures:
  one: {side: A, at: B2}
  two: {side: A, at: B5}
  three: {side: A, at: E8}
  foe: {side: B, at: C2}
  thug: {side: B, at: C5}
  goon: {side: B, at: F8}
dice: [4, 4, 5, 5, 4, 4]
steps:
  - {figure: one, do: close, targets: [foe], knockback: 3}
  - {figure: two, do: close, targets: [thug], knockback: 3}
  - {figure: three, do: close, targets: [goon], knockback: 3}
expect:
  figures: {foe: {at: D2}, thug: {at: E5}, goon: {at: G8}}
---
title: "The farthest target is knocked back first"
source: "2021 rulings (Knockback): the back figure goes to G2 and frees the path to F2"
rules: "2021"
figures:
  hero: {side: A, at: A2, range: 6, bolts: 2, abilities: ["target:characters"]}
  front: {side: B, at: C2}
  back: {side: B, at: D2}
dice: [4, 4]
steps:
  - {figure: hero, do: range, targets: [front, back], split: {front: 1, back: 1}, knockback: 3}
expect:
  figures: {front: {at: F2, click: 2}, back: {at: G2, click: 2}}
---
title: "Knockback is a placement and ignores adjacent figures"
source: "2021 core rulebook (Placing); 2021 rulings (Knockback): no break away roll, and passing the guard does not stop it"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  guard: {side: A, at: D1}
  foe: {side: B, at: C2}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: F2, click: 3, tokens: 0}}
