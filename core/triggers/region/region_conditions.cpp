#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/play_state.h"
#include "core/triggers/region/subjects.h"
#include "core/triggers/region/watched_areas.h"
#include "core/triggers/story/action_sequence.h"
#include "core/world/world.h"

#include <algorithm>

namespace sortie {
namespace {

bool isRelated(std::int64_t value, Relation relation, std::int64_t amount)
{
    switch (relation) {
    case Relation::AtLeast:
        return value >= amount;
    case Relation::AtMost:
        return value <= amount;
    case Relation::Exactly:
        return value == amount;
    case Relation::Not:
        return value != amount;
    }
    return false;
}

template <class Test>
bool onEveryFloor(const PlayState& state, Test test)
{
    const auto& floors = state.scenario().floors;
    return std::all_of(floors.begin(), floors.end(),
                       [&](const Floor& floor) { return test(state.world(floor.id)); });
}

bool hasNoEnemy(const World& world, HouseId house)
{
    return std::none_of(world.entities.begin(), world.entities.end(),
                        [&](const Entity& entity) { return isEnemyOf(world, house, entity); });
}

bool hasNoEnemyBuilding(const Region& region, HouseId house, const PlayState& state)
{
    const World& world = state.world(region.floor);
    const Subjects anyone(Number{static_cast<int>(Someone::Anyone)}, {}, state, world);
    return std::ranges::none_of(anyone.inside(region.area), [&](const Entity* entity) {
        return entity->is(ObjectKind::Building) && isEnemyOf(world, house, *entity);
    });
}

} // namespace

bool holds(RegionCondition word, const Clause& clause, const Caller& caller, const PlayState& state)
{
    switch (word) {
    case RegionCondition::Inside:
    case RegionCondition::Reaches:
    case RegionCondition::InsideMoving:
    case RegionCondition::Within:
    case RegionCondition::Apart:
    case RegionCondition::Hears:
        return !subjectsMeeting(clause, caller, state).empty();
    case RegionCondition::Countdown:
        return state.framesOnClock() >= framesOfTenths(clause.number(), state);
    case RegionCondition::Compare: {
        const auto* variable = clause.get<VariableId>();
        return variable
               && isRelated(state.mission().value(*variable),
                            static_cast<Relation>(clause.number(1)), clause.number(2));
    }
    case RegionCondition::NoEnemyBuildings: {
        const Region* region = regionAt(clause, 0, state);
        const auto* house = clause.get<HouseId>(1);
        return region && house && hasNoEnemyBuilding(*region, *house, state);
    }
    case RegionCondition::NoEnemies: {
        const auto* house = clause.get<HouseId>();
        return house && onEveryFloor(state, [&](const World& world) {
                   return hasNoEnemy(world, *house);
               });
    }
    case RegionCondition::Gone:
        return onEveryFloor(state, [&](const World& world) {
            return !Subjects(argumentAt(clause, 0), caller, state, world).hasOtherThan(noEntity);
        });
    }
    return false;
}

} // namespace sortie
