#include "core/games/starcraft/simulation/offers.h"

#include "core/games/starcraft/simulation/hangars.h"
#include "core/triggers/play_state.h"
#include "core/triggers/scan/scan_schedule.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr size_t longestQueue = 5;
constexpr TechNumber lurkerAspect{32};

/// A Hive does what a Lair does, and that what a Hatchery does.
bool standsFor(const Field& field, UnitNumber own, UnitNumber wanted)
{
    const UnitFigures& type = field.figures[own];
    const bool hasGrown = type.race == Race::Zerg && type.is(UnitFlag::Building) && type.madeBy
                          && field.figures[*type.madeBy].is(UnitFlag::Building);
    return own == wanted || (hasGrown && standsFor(field, *type.madeBy, wanted));
}

class OfferList {
public:
    OfferList(const PlayState& state, const Field& field, const Unit& maker)
        : m_state(state), m_field(field), m_maker(maker),
          m_player(field.figures.players[maker.owner.value])
    {
    }

    std::vector<Offer> make()
    {
        for (UnitNumber number; number.value < unitCount; ++number.value)
            offerUnit(number);
        for (UpgradeNumber number; number.value < upgradeCount; ++number.value)
            offerUpgrade(number);
        for (TechNumber number; number.value < techCount; ++number.value) {
            const TechFigures& tech = m_field.figures[number];
            if (isResearchedHere(tech.researchedAt) && m_player.mayResearch[number.value]
                && !m_player.researched[number.value])
                addResearch({{number, tech.cost}, tech.name, Tr::tr(qPrintable(tech.name))});
        }
        return std::move(m_offers);
    }

private:
    template <class Suits>
    [[nodiscard]] bool owns(Suits suits) const
    {
        return std::ranges::any_of(m_field.units, [&](const Unit& unit) {
            return unit.self && unit.owner == m_maker.owner && suits(unit);
        });
    }

    [[nodiscard]] bool isResearchedHere(std::optional<UnitNumber> place) const
    {
        return place && standsFor(m_field, m_maker.type, *place);
    }

    [[nodiscard]] QString titleOf(UnitNumber type) const
    {
        return m_state.rules().findType(type.value)->title();
    }

    [[nodiscard]] QString lackFor(const UnitFigures& type) const
    {
        for (const UnitNumber needed : type.needs) {
            if (!owns([&](const Unit& unit) {
                    return unit.isFinished && standsFor(m_field, unit.type, needed);
                }))
                return Tr::tr("It needs this first: %1.").arg(titleOf(needed));
        }
        if (type.role == UnitRole::Lurker && !m_player.researched[lurkerAspect.value])
            return Tr::tr("It needs this first: %1.")
                .arg(Tr::tr(qPrintable(m_field.figures[lurkerAspect].name)));
        const UnitFigures& maker = m_field.of(m_maker);
        const int more = type.supplyUsed * (type.is(UnitFlag::TwoPerEgg) ? 2 : 1)
                         - (maker.race == Race::Zerg ? maker.supplyUsed : 0);
        const Supply supply = supplyOf(m_field, m_maker.owner, type.race);
        if (more > 0 && !hangarTypeOf(m_field, m_maker) && supply.used + more > supply.given)
            return Tr::tr("There is not enough supply.");
        return {};
    }

    void offerUnit(UnitNumber number)
    {
        const UnitFigures& type = m_field.figures[number];
        const UnitFigures& maker = m_field.of(m_maker);
        const bool isStock = hangarTypeOf(m_field, m_maker) == number;
        // Archons and nuclear missiles are among the spells.
        const bool isOrdered = type.role != UnitRole::Egg && type.role != UnitRole::Larva
                               && (maker.race == Race::Zerg || maker.is(UnitFlag::Building)
                                   || maker.is(UnitFlag::Worker))
                               && !maker.is(UnitFlag::Addon)
                               && !(type.otherMode && !type.is(UnitFlag::Moves));
        if (!m_player.mayBuild[number.value]
            || !(isStock || (isOrdered && type.madeBy == m_maker.type)))
            return;
        const bool queues =
            isStock || (maker.is(UnitFlag::Building) && !type.is(UnitFlag::Building));
        const bool isBusy = isStock ? roomInHangar(m_field, m_maker) <= std::ssize(m_maker.jobs)
                                    : m_maker.jobs.size() >= (queues ? longestQueue : 1);
        add({{number, type.cost},
             m_state.rules().findType(number.value)->name.key,
             titleOf(number),
             maker.is(UnitFlag::Worker),
             isBusy ? Tr::tr("It can take on no more.") : lackFor(type)});
    }

    void offerUpgrade(UpgradeNumber number)
    {
        const UpgradeFigures& upgrade = m_field.figures[number];
        const int level = m_player.levels[number.value];
        const int highest = m_player.highestLevels[number.value];
        if (!isResearchedHere(upgrade.researchedAt) || level >= highest)
            return;
        const Cost cost{upgrade.cost.minerals + level * upgrade.step.minerals,
                        upgrade.cost.gas + level * upgrade.step.gas,
                        upgrade.cost.frames + level * upgrade.step.frames};
        const QString title = Tr::tr(qPrintable(upgrade.name));
        addResearch({{number, cost},
                     upgrade.name,
                     highest > 1 ? Tr::tr("%1, level %2").arg(title).arg(level + 1) : title});
    }

    void addResearch(Offer offer)
    {
        const bool isUnderWay = owns([&](const Unit& unit) {
            return !unit.jobs.empty() && unit.jobs.front().product == offer.job.product;
        });
        if (isUnderWay || !m_maker.jobs.empty())
            offer.obstacle =
                isUnderWay ? Tr::tr("That is under way.") : Tr::tr("It can take on no more.");
        add(std::move(offer));
    }

    void add(Offer offer)
    {
        const ScanPlayer& purse = m_state.scan().players[m_maker.owner.value];
        const Cost& cost = offer.job.cost;
        if (m_maker.isOff)
            offer.obstacle = Tr::tr("It has no power.");
        else if (offer.obstacle.isEmpty()
                 && std::cmp_less(purse.resource(ScanResource::Ore), cost.minerals))
            offer.obstacle = Tr::tr("There is not enough ore.");
        else if (offer.obstacle.isEmpty()
                 && std::cmp_less(purse.resource(ScanResource::Gas), cost.gas))
            offer.obstacle = Tr::tr("There is not enough gas.");
        m_offers.push_back(std::move(offer));
    }

    const PlayState& m_state;
    const Field& m_field;
    const Unit& m_maker;
    const PlayerFigures& m_player;
    std::vector<Offer> m_offers;
};

} // namespace

std::vector<Offer> offersOf(const PlayState& state, const Field& field, const Unit& maker)
{
    const bool hasLiftedOff = maker.flies && field.of(maker).is(UnitFlag::Building);
    if (!maker.isFinished || maker.isIllusion || maker.carrier || hasLiftedOff)
        return {};
    return OfferList(state, field, maker).make();
}

Supply supplyOf(const Field& field, HouseId player, Race race)
{
    Supply supply;
    for (const Unit& unit : field.units) {
        if (!unit.self || unit.owner != player || unit.isIllusion || field.of(unit).race != race)
            continue;
        supply.used += field.of(unit).supplyUsed;
        supply.given += unit.isFinished ? field.of(unit).supplyGiven : 0;
        for (const Job& job : unit.jobs) {
            if (const auto* made = std::get_if<UnitNumber>(&job.product))
                supply.used += field.figures[*made].supplyUsed
                               * (field.figures[*made].is(UnitFlag::TwoPerEgg) ? 2 : 1);
        }
    }
    if (const auto index = static_cast<size_t>(race); race <= Race::Protoss) {
        const Seat& seat = field.seats[player.value];
        supply.used += seat.extraUsed[index];
        supply.built = supply.given + seat.extraGiven[index];
        supply.given = std::min(supply.built, seat.mostSupply[index]);
    }
    return supply;
}

} // namespace sortie::starcraft
