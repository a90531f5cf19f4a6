title: Mastermind passes nothing to a friend that is still immune
source: 2010 rulebook, First Round Immunity
rules: "2010"
round: 1
figures:
  boss: {side: A, at: A1, points: 90, powers: [mastermind]}
  pawn: {side: A, at: A2, points: 20}
  foe: {side: B, at: F1, range: 8}
dice: [3, 4]
steps:
  - {figure: boss, do: move, to: B1}
  - {do: end_turn}
  - {figure: foe, do: range, targets: [boss], use: [{figure: boss, power: mastermind, targets: [pawn]}]}
expect: {figures: {boss: {click: 3}, pawn: {click: 1}}}
---
title: A figure's first action ends its immunity as it begins, so the Mystics answer it
source: 2010 rulebook, First Round Immunity
rules: "2010"
round: 1
figures:
  mystic: {side: A, at: A1, teams: [mystics]}
  foe: {side: B, at: F1, range: 8}
dice: [3, 4]
steps:
  - {figure: mystic, do: move, to: B1}
  - {do: end_turn}
  - {figure: foe, do: range, targets: [mystic]}
expect: {figures: {foe: {click: 2}}}
---
title: Energy Explosion spares a friend that is still immune
source: 2010 rulebook, First Round Immunity
rules: "2010"
round: 1
figures:
  runner: {side: A, at: A1}
  gunner: {side: B, at: F6, range: 8, powers: [energy_explosion]}
  friend: {side: B, at: G1}
dice: [4, 4]
steps:
  - {figure: runner, do: move, to: F1}
  - {do: end_turn}
  - {figure: gunner, do: energy_explosion, targets: [runner]}
expect: {figures: {friend: {click: 1, at: G1}}}
---
title: Pulse Wave spares a friend that is still immune, and counts the line to it
source: 2010 rulebook, First Round Immunity; Classic powers, Pulse Wave
rules: "2010"
round: 1
figures:
  runner: {side: A, at: A1}
  gunner: {side: B, at: F4, range: 8, damage: 3, powers: [pulse_wave]}
  friend: {side: B, at: G4}
dice: [3, 4]
steps:
  - {figure: runner, do: move, to: F1}
  - {do: end_turn}
  - {figure: gunner, do: pulse_wave}
expect: {figures: {friend: {click: 1}, runner: {click: 2}}}
