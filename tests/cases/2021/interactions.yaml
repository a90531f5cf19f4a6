title: "Charge may end in a Flurry"
source: "2021 Powers and Abilities Card (Charge; Flurry); 2021 rulings (Engine conventions): Flurry is a CLOSE action, here taken as FREE; two hits of 2 and one token"
rules: "2021"
figures:
  hero: {side: A, at: A2, powers: [charge, flurry]}
  foe: {side: B, at: F2}
dice: [3, 4, 3, 5]
steps:
  - {figure: hero, do: charge, to: E2, targets: [foe], use: [flurry]}
expect:
  figures: {foe: {click: 5}, hero: {tokens: 1}}
---
title: "Running Shot may end in a penetrating Energy Explosion that Enhancement does not raise"
source: "2021 Powers and Abilities Card (Running Shot; Energy Explosion; Penetrating/Psychic Blast): 10+7 deals a flat 2 to each, unreduced"
rules: "2021"
figures:
  hero: {side: A, at: A2, range: 4, powers: [running_shot, energy_explosion, penetrating_psychic_blast]}
  pal: {side: A, at: D1, powers: [enhancement]}
  foe: {side: B, at: H2, powers: [invulnerability]}
  thug: {side: B, at: I2, powers: [toughness]}
dice: [3, 4]
steps:
  - {figure: hero, do: running_shot, to: D2, targets: [foe], use: [energy_explosion]}
expect:
  figures: {foe: {click: 3}, thug: {click: 3}}
---
title: "One Shape Change roll of 6 covers both attacks of a Flurry"
source: "2021 Powers and Abilities Card (Shape Change; Flurry): the figure cannot be targeted by that attacker for the turn, so nothing more is rolled"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [flurry]}
  foe: {side: B, at: C2, powers: [shape_change]}
dice: [6]
steps:
  - {figure: hero, do: flurry, targets: [foe]}
expect:
  figures: {foe: {click: 1}, hero: {tokens: 1}}
---
title: "Steal Energy heals once for each attack of a Flurry"
source: "2021 Powers and Abilities Card (Steal Energy); 2021 rulings (Timing): two hits of 2, then two heals"
rules: "2021"
figures:
  hero: {side: A, at: B2, click: 5, powers: [flurry, steal_energy]}
  foe: {side: B, at: C2}
dice: [3, 4, 3, 5]
steps:
  - {figure: hero, do: flurry, targets: [foe]}
expect:
  figures: {foe: {click: 5}, hero: {click: 3}}
---
title: "Shape Change, the attack, Super Senses, Blades and Impervious roll in that order"
source: "2021 rulings (Attack sequence): 2 fails, 10+7 hits, 1 fails, Blades deals 6, 3 fails and 6-2 is taken"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [blades_claws_fangs]}
  foe: {side: B, at: C2, powers: [shape_change, super_senses, impervious]}
dice: [2, 3, 4, 1, 6, 3]
steps:
  - {figure: hero, do: close, targets: [foe], use: [blades_claws_fangs]}
expect:
  figures: {foe: {click: 5}}
---
title: "Precision Strike gets 1 past a successful Impervious roll"
source: "2021 Powers and Abilities Card (Precision Strike; Impervious): reducing to 0 is still a reduction"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 4, powers: [precision_strike]}
  foe: {side: B, at: C2, powers: [impervious]}
dice: [3, 4, 6]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 2}}
---
title: "Pulse Wave silences Mystics and Defend"
source: "2021 Powers and Abilities Card (Pulse Wave); 2021 rulings (Team abilities, mystics): 10+7 hits the printed 16 for 1, misses the guard's 19, and nothing comes back"
rules: "2021"
figures:
  hero: {side: A, at: B2, range: 6, powers: [pulse_wave]}
  foe: {side: B, at: D2, defense: 16, teams: [mystics]}
  guard: {side: B, at: D3, defense: 19, powers: [defend]}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
expect:
  figures: {foe: {click: 2}, guard: {click: 1}, hero: {click: 1}}
---
title: "STOP holds against a critical Pulse Wave"
source: "2021 Powers and Abilities Card (STOP; Pulse Wave; Basic Rules): 1+1 is dealt to both, and the protected STOP ends the first after one click"
rules: "2021"
figures:
  hero: {side: A, at: B2, range: 6, powers: [pulse_wave]}
  foe: {side: B, at: D2, dial: [{}, {powers: [stop]}, {}, {}]}
  thug: {side: B, at: B4}
dice: [6, 6]
steps:
  - {figure: hero, do: pulse_wave}
expect:
  figures: {foe: {click: 2}, thug: {click: 3}}
---
title: "Outwit needs a line of fire, so Stealth hides from it"
source: "2021 Powers and Abilities Card (Outwit; Stealth): the neighbour can still outwit Stealth, even from a team ability; then 10+8 hits 18 for 2"
rules: "2021"
map:
  rows:
    - "........"
    - "....h..."
    - "........"
figures:
  hero: {side: A, at: A2, range: 6, powers: [outwit]}
  pal: {side: A, at: F2, powers: [outwit]}
  foe: {side: B, at: E2, teams: [batman_ally]}
dice: [3, 5]
steps:
  - {figure: hero, do: outwit, targets: [foe], power: stealth, expect: illegal}
  - {figure: pal, do: outwit, targets: [foe], power: stealth}
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Outwit ends when its user is knocked out"
source: "2021 Powers and Abilities Card (Outwit); 2021 core rulebook (Lost Abilities and Powers): 10+7 takes the last click, and Charge is back the same turn"
rules: "2021"
figures:
  hero: {side: A, at: B2, click: 8, powers: [outwit]}
  pal: {side: A, at: L1}
  foe: {side: B, at: C2}
  thug: {side: B, at: B6, powers: [charge]}
dice: [3, 4]
steps:
  - {figure: hero, do: outwit, targets: [thug], power: charge}
  - {do: end_turn}
  - {ask: can_use, of: [thug, charge], expect: false}
  - {figure: foe, do: close, targets: [hero]}
  - {ask: can_use, of: [thug, charge], expect: true}
expect:
  figures: {hero: {ko: true}}
---
title: "Smoke Cloud gives Stealth something to hide in"
source: "2021 Powers and Abilities Card (Smoke Cloud; Stealth): the marker makes the line hindered, and so blocked on the opposing turn"
rules: "2021"
figures:
  hero: {side: A, at: A2, powers: [smoke_cloud, stealth]}
  foe: {side: B, at: F2, range: 6}
steps:
  - {figure: hero, do: smoke_cloud, squares: [B2]}
  - {do: end_turn}
  - {figure: foe, do: range, targets: [hero], expect: illegal}
  - {ask: line_of_fire, of: [foe, hero], expect: blocked}
