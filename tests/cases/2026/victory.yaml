title: "A figure worth 0 points does not keep its side in the game"
source: "2026 rulings (A, row 10): 10+7 takes the last click of the only opposing figure that is worth points"
rules: "2026"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 8}
  drone: {side: B, at: L12, points: 0}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {ko: true}}
  winner: A
