# The starter characters, all invented for Clixhall.
#
# A dial has a line for each click: speed, attack, defense and damage, each a number and then a power
# or nothing. `special` shows the text of that slot. `lines` gives each price with its starting click.

# The Lamplighters keep the streets of Gullhaven lit, and fight as a squad.
- number: "001"
  name: Captain Lumen
  real_name: Ada Wickham
  rarity: rare
  properties: [unique]
  keywords: [Lamplighters, Soldier]
  lines: {75: 1, 45: 3}
  range: 6
  symbols: [wing]
  dial: |
    9 running_shot | 11 energy_explosion | 18 energy_shield_deflection | 3 leadership
    9 running_shot | 11 energy_explosion | 17 energy_shield_deflection | 3 leadership
    8 running_shot | 10                  | 17 energy_shield_deflection | 3 leadership
    8 running_shot | 10                  | 17 toughness                | 2 enhancement
    7 sidestep     | 10 pulse_wave       | 17 toughness                | 2 enhancement
    7 sidestep     | 9 pulse_wave        | 16 willpower                | 2
    6 sidestep     | 9 pulse_wave        | 16 willpower                | 2
  texts:
    - name: Follow the Light
      text: Adjacent friendly characters with the Lamplighters keyword modify attack +1.

- number: "002"
  name: Old Bollard
  real_name: Tobias Crane
  rarity: uncommon
  keywords: [Lamplighters, Brute]
  lines: {70: 1, 40: 4}
  dial: |
    8 charge     | 11 super_strength | 17 invulnerability | 4 empower
    8 charge     | 11 super_strength | 17 invulnerability | 3 empower
    7 charge     | 10 super_strength | 17 invulnerability | 3
    7 charge     | 10 quake          | 17 toughness       | 3
    6 plasticity | 10 quake          | 16 toughness       | 2 close_combat_expert
    6 plasticity | 9 quake           | 16 toughness       | 2 close_combat_expert
    5 plasticity | 9                 | 16 toughness       | 2 close_combat_expert

- number: "003"
  name: Flint
  real_name: Marisol Vane
  rarity: common
  keywords: [Lamplighters, Soldier]
  lines: {55: 1}
  range: 7
  keyphrases: ["target:hindering"]
  dial: |
    7 running_shot | 11 precision_strike | 17 energy_shield_deflection | 2 ranged_combat_expert
    7 running_shot | 11 precision_strike | 17 energy_shield_deflection | 2 ranged_combat_expert
    7 stealth      | 10                  | 16 energy_shield_deflection | 2 ranged_combat_expert
    6 stealth      | 9                   | 16 combat_reflexes          | 2
    6 stealth      | 9                   | 16 combat_reflexes          | 2

- number: "004"
  name: Tinder
  real_name: Kit Okafor
  rarity: common
  keywords: [Lamplighters, Speedster]
  lines: {50: 1}
  dial: |
    11 hypersonic_speed | 10 | 17 super_senses    | 3
    10 hypersonic_speed | 10 | 17 super_senses    | 3
    10 hypersonic_speed | 10 | 17 super_senses    | 2
    8 flurry            | 9  | 16 combat_reflexes | 2
    8 flurry            | 9  | 16 combat_reflexes | 2

- number: "005"
  name: Sister Tallow
  real_name: Ines Marchetti
  rarity: common
  keywords: [Lamplighters, Healer]
  lines: {30: 1}
  range: 4
  dial: |
    7 sidestep | 9 incapacitate | 18 defend    | 1 support
    7 sidestep | 9 incapacitate | 17 defend    | 1 support
    6          | 9              | 17 barrier   | 1 support
    6          | 8              | 16 barrier   | 1 support

- number: "006"
  name: Moth
  rarity: common
  keywords: [Lamplighters, Animal]
  lines: {20: 1}
  symbols: [wing, tiny]
  dial: |
    8 sidestep | 9 smoke_cloud | 17 super_senses | 1 perplex
    8 sidestep | 8 smoke_cloud | 16 super_senses | 1 perplex
    7          | 8             | 16 super_senses | 1

# The Midnight Carnival cheats: it hides, rerolls, and turns its foes on each other.
- number: "007"
  name: Madame Vesper
  real_name: Odile Sarkany
  rarity: super_rare
  properties: [unique]
  keywords: [Midnight Carnival, Mystical]
  lines: {75: 1, 45: 3}
  range: 6
  dial: |
    8 running_shot     | 11 penetrating_psychic_blast | 17 mastermind   | 3 outwit
    8 running_shot     | 11 penetrating_psychic_blast | 17 mastermind   | 2 outwit
    8 mind_control     | 10 penetrating_psychic_blast | 17 mastermind   | 2 outwit
    7 mind_control     | 10                           | 17 super_senses | 2 shape_change
    7 phasing_teleport | 10                           | 17 super_senses | 2 shape_change
    7 phasing_teleport | 9                            | 16 super_senses | 2 shape_change
  texts:
    - name: Mistress of the Ring
      text: Madame Vesper can use Leadership.

- number: "008"
  name: The Great Gregor
  real_name: Gregor Dunn
  rarity: uncommon
  keywords: [Midnight Carnival, Brute]
  lines: {70: 1}
  dial: |
    8 charge                 | 11 super_strength | 17 invulnerability | 3
    8 charge                 | 11 super_strength | 17 toughness       | 3
    7 charge                 | 10 super_strength | 17 toughness       | 3
    7 charge                 | 10                | 17 toughness       | 3 battle_fury
    6 earthbound_neutralized | 10                | 16 toughness       | 3 battle_fury
    6 earthbound_neutralized | 11 quake          | 16 willpower       | 3 battle_fury
    5 earthbound_neutralized | 11 quake          | 16 willpower       | 4 battle_fury

- number: "009"
  name: Mister Stiletto
  real_name: Unknown
  rarity: common
  keywords: [Midnight Carnival, Assassin]
  lines: {55: 1}
  range: 5
  bolts: 2
  dial: |
    8 running_shot | 10 precision_strike   | 17 willpower | 3
    8 running_shot | 10 precision_strike   | 17 willpower | 2
    8 charge       | 10 blades_claws_fangs | 17 willpower | 2
    7 flurry       | 10 blades_claws_fangs | 16           | 2
    7 flurry       | 9 blades_claws_fangs  | 16           | 1
  texts:
    - name: Behind the Curtain
      text: Mister Stiletto can use Stealth.

- number: "010"
  name: Pirouette
  real_name: Lena Amsel
  rarity: common
  keywords: [Midnight Carnival, Martial Artist]
  lines: {45: 1}
  keyphrases: ["move:elevated"]
  dial: |
    9 charge     | 11 incapacitate | 17 combat_reflexes | 2 close_combat_expert
    9 charge     | 10 incapacitate | 17 combat_reflexes | 2 close_combat_expert
    8 leap_climb | 10              | 17 super_senses    | 2 exploit_weakness
    8 leap_climb | 10              | 17 super_senses    | 2 exploit_weakness
    7 leap_climb | 9               | 16 super_senses    | 2 exploit_weakness

- number: "011"
  name: Penny Portent
  real_name: Penelope Marsh
  rarity: uncommon
  keywords: [Midnight Carnival, Mystical]
  lines: {35: 1}
  range: 5
  dial: |
    7 stealth | 10 telekinesis | 17 super_senses | 2 probability_control
    7 stealth | 9 telekinesis  | 17 super_senses | 2 probability_control
    6 stealth | 9 smoke_cloud  | 16              | 1 probability_control
    6         | 9 smoke_cloud  | 16              | 1 probability_control

- number: "012"
  name: Pockets
  rarity: common
  keywords: [Midnight Carnival, Animal]
  lines: {20: 1}
  symbols: [tiny]
  dial: |
    8 leap_climb | 9 | 17 combat_reflexes | 1 empower
    8 leap_climb | 9 | 16 combat_reflexes | 1 empower
    7 leap_climb | 8 | 16                 | 1
  texts:
    - name: Light Fingers
      text: Adjacent opposing characters modify attack -1.

# The Brass Foundry is slow, armoured and hard to stop.
- number: "013"
  name: Belfry
  rarity: super_rare
  properties: [unique]
  keywords: [Brass Foundry, Robot, Armor]
  lines: {110: 1, 65: 4}
  symbols: [giant]
  dial: |
    9 charge   | 11 super_strength | 18 invincible      | 4
    8 charge   | 11 super_strength | 17 impervious      | 3
    8 charge   | 11 super_strength | 17 invulnerability | 3
    8 charge   | 10 quake          | 17 invulnerability | 3
    7 sidestep | 10 quake          | 17 toughness       | 3
    7 sidestep | 10 quake          | 16 toughness       | 3
    6 sidestep | 9                 | 16 toughness       | 2
    6          | 11 special        | 16 toughness       | 2
  texts:
    - name: The Last Chime
      type: attack
      text: Quake, Precision Strike.

- number: "014"
  name: Doctor Escapement
  real_name: Yuna Halloran
  rarity: rare
  properties: [unique]
  keywords: [Brass Foundry, Scientist]
  lines: {55: 1}
  range: 6
  dial: |
    7 running_shot | 10 telekinesis | 17 barrier    | 2 outwit
    7 running_shot | 10 telekinesis | 17 barrier    | 2 outwit
    7 force_blast  | 10             | 17 mastermind | 2 perplex
    6 force_blast  | 9              | 16 mastermind | 2 perplex
    6              | 9              | 16 mastermind | 1 support
  texts:
    - name: Wind Them Up
      text: Leadership. // Adjacent friendly characters with the Robot keyword modify speed +1.

- number: "015"
  name: Bombard
  rarity: uncommon
  keywords: [Brass Foundry, Robot]
  lines: {65: 1}
  range: 7
  dial: |
    6 running_shot | 11 energy_explosion | 17 invulnerability | 3
    6 running_shot | 10 energy_explosion | 17 toughness       | 3
    6 running_shot | 10 energy_explosion | 17 toughness       | 3
    5 force_blast  | 10                  | 17 toughness       | 2 ranged_combat_expert
    5 force_blast  | 9                   | 16                 | 2 ranged_combat_expert
    4              | 9 pulse_wave        | 15                 | 2

- number: "016"
  name: Ratchet Hound
  rarity: common
  keywords: [Brass Foundry, Robot, Animal]
  lines: {40: 1}
  dial: |
    10 charge | 11 blades_claws_fangs | 17 toughness | 2
    9 charge  | 11 blades_claws_fangs | 17 toughness | 2
    8 flurry  | 9                     | 16 toughness | 2 battle_fury
    8 flurry  | 9                     | 16           | 2 battle_fury

- number: "017"
  name: Cog
  rarity: common
  keywords: [Brass Foundry, Robot]
  lines: {15: 1}
  range: 3
  symbols: [tiny]
  dial: |
    7 sidestep | 9 | 16 toughness | 1 enhancement
    6 sidestep | 8 | 16           | 1 enhancement
    6          | 8 | 15           | 1 empower

# The Drowned Court rises out of the harbour, and heals as it fights.
- number: "018"
  name: The Undertow
  rarity: chase
  properties: [unique]
  keywords: [Drowned Court, Monster]
  lines: {120: 1, 70: 5}
  base: 2x2
  symbols: [dolphin, colossal]
  dial: |
    8 charge     | 11 quake        | 17 invulnerability | 4
    8 charge     | 11 quake        | 17 invulnerability | 3
    7 charge     | 11 quake        | 17 invulnerability | 3
    7 plasticity | 10 quake        | 17 toughness       | 3
    7 plasticity | 10 steal_energy | 17 toughness       | 3
    6 plasticity | 10 steal_energy | 16 toughness       | 3
    6 flurry     | 10 steal_energy | 16 toughness       | 2 battle_fury
    6 flurry     | 9 steal_energy  | 16 regeneration    | 2 battle_fury
    5 flurry     | 9               | 16 regeneration    | 2 battle_fury

- number: "019"
  name: Queen Marisel
  real_name: Marisel of the Ninth Wave
  rarity: rare
  properties: [unique]
  keywords: [Drowned Court, Ruler, Mystical]
  lines: {65: 1}
  range: 6
  symbols: [dolphin]
  dial: |
    8 running_shot | 11 penetrating_psychic_blast | 18 energy_shield_deflection | 3 leadership
    8 running_shot | 10 penetrating_psychic_blast | 17 energy_shield_deflection | 2 leadership
    7 mind_control | 10                           | 17 energy_shield_deflection | 2 leadership
    7 mind_control | 10                           | 17 barrier                  | 2 probability_control
    6 force_blast  | 9                            | 16 barrier                  | 2 probability_control
    6 force_blast  | 9                            | 16 regeneration             | 2
  texts:
    - name: Crown of Tides
      text: When Queen Marisel occupies water terrain, modify attack +1.

- number: "020"
  name: Sir Barnacle
  real_name: Aldous Reeve
  rarity: uncommon
  keywords: [Drowned Court, Warrior, Armor]
  lines: {50: 1}
  symbols: [dolphin]
  dial: |
    7 charge     | 10 blades_claws_fangs | 17 invulnerability | 3
    7 charge     | 10 blades_claws_fangs | 17 toughness       | 2
    6 charge     | 10 blades_claws_fangs | 17 toughness       | 2
    6 plasticity | 9                     | 17 special         | 2 exploit_weakness
    5 plasticity | 9                     | 16 special         | 2 exploit_weakness
  texts:
    - name: Encrusted
      type: defense
      text: Regeneration, Toughness.

- number: "021"
  name: Lanternjaw
  rarity: common
  keywords: [Drowned Court, Monster]
  lines: {40: 1}
  symbols: [dolphin]
  dial: |
    8 charge  | 10 steal_energy | 17 combat_reflexes | 2 exploit_weakness
    8 charge  | 10 steal_energy | 17 combat_reflexes | 2 exploit_weakness
    7 stealth | 10 steal_energy | 16                 | 2 exploit_weakness
    7 stealth | 9 steal_energy  | 16                 | 2
    6 stealth | 9 steal_energy  | 16                 | 2

- number: "022"
  name: Stinging Bloom
  rarity: common
  keywords: [Drowned Court, Animal]
  lines: {25: 1}
  symbols: [dolphin]
  dial: |
    6 plasticity | 9 poison | 17 super_senses | 1 shape_change
    6 plasticity | 9 poison | 16 super_senses | 1 shape_change
    5 plasticity | 8 poison | 16              | 1
    5            | 8 poison | 15 regeneration | 1

# The Gullhaven Watch and the Rooftop Rats: two small teams with no card text, for a first game.
- number: "023"
  name: Sergeant Stout
  real_name: Bernadette Stout
  rarity: common
  keywords: [Gullhaven Watch, Police]
  lines: {60: 1}
  dial: |
    8 charge | 11 | 17 toughness | 3
    8 charge | 10 | 17 toughness | 3
    7 charge | 10 | 17 toughness | 3
    7        | 10 | 16           | 2 close_combat_expert
    6        | 9  | 16           | 2 close_combat_expert
    6        | 9  | 16           | 2

- number: "024"
  name: Constable Quill
  real_name: Emeka Quill
  rarity: common
  keywords: [Gullhaven Watch, Police]
  lines: {50: 1}
  range: 6
  dial: |
    7 running_shot | 11 | 17 energy_shield_deflection | 3
    7 running_shot | 10 | 17 energy_shield_deflection | 2
    7 running_shot | 10 | 16                          | 2
    6              | 9  | 16                          | 2
    6              | 9  | 16                          | 2

- number: "025"
  name: Biscuit
  rarity: common
  keywords: [Gullhaven Watch, Police, Animal]
  lines: {40: 1}
  dial: |
    10 charge | 10 blades_claws_fangs | 17 super_senses | 2
    9 charge  | 10 blades_claws_fangs | 17 super_senses | 2
    8         | 9                     | 16 super_senses | 2
    8         | 9                     | 16              | 1

- number: "026"
  name: Dolly Jemmy
  real_name: Dolly Marrow
  rarity: common
  keywords: [Rooftop Rats, Brute]
  lines: {60: 1}
  dial: |
    8 charge | 11 | 17 toughness | 4
    8 charge | 10 | 17 toughness | 3
    7 charge | 10 | 16 toughness | 3
    7        | 10 | 16 toughness | 3
    6 flurry | 9  | 16           | 2
    6 flurry | 9  | 15           | 2

- number: "027"
  name: Magpie Jones
  real_name: Carys Jones
  rarity: common
  keywords: [Rooftop Rats, Spy]
  lines: {50: 1}
  range: 6
  dial: |
    8 running_shot | 10 | 17 combat_reflexes | 3
    8 running_shot | 10 | 17 combat_reflexes | 3
    7 stealth      | 10 | 17 combat_reflexes | 2
    7 stealth      | 9  | 16                 | 2
    6 stealth      | 9  | 16                 | 2

- number: "028"
  name: Sweep
  real_name: Tam Ferreira
  rarity: common
  keywords: [Rooftop Rats, Martial Artist]
  lines: {40: 1}
  dial: |
    9 charge     | 11 | 17 combat_reflexes | 2
    9 charge     | 10 | 17 combat_reflexes | 2
    8 leap_climb | 10 | 17 combat_reflexes | 2 exploit_weakness
    8 leap_climb | 9  | 16                 | 2 exploit_weakness
    7 leap_climb | 9  | 16                 | 1
