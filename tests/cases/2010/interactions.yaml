title: Carry and Flight are countered apart
source: 2010 rulebook, Speed Combat Abilities. A wing gives both, and each combat ability can be countered.
rules: "2010"
figures:
  one: {side: A, at: A1, powers: [outwit]}
  two: {side: A, at: A5, powers: [outwit]}
  hawk: {side: B, at: F1, abilities: [flight]}
  dove: {side: B, at: F5, abilities: [flight]}
  rider: {side: B, at: G5}
steps:
  - {figure: one, do: outwit, targets: [hawk], power: carry}
  - {figure: two, do: outwit, targets: [dove], power: flight}
  - {ask: can_use, of: [hawk, flight], expect: true}
  - {ask: can_use, of: [hawk, carry], expect: false}
  - {do: end_turn}
  - {figure: dove, do: move, to: F9, carry: {rider: G9}}
expect: {figures: {rider: {at: G9}}}
---
title: Giant and Giant Stride are countered apart
source: 2010 rulebook, Damage Combat Abilities
rules: "2010"
figures:
  schemer: {side: A, at: A1, powers: [outwit]}
  tall: {side: B, at: C1, size: giant}
dice: [3, 4]
steps:
  - {figure: schemer, do: outwit, targets: [tall], power: giant_stride}
  - {ask: can_use, of: [tall, "move:elevated"], expect: false}
  - {do: end_turn}
  - {figure: tall, do: close, targets: [schemer]}
expect: {figures: {schemer: {click: 3}}}
---
title: A power is cancelled as an opposing action begins, until that turn ends
source: 2010 rulebook, Powers. Toughness is off, so all 2 are taken.
rules: "2010"
figures:
  guard: {side: A, at: A1, powers: [toughness]}
  foe: {side: B, at: B1}
dice: [3, 4]
steps:
  - {figure: guard, do: cancel, power: later}
  - {do: end_turn}
  - {figure: foe, do: close, targets: [guard], use: [{figure: guard, power: cancel, options: [toughness]}]}
  - {ask: can_use, of: [guard, toughness], expect: false}
  - {do: end_turn}
  - {ask: can_use, of: [guard, toughness], expect: true}
expect: {figures: {guard: {click: 3}}}
---
title: A team ability can be cancelled, and Super Strength only with empty hands
source: 2010 rulebook, Abilities; classic powers, Super Strength and Battle Fury
rules: "2010"
figures:
  lurker: {side: A, at: A1, teams: [batman_ally], powers: [super_strength, battle_fury]}
  lifter: {side: A, at: A3, powers: [super_strength, toughness], holding: light}
  foe: {side: B, at: L12}
steps:
  - {figure: lurker, do: cancel, power: batman_ally}
  - {ask: can_use, of: [lurker, stealth], expect: false}
  - {figure: lurker, do: cancel, power: battle_fury, expect: illegal}
  - {figure: lurker, do: cancel, power: super_strength}
  - {figure: lifter, do: cancel, power: super_strength, expect: illegal}
---
title: The owner halves before it replaces
source: 2010 rulebook, Replace then Modify. Replacements go in any order, so Charge has all of the 6.
rules: "2010"
figures:
  hero: {side: A, at: A1, speed: 2, powers: [charge], traits: ["This character's speed value becomes 6."]}
  foe: {side: B, at: H1}
dice: [3, 4]
steps: [{figure: hero, do: charge, to: G1, targets: [foe]}]
expect: {figures: {foe: {click: 3}}}
---
title: What lasts for this turn is over before the effects of the turn's end
source: 2010 rulebook, Rounds and Turns. Toughness has gone when the damage comes.
rules: "2010"
figures:
  hero:
    side: A
    at: A1
    traits:
      - "FREE: This character can use Toughness this turn."
      - "At the end of your turn, deal this character 1 damage."
  foe: {side: B, at: H1}
steps: [{figure: hero, do: trait}, {do: end_turn}]
expect: {figures: {hero: {click: 2}}}
---
title: The Blades/Claws/Fangs die is locked
source: 2010 powers, Blades/Claws/Fangs. The heavy object adds nothing to the 2, and is spent.
rules: "2010"
figures:
  hero: {side: A, at: A1, powers: [blades_claws_fangs, super_strength], holding: heavy}
  foe: {side: B, at: B1}
dice: [3, 4, 2]
steps: [{figure: hero, do: close, targets: [foe], use: [blades_claws_fangs]}]
expect: {figures: {foe: {click: 3}, hero: {holding: null}}}
