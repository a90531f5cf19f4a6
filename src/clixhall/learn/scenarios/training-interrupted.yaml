# Scenario A of the 2021 core rulebook. The figures and the map are the publisher's, and must be imported.
title: Training Interrupted!
story: >-
  The first scenario of the 2021 starter box: Wonder Woman and Wonder Girl against the Cheetah and Medusa,
  at 30 points each.
order: 4
map: ww80/paradise_island
build_total: 60
choices:
  - >-
    The villains' second way to win is only partly legible in our copy of the rulebook. We read it as KOing
    a hero while neither villain is KO'd.
  - The heroes' card is not shown. We give them the same two ways to win.
  - The box builds its map from tiles that are not in the community's data. We use the set's full Paradise Island map.
  - The card leads on to Scenario C, which the rulebook does not print. Nothing follows here.
sides:
  - name: Heroes
    aim: KO both villains, or KO one while neither hero is KO'd.
    force: [{unit: ww80101a, points: 30}, {unit: ww80104a, points: 30}]
    wins: [{is: KnockOutGoal, figures: [b1, b2], count: 1, sparing: [a1, a2]}]
    epilogue: The intruders are driven off, and the training goes on.
  - name: Villains
    aim: KO both heroes, or KO one while neither villain is KO'd.
    force: [{unit: ww80106a, points: 30}, {unit: ww80108a, points: 30}]
    wins: [{is: KnockOutGoal, figures: [a1, a2], count: 1, sparing: [b1, b2]}]
    epilogue: The raid succeeds, and the island is on its guard.
