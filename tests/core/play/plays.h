#pragma once

#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/play/trace_text.h"
#include "tests/core/games/red_alert/missions.h"

#include <QRegularExpression>

namespace sortie::test {

/// The living entities of a type that are on the map, oldest first.
inline std::vector<const Entity*> activeOfType(const Session& session, const QString& type)
{
    std::vector<const Entity*> found;
    for (const Entity& entity : session.world().entities) {
        if (entity.isActive() && entity.type->name.key == type)
            found.push_back(&entity);
    }
    return found;
}

/// A session together with its trace.
struct Play {
    explicit Play(const Scenario& scenario, const PlayOptions& options = {})
        : session(scenario, rulesFor(scenario), options)
    {
        session.openTrace(&trace);
    }

    Play& until(int frame, const QString& script = {})
    {
        playScript(session, *readScript(script, session.scenario(), session.rules()), frame,
                   &trace);
        return *this;
    }

    [[nodiscard]] TriggerId trigger(const QString& name) const
    {
        return *findTriggerNamed(name, session.scenario());
    }

    /// The trace's lines, with spaces for tabs.
    [[nodiscard]] QStringList lines() const
    {
        return traceLines(trace, session.scenario(), session.rules())
            .replace('\t', ' ')
            .split('\n', Qt::SkipEmptyParts);
    }

    [[nodiscard]] QString remarks() const
    {
        QStringList texts;
        for (const TraceEvent& event : trace) {
            if (const auto* remark = event.as<traced::Remark>())
                texts.append(remark->text);
        }
        return texts.join('\n');
    }

    Session session;
    Trace trace;
};

} // namespace sortie::test
