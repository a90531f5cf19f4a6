title: "A power that is already off cannot be cancelled"
source: "2010 rulebook, Powers"
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [stealth, charge]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: cancel, power: stealth}
  - {figure: hero, do: cancel, power: stealth, expect: illegal}
---
title: "There is no attack with an object without one, nor a throw with no target"
source: "2010 rulebook, Objects"
rules: "2010"
figures:
  empty: {side: A, at: A1, powers: [super_strength]}
  laden: {side: A, at: L12, powers: [super_strength], holding: light}
  foe: {side: B, at: B1}
steps:
  - {figure: empty, do: close_object, targets: [foe], expect: illegal}
  - {figure: laden, do: range_object, expect: illegal}
expect: {figures: {laden: {tokens: 0, holding: light}}}
---
title: "Defend lends a defense that has been replaced, and not one that has been modified"
source: "2010 rulebook, Replacement values and modifiers"
rules: "2010"
figures:
  shield: {side: B, at: C1, powers: [defend], traits: ["This character's defense value becomes 19.", "Modify defense +1."]}
  ward: {side: B, at: B1, defense: 15}
  one: {side: A, at: A1}
  two: {side: A, at: A2}
dice: [3, 5, 4, 5]
steps:
  - {figure: one, do: close, targets: [ward]}
  - {figure: two, do: close, targets: [ward]}
expect: {figures: {ward: {click: 3}}}
---
title: "Telekinesis cannot move a foe that cannot be targeted"
source: "2010 rulebook, First-round immunity"
rules: "2010"
round: 1
areas: {A: [A1], B: [B1]}
figures:
  mind: {side: A, at: A1, powers: [telekinesis]}
  foe: {side: B, at: B1}
steps:
  - {figure: mind, do: telekinesis, targets: [foe], to: C3, expect: illegal}
