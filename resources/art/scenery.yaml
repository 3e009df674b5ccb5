# What grows, lies about or fences in.
models:
  crag:
    - crag rock 0 0 0 125 110 52 62
    - crag shale 34 26 0 62 56 30 50
    - crag rock -38 22 0 52 56 24 50
  peak: [crag rock 0 0 0 150 135 92 55, crag rock 30 -24 0 90 80 70 50]
  boulders:
    - crag rock -8 -6 0 68 60 36 50
    - crag shale 26 20 0 40 36 20 45
    - crag rock -24 28 0 28 26 14 45
  stones:
    - crag rock -14 -12 0 26 22 11 50
    - crag shale 24 10 0 18 16 8 45
    - crag rock -8 28 0 13 12 6 45
  tufts: [bush grass 0 0 -6 26 24 18, bush birch 20 12 -4 17 16 13]
  nuggets:
    - crag gold 0 0 0 22 19 13 40
    - crag ochre 15 11 0 14 13 8 40
    - crag gold -13 12 0 11 11 7 40
  ore-1: [use nuggets -14 -12 0 85, use nuggets 22 16 0 65]
  ore-2: [use nuggets -20 -18, use nuggets 24 -6 0 80, use nuggets -4 22 0 90]
  ore-3:
    - use nuggets -24 -24
    - use nuggets 24 -24 0 90
    - use nuggets 0 0 0 125
    - use nuggets -24 24 0 90
    - use nuggets 26 24
  crystals:
    - crag sapphire 0 0 0 19 19 28 8
    - crag ruby 14 10 0 14 14 18 8
    - crag spark -12 10 0 11 11 14 8
  gems-1: [use crystals -8 -6]
  gems-2: [use crystals -18 -14, use crystals 18 14]
  gems-3: [use crystals -22 -18, use crystals 24 -12, use crystals 0 20 0 120]
  machine:
    - box iron 0 8 0 84 66 44
    - box steel 0 0 44 76 42 10 90
    - box glass -16 26 44 30 16 3
    - box red 22 26 44 10 10 3
  # A wall has a post, and an arm toward each neighbour.
  SBAG: [dome sack 0 0 0 46 46 26, dome sack 0 0 14 34 34 18]
  SBAG-arm: [dome sack 0 -34 0 42 42 22, dome sack 0 -20 12 30 32 16, dome sack 0 -48 12 30 32 16]
  BRIK: [box concrete 0 0 0 46 46 44 84]
  BRIK-arm: [box concrete 0 -27 0 36 54 36]
  CYCL: [drum alloy 0 0 0 9 9 44]
  CYCL-arm:
    - rod steel 0 0 40 0 -52 40 5
    - rod steel 0 0 6 0 -52 6 4
    - rod alloy 0 0 6 0 -25 40 3
    - rod alloy 0 -25 40 0 -50 6 3
    - rod alloy 0 0 40 0 -25 6 3
    - rod alloy 0 -25 6 0 -50 40 3
  BARB: [rod bark -14 0 0 14 0 30 6 pair]
  BARB-arm:
    - rod iron 0 0 22 10 -18 6 4
    - rod iron 10 -18 6 -10 -34 22 4
    - rod iron -10 -34 22 0 -50 8 4
    - rod steel 0 0 14 0 -52 14 3
  FENC: [drum bark 0 0 0 9 9 38]
  FENC-arm: [rod steel 0 0 32 0 -52 32 4, rod steel 0 0 16 0 -52 16 4]
  WOOD: [box wood 0 0 0 12 12 34]
  WOOD-arm: [box wood 0 -26 22 7 52 7, box wood 0 -26 8 7 52 7]
  WCRATE: [box wood 0 6 0 46 42 34, box bark 12 6 0 5 44 35 pair]
  SCRATE: [box steel 0 6 0 46 42 34, box iron 12 6 0 5 44 35 pair]
  WWCRATE: [drum yellow 0 6 0 72 66 6, use WCRATE 0 0 4 85]
  FPLS: [drum concrete 0 0 0 60 60 5, rod alloy 0 0 0 0 0 70 5, box white 16 0 46 30 3 22]
  V12: [drum thatch -20 -8 0 42 42 36 20, drum thatch 20 18 0 42 42 36 20]
  V13: [drum thatch 0 4 0 60 60 18, dome thatch 0 4 18 64 64 32]
  V14: [box soil 0 0 0 98 98 2, vault wheat 12 0 0 22 94 14 pair, vault wheat 36 0 0 22 94 14 pair]
  V15: [box soil 0 0 0 98 98 2, vault soil 12 0 0 20 94 8 pair, vault soil 36 0 0 20 94 8 pair]
  V16: [box soil 0 0 0 98 98 2, gable birch 12 0 0 20 94 22 pair, gable birch 36 0 0 20 94 22 pair]
  V17: [box soil 0 0 0 98 98 2, vault oak 12 0 0 15 94 11 pair, vault oak 36 0 0 15 94 11 pair]
  V18: [box soil 0 0 0 98 98 2, vault fir 12 0 0 13 94 8 pair, vault fir 36 0 0 13 94 8 pair]
  # Trees stand on the cells that they block.
  pine:
    - drum bark 0 12 0 13 13 30
    - crag pine 0 12 20 92 88 50 30
    - crag pine 0 12 54 70 68 46 24
    - crag fir 0 12 88 46 44 52 2
  fir:
    - drum bark 0 12 0 12 12 26
    - crag fir 0 12 16 80 78 46 28
    - crag fir 0 12 48 58 56 42 22
    - crag fir 0 12 78 38 36 44 2
  tree:
    - drum bark 0 16 0 16 16 50 70
    - bush oak 0 12 46 84 78 72
    - bush oak -27 22 34 54 52 46
    - bush fir 28 22 36 54 52 48
    - bush birch -8 14 82 48 44 42
  birch:
    - drum plaster 0 16 0 11 11 50 70
    - bush birch 0 14 44 66 62 76
    - bush oak 20 22 36 44 42 44
    - bush birch -20 20 40 40 40 42
  T01: [use pine -50 50]
  T02: [use fir -50 50]
  T03: [use tree -50 50]
  T05: [use pine -50 50 0 110]
  T06: [use fir -50 50 0 115]
  T07: [use pine -50 50 0 92]
  T08: [use tree -50 0 0 70]
  T10: [use tree -35 50 0 115, use birch 40 54 0 90]
  T11: [use birch -48 50, use tree 35 50 0 110]
  T12: [use birch -50 50]
  T13: [use tree -50 46 0 120]
  T14: [use pine -48 50, use fir 40 54]
  T15: [use tree -44 50, use tree 44 56 0 88]
  T16: [use fir -50 50 0 105]
  T17: [use birch -50 50 0 112]
  TC01: [use pine -104 48, use fir -52 30 0 110, use tree 0 54]
  TC02: [use pine 0 -42, use fir -100 50, use pine -50 20, use tree 2 54]
  TC03: [use fir -98 -44, use pine -4 -48, use pine -52 2 0 110, use birch -102 52, use fir 0 54]
  TC04:
    - use pine -150 0
    - use fir -98 -22
    - use tree -48 6 0 110
    - use pine 6 -16
    - use fir 54 4
    - use birch -146 100
  TC05:
    - use pine 48 -96
    - use fir -150 2
    - use pine -96 -14
    - use tree -46 0
    - use pine 52 4 0 110
    - use fir 0 44
    - use birch -52 102
    - use pine 50 102
  ICE01: [crag ice -10 -6 0 170 160 9 90, crag ice 62 62 0 56 50 6 85]
  ICE02: [crag ice 0 0 0 84 176 8 90]
  ICE03: [crag ice 0 0 0 176 84 8 90]
  ICE04: [crag ice 0 0 0 80 72 8 88]
  ICE05: [crag ice -14 -10 0 54 50 7 88, crag ice 24 22 0 34 32 5 85]
  BOXES01: [use WCRATE 0 4 0 140]
  BOXES02: [use WCRATE -20 -6, use WCRATE 22 16]
  BOXES03: [use WCRATE -22 12, use WCRATE 24 12, use WCRATE 0 10 34]
  BOXES04: [use SCRATE 0 4 0 140]
  BOXES05: [use SCRATE -20 14, use WCRATE 22 -8]
  BOXES06: [use SCRATE -22 12, use SCRATE 24 12, use WCRATE 0 10 34]
  BOXES07: [use WCRATE 0 6 0 130, use SCRATE 0 6 44 80]
  BOXES08: [use WCRATE -22 -14, use WCRATE 24 -10, use SCRATE 0 22]
  BOXES09: [use SCRATE -20 -6, use SCRATE 22 16]
  MINE:
    - drum ochre 0 4 0 96 90 14 66
    - drum black 0 4 14 44 42 1
    - rod iron -26 18 10 0 4 72 6 pair
    - rod iron 0 -22 10 0 4 72 6
    - drum yellow 0 4 62 18 18 14
