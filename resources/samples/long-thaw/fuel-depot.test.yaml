format: 1
scenario: fuel-depot.sortie.yaml
carried-cash: 3500
carried-timer-frames: 3000
commands: |
  0 attack-move Fir 64,57
  0 attack-move Gorse 64,57
  0 attack-move Hazel 64,57
  0 attack-move Ivy 64,57
  0 attack-move Juniper 64,57
  0 wait-until at Hazel 64,57 3
  0 attack-move Fir 74,57
  0 attack-move Gorse 74,57
  0 attack-move Hazel 74,57
  0 attack-move Ivy 74,57
  0 attack-move Juniper 74,57
  0 wait-until at Hazel 74,57 3
  0 move Ivy 73,52
  0 wait-until idle Ivy
  0 attack Fir tank1
  0 attack Gorse tank1
  0 attack Hazel tank1
  0 wait-until gone tank1
  0 attack Fir tank2
  0 attack Gorse tank2
  0 attack Hazel tank2
  0 wait-until gone tank2
  0 attack Fir tank3
  0 attack Gorse tank3
  0 attack Hazel tank3
  0 wait-until gone tank3
expect:
  - {fires: fuel}
  - {never: los1}
  - {outcome: won, by: 3m}
