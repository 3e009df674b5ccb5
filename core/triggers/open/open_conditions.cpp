#include "core/model/open/area.h"
#include "core/rules/vocabulary/open_words.h"
#include "core/triggers/open/subjects.h"
#include "core/triggers/play_state.h"
#include "core/triggers/region/forms.h"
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

template <class Test>
bool hasNoEnemy(const World& world, HouseId house, Test counts)
{
    return std::none_of(world.entities.begin(), world.entities.end(), [&](const Entity& entity) {
        return isEnemyOf(world, house, entity) && counts(entity);
    });
}

} // namespace

bool holds(OpenCondition word, const Clause& clause, const Caller& caller, const PlayState& state)
{
    switch (word) {
    case OpenCondition::Inside:
    case OpenCondition::Reaches:
    case OpenCondition::InsideMoving:
    case OpenCondition::Within:
    case OpenCondition::Apart:
    case OpenCondition::Hears:
        return !subjectsMeeting(clause, caller, state).empty();
    case OpenCondition::Countdown:
        return state.framesPlayed() >= framesOfOpenTime(clause.number(), state);
    case OpenCondition::Compare: {
        const auto* variable = clause.get<VariableId>();
        return variable
               && isRelated(state.mission().value(*variable),
                            static_cast<Relation>(clause.number(1)), clause.number(2));
    }
    case OpenCondition::NoEnemyBuildings: {
        const Region* region = regionAt(clause, 0, state);
        const auto* house = clause.get<HouseId>(1);
        return region && house
               && hasNoEnemy(state.world(region->floor), *house, [&](const Entity& enemy) {
                      return enemy.is(ObjectKind::Building)
                             && areaContains(region->area, enemy.centre());
                  });
    }
    case OpenCondition::NoEnemies: {
        const auto* house = clause.get<HouseId>();
        return house && onEveryFloor(state, [&](const World& world) {
                   return hasNoEnemy(world, *house, [](const Entity&) { return true; });
               });
    }
    case OpenCondition::Gone:
        return onEveryFloor(state, [&](const World& world) {
            return Subjects(argumentAt(clause, 0), caller, state, world).all().empty();
        });
    }
    return false;
}

} // namespace sortie
