format: 1
ruleset: red-alert
name: Crossroads
briefing: "A Soviet outpost guards the ford east of the village.@@Take the crossroads. Our armour is a minute away, and will not come until the road is ours. Then destroy the outpost."
settings:
  to-inherit: false
  one-time-only: true
houses:
  - {house: Greece, credits: 600, tech-level: 2, allies: [Neutral]}
  - {house: USSR, edge: east, allies: [Neutral]}
messages:
  200: Take the crossroads in the village.
  201: The armour is here. Destroy the outpost beyond the ford.
silenced: [{rule: trigger.time-from-start, for: {trigger: rnf1}}]
variables:
  - {number: 1, name: armour here}
teams:
  # It enters at the edge nearest to its origin.
  - name: armr
    house: Greece
    origin: north road
    members: [2TNK x3]
    script: [{move: crossroads}, {set-global: armour here}]
triggers:
  # The entry is remembered, so the tanks come at 1:00 or on entry, whichever is later.
  - name: rnf1
    kind: event
    owner: Greece
    repeat: once
    when: {all: [{entered-by: Greece}, {elapsed: 1m}]}
    do: [{reinforce: armr}]
    cells: [[60, 63], [60, 64], [60, 65]]
  - name: ford
    kind: event
    owner: USSR
    repeat: once
    when: {entered-by: Greece}
    do: [{all-hunt: USSR}]
    cells: [[74, 63], [74, 64], [74, 65], [73, 64], [73, 65]]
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
  - name: brf1
    kind: event
    owner: Greece
    repeat: once
    when: {elapsed: 0s}
    do: [{show-text: 200}, {reveal-around: crossroads}]
  - name: brf2
    kind: event
    owner: Greece
    repeat: once
    when: {global-set: armour here}
    do: [{show-text: 201}, {reveal-around: outpost}]
waypoints:
  - {number: 0, name: north road, at: [60, 48]}
  - {number: 1, name: crossroads, at: [60, 64]}
  - {number: 2, name: outpost, at: [82, 65]}
  - {number: 98, at: [52, 62]}
objects:
  - {type: JEEP, house: Greece, at: [48, 64], facing: 64}
  - {type: TENT, house: Greece, at: [43, 58]}
  - {type: POWR, house: Greece, at: [40, 58]}
  - {type: PBOX, house: Greece, at: [48, 61]}
  - {type: E1, house: Greece, at: [46, 62], spot: north-west, facing: 64}
  - {type: E1, house: Greece, at: [46, 62], spot: south-east, facing: 64}
  - {type: E3, house: Greece, at: [45, 62], facing: 64}
  - {type: PT, house: Greece, at: [42, 77], facing: 96}
  - {type: BARR, house: USSR, at: [82, 59]}
  - {type: POWR, house: USSR, at: [86, 59]}
  - {type: SILO, house: USSR, at: [87, 68]}
  - {type: KENN, house: USSR, at: [85, 67]}
  - {type: FTUR, house: USSR, at: [80, 62]}
  - {type: 3TNK, house: USSR, at: [82, 68], facing: 192, health: 75%}
  - {type: E1, house: USSR, at: [79, 65], facing: 192}
  - {type: E1, house: USSR, at: [81, 66], spot: north-west, facing: 192}
  - {type: E2, house: USSR, at: [84, 63], facing: 192}
  - {type: BRL3, house: Neutral, at: [84, 70]}
  - {type: BARL, house: Neutral, at: [85, 70]}
  - {type: V01, house: Neutral, at: [62, 59]}
  - {type: V02, house: Neutral, at: [56, 60]}
  - {type: V03, house: Neutral, at: [55, 66]}
  - {type: V04, house: Neutral, at: [62, 66]}
  - {type: V05, house: Neutral, at: [65, 61]}
  - {type: V07, house: Neutral, at: [56, 58]}
  - {type: V08, house: Neutral, at: [54, 61]}
  - {type: V09, house: Neutral, at: [57, 69]}
  - {type: V10, house: Neutral, at: [65, 59]}
  - {type: V06, house: Neutral, at: [65, 67]}
  - {type: C1, house: Neutral, at: [58, 62], facing: 96}
  - {type: C2, house: Neutral, at: [64, 62], facing: 160}
  - {type: MINE, at: [85, 49]}
  - {type: CR1, at: [77, 67]}
  - {type: SC2, at: [76, 61]}
  - {type: TC04, at: [42, 48]}
  - {type: TC02, at: [38, 47]}
  - {type: TC02, at: [39, 49]}
  - {type: TC02, at: [35, 47]}
  - {type: TC01, at: [37, 48]}
  - {type: TC04, at: [32, 48]}
  - {type: TC01, at: [33, 47]}
  - {type: T11, at: [42, 47]}
  - {type: T12, at: [34, 49]}
  - {type: T12, at: [41, 49]}
  - {type: T17, at: [41, 50]}
  - {type: T02, at: [35, 48]}
  - {type: T12, at: [38, 50]}
  - {type: T12, at: [35, 49]}
  - {type: T06, at: [37, 47]}
  - {type: T12, at: [36, 48]}
  - {type: T06, at: [43, 46]}
  - {type: T05, at: [44, 47]}
  - {type: T02, at: [40, 47]}
  - {type: T16, at: [36, 49]}
  - {type: T03, at: [38, 49]}
  - {type: TC03, at: [49, 45]}
  - {type: TC04, at: [48, 47]}
  - {type: TC02, at: [47, 45]}
  - {type: T07, at: [45, 47]}
  - {type: T01, at: [46, 48]}
  - {type: T17, at: [46, 47]}
  - {type: T13, at: [49, 46]}
  - {type: T02, at: [51, 46]}
  - {type: TC04, at: [54, 54]}
  - {type: TC03, at: [55, 52]}
  - {type: T02, at: [53, 52]}
  - {type: T03, at: [55, 55]}
  - {type: T01, at: [54, 53]}
  - {type: TC03, at: [62, 50]}
  - {type: TC03, at: [64, 49]}
  - {type: TC03, at: [65, 51]}
  - {type: T06, at: [65, 52]}
  - {type: T03, at: [64, 54]}
  - {type: T06, at: [64, 55]}
  - {type: T12, at: [64, 51]}
  - {type: T05, at: [64, 53]}
  - {type: TC02, at: [71, 51]}
  - {type: TC01, at: [71, 49]}
  - {type: TC03, at: [72, 48]}
  - {type: TC03, at: [73, 46]}
  - {type: T01, at: [71, 46]}
  - {type: T07, at: [75, 48]}
  - {type: T05, at: [75, 47]}
  - {type: T05, at: [75, 49]}
  - {type: T16, at: [74, 49]}
  - {type: T01, at: [74, 51]}
  - {type: TC02, at: [37, 59]}
  - {type: TC01, at: [35, 58]}
  - {type: TC01, at: [35, 60]}
  - {type: T03, at: [35, 57]}
  - {type: T13, at: [35, 56]}
  - {type: T11, at: [35, 59]}
  - {type: T16, at: [37, 60]}
  - {type: TC05, at: [76, 78]}
  - {type: TC01, at: [73, 74]}
  - {type: T17, at: [77, 72]}
  - {type: T05, at: [75, 72]}
  - {type: T11, at: [75, 76]}
  - {type: T06, at: [75, 75]}
  - {type: T17, at: [78, 75]}
  - {type: T02, at: [78, 73]}
  - {type: T05, at: [50, 68]}
  - {type: T11, at: [50, 66]}
  - {type: TC02, at: [63, 78]}
  - {type: T11, at: [65, 79]}
  - {type: TC05, at: [66, 58]}
  - {type: TC04, at: [67, 60]}
  - {type: T12, at: [69, 58]}
  - {type: TC02, at: [54, 80]}
  - {type: TC05, at: [56, 78]}
  - {type: T13, at: [56, 79]}
  - {type: T02, at: [57, 76]}
  - {type: T02, at: [82, 79]}
  - {type: T07, at: [83, 78]}
  - {type: TC02, at: [92, 66]}
  - {type: TC04, at: [92, 68]}
  - {type: T07, at: [95, 67]}
  - {type: T01, at: [95, 65]}
  - {type: T05, at: [93, 71]}
  - {type: TC03, at: [41, 66]}
  - {type: TC04, at: [39, 67]}
  - {type: T12, at: [36, 67]}
  - {type: T13, at: [77, 56]}
  - {type: TC03, at: [51, 55]}
  - {type: T12, at: [51, 56]}
  - {type: T01, at: [58, 58]}
  - {type: T07, at: [53, 65]}
  - {type: T16, at: [64, 57]}
  - {type: T05, at: [69, 65]}
  - {type: T02, at: [58, 66]}
  - {type: T12, at: [77, 68]}
  - {type: T06, at: [91, 57]}
floors:
  - size: [128, 128]
    bounds: [36, 47, 56, 34]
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
          .*60 D03 .*8 RV08 RV08:1 .*57
          .*60 D03:1 .*8 RV08:2 RV08:3 .*57
          .*60 D06 .*8 RV15 RV15:1 .*57
          .*53 S22 S22:1 .*5 D06:2 D06:3 .*6 RV06 RV06:1 RV06:2 .*5 S08 S08:1 .*50
          .*53 S27 S27:1 S27:2 .*4 D06:4 D06:5 .*6 RV06:3 RV06:4 RV06:5 .*5 S08:2 S08:3 .*50
          .*53 S27:3 S27:4 S27:5 .*4 D08:1 .*7 RV05 RV05:1 RV05:2 .*5 S09 S09:1 S09:2 .*49
          .*53 S23 S23:1 S23:2 .*3 D08:3 D08:4 D08:5 .*6 RV05:3 RV05:4 RV05:5 .*5 S09:3 S09:4 S09:5 .*49
          .*53 S23:3 S23:4 S23:5 .*4 D06 .*7 RV05:6 RV05:7 RV05:8 .*5 S13 S13:1 S13:2 .*49
          .*53 S26 S26:1 .*5 D06:2 D06:3 .*6 RV07 RV07:1 RV07:2 .*5 S13:3 S13:4 S13:5 .*49
          .*53 S26:2 S26:3 .*5 D06:4 D06:5 .*6 RV07:3 RV07:4 RV07:5 .*5 S09 S09:1 S09:2 .*49
          .*52 S23 S23:1 S23:2 .*4 D07 D07:1 D07:2 . B2 B2:1 .*3 RV05 RV05:1 RV05:2 .*5 S09:3 S09:4 S09:5 .*49
          .*52 S23:3 S23:4 S23:5 .*5 D07:4 D07:5 .*6 RV05:3 RV05:4 RV05:5 .*6 S10 S10:1 .*49
          .*50 S06 S06:1 S32 S32:1 .*6 D06 .*7 RV05:6 RV05:7 RV05:8 .*6 S10:2 S10:3 .*49
          .*46 S34 S34:1 S03 S03:1 S06:2 S06:3 S32:2 .*7 D06:2 D06:3 .*6 RV07 RV07:1 RV07:2 .*6 S09 S09:1 S09:2 .*48
          .*46 S34:2 S34:3 S03:2 S03:3 S06:4 .*9 D06:4 D06:5 .*6 RV07:3 RV07:4 RV07:5 .*6 S09:3 S09:4 S09:5 .*48
          .*36 S06 S06:1 S02 S02:1 S06 S06:1 S05 S05:1 S03 S03:1 S32 S32:1 .*12 D05:1 D05:2 .*6 RV05 RV05:1 RV05:2 .*7 S29 S29:1 S02 S02:1 .*46
          .*28 S01 S01:1 S05 S05:1 S04 S04:1 S05 S05:1 S06:2 S06:3 S02:2 S02:3 S06:2 S06:3 S05:2 S05:3 S03:2 S03:3 S32:2 .*12 D05:3 D05:4 .*7 RV05:3 RV05:4 RV05:5 .*7 S29:2 S29:3 S02:2 S02:3 S03 S03:1 S02 S02:1 S06 S06:1 S02 S02:1 S06 S06:1 S03 S03:1 S05 S05:1 S04 S04:1 S07 S07:1 .*28
          .*28 S01:2 S01:3 S05:2 S05:3 S04:2 S04:3 S05:2 S05:3 S06:4 . S02:4 S02:5 S06:4 .*12 RF01 .*5 D05:6 D05:7 .*7 RV05:6 RV05:7 RV05:8 .*9 S02:4 S02:5 S03:2 S03:3 S02:2 S02:3 S06:2 S06:3 S02:2 S02:3 S06:2 S06:3 S03:2 S03:3 S05:2 S05:3 S04:2 S04:3 S07:2 S07:3 .*28
          .*59 D05:9 D05:10 .*8 RV10 RV10:1 RV09 RV09:1 .*2 RF08 .*8 S02:4 S02:5 S06:4 . S02:4 S02:5 S06:4 .*37
          .*60 D06 .*8 RV10:2 RV10:3 RV09:2 RV09:3 .*2 RF08:1 .*52
          .*60 D06:2 D06:3 .*9 RV15 RV15:1 .*55
          .*60 D06:4 D06:5 .*9 RV10 RV10:1 RV09 RV09:1 .*53
          .*59 D07 D07:1 D07:2 .*9 RV10:2 RV10:3 RV09:2 RV09:3 .*53
          .*60 D07:4 D07:5 .*11 RV15 RV15:1 .*53
          .*60 D44 .*12 RV15 RV15:1 .*53
          .*29 D10 D10:1 .*2 D09 D09:1 D09:2 D09:3 D10 D10:1 .*4 D11:1 .*2 D11:1 .*2 D11:1 D10 D10:1 .*2 D09 D09:1 D09:2 D09:3 . D19 D19:1 D19:2 . D10 D10:1 .*2 D09 D09:1 D09:2 D09:3 . FORD1 FORD1:1 FORD1:2 . D10 D10:1 .*3 D09 D09:1 D09:2 D09:3 D10 D10:1 .*2 D09 D09:1 D09:2 D09:3 . D11:1 D09 D09:1 D09:2 D09:3 . D04:1 .*27
          .*27 D02 D02:1 D10:4 D10:5 D10:6 D10:7 D09:4 D09:5 D09:6 D09:7 D10:4 D10:5 D10:6 D10:7 D45 D11:2 D11:3 D45 D11:2 D11:3 D45 D11:2 D11:3 D10:4 D10:5 D10:6 D10:7 D09:4 D09:5 D09:6 D09:7 D45 D19:3 D19:4 D19:5 D45 D10:4 D10:5 D10:6 D10:7 D09:4 D09:5 D09:6 D09:7 D45 FORD1:3 FORD1:4 FORD1:5 D45 D10:4 D10:5 D10:6 D10:7 D45 D09:4 D09:5 D09:6 D09:7 D10:4 D10:5 D10:6 D10:7 D09:4 D09:5 D09:6 D09:7 D11:2 D11:3 D09:4 D09:5 D09:6 D09:7 D04:2 D04:3 .*27
          .*27 D02:2 D02:3 .*6 D09:10 D09:11 .*5 D11:4 .*2 D11:4 .*2 D11:4 .*7 D09:10 D09:11 . D19:6 D19:7 D19:8 .*7 D09:10 D09:11 . FORD1:6 FORD1:7 FORD1:8 .*8 D09:10 D09:11 .*6 D09:10 D09:11 D11:4 .*3 D09:10 D09:11 .*29
          .*60 D44 .*12 RV15 RV15:1 .*53
          .*38 RF03 .*21 D05:1 D05:2 .*10 RV05 RV05:1 RV05:2 .*53
          .*25 SH02:4 SH04 SH04:1 SH04:2 SH05 SH05:1 SH05:2 SH11 SH11:1 .*16 RF10 RF10:1 .*7 D05:3 D05:4 .*11 RV05:3 RV05:4 RV05:5 .*53
          .*24 SH02:8 SH02:9 SH04:3 SH04:4 SH04:5 SH05:3 SH05:4 SH05:5 SH11:4 SH11:5 SH11:6 .*24 D05:6 D05:7 .*11 RV05:6 RV05:7 RV05:8 .*53
          .*19 SH02:4 SH08 SH02:10 SH02:11 SH02:12 SH02:13 SH02:14 SH04:6 SH04:7 SH04:8 SH05:6 SH05:7 SH05:8 SH11:8 SH11:9 SH11:10 SH11:11 SH06 SH06:1 SH06:2 SH07 SH07:1 SH07:2 SH11 SH11:1 .*3 B1 .*11 D05:9 D05:10 .*11 RV06 RV06:1 RV06:2 .*53
          .*18 SH02:8 SH02:9 SH08:1 SH02:15 SH02:16 SH02:17 SH02:18 W1*9 SH11:14 SH11:15 SH06:3 SH06:4 SH06:5 SH07:3 SH07:4 SH07:5 SH11:4 SH11:5 SH11:6 .*15 D08:1 .*11 RV06:3 RV06:4 RV06:5 .*53
          .*11 SH02:4 SH04 SH04:1 SH04:2 SH02:10 SH02:11 SH02:12 SH02:13 SH02:14 W1 SH02:20 SH02:21 SH02:22 W1*10 SH11:18 SH11:19 SH06:6 SH06:7 SH06:8 SH07:6 SH07:7 SH07:8 SH11:8 SH11:9 SH11:10 SH11:11 SH53 SH53:1 .*11 D08:3 D08:4 D08:5 .*11 RV15 RV15:1 . RF01 .*51
          .*10 SH02:8 SH02:9 SH04:3 SH04:4 SH04:5 SH02:15 SH02:16 SH02:17 SH02:18 W1*25 SH11:14 SH11:15 SH53:3 SH53:4 SH53:5 .*11 D06 .*10 RV08 RV08:1 RV11 RV11:1 .*17 S20:1 S18 S18:1 S16 .*2 S20:1 S21 .*28
          .*2 SH02:4 SH05 SH05:1 SH05:2 SH08 SH02:10 SH02:11 SH02:12 SH02:13 SH02:14 SH04:6 SH04:7 SH04:8 SH02:20 SH02:21 SH02:22 W1*26 SH11:18 SH11:19 SH53:6 SH53:7 SH53:8 .*11 D06:2 D06:3 .*9 RV08:2 RV08:3 RV11:2 RV11:3 .*8 S30 S30:1 S18 S18:1 S19 S19:1 S17 S17:1 S20:2 S20:3 S18:2 S18:3 S16:2 S16:3 S20:2 S20:3 S21:1 .*28
          . SH02:8 SH02:9 SH05:3 SH05:4 SH05:5 SH08:1 SH02:15 SH02:16 SH02:17 SH02:18 W1*36 SH44 SH44:1 SH53 SH53:1 .*9 D06:4 D06:5 .*9 RV15 RV15:1 .*10 S30:2 S30:3 S18:2 S18:3 S19:2 S19:3 S17:2 S17:3 S20:4 S20:5 .*3 S16:5 S20:4 S20:5 .*29
          SH02:12 SH02:13 SH02:14 SH05:6 SH05:7 SH05:8 W1 SH02:20 SH02:21 SH02:22 W1*37 SH44:2 SH44:3 SH53:3 SH53:4 SH53:5 .*7 D07 D07:1 D07:2 .*6 RV08 RV08:1 RV14 RV11 RV11:1 .*3 B1 .*5 S20:1 S36 S36:1 .*43
          SH02:17 SH02:18 W1*47 SH53:6 SH53:7 SH53:8 .*8 D07:4 D07:5 .*6 RV08:2 RV08:3 RV14:1 RV11:2 RV11:3 .*6 S30 S30:1 S20:2 S20:3 S36:2 S36:3 .*43
          SH02:22 W1*49 SH14 SH14:1 SH14:2 .*3 RF03 .*3 D06 .*6 RV05 RV05:1 RV05:2 .*9 S30:2 S30:3 S20:4 S20:5 .*45
          W1*50 SH14:4 SH14:5 SH14:6 .*7 D06:2 D06:3 .*3 RF10 RF10:1 RV05:3 RV05:4 RV05:5 .*9 S11 S11:1 .*47
          W1*50 SH14:8 SH14:9 SH14:10 .*7 D06:4 D06:5 .*5 RV05:6 RV05:7 RV05:8 .*9 S11:2 S11:3 .*47
          W1*51 SH14:13 SH14:14 SH14:15 .*6 D05:1 D05:2 .*5 RV06 RV06:1 RV06:2 .*9 S10 S10:1 .*47
          W1*51 SH16 SH16:1 SH16:2 .*5 D05:3 D05:4 .*6 RV06:3 RV06:4 RV06:5 .*9 S10:2 S10:3 .*47
          W1*51 SH16:3 SH16:4 SH16:5 .*5 D05:6 D05:7 .*6 RV05 RV05:1 RV05:2 .*8 S13 S13:1 S13:2 .*47
          W1*51 SH16:6 SH16:7 SH16:8 .*5 D05:9 D05:10 .*6 RV05:3 RV05:4 RV05:5 .*8 S13:3 S13:4 S13:5 .*47
          W1*51 SH16 SH16:1 SH16:2 .*6 D06 .*6 RV05:6 RV05:7 RV05:8 .*8 S14 S14:1 .*48
          W1*51 SH16:3 SH16:4 SH16:5 .*6 D06:2 D06:3 .*5 RV06 RV06:1 RV06:2 .*8 S14:2 .*49
          W1*51 SH16:6 SH16:7 SH16:8 .*6 D06:4 D06:5 .*5 RV06:3 RV06:4 RV06:5 .*58
          W1*52 SH17 SH17:1 .*6 D01:1 .*6 RV07 RV07:1 RV07:2 .*58
          W1*51 SH16 SH16:1 SH16:2 .*5 D01:2 D01:3 .*6 RV07:3 RV07:4 RV07:5 .*58
          W1*51 SH16:3 SH16:4 SH16:5 .*74
          W1*51 SH16:6 SH16:7 SH16:8 .*74
          W1*51 SH19:1 SH19:2 SH19:3 .*74
          W1*51 SH19:5 SH19:6 SH19:7 .*74
          W1*50 SH19:8 SH19:9 SH19:10 .*75
          W1*50 SH19:12 SH19:13 SH19:14 .*75
          W1*50 SH19:16 SH19:17 SH19:18 .*75
          W1*49 SH20:2 SH20:3 SH20:4 .*76
          W1*47 SH20:5 SH20:6 SH20:7 SH20:8 .*77
          W1*47 SH20:10 SH20:11 SH20:12 .*78
          W1*47 SH20:15 SH20:16 SH20:17 .*78
          W1*47 SH19:1 SH19:2 SH19:3 .*78
          W1*47 SH19:5 SH19:6 SH19:7 .*78
          W1*46 SH19:8 SH19:9 SH19:10 .*79
          W1*46 SH19:12 SH19:13 SH19:14 .*79
          W1*46 SH19:16 SH19:17 SH19:18 .*79
          W1*45 SH16 SH16:1 SH16:2 .*80
          W1*45 SH16:3 SH16:4 SH16:5 .*80
          W1*45 SH16:6 SH16:7 SH16:8 .*80
          W1*46 SH17 SH17:1 .*80
          W1*45 SH16 SH16:1 SH16:2 .*80
          W1*45 SH16:3 SH16:4 SH16:5 .*80
          W1*45 SH16:6 SH16:7 SH16:8 .*80
          W1*45 SH18 SH18:1 SH18:2 .*80
          W1*45 SH18:3 SH18:4 SH18:5 .*80
          W1*45 SH18:6 SH18:7 SH18:8 .*80
          W1*45 SH17 SH17:1 .*81
          W1*44 SH16 SH16:1 SH16:2 .*81
          W1*44 SH16:3 SH16:4 SH16:5 .*81
          W1*44 SH16:6 SH16:7 SH16:8 .*81
          W1*45 SH17 SH17:1 .*81
          W1*44 SH16 SH16:1 SH16:2 .*81
          W1*44 SH16:3 SH16:4 SH16:5 .*81
          W1*44 SH16:6 SH16:7 SH16:8 .*81
          W1*44 SH19:1 SH19:2 SH19:3 .*81
          W1*44 SH19:5 SH19:6 SH19:7 .*81
          W1*43 SH19:8 SH19:9 SH19:10 .*82
          W1*43 SH19:12 SH19:13 SH19:14 .*82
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
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*86 GOLD02 .*41
          .*84 GOLD04 GOLD02*3 GOLD03 .*39
          .*81 GOLD01 GOLD02 GOLD04*3 GOLD02*2 GOLD03*2 .*38
          .*81 GOLD03 GOLD04 GOLD01 GOLD03 . GOLD04*2 GOLD01 GOLD04 .*38
          .*81 GOLD04*2 GOLD03 GOLD04 GOLD01 GOLD02*2 GOLD04*3 .*37
          .*82 GOLD04*2 GOLD02*4 GOLD01 GOLD03 .*38
          .*84 GOLD04*3 GOLD01 .*40
          .*128
          .*128
          .*128
          .*128
          .*128
          .*47 SBAG*3 .*29 BRIK*3 FENC*8 .*38
          .*49 SBAG .*29 BRIK .*9 FENC .*38
          .*49 SBAG .*29 BRIK .*9 FENC .*38
          .*49 SBAG .*29 BRIK .*9 FENC .*38
          .*47 SBAG*3 .*29 BRIK .*48
          .*128
          .*128
          .*128
          .*128
          .*79 BRIK .*9 FENC .*38
          .*68 V13 .*10 BRIK .*9 FENC .*38
          .*79 BRIK .*9 FENC .*38
          .*55 V13 .*7 WOOD*7 .*9 BRIK .*9 FENC .*38
          .*63 WOOD V14*3 V17*2 .*10 BRIK*4 FENC*7 .*38
          .*55 V15*3 .*5 WOOD V14*3 V17*2 .*59
          .*55 V15*3 .*5 WOOD V16*3 V17*2 .*59
          .*55 V18*3 .*5 WOOD V16*3 .*61
          .*63 WOOD*4 .*61
          .*128
          .*87 GEM01 GEM03 .*39
          .*85 GEM02*2 GEM03 GEM02 GEM04 .*38
          .*85 GEM01 GEM03 GEM02 GEM03*2 .*38
          .*86 GEM02 GEM01 GEM03 .*39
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
