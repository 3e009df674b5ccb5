format: 1
scenario: switch-example.sortie.yaml
length: 5s
expect:
  - {fires: Toggle, by: 1s}
  - {fires: Pay, by: 1s}
  - {variable: 1, is: 1}
