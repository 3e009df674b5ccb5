#pragma once

#include "core/analysis/checks/problem.h"
#include "core/analysis/prospects/possibilities.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie {

/// One kind of problem. The Problems panel and the reference page take their words from it.
struct CheckRule {
    const char* name = ""; ///< Such as "team.no-members". Scripts and silences cite it for ever.
    Severity severity = Severity::Warning; ///< Error: the game crashes, or cannot be won.
    Translatable title;
    Translatable help;              ///< Why it matters, and what to do about it.
    std::optional<Feature> needs{}; ///< Beyond what its group needs.
};

/// What a check looks at, and where it puts what it finds.
class Inspection {
public:
    Inspection(const Scenario& inspected, const Rules& itsRules)
        : scenario(inspected), rules(itsRules), words(inspected, itsRules),
          possible(inspected, itsRules)
    {
    }

    const Scenario& scenario;
    const Rules& rules;
    const Sentences words;
    const prospects::Possibilities possible;
    Problems problems;

    /// For a world or a session that lives no longer than the check.
    [[nodiscard]] SharedRules borrowedRules() const { return {SharedRules(), &rules}; }

    /// The message names the subject and says what the player would see. The answer lasts until
    /// the next report, and can be given a fix.
    Problem& report(const CheckRule& rule, const ElementRef& subject, const QString& message)
    {
        return problems.emplace_back(Problem{{rule.severity, rule.name, message, subject}});
    }
};

/// The checks of one subject, and a section of the reference page.
struct CheckGroup {
    Translatable title;
    Features needs; ///< It runs for the games that have these.
    std::vector<CheckRule> rules;
    void (*run)(Inspection&) = nullptr; ///< Null for rules that readers and writers report.
    int order = 0;     ///< Among the groups, in the findings and on the reference page.
    QString ruleset{}; ///< Set for a module's own, which only runs for that one and its heirs.
};

} // namespace sortie
