title: "Anyone may climb a cliff, but the move ends on top"
source: "2026 rulings (B1): every way into column D crosses the cliff, so speed 8 cannot go on to column E"
rules: "2026"
map:
  rows:
    - "........"
    - "........"
    - "........"
    - "........"
  elevation: ["11122222", "11122222", "11122222", "11122222"]
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: H4}
steps:
  - {ask: can_reach, of: [hero, D2], expect: true}
  - {ask: can_reach, of: [hero, E2], expect: false}
  - {figure: hero, do: move, to: D2}
expect:
  figures: {hero: {at: D2, click: 1, tokens: 1}}
---
title: "Stepping off a roof ends the move unhurt, and a ramp does not end it"
source: "2026 rulings (B1): E2 is three steps straight over the edge; F4 is four steps by C3 and the ramp; F2 would take five that way"
rules: "2026"
map:
  rows:
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
  elevation: ["22221111", "22221111", "22221111", "22221111", "22221111", "22221111", "22221111"]
  ramps: [D4-E4]
figures:
  hero: {side: A, at: B2, speed: 4}
  foe: {side: B, at: H7}
steps:
  - {ask: can_reach, of: [hero, F4], expect: true}
  - {ask: can_reach, of: [hero, F2], expect: false}
  - {figure: hero, do: move, to: E2}
expect:
  figures: {hero: {at: E2, click: 1}}
---
title: "Nothing is picked up from the square where a foe stops the move"
source: "2026 rulings (B3): the object in E1 is adjacent only to D2, where the foe stops the move; the one in D1 is adjacent to C2 on the way"
rules: "2026"
figures:
  hero: {side: A, at: A2, speed: 3}
  foe: {side: B, at: E2}
objects: [{kind: light, at: E1}, {kind: light, at: D1}]
steps:
  - {figure: hero, do: move, to: D2, via: [B2, C2], pick_up: E1, expect: illegal}
  - {figure: hero, do: move, to: D2, via: [B2, C2], pick_up: D1}
expect:
  figures: {hero: {at: D2, holding: light}}
