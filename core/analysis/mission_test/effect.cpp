#include "core/analysis/mission_test/effect.h"

#include "core/model/tr.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/world.h"

namespace sortie {
namespace {

template <class... Kinds>
bool isCommandAmong(const Command& command)
{
    return (std::holds_alternative<Kinds>(command) || ...);
}

/// The others are refused when they cannot do their work, as is any order to a simulation's unit.
bool canIdleInSilence(const Command& command, const PlayState& state)
{
    using namespace commands;
    if (isCommandAmong<Move, AttackMove, Attack, GoInto, Deploy, Stop, Guard>(command))
        return !state.simulation();
    return isCommandAmong<Sell, Repair, Hold, Cancel, Walk, Destroy, Damage, SetGlobal,
                          SetVariable>(command);
}

/// What such a command changes at once, unless it leaves an event in the trace.
struct CommandReach {
    std::optional<Entity> object;
    std::vector<Production> production;
    bool heroRests = true;

    bool operator==(const CommandReach&) const = default;
};

CommandReach reachOfCommand(const Command& command, const Session& session)
{
    const World& world = session.world();
    CommandReach reach;
    const HeroWalk& hero = session.state().tiles().hero();
    bool leadsHero = std::holds_alternative<commands::Walk>(command);
    std::visit(
        [&](const auto& kind) {
            if constexpr (requires { kind.object; }) {
                if (const Entity* entity = findEntity(world, kind.object)) {
                    reach.object = *entity;
                    leadsHero = entity->id == hero.entity() && !isDirectorCommand(command);
                }
            }
        },
        command);
    reach.heroRests = !leadsHero || hero.isResting();
    if (world.hasHouse(world.player))
        reach.production = world.house(world.player).production;
    return reach;
}

} // namespace

Result<void> applyWithEffect(Session& session, const Command& command)
{
    if (!canIdleInSilence(command, session.state()))
        return session.apply(command);
    const CommandReach before = reachOfCommand(command, session);
    const int withItsOwnEvent = session.mission().eventCount + 1;
    if (Result<void> done = session.apply(command); !done)
        return done;
    // A hero who is under way has been sent elsewhere, or stopped.
    if (session.mission().eventCount > withItsOwnEvent || !before.heroRests
        || reachOfCommand(command, session) != before)
        return {};
    return Error{Tr::tr("It cannot be followed, or all is so already.")};
}

} // namespace sortie
