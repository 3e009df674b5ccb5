#include "core/games/red_alert/solver/moves.h"

#include "core/world/commands.h"
#include "core/world/compass.h"
#include "core/world/objects.h"
#include "core/world/tuning.h"

namespace sortie::solver {
namespace {

bool isArmed(const ObjectType& type, const Rules& rules)
{
    return type.primary && rules.weapon(*type.primary).damage > 0;
}

} // namespace

Moves::Moves(const Session& session, const Goals& goals)
    : m_session(session), m_world(session.world()), m_events(session.state().events()),
      m_goals(goals), m_forces(m_world), m_words(session.scenario(), session.rules())
{
}

QString Moves::describe(const Entity& entity) const
{
    return Tr::tr("%1 at %2").arg(entity.type->title(), m_words.name(entity.cell()));
}

bool Moves::isPrecious(const Entity& entity) const
{
    const auto trigger = m_events.triggerOn(m_world.floor.id, entity.id);
    return (trigger && m_goals.harms(*trigger)) || m_goals.mustSurvive.contains(entity.house);
}

Move Moves::visit(const Entity& unit, Cell cell) const
{
    Move move{Tr::tr("Bring %1 to %2.").arg(unit.type->title(), m_words.name(cell)), cell};
    move.commands.emplace_back(commands::Enter{nameOf(unit), cell});
    // Straight back, since a real player would have cleared the way and brought company.
    if (unit.cell() != cell)
        move.commands.emplace_back(commands::Enter{nameOf(unit), unit.cell()});
    return move;
}

std::optional<Move> Moves::sighting(const Entity& target) const
{
    const auto scout =
        m_forces.visitorOf(target, [](const Entity& unit) { return unit.type->sight > 0; });
    if (target.discovered || !scout)
        return std::nullopt;
    return visit(*scout->first, scout->second);
}

std::optional<Move> Moves::seizure(const Entity& building) const
{
    if (!building.has(Trait::Capturable) || takesPlayersOrders(m_world, building))
        return std::nullopt;
    const auto engineer =
        m_forces.visitorOf(building, [](const Entity& unit) { return unit.has(Trait::Engineer); });
    if (!engineer)
        return std::nullopt;
    return Move{Tr::tr("Capture %1.").arg(describe(building)),
                building.cell(),
                {commands::Capture{nameOf(building), engineer->first->house}}};
}

std::optional<Move> Moves::unloading(const Entity& transport) const
{
    if (transport.cargo.empty() || !transport.isActive() || !takesPlayersOrders(m_world, transport))
        return std::nullopt;
    Move move{Tr::tr("Unload %1.").arg(describe(transport)), transport.cell(), {}, 150};
    std::vector<Cell> berths;
    if (transport.is(ObjectKind::Ship)) {
        m_world.bounds().forEachCell([&](Cell cell) {
            int banks = 0;
            for (int direction = 0; direction < 8; ++direction)
                banks += m_world.ground.isPassable(neighbourOf(cell, direction), Locomotion::Wheel)
                             ? 1
                             : 0;
            if (banks >= 3 && m_forces.canReach(transport, cell))
                berths.push_back(cell);
        });
    }
    const auto distance = [&](Cell berth) { return stepsBetween(berth, transport.cell()); };
    if (!berths.empty())
        move.commands.emplace_back(
            commands::Enter{nameOf(transport), std::ranges::min(berths, {}, distance)});
    move.commands.emplace_back(commands::Deploy{nameOf(transport)});
    return move;
}

std::optional<Move> Moves::construction(const ObjectType& type) const
{
    const auto buildable = buildableTypes(m_world, m_world.player);
    const bool hasMoney =
        m_world.house(m_world.player).credits() > 0 || type.cost == 0
        || m_forces.owns([](const Entity& own) { return own.has(Trait::Harvester); });
    if (!hasMoney || std::ranges::find(buildable, &type) == buildable.end())
        return std::nullopt;
    return Move{
        Tr::tr("Build %1.").arg(type.title()), {}, {commands::Build{m_world.player, type.name}}, 5};
}

Move Moves::destruction(const QString& text, const Forces::Suits& suits, std::int64_t most) const
{
    Move move{text};
    for (const Entity& target : m_world.entities) {
        if (std::ssize(move.commands) < most && target.isActive() && suits(target)
            && !isPrecious(target) && m_forces.attackerOf(target))
            move.commands.emplace_back(commands::Destroy{nameOf(target)});
    }
    return move;
}

/// Destroys by name every crewman that the house may have by the end of the attack, under any seed.
std::vector<Command> Moves::moppingUp(HouseId house, const Move& attack) const
{
    const House& enemy = m_world.house(house);
    int wrecks = 0;
    for (const Command& command : attack.commands) {
        const Entity* target = findEntity(m_world, std::get<commands::Destroy>(command).object);
        wrecks += target->is(ObjectKind::Vehicle) && target->has(Trait::Crewed) ? 1 : 0;
    }
    // Earlier losses shift the numbering by chance: allow four standard deviations.
    int drift = 0;
    while (drift * drift < 4 * (enemy.unitsLost + enemy.buildingsLost))
        ++drift;

    std::vector<Command> commands;
    for (const TypeRole role : {TypeRole::Rifleman, TypeRole::Technician}) {
        const ObjectType* type = m_world.tuning->typeFor(role);
        if (!type || wrecks + drift == 0)
            continue;
        const auto gained = enemy.gained.find(type->index);
        const int most = (gained == enemy.gained.end() ? 0 : gained->second) + wrecks + drift;
        for (int ordinal = 0; ordinal < most; ++ordinal) {
            const HouseOrigin name{house, type->name, ordinal};
            const Entity* known = findEntity(m_world, name);
            if (!known || (!isPrecious(*known) && m_forces.attackerOf(*known)))
                commands.emplace_back(commands::Destroy{name});
        }
    }
    return commands;
}

std::vector<Move> Moves::growth() const
{
    std::vector<Move> moves;
    for (const Entity& own : m_world.entities) {
        if (const auto move = unloading(own))
            moves.push_back(*move);
        if (own.type->name != TypeName{"MCV"} || !own.isActive()
            || !takesPlayersOrders(m_world, own))
            continue;
        // The yard's box starts one cell up and left of the vehicle.
        const auto corner = freeCellNear(m_world, *m_world.rules->findType({"FACT"}), own.cell());
        if (corner && m_forces.canReach(own, corner->moved(1, 1))) {
            moves.push_back(
                {Tr::tr("Deploy %1.").arg(describe(own)),
                 corner->moved(1, 1),
                 {commands::Enter{nameOf(own), corner->moved(1, 1)}, commands::Deploy{nameOf(own)}},
                 150});
        }
    }

    const bool hasYard =
        m_forces.owns([](const Entity& own) { return own.has(Trait::BuildsBuildings); });
    for (const ObjectType* type : buildableTypes(m_world, m_world.player)) {
        const bool opensUp =
            type->kind == ObjectKind::Building && type->has(Trait::Counted) && !type->primary;
        const bool acts =
            type->isMobile()
            && (isArmed(*type, *m_world.rules) || type->passengers > 0
                || type->has(Trait::Infiltrate) || (type->name == TypeName{"MCV"} && !hasYard));
        if ((!opensUp && !acts)
            || m_forces.owns([&](const Entity& own) { return own.type == type; }))
            continue;
        if (const auto move = construction(*type))
            moves.push_back(*move);
    }
    if (!moves.empty())
        return moves;

    for (const Entity& other : m_world.entities) {
        const bool produces = other.has(Trait::BuildsBuildings) || other.has(Trait::BuildsVehicles)
                              || other.has(Trait::BuildsInfantry) || other.has(Trait::BuildsShips);
        if (!other.isActive() || isPrecious(other))
            continue;
        if (const auto move = produces ? seizure(other) : std::nullopt)
            moves.push_back(*move);
        // The player's own buildings work only once they have been found.
        if (const auto move = m_forces.isHostile(other) ? std::nullopt : sighting(other))
            moves.push_back(*move);
    }
    return moves;
}

Move Moves::defence(int cells) const
{
    std::vector<Point> friends;
    for (const Entity& entity : m_world.entities) {
        const bool matters = takesPlayersOrders(m_world, entity) || isPrecious(entity)
                             || (m_world.house(m_world.player).isAlliedTo(entity.house)
                                 && !entity.has(Trait::Insignificant));
        if (entity.isActive() && matters && !m_forces.isHostile(entity))
            friends.push_back(entity.position);
    }
    return clearance(friends, cells);
}

Move Moves::clearance(const std::vector<Point>& places, int cells) const
{
    const auto threatens = [&](const Entity& enemy) {
        const bool dangerous = isArmed(*enemy.type, *m_world.rules) || enemy.has(Trait::Infiltrate);
        return dangerous && m_forces.isHostile(enemy)
               && std::ranges::any_of(places, [&](Point position) {
                      return distanceBetween(position, enemy.position) <= cells * cellSpan;
                  });
    };
    return destruction(Tr::tr("Beat off the enemies nearby."), threatens, INT32_MAX);
}

} // namespace sortie::solver
