#pragma once

#include "core/rules/rules.h"

namespace sortie {

using TypeList = std::vector<const ObjectType*>;

/// A type with a weight, a count or an urgency. In a draw, no type is a blank.
struct RatedType {
    const ObjectType* type = nullptr;
    int rating = 0;
};
using RatedTypes = std::vector<RatedType>;

/// What the economy knows of one type of building.
struct BuildingFigures {
    int risingFrames = 0; ///< 0 for one that can neither rise nor be sold.
    int sellingFrames = 0;
    std::optional<Point> door; ///< From its corner.
    std::vector<Cell> exits;
    RatedTypes crew;             ///< Empty where the general rule holds.
    std::optional<HouseId> side; ///< Whose types it builds, whoever owns it.
};

/// One kind of building that a computer wants for its base.
struct BaseRow {
    enum class Needs : std::uint8_t {
        Nothing,
        Ore,
        Power,
        PowerAndIncome,
        NextRow,   ///< It serves the row below, and is wanted when that is.
        AirThreat, ///< More urgent while it has fewer than the enemy has aircraft.
        AirRace,   ///< More urgent while the enemy has more aircraft.
    };

    TypeList builds;
    TypeList byLot;
    TypeList counted;
    std::optional<Fraction> ratio; ///< Of all its buildings.
    int limit = 1;
    int firstUrgency = 0;
    int laterUrgency = 0;
    Needs needs = Needs::Nothing;
};

/// How a house that builds its own base decides.
struct ComputerFigures {
    TypeList power;
    std::vector<BaseRow> rows;
    TypeList techCentres;
    RatedTypes soldiers;
    RatedTypes specialists;
    TypeList aircraft;
    TypeList carriers;
    TypeList vital;
    RatedTypes sellsSparePower;
    RatedTypes sellsForPower;
    RatedTypes sellsForMoney;
    int powerSurplus = 0;
    int infantryReserve = 0;
    int soldiersPerBuilding = 0;
    int sellBackLevel = 0;
    Fraction powerEmergency;
    Fraction attackDelay;
    Fraction attackInterval;
};

struct OreFigures {
    const ObjectType* mine = nullptr;
    const OverlayType* overlay = nullptr;
    std::vector<int> levels; ///< By the number of neighbours.
    std::vector<int> gemLevels;
    int oreValue = 0;
    int gemValue = 0;
    int framesPerPicture = 0; ///< Of a harvester's scooping and dumping.
    int nearScan = 0;         ///< In cells.
    int farScan = 0;
    bool grows = false;
    bool spreads = false;
};

struct StartingLot {
    TypeList allied;
    TypeList soviet;
};

struct Sides {
    HouseId allied;
    HouseId soviet;
    std::vector<HouseId> withSovietLots;
    std::vector<HouseId> withSovietGifts;
    std::optional<HouseId> quickBuilder;
    std::optional<HouseId> civilian;
};

/// What the world derives once from a ruleset for its economy. Where a ruleset has no such figures,
/// the lists are empty.
struct EconomyFigures {
    explicit EconomyFigures(const Rules& rules);

    [[nodiscard]] const BuildingFigures& of(const ObjectType& type) const
    {
        return buildings[type.index.value];
    }

    Sides sides;
    std::vector<BuildingFigures> buildings; ///< By type.
    RatedTypes armedCrew;
    RatedTypes unarmedCrew;
    RatedTypes civilianCrew;
    const ObjectType* engineer = nullptr;
    OreFigures ore;
    ComputerFigures computer;
    int skirmishLevel = 0;
    std::vector<StartingLot> lots;
    Fraction refundShare;
    Fraction survivorShare;
    Fraction unitRepairShare;
    int unitRepairStep = 1;
    bool padsComeBare = false;
};

} // namespace sortie
