# The stock game's figures, under the names by which a mission overrides them.
base:
  General:
    APMineDamage: 1000
    AVMineDamage: 1200
    AllyReveal: yes
    AtomDamage: 1000
    BadgerBombCount: 1
    BailCount: 28
    BallisticScatter: 1.0
    BaseBias: 2
    BaseDefenseDelay: .25
    BridgeStrength: 1000
    BuildSpeed: .8
    BuildupTime: .06
    C4Delay: .03
    ChronoDuration: 3
    ChronoKillCargo: yes
    ChronoTechLevel: 12
    CloseEnough: 2.75
    ConditionRed: 25%
    ConditionYellow: 50%
    CrateMaximum: 255
    CrateMinimum: 1
    CrateRadius: 3.0
    CrateRegen: 3
    Crush: 1.5
    CurleyShuffle: no
    DamageDelay: 1
    DropZoneRadius: 4
    EnemyHealth: yes
    ExpSpread: .3
    FineDiffControl: no
    FireSupress: 1
    FlashLowPower: yes
    GPSTechLevel: 8
    GameSpeeBias: 1
    GapRadius: 10
    GapRegenInterval: .1
    GemValue: 50
    GoldValue: 25
    Gravity: 3
    GrowthRate: 2
    HomingScatter: 2.0
    IdleActionFrequency: .1
    Incoming: 10
    IronCurtain: .75
    LZScanRadius: 16
    MCVUndeploy: no
    MaxDamage: 1000
    MessageDelay: .6
    MinDamage: 1
    MineAware: yes
    MovieTime: .06
    NamedCivilians: no
    OreExplosive: no
    OreGrows: yes
    OreSpreads: yes
    OreTruckRate: 1
    ParaTech: 5
    ParabombTech: 8
    PlayerAutoCrush: no
    PlayerReturnFire: no
    PlayerScatter: no
    ProneDamage: 50%
    QuakeChance: 20%
    QuakeDamage: 33%
    RadarJamRadius: 15
    RefundPercent: 50%
    ReloadRate: .04
    RepairPercent: 20%
    RepairRate: .016
    RepairStep: 7
    SavourDelay: .03
    SeparateAircraft: no
    ShroudRate: 4
    SilverCrate: HealBase
    SoloCrateMoney: 2000
    SpeakDelay: 2
    SpyPlaneTech: 5
    Stray: 2.0
    SubmergeDelay: .02
    SurvivorRate: .4
    SuspendDelay: 2
    SuspendPriority: 20
    TeamDelay: .6
    TimerWarning: 2
    TreeTargeting: no
    TurboBoost: 1.5
    URepairPercent: 20%
    URepairStep: 10
    UnitCrateType: none
    VortexChance: 20%
    VortexDamage: 200
    VortexRange: 10
    VortexSpeed: 10
    WaterCrate: Money
    WaterCrateChance: 20%
    WoodCrate: Money
  MultiplayerDefaults: {AIPlayers: no, Bases: yes, CaptureTheFlag: no, Crates: yes, MaxMoney: 10000, Money: 10000, OreGrows: yes, ShadowGrow: no}
  Recharge: {Chrono: 7, GPS: 8, IronCurtain: 11, Nuke: 13, ParaBomb: 14, Paratrooper: 7, Saboteur: 14, Sonar: 10, SpyPlane: 3}
  Maximums: {Aircraft: 100, Building: 500, Bullet: 50, Factory: 32, Infantry: 500, Overlay: 1, Players: 8, Projectile: 20, Smudge: 1, Team: 60, TeamType: 60, Template: 1, Terrain: 500, TrigType: 80, Trigger: 200, Unit: 500, Vessel: 100, Warhead: 10, Weapon: 55}
  AI:
    AALimit: 10
    AARatio: .14
    AirstripLimit: 5
    AirstripRatio: .12
    AttackDelay: 5
    AttackInterval: 3
    AutocreateTime: 5
    BarracksLimit: 2
    BarracksRatio: .16
    BaseSizeAdd: 3
    CompEasyBonus: yes
    CreditReserve: 100
    DefenseLimit: 40
    DefenseRatio: .4
    HelipadLimit: 5
    HelipadRatio: .12
    InfantryBaseMult: 1
    InfantryReserve: 3000
    OreFarScan: 48
    OreNearScan: 6
    Paranoid: yes
    PathDelay: .01
    PatrolScan: .016
    PowerEmergency: 75%
    PowerSurplus: 50
    RefineryLimit: 4
    RefineryRatio: .16
    TeslaLimit: 10
    TeslaRatio: .16
    WarLimit: 2
    WarRatio: .1
  IQ: {Aircraft: 4, AutoCrush: 2, ContentScan: 4, GuardArea: 4, Harvester: 2, MaxIQLevels: 5, Production: 5, RepairSell: 1, Scatter: 3, SellBack: 2, SuperWeapons: 4}
  England: {Airspeed: 1.0, Armor: 1.1, BuildTime: 1.0, Cost: 1.0, Firepower: 1.0, Groundspeed: 1.0, ROF: 1.0}
  Germany: {Airspeed: 1.0, Armor: 1.0, BuildTime: 1.0, Cost: 1.0, Firepower: 1.1, Groundspeed: 1.0, ROF: 1.0}
  France: {Airspeed: 1.0, Armor: 1.0, BuildTime: 1.0, Cost: 1.0, Firepower: 1.0, Groundspeed: 1.0, ROF: 1.1}
  Ukraine: {Airspeed: 1.0, Armor: 1.0, BuildTime: 1.0, Cost: 1.0, Firepower: 1.0, Groundspeed: 1.1, ROF: 1.0}
  USSR: {Airspeed: 1.0, Armor: 1.0, BuildTime: 1.0, Cost: 0.9, Firepower: 1.0, Groundspeed: 1.0, ROF: 1.0}
  Greece: {Airspeed: 1.0, Armor: 1.0, BuildTime: 1.0, Cost: 1.0, Firepower: 1.0, Groundspeed: 1.0, ROF: 1.0}
  Turkey: {Airspeed: 1.0, Armor: 1.0, BuildTime: 1.0, Cost: 1.0, Firepower: 1.0, Groundspeed: 1.0, ROF: 1.0}
  Spain: {Airspeed: 1.0, Armor: 1.0, BuildTime: 1.0, Cost: 1.0, Firepower: 1.0, Groundspeed: 1.0, ROF: 1.0}
  Easy: {Airspeed: 1.2, Armor: 1.2, BuildDelay: .001, BuildTime: .8, ContentScan: yes, Cost: .8, DestroyWalls: yes, Firepower: 1.2, Groundspeed: 1.2, ROF: .8, RepairDelay: .001}
  Normal: {Airspeed: 1.0, Armor: 1.0, BuildDelay: .03, BuildSlowdown: yes, BuildTime: 1, ContentScan: yes, Cost: 1.0, DestroyWalls: yes, Firepower: 1.0, Groundspeed: 1.0, ROF: 1.0, RepairDelay: .02}
  Difficult: {Airspeed: .8, Armor: .8, BuildDelay: .1, BuildSlowdown: yes, BuildTime: 1.0, Cost: 1.0, DestroyWalls: no, Firepower: .8, Groundspeed: .8, ROF: 1.2, RepairDelay: .05}
  V2RL: {Ammo: 1, Armor: light, Cost: 700, Crewed: yes, NoMovingFire: yes, Owner: soviet, Points: 40, Prerequisite: "weap,dome", Primary: SCUD, ROT: 5, Sight: 5, Speed: 7, Strength: 150, TechLevel: 4, Tracked: yes}
  1TNK: {Armor: heavy, Cost: 700, Crewed: yes, Owner: allies, Points: 30, Prerequisite: weap, Primary: 75mm, ROT: 5, Sight: 4, Speed: 9, Strength: 300, TechLevel: 4, Tracked: yes}
  3TNK: {Armor: heavy, Cost: 950, Crewed: yes, Owner: soviet, Points: 50, Prerequisite: weap, Primary: 105mm, ROT: 5, Secondary: 105mm, Sight: 5, Speed: 7, Strength: 400, TechLevel: 4, Tracked: yes}
  2TNK: {Armor: heavy, Cost: 800, Crewed: yes, Owner: allies, Points: 40, Prerequisite: weap, Primary: 90mm, ROT: 5, Sight: 5, Speed: 8, Strength: 400, TechLevel: 6, Tracked: yes}
  4TNK: {Armor: heavy, Cost: 1700, Crewed: yes, Owner: soviet, Points: 60, Prerequisite: "weap,stek", Primary: 120mm, ROT: 5, Secondary: MammothTusk, SelfHealing: yes, Sight: 6, Speed: 4, Strength: 600, TechLevel: 10, Tracked: yes}
  MRJ: {Armor: light, Cost: 600, Crewed: yes, Owner: allies, Points: 30, Prerequisite: "weap,dome", ROT: 5, Sight: 7, Speed: 9, Strength: 110, TechLevel: 12, Tracked: yes}
  MGG: {Armor: light, Cost: 600, Crewed: yes, Owner: allies, Points: 40, Prerequisite: "weap,atek", ROT: 5, Sight: 4, Speed: 9, Strength: 110, TechLevel: 11}
  ARTY: {Armor: light, Cost: 600, Crewed: yes, NoMovingFire: yes, Owner: allies, Points: 35, Prerequisite: weap, Primary: 155mm, ROT: 2, Sight: 5, Speed: 6, Strength: 75, TechLevel: 8, Tracked: yes}
  HARV: {Armor: heavy, Cost: 1400, Crewed: yes, Owner: "allies,soviet", Points: 55, Prerequisite: "weap,proc", ROT: 5, SelfHealing: yes, Sight: 4, Speed: 6, Strength: 600, TechLevel: 1, Tracked: yes}
  MCV: {Armor: light, Cost: 2500, Crewed: yes, Owner: "allies,soviet", Points: 60, Prerequisite: "weap,fix", ROT: 5, Sight: 4, Speed: 6, Strength: 600, TechLevel: 11}
  JEEP: {Armor: light, Cost: 600, Crewed: yes, Owner: allies, Points: 20, Prerequisite: weap, Primary: M60mg, ROT: 10, Sight: 6, Speed: 10, Strength: 150, TechLevel: 3}
  APC: {Armor: heavy, Cost: 800, Owner: allies, Passengers: 5, Points: 25, Prerequisite: "weap,tent", Primary: M60mg, ROT: 5, Sight: 5, Speed: 10, Strength: 200, TechLevel: 5, Tracked: yes}
  MNLY: {Ammo: 5, Armor: heavy, Cost: 800, Crewed: yes, Owner: "allies,soviet", Points: 50, Prerequisite: "weap,fix", ROT: 5, Sight: 5, Speed: 9, Strength: 100, TechLevel: 3, Tracked: yes}
  TRUK: {Armor: light, Cost: 500, Owner: "soviet,allies", Passengers: 1, Points: 5, ROT: 5, Sight: 3, Speed: 10, Strength: 110, TechLevel: -1}
  SS: {Armor: light, Cloakable: yes, Cost: 950, Owner: soviet, Points: 45, Prerequisite: spen, Primary: TorpTube, ROT: 7, Sight: 6, Speed: 6, Strength: 120, TechLevel: 5}
  DD: {Armor: heavy, Cost: 1000, Owner: allies, Points: 50, Prerequisite: syrd, Primary: Stinger, ROT: 7, Secondary: DepthCharge, Sensors: Yes, Sight: 6, Speed: 6, Strength: 400, TechLevel: 7}
  CA: {Armor: heavy, Cost: 2000, Owner: allies, Points: 60, Prerequisite: "syrd,atek", Primary: 8Inch, ROT: 5, Secondary: 8Inch, Sensors: Yes, Sight: 7, Speed: 4, Strength: 700, TechLevel: 10}
  LST: {Armor: heavy, Cost: 700, Owner: "allies,soviet", Passengers: 5, Points: 25, ROT: 10, Sight: 6, Speed: 14, Strength: 350, TechLevel: 3}
  PT: {Armor: heavy, Cost: 500, Owner: allies, Points: 30, Prerequisite: syrd, Primary: 2Inch, ROT: 7, Secondary: DepthCharge, Sensors: Yes, Sight: 7, Speed: 9, Strength: 200, TechLevel: 5}
  DOG: {Armor: none, Cost: 200, GuardRange: 7, IsCanine: yes, Owner: soviet, Points: 5, Prerequisite: kenn, Primary: DogJaw, Sight: 5, Speed: 4, Strength: 12, TechLevel: 3}
  E1: {Armor: none, Cost: 100, Owner: "allies,soviet", Points: 5, Primary: M1Carbine, Sight: 4, Speed: 4, Strength: 50, TechLevel: 1}
  E2: {Armor: none, Cost: 160, Explodes: yes, Owner: soviet, Points: 10, Primary: Grenade, Sight: 4, Speed: 5, Strength: 50, TechLevel: 1}
  E3: {Armor: none, Cost: 300, DoubleOwned: yes, Owner: allies, Points: 10, Primary: RedEye, Secondary: Dragon, Sight: 4, Speed: 3, Strength: 45, TechLevel: 2}
  E4: {Armor: none, Cost: 300, Explodes: yes, Owner: soviet, Points: 15, Prerequisite: stek, Primary: Flamer, Sight: 4, Speed: 3, Strength: 40, TechLevel: 6}
  E6: {Armor: none, Cost: 500, Infiltrate: yes, Owner: "soviet,allies", Points: 20, Sight: 4, Speed: 4, Strength: 25, TechLevel: 5}
  SPY: {Armor: none, Cost: 500, Infiltrate: yes, Owner: allies, Points: 15, Prerequisite: dome, Sight: 5, Speed: 4, Strength: 25, TechLevel: 6}
  THF: {Armor: none, Cost: 500, Infiltrate: yes, Owner: allies, Points: 10, Prerequisite: atek, Sight: 5, Speed: 4, Strength: 25, TechLevel: 11}
  E7: {Armor: none, C4: yes, Cost: 1200, DoubleOwned: yes, Infiltrate: yes, Owner: "allies,soviet", Points: 25, Prerequisite: atek, Primary: Colt45, Secondary: Colt45, Sight: 6, Speed: 5, Strength: 100, TechLevel: 11}
  MEDI: {Armor: none, Cost: 800, Owner: allies, Points: 15, Primary: Heal, Sight: 3, Speed: 4, Strength: 80, TechLevel: 2}
  GNRL: {Armor: none, Cost: 0, Infiltrate: yes, Owner: "allies,soviet", Points: 15, Primary: Pistol, Sight: 3, Speed: 5, Strength: 80, TechLevel: -1}
  C1: {Ammo: 10, Armor: none, Cost: 10, Fraidycat: yes, Image: C1, Owner: "allies,soviet", Points: 1, Primary: Pistol, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C2: {Armor: none, Cost: 10, Fraidycat: yes, Image: C1, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C3: {Armor: none, Cost: 10, Fraidycat: yes, Image: C2, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C4: {Armor: none, Cost: 10, Fraidycat: yes, Image: C2, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C5: {Armor: none, Cost: 10, Fraidycat: yes, Image: C2, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C6: {Armor: none, Cost: 10, Fraidycat: yes, Image: C1, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C7: {Ammo: 10, Armor: none, Cost: 10, Fraidycat: yes, Image: C1, Owner: "allies,soviet", Points: 1, Primary: Pistol, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C8: {Armor: none, Cost: 10, Fraidycat: yes, Image: C1, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C9: {Armor: none, Cost: 10, Fraidycat: yes, Image: C1, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  C10: {Armor: none, Cost: 10, Fraidycat: yes, Image: C1, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  EINSTEIN: {Armor: none, Cost: 10, Fraidycat: yes, Owner: allies, Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  DELPHI: {Ammo: 10, Armor: none, Cost: 10, Owner: "allies,soviet", Points: 1, Primary: Pistol, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  CHAN: {Armor: none, Cost: 10, Owner: "allies,soviet", Points: 1, Sight: 2, Speed: 5, Strength: 25, TechLevel: -1}
  BADR: {Ammo: 5, Armor: light, Cost: 10, Owner: soviet, Passengers: 5, Points: 20, Prerequisite: afld, Primary: ParaBomb, ROT: 5, Sight: 0, Speed: 16, Strength: 60, TechLevel: -1}
  U2: {Ammo: 1, Armor: heavy, Cost: 10, Owner: soviet, Points: 5, Prerequisite: afld, Primary: Camera, ROT: 7, Sight: 0, Speed: 40, Strength: 2000, TechLevel: -1}
  MIG: {Ammo: 3, Armor: light, Cost: 1200, GuardRange: 30, Owner: soviet, Points: 50, Prerequisite: afld, Primary: Maverick, ROT: 5, Secondary: Maverick, Sight: 0, Speed: 20, Strength: 50, TechLevel: 10}
  YAK: {Ammo: 15, Armor: light, Cost: 800, Crewed: yes, GuardRange: 30, Owner: soviet, Points: 25, Prerequisite: afld, Primary: ChainGun, ROT: 5, Secondary: ChainGun, Sight: 0, Speed: 16, Strength: 60, TechLevel: 5}
  TRAN: {Armor: light, Cost: 1200, Owner: soviet, Passengers: 5, Points: 35, Prerequisite: hpad, ROT: 5, Sight: 0, Speed: 12, Strength: 90, TechLevel: 11}
  HELI: {Ammo: 6, Armor: heavy, Cost: 1200, Crewed: yes, GuardRange: 30, Owner: allies, Points: 50, Prerequisite: hpad, Primary: Hellfire, ROT: 4, Secondary: Hellfire, Sight: 0, Speed: 16, Strength: 225, TechLevel: 9}
  HIND: {Ammo: 12, Armor: heavy, Cost: 1200, Crewed: yes, GuardRange: 30, Owner: soviet, Points: 40, Prerequisite: hpad, Primary: ChainGun, ROT: 4, Sight: 0, Speed: 12, Strength: 225, TechLevel: 9}
  IRON: {Armor: wood, Capturable: true, Cost: 2800, Crewed: yes, Owner: soviet, Points: 100, Power: -200, Powered: true, Prerequisite: stek, Sight: 10, Strength: 400, TechLevel: 12}
  FCOM: {Armor: wood, Bib: yes, Capturable: true, Cost: 0, Crewed: yes, Owner: soviet, Points: 40, Power: -200, Sight: 10, Strength: 400, TechLevel: -1}
  ATEK: {Armor: wood, Bib: yes, Capturable: true, Cost: 1500, Crewed: yes, Owner: allies, Points: 85, Power: -200, Prerequisite: "weap,dome", Sight: 10, Strength: 400, TechLevel: 10}
  PDOX: {Armor: wood, Capturable: true, Cost: 2800, Crewed: yes, Owner: allies, Points: 100, Power: -200, Powered: true, Prerequisite: atek, Sight: 10, Strength: 400, TechLevel: 12}
  WEAP: {Armor: light, Bib: yes, Capturable: true, Cost: 2000, Crewed: yes, Owner: "soviet,allies", Points: 80, Power: -30, Prerequisite: proc, Sight: 4, Strength: 1000, TechLevel: 3}
  SYRD: {Adjacent: 8, Armor: light, BaseNormal: no, Capturable: true, Cost: 650, Owner: allies, Points: 80, Power: -30, Prerequisite: powr, Sight: 4, Strength: 1000, TechLevel: 3, WaterBound: yes}
  SPEN: {Adjacent: 8, Armor: light, BaseNormal: no, Capturable: true, Cost: 650, Owner: soviet, Points: 80, Power: -30, Prerequisite: powr, Sight: 4, Strength: 1000, TechLevel: 3, WaterBound: yes}
  PBOX: {Armor: wood, Cost: 400, Crewed: yes, Owner: allies, Points: 50, Power: -15, Prerequisite: tent, Primary: Vulcan, Sensors: yes, Sight: 5, Strength: 400, TechLevel: 2}
  HBOX: {Armor: wood, Cost: 600, Crewed: yes, Owner: allies, Points: 60, Power: -15, Prerequisite: tent, Primary: Vulcan, Sensors: yes, Sight: 5, Strength: 600, TechLevel: 3}
  TSLA: {Ammo: 3, Armor: heavy, Cost: 1500, Crewed: yes, Owner: soviet, Points: 80, Power: -150, Powered: true, Prerequisite: weap, Primary: TeslaZap, Sensors: yes, Sight: 8, Strength: 400, TechLevel: 7}
  GUN: {Armor: heavy, Cost: 600, Crewed: yes, Owner: allies, Points: 50, Power: -40, Prerequisite: tent, Primary: TurretGun, ROT: 12, Sensors: yes, Sight: 6, Strength: 400, TechLevel: 4}
  AGUN: {Armor: heavy, Cost: 600, Crewed: yes, Owner: allies, Points: 50, Power: -50, Powered: true, Prerequisite: dome, Primary: ZSU-23, ROT: 15, Secondary: ZSU-23, Sight: 6, Strength: 400, TechLevel: 5}
  FTUR: {Armor: heavy, Cost: 600, Crewed: yes, Explodes: no, Owner: soviet, Points: 65, Power: -20, Prerequisite: barr, Primary: FireballLauncher, Sensors: yes, Sight: 6, Strength: 400, TechLevel: 2}
  FACT: {Armor: heavy, Bib: yes, Capturable: true, Cost: 2500, Crewed: yes, Owner: "allies,soviet", Points: 80, Power: 0, Sight: 5, Strength: 1000, TechLevel: -1}
  PROC: {Armor: wood, Bib: yes, Capturable: true, Cost: 2000, Crewed: yes, Owner: "allies,soviet", Points: 80, Power: -30, Prerequisite: powr, Sight: 6, Storage: 2000, Strength: 900, TechLevel: 1}
  SILO: {Armor: wood, Capturable: true, Cost: 150, Owner: "allies,soviet", Points: 25, Power: -10, Prerequisite: proc, Sight: 4, Storage: 1500, Strength: 300, TechLevel: 1}
  HPAD: {Armor: wood, Bib: yes, Capturable: true, Cost: 1500, Crewed: yes, Owner: "allies,soviet", Points: 70, Power: -10, Prerequisite: dome, Sight: 5, Strength: 800, TechLevel: 9}
  DOME: {Armor: wood, Bib: yes, Capturable: true, Cost: 1000, Crewed: yes, Owner: "allies,soviet", Points: 60, Power: -40, Powered: true, Prerequisite: proc, Sensors: yes, Sight: 10, Strength: 1000, TechLevel: 3}
  GAP: {Armor: wood, Capturable: true, Cost: 500, Crewed: yes, Owner: allies, Points: 35, Power: -60, Powered: true, Prerequisite: atek, Sight: 10, Strength: 1000, TechLevel: 10}
  SAM: {Armor: heavy, Cost: 750, Crewed: yes, Owner: soviet, Points: 50, Power: -20, Prerequisite: dome, Primary: Nike, ROT: 30, Sight: 5, Strength: 400, TechLevel: 9}
  MSLO: {Armor: heavy, Cost: 2500, Crewed: yes, Owner: "soviet,allies", Points: 90, Power: -100, Prerequisite: stek, Primary: none, Sight: 5, Strength: 400, TechLevel: 13}
  AFLD: {Armor: heavy, Capturable: true, Cost: 600, Crewed: yes, Owner: soviet, Points: 70, Power: -30, Prerequisite: dome, Sight: 7, Strength: 1000, TechLevel: 5}
  POWR: {Armor: wood, Bib: yes, Capturable: true, Cost: 300, Crewed: yes, Owner: "allies,soviet", Points: 40, Power: 100, Prerequisite: fact, Sight: 4, Strength: 400, TechLevel: 1}
  APWR: {Armor: wood, Bib: yes, Capturable: true, Cost: 500, Crewed: yes, Owner: "allies,soviet", Points: 50, Power: 200, Prerequisite: powr, Sight: 4, Strength: 700, TechLevel: 8}
  STEK: {Armor: wood, Bib: yes, Capturable: true, Cost: 1500, Crewed: yes, Owner: soviet, Points: 85, Power: -100, Prerequisite: "weap,dome", Sight: 4, Strength: 600, TechLevel: 6}
  HOSP: {Armor: wood, Bib: yes, Capturable: true, Crewed: yes, Points: 20, Power: -20, Sight: 4, Strength: 400, TechLevel: -1}
  BIO: {Armor: wood, Bib: yes, Crewed: yes, Points: 30, Power: -40, Sight: 4, Strength: 600, TechLevel: -1}
  BARR: {Armor: wood, Bib: yes, Capturable: true, Cost: 300, Crewed: yes, Owner: soviet, Points: 30, Power: -20, Prerequisite: powr, Sight: 5, Strength: 800, TechLevel: 1}
  TENT: {Armor: wood, Bib: yes, Capturable: true, Cost: 300, Crewed: yes, Owner: allies, Points: 30, Power: -20, Prerequisite: powr, Sight: 5, Strength: 800, TechLevel: 1}
  KENN: {Armor: wood, Cost: 200, Owner: soviet, Points: 25, Power: -10, Prerequisite: barr, Sight: 4, Strength: 400, TechLevel: 3}
  FIX: {Armor: wood, Capturable: true, Cost: 1200, Crewed: yes, Owner: "allies,soviet", Points: 80, Power: -30, Prerequisite: weap, Sight: 5, Strength: 800, TechLevel: 3}
  SBAG: {Adjacent: 1, Armor: none, Cost: 25, Owner: allies, Points: 1, Repairable: false, Sight: 0, Strength: 1, TechLevel: 2}
  BRIK: {Adjacent: 1, Armor: none, Cost: 100, Owner: "allies,soviet", Points: 5, Repairable: false, Sight: 0, Strength: 1, TechLevel: 8}
  FENC: {Adjacent: 1, Armor: none, Cost: 25, Owner: soviet, Points: 1, Repairable: false, Sight: 0, Strength: 1, TechLevel: 2}
  MISS: {Armor: wood, Bib: yes, Capturable: true, Points: 5, Strength: 400}
  CYCL: {Adjacent: 1, Armor: none, Cost: 75, Points: 1, Sight: 0, Strength: 1}
  BARB: {Adjacent: 1, Armor: wood, Cost: 25, Points: 1, Sight: 0, Strength: 1}
  WOOD: {Adjacent: 1, Points: 1, Sight: 0, Strength: 1}
  BARL: {Adjacent: 0, BaseNormal: no, Repairable: false, Strength: 10}
  BRL3: {Adjacent: 0, BaseNormal: no, Repairable: false, Strength: 10}
  MINV: {Adjacent: 0, BaseNormal: no, Invisible: yes, Repairable: false, Strength: 1, Unsellable: yes}
  MINP: {Adjacent: 0, BaseNormal: no, Invisible: yes, Repairable: false, Strength: 1, Unsellable: yes}
  FACF: {BaseNormal: no, Bib: yes, Capturable: true, Cost: 50, Image: FACT, Owner: allies, Points: 15, Power: -2, Sight: 4, Strength: 30, TechLevel: 1}
  WEAF: {BaseNormal: no, Bib: yes, Capturable: true, Cost: 50, Image: WEAP, Owner: allies, Points: 15, Power: -2, Prerequisite: proc, Sight: 4, Strength: 30, TechLevel: 3}
  SYRF: {Adjacent: 8, BaseNormal: no, Capturable: true, Cost: 50, Image: SYRD, Owner: allies, Points: 15, Power: -2, Prerequisite: powr, Sight: 4, Strength: 30, TechLevel: 3, WaterBound: yes}
  SPEF: {Adjacent: 8, BaseNormal: no, Capturable: true, Cost: 50, Image: SPEN, Owner: soviet, Points: 15, Power: -2, Sight: 4, Strength: 30, TechLevel: -1, WaterBound: yes}
  DOMF: {BaseNormal: no, Bib: yes, Capturable: true, Cost: 50, Image: DOME, Owner: allies, Points: 15, Power: -2, Prerequisite: proc, Sight: 4, Strength: 30, TechLevel: 3}
  V01: {Armor: wood, Capturable: true, Points: 5, Strength: 400}
  V02: {Armor: wood, Points: 5, Strength: 400}
  V03: {Armor: wood, Points: 5, Strength: 400}
  V04: {Armor: wood, Points: 5, Strength: 400}
  V05: {Armor: wood, Points: 5, Strength: 400}
  V06: {Armor: wood, Points: 5, Strength: 400}
  V07: {Armor: wood, Points: 5, Strength: 400}
  V08: {Armor: wood, Points: 5, Strength: 400}
  V09: {Armor: wood, Points: 5, Strength: 400}
  V10: {Armor: wood, Points: 5, Strength: 400}
  V11: {Armor: wood, Points: 5, Strength: 400}
  V12: {Armor: wood, Points: 5, Strength: 400}
  V13: {Armor: wood, Points: 5, Strength: 400}
  V14: {Armor: wood, Points: 5, Strength: 400}
  V15: {Armor: wood, Points: 5, Strength: 400}
  V16: {Armor: wood, Points: 5, Strength: 400}
  V17: {Armor: wood, Points: 5, Strength: 400}
  V18: {Armor: wood, Points: 5, Strength: 400}
  V19: {Armor: wood, Points: 5, Strength: 400}
  V20: {Armor: wood, Points: 5, Strength: 400}
  V21: {Armor: wood, Points: 5, Strength: 400}
  V22: {Armor: wood, Points: 5, Strength: 400}
  V23: {Armor: wood, Points: 5, Strength: 400}
  V24: {Armor: wood, Points: 5, Strength: 400}
  V25: {Armor: wood, Points: 5, Strength: 400}
  V26: {Armor: wood, Points: 5, Strength: 400}
  V27: {Armor: wood, Points: 5, Strength: 400}
  V28: {Armor: wood, Points: 5, Strength: 400}
  V29: {Armor: wood, Points: 5, Strength: 400}
  V30: {Armor: wood, Points: 5, Strength: 400}
  V31: {Armor: wood, Points: 5, Strength: 400}
  V32: {Armor: wood, Points: 5, Strength: 400}
  V33: {Armor: wood, Points: 5, Strength: 400}
  V34: {Armor: wood, Points: 5, Strength: 400}
  V35: {Armor: wood, Points: 5, Strength: 400}
  V36: {Armor: wood, Points: 5, Strength: 400}
  V37: {Armor: wood, Points: 5, Strength: 400}
  Colt45: {Damage: 50, Projectile: Invisible, ROF: 5, Range: 5.75, Speed: 100, Warhead: HollowPoint}
  ZSU-23: {Damage: 25, Projectile: Ack, ROF: 10, Range: 6, Speed: 100, Warhead: AP}
  Vulcan: {Damage: 40, Projectile: Invisible, ROF: 40, Range: 5, Speed: 100, Warhead: SA}
  Maverick: {Damage: 50, Projectile: HeatSeeker, ROF: 3, Range: 6, Speed: 30, Warhead: AP}
  Camera: {Camera: yes, Damage: 0, Projectile: Inivisble, ROF: 10, Range: 2.75, Speed: 100, Warhead: Super}
  FireballLauncher: {Damage: 125, Projectile: Fireball, ROF: 50, Range: 4, Speed: 12, Warhead: Fire}
  Flamer: {Damage: 70, Projectile: Fireball, ROF: 50, Range: 3.5, Speed: 12, Warhead: Fire}
  Sniper: {Damage: 100, Projectile: Invisible, ROF: 5, Range: 3.75, Speed: 100, Warhead: HollowPoint}
  ChainGun: {Damage: 40, Projectile: Invisible, ROF: 3, Range: 5, Speed: 100, Warhead: SA}
  Pistol: {Damage: 1, Projectile: Invisible, ROF: 7, Range: 1.75, Speed: 100, Warhead: SA}
  M1Carbine: {Damage: 15, Projectile: Invisible, ROF: 20, Range: 3, Speed: 100, Warhead: SA}
  Dragon: {Damage: 35, Projectile: HeatSeeker, ROF: 50, Range: 5, Speed: 25, Warhead: AP}
  Hellfire: {Damage: 40, Projectile: HeatSeeker, ROF: 60, Range: 4, Speed: 30, Warhead: AP}
  Grenade: {Damage: 50, Projectile: Lobbed, ROF: 60, Range: 4, Speed: 5, Warhead: HE}
  75mm: {Damage: 25, Projectile: Cannon, ROF: 40, Range: 4, Speed: 40, Warhead: AP}
  90mm: {Damage: 30, Projectile: Cannon, ROF: 50, Range: 4.75, Speed: 40, Warhead: AP}
  105mm: {Damage: 30, Projectile: Cannon, ROF: 70, Range: 4.75, Speed: 40, Warhead: AP}
  120mm: {Burst: 2, Damage: 40, Projectile: Cannon, ROF: 80, Range: 4.75, Speed: 40, Warhead: AP}
  TurretGun: {Damage: 40, Projectile: Cannon, ROF: 50, Range: 6, Speed: 40, Warhead: AP}
  MammothTusk: {Burst: 2, Damage: 75, Projectile: HeatSeeker, ROF: 80, Range: 5, Speed: 30, Warhead: HE}
  155mm: {Damage: 150, Projectile: Ballistic, ROF: 65, Range: 6, Speed: 12, Warhead: HE}
  M60mg: {Damage: 15, Projectile: Invisible, ROF: 20, Range: 4, Speed: 100, Warhead: SA}
  Napalm: {Damage: 100, Projectile: Bomblet, ROF: 20, Range: 4.5, Speed: 5, Warhead: Fire}
  TeslaZap: {Charges: yes, Damage: 100, Projectile: Invisible, ROF: 120, Range: 8.5, Speed: 100, Warhead: Super}
  Nike: {Damage: 50, Projectile: AAMissile, ROF: 20, Range: 7.5, Speed: 50, Warhead: AP}
  RedEye: {Damage: 50, Projectile: AAMissile, ROF: 50, Range: 7.5, Speed: 50, Warhead: AP}
  8Inch: {Damage: 500, Projectile: Ballistic, ROF: 160, Range: 22, Speed: 6, Supress: yes, Warhead: HE}
  Stinger: {Burst: 2, Damage: 30, Projectile: LaserGuided, ROF: 60, Range: 9, Speed: 20, TurboBoost: yes, Warhead: AP}
  TorpTube: {Damage: 90, Projectile: Torpedo, ROF: 60, Range: 9, Speed: 15, Warhead: AP}
  2Inch: {Damage: 25, Projectile: Cannon, ROF: 60, Range: 5.5, Speed: 25, Warhead: AP}
  DepthCharge: {Damage: 80, Projectile: Catapult, ROF: 60, Range: 5, Speed: 5, Warhead: AP}
  ParaBomb: {Damage: 300, Projectile: Parachute, ROF: 4, Range: 4.5, Speed: 5, Warhead: HE}
  DogJaw: {Damage: 100, Projectile: LeapDog, ROF: 10, Range: 2.2, Speed: 20, Warhead: Organic}
  Heal: {Damage: -50, Projectile: Invisible, ROF: 80, Range: 1.83, Speed: 100, Warhead: Organic}
  SCUD: {Damage: 600, Projectile: FROG, ROF: 400, Range: 10, Speed: 25, Warhead: HE}
  Invisible: {Inviso: yes}
  Cannon: {High: no}
  Fireball: {High: no}
  LeapDog: {Proximity: yes, ROT: 20}
  Ack: {AA: true, AG: false, Inviso: yes}
  Torpedo: {ASW: yes, UnderWater: yes}
  FROG: {Arm: 10, High: yes, Inaccurate: yes, Proximity: yes, Ranged: yes}
  HeatSeeker: {AA: yes, Arm: 2, High: yes, Inaccurate: yes, Proximity: yes, ROT: 5, Ranged: yes}
  LaserGuided: {AA: yes, Arm: 3, High: yes, Proximity: yes, ROT: 20, Ranged: yes}
  AAMissile: {AA: yes, AG: no, Arm: 3, High: yes, Proximity: yes, ROT: 20, Ranged: yes}
  Lobbed: {Arcing: yes, High: yes, Inaccurate: yes}
  Catapult: {AG: no, ASW: yes, Arcing: yes, High: yes, Inaccurate: yes}
  Bomblet: {Arm: 24, Dropping: yes, High: yes, RangeLimit: 24}
  Ballistic: {Arcing: yes, High: yes, Inaccurate: yes}
  Parachute: {Arm: 24, Dropping: yes, High: yes, Parachuted: yes, RangeLimit: 24}
  GPSSatellite: {High: yes}
  NukeUp: {High: yes}
  NukeDown: {High: yes}
  SA: {Explosion: 2, InfDeath: 1, Spread: 3, Verses: "100%,50%,60%,25%,25%"}
  HE: {Explosion: 5, InfDeath: 2, Spread: 6, Verses: "90%,75%,60%,25%,100%", Wall: yes, Wood: yes}
  AP: {Explosion: 4, InfDeath: 3, Spread: 3, Verses: "30%,75%,75%,100%,50%", Wall: yes, Wood: yes}
  Fire: {Explosion: 3, InfDeath: 4, Spread: 8, Verses: "90%,100%,60%,25%,50%", Wood: yes}
  HollowPoint: {Explosion: 1, InfDeath: 1, Spread: 1, Verses: "100%,5%,5%,5%,5%"}
  Super: {InfDeath: 5, Spread: 1, Verses: "100%,100%,100%,100%,100%"}
  Organic: {InfDeath: 0, Spread: 0, Verses: "100%,0%,0%,0%,0%"}
  Nuke: {Explosion: 6, InfDeath: 4, Ore: yes, Spread: 6, Verses: "90%,100%,60%,25%,50%", Wall: yes, Wood: yes}
  Clear: {Buildable: yes, Float: 0%, Foot: 90%, Track: 80%, Wheel: 60%}
  Rough: {Buildable: no, Float: 0%, Foot: 80%, Track: 70%, Wheel: 40%}
  Road: {Buildable: yes, Float: 0%, Foot: 100%, Track: 100%, Wheel: 100%}
  Water: {Buildable: no, Float: 100%, Foot: 0%, Track: 0%, Wheel: 0%}
  Rock: {Buildable: no, Float: 0%, Foot: 0%, Track: 0%, Wheel: 0%}
  Wall: {Buildable: no, Float: 0%, Foot: 0%, Track: 0%, Wheel: 0%}
  Ore: {Buildable: no, Float: 0%, Foot: 90%, Track: 70%, Wheel: 50%}
  Beach: {Buildable: no, Float: 0%, Foot: 80%, Track: 70%, Wheel: 40%}
  River: {Buildable: no, Float: 0%, Foot: 0%, Track: 0%, Wheel: 0%}
  Powerups:
    Armor: "10,ARMOR,2.0"
    Cloak: "0,STEALTH2"
    Darkness: "1,EMPULSE"
    Explosion: "5,NONE,500"
    Firepower: "10,FPOWER,2.0"
    HealBase: "1,INVUN"
    ICBM: "1,MISSILE2"
    Invulnerability: "3,INVULBOX,1.0"
    Money: "50,DOLLAR,2000"
    Napalm: "5,NONE,600"
    ParaBomb: "3,PARABOX"
    Reveal: "1,EARTH"
    Sonar: "3,SONARBOX"
    Speed: "10,SPEED,1.7"
    Squad: "20,NONE"
    TimeQuake: "3,TQUAKE"
    Unit: "20,NONE"
  Sleep: {Rate: 1, Recruitable: no, Retaliate: no, Scatter: no, Zombie: yes}
  Harmless: {NoThreat: yes, Rate: .5, Recruitable: no, Retaliate: no}
  Sticky: {Paralyzed: yes, Rate: .016, Recruitable: no, Scatter: no}
  Attack: {AARate: .016, Rate: .016}
  Move: {Rate: .016}
  QMove: {Rate: .016}
  Retreat: {Rate: .1, Recruitable: no, Retaliate: no}
  Guard: {AARate: .016, Rate: .050}
  Enter: {Rate: .016, Recruitable: no, Retaliate: no}
  Capture: {Rate: .016, Recruitable: no, Retaliate: no, Scatter: no}
  Harvest: {Rate: .016, Recruitable: no, Retaliate: no, Scatter: no}
  Area Guard: {AARate: .032, Rate: .080, Recruitable: no}
  Hunt: {Rate: .016, Recruitable: no, Retaliate: no}
  Unload: {Rate: .016, Recruitable: no, Retaliate: no, Scatter: no}
  Sabotage: {Rate: .016, Recruitable: no}
  Construction: {Recruitable: no, Retaliate: no, Scatter: no}
  Selling: {NoThreat: yes, Recruitable: no, Retaliate: no, Scatter: no}
  Repair: {Rate: .08}
  Rescue: {Rate: .016}
  Missile: {Rate: .1}
aftermath:
  Aftermath: {CarrierLaunchDelay: 30, ChronoTankDuration: 2, MTankDistance: 20, QuakeBuildingDamage: 40%, QuakeDelay: 120, QuakeInfantryDamage: 0, QuakeUnitDamage: 45%}
  STNK: {Armor: heavy, Cloakable: yes, Cost: 800, Owner: "allies,soviet", Passengers: 1, Points: 25, Prerequisite: "weap,atek", Primary: APTusk, ROT: 5, SelfHealing: no, Sight: 5, Speed: 10, Strength: 200, TechLevel: -1, Tracked: yes}
  CARR: {Armor: heavy, Cost: 1200, Owner: "allies,soviet", Passengers: 5, Points: 25, Prerequisite: "hpad,atek", Primary: AirAssault, ROT: 7, Sight: 6, Speed: 6, Strength: 350, TechLevel: -1}
  CTNK: {Armor: light, Cost: 2400, Owner: allies, Points: 25, Prerequisite: atek, Primary: APTusk, ROT: 5, Sight: 5, Speed: 5, Strength: 350, TechLevel: 12, Tracked: yes}
  TTNK: {Armor: light, Cost: 1500, Crewed: yes, NoMovingFire: yes, Owner: soviet, Points: 30, Prerequisite: tsla, Primary: TTankZap, ROT: 5, Sight: 7, Speed: 8, Strength: 110, TechLevel: 8, Tracked: yes}
  DTRK: {Armor: light, Cost: 2400, Explodes: yes, Owner: "allies,soviet", Points: 5, Prerequisite: mslo, Primary: Democharge, ROT: 5, Sight: 3, Speed: 8, Strength: 110, TechLevel: 13}
  QTNK: {Armor: heavy, Cost: 2300, Crewed: no, Owner: soviet, Points: 60, Prerequisite: stek, Primary: none, ROT: 5, Sight: 6, Speed: 3, Strength: 300, TechLevel: 10, Tracked: yes}
  MSUB: {Armor: light, Cloakable: yes, Cost: 1650, Inaccurate: no, Owner: soviet, Points: 45, Prerequisite: stek, Primary: SubSCUD, ROT: 7, Sight: 6, Speed: 5, Strength: 150, TechLevel: 9}
  SHOK: {Armor: none, Cost: 900, Crushable: no, Explodes: no, NoMovingFire: yes, Owner: soviet, Points: 15, Prerequisite: tsla, Primary: PortaTesla, Sight: 4, Speed: 3, Strength: 80, TechLevel: 7}
  MECH: {Armor: none, Cost: 950, Owner: allies, Points: 15, Prerequisite: fix, Primary: GoodWrench, Sight: 3, Speed: 4, Strength: 60, TechLevel: 7}
  AirAssault: {Damage: 0, Projectile: Invisible, ROF: 60, Range: 127, Speed: 100, Warhead: Super}
  PortaTesla: {Charges: yes, Damage: 45, Projectile: Invisible, ROF: 70, Range: 3.5, Speed: 100, Warhead: Super}
  TTankZap: {Charges: yes, Damage: 100, Projectile: Invisible, ROF: 120, Range: 7, Speed: 100, Warhead: Super}
  GoodWrench: {Damage: -100, Projectile: Invisible, ROF: 80, Range: 1.83, Speed: 100, Warhead: Mechanical}
  Mechanical: {InfDeath: 0, Spread: 0, Verses: "100%,100%,100%,100%,100%"}
  SubSCUD: {Burst: 2, Damage: 400, Projectile: HeatSeeker, ROF: 120, Range: 14, Speed: 20, Warhead: HE}
  APTusk: {Burst: 2, Damage: 75, Projectile: HeatSeeker, ROF: 80, Range: 5, Speed: 30, Warhead: AP}
  Democharge: {Damage: 500, Projectile: Invisible, ROF: 80, Range: 1.75, Speed: 100, Warhead: Nuke}
  TurretGun: {Burst: 1}
  LST: {SelfHealing: no}
  FACF: {Armor: none}
  WEAF: {Armor: none}
  DOMF: {Armor: none}
  4TNK: {Explodes: no}
  C2: {Primary: none}
  C3: {Infiltrate: no, Primary: none}
  C4: {Infiltrate: no, Primary: none}
  C5: {Infiltrate: no}
  C6: {Infiltrate: no, Primary: none}
  C9: {Primary: none}
  MISS: {Owner: "allies,soviet"}
  BIO: {Capturable: false}
  GNRL: {Burst: 1, C4: no, DoubleOwned: no, Secondary: none}
  DOG: {Selfhealing: no}
  CHAN: {Infiltrate: no}
  E3: {Infiltrate: no}
  155mm: {Burst: 1}
  DELPHI: {Infiltrate: no}
multiplayer:
  Aftermath: {EngineerCaptureLevel: 66%, EngineerDamage: 33%, NewUnitsEnabled: 1}
  General: {GapRegenInterval: .9}
  GUN: {Cost: 800, Power: -55}
  TurretGun: {Damage: 60, ROF: 35, Speed: 50}
  Recharge: {IronCurtain: 5}
  BRIK: {Cost: 50}
  GAP: {Power: -90, Strength: 700}
  TSLA: {Strength: 600}
