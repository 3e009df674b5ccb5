format: 1
scenario: seven-against-one.sortie.yaml
commands: |
  1600 attack-move new:Blue/tank/1 24,26
  1600 attack-move new:Blue/tank/3 24,26
  1600 attack-move new:Blue/tank/4 24,26
  1600 attack-move new:Blue/tank/5 24,26
  1600 attack-move new:Blue/tank/6 24,26
  1600 attack-move new:Blue/tank/7 24,26
expect:
  - {fires: wave, from: 20s, by: 21s}
  - {fires: allies march}
  - {never: defeat}
  - {outcome: won}
