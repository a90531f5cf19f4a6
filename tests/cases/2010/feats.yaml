title: A feat that is declined is off for one action, and then on again
source: 2010 rulebook, Using Feats
rules: "2010"
figures:
  hero: {side: A, at: A1, feats: ["Modify damage +1."]}
  foe: {side: B, at: B1}
dice: [3, 4]
steps:
  - {ask: value, of: [hero, damage], expect: 3}
  - {figure: hero, do: cancel, power: feat}
  - {figure: hero, do: close, targets: [foe]}
  - {ask: value, of: [hero, damage], expect: 3}
expect: {figures: {foe: {click: 3}}}
---
title: Two feats are declined for the same action, and a third stays on
source: 2010 rulebook, Using Feats
rules: "2010"
figures:
  hero: {side: A, at: A1, feats: ["Modify damage +1.", "Modify speed -3.", "Modify range +2."]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: I1, expect: illegal}
  - {figure: hero, do: cancel, power: feat_2}
  - {figure: hero, do: cancel, power: feat_2, expect: illegal}
  - {figure: hero, do: cancel, power: feat}
  - {ask: value, of: [hero, damage], expect: 2}
  - {ask: value, of: [hero, range], expect: 2}
  - {figure: hero, do: move, to: I1}
  - {ask: value, of: [hero, speed], expect: 5}
  - {ask: value, of: [hero, damage], expect: 3}
---
title: A feat is declined for a friend's action, and is back for the next
source: 2010 rulebook, Using Feats
rules: "2010"
figures:
  coach: {side: A, at: A1, feats: ["Adjacent friendly characters modify damage +1."]}
  first: {side: A, at: B1}
  second: {side: A, at: B2}
  foe: {side: B, at: C1}
dice: [3, 4, 3, 4]
steps:
  - {figure: coach, do: cancel, power: feat}
  - {figure: first, do: close, targets: [foe]}
  - {figure: second, do: close, targets: [foe]}
expect: {figures: {foe: {click: 6}}}   # 2, then 3
---
title: A feat is declined as one opposing action begins, and not for the next
source: 2010 rulebook, Using Feats
rules: "2010"
figures:
  guard: {side: A, at: A1, feats: ["Toughness."]}
  first: {side: B, at: B1}
  second: {side: B, at: B2}
dice: [3, 4, 3, 4]
steps:
  - {figure: guard, do: cancel, power: later}
  - {do: end_turn}
  - {figure: first, do: close, targets: [guard], use: [{figure: guard, power: cancel, options: [feat]}]}
  - {figure: second, do: close, targets: [guard]}
expect: {figures: {guard: {click: 4}}}   # 2, then 1
---
title: A feat that is declined for an action that never comes is back when the turn ends
source: 2010 rulebook, Using Feats
rules: "2010"
figures:
  guard: {side: A, at: A1, feats: ["Toughness."]}
  foe: {side: B, at: L12}
steps:
  - {figure: guard, do: cancel, power: feat}
  - {do: end_turn}
  - {ask: can_use, of: [guard, toughness], expect: true}
