ruleset: beacons
extends: open
label: Beacons
types:
  building:
    beacon: {label: Beacon, image: tower}
figures:
  beacon: {Strength: 10}
