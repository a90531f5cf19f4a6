title: "A tiny figure has +1 defense against range attacks only"
source: "2021 Powers and Abilities Card (Tiny Size): 10+7 misses 18 at range and hits 17 in close for 1"
rules: "2021"
figures:
  hero: {side: A, at: A2, range: 6}
  pal: {side: A, at: F2, damage: 1}
  foe: {side: B, at: E2, size: tiny}
dice: [3, 4, 3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 2}}
---
title: "A figure does not block a line that has a larger figure at one end or both"
source: "2021 core rulebook (Size): tiny between standards and standard beside a giant are seen past, both ways; a giant in between blocks"
rules: "2021"
figures:
  hero: {side: A, at: A1}
  mite: {side: A, at: C1, size: tiny}
  foe: {side: B, at: E1}
  pal: {side: A, at: A3}
  titan: {side: B, at: A5, size: giant}
  goon: {side: B, at: A8}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: clear}
  - {ask: line_of_fire, of: [hero, titan], expect: clear}
  - {ask: line_of_fire, of: [titan, hero], expect: clear}
  - {ask: line_of_fire, of: [pal, goon], expect: blocked}
---
title: "A giant's close attack reaches 2 squares"
source: "2021 Powers and Abilities Card (Giant Reach): three squares is too far; 10+7 hits 17 for 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, size: giant}
  foe: {side: B, at: D2}
  thug: {side: B, at: B5}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [thug], expect: illegal}
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Breaking away from only smaller figures gets +1"
source: "2021 Powers and Abilities Card (General Effects of Size): 3+1 succeeds against a standard figure; with a giant also adjacent the 3 fails"
rules: "2021"
figures:
  hero: {side: A, at: C2, size: giant}
  pal: {side: A, at: C8, size: giant}
  foe: {side: B, at: D2}
  thug: {side: B, at: D8}
  titan: {side: B, at: D9, size: giant}
dice: [3, 3]
steps:
  - {figure: hero, do: move, to: A2}
  - {figure: pal, do: move, to: A8}
expect:
  figures: {hero: {at: A2}, pal: {at: C8}}
---
title: "A smaller attacker cannot knock back"
source: "2021 Powers and Abilities Card (General Effects of Size): 10+8 with doubles hits for 2 and the giant stays"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, size: giant}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: C2, click: 3}}
---
title: "Great Size sees over outdoor blocking, hills and hindering on the way"
source: "2021 Powers and Abilities Card (Great Size): only hindering under the target counts"
rules: "2021"
map:
  rows:
    - "..#......"
    - "........."
    - "h........"
    - "........."
    - "....h...."
    - "........."
    - "........."
    - "........."
    - "........."
  elevation:
    - "111111111"
    - "111111111"
    - "112111111"
    - "111111111"
    - "111111111"
    - "111111111"
    - "111111111"
    - "111111111"
    - "111111111"
figures:
  hero: {side: A, at: A1, size: giant}
  foe: {side: B, at: E1}
  thug: {side: B, at: A5}
  goon: {side: B, at: E5}
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: clear}
  - {ask: line_of_fire, of: [foe, hero], expect: clear}
  - {ask: line_of_fire, of: [hero, thug], expect: clear}
  - {ask: line_of_fire, of: [hero, goon], expect: hindered}
---
title: "Great Size Willpower succeeds on 3"
source: "2021 Powers and Abilities Card (Great Size); 2021 rulings (Dice faces): the roll comes at the beginning of its own side's turn"
rules: "2021"
figures:
  hero: {side: A, at: A1}
  titan: {side: B, at: H8, size: giant, tokens: 2}
dice: [3]
steps:
  - {do: end_turn}
expect:
  figures: {titan: {tokens: 1}}
  active: B
---
title: "A large base is adjacent and in range from any of its squares, and is never knocked back"
source: "2021 rulings (Large bases): the base covers C2 to D3; 10+8 with doubles hits for 2, then 10+7 from four squares off D2 hits for 2"
rules: "2021"
figures:
  hero: {side: A, at: E4}
  pal: {side: A, at: H2, range: 4}
  foe: {side: B, at: C2, base: "2x2"}
dice: [4, 4, 3, 4]
steps:
  - {ask: adjacent, of: [hero, foe], expect: true}
  - {figure: hero, do: close, targets: [foe], knockback: 3}
  - {figure: pal, do: range, targets: [foe]}
expect:
  figures: {foe: {at: C2, click: 5}}
