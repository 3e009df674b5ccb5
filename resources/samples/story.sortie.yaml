format: 1
ruleset: open
name: The Bell of Alder Vale
briefing: The baron has taken the village bell. Find the key to his yard, fetch the bell, and outrun the guard.
houses:
  - {house: Blue, allies: [Green]}
  - {house: Red, allies: [Green, Grey]}
  - {house: Green, allies: [Blue, Red, Grey]}
  - {house: Grey, allies: [Red, Green]}
game:
  hero:
    object: Wren
    stats:
      - {variable: health, role: health, icon: heart}
      - {variable: gold, icon: coins}
      - {variable: key, role: item, icon: yellow-key}
      - {variable: bell, role: item, icon: bell}
  speakers:
    - {name: Wren, portrait: hero}
    - {name: Elder, portrait: elder}
    - {name: Miller, portrait: villager}
    - {name: Pip, portrait: child}
variables:
  - {number: 0, name: health, initial: 100}
  - {number: 1, name: gold}
  - {number: 2, name: key}
  - {number: 3, name: bell}
  - {number: 4, name: wants pay}
triggers:
  - name: intro
    kind: region
    folder: Village
    when: {inside: {region: square, who: hero}}
    on-init: [{say: "Follow the road to the square, with the arrow keys or a click."}]
    do: [{start-dialogue: welcome}]
    on-clean-up: [{say: The miller is by his fields in the south.}]
  - name: gossip
    kind: region
    folder: Village
    note: The area follows Pip.
    when: {inside-moving: {region: earshot, follows: Pip, who: hero}}
    do: [{start-dialogue: gossip}]
    on-leave: [{say: "Pip: And mind the wolf by the chest!"}]
  - name: miller flees
    kind: region
    folder: Village
    when: {within: {of: miller, cells: 3, who: hero}}
    do:
      - {say: "Miller: It wasn't me! He runs, and something falls from his pocket."}
      - {flee: {who: miller, from: hero}}
      - {place-tile: {trigger: dropped key, cell: [7, 16]}}
  - name: miller caught
    kind: region
    folder: Village
    when: {within: {of: miller, cells: 1, who: hero}}
    do: [{calm: miller}, {start-dialogue: confession}]
  - name: homecoming
    kind: region
    folder: Village
    when: {inside: {region: square, who: hero}}
    if: [{compare: {variable: bell, is: at-least, amount: 1}}]
    do: [{remove-trigger: guard hears}, {defend: {who: guard, region: post}}, {start-dialogue: thanks}, win-game]
  - name: gravel crunches
    kind: region
    folder: Yard
    repeat: always
    when: {inside: {region: gravel, who: hero}}
    do: [{say: The gravel crunches underfoot.}, {make-noise: {cells: 8, who: hero}}]
  - name: guard hears
    kind: region
    folder: Yard
    repeat: always
    when: {hears: {listener: guard, noise: any, who: hero}}
    do: [{say: "Guard: Who goes there?"}, {chase: {who: guard, target: hero}}, {add-trigger: guard gives up}]
  - name: guard gives up
    kind: region
    folder: Yard
    dormant: true
    when: {inside: {region: west bank, who: hero}}
    do: [{say: "Guard: And stay on your side of the river!"}, {defend: {who: guard, region: post}}]
  - name: wolf wakes
    kind: region
    folder: Woods
    when: {time-is-up: 1s}
    do: [{defend: {who: wolf, region: den}}]
  - name: dropped key
    kind: tile
    folder: Village
    type: item
    look: yellow-key
    do:
      - {give: {item: key, amount: 1}}
  - name: signpost
    kind: tile
    folder: Village
    type: custom
    look: sign
    blocks: true
    do:
      - {say: "East: the yard of the baron. Keep out."}
    places:
      - {layer: 2, at: [10, 10]}
  - name: yard door
    kind: tile
    folder: Yard
    type: door
    look: yellow-door
    blocks: true
    do:
      - {unlock: {key: key, amount: 1}}
    places:
      - {layer: 2, at: [20, 9]}
  - name: village bell
    kind: tile
    folder: Yard
    type: item
    look: bell
    do:
      - {give: {item: bell, amount: 1}}
      - {say: The bell clangs. Run for the square!}
      - {make-noise: {cells: 12, who: hero}}
    places:
      - {layer: 2, at: [27, 4]}
  - name: chest
    kind: tile
    folder: Woods
    type: item
    look: chest
    do:
      - {give: {item: gold, amount: 20}}
      - {give: {item: health, amount: 60}}
    places:
      - {layer: 2, at: [29, 13]}
dialogues:
  - name: welcome
    lines:
      - {speaker: Elder, text: "A traveller! We would ring you in, but the baron has carried off our bell."}
      - label: ask
        speaker: Elder
        text: It stands in his yard, across the river. Will you bring it home?
        choices:
          - {text: Gladly., go-to: advice}
          - text: For ten gold.
            do: [{change: {variable: wants pay, how: set, amount: 1}}]
            go-to: advice
          - {text: "Why did he take it?", go-to: why}
      - {label: why, speaker: Elder, text: It woke him before noon., go-to: ask}
      - {label: advice, speaker: Elder, text: "The yard is locked. Our miller has had a new hat and a guilty look all week, so start with him."}
  - name: gossip
    lines:
      - {speaker: Pip, text: "The guard is too strong to fight, but he is slow, and he only comes when he hears you."}
      - {speaker: Pip, text: "Stay off the gravel. I go round behind the hedge."}
  - name: confession
    lines:
      - {speaker: Miller, text: "All right, I lent him my cart! He left me a key so that I could fetch it back."}
      - speaker: Miller
        text: You won't tell the elder?
        choices:
          - {text: Your secret is safe., go-to: bread}
          - {text: Tell him yourself., ends: true}
      - {label: bread, speaker: Miller, text: Then take this loaf., do: [{give: {item: health, amount: 40}}]}
  - name: thanks
    lines:
      - {speaker: Elder, text: "Our bell! I could hear you coming from the bridge."}
      - speaker: Elder
        text: Here are your ten gold, as agreed.
        if: [{compare: {variable: wants pay, is: exactly, amount: 1}}]
        do: [{give: {item: gold, amount: 10}}]
      - {speaker: Wren, text: "When will you ring it?"}
      - {speaker: Elder, text: At dawn. Twice as long as usual.}
regions:
  - {number: 0, name: square, box: [4, 7, 9, 11]}
  - {number: 1, name: earshot, circle: {centre: [12.5, 8.5], radius: 2}}
  - {number: 2, name: gravel, cells: [[23, 7], [24, 7], [25, 7], [26, 7], [27, 7], [28, 7], [23, 8], [24, 8], [25, 8], [26, 8], [27, 8], [28, 8], [23, 9], [24, 9], [25, 9], [26, 9], [27, 9], [28, 9]]}
  - {number: 3, name: post, box: [28, 7, 30, 9]}
  - {number: 4, name: west bank, box: [13, 8, 15, 11]}
  - {number: 5, name: den, circle: {centre: [28.5, 14.5], radius: 3}}
objects:
  - {type: hero, name: Wren, house: Blue, at: [1, 9]}
  - {type: elder, house: Green, at: [6, 7]}
  - {type: child, name: Pip, house: Green, at: [12, 8]}
  - {type: villager, name: miller, house: Green, at: [7, 16]}
  - {type: guard, name: guard, house: Red, at: [29, 8]}
  - {type: wolf, name: wolf, house: Grey, at: [28, 15]}
  - {type: house, house: Green, at: [2, 2]}
  - {type: house, house: Green, at: [9, 2]}
  - {type: house, house: Green, at: [2, 5]}
  - {type: house, house: Green, at: [9, 5]}
  - {type: house, house: Green, at: [10, 14]}
floors:
  - name: vale
    size: [32, 20]
    event-layer: 2
    layers:
      - name: terrain
        rows: |
          grass*14 water*2 grass*16
          grass*13 sand water*2 sand grass*3 flagstones*11 grass
          grass*13 sand water*2 sand grass*3 flagstones*11 grass
          grass*13 sand water*2 sand grass*3 flagstones*11 grass
          grass*6 road grass*6 sand water*2 sand grass*3 flagstones*7 carpet flagstones*3 grass
          grass*6 road grass*6 sand water*3 sand grass*2 flagstones*11 grass
          grass*6 road grass*6 sand*2 water*2 sand grass*2 flagstones*11 grass
          grass*5 road*3 grass*6 sand water*2 sand grass*2 flagstones*3 rough*6 flagstones*2 grass
          grass*5 road*3 grass*6 sand water*2 sand grass*2 flagstones*3 rough*6 flagstones*2 grass
          road*15 planks*2 road*4 flagstones*2 rough*6 flagstones*2 grass
          grass*5 road*3 grass*6 sand water*2 sand grass road flagstones*11 grass
          grass*6 road grass*6 sand water*3 sand grass road grass*12
          grass*6 road grass*6 sand water*2 sand grass*2 road grass*12
          grass*6 road grass*6 sand water*2 sand grass*2 road grass*12
          grass*6 road grass*6 sand water*2 sand grass*2 road*4 grass*9
          grass*6 road grass*6 sand water*2 sand grass*15
          grass*6 road*4 grass*3 sand water*2 sand*2 grass*14
          grass*13 sand*2 water*2 sand grass*14
          grass*14 sand water*2 sand grass*14
          grass*15 water*2 grass*15
      - name: details
        rows: |
          tree*14 .*2 tree*16
          tree flowers .*5 tree .*2 flowers .*7 tree . brick-wall*11 tree
          tree .*19 brick-wall barrel .*7 barrel brick-wall tree
          tree .*2 flowers .*14 flowers . brick-wall . hedge*3 . pillar . pillar . brick-wall tree
          tree .*4 flowers .*14 brick-wall .*3 hedge .*5 brick-wall tree
          tree .*19 brick-wall . hedge . hedge . pillar . pillar . brick-wall tree
          tree .*19 brick-wall . hedge .*7 brick-wall tree
          tree .*2 flowers well .*5 flowers .*9 brick-wall . hedge .*7 brick-wall tree
          tree .*19 brick-wall .*9 brick-wall tree
          .*29 barrel brick-wall tree
          tree .*19 brick-wall*11 tree
          tree . flowers .*21 tree .*3 flowers . tree*2
          tree .*8 flowers .*11 flowers .*5 tree .*3 tree
          tree fence*3 tree .*19 tree .*6 tree
          tree crops*3 fence .*13 tree .*11 tree*2
          tree crops*3 fence .*16 flowers .*2 tree .*2 bones .*3 tree
          tree crops*3 fence .*22 tree .*2 tree*2
          tree crops*3 fence .*5 flowers .*9 tree .*2 flowers .*7 tree
          tree fence*3 . flowers .*3 tree .*14 tree .*3 tree .*2 tree
          tree*15 .*2 tree*15
      - name: events
