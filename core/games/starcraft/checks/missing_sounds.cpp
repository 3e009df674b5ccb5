#include "core/games/starcraft/checks/missing_sounds.h"

#include "core/analysis/logic.h"
#include "core/games/starcraft/checks/groups.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/part/sounds.h"
#include "core/games/starcraft/part/starcraft_part.h"

#include <QSet>

namespace sortie {
namespace {

bool isInGamesFolders(const QByteArray& key)
{
    return std::ranges::any_of(std::array{"sound\\", "music\\", "campaign\\", "glue\\"},
                               [&](const char* folder) { return key.startsWith(folder); });
}

} // namespace

Problems missingSoundsOf(const Scenario& map, const Rules& rules)
{
    QSet<QByteArray> settled;
    for (const Section& section : map.kept) {
        if (section.name.startsWith(chk::memberPrefix))
            settled << starcraft::archiveKeyOf(section.name.mid(qstrlen(chk::memberPrefix)));
    }
    const Sentences words(map, rules);
    Problems found;
    const auto check = [&](const ElementRef& holder, const Clause& action) {
        const Text* path = action.enabled ? starcraft::soundOf(action) : nullptr;
        const QByteArray key = path ? starcraft::archiveKeyOf(path->bytes) : QByteArray();
        if (key.isEmpty() || settled.contains(key) || isInGamesFolders(key))
            return;
        settled << key;
        const QString message =
            Tr::tr("%1 plays the sound “%2”, which the map does not hold.")
                .arg(holder == ElementRef() ? Tr::tr("The briefing") : words.name(holder),
                     map.shown(*path));
        found.push_back({{missingSoundRule.severity, missingSoundRule.name, message, holder}});
    };
    forEachLiveClause(map, check);
    for (const BriefingTrigger& briefing : starCraftOf(map).briefing) {
        for (const Clause& action : briefing.actions)
            check({}, action);
    }
    return found;
}

} // namespace sortie
