#include "core/play/command.h"

#include "core/model/overloaded.h"
#include "core/world/objects.h"

namespace sortie {

ObjectName nameOf(const Entity& entity)
{
    return std::visit([](const auto& origin) -> ObjectName { return origin; }, entity.origin);
}

const Entity* findEntity(const World& world, const ObjectName& name)
{
    const EntityId id =
        std::visit(Overloaded{
                       [&](Cell cell) { return entityAt(world, cell); },
                       [&](const auto& origin) { return entityFrom(world, origin); },
                   },
                   name);
    const Entity* entity = world.entities.find(id);
    return entity && entity->isAlive() ? entity : nullptr;
}

bool isDirectorCommand(const Command& command)
{
    return std::visit([]<class Kind>(const Kind&) { return requires { Kind::director; }; },
                      command);
}

} // namespace sortie
