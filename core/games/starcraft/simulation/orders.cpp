#include "core/games/starcraft/simulation/orders.h"

#include "core/games/starcraft/simulation/carrying.h"
#include "core/games/starcraft/simulation/construction.h"
#include "core/games/starcraft/simulation/healing.h"
#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/offers.h"
#include "core/games/starcraft/simulation/placing.h"
#include "core/games/starcraft/simulation/production.h"
#include "core/games/starcraft/simulation/roster.h"
#include "core/games/starcraft/simulation/sight.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/triggers/context.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr TechNumber siegeMode{5};
constexpr TechNumber cloakingField{9};
constexpr TechNumber personnelCloaking{10};
constexpr TechNumber burrowing{11};

Error cannotDoThat()
{
    return {Tr::tr("It cannot do that.")};
}

/// The technology by which it would siege, burrow or cloak.
std::optional<TechNumber> skillOf(const UnitFigures& type)
{
    if (type.otherMode)
        return siegeMode;
    if (type.is(UnitFlag::Burrows))
        return burrowing;
    if (type.is(UnitFlag::CanCloak))
        return type.is(UnitFlag::Flyer) ? cloakingField : personnelCloaking;
    return std::nullopt;
}

bool canUseSkill(const Field& field, const Unit& unit)
{
    const UnitFigures& type = field.of(unit);
    const std::optional<TechNumber> skill = skillOf(type);
    const bool onlyStops = unit.isHidden() || !type.is(UnitFlag::Moves);
    return skill && !unit.isIllusion
           && (onlyStops || type.is(UnitFlag::Hero) || type.role == UnitRole::Lurker
               || field.figures.players[unit.owner.value].researched[skill->value]);
}

Result<void> deploy(Turn turn, Unit& unit)
{
    Field& field = turn.field;
    const UnitFigures& type = field.of(unit);
    if (type.cargoRoom > 0 && !unit.passengers.empty()) {
        unloadAll(turn, unit);
        return {};
    }
    if (!canUseSkill(field, unit))
        return cannotDoThat();
    if (type.otherMode) {
        transform(turn, unit, *type.otherMode);
        return {};
    }
    if (type.is(UnitFlag::Burrows)) {
        unit.travel = {};
        assign(unit, {});
        unit.isBurrowed = !unit.isBurrowed;
    } else if (unit.isCloaked) {
        unit.isCloaked = false;
    } else if (const int cost = field.figures[*skillOf(type)].energy * fine; unit.energy >= cost) {
        unit.energy -= cost;
        unit.isCloaked = true;
    } else {
        return Error{Tr::tr("There is not enough energy.")};
    }
    detect(field, unit);
    return {};
}

Result<void> sendOff(Field& field, Unit& unit, const Task& task)
{
    const UnitFigures& type = field.of(unit);
    if (unit.parent || type.role == UnitRole::Mine
        || field.seats[unit.owner.value].kind == Seat::Kind::Rescuable)
        return cannotDoThat();
    unit.isBurrowed = false;
    if (!field.isMobile(unit))
        return cannotDoThat();
    assign(unit, task);
    // A computer's guard belongs where it was last sent.
    if (!task.target)
        unit.post = task.place;
    return {};
}

Result<void> orderFromOffers(Turn turn, Unit& maker, const UnitOrder& order)
{
    const QString wanted = order.type ? order.type->name.key : order.subject;
    const std::vector<Offer> offers = offersOf(turn.context.state(), turn.field, maker);
    const auto offer = std::ranges::find_if(offers, [&](const Offer& each) {
        return each.name.compare(wanted, Qt::CaseInsensitive) == 0
               && each.needsSite == (order.kind == UnitOrder::Kind::Construct);
    });
    if (offer == offers.end())
        return Error{Tr::tr("It does not offer “%1”.").arg(wanted)};
    if (!offer->obstacle.isEmpty())
        return Error{offer->obstacle};
    if (!offer->needsSite)
        return beginJob(turn, maker, offer->job);
    const auto type = std::get<UnitNumber>(offer->job.product);
    const Pixel centre = centreOfPlot(turn.field.figures[type], cellOf(order.place));
    if (!canBuildAt(turn.field, maker, type, centre))
        return Error{Tr::tr("It cannot stand there.")};
    return sendOff(turn.field, maker,
                   {.kind = Task::Kind::Construct, .place = centre, .type = type});
}

bool canFinish(const Field& field, const Unit& worker, const Unit& building)
{
    return !building.isFinished && building.owner == worker.owner
           && field.of(building).race == Race::Terran && field.of(building).madeBy == worker.type;
}

Result<void> orderAt(Field& field, Unit& unit, const Unit* target, bool attacks)
{
    if (!target || target == &unit)
        return Error{Tr::tr("Its target is not there.")};
    if (canHeal(field, unit, *target) && attacks)
        return sendOff(field, unit, {.kind = Task::Kind::Heal, .target = target->self});
    if (attacks && canAttack(field, unit, *target)) {
        assign(unit, {.kind = Task::Kind::Attack, .target = target->self});
        return {};
    }
    if (!attacks && canFinish(field, unit, *target))
        return sendOff(field, unit, {.kind = Task::Kind::Construct, .target = target->self});
    if (!attacks && canBoard(field, unit, *target))
        return sendOff(field, unit, {.kind = Task::Kind::Enter, .target = target->self});
    return cannotDoThat();
}

} // namespace

Result<void> giveOrder(Turn turn, Unit& unit, const UnitOrder& order)
{
    using enum UnitOrder::Kind;
    Field& field = turn.field;
    const Pixel place = pixelOnMap(order.place);
    switch (order.kind) {
    case Move:
        return sendOff(field, unit, {Task::Kind::Move, place});
    case AttackMove:
        return sendOff(field, unit, {Task::Kind::AttackMove, place});
    case Patrol:
        return sendOff(field, unit,
                       {.kind = Task::Kind::Patrol, .place = place, .start = unit.at()});
    case Attack:
    case Enter:
        return orderAt(field, unit, field.find(field.handleOf(order.target)), order.kind == Attack);
    case Deploy:
        return deploy(turn, unit);
    case Stop:
    case Hold:
        if (order.kind == Stop && !unit.isFinished && field.of(unit).is(UnitFlag::Building)) {
            abandon(turn, unit);
            return {};
        }
        halt(unit);
        assign(unit, {order.kind == Hold ? Task::Kind::Hold : Task::Kind::Idle});
        if (order.kind == Stop && !unit.jobs.empty())
            cancelJob(turn, unit);
        return {};
    case Train:
    case Construct:
    case Research:
        return orderFromOffers(turn, unit, order);
    }
    return cannotDoThat();
}

Intent intentOf(const Field& field, const Unit& unit, const Unit* clicked)
{
    if (clicked == &unit && field.of(unit).cargoRoom > 0)
        return unit.passengers.empty() ? Intent::None : Intent::Unload;
    if (clicked == &unit)
        return canUseSkill(field, unit) ? Intent::Deploy : Intent::None;
    if (clicked && (canBoard(field, unit, *clicked) || canFinish(field, unit, *clicked)))
        return Intent::Enter;
    if (clicked && field.isFoe(unit, *clicked) && canAttack(field, unit, *clicked))
        return Intent::Attack;
    return field.of(unit).is(UnitFlag::Moves) && field.of(unit).speed > 0 ? Intent::Move
                                                                          : Intent::None;
}

} // namespace sortie::starcraft
