#include "core/games/starcraft/text/counter_names.h"

namespace sortie {

QByteArray counterStatement(Role role)
{
    return role == Role::Condition ? "Counter" : "Set Counter";
}

std::optional<DeathCounter> counterCalled(const Scenario& map, const Text& name)
{
    const QString wanted = map.shown(name);
    for (const Qt::CaseSensitivity letters : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Variable& variable : map.variables) {
            const std::optional<DeathCounter> counter = counterOf(map, variable.id);
            if (counter && map.shown(variable.name).compare(wanted, letters) == 0)
                return counter;
        }
    }
    return std::nullopt;
}

} // namespace sortie
