# Buildings. Each stands on the cells that it blocks, and shows its house's colour from above.
models:
  windows: [box glass 0 0 0 16 3 13, box glass 30 0 0 16 3 13 pair]
  chimney: [drum brick 0 0 0 26 26 100 76, drum white 0 0 74 23 23 10, drum black 0 0 100 15 15 1]
  cooler:
    - drum concrete 0 0 0 74 74 52 70
    - drum concrete 0 0 52 52 52 34 112
    - drum house 0 0 66 58 58 12 104
    - drum black 0 0 86 46 46 1
  tank: [drum steel 0 0 0 56 56 42, drum house 0 0 26 58 58 10, dome alloy 0 0 42 56 56 14]
  dish: [rod iron 0 0 0 0 0 26 8, drum white 0 0 22 12 12 14 420, rod iron 0 0 34 0 8 58 4]
  flag: [rod alloy 0 0 0 0 0 104 4, box bright 17 0 76 32 3 26]
  vent: [box steel 0 0 0 24 20 10, drum black 0 0 10 14 13 1]
  barrel: [drum red 0 0 0 26 26 34, drum yellow 0 0 13 27 27 7, drum iron 0 0 34 20 20 1]
  FACT:
    - slab concrete 0 8 0 288 272 6
    - box wall -34 0 6 176 200 34
    - vault house -34 0 40 176 200 62
    - vault alloy -34 -56 40 182 12 66
    - vault alloy -34 30 40 182 12 66
    - vault alloy -34 96 40 182 10 66
    - box black -34 101 6 104 4 58
    - box yellow -34 116 6 104 12 1
    - box yellow 102 -40 6 20 20 130
    - rod yellow 102 -74 134 102 84 134 15
    - rod black 102 74 134 102 74 60 4
    - use WCRATE 100 84 6
    - use SCRATE 104 20 6 80
  POWR:
    - slab concrete 0 6 0 188 176 5
    - use cooler 42 -24 5
    - use chimney -56 -36 5
    - box brick -8 48 5 150 62 42
    - box house -8 48 47 156 68 8 94
    - use windows -34 80 22
    - use vent 36 48 55
  APWR:
    - slab concrete 0 54 0 288 184 5
    - use cooler -90 20 5 112
    - use cooler 0 14 5 112
    - use cooler 90 20 5 112
    - box brick 0 106 5 250 56 42
    - box house 0 106 47 256 62 8 96
    - use windows 66 135 22 pair
  PROC:
    - box concrete -10 10 0 270 100 5
    - box tarmac 0 92 0 84 92 3
    - box yellow 38 92 3 5 88 1 pair
    - box wall 0 -44 0 96 170 70
    - gable house 0 -44 70 104 176 32
    - box black 0 42 4 60 3 48
    - use tank 98 0 5 140
    - box brick -98 8 5 84 78 46
    - box dim -98 8 51 90 84 7
    - use chimney -104 -6 30 90
    - drum iron -100 100 0 62 62 24 128
    - dome gold -100 100 22 70 70 20
    - rod steel -96 86 30 -30 20 76 14
  SILO: [use tank 0 6 0 140]
  WEAP:
    - box concrete 0 4 0 290 190 5
    - box wall 0 -4 5 262 156 62
    - gable house 0 -4 67 150 164 36
    - box sheet 102 -4 67 60 160 6 pair
    - box black 0 75 5 112 3 58
    - box yellow 60 76 5 8 5 60 pair
    - use vent 102 -40 73 pair
    - use vent 102 20 73 pair
    - box glass 100 75 38 40 3 14 pair
    - box alloy 0 -4 100 14 150 6
  TENT:
    - vault house 46 0 0 82 160 56 pair
    - vault olive 46 76 0 86 10 59 pair
    - vault olive 46 -20 0 86 8 59 pair
    - box black 46 82 0 24 3 36 pair
    - use flag 0 80
  BARR:
    - box brick 0 -36 0 176 84 50
    - roof house 0 -36 50 186 94 30 80
    - box brick 58 40 0 60 76 42 pair
    - gable dim 58 36 42 68 90 22 pair
    - box black 0 7 0 28 3 36
    - box glass 58 79 18 30 3 13 pair
    - use flag -6 66
  KENN:
    - box wood -10 -6 0 56 56 32
    - gable house -10 -6 32 68 64 22
    - vault black -10 22 0 24 4 26
    - box steel 0 42 0 88 4 16
    - box steel 44 10 0 4 66 16
  DOME:
    - slab wall 0 10 0 176 156 44 90
    - slab house 0 10 44 160 142 8 96
    - ball white -10 2 30 116 116 112
    - use dish 60 50 52 80
    - use windows 0 86 18
  ATEK:
    - box wall 0 14 0 176 146 40
    - box house 0 14 40 182 152 7
    - box glass -26 0 47 96 92 50
    - box white -26 0 68 100 96 5
    - box house -26 0 97 102 98 8
    - use dish -26 0 105
    - use vent 56 50 47
    - use windows 30 88 16
  STEK:
    - box concrete 0 54 0 284 180 5
    - box brick 0 64 5 260 124 50
    - box dim 0 64 55 266 130 7
    - box brick 0 44 62 100 84 50
    - drum house 0 44 112 80 76 46 6
    - use tank 92 56 50 80 pair
    - use windows 76 127 24 pair
    - box black 0 127 5 32 3 40
  HOSP:
    - box white 0 10 0 172 140 56
    - box house 0 10 56 178 146 6
    - box white 0 10 62 150 118 2
    - box red 0 10 64 80 24 2
    - box red 0 10 64 24 76 2
    - use windows 42 81 28 pair
  BIO:
    - box wall 0 34 0 172 100 42
    - box house 0 34 42 178 106 7
    - use tank -46 -46 0 120
    - ball birch 44 -40 10 72 72 76
    - dome glass -30 34 49 60 60 26
    - use windows 30 85 18
  MISS:
    - box plaster 0 10 0 270 140 58
    - roof slate 0 10 58 282 152 34 70
    - box plaster 0 60 0 92 70 74
    - gable house 0 54 74 104 92 24
    - use windows 90 81 26 pair
    - box black 0 96 0 28 3 42
    - use dish 90 0 80
  FCOM:
    - slab concrete 0 48 0 186 96 42 86
    - slab house 0 48 42 150 76 9
    - box black 0 92 20 90 5 8
    - use dish 42 44 51
    - rod alloy -46 36 50 -46 36 150 4
  IRON:
    - slab concrete 0 50 0 186 94 16
    - drum house 0 46 16 84 76 26 70
    - ball black 0 46 36 76 76 76
    - drum red 0 46 70 86 86 7
    - rod steel 74 50 16 40 46 96 12 pair
  PDOX:
    - slab concrete 0 6 0 184 176 14 92
    - drum house 0 6 14 140 136 22 84
    - ball spark 0 6 26 96 96 94
    - rod alloy 70 56 14 30 26 112 12 pair
    - rod alloy 70 -44 14 30 -14 112 12 pair
    - drum house 0 6 108 70 56 9
  HPAD:
    - slab house 0 4 0 188 182 7
    - slab tarmac 0 4 7 164 158 1
    - box white 24 4 8 11 76 1 pair
    - box white 0 4 8 48 11 1
  AFLD:
    - box concrete 0 0 0 294 192 3
    - box tarmac 0 36 3 286 92 1
    - box white 0 36 4 40 6 1
    - box white 84 36 4 40 6 1 pair
    - vault house -76 -54 3 110 74 50
    - vault black -76 -17 3 80 3 38
    - box wall 92 -52 3 40 40 66
    - slab glass 92 -52 69 52 52 17 112
    - slab house 92 -52 86 62 62 7
    - use tank 24 -54 3 76
  FIX:
    - slab house 0 0 0 250 244 6
    - drum tarmac 0 0 6 204 200 2
    - drum yellow 0 0 8 124 120 1
    - drum iron 0 0 8 110 106 2
    - box dim 112 0 6 34 60 34 pair
    - rod yellow 112 0 40 56 -10 78 10 pair
    - box wall 0 -116 0 84 44 36
  SYRD:
    - box concrete 104 0 0 80 284 16 pair
    - box concrete 0 -108 0 240 70 16
    - box wall -102 -20 16 66 170 42
    - gable house -102 -20 58 76 178 22
    - box yellow 98 30 16 18 18 104
    - rod yellow 130 30 118 -20 30 118 14
    - box house 40 -108 16 170 52 36
    - use SCRATE 104 100 16
    - use WCRATE -104 104 16
  SPEN:
    - box concrete 0 -20 0 288 240 14
    - box concrete 122 30 0 44 220 18 pair
    - box concrete 0 30 0 30 220 18
    - vault house 62 -24 14 124 210 62 pair
    - vault black 62 82 0 84 38 56 pair
    - vault concrete 62 74 14 130 16 66 pair
    - use vent 62 -60 74 pair
  PBOX: [slab concrete 0 4 0 88 82 30 76, box black 0 38 13 42 6 7, slab house 0 4 30 58 52 7 80]
  HBOX:
    - dome grass 0 4 0 98 92 34
    - box black 0 40 6 38 8 8
    - drum house 0 2 31 28 26 5
    - use tufts -26 -8 20
  GUN: [slab concrete 0 2 0 86 82 22 80, use cannon 0 0 -10 128 turret]
  flak: [box bright 0 4 0 34 34 22 80, rod iron 11 4 12 11 -40 56 8 pair]
  AGUN: [drum sack 0 52 0 90 84 16 90, drum iron 0 52 16 50 48 10, use flak 0 52 26 turret]
  FTUR:
    - drum concrete 0 6 0 78 74 16 80
    - drum house 0 6 16 40 40 38 86
    - ball iron 0 6 46 50 50 34
    - ball yellow 0 6 74 18 18 22
    - drum copper 30 22 8 18 18 28 pair
  TSLA:
    - slab house 0 54 0 80 76 20 76
    - drum iron 0 54 20 16 16 100
    - drum copper 0 54 42 54 54 8
    - drum copper 0 54 66 44 44 8
    - drum copper 0 54 90 34 34 8
    - ball spark 0 54 112 38 38 38
  GAP:
    - slab house 0 54 0 78 74 22 76
    - drum steel 0 54 22 26 26 90 50
    - drum black 0 54 104 20 20 14 400
    - dome iron 0 54 118 80 80 16
  launcher: [box dim 0 4 0 34 34 18, use missile 14 0 22 76 pair]
  SAM:
    - slab concrete 0 2 0 186 86 12 92
    - box house 66 2 12 30 52 8 pair
    - drum iron 0 2 12 72 68 4
    - use launcher 0 2 16 turret
  MSLO:
    - slab concrete 0 2 0 190 90 16 92
    - drum yellow -34 2 16 80 72 2
    - dome iron -34 2 18 66 60 14
    - box house 52 2 16 54 54 20 86
    - use vent 52 2 36
  WEAF: [use WEAP]
  FACF: [use FACT]
  SYRF: [use SYRD]
  SPEF: [use SPEN]
  DOMF: [use DOME]
  MINV: [drum iron 0 0 0 38 36 7 80, drum house 0 0 7 15 15 3]
  MINP: [drum olive 0 0 0 27 26 7 80, drum house 0 0 7 12 12 4]
  BARL: [use barrel 0 6 0 115]
  BRL3: [use barrel -18 -6, use barrel 16 -10, use barrel 2 20]
  QUEE:
    - ball chitin 26 0 0 124 84 66
    - ball house -44 4 6 52 50 44
    - ball chitin -78 8 10 40 38 34
    - rod black -44 10 26 -64 48 0 7
    - rod black -36 10 26 -16 52 0 7
  LAR1: [ball plaster 0 4 0 38 50 34]
  LAR2: [use LAR1 -20 -8, use LAR1 20 12]
  # Villages.
  cottage:
    - box plaster 0 6 0 74 62 36
    - roof tile 0 6 36 86 74 30
    - box bark -14 38 0 15 3 26
    - box glass 17 38 14 16 3 12
    - box brick 22 -2 44 12 12 30
  shed:
    - box wood 0 6 0 68 66 32
    - gable slate 0 6 32 80 76 26
    - box bark 0 40 0 26 3 26
    - box house 0 6 55 10 78 4
  hut: [box plaster 0 6 0 70 62 30, roof thatch 0 6 30 88 78 36 40, box bark 0 38 0 15 3 23]
  farm:
    - box plaster 0 6 0 168 66 40
    - roof tile 0 6 40 182 80 32 86
    - use windows 32 40 16
    - box bark -44 40 0 17 3 28
    - box brick -40 -2 50 13 13 32
  barn: [box brick 0 6 0 164 68 40, roof slate 0 6 40 176 80 32, box bark 0 41 0 40 3 32]
  manor:
    - box plaster 0 46 0 164 84 70
    - roof slate 0 46 70 178 98 36 70
    - use windows 38 89 44 pair
    - box bark 0 89 0 20 3 30
    - box glass 48 89 14 18 3 14 pair
    - box brick 46 36 84 14 14 32
  church:
    - box wall 24 50 0 132 72 52
    - roof slate 24 50 52 140 84 36
    - box wall -62 52 0 54 58 104
    - box slate -62 52 104 62 66 70 2
    - box bark -62 82 0 20 3 34
    - box black -62 82 74 14 3 20
    - use windows 26 87 22
  V01: [use church]
  V02: [use manor]
  V03: [use farm 0 50, use shed 50 -44]
  V04: [use barn 0 46 0 108]
  V05: [use farm]
  V06: [use barn]
  V07: [use cottage -44 0, use shed 46 0 0 90]
  V08: [use cottage]
  V09: [use hut]
  V10: [use shed]
  V11: [use cottage 0 0 0 88]
  V19:
    - box tarmac 0 8 0 84 50 4
    - rod iron 12 8 0 0 8 50 7 pair
    - rod house -38 8 40 36 8 62 10
    - box black 38 8 44 10 14 26
    - drum iron -32 8 4 20 20 24
  V20: [use manor]
  V21: [use farm 0 -50, use hut 50 48]
  V22: [use farm]
  V23: [use hut]
  V24: [use barn 0 48]
  V25: [use church, use hut 50 -48 0 90]
  V26: [use hut -46 0, use hut 46 0]
  V27: [use hut]
  V28: [use cottage]
  V29: [use shed]
  V30: [use farm]
  V31: [use barn]
  V32: [use cottage -46 0, use hut 46 0]
  V33: [use farm]
  V34: [use hut]
  V35: [use shed]
  V36: [use cottage]
  V37: [use barn 50 -46 0 120, use manor 90 4, use cottage -48 50]
