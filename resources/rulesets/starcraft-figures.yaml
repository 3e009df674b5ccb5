# StarCraft's figures, by the game's numbers; core/games/starcraft/figures/figures.h explains each.
# Lengths are pixels, speeds 1/256 of a pixel a frame and times frames. What is 0 is left out.
units:
  0: {hp: 40, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 7, acquire: 4,
     ground: {weapon: 0, first: [2], busy: 7, repeat: [0]}, air: {weapon: 0, first: [2], busy: 7,
     repeat: [0]}, cost: [50, 0, 360], supply: 2, cargo: 1, made-by: 111, is: [organic, moves, turns,
     guards]}
  1: {hp: 45, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 9, acquire: 7,
     ground: {weapon: 2, first: [2], busy: 2, repeat: [0]}, air: {weapon: 2, first: [2], busy: 2,
     repeat: [0]}, cost: [25, 75, 750], supply: 2, cargo: 1, made-by: 111, needs: [112, 117], is: [can-cloak,
     organic, energy, moves, turns, guards, shy]}
  2: {hp: 80, armour-upgrade: 1, size: medium, race: terran, speed: 1638, acceleration: 100, turn: 40,
     sight: 8, acquire: 5, ground: {weapon: 4, first: [0], busy: 1}, cost: [75, 0, 450], supply: 4, cargo: 2,
     made-by: 113, is: [moves, turns, guards, hovers]}
  3: {hp: 125, armour: 1, armour-upgrade: 1, size: large, race: terran, speed: 1170, turn: 17,
     turret-turn: 17, sight: 8, acquire: 6, ground: {weapon: 7, first: [0], busy: 5}, air: {weapon: 8,
     first: [0], busy: 1}, cost: [100, 50, 600], supply: 4, cargo: 2, made-by: 113, needs: [123], is: [moves,
     turns, guards]}
  4: {armour-upgrade: 1, size: independent, race: terran, turn: 17, sight: 8, acquire: 6, ground: {weapon: 7,
     first: [0], busy: 5}, air: {weapon: 8, first: [0], busy: 1}, cost: [1, 1, 1], is: [turns]}
  5: {hp: 150, armour: 1, armour-upgrade: 1, size: large, race: terran, speed: 1024, turn: 13,
     turret-turn: 13, sight: 10, acquire: 8, ground: {weapon: 11, first: [2], busy: 3}, cost: [150, 100, 750],
     supply: 4, cargo: 4, made-by: 113, needs: [120], other-mode: 30, is: [moves, turns, guards]}
  6: {armour-upgrade: 1, size: independent, race: terran, turn: 13, sight: 10, acquire: 8,
     ground: {weapon: 11, first: [2], busy: 3}, cost: [1, 1, 1], is: [turns]}
  7: {hp: 60, armour-upgrade: 0, size: small, race: terran, speed: 1260, acceleration: 67, turn: 40, sight: 7,
     acquire: 1, ground: {weapon: 13, first: [0], busy: 3}, cost: [50, 0, 300], supply: 2, cargo: 1,
     made-by: 106, is: [worker, organic, moves, turns, hovers]}
  8: {hp: 120, armour-upgrade: 2, size: large, race: terran, speed: 1708, acceleration: 67, turn: 40,
     sight: 7, acquire: 5, ground: {weapon: 16, first: [0], busy: 1}, air: {weapon: 15, first: [0], busy: 1},
     cost: [150, 100, 900], supply: 4, made-by: 114, is: [flyer, can-cloak, energy, moves, turns, guards]}
  9: {hp: 200, armour: 1, armour-upgrade: 2, size: large, race: terran, speed: 1280, acceleration: 50,
     turn: 40, sight: 10, cost: [100, 225, 1200], supply: 4, made-by: 114, needs: [115, 116], is: [flyer,
     detector, energy, moves, turns, guards]}
  10: {hp: 160, armour: 3, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 7,
     acquire: 3, ground: {weapon: 26, first: [0, 1, 2]}, cost: [100, 50, 720], cargo: 1, is: [hero, organic,
     moves, turns]}
  11: {hp: 150, armour: 1, armour-upgrade: 2, size: large, race: terran, speed: 1400, acceleration: 17,
     turn: 20, sight: 8, cost: [100, 100, 750], supply: 4, room: 8, made-by: 114, needs: [115], is: [flyer,
     moves, turns, guards]}
  12: {hp: 500, armour: 3, armour-upgrade: 2, size: large, race: terran, speed: 640, acceleration: 27,
     turn: 20, sight: 11, acquire: 6, ground: {weapon: 19, first: [0], busy: 1}, air: {weapon: 20, first: [0],
     busy: 1}, cost: [400, 300, 2000], supply: 12, made-by: 114, needs: [115, 118], is: [flyer, energy, moves,
     turns, guards]}
  13: {hp: 20, size: small, race: terran, speed: 4096, turn: 127, sight: 3, acquire: 3, ground: {weapon: 6},
     cost: [1, 0, 1], role: mine, is: [moves, turns, hovers]}
  14: {hp: 100, size: independent, race: terran, speed: 8532, acceleration: 33, turn: 127, sight: 3,
     cost: [200, 200, 1500], supply: 16, made-by: 108, is: [flyer, moves, turns]}
  15: {hp: 40, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 7, cost: [0, 0, 1],
     cargo: 1, is: [organic, moves, turns]}
  16: {hp: 250, armour: 3, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 11,
     acquire: 6, ground: {weapon: 3, first: [2], busy: 2, repeat: [0]}, air: {weapon: 3, first: [2], busy: 2,
     repeat: [0]}, cost: [50, 150, 1500], cargo: 1, is: [hero, can-cloak, organic, energy, moves, turns,
     shy]}
  17: {hp: 300, armour: 3, armour-upgrade: 1, size: large, race: terran, speed: 1170, turn: 17,
     turret-turn: 17, sight: 8, acquire: 5, ground: {weapon: 9, first: [0], busy: 5}, air: {weapon: 10,
     first: [0], busy: 1}, cost: [200, 100, 1200], cargo: 2, is: [hero, moves, turns]}
  18: {armour-upgrade: 1, size: independent, race: terran, turn: 17, sight: 8, acquire: 5, ground: {weapon: 9,
     first: [0], busy: 5}, air: {weapon: 10, first: [0], busy: 1}, cost: [1, 1, 1], is: [turns]}
  19: {hp: 300, armour: 3, armour-upgrade: 1, size: medium, race: terran, speed: 1638, acceleration: 100,
     turn: 40, sight: 8, acquire: 5, ground: {weapon: 5, first: [0], busy: 1}, cost: [150, 0, 900], cargo: 2,
     is: [hero, moves, turns, hovers]}
  20: {hp: 200, armour: 3, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 7,
     acquire: 5, ground: {weapon: 1, first: [2], busy: 7, repeat: [0]}, air: {weapon: 1, first: [2], busy: 7,
     repeat: [0]}, cost: [50, 0, 1], cargo: 1, is: [hero, organic, moves, turns]}
  21: {hp: 500, armour: 4, armour-upgrade: 2, size: large, race: terran, speed: 1708, acceleration: 67,
     turn: 40, sight: 7, acquire: 5, ground: {weapon: 18, first: [0], busy: 1}, air: {weapon: 17, first: [0],
     busy: 1}, cost: [400, 200, 1800], is: [flyer, hero, can-cloak, energy, moves, turns]}
  22: {hp: 800, armour: 4, armour-upgrade: 2, size: large, race: terran, speed: 1280, acceleration: 50,
     turn: 40, sight: 10, cost: [50, 600, 2400], is: [flyer, hero, detector, energy, moves, turns]}
  23: {hp: 400, armour: 3, armour-upgrade: 1, size: large, race: terran, speed: 1024, turn: 13,
     turret-turn: 13, sight: 10, acquire: 7, ground: {weapon: 12, first: [2], busy: 3}, cost: [300, 200,
     1500], cargo: 4, other-mode: 25, is: [hero, moves, turns]}
  24: {armour-upgrade: 1, size: independent, race: terran, turn: 13, sight: 10, acquire: 7,
     ground: {weapon: 12, first: [2], busy: 3}, cost: [1, 1, 1], is: [turns]}
  25: {hp: 400, armour: 3, armour-upgrade: 1, size: large, race: terran, turn: 40, turret-turn: 13, sight: 10,
     acquire: 12, ground: {weapon: 28, first: [2], busy: 4}, cost: [300, 200, 1500], other-mode: 23,
     is: [hero]}
  26: {armour-upgrade: 1, size: independent, race: terran, turn: 13, sight: 10, acquire: 12,
     ground: {weapon: 28, first: [2], busy: 4}, cost: [1, 1, 1], is: [turns]}
  27: {hp: 1000, armour: 4, armour-upgrade: 2, size: large, race: terran, speed: 640, acceleration: 27,
     turn: 20, sight: 8, acquire: 6, ground: {weapon: 21, first: [0], busy: 1}, air: {weapon: 22, first: [0],
     busy: 1}, cost: [800, 600, 4800], is: [flyer, hero, energy, moves, turns]}
  28: {hp: 850, armour: 4, armour-upgrade: 2, size: large, race: terran, speed: 640, acceleration: 27,
     turn: 20, sight: 11, acquire: 6, ground: {weapon: 23, first: [0], busy: 1}, air: {weapon: 24, first: [0],
     busy: 1}, cost: [800, 600, 2400], is: [flyer, hero, energy, moves, turns]}
  29: {hp: 700, armour: 4, armour-upgrade: 2, size: large, race: terran, speed: 640, acceleration: 27,
     turn: 20, sight: 11, acquire: 6, ground: {weapon: 21, first: [0], busy: 1}, air: {weapon: 22, first: [0],
     busy: 1}, cost: [800, 600, 4800], is: [flyer, hero, energy, moves, turns]}
  30: {hp: 150, armour: 1, armour-upgrade: 1, size: large, race: terran, turn: 40, turret-turn: 13, sight: 10,
     acquire: 12, ground: {weapon: 27, first: [2], busy: 4}, cost: [150, 100, 750], supply: 4, made-by: 113,
     other-mode: 5, is: [guards]}
  31: {armour-upgrade: 1, size: independent, race: terran, turn: 13, sight: 10, acquire: 12,
     ground: {weapon: 27, first: [2], busy: 4}, cost: [1, 1, 1], is: [turns]}
  32: {hp: 50, armour: 1, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 7,
     acquire: 3, ground: {weapon: 25, first: [0, 1, 2]}, cost: [50, 25, 360], supply: 2, cargo: 1,
     made-by: 111, needs: [112], is: [organic, moves, turns, guards]}
  33: {size: independent, race: terran, sight: 10, cost: [0, 0, 1], is: [flyer, detector, moves, turns,
     flat]}
  34: {hp: 60, armour: 1, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 9,
     acquire: 9, cost: [50, 25, 450], supply: 2, cargo: 1, made-by: 111, needs: [112], role: medic,
     is: [organic, energy, moves, turns, guards]}
  35: {hp: 25, armour: 10, armour-upgrade: 3, size: small, race: zerg, turn: 20, sight: 4, cost: [1, 1, 1],
     made-by: 131, role: larva, is: [regenerates, organic, moves, turns]}
  36: {hp: 200, armour: 10, armour-upgrade: 3, size: medium, race: zerg, sight: 4, cost: [1, 1, 1],
     made-by: 35, role: egg, is: [organic]}
  37: {hp: 35, armour-upgrade: 3, size: small, race: zerg, speed: 1405, turn: 27, sight: 5, acquire: 3,
     ground: {weapon: 35, first: [1], busy: 5}, cost: [50, 0, 420], supply: 1, cargo: 1, made-by: 35,
     needs: [142], is: [regenerates, two-per-egg, organic, burrows, moves, turns, guards, restless]}
  38: {hp: 80, armour-upgrade: 3, size: medium, race: zerg, speed: 937, turn: 27, sight: 6, acquire: 4,
     ground: {weapon: 38, first: [4], busy: 3, repeat: [0]}, air: {weapon: 38, first: [4], busy: 3,
     repeat: [0]}, cost: [75, 25, 420], supply: 2, cargo: 2, made-by: 35, needs: [135], is: [regenerates,
     organic, burrows, moves, turns, guards]}
  39: {hp: 400, armour: 1, armour-upgrade: 3, size: large, race: zerg, speed: 1311, turn: 40, sight: 7,
     acquire: 3, ground: {weapon: 40, first: [4], busy: 15}, cost: [200, 200, 900], supply: 8, cargo: 4,
     made-by: 35, needs: [140], is: [regenerates, organic, moves, turns, guards]}
  40: {hp: 30, armour-upgrade: 3, size: small, race: zerg, speed: 1536, turn: 27, sight: 5, acquire: 3,
     ground: {weapon: 42, first: [1], busy: 5}, cost: [1, 1, 1], cargo: 1, is: [regenerates, organic, moves,
     turns, guards]}
  41: {hp: 40, armour-upgrade: 3, size: small, race: zerg, speed: 1260, acceleration: 67, turn: 40, sight: 7,
     acquire: 1, ground: {weapon: 43, first: [0], busy: 1}, cost: [50, 0, 300], supply: 2, cargo: 1,
     made-by: 35, is: [worker, regenerates, organic, burrows, moves, turns, hovers]}
  42: {hp: 200, armour-upgrade: 4, size: large, race: zerg, speed: 212, acceleration: 27, turn: 20, sight: 9,
     cost: [100, 0, 600], gives: 16, room: 8, made-by: 35, is: [flyer, regenerates, detector, organic, moves,
     turns]}
  43: {hp: 120, armour-upgrade: 4, size: small, race: zerg, speed: 1708, acceleration: 67, turn: 40, sight: 7,
     acquire: 3, ground: {weapon: 48, first: [0], busy: 1}, air: {weapon: 48, first: [0], busy: 1},
     cost: [100, 100, 600], supply: 4, made-by: 35, needs: [141], is: [flyer, regenerates, organic, moves,
     turns, guards]}
  44: {hp: 150, armour: 2, armour-upgrade: 4, size: large, race: zerg, speed: 640, acceleration: 27, turn: 20,
     sight: 11, acquire: 8, ground: {weapon: 46, first: [0]}, cost: [50, 100, 600], supply: 4, made-by: 43,
     needs: [137], is: [flyer, regenerates, organic, moves, turns, guards]}
  45: {hp: 120, armour-upgrade: 4, size: medium, race: zerg, speed: 1708, acceleration: 67, turn: 40,
     sight: 10, acquire: 8, cost: [100, 100, 750], supply: 4, made-by: 35, needs: [138], is: [flyer,
     regenerates, organic, energy, moves, turns, guards]}
  46: {hp: 80, armour: 1, armour-upgrade: 3, size: medium, race: zerg, speed: 1024, turn: 27, sight: 10,
     cost: [50, 150, 750], supply: 4, cargo: 2, made-by: 35, needs: [136], is: [regenerates, organic, burrows,
     energy, moves, turns, guards]}
  47: {hp: 25, armour-upgrade: 4, size: small, race: zerg, speed: 1708, acceleration: 107, turn: 40, sight: 5,
     acquire: 3, air: {weapon: 55, first: [0]}, cost: [25, 75, 450], supply: 1, made-by: 35, needs: [141],
     role: bomber, is: [flyer, regenerates, two-per-egg, organic, moves, turns, guards]}
  48: {hp: 800, armour: 4, armour-upgrade: 3, size: large, race: zerg, speed: 1311, turn: 40, sight: 7,
     acquire: 3, ground: {weapon: 41, first: [4], busy: 15}, cost: [400, 400, 1800], cargo: 4, is: [hero,
     regenerates, organic, moves, turns]}
  49: {hp: 300, armour: 3, armour-upgrade: 4, size: medium, race: zerg, speed: 1708, acceleration: 67,
     turn: 40, sight: 10, acquire: 8, cost: [200, 300, 1500], is: [flyer, hero, regenerates, organic, energy,
     moves, turns]}
  50: {hp: 60, armour-upgrade: 3, size: small, race: zerg, speed: 1490, turn: 40, sight: 5, acquire: 3,
     ground: {weapon: 54}, cost: [100, 50, 600], supply: 2, cargo: 1, made-by: 130, role: bomber,
     is: [regenerates, organic, burrows, moves, turns, guards]}
  51: {hp: 400, armour: 2, armour-upgrade: 3, size: small, race: zerg, speed: 1024, turn: 40, sight: 9,
     acquire: 3, ground: {weapon: 37, first: [13], busy: 19, repeat: [7]}, cost: [200, 300, 1500], cargo: 1,
     is: [hero, regenerates, can-cloak, organic, energy, moves, turns]}
  52: {hp: 250, armour: 3, armour-upgrade: 3, size: medium, race: zerg, speed: 1024, turn: 27, sight: 10,
     cost: [50, 200, 1500], cargo: 2, is: [hero, regenerates, organic, burrows, energy, moves, turns]}
  53: {hp: 160, armour: 2, armour-upgrade: 3, size: medium, race: zerg, speed: 937, turn: 27, sight: 8,
     acquire: 5, ground: {weapon: 39, first: [4], busy: 3, repeat: [0]}, air: {weapon: 39, first: [4],
     busy: 3, repeat: [0]}, cost: [150, 50, 780], cargo: 2, is: [hero, regenerates, organic, burrows, moves,
     turns, quick]}
  54: {hp: 120, armour: 3, armour-upgrade: 3, size: small, race: zerg, speed: 1405, turn: 27, sight: 5,
     acquire: 3, ground: {weapon: 36, first: [1], busy: 5}, cost: [100, 0, 840], cargo: 1, is: [hero,
     regenerates, two-per-egg, organic, burrows, moves, turns, frenzied, restless]}
  55: {hp: 300, armour: 3, armour-upgrade: 4, size: small, race: zerg, speed: 1708, acceleration: 67,
     turn: 40, sight: 7, acquire: 3, ground: {weapon: 49, first: [0], busy: 1}, air: {weapon: 49, first: [0],
     busy: 1}, cost: [200, 200, 1200], is: [flyer, hero, regenerates, organic, moves, turns]}
  56: {hp: 400, armour: 4, armour-upgrade: 4, size: large, race: zerg, speed: 640, acceleration: 27, turn: 20,
     sight: 11, acquire: 8, ground: {weapon: 47, first: [0]}, cost: [100, 200, 1200], is: [flyer, hero,
     regenerates, organic, moves, turns]}
  57: {hp: 1000, armour: 4, armour-upgrade: 4, size: large, race: zerg, speed: 212, acceleration: 27,
     turn: 20, sight: 11, cost: [200, 0, 1200], gives: 60, room: 8, is: [flyer, hero, regenerates, detector,
     organic, moves, turns, quick]}
  58: {hp: 200, armour: 2, armour-upgrade: 2, size: large, race: terran, speed: 1690, acceleration: 65,
     turn: 30, sight: 8, acquire: 6, air: {weapon: 103, first: [0, 10, 20, 30], busy: 41}, cost: [250, 125,
     750], supply: 6, made-by: 114, needs: [115, 123], is: [flyer, moves, turns, guards]}
  59: {hp: 200, armour-upgrade: 3, size: large, race: zerg, sight: 4, cost: [1, 1, 1], made-by: 43, role: egg,
     is: [flyer, organic]}
  60: {hp: 100, shields: 80, armour: 1, armour-upgrade: 6, size: medium, race: protoss, speed: 1708,
     acceleration: 67, turn: 30, sight: 9, acquire: 9, air: {weapon: 100, first: [0], busy: 9}, cost: [150,
     100, 600], supply: 4, made-by: 167, is: [flyer, energy, moves, turns, guards]}
  61: {hp: 80, shields: 40, armour: 1, armour-upgrade: 5, size: small, race: protoss, speed: 1260, turn: 40,
     sight: 7, acquire: 3, ground: {weapon: 111, first: [4], busy: 10}, cost: [125, 100, 750], supply: 4,
     cargo: 2, made-by: 160, needs: [165], is: [organic, always-cloaked, moves, turns, guards]}
  62: {hp: 250, armour: 2, armour-upgrade: 4, size: large, race: zerg, speed: 1280, acceleration: 48,
     turn: 30, sight: 10, acquire: 7, air: {weapon: 104, first: [9], busy: 10}, cost: [150, 50, 600],
     supply: 4, made-by: 43, needs: [137], is: [flyer, regenerates, organic, moves, turns, guards]}
  63: {hp: 25, shields: 200, armour: 1, armour-upgrade: 5, size: large, race: protoss, speed: 1260,
     acceleration: 160, turn: 40, sight: 10, acquire: 7, cost: [0, 0, 300], supply: 8, cargo: 4, made-by: 61,
     is: [energy, moves, turns, guards, hovers]}
  64: {hp: 20, shields: 20, armour-upgrade: 5, size: small, race: protoss, speed: 1260, acceleration: 67,
     turn: 40, sight: 8, acquire: 1, ground: {weapon: 62, first: [0], busy: 1}, cost: [50, 0, 300], supply: 2,
     cargo: 1, made-by: 154, is: [worker, moves, turns, hovers]}
  65: {hp: 100, shields: 60, armour: 1, armour-upgrade: 5, size: small, race: protoss, speed: 1024, turn: 40,
     sight: 7, acquire: 3, ground: {weapon: 64, first: [3, 5], busy: 7, repeat: [2, 4]}, cost: [100, 0, 600],
     supply: 4, cargo: 2, made-by: 160, is: [organic, moves, turns, guards]}
  66: {hp: 100, shields: 80, armour: 1, armour-upgrade: 5, size: large, race: protoss, speed: 1280, turn: 40,
     sight: 8, acquire: 4, ground: {weapon: 66, first: [7], busy: 3, repeat: [1]}, air: {weapon: 66,
     first: [7], busy: 3, repeat: [1]}, cost: [125, 50, 750], supply: 4, cargo: 4, made-by: 160, needs: [164],
     is: [moves, turns, guards]}
  67: {hp: 40, shields: 40, armour-upgrade: 5, size: small, race: protoss, speed: 819, acceleration: 27,
     turn: 40, sight: 7, acquire: 3, cost: [50, 150, 750], supply: 4, cargo: 2, made-by: 160, needs: [165],
     is: [organic, energy, moves, turns, guards]}
  68: {hp: 10, shields: 350, armour-upgrade: 5, size: large, race: protoss, speed: 1260, acceleration: 160,
     turn: 40, sight: 8, acquire: 3, ground: {weapon: 70, first: [7]}, air: {weapon: 70, first: [7]},
     cost: [0, 0, 300], supply: 8, cargo: 4, made-by: 67, is: [moves, turns, guards, hovers]}
  69: {hp: 80, shields: 60, armour: 1, armour-upgrade: 6, size: large, race: protoss, speed: 1134,
     acceleration: 17, turn: 20, sight: 8, cost: [200, 0, 900], supply: 4, room: 8, made-by: 155, is: [flyer,
     moves, turns, guards]}
  70: {hp: 150, shields: 100, armour-upgrade: 6, size: large, race: protoss, speed: 1280, acceleration: 48,
     turn: 30, sight: 8, acquire: 4, ground: {weapon: 73, first: [0], busy: 5}, air: {weapon: 74, first: [0],
     busy: 1}, cost: [275, 125, 1200], supply: 6, made-by: 167, is: [flyer, moves, turns, guards]}
  71: {hp: 200, shields: 150, armour: 1, armour-upgrade: 6, size: large, race: protoss, speed: 1280,
     acceleration: 33, turn: 40, sight: 9, acquire: 5, ground: {weapon: 77, first: [0], busy: 5},
     air: {weapon: 77, first: [0], busy: 5}, cost: [100, 350, 2400], supply: 8, made-by: 167, needs: [170],
     role: arbiter, is: [flyer, energy, moves, turns, guards]}
  72: {hp: 300, shields: 150, armour: 4, armour-upgrade: 6, size: large, race: protoss, speed: 852,
     acceleration: 27, turn: 20, sight: 11, acquire: 8, cost: [350, 250, 2100], supply: 12, made-by: 167,
     needs: [169], role: carrier, is: [flyer, moves, turns, guards]}
  73: {hp: 40, shields: 40, armour-upgrade: 6, size: small, race: protoss, speed: 3412, acceleration: 427,
     turn: 40, sight: 6, acquire: 4, ground: {weapon: 79, first: [0], busy: 2}, air: {weapon: 79, first: [0],
     busy: 2}, cost: [25, 0, 300], made-by: 72, role: interceptor, is: [flyer, moves, turns]}
  74: {hp: 40, shields: 80, armour-upgrade: 5, size: small, race: protoss, speed: 1260, turn: 40, sight: 7,
     acquire: 3, ground: {weapon: 86, first: [4], busy: 10}, cost: [150, 150, 750], supply: 2, cargo: 2,
     is: [organic, always-cloaked, moves, turns]}
  75: {hp: 60, shields: 400, armour-upgrade: 5, size: small, race: protoss, speed: 1260, turn: 40, sight: 7,
     acquire: 3, ground: {weapon: 85, first: [4], busy: 10}, cost: [100, 300, 1500], cargo: 2, is: [hero,
     organic, always-cloaked, moves, turns]}
  76: {hp: 100, shields: 800, armour: 3, armour-upgrade: 5, size: large, race: protoss, speed: 1260,
     acceleration: 160, turn: 40, sight: 8, acquire: 3, ground: {weapon: 71, first: [7]}, air: {weapon: 71,
     first: [7]}, cost: [0, 0, 600], cargo: 4, is: [hero, moves, turns, hovers]}
  77: {hp: 240, shields: 240, armour: 2, armour-upgrade: 5, size: small, race: protoss, speed: 1024, turn: 40,
     sight: 7, acquire: 3, ground: {weapon: 65, first: [3, 5], busy: 7, repeat: [2, 4]}, cost: [200, 0, 1200],
     cargo: 2, is: [hero, organic, moves, turns, quick]}
  78: {hp: 240, shields: 240, armour: 3, armour-upgrade: 5, size: large, race: protoss, speed: 1280, turn: 40,
     sight: 8, acquire: 4, ground: {weapon: 67, first: [7], busy: 3, repeat: [1]}, air: {weapon: 67,
     first: [7], busy: 3, repeat: [1]}, cost: [300, 100, 1500], cargo: 4, is: [hero, moves, turns]}
  79: {hp: 80, shields: 300, armour: 2, armour-upgrade: 5, size: small, race: protoss, speed: 819,
     acceleration: 27, turn: 40, sight: 7, acquire: 3, ground: {weapon: 69, first: [3], busy: 5}, cost: [100,
     300, 1500], cargo: 2, is: [hero, organic, energy, moves, turns]}
  80: {hp: 400, shields: 400, armour: 3, armour-upgrade: 6, size: large, race: protoss, speed: 1280,
     acceleration: 48, turn: 30, sight: 10, acquire: 4, ground: {weapon: 75, first: [0], busy: 5},
     air: {weapon: 76, first: [0], busy: 1}, cost: [600, 300, 2400], is: [flyer, hero, moves, turns]}
  81: {hp: 200, shields: 400, armour: 3, armour-upgrade: 5, size: large, race: protoss, speed: 456, turn: 20,
     sight: 10, acquire: 8, cost: [400, 200, 1800], cargo: 4, role: reaver, is: [hero, moves, turns]}
  82: {hp: 800, shields: 500, armour: 4, armour-upgrade: 6, size: large, race: protoss, speed: 852,
     acceleration: 27, turn: 20, sight: 9, acquire: 8, cost: [700, 600, 4200], role: carrier, is: [flyer,
     hero, moves, turns]}
  83: {hp: 100, shields: 80, armour-upgrade: 5, size: large, race: protoss, speed: 456, turn: 20, sight: 10,
     acquire: 8, cost: [200, 100, 1050], supply: 8, cargo: 4, made-by: 155, needs: [171], role: reaver,
     is: [moves, turns, guards]}
  84: {hp: 40, shields: 20, armour-upgrade: 6, size: small, race: protoss, speed: 852, acceleration: 27,
     turn: 20, sight: 9, cost: [25, 75, 600], supply: 2, made-by: 155, needs: [159], is: [flyer, detector,
     always-cloaked, moves, turns]}
  85: {hp: 20, shields: 10, armour-upgrade: 5, size: small, race: protoss, speed: 4096, turn: 27, sight: 5,
     acquire: 4, ground: {weapon: 82}, cost: [15, 0, 105], made-by: 83, role: scarab, is: [moves, turns]}
  86: {hp: 600, shields: 500, armour: 3, armour-upgrade: 6, size: large, race: protoss, speed: 1280,
     acceleration: 33, turn: 40, sight: 9, acquire: 5, ground: {weapon: 78, first: [0], busy: 5},
     air: {weapon: 78, first: [0], busy: 5}, cost: [50, 1000, 4800], role: arbiter, is: [flyer, hero, energy,
     moves, turns]}
  87: {hp: 80, shields: 300, armour: 2, armour-upgrade: 5, size: small, race: protoss, speed: 819,
     acceleration: 27, turn: 40, sight: 7, acquire: 3, ground: {weapon: 69, first: [3], busy: 5}, cost: [100,
     300, 1500], cargo: 2, is: [hero, organic, energy, moves, turns]}
  88: {hp: 250, shields: 250, armour: 3, armour-upgrade: 6, size: large, race: protoss, speed: 1280,
     acceleration: 48, turn: 30, sight: 10, acquire: 4, ground: {weapon: 114, first: [0], busy: 5},
     air: {weapon: 115, first: [0], busy: 1}, cost: [600, 300, 2400], is: [flyer, hero, moves, turns]}
  89: {hp: 60, size: small, speed: 1024, turn: 27, sight: 7, cost: [1, 1, 1], role: critter, is: [organic,
     moves, turns]}
  90: {hp: 60, size: small, speed: 1024, turn: 27, sight: 7, cost: [1, 1, 1], role: critter, is: [organic,
     moves, turns]}
  91: {hp: 125, armour: 1, size: medium, race: zerg, turn: 30, sight: 8, acquire: 8, cost: [100, 100, 600],
     is: [guards]}
  92: {hp: 125, armour: 1, size: medium, race: zerg, turn: 30, sight: 7, acquire: 4, cost: [100, 100, 600],
     is: [guards]}
  93: {hp: 60, size: small, speed: 1024, turn: 27, sight: 7, cost: [1, 1, 1], role: critter, is: [organic,
     moves, turns]}
  94: {hp: 60, size: small, speed: 1280, acceleration: 16, turn: 14, sight: 7, cost: [1, 1, 1], role: critter,
     is: [flyer, organic, moves, turns]}
  95: {hp: 60, size: small, speed: 1024, turn: 27, sight: 7, cost: [1, 1, 1], role: critter, is: [organic,
     moves, turns]}
  96: {hp: 60, size: small, speed: 1024, turn: 27, sight: 7, cost: [1, 1, 1], role: critter, is: [organic,
     moves, turns]}
  97: {hp: 200, armour: 10, armour-upgrade: 3, size: medium, race: zerg, sight: 4, cost: [1, 1, 1],
     made-by: 38, role: egg, is: [organic]}
  98: {hp: 100, shields: 60, armour-upgrade: 6, size: medium, race: protoss, speed: 1708, acceleration: 67,
     turn: 30, sight: 9, acquire: 9, air: {weapon: 100, first: [0], busy: 9}, cost: [150, 100, 750],
     is: [flyer, hero, energy, moves, turns, guards]}
  99: {hp: 200, armour: 2, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 10,
     acquire: 6, ground: {weapon: 112, first: [2], busy: 2, repeat: [0]}, air: {weapon: 112, first: [2],
     busy: 2, repeat: [0]}, cost: [200, 75, 1500], cargo: 1, is: [hero, can-cloak, organic, energy, moves,
     turns, shy]}
  100: {hp: 250, armour: 3, armour-upgrade: 0, size: small, race: terran, speed: 1024, turn: 40, sight: 11,
     acquire: 6, ground: {weapon: 116, first: [2], busy: 2, repeat: [0]}, air: {weapon: 116, first: [2],
     busy: 2, repeat: [0]}, cost: [200, 75, 1500], cargo: 1, is: [hero, can-cloak, organic, energy, moves,
     turns, shy]}
  101: {hp: 1, size: independent, sight: 10, cost: [0, 0, 1], is: [flyer, flat]}
  102: {hp: 700, armour: 4, armour-upgrade: 2, size: large, race: terran, speed: 640, acceleration: 27,
     turn: 20, sight: 11, acquire: 6, ground: {weapon: 21, first: [0], busy: 1}, air: {weapon: 22, first: [0],
     busy: 1}, cost: [800, 600, 4800], is: [flyer, hero, energy, moves, turns]}
  103: {hp: 125, armour: 1, armour-upgrade: 3, size: medium, race: zerg, speed: 993, turn: 40, sight: 8,
     acquire: 6, ground: {weapon: 109, first: [0], busy: 2}, cost: [50, 100, 600], supply: 4, cargo: 4,
     made-by: 38, role: lurker, is: [regenerates, organic, burrows, moves, turns, guards, quick]}
  104: {hp: 300, armour: 3, armour-upgrade: 3, size: small, race: zerg, speed: 1024, turn: 40, sight: 11,
     acquire: 6, ground: {weapon: 113, first: [2], busy: 2, repeat: [0]}, air: {weapon: 113, first: [2],
     busy: 2, repeat: [0]}, cost: [200, 75, 1500], cargo: 1, is: [hero, regenerates, can-cloak, organic,
     energy, moves, turns, shy]}
  105: {hp: 800, size: independent, sight: 8, cost: [250, 250, 2400], is: [flat]}
  106: {hp: 1500, armour: 1, size: large, race: terran, plot: [128, 96], speed: 256, acceleration: 33,
     turn: 27, sight: 10, cost: [400, 0, 1800], gives: 20, made-by: 7, is: [building, lifts-off, depot]}
  107: {hp: 500, armour: 1, size: large, race: terran, plot: [64, 64], sight: 10, cost: [50, 50, 600],
     made-by: 106, needs: [112], is: [building, addon, energy]}
  108: {hp: 600, armour: 1, size: large, race: terran, plot: [64, 64], sight: 8, cost: [100, 100, 1200],
     made-by: 106, needs: [117], is: [building, addon]}
  109: {hp: 500, armour: 1, size: large, race: terran, plot: [96, 64], sight: 8, cost: [100, 0, 600],
     gives: 16, made-by: 7, is: [building]}
  110: {hp: 750, armour: 1, size: large, race: terran, plot: [128, 64], turn: 27, sight: 8, cost: [100, 0,
     600], made-by: 7, role: refinery, is: [building]}
  111: {hp: 1000, armour: 1, size: large, race: terran, plot: [128, 96], speed: 256, acceleration: 33,
     turn: 27, sight: 8, cost: [150, 0, 1200], made-by: 7, needs: [106], is: [building, lifts-off]}
  112: {hp: 600, armour: 1, size: large, race: terran, plot: [96, 64], sight: 8, cost: [150, 0, 1200],
     made-by: 7, needs: [111], is: [building]}
  113: {hp: 1250, armour: 1, size: large, race: terran, plot: [128, 96], speed: 256, acceleration: 33,
     turn: 27, sight: 8, cost: [200, 100, 1200], made-by: 7, needs: [111], is: [building, lifts-off]}
  114: {hp: 1300, armour: 1, size: large, race: terran, plot: [128, 96], speed: 256, acceleration: 33,
     turn: 27, sight: 10, cost: [150, 100, 1050], made-by: 7, needs: [113], is: [building, lifts-off]}
  115: {hp: 500, armour: 1, size: large, race: terran, plot: [64, 64], sight: 8, cost: [50, 50, 600],
     made-by: 114, is: [building, addon]}
  116: {hp: 850, armour: 1, size: large, race: terran, plot: [128, 96], speed: 256, acceleration: 33,
     turn: 27, sight: 10, cost: [100, 150, 900], made-by: 7, needs: [114], is: [building, lifts-off]}
  117: {hp: 750, armour: 1, size: large, race: terran, plot: [64, 64], sight: 8, cost: [50, 50, 600],
     made-by: 116, is: [building, addon]}
  118: {hp: 600, armour: 1, size: large, race: terran, plot: [64, 64], sight: 8, cost: [50, 50, 600],
     made-by: 116, is: [building, addon]}
  119: {armour: 1, size: independent, race: terran, plot: [96, 64], turn: 30, sight: 8, cost: [1, 1, 1],
     is: [building]}
  120: {hp: 750, armour: 1, size: large, race: terran, plot: [64, 64], sight: 8, cost: [50, 50, 600],
     made-by: 113, is: [building, addon]}
  121: {armour: 1, size: large, race: terran, plot: [96, 96], turn: 30, sight: 8, cost: [1, 1, 1],
     is: [building, addon]}
  122: {hp: 850, armour: 1, size: large, race: terran, plot: [128, 96], speed: 256, acceleration: 33,
     turn: 27, sight: 8, cost: [125, 0, 900], made-by: 7, needs: [106], is: [building, lifts-off]}
  123: {hp: 750, armour: 1, size: large, race: terran, plot: [96, 64], sight: 8, cost: [100, 50, 1200],
     made-by: 7, needs: [113], is: [building]}
  124: {hp: 200, size: large, race: terran, plot: [64, 64], turn: 40, sight: 11, acquire: 7,
     air: {weapon: 29}, cost: [75, 0, 450], made-by: 7, needs: [122], is: [building, detector, turns]}
  125: {hp: 350, armour: 1, size: large, race: terran, plot: [96, 64], turn: 27, sight: 10, cost: [100, 0,
     450], room: 4, made-by: 7, needs: [111], role: bunker, is: [building]}
  126: {hp: 700, armour: 1, size: large, race: terran, plot: [96, 64], sight: 10, cost: [800, 600, 4800],
     is: [building]}
  127: {hp: 2000, armour: 1, size: large, race: terran, plot: [96, 64], sight: 8, cost: [200, 0, 900],
     is: [building]}
  128: {hp: 10000, size: independent, sight: 5, cost: [1, 1, 1]}
  129: {hp: 10000, size: independent, sight: 5, cost: [1, 1, 1]}
  130: {hp: 1500, armour: 1, size: large, race: zerg, plot: [128, 96], speed: 256, acceleration: 33, turn: 27,
     sight: 10, cost: [1, 1, 1800], is: [building, lifts-off, regenerates, organic]}
  131: {hp: 1250, armour: 1, size: large, race: zerg, plot: [128, 96], sight: 9, cost: [300, 0, 1800],
     gives: 2, made-by: 41, is: [building, regenerates, depot, organic, spreads-creep]}
  132: {hp: 1800, armour: 1, size: large, race: zerg, plot: [128, 96], sight: 10, cost: [150, 100, 1500],
     gives: 2, made-by: 131, needs: [142], is: [building, regenerates, depot, organic, spreads-creep]}
  133: {hp: 2500, armour: 1, size: large, race: zerg, plot: [128, 96], sight: 11, cost: [200, 150, 1800],
     gives: 2, made-by: 132, needs: [138], is: [building, regenerates, depot, organic, spreads-creep]}
  134: {hp: 250, armour: 1, size: large, race: zerg, plot: [64, 64], sight: 8, cost: [150, 0, 600],
     made-by: 41, needs: [133], is: [building, regenerates, organic, needs-creep]}
  135: {hp: 850, armour: 1, size: large, race: zerg, plot: [96, 64], sight: 8, cost: [100, 50, 600],
     made-by: 41, needs: [142], is: [building, regenerates, organic, needs-creep]}
  136: {hp: 850, armour: 1, size: large, race: zerg, plot: [128, 64], sight: 8, cost: [100, 100, 900],
     made-by: 41, needs: [133], is: [building, regenerates, organic, needs-creep]}
  137: {hp: 1000, armour: 1, size: large, race: zerg, plot: [64, 64], sight: 8, cost: [100, 150, 1800],
     made-by: 141, needs: [133], is: [building, regenerates, organic, needs-creep]}
  138: {hp: 850, armour: 1, size: large, race: zerg, plot: [96, 64], sight: 8, cost: [150, 100, 900],
     made-by: 41, needs: [132], is: [building, regenerates, organic, needs-creep]}
  139: {hp: 750, armour: 1, size: large, race: zerg, plot: [96, 64], sight: 8, cost: [75, 0, 600],
     made-by: 41, needs: [131], is: [building, regenerates, organic, needs-creep]}
  140: {hp: 600, armour: 1, size: large, race: zerg, plot: [96, 64], sight: 8, cost: [150, 200, 1200],
     made-by: 41, needs: [133], is: [building, regenerates, organic, needs-creep]}
  141: {hp: 600, armour: 1, size: large, race: zerg, plot: [64, 64], sight: 8, cost: [200, 150, 1800],
     made-by: 41, needs: [132], is: [building, regenerates, organic, needs-creep]}
  142: {hp: 750, armour: 1, size: large, race: zerg, plot: [96, 64], sight: 8, cost: [200, 0, 1200],
     made-by: 41, needs: [131], is: [building, regenerates, organic, needs-creep]}
  143: {hp: 400, size: large, race: zerg, plot: [64, 64], sight: 10, cost: [75, 0, 300], made-by: 41,
     is: [building, regenerates, organic, needs-creep, spreads-creep]}
  144: {hp: 400, size: large, race: zerg, plot: [64, 64], sight: 10, acquire: 7, air: {weapon: 52, first: [0],
     busy: 1}, cost: [50, 0, 300], made-by: 143, needs: [139], is: [building, regenerates, detector, organic,
     needs-creep, turns, spreads-creep]}
  145: {armour: 1, size: independent, race: zerg, plot: [96, 96], turn: 30, sight: 7, cost: [1, 1, 1],
     is: [building, regenerates]}
  146: {hp: 300, armour: 2, size: large, race: zerg, plot: [64, 64], sight: 10, acquire: 7,
     ground: {weapon: 53, first: [9], busy: 25}, cost: [50, 0, 300], made-by: 143, needs: [142],
     is: [building, regenerates, organic, needs-creep, turns, spreads-creep]}
  147: {hp: 5000, armour: 1, size: large, race: zerg, plot: [160, 96], sight: 8, cost: [1, 1, 1],
     is: [building, regenerates, detector, organic, needs-creep]}
  148: {hp: 2500, armour: 1, size: large, race: zerg, plot: [160, 96], sight: 8, cost: [1, 1, 1],
     is: [building, regenerates, detector, organic, needs-creep]}
  149: {hp: 750, armour: 1, size: large, race: zerg, plot: [128, 64], sight: 7, cost: [50, 0, 600],
     made-by: 41, role: refinery, is: [building, regenerates, organic]}
  150: {hp: 250, armour: 1, size: large, race: zerg, plot: [64, 64], sight: 8, cost: [0, 0, 0], is: [building,
     regenerates, organic, needs-creep]}
  151: {hp: 1500, armour: 1, size: large, race: zerg, plot: [96, 64], sight: 8, cost: [0, 0, 0],
     is: [building, regenerates, detector, organic, needs-creep]}
  152: {hp: 1500, armour: 1, size: large, race: zerg, plot: [96, 64], sight: 8, cost: [0, 0, 0],
     is: [building, regenerates, detector, organic, needs-creep]}
  153: {armour: 1, size: independent, race: zerg, plot: [32, 32], turn: 30, sight: 7, cost: [1, 1, 1],
     is: [building, regenerates]}
  154: {hp: 750, shields: 750, armour: 1, size: large, race: protoss, plot: [128, 96], sight: 11, cost: [400,
     0, 1800], gives: 18, made-by: 64, is: [building, depot]}
  155: {hp: 500, shields: 500, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [200,
     200, 1200], made-by: 64, needs: [164], is: [building, needs-psi]}
  156: {hp: 300, shields: 300, size: large, race: protoss, plot: [64, 64], sight: 8, cost: [100, 0, 450],
     gives: 16, made-by: 64, role: pylon, is: [building]}
  157: {hp: 450, shields: 450, armour: 1, size: large, race: protoss, plot: [128, 64], sight: 10, cost: [100,
     0, 600], made-by: 64, role: refinery, is: [building]}
  158: {hp: 300, shields: 300, armour: 1, size: independent, race: protoss, plot: [128, 96], turn: 30,
     sight: 7, cost: [1, 1, 1], is: [building, needs-psi]}
  159: {hp: 250, shields: 250, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [50,
     100, 450], made-by: 64, needs: [155], is: [building, needs-psi]}
  160: {hp: 500, shields: 500, armour: 1, size: large, race: protoss, plot: [128, 96], sight: 10, cost: [150,
     0, 900], made-by: 64, needs: [154], is: [building, needs-psi]}
  161: {shields: 1, armour: 1, size: large, race: protoss, plot: [96, 96], turn: 30, sight: 10, cost: [1, 1,
     1], is: [building, needs-psi]}
  162: {hp: 100, shields: 100, size: large, race: protoss, plot: [64, 64], sight: 11, acquire: 7,
     ground: {weapon: 80, first: [6], busy: 1, repeat: [0]}, air: {weapon: 81, first: [6], busy: 1,
     repeat: [0]}, cost: [150, 0, 750], made-by: 64, needs: [166], is: [building, detector, needs-psi,
     turns]}
  163: {hp: 450, shields: 450, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [150,
     100, 900], made-by: 64, needs: [164], is: [building, needs-psi]}
  164: {hp: 500, shields: 500, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [200,
     0, 900], made-by: 64, needs: [160], is: [building, needs-psi]}
  165: {hp: 500, shields: 500, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [150,
     200, 900], made-by: 64, needs: [163], is: [building, needs-psi]}
  166: {hp: 550, shields: 550, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [150,
     0, 600], made-by: 64, needs: [154], is: [building, needs-psi]}
  167: {hp: 600, shields: 600, armour: 1, size: large, race: protoss, plot: [128, 96], sight: 10, cost: [150,
     150, 1050], made-by: 64, needs: [164], is: [building, needs-psi]}
  168: {hp: 2000, armour: 1, size: large, race: protoss, plot: [128, 96], sight: 8, cost: [150, 0, 1],
     is: [building]}
  169: {hp: 500, shields: 500, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [300,
     200, 900], made-by: 64, needs: [167], is: [building, needs-psi]}
  170: {hp: 500, shields: 500, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [200,
     150, 900], made-by: 64, needs: [167, 165], is: [building, needs-psi]}
  171: {hp: 450, shields: 450, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [150,
     100, 450], made-by: 64, needs: [155], is: [building, needs-psi]}
  172: {hp: 200, shields: 200, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 10, cost: [100,
     0, 450], made-by: 64, needs: [160], role: battery, is: [building, needs-psi, energy]}
  173: {hp: 100000, armour: 1, size: large, race: protoss, plot: [128, 96], sight: 10, cost: [250, 0, 1],
     is: [building]}
  174: {hp: 1500, armour: 1, size: large, race: protoss, plot: [224, 96], sight: 10, cost: [250, 0, 1],
     is: [building]}
  175: {hp: 5000, armour: 1, size: large, race: protoss, plot: [160, 128], sight: 10, cost: [1500, 500, 4800],
     is: [building]}
  176: {hp: 100000, size: independent, plot: [64, 32], sight: 9, cost: [1, 1, 1], is: [building]}
  177: {hp: 100000, size: independent, plot: [64, 32], sight: 9, cost: [1, 1, 1], is: [building]}
  178: {hp: 100000, size: independent, plot: [64, 32], sight: 9, cost: [1, 1, 1], is: [building]}
  179: {hp: 800, size: independent, plot: [64, 64], turn: 30, sight: 9, cost: [1, 1, 1], is: [building]}
  180: {hp: 800, size: independent, plot: [64, 64], turn: 30, sight: 9, cost: [1, 1, 1], is: [building]}
  181: {hp: 800, size: independent, plot: [64, 64], turn: 30, sight: 9, cost: [1, 1, 1], is: [building]}
  182: {hp: 800, size: independent, plot: [32, 32], turn: 30, sight: 9, acquire: 7, ground: {weapon: 92,
     first: [0], busy: 5}, cost: [1, 1, 1], is: [building]}
  183: {hp: 800, size: independent, plot: [32, 32], turn: 30, sight: 9, cost: [1, 1, 1], is: [building]}
  184: {hp: 800, size: independent, plot: [64, 64], sight: 9, acquire: 4, ground: {weapon: 93}, cost: [1, 1,
     1], is: [building]}
  185: {hp: 800, size: independent, plot: [32, 32], turn: 30, sight: 9, cost: [1, 1, 1], is: [building]}
  186: {hp: 800, size: independent, plot: [32, 32], turn: 30, sight: 9, cost: [1, 1, 1], is: [building]}
  187: {hp: 800, size: independent, plot: [32, 32], turn: 30, sight: 9, cost: [1, 1, 1], is: [building]}
  188: {hp: 100000, size: independent, plot: [128, 64], sight: 9, cost: [1, 1, 1], role: geyser,
     is: [building]}
  189: {hp: 700, armour: 1, size: large, race: protoss, plot: [96, 64], sight: 8, cost: [600, 200, 2400],
     is: [building]}
  190: {hp: 2000, armour: 1, size: large, race: terran, plot: [160, 96], sight: 10, cost: [1000, 400, 4800],
     is: [building]}
  191: {hp: 100000, size: independent, race: zerg, plot: [96, 64], turn: 30, sight: 8, cost: [250, 0, 1],
     is: [building, flat]}
  192: {hp: 100000, size: independent, race: terran, plot: [96, 64], turn: 30, sight: 8, cost: [50, 50, 1],
     is: [building, flat]}
  193: {hp: 100000, size: independent, race: protoss, plot: [96, 64], turn: 30, sight: 8, cost: [100, 100, 1],
     is: [building, flat]}
  194: {hp: 100000, size: independent, race: zerg, plot: [96, 64], sight: 8, cost: [250, 0, 1], is: [building,
     flat]}
  195: {hp: 100000, size: independent, race: terran, plot: [96, 64], sight: 8, cost: [50, 50, 1],
     is: [building, flat]}
  196: {hp: 100000, size: independent, race: protoss, plot: [96, 64], sight: 8, cost: [100, 100, 1],
     is: [building, flat]}
  197: {hp: 100000, size: independent, race: zerg, plot: [96, 64], sight: 8, cost: [250, 0, 1], is: [building,
     flat]}
  198: {hp: 100000, size: independent, race: terran, plot: [96, 64], sight: 8, cost: [50, 50, 1],
     is: [building, flat]}
  199: {hp: 100000, size: independent, race: protoss, plot: [96, 64], sight: 8, cost: [100, 100, 1],
     is: [building, flat]}
  200: {hp: 800, armour: 1, size: large, race: terran, plot: [128, 96], sight: 8, cost: [200, 50, 2400],
     is: [building]}
  201: {hp: 2500, armour: 1, size: large, race: zerg, plot: [96, 64], sight: 10, cost: [1000, 500, 2400],
     is: [building, regenerates, detector, organic, needs-creep]}
  202: {hp: 800, size: independent, sight: 8, cost: [250, 200, 2400], is: [flat]}
  203: {hp: 50, size: large, turn: 20, sight: 6, acquire: 5, ground: {weapon: 99, first: [0], busy: 1},
     cost: [1, 1, 1], role: trap, is: [detector, turns]}
  204: {hp: 100000, size: independent, sight: 7, cost: [1, 1, 1], is: [flat]}
  205: {hp: 100000, size: independent, sight: 1, cost: [1, 1, 1], role: door}
  206: {hp: 100000, size: independent, sight: 1, cost: [1, 1, 1], role: door}
  207: {hp: 100000, size: independent, sight: 1, cost: [1, 1, 1], role: door}
  208: {hp: 100000, size: independent, sight: 1, cost: [1, 1, 1], role: door}
  209: {hp: 50, size: large, turn: 127, sight: 6, acquire: 5, ground: {weapon: 96, first: [0], busy: 7},
     cost: [1, 1, 1], role: trap, is: [detector, turns]}
  210: {hp: 50, size: large, sight: 6, acquire: 5, ground: {weapon: 97, first: [0], busy: 1}, cost: [1, 1, 1],
     role: trap, is: [detector]}
  211: {hp: 50, size: large, sight: 3, acquire: 2, ground: {weapon: 98, first: [0, 2, 3]}, cost: [1, 1, 1],
     role: trap, is: [detector]}
  212: {hp: 50, size: large, sight: 6, acquire: 5, ground: {weapon: 97, first: [0], busy: 1}, cost: [1, 1, 1],
     role: trap, is: [detector]}
  213: {hp: 50, size: large, sight: 3, acquire: 2, ground: {weapon: 98, first: [0, 2, 3]}, cost: [1, 1, 1],
     role: trap, is: [detector]}
  214: {hp: 800, size: independent, plot: [128, 96], sight: 1, cost: [0, 0, 0], is: [building, depot, flat]}
  215: {hp: 100000, size: independent, sight: 5, cost: [1, 1, 1]}
  216: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  217: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  218: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  219: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  220: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  221: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  222: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  223: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  224: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  225: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  226: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
  227: {hp: 800, size: independent, sight: 5, cost: [1, 1, 1]}
weapons:
  0: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  1: {name: Gauss Rifle Jim Raynor, damage: 18, bonus: 1, upgrade: 7, cooldown: 15, range: 160, arc: 16,
     hits: [air, ground]}
  2: {name: C 10 Canister Rifle, damage: 10, bonus: 1, upgrade: 7, cooldown: 22, range: 224, type: concussive,
     arc: 16, hits: [air, ground]}
  3: {name: C 10 Canister Rifle Sarah Kerrigan, damage: 30, bonus: 1, upgrade: 7, cooldown: 22, range: 192,
     type: concussive, arc: 16, hits: [air, ground]}
  4: {name: Fragmentation Grenade, damage: 20, bonus: 2, upgrade: 8, cooldown: 30, range: 160,
     type: concussive, delivery: fly, speed: 8532, acceleration: 667, arc: 64, hits: [ground]}
  5: {name: Fragmentation Grenade Jim Raynor, damage: 30, bonus: 2, upgrade: 8, cooldown: 22, range: 160,
     type: concussive, delivery: fly, speed: 8532, acceleration: 667, arc: 64, hits: [ground]}
  6: {name: Spider Mines, damage: 125, cooldown: 22, range: 10, type: explosive, effect: splash, splash: [50,
     75, 100], delivery: on-the-spot, arc: 128, hits: [ground, no-buildings]}
  7: {name: Twin Autocannons, damage: 12, bonus: 1, upgrade: 8, cooldown: 22, range: 192, arc: 16,
     hits: [ground]}
  8: {name: Hellfire Missile Pack, damage: 10, bonus: 2, upgrade: 8, missiles: 2, cooldown: 22, range: 160,
     type: explosive, delivery: homing, speed: 8532, acceleration: 267, arc: 32, hits: [air]}
  9: {name: Twin Autocannons Alan Schezar, damage: 24, bonus: 1, upgrade: 8, cooldown: 22, range: 160,
     arc: 16, hits: [ground]}
  10: {name: Hellfire Missile Pack Alan Schezar, damage: 20, bonus: 1, upgrade: 8, missiles: 2, cooldown: 22,
     range: 160, type: explosive, delivery: homing, speed: 8532, acceleration: 267, arc: 32, hits: [air]}
  11: {name: Arclite Cannon, damage: 30, bonus: 3, upgrade: 8, cooldown: 37, range: 224, type: explosive,
     arc: 16, hits: [ground]}
  12: {name: Arclite Cannon Edmund Duke, damage: 70, bonus: 3, upgrade: 8, cooldown: 37, range: 224,
     type: explosive, arc: 16, hits: [ground]}
  13: {name: Fusion Cutter, damage: 5, bonus: 1, cooldown: 15, range: 10, arc: 16, hits: [ground]}
  14: {name: Fusion Cutter, cooldown: 15, range: 10, effect: spell, delivery: on-the-spot, arc: 16,
     hits: [ground]}
  15: {name: Gemini Missiles, damage: 20, bonus: 2, upgrade: 9, cooldown: 22, range: 160, type: explosive,
     delivery: fly, speed: 8532, acceleration: 667, arc: 16, hits: [air]}
  16: {name: Burst Lasers, damage: 8, bonus: 1, upgrade: 9, cooldown: 30, range: 160, delivery: fly,
     speed: 17068, acceleration: 8533, arc: 16, hits: [ground]}
  17: {name: Gemini Missiles Tom Kazansky, damage: 40, bonus: 2, upgrade: 9, cooldown: 22, range: 160,
     type: explosive, delivery: fly, speed: 8532, acceleration: 667, arc: 16, hits: [air]}
  18: {name: Burst Lasers Tom Kazansky, damage: 16, bonus: 1, upgrade: 9, cooldown: 30, range: 160,
     delivery: fly, speed: 17068, acceleration: 8533, arc: 16, hits: [ground]}
  19: {name: ATS Laser Battery, damage: 25, bonus: 3, upgrade: 9, cooldown: 30, range: 192, delivery: fly,
     speed: 25600, acceleration: 8533, arc: 16, hits: [ground]}
  20: {name: ATA Laser Battery, damage: 25, bonus: 3, upgrade: 9, cooldown: 30, range: 192, delivery: fly,
     speed: 25600, acceleration: 8533, arc: 16, hits: [air]}
  21: {name: ATS Laser Battery Hero, damage: 50, bonus: 3, upgrade: 9, cooldown: 30, range: 192,
     delivery: fly, speed: 25600, acceleration: 8533, arc: 16, hits: [ground]}
  22: {name: ATA Laser Battery Hero, damage: 50, bonus: 3, upgrade: 9, cooldown: 30, range: 192,
     delivery: fly, speed: 25600, acceleration: 8533, arc: 16, hits: [air]}
  23: {name: ATS Laser Battery Hyperion, damage: 30, bonus: 3, upgrade: 9, cooldown: 22, range: 192,
     delivery: fly, speed: 25600, acceleration: 8533, arc: 16, hits: [ground]}
  24: {name: ATA Laser Battery Hyperion, damage: 30, bonus: 3, upgrade: 9, cooldown: 22, range: 192,
     delivery: fly, speed: 25600, acceleration: 8533, arc: 16, hits: [air]}
  25: {name: Flame Thrower, damage: 8, bonus: 1, upgrade: 7, cooldown: 22, range: 32, type: concussive,
     effect: enemy-splash, splash: [15, 20, 25], delivery: on-the-spot, arc: 16, hits: [ground]}
  26: {name: Flame Thrower Gui Montag, damage: 16, bonus: 1, upgrade: 7, cooldown: 22, range: 32,
     type: concussive, effect: enemy-splash, splash: [15, 20, 25], delivery: on-the-spot, arc: 16,
     hits: [ground]}
  27: {name: Arclite Shock Cannon, damage: 70, bonus: 5, upgrade: 8, cooldown: 75, least: 64, range: 384,
     type: explosive, effect: splash, splash: [10, 25, 40], arc: 16, hits: [ground]}
  28: {name: Arclite Shock Cannon Edmund Duke, damage: 150, bonus: 5, upgrade: 8, cooldown: 75, least: 64,
     range: 384, type: explosive, effect: splash, splash: [10, 25, 40], arc: 16, hits: [ground]}
  29: {name: Longbolt Missile, damage: 20, cooldown: 15, range: 224, type: explosive, delivery: homing,
     speed: 8532, acceleration: 267, arc: 16, hits: [air]}
  30: {name: Yamato Gun, damage: 260, cooldown: 15, range: 320, type: explosive, effect: spell, delivery: fly,
     speed: 8532, acceleration: 8533, arc: 16, hits: [air, ground]}
  31: {name: Nuclear Strike, damage: 600, cooldown: 1, range: 3, type: explosive, effect: spell, splash: [128,
     192, 256], delivery: on-the-spot, arc: 16, hits: [air, ground]}
  32: {name: Lockdown, cooldown: 1, range: 256, type: concussive, effect: spell, delivery: homing,
     speed: 8532, acceleration: 267, arc: 16, hits: [air, ground, no-buildings]}
  33: {name: EMP Shockwave, cooldown: 1, range: 256, type: concussive, effect: spell, splash: [64, 64, 64],
     delivery: fly, speed: 8532, acceleration: 267, arc: 16, hits: [air, ground]}
  34: {name: Irradiate, damage: 250, cooldown: 75, range: 288, type: piercing, effect: spell, arc: 16,
     hits: [air, ground]}
  35: {name: Claws, damage: 5, bonus: 1, upgrade: 10, cooldown: 8, range: 15, delivery: melee, arc: 16,
     hits: [ground]}
  36: {name: Claws Devouring One, damage: 10, bonus: 1, upgrade: 10, cooldown: 8, range: 15, delivery: melee,
     arc: 16, hits: [ground]}
  37: {name: Claws Infested Kerrigan, damage: 50, bonus: 1, upgrade: 10, cooldown: 15, range: 15,
     delivery: melee, arc: 16, hits: [ground]}
  38: {name: Needle Spines, damage: 10, bonus: 1, upgrade: 11, cooldown: 15, range: 128, type: explosive,
     arc: 16, hits: [air, ground]}
  39: {name: Needle Spines Hunter Killer, damage: 20, bonus: 1, upgrade: 11, cooldown: 15, range: 160,
     type: explosive, arc: 16, hits: [air, ground]}
  40: {name: Kaiser Blades, damage: 20, bonus: 3, upgrade: 10, cooldown: 15, range: 25, delivery: melee,
     arc: 16, hits: [ground]}
  41: {name: Kaiser Blades Torrasque, damage: 50, bonus: 3, upgrade: 10, cooldown: 15, range: 25,
     delivery: melee, arc: 16, hits: [ground]}
  42: {name: Toxic Spores, damage: 4, bonus: 1, upgrade: 10, cooldown: 15, range: 2, delivery: melee, arc: 16,
     hits: [ground]}
  43: {name: Spines, damage: 5, cooldown: 22, range: 32, arc: 16, hits: [ground]}
  44: {name: Spines, cooldown: 22, range: 128, arc: 16, hits: [ground]}
  45: {name: Acid Spray, damage: 30, bonus: 1, upgrade: 12, cooldown: 22, range: 64, type: explosive, arc: 16,
     hits: [air, ground]}
  46: {name: Acid Spore, damage: 20, bonus: 2, upgrade: 12, cooldown: 30, range: 256, delivery: homing,
     speed: 8532, acceleration: 667, arc: 16, hits: [ground]}
  47: {name: Acid Spore Kukulza, damage: 40, bonus: 2, upgrade: 12, cooldown: 30, range: 256,
     delivery: homing, speed: 8532, acceleration: 667, arc: 16, hits: [ground]}
  48: {name: Glave Wurm, damage: 9, bonus: 1, upgrade: 12, cooldown: 30, range: 96, delivery: bounce,
     speed: 8532, acceleration: 667, arc: 16, hits: [air, ground]}
  49: {name: Glave Wurm Kukulza, damage: 18, bonus: 1, upgrade: 12, cooldown: 30, range: 96, delivery: bounce,
     speed: 8532, acceleration: 667, arc: 16, hits: [air, ground]}
  50: {name: Venom, damage: 5, bonus: 1, upgrade: 11, cooldown: 22, range: 128, type: concussive,
     effect: splash, splash: [10, 20, 30], delivery: fly, speed: 8532, acceleration: 667, arc: 16,
     hits: [ground]}
  51: {name: Venom, damage: 10, bonus: 1, upgrade: 11, cooldown: 22, range: 128, type: concussive,
     effect: splash, splash: [10, 20, 30], delivery: fly, speed: 8532, acceleration: 667, arc: 16,
     hits: [ground]}
  52: {name: Seeker Spores, damage: 15, cooldown: 15, range: 224, delivery: homing, speed: 8532,
     acceleration: 667, arc: 128, hits: [air]}
  53: {name: Subterranean Tentacle, damage: 40, cooldown: 32, range: 224, type: explosive, arc: 128,
     hits: [ground]}
  54: {name: Suicide Infested Terran, damage: 500, cooldown: 1, range: 3, type: explosive, effect: splash,
     splash: [20, 40, 60], delivery: on-the-spot, arc: 128, hits: [ground]}
  55: {name: Suicide Scourge, damage: 110, cooldown: 1, range: 3, delivery: melee, arc: 128, hits: [air]}
  56: {name: Parasite, cooldown: 1, range: 384, effect: spell, delivery: homing, speed: 8532,
     acceleration: 667, arc: 16, hits: [air, ground, no-buildings]}
  57: {name: Spawn Broodlings, cooldown: 1, range: 288, effect: spell, delivery: homing, speed: 8532,
     acceleration: 667, arc: 16, hits: [ground, no-buildings]}
  58: {name: Ensnare, cooldown: 1, range: 288, effect: spell, delivery: homing, speed: 8532,
     acceleration: 667, arc: 16, hits: [air, ground]}
  59: {name: Dark Swarm, cooldown: 1, range: 288, effect: spell, delivery: on-the-spot, arc: 16, hits: [air,
     ground]}
  60: {name: Plague, damage: 300, cooldown: 1, range: 288, effect: spell, arc: 16, hits: [air, ground]}
  61: {name: Consume, cooldown: 1, range: 16, effect: spell, arc: 16, hits: [air, ground, no-buildings]}
  62: {name: Particle Beam, damage: 5, cooldown: 22, range: 32, arc: 16, hits: [ground]}
  63: {name: Particle Beam, cooldown: 22, range: 10, effect: spell, arc: 16, hits: [ground]}
  64: {name: Psi Blades, damage: 8, bonus: 1, upgrade: 13, cooldown: 22, range: 15, delivery: melee, arc: 16,
     hits: [ground]}
  65: {name: Psi Blades Fenix, damage: 20, bonus: 1, upgrade: 13, cooldown: 22, range: 15, delivery: melee,
     arc: 16, hits: [ground]}
  66: {name: Phase Disruptor, damage: 20, bonus: 2, upgrade: 13, cooldown: 30, range: 128, type: explosive,
     delivery: homing, speed: 17068, acceleration: 850, arc: 128, hits: [air, ground]}
  67: {name: Phase Disruptor Fenix, damage: 45, bonus: 2, upgrade: 13, cooldown: 22, range: 128,
     type: explosive, delivery: homing, speed: 17068, acceleration: 850, arc: 128, hits: [air, ground]}
  68: {name: Psi Assault, damage: 5, bonus: 1, upgrade: 13, cooldown: 30, range: 96, arc: 16, hits: [ground]}
  69: {name: Psi Assault, damage: 20, bonus: 1, upgrade: 13, cooldown: 22, range: 96, arc: 16,
     hits: [ground]}
  70: {name: Psionic Shockwave, damage: 30, bonus: 3, upgrade: 13, cooldown: 20, range: 64,
     effect: enemy-splash, splash: [3, 15, 30], arc: 16, hits: [air, ground]}
  71: {name: Psionic Shockwave TZ Archon, damage: 60, bonus: 3, upgrade: 13, cooldown: 20, range: 64,
     effect: enemy-splash, splash: [3, 15, 30], arc: 16, hits: [air, ground]}
  72: {name: Unused, damage: 4, upgrade: 14, cooldown: 22, range: 32, type: explosive, arc: 16, hits: [air]}
  73: {name: Dual Photon Blasters, damage: 8, bonus: 1, upgrade: 14, cooldown: 30, range: 128, arc: 16,
     hits: [ground]}
  74: {name: Anti Matter Missiles, damage: 14, bonus: 1, upgrade: 14, missiles: 2, cooldown: 22, range: 128,
     type: explosive, delivery: homing, speed: 8532, acceleration: 267, arc: 32, hits: [air]}
  75: {name: Dual Photon Blasters Mojo, damage: 20, bonus: 1, upgrade: 14, cooldown: 30, range: 128, arc: 16,
     hits: [ground]}
  76: {name: Anti Matter Missiles Mojo, damage: 28, bonus: 1, upgrade: 14, missiles: 2, cooldown: 22,
     range: 128, type: explosive, delivery: homing, speed: 8532, acceleration: 267, arc: 32, hits: [air]}
  77: {name: Phase Disruptor Cannon, damage: 10, bonus: 1, upgrade: 14, cooldown: 45, range: 160,
     type: explosive, delivery: homing, speed: 17068, acceleration: 850, arc: 16, hits: [air, ground]}
  78: {name: Phase Disruptor Cannon Danimoth, damage: 20, bonus: 1, upgrade: 14, cooldown: 45, range: 160,
     type: explosive, delivery: homing, speed: 17068, acceleration: 850, arc: 16, hits: [air, ground]}
  79: {name: Pulse Cannon, damage: 6, bonus: 1, upgrade: 14, cooldown: 1, range: 128, delivery: fly,
     speed: 21332, acceleration: 850, arc: 16, hits: [air, ground]}
  80: {name: STS Photon Cannon, damage: 20, cooldown: 22, range: 224, delivery: homing, speed: 17068,
     acceleration: 850, arc: 128, hits: [ground]}
  81: {name: STA Photon Cannon, damage: 20, cooldown: 22, range: 224, delivery: homing, speed: 17068,
     acceleration: 850, arc: 128, hits: [air]}
  82: {name: Scarab, damage: 100, bonus: 25, upgrade: 35, cooldown: 1, range: 128, effect: enemy-splash,
     splash: [20, 40, 60], delivery: on-the-spot, arc: 16, hits: [ground]}
  83: {name: Stasis Field, bonus: 1, cooldown: 1, range: 288, effect: spell, delivery: on-the-spot, arc: 16,
     hits: [air, ground]}
  84: {name: Psionic Storm, damage: 14, bonus: 1, cooldown: 45, range: 288, type: piercing, effect: splash,
     splash: [48, 48, 48], arc: 16, hits: [air, ground, no-buildings]}
  85: {name: Warp Blades Zeratul, damage: 100, bonus: 1, upgrade: 13, cooldown: 22, range: 15,
     delivery: on-the-spot, arc: 16, hits: [ground]}
  86: {name: Warp Blades Hero, damage: 45, bonus: 1, upgrade: 13, cooldown: 30, range: 15,
     delivery: on-the-spot, arc: 16, hits: [ground]}
  87: {name: Missiles, damage: 7, bonus: 1, cooldown: 22, range: 128, type: explosive, delivery: fly,
     speed: 8532, acceleration: 267, arc: 16, hits: [air]}
  88: {name: Laser Battery, damage: 7, bonus: 1, cooldown: 22, range: 128, arc: 16, hits: [air]}
  89: {name: Tormentor Missiles, damage: 7, bonus: 1, cooldown: 22, range: 32, type: explosive,
     delivery: homing, speed: 8532, acceleration: 667, arc: 16, hits: [air]}
  90: {name: Bombs, damage: 7, bonus: 1, cooldown: 22, range: 128, type: explosive, delivery: fly,
     speed: 8532, acceleration: 267, arc: 16, hits: [ground]}
  91: {name: Raider Gun, damage: 7, bonus: 1, cooldown: 22, range: 224, arc: 16, hits: [air]}
  92: {name: Platform Laser Battery, damage: 7, bonus: 1, cooldown: 22, range: 224, delivery: fly,
     speed: 25600, acceleration: 8533, arc: 128, hits: [air]}
  93: {name: Independant Laser Battery, damage: 7, bonus: 1, cooldown: 22, range: 128, delivery: fly,
     speed: 25600, acceleration: 8533, arc: 128, hits: [air]}
  94: {name: Undefined Weapon Name, damage: 4, bonus: 1, cooldown: 9, range: 160, arc: 96, hits: [air]}
  95: {name: Flechette Grenade, damage: 30, bonus: 1, cooldown: 22, range: 192, delivery: fly, speed: 8532,
     acceleration: 667, arc: 64, hits: [ground]}
  96: {name: Twin Autocannons Floor Trap, damage: 10, bonus: 1, upgrade: 8, cooldown: 22, range: 160, arc: 16,
     hits: [ground]}
  97: {name: Hellfire Missile Pack Wall Trap, damage: 10, bonus: 1, upgrade: 8, missiles: 2, cooldown: 22,
     range: 160, type: explosive, delivery: homing, speed: 8532, acceleration: 267, arc: 32, hits: [ground]}
  98: {name: Flame Thrower Wall Trap, damage: 8, bonus: 1, upgrade: 7, cooldown: 22, range: 64,
     type: concussive, effect: enemy-splash, splash: [15, 20, 25], delivery: on-the-spot, arc: 32,
     hits: [ground]}
  99: {name: Hellfire Missile Pack Floor Trap, damage: 10, bonus: 1, upgrade: 8, missiles: 2, cooldown: 22,
     range: 160, type: explosive, delivery: homing, speed: 8532, acceleration: 267, arc: 32, hits: [ground]}
  100: {name: Neutron Flare, damage: 5, bonus: 1, upgrade: 14, cooldown: 8, range: 160, type: explosive,
     effect: air-splash, splash: [5, 50, 100], arc: 16, hits: [air]}
  101: {name: Disruption Web, cooldown: 22, range: 288, type: piercing, effect: spell, delivery: on-the-spot,
     arc: 16, hits: [ground]}
  102: {name: Restoration, damage: 20, cooldown: 22, range: 192, type: piercing, effect: spell, arc: 16,
     hits: [air, ground]}
  103: {name: Halo Rockets, damage: 6, bonus: 1, upgrade: 9, missiles: 2, cooldown: 64, range: 192,
     type: explosive, effect: air-splash, splash: [5, 50, 100], delivery: salvo, speed: 8532,
     acceleration: 267, arc: 32, hits: [air]}
  104: {name: Corrosive Acid, damage: 25, bonus: 2, upgrade: 12, cooldown: 100, range: 192, type: explosive,
     effect: acid, delivery: fly, speed: 8532, acceleration: 667, arc: 16, hits: [air]}
  105: {name: Mind Control, damage: 8, bonus: 1, cooldown: 22, range: 256, effect: spell, arc: 16, hits: [air,
     ground]}
  106: {name: Feedback, damage: 8, bonus: 1, cooldown: 22, range: 320, type: piercing, effect: spell, arc: 16,
     hits: [air, ground]}
  107: {name: Optical Flare, damage: 8, bonus: 1, cooldown: 22, range: 288, effect: spell, delivery: homing,
     speed: 8532, acceleration: 667, arc: 16, hits: [ground]}
  108: {name: Maelstrom, bonus: 1, cooldown: 1, range: 320, effect: spell, delivery: on-the-spot, arc: 16,
     hits: [air, ground]}
  109: {name: Subterranean Spines, damage: 20, bonus: 2, upgrade: 11, cooldown: 37, range: 192,
     effect: enemy-splash, splash: [20, 20, 20], delivery: line, speed: 4800, acceleration: 4800,
     hits: [ground]}
  110: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  111: {name: Warp Blades, damage: 40, bonus: 3, upgrade: 13, cooldown: 30, range: 15, delivery: on-the-spot,
     arc: 16, hits: [ground]}
  112: {name: C 10 Canister Rifle Samir Duran, damage: 25, bonus: 1, upgrade: 7, cooldown: 22, range: 192,
     type: concussive, arc: 16, hits: [air, ground]}
  113: {name: C 10 Canister Rifle Infested Duran, damage: 25, bonus: 1, upgrade: 7, cooldown: 22, range: 192,
     type: concussive, arc: 16, hits: [air, ground]}
  114: {name: Dual Photon Blasters Artanis, damage: 20, bonus: 1, upgrade: 14, cooldown: 30, range: 128,
     arc: 16, hits: [ground]}
  115: {name: Anti Matter Missiles Artanis, damage: 28, bonus: 1, upgrade: 14, missiles: 2, cooldown: 22,
     range: 128, type: explosive, delivery: homing, speed: 8532, acceleration: 267, arc: 32, hits: [air]}
  116: {name: C 10 Canister Rifle Alexei Stukov, damage: 30, bonus: 1, upgrade: 7, cooldown: 22, range: 192,
     type: concussive, arc: 16, hits: [air, ground]}
  117: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  118: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  119: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  120: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  121: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  122: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  123: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  124: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  125: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  126: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  127: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  128: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
  129: {name: Gauss Rifle, damage: 6, bonus: 1, upgrade: 7, cooldown: 15, range: 128, arc: 16, hits: [air,
     ground]}
upgrades:
  0: {name: Terran Infantry Armor, levels: 3, cost: [100, 100, 4000], step: [75, 75, 480], at: 122}
  1: {name: Terran Vehicle Plating, levels: 3, cost: [100, 100, 4000], step: [75, 75, 480], at: 123}
  2: {name: Terran Ship Plating, levels: 3, cost: [150, 150, 4000], step: [75, 75, 480], at: 123}
  3: {name: Zerg Carapace, levels: 3, cost: [150, 150, 4000], step: [75, 75, 480], at: 139}
  4: {name: Zerg Flyer Carapace, levels: 3, cost: [150, 150, 4000], step: [75, 75, 480], at: 141}
  5: {name: Protoss Ground Armor, levels: 3, cost: [100, 100, 4000], step: [75, 75, 480], at: 166}
  6: {name: Protoss Air Armor, levels: 3, cost: [150, 150, 4000], step: [75, 75, 480], at: 164}
  7: {name: Terran Infantry Weapons, levels: 3, cost: [100, 100, 4000], step: [75, 75, 480], at: 122}
  8: {name: Terran Vehicle Weapons, levels: 3, cost: [100, 100, 4000], step: [75, 75, 480], at: 123}
  9: {name: Terran Ship Weapons, levels: 3, cost: [100, 100, 4000], step: [50, 50, 480], at: 123}
  10: {name: Zerg Melee Attacks, levels: 3, cost: [100, 100, 4000], step: [50, 50, 480], at: 139}
  11: {name: Zerg Missile Attacks, levels: 3, cost: [100, 100, 4000], step: [50, 50, 480], at: 139}
  12: {name: Zerg Flyer Attacks, levels: 3, cost: [100, 100, 4000], step: [75, 75, 480], at: 141}
  13: {name: Protoss Ground Weapons, levels: 3, cost: [100, 100, 4000], step: [50, 50, 480], at: 166}
  14: {name: Protoss Air Weapons, levels: 3, cost: [100, 100, 4000], step: [75, 75, 480], at: 164}
  15: {name: Protoss Plasma Shields, levels: 3, cost: [200, 200, 4000], step: [100, 100, 480], at: 166}
  16: {name: U 238 Shells, levels: 1, cost: [150, 150, 1500], at: 112, for: 0, range: 32, acquire: 1}
  17: {name: Ion Thrusters, levels: 1, cost: [100, 100, 1500], at: 120, for: 2, faster: true}
  18: {cost: [200, 200, 2500]}
  19: {name: Titan Reactor, levels: 1, cost: [150, 150, 2500], at: 116, for: 9, energy: 50}
  20: {name: Ocular Implants, levels: 1, cost: [100, 100, 2500], at: 117, for: 1, sight: 11}
  21: {name: Moebius Reactor, levels: 1, cost: [150, 150, 2500], at: 117, for: 1, energy: 50}
  22: {name: Apollo Reactor, levels: 1, cost: [200, 200, 2500], at: 115, for: 8, energy: 50}
  23: {name: Colossus Reactor, levels: 1, cost: [150, 150, 2500], at: 118, for: 12, energy: 50}
  24: {name: Ventral Sacs, levels: 1, cost: [200, 200, 2400], at: 132, for: 42, carries: true}
  25: {name: Antennae, levels: 1, cost: [150, 150, 2000], at: 132, for: 42, sight: 11}
  26: {name: Pneumatized Carapace, levels: 1, cost: [150, 150, 2000], at: 132, for: 42, faster: true}
  27: {name: Metabolic Boost, levels: 1, cost: [100, 100, 1500], at: 142, for: 37, faster: true}
  28: {name: Adrenal Glands, levels: 1, cost: [200, 200, 1500], at: 142, for: 37, frenzied: true}
  29: {name: Muscular Augments, levels: 1, cost: [150, 150, 1500], at: 135, for: 38, faster: true}
  30: {name: Grooved Spines, levels: 1, cost: [150, 150, 1500], at: 135, for: 38, range: 32, acquire: 1}
  31: {name: Gamete Meiosis, levels: 1, cost: [150, 150, 2500], at: 138, for: 45, energy: 50}
  32: {name: Metasynaptic Node, levels: 1, cost: [150, 150, 2500], at: 136, for: 46, energy: 50}
  33: {name: Singularity Charge, levels: 1, cost: [150, 150, 2500], at: 164, for: 66, innate: [78], range: 64,
     acquire: 2}
  34: {name: Leg Enhancements, levels: 1, cost: [150, 150, 2000], at: 163, for: 65, faster: true}
  35: {name: Scarab Damage, levels: 1, cost: [200, 200, 2500], at: 171}
  36: {name: Reaver Capacity, levels: 1, cost: [200, 200, 2500], at: 171, for: 83, innate: [81], hangar: 5}
  37: {name: Gravitic Drive, levels: 1, cost: [200, 200, 2500], at: 171, for: 69, faster: true}
  38: {name: Sensor Array, levels: 1, cost: [150, 150, 2000], at: 159, for: 84, sight: 11}
  39: {name: Gravitic Boosters, levels: 1, cost: [150, 150, 2000], at: 159, for: 84, faster: true}
  40: {name: Khaydarin Amulet, levels: 1, cost: [150, 150, 2500], at: 165, for: 67, energy: 50}
  41: {name: Apial Sensors, levels: 1, cost: [100, 100, 2500], at: 169, for: 70, sight: 11}
  42: {name: Gravitic Thrusters, levels: 1, cost: [200, 200, 2500], at: 169, for: 70, innate: [80, 88],
     speed: 1707}
  43: {name: Carrier Capacity, levels: 1, cost: [100, 100, 1500], at: 169, for: 72, innate: [82], hangar: 4}
  44: {name: Khaydarin Core, levels: 1, cost: [150, 150, 2500], at: 170, for: 71, energy: 50}
  45: {cost: [0, 0, 0]}
  46: {cost: [0, 0, 0]}
  47: {name: Argus Jewel, levels: 1, cost: [100, 100, 2500], at: 169, for: 60, energy: 50}
  48: {cost: [100, 100, 2500]}
  49: {name: Argus Talisman, levels: 1, cost: [150, 150, 2500], at: 165, for: 63, energy: 50}
  50: {cost: [150, 150, 2500]}
  51: {name: Caduceus Reactor, levels: 1, cost: [150, 150, 2500], at: 112, for: 34, energy: 50}
  52: {name: Chitinous Plating, levels: 1, cost: [150, 150, 2000], at: 140, for: 39, innate: [48], armour: 2}
  53: {name: Anabolic Synthesis, levels: 1, cost: [200, 200, 2000], at: 140, for: 39, faster: true}
  54: {name: Charon Boosters, levels: 1, cost: [100, 100, 2000], at: 120, for: 3, innate: [17], air-range: 96,
     acquire: 3}
  55: {cost: [0, 0, 0]}
  56: {cost: [0, 0, 0]}
  57: {cost: [0, 0, 0]}
  58: {cost: [0, 0, 0]}
  59: {cost: [0, 0, 0]}
  60: {cost: [0, 0, 0]}
technologies:
  0: {name: Stim Packs, cost: [100, 100, 1200], at: 112}
  1: {name: Lockdown, cost: [200, 200, 1500], energy: 100, at: 117}
  2: {name: EMP Shockwave, cost: [200, 200, 1800], energy: 100, at: 116}
  3: {name: Spider Mines, cost: [100, 100, 1200], at: 120}
  4: {name: Scanner Sweep, cost: [0, 0, 0], energy: 50}
  5: {name: Tank Siege Mode, cost: [150, 150, 1200], at: 120}
  6: {name: Defensive Matrix, cost: [150, 150, 1500], energy: 100}
  7: {name: Irradiate, cost: [200, 200, 1200], energy: 75, at: 116}
  8: {name: Yamato Gun, cost: [100, 100, 1800], energy: 150, at: 118}
  9: {name: Cloaking Field, cost: [150, 150, 1500], energy: 25, at: 115}
  10: {name: Personnel Cloaking, cost: [100, 100, 1200], energy: 25, at: 117}
  11: {name: Burrowing, cost: [100, 100, 1200], at: 131}
  12: {name: Infestation, cost: [100, 100, 1200]}
  13: {name: Spawn Broodlings, cost: [100, 100, 1200], energy: 150, at: 138}
  14: {name: Dark Swarm, cost: [100, 100, 1200], energy: 100}
  15: {name: Plague, cost: [200, 200, 1500], energy: 150, at: 136}
  16: {name: Consume, cost: [100, 100, 1500], at: 136}
  17: {name: Ensnare, cost: [100, 100, 1200], energy: 75, at: 138}
  18: {name: Parasite, cost: [100, 100, 1200], energy: 75}
  19: {name: Psionic Storm, cost: [200, 200, 1800], energy: 75, at: 165}
  20: {name: Hallucination, cost: [150, 150, 1200], energy: 100, at: 165}
  21: {name: Recall, cost: [150, 150, 1800], energy: 150, at: 170}
  22: {name: Stasis Field, cost: [150, 150, 1500], energy: 100, at: 170}
  23: {name: Archon Warp, cost: [150, 150, 1500]}
  24: {name: Restoration, cost: [100, 100, 1200], energy: 50, at: 112}
  25: {name: Disruption Web, cost: [200, 200, 1200], energy: 125, at: 169}
  26: {cost: [150, 150, 1800], energy: 50}
  27: {name: Mind Control, cost: [200, 200, 1800], energy: 150, at: 165}
  28: {name: Dark Archon Meld, cost: [200, 200, 1800], energy: 100}
  29: {name: Feedback, cost: [100, 100, 1800], energy: 50}
  30: {name: Optical Flare, cost: [100, 100, 1800], energy: 75, at: 112}
  31: {name: Maelstrom, cost: [100, 100, 1500], energy: 100, at: 165}
  32: {name: Lurker Aspect, cost: [200, 200, 1800], energy: 100, at: 135}
  33: {cost: [0, 0, 0]}
  34: {name: Healing, cost: [0, 0, 0], energy: 1}
  35: {cost: [200, 200, 1800], energy: 100}
  36: {cost: [200, 200, 1800], energy: 100}
  37: {cost: [200, 200, 1800], energy: 100}
  38: {cost: [200, 200, 1800], energy: 100}
  39: {cost: [200, 200, 1800], energy: 100}
  40: {cost: [200, 200, 1800], energy: 100}
  41: {cost: [200, 200, 1800], energy: 100}
  42: {cost: [200, 200, 1800], energy: 100}
  43: {cost: [200, 200, 1800], energy: 100}
