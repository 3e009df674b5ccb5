format: 1
scenario: story.sortie.yaml
commands: |
  0 walk 5,9
  0 wait-until turn
  0 continue
  0 choose 2
  0 continue
  0 walk 6,14
  0 wait-until turn
  0 walk 7,16
  0 wait-until turn
  0 walk 6,9
  0 wait-until turn
  0 walk 12,9
  0 wait-until turn
  0 continue
  0 continue
  0 walk 20,9
  0 wait-until turn
  0 walk 21,2
  0 wait-until turn
  0 walk 25,2
  0 wait-until turn
  0 walk 27,4
  0 wait-until turn
  0 walk 20,9
  0 wait-until turn
  0 walk 7,9
  0 wait-until turn
  0 continue
  0 continue
  0 continue
  0 continue
expect:
  - {fires: intro}
  - {fires: miller flees}
  - {fires: guard hears}
  - {fires: guard gives up}
  - {variable: gold, is: 10}
  - {outcome: won}
