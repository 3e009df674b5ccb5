#pragma once

#include "core/formats/yaml/scenario_yaml.h"
#include "tests/core/play/plays.h"

namespace sortie::test {

/// Greece's jeep `scout` at 40,40 on open ground, with more `objects` and further YAML keys. Each
/// of `triggers` is the keys of an event trigger, whose action is `none` unless it has one.
inline Scenario eventScene(const QByteArrayList& triggers, const QByteArray& objects = {},
                           const QByteArray& rest = {})
{
    QByteArray text = "format: 1\nruleset: red-alert\n"
                      "floors: [{size: [128, 128], bounds: [32, 32, 64, 64]}]\ntriggers:\n";
    for (const QByteArray& keys : triggers)
        text += "- {kind: event, " + keys + (keys.contains("do:") ? "}\n" : ", do: [none]}\n");
    text += "objects: [{name: scout, type: JEEP, house: Greece, at: [40, 40], order: sleep}, ";
    return orAbort(readYaml(text + objects + "]\n" + rest)).scenario;
}

/// The actions that ran, such as "50 a, 50 a/2, 51 b failed": a frame, a trigger, and /2 for its
/// second action.
inline QString actionsThatRan(const Play& play)
{
    const Scenario& scenario = play.session.scenario();
    QStringList actions;
    for (const TraceEvent& event : play.trace) {
        if (const auto* ran = event.as<traced::ActionRan>())
            actions << QString::number(event.frame) + ' '
                           + scenario.shown(scenario.triggers[ran->trigger].name)
                           + (ran->slot == 1 ? "/2" : "") + (ran->succeeded ? "" : " failed");
    }
    return actions.join(", ");
}

} // namespace sortie::test
