#include "core/triggers/region/subjects.h"

#include "core/model/area.h"
#include "core/model/overloaded.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/play_state.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/objects.h"

namespace sortie {

Subjects::Subjects(const Argument& who, const Caller& caller, const PlayState& state)
    : Subjects(who, caller, state, state.world())
{
}

Subjects::Subjects(const Argument& who, const Caller& caller, const PlayState& state,
                   const World& world)
    : m_world(world), m_shared(state.regions().manager().indexOf(world))
{
    const auto someone = [&](Number option) {
        const auto which = static_cast<Someone>(option.value);
        if (which == Someone::Anyone) {
            m_kind = Kind::Anyone;
        } else if (&world != &state.world()) {
            return;
        } else if (which == Someone::Subject && caller.object != noEntity) {
            m_entity = caller.object;
        } else if (world.rules->has(Feature::Hero)) {
            m_entity = state.tiles().hero().entity();
        } else {
            m_kind = Kind::UnitsOfHouse;
            m_house = world.player;
        }
    };
    std::visit(Overloaded{
                   someone,
                   [&](ObjectId object) {
                       m_entity = m_shared ? m_shared->placedAs(object) : entityFrom(world, object);
                   },
                   [&](HouseId house) {
                       m_kind = Kind::House;
                       m_house = house;
                   },
                   [&](const TypeName& type) {
                       m_kind = Kind::Type;
                       m_type = world.rules->findType(type);
                   },
                   [&](TeamId team) {
                       m_kind = Kind::Team;
                       m_team = team;
                   },
                   [](const auto&) {},
               },
               who);
}

bool Subjects::includes(const Entity& entity) const
{
    switch (m_kind) {
    case Kind::One:
        return entity.id == m_entity;
    case Kind::House:
        return entity.house == m_house;
    case Kind::UnitsOfHouse:
        return entity.house == m_house && entity.type->isMobile()
               && !entity.is(ObjectKind::Aircraft);
    case Kind::Type:
        return entity.type == m_type;
    case Kind::Team: {
        // A member stays one after its team has run out of steps.
        const auto* origin = std::get_if<TeamOrigin>(&entity.origin);
        const LiveTeam* team = findTeam(m_world, entity.team);
        return team ? team->type->id == m_team : origin && origin->type == m_team;
    }
    case Kind::Anyone:
        break;
    }
    return true;
}

std::vector<const Entity*> Subjects::all() const
{
    std::vector<const Entity*> found;
    if (m_kind == Kind::One) {
        if (const Entity* entity = theOne())
            found.push_back(entity);
        return found;
    }
    for (const Entity& entity : m_world.entities) {
        if (entity.isActive() && includes(entity))
            found.push_back(&entity);
    }
    return found;
}

std::vector<const Entity*> Subjects::inside(const Area& area) const
{
    std::vector<const Entity*> found = isOne() ? all() : index().inside(area);
    std::erase_if(found, [&](const Entity* entity) {
        return isOne() ? !areaContains(area, entity->centre()) : !includes(*entity);
    });
    return found;
}

bool Subjects::hasOtherThan(EntityId self) const
{
    if (isOne())
        return m_entity != self && theOne();
    return std::any_of(m_world.entities.begin(), m_world.entities.end(), [&](const Entity& entity) {
        return entity.id != self && entity.isActive() && includes(entity);
    });
}

bool Subjects::hasOtherInside(EntityId self, const Area& area) const
{
    if (isOne())
        return hasOtherThan(self) && areaContains(area, theOne()->centre());
    return index().anyInside(
        area, [&](const Entity& entity) { return entity.id != self && includes(entity); });
}

const Entity* Subjects::theOne() const
{
    const Entity* entity = m_world.entities.find(m_entity);
    return entity && entity->isActive() ? entity : nullptr;
}

const Argument& argumentAt(const Clause& clause, size_t position)
{
    static const Argument none;
    return position < clause.arguments.size() ? clause.arguments[position] : none;
}

const Region* regionAt(const Clause& clause, size_t position, const PlayState& state)
{
    const auto* id = clause.get<RegionId>(position);
    const Region* region = id ? state.scenario().regions.find(*id) : nullptr;
    return region && state.scenario().floors.contains(region->floor) ? region : nullptr;
}

bool isEnemyOf(const World& world, HouseId house, const Entity& other)
{
    return other.isActive() && other.house != house && world.hasHouse(house)
           && !world.house(house).isAlliedTo(other.house);
}

} // namespace sortie
