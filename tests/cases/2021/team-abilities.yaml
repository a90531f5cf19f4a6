title: "Justice League adds 1 speed to a MOVE action only"
source: "2021 rulings (Team abilities, justice_league): Charge is a POWER action and stays at 4; the move goes 9"
rules: "2021"
figures:
  hero: {side: A, at: A2, teams: [justice_league], powers: [charge]}
  foe: {side: B, at: A8}
steps:
  - {figure: hero, do: charge, to: A7, targets: [foe], expect: illegal}
  - {figure: hero, do: move, to: J2}
expect:
  figures: {hero: {at: J2, tokens: 1}}
---
title: "Superman Ally sees through Batman Ally"
source: "2021 rulings (Team abilities, batman_ally and superman_ally): a line that cannot be hindered is not blocked by Stealth; 10+7 hits 17 for 2"
rules: "2021"
map:
  rows:
    - "........"
    - "....h..."
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
    - "........"
figures:
  hero: {side: A, at: A2, range: 6, teams: [superman_ally]}
  pal: {side: A, at: E6, range: 6}
  foe: {side: B, at: E2, teams: [batman_ally]}
dice: [3, 4]
steps:
  - {figure: pal, do: range, targets: [foe], expect: illegal}
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Mystics deals the attacker 1 penetrating damage"
source: "2021 rulings (Team abilities, mystics): 10+7 hits for 3, and the attacker's Toughness is no help"
rules: "2021"
figures:
  hero: {side: A, at: B2, damage: 3, powers: [toughness]}
  foe: {side: B, at: C2, teams: [mystics]}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 4}, hero: {click: 2}}
---
title: "Cosmic Energy cannot be outwitted and has Willpower"
source: "2021 rulings (Team abilities, cosmic_energy): the 5 removes a token"
rules: "2021"
figures:
  hero: {side: A, at: A1, powers: [outwit]}
  foe: {side: B, at: E1, tokens: 1, teams: [cosmic_energy], powers: [toughness]}
dice: [5]
steps:
  - {figure: hero, do: outwit, targets: [foe], power: toughness, expect: illegal}
  - {do: end_turn}
expect:
  figures: {foe: {tokens: 0}}
---
title: "Police lowers the defense of a neighbour's target that it can see"
source: "2021 rulings (Team abilities, police): 10+6 hits 16 for 2; the cop's own shot gets nothing and misses 17"
rules: "2021"
figures:
  hero: {side: A, at: B2, range: 6}
  cop: {side: A, at: B3, range: 6, teams: [police]}
  foe: {side: B, at: F2}
dice: [2, 4, 2, 4]
steps:
  - {figure: hero, do: range, targets: [foe]}
  - {figure: cop, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Masters of Evil must be adjacent to both attacker and target"
source: "2021 rulings (Team abilities, masters_of_evil): 10+6 hits 16 for 2 with the villain beside both; from across the target it misses 17"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  villain: {side: A, at: B3, teams: [masters_of_evil]}
  pal: {side: A, at: D2, damage: 3}
  foe: {side: B, at: C2}
dice: [2, 4, 2, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Sinister Syndicate borrows a teammate's printed attack"
source: "2021 rulings (Team abilities, sinister_syndicate): 12+5 hits 17 for 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, attack: 8, teams: [sinister_syndicate]}
  pal: {side: A, at: A2, attack: 12, teams: [sinister_syndicate]}
  foe: {side: B, at: C2}
dice: [2, 3]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
---
title: "Wonder Woman Ally evades on 6, or on 4 with Super Senses"
source: "2021 rulings (Team abilities, wonder_woman_ally): the plain ally's 5 fails and it takes 2; the other rolls once, 4+1"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  pal: {side: A, at: B6}
  foe: {side: B, at: C2, teams: [wonder_woman_ally]}
  thug: {side: B, at: C6, teams: [wonder_woman_ally], powers: [super_senses]}
dice: [3, 4, 5, 3, 4, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [thug]}
expect:
  figures: {foe: {click: 3}, thug: {click: 1}}
---
title: "Brotherhood sheds a token on a hit with a roll of 10 or more"
source: "2021 rulings (Team abilities, brotherhood_of_mutants): the action's token is given first; a roll of 9 keeps it"
rules: "2021"
figures:
  hero: {side: A, at: B2, teams: [brotherhood_of_mutants], tokens: 1}
  pal: {side: A, at: D2, teams: [brotherhood_of_mutants], tokens: 1}
  foe: {side: B, at: C2}
dice: [4, 6, 4, 5]
steps:
  - {figure: hero, do: close, targets: [foe]}
  - {figure: pal, do: close, targets: [foe]}
expect:
  figures: {hero: {tokens: 1}, pal: {tokens: 2}, foe: {click: 5}}
---
title: "The Fantastic Four heal 1 when a member falls"
source: "2021 rulings (Team abilities, fantastic_four): 10+7 knocks out the last click; only the other member heals"
rules: "2021"
figures:
  hero: {side: A, at: B2}
  foe: {side: B, at: C2, click: 8, teams: [fantastic_four]}
  kin: {side: B, at: J10, click: 4, teams: [fantastic_four]}
  thug: {side: B, at: J2, click: 4}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
expect:
  figures: {foe: {ko: true}, kin: {click: 3}, thug: {click: 4}}
  winner: null
---
title: "S.H.I.E.L.D. gives a neighbour 1 more range"
source: "2021 rulings (Team abilities, shield): range 4+1 reaches five squares and 10+7 hits for 2"
rules: "2021"
figures:
  hero: {side: A, at: B2, range: 4}
  spotter: {side: A, at: A2, range: 4, teams: [shield]}
  foe: {side: B, at: G2}
dice: [3, 4]
steps:
  - {ask: value, of: [spotter, range], expect: 4}
  - {figure: hero, do: range, targets: [foe]}
expect:
  figures: {foe: {click: 3}}
