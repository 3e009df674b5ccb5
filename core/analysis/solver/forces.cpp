#include "core/analysis/solver/forces.h"

#include "core/world/commands.h"
#include "core/world/compass.h"
#include "core/world/tuning.h"

namespace sortie::solver {
namespace {

bool isRockBetween(const Ground& ground, Cell from, Cell to)
{
    const int steps = stepsBetween(from, to);
    for (int step = 1; step < steps; ++step) {
        const Point start = centreOf(from);
        const Point passed = start.moved((to.x - from.x) * cellSpan * step / steps,
                                         (to.y - from.y) * cellSpan * step / steps);
        if (ground.at(cellOf(passed)).land == Land::Rock)
            return true;
    }
    return false;
}

} // namespace

Forces::Forces(const World& world) : m_world(world)
{
    std::set<std::tuple<TypeIndex, HouseId, ZoneId>> seen;
    for (const Entity& entity : world.entities) {
        if (!entity.isActive() || !takesPlayersOrders(world, entity) || entity.work.survivor
            || !world.bounds().contains(entity.cell()))
            continue;
        const ZoneId zone =
            world.ground.zoneAt(entity.cell(), zoneKindOf(*entity.type, *world.rules));
        if (!entity.type->isMobile() || seen.emplace(entity.type->index, entity.house, zone).second)
            m_distinct.push_back(&entity);
        m_airlift = m_airlift || (entity.has(Trait::Helicopter) && entity.type->passengers > 0);
        if (entity.type->isMobile()
            && zoneKindOf(*entity.type, *world.rules) == ZoneKind::Destroyer)
            m_breached.insert(zone);
    }
    m_chronosphere =
        world.house(world.player).specials.at(static_cast<size_t>(Special::Chronosphere)).held;
    surveyLandings();
}

void Forces::surveyLandings()
{
    const Ground& ground = m_world.ground;
    std::set<ZoneId> seas;
    for (const Entity* ship : m_distinct) {
        if (ship->is(ObjectKind::Ship) && ship->type->passengers > 0 && !ship->type->primary)
            seas.insert(ground.zoneAt(ship->cell(), ZoneKind::Water));
    }
    seas.erase(noZone);
    if (seas.empty())
        return;
    m_world.bounds().forEachCell([&](Cell cell) {
        const ZoneId land = ground.zoneAt(cell, ZoneKind::Normal);
        for (int direction = 0; land != noZone && direction < 8; ++direction) {
            const ZoneId sea = ground.zoneAt(neighbourOf(cell, direction), ZoneKind::Water);
            if (sea != noZone && seas.contains(sea))
                m_landings[sea].insert(land);
        }
    });
}

bool Forces::owns(const Suits& suits) const
{
    return std::ranges::any_of(m_distinct, [&](const Entity* entity) { return suits(*entity); });
}

bool Forces::isHostile(const Entity& other) const
{
    return !m_world.house(other.house).isAlliedTo(m_world.player)
           && !m_world.house(other.house).playerControl && other.house != m_world.player;
}

bool Forces::canReach(const Entity& unit, Cell cell) const
{
    const Ground& ground = m_world.ground;
    if (!m_world.bounds().contains(cell) || !unit.type->isMobile())
        return false;
    if (unit.is(ObjectKind::Aircraft))
        return true;
    if (!ground.isPassable(cell, unit.type->locomotion) || unit.type->speed == 0)
        return false;

    const ZoneKind own = zoneKindOf(*unit.type, *m_world.rules);
    const auto sharesZone = [&](ZoneKind kind) {
        return ground.zoneAt(cell, kind) != noZone
               && ground.zoneAt(cell, kind) == ground.zoneAt(unit.cell(), kind);
    };
    if (own == ZoneKind::Water)
        return sharesZone(own);
    // Any unit can follow through a wall that another has shot down.
    if (sharesZone(own)
        || (sharesZone(ZoneKind::Destroyer)
            && m_breached.contains(ground.zoneAt(cell, ZoneKind::Destroyer))))
        return true;
    if (unit.is(ObjectKind::Infantry)
            ? m_airlift
            : m_chronosphere || roleOf(m_world, unit) == TypeRole::ChronoTank)
        return true;
    return std::ranges::any_of(m_landings, [&](const auto& sea) {
        const std::set<ZoneId>& shores = sea.second;
        return shores.contains(ground.zoneAt(unit.cell(), ZoneKind::Normal))
               && shores.contains(ground.zoneAt(cell, ZoneKind::Normal));
    });
}

const Entity* Forces::unitFor(Cell cell, const Suits& suits) const
{
    const auto found = std::ranges::find_if(m_distinct, [&](const Entity* unit) {
        return !unit->is(ObjectKind::Aircraft) && suits(*unit) && canReach(*unit, cell);
    });
    return found == m_distinct.end() ? nullptr : *found;
}

std::optional<std::pair<const Entity*, Cell>> Forces::visitorOf(const Entity& target,
                                                                const Suits& suits) const
{
    std::optional<std::pair<const Entity*, Cell>> found;
    CellRect{target.cell().x, target.cell().y, target.type->width, target.type->height}
        .grown(1)
        .forEachCell([&](Cell cell) {
            const bool free = m_world.occupants.at(cell).building == noEntity;
            if (const Entity* unit = found || !free ? nullptr : unitFor(cell, suits))
                found = {unit, cell};
        });
    return found;
}

bool Forces::canHit(const Entity& attacker, const Weapon& weapon, const Entity& target) const
{
    const Projectile& shot = weapon.projectile;
    const bool submerged = target.is(ObjectKind::Ship) && target.has(Trait::Cloakable);
    const bool aims = target.altitude > 0 ? shot.hitsAir
                      : shot.underwater   ? target.type->locomotion == Locomotion::Float
                      : submerged         ? shot.hitsSubmarines || shot.hitsGround
                                          : shot.hitsGround;
    if (!aims || weapon.damage <= 0
        || weapon.warhead.verses.at(static_cast<size_t>(target.type->armour)).raw == 0)
        return false;
    if (!attacker.type->isMobile())
        return distanceBetween(attacker.centre(), target.centre()) <= weapon.range;

    const Cell aim = cellOf(target.centre());
    if (canReach(attacker, aim))
        return true;
    const int range = std::min(weapon.range / cellSpan + target.type->width / 2, 24);
    bool inRange = false;
    rectOf(aim).grown(range).intersected(m_world.bounds()).forEachCell([&](Cell cell) {
        inRange =
            inRange
            || (distanceBetween(centreOf(cell), centreOf(aim)) <= range * cellSpan
                && canReach(attacker, cell)
                && (attacker.is(ObjectKind::Ship) || !isRockBetween(m_world.ground, cell, aim)));
    });
    return inRange;
}

const Entity* Forces::attackerOf(const Entity& target) const
{
    if (!m_world.bounds().contains(target.cell()))
        return nullptr;
    for (const Entity* attacker : m_distinct) {
        for (const auto& weapon : {attacker->type->primary, attacker->type->secondary}) {
            if (weapon && attacker != &target
                && canHit(*attacker, m_world.rules->weapon(*weapon), target))
                return attacker;
        }
    }
    if (!target.is(ObjectKind::Building))
        return nullptr;
    const auto saboteur = visitorOf(target, [](const Entity& unit) { return unit.has(Trait::C4); });
    return saboteur ? saboteur->first : nullptr;
}

} // namespace sortie::solver
