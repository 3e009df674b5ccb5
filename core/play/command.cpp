#include "core/play/command.h"

namespace sortie {

ObjectName nameOf(const Entity& entity)
{
    return std::visit([](const auto& origin) -> ObjectName { return origin; }, entity.origin);
}

bool isDirectorCommand(const Command& command)
{
    return std::visit([]<class Kind>(const Kind&) { return requires { Kind::director; }; },
                      command);
}

} // namespace sortie
