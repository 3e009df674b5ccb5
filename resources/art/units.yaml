# Vehicles, infantry, ships and aircraft.
models:
  tracks: [box tread 25 0 0 17 84 17 92 pair]
  wheels: [rod black 17 -25 10 30 -25 10 20 pair, rod black 17 25 10 30 25 10 20 pair]
  chassis:
    - use tracks
    - box dim 0 0 8 46 78 17 88
    - box house 24 2 17 14 60 3 pair
    - box iron 0 27 25 26 12 2
  lorry:
    - use wheels
    - box iron 0 0 9 40 88 8
    - box house 0 -29 15 44 30 22 84
    - box glass 0 -39 26 32 8 9
  cannon: [slab bright 0 3 25 38 42 15 76, rod iron 0 -10 33 0 -62 34 8, drum iron 6 8 40 11 11 3]
  twin-cannon:
    - slab bright 0 4 25 44 46 16 80
    - rod iron 8 -10 33 8 -62 34 8 pair
    - drum iron 0 10 41 12 12 3
  machine-gun: [drum iron 0 0 0 16 16 9, rod black 0 6 11 0 -28 12 6]
  missile: [rod white 0 30 0 0 -26 12 17, rod red 0 -26 12 0 -42 15 11, wing iron 0 30 0 34 16 4]
  1TNK: [use chassis 0 0 0 86, use cannon 0 0 0 82 turret]
  2TNK: [use chassis, use cannon turret]
  3TNK: [use chassis 0 0 0 106, use twin-cannon 0 0 0 102 turret]
  4TNK:
    - use tracks 0 -26 0 64
    - use chassis 0 0 0 128
    - use twin-cannon 0 0 0 126 turret
    - box alloy 33 12 36 13 28 13 pair turret
  APC:
    - use tracks
    - slab house 0 0 8 56 86 28 76
    - box dim 0 20 36 26 24 3
    - use machine-gun 0 -12 36 80
  MNLY:
    - use tracks
    - box house 0 -14 8 50 52 24 80
    - box iron 0 28 8 40 34 12
    - drum yellow 10 28 20 16 16 7 pair
    - box glass 0 -30 30 26 8 3
  JEEP:
    - use wheels 0 0 0 88
    - box house 0 0 9 42 72 14 92
    - box black 0 10 23 30 32 1
    - box glass 0 -10 22 36 4 11
    - use machine-gun 0 12 26 turret
  HARV:
    - use tracks 0 0 0 118
    - box house 0 -34 10 56 32 30 82
    - box glass 0 -44 30 38 9 10
    - box dim 0 18 12 60 70 28 108
    - dome gold 0 18 38 52 62 14
    - rod steel -32 -58 8 32 -58 8 15
  ARTY:
    - use chassis 0 4 0 88
    - box bright 0 14 22 32 30 14 80
    - rod iron 0 18 28 0 -52 62 10
    - box iron 14 46 0 7 16 8 pair
  MRJ: [use chassis, drum iron 0 8 25 10 10 16, drum alloy 0 8 38 14 14 12 330]
  MGG:
    - use lorry
    - box dim 0 16 17 44 52 14
    - rod steel 0 18 30 0 18 56 7
    - ball black 0 18 48 32 32 24
  MCV:
    - use lorry 0 0 0 126
    - rod black 22 4 12 38 4 12 25 pair
    - slab house 0 20 20 62 76 28 86
    - rod yellow 0 44 54 0 -20 60 10
    - drum iron 0 40 48 22 22 10
  V2RL: [use lorry, box dim 0 16 17 42 54 7, use missile 0 4 38 115]
  TRUK: [use lorry, box dim 0 16 17 46 56 8, vault khaki 0 16 25 46 56 22]
  DTRK:
    - use lorry
    - box dim 0 16 17 46 56 6
    - ball yellow 0 16 20 38 50 32
    - box black 0 16 24 40 8 29
  CTNK: [use chassis, dome spark 0 6 24 30 34 18, box bright 22 -8 24 13 42 13 pair]
  TTNK: [use chassis, drum copper 0 4 25 24 24 16 60, ball spark 0 4 38 28 28 26]
  QTNK:
    - use chassis 0 0 0 114
    - drum iron 0 6 28 44 44 10
    - drum yellow 0 6 38 28 28 18
    - drum black 0 6 56 34 34 5
  STNK: [use tracks 0 0 0 92, hull dim 0 0 8 60 94 22 60, box iron 9 0 30 11 30 9 pair turret]
  ant:
    - ball chitin 0 -32 10 24 26 20
    - ball house 0 -6 10 22 32 20
    - ball chitin 0 28 8 36 48 30
    - rod black 6 -10 18 40 -34 0 5 pair
    - rod black 6 -4 18 46 0 0 5 pair
    - rod black 6 2 18 40 36 0 5 pair
    - rod black 6 -42 22 16 -60 26 4 pair
  ANT1: [use ant]
  ANT2: [use ant, ball red 0 30 22 24 32 20]
  ANT3: [use ant 0 0 0 86]
  # Infantry are drawn larger than life, so that they can be told apart.
  legs: [box tread 6 0 0 9 11 22 pair stride]
  head: [ball skin 0 -1 42 15 15 15]
  body: [use legs, slab house 0 0 20 27 17 24 92, rod dim 14 0 40 10 -12 30 8 pair, use head]
  soldier: [use body, dome dim 0 0 51 19 19 10]
  coat: [use legs, slab white 0 0 12 27 18 32 84, box house 0 0 38 22 20 5, use head]
  civilian:
    - use legs
    - rod skin 13 0 38 14 -2 22 6 pair
    - use head
    - dome bark 0 1 52 16 16 7
    - box house 0 0 20 24 16 4
  E1: [use soldier, rod black 7 2 32 3 -32 36 6]
  E2: [use soldier, box olive 0 12 24 18 10 17, ball olive 17 -8 44 10 10 10]
  E3: [use soldier, rod olive 12 20 44 12 -28 52 12]
  E4:
    - use soldier
    - drum copper 6 13 20 11 11 26 pair
    - rod black 7 0 30 3 -26 32 6
    - ball yellow 3 -30 28 9 11 9
  E6: [use body, dome yellow 0 0 51 20 20 10, box red 17 -4 12 8 18 12]
  E7: [use body, dome chitin 0 2 48 19 20 12, rod black 11 -10 34 13 -28 36 5 pair]
  SPY:
    - use legs
    - slab black 0 0 16 26 17 28 90
    - box house 0 -1 36 20 19 6
    - use head
    - drum black 0 0 53 24 24 2
    - drum black 0 0 54 14 14 8
  THF: [use body, dome black 0 0 48 18 18 12, ball sack 0 15 26 22 20 22]
  MEDI: [use coat, dome white 0 0 51 19 19 10, box red 0 0 59 12 4 3, box red 0 0 59 4 12 3]
  GNRL: [use body, drum olive 0 0 53 17 17 7 130, box gold 11 0 44 8 9 2 pair]
  SHOK:
    - use soldier
    - drum iron 0 13 20 16 14 24
    - rod copper 7 0 32 3 -26 34 7
    - ball spark 3 -30 28 12 12 12
  MECH: [use body, dome khaki 0 0 51 18 18 8, rod alloy 14 -8 26 18 -16 48 6]
  DOG:
    - box fur 6 -11 0 5 6 14 pair stride
    - box fur 6 13 0 5 6 14 pair stride
    - ball fur 0 2 10 18 42 18
    - box house 0 -4 15 20 13 14
    - ball bark 0 -22 20 14 22 14
    - rod bark 0 20 22 0 32 30 5
  C1: [use civilian, slab khaki 0 0 22 24 15 22]
  C2: [use civilian, drum ruby 0 0 8 28 22 36 60]
  C3: [use civilian, slab glass 0 0 22 24 15 22]
  C4: [use civilian, drum birch 0 0 8 28 22 36 60]
  C5: [use civilian, slab brick 0 0 22 24 15 22]
  C6: [use civilian, slab slate 0 0 22 24 15 22]
  C7: [use civilian, slab olive 0 0 22 24 15 22]
  C8: [use civilian, slab plaster 0 0 22 24 15 22]
  C9: [use civilian, slab copper 0 0 22 24 15 22]
  C10: [use coat]
  EINSTEIN: [use coat, bush white 0 3 48 24 20 15]
  DELPHI: [use civilian, slab iron 0 0 14 26 17 30 88]
  CHAN: [use coat, dome black 0 1 51 17 17 8]
  # Ships.
  boat: [hull iron 0 0 0 54 170 12 106, hull steel 0 0 12 52 168 2]
  ship-gun: [slab house 0 0 0 28 30 13 76, rod iron 4 -8 8 4 -36 11 5 pair]
  submarine:
    - ball iron 0 0 -12 44 180 30
    - slab house 0 -14 14 17 40 20 80
    - rod steel 0 -18 32 0 -18 48 4
    - wing dim 0 74 4 48 22 4
  SS: [use submarine]
  MSUB: [use submarine 0 0 0 112, box alloy 0 34 16 20 44 6]
  PT:
    - use boat 0 0 0 80
    - box house 0 14 11 28 44 15 84
    - box glass 0 -2 26 18 7 3
    - rod alloy 0 18 26 0 18 52 4
    - use ship-gun 0 -32 11 76 turret
  DD:
    - use boat 0 0 0 110
    - box house 0 6 15 36 66 16 88
    - box alloy 0 -12 31 26 22 12 84
    - drum iron 0 20 31 15 20 18
    - use ship-gun 0 -52 15 turret
    - box dim 0 66 15 24 18 8
  CA:
    - use boat 0 0 0 144
    - box house 0 4 20 48 80 18 88
    - box alloy 0 -16 38 32 28 20 76
    - drum iron 0 20 38 19 26 22
    - use ship-gun 0 -66 20 135 turret
    - use ship-gun 0 78 20 135 turret
  LST:
    - slab iron 0 0 0 92 150 12
    - box tarmac 0 -8 12 58 116 1
    - box house 37 0 12 15 110 12 pair
    - box house 0 56 12 56 26 24 84
    - box steel 0 -70 10 54 16 8
  CARR:
    - use boat 0 0 0 140
    - slab tarmac 0 4 20 84 200 5
    - box white 0 4 25 4 160 1
    - box house 33 10 25 18 56 26 84
  # Aircraft.
  blades: [box black 0 0 0 130 7 2 rotor, box black 0 0 0 7 130 2 rotor, drum steel 0 0 -8 10 10 12]
  helicopter:
    - ball house 0 -8 6 32 76 30
    - ball glass 0 -30 16 21 28 19
    - rod dim 0 20 24 0 76 28 10
    - box bright 0 74 26 4 15 20
    - rod iron 16 -26 2 16 18 2 4 pair
    - use blades 0 -2 44
  HELI: [use helicopter, rod iron 25 -18 14 25 10 14 12 pair, ball iron 0 -2 47 16 16 9]
  HIND: [use helicopter 0 0 0 108, wing dim 0 4 18 82 22 4, rod black 0 -40 10 0 -62 10 6]
  TRAN:
    - slab house 0 0 6 42 124 30 80
    - ball glass 0 -54 12 30 26 22
    - box dim 0 48 34 16 26 14
    - use blades 0 -40 46 84
    - use blades 0 48 56 84
  MIG:
    - ball alloy 0 0 6 22 128 20
    - wing house 0 12 14 104 62 4
    - wing house 0 54 16 50 24 3
    - box dim 0 50 20 4 22 22 50
    - ball glass 0 -28 20 12 28 11
  YAK:
    - ball house 0 0 6 23 104 22
    - slab house 0 -12 12 118 28 4
    - slab dim 0 42 17 44 15 3
    - box dim 0 44 20 4 16 17
    - ball glass 0 -4 22 13 24 11
    - box black 0 -53 16 38 3 3
  BADR:
    - ball alloy 0 0 6 30 180 28
    - wing house 0 0 18 200 72 5
    - wing house 0 76 22 76 30 4
    - box dim 0 72 26 5 30 30 50
    - rod iron 32 -26 16 32 20 16 16 pair
  U2:
    - ball black 0 0 6 20 130 18
    - wing iron 0 0 14 190 30 3
    - wing house 0 56 17 52 18 3
    - box house 0 54 20 4 20 22 50
