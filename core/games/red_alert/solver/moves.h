#pragma once

#include "core/analysis/solver/attempt.h"
#include "core/analysis/solver/forces.h"
#include "core/games/red_alert/solver/goals.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/event/event_schedule.h"

namespace sortie::solver {

/// What a Red Alert player could do at one moment. Nothing here sets a global or forces a trigger.
class Moves {
public:
    /// Both must outlive this, and stay as they are.
    Moves(const Session& session, const Goals& goals);

    /// What would make an event of that trigger true.
    [[nodiscard]] std::vector<Move> towards(const Trigger& trigger) const;

    /// What would give the player more to act with: a base, its units, the enemy's factories.
    [[nodiscard]] std::vector<Move> growth() const;

    /// Destroys the armed enemies within `cells` of a friend.
    [[nodiscard]] Move defence(int cells) const;

private:
    struct Slot {
        TriggerId trigger;
        InstanceId instance;
        const EventTrigger& body;
        const Clause& event;
    };

    void forEvent(const Slot& slot, std::vector<Move>& moves) const;
    void forCells(const Slot& slot, std::vector<Move>& moves) const;
    void forCarrier(const Slot& slot, const Entity& carrier, std::vector<Move>& moves) const;
    void forHouse(const Slot& slot, std::vector<Move>& moves) const;
    void forPlayer(const Slot& slot, std::vector<Move>& moves) const;
    void forBridges(std::vector<Move>& moves) const;

    [[nodiscard]] Move clearance(const std::vector<Point>& places, int cells) const;
    [[nodiscard]] Move visit(const Entity& unit, Cell cell) const;
    [[nodiscard]] std::optional<Move> sighting(const Entity& target) const;
    [[nodiscard]] std::optional<Move> seizure(const Entity& building) const;
    [[nodiscard]] std::optional<Move> unloading(const Entity& transport) const;
    [[nodiscard]] std::optional<Move> construction(const ObjectType& type) const;
    [[nodiscard]] Move destruction(const QString& text, const Forces::Suits& suits,
                                   std::int64_t most) const;
    [[nodiscard]] std::vector<Command> moppingUp(HouseId house, const Move& attack) const;
    [[nodiscard]] bool isPrecious(const Entity& entity) const;
    [[nodiscard]] QString describe(const Entity& entity) const;

    const Session& m_session;
    const World& m_world;
    const EventSchedule& m_events;
    const Goals& m_goals;
    Forces m_forces;
    Sentences m_words;
};

} // namespace sortie::solver
