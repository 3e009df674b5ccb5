#include "core/analysis/why/region_explanation.h"

#include "core/analysis/logic.h"
#include "core/model/area.h"
#include "core/play/trace_text.h"
#include "core/rules/tile_types.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/region/subjects.h"
#include "core/triggers/region/watched_areas.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/triggers/tile/tile_collector.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/world.h"

#include <algorithm>
#include <cmath>

namespace sortie {
namespace {

constexpr size_t mostTilesExplained = 6;

Explanation entityFact(const QString& sentence, const Entity& entity, const Explainer& why)
{
    const auto* placed = std::get_if<ObjectId>(&entity.origin);
    const bool isNamed = placed && !why.state().scenario().objects[*placed].name.isEmpty();
    return {
        sentence.arg(isNamed ? why.name(*placed) : entity.type->title(), why.name(entity.cell())),
        Finding::Fact,
        {entity.cell()}};
}

std::vector<Explanation> waysToFloor(FloorId floor, const Explainer& why)
{
    std::vector<Explanation> ways;
    forEachLiveClause(why.state().scenario(), [&](const ElementRef& owner, const Clause& clause) {
        if (hasTrait(clause, WordTrait::MovesHero) && argumentAt(clause, 0) == Argument(floor))
            ways.push_back(
                {Tr::tr("%1 takes the hero there.").arg(why.name(owner)), Finding::Fact, {owner}});
    });
    const auto sameWay = [](const Explanation& a, const Explanation& b) {
        return a.links == b.links;
    };
    ways.erase(std::unique(ways.begin(), ways.end(), sameWay), ways.end());
    if (ways.empty())
        ways.push_back({Tr::tr("Nothing takes the hero to %1.").arg(why.name(floor)),
                        Finding::Never,
                        {floor}});
    return ways;
}

std::vector<Explanation> whereSubjectsAre(const Clause& form, const Caller& caller,
                                          const Explainer& why)
{
    const PlayState& state = why.state();
    const Region* region = form.is(RegionCondition::Inside) ? regionAt(form, 0, state) : nullptr;
    const FloorId* floor = region                              ? &region->floor
                           : form.is(RegionCondition::Reaches) ? form.get<FloorId>(1)
                                                               : nullptr;
    if (floor && *floor != state.floor())
        return {{Tr::tr("It lies on %1, where time stands still while the hero is elsewhere.")
                     .arg(why.name(*floor)),
                 Finding::Fact,
                 {*floor},
                 waysToFloor(*floor, why)}};
    const auto subjects =
        Subjects(argumentAt(form, subjectPositionOf(form).value()), caller, state).all();
    if (subjects.empty())
        return {{Tr::tr("No such subject is on the map, so nothing is tested.")}};
    if (form.is(RegionCondition::Hears)) {
        if (Subjects(argumentAt(form, 0), caller, state).all().empty())
            return {{Tr::tr("No such listener is on the map.")}};
        const NoiseRadii& radii = state.scenario().definitions.noise;
        return {{Tr::tr("Movement carries %1 cells, a shot %2 and an explosion %3.")
                     .arg(radii.movement)
                     .arg(radii.shot)
                     .arg(radii.explosion)}};
    }
    const std::vector<Area> areas = areasOf(form, caller, state);
    if (areas.empty())
        return {{Tr::tr("What it is measured from is not on this floor.")}};
    const Point middle = middleOf(areas.front());
    const Entity* nearest = std::ranges::min(subjects, {}, [&](const Entity* entity) {
        return squaredDistance(entity->centre(), middle);
    });
    const double cells =
        std::sqrt(static_cast<double>(squaredDistance(nearest->centre(), middle))) / cellSpan;
    return {entityFact(Tr::tr("The nearest subject is %1 at %2."), *nearest, why),
            {Tr::tr("That is %1 cells from the middle of the area.").arg(cells, 0, 'f', 1)}};
}

template <class Test>
std::vector<Explanation> whoIsLeft(const Explainer& why, Test counts)
{
    std::vector<const Entity*> left;
    for (const Floor& floor : why.state().scenario().floors) {
        const World& world = why.state().world(floor.id);
        for (const Entity& entity : world.entities) {
            if (entity.isActive() && counts(world, entity))
                left.push_back(&entity);
        }
    }
    if (left.empty())
        return {};
    return {{Tr::tr("Still there: %1.").arg(left.size())},
            entityFact(Tr::tr("One is %1 at %2."), *left.front(), why)};
}

int countdownLeft(const RegionManager::Watch& watch, const RegionTrigger& body,
                  const PlayState& state)
{
    return std::max(0,
                    watch.countsFrom + framesOfTenths(body.when.number(), state) - state.clock());
}

void addConditions(std::vector<Explanation>& causes, const Clauses& conditions,
                   const Caller& caller, Explainer& why)
{
    for (const Clause& condition : conditions) {
        if (condition.enabled)
            causes.push_back(why.condition(condition, caller));
    }
}

/// Who has that action with this trigger as its target. Never, when nobody can run it any more.
Explanation whoArms(const Trigger& trigger, const QString& text, Explainer& why)
{
    auto actors = why.whoCould([&](const Clause& clause) {
        return arms(clause.word, trigger.kind()) && argumentAt(clause, 0) == Argument(trigger.id);
    });
    const Finding finding = allAreNever(actors) ? Finding::Never : Finding::Waiting;
    return {text, finding, {}, std::move(actors)};
}

Explanation explainTile(const TileSite& site, bool withWays, const Explainer& why)
{
    const PlayState& state = why.state();
    const Cell cell = site.source->cell;
    Explanation answer{
        Tr::tr("A tile lies at %1 on %2.").arg(why.name(cell), why.name(*site.floor)),
        Finding::Waiting,
        {cell, *site.floor}};
    if (state.scenario().floors[*site.floor].eventLayer != site.layer) {
        answer.finding = Finding::Never;
        answer.causes.push_back({Tr::tr("It is not on the event layer."), Finding::Never});
        return answer;
    }
    if (withWays && *site.floor != state.floor())
        answer.causes = waysToFloor(*site.floor, why);
    TileCollector collector([&](const QString& warning) {
        answer.causes.push_back({warning, Finding::Waiting});
    });
    collector.attach(tileRegistryOf(state));
    for (const TileTrigger& before :
         collector.collect(cell, state.tiles().layer(*site.floor, *site.layer))) {
        if (before.source() == site.source
            || before.priority() < lookRankOf(site.source->tile.type))
            break;
        const TriggerId other = before.source()->tile.data;
        answer.causes.push_back(
            {Tr::tr("%1 runs first there.").arg(why.name(other)), Finding::Fact, {other}});
    }
    return answer;
}

} // namespace

std::vector<Explanation> detailsOf(RegionCondition word, const Clause& clause, const Caller& caller,
                                   Explainer& why)
{
    const PlayState& state = why.state();
    if (subjectPositionOf(clause))
        return whereSubjectsAre(clause, caller, why);
    if (const auto* variable = clause.get<VariableId>())
        return {{Tr::tr("%1 is %2.")
                     .arg(why.name(*variable), QString::number(state.mission().value(*variable))),
                 Finding::Fact,
                 {*variable}}};
    if (word == RegionCondition::Gone)
        return whoIsLeft(why, [&](const World& world, const Entity& entity) {
            return Subjects(argumentAt(clause, 0), caller, state, world).includes(entity);
        });
    const Region* region = regionAt(clause, 0, state);
    const auto* house = clause.get<HouseId>(word == RegionCondition::NoEnemies ? 0 : 1);
    if (!house)
        return {};
    return whoIsLeft(why, [&](const World& world, const Entity& entity) {
        return isEnemyOf(world, *house, entity)
               && (!region
                   || (region->floor == world.floor.id && entity.is(ObjectKind::Building)
                       && areaContains(region->area, entity.centre())));
    });
}

std::vector<Explanation> explain(const RegionTrigger& body, const Trigger& trigger, Explainer& why)
{
    const PlayState& state = why.state();
    std::vector<Explanation> causes;
    for (const Story::Waiting& waiting : state.story().waiting()) {
        if (waiting.sequence.errand().trigger() == trigger.id)
            causes.push_back({Tr::tr("Its actions have got as far as “%1”, and wait.")
                                  .arg(why.sentences().clause(waiting.sequence.present()))});
    }
    const RegionManager::Watch* watch = state.regions().manager().find(trigger.id);
    const bool hasFired = state.mission().firingsOf(trigger.id).count > 0;
    if (!watch && hasFired && !body.repeats) {
        causes.push_back({Tr::tr("It fires once, so it has left the manager.")});
    } else if (!watch) {
        causes.push_back(whoArms(trigger,
                                 body.dormant
                                     ? Tr::tr("It is dormant until an action adds it.")
                                     : Tr::tr("An action has removed it from the manager."),
                                 why));
    } else {
        const Caller caller = regionCaller(trigger.id, noEntity, state);
        if (body.when.is(RegionCondition::Countdown))
            causes.push_back({Tr::tr("Its countdown has %1 to go.")
                                  .arg(why.duration(countdownLeft(*watch, body, state))),
                              Finding::Waiting});
        else
            causes.push_back(why.condition(body.when, caller));
        if (!watch->inside.empty())
            causes.push_back({Tr::tr("It fires again only on a new entry.")});
        if (body.when.is(RegionCondition::Apart) && watch->wereNear.empty())
            causes.push_back({Tr::tr("They have not been within range yet, so they cannot part."),
                              Finding::Waiting});
        addConditions(causes, body.conditions, caller, why);
    }
    return causes;
}

std::vector<Explanation> explain(const TileTriggerData& body, const Trigger& trigger,
                                 Explainer& why)
{
    const PlayState& state = why.state();
    const Entity* hero = state.world().entities.find(state.tiles().hero().entity());
    if (!hero)
        return {{Tr::tr("There is no hero to set it off."), Finding::Never}};
    if (!tileRegistryOf(state).make(body.type))
        return {{Tr::tr("Tile trigger type %1 is not registered, so its tiles do nothing.")
                     .arg(static_cast<int>(body.type)),
                 Finding::Never}};
    const std::vector<TileSite> sites = state.tiles().sitesOf(trigger.id);
    if (sites.empty() && state.mission().firingsOf(trigger.id).count > 0)
        return {{Tr::tr("None of its tiles is left.")}};
    if (sites.empty())
        return {whoArms(trigger, Tr::tr("It has no tile until an action places one."), why)};

    Explanation walk{
        Tr::tr("It runs when the hero moves toward one of its tiles. The hero is at %1 on %2.")
            .arg(why.name(hero->cell()), why.name(state.floor())),
        Finding::Waiting,
        {hero->cell(), state.floor()}};
    std::set<FloorId> floorsTold;
    for (const TileSite& site : std::span(sites).first(std::min(sites.size(), mostTilesExplained)))
        walk.causes.push_back(explainTile(site, floorsTold.insert(*site.floor).second, why));
    if (sites.size() > mostTilesExplained)
        walk.causes.push_back({Tr::tr("And %1 more.").arg(sites.size() - mostTilesExplained)});
    if (allAreNever(walk.causes))
        walk.finding = Finding::Never;
    std::vector<Explanation> causes{walk};
    addConditions(causes, body.conditions, regionCaller(trigger.id, hero->id, state), why);
    if (const auto refusal =
            body.actions.empty() ? std::nullopt : refusalOf(body.actions.front(), state)) {
        causes.push_back({Tr::tr("The hero would be told: %1").arg(*refusal), Finding::Waiting});
        if (const auto* key = body.actions.front().get<VariableId>())
            causes.back().causes = {why.changersOf(*key, true)};
    }
    return causes;
}

TriggerStatus statusOfRegionTrigger(const Trigger& trigger, const PlayState& state)
{
    const auto* body = trigger.as<RegionTrigger>();
    const RegionManager::Watch* watch = state.regions().manager().find(trigger.id);
    if (body && !watch)
        return {Finding::Fact, body->dormant ? Tr::tr("Dormant") : Tr::tr("Removed")};
    if (body && body->when.is(RegionCondition::Countdown))
        return {Finding::Waiting,
                Tr::tr("%1 to go")
                    .arg(frameDuration(countdownLeft(*watch, *body, state), state.rules()))};
    return {Finding::Waiting, Tr::tr("Waiting")};
}

} // namespace sortie
