format: 1
scenario: format-1.ini
length: 1m
seed: 2
commands: |
  15 move scout 47,45
expect:
  - {fires: win, from: 11s, by: 13s}
  - {never: "off"}
  - {count: 1, type: JEEP, house: Greece, near: [47, 45], within: 1}
  - {variable: alarm, is: 1}
  - {outcome: won}
