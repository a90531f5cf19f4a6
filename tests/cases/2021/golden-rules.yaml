title: "Speed is halved before a modifier is added"
source: "2021 Powers and Abilities Card (Golden Rules, Replace then Modify): 7 halves to 4, and +1 makes 5; adding first would give 4"
rules: "2021"
figures:
  hero: {side: A, at: A2, speed: 7, powers: [charge]}
  pal: {side: A, at: A4, powers: [perplex]}
  foe: {side: B, at: G2}
dice: [3, 4]
steps:
  - {figure: pal, do: perplex, targets: [hero], value: speed, by: 1}
  - {figure: hero, do: charge, to: F2, targets: [foe]}
expect:
  figures: {hero: {at: F2}, foe: {click: 3}}
---
title: "Modifiers to one value total at most +3"
source: "2021 Powers and Abilities Card (Silver Rules, Rule of Three): shield +2, hindering +1 and tiny +1 make 17+3, which 10+10 hits"
rules: "2021"
map:
  rows:
    - "........"
    - "..h....."
    - "........"
figures:
  hero: {side: A, at: A2, range: 6}
  foe: {side: B, at: E2, size: tiny, powers: [energy_shield_deflection]}
dice: [4, 6]
steps:
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "A second token does no damage, and two tokens forbid an action"
source: "2021 core rulebook (Action Tokens); 2021 rulings (Turn and actions): there is no pushing damage; one costed action a figure a turn"
rules: "2021"
figures:
  hero: {side: A, at: A1, tokens: 1}
  tired: {side: A, at: A4, tokens: 2}
  fresh: {side: A, at: A7}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: C1}
  - {figure: tired, do: move, to: C4, expect: illegal}
  - {figure: fresh, do: move, to: C7}
  - {figure: fresh, do: move, to: E7, expect: illegal}
expect:
  figures: {hero: {tokens: 2, click: 1}, fresh: {at: C7, tokens: 1}}
---
title: "Only figures that got no token this turn clear"
source: "2021 core rulebook (Clear Phase): resting removes both tokens, a free action does not prevent it, and the other side keeps its own"
rules: "2021"
figures:
  hero: {side: A, at: A1, tokens: 1}
  tired: {side: A, at: A4, tokens: 2, powers: [sidestep]}
  foe: {side: B, at: L12, tokens: 1}
steps:
  - {figure: hero, do: move, to: C1}
  - {figure: tired, do: sidestep, to: B4}
  - {do: end_turn}
expect:
  figures: {hero: {tokens: 2}, tired: {tokens: 0}, foe: {tokens: 1}}
  active: B
---
title: "A minimum applies after modifiers"
source: "2021 Powers and Abilities Card (Golden Rules, Minimums and Maximums): range 0+1 is raised to 6, not to 7"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [outwit]}
  pal: {side: A, at: B2, powers: [perplex]}
  foe: {side: B, at: H1, powers: [toughness]}
  thug: {side: B, at: A7, powers: [toughness]}
steps:
  - {figure: pal, do: perplex, targets: [hero], value: range, by: 1}
  - {figure: hero, do: outwit, targets: [foe], power: toughness, expect: illegal}
  - {figure: hero, do: outwit, targets: [thug], power: toughness}
  - {ask: can_use, of: [thug, toughness], expect: false}
