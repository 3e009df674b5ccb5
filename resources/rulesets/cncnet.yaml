ruleset: cncnet
extends: red-alert
target: {key: cncnet, label: CnCNet}
features: [messages-in-map, stock-types-only, lobby, online-only, coop-mode, start-teams,
  house-looks, drops-aircraft]
theaters:
  WINTER: {label: Winter, borrows: [0]}
  DESERT: {label: Desert, borrows: [0]}
  JUNGLE: {label: Jungle, borrows: [0]}
  BARREN: {label: Barren, borrows: [0, 2]}
  CAVE: {label: Cave, borrows: [0, 2]}
habits:
  ignores-digest: true
  skips-wall-buildings: true
  survives-list-underflow: true
  not-simulated:
    Basic: [HarvestClosestGems]
    AI: [EasyAIGoldValue, NormalAIGoldValue, HardAIGoldValue, EasyAIGemValue, NormalAIGemValue,
      HardAIGemValue, ReenableAITechUpCheck]
