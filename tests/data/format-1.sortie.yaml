# Written for format 1. Every later release must open this file as it is.
format: 1
ruleset: red-alert
name: Café # beside the name
briefing: "Hold the # crossroads."
theater: snow
settings:
  one-time-only: true
  carry-over-money: 0.25
houses:
  - {house: Greece, credits: 5000, tech-level: 10, allies: [England]}
rules:
  2TNK: {Strength: 500}
messages:
  200: Tanks are coming.
variables:
  - {number: 5, name: alarm}
teams:
  # The relief force.
  - name: armr
    house: Greece
    origin: 0
    members: [2TNK x3, E1]
    script: [{move: B}, {guard: 30s}, {set-global: alarm}]
triggers:
  # The first of two.
  - name: rnf1
    kind: event
    owner: Greece
    repeat: once # spent at once
    when: {all: [{entered-by: Greece}, {elapsed: 1m}]}
    do: [{reinforce: armr}]
    cells: [[40, 52], [41, 52]]
  # The second.
  - name: rnf1
    kind: event
    repeat: always
    when: {elapsed: 1:30}
    do: [{raw: {of: red-alert-action, code: 57, fields: [3, 4, 5]}}, {force-trigger: "rnf1#2"}]
waypoints:
  - {number: 0, at: [33, 52]}
  - {number: 1, name: B, at: [45, 52]}
objects:
  - {type: JEEP, house: Greece, at: [38, 52], facing: 64, health: 50%} # the scout
  - {type: E1, house: USSR, at: [50, 50], spot: north-east, order: hunt, trigger: rnf1}
floors:
  - size: [128, 128]
    bounds: [32, 32, 64, 64]
kept:
  - section: Mod
    lines: [[Key, !!binary "/w=="]]
# The end.
