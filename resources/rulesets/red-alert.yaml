ruleset: red-alert
label: Red Alert
target: {key: classic, label: Classic (1996)}
targets: [red-alert, cncnet, cncnet-solo, remastered]
frames-per-second: 15
encoding: IBM437
features: [event-triggers, region-triggers, templates, passability, scenery, waypoints,
  home-waypoint, regions, base-plan, teams, fixed-lists, key-names, media, special-weapons,
  briefing, house-settings, round-credits, rule-overrides, rule-files, code-pages, difficulty,
  carry-over, combat, shroud, production, speech, skirmish, neutral-house, habits-of-moving,
  habits-of-combat, habits-of-loading, symmetry, design]
terms:
  variable: {key: global, label: global %1}
  variables: {label: Globals}
  region: {label: region %1}
  house: {label: House}
  theater: {label: Theater}
  trigger: trg1
  line-break: "@"
simulation: [red-alert-movement, red-alert-combat, red-alert-economy]
stock-figures: red-alert-figures
limits:
  map-size: 128
  triggers: 80
  teams: 60
  team-members: 5
  team-steps: 20
  variables: 30
  waypoints: 101
  messages: 225
  briefing-length: 1023
  objects: {vehicle: 500, infantry: 500, ship: 100, aircraft: 100, building: 500, terrain: 500}
theaters:
  TEMPERATE: {label: Temperate}
  SNOW: {label: Snow}
  INTERIOR: {label: Interior, blank-is-rock: true}
houses:
  Spain: "#e6c13c"
  Greece: "#6fa8f0"
  USSR: "#dc3228"
  England: "#46b450"
  Ukraine: "#f08a28"
  Germany: "#9aa0a8"
  France: "#3c50c8"
  Turkey: "#96643c"
  GoodGuy: "#6fa8f0"
  BadGuy: "#dc3228"
  Neutral: "#e6c13c"
  Special: "#e6c13c"
  Multi1: "#e6c13c"
  Multi2: "#6fa8f0"
  Multi3: "#dc3228"
  Multi4: "#46b450"
  Multi5: "#f08a28"
  Multi6: "#9aa0a8"
  Multi7: "#3c50c8"
  Multi8: "#96643c"
house-colours:
  - {label: Gold, colour: "#e6c13c"}
  - {label: Light blue, colour: "#6fa8f0"}
  - {label: Red, colour: "#dc3228"}
  - {label: Green, colour: "#46b450"}
  - {label: Orange, colour: "#f08a28"}
  - {label: Grey, colour: "#9aa0a8"}
  - {label: Teal, colour: "#3c50c8"}
  - {label: Brown, colour: "#96643c"}
  - {label: White, colour: "#f0f0f0"}
  - {label: Black, colour: "#34343c"}
  - {label: Bright blue, colour: "#2878ff"}
weapons: [Colt45, ZSU-23, Vulcan, Maverick, Camera, FireballLauncher, Flamer, Sniper, ChainGun,
  Pistol, M1Carbine, Dragon, Hellfire, Grenade, 75mm, 90mm, 105mm, 120mm, TurretGun, MammothTusk,
  155mm, M60mg, Napalm, TeslaZap, Nike, RedEye, 8Inch, Stinger, TorpTube, 2Inch, DepthCharge,
  ParaBomb, DogJaw, Heal, SCUD, AirAssault, PortaTesla, TTankZap, GoodWrench, SubSCUD, APTusk,
  Democharge, Mandible]
# Sections that a mission can override and the stock figures leave out.
other-rule-sections: [ThemeControl]
types:
  vehicle:
    4TNK: {code: 0, label: Mammoth tank, traits: [crusher, turret, wide-body]}
    3TNK: {code: 1, label: Heavy tank, traits: [crusher, turret, wide-body]}
    2TNK: {code: 2, label: Medium tank, traits: [crusher, turret, wide-body]}
    1TNK: {code: 3, label: Light tank, traits: [crusher, turret]}
    APC: {code: 4, label: Armoured personnel carrier, traits: [crusher]}
    MNLY: {code: 5, label: Minelayer, traits: [crusher]}
    JEEP: {code: 6, label: Ranger, traits: [turret]}
    HARV: {code: 7, label: Ore truck, traits: [crusher, harvester, wide-body]}
    ARTY: {code: 8, label: Artillery}
    MRJ: {code: 9, label: Radar jammer, traits: [crusher]}
    MGG: {code: 10, label: Mobile gap generator, traits: [crusher, wide-body]}
    MCV: {code: 11, label: Mobile construction vehicle, traits: [crusher, wide-body, deploys]}
    V2RL: {code: 12, label: V2 rocket launcher, traits: [crusher, wide-body]}
    TRUK: {code: 13, label: Supply truck}
    ANT1: {code: 14, label: Warrior ant, traits: [wide-body, ant]}
    ANT2: {code: 15, label: Fire ant, traits: [wide-body, ant]}
    ANT3: {code: 16, label: Scout ant, traits: [wide-body, ant]}
    CTNK: {code: 17, label: Chrono tank, traits: [crusher, aftermath, wide-body]}
    TTNK: {code: 18, label: Tesla tank, traits: [crusher, aftermath, wide-body]}
    QTNK: {code: 19, label: MAD tank, traits: [crusher, aftermath, wide-body]}
    DTRK: {code: 20, label: Demolition truck, traits: [aftermath]}
    STNK: {code: 21, label: Phase transport, traits: [crusher, turret, aftermath, wide-body]}
  infantry:
    E1: {code: 0, label: Rifle infantry}
    E2: {code: 1, label: Grenadier}
    E3: {code: 2, label: Rocket soldier}
    E4: {code: 3, label: Flamethrower}
    E6: {code: 4, label: Engineer, traits: [engineer]}
    E7: {code: 5, label: Tanya}
    SPY: {code: 6, label: Spy, traits: [spy]}
    THF: {code: 7, label: Thief, traits: [thief]}
    MEDI: {code: 8, label: Medic}
    GNRL: {code: 9, label: General}
    DOG: {code: 10, label: Attack dog, traits: [dog]}
    C1: {code: 11, label: Civilian 1, traits: [civilian]}
    C2: {code: 12, label: Civilian 2, traits: [civilian]}
    C3: {code: 13, label: Civilian 3, traits: [civilian]}
    C4: {code: 14, label: Civilian 4, traits: [civilian]}
    C5: {code: 15, label: Civilian 5, traits: [civilian]}
    C6: {code: 16, label: Civilian 6, traits: [civilian]}
    C7: {code: 17, label: Civilian 7, traits: [civilian]}
    C8: {code: 18, label: Civilian 8, traits: [civilian]}
    C9: {code: 19, label: Civilian 9, traits: [civilian]}
    C10: {code: 20, label: Civilian 10, traits: [civilian]}
    EINSTEIN: {code: 21, label: Einstein, traits: [civilian]}
    DELPHI: {code: 22, label: Agent Delphi, traits: [civilian]}
    CHAN: {code: 23, label: Scientist, traits: [civilian]}
    SHOK: {code: 24, label: Shock trooper, traits: [aftermath]}
    MECH: {code: 25, label: Mechanic, traits: [aftermath]}
  ship:
    SS: {code: 0, label: Submarine}
    DD: {code: 1, label: Destroyer, traits: [turret]}
    CA: {code: 2, label: Cruiser, traits: [turret]}
    LST: {code: 3, label: Naval transport}
    PT: {code: 4, label: Gunboat, traits: [turret]}
    MSUB: {code: 5, label: Missile submarine, traits: [aftermath]}
    CARR: {code: 6, label: Helicarrier, traits: [aftermath]}
  aircraft:
    TRAN: {code: 0, label: Transport helicopter, traits: [helicopter]}
    BADR: {code: 1, label: Badger bomber, traits: [fixed-wing]}
    U2: {code: 2, label: Spy plane, traits: [fixed-wing]}
    MIG: {code: 3, label: MiG, traits: [fixed-wing]}
    YAK: {code: 4, label: Yak, traits: [fixed-wing]}
    HELI: {code: 5, label: Longbow, traits: [helicopter]}
    HIND: {code: 6, label: Hind, traits: [helicopter]}
  building:
    ATEK: {code: 0, label: Allied tech centre, footprint: 11/11, traits: [counted]}
    IRON: {code: 1, label: Iron Curtain, footprint: 00/11, traits: [counted]}
    WEAP: {code: 2, label: War factory, footprint: 111/111, traits: [counted, builds-vehicles]}
    PDOX: {code: 3, label: Chronosphere, footprint: 11/11, traits: [counted]}
    PBOX: {code: 4, label: Pillbox, traits: [counted]}
    HBOX: {code: 5, label: Camouflaged pillbox, traits: [counted]}
    DOME: {code: 6, label: Radar dome, footprint: 11/11, traits: [counted]}
    GAP: {code: 7, label: Gap generator, footprint: 0/1, traits: [counted]}
    GUN: {code: 8, label: Turret, traits: [turret, counted]}
    AGUN: {code: 9, label: Anti-aircraft gun, footprint: 0/1, traits: [turret, counted]}
    FTUR: {code: 10, label: Flame tower, traits: [counted]}
    FACT: {code: 11, label: Construction yard, footprint: 111/111/111, traits: [counted, builds-buildings]}
    PROC: {code: 12, label: Ore refinery, footprint: 010/111/100, traits: [counted]}
    SILO: {code: 13, label: Ore silo, traits: [counted]}
    HPAD: {code: 14, label: Helipad, footprint: 11/11, traits: [counted, builds-aircraft]}
    SAM: {code: 15, label: SAM site, footprint: 11, traits: [turret, counted]}
    AFLD: {code: 16, label: Airfield, footprint: 111/111, traits: [counted, builds-aircraft]}
    POWR: {code: 17, label: Power plant, footprint: 11/11, traits: [counted]}
    APWR: {code: 18, label: Advanced power plant, footprint: 000/111/111, traits: [counted]}
    STEK: {code: 19, label: Soviet tech centre, footprint: 000/111/111, traits: [counted]}
    HOSP: {code: 20, label: Hospital, footprint: 11/11, traits: [counted]}
    BARR: {code: 21, label: Soviet barracks, footprint: 11/11, traits: [counted, builds-infantry]}
    TENT: {code: 22, label: Allied barracks, footprint: 11/11, traits: [counted, builds-infantry]}
    KENN: {code: 23, label: Kennel, traits: [counted, builds-infantry]}
    FIX: {code: 24, label: Service depot, footprint: 010/111/010, traits: [counted]}
    BIO: {code: 25, label: Biological lab, footprint: 11/11, traits: [counted]}
    MISS: {code: 26, label: Technology centre (civilian), footprint: 111/111, traits: [counted]}
    SYRD: {code: 27, label: Naval yard, footprint: 111/111/111, traits: [counted, builds-ships]}
    SPEN: {code: 28, label: Submarine pen, footprint: 111/111/111, traits: [counted, builds-ships]}
    MSLO: {code: 29, label: Missile silo, footprint: 11, traits: [counted]}
    FCOM: {code: 30, label: Forward command post, footprint: 00/11, traits: [counted]}
    TSLA: {code: 31, label: Tesla coil, footprint: 0/1, traits: [counted]}
    WEAF: {code: 32, label: Fake war factory, footprint: 111/111, traits: [fake]}
    FACF: {code: 33, label: Fake construction yard, footprint: 111/111/111, traits: [fake]}
    SYRF: {code: 34, label: Fake naval yard, footprint: 111/111/111, traits: [fake]}
    SPEF: {code: 35, label: Fake submarine pen, footprint: 111/111/111, traits: [fake]}
    DOMF: {code: 36, label: Fake radar dome, footprint: 11/11, traits: [fake]}
    SBAG: {code: 37, label: Sandbag wall, traits: [wall, insignificant]}
    CYCL: {code: 38, label: Chain-link fence, traits: [wall, insignificant]}
    BRIK: {code: 39, label: Concrete wall, traits: [wall, insignificant]}
    BARB: {code: 40, label: Barbed wire, traits: [wall, insignificant]}
    WOOD: {code: 41, label: Wooden fence, traits: [wall, insignificant]}
    FENC: {code: 42, label: Wire fence, traits: [wall, insignificant]}
    MINV: {code: 43, label: Anti-tank mine, traits: [insignificant, mine]}
    MINP: {code: 44, label: Anti-personnel mine, traits: [insignificant, mine]}
    V01: {code: 45, label: Church, footprint: 00/11, traits: [insignificant]}
    V02: {code: 46, label: Civilian building 2, footprint: 00/11, traits: [insignificant]}
    V03: {code: 47, label: Civilian building 3, footprint: 01/11, traits: [insignificant]}
    V04: {code: 48, label: Civilian building 4, footprint: 00/11, traits: [insignificant]}
    V05: {code: 49, label: Civilian building 5, footprint: 11, traits: [insignificant]}
    V06: {code: 50, label: Civilian building 6, footprint: 11, traits: [insignificant]}
    V07: {code: 51, label: Civilian building 7, footprint: 11, traits: [insignificant]}
    V08: {code: 52, label: Civilian building 8, traits: [insignificant]}
    V09: {code: 53, label: Civilian building 9, traits: [insignificant]}
    V10: {code: 54, label: Civilian building 10, traits: [insignificant]}
    V11: {code: 55, label: Civilian building 11, traits: [insignificant]}
    V12: {code: 56, label: Haystacks, traits: [insignificant]}
    V13: {code: 57, label: Haystack, traits: [insignificant]}
    V14: {code: 58, label: Wheat field, traits: [insignificant]}
    V15: {code: 59, label: Fallow field, traits: [insignificant]}
    V16: {code: 60, label: Corn field, traits: [insignificant]}
    V17: {code: 61, label: Celery field, traits: [insignificant]}
    V18: {code: 62, label: Potato field, traits: [insignificant]}
    V19: {code: 63, label: Oil pump}
    V20: {code: 64, label: Civilian building 20, footprint: 00/11}
    V21: {code: 65, label: Civilian building 21, footprint: 11/01}
    V22: {code: 66, label: Civilian building 22, footprint: 11}
    V23: {code: 67, label: Civilian building 23}
    V24: {code: 68, label: Civilian building 24, footprint: 00/11}
    V25: {code: 69, label: Civilian building 25, footprint: 01/11}
    V26: {code: 70, label: Civilian building 26, footprint: 11}
    V27: {code: 71, label: Civilian building 27}
    V28: {code: 72, label: Civilian building 28}
    V29: {code: 73, label: Civilian building 29}
    V30: {code: 74, label: Civilian building 30, footprint: 11}
    V31: {code: 75, label: Civilian building 31, footprint: 11}
    V32: {code: 76, label: Civilian building 32, footprint: 11}
    V33: {code: 77, label: Civilian building 33, footprint: 11}
    V34: {code: 78, label: Civilian building 34}
    V35: {code: 79, label: Civilian building 35}
    V36: {code: 80, label: Civilian building 36}
    V37: {code: 81, label: Civilian building 37, footprint: 0111/0111}
    BARL: {code: 82, label: Barrel, traits: [insignificant]}
    BRL3: {code: 83, label: Barrel group, traits: [insignificant]}
    QUEE: {code: 84, label: Queen ant, footprint: 11}
    LAR1: {code: 85, label: Ant larva, traits: [insignificant]}
    LAR2: {code: 86, label: Ant larvae, traits: [insignificant]}
  terrain:
    T01: {code: 0, label: Tree 1, footprint: 00/10, theaters: [0, 1]}
    T02: {code: 1, label: Tree 2, footprint: 00/10, theaters: [0, 1]}
    T03: {code: 2, label: Tree 3, footprint: 00/10, theaters: [0, 1]}
    T05: {code: 3, label: Tree 5, footprint: 00/10, theaters: [0, 1]}
    T06: {code: 4, label: Tree 6, footprint: 00/10, theaters: [0, 1]}
    T07: {code: 5, label: Tree 7, footprint: 00/10, theaters: [0, 1]}
    T08: {code: 6, label: Tree 8, footprint: 10, theaters: [0, 1]}
    T10: {code: 7, label: Tree 10, footprint: 00/11, theaters: [0, 1]}
    T11: {code: 8, label: Tree 11, footprint: 00/11, theaters: [0, 1]}
    T12: {code: 9, label: Tree 12, footprint: 00/10, theaters: [0, 1]}
    T13: {code: 10, label: Tree 13, footprint: 00/10, theaters: [0, 1]}
    T14: {code: 11, label: Tree 14, footprint: 00/11, theaters: [0, 1]}
    T15: {code: 12, label: Tree 15, footprint: 00/11, theaters: [0, 1]}
    T16: {code: 13, label: Tree 16, footprint: 00/10, theaters: [0, 1]}
    T17: {code: 14, label: Tree 17, footprint: 00/10, theaters: [0, 1]}
    TC01: {code: 15, label: Tree clump 1, footprint: 000/110, theaters: [0, 1]}
    TC02: {code: 16, label: Tree clump 2, footprint: 010/110, theaters: [0, 1]}
    TC03: {code: 17, label: Tree clump 3, footprint: 110/110, theaters: [0, 1]}
    TC04: {code: 18, label: Tree clump 4, footprint: 0000/1110/1000, theaters: [0, 1]}
    TC05: {code: 19, label: Tree clump 5, footprint: 0010/1110/0110, theaters: [0, 1]}
    ICE01: {code: 20, label: Ice floe 1, footprint: 11/11, theaters: [1], traits: [on-water]}
    ICE02: {code: 21, label: Ice floe 2, footprint: 1/1, theaters: [1], traits: [on-water]}
    ICE03: {code: 22, label: Ice floe 3, footprint: 11, theaters: [1], traits: [on-water]}
    ICE04: {code: 23, label: Ice floe 4, theaters: [1], traits: [on-water]}
    ICE05: {code: 24, label: Ice floe 5, theaters: [1], traits: [on-water]}
    BOXES01: {code: 25, label: Boxes 1, theaters: [2]}
    BOXES02: {code: 26, label: Boxes 2, theaters: [2]}
    BOXES03: {code: 27, label: Boxes 3, theaters: [2]}
    BOXES04: {code: 28, label: Boxes 4, theaters: [2]}
    BOXES05: {code: 29, label: Boxes 5, theaters: [2]}
    BOXES06: {code: 30, label: Boxes 6, theaters: [2]}
    BOXES07: {code: 31, label: Boxes 7, theaters: [2]}
    BOXES08: {code: 32, label: Boxes 8, theaters: [2]}
    BOXES09: {code: 33, label: Boxes 9, theaters: [2]}
    MINE: {code: 34, label: Ore mine, theaters: [0, 1]}
  smudge:
    CR1: {code: 0, label: Crater 1, traits: [crater]}
    CR2: {code: 1, label: Crater 2, traits: [crater]}
    CR3: {code: 2, label: Crater 3, traits: [crater]}
    CR4: {code: 3, label: Crater 4, traits: [crater]}
    CR5: {code: 4, label: Crater 5, traits: [crater]}
    CR6: {code: 5, label: Crater 6, traits: [crater]}
    SC1: {code: 6, label: Scorch mark 1}
    SC2: {code: 7, label: Scorch mark 2}
    SC3: {code: 8, label: Scorch mark 3}
    SC4: {code: 9, label: Scorch mark 4}
    SC5: {code: 10, label: Scorch mark 5}
    SC6: {code: 11, label: Scorch mark 6}
    BIB1: {code: 12, label: Building apron 1, footprint: 1111/1111, traits: [bib]}
    BIB2: {code: 13, label: Building apron 2, footprint: 111/111, traits: [bib]}
    BIB3: {code: 14, label: Building apron 3, footprint: 11/11, traits: [bib]}
overlays:
  SBAG: {label: Sandbag wall, kind: wall, land: wall, crushable: true, stages: 1, stage-strength: 20}
  CYCL: {label: Chain-link fence, kind: wall, land: wall, crushable: true, stages: 2, stage-strength: 10}
  BRIK: {label: Concrete wall, kind: wall, land: wall, stages: 3, stage-strength: 70}
  BARB: {label: Barbed wire, kind: wall, land: wall, crushable: true, stages: 1, stage-strength: 2}
  WOOD: {label: Wooden fence, kind: wall, land: wall, crushable: true, wooden: true, stages: 1, stage-strength: 2}
  GOLD01: {label: Ore 1, kind: ore, land: ore}
  GOLD02: {label: Ore 2, kind: ore, land: ore}
  GOLD03: {label: Ore 3, kind: ore, land: ore}
  GOLD04: {label: Ore 4, kind: ore, land: ore}
  GEM01: {label: Gems 1, kind: gems, land: ore}
  GEM02: {label: Gems 2, kind: gems, land: ore}
  GEM03: {label: Gems 3, kind: gems, land: ore}
  GEM04: {label: Gems 4, kind: gems, land: ore}
  V12: {label: Haystacks, kind: field, land: rock, crushable: true}
  V13: {label: Haystack, kind: field, land: rock, crushable: true}
  V14: {label: Wheat field, kind: field, land: rock, crushable: true}
  V15: {label: Fallow field, kind: field, land: rock, crushable: true}
  V16: {label: Corn field, kind: field, land: rock, crushable: true}
  V17: {label: Celery field, kind: field, land: rock, crushable: true}
  V18: {label: Potato field, kind: field, land: rock, crushable: true}
  FPLS: {label: Flag spot, kind: flag, land: clear}
  WCRATE: {label: Wooden crate, kind: crate, land: clear}
  SCRATE: {label: Steel crate, kind: crate, land: clear}
  FENC: {label: Wire fence, kind: wall, land: wall, crushable: true, stages: 2, stage-strength: 10}
  WWCRATE: {label: Water crate, kind: crate, land: water}
# By category. Land, row by row: Clear, roaD, Water, rocK, Beach, rouGh, riVer; a dot is a hole.
tiles:
  Clear:
    CLEAR1: {id: 0, land: C, variants: 16}
  Water:
    W1: {id: 1, land: W, theaters: [0, 1]}
    W2: {id: 2, land: WW/WW, theaters: [0, 1]}
  Shore:
    SH01: {id: 3, land: ...G/.CCG/BWWV/WW../W..., theaters: [0, 1]}
    SH02: {id: 4, land: ....C/...CB/CCCBW/BGGW./WWV.., theaters: [0, 1]}
    SH03: {id: 5, land: ..C/.CB/CBW/WW./W.., theaters: [0, 1]}
    SH04: {id: 6, land: CCC/VBB/WWW, theaters: [0, 1]}
    SH05: {id: 7, land: CCC/BVV/VWW, theaters: [0, 1]}
    SH06: {id: 8, land: CCC/BBB/WWW, theaters: [0, 1]}
    SH07: {id: 9, land: CCC/BBB/WWW, theaters: [0, 1]}
    SH08: {id: 10, land: C/B, theaters: [0, 1]}
    SH09: {id: 11, land: CVV/CVV/WWW, theaters: [0, 1]}
    SH10: {id: 12, land: C..../BC.../WBBC./..WWC/..VVG/...WW, theaters: [0, 1]}
    SH11: {id: 13, land: CC../BBC./WWBC/..WB/..WW, theaters: [0, 1]}
    SH12: {id: 14, land: CC./BCC/WBC/.WW/..W, theaters: [0, 1]}
    SH13: {id: 15, land: WVC.../.WBC../.WBCC./.WWGBC/...WBC, theaters: [0, 1]}
    SH14: {id: 16, land: WBC./WBC./VBC./.WBC, theaters: [0, 1]}
    SH15: {id: 17, land: WWBC./.WBC./..WBC, theaters: [0, 1]}
    SH16: {id: 18, land: WBC/WBC/WBC, theaters: [0, 1]}
    SH17: {id: 19, land: BC, theaters: [0, 1]}
    SH18: {id: 20, land: WWB/WWV/WBV, theaters: [0, 1]}
    SH19: {id: 21, land: .WBC/.BBC/WBC./WBC./WBC., theaters: [0, 1]}
    SH20: {id: 22, land: ..WBC/WBBC./WBC../WBC.., theaters: [0, 1]}
    SH21: {id: 23, land: .WBBC/WBBC./WBC.., theaters: [0, 1]}
    SH22: {id: 24, land: W...../WW..../CBWWWW/.CBBWB/...CCC, theaters: [0, 1]}
    SH23: {id: 25, land: WWW../BBWWW/.CBWW/..CBW/..CCB, theaters: [0, 1]}
    SH24: {id: 26, land: BW./BWW/.CB/..C, theaters: [0, 1]}
    SH25: {id: 27, land: WWW/KBB/KKC, theaters: [0, 1]}
    SH26: {id: 28, land: WWW/BBG/CGC, theaters: [0, 1]}
    SH27: {id: 29, land: VVV/BVV/CCC, theaters: [0, 1]}
    SH28: {id: 30, land: .VV/BKK/CCK, theaters: [0, 1]}
    SH29: {id: 31, land: B/C, theaters: [0, 1]}
    SH30: {id: 32, land: BVV/CVV, theaters: [0, 1]}
    SH31: {id: 33, land: ...WWW/..WWBB/WWWBC./BBWBC./CCBBC., theaters: [0, 1]}
    SH32: {id: 34, land: ..WW/WWBB/BBC./CC.., theaters: [0, 1]}
    SH33: {id: 35, land: .WW/WBB/BG./CC., theaters: [0, 1]}
    SH34: {id: 36, land: ...CBW/.CCBW./.CGW../.CBW../CBW..., theaters: [0, 1]}
    SH35: {id: 37, land: ..BW/.CCV/.CBW/CBW., theaters: [0, 1]}
    SH36: {id: 38, land: .CBW/CBW./BWW., theaters: [0, 1]}
    SH37: {id: 39, land: .BW/CBW/CBW, theaters: [0, 1]}
    SH38: {id: 40, land: CB, theaters: [0, 1]}
    SH39: {id: 41, land: VVW/VVW/CBW, theaters: [0, 1]}
    SH40: {id: 42, land: CBW../.BW../.BWW./.CBBW/..CBW, theaters: [0, 1]}
    SH41: {id: 43, land: BW../BWW./CBWW/.CBW, theaters: [0, 1]}
    SH42: {id: 44, land: BWW./.CBV/.CBW, theaters: [0, 1]}
    SH43: {id: 45, land: BBB/BWB/BWW, theaters: [0, 1]}
    SH44: {id: 46, land: WB/WW, theaters: [0, 1]}
    SH45: {id: 47, land: WBW/WBB/WBC, theaters: [0, 1]}
    SH46: {id: 48, land: WW/WB, theaters: [0, 1]}
    SH47: {id: 49, land: W../BW./CBW, theaters: [0, 1]}
    SH48: {id: 50, land: WW/CB, theaters: [0, 1]}
    SH49: {id: 51, land: BWW/VVW/WVV, theaters: [0, 1]}
    SH50: {id: 52, land: BW/WW, theaters: [0, 1]}
    SH51: {id: 53, land: CBW/.CB/.CC, theaters: [0, 1]}
    SH52: {id: 54, land: .CC/CBB/.BW, theaters: [0, 1]}
    SH53: {id: 55, land: CC./BBC/WBC, theaters: [0, 1]}
    SH54: {id: 56, land: WBC/BC./C.., theaters: [0, 1]}
    SH55: {id: 57, land: V, theaters: [0, 1]}
    SH56: {id: 58, land: VV, theaters: [0, 1]}
  Water cliff:
    WC01: {id: 59, land: KK/VV, theaters: [0, 1]}
    WC02: {id: 60, land: KC/VK/VV, theaters: [0, 1]}
    WC03: {id: 61, land: KK/VV, theaters: [0, 1]}
    WC04: {id: 62, land: KK/VV, theaters: [0, 1]}
    WC05: {id: 63, land: KK/VV, theaters: [0, 1]}
    WC06: {id: 64, land: CK/KV/V., theaters: [0, 1]}
    WC07: {id: 65, land: KK/VV, theaters: [0, 1]}
    WC08: {id: 66, land: VG/VK, theaters: [0, 1]}
    WC09: {id: 67, land: VKK/WVK, theaters: [0, 1]}
    WC10: {id: 68, land: VK/VK, theaters: [0, 1]}
    WC11: {id: 69, land: VK/VK, theaters: [0, 1]}
    WC12: {id: 70, land: VK/VK, theaters: [0, 1]}
    WC13: {id: 71, land: VKC/VKC, theaters: [0, 1]}
    WC14: {id: 72, land: VC/CC, theaters: [0, 1]}
    WC15: {id: 73, land: VV/KK, theaters: [0, 1]}
    WC16: {id: 74, land: W./KV/.K, theaters: [0, 1]}
    WC17: {id: 75, land: VV/KK, theaters: [0, 1]}
    WC18: {id: 76, land: VV/KK, theaters: [0, 1]}
    WC19: {id: 77, land: VV/KK, theaters: [0, 1]}
    WC20: {id: 78, land: .W/VK/KC, theaters: [0, 1]}
    WC21: {id: 79, land: V/K, theaters: [0, 1]}
    WC22: {id: 80, land: KV/KV, theaters: [0, 1]}
    WC23: {id: 81, land: GKV/KVW, theaters: [0, 1]}
    WC24: {id: 82, land: KV/KV, theaters: [0, 1]}
    WC25: {id: 83, land: KV/KV, theaters: [0, 1]}
    WC26: {id: 84, land: KV/KV, theaters: [0, 1]}
    WC27: {id: 85, land: KVW/CKV, theaters: [0, 1]}
    WC28: {id: 86, land: KV/.K, theaters: [0, 1]}
    WC29: {id: 87, land: VK/VV, theaters: [0, 1]}
    WC30: {id: 88, land: VW/VK, theaters: [0, 1]}
    WC31: {id: 89, land: VW/KV, theaters: [0, 1]}
    WC32: {id: 90, land: KV/V., theaters: [0, 1]}
    WC33: {id: 91, land: KV/KK, theaters: [0, 1]}
    WC34: {id: 92, land: KK/KV, theaters: [0, 1]}
    WC35: {id: 93, land: KK/VK, theaters: [0, 1]}
    WC36: {id: 94, land: VK/KK, theaters: [0, 1]}
    WC37: {id: 95, land: KV/VK, theaters: [0, 1]}
    WC38: {id: 96, land: VK/KV, theaters: [0, 1]}
  Rocks:
    B1: {id: 97, land: K, theaters: [0, 1]}
    B2: {id: 98, land: KK, theaters: [0, 1]}
    B3: {id: 99, land: KKK, theaters: [0, 1]}
    B4: {id: 100, land: K, theaters: [0, 1]}
    B5: {id: 101, land: K, theaters: [0, 1]}
    B6: {id: 102, land: K, theaters: [0, 1]}
    HILL01: {id: 400, land: GKKK/GKGG/KKGC, theaters: [0]}
  Debris:
    P01: {id: 103, land: G, theaters: [0, 1]}
    P02: {id: 104, land: G, theaters: [0, 1]}
    P03: {id: 105, land: K, theaters: [0, 1]}
    P04: {id: 106, land: K, theaters: [0, 1]}
    P07: {id: 107, land: GCCC/CCCC, theaters: [0, 1]}
    P08: {id: 108, land: CCC/CCC, theaters: [0, 1]}
    P13: {id: 109, land: GGG/GCG, theaters: [0, 1]}
    P14: {id: 110, land: GG, theaters: [0, 1]}
    P15: {id: 111, land: CCCC/CCCC, theaters: [0, 1]}
  River:
    RV01: {id: 112, land: CG.../VVVVV/VVVKV/.GC.., theaters: [0, 1]}
    RV02: {id: 113, land: KKKCV/VVVVV/VGG.., theaters: [0, 1]}
    RV03: {id: 114, land: KC../VVKC/GVVV/.CCV, theaters: [0, 1]}
    RV04: {id: 115, land: ..GC/.CVV/VVVK/VKK., theaters: [0, 1]}
    RV05: {id: 116, land: CVV/GVV/KVV, theaters: [0, 1]}
    RV06: {id: 117, land: GVK/KVK, theaters: [0, 1]}
    RV07: {id: 118, land: KVV/KKV, theaters: [0, 1]}
    RV08: {id: 119, land: KV/VV, theaters: [0, 1]}
    RV09: {id: 120, land: CC/VV, theaters: [0, 1]}
    RV10: {id: 121, land: VV/CV, theaters: [0, 1]}
    RV11: {id: 122, land: VV/VC, theaters: [0, 1]}
    RV12: {id: 123, land: CVV/VVV/VVC/CVV, theaters: [0, 1]}
    RV13: {id: 124, land: ..CG/VVVV/VVVV/CVVC, theaters: [0, 1]}
    FALLS1: {id: 125, land: KKK/VVV/CKK, theaters: [0, 1]}
    FALLS1A: {id: 126, land: WVK/WVV/WVK, theaters: [0, 1]}
    FALLS2: {id: 127, land: KVV/KVV, theaters: [0, 1]}
    FALLS2A: {id: 128, land: KVV/VVV, theaters: [0, 1]}
    RV14: {id: 229, land: V/V, theaters: [0, 1]}
    RV15: {id: 230, land: VV, theaters: [0, 1]}
  Ford:
    FORD1: {id: 129, land: CVC/DGD/CGD, theaters: [0, 1]}
    FORD2: {id: 130, land: CDD/VGG/CDC, theaters: [0, 1]}
    F01: {id: 247, land: CDC/GGG/GGG, theaters: [0, 1]}
    F02: {id: 248, land: GGG/GGG/GGG, theaters: [0, 1]}
    F03: {id: 249, land: GGG/GGG/CDC, theaters: [0, 1]}
    F04: {id: 250, land: CGG/DGG/CGG, theaters: [0, 1]}
    F05: {id: 251, land: GGG/GGG/GGG, theaters: [0, 1]}
    F06: {id: 252, land: GGC/GGD/GGC, theaters: [0, 1]}
  Bridge:
    BRIDGE1: {id: 131, land: .KDDK/KDDKK/..K.., theaters: [0, 1]}
    BRIDGE1D: {id: 132, land: .KKKK/VVVVV/..K.., theaters: [0, 1]}
    BRIDGE2: {id: 133, land: KDDK./VKDDK, theaters: [0, 1]}
    BRIDGE2D: {id: 134, land: KKKV./VKKKK, theaters: [0, 1]}
    BR1A: {id: 235, land: .KD./KDDK/.DKK, theaters: [0, 1]}
    BR1B: {id: 236, land: .KD./KGGK/.DKK, theaters: [0, 1]}
    BR1C: {id: 237, land: .KD./KKKK/.VVK, theaters: [0, 1]}
    BR2A: {id: 238, land: .KD../KDDKK/.DKK., theaters: [0, 1]}
    BR2B: {id: 239, land: .KD../KDGKK/.DKK., theaters: [0, 1]}
    BR2C: {id: 240, land: .WW../KGKVV/.DKK., theaters: [0, 1]}
    BR3A: {id: 241, land: KD../.DKV, theaters: [0, 1]}
    BR3B: {id: 242, land: KG../.DKV, theaters: [0, 1]}
    BR3C: {id: 243, land: VK../.KKV, theaters: [0, 1]}
    BR3D: {id: 244, land: WK../.WWW, theaters: [0, 1]}
    BR3E: {id: 245, land: WW../.KWW, theaters: [0, 1]}
    BR3F: {id: 246, land: WW../.WWW, theaters: [0, 1]}
    BRIDGE1H: {id: 378, land: .KDDK/KDDKK/..K.., theaters: [0, 1]}
    BRIDGE2H: {id: 379, land: KDDK./VKDDK, theaters: [0, 1]}
    BR1X: {id: 380, land: K..DC/....K/....W, theaters: [0, 1]}
    BR2X: {id: 381, land: D...C, theaters: [0, 1]}
    BRIDGE1X: {id: 382, land: ..CDD/V..../...../DD.KV, theaters: [0, 1]}
    BRIDGE2X: {id: 383, land: DDDCC/....V/...../VKDDD/...DD, theaters: [0, 1]}
  Cliff:
    S01: {id: 135, land: KK/KK, theaters: [0, 1]}
    S02: {id: 136, land: KC/KK/CK, theaters: [0, 1]}
    S03: {id: 137, land: KK/KK, theaters: [0, 1]}
    S04: {id: 138, land: KK/KK, theaters: [0, 1]}
    S05: {id: 139, land: KK/KK, theaters: [0, 1]}
    S06: {id: 140, land: CK/KK/K., theaters: [0, 1]}
    S07: {id: 141, land: KK/KK, theaters: [0, 1]}
    S08: {id: 142, land: KG/KK, theaters: [0, 1]}
    S09: {id: 143, land: KKK/CKK, theaters: [0, 1]}
    S10: {id: 144, land: KK/KK, theaters: [0, 1]}
    S11: {id: 145, land: KK/KK, theaters: [0, 1]}
    S12: {id: 146, land: KK/KK, theaters: [0, 1]}
    S13: {id: 147, land: KKC/KKC, theaters: [0, 1]}
    S14: {id: 148, land: KC/G., theaters: [0, 1]}
    S15: {id: 149, land: KK/KK, theaters: [0, 1]}
    S16: {id: 150, land: C./KK/.K, theaters: [0, 1]}
    S17: {id: 151, land: KK/KK, theaters: [0, 1]}
    S18: {id: 152, land: KK/KK, theaters: [0, 1]}
    S19: {id: 153, land: KK/KK, theaters: [0, 1]}
    S20: {id: 154, land: .C/KK/KC, theaters: [0, 1]}
    S21: {id: 155, land: K/K, theaters: [0, 1]}
    S22: {id: 156, land: KK, theaters: [0, 1]}
    S23: {id: 157, land: GKK/KKC, theaters: [0, 1]}
    S24: {id: 158, land: KK/KK, theaters: [0, 1]}
    S25: {id: 159, land: KK/KK, theaters: [0, 1]}
    S26: {id: 160, land: KK/KK, theaters: [0, 1]}
    S27: {id: 161, land: KKC/CKK, theaters: [0, 1]}
    S28: {id: 162, land: KK/.K, theaters: [0, 1]}
    S29: {id: 163, land: KK/KK, theaters: [0, 1]}
    S30: {id: 164, land: KC/KK, theaters: [0, 1]}
    S31: {id: 165, land: KG/KK, theaters: [0, 1]}
    S32: {id: 166, land: KK/C., theaters: [0, 1]}
    S33: {id: 167, land: KK/KK, theaters: [0, 1]}
    S34: {id: 168, land: KK/KK, theaters: [0, 1]}
    S35: {id: 169, land: KK/KK, theaters: [0, 1]}
    S36: {id: 170, land: KK/KK, theaters: [0, 1]}
    S37: {id: 171, land: KK/KK, theaters: [0, 1]}
    S38: {id: 172, land: KK/KK, theaters: [0, 1]}
  Road:
    D01: {id: 173, land: .D/CC, theaters: [0, 1]}
    D02: {id: 174, land: CD/CC, theaters: [0, 1]}
    D03: {id: 175, land: C/D, theaters: [0, 1]}
    D04: {id: 176, land: .C/DC, theaters: [0, 1]}
    D05: {id: 177, land: .DC/DD./DD./CD., theaters: [0, 1]}
    D06: {id: 178, land: D./DD/DC, theaters: [0, 1]}
    D07: {id: 179, land: CDC/.DC, theaters: [0, 1]}
    D08: {id: 180, land: .D./CDC, theaters: [0, 1]}
    D09: {id: 181, land: CDDC/DDDD/..CC, theaters: [0, 1]}
    D10: {id: 182, land: CG../DDDD, theaters: [0, 1]}
    D11: {id: 183, land: .C/DD/C., theaters: [0, 1]}
    D12: {id: 184, land: C./DD, theaters: [0, 1]}
    D13: {id: 185, land: DDC./CCDC/..GD, theaters: [0, 1]}
    D14: {id: 186, land: .CD/CGD/DDD, theaters: [0, 1]}
    D15: {id: 187, land: DDD/DDC/DC., theaters: [0, 1]}
    D16: {id: 188, land: CDC/CDD/DCG, theaters: [0, 1]}
    D17: {id: 189, land: DDD/CDC, theaters: [0, 1]}
    D18: {id: 190, land: CDC/DDC/CDG, theaters: [0, 1]}
    D19: {id: 191, land: CDC/DDD/CDC, theaters: [0, 1]}
    D20: {id: 192, land: DC./DDC/CDD, theaters: [0, 1]}
    D21: {id: 193, land: GDD/CDC, theaters: [0, 1]}
    D22: {id: 194, land: .C./DDC/CDC, theaters: [0, 1]}
    D23: {id: 195, land: .DC/CDC/DC., theaters: [0, 1]}
    D24: {id: 196, land: DC./CDC/.CD, theaters: [0, 1]}
    D25: {id: 197, land: DC./CDC/.CD, theaters: [0, 1]}
    D26: {id: 198, land: .C/C., theaters: [0, 1]}
    D27: {id: 199, land: .C/C., theaters: [0, 1]}
    D28: {id: 200, land: DC/G., theaters: [0, 1]}
    D29: {id: 201, land: DC/C., theaters: [0, 1]}
    D30: {id: 202, land: DC/D., theaters: [0, 1]}
    D31: {id: 203, land: .C/CD, theaters: [0, 1]}
    D32: {id: 204, land: .C/DC, theaters: [0, 1]}
    D33: {id: 205, land: .C/DD, theaters: [0, 1]}
    D34: {id: 206, land: .CD/CDC/DC., theaters: [0, 1]}
    D35: {id: 207, land: .CD/CDC/DC., theaters: [0, 1]}
    D36: {id: 208, land: C./.C, theaters: [0, 1]}
    D37: {id: 209, land: C./.C, theaters: [0, 1]}
    D38: {id: 210, land: DD/.C, theaters: [0, 1]}
    D39: {id: 211, land: CD/.C, theaters: [0, 1]}
    D40: {id: 212, land: DD/.C, theaters: [0, 1]}
    D41: {id: 213, land: G./DD, theaters: [0, 1]}
    D42: {id: 214, land: C./DC, theaters: [0, 1]}
    D43: {id: 215, land: C./DD, theaters: [0, 1]}
    D44: {id: 227, land: D, theaters: [0, 1]}
    D45: {id: 228, land: D, theaters: [0, 1]}
  Rough:
    RF01: {id: 216, land: G, theaters: [0, 1]}
    RF02: {id: 217, land: G, theaters: [0, 1]}
    RF03: {id: 218, land: G, theaters: [0, 1]}
    RF04: {id: 219, land: G, theaters: [0, 1]}
    RF05: {id: 220, land: G, theaters: [0, 1]}
    RF06: {id: 221, land: G, theaters: [0, 1]}
    RF07: {id: 222, land: G, theaters: [0, 1]}
    RF08: {id: 223, land: G/G, theaters: [0, 1]}
    RF09: {id: 224, land: G/G, theaters: [0, 1]}
    RF10: {id: 225, land: GG, theaters: [0, 1]}
    RF11: {id: 226, land: GG, theaters: [0, 1]}
  River cliff:
    RC01: {id: 231, land: KK/VV, theaters: [0, 1]}
    RC02: {id: 232, land: KK/VK, theaters: [0, 1]}
    RC03: {id: 233, land: VV/KK, theaters: [0, 1]}
    RC04: {id: 234, land: KV/KV, theaters: [0, 1]}
  Floor marking:
    ARRO0001: {id: 253, land: C, variants: 6, theaters: [2]}
    ARRO0002: {id: 254, land: C, variants: 6, theaters: [2]}
    ARRO0003: {id: 255, land: C, variants: 6, theaters: [2]}
    ARRO0004: {id: 256, land: C, variants: 6, theaters: [2]}
    ARRO0005: {id: 257, land: C, variants: 6, theaters: [2]}
    ARRO0006: {id: 258, land: C, variants: 6, theaters: [2]}
    ARRO0007: {id: 259, land: C, theaters: [2]}
    ARRO0008: {id: 260, land: C, theaters: [2]}
    ARRO0009: {id: 261, land: C, theaters: [2]}
    ARRO0010: {id: 262, land: C, theaters: [2]}
    ARRO0011: {id: 263, land: C, theaters: [2]}
    ARRO0012: {id: 264, land: C, theaters: [2]}
    ARRO0013: {id: 265, land: C, theaters: [2]}
    ARRO0014: {id: 266, land: C, theaters: [2]}
    ARRO0015: {id: 267, land: C, theaters: [2]}
    GSTR0001: {id: 280, land: C, variants: 6, theaters: [2]}
    GSTR0002: {id: 281, land: C, variants: 8, theaters: [2]}
    GSTR0003: {id: 282, land: C, theaters: [2]}
    GSTR0004: {id: 283, land: C, theaters: [2]}
    GSTR0005: {id: 284, land: C, theaters: [2]}
    GSTR0006: {id: 285, land: C, theaters: [2]}
    GSTR0007: {id: 286, land: C, theaters: [2]}
    GSTR0008: {id: 287, land: C, theaters: [2]}
    GSTR0009: {id: 288, land: C, theaters: [2]}
    GSTR0010: {id: 289, land: C, theaters: [2]}
    GSTR0011: {id: 290, land: C, theaters: [2]}
    STRP0001: {id: 318, land: C, variants: 12, theaters: [2]}
    STRP0002: {id: 319, land: C, variants: 12, theaters: [2]}
    STRP0003: {id: 320, land: C, theaters: [2]}
    STRP0004: {id: 321, land: C, theaters: [2]}
    STRP0005: {id: 322, land: C, theaters: [2]}
    STRP0006: {id: 323, land: C, theaters: [2]}
    STRP0007: {id: 324, land: C, theaters: [2]}
    STRP0008: {id: 325, land: C, theaters: [2]}
    STRP0009: {id: 326, land: C, theaters: [2]}
    STRP0010: {id: 327, land: C, theaters: [2]}
    STRP0011: {id: 328, land: C, theaters: [2]}
  Flooring:
    FLOR0001: {id: 268, land: C, variants: 12, theaters: [2]}
    FLOR0002: {id: 269, land: C, variants: 12, theaters: [2]}
    FLOR0003: {id: 270, land: C, variants: 12, theaters: [2]}
    FLOR0004: {id: 271, land: C, variants: 12, theaters: [2]}
    FLOR0005: {id: 272, land: C, variants: 12, theaters: [2]}
    FLOR0006: {id: 273, land: C, variants: 12, theaters: [2]}
    FLOR0007: {id: 274, land: C, variants: 12, theaters: [2]}
    GFLR0001: {id: 275, land: C, variants: 13, theaters: [2]}
    GFLR0002: {id: 276, land: C, variants: 13, theaters: [2]}
    GFLR0003: {id: 277, land: C, variants: 13, theaters: [2]}
    GFLR0004: {id: 278, land: C, variants: 13, theaters: [2]}
    GFLR0005: {id: 279, land: C, variants: 13, theaters: [2]}
  Wall:
    LWAL0001: {id: 291, land: K, variants: 4, theaters: [2]}
    LWAL0002: {id: 292, land: K, variants: 4, theaters: [2]}
    LWAL0003: {id: 293, land: K, variants: 4, theaters: [2]}
    LWAL0004: {id: 294, land: K, variants: 4, theaters: [2]}
    LWAL0005: {id: 295, land: K, variants: 7, theaters: [2]}
    LWAL0006: {id: 296, land: K, theaters: [2]}
    LWAL0007: {id: 297, land: K, theaters: [2]}
    LWAL0008: {id: 298, land: K, theaters: [2]}
    LWAL0009: {id: 299, land: K, theaters: [2]}
    LWAL0010: {id: 300, land: K, theaters: [2]}
    LWAL0011: {id: 301, land: K, theaters: [2]}
    LWAL0012: {id: 302, land: K, theaters: [2]}
    LWAL0013: {id: 303, land: K, theaters: [2]}
    LWAL0014: {id: 304, land: K, theaters: [2]}
    LWAL0015: {id: 305, land: K, theaters: [2]}
    LWAL0016: {id: 306, land: K, theaters: [2]}
    LWAL0017: {id: 307, land: K, theaters: [2]}
    LWAL0018: {id: 308, land: K, theaters: [2]}
    LWAL0019: {id: 309, land: K, theaters: [2]}
    LWAL0020: {id: 310, land: K, theaters: [2]}
    LWAL0021: {id: 311, land: K, theaters: [2]}
    LWAL0022: {id: 312, land: K, theaters: [2]}
    LWAL0023: {id: 313, land: K, theaters: [2]}
    LWAL0024: {id: 314, land: K, theaters: [2]}
    LWAL0025: {id: 315, land: K, theaters: [2]}
    LWAL0026: {id: 316, land: K, theaters: [2]}
    LWAL0027: {id: 317, land: K, theaters: [2]}
    WALL0001: {id: 329, land: K, theaters: [2]}
    WALL0002: {id: 330, land: K, theaters: [2]}
    WALL0003: {id: 331, land: K, theaters: [2]}
    WALL0004: {id: 332, land: K, theaters: [2]}
    WALL0005: {id: 333, land: K, theaters: [2]}
    WALL0006: {id: 334, land: K, theaters: [2]}
    WALL0007: {id: 335, land: K, theaters: [2]}
    WALL0008: {id: 336, land: K, theaters: [2]}
    WALL0009: {id: 337, land: K, theaters: [2]}
    WALL0010: {id: 338, land: K, theaters: [2]}
    WALL0011: {id: 339, land: K, theaters: [2]}
    WALL0012: {id: 340, land: K, theaters: [2]}
    WALL0013: {id: 341, land: K, theaters: [2]}
    WALL0014: {id: 342, land: K, theaters: [2]}
    WALL0015: {id: 343, land: K, theaters: [2]}
    WALL0016: {id: 344, land: K, theaters: [2]}
    WALL0017: {id: 345, land: K, theaters: [2]}
    WALL0018: {id: 346, land: K, theaters: [2]}
    WALL0019: {id: 347, land: K, theaters: [2]}
    WALL0020: {id: 348, land: K, theaters: [2]}
    WALL0021: {id: 349, land: K, theaters: [2]}
    WALL0022: {id: 350, land: K, theaters: [2]}
    WALL0023: {id: 351, land: KK/K., theaters: [2]}
    WALL0024: {id: 352, land: KK/K., theaters: [2]}
    WALL0025: {id: 353, land: KK/K., theaters: [2]}
    WALL0026: {id: 354, land: KK/K., theaters: [2]}
    WALL0027: {id: 355, land: KK/.K, theaters: [2]}
    WALL0028: {id: 356, land: KK/.K, theaters: [2]}
    WALL0029: {id: 357, land: KK/.K, theaters: [2]}
    WALL0030: {id: 358, land: KK/.K, theaters: [2]}
    WALL0031: {id: 359, land: K./KK, theaters: [2]}
    WALL0032: {id: 360, land: K./KK, theaters: [2]}
    WALL0033: {id: 361, land: K./KK, theaters: [2]}
    WALL0034: {id: 362, land: K./KK, theaters: [2]}
    WALL0035: {id: 363, land: .K/KK, theaters: [2]}
    WALL0036: {id: 364, land: .K/KK, theaters: [2]}
    WALL0037: {id: 365, land: .K/KK, theaters: [2]}
    WALL0038: {id: 366, land: .K/KK, theaters: [2]}
    WALL0039: {id: 367, land: K./KK/K., theaters: [2]}
    WALL0040: {id: 368, land: K./KK/K., theaters: [2]}
    WALL0041: {id: 369, land: .K/KK/.K, theaters: [2]}
    WALL0042: {id: 370, land: .K/KK/.K, theaters: [2]}
    WALL0043: {id: 371, land: .K./KKK, theaters: [2]}
    WALL0044: {id: 372, land: .K./KKK, theaters: [2]}
    WALL0045: {id: 373, land: .K./KKK, theaters: [2]}
    WALL0046: {id: 374, land: .K./KKK, theaters: [2]}
    WALL0047: {id: 375, land: KKK/.K., theaters: [2]}
    WALL0048: {id: 376, land: KKK/.K., theaters: [2]}
    WALL0049: {id: 377, land: .K./KKK/.K., theaters: [2]}
  Furniture:
    XTRA0001: {id: 384, land: K, theaters: [2]}
    XTRA0002: {id: 385, land: KC, theaters: [2]}
    XTRA0003: {id: 386, land: K, theaters: [2]}
    XTRA0004: {id: 387, land: K/C, theaters: [2]}
    XTRA0005: {id: 388, land: K, theaters: [2]}
    XTRA0006: {id: 389, land: KC, theaters: [2]}
    XTRA0007: {id: 390, land: K, theaters: [2]}
    XTRA0008: {id: 391, land: K/C, theaters: [2]}
    XTRA0009: {id: 392, land: K, theaters: [2]}
    XTRA0010: {id: 393, land: K, theaters: [2]}
    XTRA0011: {id: 394, land: K, theaters: [2]}
    XTRA0012: {id: 395, land: K/C, theaters: [2]}
    XTRA0013: {id: 396, land: K/C, theaters: [2]}
    XTRA0014: {id: 397, land: CKC/CCC, theaters: [2]}
    XTRA0015: {id: 398, land: KKK/KKK, theaters: [2]}
    XTRA0016: {id: 399, land: KK/KK/KK/KK, theaters: [2]}
# Each item is its name in the game, then what it is after a bar. They count from 0.
lists:
  movie:
    - AAGUN
    - MIG
    - SFROZEN
    - AIRFIELD
    - BATTLE
    - BMAP
    - BOMBRUN
    - DPTHCHRG
    - GRVESTNE
    - MONTPASS
    - MTNKFACT
    - CRONTEST
    - OILDRUM
    - ALLIEND
    - RADRRAID
    - SHIPYARD
    - SHORBOMB
    - SITDUCK
    - SLNTSRVC
    - SNOWBASE
    - EXECUTE
    - REDINTRO
    - NUKESTOK
    - V2ROCKET
    - SEARCH
    - BINOC
    - ELEVATOR
    - FROZEN
    - MCV
    - SHIPSINK
    - SOVMCV
    - TRINITY
    - ALLYMORF
    - APCESCPE
    - BRDGTILT
    - CRONFAIL
    - STRAFE
    - DESTROYR
    - DOUBLE
    - FLARE
    - SNSTRAFE
    - LANDING
    - ONTHPRWL
    - OVERRUN
    - SNOWBOMB
    - SOVCEMET
    - TAKE_OFF
    - TESLA
    - SOVIET8
    - SPOTTER
    - ALLY1
    - ALLY2
    - ALLY4
    - SOVFINAL
    - ASSESS
    - SOVIET10
    - DUD
    - MCV_LAND
    - MCVBRDGE
    - PERISCOP
    - SHORBOM1
    - SHORBOM2
    - SOVBATL
    - SOVTSTAR
    - AFTRMATH
    - SOVIET11
    - MASASSLT
    - ENGLISH
    - SOVIET1
    - SOVIET2
    - SOVIET3
    - SOVIET4
    - SOVIET5
    - SOVIET6
    - SOVIET7
    - PROLOG
    - AVERTED
    - COUNTDWN
    - MOVINGIN
    - ALLY10
    - ALLY12
    - ALLY5
    - ALLY6
    - ALLY8
    - TANYA1
    - TANYA2
    - ALLY10B
    - ALLY11
    - ALLY14
    - ALLY9
    - SPY
    - TOOFAR
    - SOVIET12
    - SOVIET13
    - SOVIET9
    - BEACHEAD
    - SOVIET14
    - SIZZLE
    - SIZZLE2
    - ANTEND
    - ANTINTRO
    - RETALIATION_ALLIED1
    - RETALIATION_ALLIED2
    - RETALIATION_ALLIED3
    - RETALIATION_ALLIED4
    - RETALIATION_ALLIED5
    - RETALIATION_ALLIED6
    - RETALIATION_ALLIED7
    - RETALIATION_ALLIED8
    - RETALIATION_ALLIED9
    - RETALIATION_ALLIED10
    - RETALIATION_SOVIET1
    - RETALIATION_SOVIET2
    - RETALIATION_SOVIET3
    - RETALIATION_SOVIET4
    - RETALIATION_SOVIET5
    - RETALIATION_SOVIET6
    - RETALIATION_SOVIET7
    - RETALIATION_SOVIET8
    - RETALIATION_SOVIET9
    - RETALIATION_SOVIET10
    - RETALIATION_WINA
    - RETALIATION_WINS
    - RETALIATION_ANTS
  theme:
    - BIGF226M
    - CRUS226M
    - FAC1226M
    - FAC2226M
    - HELL226M
    - RUN1226M
    - SMSH226M
    - TREN226M
    - WORK226M
    - AWAIT
    - DENSE_R
    - FOGGER1A
    - MUD1A
    - RADIO2
    - ROLLOUT
    - SNAKE
    - TERMINAT
    - TWIN
    - VECTOR1A
    - MAP
    - SCORE
    - INTRO
    - CREDITS
    - 2ND_HAND
    - ARAZOID
    - BACKSTAB
    - CHAOS2
    - SHUT_IT
    - TWINMIX1
    - UNDER3
    - VR2
    - BOG
    - FLOAT_V2
    - GLOOM
    - GRNDWIRE
    - RPT
    - SEARCH
    - TRACTION
    - WASTELND
  speech:
    - MISNWON1|mission accomplished
    - MISNLST1|mission failed
    - PROGRES1|already building
    - CONSCMP1|construction complete
    - UNITRDY1|unit ready
    - NEWOPT1|new things to build
    - NODEPLY1|cannot deploy here
    - STRCKIL1|building destroyed
    - NOPOWR1|not enough power
    - NOFUNDS1|not enough credits
    - BCT1|battle control ended
    - REINFOR1|reinforcements have arrived
    - CANCLD1|cancelled
    - ABLDGIN1|construction begun
    - LOPOWER1|low power
    - NOFUNDS1|not enough credits
    - BASEATK1|base under attack
    - NOBUILD1|cannot build more
    - PRIBLDG1|primary building chosen
    - TANK01|MAD tank deployed
    - none|unused
    - UNITLST1|unit lost
    - SLCTTGT1|choose a target
    - ENMYAPP1|enemy approaching
    - SILOND1|silos needed
    - ONHOLD1|on hold
    - REPAIR1|repairing
    - none|unused
    - none|unused
    - AUNITL1|aircraft lost
    - none|unused
    - AAPPRO1|Allied forces approaching
    - AARRIVE1|Allied reinforcements have arrived
    - none|unused
    - none|unused
    - BLDGINF1|building infiltrated
    - CHROCHR1|Chronosphere charging
    - CHRORDY1|Chronosphere ready
    - CHROYES1|Chronosphere tested
    - CMDCNTR1|headquarters under attack
    - CNTLDED1|control centre switched off
    - CONVYAP1|convoy approaching
    - CONVLST1|convoy unit lost
    - XPLOPLC1|explosive placed
    - CREDIT1|credits stolen
    - NAVYLST1|ship lost
    - SATLNCH1|satellite launched
    - PULSE1|sonar pulse ready
    - none|unused
    - SOVFAPP1|Soviet forces approaching
    - SOVREIN1|Soviet reinforcements have arrived
    - TRAIN1|training
    - AREADY1|nuclear bomb ready
    - ALAUNCH1|nuclear bomb launched
    - AARRIVN1|Allied reinforcements from the north
    - AARRIVS1|Allied reinforcements from the south
    - AARIVE1|Allied reinforcements from the east
    - AARRIVW1|Allied reinforcements from the west
    - 1OBJMET1|first objective met
    - 2OBJMET1|second objective met
    - 3OBJMET1|third objective met
    - IRONCHG1|Iron Curtain charging
    - IRONRDY1|Iron Curtain ready
    - KOSYRES1|Kosygin rescued
    - OBJNMET1|objective not met
    - FLAREN1|flare in the north
    - FLARES1|flare in the south
    - FLAREE1|flare in the east
    - FLAREW1|flare in the west
    - SPYPLN1|spy plane ready
    - TANYAF1|Tanya freed
    - ARMORUP1|armour upgraded
    - FIREPO1|firepower upgraded
    - UNITSPD1|speed upgraded
    - MTIMEIN1|mission timer set
    - UNITFUL1|unit full
    - UNITREP1|unit repaired
    - 40MINR|40 minutes left
    - 30MINR|30 minutes left
    - 20MINR|20 minutes left
    - 10MINR|10 minutes left
    - 5MINR|5 minutes left
    - 4MINR|4 minutes left
    - 3MINR|3 minutes left
    - 2MINR|2 minutes left
    - 1MINR|1 minute left
    - TIMERNO1|timer stopped
    - UNITSLD1|unit sold
    - TIMERGO1|timer started
    - TARGRES1|target rescued
    - TARGFRE1|target freed
    - TANYAR1|Tanya rescued
    - STRUSLD1|building sold
    - SOVFORC1|Soviet forces have fallen
    - SOVEMP1|Soviets chosen
    - SOVEFAL1|the Soviet empire has fallen
    - OPTERM1|operation ended
    - OBJRCH1|objective reached
    - OBJNRCH1|objective not reached
    - OBJMET1|objective met
    - MERCR1|mercenary rescued
    - MERCF1|mercenary freed
    - KOSYFRE1|Kosygin freed
    - FLARE1|flare detected
    - COMNDOR1|commando rescued
    - COMNDOF1|commando freed
    - BLDGPRG1|already building
    - ATPREP1|nuclear bomb being prepared
    - ASELECT1|Allies chosen
    - APREP1|nuclear bomb being prepared
    - ATLNCH1|nuclear bomb launched
    - AFALLEN1|Allied forces have fallen
    - AAVAIL1|nuclear bomb available
    - AARRIVE1|Allied reinforcements have arrived
    - SAVE1|mission saved
    - LOAD1|mission loaded
  sound:
    - GIRLOKAY|a civilian answers
    - GIRLYEAH|a civilian answers
    - GUYOKAY1|a civilian answers
    - GUYYEAH1|a civilian answers
    - MINELAY1|a mine is laid
    - ACKNO|a soldier answers
    - AFFIRM1|a soldier answers
    - AWAIT1|a soldier answers
    - EAFFIRM1|an engineer answers
    - EENGIN1|an engineer answers
    - NOPROB|a soldier answers
    - READY|a soldier answers
    - REPORT1|a soldier answers
    - RITAWAY|a soldier answers
    - ROGER|a soldier answers
    - UGOTIT|a soldier answers
    - VEHIC1|a soldier answers
    - YESSIR1|a soldier answers
    - DEDMAN1|a scream
    - DEDMAN2|a scream
    - DEDMAN3|a scream
    - DEDMAN4|a scream
    - DEDMAN5|a scream
    - DEDMAN6|a scream
    - DEDMAN7|a scream
    - DEDMAN8|a scream
    - DEDMAN10|a scream
    - CHRONO2|chronoshift
    - CANNON1|cannon fire
    - CANNON2|cannon fire
    - IRONCUR9|iron curtain
    - EMOVOUT1|an engineer answers
    - SONPULSE|sonar pulse
    - SANDBAG2|something collapses
    - MINEBLO1|an explosion
    - CHUTE1|a parachute
    - DOGY1|a dog
    - DOGW5|a dog
    - DOGG5P|a dog
    - FIREBL3|a fireball
    - FIRETRT1|an explosion
    - GRENADE1|a grenade is thrown
    - GUN11|gunfire
    - GUN13|gunfire
    - EYESSIR1|an engineer answers
    - GUN27|gunfire
    - HEAL2|healing
    - HYDROD1|a door
    - INVUL2|iron curtain
    - KABOOM1|an explosion
    - KABOOM12|an explosion
    - KABOOM15|an explosion
    - SPLASH9|a splash
    - KABOOM22|an explosion
    - AACANON3|cannon fire
    - TANDETH1|a scream
    - MGUNINF1|gunfire
    - MISSILE1|a missile
    - MISSILE6|a missile
    - MISSILE7|a missile
    - x|unused
    - PILLBOX1|gunfire
    - RABEEP1|a beep
    - RAMENU1|a beep
    - SILENCER|gunfire
    - TANK5|cannon fire
    - TANK6|cannon fire
    - TORPEDO1|a torpedo
    - TURRET1|cannon fire
    - TSLACHG2|a weapon charges
    - TESLA1|an electric shock
    - SQUISHY2|someone is run over
    - SCOLDY1|a beep
    - RADARON2|radar on
    - RADARDN1|radar off
    - PLACBLDG|a building goes up
    - KABOOM30|an explosion
    - KABOOM25|an explosion
    - x|unused
    - DOGW7|a dog
    - DOGW3PX|a dog
    - CRMBLE2|something collapses
    - CASHUP1|credits are counted
    - CASHDN1|credits are counted
    - BUILD5|a building goes up
    - BLEEP9|a beep
    - BLEEP6|a beep
    - BLEEP5|a beep
    - BLEEP17|a beep
    - BLEEP13|a beep
    - BLEEP12|a beep
    - BLEEP11|a beep
    - H2OBOMB2|an explosion
    - CASHTURN|credits are counted
    - TUFFGUY1|Tanya speaks
    - ROKROLL1|Tanya speaks
    - LAUGH1|Tanya speaks
    - CMON1|Tanya speaks
    - BOMBIT1|Tanya speaks
    - GOTIT1|Tanya speaks
    - KEEPEM1|Tanya speaks
    - ONIT1|Tanya speaks
    - LEFTY1|Tanya speaks
    - YEAH1|Tanya speaks
    - YES1|Tanya speaks
    - YO1|Tanya speaks
    - WALLKIL2|something collapses
    - x|unused
    - GUN5|gunfire
    - SUBSHOW1|a submarine surfaces
    - EINAH1|Einstein answers
    - EINOK1|Einstein answers
    - EINYES1|Einstein answers
    - MINE1|an explosion
    - SCOMND1|a spy answers
    - SYESSIR1|a spy answers
    - SINDEED1|a spy answers
    - SONWAY1|a spy answers
    - SKING1|a spy answers
    - MRESPON1|a medic answers
    - MYESSIR1|a medic answers
    - MAFFIRM1|a medic answers
    - MMOVOUT1|a medic answers
    - BEEPSLCT|a beep
    - SYEAH1|a thief answers
    - ANTDIE|an ant
    - ANTBITE|an ant
    - SMOUT1|a thief answers
    - SOKAY1|a thief answers
    - x|unused
    - SWHAT1|a thief answers
    - SAFFIRM1|a thief answers
    - STAVCMDR
    - STAVCRSE
    - STAVYES
    - STAVMOV
    - BUZZY1
    - RAMBO1
    - RAMBO2
    - RAMBO3
    - MYES1|a mechanic answers
    - MHOWDY1|a mechanic answers
    - MRISE1|a mechanic answers
    - MHUH1|a mechanic answers
    - MHEAR1|a mechanic answers
    - MLAFF1|a mechanic answers
    - MBOSS1|a mechanic answers
    - MYEEHAW1|a mechanic answers
    - MHOTDIG1|a mechanic answers
    - MWRENCH1|a mechanic answers
    - JBURN1|a shock trooper answers
    - JCHRGE1|a shock trooper answers
    - JCRISP1|a shock trooper answers
    - JDANCE1|a shock trooper answers
    - JJUICE1|a shock trooper answers
    - JJUMP1|a shock trooper answers
    - JLIGHT1|a shock trooper answers
    - JPOWER1|a shock trooper answers
    - JSHOCK1|a shock trooper answers
    - JYES1|a shock trooper answers
    - CHROTNK1|chronoshift
    - FIXIT1|repairing
    - MADCHRG2|a weapon charges
    - MADEXPLO|an explosion
    - SHKTROP1|an electric shock
    - BEACON
