ruleset: starcraft
label: StarCraft
frames-per-second: 16
encoding: UTF-8
features: [scan-triggers, pixel-positions, locations, comment-titles, player-slots, unit-numbers,
  code-pages, game-speeds, symmetry]
terms:
  variable: {key: switch, first: 1, label: switch %1}
  variables: {label: Switches}
  region: {label: location %1}
  house: {label: Player}
  theater: {label: Tileset}
blank-tile: 2
limits: {map-size: 256, variables: 256}
theaters:
  badlands: {label: Badlands}
  space-platform: {label: Space platform}
  installation: {label: Installation}
  ashworld: {label: Ashworld}
  jungle: {label: Jungle}
  desert: {label: Desert}
  ice: {label: Ice}
  twilight: {label: Twilight}
houses:
  Player 1: "#f40404"
  Player 2: "#0c48cc"
  Player 3: "#2cb494"
  Player 4: "#88409c"
  Player 5: "#f88c14"
  Player 6: "#703014"
  Player 7: "#cce0d0"
  Player 8: "#fcfc38"
  Player 9: "#088008"
  Player 10: "#fcfc7c"
  Player 11: "#ecc4b0"
  Player 12: "#4068d4"
# A body is the distance from the centre to the left, top, right and bottom edge, in 1/256 of a tile.
types:
  infantry:
    Terran Marine: {code: 0, body: [64, 72, 64, 80], strength: 40, speed: 36, build-score: 50, points: 100, traits: [men, creatable]}
    Terran Ghost: {code: 1, body: [56, 80, 56, 88], strength: 45, speed: 36, build-score: 175, points: 350, traits: [men, energy, creatable]}
    Terran SCV: {code: 7, body: [88, 88, 88, 88], strength: 60, speed: 36, build-score: 50, points: 100, traits: [men, creatable]}
    Gui Montag (Firebat): {code: 10, body: [88, 104, 88, 112], strength: 160, speed: 36, points: 400, traits: [men, creatable]}
    Vulture Spider Mine: {code: 13, label: Spider Mine, body: [56, 56, 56, 56], strength: 20, speed: 36, points: 25, traits: [men, creatable]}
    Terran Civilian: {code: 15, body: [64, 72, 64, 80], strength: 40, speed: 36, points: 10, traits: [men, creatable]}
    Sarah Kerrigan (Ghost): {code: 16, body: [56, 80, 56, 88], strength: 250, speed: 36, points: 700, traits: [men, energy, creatable]}
    Jim Raynor (Marine): {code: 20, body: [64, 72, 64, 80], strength: 200, speed: 36, points: 200, traits: [men, creatable]}
    Terran Firebat: {code: 32, body: [88, 56, 88, 112], strength: 50, speed: 36, build-score: 100, points: 200, traits: [men, creatable]}
    Terran Medic: {code: 34, body: [64, 72, 64, 80], strength: 60, speed: 36, build-score: 125, points: 250, traits: [men, energy, creatable]}
    Zerg Zergling: {code: 37, body: [64, 32, 56, 88], strength: 35, speed: 36, build-score: 25, points: 50, traits: [men, creatable]}
    Zerg Broodling: {code: 40, body: [72, 72, 72, 72], strength: 30, speed: 36, points: 25, traits: [men, creatable]}
    Zerg Drone: {code: 41, body: [88, 88, 88, 88], strength: 40, speed: 36, build-score: 50, points: 100, traits: [men, creatable]}
    Infested Terran: {code: 50, body: [64, 72, 64, 80], strength: 60, speed: 36, build-score: 200, points: 400, traits: [men, creatable]}
    Infested Kerrigan (Infested Terran): {code: 51, body: [56, 80, 56, 88], strength: 400, speed: 36, points: 4000, traits: [men, energy, creatable]}
    Devouring One (Zergling): {code: 54, body: [64, 32, 56, 88], strength: 120, speed: 36, points: 100, traits: [men, creatable]}
    Protoss Dark Templar: {code: 61, body: [96, 48, 88, 152], strength: 80, shields: 40, speed: 36, build-score: 325, points: 650, traits: [men, creatable]}
    Protoss Probe: {code: 64, body: [88, 88, 88, 88], strength: 20, shields: 20, speed: 36, build-score: 50, points: 100, traits: [men, creatable]}
    Protoss Zealot: {code: 65, body: [88, 40, 88, 104], strength: 100, shields: 60, speed: 36, build-score: 100, points: 200, traits: [men, creatable]}
    Protoss High Templar: {code: 67, body: [96, 80, 88, 104], strength: 40, shields: 40, speed: 36, build-score: 350, points: 700, traits: [men, energy, creatable]}
    Dark Templar (Hero): {code: 74, label: Protoss Dark Templar (Hero), body: [96, 48, 88, 152], strength: 40, shields: 80, speed: 36, points: 400, traits: [men, creatable]}
    Zeratul (Dark Templar): {code: 75, body: [96, 48, 88, 152], strength: 60, shields: 400, speed: 36, points: 800, traits: [men, creatable]}
    Fenix (Zealot): {code: 77, body: [88, 40, 88, 104], strength: 240, shields: 240, speed: 36, points: 400, traits: [men, creatable]}
    Tassadar (Templar): {code: 79, body: [96, 80, 88, 104], strength: 80, shields: 300, speed: 36, points: 1400, traits: [men, energy, creatable]}
    Aldaris (Templar): {code: 87, body: [96, 112, 88, 104], strength: 80, shields: 300, speed: 36, points: 1400, traits: [men, energy]}
    Rhynadon (Badlands): {code: 89, label: Rhynadon (Badlands Critter), body: [128, 128, 120, 120], strength: 60, speed: 36, points: 10, traits: [men, creatable]}
    Bengalaas (Jungle): {code: 90, label: Bengalaas (Jungle Critter), body: [128, 128, 120, 120], strength: 60, speed: 36, points: 10, traits: [men, creatable]}
    Scantid (Desert): {code: 93, label: Scantid (Desert Critter), body: [128, 128, 120, 120], strength: 60, speed: 36, points: 10, traits: [men, creatable]}
    Ragnasaur (Ash World): {code: 95, label: Ragnasaur (Ashworld Critter), body: [128, 128, 120, 120], strength: 60, speed: 36, points: 10, traits: [men, creatable]}
    Ursadon (Ice World): {code: 96, label: Ursadon (Ice World Critter), body: [128, 128, 120, 120], strength: 60, speed: 36, points: 10, traits: [men, creatable]}
    Samir Duran (Ghost): {code: 99, body: [56, 80, 56, 88], strength: 200, speed: 36, points: 700, traits: [men, energy, creatable]}
    Alexei Stukov (Ghost): {code: 100, body: [56, 80, 56, 88], strength: 250, speed: 36, points: 700, traits: [men, energy, creatable]}
    Infested Duran: {code: 104, body: [56, 80, 56, 88], strength: 300, speed: 36, points: 700, traits: [men, energy, creatable]}
  vehicle:
    Terran Vulture: {code: 2, body: [128, 128, 120, 120], strength: 80, speed: 36, build-score: 75, points: 150, traits: [men, creatable]}
    Terran Goliath: {code: 3, body: [128, 128, 120, 120], strength: 125, speed: 36, build-score: 200, points: 400, traits: [men, creatable]}
    Goliath Turret: {code: 4, body: [8, 8, 8, 8], strength: 0, speed: 36, traits: [men, subunit, invincible]}
    Terran Siege Tank (Tank Mode): {code: 5, body: [128, 128, 120, 120], strength: 150, speed: 36, build-score: 350, points: 700, traits: [men, creatable]}
    Tank Turret type 1: {code: 6, label: Siege Tank Turret (Tank Mode), body: [8, 8, 8, 8], strength: 0, speed: 36, traits: [men, subunit, invincible]}
    Alan Schezar (Goliath): {code: 17, body: [128, 128, 120, 120], strength: 300, speed: 36, points: 800, traits: [men, creatable]}
    Alan Turret: {code: 18, label: Alan Schezar Turret, body: [8, 8, 8, 8], strength: 0, speed: 36, traits: [men, subunit, invincible]}
    Jim Raynor (Vulture): {code: 19, body: [128, 128, 120, 120], strength: 300, speed: 36, points: 300, traits: [men, creatable]}
    Edmund Duke (Siege Tank): {code: 23, label: Edmund Duke (Tank Mode), body: [128, 128, 120, 120], strength: 400, speed: 36, points: 1400, traits: [men, creatable]}
    Duke Turret type 1: {code: 24, label: Edmund Duke Turret (Tank Mode), body: [8, 8, 8, 8], strength: 0, speed: 36, traits: [men, subunit, invincible]}
    Edmund Duke (Siege Mode): {code: 25, body: [128, 128, 120, 120], strength: 400, speed: 36, points: 1400, traits: [men, creatable]}
    Duke Turret type 2: {code: 26, label: Edmund Duke Turret (Siege Mode), body: [8, 8, 8, 8], strength: 0, speed: 36, traits: [men, subunit, invincible]}
    Terran Siege Tank (Siege Mode): {code: 30, body: [128, 128, 120, 120], strength: 150, speed: 36, points: 700, traits: [men, creatable]}
    Tank Turret type 2: {code: 31, label: Siege Tank Turret (Siege Mode), body: [8, 8, 8, 8], strength: 0, speed: 36, traits: [men, subunit, invincible]}
    Zerg Larva: {code: 35, body: [64, 64, 56, 56], strength: 25, points: 10}
    Zerg Egg: {code: 36, body: [128, 128, 120, 120], strength: 200, points: 25}
    Zerg Hydralisk: {code: 38, body: [80, 80, 80, 96], strength: 80, speed: 36, build-score: 125, points: 350, traits: [men, creatable]}
    Zerg Ultralisk: {code: 39, body: [152, 128, 144, 120], strength: 400, speed: 36, build-score: 650, points: 1300, traits: [men, creatable]}
    Zerg Defiler: {code: 46, body: [104, 96, 104, 96], strength: 80, speed: 36, build-score: 225, points: 450, traits: [men, energy, creatable]}
    Torrasque (Ultralisk): {code: 48, body: [152, 128, 144, 120], strength: 800, speed: 36, points: 2600, traits: [men, creatable]}
    Unclean One (Defiler): {code: 52, body: [112, 112, 112, 112], strength: 250, speed: 36, points: 900, traits: [men, energy, creatable]}
    Hunter Killer (Hydralisk): {code: 53, body: [80, 80, 80, 96], strength: 160, speed: 36, points: 500, traits: [men, creatable]}
    Protoss Dark Archon: {code: 63, body: [128, 128, 120, 120], strength: 25, shields: 200, speed: 36, build-score: 650, points: 1300, traits: [men, energy, creatable]}
    Protoss Dragoon: {code: 66, body: [120, 120, 128, 128], strength: 100, shields: 80, speed: 36, build-score: 250, points: 500, traits: [men, creatable]}
    Protoss Archon: {code: 68, body: [128, 128, 120, 120], strength: 10, shields: 350, speed: 36, build-score: 700, points: 1400, traits: [men, creatable]}
    Tassadar/Zeratul (Archon): {code: 76, body: [128, 128, 120, 120], strength: 100, shields: 800, speed: 36, points: 2800, traits: [men, creatable]}
    Fenix (Dragoon): {code: 78, body: [120, 120, 128, 128], strength: 240, shields: 240, speed: 36, points: 1000, traits: [men, creatable]}
    Warbringer (Reaver): {code: 81, body: [128, 128, 120, 120], strength: 200, shields: 400, speed: 36, points: 1600, traits: [men, creatable]}
    Protoss Reaver: {code: 83, body: [128, 128, 120, 120], strength: 100, shields: 80, speed: 36, build-score: 400, points: 800, traits: [men, creatable]}
    Protoss Scarab: {code: 85, body: [16, 16, 16, 16], strength: 20, shields: 10, traits: [invincible]}
    Unused type 1: {code: 91, label: Cargo Ship (Unused), body: [120, 120, 128, 128], strength: 125, speed: 36, traits: [men]}
    Unused type 2: {code: 92, label: Mercenary Gunship (Unused), body: [120, 120, 128, 128], strength: 125, speed: 36, traits: [men]}
    Zerg Lurker Egg: {code: 97, label: Lurker Egg, body: [128, 128, 120, 120], strength: 200, points: 500}
    Zerg Lurker: {code: 103, body: [120, 120, 128, 128], strength: 125, speed: 36, build-score: 250, points: 500, traits: [men, creatable]}
    Disruption Field: {code: 105, label: Disruption Web, body: [480, 320, 472, 312], strength: 800, traits: [invincible]}
    Uraj Crystal: {code: 128, body: [128, 128, 120, 120], strength: 10000, traits: [powerup, invincible, creatable]}
    Khalis Crystal: {code: 129, body: [128, 128, 120, 120], strength: 10000, traits: [powerup, invincible, creatable]}
    Mineral Field (Type 1): {code: 176, body: [256, 128, 248, 120], plot: [2, 1], strength: 100000, build-score: 10, points: 10, traits: [invincible, creatable, resource]}
    Mineral Field (Type 2): {code: 177, body: [256, 128, 248, 120], plot: [2, 1], strength: 100000, build-score: 10, points: 10, traits: [invincible, creatable, resource]}
    Mineral Field (Type 3): {code: 178, body: [256, 128, 248, 120], plot: [2, 1], strength: 100000, build-score: 10, points: 10, traits: [invincible, creatable, resource]}
    Vespene Geyser: {code: 188, body: [512, 256, 504, 248], plot: [4, 2], strength: 100000, build-score: 10, points: 10, traits: [invincible, creatable, resource]}
    Zerg Marker: {code: 191, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible]}
    Terran Marker: {code: 192, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible]}
    Protoss Marker: {code: 193, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible]}
    Zerg Beacon: {code: 194, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible, creatable]}
    Terran Beacon: {code: 195, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible, creatable]}
    Protoss Beacon: {code: 196, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible, creatable]}
    Zerg Flag Beacon: {code: 197, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible, creatable]}
    Terran Flag Beacon: {code: 198, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible, creatable]}
    Protoss Flag Beacon: {code: 199, body: [384, 256, 376, 248], plot: [3, 2], strength: 100000, traits: [invincible, creatable]}
    Dark Swarm: {code: 202, body: [640, 640, 632, 632], strength: 800, traits: [invincible]}
    Floor Missile Trap: {code: 203, body: [256, 256, 248, 248], strength: 50, points: 100}
    Floor Hatch (UNUSED): {code: 204, label: Floor Hatch (Unused), body: [1024, 512, 1016, 504], strength: 100000, points: 10, traits: [invincible]}
    Left Upper Level Door: {code: 205, body: [200, 136, 352, 160], strength: 100000, points: 10, traits: [invincible]}
    Right Upper Level Door: {code: 206, body: [352, 136, 200, 160], strength: 100000, points: 10, traits: [invincible]}
    Left Pit Door: {code: 207, body: [328, 136, 224, 160], strength: 100000, points: 10, traits: [invincible]}
    Right Pit Door: {code: 208, body: [224, 136, 328, 160], strength: 100000, points: 10, traits: [invincible]}
    Floor Gun Trap: {code: 209, body: [256, 256, 248, 248], strength: 50, points: 100}
    Left Wall Missile Trap: {code: 210, body: [128, 128, 120, 120], strength: 50, points: 100}
    Left Wall Flame Trap: {code: 211, body: [128, 128, 120, 120], strength: 50, points: 100}
    Right Wall Missile Trap: {code: 212, body: [128, 128, 120, 120], strength: 50, points: 100}
    Right Wall Flame Trap: {code: 213, body: [128, 128, 120, 120], strength: 50, points: 100}
    Start Location: {code: 214, body: [384, 256, 384, 256], plot: [4, 3], strength: 800}
    Flag: {code: 215, body: [128, 128, 120, 120], strength: 100000, traits: [powerup, invincible, creatable]}
    Young Chrysalis: {code: 216, body: [128, 128, 120, 120], strength: 800, traits: [powerup, invincible, creatable]}
    Psi Emitter: {code: 217, body: [128, 128, 120, 120], strength: 800, traits: [powerup, invincible, creatable]}
    Data Disc: {code: 218, body: [128, 128, 120, 120], strength: 800, traits: [powerup, invincible, creatable]}
    Khaydarin Crystal: {code: 219, body: [128, 128, 120, 120], strength: 800, traits: [powerup, invincible, creatable]}
    Mineral Chunk (Type 1): {code: 220, label: Mineral Cluster Type 1, body: [128, 128, 120, 120], strength: 800, traits: [powerup]}
    Mineral Chunk (Type 2): {code: 221, label: Mineral Cluster Type 2, body: [128, 128, 120, 120], strength: 800, traits: [powerup]}
    Vespene Orb (Protoss Type 1): {code: 222, label: Protoss Vespene Gas Orb Type 1, body: [128, 128, 120, 120], strength: 800, traits: [powerup]}
    Vespene Orb (Protoss Type 2): {code: 223, label: Protoss Vespene Gas Orb Type 2, body: [128, 128, 120, 120], strength: 800, traits: [powerup]}
    Vespene Sac (Zerg Type 1): {code: 224, label: Zerg Vespene Gas Sac Type 1, body: [128, 128, 120, 120], strength: 800, traits: [powerup]}
    Vespene Sac (Zerg Type 2): {code: 225, label: Zerg Vespene Gas Sac Type 2, body: [128, 128, 120, 120], strength: 800, traits: [powerup]}
    Vespene Tank (Terran Type 1): {code: 226, label: Terran Vespene Gas Tank Type 1, body: [128, 128, 120, 120], strength: 800, traits: [powerup]}
    Vespene Tank (Terran Type 2): {code: 227, label: Terran Vespene Gas Tank Type 2, body: [128, 128, 120, 120], strength: 800, traits: [powerup]}
  aircraft:
    Terran Wraith: {code: 8, body: [152, 120, 144, 112], strength: 120, speed: 36, build-score: 400, points: 800, traits: [men, energy, creatable]}
    Terran Science Vessel: {code: 9, body: [256, 264, 256, 128], strength: 200, speed: 36, build-score: 625, points: 1250, traits: [men, energy, creatable]}
    Terran Dropship: {code: 11, body: [192, 128, 192, 160], strength: 150, speed: 36, build-score: 300, points: 600, traits: [men, creatable]}
    Terran Battlecruiser: {code: 12, body: [296, 232, 296, 232], strength: 500, speed: 36, build-score: 1200, points: 2400, traits: [men, energy, creatable]}
    Nuclear Missile: {code: 14, body: [56, 112, 56, 112], strength: 100, speed: 36, build-score: 800, traits: [men, invincible]}
    Tom Kazansky (Wraith): {code: 21, body: [152, 120, 144, 112], strength: 500, speed: 36, points: 1600, traits: [men, energy, creatable]}
    Magellan (Science Vessel): {code: 22, body: [256, 264, 256, 128], strength: 800, speed: 36, points: 2500, traits: [men, energy, creatable]}
    Arcturus Mengsk (Battlecruiser): {code: 27, body: [296, 232, 296, 232], strength: 1000, speed: 36, points: 4800, traits: [men, energy]}
    Hyperion (Battlecruiser): {code: 28, body: [296, 232, 296, 232], strength: 850, speed: 36, points: 4800, traits: [men, energy, creatable]}
    Norad II (Battlecruiser): {code: 29, body: [296, 232, 296, 232], strength: 700, speed: 36, points: 4800, traits: [men, energy, creatable]}
    Scanner Sweep: {code: 33, body: [104, 104, 104, 136], strength: 0}
    Zerg Overlord: {code: 42, body: [200, 200, 192, 192], strength: 200, speed: 36, build-score: 100, points: 200, traits: [men, creatable]}
    Zerg Mutalisk: {code: 43, body: [176, 176, 168, 168], strength: 120, speed: 36, build-score: 300, points: 600, traits: [men, creatable]}
    Zerg Guardian: {code: 44, body: [176, 176, 168, 168], strength: 150, speed: 36, build-score: 550, points: 1100, traits: [men, creatable]}
    Zerg Queen: {code: 45, body: [192, 192, 184, 184], strength: 120, speed: 36, build-score: 400, points: 800, traits: [men, energy, creatable]}
    Zerg Scourge: {code: 47, body: [96, 96, 88, 88], strength: 25, speed: 36, build-score: 100, points: 200, traits: [men, creatable]}
    Matriarch (Queen): {code: 49, body: [192, 192, 184, 184], strength: 300, speed: 36, points: 1600, traits: [men, energy, creatable]}
    Kukulza (Mutalisk): {code: 55, body: [176, 176, 168, 168], strength: 300, speed: 36, points: 1200, traits: [men, creatable]}
    Kukulza (Guardian): {code: 56, body: [176, 176, 168, 168], strength: 400, speed: 36, points: 2200, traits: [men, creatable]}
    Yggdrasill (Overlord): {code: 57, body: [200, 200, 192, 192], strength: 1000, speed: 36, points: 400, traits: [men, creatable]}
    Terran Valkyrie: {code: 58, body: [192, 128, 192, 160], strength: 200, speed: 36, build-score: 400, points: 800, traits: [men, creatable]}
    Cocoon: {code: 59, label: Mutalisk Cocoon, body: [128, 128, 120, 120], strength: 200, points: 1100}
    Protoss Corsair: {code: 60, body: [144, 128, 136, 120], strength: 100, shields: 80, speed: 36, build-score: 350, points: 700, traits: [men, energy, creatable]}
    Zerg Devourer: {code: 62, body: [176, 176, 168, 168], strength: 250, speed: 36, build-score: 550, points: 1100, traits: [men, creatable]}
    Protoss Shuttle: {code: 69, body: [160, 128, 152, 120], strength: 80, shields: 60, speed: 36, build-score: 200, points: 400, traits: [men, creatable]}
    Protoss Scout: {code: 70, body: [144, 128, 136, 120], strength: 150, shields: 100, speed: 36, build-score: 650, points: 1300, traits: [men, creatable]}
    Protoss Arbiter: {code: 71, body: [176, 176, 168, 168], strength: 200, shields: 150, speed: 36, build-score: 1025, points: 2050, traits: [men, energy, creatable]}
    Protoss Carrier: {code: 72, body: [256, 256, 248, 248], strength: 300, shields: 150, speed: 36, build-score: 950, points: 1900, traits: [men, creatable]}
    Protoss Interceptor: {code: 73, body: [64, 64, 56, 56], strength: 40, shields: 40, speed: 36, build-score: 30, points: 60, traits: [men]}
    Mojo (Scout): {code: 80, body: [144, 128, 136, 120], strength: 400, shields: 400, speed: 36, points: 2600, traits: [men, creatable]}
    Gantrithor (Carrier): {code: 82, body: [256, 256, 248, 248], strength: 800, shields: 500, speed: 36, points: 3800, traits: [men, creatable]}
    Protoss Observer: {code: 84, body: [128, 128, 120, 120], strength: 40, shields: 20, speed: 36, build-score: 225, points: 450, traits: [men, creatable]}
    Danimoth (Arbiter): {code: 86, body: [176, 176, 168, 168], strength: 600, shields: 500, speed: 36, points: 4100, traits: [men, energy, creatable]}
    Artanis (Scout): {code: 88, body: [144, 128, 136, 120], strength: 250, shields: 250, speed: 36, points: 2400, traits: [men, creatable]}
    Kakaru (Twilight): {code: 94, label: Kakaru (Twilight Critter), body: [128, 128, 120, 120], strength: 60, speed: 36, points: 10, traits: [men, creatable]}
    Raszagal (Dark Templar): {code: 98, label: Raszagal (Corsair), body: [192, 128, 192, 160], strength: 100, shields: 60, speed: 36, points: 1300, traits: [men, energy]}
    Map Revealer: {code: 101, body: [104, 104, 104, 136], strength: 1, traits: [creatable]}
    Gerard DuGalle (Ghost): {code: 102, label: Gerard DuGalle (BattleCruiser), body: [296, 232, 296, 232], strength: 700, speed: 36, points: 4800, traits: [men, energy]}
  building:
    Terran Command Center: {code: 106, body: [464, 328, 464, 328], plot: [4, 3], strength: 1500, build-score: 400, points: 1200, traits: [factory, creatable]}
    Terran Comsat Station: {code: 107, body: [296, 128, 248, 200], plot: [2, 2], strength: 500, build-score: 75, points: 225, traits: [energy, creatable]}
    Terran Nuclear Silo: {code: 108, body: [296, 128, 248, 200], plot: [2, 2], strength: 600, build-score: 75, points: 225, traits: [creatable]}
    Terran Supply Depot: {code: 109, body: [304, 176, 304, 208], plot: [3, 2], strength: 500, build-score: 50, points: 150, traits: [creatable]}
    Terran Refinery: {code: 110, body: [448, 256, 448, 248], plot: [4, 2], strength: 750, build-score: 50, points: 150, traits: [creatable, resource]}
    Terran Barracks: {code: 111, body: [384, 320, 448, 256], plot: [4, 3], strength: 1000, build-score: 75, points: 225, traits: [factory, creatable]}
    Terran Academy: {code: 112, body: [320, 256, 352, 192], plot: [3, 2], strength: 600, build-score: 100, points: 300, traits: [creatable]}
    Terran Factory: {code: 113, body: [448, 320, 448, 320], plot: [4, 3], strength: 1250, build-score: 200, points: 600, traits: [factory, creatable]}
    Terran Starport: {code: 114, body: [384, 320, 384, 304], plot: [4, 3], strength: 1300, build-score: 200, points: 600, traits: [factory, creatable]}
    Terran Control Tower: {code: 115, body: [376, 192, 224, 176], plot: [2, 2], strength: 500, build-score: 100, points: 300, traits: [creatable]}
    Terran Science Facility: {code: 116, body: [384, 304, 384, 304], plot: [4, 3], strength: 850, build-score: 275, points: 825, traits: [creatable]}
    Terran Covert Ops: {code: 117, body: [376, 192, 224, 176], plot: [2, 2], strength: 750, build-score: 75, points: 225, traits: [creatable]}
    Terran Physics Lab: {code: 118, body: [376, 192, 224, 176], plot: [2, 2], strength: 600, build-score: 75, points: 225, traits: [creatable]}
    Unused Terran Bldg type 1: {code: 119, label: Starbase (Unused), body: [384, 256, 376, 248], strength: 0}
    Terran Machine Shop: {code: 120, body: [312, 192, 248, 192], plot: [2, 2], strength: 750, build-score: 75, points: 225, traits: [creatable]}
    Unused Terran Bldg type 2: {code: 121, label: Repair Bay (Unused), body: [384, 384, 376, 376], strength: 0}
    Terran Engineering Bay: {code: 122, body: [384, 256, 384, 224], plot: [4, 3], strength: 850, build-score: 65, points: 195, traits: [creatable]}
    Terran Armory: {code: 123, body: [384, 256, 376, 176], plot: [3, 2], strength: 750, build-score: 100, points: 300, traits: [creatable]}
    Terran Missile Turret: {code: 124, body: [128, 256, 128, 128], plot: [2, 2], strength: 200, build-score: 50, points: 150, traits: [creatable]}
    Terran Bunker: {code: 125, body: [256, 192, 256, 128], plot: [3, 2], strength: 350, build-score: 50, points: 150, traits: [creatable]}
    Norad II (Crashed Battlecruiser): {code: 126, label: Norad II (Crashed), body: [384, 256, 376, 248], strength: 700, points: 5000, traits: [creatable]}
    Ion Cannon: {code: 127, body: [384, 256, 376, 248], plot: [3, 2], strength: 2000, points: 5000, traits: [creatable]}
    Infested Command Center: {code: 130, body: [464, 328, 464, 328], plot: [4, 3], strength: 1500, build-score: 300, points: 900, traits: [factory, creatable]}
    Zerg Hatchery: {code: 131, body: [392, 256, 392, 256], plot: [4, 3], strength: 1250, build-score: 300, points: 900, traits: [factory, creatable]}
    Zerg Lair: {code: 132, body: [392, 256, 392, 256], plot: [4, 3], strength: 1800, build-score: 100, points: 1200, traits: [factory, creatable]}
    Zerg Hive: {code: 133, body: [392, 256, 392, 256], plot: [4, 3], strength: 2500, build-score: 100, points: 1500, traits: [factory, creatable]}
    Zerg Nydus Canal: {code: 134, body: [256, 256, 248, 248], plot: [2, 2], strength: 250, build-score: 75, points: 225, traits: [creatable]}
    Zerg Hydralisk Den: {code: 135, body: [320, 256, 320, 192], plot: [3, 2], strength: 850, build-score: 100, points: 300, traits: [creatable]}
    Zerg Defiler Mound: {code: 136, body: [384, 256, 384, 32], plot: [4, 2], strength: 850, build-score: 150, points: 450, traits: [creatable]}
    Zerg Greater Spire: {code: 137, body: [224, 256, 224, 192], plot: [2, 2], strength: 1000, build-score: 200, points: 1350, traits: [creatable]}
    Zerg Queen's Nest: {code: 138, body: [304, 224, 256, 224], plot: [3, 2], strength: 850, build-score: 175, points: 525, traits: [creatable]}
    Zerg Evolution Chamber: {code: 139, body: [352, 256, 256, 160], plot: [3, 2], strength: 750, build-score: 40, points: 120, traits: [creatable]}
    Zerg Ultralisk Cavern: {code: 140, body: [320, 256, 256, 248], plot: [3, 2], strength: 600, build-score: 275, points: 825, traits: [creatable]}
    Zerg Spire: {code: 141, body: [224, 256, 224, 192], plot: [2, 2], strength: 600, build-score: 250, points: 750, traits: [creatable]}
    Zerg Spawning Pool: {code: 142, body: [288, 224, 320, 144], plot: [3, 2], strength: 750, build-score: 75, points: 225, traits: [creatable]}
    Zerg Creep Colony: {code: 143, body: [192, 192, 184, 184], plot: [2, 2], strength: 400, build-score: 40, points: 120, traits: [creatable]}
    Zerg Spore Colony: {code: 144, body: [192, 192, 184, 184], plot: [2, 2], strength: 400, build-score: 25, points: 195, traits: [creatable]}
    Unused Zerg Bldg: {code: 145, label: Unused Zerg Building 1, body: [384, 384, 376, 376], strength: 0, build-score: 10, points: 10}
    Zerg Sunken Colony: {code: 146, body: [192, 192, 184, 184], plot: [2, 2], strength: 300, build-score: 40, points: 240, traits: [creatable]}
    Zerg Overmind (With Shell): {code: 147, body: [640, 256, 632, 320], plot: [5, 3], strength: 5000, points: 10000, traits: [creatable]}
    Zerg Overmind: {code: 148, body: [640, 256, 632, 320], plot: [5, 3], strength: 2500, points: 10000, traits: [creatable]}
    Zerg Extractor: {code: 149, body: [512, 256, 504, 248], plot: [4, 2], strength: 750, build-score: 25, points: 75, traits: [creatable, resource]}
    Mature Crysalis: {code: 150, body: [256, 256, 248, 248], plot: [2, 2], strength: 250, points: 5000, traits: [creatable]}
    Zerg Cerebrate: {code: 151, body: [320, 256, 256, 248], plot: [3, 2], strength: 1500, points: 2500, traits: [creatable]}
    Zerg Cerebrate Daggoth: {code: 152, body: [320, 256, 256, 248], plot: [3, 2], strength: 1500, points: 2500, traits: [creatable]}
    Unused Zerg Bldg 5: {code: 153, label: Unused Zerg Building 2, body: [128, 128, 120, 120], strength: 0, build-score: 10, points: 10}
    Protoss Nexus: {code: 154, body: [448, 312, 448, 312], plot: [4, 3], strength: 750, shields: 750, build-score: 400, points: 1200, traits: [factory, creatable]}
    Protoss Robotics Facility: {code: 155, body: [288, 128, 320, 160], plot: [3, 2], strength: 500, shields: 500, build-score: 300, points: 900, traits: [factory, creatable]}
    Protoss Pylon: {code: 156, body: [128, 96, 128, 160], plot: [2, 2], strength: 300, shields: 300, build-score: 50, points: 150, traits: [creatable]}
    Protoss Assimilator: {code: 157, body: [384, 256, 384, 192], plot: [4, 2], strength: 450, shields: 450, build-score: 50, points: 150, traits: [creatable, resource]}
    Protoss Unused type 1: {code: 158, label: Unused Protoss Building 1, body: [512, 384, 504, 376], strength: 300, shields: 300, build-score: 10, points: 10}
    Protoss Observatory: {code: 159, body: [352, 128, 352, 224], plot: [3, 2], strength: 250, shields: 250, build-score: 175, points: 525, traits: [creatable]}
    Protoss Gateway: {code: 160, body: [384, 256, 384, 320], plot: [4, 3], strength: 500, shields: 500, build-score: 75, points: 225, traits: [factory, creatable]}
    Protoss Unused type 2: {code: 161, label: Unused Protoss Building 2, body: [384, 384, 376, 376], strength: 0, shields: 1}
    Protoss Photon Cannon: {code: 162, body: [160, 128, 160, 128], plot: [2, 2], strength: 100, shields: 100, build-score: 100, points: 300, traits: [creatable]}
    Protoss Citadel of Adun: {code: 163, body: [192, 192, 320, 192], plot: [3, 2], strength: 450, shields: 450, build-score: 200, points: 600, traits: [creatable]}
    Protoss Cybernetics Core: {code: 164, body: [320, 192, 320, 192], plot: [3, 2], strength: 500, shields: 500, build-score: 100, points: 300, traits: [creatable]}
    Protoss Templar Archives: {code: 165, body: [256, 192, 256, 192], plot: [3, 2], strength: 500, shields: 500, build-score: 250, points: 750, traits: [creatable]}
    Protoss Forge: {code: 166, body: [288, 192, 288, 160], plot: [3, 2], strength: 550, shields: 550, build-score: 100, points: 300, traits: [creatable]}
    Protoss Stargate: {code: 167, body: [384, 320, 384, 256], plot: [4, 3], strength: 600, shields: 600, build-score: 300, points: 900, traits: [factory, creatable]}
    Stasis Cell/Prison: {code: 168, body: [512, 384, 504, 376], plot: [4, 3], strength: 2000, points: 5000, traits: [creatable]}
    Protoss Fleet Beacon: {code: 169, body: [320, 256, 376, 192], plot: [3, 2], strength: 500, shields: 500, build-score: 350, points: 1050, traits: [creatable]}
    Protoss Arbiter Tribunal: {code: 170, body: [352, 224, 352, 224], plot: [3, 2], strength: 500, shields: 500, build-score: 450, points: 1350, traits: [creatable]}
    Protoss Robotics Support Bay: {code: 171, body: [256, 256, 256, 160], plot: [3, 2], strength: 450, shields: 450, build-score: 125, points: 375, traits: [creatable]}
    Protoss Shield Battery: {code: 172, body: [256, 128, 256, 128], plot: [3, 2], strength: 200, shields: 200, build-score: 50, points: 150, traits: [energy, creatable]}
    Khaydarin Crystal Formation: {code: 173, body: [512, 384, 504, 376], plot: [4, 3], strength: 100000, points: 2500, traits: [invincible, creatable]}
    Protoss Temple: {code: 174, body: [896, 384, 888, 376], plot: [7, 3], strength: 1500, points: 5000, traits: [creatable]}
    Xel'Naga Temple: {code: 175, body: [640, 272, 632, 504], plot: [5, 4], strength: 5000, points: 5000, traits: [creatable]}
    Cave: {code: 179, label: Cave (Unused), body: [256, 256, 248, 248], strength: 800, build-score: 10, points: 10, traits: [invincible]}
    Cave-in: {code: 180, label: Cave-in (Unused), body: [256, 256, 248, 248], strength: 800, build-score: 10, points: 10, traits: [invincible]}
    Cantina: {code: 181, label: Cantina (Unused), body: [256, 256, 248, 248], strength: 800, build-score: 10, points: 10}
    Mining Platform: {code: 182, label: Mining Platform (Unused), body: [128, 128, 120, 120], strength: 800, build-score: 10, points: 10}
    Independent Command Center: {code: 183, label: Independent Command Center (Unused), body: [128, 128, 120, 120], strength: 800, build-score: 10, points: 10}
    Independent Starport: {code: 184, label: Independent Starport (Unused), body: [256, 256, 248, 248], strength: 800, build-score: 10, points: 10}
    Jump Gate: {code: 185, label: Independent Jump Gate (Unused), body: [128, 128, 120, 120], strength: 800, build-score: 10, points: 10}
    Ruins: {code: 186, label: Ruins (Unused), body: [128, 128, 120, 120], strength: 800, build-score: 10, points: 10}
    Kyadarin Crystal Formation: {code: 187, label: Khadarin Crystal Formation (Unused), body: [128, 128, 120, 120], strength: 800, build-score: 10, points: 10}
    Warp Gate: {code: 189, body: [384, 256, 376, 248], plot: [3, 2], strength: 700, points: 2000, traits: [creatable]}
    Psi Disrupter: {code: 190, body: [640, 304, 552, 376], plot: [5, 3], strength: 2000, points: 3600, traits: [creatable]}
    Power Generator: {code: 200, body: [448, 224, 504, 344], plot: [4, 3], strength: 800, points: 600, traits: [creatable]}
    Overmind Cocoon: {code: 201, body: [384, 256, 376, 248], plot: [3, 2], strength: 2500, points: 4000, traits: [creatable]}
