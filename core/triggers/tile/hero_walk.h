#pragma once

#include "core/triggers/tile/tile_trigger.h"

namespace sortie {

struct PlacedObject;
struct World;

/// The cell of a placed object in the running world; none when it is gone or elsewhere.
std::optional<Cell> whereIs(const World& world, const PlacedObject& object);

/// The object on that cell that has a dialogue, or null.
const PlacedObject* speakerAt(const World& world, Cell cell, EntityId hero);

/// The hero goes from cell to cell, north, south, east or west. Before each step, the triggers on
/// the cell ahead are collected and run.
class HeroWalk {
public:
    /// Finds the hero, whose floor becomes the one that runs.
    void load(TriggerContext& context);
    void step(TriggerContext& context);

    /// In the running world; none in a game without a hero.
    [[nodiscard]] EntityId entity() const { return m_entity; }

    /// Where the step under way ends, or else where the hero stands.
    [[nodiscard]] Cell footing(const World& world) const;

    /// The cells still to be entered, the next one last.
    [[nodiscard]] const std::vector<Cell>& route() const { return m_route; }
    [[nodiscard]] bool isRunningTriggers() const { return m_run.has_value(); }
    [[nodiscard]] bool isResting() const
    {
        return m_route.empty() && !m_stepEnd && !m_run && !m_sought;
    }

    /// Answers whether there is a way there, or to the cell beside it if that one is blocked. To
    /// an object with a dialogue the hero goes wherever it moves, and then talks.
    bool walkTo(const PlayState& state, Cell goal);
    void stop();

    /// Does nothing for a place that is not on the map.
    void travel(TriggerContext& context, FloorId floor, Cell cell);

private:
    Entity* find(TriggerContext& context) const;
    bool findRoute(const PlayState& state, Cell goal);
    void seek(TriggerContext& context, Entity& hero);
    bool checkHealth(TriggerContext& context);
    void approachNextCell(TriggerContext& context, Entity& hero);
    void runTriggers(TriggerContext& context);
    void stride(TriggerContext& context, Entity& hero);

    EntityId m_entity;
    std::vector<Cell> m_route;
    std::optional<ObjectId> m_sought;
    std::optional<Cell> m_ahead; ///< The cell whose triggers are running.
    std::optional<TileRun> m_run;
    std::optional<Cell> m_stepEnd;
    Point m_placedAt; ///< Anywhere else, something other than walking has moved the hero.
};

} // namespace sortie
