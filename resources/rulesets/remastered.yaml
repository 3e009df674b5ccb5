ruleset: remastered
extends: red-alert
target: {key: remastered, label: Remastered}
encoding: UTF-8
features: [stock-messages-only, stock-types-only, lobby]
limits: {briefing-length: 0}
habits:
  ignores-digest: true
  # It marks a solo mission by a key, and reads the briefing from one line of any length.
  has-remastered-keys: true
  ignored-sections: [Easy, Normal, Difficult]
