title: "A diagonal step costs one square"
source: "2021 core rulebook (Moving): speed 5 reaches five squares away in any direction, not six"
rules: "2021"
figures:
  hero: {side: A, at: A1, speed: 5}
  foe: {side: B, at: L12}
steps:
  - {ask: can_reach, of: [hero, F6], expect: true}
  - {ask: can_reach, of: [hero, G6], expect: false}
  - {figure: hero, do: move, to: G1, expect: illegal}
  - {figure: hero, do: move, to: F6}
expect:
  figures: {hero: {at: F6, tokens: 1}}
---
title: "Hindering terrain and water do not slow a move"
source: "2021 core rulebook (Hindering); 2021 rulings (Terrain): starting in, entering and crossing them costs nothing, so speed 6 goes six squares"
rules: "2021"
map:
  rows:
    - "hhhww......."
    - "hhhww......."
    - "hhhww......."
figures:
  hero: {side: A, at: A2, speed: 6}
  foe: {side: B, at: L3}
steps:
  - {ask: can_reach, of: [hero, H2], expect: false}
  - {figure: hero, do: move, to: G2}
expect:
  figures: {hero: {at: G2}}
---
title: "A move stops on becoming adjacent to an opposing figure"
source: "2021 core rulebook (Other Characters): every way past D2 enters column C next to it"
rules: "2021"
map:
  rows:
    - "........"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A2}
  foe: {side: B, at: D2}
steps:
  - {ask: can_reach, of: [hero, C1], expect: true}
  - {ask: can_reach, of: [hero, D1], expect: false}
  - {figure: hero, do: move, to: F2, expect: illegal}
expect:
  figures: {hero: {at: A2, tokens: 0}}
---
title: "A figure moves through a friend but cannot stop on it"
source: "2021 core rulebook (Other Characters): the corridor is one square wide"
rules: "2021"
map:
  rows:
    - "........"
figures:
  hero: {side: A, at: A1}
  pal: {side: A, at: B1}
  foe: {side: B, at: H1}
steps:
  - {ask: can_reach, of: [hero, B1], expect: false}
  - {figure: hero, do: move, to: D1}
expect:
  figures: {hero: {at: D1}, pal: {at: B1}}
---
title: "Break away fails on 3 and succeeds on 4, with one roll for all foes"
source: "2021 core rulebook (Breaking Away); 2021 rulings (Dice faces): a failure still costs the action token"
rules: "2021"
figures:
  hero: {side: A, at: C2}
  pal: {side: A, at: C8}
  foe: {side: B, at: D2}
  thug: {side: B, at: D8}
  goon: {side: B, at: D9}
dice: [3, 4]
steps:
  - {figure: hero, do: move, to: A2}
  - {figure: pal, do: move, to: A8}
expect:
  figures: {hero: {at: C2, tokens: 1}, pal: {at: A8, tokens: 1}}
---
title: "A diagonal step needs one open side"
source: "2021 rulings (Corners): B1 and A2 seal A1 in, while D4 alone does not stop the step from C4 to D5"
rules: "2021"
map:
  rows:
    - ".#......"
    - "#......."
    - "........"
    - "...#...."
    - "........"
    - "........"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A1}
  pal: {side: A, at: C4, speed: 1}
  foe: {side: B, at: H8}
steps:
  - {ask: can_reach, of: [hero, B2], expect: false}
  - {ask: can_reach, of: [pal, D5], expect: true}
---
title: "Figures are adjacent round the end of a wall"
source: "2021 rulings (Corners): the side through C3 is open; 10+7 hits 17 for 2"
rules: "2021"
map:
  rows:
    - "......"
    - "......"
    - "......"
    - "......"
  walls: [C2-D2]
figures:
  hero: {side: A, at: C2}
  foe: {side: B, at: D3}
dice: [3, 4]
steps:
  - {ask: adjacent, of: [hero, foe], expect: true}
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Elevation changes only through both squares of a ramp"
source: "2021 core rulebook (Elevated); 2021 rulings (Terrain): D2, D3, D4, E4 is four steps; E3 would take five"
rules: "2021"
map:
  rows:
    - "........"
    - "........"
    - "........"
    - "........"
  elevation:
    - "11112222"
    - "11112222"
    - "11112222"
    - "11112222"
  ramps: [D4-E4]
figures:
  hero: {side: A, at: D1, speed: 4}
  foe: {side: B, at: A1}
steps:
  - {ask: can_reach, of: [hero, E1], expect: false}
  - {ask: can_reach, of: [hero, E3], expect: false}
  - {figure: hero, do: move, to: E4}
expect:
  figures: {hero: {at: E4}}
---
title: "Flight crosses outdoor blocking and opposing figures"
source: "2021 rulings (Lost symbols); 2021 Powers and Abilities Card (Improved Abilities): it may pass through C1 and E1 but end on neither"
rules: "2021"
map:
  rows:
    - "..#......"
figures:
  hero: {side: A, at: A1, abilities: [flight]}
  foe: {side: B, at: E1}
steps:
  - {ask: can_reach, of: [hero, C1], expect: false}
  - {ask: can_reach, of: [hero, E1], expect: false}
  - {figure: hero, do: move, to: H1}
expect:
  figures: {hero: {at: H1}}
---
title: "A flier carries at full speed and the passenger keeps only free actions"
source: "2021 Powers and Abilities Card (Carry); 2021 rulings (Carry): no speed penalty; the passenger gets no token"
rules: "2021"
figures:
  hero: {side: A, at: B2, abilities: [flight]}
  pal: {side: A, at: A2, powers: [sidestep]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: J2, carry: {pal: K2}}
  - {figure: pal, do: move, to: K4, expect: illegal}
  - {figure: pal, do: sidestep, to: K4}
expect:
  figures: {hero: {at: J2, tokens: 1}, pal: {at: K4, tokens: 0}}
---
title: "Destroy Blocking leaves debris behind the mover"
source: "2021 Powers and Abilities Card (Improved Abilities); 2021 core rulebook (Destroying): the crossed square becomes hindering"
rules: "2021"
map:
  rows:
    - "..#......"
figures:
  hero: {side: A, at: A1, abilities: ["move:destroy_blocking"]}
  foe: {side: B, at: I1}
steps:
  - {figure: hero, do: move, to: E1}
  - {ask: terrain, of: [C1], expect: hindering}
expect:
  figures: {hero: {at: E1}}
