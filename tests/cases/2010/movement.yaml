title: Eight squares, ending next to an opponent (Figure 7)
rules: "2010"
source: >-
  2010 core rulebook, ACTIONS DE DEPLACEMENT and Figure 7. A diagonal step costs 1. A1 to I5 is 8
  squares; J1 is 9.
figures:
  a: {side: A, at: A1, speed: 8}
  b: {side: B, at: J6}
steps:
  - {ask: can_reach, of: [a, J1], expect: false}
  - {figure: a, do: move, to: I5}
  - {ask: adjacent, of: [a, b], expect: true}
expect: {figures: {a: {at: I5, tokens: 1}}}
---
title: A 4 breaks away and frees the squares around that opponent (Figure 8)
rules: "2010"
source: >-
  2010 core rulebook, EVASION and Figure 8. The only way east is through C1, which is adjacent to
  the opponent just left.
map:
  rows:
    - "........"
    - "........"
figures:
  a: {side: A, at: B2}
  b: {side: B, at: C2}
dice: [4]
steps:
  - {figure: a, do: move, to: G1}
expect: {figures: {a: {at: G1, tokens: 1}}}
---
title: Hindering terrain ends a move that enters it
rules: "2010"
source: >-
  2010 core rulebook, TERRAIN GENANT. Column D cannot be avoided.
map:
  rows:
    - "...h...."
    - "...h...."
    - "...h...."
figures:
  hero: {side: A, at: A2}
  foe: {side: B, at: H1}
steps:
  - {ask: can_reach, of: [hero, E2], expect: false}
  - {figure: hero, do: move, to: E2, expect: illegal}
  - {figure: hero, do: move, to: D2}
expect: {figures: {hero: {at: D2, tokens: 1}}}
---
title: Starting in hindering terrain halves speed, rounding up
rules: "2010"
source: >-
  2010 core rulebook, TERRAIN GENANT and ARRONDIS. Speed 7 becomes 4. Going from one hindering
  square to another does not end the move.
map:
  rows:
    - "hhh......."
    - "hhh......."
figures:
  hero: {side: A, at: A1, speed: 7}
  foe: {side: B, at: J2}
steps:
  - {ask: can_reach, of: [hero, E1], expect: true}
  - {ask: can_reach, of: [hero, F1], expect: false}
---
title: Water hinders walkers but not swimmers
rules: "2010"
source: >-
  2010 core rulebook, EAU; 2010 rulings, Swim.
map:
  rows:
    - "..ww......"
    - "..ww......"
    - "..ww......"
figures:
  walker: {side: A, at: A1}
  swimmer: {side: A, at: A3, abilities: [swim]}
  foe: {side: B, at: J2}
steps:
  - {ask: can_reach, of: [walker, C1], expect: true}
  - {ask: can_reach, of: [walker, D1], expect: false}
  - {ask: can_reach, of: [swimmer, G3], expect: true}
---
title: No diagonal step between two blocking squares
rules: "2010"
source: >-
  2010 core rulebook, DEPLACEMENT A TRAVERS UN POINT D'INTERSECTION. A1-B2 passes between two
  blocking squares. F1-G2 has a clear square on one side, so it is a clear step.
map:
  rows:
    - ".#....#."
    - "#......."
    - "........"
    - "........"
figures:
  boxed: {side: A, at: A1}
  free: {side: A, at: F1, speed: 1}
  foe: {side: B, at: D4}
steps:
  - {ask: can_reach, of: [boxed, B2], expect: false}
  - {ask: can_reach, of: [free, G2], expect: true}
---
title: Through a friend, but not past an opponent
rules: "2010"
source: >-
  2010 core rulebook, DEPLACER VOTRE PERSONNAGE. Every way east meets a square adjacent to the
  opponent in column E.
map:
  rows:
    - "........"
    - ".#......"
figures:
  hero: {side: A, at: A1}
  pal: {side: A, at: B1}
  foe: {side: B, at: F2}
steps:
  - {ask: can_reach, of: [hero, B1], expect: false}
  - {ask: can_reach, of: [hero, E1], expect: true}
  - {ask: can_reach, of: [hero, F1], expect: false}
