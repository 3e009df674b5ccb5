#include "core/games/starcraft/simulation/field.h"

#include "core/triggers/context.h"
#include "core/world/world.h"

namespace sortie::starcraft {

Field::Field(std::shared_ptr<const Landscape> landscape, Figures mapFigures, std::uint64_t seed)
    : land(std::move(landscape)), figures(std::move(mapFigures)), random(seed),
      crowd(land->bounds()),
      seenBy(static_cast<size_t>(land->facts().rect().width) * land->facts().rect().height),
      lastLooks(seenBy.size())
{
    // The game gives out record 0, and then the others from the last.
    for (int record = 1; record <= mostUnits; ++record)
        freeRecords.push_back(static_cast<std::int16_t>(record % mostUnits));
}

std::vector<Handle> Field::unitsIn(const Bounds& area) const
{
    std::vector<Handle> found;
    forEachIn(area, [&](const Unit& unit) { found.push_back(unit.self); });
    return found;
}

int Field::mostHitPoints(const Unit& unit) const
{
    return std::max(1, of(unit).hitPoints) * fine;
}

int Field::mostEnergy(const Unit& unit) const
{
    const UnitFigures& type = of(unit);
    if (!type.is(UnitFlag::Energy))
        return 0;
    return (type.is(UnitFlag::Hero) ? 250 : 200 + unit.gain.energy) * fine;
}

bool Field::isMobile(const Unit& unit) const
{
    return of(unit).is(UnitFlag::Moves) && of(unit).speed > 0 && !unit.isBurrowed && !unit.carrier;
}

bool Field::takesUpGround(const Unit& unit) const
{
    const UnitFigures& type = of(unit);
    switch (type.role) {
    case UnitRole::Door:
        return !unit.isOff;
    case UnitRole::Trap:
    case UnitRole::Larva:
    case UnitRole::Scarab:
        return false;
    default:
        return !unit.flies && !unit.isBurrowed && !type.is(UnitFlag::Flat);
    }
}

Entity& Turn::entityOf(const Unit& unit) const
{
    return *context.world().entities.find(unit.self.id);
}

void setPlace(Field& field, Unit& unit, Point exact)
{
    unit.exact = exact;
    unit.box = bodyAt(field.of(unit).body, unit.at());
    if (!unit.carrier)
        field.crowd.put(unit.self.position, unit.box);
}

void assign(Unit& unit, const Task& task, const Task& afterwards)
{
    // Either may be the other, or the present one.
    std::tie(unit.task, unit.next) = std::pair(task, afterwards);
    unit.task.stage = unit.next.stage = 0;
    unit.thinkIn = unit.chaseIn = 0;
    unit.provoker = {};
    unit.swing.isPosed = false;
}

void refreshGain(const Field& field, Unit& unit)
{
    Gain sum{.faster = field.of(unit).is(UnitFlag::Quick),
             .frenzied = field.of(unit).is(UnitFlag::Frenzied),
             .carries = true};
    for (UpgradeNumber number; number.value < upgradeCount; ++number.value) {
        const UpgradeFigures& upgrade = field.figures[number];
        const Gain& gain = upgrade.gain;
        const bool isMeant = upgrade.gainer == unit.type;
        if (!(isMeant && field.levelOf(unit.owner, number) > 0)
            && !upgrade.innate.contains(unit.type)) {
            sum.carries &= !(isMeant && gain.carries);
            continue;
        }
        for (int Gain::*figure : {&Gain::range, &Gain::airRange, &Gain::acquire, &Gain::sight,
                                  &Gain::speed, &Gain::armour, &Gain::energy, &Gain::hangar})
            sum.*figure += gain.*figure;
        sum.faster |= gain.faster;
        sum.frenzied |= gain.frenzied;
    }
    unit.gain = sum;
}

void refreshGains(Field& field)
{
    for (Unit& unit : field.units)
        refreshGain(field, unit);
}

} // namespace sortie::starcraft
