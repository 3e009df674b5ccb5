#pragma once

#include "core/analysis/why/explanation.h"
#include "core/play/session.h"

namespace sortie {

/// A trigger's live state in a few words, cheap enough for every row of a table.
struct TriggerStatus {
    Finding finding = Finding::Waiting;
    QString text;
};

TriggerStatus statusOf(TriggerId trigger, const Session& session);

/// The enabled triggers that have not fired, in the scenario's order.
std::vector<TriggerId> triggersNeverFired(const Session& session);

int countOfFiredTriggers(const Session& session);

} // namespace sortie
