#pragma once

#include "core/model/diagnostic.h"
#include "core/model/scenario.h"

#include <functional>
#include <optional>

namespace sortie {

/// An obvious repair. It applies only to the scenario that was checked, and holds no reference.
struct Fix {
    QString title; ///< An order, such as "Swap the two events".
    std::function<void(Scenario&)> apply;
};

/// One problem of a scenario or of its file.
struct Finding : Diagnostic {
    std::optional<Fix> fix{};
    bool silenced = false;

    void offer(QString title, std::function<void(Scenario&)> apply)
    {
        fix = Fix{std::move(title), std::move(apply)};
    }
};

using Findings = std::vector<Finding>;

/// Whether the designer has accepted this finding, or every finding of its rule.
bool isSilenced(const Scenario& scenario, const Diagnostic& finding);

void silence(Scenario& scenario, const Silence& accepted);

/// Removes every silence that covers the finding.
void unsilence(Scenario& scenario, const Diagnostic& finding);

} // namespace sortie
