#pragma once

#include "core/model/features.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <memory>

namespace sortie {

struct Ruleset;

/// Says which game a scenario is for, and carries that game's definitions along. The functions of
/// core/rules/ruleset.h make one; a default one is no game, and has nothing.
struct RulesetRef {
    QString name; ///< As a scenario's file gives it.
    Features features{};
    QStringList builtIn{};             ///< Those that it is or extends, the nearest first.
    QMap<QString, QByteArray> files{}; ///< The designer's own that it was read from, by name.
    std::shared_ptr<const Ruleset> contents{};

    [[nodiscard]] bool isOrExtends(const QString& other) const { return builtIn.contains(other); }

    bool operator==(const RulesetRef& other) const
    {
        return name == other.name && files == other.files;
    }
};

/// Whether both go back to one built-in game, whichever targets or mods they are.
inline bool isSameGame(const RulesetRef& a, const RulesetRef& b)
{
    return a.builtIn.value(a.builtIn.size() - 1) == b.builtIn.value(b.builtIn.size() - 1);
}

} // namespace sortie
