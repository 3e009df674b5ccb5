#include "core/games/starcraft/simulation/construction.h"

#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/offers.h"
#include "core/games/starcraft/simulation/placing.h"
#include "core/games/starcraft/simulation/production.h"
#include "core/games/starcraft/simulation/roster.h"
#include "core/rules/scan/players.h"
#include "core/triggers/context.h"
#include "core/world/objects.h"

namespace sortie::starcraft {
namespace {

/// The game's figure: a building begins with a tenth of its hit points.
constexpr int firstShare = 10;
constexpr UnitNumber geyserType{188};

/// Sortie's own: a worker stays just outside the plot, where the game's walks about in it.
constexpr int workersReach = 8;

enum SiteStage : std::uint8_t { Ordered, OnTheWay, AtWork };

Unit* layFoundation(Turn turn, UnitNumber type, HouseId owner, Pixel centre)
{
    Field& field = turn.field;
    const Unit* geyser = geyserAt(field, centre);
    const std::int64_t gas = geyser ? geyser->resources : 0;
    if (geyser)
        remove(turn.context.sim(), turn.entityOf(*geyser));
    Unit* building = spawn(turn, type, owner, centre);
    if (!building)
        return nullptr;
    charge(turn, owner, field.figures[type].cost);
    building->isFinished = false;
    building->hitPoints /= firstShare;
    building->shields /= firstShare;
    building->resources = gas;
    return building;
}

void beginAtSite(Turn turn, Unit& worker)
{
    Field& field = turn.field;
    const Task task = worker.task;
    const std::vector<Offer> offers = offersOf(turn.context.state(), field, worker);
    const auto offer = std::ranges::find(offers, decltype(Job::product)(task.type),
                                         [](const Offer& each) { return each.job.product; });
    const bool canBegin = offer != offers.end() && offer->obstacle.isEmpty()
                          && canBuildAt(field, worker, task.type, task.place);
    Unit* building = canBegin ? layFoundation(turn, task.type, worker.owner, task.place) : nullptr;
    halt(worker);
    assign(worker, {});
    if (!building) {
        turn.context.record(
            traced::Remark{Tr::tr("A worker has come to its site, and cannot build %1 there now.")
                               .arg(turn.context.rules().findType(task.type.value)->title())});
    } else if (field.of(worker).race == Race::Zerg) {
        remove(turn.context.sim(), turn.entityOf(worker));
    } else if (field.of(worker).race == Race::Terran) {
        worker.task = {.kind = Task::Kind::Construct, .target = building->self, .stage = AtWork};
        building->parent = worker.self;
    }
}

} // namespace

void headForSite(Turn turn, Unit& worker)
{
    Field& field = turn.field;
    Task& task = worker.task;
    Unit* building = field.find(task.target);
    if (task.target && (!building || building->isFinished))
        return assign(worker, {});
    const Bounds site =
        building ? building->box : bodyAt(field.figures[task.type].body, task.place);
    if (gapBetween(worker.box, site) <= workersReach) {
        if (!building)
            return beginAtSite(turn, worker);
        halt(worker);
        task.stage = AtWork;
        building->parent = worker.self;
    } else if (std::exchange(task.stage, OnTheWay) == Ordered) {
        setOff(field, worker, site.barredTo(field.of(worker).body).grown(1).nearestTo(worker.at()));
    } else if (!worker.isMoving()) {
        turn.context.record(traced::Remark{Tr::tr("A worker cannot get to its site.")});
        assign(worker, {});
    }
}

Result<void> beginAddon(Turn turn, const Unit& building, UnitNumber type)
{
    const UnitFigures& parent = turn.field.of(building);
    const UnitFigures& addon = turn.field.figures[type];
    const Pixel centre =
        building.at().moved((parent.width + addon.width) / 2, (parent.height - addon.height) / 2);
    if (!canBuildAt(turn.field, building, type, centre)
        || !layFoundation(turn, type, building.owner, centre))
        return Error{Tr::tr("There is no room for it.")};
    return {};
}

void abandon(Turn turn, Unit& building)
{
    const UnitFigures& type = turn.field.of(building);
    const Unit former = building;
    charge(turn, former.owner, {type.cost.minerals * 3 / 4, type.cost.gas * 3 / 4}, -1);
    remove(turn.context.sim(), turn.entityOf(building));
    if (Unit* geyser = type.role == UnitRole::Refinery
                           ? spawn(turn, geyserType, neutralPlayer, former.at())
                           : nullptr)
        geyser->resources = former.resources;
    if (type.race == Race::Zerg && type.madeBy) {
        if (const auto place = placeByTrigger(turn.field, *type.madeBy, former.at(), {}))
            spawn(turn, *type.madeBy, former.owner, *place);
    }
}

void raise(Turn turn, Unit& building)
{
    Field& field = turn.field;
    const UnitFigures& type = field.of(building);
    const Unit* worker = field.find(building.parent);
    const bool isWorkedOn =
        worker && worker->task.target == building.self && worker->task.stage == AtWork;
    if (type.race == Race::Terran && !type.is(UnitFlag::Addon) && !isWorkedOn)
        return;
    const std::int64_t frames = std::max(1, type.cost.frames);
    const auto growthOf = [&](std::int64_t whole) {
        const std::int64_t rest = whole - whole / firstShare;
        return static_cast<int>(rest * (building.framesBuilt + 1) / frames
                                - rest * building.framesBuilt / frames);
    };
    building.hitPoints += growthOf(field.mostHitPoints(building));
    building.shields += growthOf(std::int64_t{type.shields} * fine);
    if (++building.framesBuilt < frames)
        return;
    building.isFinished = true;
    building.parent = {};
    field.isPowerStale = true;
    announce(turn, building);
}

} // namespace sortie::starcraft
