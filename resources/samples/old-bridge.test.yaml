format: 1
scenario: old-bridge.sortie.yaml
length: 5m
commands: |
  15 attack-move 2TNK@43,73 56,54
  15 attack-move 2TNK@45,73 56,54
  15 attack-move 2TNK@41,75 56,54
  15 attack-move 2TNK@43,75 56,54
  15 wait-until fired cross
  15 attack 2TNK@43,73 3TNK@59,48
  15 attack 2TNK@45,73 3TNK@59,48
  15 attack 2TNK@41,75 3TNK@59,48
  15 attack 2TNK@43,75 3TNK@59,48
  15 wait-until gone 3TNK@59,48
  15 attack 2TNK@43,73 DOME@54,45
  15 attack 2TNK@45,73 DOME@54,45
  15 attack 2TNK@41,75 DOME@54,45
  15 attack 2TNK@43,75 DOME@54,45
expect:
  - {fires: cross, by: 1m}
  - {fires: radar}
  - {outcome: won}
