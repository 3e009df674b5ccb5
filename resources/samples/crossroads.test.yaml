format: 1
scenario: crossroads.sortie.yaml
length: 8m
# The first tank leads the way, and is lost under the flame tower.
commands: |
  15 move JEEP@48,64 61,64
  15 wait-until fired brf2
  15 attack-move team:armr/1/1 76,64
  15 attack-move team:armr/1/2 76,64
  15 attack-move team:armr/1/3 76,64
  15 wait-until fired ford
  15 attack team:armr/1/1 3TNK@82,68
  15 attack team:armr/1/2 3TNK@82,68
  15 attack team:armr/1/3 3TNK@82,68
  15 wait-until gone 3TNK@82,68
  15 attack team:armr/1/2 FTUR@80,62
  15 attack team:armr/1/3 FTUR@80,62
  15 wait-until gone FTUR@80,62
  15 attack-move JEEP@48,64 84,63
  15 attack team:armr/1/2 BARR@82,59
  15 attack team:armr/1/3 BARR@82,59
  15 wait-until gone BARR@82,59
  15 attack team:armr/1/2 POWR@86,59
  15 attack team:armr/1/3 POWR@86,59
  15 wait-until gone POWR@86,59
  15 attack team:armr/1/2 KENN@85,67
  15 attack team:armr/1/3 KENN@85,67
  15 wait-until gone KENN@85,67
  15 attack team:armr/1/2 SILO@87,68
  15 attack team:armr/1/3 SILO@87,68
  15 wait-until gone SILO@87,68
expect:
  - {fires: rnf1, from: 1:00, by: 1:01}
  - {count: 3, type: 2TNK, house: Greece, near: [60, 64], within: 4, by: 1:40}
  - {never: los1}
  - {outcome: won}
