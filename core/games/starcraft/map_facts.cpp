#include "core/games/starcraft/map_facts.h"

#include "core/games/starcraft/unit_numbers.h"
#include "core/model/references.h"
#include "core/rules/scan/numbers.h"

namespace sortie {

bool hasGarbledText(const Scenario& map)
{
    const auto isGarbled = [&](const Text& text) {
        return map.shown(text).contains(QChar::ReplacementCharacter);
    };
    for (const Trigger& trigger : map.triggers) {
        for (const Clause* clause : clausesOf(trigger)) {
            if (clause->is(ScanAction::DisplayText) && clause->get<Text>(1)
                && isGarbled(*clause->get<Text>(1)))
                return true;
        }
    }
    return isGarbled(map.name) || isGarbled(map.briefing)
           || std::ranges::any_of(map.regions, isGarbled, &Region::name);
}

std::optional<Point> startLocationOf(const Scenario& map, HouseId player)
{
    const TypeName startLocation = unitName(startLocationUnit);
    std::optional<Point> last;
    for (const PlacedObject& object : map.objects) {
        if (object.house == player && object.type == startLocation)
            last = object.position;
    }
    return last;
}

} // namespace sortie
