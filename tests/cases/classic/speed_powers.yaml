title: Flurry stops when the first attack costs the attacker the power
rules: "classic"
source: "Classic powers and big figures rules, Flurry and Mystics. 10+7 hits 17 for 2; Mystics deals 1 back; click 2 has no Flurry, so no second roll."
figures:
  hero: {side: A, at: B2, dial: [{powers: [flurry]}, {}, {}, {}]}
  foe: {side: B, at: C2, teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: hero, do: flurry, targets: [foe]}
expect: {figures: {hero: {click: 2, tokens: 1}, foe: {click: 3}}}
---
title: Leap/Climb breaks away without a roll
rules: "classic"
source: "Classic powers and big figures rules, Leap/Climb. A move action breaks away automatically, so no die is used; B2 to B8 is 6 of 8 squares."
figures:
  hero: {side: A, at: B2, powers: [leap_climb]}
  foe: {side: B, at: C2}
dice: []
steps:
  - {figure: hero, do: move, to: B8}
expect: {figures: {hero: {at: B8, click: 1, tokens: 1}}}
---
title: Phasing leaves a foe and crosses indoor blocking terrain, but cannot stop in it
rules: "classic"
source: "Classic powers and big figures rules, Phasing/Teleport. No break away roll; C2 is blocking, so the move may not end there; B2 to F2 is 4 squares, the whole speed."
map:
  rows: ["..#....", "..#....", "..#...."]
  indoor: true
figures:
  ghost: {side: A, at: B2, speed: 4, powers: [phasing_teleport]}
  foe: {side: B, at: A2}
dice: []
steps:
  - {figure: ghost, do: phasing_teleport, to: C2, expect: illegal}
  - {figure: ghost, do: phasing_teleport, to: G2, expect: illegal}
  - {figure: ghost, do: phasing_teleport, to: F2}
expect: {figures: {ghost: {at: F2, tokens: 1}}}
---
title: Doubles knock back a plain figure but not one with Charge
rules: "classic"
source: "Classic powers and big figures rules, Charge; 2010 core rulebook, knockback. Each roll is a double, 10+8 hits 17 for 2. The plain target goes back 2 squares, C6 to E6; the one with Charge stays."
figures:
  first: {side: A, at: B2}
  second: {side: A, at: B6}
  bull: {side: B, at: C2, powers: [charge]}
  plain: {side: B, at: C6}
dice: [4, 4, 4, 4]
steps:
  - {figure: first, do: close, targets: [bull]}
  - {figure: second, do: close, targets: [plain]}
expect: {figures: {bull: {at: C2, click: 3}, plain: {at: E6, click: 3}}}
---
title: Force Blast throws an adjacent foe as far as one die shows
rules: "classic"
source: "Classic powers and big figures rules, Force Blast. Only an adjacent foe can be chosen and there is no attack roll. A 4 sends it from C2 to G2, unhurt."
figures:
  hero: {side: A, at: B2, range: 6, powers: [force_blast]}
  foe: {side: B, at: C2}
  far: {side: B, at: B5}
dice: [4]
steps:
  - {figure: hero, do: force_blast, targets: [far], expect: illegal}
  - {figure: hero, do: force_blast, targets: [foe]}
expect: {figures: {hero: {tokens: 1}, foe: {at: G2, click: 1}, far: {at: B5}}}
---
title: Mind Control reaches 4 squares from range 0 and hurts its user by the target's cost
rules: "classic"
source: "Classic powers and big figures rules, Mind Control. F1 is 5 squares off, A5 is 4. 10+7 hits 17; the target takes nothing and its free action is declined; 200 points cost the user 2 clicks."
figures:
  hero: {side: A, at: A1, powers: [mind_control]}
  far: {side: B, at: F1}
  foe: {side: B, at: A5, points: 200}
dice: [3, 4]
steps:
  - {figure: hero, do: mind_control, targets: [far], expect: illegal}
  - {figure: hero, do: mind_control, targets: [foe]}
expect: {figures: {hero: {click: 3, tokens: 1}, foe: {at: A5, click: 1, tokens: 0}}}
---
title: Plasticity holds a foe on a 5 and slips away on a 2
rules: "classic"
source: "Classic powers and big figures rules, Plasticity; 2010 core rulebook, break away. Leaving it takes a 6, so the 5 fails and still costs a token. Its owner leaves a plain foe on a 2."
figures:
  held: {side: A, at: B2}
  stretch: {side: A, at: H2, powers: [plasticity]}
  glue: {side: B, at: C2, powers: [plasticity]}
  plain: {side: B, at: I2}
dice: [5, 2]
steps:
  - {figure: held, do: move, to: B6}
  - {figure: stretch, do: move, to: H6}
expect: {figures: {held: {at: B2, tokens: 1}, stretch: {at: H6, tokens: 1}}}
---
title: Hypersonic Speed breaks away freely and shoots at half range
rules: "classic"
source: "Classic powers and big figures rules, Hypersonic Speed, first option. Range 6 becomes 3: J2 is 4 from F2 and 3 from G2. No break away die; 5 squares, 10+7 hits 17 for 2, then 3 squares more."
figures:
  hero: {side: A, at: B2, range: 6, powers: [hypersonic_speed]}
  guard: {side: B, at: A2}
  foe: {side: B, at: J2}
dice: [3, 4]
steps:
  - {figure: hero, do: hypersonic_speed, to: F2, targets: [foe], then_to: F5, expect: illegal}
  - {figure: hero, do: hypersonic_speed, to: G2, targets: [foe], then_to: G5}
expect: {figures: {hero: {at: G5, tokens: 1}, foe: {click: 3}}}
---
title: Stealth hides its owner on its own turn too
rules: "classic"
source: "Classic powers and big figures rules, Stealth. The power names no turn, so the line to B2 is blocked on both turns."
map:
  rows: ["........", ".h......", "........"]
figures:
  sneak: {side: A, at: B2, powers: [stealth]}
  foe: {side: B, at: G2, range: 6}
dice: []
steps:
  - {ask: line_of_fire, of: [foe, sneak], expect: blocked}
  - {do: end_turn}
  - {figure: foe, do: range, targets: [sneak], expect: illegal}
expect: {active: B, figures: {sneak: {click: 1}, foe: {tokens: 0}}}
---
title: Earthbound keeps a flier from crossing outdoor blocking terrain
rules: "classic"
source: "Classic powers and big figures rules, Earthbound. It replaces the printed speed mode with the grounded one, and column C is blocking from edge to edge."
map:
  rows: ["..#.....", "..#.....", "..#.....", "..#.....", "..#....."]
figures:
  flier: {side: A, at: B2, abilities: [flight]}
  downed: {side: A, at: B4, abilities: [flight], powers: [earthbound_neutralized]}
  foe: {side: B, at: H1}
dice: []
steps:
  - {ask: can_reach, of: [flier, D2], expect: true}
  - {ask: can_reach, of: [downed, D4], expect: false}
