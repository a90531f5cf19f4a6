title: "A critical hit adds 1 even to a share of 0"
source: "2026 rulings (A, row 22): two sixes hit both targets, and shares of 2 and 0 become 3 and 1"
rules: "2026"
figures:
  hero: {side: A, at: E5, bolts: 2}
  foe: {side: B, at: F5}
  thug: {side: B, at: E6}
dice: [6, 6]
steps:
  - {figure: hero, do: close, targets: [foe, thug], split: {foe: 2, thug: 0}}
expect:
  figures: {foe: {at: F5, click: 4}, thug: {at: E6, click: 2}}
