# Figures that are built into the game, so that no RULES.INI can change them. Distances are in 1/256
# of a cell and times in frames.

# The types that the game treats in a way of their own. The first of a list is the one that it makes.
roles:
  mcv: [MCV]
  harvester: [HARV]
  minelayer: [MNLY]
  supply-truck: [TRUK]
  troop-carrier: [APC, STNK]
  rocket-launcher: [V2RL]
  chrono-tank: [CTNK]
  mad-tank: [QTNK]
  demolition-truck: [DTRK]
  rifleman: [E1]
  grenadier: [E2]
  rocket-soldier: [E3]
  tanya: [E7]
  mechanic: [MECH]
  general: [GNRL]
  technician: [C1]
  destroyer: [DD]
  gunboat: [PT]
  cruiser: [CA]
  submarine: [SS]
  missile-submarine: [MSUB]
  landing-craft: [LST]
  helicarrier: [CARR]
  chinook: [TRAN]
  badger: [BADR]
  spy-plane: [U2]
  longbow: [HELI]
  hind: [HIND]
  mig: [MIG]
  yak: [YAK]
  yard: [FACT]
  power-plant: [POWR]
  advanced-power: [APWR]
  refinery: [PROC]
  war-factory: [WEAP]
  allied-barracks: [TENT]
  soviet-barracks: [BARR]
  kennel: [KENN]
  helipad: [HPAD]
  airfield: [AFLD]
  submarine-pen: [SPEN]
  depot: [FIX]
  radar: [DOME]
  allied-tech: [ATEK]
  chronosphere: [PDOX]
  iron-curtain: [IRON]
  missile-silo: [MSLO]
  sam-site: [SAM]
  flak-gun: [AGUN]
  tank-mine: [MINV]
  infantry-mine: [MINP]
  barrel: [BARL, BRL3]

warheads: {explosive: HE, piercing: AP, fire: Fire, atomic: Nuke, mechanical: Mechanical}

# A gun is mounted `height` north of its bearer's middle, `east` of it, and `ahead` along the hull;
# with `fore-and-aft`, the second shot of a pair comes from as far astern. Each weapon's muzzle is
# [along the barrel, to its side].
gun-mounts:
  infantry: {height: 53, primary: [16, 0]}
  DOG: {height: 21, primary: [16, 0]}
  SHOK: {height: -16, east: 24, primary: [56, 0]}
  1TNK: {height: 32, primary: [192, 0]}
  2TNK: {height: 48, primary: [192, 0], secondary: [192, 0]}
  3TNK: {height: 64, primary: [128, 24], secondary: [128, 24]}
  4TNK: {height: 32, primary: [192, 40], secondary: [8, 64]}
  ARTY: {height: 64, primary: [96, 0]}
  JEEP: {height: 48, primary: [48, 0], secondary: [48, 0]}
  APC: {height: 48, primary: [48, 0], secondary: [48, 0]}
  STNK: {height: 48, primary: [48, 0], secondary: [48, 0]}
  CA: {height: 48, ahead: 256, fore-and-aft: yes, primary: [64, 0], secondary: [64, 0]}
  PT: {height: 32, ahead: 128, primary: [16, 0], secondary: [16, 0]}
  MIG: {primary: [32, 32], secondary: [32, 32]}
  YAK: {primary: [32, 32], secondary: [32, 32]}
  HELI: {primary: [64, 0], secondary: [64, 0]}
  HIND: {primary: [64, 0], secondary: [64, 0]}
  PBOX: {height: 16, primary: [64, 0]}
  HBOX: {height: 16, primary: [64, 0]}
  TSLA: {height: 200}
  GUN: {height: 48, primary: [128, 0]}
  SAM: {height: 48, primary: [128, 0]}

# A soldier's firing, standing and prone, as [frames in all, the frame of the shot], and how many
# pictures he takes to lie down or get up, and for a gesture.
drills:
  infantry: {standing: [4, 2], prone: [4, 0], bends: 1, gesture: 1}
  DOG: {standing: [14, 1], prone: [14, 1], bends: 0, gesture: 1}
  E1: {standing: [8, 2], prone: [6, 2], bends: 2, gesture: 3}
  E2: {standing: [20, 14], prone: [8, 6], bends: 2, gesture: 3}
  E3: {standing: [8, 3], prone: [10, 3], bends: 2, gesture: 3}
  E4: {standing: [16, 2], prone: [16, 0], bends: 2, gesture: 3}
  SHOK: {standing: [16, 2], prone: [16, 0], bends: 2, gesture: 3}
  E6: {standing: [0, 3], prone: [0, 3], bends: 2, gesture: 3}
  THF: {standing: [0, 3], prone: [0, 3], bends: 2, gesture: 1}
  SPY: {standing: [8, 3], prone: [8, 3], bends: 2}
  E7: {standing: [7, 2], prone: [7, 2], bends: 2, gesture: 1}
  MEDI: {standing: [28, 25], prone: [28, 25], bends: 2, gesture: 1}
  MECH: {standing: [28, 25], prone: [28, 25], bends: 2, gesture: 1}
  GNRL: {standing: [4, 2], prone: [4, 2], bends: 2, gesture: 1}

# Buildings that are fired at in the cell south of their middle.
marked-at-the-foot: [AFLD, AGUN, APWR, FCOM, GAP, IRON, POWR, STEK, TSLA, V01, V02, V03, V04, V20,
  V24, V25]
# A fake is worth as much to an attacker as what it imitates.
fakes: {FACF: FACT, WEAF: WEAP, SYRF: SYRD, SPEF: SPEN, DOMF: DOME}
# In 1/256 of full speed; 255 for the others.
landing-throttles: {MIG: 192}
# In a solo mission these houses get the Iron Curtain and no atom bomb, and the others the reverse.
curtain-houses: [USSR, Ukraine]

# Walls that stop low shots.
high-walls: [BRIK]

# Trees that can be felled, each with its foot measured from the corner of its box.
tree-strength: 800
trees: {T01: [117, 437], T02: [117, 469], T03: [128, 480], T05: [160, 437], T06: [170, 394],
  T07: [160, 437], T08: [149, 234], T10: [266, 458], T11: [245, 469], T12: [149, 384],
  T13: [202, 426], T14: [202, 426], T15: [202, 426], T16: [138, 384], T17: [192, 469]}

crates:
  wood: WCRATE
  steel: SCRATE
  water: WWCRATE
  vehicles: [4TNK, 3TNK, 2TNK, 1TNK, APC, MNLY, JEEP, HARV, ARTY, MCV, V2RL]
  squad: [E1, E1, E1, E1, E1, E1, E2, E3, E6]

# What a piece of bridge turns into when it is hit. When one that `falls` does, whatever is on it
# dies; one that is `counted` is a bridge to the All Bridges Destroyed event. The gaps of a long
# bridge join up: `spreads` lists [x, y, a neighbour there, what that turns into].
bridges:
  BRIDGE1: {next: BRIDGE1H, counted: yes}
  BRIDGE1H: {next: BRIDGE1D, counted: yes, falls: yes}
  BRIDGE2: {next: BRIDGE2H, counted: yes}
  BRIDGE2H: {next: BRIDGE2D, counted: yes, falls: yes}
  BR1A: {next: BR1B, counted: yes}
  BR1B:
    next: BR1C
    counted: yes
    falls: yes
    spreads: [[-1, 2, BR3A, BR3E], [-1, 2, BR3B, BR3E], [-1, 2, BR3C, BR3E], [-1, 2, BR3D, BR3F]]
  BR2A: {next: BR2B}
  BR2B:
    next: BR2C
    falls: yes
    spreads: [[2, -1, BR3A, BR3D], [2, -1, BR3B, BR3D], [2, -1, BR3C, BR3D], [2, -1, BR3E, BR3F]]
  BR3A: {next: BR3B}
  BR3B: {next: BR3C, falls: yes, spreads: [[-1, 1, BR3C, BR3E], [1, -1, BR3C, BR3D]]}
