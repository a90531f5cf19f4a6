title: Your first game
story: >-
  The Rooftop Rats are robbing the market, and the Watch is on its way. A whole game, three against three,
  with a gentle opponent, hints and undo.
order: 0
map: hall/lantern_square
build_total: 150
first_player: 0
sides:
  - name: Gullhaven Watch
    aim: KO all three Rats.
    force: [{unit: hall023, at: H15}, {unit: hall024, at: I15}, {unit: hall025, at: J15}]
    epilogue: You KO'd every Rat, and that wins the game. Play again, try a scenario, or invite a friend.
    then: the-last-lamp
  - name: Rooftop Rats
    aim: KO the whole Watch.
    force: [{unit: hall026, at: I2}, {unit: hall027, at: H2}, {unit: hall028, at: G2}]
    epilogue: >-
      The Rats KO'd your last figure, and that wins the game. Next time, keep your three together and all
      attack the same foe.
