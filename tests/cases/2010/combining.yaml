title: Hypersonic Speed's attack cannot be a Quake
rules: "2010"
source: >-
  2010 core rulebook, the box on attacks and actions, example 1. Quake needs a close combat action
  and never gets its chance. The one target takes the normal 3 and is not knocked back.
figures:
  hero: {side: A, at: A3, damage: 3, powers: [hypersonic_speed, quake]}
  one: {side: B, at: E2}
  two: {side: B, at: E4}
dice: [3, 4]
steps:
  - {figure: hero, do: hypersonic_speed, to: D3, targets: [one], then_to: A3, use: [quake]}
expect: {figures: {hero: {at: A3, tokens: 1}, one: {at: E2, click: 4}, two: {at: E4, click: 1}}}
---
title: Flurry's attacks cannot use Exploit Weakness
rules: "2010"
source: >-
  2010 core rulebook, the box on attacks and actions, example 2. The close combat action went to
  Flurry, so Exploit Weakness never gets its chance. Each hit deals 2-1.
figures:
  hero: {side: A, at: C3, powers: [flurry, exploit_weakness]}
  foe: {side: B, at: D3, powers: [toughness]}
dice: [3, 4, 3, 5]
steps:
  - {figure: hero, do: flurry, targets: [foe], use: [exploit_weakness]}
expect: {figures: {hero: {tokens: 1}, foe: {click: 3}}}
---
title: Charge works with Blades/Claws/Fangs
rules: "2010"
source: >-
  2010 core rulebook, the box on attacks and actions, example 3. Charge grants a close combat
  action; 17 hits and the die gives 5 damage.
figures:
  hero: {side: A, at: A3, powers: [charge, blades_claws_fangs]}
  foe: {side: B, at: F3}
dice: [3, 4, 5]
steps:
  - {figure: hero, do: charge, to: E3, targets: [foe], use: [blades_claws_fangs]}
expect: {figures: {hero: {at: E3, tokens: 1}, foe: {click: 6}}}
---
title: Charge and Close Combat Expert each need the power action
rules: "2010"
source: >-
  2010 core rulebook, POUVOIRS SPECIAUX, the example. The charge hits with 17 for a plain 2, and
  the figure has no second action.
figures:
  hero: {side: A, at: A3, powers: [charge, close_combat_expert]}
  foe: {side: B, at: F3}
dice: [3, 4]
steps:
  - {figure: hero, do: charge, to: E3, targets: [foe]}
  - {figure: hero, do: close_combat_expert, targets: [foe], expect: illegal}
expect: {figures: {hero: {tokens: 1}, foe: {click: 3}}}
---
title: Charge works with Exploit Weakness
rules: "2010"
source: >-
  2010 core rulebook, POUVOIRS SPECIAUX, the example, and DEGATS PERFORANTS. 17 hits for 2
  penetrating damage.
figures:
  hero: {side: A, at: A3, powers: [charge, exploit_weakness]}
  foe: {side: B, at: F3, powers: [invulnerability]}
dice: [3, 4]
steps:
  - {figure: hero, do: charge, to: E3, targets: [foe], use: [exploit_weakness]}
expect: {figures: {foe: {click: 3}}}
