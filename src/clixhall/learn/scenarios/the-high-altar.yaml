title: The High Altar
story: >-
  The lowest tide in a century has bared a temple. The Carnival wants the bell on its summit for a show,
  and the Foundry wants it for the bronze.
order: 2
map: hall/drowned_temple
round_limit: 14
sides:
  - name: Midnight Carnival
    aim: End three rounds with more figures on the orange summit than the Foundry.
    force:
      - {unit: hall007, at: L22}
      - {unit: hall008, at: L21}
      - {unit: hall009, at: M21}
      - {unit: hall010, at: N21}
      - {unit: hall011, at: M22}
      - {unit: hall012, at: K21}
    wins: [{is: HoldGoal, squares: [L12, M12, L13, M13], rounds: 3}]
    epilogue: Madame Vesper rings the bell, once, for the applause. Far below, something answers.
    then: what-the-tide-brought
  - name: Brass Foundry
    aim: End three rounds with more figures on the orange summit than the Carnival.
    force:
      - {unit: hall013, at: M4}
      - {unit: hall014, at: M3}
      - {unit: hall015, at: L4}
      - {unit: hall016, at: K4}
      - {unit: hall017, at: L3}
      - {unit: hall017, at: N4}
    wins: [{is: HoldGoal, squares: [L12, M12, L13, M13], rounds: 3}]
    epilogue: Belfry lifts the bell, and it tolls as it comes free. Far below, something answers.
    then: what-the-tide-brought
