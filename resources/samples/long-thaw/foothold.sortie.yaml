format: 1
ruleset: red-alert
name: Foothold
briefing: "The Soviets hold the only ford in the valley. Clear their post from the west bank before the river rises.@@Whatever survives stays here through the winter, and so does the money that you do not spend."
theater: snow
settings:
  to-carry-over: true
  to-inherit: false
houses:
  - {house: Greece, credits: 1500, edge: west, tech-level: 2, allies: [Neutral]}
  - {house: USSR, edge: east, allies: [Neutral]}
messages:
  200: Destroy the Soviet post at the ford.
  201: The villagers have hidden a war chest behind the church.
  202: The post raised the alarm. A relief column is on its way.
# The campaign leads on from here, even when this file is opened without it.
silenced: [{rule: mission.no-next}]
teams:
  - name: patrol
    house: USSR
    members: [E1 x2]
    script: [{patrol: village}, {guard: 12s}, {patrol: post}, {guard: 12s}, {jump: 1}]
triggers:
  - name: brf1
    kind: event
    owner: Greece
    repeat: once
    when: any-event
    do: [{show-text: 200}, {reveal-around: post}]
  - name: pat1
    kind: event
    owner: USSR
    repeat: once
    when: {elapsed: 6s}
    do: [{create-team: patrol}]
  - name: tip1
    kind: event
    owner: Greece
    repeat: once
    when: {crosses-column: Greece}
    do: [{show-text: 201}, {reveal-around: village}]
    cells: [[48, 66]]
  # What is left on the timer after the win goes on running in the next mission.
  - name: alrm
    kind: event
    owner: USSR
    repeat: once
    when: destroyed
    do: [{set-timer: 4m}, {show-text: 202}]
  - name: win1
    kind: event
    owner: Greece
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
  - {number: 0, name: village, at: [54, 65]}
  - {number: 1, name: post, at: [65, 63]}
  - {number: 98, at: [39, 62]}
objects:
  - {type: POWR, house: Greece, at: [32, 59]}
  - {type: PROC, house: Greece, at: [32, 55]}
  - {type: HARV, house: Greece, at: [35, 54], order: harvest}
  - {type: TENT, house: Greece, at: [37, 56]}
  - {type: PBOX, house: Greece, at: [42, 60]}
  - {type: 1TNK, name: Ash, house: Greece, at: [40, 64], facing: 64}
  - {type: 1TNK, name: Birch, house: Greece, at: [39, 66], facing: 64}
  - {type: 2TNK, name: Cedar, house: Greece, at: [38, 64], facing: 64}
  - {type: JEEP, name: Dart, house: Greece, at: [41, 67], facing: 64}
  - {type: JEEP, name: Elm, house: Greece, at: [37, 67], facing: 64}
  - {type: E1, house: Greece, at: [40, 60]}
  - {type: E1, house: Greece, at: [41, 61]}
  - {type: E3, house: Greece, at: [39, 61]}
  - {type: DOME, name: radar, house: USSR, at: [66, 57], trigger: alrm}
  - {type: POWR, name: generator, house: USSR, at: [66, 66]}
  - {type: E1, house: USSR, at: [63, 62], facing: 192}
  - {type: E1, house: USSR, at: [63, 64], facing: 192}
  - {type: E1, house: USSR, at: [69, 61], facing: 192, order: sticky}
  - {type: E2, house: USSR, at: [68, 64], facing: 192}
  - {type: DOG, house: USSR, at: [64, 60], facing: 192}
  - {type: BARL, house: USSR, at: [69, 58]}
  - {type: BRL3, house: USSR, at: [69, 59]}
  - {type: V01, house: Neutral, at: [51, 59]}
  - {type: V02, house: Neutral, at: [55, 60]}
  - {type: V05, house: Neutral, at: [49, 69]}
  - {type: V07, house: Neutral, at: [55, 69]}
  - {type: V08, house: Neutral, at: [58, 61]}
  - {type: V09, house: Neutral, at: [52, 70]}
  - {type: V06, house: Neutral, at: [58, 68]}
  - {type: C1, house: Neutral, at: [53, 62]}
  - {type: C4, house: Neutral, at: [57, 70]}
  - {type: MINE, at: [34, 50]}
  - {type: T16, at: [34, 77]}
  - {type: T06, at: [33, 76]}
  - {type: T11, at: [41, 79]}
  - {type: T11, at: [31, 77]}
  - {type: T05, at: [38, 78]}
  - {type: T07, at: [29, 77]}
  - {type: T13, at: [45, 78]}
  - {type: T13, at: [31, 79]}
  - {type: T01, at: [35, 76]}
  - {type: T16, at: [36, 75]}
  - {type: T17, at: [39, 72]}
  - {type: T13, at: [28, 77]}
  - {type: T16, at: [39, 77]}
  - {type: T06, at: [39, 78]}
  - {type: T16, at: [37, 79]}
  - {type: TC01, at: [32, 79]}
  - {type: T05, at: [30, 78]}
  - {type: T10, at: [28, 78]}
  - {type: T05, at: [40, 77]}
  - {type: T11, at: [36, 76]}
  - {type: T16, at: [38, 79]}
  - {type: T01, at: [46, 77]}
  - {type: T06, at: [34, 78]}
  - {type: TC05, at: [41, 80]}
  - {type: T13, at: [67, 48]}
  - {type: T13, at: [69, 47]}
  - {type: T05, at: [63, 45]}
  - {type: T05, at: [67, 49]}
  - {type: TC02, at: [67, 47]}
  - {type: TC01, at: [63, 47]}
  - {type: T01, at: [66, 48]}
  - {type: TC04, at: [68, 48]}
  - {type: T13, at: [69, 46]}
  - {type: T07, at: [70, 45]}
  - {type: T06, at: [67, 46]}
  - {type: T02, at: [64, 48]}
  - {type: T02, at: [70, 50]}
  - {type: T06, at: [47, 56]}
  - {type: T05, at: [46, 57]}
  - {type: T07, at: [45, 57]}
  - {type: T13, at: [44, 55]}
  - {type: T02, at: [46, 58]}
  - {type: T05, at: [46, 56]}
  - {type: T01, at: [45, 54]}
  - {type: T02, at: [59, 54]}
  - {type: T07, at: [60, 55]}
  - {type: T05, at: [60, 56]}
  - {type: T05, at: [60, 57]}
  - {type: T13, at: [45, 72]}
  - {type: T11, at: [46, 73]}
  - {type: T11, at: [41, 71]}
  - {type: T13, at: [45, 73]}
  - {type: T06, at: [44, 74]}
  - {type: TC02, at: [46, 71]}
  - {type: T16, at: [50, 72]}
  - {type: T01, at: [49, 73]}
  - {type: T05, at: [46, 72]}
  - {type: T13, at: [65, 76]}
  - {type: T16, at: [64, 77]}
  - {type: T13, at: [64, 74]}
  - {type: TC04, at: [66, 75]}
  - {type: T02, at: [66, 77]}
  - {type: T06, at: [69, 78]}
  - {type: TC05, at: [65, 72]}
  - {type: TC04, at: [63, 81]}
  - {type: T05, at: [64, 78]}
  - {type: T05, at: [68, 76]}
  - {type: T13, at: [63, 72]}
  - {type: TC04, at: [61, 75]}
  - {type: T01, at: [63, 73]}
  - {type: TC02, at: [79, 46]}
  - {type: TC02, at: [79, 55]}
  - {type: T05, at: [79, 56]}
  - {type: T05, at: [78, 56]}
  - {type: T06, at: [79, 53]}
  - {type: TC01, at: [78, 67]}
  - {type: T02, at: [77, 75]}
  - {type: T10, at: [76, 71]}
  - {type: T07, at: [78, 68]}
  - {type: T01, at: [78, 75]}
  - {type: TC04, at: [78, 71]}
  - {type: T17, at: [77, 73]}
  - {type: T11, at: [77, 74]}
  - {type: T05, at: [79, 79]}
  - {type: T05, at: [76, 70]}
  - {type: T02, at: [76, 80]}
  - {type: T06, at: [76, 74]}
  - {type: T17, at: [78, 73]}
  - {type: T11, at: [40, 49]}
  - {type: T06, at: [40, 47]}
  - {type: T10, at: [40, 46]}
  - {type: T01, at: [40, 50]}
  - {type: TC01, at: [40, 48]}
  - {type: T06, at: [68, 73]}
  - {type: T05, at: [66, 74]}
  - {type: T16, at: [65, 73]}
  - {type: ICE01, at: [45, 47]}
  - {type: ICE04, at: [47, 51]}
  - {type: ICE04, at: [54, 49]}
  - {type: ICE04, at: [53, 48]}
  - {type: ICE04, at: [51, 48]}
  - {type: ICE02, at: [50, 44]}
floors:
  - size: [128, 128]
    bounds: [30, 46, 50, 34]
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
          .*41 SH52:1 SH52:2 SH08 SH07 SH07:1 SH07:2 SH06 SH06:1 SH06:2 SH08 SH07 SH07:1 SH07:2 SH53 SH53:1 .*72
          .*40 SH52:3 SH52:4 SH52:5 SH08:1 SH07:3 SH07:4 SH07:5 SH06:3 SH06:4 SH06:5 SH08:1 SH07:3 SH07:4 SH07:5 SH53:3 SH53:4 SH53:5 .*71
          .*41 SH52:7 SH52:8 W1 SH07:6 SH07:7 SH07:8 SH06:6 SH06:7 SH06:8 W1 SH07:6 SH07:7 SH07:8 SH53:6 SH53:7 SH53:8 .*71
          .*40 SH40 SH40:1 SH40:2 W1*11 SH13 SH13:1 SH13:2 .*71
          .*41 SH40:6 SH40:7 W1*12 SH13:7 SH13:8 SH13:9 .*3 S08 S08:1 .*12 RV06 RV06:1 RV06:2 .*3 S08 S08:1 .*45
          .*41 SH40:11 SH40:12 SH40:13 W1*11 SH13:13 SH13:14 SH13:15 SH13:16 .*2 S08:2 S08:3 .*12 RV06:3 RV06:4 RV06:5 .*3 S08:2 S08:3 .*45
          .*41 SH40:16 SH40:17 SH40:18 SH40:19 W1*10 SH13:19 SH13:20 SH13:21 SH13:22 SH13:23 . S11 S11:1 .*12 RV07 RV07:1 RV07:2 .*3 S10 S10:1 .*45
          .*42 SH40:22 SH40:23 SH40:24 W1*12 SH13:27 SH13:28 SH13:29 . S11:2 S11:3 .*3 RF08 .*8 RV07:3 RV07:4 RV07:5 .*3 S10:2 S10:3 .*45
          .*42 SH38 SH38:1 W1*13 SH20:2 SH20:3 SH20:4 . S10 S10:1 .*3 RF08:1 .*7 P01 RV05 RV05:1 RV05:2 .*3 S09 S09:1 S09:2 .*44
          .*42 SH38 SH38:1 W1*11 SH20:5 SH20:6 SH20:7 SH20:8 .*2 S10:2 S10:3 .*12 RV05:3 RV05:4 RV05:5 .*3 S09:3 S09:4 S09:5 .*44
          .*38 RF02 .*3 SH51 SH51:1 SH51:2 W1*10 SH20:10 SH20:11 SH20:12 .*3 S09 S09:1 S09:2 .*11 RV05:6 RV05:7 RV05:8 .*4 S29 S29:1 S02 S02:1 .*42
          .*43 SH51:4 SH51:5 SH24 SH24:1 W1*8 SH20:15 SH20:16 SH20:17 .*3 S09:3 S09:4 S09:5 .*11 RV06 RV06:1 RV06:2 .*4 S29:2 S29:3 S02:2 S02:3 S04 S04:1 S02 S02:1 S06 S06:1 S04 S04:1 S03 S03:1 S05 S05:1 S03 S03:1 S04 S04:1 S07 S07:1 .*24
          .*43 SH51:7 SH51:8 SH24:3 SH24:4 SH24:5 W1*2 SH28:1 SH28:2 SH27 SH27:1 SH27:2 SH54 SH54:1 SH54:2 .*3 RF03 S29 S29:1 S02 S02:1 .*9 RV06:3 RV06:4 RV06:5 .*6 S02:4 S02:5 S04:2 S04:3 S02:2 S02:3 S06:2 S06:3 S04:2 S04:3 S03:2 S03:3 S05:2 S05:3 S03:2 S03:3 S04:2 S04:3 S07:2 S07:3 .*24
          .*46 SH24:7 SH24:8 SH29 SH28:3 SH28:4 SH28:5 SH27:3 SH27:4 SH27:5 SH54:3 SH54:4 .*5 S29:2 S29:3 S02:2 S02:3 S05 S05:1 S07 S07:1 .*6 RV15 RV15:1 .*2 P01 .*7 S02:4 S02:5 S06:4 .*37
          .*47 SH24:11 SH29:1 SH28:6 SH28:7 SH28:8 SH27:6 SH27:7 SH27:8 SH54:6 .*8 S02:4 S02:5 S05:2 S05:3 S07:2 S07:3 .*3 RV08 RV08:1 RV14 RV11 RV11:1 .*50
          .*65 P14 P14:1 .*3 B1 .*2 RV08:2 RV08:3 RV14:1 RV11:2 RV11:3 .*50
          .*73 RV15 RV15:1 .*53
          .*72 RV05 RV05:1 RV05:2 P13 P13:1 P13:2 .*50
          .*72 RV05:3 RV05:4 RV05:5 P13:3 P13:4 P13:5 .*50
          .*72 RV05:6 RV05:7 RV05:8 .*53
          .*72 RV07 RV07:1 RV07:2 .*13 D21 D21:1 D21:2 D13 D13:1 D13:2 .*34
          .*72 RV07:3 RV07:4 RV07:5 .*13 D21:3 D21:4 D21:5 D13:4 D13:5 D13:6 D13:7 D12 .*2 D10 D10:1 .*3 D04:1 .*24
          .*73 RV15 RV15:1 .*14 D23:1 D23:2 .*2 D13:10 D13:11 D12:2 D12:3 D45 D10:4 D10:5 D10:6 D10:7 D04:2 D04:3 .*24
          .*27 D02 D02:1 D13 D13:1 D13:2 .*28 D38 D38:1 D45 D13 D13:1 D13:2 .*6 FORD1 FORD1:1 FORD1:2 .*2 D09 D09:1 D09:2 D09:3 D10 D10:1 .*3 D11:1 . D23:3 D23:4 D23:5 .*37
          .*27 D02:2 D02:3 D13:4 D13:5 D13:6 D13:7 D10 D10:1 .*2 D12 .*21 D35:1 D35:2 D38:3 . D13:4 D13:5 D13:6 D13:7 D12 .*2 D04:1 D45 FORD1:3 FORD1:4 FORD1:5 D02 D02:1 D09:4 D09:5 D09:6 D09:7 D10:4 D10:5 D10:6 D10:7 D11:2 D11:3 D45 D23:6 D23:7 .*38
          .*31 D13:10 D13:11 D10:4 D10:5 D10:6 D10:7 D12:2 D12:3 D13 D13:1 D13:2 .*16 D35:3 D35:4 D35:5 .*4 D13:10 D13:11 D12:2 D12:3 D04:2 D04:3 . FORD1:6 FORD1:7 FORD1:8 D02:2 D02:3 .*2 D09:10 D09:11 .*4 D11:4 .*42
          .*39 D13:4 D13:5 D13:6 D13:7 D09 D09:1 D09:2 D09:3 D10 D10:1 .*2 D09 D09:1 D09:2 D09:3 D12 . D41 D35:6 D35:7 .*13 RV15 RV15:1 .*53
          .*41 D13:10 D13:11 D09:4 D09:5 D09:6 D09:7 D10:4 D10:5 D10:6 D10:7 D09:4 D09:5 D09:6 D09:7 D12:2 D12:3 D41:2 D41:3 .*12 RV08 RV08:1 RV11 RV11:1 .*53
          .*45 D09:10 D09:11 .*6 D09:10 D09:11 .*16 RV08:2 RV08:3 RV11:2 RV11:3 .*53
          .*71 RV15 RV15:1 .*55
          .*70 RV05 RV05:1 RV05:2 .*10 RF03 .*44
          .*70 RV05:3 RV05:4 RV05:5 .*55
          .*37 B2 B2:1 .*22 RF03 .*8 RV05:6 RV05:7 RV05:8 .*7 B2 B2:1 .*46
          .*28 S20:1 S16 .*2 S20:1 S16 .*31 P01 .*4 RV06 RV06:1 RV06:2 .*55
          .*25 S15 S15:1 S20:2 S20:3 S16:2 S16:3 S20:2 S20:3 S16:2 S16:3 S18 S18:1 S31 S31:1 .*2 RF05 .*28 RV06:3 RV06:4 RV06:5 .*13 S20:1 S17 S17:1 S18 S18:1 S19 S19:1 S18 S18:1 S19 S19:1 S18 S18:1 S17 S17:1 S18 S18:1 S21 .*24
          .*25 S15:2 S15:3 S20:4 S20:5 . S16:5 S20:4 S20:5 . S16:5 S18:2 S18:3 S31:2 S31:3 .*31 RV05 RV05:1 RV05:2 P13 P13:1 P13:2 .*5 S30 S30:1 S17 S17:1 S20:2 S20:3 S17:2 S17:3 S18:2 S18:3 S19:2 S19:3 S18:2 S18:3 S19:2 S19:3 S18:2 S18:3 S17:2 S17:3 S18:2 S18:3 S21:1 .*24
          .*37 S33 S33:1 S16 .*30 RV05:3 RV05:4 RV05:5 P13:3 P13:4 P13:5 .*5 S30:2 S30:3 S17:2 S17:3 S20:4 S20:5 .*2 RF10 RF10:1 .*2 RF10 RF10:1 .*33
          .*37 S33:2 S33:3 S16:2 S16:3 S19 S19:1 S17 S17:1 S19 S19:1 S16 .*22 RV05:6 RV05:7 RV05:8 .*7 S13 S13:1 S13:2 .*45
          .*40 S16:5 S19:2 S19:3 S17:2 S17:3 S19:2 S19:3 S16:2 S16:3 S31 S31:1 .*5 B1 .*13 RV06 RV06:1 RV06:2 .*7 S13:3 S13:4 S13:5 .*45
          .*37 B1 .*10 S16:5 S31:2 S31:3 .*19 RV06:3 RV06:4 RV06:5 .*7 S12 S12:1 .*46
          .*49 S26 S26:1 .*17 B1 . RV05 RV05:1 RV05:2 .*7 S12:2 S12:3 .*46
          .*49 S26:2 S26:3 .*19 RV05:3 RV05:4 RV05:5 .*7 S10 S10:1 .*46
          .*49 S33 S33:1 S31 S31:1 .*17 RV05:6 RV05:7 RV05:8 .*7 S10:2 S10:3 .*46
          .*49 S33:2 S33:3 S31:2 S31:3 .*17 RV06 RV06:1 RV06:2 .*7 S14 S14:1 .*46
          .*51 S28 S28:1 .*17 RV06:3 RV06:4 RV06:5 .*7 S14:2 .*47
          .*52 S28:3 .*75
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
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
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*34 GOLD01 .*93
          .*31 GOLD01*7 .*90
          .*31 GOLD01*7 .*90
          .*30 GOLD01*4 . GOLD01*4 .*89
          .*31 GOLD01*7 .*90
          .*31 GOLD01*7 .*90
          .*34 GOLD01 .*93
          .*128
          .*62 FENC*9 .*57
          .*62 FENC .*65
          .*41 SBAG*3 .*8 WCRATE .*9 FENC .*65
          .*43 SBAG .*18 FENC .*65
          .*43 SBAG .*18 FENC .*65
          .*43 SBAG .*18 FENC .*65
          .*43 SBAG .*84
          .*128
          .*128
          .*128
          .*128
          .*62 FENC .*65
          .*62 FENC .*65
          .*62 FENC .*65
          .*62 FENC .*65
          .*53 WOOD .*8 FENC*8 .*58
          .*53 WOOD .*74
          .*53 WOOD .*74
          .*53 WOOD .*74
          .*53 WOOD .*74
          .*53 WOOD*8 .*67
          .*93 GEM01 .*34
          .*90 GEM01*3 . GEM01*3 .*31
          .*93 GEM01 .*34
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
