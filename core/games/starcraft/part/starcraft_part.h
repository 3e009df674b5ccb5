#pragma once

#include "core/model/scenario.h"

namespace sortie {

/// One record of the mission briefing.
struct BriefingTrigger {
    std::vector<HouseId> owners;
    Clauses actions;
    Comments comments{};
    SpareBytes spare{};

    bool operator==(const BriefingTrigger&) const = default;
};

/// What only StarCraft maps have. Scenario::briefing holds the map's description.
struct StarCraftPart {
    QMap<int, Text> unitNames; ///< The map's own names, by unit number.
    QList<Text> sounds;        ///< The paths that editors offer.
    QList<BriefingTrigger> briefing;
    Comments briefingComments;          ///< Above and below the briefing in its text.
    QMap<QByteArray, SpareBytes> spare; ///< By the name of the section.

    bool operator==(const StarCraftPart&) const = default;
};

inline const StarCraftPart& starCraftOf(const Scenario& scenario)
{
    return scenario.gamePart.as<StarCraftPart>();
}

inline StarCraftPart& editStarCraft(Scenario& scenario)
{
    return scenario.gamePart.edit<StarCraftPart>();
}

} // namespace sortie
