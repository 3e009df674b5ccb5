format: 1
ruleset: open
name: Seven Against One
briefing: The red citadel sends a wave at seven villages, again and again. Keep yours standing, gather tanks, and raze every building in the citadel.
houses:
  - {house: Blue, allies: [Gold, Green, Orange, Grey, Violet, Brown]}
  - {house: Gold, allies: [Blue, Green, Orange, Grey, Violet, Brown]}
  - {house: Green, allies: [Blue, Gold, Orange, Grey, Violet, Brown]}
  - {house: Orange, allies: [Blue, Gold, Green, Grey, Violet, Brown]}
  - {house: Grey, allies: [Blue, Gold, Green, Orange, Violet, Brown]}
  - {house: Violet, allies: [Blue, Gold, Green, Orange, Grey, Brown]}
  - {house: Brown, allies: [Blue, Gold, Green, Orange, Grey, Violet]}
game:
  types:
    - {name: militia, base: soldier, sprite: guard, strength: 80, speed: 28}
variables:
  - {number: 0, name: wave}
triggers:
  - name: wave
    kind: region
    folder: Attacker
    repeat: always
    when: {time-is-up: 20s}
    on-init: [{say: The first wave comes in 20 seconds.}]
    do:
      - {change: {variable: wave, how: add, amount: 1}}
      - {say: A wave leaves the citadel!}
      - {create-units: {count: 3, type: wolf, house: Red, region: blue gate}}
      - {attack-region: {who: {house: Red}, from: blue gate, to: blue village}}
      - {create-units: {count: 3, type: wolf, house: Red, region: gold gate}}
      - {attack-region: {who: {house: Red}, from: gold gate, to: gold village}}
      - {create-units: {count: 3, type: wolf, house: Red, region: green gate}}
      - {attack-region: {who: {house: Red}, from: green gate, to: green village}}
      - {create-units: {count: 3, type: wolf, house: Red, region: orange gate}}
      - {attack-region: {who: {house: Red}, from: orange gate, to: orange village}}
      - {create-units: {count: 3, type: wolf, house: Red, region: grey gate}}
      - {attack-region: {who: {house: Red}, from: grey gate, to: grey village}}
      - {create-units: {count: 3, type: wolf, house: Red, region: violet gate}}
      - {attack-region: {who: {house: Red}, from: violet gate, to: violet village}}
      - {create-units: {count: 3, type: wolf, house: Red, region: brown gate}}
      - {attack-region: {who: {house: Red}, from: brown gate, to: brown village}}
  - name: armoured wave
    kind: region
    folder: Attacker
    repeat: always
    when: {time-is-up: 50s}
    do:
      - {say: Red tanks are heading for your village!}
      - {create-units: {count: 2, type: tank, house: Red, region: blue gate}}
      - {attack-region: {who: {house: Red}, from: blue gate, to: blue village}}
  - name: posts
    kind: region
    folder: Defenders
    when: {time-is-up: 1s}
    do:
      - {defend: {who: {house: Red}, region: citadel}}
      - {defend: {who: {house: Gold}, region: gold village}}
      - {defend: {who: {house: Green}, region: green village}}
      - {defend: {who: {house: Orange}, region: orange village}}
      - {defend: {who: {house: Grey}, region: grey village}}
      - {defend: {who: {house: Violet}, region: violet village}}
      - {defend: {who: {house: Brown}, region: brown village}}
  - name: new tank
    kind: region
    folder: Defenders
    repeat: always
    when: {time-is-up: 15s}
    do:
      - {create-units: {count: 1, type: tank, house: Blue, region: blue village}}
      - {say: The smiths have finished a tank.}
  - name: allies march
    kind: region
    folder: Defenders
    when: {inside: {region: citadel, who: {house: Blue}}}
    do:
      - {say: "You are through the gate, and the six villages march to join you!"}
      - {create-units: {count: 2, type: militia, house: Gold, region: gold village}}
      - {attack-region: {who: {house: Gold}, from: gold village, to: citadel}}
      - {create-units: {count: 2, type: militia, house: Green, region: green village}}
      - {attack-region: {who: {house: Green}, from: green village, to: citadel}}
      - {create-units: {count: 2, type: militia, house: Orange, region: orange village}}
      - {attack-region: {who: {house: Orange}, from: orange village, to: citadel}}
      - {create-units: {count: 2, type: militia, house: Grey, region: grey village}}
      - {attack-region: {who: {house: Grey}, from: grey village, to: citadel}}
      - {create-units: {count: 2, type: militia, house: Violet, region: violet village}}
      - {attack-region: {who: {house: Violet}, from: violet village, to: citadel}}
      - {create-units: {count: 2, type: militia, house: Brown, region: brown village}}
      - {attack-region: {who: {house: Brown}, from: brown village, to: citadel}}
  - name: victory
    kind: region
    folder: Outcome
    when: {no-enemy-buildings: {region: citadel, house: Blue}}
    do: [{remove-trigger: wave}, {say: The citadel has fallen.}, {pause: 2s}, win-game]
  - name: defeat
    kind: region
    folder: Outcome
    when: {gone: town hall}
    do: [{say: Your town hall has fallen.}, {blow-up: blue village}, {pause: 2s}, lose-game]
regions:
  - {number: 0, name: citadel, circle: {centre: [24, 24], radius: 6}}
  - {number: 1, name: blue village, circle: {centre: [24.5, 42.5], radius: 4}}
  - {number: 2, name: blue gate, box: [23, 31, 26, 34]}
  - {number: 3, name: gold village, circle: {centre: [9.5, 35.5], radius: 4}}
  - {number: 4, name: gold gate, box: [16, 27, 19, 30]}
  - {number: 5, name: green village, circle: {centre: [6.5, 19.5], radius: 4}}
  - {number: 6, name: green gate, box: [15, 21, 18, 24]}
  - {number: 7, name: orange village, circle: {centre: [16.5, 7.5], radius: 4}}
  - {number: 8, name: orange gate, box: [19, 15, 22, 18]}
  - {number: 9, name: grey village, circle: {centre: [31.5, 7.5], radius: 4}}
  - {number: 10, name: grey gate, box: [26, 15, 29, 18]}
  - {number: 11, name: violet village, circle: {centre: [41.5, 19.5], radius: 4}}
  - {number: 12, name: violet gate, box: [30, 21, 33, 24]}
  - {number: 13, name: brown village, circle: {centre: [38.5, 35.5], radius: 4}}
  - {number: 14, name: brown gate, box: [29, 27, 32, 30]}
objects:
  - {type: house, house: Red, at: [21, 21]}
  - {type: house, house: Red, at: [25, 21]}
  - {type: house, house: Red, at: [23, 24]}
  - {type: tower, house: Red, at: [20, 25]}
  - {type: tower, house: Red, at: [27, 25]}
  - {type: tower, house: Red, at: [23, 19]}
  - {type: tank, house: Red, at: [22, 27]}
  - {type: tank, house: Red, at: [25, 27]}
  - {type: house, name: town hall, house: Blue, at: [23, 44]}
  - {type: tower, house: Blue, at: [21, 40]}
  - {type: tank, name: right tank, house: Blue, at: [26, 41]}
  - {type: tank, name: left tank, house: Blue, at: [21, 41]}
  - {type: militia, house: Blue, at: [26, 39]}
  - {type: house, house: Gold, at: [6, 36]}
  - {type: tower, house: Gold, at: [9, 32]}
  - {type: militia, house: Gold, at: [11, 36]}
  - {type: militia, house: Gold, at: [8, 33]}
  - {type: militia, house: Gold, at: [12, 35]}
  - {type: house, house: Green, at: [2, 18]}
  - {type: tower, house: Green, at: [8, 18]}
  - {type: militia, house: Green, at: [6, 22]}
  - {type: militia, house: Green, at: [7, 17]}
  - {type: militia, house: Green, at: [8, 22]}
  - {type: house, house: Orange, at: [14, 4]}
  - {type: tower, house: Orange, at: [19, 8]}
  - {type: militia, house: Orange, at: [14, 8]}
  - {type: militia, house: Orange, at: [18, 6]}
  - {type: militia, house: Orange, at: [15, 10]}
  - {type: house, house: Grey, at: [32, 4]}
  - {type: tower, house: Grey, at: [33, 10]}
  - {type: militia, house: Grey, at: [29, 6]}
  - {type: militia, house: Grey, at: [33, 8]}
  - {type: militia, house: Grey, at: [29, 8]}
  - {type: house, house: Violet, at: [44, 18]}
  - {type: tower, house: Violet, at: [40, 22]}
  - {type: militia, house: Violet, at: [40, 17]}
  - {type: militia, house: Violet, at: [41, 22]}
  - {type: militia, house: Violet, at: [39, 18]}
  - {type: house, house: Brown, at: [40, 36]}
  - {type: tower, house: Brown, at: [35, 35]}
  - {type: militia, house: Brown, at: [39, 33]}
  - {type: militia, house: Brown, at: [36, 36]}
  - {type: militia, house: Brown, at: [37, 32]}
floors:
  - name: valley
    size: [48, 48]
    event-layer: 2
    layers:
      - name: terrain
        rows: |
          grass*48
          grass*48
          grass*48
          grass*48
          grass*48
          grass*48
          grass*15 road*3 grass*12 road*3 grass*15
          grass*15 road*3 grass*12 road*3 grass*15
          grass*15 road*3 grass*12 road*3 grass*15
          grass*16 road*2 grass*12 road*2 grass*16
          grass*16 road*3 grass*10 road*3 grass*16
          grass*17 road*2 sand*3 water*4 sand*3 road*2 grass*17
          grass*17 road*2 planks water*8 planks road*2 grass*17
          grass*16 sand planks*4 water*6 planks*4 sand grass*16
          grass*15 sand water*2 planks*3 sand*6 planks*3 water*2 sand grass*15
          grass*14 sand water*3 planks road*2 rough*6 road*2 planks water*3 sand grass*14
          grass*13 sand water*3 sand*2 road*3 rough*4 road*3 sand*2 water*3 sand grass*13
          grass*12 sand water*3 sand rough*3 road*2 flagstones*4 road*2 rough*3 sand water*3 sand grass*12
          grass*5 road*3 grass*4 sand water*3 sand rough*3 flagstones*8 rough*3 sand water*3 sand grass*4 road*3 grass*5
          grass*5 road*4 grass*2 sand water*3 sand rough*3 flagstones*10 rough*3 sand water*3 sand grass*2 road*4 grass*5
          grass*5 road*7 planks*3 rough*3 flagstones*12 rough*3 planks*3 road*7 grass*5
          grass*8 road*4 planks*2 road*4 flagstones*12 road*4 planks*2 road*4 grass*8
          grass*11 planks*3 road*3 flagstones*14 road*3 planks*3 grass*11
          grass*11 water*3 sand rough*2 flagstones*14 rough*2 sand water*3 grass*11
          grass*11 water*3 sand rough*2 flagstones*14 rough*2 sand water*3 grass*11
          grass*11 water*3 sand rough*2 flagstones*14 rough*2 sand water*3 grass*11
          grass*11 sand water*2 sand rough*3 flagstones*12 rough*3 sand water*2 sand grass*11
          grass*11 sand water*3 rough*3 flagstones*12 rough*3 water*3 sand grass*11
          grass*11 sand water*3 sand rough road*2 flagstones*10 road*2 rough sand water*3 sand grass*11
          grass*12 sand water planks*2 road*3 rough flagstones*8 rough road*3 planks*2 water sand grass*12
          grass*12 sand planks*3 road*2 rough*4 flagstones*4 rough*4 road*2 planks*3 sand grass*12
          grass*13 road planks*3 sand*2 rough*4 road*2 rough*4 sand*2 planks*3 road grass*13
          grass*12 road*3 planks water*3 sand rough*3 road*2 rough*3 sand water*3 planks road*3 grass*12
          grass*10 road*4 grass sand water*5 sand*2 road*2 sand*2 water*5 sand grass road*4 grass*10
          grass*8 road*5 grass*3 sand water*5 planks*4 water*5 sand grass*3 road*5 grass*8
          grass*8 road*3 grass*6 sand*2 water*3 planks*4 water*3 sand*2 grass*6 road*3 grass*8
          grass*8 road*3 grass*8 sand*3 planks*4 sand*3 grass*8 road*3 grass*8
          grass*23 road*2 grass*23
          grass*23 road*2 grass*23
          grass*23 road*2 grass*23
          grass*23 road*2 grass*23
          grass*23 road*3 grass*22
          grass*23 road*3 grass*22
          grass*23 road*3 grass*22
          grass*48
          grass*48
          grass*48
          grass*48
      - name: details
        rows: |
          tree*10 .*6 tree*2 . tree*3 . tree*4 .*5 tree .*4 flowers .*4 tree .*2 tree*3
          tree*8 . tree .*6 tree*3 flowers tree*2 . tree .*3 tree*5 .*2 flowers .*3 tree . tree*4 . tree*3
          tree*4 . tree*3 . tree*2 .*5 tree .*4 flowers tree .*8 tree .*6 tree .*3 tree*2 .*2 tree*2
          tree*2 .*3 tree*2 . tree .*6 flowers .*2 flowers .*20 tree*6 . tree .
          .*3 tree*6 flowers tree .*6 flowers .*2 tree .*2 tree .*2 tree .*9 tree*2 . tree*9
          . tree*5 . tree*2 .*28 tree . tree*9
          tree*5 .*2 tree*3 . tree .*22 flowers .*4 tree*2 . tree*2 . tree .*2
          tree . tree*3 . tree*3 .*12 flowers .*17 tree flowers tree*7
          tree .*2 tree*3 . tree flowers tree .*17 flowers .*8 tree .*4 tree . tree*2 .*2 tree
          tree*6 .*19 flowers*2 .*6 flowers .*5 tree .*3 tree .*2 tree .
          tree*2 . tree*3 .*5 flowers .*10 flowers .*20 tree*5
          tree .*2 tree flowers .*2 tree*2 .*24 flowers .*5 flowers . flowers tree*2 .*4
          tree . tree*3 .*33 flowers .*4 tree*2 . tree .
          .*2 tree*2 . tree .*29 flowers .*8 tree . tree*2
          tree*2 . tree . tree .*38 flowers . tree .
          tree . tree .*41 tree .*2 tree
          .*2 tree .*4 flowers .*2 flowers .*34 tree .*2
          .*23 brick-wall*2 .*11 flowers .*11
          .*48
          .*19 brick-wall .*8 brick-wall .*8 flowers .*10
          .*18 brick-wall*2 .*8 brick-wall*2 .*18
          .*40 flowers .*5 flowers tree
          tree .*4 flowers*2 .*38 tree*2 .
          tree*3 .*34 flowers .*5 flowers . tree*2 .
          tree*2 flowers . flowers .*12 brick-wall .*12 brick-wall .*8 flowers .*6 tree*2
          . tree .*15 brick-wall*2 .*10 brick-wall*2 .*15 tree*2
          tree*2 . tree*2 flowers .*40 tree .
          . tree*2 .*2 flowers .*35 flowers .*4 tree*2
          tree*2 . tree .*42 tree*2
          tree*2 flowers .*17 brick-wall*2 .*4 brick-wall*2 .*15 tree .*2 tree .
          tree . tree .*39 tree . tree .*2 tree
          tree .*45 tree*2
          tree*2 . tree .*38 tree . tree*3 .
          tree . tree . tree .*39 tree . tree*2
          tree*4 .*40 flowers tree . tree
          tree*2 .*41 tree*4 .
          . tree*2 flowers .*11 flowers .*28 tree*4
          . tree*2 .*4 flowers .*3 flowers . flowers .*20 flowers .*10 tree*2 .
          tree*2 .*4 flowers .*10 flowers*2 .*8 flowers .*17 flowers tree .
          tree .*41 flowers .*4 tree
          .*8 tree .*27 tree*2 . tree .*4 flowers*2 .*2
          .*7 tree*6 .*21 tree .*2 flowers . tree*2 .*7
          .*5 tree*3 .*2 tree*2 .*4 tree .*20 tree*2 . tree*3 .*3 flowers .
          .*2 flowers . tree*3 . tree*2 . tree*2 .*15 flowers .*2 tree . tree . tree*5 . tree . tree .*4
          .*2 tree . tree*6 . tree flowers tree*2 . tree .*2 tree .*14 tree*2 . tree . tree*5 .*3 flowers
          . tree .*2 tree*2 . tree . tree*8 . tree .*12 tree*2 . tree*2 . tree*2 . tree*4 . tree*2 .
          . tree . tree . tree*2 .*3 tree*3 .*3 tree*4 .*7 tree*2 .*2 tree*2 .*3 tree*2 .*3 tree*3 . tree .*2
          tree*6 . flowers tree . tree*2 . tree*2 . tree . tree*4 .*5 tree*2 . tree*4 . tree*3 . tree flowers .*6 tree
      - name: events
