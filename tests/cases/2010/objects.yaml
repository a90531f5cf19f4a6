title: A light object on the ground is hindering terrain
rules: "2010"
source: >-
  2010 core rulebook, LES OBJETS EN TANT QUE TERRAIN. Blocking terrain leaves C1 as the only way
  east.
map:
  rows:
    - "........"
    - "####...."
figures:
  hero: {side: A, at: A1, range: 8}
  foe: {side: B, at: H1}
objects: [{kind: light, at: C1}]
steps:
  - {ask: terrain, of: [C1], expect: hindering}
  - {ask: line_of_fire, of: [hero, foe], expect: hindered}
  - {ask: can_reach, of: [hero, C1], expect: true}
  - {ask: can_reach, of: [hero, D1], expect: false}
---
title: Even a light object takes Super Strength to lift
rules: "2010"
source: >-
  2010 core rulebook, RAMASSER UN OBJET.
figures:
  weak: {side: A, at: A1}
  strong: {side: A, at: A3, powers: [super_strength]}
  foe: {side: B, at: L12}
objects: [{kind: light, at: C2}]
steps:
  - {figure: weak, do: move, to: E1, via: [C1], pick_up: C2, expect: illegal}
  - {figure: strong, do: move, to: E3, via: [C3], pick_up: C2}
  - {ask: terrain, of: [C2], expect: clear}
expect: {figures: {weak: {at: A1, holding: null}, strong: {at: E3, holding: light}}}
---
title: A held object cannot be put down and must be used in close combat
rules: "2010"
source: >-
  2010 core rulebook, PORTER UN OBJET and UTILISER LES OBJETS LORS D'UNE ATTAQUE AU CORPS A CORPS.
  A plain close attack uses the heavy object for 2+2=4; Super Strength causes no knock back.
figures:
  porter: {side: A, at: A8, powers: [super_strength], holding: light}
  hero: {side: A, at: C3, powers: [super_strength], holding: heavy}
  foe: {side: B, at: D3}
dice: [3, 4]
steps:
  - {figure: porter, do: move, to: C8, put_down: C9, expect: illegal}
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {porter: {holding: light}, hero: {holding: null}, foe: {at: D3, click: 5}}}
---
title: A light object is thrown 8 squares for 2 damage
rules: "2010"
source: >-
  2010 core rulebook, UTILISER LES OBJETS LORS D'UNE ATTAQUE A DISTANCE. The thrower's own range
  and damage do not count. J1 is 9 squares away and A9 is 8.
figures:
  hero: {side: A, at: A1, damage: 4, powers: [super_strength], holding: light}
  far: {side: B, at: J1}
  near: {side: B, at: A9}
dice: [3, 4]
steps:
  - {figure: hero, do: range_object, targets: [far], expect: illegal}
  - {figure: hero, do: range_object, targets: [near]}
expect: {figures: {hero: {holding: null}, near: {click: 3}}}
---
title: Losing Super Strength drops the object in place
rules: "2010"
source: >-
  2010 core rulebook, PORTER UN OBJET. The push turns the dial to a click without the power.
figures:
  hero: {side: A, at: A1, tokens: 1, holding: heavy, dial: [{powers: [super_strength]}, {speed: 7}, {speed: 6}]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: D1}
  - {ask: terrain, of: [D1], expect: hindering}
expect: {figures: {hero: {at: D1, click: 2, holding: null}}}
---
title: No picking up from beside a square that ends the move
rules: "2010"
source: >-
  2010 core rulebook, RAMASSER UN OBJET. D1 is the only square of the path next to E1, and
  entering it ends the move.
map:
  rows:
    - "...h...."
    - "#####..."
figures:
  hero: {side: A, at: A1, powers: [super_strength]}
  foe: {side: B, at: H2}
objects: [{kind: heavy, at: E1}]
steps:
  - {figure: hero, do: move, to: D1, pick_up: E1, expect: illegal}
  - {figure: hero, do: move, to: D1}
expect: {figures: {hero: {at: D1, holding: null}}}
