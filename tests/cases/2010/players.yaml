title: With three sides the game goes on after one is wiped out
rules: "2010"
source: >-
  2010 core rulebook, ROUNDS TOURS ET ACTIONS and GAGNER UNE PARTIE D'HEROCLIX. 2 damage KOs B's
  only figure, and C plays next.
figures:
  hero: {side: A, at: C3}
  foe: {side: B, at: D3, clicks: 2}
  third: {side: C, at: L12}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {do: end_turn}
expect: {active: C, winner: null, figures: {foe: {ko: true}}}
---
title: The last side on the map wins, even by the other's push
rules: "2010"
source: >-
  2010 core rulebook, GAGNER UNE PARTIE D'HEROCLIX and DEPASSEMENT.
figures:
  hero: {side: A, at: A1, tokens: 1, clicks: 3, click: 3}
  foe: {side: B, at: L12}
steps:
  - {figure: hero, do: move, to: B1}
expect: {winner: B, figures: {hero: {ko: true}}}
