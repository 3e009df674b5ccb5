#include "core/games/starcraft/settings/own_figures.h"

#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/settings/setting_sections.h"
#include "core/model/tr.h"

#include <algorithm>
#include <climits>
#include <map>

namespace sortie::starcraft {
namespace {

/// Hit points are stored in 256ths.
constexpr int hitPointShift = 8;

template <class AllFigures>
auto& placeOfFigure(AllFigures& figures, Item item, Figure figure)
{
    const auto costOf = [&]() -> auto& {
        return item.subject == Subject::Unit      ? figures.units[item.number].cost
               : item.subject == Subject::Upgrade ? figures.upgrades[item.number].cost
                                                  : figures.technologies[item.number].cost;
    };
    switch (figure) {
    case Figure::HitPoints:
        return figures.units[item.number].hitPoints;
    case Figure::Shields:
        return figures.units[item.number].shields;
    case Figure::Armour:
        return figures.units[item.number].armour;
    case Figure::Damage:
        return figures.weapons[item.number].damage;
    case Figure::Bonus:
        return figures.weapons[item.number].bonus;
    case Figure::Minerals:
        return costOf().minerals;
    case Figure::Gas:
        return costOf().gas;
    case Figure::Frames:
        return costOf().frames;
    case Figure::MineralsStep:
        return figures.upgrades[item.number].step.minerals;
    case Figure::GasStep:
        return figures.upgrades[item.number].step.gas;
    case Figure::FramesStep:
        return figures.upgrades[item.number].step.frames;
    case Figure::Energy:
        break;
    }
    return figures.technologies[item.number].energy;
}

const SettingKind& settingKindOf(Subject subject)
{
    return subject == Subject::Upgrade      ? upgradeSettings
           : subject == Subject::Technology ? techSettings
                                            : unitSettings;
}

/// The array of a figure, in a section with `count` weapons, upgrades or technologies.
ChkField arrayOfFigure(Subject subject, Figure figure, int count)
{
    static const std::map<Figure, ChkField> ofUnits{
        {Figure::HitPoints, {228, 4}}, {Figure::Shields, {1140, 2}},  {Figure::Armour, {1596, 1}},
        {Figure::Frames, {1824, 2}},   {Figure::Minerals, {2280, 2}}, {Figure::Gas, {2736, 2}}};
    constexpr int firstWeaponByte = 3648;
    if (subject == Subject::Unit)
        return ofUnits.at(figure);
    const std::vector<Figure> inOrder = figuresOf(subject);
    const int first = subject == Subject::Weapon ? firstWeaponByte : count + count % 2;
    return {first + 2 * count * (std::ranges::find(inOrder, figure) - inOrder.begin()), 2};
}

bool hasOwnFigures(const Figures& figures, Item item)
{
    return std::ranges::any_of(figuresOf(item.subject), [&](Figure figure) {
        return figureOf(figures, item, figure) != figureOf(stockFigures(), item, figure);
    });
}

std::vector<Item> weaponsOfUnit(int unit)
{
    std::vector<Item> weapons;
    for (const Attack& attack :
         {stockFigures().units[unit].ground, stockFigures().units[unit].air}) {
        if (attack.weapon)
            weapons.push_back({Subject::Weapon, attack.weapon->value});
    }
    return weapons;
}

void writeFigures(SettingSection& section, const Figures& figures, Item item)
{
    if (item.subject != Subject::Unit && item.number >= section.count)
        return;
    for (const Figure figure : figuresOf(item.subject)) {
        const ChkField field = arrayOfFigure(item.subject, figure, section.count).at(item.number);
        const int shift = figure == Figure::HitPoints ? hitPointShift : 0;
        const std::int64_t value = figureOf(figures, item, figure);
        if (field.read(section.bytes) >> shift != value)
            field.write(section.bytes, value << shift);
    }
}

/// Makes the map say of one item what `figures` do. The game reads a weapon's figures and a unit's
/// name only through a unit that does not use the defaults.
void storeItem(Scenario& map, const Figures& figures, Item item)
{
    if (item.subject == Subject::Weapon) {
        for (const UnitNumber carrier : carriersOf({item.number}))
            storeItem(map, figures, {Subject::Unit, carrier.value});
        return;
    }
    std::vector<Item> items =
        item.subject == Subject::Unit ? weaponsOfUnit(item.number) : std::vector<Item>();
    items.push_back(item);
    const bool isOwn =
        std::ranges::any_of(items, [&](Item each) { return isCustom(map, figures, each); });
    for (SettingSection& section : sectionsOf(map, settingKindOf(item.subject))) {
        if (item.subject != Subject::Unit && item.number >= section.count)
            continue;
        const ChkField usesDefaults{item.number, 1};
        if (!isOwn && usesDefaults.read(section.bytes) != 0)
            continue;
        usesDefaults.write(section.bytes, isOwn ? 0 : 1);
        for (const Item each : items)
            writeFigures(section, figures, each);
        storeSection(map, section);
    }
}

} // namespace

std::vector<Item> itemsOf(const Scenario& map, Subject subject)
{
    const Figures& stock = stockFigures();
    const int count =
        subject == Subject::Unit ? unitCount : sectionsOf(map, settingKindOf(subject)).back().count;
    std::vector<Item> items;
    for (int number = 0; number < count; ++number) {
        const bool isUsed =
            subject == Subject::Weapon ? !carriersOf({number}).empty()
            : subject == Subject::Upgrade
                ? !stock.upgrades[number].name.isEmpty()
                : subject == Subject::Unit || !stock.technologies[number].name.isEmpty();
        if (isUsed)
            items.push_back({subject, number});
    }
    return items;
}

std::vector<Figure> figuresOf(Subject subject)
{
    using enum Figure;
    switch (subject) {
    case Subject::Unit:
        return {HitPoints, Shields, Armour, Minerals, Gas, Frames};
    case Subject::Weapon:
        return {Damage, Bonus};
    case Subject::Upgrade:
        return {Minerals, MineralsStep, Gas, GasStep, Frames, FramesStep};
    case Subject::Technology:
        break;
    }
    return {Minerals, Gas, Frames, Energy};
}

std::vector<UnitNumber> carriersOf(WeaponNumber weapon)
{
    std::vector<UnitNumber> carriers;
    for (UnitNumber unit; unit.value < unitCount; ++unit.value) {
        if (const UnitFigures& stock = stockFigures()[unit];
            stock.ground.weapon == weapon || stock.air.weapon == weapon)
            carriers.push_back(unit);
    }
    return carriers;
}

int figureOf(const Figures& figures, Item item, Figure figure)
{
    return placeOfFigure(figures, item, figure);
}

int largestOf(Figure figure)
{
    return figure == Figure::HitPoints ? INT_MAX >> hitPointShift
           : figure == Figure::Armour  ? UINT8_MAX
                                       : UINT16_MAX;
}

bool isCustom(const Scenario& map, const Figures& figures, Item item)
{
    return hasOwnFigures(figures, item)
           || (item.subject == Subject::Unit && starCraftOf(map).unitNames.contains(item.number));
}

Result<void> setFigure(Scenario& map, Item item, Figure figure, int value)
{
    if (std::ranges::count(itemsOf(map, item.subject), item) == 0)
        return Error{Tr::tr("Only a Brood War map has room for this figure.")};
    if (value < 0 || value > largestOf(figure))
        return Error{Tr::tr("The most that fits here is %1.").arg(largestOf(figure))};
    if (figure == Figure::Shields && stockFigures().units[item.number].shields == 0)
        return Error{Tr::tr("The game gives this unit no shields.")};
    Figures figures = figuresOf(map);
    if (std::exchange(placeOfFigure(figures, item, figure), value) != value)
        storeItem(map, figures, item);
    return {};
}

void renameUnit(Scenario& map, UnitNumber unit, const Text& name)
{
    if (name.isEmpty())
        editStarCraft(map).unitNames.remove(unit.value);
    else
        editStarCraft(map).unitNames.insert(unit.value, name);
    storeItem(map, figuresOf(map), {Subject::Unit, unit.value});
}

Scenario withNamesInForce(Scenario map)
{
    if (findSection(map.kept, unitSettings.original)
        || findSection(map.kept, unitSettings.broodWar))
        return map;
    for (const int unit : starCraftOf(map).unitNames.keys()) {
        if (unit >= 0 && unit < unitCount)
            storeItem(map, stockFigures(), {Subject::Unit, unit});
    }
    return map;
}

void restoreDefaults(Scenario& map, Item item)
{
    if (item.subject == Subject::Unit)
        editStarCraft(map).unitNames.remove(item.number);
    Figures figures = figuresOf(map);
    for (const Figure figure : figuresOf(item.subject))
        placeOfFigure(figures, item, figure) = figureOf(stockFigures(), item, figure);
    storeItem(map, figures, item);
}

} // namespace sortie::starcraft
