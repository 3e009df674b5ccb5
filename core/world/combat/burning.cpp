#include "core/world/combat/burning.h"

#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

/// A fire does its damage with each picture that it shows.
struct BlazeFigures {
    int framesPerPicture = 1;
    int picturesPerDamage = 1;
    int picturesToFlare = 0;
    int picturesPerRound = 0;
    int rounds = 0;
};

// The game's figures, the first by BlazeKind.
constexpr std::array<BlazeFigures, 4> blazeFigures{
    {{1, 32, 0, 14, 2}, {2, 32, 32, 32, 4}, {2, 16, 32, 32, 4}, {2, 10, 32, 32, 4}}};
constexpr int flickerPercent = 50;
constexpr int longestFlickerDelay = 7;
constexpr int treeFireFrames = 335;
constexpr int treeFireDamage = 26;
constexpr int treeFallFrames = 18;

const BlazeFigures& figuresOfBlaze(BlazeKind kind)
{
    return blazeFigures[static_cast<size_t>(kind)];
}

void showFlames(World& world, Point position, int frames)
{
    addEffect(world, Effect::Kind::Fire, position, cellSpan / 3, frames);
}

void flareUp(World& world, Blaze& blaze, BlazeKind kind, int spells)
{
    const BlazeFigures& figures = figuresOfBlaze(kind);
    blaze.kind = kind;
    blaze.heat = {};
    blaze.picturesLeft =
        figures.picturesToFlare + spells * figures.rounds * figures.picturesPerRound;
    blaze.nextAt = world.frame + figures.framesPerPicture;
    showFlames(world, blaze.position, blaze.picturesLeft * figures.framesPerPicture);
}

/// What a fire weapon starts in one cell. The larger the building, the likelier that is nothing.
std::optional<BlazeKind> drawBlaze(World& world, const ObjectType& type)
{
    const int lot = world.random.between(0, 5 + type.width + type.height);
    if (lot == 0 || lot > 9)
        return std::nullopt;
    return lot <= 5 ? BlazeKind::Small : lot <= 8 ? BlazeKind::Medium : BlazeKind::Large;
}

/// Answers whether it goes on burning.
bool burnOn(Sim sim, Blaze& blaze)
{
    World& world = sim.world;
    Entity* building = world.entities.find(blaze.building);
    if (!building || !building->isActive())
        return false;
    if (world.frame < blaze.nextAt)
        return true;
    const BlazeFigures& figures = figuresOfBlaze(blaze.kind);
    blaze.nextAt = world.frame + figures.framesPerPicture;
    blaze.heat.raw += Fraction::one / figures.picturesPerDamage;
    if (blaze.heat.raw >= Fraction::one) {
        blaze.heat.raw -= Fraction::one;
        strike(sim, *building, {1, &world.tuning->combat.fire});
    }
    if (--blaze.picturesLeft == 0 && blaze.kind > BlazeKind::Small)
        flareUp(world, blaze, blaze.kind == BlazeKind::Large ? BlazeKind::Medium : BlazeKind::Small,
                1);
    return blaze.picturesLeft > 0;
}

void damageTree(World& world, ObjectId id, Point foot, int damage, bool fiery)
{
    const HurtTree whole{.health = world.tuning->combat.treeStrength};
    HurtTree& tree = world.battle.trees.try_emplace(id, whole).first->second;
    const bool burning = world.frame < tree.burnsUntil;
    if (tree.health <= 0 || (burning && !fiery))
        return;
    tree.health -= damage;
    if (fiery && !burning) {
        tree.burnsUntil = world.frame + treeFireFrames;
        tree.health -= treeFireDamage;
        showFlames(world, foot, treeFireFrames);
    } else if (!fiery && tree.health <= 0) {
        tree.fallsAt = world.frame + treeFallFrames;
    }
}

void fellTree(World& world, const PlacedObject& tree)
{
    for (const Cell offset : world.rules->findType(tree.type)->footprint)
        world.ground.clearScenery(*world.rules, world.floor, tree.cell().moved(offset.x, offset.y));
}

} // namespace

void kindle(World& world, const Entity& building, const Hit& hit)
{
    const bool fiery = hit.warhead && hit.warhead->key == world.tuning->combat.fire.key;
    if (!world.has(Feature::HabitsOfCombat) || (hit.attacker && hit.attacker->has(Trait::Engineer)))
        return;
    for (const Cell offset : building.type->footprint) {
        const auto kind = fiery                                 ? drawBlaze(world, *building.type)
                          : world.random.chance(flickerPercent) ? std::optional(BlazeKind::Flicker)
                                                                : std::nullopt;
        if (!kind)
            continue;
        Blaze blaze{.building = building.id,
                    .position = centreOf(building.cell().moved(offset.x, offset.y))};
        flareUp(world, blaze, *kind, kind == BlazeKind::Large ? 1 : world.random.between(1, 3));
        if (!fiery)
            blaze.nextAt += world.random.between(0, longestFlickerDelay);
        world.battle.blazes.push_back(blaze);
    }
}

void damageTrees(World& world, Point point, int reach, int damage, const Warhead& warhead)
{
    const CombatFigures& figures = world.tuning->combat;
    const CellRect around = rectOf(cellOf(point)).grown(1);
    bool wooded = false;
    if (figures.treeStrength > 0 && warhead.burst != Burst::Puffs)
        around.forEachCell([&](Cell cell) {
            wooded |= world.ground.at(cell).obstacle == Ground::Obstacle::Scenery;
        });
    if (!wooded)
        return;
    for (const PlacedObject& object : world.scenario->objects) {
        const Cell corner = object.cell();
        const ObjectType* type = around.grown(1).contains(corner) && object.floor == world.floor.id
                                     ? world.rules->findType(object.type)
                                     : nullptr;
        const auto foot = type ? figures.types[type->index.value].treeFoot : std::nullopt;
        const auto isCaught = [&](Cell part) {
            return around.contains(corner.moved(part.x, part.y));
        };
        if (!foot || std::ranges::none_of(type->footprint, isCaught))
            continue;
        const Point base = cornerOf(corner).moved(foot->x, foot->y);
        const int distance = distanceBetween(point, base);
        const int taken =
            distance < reach ? dampened(world, damage, warhead, Armour::Wood, distance) : 0;
        if (taken > 0)
            damageTree(world, object.id, base, taken, warhead.key == figures.fire.key);
    }
}

void spreadFires(Sim sim)
{
    World& world = sim.world;
    // A fire may kindle others, so the list is not worked through in place.
    for (Blaze blaze : std::exchange(world.battle.blazes, {})) {
        if (burnOn(sim, blaze))
            world.battle.blazes.push_back(blaze);
    }
    for (auto& [id, tree] : world.battle.trees) {
        if (tree.fallsAt == world.frame) {
            tree.fallen = true;
            fellTree(world, world.scenario->objects[id]);
        }
    }
}

} // namespace sortie
