title: "Telekinesis cannot put a blocking marker on a figure, but can a hindering one"
source: "2026 comprehensive rules, Telekinesis and terrain markers"
rules: "2026"
objects: [{kind: blocking, at: B1}, {kind: hindering, at: A2}]
figures:
  mind: {side: A, at: A1, range: 6, powers: [telekinesis]}
  foe: {side: B, at: C3}
steps:
  - {figure: mind, do: telekinesis, targets: [B1], to: C3, expect: illegal}
  - {figure: mind, do: telekinesis, targets: [A2], to: C3}
  - {ask: terrain, of: [C3], expect: hindering}
---
title: "There is no throw without a marker"
source: "2026 comprehensive rules, terrain markers"
rules: "2026"
figures:
  hero: {side: A, at: A1}
  foe: {side: B, at: C1}
steps:
  - {figure: hero, do: range_object, expect: illegal}
expect: {figures: {hero: {tokens: 0}}}
