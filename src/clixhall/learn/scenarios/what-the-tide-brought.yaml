title: What the Tide Brought
story: >-
  The Drowned Court wants its bell back, and the Undertow has come up through the fountain to fetch it.
  The square will be under water in eight rounds.
order: 3
map: hall/lantern_square
first_player: 0
objects: [{kind: heavy, at: F13}, {kind: light, at: K14}]
sides:
  - name: Gullhaven
    aim: KO the Undertow before eight rounds are over.
    force:
      - {unit: hall001, at: H16}
      - {unit: hall023, at: I15}
      - {unit: hall024, at: I16}
      - {unit: hall025, at: G15}
    wins: [{is: KnockOutGoal, figures: [b1]}]
    epilogue: The Undertow slides back down the drain that it came from. Someone sensible throws the bell in after it.
  - name: Drowned Court
    aim: Keep the Undertow standing for eight rounds, or KO Captain Lumen.
    force: [{unit: hall018, at: H7}, {unit: hall020, at: G8}, {unit: hall021, at: J9}, {unit: hall022, at: I10}]
    wins: [{is: OutlastGoal, rounds: 8}, {is: KnockOutGoal, figures: [a1]}]
    epilogue: The water closes over Lantern Square. On still nights the bell can be heard, ringing under it.
