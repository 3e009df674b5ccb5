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

/// A setting in the game's spelling. Without a key it stands for the whole section.
struct SettingName {
    QByteArray section;
    QByteArray key{};
};

/// One problem of a scenario or of its file.
struct Problem : Diagnostic {
    std::optional<Fix> fix{};
    bool silenced = false;
    SettingName setting{}; ///< Locates a problem that has no subject.

    Problem& at(SettingName name)
    {
        setting = std::move(name);
        return *this;
    }

    void offer(QString title, std::function<void(Scenario&)> apply)
    {
        fix = Fix{std::move(title), std::move(apply)};
    }
};

using Problems = std::vector<Problem>;

/// Whether the designer has accepted this problem, or every problem of its rule.
bool isSilenced(const Scenario& scenario, const Diagnostic& problem);

void silence(Scenario& scenario, const Silence& accepted);

/// Removes every silence that covers the problem.
void unsilence(Scenario& scenario, const Diagnostic& problem);

} // namespace sortie
