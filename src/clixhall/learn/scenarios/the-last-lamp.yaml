title: The Last Lamp
story: >-
  Fog has put out every light in the harbour, and a ship is coming in. Sister Tallow carries the only
  flame. The Rats would rather have a wreck to plunder.
order: 1
map: hall/gullhaven_docks
build_total: 200
first_player: 0
objects: [{kind: heavy, at: H14}, {kind: light, at: I11}]
sides:
  - name: Lamplighters
    aim: Get Sister Tallow to the orange squares at the far end.
    force:
      - {unit: hall005, at: H23}
      - {unit: hall002, at: H22}
      - {unit: hall003, at: I23}
      - {unit: hall006, at: G23}
    wins: [{is: ReachGoal, figure: a1, squares: [G1, H1, I1, J1]}]
    epilogue: The lamp is lit, and the ship turns in time. Its beam falls on a temple that was not there yesterday.
    then: the-high-altar
  - name: Rooftop Rats
    aim: KO Sister Tallow, or hold her off for ten rounds.
    force: [{unit: hall026, at: H7}, {unit: hall027, at: L7}, {unit: hall028, at: C9}, {unit: hall012, at: I7}]
    wins: [{is: KnockOutGoal, figures: [a1]}, {is: OutlastGoal, rounds: 10}]
    epilogue: The ship runs aground. In its hold the Rats find a chart of a drowned temple, and sell it twice.
    then: the-high-altar
