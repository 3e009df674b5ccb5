#pragma once

#include "core/games/starcraft/figures/map_figures.h"

// The figures and names that a map may give its units, weapons, upgrades and technologies.
namespace sortie::starcraft {

enum class Subject : std::uint8_t { Unit, Weapon, Upgrade, Technology };

/// One of those, by the game's number.
struct Item {
    Subject subject = Subject::Unit;
    int number = 0;
    bool operator==(const Item&) const = default;
};

/// Each step is what a further level of an upgrade costs more.
enum class Figure : std::uint8_t {
    HitPoints,
    Shields,
    Armour,
    Damage,
    Bonus,
    Minerals,
    MineralsStep,
    Gas,
    GasStep,
    Frames,
    FramesStep,
    Energy,
};

/// Those that the game uses and this version of the map has room for. A weapon needs a carrier.
std::vector<Item> itemsOf(const Scenario& map, Subject subject);
std::vector<Figure> figuresOf(Subject subject);
std::vector<UnitNumber> carriersOf(WeaponNumber weapon);

/// `figure` must be one that the subject has.
int figureOf(const Figures& figures, Item item, Figure figure);
int largestOf(Figure figure);
/// Whether its figures or its name are not the game's.
bool isCustom(const Scenario& map, const Figures& figures, Item item);

// Each keeps the "use defaults" marks right, and leaves every other figure as it plays.
Result<void> setFigure(Scenario& map, Item item, Figure figure, int value);
/// An empty name is the game's own.
void renameUnit(Scenario& map, UnitNumber unit, const Text& name);
void restoreDefaults(Scenario& map, Item item);
/// For a scenario that names units and has no settings for them, as one written by hand may.
Scenario withNamesInForce(Scenario map);

} // namespace sortie::starcraft
