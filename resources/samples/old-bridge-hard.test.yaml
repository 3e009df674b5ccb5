format: 1
scenario: old-bridge.sortie.yaml
difficulty: hard
length: 5m
commands: |
  15 move 2TNK@43,73 55,57
  15 move 2TNK@45,73 56,57
  15 move 2TNK@41,75 57,57
  15 move 2TNK@43,75 58,57
  15 wait-until fired cross
  560 attack 2TNK@43,73 DOME@54,45
  560 attack 2TNK@45,73 DOME@54,45
  560 attack 2TNK@41,75 DOME@54,45
  560 attack 2TNK@43,75 DOME@54,45
  560 attack team:armour/1/1 DOME@54,45
  560 attack team:armour/1/2 DOME@54,45
  560 attack team:armour/1/3 DOME@54,45
expect:
  - {fires: cross, by: 1m}
  - {fires: radar}
  - {outcome: won}
