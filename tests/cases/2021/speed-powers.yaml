title: "Flurry makes two attacks for one token"
source: "2021 Powers and Abilities Card (Flurry): 10+7 and 10+8 both hit; Toughness cuts each 3 to 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 3, powers: [flurry]}
  foe: {side: B, at: C2, powers: [toughness]}
dice: [3, 4, 3, 5]
steps:
  - {figure: hero, do: flurry, targets: [foe]}
expect:
  figures: {foe: {click: 5}, hero: {tokens: 1}}
---
title: "Leap/Climb is always on while moving"
source: "2021 rulings (Lost symbols): a plain move crosses outdoor blocking, an opposing figure and a cliff"
rules: "2021"
map:
  rows:
    - ".#......."
  elevation:
    - "111111222"
figures:
  hero: {side: A, at: A1, powers: [leap_climb]}
  foe: {side: B, at: D1}
steps:
  - {figure: hero, do: move, to: H1}
expect:
  figures: {hero: {at: H1}}
---
title: "Phasing leaves without a roll and passes indoor walls"
source: "2021 rulings (Lost symbols; Engine conventions): it cannot end inside blocking terrain"
rules: "2021"
map:
  rows:
    - "....#...."
  walls: [C1-D1]
  indoor: true
figures:
  hero: {side: A, at: B1, powers: [phasing_teleport]}
  foe: {side: B, at: A1}
steps:
  - {figure: hero, do: phasing_teleport, to: E1, expect: illegal}
  - {figure: hero, do: phasing_teleport, to: G1}
expect:
  figures: {hero: {at: G1, tokens: 1}}
---
title: "Phasing does not carry over to Sidestep"
source: "2021 Powers and Abilities Card (Phasing/Teleport); 2021 rulings (Lost symbols): the abilities belong to its own MOVE action"
rules: "2021"
map:
  rows:
    - "........"
  walls: [B1-C1]
figures:
  hero: {side: A, at: B1, powers: [phasing_teleport, sidestep]}
  foe: {side: B, at: H1}
steps:
  - {figure: hero, do: sidestep, to: C1, expect: illegal}
  - {figure: hero, do: phasing_teleport, to: C1}
expect:
  figures: {hero: {at: C1}}
---
title: "Earthbound grounds a flier"
source: "2021 rulings (Lost symbols): it cannot use the Improved Movement that Flight grants"
rules: "2021"
map:
  rows:
    - "..#....."
    - "..#....."
    - "..#....."
figures:
  hero: {side: A, at: A1, abilities: [flight], powers: [earthbound_neutralized]}
  pal: {side: A, at: A3, abilities: [flight]}
  foe: {side: B, at: H3}
steps:
  - {ask: can_reach, of: [hero, E1], expect: false}
  - {ask: can_reach, of: [pal, E1], expect: true}
---
title: "Charge halves speed, rounding up"
source: "2021 Powers and Abilities Card (Charge); 2021 rulings (Values): speed 7 moves 4, not 5; 10+7 hits for 2 and there is one token"
rules: "2021"
figures:
  hero: {side: A, at: A2, speed: 7, powers: [charge]}
  foe: {side: B, at: F2}
  thug: {side: B, at: B8}
dice: [3, 4]
steps:
  - {figure: hero, do: charge, to: A7, targets: [thug], expect: illegal}
  - {figure: hero, do: charge, to: E2, targets: [foe]}
expect:
  figures: {hero: {at: E2, tokens: 1}, foe: {click: 3}}
---
title: "Mind Control reaches 6 and deals no damage to either figure"
source: "2021 Powers and Abilities Card (Mind Control): range 0 becomes 6; 10+7 hits; the target gets no token"
rules: "2021"
figures:
  hero: {side: A, at: A1, damage: 3, powers: [mind_control]}
  foe: {side: B, at: G1, points: 200}
  thug: {side: B, at: A8}
dice: [3, 4]
steps:
  - {figure: hero, do: mind_control, targets: [thug], expect: illegal}
  - {figure: hero, do: mind_control, targets: [foe]}
expect:
  figures: {foe: {click: 1, tokens: 0}, hero: {click: 1, tokens: 1}}
---
title: "Mind Control cannot target Battle Fury"
source: "2021 Powers and Abilities Card (Battle Fury; SAFEGUARD): an ordinary shot is still allowed, 10+7 for 2"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, powers: [mind_control]}
  foe: {side: B, at: E1, powers: [battle_fury]}
dice: [3, 4]
steps:
  - {figure: hero, do: mind_control, targets: [foe], expect: illegal}
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Only a 6 breaks away from Plasticity"
source: "2021 Powers and Abilities Card (Plasticity); 2021 rulings (Dice faces): 5 fails and 6 succeeds"
rules: "2021"
figures:
  hero: {side: A, at: C2}
  pal: {side: A, at: E2}
  foe: {side: B, at: D2, powers: [plasticity]}
dice: [5, 6]
steps:
  - {figure: hero, do: move, to: A2}
  - {figure: pal, do: move, to: G2}
expect:
  figures: {hero: {at: C2}, pal: {at: G2}}
---
title: "Force Blast pushes 3 squares from range with no roll"
source: "2021 Powers and Abilities Card (Force Blast): range 0 becomes 6 and no damage is dealt"
rules: "2021"
figures:
  hero: {side: A, at: A2, powers: [force_blast]}
  foe: {side: B, at: G2}
  thug: {side: B, at: A9}
steps:
  - {figure: hero, do: force_blast, targets: [thug], knockback: 3, expect: illegal}
  - {figure: hero, do: force_blast, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: J2, click: 1}, hero: {tokens: 1}}
---
title: "Force Blast gives knockback without doubles"
source: "2021 Powers and Abilities Card (Force Blast; KNOCKBACK): 10+7 hits for 2 at range"
rules: "2021"
figures:
  hero: {side: A, at: A2, range: 6, powers: [force_blast]}
  foe: {side: B, at: D2}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe], knockback: 3}
expect:
  figures: {foe: {at: G2, click: 3}}
---
title: "Sidestep is two free squares, once a turn"
source: "2021 Powers and Abilities Card (Sidestep); 2021 core rulebook (Free Actions): it leaves the figure free to take a costed action"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [sidestep]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: sidestep, to: D1, expect: illegal}
  - {figure: hero, do: sidestep, to: C1}
  - {figure: hero, do: sidestep, to: D1, expect: illegal}
  - {figure: hero, do: move, to: K1}
expect:
  figures: {hero: {at: K1, tokens: 1}}
---
title: "Hypersonic Speed shares its speed between two moves"
source: "2021 Powers and Abilities Card (Hypersonic Speed); 2021 rulings (Lost symbols): 3 squares in leaves 5; 10+7 hits for 2, then a 5 breaks away"
rules: "2021"
figures:
  hero: {side: A, at: A2, powers: [hypersonic_speed]}
  foe: {side: B, at: E2}
dice: [3, 4, 5]
steps:
  - {figure: hero, do: hypersonic_speed, to: D2, targets: [foe], then_to: D8, expect: illegal}
  - {figure: hero, do: hypersonic_speed, to: D2, targets: [foe], then_to: D7}
expect:
  figures: {hero: {at: D7, tokens: 1}, foe: {click: 3}}
---
title: "Stealth turns a hindered line into a blocked one"
source: "2021 Powers and Abilities Card (Stealth): a clear line is unaffected, 10+7 for 2"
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
  pal: {side: A, at: E6, range: 6}
  foe: {side: B, at: E2, powers: [stealth]}
dice: [3, 4]
steps:
  - {ask: line_of_fire, of: [hero, foe], expect: blocked}
  - {figure: hero, do: range, targets: [foe], expect: illegal}
  - {figure: pal, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Running Shot halves speed but not range"
source: "2021 Powers and Abilities Card (Running Shot); 2021 rulings (Values): speed 9 moves 5, not 6; the shot goes the full 6 and 10+7 hits for 2"
rules: "2021"
figures:
  hero: {side: A, at: A2, speed: 9, range: 6, powers: [running_shot]}
  foe: {side: B, at: L2}
dice: [3, 4]
steps:
  - {figure: hero, do: running_shot, to: G2, targets: [foe], expect: illegal}
  - {figure: hero, do: running_shot, to: F2, targets: [foe]}
expect:
  figures: {hero: {at: F2, tokens: 1}, foe: {click: 3}}
---
title: "Running Shot cannot fire from beside a foe"
source: "2021 Powers and Abilities Card (Running Shot; Range Attacks): D2 is adjacent to the thug and C2 is not; 10+7 hits for 2"
rules: "2021"
figures:
  hero: {side: A, at: A2, range: 6, powers: [running_shot]}
  foe: {side: B, at: H2}
  thug: {side: B, at: E3}
dice: [3, 4]
steps:
  - {figure: hero, do: running_shot, to: D2, targets: [foe], expect: illegal}
  - {figure: hero, do: running_shot, to: C2, targets: [foe]}
expect:
  figures: {hero: {at: C2}, foe: {click: 3}}
