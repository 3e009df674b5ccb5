format: 1
ruleset: open
name: Spike trap
theater: dungeon
game:
  hero:
    object: hero
    stats: [{variable: health, role: health}]
variables:
  - {number: 0, name: health, initial: 100}
triggers:
  - name: spikes
    kind: tile
    type: 100
    look: plate
    places: [{at: [2, 0]}]
    properties: {damage: 30}
  - name: way out
    kind: region
    when: {reaches: {cell: [4, 0], who: hero}}
    do: [{start-dialogue: farewell}, {call: {name: fanfare, value: 3}}, win-game]
dialogues:
  - name: farewell
    lines: [{speaker: Porter, text: Mind the step.}]
objects:
  - {type: hero, name: hero, house: Blue, at: [0, 0]}
floors:
  - name: corridor
    size: [5, 1]
    event-layer: 0
    layers:
      - name: ground
        rows: |
          flagstones*5
