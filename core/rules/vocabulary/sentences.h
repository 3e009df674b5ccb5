#pragma once

#include "core/rules/vocabulary/phrases.h"

namespace sortie {

/// Puts a scenario into the designer's words, as plain text in the present language.
class Sentences {
public:
    /// Both must outlive this.
    Sentences(const Scenario& scenario, const Rules& rules) : m_scenario(scenario), m_rules(rules)
    {
    }

    /// Its own name, or one such as "waypoint 12", "global 5" and "Church at 40,52".
    [[nodiscard]] QString name(const ElementRef& element) const;

    /// "Medium Tank", or the key of a type that the rules lack.
    [[nodiscard]] QString type(const TypeName& name) const;

    [[nodiscard]] QString argument(const Parameter& parameter, const Argument& argument) const;
    [[nodiscard]] QString clause(const Clause& clause) const;

    /// Those that are enabled, as one list; empty when there are none.
    [[nodiscard]] QString clauses(std::span<const Clause> clauses) const;

    /// "When Greece enters one of 3 cells and 1:00 has passed, reinforce with armr".
    [[nodiscard]] QString trigger(const Trigger& trigger) const;

    /// What an objective asks of the player: "Destroy Radar Dome at 40,52".
    [[nodiscard]] QString task(const Trigger& objective) const;

    /// "2 × Medium Tank: move to waypoint 3 and guard for 0:30".
    [[nodiscard]] QString team(const Team& team) const;

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] const Rules& rules() const { return m_rules; }

private:
    const Scenario& m_scenario;
    const Rules& m_rules;
};

} // namespace sortie
