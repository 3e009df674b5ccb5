#pragma once

#include "core/world/tuning.h"

namespace sortie {

/// Why a computer house does not build a unit that its teams want.
enum class Hindrance : std::uint8_t {
    NotBuildable,
    TechLevel, ///< Or its side, or a building that it lacks.
    NoFactory,
    NotProducing,
    AtLimit,
    PostsGuards, ///< Its IQ makes it post what it builds as guards, whom no team recruits.
    NoMoney,

    // Why no money comes in. These follow NoMoney.
    NoRefinery,
    NoHarvester,
    NoOre,

    // Why it does not replace the harvester. These follow NoHarvester.
    HarvesterNeedsIq,
    HarvesterNeedsTechLevel,
    NoHarvestersOnEasy,
};

/// In the order of the enumeration. Empty when it is only a matter of time.
std::vector<Hindrance> hindrancesTo(const World& world, const House& house, const ObjectType& type);

/// One sentence, with the figures.
QString hindranceText(Hindrance hindrance, const World& world, const House& house,
                      const ObjectType& type);

} // namespace sortie
