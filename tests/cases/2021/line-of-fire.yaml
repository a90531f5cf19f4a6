title: "Friends and foes both block a line of fire"
source: "2021 core rulebook (Line of Fire): each line crosses an occupied square"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6}
  pal: {side: A, at: C1}
  foe: {side: B, at: E1}
  thug: {side: B, at: A3}
  goon: {side: B, at: A5}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: blocked}
  - {ask: line_of_fire, of: [hero, goon], expect: blocked}
  - {ask: line_of_fire, of: [hero, thug], expect: clear}
  - {figure: hero, do: range, targets: [foe], expect: illegal}
---
title: "A hindered line gives +1 defense to that attack only"
source: "2021 core rulebook (Hindering): 10+7 misses 18 through C2 and hits 17 from the clear side for 1"
rules: "2021"
map:
  rows:
    - "........"
    - "..h....."
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A2, range: 6}
  pal: {side: A, at: E6, range: 6, damage: 1}
  foe: {side: B, at: E2}
dice: [3, 4, 3, 4]
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: hindered}
  - {figure: hero, do: range, targets: [foe]}
  - {figure: pal, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 2}}
---
title: "Four hindering squares still give only +1, and none against a close attack"
source: "2021 core rulebook (Hindering): 10+8 hits 18 at range, then 10+7 hits 17 in close, 2 each"
rules: "2021"
map:
  rows:
    - "........"
    - ".hhhh..."
    - "........"
figures:
  hero: {side: A, at: A2, range: 6}
  pal: {side: A, at: F2}
  foe: {side: B, at: E2}
dice: [3, 5, 3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 5}}
---
title: "A line through a corner takes the better side"
source: "2021 rulings (Corners): blocking and clear is clear, two blocking is blocked, blocking and hindering is hindered, hindering and clear is clear"
rules: "2021"
map:
  rows:
    - "........."
    - "........."
    - ".h...#..."
    - "........."
    - ".#...#..."
    - "..h.#...."
    - "........."
    - "........."
    - "........."
figures:
  hero: {side: A, at: D4}
  foe: {side: B, at: I9}
steps:
  - {ask: line_of_fire, of: [hero, F2], expect: clear}
  - {ask: line_of_fire, of: [hero, F6], expect: blocked}
  - {ask: line_of_fire, of: [hero, B6], expect: hindered}
  - {ask: line_of_fire, of: [hero, B2], expect: clear}
---
title: "A line is blocked by any square it cuts, however slightly"
source: "2021 core rulebook (Line of Fire): A1 to C2 cuts B1 and B2; A1 to B3 cuts A2 and B2; A1 to F5 clips B1"
rules: "2021"
map:
  rows:
    - ".#......"
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: H8}
steps:
  - {ask: line_of_fire, of: [hero, C2], expect: blocked}
  - {ask: line_of_fire, of: [hero, B3], expect: clear}
  - {ask: line_of_fire, of: [hero, F5], expect: blocked}
---
title: "A shallow line can pass exactly through a corner"
source: "2021 rulings (Corners): three across and one down passes between the two middle squares without entering either"
rules: "2021"
map:
  rows:
    - "..#....."
    - "........"
    - "........"
    - "........"
    - "..#....."
    - ".#......"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A1}
  pal: {side: A, at: A5}
  foe: {side: B, at: H8}
steps:
  - {ask: line_of_fire, of: [hero, D2], expect: clear}
  - {ask: line_of_fire, of: [pal, D6], expect: blocked}
---
title: "From below, only the rim can be seen"
source: "2021 core rulebook (The Rim); 2021 rulings (Line of fire): the line to F1 crosses the raised square E1; 10+7 hits 17 on the rim"
rules: "2021"
map:
  rows:
    - "........"
    - "........"
    - "........"
  elevation:
    - "11112222"
    - "11112222"
    - "11112222"
figures:
  hero: {side: A, at: A2, range: 6}
  foe: {side: B, at: E2}
dice: [3, 4]
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: clear}
  - {ask: line_of_fire, of: [foe, hero], expect: clear}
  - {ask: line_of_fire, of: [hero, F1], expect: blocked}
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Each Improved Targeting ignores only its own obstacle"
source: "2021 Powers and Abilities Card (Improved Abilities): each line crosses hindering terrain and one other obstacle"
rules: "2021"
map:
  rows:
    - ".h......."
    - "........."
    - ".h#......"
    - "........."
    - ".h#......"
    - "........."
    - "........."
figures:
  seer: {side: A, at: A1, abilities: ["target:characters"]}
  borer: {side: A, at: A3, abilities: ["target:blocking"]}
  scout: {side: A, at: A5, abilities: ["target:hindering"]}
  pal: {side: A, at: C1}
  foe: {side: B, at: I7}
steps:
  - {ask: line_of_fire, of: [seer, E1], expect: hindered}
  - {ask: line_of_fire, of: [borer, E3], expect: hindered}
  - {ask: line_of_fire, of: [scout, E5], expect: blocked}
---
title: "Targeting Destroy Blocking goes through one piece, not two"
source: "2021 Powers and Abilities Card (Improved Abilities); 2021 core rulebook (Destroying): 10+7 hits 17 for 2, then the piece becomes debris"
rules: "2021"
map:
  rows:
    - "..#...."
    - "......."
    - "#......"
    - "#......"
    - "......."
    - "......."
    - "......."
figures:
  hero: {side: A, at: A1, range: 6, abilities: ["target:destroy_blocking"]}
  foe: {side: B, at: E1}
  thug: {side: B, at: A6}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [thug], expect: illegal}
  - {figure: hero, do: range, targets: [foe]}
  - {ask: terrain, of: [C1], expect: hindering}
expect:
  figures: {foe: {click: 3}}
