ruleset: open
label: Your own game
frames-per-second: 15
encoding: UTF-8
features: [event-triggers, scan-triggers, region-triggers, tile-triggers, floors, tile-sheets,
  passability, waypoints, regions, properties, teams, named-variables, mixed-words, hero, dialogues,
  house-settings, rule-overrides, combat, noises, symmetry]
terms:
  variable: {key: variable, label: variable %1}
  variables: {label: Variables}
  region: {label: region %1}
  house: {label: House}
  theater: {label: Theater}
  trigger: trigger1
lists-from: red-alert
# Land speeds, standing orders, projectiles and warheads.
stock-figures: red-alert-figures
weapons: [Blade, Spear, Musket, Shell, Bolt]
limits: {map-size: 1024}
theaters:
  meadow: {label: Meadow}
  snow: {label: Snow}
  dungeon: {label: Dungeon}
houses:
  Gold: "#e6c13c"
  Blue: "#6fa8f0"
  Red: "#dc3228"
  Green: "#46b450"
  Orange: "#f08a28"
  Grey: "#9aa0a8"
  Violet: "#8a5cd8"
  Brown: "#96643c"
# An image that is the key of a tile is drawn as that tile.
types:
  infantry:
    hero: {code: 0, label: Hero, image: hero}
    soldier: {code: 1, label: Soldier, image: E1}
    villager: {code: 2, label: Villager, image: villager}
    guard: {code: 3, label: Guardsman, image: guard}
    elder: {code: 4, label: Elder, image: elder}
    child: {code: 5, label: Child, image: child}
    wolf: {code: 6, label: Wolf, image: wolf}
    figure: {code: 7, label: Token, image: marker}
  vehicle:
    tank: {code: 0, label: Tank, image: 2TNK, traits: [turret]}
  building:
    house: {code: 0, label: Cottage, image: house, footprint: 11/11, traits: [counted]}
    tower: {code: 1, label: Guard tower, image: tower, traits: [counted]}
  terrain:
    tree: {code: 0, label: Tree, image: tree}
figures:
  hero: {Strength: 100, Speed: 25, Sight: 6, Primary: Blade, Points: 25}
  soldier: {Strength: 50, Speed: 8, Sight: 4, Primary: Musket, Points: 5}
  villager: {Strength: 25, Speed: 18, Sight: 4, Points: 1}
  guard: {Strength: 200, Speed: 16, Sight: 4, Primary: Spear, Points: 10}
  elder: {Strength: 25, Speed: 6, Sight: 3, Points: 1}
  child: {Strength: 15, Speed: 18, Sight: 4, Points: 1}
  wolf: {Strength: 40, Speed: 22, Sight: 5, Primary: Spear, Points: 5}
  figure: {Strength: 50, Speed: 12, Sight: 4, Points: 1}
  tank: {Strength: 300, Armor: heavy, Speed: 10, ROT: 8, Sight: 5, Tracked: yes, Primary: Shell, Points: 40}
  house: {Strength: 400, Armor: wood, Sight: 3, Points: 5}
  tower: {Strength: 400, Armor: wood, Sight: 5, Primary: Bolt, Points: 50}
  Blade: {Damage: 15, Projectile: Invisible, ROF: 12, Range: 1.6, Speed: 100, Warhead: SA}
  Spear: {Damage: 12, Projectile: Invisible, ROF: 15, Range: 1.6, Speed: 100, Warhead: SA}
  Musket: {Damage: 15, Projectile: Invisible, ROF: 20, Range: 3, Speed: 100, Warhead: SA}
  Shell: {Damage: 40, Projectile: Cannon, ROF: 35, Range: 4.75, Speed: 60, Warhead: AP}
  Bolt: {Damage: 30, Projectile: Invisible, ROF: 25, Range: 5, Speed: 100, Warhead: SA}
# A tile's id is its place in resources/open/tiles.svg. The land "-" leaves the cell as the layers
# below make it.
tiles:
  Ground:
    grass: {id: 0, land: C}
    road: {id: 1, land: D}
    water: {id: 2, land: W}
    sand: {id: 3, land: B}
    rough: {id: 4, land: G}
    rock: {id: 5, land: K}
    flagstones: {id: 6, land: D}
    planks: {id: 8, land: D}
    carpet: {id: 9, land: D}
    lava: {id: 10, land: K}
  Walls:
    brick-wall: {id: 7, land: K}
    hedge: {id: 11, land: K}
    fence: {id: 12, land: K}
    pillar: {id: 30, land: K}
  Decoration:
    flowers: {id: 13, land: "-"}
    crops: {id: 14, land: "-"}
    torch: {id: 15, land: "-"}
    well: {id: 28, land: K}
    barrel: {id: 29, land: K}
    bones: {id: 31, land: "-"}
    tank: {id: 64, land: K}
    house: {id: 65, land: K}
    tower: {id: 66, land: K}
    tree: {id: 67, land: K}
  Doors and devices:
    yellow-door: {id: 16, land: "-"}
    blue-door: {id: 17, land: "-"}
    red-door: {id: 18, land: "-"}
    gate: {id: 19, land: "-"}
    stairs-up: {id: 20, land: "-"}
    stairs-down: {id: 21, land: "-"}
    shop: {id: 22, land: "-"}
    sign: {id: 23, land: "-"}
    chest: {id: 24, land: "-"}
    lever: {id: 25, land: "-"}
    plate: {id: 26, land: "-"}
    crystal: {id: 27, land: "-"}
  Items:
    yellow-key: {id: 32, land: "-"}
    blue-key: {id: 33, land: "-"}
    red-key: {id: 34, land: "-"}
    potion: {id: 35, land: "-"}
    red-gem: {id: 36, land: "-"}
    blue-gem: {id: 37, land: "-"}
    coins: {id: 38, land: "-"}
    sword: {id: 39, land: "-"}
    shield: {id: 40, land: "-"}
    heart: {id: 41, land: "-"}
    scroll: {id: 42, land: "-"}
    crown: {id: 43, land: "-"}
    bell: {id: 44, land: "-"}
    star: {id: 45, land: "-"}
    lantern: {id: 46, land: "-"}
    marker: {id: 47, land: "-"}
  Monsters:
    slime: {id: 48, land: "-"}
    red-slime: {id: 49, land: "-"}
    bat: {id: 50, land: "-"}
    skeleton: {id: 51, land: "-"}
    ghost: {id: 52, land: "-"}
    dark-knight: {id: 53, land: "-"}
    warlock: {id: 54, land: "-"}
    dragon: {id: 55, land: "-"}
  People:
    hero: {id: 56, land: "-"}
    guard: {id: 57, land: "-"}
    villager: {id: 58, land: "-"}
    elder: {id: 59, land: "-"}
    merchant: {id: 60, land: "-"}
    princess: {id: 61, land: "-"}
    wolf: {id: 62, land: "-"}
    child: {id: 63, land: "-"}
