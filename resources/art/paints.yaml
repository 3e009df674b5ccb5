# A colour, or the house's colour at some brightness. Snow settles on those marked snowy.
paints:
  house: house 100
  dim: house 72
  bright: house 114
  black: 24262a
  tread: 3a3b3c
  iron: 595e64
  steel: 8d949b
  alloy: c3c8cc
  white: f0efe8
  olive: 6b7150
  khaki: a89c72
  concrete: aaa79d snowy
  wall: c9c4b4
  tarmac: 55565a
  sheet: 7d858c snowy
  brick: a2624a
  plaster: e2d7bb
  tile: a8523c snowy
  slate: 5d6673 snowy
  thatch: b39754 snowy
  wood: 8a6640 snowy
  bark: 5a432e
  sack: b9a574 snowy
  glass: 86c4dc
  spark: c8ecff
  copper: c47a3c
  yellow: e8c23a
  red: c9372c
  skin: e3b48c
  fur: 7d5a36
  chitin: 8a3c26
  rock: 8f887a snowy
  shale: 736e66 snowy
  gold: f2c23e
  ochre: c9922a
  sapphire: 58a8f8
  ruby: ec5a8a
  ice: dcebf4
  pine: 2f5d38 snowy
  fir: 3d6e3a snowy
  oak: 4c8033 snowy
  birch: 7a9c3c snowy
  grass: 5f8a3e snowy
  soil: 6f5538 snowy
  wheat: d2b556 snowy
  flesh: a5664e
  creep: 5c4260
