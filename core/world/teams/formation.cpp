#include "core/world/teams/formation.h"

namespace sortie {
namespace {

/// The game's figure: soldiers in a team's formation keep it, however slow the others are.
constexpr FormationPace marchingPace{10, Locomotion::Foot};

enum class Formation : std::uint8_t {
    None,
    Tight,
    Loose,
    WedgeNorth,
    WedgeEast,
    WedgeSouth,
    WedgeWest,
    LineNorthSouth,
    LineEastWest,
};

Cell offsetInFormation(Formation formation, int rank, int size)
{
    const int row = (rank + 1) / 2 * 2;
    const int across = rank % 2 == 0 ? row : -row;
    const int ahead = size / 2 - row;
    switch (formation) {
    case Formation::WedgeNorth:
        return {across, -ahead};
    case Formation::WedgeEast:
        return {ahead, across};
    case Formation::WedgeSouth:
        return {across, ahead};
    case Formation::WedgeWest:
        return {-ahead, across};
    case Formation::LineNorthSouth:
        return {0, 2 * rank - size / 2};
    case Formation::LineEastWest:
        return {2 * rank - size / 2, 0};
    default:
        return {};
    }
}

FormationPace paceOfSlowest(const std::vector<Entity*>& units)
{
    FormationPace pace{255};
    for (const Entity* unit : units) {
        if (!unit->is(ObjectKind::Aircraft) && unit->type->speed < pace.speed)
            pace = {unit->type->speed, unit->type->locomotion};
    }
    return pace;
}

} // namespace

void takeFormation(World& world, const LiveTeam& team, int formation)
{
    const auto shape = static_cast<Formation>(formation);
    if (shape == Formation::Loose || shape > Formation::LineEastWest)
        return;
    std::vector<Entity*> members;
    for (auto id = team.members.rbegin(); id != team.members.rend(); ++id)
        members.push_back(world.entities.find(*id));
    const FormationPace slowest = paceOfSlowest(members);
    for (int rank = 0; Entity * member : members) {
        const bool marches = member->is(ObjectKind::Infantry) && world.has(Feature::HabitsOfMoving);
        Motion& motion = member->motion;
        motion.formationOffset = offsetInFormation(shape, rank++, static_cast<int>(members.size()));
        motion.pace = marches ? marchingPace : slowest;
        if (shape == Formation::None)
            motion.pace.reset();
    }
}

void keepPresentFormation(const std::vector<Entity*>& units)
{
    CellRect box;
    for (const Entity* unit : units)
        box = box.united(rectOf(unit->cell()));
    const FormationPace pace = paceOfSlowest(units);
    for (Entity* unit : units) {
        unit->motion.pace = pace;
        unit->motion.formationOffset =
            unit->cell().moved(-box.x - (box.width - 1) / 2, -box.y - (box.height - 1) / 2);
    }
}

Cell placeInFormation(const World& world, const Entity& member, Cell centre)
{
    if (!member.motion.pace)
        return centre;
    const CellRect bounds = world.bounds();
    const Cell offset = member.motion.formationOffset;
    return {std::max(bounds.x, std::min(centre.x + offset.x, bounds.right() - 1)),
            std::max(bounds.y, std::min(centre.y + offset.y, bounds.bottom() - 1))};
}

} // namespace sortie
