format: 1
ruleset: red-alert
name: The Old Bridge
briefing: "A Soviet radar post watches the river from the north bank, and their base behind it grows stronger.@@Cross by the old bridge and destroy the radar. Keep their raiders from the village church if you can."
settings:
  to-inherit: false
  one-time-only: true
houses:
  - {house: Greece, edge: south, allies: [Neutral]}
  - {house: USSR, credits: 5000, edge: east, tech-level: 5, iq: 3}
  - {house: Neutral, allies: [Greece]}
messages:
  200: Raiders are making for the ford.
  201: More armour is on the road behind you.
  202: The radar is down. Well done.
base:
  house: USSR
  buildings:
    - {type: DOME, at: [54, 45]}
    - {type: FTUR, at: [52, 48]}
    - {type: APWR, at: [72, 44]}
    - {type: PROC, at: [80, 44]}
    - {type: BARR, at: [76, 40]}
    - {type: WEAP, at: [79, 40]}
teams:
  - name: raiders
    house: USSR
    origin: east road
    members: [E1 x2/3/5, E2 x1/2/3]
    script: [{move: ford}, {move: village}, {attack: buildings}]
  - name: armour
    house: Greece
    origin: south road
    members: [2TNK x4/3/3]
    script: [{move: south bank}]
  - name: patrol
    house: USSR
    only-on: [hard]
    origin: east road
    members: [3TNK x1]
    script: [{move: ford}, {guard: 5m}]
  - name: soldiers
    house: USSR
    autocreate: true
    prebuild: true
    max: 1
    members: [E1 x3, E2 x2]
    script: [{attack: anything}]
  - name: tanks
    house: USSR
    autocreate: true
    prebuild: true
    max: 1
    members: [3TNK x2]
    script: [{attack: anything}]
triggers:
  - name: cross
    kind: event
    folder: objectives
    owner: Greece
    repeat: once
    objective:
      task: reach
      text: Cross the old bridge.
    do:
      - {play-speech: OBJRCH1}
      - {reveal-around: post}
      - {delay: 6s}
      - {reinforce: armour}
      - {show-text: 201}
    cells: [[53, 59], [54, 59], [53, 60], [52, 60]]
  - name: radar
    kind: event
    folder: objectives
    owner: Greece
    repeat: once
    objective:
      task: destroy
      text: Destroy the radar post.
    when: {objective-done: cross}
    do: [{play-speech: OBJMET1}, {show-text: 202}]
  - name: church
    kind: event
    folder: objectives
    owner: Greece
    repeat: once
    objective:
      task: protect
      required: false
      text: Keep the church standing.
      on-failure: [{play-speech: OBJNMET1}]
  - name: raids
    kind: event
    folder: enemy
    owner: USSR
    repeat: once
    when: {elapsed: 1m30s}
    do:
      - {show-text: 200}
      - {reinforce: raiders}
      - {delay: 2m}
      - {reinforce: raiders}
      - {reinforce: patrol}
      - {delay: 2m}
      - {reinforce: raiders}
    time-percent: {easy: 150, hard: 75}
  - name: wiped out
    kind: event
    owner: Greece
    repeat: once
    when: {all-destroyed: Greece}
    do: [{lose: Greece}]
  - name: production
    kind: event
    owner: USSR
    repeat: once
    folder: enemy
    when: {elapsed: 2m}
    time-percent: {easy: 150, hard: 75}
    do: [{begin-production: USSR}, {begin-autocreate: USSR}]
waypoints:
  - {number: 0, name: south road, at: [38, 79]}
  - {number: 1, name: south bank, at: [49, 67]}
  - {number: 2, name: post, at: [56, 47]}
  - {number: 3, name: east road, at: [92, 56]}
  - {number: 4, name: ford, at: [78, 66]}
  - {number: 5, name: village, at: [73, 73]}
  - {number: 98, at: [45, 71]}
objects:
  - {type: 2TNK, house: Greece, at: [43, 73], facing: 32}
  - {type: 2TNK, house: Greece, at: [45, 73], facing: 32}
  - {type: 2TNK, house: Greece, at: [41, 75], facing: 32}
  - {type: 2TNK, house: Greece, at: [43, 75], facing: 32}
  - {type: JEEP, house: Greece, at: [46, 70], facing: 32}
  - {type: 3TNK, house: USSR, at: [59, 48], facing: 128, order: area-guard, only-on: [normal, hard]}
  - {type: E1, house: USSR, at: [54, 50], facing: 128, order: area-guard}
  - {type: E1, house: USSR, at: [57, 50], facing: 128, order: area-guard}
  - {type: DOME, house: USSR, at: [54, 45], trigger: radar, rebuild: true}
  - {type: FTUR, house: USSR, at: [52, 48], only-on: [hard], rebuild: true}
  - {type: V01, house: Neutral, at: [70, 72], trigger: church}
  - {type: V02, house: Neutral, at: [74, 75]}
  - {type: V05, house: Neutral, at: [69, 77]}
  - {type: V06, house: Neutral, at: [66, 74]}
  - {type: V19, house: Neutral, at: [73, 71]}
  - {type: FACT, house: USSR, at: [76, 44]}
  - {type: APWR, house: USSR, at: [72, 44], rebuild: true}
  - {type: PROC, house: USSR, at: [80, 44], rebuild: true}
  - {type: BARR, house: USSR, at: [76, 40], rebuild: true}
  - {type: WEAP, house: USSR, at: [79, 40], rebuild: true}
  - {type: HARV, house: USSR, at: [74, 42], order: harvest}
  - {type: T10, at: [32, 38]}
  - {type: T03, at: [35, 38]}
  - {type: TC02, at: [33, 39]}
  - {type: T01, at: [37, 39]}
  - {type: T07, at: [39, 39]}
  - {type: T05, at: [42, 39]}
  - {type: TC01, at: [44, 39]}
  - {type: T07, at: [37, 40]}
  - {type: T02, at: [42, 40]}
  - {type: T01, at: [45, 40]}
  - {type: TC01, at: [37, 41]}
  - {type: T01, at: [42, 41]}
  - {type: TC04, at: [32, 42]}
  - {type: T07, at: [46, 42]}
  - {type: TC01, at: [43, 43]}
  - {type: T11, at: [35, 44]}
  - {type: T01, at: [41, 44]}
  - {type: T11, at: [44, 44]}
  - {type: T17, at: [34, 45]}
  - {type: T17, at: [35, 45]}
  - {type: T17, at: [36, 45]}
  - {type: TC01, at: [37, 45]}
  - {type: TC01, at: [40, 45]}
  - {type: T01, at: [45, 45]}
  - {type: T02, at: [36, 46]}
  - {type: T01, at: [38, 46]}
  - {type: TC01, at: [41, 46]}
  - {type: T17, at: [43, 46]}
  - {type: TC04, at: [38, 47]}
  - {type: T01, at: [43, 47]}
  - {type: T11, at: [34, 63]}
  - {type: TC04, at: [38, 63]}
  - {type: T02, at: [34, 64]}
  - {type: TC01, at: [34, 65]}
  - {type: T01, at: [36, 65]}
  - {type: T11, at: [36, 66]}
  - {type: TC02, at: [40, 66]}
  - {type: T02, at: [38, 68]}
  - {type: T17, at: [58, 75]}
  - {type: T03, at: [57, 76]}
  - {type: T06, at: [61, 76]}
  - {type: T16, at: [64, 76]}
  - {type: T11, at: [56, 77]}
  - {type: T03, at: [58, 77]}
  - {type: TC04, at: [62, 77]}
  - {type: T16, at: [57, 78]}
  - {type: TC02, at: [59, 78]}
  - {type: T17, at: [63, 78]}
  - {type: T11, at: [61, 79]}
  - {type: T17, at: [63, 79]}
  - {type: T10, at: [43, 52]}
  - {type: T16, at: [44, 53]}
  - {type: T03, at: [48, 53]}
  - {type: TC02, at: [45, 56]}
  - {type: T16, at: [44, 57]}
  - {type: T03, at: [66, 55]}
  - {type: T06, at: [68, 55]}
  - {type: TC01, at: [69, 56]}
  - {type: T05, at: [69, 58]}
  - {type: TC04, at: [65, 59]}
  - {type: T07, at: [66, 64]}
  - {type: T06, at: [66, 66]}
  - {type: T17, at: [68, 66]}
  - {type: T10, at: [64, 67]}
  - {type: T06, at: [87, 66]}
  - {type: TC02, at: [86, 68]}
  - {type: T05, at: [88, 69]}
  - {type: TC01, at: [61, 37]}
  - {type: T10, at: [59, 38]}
  - {type: TC02, at: [62, 38]}
  - {type: T10, at: [62, 39]}
  - {type: T05, at: [64, 39]}
  - {type: T05, at: [62, 40]}
  - {type: T06, at: [63, 40]}
  - {type: T05, at: [62, 41]}
  - {type: T07, at: [50, 78]}
  - {type: T16, at: [51, 78]}
  - {type: T07, at: [53, 78]}
  - {type: T02, at: [48, 79]}
  - {type: T16, at: [48, 81]}
  - {type: T16, at: [50, 81]}
  - {type: T07, at: [52, 81]}
  - {type: T06, at: [85, 60]}
  - {type: TC02, at: [86, 60]}
  - {type: T06, at: [89, 60]}
floors:
  - size: [128, 128]
    bounds: [34, 38, 62, 44]
    layers:
      - name: terrain
        rows: |
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*48 S22 S22:1 .*78
          .*48 S26 S26:1 .*78
          .*48 S26:2 S26:3 .*78
          .*48 S25 S25:1 .*78
          .*48 S25:2 S25:3 .*78
          .*46 S06 S06:1 S32 S32:1 .*78
          .*44 S34 S34:1 S06:2 S06:3 S32:2 .*79
          .*44 S34:2 S34:3 S06:4 .*19 D12 .*2 D04:1 .*58
          .*36 S01 S01:1 S04 S04:1 S02 S02:1 S06 S06:1 S32 S32:1 .*18 D38 D38:1 D12:2 D12:3 D04:2 D04:3 .*58
          .*36 S01:2 S01:3 S04:2 S04:3 S02:2 S02:3 S06:2 S06:3 S32:2 .*18 D35:1 D35:2 D38:3 .*62
          .*40 S02:4 S02:5 S06:4 .*19 D35:3 D35:4 D35:5 .*63
          .*61 D36 D35:6 D35:7 .*64
          .*60 D34:1 D34:2 D36:3 .*65
          .*59 D34:3 D34:4 D34:5 .*66
          .*58 D41 D34:6 D34:7 .*17 D03 .*49
          .*28 RV03 RV03:1 .*25 D38 D38:1 D45 D41:2 D41:3 .*18 D03:1 .*49
          .*28 RV03:4 RV03:5 RV03:6 RV03:7 RV01 RV01:1 .*19 BRIDGE1X:2 BRIDGE1X:3 BRIDGE1X:4 D38:3 .*21 D06 .*49
          .*28 RV03:8 RV03:9 RV03:10 RV03:11 RV01:5 RV01:6 RV01:7 RV01:8 RV01:9 RV03 RV03:1 .*9 RV04:2 RV04:3 RV14 BRIDGE1X:5 BRIDGE1:1 BRIDGE1:2 BRIDGE1:3 BRIDGE1:4 .*22 D06:2 D06:3 .*48
          .*29 RV03:13 RV03:14 RV03:15 RV01:10 RV01:11 RV01:12 RV01:13 RV01:14 RV03:4 RV03:5 RV03:6 RV03:7 RV01 RV01:1 .*4 RV04:5 RV04:6 RV04:7 RV14:1 BRIDGE1:5 BRIDGE1:6 BRIDGE1:7 BRIDGE1:8 BRIDGE1:9 RV14 RV09 RV09:1 .*19 D06:4 D06:5 .*48
          .*33 RV01:16 RV01:17 .*2 RV03:8 RV03:9 RV03:10 RV03:11 RV01:5 RV01:6 RV01:7 RV01:8 RV01:9 RV04:8 RV04:9 RV04:10 RV04:11 D42 BRIDGE1X:15 BRIDGE1X:16 BRIDGE1:12 BRIDGE1X:18 BRIDGE1X:19 RV14:1 RV09:2 RV09:3 . RV01 RV01:1 .*4 RV01 RV01:1 .*3 RV02 RV02:1 RV02:2 RV02:3 RV02:4 RV14 FORD2 FORD2:1 FORD2:2 RV14 RV03 RV03:1 .*45
          .*38 RV03:13 RV03:14 RV03:15 RV01:10 RV01:11 RV01:12 RV01:13 RV01:14 RV04:12 RV04:13 RV04:14 . D42:2 D42:3 .*5 RV10 RV10:1 RV14 RV01:5 RV01:6 RV01:7 RV01:8 RV01:9 RV14 RV01:5 RV01:6 RV01:7 RV01:8 RV01:9 RV02:5 RV02:6 RV02:7 RV02:8 RV02:9 RV14:1 FORD2:3 FORD2:4 FORD2:5 RV14:1 RV03:4 RV03:5 RV03:6 RV03:7 RV01 RV01:1 .*41
          .*42 RV01:16 RV01:17 .*6 D44 .*6 RV10:2 RV10:3 RV14:1 RV01:10 RV01:11 RV01:12 RV01:13 RV01:14 RV14:1 RV01:10 RV01:11 RV01:12 RV01:13 RV01:14 RV02:10 RV02:11 RV02:12 .*3 FORD2:6 FORD2:7 FORD2:8 . RV03:8 RV03:9 RV03:10 RV03:11 RV01:5 RV01:6 RV01:7 RV01:8 RV01:9 RV14 RV03 RV03:1 .*35
          .*49 D39 D39:1 .*10 RV01:16 RV01:17 .*4 RV01:16 RV01:17 .*9 D06 .*3 RV03:13 RV03:14 RV03:15 RV01:10 RV01:11 RV01:12 RV01:13 RV01:14 RV14:1 RV03:4 RV03:5 RV03:6 RV03:7 RV01 RV01:1 .*31
          .*48 D35:1 D35:2 D39:3 .*27 D06:2 D06:3 .*6 RV01:16 RV01:17 .*3 RV03:8 RV03:9 RV03:10 RV03:11 RV01:5 RV01:6 RV01:7 RV01:8 RV01:9 .*28
          .*47 D35:3 D35:4 D35:5 .*28 D06:4 D06:5 .*12 RV03:13 RV03:14 RV03:15 RV01:10 RV01:11 RV01:12 RV01:13 RV01:14 .*28
          .*46 D41 D35:6 D35:7 .*28 D07 D07:1 D07:2 .*16 RV01:16 RV01:17 .*30
          .*43 D21 D21:1 D21:2 D41:2 D41:3 .*30 D07:4 D07:5 .*48
          .*43 D21:3 D21:4 D21:5 .*32 D06 .*49
          .*44 D23:1 D23:2 .*14 S06 S06:1 S07 S07:1 .*14 D06:2 D06:3 .*48
          .*43 D23:3 D23:4 D23:5 .*12 S06 S06:1 S06:2 S06:3 S07:2 S07:3 .*14 D06:4 D06:5 .*3 SH52:1 SH52:2 SH05 SH05:1 SH05:2 SH08 SH07 SH07:1 SH07:2 SH53 SH53:1 .*34
          .*40 D21 D21:1 D21:2 D23:6 D23:7 .*11 S34 S34:1 S06:2 S06:3 S06:4 .*17 D05:1 D05:2 .*2 SH52:3 SH52:4 SH52:5 SH05:3 SH05:4 SH05:5 SH08:1 SH07:3 SH07:4 SH07:5 SH53:3 SH53:4 SH53:5 .*33
          .*40 D21:3 D21:4 D21:5 .*13 S34:2 S34:3 S06:4 .*18 D05:3 D05:4 .*4 SH52:7 SH52:8 SH05:6 SH05:7 SH05:8 W1 SH07:6 SH07:7 SH07:8 SH53:6 SH53:7 SH53:8 .*33
          .*41 D23:1 D23:2 .*13 S24 S24:1 .*19 D05:6 D05:7 .*4 SH37:1 SH37:2 W1*7 SH16 SH16:1 SH16:2 .*33
          .*40 D23:3 D23:4 D23:5 .*13 S24:2 S24:3 .*19 D05:9 D05:10 .*3 SH37:3 SH37:4 SH37:5 W1*7 SH16:3 SH16:4 SH16:5 .*33
          .*37 D21 D21:1 D21:2 D23:6 D23:7 .*12 S34 S34:1 S32 S32:1 .*20 D06 .*3 SH37:6 SH37:7 SH37:8 W1*7 SH16:6 SH16:7 SH16:8 .*33
          .*37 D21:3 D21:4 D21:5 .*14 S34:2 S34:3 S32:2 .*21 D06:2 D06:3 .*2 SH51 SH51:1 SH51:2 W1*7 SH54 SH54:1 SH54:2 .*33
          .*38 D23:1 D23:2 .*14 S28 S28:1 .*22 D06:4 D06:5 .*3 SH51:4 SH51:5 SH29 SH24 SH24:1 W1*2 SH33:1 SH33:2 SH54:3 SH54:4 .*34
          .*37 D23:3 D23:4 D23:5 .*15 S28:3 .*21 D07 D07:1 D07:2 .*3 SH51:7 SH51:8 SH29:1 SH24:3 SH24:4 SH24:5 SH33:3 SH33:4 SH33:5 SH54:6 .*35
          .*34 D21 D21:1 D21:2 D23:6 D23:7 .*39 D07:4 D07:5 .*7 SH24:7 SH24:8 SH33:6 SH33:7 .*37
          .*34 D21:3 D21:4 D21:5 .*41 D05:1 D05:2 .*8 SH24:11 SH33:9 SH33:10 .*37
          .*35 D01:1 .*41 D05:3 D05:4 .*49
          .*34 D01:2 D01:3 .*41 D05:6 D05:7 .*49
          .*77 D05:9 D05:10 .*49
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
      - name: overlay
        rows: |
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*89 GOLD01 .*38
          .*88 GOLD01*3 .*37
          .*87 GOLD01*5 .*36
          .*86 GOLD01*9 .*33
          .*86 GOLD01*3 GEM01 GOLD01 GEM01 GOLD01*3 .*33
          .*87 GOLD01*2 GEM01*3 GOLD01*3 .*33
          .*87 GOLD01*2 GEM01*2 GOLD01*4 .*33
          .*88 GOLD01*7 .*33
          .*88 GOLD01*7 .*33
          .*88 GOLD01 . GOLD01*2 .*36
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
