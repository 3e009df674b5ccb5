format: 1
scenario: hold-the-pass.sortie.yaml
length: 90s
commands: |
  16 move 24,32 26,29
  400 move "Terran Marine@24,32" 26,35
  720 move "Terran Marine@24,32" 26,29
expect:
  - {fires: Wave 1, from: 11s, by: 13s}
  - {fires: South trap, from: 32s}
  - {variable: Last wave, is: 1, by: 53s}
  - {never: Overrun}
  - {outcome: won}
