#include "core/play/unit_orders.h"

#include "core/model/overloaded.h"

namespace sortie {

std::optional<UnitOrder> unitOrderOf(const Command& command, const World& world)
{
    using enum UnitOrder::Kind;
    using Answer = std::optional<UnitOrder>;
    const auto idOf = [&](const ObjectName& name) {
        const Entity* entity = findEntity(world, name);
        return entity ? entity->id : noEntity;
    };
    return std::visit(
        Overloaded{[](const commands::Move& to) -> Answer {
                       return UnitOrder{Move, centreOf(to.cell)};
                   },
                   [](const commands::AttackMove& to) -> Answer {
                       return UnitOrder{AttackMove, centreOf(to.cell)};
                   },
                   [](const commands::Patrol& to) -> Answer {
                       return UnitOrder{Patrol, centreOf(to.cell)};
                   },
                   [&](const commands::Attack& at) -> Answer {
                       const auto* ground = std::get_if<Cell>(&at.target);
                       return ground && idOf(at.target) == noEntity
                                  ? UnitOrder{AttackMove, centreOf(*ground)}
                                  : UnitOrder{.kind = Attack, .target = idOf(at.target)};
                   },
                   [&](const commands::GoInto& into) -> Answer {
                       return UnitOrder{.kind = Enter, .target = idOf(into.target)};
                   },
                   [](const commands::Deploy&) -> Answer { return UnitOrder{Deploy}; },
                   [](const commands::Stop&) -> Answer { return UnitOrder{Stop}; },
                   [](const commands::Guard&) -> Answer { return UnitOrder{Hold}; },
                   [&](const commands::Train& what) -> Answer {
                       return UnitOrder{.kind = Train, .type = world.rules->findType(what.type)};
                   },
                   [&](const commands::Construct& what) -> Answer {
                       return UnitOrder{
                           Construct, cornerOf(what.cell), {}, world.rules->findType(what.type)};
                   },
                   [](const commands::Research& what) -> Answer {
                       return UnitOrder{.kind = Research, .subject = what.upgrade};
                   },
                   [](const auto&) -> Answer { return std::nullopt; }},
        command);
}

} // namespace sortie
