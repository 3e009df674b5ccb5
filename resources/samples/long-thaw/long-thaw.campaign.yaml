format: 1
name: The Long Thaw
missions:
  # It records its survivors, and Thaw inherits them whichever way the player goes.
  - file: foothold.sortie.yaml
    next: [fuel-depot.sortie.yaml, thaw.sortie.yaml]
  - file: fuel-depot.sortie.yaml
    choice: Raid the fuel depot first, to delay the column
    next: [thaw.sortie.yaml]
  - file: thaw.sortie.yaml
    choice: Attack across the ford at once
