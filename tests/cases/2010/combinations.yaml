title: "A Duo's second shot is lost to the Stealth that the first reveals"
source: "2010 core rulebook, Duo Attack"
rules: "2010"
map: {rows: ["......", "....h.", "......"]}
figures:
  a: {side: A, at: A2, range: 6, abilities: [duo]}
  b: {side: B, at: E2, dial: [{}, {}, {powers: [stealth]}, {}, {}]}
dice: [4, 5]
steps:
  - {figure: a, do: duo, targets: [b]}
expect:
  figures: {b: {click: 3}}
---
title: "Pulse Wave ignores Super Strength, and nothing is dropped"
source: "2010 core rulebook, Pulse Wave"
rules: "2010"
figures:
  a: {side: A, at: A2, range: 8, powers: [pulse_wave]}
  b: {side: B, at: C2, powers: [super_strength], holding: heavy}
dice: [3, 4]
steps:
  - {figure: a, do: pulse_wave}
expect:
  figures: {b: {holding: heavy, click: 3}}
---
title: "Pulse Wave ignores powers for the attack, and ends none of their effects"
source: "2010 core rulebook, Pulse Wave"
rules: "2010"
figures:
  a: {side: A, at: A2, range: 8, powers: [pulse_wave]}
  c: {side: A, at: A4, range: 6, powers: [barrier, perplex]}
  b: {side: B, at: C2}
dice: [1, 2]
steps:
  - {figure: c, do: barrier, squares: [C6]}
  - {figure: c, do: perplex, targets: [a], value: speed}
  - {figure: a, do: pulse_wave}
  - {ask: terrain, of: [C6], expect: blocking}
  - {ask: value, of: [a, speed], expect: 9}
---
title: "A second move that only a hit would spoil is legal"
source: "2010 core rulebook, Hypersonic Speed"
rules: "2010"
figures:
  a: {side: A, at: A2, dial: [{speed: 8, powers: [hypersonic_speed]}, {speed: 4}, {}]}
  b: {side: B, at: D2, teams: [mystics]}
dice: [1, 2]
steps:
  - {figure: a, do: hypersonic_speed, to: C2, targets: [b], then_to: C8}
expect:
  figures: {a: {at: C8}}
---
title: "Running Shot picks an object up and throws it"
source: "2010 core rulebook, Objects"
rules: "2010"
objects: [{kind: heavy, at: B3}]
figures:
  a: {side: A, at: A2, powers: [running_shot, super_strength]}
  b: {side: B, at: H2}
dice: [3, 4]
steps:
  - {figure: a, do: running_shot, to: C2, pick_up: B3, targets: [b], use: [range_object]}
expect:
  figures: {b: {click: 4}, a: {holding: null}}
---
title: "Hypersonic Speed picks an object up before its attack"
source: "2010 core rulebook, Objects"
rules: "2010"
objects: [{kind: heavy, at: B3}]
figures:
  a: {side: A, at: A2, powers: [hypersonic_speed, super_strength]}
  b: {side: B, at: E2}
dice: [3, 4]
steps:
  - {figure: a, do: hypersonic_speed, to: D2, pick_up: B3, targets: [b], then_to: D6}
expect:
  figures: {b: {click: 5}, a: {holding: null, at: D6}}
---
title: "Blades named for a wall are rolled, whatever the damage value"
source: "2010 core rulebook, Blades/Claws/Fangs"
rules: "2010"
map: {walls: [A2-B2]}
figures:
  a: {side: A, at: A2, damage: 3, powers: [blades_claws_fangs]}
  b: {side: B, at: L12}
dice: [2]
steps:
  - {figure: a, do: close_destroy, targets: [A2-B2], use: [blades_claws_fangs]}
  - {ask: terrain, of: [A2-B2], expect: wall}
---
title: "Energy Explosion knocks the farthest back first"
source: "2010 core rulebook, Knock back"
rules: "2010"
figures:
  a: {side: A, at: A2, range: 6, powers: [energy_explosion]}
  b: {side: B, at: D2}
  c: {side: B, at: E2}
dice: [4, 4]
steps:
  - {figure: a, do: energy_explosion, targets: [b]}
expect:
  figures: {b: {at: E2, click: 2}, c: {at: F2, click: 2}}
