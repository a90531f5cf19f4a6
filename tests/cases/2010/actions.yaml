title: "Melissa's turn: two actions, then the idle figures clear"
rules: "2010"
source: >-
  2010 core rulebook, DONNER DES ACTIONS AUX PERSONNAGES, the example. A 200-point force has 2
  actions. The shot totals 10+7=17 and deals 2. The third action is refused; the three idle figures
  clear.
actions: 2
figures:
  a: {side: A, at: A1, range: 6}
  b: {side: A, at: A3}
  c: {side: A, at: A5, tokens: 1}
  d: {side: A, at: A7, tokens: 1}
  e: {side: A, at: A9, tokens: 2}
  foe: {side: B, at: F1}
dice: [3, 4]
steps:
  - {figure: a, do: range, targets: [foe]}
  - {figure: b, do: move, to: D3}
  - {figure: c, do: move, to: B5, expect: illegal}
  - {do: end_turn}
expect:
  active: B
  figures: {a: {tokens: 1}, b: {at: D3, tokens: 1}, c: {at: A5, tokens: 0, click: 1}, d: {tokens: 0}, e: {tokens: 0}, foe: {click: 3}}
---
title: A second token pushes for 1 damage
rules: "2010"
source: >-
  2010 core rulebook, DEPASSEMENT and its figure.
figures:
  hero: {side: A, at: A1, tokens: 1}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: C1}
expect: {figures: {hero: {at: C1, tokens: 2, click: 2}}}
---
title: Pushing damage comes after the attack and is not reduced
rules: "2010"
source: >-
  2010 core rulebook, MARQUEUR ACTION and DEPASSEMENT. The attack (17 against 17) uses click 1 and
  deals 3; then the token is placed and 1 damage passes through Toughness.
figures:
  hero: {side: A, at: C3, tokens: 1, dial: [{damage: 3, powers: [toughness]}, {damage: 1, powers: [toughness]}, {damage: 1}]}
  foe: {side: B, at: D3}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect: {figures: {hero: {tokens: 2, click: 2}, foe: {at: D3, click: 4}}}
---
title: Two tokens allow free actions only, and both clear
rules: "2010"
source: >-
  2010 core rulebook, ACTIONS LIBRES and MARQUEUR ACTION. A free action places no token, so the
  figure clears.
figures:
  hero: {side: A, at: A1, tokens: 2, powers: [perplex]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: B1, expect: illegal}
  - {figure: hero, do: perplex, targets: [hero], value: defense, by: 1}
  - {ask: value, of: [hero, defense], expect: 18}
  - {do: end_turn}
expect: {figures: {hero: {at: A1, tokens: 0, click: 1}}}
---
title: Willpower stops pushing damage and removes no token
rules: "2010"
source: >-
  2010 rulings, Willpower. There is no roll at the beginning of the turn, so both tokens are still
  there.
figures:
  hero: {side: A, at: A1, tokens: 1, powers: [willpower]}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: C1}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: hero, do: move, to: D1, expect: illegal}
expect: {active: A, figures: {hero: {at: C1, tokens: 2, click: 1}}}
---
title: A move of no squares is an action, and a figure gets only one
rules: "2010"
source: >-
  2010 core rulebook, ACTIONS DE DEPLACEMENT and DONNER DES ACTIONS AUX PERSONNAGES.
figures:
  hero: {side: A, at: C3}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: C3}
  - {figure: hero, do: move, to: D3, expect: illegal}
expect: {figures: {hero: {at: C3, tokens: 1, click: 1}}}
---
title: Leadership adds an action only on a successful roll
rules: "2010"
source: >-
  2010 rulings, Leadership. No standing bonus in the first turn shown; the 6 rolled as A's next turn
  begins raises 1 action to 2.
actions: 1
figures:
  leader: {side: A, at: A1, powers: [leadership]}
  one: {side: A, at: A4}
  two: {side: A, at: A7}
  three: {side: A, at: A10}
  foe: {side: B, at: L12}
dice: [6]
steps:
  - {figure: one, do: move, to: B4}
  - {figure: two, do: move, to: B7, expect: illegal}
  - {do: end_turn}
  - {do: end_turn}
  - {figure: two, do: move, to: B7}
  - {figure: three, do: move, to: B10}
  - {figure: leader, do: move, to: B1, expect: illegal}
expect: {figures: {one: {tokens: 1}, two: {at: B7, tokens: 1}, three: {at: B10, tokens: 1}, leader: {at: A1, tokens: 0}}}
