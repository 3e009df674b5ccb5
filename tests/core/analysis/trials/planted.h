#pragma once

#include "tests/core/world/field.h"

// Small missions with a fault that shows under only some seeds.

namespace sortie::test {

/// Two tanks against two. `duel` fires after about a minute, in about half of the runs.
inline Scenario withTankDuel(const QByteArray& actions, const QByteArray& triggers,
                             const QByteArray& keys = {})
{
    return fieldWith(keys + R"(
settings: {player: Greece}
variables: [{number: 1, name: gate}]
floors: [{size: [128, 128], bounds: [48, 48, 32, 32]}]
objects:
  - {type: 2TNK, house: Greece, at: [68, 52]}
  - {type: 2TNK, house: Greece, at: [68, 53]}
  - {type: 2TNK, house: USSR, at: [71, 52], trigger: duel, order: hunt}
  - {type: 2TNK, house: USSR, at: [71, 53], order: hunt}
triggers:
  - {name: duel, kind: event, when: destroyed, do: [)"
                     + actions + "]}\n" + triggers);
}

/// The duel opens a gate, and a timer shuts it. At one minute they race.
inline Scenario gateShutAt(const QByteArray& time)
{
    return withTankDuel("{set-global: gate}", "  - {name: shut, kind: event, when: {elapsed: "
                                                  + time + "}, do: [{clear-global: gate}]}");
}

/// A wave crosses a river westward. The duel sends trucks the other way, over the same ford.
inline Scenario fordOfWidth(int cells)
{
    Scenario mission = withTankDuel(
        "{reinforce: trucks}",
        "  - {name: go, kind: event, when: {elapsed: 1m}, do: [{reinforce: wave}]}", R"(
waypoints: [{number: 0, name: east, at: [76, 68]}, {number: 1, name: west, at: [50, 68]}]
teams:
  - {name: wave, house: Greece, origin: east, members: [TRUK x4], script: [{move: west}]}
  - {name: trucks, house: Greece, origin: west, members: [TRUK x4], script: [{move: east}]})");
    flood(mission, {60, 40, 6, 28});
    flood(mission, {60, 68 + cells, 6, 20});
    return mission;
}

/// Two starts, west and east, on a plain.
inline Scenario skirmishPlain(bool eastHasOre)
{
    Scenario map = fieldWith("settings: {multiplayer: true}\n"
                             "floors: [{size: [128, 128], bounds: [36, 48, 56, 32]}]\n"
                             "waypoints: [{number: 0, at: [46, 60]}, {number: 1, at: [81, 60]}]");
    layOverlay(map, u"GOLD01", {38, 69, 14, 10});
    if (eastHasOre)
        layOverlay(map, u"GOLD01", {76, 69, 14, 10});
    return map;
}

} // namespace sortie::test
