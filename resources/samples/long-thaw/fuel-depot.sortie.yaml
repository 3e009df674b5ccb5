format: 1
ruleset: red-alert
name: The Fuel Depot
briefing: "The relief column means to refuel on the coast. Get there first and burn all three storage tanks, and it will be late for the battle.@@The clock has been running since the alarm. The garrison's pay is in a crate inside the fence."
theater: snow
settings:
  number: 2
  carry-over-money: 1
  carry-over-cap: -1
  to-inherit: false
  timer-inherit: true
houses:
  - {house: Greece, edge: west, tech-level: 2, allies: [Neutral]}
  - {house: USSR, edge: east, allies: [Neutral]}
messages:
  203: Destroy the three storage tanks before the column arrives.
  204: The depot is burning. The column will be four minutes late.
# The campaign leads on from here, even when this file is opened without it.
silenced: [{rule: mission.no-next}]
triggers:
  # It comes first, so that a timer inherited at zero does not expire.
  - name: brf1
    kind: event
    owner: Greece
    repeat: once
    when: any-event
    do: [{extend-timer: 3m}, {show-text: 203}]
  - name: see1
    kind: event
    owner: Greece
    repeat: once
    when: any-event
    do: [{reveal-around: depot}]
  - name: fuel
    kind: event
    owner: USSR
    repeat: after-all
    when: destroyed
    do: [{force-trigger: win1}, {show-text: 204}]
  - name: win1
    kind: event
    owner: Greece
    repeat: once
    when: none
    do: [{extend-timer: 4m}, {win: Greece}]
  - name: los1
    kind: event
    owner: Greece
    repeat: once
    when: timer-expired
    do: [{lose: Greece}]
  - name: los2
    kind: event
    owner: Greece
    repeat: once
    when: {all-units-destroyed: Greece}
    do: [{lose: Greece}]
waypoints:
  - {number: 0, name: depot, at: [77, 58]}
  - {number: 98, at: [44, 55]}
objects:
  - {type: 1TNK, name: Fir, house: Greece, at: [43, 54], facing: 64}
  - {type: 1TNK, name: Gorse, house: Greece, at: [42, 56], facing: 64}
  - {type: 2TNK, name: Hazel, house: Greece, at: [41, 54], facing: 64}
  - {type: JEEP, name: Ivy, house: Greece, at: [45, 56], facing: 64}
  - {type: JEEP, name: Juniper, house: Greece, at: [44, 57], facing: 64}
  - {type: SILO, name: tank1, house: USSR, at: [76, 61], trigger: fuel}
  - {type: SILO, name: tank2, house: USSR, at: [79, 61], trigger: fuel}
  - {type: SILO, name: tank3, house: USSR, at: [82, 61], trigger: fuel}
  - {type: BRL3, house: USSR, at: [77, 62]}
  - {type: BARL, house: USSR, at: [78, 61]}
  - {type: BRL3, house: USSR, at: [80, 62]}
  - {type: BARL, house: USSR, at: [81, 61]}
  - {type: POWR, house: USSR, at: [83, 52]}
  - {type: BARR, house: USSR, at: [83, 56]}
  - {type: V19, house: USSR, at: [72, 62]}
  - {type: V19, house: USSR, at: [72, 60]}
  - {type: TRUK, house: USSR, at: [79, 54], facing: 128}
  - {type: TRUK, house: USSR, at: [81, 54], facing: 128}
  - {type: E1, house: USSR, at: [60, 55], facing: 192}
  - {type: E1, house: USSR, at: [60, 61], facing: 192}
  - {type: E2, house: USSR, at: [61, 58], facing: 192}
  - {type: E1, house: USSR, at: [70, 54], facing: 192}
  - {type: E1, house: USSR, at: [70, 58], facing: 192}
  - {type: DOG, house: USSR, at: [74, 57], facing: 192}
  - {type: T07, at: [58, 46]}
  - {type: T10, at: [54, 47]}
  - {type: TC01, at: [48, 45]}
  - {type: TC02, at: [52, 43]}
  - {type: T17, at: [53, 47]}
  - {type: T16, at: [52, 45]}
  - {type: TC01, at: [60, 46]}
  - {type: TC01, at: [48, 46]}
  - {type: T16, at: [56, 47]}
  - {type: T07, at: [56, 45]}
  - {type: T05, at: [52, 44]}
  - {type: T02, at: [59, 47]}
  - {type: T16, at: [53, 45]}
  - {type: T16, at: [55, 45]}
  - {type: T17, at: [51, 46]}
  - {type: T16, at: [59, 44]}
  - {type: T05, at: [58, 45]}
  - {type: TC05, at: [49, 44]}
  - {type: T05, at: [57, 47]}
  - {type: T10, at: [41, 45]}
  - {type: TC02, at: [57, 48]}
  - {type: T07, at: [44, 45]}
  - {type: T01, at: [62, 45]}
  - {type: T06, at: [64, 44]}
  - {type: T02, at: [40, 62]}
  - {type: TC01, at: [41, 61]}
  - {type: T01, at: [42, 60]}
  - {type: T13, at: [38, 61]}
  - {type: T17, at: [40, 61]}
  - {type: T13, at: [64, 64]}
  - {type: TC04, at: [66, 61]}
  - {type: TC04, at: [65, 63]}
  - {type: T10, at: [66, 64]}
  - {type: T17, at: [55, 66]}
  - {type: TC01, at: [57, 66]}
  - {type: T10, at: [58, 67]}
  - {type: T06, at: [53, 67]}
  - {type: T02, at: [56, 67]}
  - {type: T05, at: [59, 66]}
  - {type: T16, at: [86, 68]}
  - {type: TC05, at: [83, 69]}
  - {type: T02, at: [87, 67]}
  - {type: T01, at: [81, 68]}
  - {type: T02, at: [82, 67]}
  - {type: TC05, at: [87, 68]}
  - {type: T02, at: [84, 68]}
  - {type: T11, at: [86, 66]}
  - {type: T17, at: [83, 68]}
  - {type: T06, at: [87, 47]}
  - {type: T13, at: [86, 46]}
  - {type: T17, at: [85, 46]}
  - {type: T05, at: [84, 45]}
  - {type: TC02, at: [85, 45]}
  - {type: T16, at: [82, 44]}
  - {type: T13, at: [84, 46]}
  - {type: TC02, at: [65, 50]}
  - {type: T06, at: [41, 50]}
  - {type: T11, at: [42, 50]}
  - {type: T17, at: [44, 49]}
  - {type: T13, at: [49, 50]}
  - {type: TC04, at: [74, 43]}
  - {type: TC04, at: [75, 47]}
  - {type: ICE03, at: [64, 76]}
  - {type: ICE02, at: [43, 77]}
  - {type: ICE01, at: [69, 77]}
  - {type: ICE03, at: [76, 76]}
  - {type: ICE03, at: [74, 76]}
  - {type: ICE04, at: [58, 76]}
  - {type: ICE05, at: [61, 74]}
  - {type: ICE02, at: [56, 76]}
  - {type: ICE03, at: [74, 77]}
  - {type: ICE03, at: [62, 75]}
  - {type: ICE03, at: [86, 79]}
  - {type: ICE01, at: [58, 73]}
  - {type: ICE05, at: [61, 73]}
  - {type: ICE02, at: [74, 79]}
  - {type: ICE04, at: [83, 79]}
  - {type: ICE02, at: [78, 75]}
  - {type: ICE05, at: [52, 77]}
  - {type: ICE02, at: [51, 76]}
  - {type: ICE02, at: [60, 75]}
  - {type: ICE04, at: [69, 76]}
floors:
  - size: [128, 128]
    bounds: [38, 44, 50, 34]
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
          .*80 D03 .*47
          .*72 S22 S22:1 .*6 D03:1 .*47
          .*72 S26 S26:1 .*6 D05:1 D05:2 .*46
          .*72 S26:2 S26:3 .*5 D05:3 D05:4 .*47
          .*57 RF01 .*8 S06 S06:1 S02 S02:1 S06 S06:1 S32 S32:1 .*2 RF02 .*2 D05:6 D05:7 .*47
          .*34 S01 S01:1 S02 S02:1 S06 S06:1 S02 S02:1 S06 S06:1 S02 S02:1 .*7 P14 P14:1 .*7 S34 S34:1 S03 S03:1 S06:2 S06:3 S02:2 S02:3 S06:2 S06:3 S32:2 .*4 B1 . D05:9 D05:10 .*47
          .*34 S01:2 S01:3 S02:2 S02:3 S06:2 S06:3 S02:2 S02:3 S06:2 S06:3 S02:2 S02:3 S05 S05:1 S02 S02:1 .*12 S34:2 S34:3 S03:2 S03:3 S06:4 . S02:4 S02:5 S06:4 .*8 D07 D07:1 D07:2 .*46
          .*36 S02:4 S02:5 S06:4 . S02:4 S02:5 S06:4 . S02:4 S02:5 S05:2 S05:3 S02:2 S02:3 S02 S02:1 .*8 S06 S06:1 S32 S32:1 .*16 D07:4 D07:5 .*46
          .*40 RF02 .*7 S02:4 S02:5 S02:2 S02:3 S03 S03:1 S04 S04:1 S03 S03:1 S05 S05:1 S06:2 S06:3 S32:2 . RF02 .*15 D01:1 .*47
          .*50 S02:4 S02:5 S03:2 S03:3 S04:2 S04:3 S03:2 S03:3 S05:2 S05:3 S06:4 .*18 D01:2 D01:3 .*47
          .*128
          .*36 D09 D09:1 D09:2 D09:3 D10 D10:1 .*4 D22:1 .*81
          .*34 D02 D02:1 D09:4 D09:5 D09:6 D09:7 D10:4 D10:5 D10:6 D10:7 D45 D22:3 D22:4 D22:5 .*16 D38 D38:1 D45 D13 D13:1 D13:2 .*58
          .*34 D02:2 D02:3 .*2 D09:10 D09:11 .*5 D22:6 D22:7 D22:8 .*15 D35:1 D35:2 D38:3 . D13:4 D13:5 D13:6 D13:7 . D11:1 .*2 D04:1 .*52
          .*46 D20 D20:1 .*14 D35:3 D35:4 D35:5 .*4 D13:10 D13:11 D11:2 D11:3 D45 D04:2 D04:3 .*52
          .*46 D20:3 D20:4 D20:5 D09 D09:1 D09:2 D09:3 D12 . D10 D10:1 .*3 D11:1 D41 D35:6 D35:7 .*7 D11:4 .*56
          .*46 D20:6 D20:7 D20:8 D09:4 D09:5 D09:6 D09:7 D12:2 D12:3 D10:4 D10:5 D10:6 D10:7 D11:2 D11:3 D41:2 D41:3 .*65
          .*51 D09:10 D09:11 .*6 D11:4 .*68
          .*128
          .*47 S30 S30:1 S17 S17:1 S18 S18:1 S31 S31:1 .*73
          .*47 S30:2 S30:3 S17:2 S17:3 S18:2 S18:3 S31:2 S31:3 .*73
          .*47 S10 S10:1 .*4 S24 S24:1 .*73
          .*47 S10:2 S10:3 .*4 S24:2 S24:3 .*73
          .*47 S29 S29:1 S03 S03:1 S04 S04:1 S32 S32:1 .*6 RF03 .*6 RF08 .*59
          .*47 S29:2 S29:3 S03:2 S03:3 S04:2 S04:3 S32:2 .*9 P13 P13:1 P13:2 .*2 RF08:1 .*14 RF02 .*44
          .*63 P13:3 P13:4 P13:5 .*62
          .*50 RF05 .*10 SH01:3 SH08 SH07 SH07:1 SH07:2 SH06 SH06:1 SH06:2 SH07 SH07:1 SH07:2 SH10 .*7 B1 .*47
          .*28 SH52:1 SH52:2 SH08*2 SH07 SH07:1 SH07:2 SH06 SH06:1 SH06:2 SH07 SH07:1 SH07:2 SH10 .*17 SH01:5 SH01:6 SH01:7 SH08:1 SH07:3 SH07:4 SH07:5 SH06:3 SH06:4 SH06:5 SH07:3 SH07:4 SH07:5 SH10:5 SH10:6 .*54
          .*27 SH52:3 SH52:4 SH52:5 SH08:1*2 SH07:3 SH07:4 SH07:5 SH06:3 SH06:4 SH06:5 SH07:3 SH07:4 SH07:5 SH10:5 SH10:6 .*14 SH02:4 SH01:8 SH01:9 SH01:10 SH01:11 W1 SH07:6 SH07:7 SH07:8 SH06:6 SH06:7 SH06:8 SH07:6 SH07:7 SH07:8 SH10:10 SH10:11 SH10:12 SH10:13 .*52
          .*28 SH52:7 SH52:8 W1*2 SH07:6 SH07:7 SH07:8 SH06:6 SH06:7 SH06:8 SH07:6 SH07:7 SH07:8 SH10:10 SH10:11 SH10:12 SH10:13 .*11 SH02:8 SH02:9 SH01:12 SH01:13 W1*14 SH10:17 SH10:18 SH10:19 SH11 SH11:1 .*49
          .*28 SH42 SH42:1 SH42:2 W1*12 SH10:17 SH10:18 SH10:19 SH07 SH07:1 SH07:2 SH05 SH05:1 SH05:2 SH08 SH02:10 SH02:11 SH02:12 SH02:13 SH02:14 SH01:16 W1*15 SH10:22 SH10:23 SH10:24 SH11:4 SH11:5 SH11:6 .*48
          .*29 SH42:5 SH42:6 SH42:7 W1*11 SH10:22 SH10:23 SH10:24 SH07:3 SH07:4 SH07:5 SH05:3 SH05:4 SH05:5 SH08:1 SH02:15 SH02:16 SH02:17 SH02:18 W1*18 SH10:28 SH10:29 SH11:8 SH11:9 SH11:10 SH11:11 SH06 SH06:1 SH06:2 SH07 SH07:1 SH07:2 SH06 SH06:1 SH06:2 SH08 SH07 SH07:1 SH07:2 SH08 SH53 SH53:1 .*31
          .*29 SH42:9 SH42:10 SH42:11 W1*12 SH10:28 SH10:29 SH07:6 SH07:7 SH07:8 SH05:6 SH05:7 SH05:8 W1 SH02:20 SH02:21 SH02:22 W1*23 SH11:14 SH11:15 SH06:3 SH06:4 SH06:5 SH07:3 SH07:4 SH07:5 SH06:3 SH06:4 SH06:5 SH08:1 SH07:3 SH07:4 SH07:5 SH08:1 SH53:3 SH53:4 SH53:5 .*30
          .*29 SH38 SH38:1 W1*48 SH11:18 SH11:19 SH06:6 SH06:7 SH06:8 SH07:6 SH07:7 SH07:8 SH06:6 SH06:7 SH06:8 W1 SH07:6 SH07:7 SH07:8 W1 SH53:6 SH53:7 SH53:8 .*30
          .*30 SH37:1 SH37:2 W1*63 SH16 SH16:1 SH16:2 .*30
          .*29 SH37:3 SH37:4 SH37:5 W1*63 SH16:3 SH16:4 SH16:5 .*30
          .*29 SH37:6 SH37:7 SH37:8 W1*63 SH16:6 SH16:7 SH16:8 .*30
          .*29 SH38 SH38:1 W1*65 SH17 SH17:1 .*30
          .*30 SH37:1 SH37:2 W1*63 SH16 SH16:1 SH16:2 .*30
          .*29 SH37:3 SH37:4 SH37:5 W1*63 SH16:3 SH16:4 SH16:5 .*30
          .*29 SH37:6 SH37:7 SH37:8 W1*63 SH16:6 SH16:7 SH16:8 .*30
          .*29 SH38 SH38:1 W1*65 SH17 SH17:1 .*30
          .*30 SH37:1 SH37:2 W1*63 SH16 SH16:1 SH16:2 .*30
          .*29 SH37:3 SH37:4 SH37:5 W1*63 SH16:3 SH16:4 SH16:5 .*30
          .*29 SH37:6 SH37:7 SH37:8 W1*63 SH16:6 SH16:7 SH16:8 .*30
          .*29 SH38 SH38:1 W1*65 SH17 SH17:1 .*30
          .*30 SH37:1 SH37:2 W1*63 SH16 SH16:1 SH16:2 .*30
          .*29 SH37:3 SH37:4 SH37:5 W1*63 SH16:3 SH16:4 SH16:5 .*30
          .*29 SH37:6 SH37:7 SH37:8 W1*63 SH16:6 SH16:7 SH16:8 .*30
          .*29 SH51 SH51:1 SH51:2 SH25 SH25:1 SH25:2 SH26 SH26:1 SH26:2 SH27 SH27:1 SH27:2 SH26 SH26:1 SH26:2 SH27 SH27:1 SH27:2 SH26 SH26:1 SH26:2 SH25 SH25:1 SH25:2 SH26 SH26:1 SH26:2 SH25 SH25:1 SH25:2 SH26 SH26:1 SH26:2 SH27 SH27:1 SH27:2 SH26 SH26:1 SH26:2 SH27 SH27:1 SH27:2 SH25 SH25:1 SH25:2 SH26 SH26:1 SH26:2 SH27 SH27:1 SH27:2 SH25 SH25:1 SH25:2 SH26 SH26:1 SH26:2 SH27 SH27:1 SH27:2 SH25 SH25:1 SH25:2 SH26 SH26:1 SH26:2 SH54 SH54:1 SH54:2 .*30
          .*30 SH51:4 SH51:5 SH25:3 SH25:4 SH25:5 SH26:3 SH26:4 SH26:5 SH27:3 SH27:4 SH27:5 SH26:3 SH26:4 SH26:5 SH27:3 SH27:4 SH27:5 SH26:3 SH26:4 SH26:5 SH25:3 SH25:4 SH25:5 SH26:3 SH26:4 SH26:5 SH25:3 SH25:4 SH25:5 SH26:3 SH26:4 SH26:5 SH27:3 SH27:4 SH27:5 SH26:3 SH26:4 SH26:5 SH27:3 SH27:4 SH27:5 SH25:3 SH25:4 SH25:5 SH26:3 SH26:4 SH26:5 SH27:3 SH27:4 SH27:5 SH25:3 SH25:4 SH25:5 SH26:3 SH26:4 SH26:5 SH27:3 SH27:4 SH27:5 SH25:3 SH25:4 SH25:5 SH26:3 SH26:4 SH26:5 SH54:3 SH54:4 .*31
          .*30 SH51:7 SH51:8 SH25:6 SH25:7 SH25:8 SH26:6 SH26:7 SH26:8 SH27:6 SH27:7 SH27:8 SH26:6 SH26:7 SH26:8 SH27:6 SH27:7 SH27:8 SH26:6 SH26:7 SH26:8 SH25:6 SH25:7 SH25:8 SH26:6 SH26:7 SH26:8 SH25:6 SH25:7 SH25:8 SH26:6 SH26:7 SH26:8 SH27:6 SH27:7 SH27:8 SH26:6 SH26:7 SH26:8 SH27:6 SH27:7 SH27:8 SH25:6 SH25:7 SH25:8 SH26:6 SH26:7 SH26:8 SH27:6 SH27:7 SH27:8 SH25:6 SH25:7 SH25:8 SH26:6 SH26:7 SH26:8 SH27:6 SH27:7 SH27:8 SH25:6 SH25:7 SH25:8 SH26:6 SH26:7 SH26:8 SH54:6 .*32
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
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
          .*128
          .*128
          .*128
          .*69 CYCL*9 .*5 CYCL*4 .*41
          .*69 CYCL .*16 CYCL .*41
          .*69 CYCL .*3 WCRATE .*12 CYCL .*41
          .*69 CYCL .*16 CYCL .*41
          .*59 SBAG .*26 CYCL .*41
          .*59 SBAG .*26 CYCL .*41
          .*86 CYCL .*41
          .*86 CYCL .*41
          .*86 CYCL .*41
          .*69 CYCL .*16 CYCL .*41
          .*69 CYCL .*16 CYCL .*41
          .*59 SBAG .*9 CYCL .*16 CYCL .*41
          .*43 GEM01 .*15 SBAG*3 .*7 CYCL .*16 CYCL .*41
          .*42 GEM01*3 .*24 CYCL .*16 CYCL .*41
          .*41 GEM01*2 . GEM01*2 .*23 CYCL .*16 CYCL .*41
          .*42 GEM01*3 .*24 CYCL*18 .*41
          .*43 GEM01 .*84
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
          .*128
