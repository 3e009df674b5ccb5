# StarCraft's units by family. Each fills a square of 100 and is scaled to its type's body.
models:
  trooper:
    - box iron 16 0 0 24 28 40 pair stride
    - slab house 0 0 36 64 44 50 88
    - ball bright 38 0 66 32 34 30 pair
    - dome alloy 0 -4 84 34 34 22
    - box gold 0 -18 88 20 8 9
    - rod black 26 0 56 14 -66 58 14
  walker:
    - box iron 28 0 0 20 40 38 pair stride
    - slab house 0 0 34 58 62 36 80
    - box glass 0 -24 58 26 14 13
    - rod steel 40 10 48 40 -52 48 14 pair
  crawler-tank:
    - box tread 36 0 0 24 92 22 92 pair
    - slab dim 0 0 10 60 84 24 88
    - slab house 0 6 34 48 50 18 78
    - rod iron 8 -12 44 8 -68 45 9 pair
  starfighter:
    - ball alloy 0 0 0 26 104 22
    - wing house 0 12 10 100 52 6
    - rod iron 46 30 8 46 -22 8 8 pair
    - ball glass 0 -18 14 14 26 12
  starship:
    - slab steel 0 8 0 38 84 20 80
    - slab house 0 -36 4 70 22 14 84
    - slab dim 0 26 4 100 24 12 84
    - box alloy 0 16 20 16 22 12
  hunter:
    - rod chitin 12 8 24 40 24 0 9 pair stride
    - rod chitin 12 -8 24 40 -18 0 9 pair stride
    - ball flesh 0 8 12 46 76 36
    - dome house 0 6 34 40 54 22
    - ball chitin 0 -34 22 32 34 26
    - rod plaster 16 -16 46 28 -58 36 7 pair
  swarm-flyer:
    - ball flesh 0 0 0 34 84 28
    - wing house 0 4 14 108 48 5
    - ball chitin 0 -38 4 24 28 20
    - rod chitin 0 34 12 0 60 4 9
  floater: [ball flesh 0 0 6 88 92 52, dome house 0 4 42 62 66 24, rod chitin 26 -26 16 34 -48 0 8 pair]
  egg: [ball flesh 0 0 0 84 84 76, dome house 0 0 56 52 52 26]
  warrior:
    - box ochre 14 0 0 18 24 46 pair stride
    - slab gold 0 0 42 50 34 48 110
    - dome house 32 0 78 36 40 22 pair
    - ball house 0 2 88 26 32 26
    - rod spark 34 -6 56 38 -64 50 9 pair
  strider:
    - rod ochre 18 18 36 46 44 0 11 pair stride
    - rod ochre 18 -18 36 46 -44 0 11 pair stride
    - ball gold 0 0 20 70 70 38
    - dome house 0 0 48 44 44 18
  skiff:
    - ball gold 0 0 0 36 104 22
    - ball house 34 12 2 26 70 14 pair
    - ball sapphire 0 -8 16 16 28 12
  critter: [box bark 16 18 0 12 12 22 pair stride, box bark 16 -14 0 12 12 22 pair stride, ball fur 0 4 14 58 80 44, ball bark 0 -40 26 30 32 26]
  outpost:
    - slab iron 0 0 0 100 100 10 96
    - slab steel 0 0 10 88 86 22 88
    - box house 0 30 30 66 12 5
    - dome alloy -14 -10 32 44 44 18
    - box house 26 -16 32 18 30 10
  factory-hall:
    - slab iron 0 0 0 100 100 10 96
    - vault sheet -14 0 10 60 88 32
    - box house 32 0 10 26 80 26
    - drum alloy 32 -22 36 14 14 14
    - box black -14 42 10 34 6 18
  gun-post: [slab iron 0 0 0 96 96 16 80, drum house 0 0 16 52 52 30, rod steel 14 4 44 14 -44 56 13 pair]
  hive:
    - dome creep 0 0 0 108 108 10
    - dome flesh 0 0 2 82 80 42
    - dome house 0 0 30 46 44 20
    - rod plaster 30 22 10 42 32 46 7 pair
    - rod plaster 28 -24 10 38 -34 50 7 pair
  temple:
    - slab ochre 0 0 0 100 100 10 92
    - slab gold 0 0 10 80 78 28 50
    - drum house 36 34 10 18 18 20 50 pair
    - drum house 36 -34 10 18 18 20 50 pair
    - drum sapphire 0 0 38 26 26 26 10
  ruin: [slab rock 0 0 0 100 100 14 90, slab shale 0 0 14 72 70 22 70, box house 0 0 36 30 30 5]
  minerals:
    - drum sapphire -30 6 0 30 70 70 14
    - drum glass -4 -8 0 32 76 96 12
    - drum sapphire 20 12 0 28 66 62 14
    - drum glass 38 -4 0 22 54 44 14
  geyser: [dome shale 0 0 0 100 100 26, drum rock -12 0 14 36 52 18 70, drum birch -12 0 32 20 30 2, drum rock 26 8 10 20 32 14 70, drum birch 26 8 24 10 16 2]
  pad: [drum iron 0 0 0 100 100 2, drum house 0 0 2 84 84 1, drum black 0 0 3 60 60 1, drum bright 0 0 4 24 24 1]
  plate: [slab iron 0 0 0 100 100 8 94, slab dim 0 0 8 70 70 3]
  pickup: [slab alloy 0 0 0 64 64 34 84, ball house 0 0 30 36 36 30]
  start:
    - box house 46 0 0 5 100 2 pair
    - box house 0 46 0 97 7 2
    - box house 0 -46 0 97 7 2
    - rod alloy -4 10 0 -4 10 62 3
    - box house 8 10 38 22 2 24
