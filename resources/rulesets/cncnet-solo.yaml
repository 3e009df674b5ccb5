ruleset: cncnet-solo
extends: red-alert
target: {key: cncnet-solo, label: CnCNet solo (3.03p)}
features: [messages-in-map, coop-mode, house-looks, house-extras, chained-missions,
  extended-actions, drops-aircraft]
theaters:
  WINTER: {label: Winter, borrows: [0]}
  DESERT: {label: Desert, borrows: [0]}
  JUNGLE: {label: Jungle, borrows: [0]}
habits:
  ignores-digest: true
  not-simulated:
    Basic: [ChronoReinforceTanks, UseSinglePlayerAtomDamage]
    AI: [EasyAIGoldValue, NormalAIGoldValue, HardAIGoldValue, EasyAIGemValue, NormalAIGemValue,
      HardAIGemValue, ReenableAITechUpCheck]
