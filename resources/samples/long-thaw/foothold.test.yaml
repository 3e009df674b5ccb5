format: 1
scenario: foothold.sortie.yaml
commands: |
  0 move Dart 52,57
  0 wait-until idle Dart
  0 attack-move Ash 59,64
  0 attack-move Birch 59,64
  0 attack-move Cedar 59,64
  0 attack-move Dart 59,64
  0 attack-move Elm 59,64
  0 wait-until at Cedar 59,64 3
  0 attack-move Ash 67,62
  0 attack-move Birch 67,62
  0 attack-move Cedar 67,62
  0 attack-move Dart 67,62
  0 attack-move Elm 67,62
  0 wait-until gone E1@69,61
  0 attack Ash radar
  0 attack Birch radar
  0 attack Cedar radar
  0 attack Dart radar
  0 attack Elm radar
  0 wait-until gone radar
  0 attack Ash generator
  0 attack Birch generator
  0 attack Cedar generator
  0 attack Dart generator
  0 attack Elm generator
  0 wait-until gone generator
  0 attack-move Ash 58,64
  0 attack-move Birch 58,64
  0 attack-move Cedar 58,64
  0 attack-move Dart 58,64
  0 attack-move Elm 58,64
expect:
  - {fires: tip1}
  - {fires: alrm}
  - {never: los1}
  - {outcome: won, by: 4m}
