# StarCraft's units. Each fills a square of 100 and is scaled to its type's body.
paints:
  hide: b5836a
  bone: e6dcc0
  sinew: 6a3a52
  venom: 7ec43a
  void: 2c2840
  flame: f07a28
models:
  # What stands on doodads. Its house is the tileset's rock.
  outcrop: [crag house -6 -4 0 88 78 52 55, crag dim 30 22 0 46 42 26 45, crag dim -32 26 0 34 32 18 45]
  pebbles: [crag house -14 -12 0 24 20 10 50, crag dim 22 10 0 17 15 8 45, crag house -8 24 0 12 11 6 45]
  pillars: [slab house -16 -8 0 36 36 64 88, slab dim 22 14 0 34 34 28 88, crag dim -8 30 0 24 20 10 50]
  works: [box iron 0 0 0 86 80 34, box steel -12 0 34 50 60 12 85, drum alloy 26 -18 34 18 18 22, box yellow 26 20 34 14 14 3]
  vent: [box iron 0 0 0 56 56 4, box black 0 14 4 42 7 1, box black 0 0 4 42 7 1, box black 0 -14 4 42 7 1]

  hero:
    - rod gold 0 -56 2 40 -40 2 6 pair
    - rod gold 40 -40 2 56 0 2 6 pair
    - rod gold 56 0 2 40 40 2 6 pair
    - rod gold 40 40 2 0 56 2 6 pair

  # Terran
  legs: [box iron 15 0 0 22 26 38 pair stride]
  marine:
    - use legs
    - slab house 0 0 34 60 44 46 88
    - ball house 36 0 60 34 36 30 pair
    - dome dim 0 -2 78 34 34 22
    - box gold 0 -16 82 20 8 10
    - rod black 26 0 52 12 -62 54 14
  firebat:
    - use legs
    - slab flame 0 0 34 66 46 44 88
    - ball house 40 0 58 36 38 32 pair
    - drum red 16 28 36 24 24 56 pair
    - dome black 0 -2 76 32 32 20
    - rod black 38 -4 48 34 -46 46 18 pair
    - ball yellow 34 -52 38 16 18 16 pair
  medic:
    - box white 14 0 0 20 24 38 pair stride
    - slab white 0 0 34 52 40 44 88
    - ball house 30 0 60 26 28 24 pair
    - dome white 0 -2 76 32 32 22
    - box glass 0 -16 80 18 8 9
    - box white -26 -30 16 44 8 60
    - box red -26 -34 40 32 6 12
    - box red -26 -34 28 11 6 36
    - box red 0 0 97 22 7 2
    - box red 0 0 97 7 22 2
  ghost:
    - box black 9 0 0 13 16 48 pair stride
    - slab void 0 0 44 32 24 40 110
    - box house 0 2 72 46 26 12
    - ball alloy 0 -2 84 22 24 22
    - box venom 0 -13 92 14 6 6
    - rod steel 12 14 66 6 -88 70 7
  civilian: [box bark 9 0 0 14 16 40 pair stride, slab house 0 0 38 38 24 34, rod skin 22 0 68 26 -4 42 9 pair, ball skin 0 0 72 24 24 24]
  spider-mine: [rod steel 8 8 12 34 28 0 6 pair, rod steel 0 -8 12 0 -40 0 6, drum iron 0 0 6 40 40 10 80, dome house 0 0 16 28 28 9, ball red 0 0 23 10 10 8]
  scv:
    - box iron 22 4 0 20 34 28 pair stride
    - slab yellow 0 4 26 56 54 40 80
    - box glass 0 -20 46 30 12 16
    - box house 38 4 40 20 34 26 pair
    - rod steel 38 -6 44 32 -56 34 10
    - box iron -36 -34 28 20 28 18
  vulture: [hull house 0 -8 10 34 104 16, rod steel 16 -20 14 12 -62 12 8 pair, drum iron 22 34 8 22 30 20 pair, ball khaki 0 16 24 18 20 22]
  goliath:
    - box iron 26 0 0 18 42 44 pair stride
    - slab house 0 0 40 52 60 32 80
    - box glass 0 -24 60 24 14 13
    - rod steel 36 10 50 36 -54 50 13 pair
    - box alloy 32 12 68 20 30 16 pair
  tank:
    - box tread 36 0 0 24 92 22 92 pair
    - slab dim 0 0 10 60 84 24 88
    - slab house 0 6 34 48 50 18 78
    - rod iron 8 -12 44 8 -68 45 9 pair
  sieged-tank:
    - rod steel 10 10 14 56 44 0 14 pair
    - rod steel 10 -10 14 56 -44 0 14 pair
    - box tread 28 0 0 20 70 18 92 pair
    - slab dim 0 0 10 50 64 22 88
    - slab house 0 6 32 46 52 20 78
    - rod iron 0 0 44 0 -72 78 18
  gun-mount: [drum house 0 0 0 70 70 26 80, rod iron 0 0 20 0 -70 24 16]
  wraith: [ball alloy 0 0 0 24 104 22, wing house 0 14 10 100 44 6, rod iron 48 30 4 48 -34 4 7 pair, ball glass 0 -18 14 14 26 12]
  valkyrie: [slab steel 0 0 0 40 92 22 80, box house 34 8 4 28 54 22 pair, box red 34 -22 8 20 8 14 pair, box alloy 14 40 20 5 20 22 pair, ball glass 0 -26 18 20 24 12]
  dropship: [slab house 0 4 0 46 84 30 80, rod iron 38 -24 16 38 4 16 22 pair, rod iron 34 26 16 34 52 16 18 pair, box glass 0 -36 18 26 14 12, box alloy 0 40 30 56 12 4]
  science-vessel: [ball alloy 0 0 0 70 70 48, drum house 0 0 20 92 92 8, ball steel 44 24 8 24 24 24 pair, ball steel 0 -50 8 24 24 24, dome glass 0 0 44 26 26 12]
  battlecruiser:
    - slab steel 0 8 0 38 84 20 80
    - slab house 0 -36 4 70 22 14 84
    - slab dim 0 26 4 100 24 12 84
    - box alloy 0 16 20 16 22 12
  missile: [rod alloy 0 44 10 0 -30 10 22, ball red 0 -34 0 22 34 22, wing house 0 36 8 56 24 4]
  command-center: [drum iron 0 0 0 102 102 12, dome steel 0 0 12 88 88 38, drum house 0 0 38 50 50 12 80, dome alloy 0 0 50 30 30 12, box black 0 44 2 28 12 16, box house 42 36 0 16 18 16 pair]
  add-on: [slab iron 0 0 0 96 96 14 94]
  comsat: [use add-on, box house 0 14 14 60 50 18, rod steel 0 0 30 0 -6 56 10, drum white 0 -8 52 34 34 18 210]
  silo: [use add-on, drum house 0 0 14 78 78 26, dome alloy 0 0 40 60 60 22, box yellow 0 0 60 8 40 3]
  control-tower: [use add-on, drum steel 0 0 14 34 34 50, drum glass 0 0 64 52 52 12 120, drum house 0 0 76 66 66 7]
  covert-ops: [use add-on, slab void 0 0 14 78 74 24 70, box house 0 30 14 60 14 16, rod alloy 20 -14 36 20 -14 84 4 pair]
  physics-lab: [use add-on, box house 0 16 14 76 44 16, rod alloy -40 -10 34 40 -10 34 32, ball spark 0 -10 40 28 28 24]
  machine-shop: [use add-on, box house -18 0 14 48 78 28, drum steel 26 -14 14 36 36 34, drum yellow 26 26 14 30 30 12]
  supply-depot: [slab iron 0 0 0 100 100 10 96, box steel 0 0 10 90 82 24, drum black 23 -6 34 36 46 3 pair, box alloy 23 -6 37 32 6 2 pair, box house 0 34 10 92 16 28]
  refinery: [slab iron 0 0 0 100 100 12 96, drum steel -26 0 12 34 66 52, drum house 8 10 12 26 50 36, drum steel 34 -8 12 20 38 66, drum venom -26 0 64 22 42 2, rod copper -26 30 30 34 22 30 9]
  barracks: [box iron 40 38 0 18 22 14 pair, slab steel 0 0 8 92 88 34 86, box house 28 -4 42 20 66 8 pair, box alloy 0 -10 42 26 40 16, box black 0 42 8 26 6 22]
  academy: [slab iron 0 0 0 100 100 8 96, drum steel -16 0 8 58 76 26, dome house -16 0 34 48 62 20, box alloy 30 4 8 24 40 60 70, box glass 30 4 68 16 26 6]
  factory:
    - slab iron 0 0 0 100 100 10 96
    - vault sheet -14 0 10 60 88 32
    - box house 32 0 10 26 80 26
    - drum alloy 32 -22 36 14 14 24
    - box black -14 42 10 34 6 18
  starport: [box iron 0 0 0 62 62 26, box house 40 0 0 20 90 22 pair, drum steel 0 0 26 92 92 8, drum black 0 0 34 62 62 1, box yellow 12 0 35 5 34 1 pair, box yellow 0 0 35 24 6 1]
  science-facility: [slab iron 0 0 0 100 100 10 96, ball alloy 0 0 6 58 66 54, drum house 36 30 10 24 28 24 pair, drum house 36 -30 10 24 28 24 pair, dome glass 0 0 54 24 26 10]
  engineering-bay: [slab iron 0 0 0 100 100 8 96, roof house 0 -18 8 92 50 34, box steel -24 26 8 40 38 20, rod yellow 28 30 8 28 30 54 7, rod yellow 28 30 54 -6 16 54 6]
  armory: [slab iron 0 0 0 100 100 10 96, drum house 0 0 10 62 80 22, drum black 0 0 32 44 58 1, rod steel 42 0 10 14 0 58 12 pair, ball spark 0 0 40 16 20 18]
  missile-turret: [slab iron 0 0 0 90 90 14 70, drum steel 0 0 14 30 30 56, box house 30 0 60 34 58 34 pair, box red 30 28 68 22 6 18 pair]
  bunker: [slab steel 0 0 0 100 100 26 72, box black 0 42 12 44 8 7, box black 42 0 12 8 44 7 pair, dome house 0 0 26 56 56 16]
  wreck: [crag shale 0 6 0 100 90 10 80, slab steel -8 0 6 76 36 22 70 18, slab house 30 12 6 22 78 16 80 18, box black -20 -6 26 22 18 4]
  ion-cannon: [slab iron 0 0 0 100 100 14 86, dome house 0 6 14 64 70 30, rod alloy 0 6 30 30 -30 84 20, ball spark 32 -32 76 20 20 20]
  outpost: [slab iron 0 0 0 100 100 10 96, slab steel 0 0 10 88 86 22 88, box house 0 30 30 66 12 5, dome alloy -14 -10 32 44 44 18]
  cantina: [box plaster 0 0 0 86 70 34, roof tile 0 0 34 96 80 26, box house 0 36 4 24 4 24]
  mining-platform: [box iron 36 36 0 12 12 40 pair, box yellow 0 0 40 96 96 8, drum house 0 0 48 30 30 44 30]
  landing-pad: [slab tarmac 0 0 0 100 100 8, box white 0 0 8 10 70 1, box house 38 -34 8 18 22 30 pair]
  jump-gate: [box alloy 38 0 0 18 40 80 70 pair, box house 0 0 76 92 28 12, box spark 0 0 6 56 4 68]
  generator: [slab iron 0 0 0 100 100 12 96, drum copper 24 0 12 34 50 44 pair, drum house 24 0 56 38 54 6 pair, rod spark -24 0 66 24 0 66 6]

  # Zerg
  crawling: [rod chitin 12 8 20 42 26 0 8 pair stride, rod chitin 12 -8 20 42 -18 0 8 pair stride]
  larva: [ball hide 0 26 0 34 40 24, ball house 0 0 0 44 44 30, ball hide 0 -28 0 38 38 26, rod bone 8 -40 10 14 -56 6 6 pair]
  egg: [dome creep 0 0 0 100 100 14, ball venom 0 0 0 76 76 78, dome house 0 0 58 46 46 24]
  lurker-egg: [dome creep 0 0 0 100 100 14, ball chitin 0 0 0 78 78 66, dome house 0 0 50 46 46 20, rod bone 24 0 44 46 0 78 8 pair]
  cocoon: [ball sinew 0 0 0 64 100 56, dome house 0 0 38 40 66 22]
  zergling: [use crawling, ball flesh 0 8 12 34 64 28, dome house 0 8 30 28 44 16, ball chitin 0 -30 18 26 30 22, rod bone 12 -6 38 22 -50 50 6 pair, rod flesh 0 34 22 0 62 16 8]
  broodling: [use crawling, ball hide 0 0 8 38 44 22, dome house 0 2 22 26 30 10]
  drone: [ball flesh 0 6 8 52 72 26, wing house 0 14 22 100 44 5, rod chitin 18 -20 16 30 -44 12 13 pair, rod bone 30 -44 12 12 -60 10 8 pair]
  hydralisk:
    - rod flesh 0 58 6 0 12 12 20
    - ball flesh 0 0 0 40 44 66
    - ball chitin 0 -14 56 30 40 26
    - wing house 0 14 80 64 56 8 100 180
    - rod bone 22 -6 52 28 -50 26 8 pair
  lurker: [rod bone 14 14 30 44 34 52 8 pair, rod bone 44 34 52 56 48 0 7 pair stride, rod bone 14 -14 30 44 -30 52 8 pair, rod bone 44 -30 52 56 -46 0 7 pair stride, ball chitin 0 0 12 44 76 28, dome house 0 4 32 34 52 16]
  ultralisk:
    - box chitin 26 22 0 20 22 30 pair stride
    - box chitin 26 -12 0 20 22 30 pair stride
    - ball flesh 0 10 16 64 80 48
    - dome house 0 -6 48 60 54 26
    - rod bone 24 -24 34 50 -52 30 13 pair
    - rod bone 50 -52 30 14 -76 28 9 pair
  defiler: [use crawling, rod chitin 10 26 14 36 48 0 7 pair stride, ball sinew 0 0 6 38 96 22, dome house 0 -16 20 34 44 14, rod venom 4 40 16 16 62 44 8 pair]
  infested: [box sinew 13 0 0 20 22 38 pair stride, ball flesh 0 0 30 54 46 50, ball venom 10 16 56 36 34 32, dome house -4 -8 72 32 32 20, rod chitin 24 0 60 44 -28 34 9 pair]
  kerrigan: [box sinew 9 0 0 14 16 46 pair stride, slab house 0 0 42 34 24 38 110, ball hide 0 -2 80 22 22 22, rod bone 8 10 70 44 22 108 7 pair, rod bone 44 22 108 58 6 56 6 pair]
  overlord: [ball flesh 0 0 6 88 92 52, dome house 0 4 42 62 66 24, ball sinew 38 10 14 26 44 28 pair, rod chitin 26 -26 16 34 -48 0 8 pair]
  mutalisk: [ball flesh 0 -6 0 24 64 24, wing house 0 0 14 116 46 5, ball chitin 0 -38 4 20 24 18, rod chitin 0 20 10 0 56 0 12, rod bone 56 14 16 30 -22 18 5 pair]
  guardian: [ball chitin 0 0 0 62 70 26, dome house 0 4 16 48 54 18, rod flesh 24 -10 12 52 -42 8 14 pair, rod flesh 24 14 12 54 40 8 11 pair, ball bone 0 -38 4 18 24 14]
  devourer: [ball sinew 0 8 0 58 84 44, dome house 0 12 30 50 62 22, rod bone 14 -28 18 10 -60 14 14 pair, wing chitin 0 26 14 92 30 5]
  queen: [ball hide 0 10 0 36 80 28, wing sinew 0 -6 10 104 70 4 100 180, dome house 0 -14 18 38 40 18, rod bone 12 -30 12 24 -58 6 6 pair]
  scourge: [ball venom 0 0 0 34 50 28, wing house 0 6 14 96 34 5, rod chitin 0 20 12 0 54 12 6]
  mound: [dome creep 0 0 0 110 110 9]
  growth: [use mound, ball venom -18 4 0 44 44 40, ball house 22 -6 0 36 36 50]
  hatchery: [use mound, dome flesh 0 0 2 84 82 40, drum house 0 0 34 38 38 10 80, drum black 0 0 44 20 20 1, ball chitin 34 26 2 24 26 20 pair]
  lair: [use hatchery, rod bone 34 20 14 42 26 58 9 pair, rod bone 28 -24 14 36 -32 58 9 pair]
  hive: [use lair, drum chitin 0 0 40 34 34 40 40, rod house 16 4 40 24 8 82 8 pair]
  infested-center: [use mound, use command-center 0 0 0 90, ball flesh -22 14 20 40 40 30, rod sinew 34 30 4 10 -4 56 12]
  nydus-canal: [use mound, vault flesh 0 -4 2 80 76 56, box black 0 34 4 42 6 30, dome house 0 -8 46 44 50 16, rod bone 28 34 4 16 40 44 7 pair]
  hydralisk-den: [use mound, dome flesh 0 6 2 80 72 34, gable house 0 -14 20 76 36 50, rod bone 32 24 8 20 44 44 8 pair]
  defiler-mound: [use mound, dome sinew -20 0 2 56 84 40, dome house 26 4 2 42 66 30, drum venom -20 0 38 20 30 4, rod bone 0 30 6 4 36 46 7]
  spire: [use mound, drum flesh 0 0 2 56 56 78 30, dome house 0 0 78 70 70 24]
  greater-spire: [use spire, dome chitin 0 0 44 84 84 18, rod bone 24 0 88 44 0 122 8 pair]
  queens-nest: [use mound, dome hide 0 0 2 88 86 46, drum house 0 0 40 40 40 8, ball sinew 26 24 16 22 22 20 pair, ball sinew 0 36 10 22 22 20]
  evolution-chamber: [use mound, ball flesh -20 0 0 52 70 52, ball house 24 6 0 44 58 40, rod sinew -20 0 48 24 6 38 13]
  ultralisk-cavern: [use mound, dome chitin 0 -6 2 88 76 46, dome house 0 -8 36 46 40 16, box black 0 28 4 34 8 22, rod bone 36 24 6 14 46 40 12 pair]
  spawning-pool: [use mound, drum flesh 0 0 2 92 90 14 84, drum venom 0 0 16 64 62 1, ball house 36 -20 8 24 28 24 pair]
  creep-colony: [use mound, dome flesh 0 0 2 74 74 40, drum house 0 0 34 34 34 14 70]
  spore-colony: [use mound, drum flesh 0 0 2 66 66 40 50, ball house 0 0 34 60 60 44, drum venom 0 0 74 22 22 6]
  sunken-colony: [use mound, dome house 0 0 2 78 78 24, rod chitin 26 26 10 52 44 2 12 pair, rod chitin 26 -22 10 52 -40 2 12 pair, drum bone 0 0 22 26 26 56 6]
  extractor: [use mound, dome flesh -14 0 2 64 90 44, drum house -14 0 38 26 44 14, drum venom -14 0 52 18 30 1, ball venom 32 8 2 28 52 36]
  overmind: [use mound, ball hide 18 0 4 48 76 50 pair, ball house 0 26 20 26 26 26, rod bone 42 10 4 34 6 66 9 pair]
  cerebrate: [use mound, ball hide -26 0 2 40 62 36, ball house 2 0 2 44 72 44, ball hide 30 0 2 36 56 32]

  # Protoss
  tall-legs: [box ochre 13 0 0 16 22 46 pair stride]
  zealot: [use tall-legs, slab gold 0 0 42 48 32 44 110, dome house 30 0 74 36 40 22 pair, ball slate 0 2 84 24 30 26, rod spark 32 -6 56 38 -62 50 9 pair]
  dark-templar: [drum void 0 6 0 62 52 78 40, box house 0 2 66 46 30 12, ball void 0 0 76 26 28 26, rod venom 26 0 52 44 -62 40 9]
  high-templar: [drum house 0 4 4 58 50 66 46, wing gold 0 6 70 76 30 8, ball plaster 0 0 76 24 26 26, ball spark 30 -20 52 16 16 16 pair]
  archon: [ball spark 0 0 8 88 88 86, slab gold 0 -22 52 40 30 34 120, ball house 0 -12 88 26 26 22, rod sapphire 30 -16 62 50 -44 50 14 pair]
  dark-archon: [ball red 0 0 8 88 88 86, slab void 0 -22 52 40 30 34 120, ball house 0 -12 88 26 26 22, rod void 30 -16 62 50 -44 50 14 pair]
  probe: [ball gold 0 0 16 52 62 34, wing house 0 22 30 84 40 6, ball sapphire 0 -26 24 22 20 20]
  dragoon:
    - rod ochre 18 18 36 46 44 0 11 pair stride
    - rod ochre 18 -18 36 46 -44 0 11 pair stride
    - ball gold 0 0 20 70 70 38
    - dome house 0 0 48 44 44 18
  reaver: [dome ochre 0 34 0 50 40 30, dome house 0 10 0 68 50 46, dome gold 0 -18 0 74 56 52, ball sapphire 0 -44 8 26 18 20]
  scarab: [ball spark 0 0 4 60 60 50, dome house 0 0 40 36 36 18]
  scout: [ball gold 0 0 0 30 104 22, wing house 0 18 8 92 46 6, rod ochre 24 6 8 24 44 8 16 pair, ball sapphire 0 -14 16 14 28 12]
  corsair: [drum gold 0 6 4 62 62 14 70, ball house 36 -6 2 22 84 16 pair, dome sapphire 0 6 18 28 28 12]
  shuttle: [dome gold 0 4 0 92 78 32, box house 0 8 26 22 56 8, ball ochre 26 -34 2 24 36 18 pair]
  arbiter: [wing gold 0 4 4 112 76 10 100 180, ball house 0 0 4 36 64 28, ball spark 0 0 26 18 18 16]
  carrier: [ball gold 0 0 8 34 112 26, ball ochre 22 4 0 26 96 22 pair, dome house 0 18 28 22 44 12, box spark 14 -8 22 4 50 4 pair]
  interceptor: [ball gold 0 0 0 30 70 20, wing house 0 14 8 76 40 6]
  observer: [ball glass 0 0 4 46 46 42, ball sapphire 0 -20 16 20 16 20, rod house 18 8 24 48 34 24 10 pair, rod gold 0 16 30 0 50 44 8]
  plinth: [slab ochre 0 0 0 100 100 9 92]
  nexus: [use plinth, box gold 0 0 9 84 84 44 30, box house 0 34 9 22 22 18 70, box house 36 0 9 20 24 18 70 pair, drum sapphire 0 0 53 20 20 24 10]
  pylon: [drum ochre 0 0 0 60 60 8, drum sapphire 0 0 12 10 10 40 500, drum sapphire 0 0 52 50 50 66 4, drum house 0 0 44 92 92 9]
  assimilator: [use plinth, dome gold 0 0 9 58 86 44, drum venom 0 0 48 22 34 6, dome house 38 0 9 22 62 30 pair]
  gateway: [use plinth, box gold 30 0 9 26 62 62 50 pair, box house 0 0 64 62 26 10, ball spark 0 0 14 30 30 42]
  forge: [use plinth, dome gold -16 0 9 60 80 42, drum house 28 4 9 34 52 34, drum flame 28 4 43 20 30 2]
  photon-cannon: [drum ochre 0 0 0 100 100 12 86, drum house 0 0 12 66 66 6, drum gold 0 0 18 30 30 34 70, ball spark 0 0 48 30 30 28]
  shield-battery: [drum ochre 0 0 0 56 64 14, rod gold 0 0 12 46 34 4 14 pair, rod gold 0 0 12 46 -34 4 14 pair, drum house 0 0 14 42 48 8, dome sapphire 0 0 22 32 36 20]
  cybernetics-core: [use plinth, drum gold 0 0 9 68 80 22, ball sapphire 0 0 26 38 44 36, box house 38 0 9 14 36 44 70 pair]
  citadel: [use plinth, dome house -14 6 9 60 72 26, drum gold 22 -6 9 36 46 80 16, drum gold -26 -16 9 20 26 54 16]
  templar-archives: [use plinth, dome gold 0 0 9 78 82 34, drum house 0 0 38 34 38 8, rod ochre 34 0 20 14 0 74 10 pair, ball spark 0 0 58 16 18 16]
  robotics-facility: [use plinth, drum gold 0 0 9 88 88 18, drum void 0 6 27 58 56 1, rod house 0 -38 20 0 -26 62 18, rod house 0 -26 62 0 8 56 14]
  support-bay: [use plinth, vault gold 24 0 9 36 76 34 pair, drum house 0 0 9 26 34 48 60]
  observatory: [use plinth, drum gold 0 0 9 32 40 32, ball glass 0 0 38 40 48 38, ball house 34 20 9 22 28 26 pair]
  stargate: [use plinth, vault gold 30 0 16 26 90 58 pair, box house 30 0 70 12 62 6 pair, box spark 0 0 12 26 70 3]
  fleet-beacon: [use plinth, drum gold 0 0 9 76 84 16 70, ball sapphire 0 0 22 50 56 48, rod house 34 22 9 40 28 56 10 pair, rod house 0 -36 9 0 -42 62 10]
  arbiter-tribunal: [use plinth, box gold 0 0 9 56 64 30 40, drum house 36 0 9 18 26 58 30 pair, drum spark 0 0 44 22 26 26 8]
  temple: [use plinth, slab gold 0 0 9 80 78 28 50, drum house 36 34 9 18 18 20 50 pair, drum house 36 -34 9 18 18 20 50 pair, drum sapphire 0 0 37 26 26 26 10]
  stasis-cell: [use plinth, dome glass 0 0 9 70 74 46, rod house 40 0 9 16 0 58 10 pair]

  # Neutral
  four-legs: [box bark 16 18 0 12 12 22 pair stride, box bark 16 -14 0 12 12 22 pair stride]
  rhynadon: [use four-legs, ball shale 0 4 14 58 80 44, ball shale 0 -40 20 32 34 28, rod bone 0 -50 40 0 -62 60 8]
  bengalaas: [use four-legs, ball slate 0 4 18 38 78 30, ball slate 0 -40 30 26 26 24, rod slate 0 40 34 0 68 46 7]
  scantid: [use crawling, ball ochre 0 0 8 44 64 22, rod ochre 0 28 18 0 44 58 10, ball chitin 24 -42 8 18 26 14 pair]
  kakaru: [ball oak 0 0 0 20 66 18, wing birch 0 2 10 104 36 4, rod yellow 0 -30 10 0 -54 10 7]
  ragnasaur: [use four-legs, ball brick 0 4 12 52 78 36, gable flame 0 6 42 12 60 22, ball brick 0 -42 18 28 30 22]
  ursadon: [use four-legs, ball white 0 4 14 62 80 50, ball white 0 -40 28 34 34 28]
  ruin: [slab rock 0 0 0 100 100 14 90, slab shale 0 0 14 72 70 22 70, box house 0 0 36 30 30 5]
  cave: [crag rock 0 0 0 100 100 60 60, box black 0 36 0 36 20 32]
  cave-in: [crag shale -16 0 0 70 90 30 55, crag rock 28 14 0 44 56 20 50]
  minerals:
    - crag sapphire -32 8 0 26 64 70 30
    - crag glass -10 -10 0 28 70 104 28
    - crag spark 4 26 0 18 44 46 26
    - crag sapphire 20 2 0 26 66 80 30
    - crag glass 38 10 0 20 52 50 28
  crystals: [dome shale 0 0 0 100 100 14, crag spark 0 -4 6 34 40 86 25, crag glass 28 14 4 24 30 52 25 pair]
  geyser: [dome shale 0 0 0 100 100 26, drum rock -12 0 14 36 52 18 70, drum birch -12 0 32 20 30 2, drum rock 26 8 10 20 32 14 70, drum birch 26 8 24 10 16 2]
  terran-beacon: [drum iron 0 0 0 100 100 2, drum house 0 0 2 84 84 1, drum black 0 0 3 60 60 1, box bright 0 0 4 44 12 1, box bright 0 0 4 9 48 1]
  zerg-beacon: [drum creep 0 0 0 100 100 2, drum house 0 0 2 84 84 1, drum sinew 0 0 3 60 60 1, dome venom 0 0 4 26 26 8]
  protoss-beacon: [drum ochre 0 0 0 100 100 2, drum house 0 0 2 84 84 1, drum void 0 0 3 60 60 1, box spark 0 0 4 26 26 1 100 45]
  flag: [drum iron 0 0 0 40 40 6, rod alloy 0 0 0 0 0 120 7, box house 28 0 72 52 5 44]
  cloud: [bush dim -20 0 0 56 60 10, bush dim 22 -10 0 50 56 10, bush house 4 20 0 48 48 12]
  eye: [ball white 0 0 10 80 50 36, ball house 0 4 30 36 30 22]
  trap: [slab iron 0 0 0 100 100 8 94, slab dim 0 0 8 70 70 3, drum black 16 0 11 18 18 2 pair]
  door: [box iron 0 0 0 100 36 50, box house 0 0 50 88 26 4, box yellow 0 18 8 6 3 38]
  crystal: [drum glass 0 0 0 12 12 28 400, drum spark 0 0 28 48 48 56 6]
  disc: [drum alloy 0 0 4 76 76 6, drum house 0 0 10 26 26 2]
  emitter: [slab iron 0 0 0 64 64 24 80, rod alloy 0 0 24 0 0 76 8, ball house 0 0 68 28 28 26]
  gas: [slab alloy 0 0 0 62 62 40 90, dome venom 0 0 40 44 44 20]
  start:
    - box house 46 0 0 5 100 2 pair
    - box house 0 46 0 97 7 2
    - box house 0 -46 0 97 7 2
    - rod alloy -4 10 0 -4 10 62 3
    - box house 8 10 38 22 2 24

# The numbers of the types that each model pictures. Those after a star are heroes, who stand on a ring.
types:
  marine: 0 * 20
  ghost: 1 * 16 99 100
  vulture: 2 * 19
  goliath: 3 * 17
  gun-mount: 4 6 18 24 26 31
  tank: 5 * 23
  scv: 7
  wraith: 8 * 21
  science-vessel: 9 * 22
  dropship: 11 91 92
  battlecruiser: 12 * 27 28 29 102
  spider-mine: 13
  missile: 14
  civilian: 15
  sieged-tank: 30 * 25
  firebat: 32 * 10
  eye: 33 101
  medic: 34
  larva: 35
  egg: 36 150 216
  zergling: 37 * 54
  hydralisk: 38 * 53
  ultralisk: 39 * 48
  broodling: 40
  drone: 41
  overlord: 42 * 57
  mutalisk: 43 * 55
  guardian: 44 * 56
  queen: 45 * 49
  defiler: 46 * 52
  scourge: 47
  infested: 50 * 104
  kerrigan: "* 51"
  valkyrie: 58
  cocoon: 59 201
  corsair: 60 * 98
  dark-templar: 61 * 74 75
  devourer: 62
  dark-archon: 63
  probe: 64
  zealot: 65 * 77
  dragoon: 66 * 78
  high-templar: 67 * 79 87
  archon: 68 * 76
  shuttle: 69
  scout: 70 * 80 88
  arbiter: 71 * 86
  carrier: 72 * 82
  interceptor: 73
  reaver: 83 * 81
  observer: 84
  scarab: 85
  rhynadon: 89
  bengalaas: 90
  scantid: 93
  kakaru: 94
  ragnasaur: 95
  ursadon: 96
  lurker-egg: 97
  lurker: 103
  cloud: 105 202
  command-center: 106
  comsat: 107
  silo: 108
  supply-depot: 109
  refinery: 110
  barracks: 111
  academy: 112
  factory: 113
  starport: 114
  control-tower: 115
  science-facility: 116
  covert-ops: 117
  physics-lab: 118
  outpost: 119 121 183
  cantina: 181
  mining-platform: 182
  landing-pad: 184
  jump-gate: 185
  machine-shop: 120
  engineering-bay: 122
  armory: 123
  missile-turret: 124
  bunker: 125
  wreck: 126
  ion-cannon: 127
  crystal: 128 129 219
  infested-center: 130
  hatchery: 131
  lair: 132
  hive: 133
  nydus-canal: 134
  hydralisk-den: 135
  defiler-mound: 136
  greater-spire: 137
  queens-nest: 138
  evolution-chamber: 139
  ultralisk-cavern: 140
  spire: 141
  spawning-pool: 142
  creep-colony: 143
  spore-colony: 144
  mound: 145
  growth: 153
  sunken-colony: 146
  overmind: 147 148
  extractor: 149
  cerebrate: 151 152
  nexus: 154
  robotics-facility: 155
  pylon: 156
  assimilator: 157
  plinth: 158 161
  observatory: 159
  gateway: 160 189
  photon-cannon: 162
  citadel: 163
  cybernetics-core: 164
  templar-archives: 165
  forge: 166
  stargate: 167
  stasis-cell: 168
  fleet-beacon: 169
  arbiter-tribunal: 170
  support-bay: 171
  shield-battery: 172
  crystals: 173 187
  temple: 174 175
  minerals: 176 177 178 220 221
  cave: 179
  cave-in: 180
  ruin: 186
  geyser: 188
  generator: 190 200
  zerg-beacon: 191 194 197
  terran-beacon: 192 195 198
  protoss-beacon: 193 196 199
  trap: 203 204 209 210 211 212 213
  door: 205 206 207 208
  start: 214
  flag: 215
  emitter: 217
  disc: 218
  gas: 222 223 224 225 226 227
