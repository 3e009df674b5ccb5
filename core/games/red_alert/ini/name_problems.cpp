#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/model/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sortie {

Diagnostics redAlertNameProblems(const QString& fileName, bool hasOtherBriefing)
{
    const QString name = QFileInfo(fileName).fileName();
    const auto isOneOf = [&](const QString& pattern) {
        const QRegularExpression names("^sc(" + pattern + ")\\.ini$",
                                       QRegularExpression::CaseInsensitiveOption);
        return names.match(name).hasMatch();
    };
    Diagnostics found;
    if (isOneOf("g05eb|g0[89]ea|u(13|35|42|46|47)ea|m(93|h4|h8)ea")) {
        found.push_back({Severity::Warning, "file.patched-name",
                         Tr::tr("Vanilla Conquer changes any map called %1 as if it were "
                                "Westwood's, and can crash on another.")
                             .arg(name)});
    }
    if (hasOtherBriefing
        || isOneOf("[gu](0[1-9]|1[0-4])ea|g(0[35689]|1[01])eb|g05ec|u(0[2468]|1[13])eb")) {
        found.push_back({Severity::Warning, "file.other-briefing",
                         Tr::tr("The game's MISSION.INI has a briefing for %1, and the player sees "
                                "that one.")
                             .arg(name)});
    }
    return found;
}

} // namespace sortie
