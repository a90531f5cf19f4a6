title: Ranged Combat Expert is its own action, worth 2 damage and no attack
rules: "classic"
source: "Classic powers and big figures rules, Ranged Combat Expert. With the power, 10+6 misses 17 and 10+7 hits for 2+2. A plain ranged action by an expert, 10+8, deals only 2."
figures:
  one: {side: A, at: A1, range: 6, powers: [ranged_combat_expert]}
  two: {side: A, at: A4, range: 6, powers: [ranged_combat_expert]}
  three: {side: A, at: A7, range: 6, powers: [ranged_combat_expert]}
  missed: {side: B, at: E1}
  hurt: {side: B, at: E4}
  grazed: {side: B, at: E7}
dice: [2, 4, 3, 4, 5, 3]
steps:
  - {figure: one, do: ranged_combat_expert, targets: [missed]}
  - {figure: two, do: ranged_combat_expert, targets: [hurt]}
  - {figure: three, do: range, targets: [grazed]}
expect: {figures: {missed: {click: 1}, hurt: {click: 5}, grazed: {click: 3}}}
---
title: Support heals at least 1
rules: "classic"
source: "Classic powers and big figures rules, Support. 10+7 reaches the friend's 17; the die's 2 less 2 is raised to 1, click 5 to 4."
figures:
  medic: {side: A, at: B2, powers: [support]}
  pal: {side: A, at: C2, click: 5}
  foe: {side: B, at: L12}
dice: [3, 4, 2]
steps:
  - {figure: medic, do: support, targets: [pal]}
expect: {figures: {medic: {tokens: 1}, pal: {click: 4, tokens: 0}}}
---
title: Exploit Weakness and Psychic Blast pass through Invulnerability
rules: "classic"
source: "Classic powers and big figures rules, Exploit Weakness, Psychic Blast and Invulnerability. Totals of 17, 18 and 19 all hit for 3: two are penetrating, and the plain one is cut to 1. 3+3+1 turns click 1 to 8."
figures:
  ninja: {side: A, at: D5, damage: 3, powers: [exploit_weakness]}
  psychic: {side: A, at: E1, range: 6, damage: 3, powers: [penetrating_psychic_blast]}
  plain: {side: A, at: F5, damage: 3}
  foe: {side: B, at: E5, clicks: 12, powers: [invulnerability]}
dice: [3, 4, 5, 3, 4, 5]
steps:
  - {figure: ninja, do: exploit_weakness, targets: [foe]}
  - {figure: psychic, do: penetrating_psychic_blast, targets: [foe]}
  - {figure: plain, do: close, targets: [foe]}
expect: {figures: {foe: {click: 8}}}
---
title: Each adjacent Enhancement adds 1 to a ranged attack
rules: "classic"
source: "Classic powers and big figures rules, Enhancement. Two adjacent friends add 1 each and the distant one adds nothing: 10+7 hits for 4. They get no tokens."
figures:
  hero: {side: A, at: B2, range: 6}
  one: {side: A, at: A1, powers: [enhancement]}
  two: {side: A, at: A3, powers: [enhancement]}
  apart: {side: A, at: B5, powers: [enhancement]}
  foe: {side: B, at: G2}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
expect: {figures: {foe: {click: 5}, one: {tokens: 0}, two: {tokens: 0}}}
---
title: Probability Control rerolls a Regeneration die from 10 squares
rules: "classic"
source: "Classic powers and big figures rules, Probability Control and Regeneration. Any roll may be rerolled within 10 squares and a clear line. The 1 is dropped; the 5 heals 3, click 6 to 3."
figures:
  hero: {side: A, at: A1, click: 6, powers: [regeneration]}
  seer: {side: A, at: K1, powers: [probability_control]}
  foe: {side: B, at: F12}
dice: [1, 5]
steps:
  - {figure: hero, do: regeneration, use: [{figure: seer, power: probability_control}]}
expect: {figures: {hero: {click: 3}, seer: {tokens: 0}}}
---
title: An attacker stopped by Shape Change takes another action instead
rules: "classic"
source: "Classic powers and big figures rules, Shape Change; classic rulings, Classic powers in situation files. A 5 means that the attack is never made, so there is no attack roll and the attacker may be given a different action. It ends with the move's one token."
figures:
  hero: {side: A, at: B2, range: 6}
  foe: {side: B, at: F2, powers: [shape_change]}
dice: [5]
steps:
  - {figure: hero, do: range, targets: [foe]}
  - {figure: hero, do: move, to: B5}
expect: {figures: {hero: {at: B5, click: 1, tokens: 1}, foe: {click: 1}}}
---
title: Perplex raises damage from 10 squares, for this turn only
rules: "classic"
source: "Classic powers and big figures rules, Perplex. Any combat value may be changed, once a turn: damage 2 becomes 3, and is 2 again when the turn ends."
figures:
  hero: {side: A, at: A1}
  sage: {side: A, at: K1, powers: [perplex]}
  foe: {side: B, at: F12}
dice: []
steps:
  - {figure: sage, do: perplex, targets: [hero], value: damage, by: 1}
  - {ask: value, of: [hero, damage], expect: 3}
  - {figure: sage, do: perplex, targets: [hero], value: attack, by: 1, expect: illegal}
  - {do: end_turn}
  - {ask: value, of: [hero, damage], expect: 2}
expect: {figures: {sage: {tokens: 0}}}
---
title: Outwit reaches 10 squares and lasts until its user's next turn
rules: "classic"
source: "Classic powers and big figures rules, Outwit. A12 is 11 squares off and K1 is 10, whatever the user's range. The power stays countered through side B's turn."
figures:
  sage: {side: A, at: A1, powers: [outwit]}
  ten: {side: B, at: K1, powers: [toughness]}
  eleven: {side: B, at: A12, powers: [toughness]}
dice: []
steps:
  - {figure: sage, do: outwit, targets: [eleven], power: toughness, expect: illegal}
  - {figure: sage, do: outwit, targets: [ten], power: toughness}
  - {do: end_turn}
  - {ask: can_use, of: [ten, toughness], expect: false}
  - {do: end_turn}
  - {ask: can_use, of: [ten, toughness], expect: true}
---
title: Leadership gives an extra action only on a roll of 4 or more
rules: "classic"
source: "Classic powers and big figures rules, Leadership. With 1 action a turn, side B's 3 leaves it 1; on its next turn a 4 makes it 2, and no more."
actions: 1
figures:
  idle: {side: A, at: A1}
  chief: {side: B, at: L6, powers: [leadership]}
  one: {side: B, at: L8}
  two: {side: B, at: L10}
  three: {side: B, at: L12}
dice: [3, 4]
steps:
  - {do: end_turn}
  - {figure: one, do: move, to: J8}
  - {figure: two, do: move, to: J10, expect: illegal}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: two, do: move, to: J10}
  - {figure: three, do: move, to: J12}
  - {figure: chief, do: move, to: J6, expect: illegal}
expect: {figures: {two: {at: J10}, three: {at: J12}, chief: {at: L6}}}
---
title: Battle Fury bars Mind Control and shooting, but not Incapacitate
rules: "classic"
source: "Classic powers and big figures rules, Battle Fury. It cannot be a Mind Control target or make a ranged attack. Nothing guards it from tokens: Incapacitate's 10+7 gives it one."
figures:
  mentalist: {side: A, at: A5, range: 6, powers: [mind_control]}
  stunner: {side: A, at: E1, range: 6, powers: [incapacitate]}
  brute: {side: B, at: E5, range: 6, powers: [battle_fury]}
dice: [3, 4]
steps:
  - {figure: mentalist, do: mind_control, targets: [brute], expect: illegal}
  - {figure: stunner, do: incapacitate, targets: [brute]}
  - {do: end_turn}
  - {figure: brute, do: range, targets: [stunner], expect: illegal}
expect: {figures: {brute: {click: 1, tokens: 1}}}
