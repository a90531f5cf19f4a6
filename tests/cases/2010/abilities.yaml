title: Flight ignores hindering and elevated terrain but must break away
rules: "2010"
source: >-
  2010 rulings, Flight. The flier is not slowed at the start or stopped on the way; the second one
  rolls a 3 and stays.
map:
  rows:
    - "h.h.#...."
    - "..h.#...."
    - "..h.#...."
    - "..h.#...."
  elevation: ["111111122", "111111122", "111111122", "111111122"]
figures:
  flier: {side: A, at: A1, abilities: [flight]}
  pinned: {side: A, at: A4, abilities: [flight]}
  foe: {side: B, at: B4}
dice: [3]
steps:
  - {figure: flier, do: move, to: I1}
  - {figure: pinned, do: move, to: F4}
expect: {figures: {flier: {at: I1}, pinned: {at: A4, tokens: 1}}}
---
title: A flier carries a friend and a walker cannot
rules: "2010"
source: >-
  2010 core rulebook, COMPETENCES DE COMBAT DE VITESSE; 2010 rulings, Carry. The passenger takes
  no token and cannot act afterwards.
figures:
  walker: {side: A, at: A3}
  flier: {side: A, at: A1, abilities: [flight]}
  pal: {side: A, at: A2}
  foe: {side: B, at: L12}
steps:
  - {figure: walker, do: move, to: D3, carry: {pal: D4}, expect: illegal}
  - {figure: flier, do: move, to: E1, carry: {pal: E2}}
  - {figure: pal, do: move, to: F2, expect: illegal}
expect: {figures: {flier: {at: E1, tokens: 1}, pal: {at: E2, tokens: 0}}}
---
title: A double base has more neighbours and sees from either square (Figure 14)
rules: "2010"
source: >-
  2010 core rulebook, PERSONNAGES MULTI-SOCLE. The base covers C3 and D3. Both lines to C1 cross
  the blocking square C2. So does the line from C3 to D1, but the one from D3 is clear.
map:
  rows:
    - "......"
    - "..#..."
    - "......"
    - "......"
figures:
  big: {side: A, at: C3, base: 2x1, range: 6}
  west: {side: A, at: B3}
  east: {side: A, at: E4}
  hidden: {side: B, at: C1}
  seen: {side: B, at: D1}
steps:
  - {ask: adjacent, of: [big, west], expect: true}
  - {ask: adjacent, of: [big, east], expect: true}
  - {ask: adjacent, of: [west, east], expect: false}
  - {ask: line_of_fire, of: [big, hidden], expect: blocked}
  - {ask: line_of_fire, of: [big, seen], expect: clear}
---
title: A multi-base figure is neither knocked back nor moved by Telekinesis
rules: "2010"
source: >-
  2010 core rulebook, PERSONNAGE MULTI-SOCLE ET ATTAQUES. The double 4 hits for 2.
figures:
  hero: {side: A, at: B2}
  tank: {side: B, at: C2, base: 2x1}
  mover: {side: A, at: B8, range: 6, powers: [telekinesis]}
  truck: {side: A, at: C8, base: 2x1}
dice: [4, 4]
steps:
  - {figure: hero, do: close, targets: [tank]}
  - {figure: mover, do: telekinesis, targets: [truck], to: C11, expect: illegal}
expect: {figures: {tank: {at: C2, click: 3}, truck: {at: C8}}}
---
title: The Power Cosmic stops pushing damage and Outwit
rules: "2010"
source: >-
  2010 rulings, Team abilities; Classic powers and big figures rules, The Power Cosmic.
figures:
  herald: {side: A, at: A1, tokens: 1, teams: [power_cosmic]}
  brain: {side: A, at: A5, powers: [outwit]}
  foe: {side: B, at: F5, teams: [power_cosmic], powers: [toughness]}
steps:
  - {figure: herald, do: move, to: C1}
  - {figure: brain, do: outwit, targets: [foe], power: toughness, expect: illegal}
expect: {figures: {herald: {tokens: 2, click: 1}}}
