format: 1
ruleset: open
name: The Dragon's Tower
briefing: Climb three floors and free the astronomer. Every fight has a price in health, so choose their order with care.
theater: dungeon
game:
  hero:
    object: Wren
    stats:
      - {variable: health, role: health, icon: heart}
      - {variable: attack, role: attack, icon: sword}
      - {variable: defence, role: defence, icon: shield}
      - {variable: gold, icon: coins}
      - {variable: yellow key, role: item, icon: yellow-key}
      - {variable: blue key, role: item, icon: blue-key}
      - {variable: red key, role: item, icon: red-key}
  speakers:
    - {name: Wren, portrait: hero}
    - {name: Keeper, portrait: elder}
    - {name: Astronomer, portrait: princess}
variables:
  - {number: 0, name: health, initial: 250}
  - {number: 1, name: attack, initial: 10}
  - {number: 2, name: defence, initial: 10}
  - {number: 3, name: gold}
  - {number: 4, name: yellow key}
  - {number: 5, name: blue key}
  - {number: 6, name: red key}
  - {number: 7, name: had a gift}
triggers:
  - name: arrival
    kind: region
    folder: Story
    when: {inside: {region: entrance, who: hero}}
    do: [{start-dialogue: arrival}]
  - name: keeper
    kind: tile
    folder: Story
    type: dialogue
    look: elder
    blocks: true
    do:
      - {start-dialogue: keeper}
    places:
      - {layer: 2, at: [7, 11]}
  - name: astronomer
    kind: tile
    folder: Story
    type: dialogue
    look: princess
    blocks: true
    do:
      - {start-dialogue: rescue}
      - win-game
    places:
      - {floor: summit, layer: 2, at: [6, 1]}
  - name: slime
    kind: tile
    folder: Monsters
    type: battle
    look: slime
    blocks: true
    do:
      - {fight: {health: 30, attack: 14, defence: 1}}
      - {give: {item: gold, amount: 3}}
    places:
      - {layer: 2, at: [2, 5]}
      - {layer: 2, at: [6, 7]}
      - {layer: 2, at: [10, 9]}
      - {layer: 2, at: [3, 11]}
  - name: red slime
    kind: tile
    folder: Monsters
    type: battle
    look: red-slime
    blocks: true
    do:
      - {fight: {health: 45, attack: 19, defence: 2}}
      - {give: {item: gold, amount: 5}}
    places:
      - {layer: 2, at: [10, 2]}
      - {layer: 2, at: [11, 5]}
      - {floor: armoury, layer: 2, at: [3, 7]}
  - name: bat
    kind: tile
    folder: Monsters
    note: One bat sits on a key. A battle has the higher priority, so it runs first.
    type: battle
    look: bat
    blocks: true
    do:
      - {fight: {health: 35, attack: 28, defence: 3}}
      - {give: {item: gold, amount: 6}}
    places:
      - {layer: 2, at: [3, 1]}
      - {floor: armoury, layer: 2, at: [2, 4]}
      - {floor: armoury, layer: 2, at: [11, 6]}
      - {floor: armoury, layer: 2, at: [6, 10]}
  - name: skeleton
    kind: tile
    folder: Monsters
    type: battle
    look: skeleton
    blocks: true
    do:
      - {fight: {health: 60, attack: 34, defence: 6}}
      - {give: {item: gold, amount: 10}}
    places:
      - {floor: armoury, layer: 2, at: [6, 4]}
      - {floor: armoury, layer: 2, at: [9, 8]}
      - {floor: armoury, layer: 2, at: [3, 10]}
      - {floor: summit, layer: 2, at: [2, 7]}
      - {floor: summit, layer: 2, at: [10, 7]}
  - name: ghost
    kind: tile
    folder: Monsters
    type: battle
    look: ghost
    blocks: true
    do:
      - {fight: {health: 70, attack: 38, defence: 9}}
      - {give: {item: gold, amount: 12}}
    places:
      - {floor: armoury, layer: 2, at: [10, 2]}
      - {floor: summit, layer: 2, at: [1, 3]}
      - {floor: summit, layer: 2, at: [11, 3]}
  - name: dark knight
    kind: tile
    folder: Monsters
    type: battle
    look: dark-knight
    blocks: true
    do:
      - {fight: {health: 90, attack: 48, defence: 16}}
      - {give: {item: gold, amount: 20}}
    places:
      - {floor: summit, layer: 2, at: [5, 7]}
  - name: warlock
    kind: tile
    folder: Monsters
    type: battle
    look: warlock
    blocks: true
    do:
      - {fight: {health: 110, attack: 52, defence: 14}}
      - {give: {item: gold, amount: 25}}
    places:
      - {floor: summit, layer: 2, at: [2, 9]}
  - name: dragon
    kind: tile
    folder: Monsters
    type: battle
    look: dragon
    blocks: true
    do:
      - {fight: {health: 300, attack: 66, defence: 22}}
      - {give: {item: gold, amount: 100}}
    places:
      - {floor: summit, layer: 2, at: [6, 3]}
  - name: yellow key
    kind: tile
    folder: Items
    type: item
    look: yellow-key
    do:
      - {give: {item: yellow key, amount: 1}}
    places:
      - {layer: 2, at: [2, 3]}
      - {layer: 2, at: [9, 8]}
      - {layer: 2, at: [1, 11]}
      - {floor: armoury, layer: 2, at: [1, 6]}
      - {floor: armoury, layer: 2, at: [11, 6]}
      - {floor: armoury, layer: 2, at: [1, 11]}
      - {floor: summit, layer: 2, at: [2, 11]}
      - {floor: summit, layer: 2, at: [11, 11]}
  - name: blue key
    kind: tile
    folder: Items
    type: item
    look: blue-key
    do:
      - {give: {item: blue key, amount: 1}}
    places:
      - {floor: armoury, layer: 2, at: [1, 10]}
  - name: red key
    kind: tile
    folder: Items
    type: item
    look: red-key
    do:
      - {give: {item: red key, amount: 1}}
    places:
      - {floor: summit, layer: 2, at: [1, 9]}
  - name: potion
    kind: tile
    folder: Items
    type: item
    look: potion
    do:
      - {give: {item: health, amount: 80}}
    places:
      - {layer: 2, at: [11, 1]}
      - {layer: 2, at: [1, 4]}
      - {layer: 2, at: [4, 9]}
      - {floor: armoury, layer: 2, at: [5, 6]}
      - {floor: armoury, layer: 2, at: [7, 6]}
      - {floor: armoury, layer: 2, at: [11, 10]}
      - {floor: summit, layer: 2, at: [1, 1]}
      - {floor: summit, layer: 2, at: [1, 11]}
  - name: ruby
    kind: tile
    folder: Items
    type: item
    look: red-gem
    do:
      - {give: {item: attack, amount: 3}}
    places:
      - {layer: 2, at: [9, 1]}
      - {layer: 2, at: [8, 9]}
      - {floor: armoury, layer: 2, at: [1, 7]}
      - {floor: summit, layer: 2, at: [1, 2]}
  - name: sapphire
    kind: tile
    folder: Items
    type: item
    look: blue-gem
    do:
      - {give: {item: defence, amount: 3}}
    places:
      - {layer: 2, at: [1, 3]}
      - {layer: 2, at: [3, 8]}
      - {floor: armoury, layer: 2, at: [6, 6]}
      - {floor: armoury, layer: 2, at: [11, 9]}
      - {floor: summit, layer: 2, at: [11, 2]}
  - name: sword
    kind: tile
    folder: Items
    type: item
    look: sword
    do:
      - {give: {item: attack, amount: 10}}
    places:
      - {floor: armoury, layer: 2, at: [10, 1]}
  - name: shield
    kind: tile
    folder: Items
    type: item
    look: shield
    do:
      - {give: {item: defence, amount: 10}}
    places:
      - {floor: summit, layer: 2, at: [11, 1]}
  - name: yellow door
    kind: tile
    folder: Ways
    type: door
    look: yellow-door
    blocks: true
    do:
      - {unlock: {key: yellow key, amount: 1}}
    places:
      - {layer: 2, at: [4, 1]}
      - {layer: 2, at: [10, 3]}
      - {layer: 2, at: [2, 9]}
      - {floor: armoury, layer: 2, at: [3, 5]}
      - {floor: armoury, layer: 2, at: [9, 5]}
      - {floor: summit, layer: 2, at: [1, 5]}
      - {floor: summit, layer: 2, at: [11, 5]}
  - name: blue door
    kind: tile
    folder: Ways
    type: door
    look: blue-door
    blocks: true
    do:
      - {unlock: {key: blue key, amount: 1}}
    places:
      - {floor: armoury, layer: 2, at: [10, 3]}
  - name: red door
    kind: tile
    folder: Ways
    type: door
    look: red-door
    blocks: true
    do:
      - {unlock: {key: red key, amount: 1}}
    places:
      - {floor: summit, layer: 2, at: [6, 6]}
  - name: gate
    kind: tile
    folder: Ways
    type: custom
    look: gate
    blocks: true
    do:
      - {say: The gate has no lock. There must be a lever.}
    places:
      - {floor: armoury, layer: 2, at: [6, 8]}
  - name: lever
    kind: tile
    folder: Ways
    type: custom
    look: lever
    blocks: true
    do:
      - {say: Somewhere a gate rattles open.}
      - {remove-tiles: gate}
      - {remove-tiles: lever}
    places:
      - {floor: armoury, layer: 2, at: [1, 8]}
  - name: up to the armoury
    kind: tile
    folder: Ways
    type: stairs
    look: stairs-up
    do:
      - {travel: {floor: armoury, cell: [2, 1]}}
    places:
      - {layer: 2, at: [1, 1]}
  - name: down to the cellar
    kind: tile
    folder: Ways
    type: stairs
    look: stairs-down
    do:
      - {travel: {floor: cellar, cell: [2, 1]}}
    places:
      - {floor: armoury, layer: 2, at: [1, 1]}
  - name: up to the summit
    kind: tile
    folder: Ways
    type: stairs
    look: stairs-up
    do:
      - {travel: {floor: summit, cell: [9, 10]}}
    places:
      - {floor: armoury, layer: 2, at: [9, 11]}
  - name: down to the armoury
    kind: tile
    folder: Ways
    type: stairs
    look: stairs-down
    do:
      - {travel: {floor: armoury, cell: [9, 10]}}
    places:
      - {floor: summit, layer: 2, at: [9, 11]}
  - name: shop
    kind: tile
    folder: Items
    type: shop
    look: merchant
    blocks: true
    do:
      - {offer: {goods: attack, amount: 4, currency: gold, price: 20}}
      - {offer: {goods: defence, amount: 4, currency: gold, price: 20}}
      - {offer: {goods: health, amount: 150, currency: gold, price: 20}}
      - {offer: {goods: yellow key, amount: 1, currency: gold, price: 10}}
    places:
      - {floor: armoury, layer: 2, at: [6, 1]}
dialogues:
  - name: arrival
    lines:
      - {speaker: Keeper, text: "A dragon has settled on our summit, and the astronomer is trapped behind it."}
      - {speaker: Keeper, text: "Walk with the arrow keys, or click where you want to go. Talk to me before you climb."}
  - name: keeper
    lines:
      - label: ask
        speaker: Keeper
        text: What do you need?
        choices:
          - {text: "How do fights work?", go-to: fights}
          - text: Can you spare anything?
            if: [{compare: {variable: had a gift, is: exactly, amount: 0}}]
            do: [{give: {item: yellow key, amount: 1}}, {change: {variable: had a gift, how: set, amount: 1}}]
            go-to: gift
          - {text: "Nothing, thank you.", ends: true}
      - {label: fights, speaker: Keeper, text: "The number on a monster is the health that it would cost you. Gems make it smaller, so fetch them first.", go-to: ask}
      - {label: gift, speaker: Keeper, text: "My last key. There is a sword behind the blue door upstairs.", go-to: ask}
  - name: rescue
    lines:
      - {speaker: Astronomer, text: "At last! It has been sitting in front of my telescope for nine nights."}
      - {speaker: Wren, text: "I thought that you were a prisoner."}
      - {speaker: Astronomer, text: "That too. Come and look at the comet."}
regions:
  - {number: 0, name: entrance, box: [6, 10, 7, 12]}
objects:
  - {type: hero, name: Wren, house: Blue, at: [6, 11]}
floors:
  - name: cellar
    size: [13, 13]
    event-layer: 2
    layers:
      - name: terrain
        rows: |
          brick-wall*13
          brick-wall flagstones*7 brick-wall flagstones*3 brick-wall
          brick-wall*5 flagstones brick-wall flagstones brick-wall flagstones*3 brick-wall
          brick-wall flagstones*3 brick-wall flagstones brick-wall flagstones brick-wall*2 flagstones brick-wall*2
          brick-wall flagstones*3 brick-wall flagstones brick-wall flagstones*5 brick-wall
          brick-wall*2 flagstones brick-wall*2 flagstones brick-wall*5 flagstones brick-wall
          brick-wall flagstones*11 brick-wall
          brick-wall flagstones brick-wall*4 flagstones brick-wall*4 flagstones brick-wall
          brick-wall flagstones brick-wall flagstones*2 brick-wall flagstones brick-wall flagstones*2 brick-wall flagstones brick-wall
          brick-wall flagstones*4 brick-wall flagstones brick-wall flagstones*4 brick-wall
          brick-wall flagstones brick-wall*4 flagstones brick-wall*4 flagstones brick-wall
          brick-wall flagstones*11 brick-wall
          brick-wall*13
      - name: details
        rows: |
          .*3 torch .*5 torch .*3
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*9 barrel .*3
          .*13
      - name: events
  - name: armoury
    size: [13, 13]
    event-layer: 2
    layers:
      - name: terrain
        rows: |
          brick-wall*13
          brick-wall flagstones*3 brick-wall flagstones planks flagstones brick-wall flagstones*3 brick-wall
          brick-wall flagstones brick-wall flagstones brick-wall flagstones*3 brick-wall flagstones*3 brick-wall
          brick-wall flagstones brick-wall flagstones brick-wall*2 flagstones brick-wall*3 flagstones brick-wall*2
          brick-wall flagstones*11 brick-wall
          brick-wall*3 flagstones brick-wall*5 flagstones brick-wall flagstones brick-wall
          brick-wall flagstones*3 brick-wall flagstones*3 brick-wall flagstones brick-wall flagstones brick-wall
          brick-wall flagstones*3 brick-wall flagstones*3 brick-wall flagstones brick-wall flagstones brick-wall
          brick-wall flagstones*3 brick-wall*2 flagstones brick-wall*2 flagstones brick-wall flagstones brick-wall
          brick-wall*5 flagstones*3 brick-wall flagstones brick-wall flagstones brick-wall
          brick-wall flagstones*9 brick-wall flagstones brick-wall
          brick-wall flagstones*2 brick-wall*6 flagstones brick-wall*3
          brick-wall*13
      - name: details
        rows: |
          .*3 torch .*5 torch .*3
          .*5 barrel . barrel .*5
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
      - name: events
  - name: summit
    size: [13, 13]
    event-layer: 2
    layers:
      - name: terrain
        rows: |
          brick-wall*13
          brick-wall flagstones*2 brick-wall flagstones*2 carpet flagstones*2 brick-wall flagstones*2 brick-wall
          brick-wall flagstones*2 brick-wall flagstones*2 carpet flagstones*2 brick-wall flagstones*2 brick-wall
          brick-wall flagstones brick-wall*4 carpet brick-wall*4 flagstones brick-wall
          brick-wall flagstones*2 brick-wall flagstones carpet*3 flagstones brick-wall flagstones*2 brick-wall
          brick-wall flagstones brick-wall*2 flagstones carpet*3 flagstones brick-wall*2 flagstones brick-wall
          brick-wall flagstones*2 brick-wall*3 flagstones brick-wall*3 flagstones*2 brick-wall
          brick-wall flagstones*11 brick-wall
          brick-wall*3 flagstones brick-wall*5 flagstones brick-wall*3
          brick-wall flagstones*3 brick-wall lava*3 brick-wall flagstones*3 brick-wall
          brick-wall*3 flagstones brick-wall lava*3 brick-wall flagstones brick-wall flagstones brick-wall
          brick-wall flagstones*3 brick-wall*5 flagstones brick-wall flagstones brick-wall
          brick-wall*13
      - name: details
        rows: |
          .*4 torch .*3 torch .*4
          .*13
          .*4 pillar .*3 pillar .*4
          .*13
          .*13
          .*4 pillar .*3 pillar .*4
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
          .*13
      - name: events
