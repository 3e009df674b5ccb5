format: 1
scenario: thaw.sortie.yaml
carried-cash: 3500
carried-timer-frames: 3000
commands: |
  0 wait-until at team:armr/1/1 46,65 3
  0 move team:armr/1/1 79,63
  0 move team:armr/1/2 79,63
  0 move team:armr/1/3 79,63
  0 move team:armr/1/4 79,63
  0 move team:armr/1/5 79,63
  0 move team:armr/1/6 79,63
  0 wait-until at team:armr/1/1 79,63 3
  0 attack team:armr/1/1 tower
  0 attack team:armr/1/2 tower
  0 attack team:armr/1/3 tower
  0 attack team:armr/1/4 tower
  0 attack team:armr/1/5 tower
  0 attack team:armr/1/6 tower
  0 wait-until gone tower
  0 attack team:armr/1/1 guard
  0 attack team:armr/1/2 guard
  0 attack team:armr/1/3 guard
  0 attack team:armr/1/4 guard
  0 attack team:armr/1/5 guard
  0 attack team:armr/1/6 guard
  0 wait-until gone guard
  0 attack team:armr/1/1 command
  0 attack team:armr/1/2 command
  0 attack team:armr/1/3 command
  0 attack team:armr/1/4 command
  0 attack team:armr/1/5 command
  0 attack team:armr/1/6 command
expect:
  - {count: 6, type: 2TNK, house: Greece, by: 20s}
  - {never: rel1}
  - {outcome: won, by: 4m}
