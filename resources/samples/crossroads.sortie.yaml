format: 1
ruleset: red-alert
name: Crossroads
briefing: A Soviet outpost guards the ford east of the village.@@Take the crossroads. Our armour
  is a minute away, and will not come until the road is ours. Then destroy the outpost.
settings:
  one-time-only: true
  to-inherit: false
houses:
  - {house: Greece, allies: [Neutral]}
  - {house: USSR, edge: east, allies: [Neutral]}
messages:
  200: Take the crossroads in the village.
  201: The armour is here. Destroy the outpost beyond the ford.
teams:
  # It enters at the edge nearest to its origin.
  - name: armr
    house: Greece
    origin: north road
    members: [2TNK x3]
    script: [{move: crossroads}]
triggers:
  - name: brf1
    kind: event
    owner: Greece
    repeat: once
    when: any-event
    do: [{show-text: 200}, {reveal-around: crossroads}]
  # The entry is remembered, so the tanks come at 1:00 or on entry, whichever is later.
  - name: rnf1
    kind: event
    owner: Greece
    repeat: once
    when: {all: [{entered-by: Greece}, {elapsed: 1m}]}
    do: [{reinforce: armr}]
    cells: [[60, 63], [60, 64], [60, 65]]
  - name: win1
    kind: event
    owner: USSR
    repeat: once
    when: {all-destroyed: USSR}
    do: [{win: Greece}]
  - name: los1
    kind: event
    owner: Greece
    repeat: once
    when: {all-units-destroyed: Greece}
    do: [{lose: Greece}]
waypoints:
  - {number: 0, name: north road, at: [60, 48]}
  - {number: 1, name: crossroads, at: [60, 64]}
  - {number: 98, at: [48, 62]}
objects:
  - {type: JEEP, house: Greece, at: [48, 64], facing: 64}
  - {type: POWR, house: USSR, at: [84, 60]}
  - {type: E1, house: USSR, at: [81, 64]}
floors:
  - size: [128, 128]
    bounds: [36, 47, 56, 34]
