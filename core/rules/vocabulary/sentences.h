#pragma once

#include "core/rules/rules.h"
#include "core/rules/vocabulary/vocabulary.h"

namespace sortie {

/// "1:00", "1:02:03" or, when it is not whole seconds, "0:01.25".
QString clockText(std::int64_t milliseconds);

/// Puts a scenario into the designer's words, as plain text in the present language.
class Sentences {
public:
    /// Both must outlive this.
    Sentences(const Scenario& scenario, const Rules& rules) : m_scenario(scenario), m_rules(rules)
    {
    }

    /// Its own name, or one such as "waypoint 12", "global 5" and "2TNK at 40,52".
    [[nodiscard]] QString name(const ElementRef& element) const;

    [[nodiscard]] QString argument(const Parameter& parameter, const Argument& argument) const;
    [[nodiscard]] QString clause(const Clause& clause) const;

    /// "When Greece enters one of 3 cells and 1:00 has passed, reinforce with armr".
    [[nodiscard]] QString trigger(const Trigger& trigger) const;

private:
    const Scenario& m_scenario;
    const Rules& m_rules;
};

} // namespace sortie
