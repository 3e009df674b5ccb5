#include "core/world/houses/production.h"
#include "core/world/houses/wishes.h"

namespace sortie {
namespace {

// The game's urgencies.
constexpr int lowUrgency = 1;
constexpr int usualUrgency = 2;
constexpr int highUrgency = 3;

/// Rates what a base lacks, row by row of the ruleset's table.
class BaseSurvey {
public:
    BaseSurvey(World& world, const House& house, const Stock& stock)
        : m_world(world), m_house(house), m_stock(stock), m_figures(world.tuning->economy.computer),
          m_hasRefinery(stock.of(world.tuning->typeFor(TypeRole::Refinery)) > 0),
          m_hasIncome(m_hasRefinery && !house.outOfOre
                      && stock.of(world.tuning->typeFor(TypeRole::Harvester)) > 0)
    {
    }

    [[nodiscard]] RatedType power() const
    {
        if (m_house.powerOutput > m_house.powerDrain + m_figures.powerSurplus)
            return {};
        return {firstWithinMeans(m_figures.power, false),
                m_hasRefinery ? usualUrgency : lowUrgency};
    }

    RatedType need(size_t position)
    {
        const BaseRow& row = m_figures.rows[position];
        if (!isWanted(position))
            return {};
        const ObjectType* type = firstWithinMeans(row.builds, m_hasIncome);
        if (!type && !row.byLot.empty()) {
            const int lot = m_world.random.between(0, static_cast<int>(row.byLot.size()) - 1);
            type = firstWithinMeans({row.byLot[lot]}, m_hasIncome);
        }
        return {type, urgencyOf(row)};
    }

private:
    [[nodiscard]] const ObjectType* firstWithinMeans(const TypeList& types, bool onCredit) const
    {
        const auto found = std::ranges::find_if(types, [&](const ObjectType* type) {
            return (onCredit || type->cost < m_house.credits())
                   && qualifiesFor(m_world, m_house, *type, m_house.actsLike);
        });
        return found == types.end() ? nullptr : *found;
    }

    [[nodiscard]] bool isShort(const BaseRow& row) const
    {
        const int count = m_stock.ofAny(row.counted);
        const int size = numberOf(m_house, ObjectKind::Building);
        return count < row.limit && (!row.ratio || count * Fraction::one < row.ratio->raw * size);
    }

    [[nodiscard]] bool isWanted(size_t position) const
    {
        if (position >= m_figures.rows.size() || !isShort(m_figures.rows[position]))
            return false;
        switch (m_figures.rows[position].needs) {
        case BaseRow::Needs::Ore:
            return !m_house.outOfOre;
        case BaseRow::Needs::Power:
            return !m_house.hasLowPower();
        case BaseRow::Needs::PowerAndIncome:
            return !m_house.hasLowPower() && m_hasIncome;
        case BaseRow::Needs::NextRow:
            return isWanted(position + 1);
        case BaseRow::Needs::AirThreat:
            return std::ranges::any_of(m_world.houses, [&](const House& other) {
                return !m_house.isAlliedTo(other.id) && numberOf(other, ObjectKind::Aircraft) > 0;
            });
        case BaseRow::Needs::AirRace:
        case BaseRow::Needs::Nothing:
            break;
        }
        return true;
    }

    [[nodiscard]] int urgencyOf(const BaseRow& row) const
    {
        const auto enemy = m_house.agenda.enemy;
        const int threat = enemy ? numberOf(m_world.house(*enemy), ObjectKind::Aircraft) : 0;
        const int count = m_stock.ofAny(row.counted);
        if ((row.needs == BaseRow::Needs::AirThreat && count < threat)
            || (row.needs == BaseRow::Needs::AirRace
                && numberOf(m_house, ObjectKind::Aircraft) < threat))
            return highUrgency;
        return count == 0 ? row.firstUrgency : row.laterUrgency;
    }

    World& m_world;
    const House& m_house;
    const Stock& m_stock;
    const ComputerFigures& m_figures;
    bool m_hasRefinery;
    bool m_hasIncome;
};

} // namespace

const ObjectType* neededBuilding(World& world, const House& house, const Stock& stock)
{
    BaseSurvey survey(world, house, stock);
    RatedType best = survey.power();
    for (size_t row = 0; row < world.tuning->economy.computer.rows.size(); ++row) {
        const RatedType need = survey.need(row);
        if (need.type && (!best.type || need.rating > best.rating))
            best = need;
    }
    return best.type;
}

} // namespace sortie
