title: Avengers move without spending the turn's actions
rules: "classic"
source: "Classic powers and big figures rules, Avengers. With 1 action, two members move and get tokens; the action is still there for one other figure, but not for a second."
actions: 1
figures:
  one: {side: A, at: A1, teams: [avengers]}
  two: {side: A, at: A3, teams: [avengers]}
  plain: {side: A, at: A5}
  spare: {side: A, at: A7}
  foe: {side: B, at: L12}
dice: []
steps:
  - {figure: one, do: move, to: C1}
  - {figure: two, do: move, to: C3}
  - {figure: plain, do: move, to: C5}
  - {figure: spare, do: move, to: C7, expect: illegal}
expect: {figures: {one: {at: C1, tokens: 1}, two: {at: C3, tokens: 1}, plain: {at: C5}, spare: {at: A7}}}
---
title: A Superman Ally shoots a Batman Ally whom others cannot see
rules: "classic"
source: "Classic powers and big figures rules, Batman Ally and Superman Ally. Hindering terrain blocks the plain figure's line. The Superman Ally ignores it and its +1, so 10+7 hits 17 for 2."
map:
  rows: [".......", ".......", ".......", "....h..", "......."]
figures:
  plain: {side: A, at: E1, range: 6}
  super: {side: A, at: A4, range: 6, teams: [superman_ally]}
  bat: {side: B, at: E4, teams: [batman_ally]}
dice: [3, 4]
steps:
  - {ask: line_of_fire, of: [plain, bat], expect: blocked}
  - {figure: plain, do: range, targets: [bat], expect: illegal}
  - {figure: super, do: range, targets: [bat]}
expect: {figures: {bat: {click: 3}}}
---
title: Mystics answers only damage taken, and cannot be reduced
rules: "classic"
source: "Classic powers and big figures rules, Mystics and Toughness. The first hit's 1 is reduced to 0, so nothing comes back. The second's 3 becomes 2, and its attacker takes 1 despite Invulnerability."
figures:
  weak: {side: A, at: B2, damage: 1}
  strong: {side: A, at: D2, damage: 3, powers: [invulnerability]}
  mage: {side: B, at: C2, powers: [toughness], teams: [mystics]}
dice: [3, 4, 5, 3]
steps:
  - {figure: weak, do: close, targets: [mage]}
  - {figure: strong, do: close, targets: [mage]}
expect: {figures: {weak: {click: 1}, strong: {click: 2}, mage: {click: 3}}}
---
title: S.H.I.E.L.D. agents each spend an action to add 1 damage
rules: "classic"
source: "Classic powers and big figures rules, S.H.I.E.L.D. Two adjacent members take power actions, so 10+7 hits for 2+2. With the shot that makes 3 actions, and a fourth is refused."
figures:
  hero: {side: A, at: B2, range: 6}
  one: {side: A, at: A1, teams: [shield]}
  two: {side: A, at: A3, teams: [shield]}
  spare: {side: A, at: A8}
  foe: {side: B, at: G2}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe], use: [{figure: one, power: shield}, {figure: two, power: shield}]}
  - {figure: spare, do: move, to: C8, expect: illegal}
expect: {figures: {foe: {click: 5}, hero: {tokens: 1}, one: {tokens: 1}, two: {tokens: 1}}}
---
title: Each adjacent Hydra member adds 1 to a shot, at no cost
rules: "classic"
source: "Classic powers and big figures rules, Hydra. Both members have a clear line to the target, and their own range does not matter: 10+2+5 hits 17 for 2."
figures:
  hero: {side: A, at: B2, range: 6}
  one: {side: A, at: B1, teams: [hydra]}
  two: {side: A, at: B3, teams: [hydra]}
  foe: {side: B, at: G2}
dice: [2, 3]
steps:
  - {figure: hero, do: range, targets: [foe], use: [{figure: one, power: hydra}, {figure: two, power: hydra}]}
expect: {figures: {foe: {click: 3}, one: {tokens: 0}, two: {tokens: 0}}}
---
title: Sinister Syndicate borrows an adjacent member's attack value
rules: "classic"
source: "Classic powers and big figures rules, Sinister Syndicate. Attack 7 is replaced by the neighbour's 11, and 11+6 hits 17 for 2."
figures:
  hero: {side: A, at: B2, attack: 7, teams: [sinister_syndicate]}
  pal: {side: A, at: A2, attack: 11, teams: [sinister_syndicate]}
  foe: {side: B, at: C2}
dice: [2, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {ask: value, of: [hero, attack], expect: 7}
expect: {figures: {foe: {click: 3}, pal: {tokens: 0}}}
---
title: Masters of Evil act with two tokens, take 1 and do not rest
rules: "classic"
source: "Classic powers and big figures rules, Masters of Evil. The member acts, gets no third token, takes 1 unavoidable damage despite Willpower and Toughness, and keeps its tokens. The plain figure is refused and rests."
figures:
  villain: {side: A, at: A1, tokens: 2, powers: [willpower, toughness], teams: [masters_of_evil]}
  plain: {side: A, at: A3, tokens: 2}
  foe: {side: B, at: L12}
dice: []
steps:
  - {figure: plain, do: move, to: C3, expect: illegal}
  - {figure: villain, do: move, to: C1}
  - {do: end_turn}
expect: {figures: {villain: {at: C1, click: 2, tokens: 2}, plain: {at: A3, tokens: 0}}}
---
title: The Fantastic Four heal when one of them falls
rules: "classic"
source: "Classic powers and big figures rules, Fantastic Four. 10+7 hits for 2 and KOs a member with 2 clicks. The other member heals 1 from any distance; a non-member does not."
figures:
  hero: {side: A, at: B2}
  fallen: {side: B, at: C2, clicks: 2, teams: [fantastic_four]}
  kin: {side: B, at: L12, click: 4, teams: [fantastic_four]}
  guest: {side: B, at: L10, click: 4}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [fallen], use: [{figure: kin, power: fantastic_four}]}
expect: {figures: {fallen: {ko: true}, kin: {click: 3}, guest: {click: 4}}}
---
title: Skrulls turn an attack away only on a 6
rules: "classic"
source: "Classic powers and big figures rules, Skrulls. The first die is a 5, so the attack goes on and 10+7 hits for 2. The next is a 6, so the second attack is never rolled."
figures:
  first: {side: A, at: B2}
  second: {side: A, at: D2}
  skrull: {side: B, at: C2, teams: [skrulls]}
dice: [5, 3, 4, 6]
steps:
  - {figure: first, do: close, targets: [skrull]}
  - {figure: second, do: close, targets: [skrull]}
expect: {figures: {skrull: {click: 3}}}
---
title: Morlocks count friends that touch both attacker and target
rules: "classic"
source: "Classic powers and big figures rules, Morlocks and Flurry. B1 and C3 touch both, and A2 touches only the attacker, so attack is 12: a roll of 4 misses 17 and a roll of 5 hits for 2."
figures:
  hero: {side: A, at: B2, powers: [flurry], teams: [morlocks]}
  one: {side: A, at: B1}
  two: {side: A, at: C3}
  behind: {side: A, at: A2}
  foe: {side: B, at: C2}
dice: [1, 3, 2, 3]
steps:
  - {figure: hero, do: flurry, targets: [foe]}
expect: {figures: {foe: {click: 3}, hero: {tokens: 1}}}
---
title: The dearer of two adjacent Superman Enemies has Outwit until they part
rules: "classic"
source: "Classic powers and big figures rules, Superman Enemy. The 90-point member gains Outwit and the 40-point one does not. It is gone once an action leaves them apart."
figures:
  dear: {side: A, at: B2, points: 90, teams: [superman_enemy]}
  cheap: {side: A, at: C2, points: 40, teams: [superman_enemy]}
  foe: {side: B, at: L12}
dice: []
steps:
  - {ask: can_use, of: [dear, outwit], expect: true}
  - {ask: can_use, of: [cheap, outwit], expect: false}
  - {figure: cheap, do: move, to: F2}
  - {ask: can_use, of: [dear, outwit], expect: false}
