#pragma once

#include "core/analysis/why/explainer.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie {

/// A condition at the head of a statement: "Entered by Greece".
QString conditionLabel(const Clause& clause, const Sentences& sentences);

/// The figures and objects behind an event that tests the state.
std::vector<Explanation> detailsOf(EventCondition word, const Clause& clause, const Caller& caller,
                                   Explainer& why);

/// A heading over some entities, each linked to the map. A long list is cut short.
Explanation listOfEntities(const QString& heading, const std::vector<const Entity*>& entities,
                           const Explainer& why);

/// A win or a loss has been asked for: when it comes, or what blocks it.
Explanation explainPendingVerdict(Explainer& why);

} // namespace sortie
