# Figures that are built into the game, so that no RULES.INI can change them.

# The countries whose choice decides what a house is given.
sides:
  allied: Greece
  soviet: USSR
  owner-of-allied: GoodGuy
  owner-of-soviet: BadGuy
  with-soviet-lots: [USSR, Ukraine]
  with-soviet-gifts: [USSR, Ukraine, BadGuy]
  quick-builder: Turkey
  civilian: Neutral

# The pictures in which a building rises and is sold, counted in the game's art. One that is not
# listed cannot be sold.
build-up:
  pictures: {AFLD: 11, AGUN: 10, APWR: 13, ATEK: 17, BARR: 13, BIO: 16, DOME: 17, DOMF: 17, FACF: 32,
             FACT: 32, FIX: 14, FTUR: 28, GAP: 13, GUN: 20, HBOX: 13, HOSP: 20, HPAD: 20, IRON: 14,
             KENN: 20, MINP: 1, MINV: 1, MSLO: 15, PBOX: 13, PDOX: 18, POWR: 13, PROC: 10, SAM: 18,
             SILO: 14, SPEF: 14, SPEN: 14, STEK: 20, SYRD: 18, SYRF: 18, TENT: 13, TSLA: 13, WEAF: 15,
             WEAP: 15}
  sold-after: {FACT: 23}

# `door` is where a new unit appears, in 1/256 of a cell from the building's corner. It makes for
# the first free one of `cells`, or without those for any cell round the building.
exits:
  WEAP: {door: [384, 256], cells: [[1, 2]]}
  BARR:
    door: [192, 501]
    cells: &parade [[1, 2], [2, 2], [0, 2], [-1, 2], [-1, -1], [0, -1], [1, -1], [2, -1], [-1, 0],
                    [2, 0], [2, 1], [-1, 1]]
  TENT: {door: [256, 501], cells: *parade}
  KENN: {door: [85, 170]}
  SPEN: {cells: [[-1, 2], [3, 2], [-1, 3], [0, 3], [1, 3], [-2, 3], [2, 3]]}

# Who comes out of a building: a draw by these weights, in which `nobody` is a blank.
crews:
  armed: {E1: 1}
  unarmed: {E1: 34, C1: 3, C7: 3}
  civilian: {C1: 1, C2: 1, C3: 1, C4: 1, C5: 1, C6: 1, C7: 1, C8: 1, C9: 1}
  by-building:
    BARR: {E1: 1}
    TENT: {E1: 1}
    KENN: {DOG: 1, nobody: 1}
    SILO: {C1: 1, C7: 1}
  engineer: E6

ore:
  mine: MINE
  overlay: GOLD01
  # By the number of neighbours that have ore or gems too.
  levels: [1, 2, 4, 5, 7, 8, 9, 11, 12]
  gem-levels: [1, 1, 1, 2, 2, 2, 3, 3, 3]

# A house that builds its own base.
computer:
  power: [APWR, POWR]
  # Among equally urgent rows the earliest wins. `quota` names the keys ...Ratio and ...Limit of
  # [AI]; a row without one wants a single building. The first of `builds` that it can build is
  # taken, or failing that one of `or-by-lot`. `urgency` is for the first, then for more.
  buildings:
    - {builds: [PROC], quota: Refinery, urgency: [3, 2], needs: ore}
    - {builds: [BARR, TENT], quota: Barracks, urgency: [2, 1]}
    - {builds: [KENN], urgency: [2, 2]}
    - {builds: [GAP], urgency: [2, 2], needs: power-and-income}
    - {builds: [WEAP], quota: War, urgency: [2, 1]}
    - {builds: [FTUR], or-by-lot: [PBOX, GUN], counts: [HBOX], quota: Defense, urgency: [2, 2]}
    - {builds: [DOME], urgency: [3, 3], needs: next-row}
    - {builds: [SAM, AGUN], quota: AA, urgency: [2, 2], needs: air-threat}
    - {builds: [TSLA], quota: Tesla, urgency: [2, 2], needs: power}
    - {builds: [ATEK, STEK], urgency: [2, 2], needs: power}
    - {builds: [HPAD], quota: Helipad, urgency: [2, 2], needs: air-race}
    - {builds: [AFLD], quota: Airstrip, urgency: [2, 2], needs: air-race}
  tech-centres: [ATEK, STEK]
  soldiers: {E1: 3, E2: 5, E3: 2, E4: 5}
  # One of each, once it has this many soldiers.
  specialists: {E6: 6, E7: 0}
  aircraft: [HELI, HIND, MIG, YAK]
  carriers: [APC, STNK]
  # Without any of these it sells up.
  vital: [FACT, BARR, TENT, WEAP, HPAD, AFLD]
  # What it sells, each from that urgency on.
  sells-spare-power: {POWR: 1, APWR: 1}
  sells-for-power: {PDOX: 1, SYRD: 1, SPEN: 1, ATEK: 1, FCOM: 1, STEK: 1, IRON: 2, DOME: 2, FIX: 2,
                    TSLA: 3}
  sells-for-money: {PDOX: 1, SYRD: 1, SPEN: 1, ATEK: 1, FCOM: 1, STEK: 1, SILO: 1, FIX: 1, TSLA: 2,
                    HPAD: 2}

# What each player starts with, under the game's default settings.
skirmish:
  tech-level: 13
  lots:
    - {allied: [2TNK, 1TNK], soviet: [3TNK]}
    - {allied: [APC], soviet: [V2RL]}
    - {allied: [ARTY, JEEP], soviet: [3TNK]}
    - {allied: [2TNK, 2TNK], soviet: [4TNK]}
    - {allied: [E1], soviet: [E1]}
    - {allied: [E3], soviet: [E2]}
