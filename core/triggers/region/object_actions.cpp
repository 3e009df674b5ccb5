#include "core/triggers/region/object_actions.h"

#include "core/model/area.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/context.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/region/subjects.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/commands.h"
#include "core/world/objects.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr int mostOwnEntities = 50'000;

/// Lets an action reach a region on a floor that is not running.
class FloorVisit {
public:
    FloorVisit(PlayState& state, FloorId floor)
        : m_state(state), m_running(state.floor()), m_visited(floor)
    {
        state.setFloor(floor);
    }
    Q_DISABLE_COPY_MOVE(FloorVisit)

    ~FloorVisit()
    {
        if (m_running != m_visited)
            m_state.setFloor(m_running);
    }

private:
    PlayState& m_state;
    FloorId m_running;
    FloorId m_visited;
};

std::vector<Entity*> chosenBy(const Argument& who, const Caller& caller, TriggerContext& context)
{
    std::vector<Entity*> chosen;
    for (const Entity* entity : Subjects(who, caller, context.state()).all())
        chosen.push_back(context.world().entities.find(entity->id));
    return chosen;
}

/// Those of the first argument that can be given a conduct. The hero is the player's to lead.
std::vector<Entity*> unitsOf(const Clause& clause, const Caller& caller, TriggerContext& context)
{
    std::vector<Entity*> units = chosenBy(argumentAt(clause, 0), caller, context);
    std::erase_if(units, [&](const Entity* entity) {
        return !entity->type->isMobile() || entity->id == context.state().tiles().hero().entity();
    });
    return units;
}

/// From the middle outwards.
std::vector<Cell> cellsFromMiddle(const Region& region, const World& world)
{
    std::vector<Cell> cells = cellsOf(region.area, world.bounds());
    const Point middle = middleOf(region.area);
    if (cells.empty() && world.bounds().contains(cellOf(middle)))
        cells.push_back(cellOf(middle));
    std::ranges::stable_sort(cells, {},
                             [&](Cell cell) { return squaredDistance(centreOf(cell), middle); });
    return cells;
}

void createInRegion(const Clause& clause, TriggerContext& context)
{
    const auto* name = clause.get<TypeName>(1);
    const ObjectType* type = name ? context.rules().findType(*name) : nullptr;
    const auto* house = clause.get<HouseId>(2);
    const Region* region = regionAt(clause, 3, context.state());
    if (!type || type->isScenery() || !house || !region)
        return;
    const FloorVisit visit(context.state(), region->floor);
    const World& world = context.world();
    std::int64_t wanted =
        std::min<std::int64_t>(clause.number(0), mostOwnEntities - world.entities.size());
    for (const Cell cell : cellsFromMiddle(*region, world)) {
        if (wanted > 0 && entityAt(world, cell) == noEntity && isFreeFor(world, *type, cell)
            && create(context.sim(), *type, *house, centreOf(cell))) {
            context.record(traced::Spawned{*house, type->name, cell});
            --wanted;
        }
    }
}

void sendBetweenRegions(RegionAction word, const Clause& clause, const Caller& caller,
                        TriggerContext& context)
{
    PlayState& state = context.state();
    const Region* from = regionAt(clause, 1, state);
    const Region* to = regionAt(clause, 2, state);
    if (!from || !to || from->floor != state.floor() || to->floor != state.floor())
        return;
    std::vector<Cell> places = cellsFromMiddle(*to, context.world());
    size_t sent = 0;
    for (Entity* unit : unitsOf(clause, caller, context)) {
        if (!areaContains(from->area, unit->centre()))
            continue;
        if (word == RegionAction::AttackRegion) {
            state.regions().conducts().give(context, *unit, {Conduct::Kind::Assault, to->id});
        } else if (!places.empty()) {
            state.regions().conducts().drop(state.floor(), unit->id);
            orderMove(context.sim(), *unit, centreOf(places[sent++ % places.size()]));
        }
    }
}

void blowUpRegion(const Clause& clause, TriggerContext& context)
{
    const Region* region = regionAt(clause, 0, context.state());
    if (!region)
        return;
    const FloorVisit visit(context.state(), region->floor);
    const Sim sim = context.sim();
    for (Entity& entity : sim.world.entities) {
        if (entity.isActive() && entity.is(ObjectKind::Building)
            && areaContains(region->area, entity.centre()))
            kill(sim, entity);
    }
}

void defendRegion(const Clause& clause, const Caller& caller, TriggerContext& context)
{
    const Region* region = regionAt(clause, 1, context.state());
    if (!region || region->floor != context.state().floor())
        return;
    const std::vector<Cell> posts = cellsFromMiddle(*region, context.world());
    size_t posted = 0;
    for (Entity* unit : unitsOf(clause, caller, context)) {
        const bool staysPut = posts.empty() || areaContains(region->area, unit->centre());
        const Point post = staysPut ? unit->centre() : centreOf(posts[posted++ % posts.size()]);
        context.state().regions().conducts().give(context, *unit,
                                                  {Conduct::Kind::Defend, region->id, {}, post});
    }
}

void fleeOrChase(Conduct::Kind kind, const Clause& clause, const Caller& caller,
                 TriggerContext& context)
{
    const bool isHero = caller.object == context.state().tiles().hero().entity();
    const Conduct conduct{kind, argumentAt(clause, 1), isHero ? noEntity : caller.object};
    for (Entity* unit : unitsOf(clause, caller, context))
        context.state().regions().conducts().give(context, *unit, conduct);
}

} // namespace

void performOnObjects(RegionAction word, const Clause& clause, const Caller& caller,
                      TriggerContext& context)
{
    PlayState& state = context.state();
    switch (word) {
    case RegionAction::CreateUnits:
        return createInRegion(clause, context);
    case RegionAction::MoveUnits:
    case RegionAction::AttackRegion:
        return sendBetweenRegions(word, clause, caller, context);
    case RegionAction::BlowUp:
        return blowUpRegion(clause, context);
    case RegionAction::Flee:
        return fleeOrChase(Conduct::Kind::Flee, clause, caller, context);
    case RegionAction::Chase:
        return fleeOrChase(Conduct::Kind::Chase, clause, caller, context);
    case RegionAction::Defend:
        return defendRegion(clause, caller, context);
    case RegionAction::Calm:
        for (Entity* unit : unitsOf(clause, caller, context)) {
            state.regions().conducts().drop(state.floor(), unit->id);
            orderStop(context.sim(), *unit);
        }
        return;
    case RegionAction::MakeNoise:
        for (const Entity* maker : chosenBy(argumentAt(clause, 1), caller, context))
            state.regions().noises().add(state, Sound::Made, maker->centre(), maker->id,
                                         static_cast<int>(clause.number(0)));
        return;
    case RegionAction::RemoveObjects: {
        const Sim sim = context.sim();
        for (Entity* entity : chosenBy(argumentAt(clause, 0), caller, context))
            remove(sim, *entity);
        return;
    }
    default:
        return;
    }
}

} // namespace sortie
