title: "Blades/Claws/Fangs deals the die instead of normal damage"
source: "2021 Powers and Abilities Card (Blades/Claws/Fangs): 10+7 hits, the die is 5 and Toughness leaves 4"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [blades_claws_fangs]}
  foe: {side: B, at: C2, powers: [toughness]}
dice: [3, 4, 5]
steps:
  - {figure: hero, do: close, targets: [foe], use: [blades_claws_fangs]}
expect:
  figures: {foe: {click: 5}}
---
title: "Blades/Claws/Fangs is not rolled against two targets"
source: "2021 Powers and Abilities Card (Blades/Claws/Fangs); 2021 rulings (Engine conventions): 10+7 hits both and the normal 2 is split"
rules: "2021"
figures:
  hero: {side: A, at: B2, bolts: 2, powers: [blades_claws_fangs]}
  foe: {side: B, at: C2}
  thug: {side: B, at: C3}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe, thug], split: {foe: 1, thug: 1}, use: [blades_claws_fangs]}
expect:
  figures: {foe: {click: 2}, thug: {click: 2}}
---
title: "Energy Explosion catches everyone next to the target, friends too"
source: "2021 Powers and Abilities Card (Energy Explosion); 2021 rulings (Powers): 10+7 deals 2 to each defense of 17, misses 18, and does not spread further"
rules: "2021"
figures:
  hero: {side: A, at: A3, range: 6, damage: 4, powers: [energy_explosion]}
  pal: {side: A, at: F2}
  foe: {side: B, at: E3}
  thug: {side: B, at: F3}
  goon: {side: B, at: F4, defense: 18}
  outer: {side: B, at: G3}
dice: [3, 4]
steps:
  - {figure: hero, do: energy_explosion, targets: [foe]}
expect:
  figures: {foe: {click: 3}, thug: {click: 3}, pal: {click: 3}, goon: {click: 1}, outer: {click: 1}}
---
title: "Pulse Wave deals 1 to everyone in half range, with their powers off"
source: "2021 Powers and Abilities Card (Pulse Wave); 2021 rulings (Lost symbols): range 7 becomes 4; 10+7 hits printed 17; no Super Senses roll and no reduction"
rules: "2021"
figures:
  hero: {side: A, at: E5, range: 7, damage: 4, powers: [pulse_wave]}
  pal: {side: A, at: E3, powers: [invulnerability]}
  foe: {side: B, at: I5, powers: [super_senses]}
  thug: {side: B, at: B5, powers: [energy_shield_deflection]}
  outer: {side: B, at: E10}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave}
  - {ask: can_use, of: [foe, super_senses], expect: true}
expect:
  figures: {pal: {click: 2}, foe: {click: 2}, thug: {click: 2}, outer: {click: 1}, hero: {click: 1}}
---
title: "Pulse Wave needs an opposing target and deals a lone one only 1"
source: "2021 Powers and Abilities Card (Pulse Wave): the first wave would catch only a friend; the second hits with 10+7"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 4, powers: [pulse_wave]}
  pal: {side: A, at: B1}
  caster: {side: A, at: H8, range: 4, damage: 4, powers: [pulse_wave]}
  foe: {side: B, at: J8}
dice: [3, 4]
steps:
  - {figure: hero, do: pulse_wave, expect: illegal}
  - {figure: caster, do: pulse_wave}
expect:
  figures: {pal: {click: 1}, foe: {click: 2}}
---
title: "Quake hits every adjacent foe for 2 and may knock them back"
source: "2021 Powers and Abilities Card (Quake); 2021 rulings (Powers): 10+7 hits both, spares the friend, and needs no doubles"
rules: "2021"
figures:
  hero: {side: A, at: E5, damage: 4, powers: [quake]}
  pal: {side: A, at: E4}
  foe: {side: B, at: F5}
  thug: {side: B, at: D6}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe, thug], use: [quake], knockback: 3}
expect:
  figures: {foe: {click: 3, at: I5}, thug: {click: 3, at: A9}, pal: {click: 1}}
---
title: "Only Super Strength lifts a heavy object"
source: "2021 Powers and Abilities Card (Super Strength); 2021 core rulebook (Objects): both figures pass next to it"
rules: "2021"
figures:
  hero: {side: A, at: A2, powers: [super_strength]}
  pal: {side: A, at: A4}
  foe: {side: B, at: L12}
objects: [{kind: heavy, at: B3}]
steps:
  - {figure: pal, do: move, to: C4, pick_up: B3, expect: illegal}
  - {figure: hero, do: move, to: C2, pick_up: B3}
expect:
  figures: {hero: {holding: heavy}, pal: {holding: null}}
---
title: "Incapacitate gives a token instead of damage, never a third"
source: "2021 Powers and Abilities Card (Incapacitate; Golden Rules, Action Tokens): 10+7 hits both; neither takes damage"
rules: "2021"
figures:
  hero: {side: A, at: A1, range: 6, bolts: 2, powers: [incapacitate]}
  foe: {side: B, at: E1, tokens: 1}
  thug: {side: B, at: A5, tokens: 2}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe, thug], use: [incapacitate]}
expect:
  figures: {foe: {tokens: 2, click: 1}, thug: {tokens: 2, click: 1}}
---
title: "Penetrating/Psychic Blast ignores Invulnerability at range"
source: "2021 Powers and Abilities Card (Penetrating/Psychic Blast); 2021 rulings (Damage): 10+7 hits for the full 3"
rules: "2021"
figures:
  hero: {side: A, at: A2, range: 6, damage: 3, powers: [penetrating_psychic_blast]}
  foe: {side: B, at: E2, powers: [invulnerability]}
dice: [3, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 4}}
---
title: "Penetrating/Psychic Blast does nothing in close"
source: "2021 Powers and Abilities Card (Penetrating/Psychic Blast): 10+7 hits for 3-2"
rules: "2021"
figures:
  hero: {side: A, at: B2, range: 6, damage: 3, powers: [penetrating_psychic_blast]}
  foe: {side: B, at: C2, powers: [invulnerability]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 2}}
---
title: "Smoke Cloud hinders and lowers opposing attack until its maker's next turn"
source: "2021 Powers and Abilities Card (Smoke Cloud): the friend in the smoke keeps attack 10"
rules: "2021"
figures:
  hero: {side: A, at: A2, powers: [smoke_cloud]}
  pal: {side: A, at: F2}
  foe: {side: B, at: D2}
steps:
  - {figure: hero, do: smoke_cloud, squares: [C2, D2, E2, F2]}
  - {ask: value, of: [foe, attack], expect: 9}
  - {ask: value, of: [pal, attack], expect: 10}
  - {do: end_turn}
  - {ask: terrain, of: [C2], expect: hindering}
  - {do: end_turn}
  - {ask: terrain, of: [C2], expect: clear}
  - {ask: value, of: [foe, attack], expect: 10}
---
title: "Precision Strike always gets 1 through a reducer"
source: "2021 Powers and Abilities Card (Precision Strike): 10+7 hits, and 2-2 is held at 1"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [precision_strike]}
  foe: {side: B, at: C2, powers: [invulnerability]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 2}}
---
title: "Precision Strike leaves Super Senses only a 6"
source: "2021 Powers and Abilities Card (Precision Strike); 2021 rulings (Dice faces): 5-1 fails and takes 2; the 6 evades"
rules: "2021"
figures:
  hero: {side: A, at: B2, powers: [precision_strike]}
  pal: {side: A, at: D2, damage: 3, powers: [precision_strike]}
  foe: {side: B, at: C2, powers: [super_senses]}
dice: [3, 4, 5, 3, 4, 6]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Poison deals 1 reducible damage to each adjacent foe"
source: "2021 Powers and Abilities Card (Poison): it is free and not an attack, so Super Senses is not rolled; Toughness stops it"
rules: "2021"
figures:
  hero: {side: A, at: C3, powers: [poison]}
  pal: {side: A, at: B3}
  foe: {side: B, at: D2, powers: [super_senses]}
  thug: {side: B, at: D4, powers: [toughness]}
steps:
  - {figure: hero, do: poison}
  - {figure: hero, do: poison, expect: illegal}
expect:
  figures: {foe: {click: 2}, thug: {click: 1}, pal: {click: 1}, hero: {tokens: 0}}
---
title: "Poison is refused after a move"
source: "2021 Powers and Abilities Card (Poison); 2021 rulings (Engine conventions): the figure has moved this turn"
rules: "2021"
figures:
  hero: {side: A, at: A2, powers: [poison]}
  foe: {side: B, at: D2}
steps:
  - {figure: hero, do: move, to: C2}
  - {figure: hero, do: poison, expect: illegal}
expect:
  figures: {foe: {click: 1}}
---
title: "Steal Energy heals 1 for a damaging close attack, however many are hit"
source: "2021 Powers and Abilities Card (Steal Energy): 10+7 hits both for 1 each"
rules: "2021"
figures:
  hero: {side: A, at: B2, click: 4, bolts: 2, powers: [steal_energy]}
  foe: {side: B, at: C2}
  thug: {side: B, at: C3}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe, thug], split: {foe: 1, thug: 1}}
expect:
  figures: {hero: {click: 3}, foe: {click: 2}, thug: {click: 2}}
---
title: "Telekinesis places a friend with no break away, and it may then act"
source: "2021 Powers and Abilities Card (Telekinesis); 2021 core rulebook (Placing): G5 is 6 from the caster and 5 from B5; H5 is 7 from the caster; 10+7 hits for 2"
rules: "2021"
figures:
  hero: {side: A, at: A2, powers: [telekinesis]}
  pal: {side: A, at: B5}
  foe: {side: B, at: A6}
  thug: {side: B, at: H6}
dice: [3, 4]
steps:
  - {figure: hero, do: telekinesis, targets: [pal], to: H5, expect: illegal}
  - {figure: hero, do: telekinesis, targets: [pal], to: G5}
  - {figure: pal, do: close, targets: [thug]}
expect:
  figures: {pal: {at: G5, tokens: 1}, hero: {tokens: 1}, thug: {click: 3}}
