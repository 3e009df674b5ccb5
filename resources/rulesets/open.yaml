ruleset: open
frames-per-second: 15
encoding: UTF-8
trigger-kinds: [event, scan, region, tile]
# Land speeds, standing orders and weapons.
stock-figures: red-alert-figures
weapons: [M1Carbine, Colt45, 75mm, 90mm, Vulcan, TurretGun, DogJaw, Dragon]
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
types:
  infantry:
    hero: {code: 0, label: Hero, image: E7}
    soldier: {code: 1, label: Soldier, image: E1}
    villager: {code: 2, label: Villager, image: C1, traits: [civilian]}
  vehicle:
    tank: {code: 0, label: Tank, image: 2TNK, traits: [turret]}
  building:
    house: {code: 0, label: House, image: V02, footprint: 11/11, traits: [counted]}
    tower: {code: 1, label: Guard tower, image: PBOX, traits: [counted]}
  terrain:
    tree: {code: 0, label: Tree, image: T08}
figures:
  hero: {Strength: 100, Speed: 8, Sight: 6, Primary: Colt45, Points: 25}
  soldier: {Strength: 50, Speed: 4, Sight: 4, Primary: M1Carbine, Points: 5}
  villager: {Strength: 25, Speed: 5, Sight: 2, Points: 1}
  tank: {Strength: 400, Armor: heavy, Speed: 8, ROT: 5, Sight: 5, Tracked: yes, Primary: 90mm, Points: 40}
  house: {Strength: 400, Armor: wood, Sight: 3, Points: 5}
  tower: {Strength: 400, Armor: wood, Sight: 5, Primary: Vulcan, Points: 50}
tiles:
  Clear:
    grass: {id: 0, land: C}
  Road:
    road: {id: 1, land: D}
  Water:
    water: {id: 2, land: W}
  Shore:
    sand: {id: 3, land: B}
  Rough:
    rough: {id: 4, land: G}
  Cliff:
    rock: {id: 5, land: K}
