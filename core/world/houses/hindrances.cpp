#include "core/world/houses/hindrances.h"

#include "core/rules/vocabulary/sentences.h"
#include "core/world/houses/production.h"
#include "core/world/houses/stock.h"

namespace sortie {
namespace {

bool hasFactoryFor(const World& world, const House& house, const ObjectType& type)
{
    return std::ranges::any_of(world.entities, [&](const Entity& entity) {
        return entity.house == house.id && entity.isActive()
               && factsOf(world, entity).builds == type.kind;
    });
}

void addWhyNoIncome(std::vector<Hindrance>& found, const World& world, const House& house)
{
    using enum Hindrance;
    const Stock stock(world, house);
    const ObjectType* harvester = world.tuning->typeFor(TypeRole::Harvester);
    if (stock.of(world.tuning->typeFor(TypeRole::Refinery)) == 0) {
        found.push_back(NoRefinery);
    } else if (house.outOfOre) {
        found.push_back(NoOre);
    } else if (harvester && stock.of(harvester) == 0) {
        found.push_back(NoHarvester);
        if (house.iq < world.tuning->iqHarvester)
            found.push_back(HarvesterNeedsIq);
        if (house.techLevel < harvester->techLevel)
            found.push_back(HarvesterNeedsTechLevel);
        if (world.difficulty == Difficulty::Easy)
            found.push_back(NoHarvestersOnEasy);
    }
}

} // namespace

std::vector<Hindrance> hindrancesTo(const World& world, const House& house, const ObjectType& type)
{
    using enum Hindrance;
    if (!isBuildable(world, type))
        return {NotBuildable};
    const bool isUnderWay = std::ranges::count(house.production, &type, &Production::type) > 0;
    std::vector<Hindrance> found;
    const auto note = [&](Hindrance hindrance, bool holds) {
        if (holds)
            found.push_back(hindrance);
    };
    note(TechLevel, !qualifiesFor(world, house, type, house.actsLike));
    note(NoFactory, !hasFactoryFor(world, house, type));
    note(NotProducing, !house.producing);
    note(AtLimit,
         !isUnderWay && numberOf(house, type.kind) >= house.limits[static_cast<size_t>(type.kind)]);
    note(PostsGuards, house.iq >= world.tuning->iqGuardArea && type.kind != ObjectKind::Aircraft
                          && type.kind != ObjectKind::Ship);
    if (house.credits() < (isUnderWay ? 1 : type.cost)) {
        found.push_back(NoMoney);
        addWhyNoIncome(found, world, house);
    }
    return found;
}

QString hindranceText(Hindrance hindrance, const World& world, const House& house,
                      const ObjectType& type)
{
    const QString who = Sentences(*world.scenario, *world.rules).name(house.id);
    const auto number = [](int value) { return QString::number(value); };
    switch (hindrance) {
    case Hindrance::NotBuildable:
        return Tr::tr("No house can build %1.").arg(type.title());
    case Hindrance::TechLevel:
        return Tr::tr("%1 lacks the side, the buildings or the tech level for %2: it has level %3, "
                      "and needs %4.")
            .arg(who, type.title(), number(house.techLevel), number(type.techLevel));
    case Hindrance::NoFactory:
        return Tr::tr("%1 has no factory for %2.").arg(who, type.title());
    case Hindrance::NotProducing:
        return Tr::tr("%1 has not begun production.").arg(who);
    case Hindrance::AtLimit:
        return Tr::tr("%1 has reached its limit of %2 for that kind of unit.")
            .arg(who, number(house.limits[static_cast<size_t>(type.kind)]));
    case Hindrance::PostsGuards:
        return Tr::tr("With an IQ of %1 or more, %2 posts new units as guards, whom no team "
                      "recruits.")
            .arg(number(world.tuning->iqGuardArea), who);
    case Hindrance::NoMoney:
        return Tr::tr("%1 has %2 credits, and %3 costs %4.")
            .arg(who, number(house.credits()), type.title(), number(type.cost));
    case Hindrance::NoRefinery:
        return Tr::tr("It has no refinery, so no money comes in.");
    case Hindrance::NoHarvester:
        return Tr::tr("It has no harvester, so no money comes in.");
    case Hindrance::NoOre:
        return Tr::tr("Its harvester has found no ore.");
    case Hindrance::HarvesterNeedsIq:
        return Tr::tr("It builds one only with an IQ of %1, and has %2.")
            .arg(number(world.tuning->iqHarvester), number(house.iq));
    case Hindrance::HarvesterNeedsTechLevel:
        return Tr::tr("Its tech level of %1 is too low to build one.").arg(house.techLevel);
    case Hindrance::NoHarvestersOnEasy:
        break;
    }
    return Tr::tr("On Easy, the computer replaces no harvester.");
}

} // namespace sortie
