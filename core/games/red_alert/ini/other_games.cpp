#include "core/games/red_alert/ini/reading.h"
#include "core/model/tr.h"

namespace sortie::red_alert {

QString otherGameOf(const Ini& ini)
{
    if (ini.find("IsoMapPack5") || ini.find("Map", "LocalSize")) {
        const bool isSequel =
            ini.find("Header") || ini.find("Countries") || ini.find("Lighting", "DominatorAmbient");
        return isSequel ? Tr::tr("Red Alert 2") : Tr::tr("Tiberian Sun or Red Alert 2");
    }
    if (ini.find("Basic", "NewINIFormat") || ini.find("MapPack") || ini.find("Trigs"))
        return {};
    if (ini.find("Basic", "MapScale"))
        return Tr::tr("Dune II");
    const IniEntry* theater = ini.find("Map", "Theater");
    const bool hasDawnTheater =
        theater && (sameName(theater->value, "DESERT") || sameName(theater->value, "WINTER"));
    if (hasDawnTheater || ini.find("Triggers") || ini.find("Basic", "BuildLevel"))
        return Tr::tr("Tiberian Dawn");
    return {};
}

} // namespace sortie::red_alert
