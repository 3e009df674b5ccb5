#include "core/triggers/tile/hero_walk.h"

#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/context.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_route.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/triggers/tile/tile_collector.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/commands.h"
#include "core/world/compass.h"
#include "core/world/objects.h"

namespace sortie {

std::optional<Cell> whereIs(const World& world, const PlacedObject& object)
{
    const ObjectType* type = world.rules->findType(object.type);
    if (type && type->isScenery())
        return object.floor == world.floor.id ? std::optional(object.cell()) : std::nullopt;
    const Entity* entity = world.entities.find(entityFrom(world, object.id));
    return entity && entity->isActive() ? std::optional(entity->cell()) : std::nullopt;
}

const PlacedObject* speakerAt(const World& world, Cell cell, EntityId hero)
{
    for (const PlacedObject& object : world.scenario->objects) {
        if (object.dialogue && whereIs(world, object) == cell
            && entityFrom(world, object.id) != hero)
            return &object;
    }
    return nullptr;
}

void HeroWalk::load(TriggerContext& context)
{
    const auto& id = context.scenario().definitions.hero.object;
    const PlacedObject* object = id ? context.scenario().objects.find(*id) : nullptr;
    if (!object || !context.scenario().floors.contains(object->floor))
        return;
    context.state().setFloor(object->floor);
    const Entity* hero = context.world().entities.find(entityFrom(context.world(), *id));
    if (hero && hero->type->isMobile())
        m_entity = hero->id;
}

Entity* HeroWalk::find(TriggerContext& context) const
{
    Entity* hero = context.world().entities.find(m_entity);
    return hero && hero->isActive() ? hero : nullptr;
}

Cell HeroWalk::footing(const World& world) const
{
    const Entity* hero = world.entities.find(m_entity);
    return m_stepEnd.value_or(hero ? hero->cell() : Cell{});
}

bool HeroWalk::walkTo(const PlayState& state, Cell goal)
{
    const bool isFound = findRoute(state, goal);
    const PlacedObject* speaker = isFound ? speakerAt(state.world(), goal, m_entity) : nullptr;
    m_sought = speaker ? std::optional(speaker->id) : std::nullopt;
    return isFound;
}

void HeroWalk::stop()
{
    m_route.clear();
    m_sought.reset();
}

/// Keeps the route on the object, which may be walking too, and speaks to it from the next cell.
void HeroWalk::seek(TriggerContext& context, Entity& hero)
{
    const PlacedObject& speaker = context.scenario().objects[m_sought.value()];
    const std::optional<Cell> cell = whereIs(context.world(), speaker);
    if (!cell)
        return stop();
    if (std::abs(cell->x - hero.cell().x) + std::abs(cell->y - hero.cell().y) > 1) {
        if ((m_route.empty() || m_route.front() != *cell) && !findRoute(context.state(), *cell))
            stop();
        return;
    }
    stop();
    hero.facing = hero.turret = facingBetween(centreOf(hero.cell()), centreOf(*cell));
    context.state().story().startDialogue(
        context, {RegionAction::StartDialogue, {speaker.dialogue.value()}},
        {noTrigger, context.world().player, entityFrom(context.world(), speaker.id), *cell});
}

bool HeroWalk::findRoute(const PlayState& state, Cell goal)
{
    const World& world = state.world();
    const Entity* hero = world.entities.find(m_entity);
    if (!hero || !hero->isActive())
        return false;
    m_ahead.reset();
    m_route = heroRoute(world, *hero, state.tiles().eventLayer(world.floor), footing(world), goal);
    return !m_route.empty() || goal == footing(world);
}

void HeroWalk::travel(TriggerContext& context, FloorId floor, Cell cell)
{
    Entity* hero = find(context);
    const Floor* destination = context.scenario().floors.find(floor);
    if (!hero || !destination || !destination->rect().contains(cell))
        return;
    stop();
    m_ahead.reset();
    m_stepEnd.reset();
    if (floor != context.state().floor()) {
        const Entity before = *hero;
        remove(context.sim(), *hero);
        context.state().setFloor(floor);
        hero = create(context.sim(), *before.type, before.house, centreOf(cell), before.origin);
        if (!hero)
            return;
        m_entity = hero->id;
        hero->facing = before.facing;
        setHealth(context.sim(), *hero, before.health);
    }
    teleport(context.sim(), *hero, centreOf(cell));
    const QString name = context.scenario().shown(destination->name);
    context.record(traced::Story{
        "travel",
        name,
        floor,
        {{"floor", name}, {"x", QString::number(cell.x)}, {"y", QString::number(cell.y)}}});
}

/// With a health attribute, the wounds that the hero takes in the world come off that.
bool HeroWalk::checkHealth(TriggerContext& context)
{
    Entity* hero = context.world().entities.find(m_entity);
    bool lives = hero && hero->isAlive();
    if (const auto health = heroStat(context.scenario(), StatRole::Health); health && lives) {
        if (const int wounds = hero->type->strength - hero->health; wounds > 0) {
            addToVariable(context, *health, -wounds);
            setHealth(context.sim(), *hero, hero->type->strength);
        }
        lives = context.state().mission().value(*health) > 0;
    }
    if (!lives && !context.state().mission().outcome) {
        context.show(MessageKind::Text, Tr::tr("The hero has fallen."));
        context.end(Outcome::Lost);
    }
    return lives;
}

void HeroWalk::step(TriggerContext& context)
{
    if (m_entity == noEntity || !checkHealth(context))
        return;
    if (context.state().story().prompt())
        stop();
    if (Entity* hero = find(context); hero && m_sought && !m_run && !m_stepEnd)
        seek(context, *hero);
    if (Entity* hero = find(context); hero && !m_run && !m_stepEnd && !m_route.empty())
        approachNextCell(context, *hero);
    if (m_run)
        runTriggers(context);
    if (Entity* hero = find(context); hero && m_stepEnd)
        stride(context, *hero);
}

void HeroWalk::approachNextCell(TriggerContext& context, Entity& hero)
{
    const World& world = context.world();
    const bool isStale = stepsBetween(hero.cell(), m_route.back()) != 1
                         || (m_route.size() > 1 && !heroCanEnter(world, hero, m_route.back()));
    if (isStale && (!findRoute(context.state(), m_route.front()) || m_route.empty()))
        return;
    m_ahead = m_route.back();
    m_route.pop_back();
    hero.facing = hero.turret = facingBetween(centreOf(hero.cell()), centreOf(*m_ahead));

    TileCollector collector([&](const QString& warning) { context.remarkOnce(warning, *m_ahead); });
    collector.attach(tileRegistryOf(context.state()));
    m_run.emplace(collector.collect(*m_ahead, context.state().tiles().eventLayer(world.floor)),
                  TileSite{world.floor.id, world.floor.eventLayer});
}

void HeroWalk::runTriggers(TriggerContext& context)
{
    if (m_run->run(context) == Progress::Waiting)
        return;
    m_run.reset();
    const std::optional<Cell> ahead = std::exchange(m_ahead, std::nullopt);
    const Entity* hero = find(context);
    if (!ahead)
        return; // Meanwhile the hero was taken or sent elsewhere.
    if (!hero || !heroCanEnter(context.world(), *hero, *ahead))
        return stop();
    m_stepEnd = ahead;
    m_placedAt = hero->position;
}

void HeroWalk::stride(TriggerContext& context, Entity& hero)
{
    if (stepsBetween(hero.cell(), cellOf(m_placedAt)) > 1)
        return m_stepEnd.reset();
    const Point from = m_placedAt;
    const Point end = centreOf(*m_stepEnd);
    const Facing facing = facingBetween(from, end);
    m_placedAt = movedTowards(from, end, std::max(hero.type->speed, 1));
    if (m_placedAt == end) {
        m_stepEnd.reset();
        enterCell(context.sim(), hero, cellOf(end));
        context.state().regions().noises().add(context.state(), Sound::Movement, end, hero.id);
    }
    if (&hero != find(context) || stepsBetween(hero.cell(), cellOf(end)) > 1)
        return; // The arrival has set off something that took the hero elsewhere.
    teleport(context.sim(), hero, m_placedAt);
    hero.previous = from;
    hero.facing = hero.turret = facing;
}

} // namespace sortie
