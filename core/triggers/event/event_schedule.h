#pragma once

#include "core/rules/vocabulary/event_words.h"
#include "core/triggers/behaviour.h"
#include "core/triggers/event/instance.h"
#include "core/triggers/event/verdict.h"
#include "core/world/live_team.h"

#include <QMap>

#include <deque>
#include <utility>
#include <vector>

namespace sortie {

/// The running state of event triggers, with the game's order of checks and its quirks.
class EventSchedule {
public:
    // The steps of a frame.

    void load(TriggerContext& context);
    void runGeneralPass(TriggerContext& context);
    void runHousePass(TriggerContext& context, HouseId house);

    // Notices.

    void arrived(TriggerContext& context, const Entity& mover);
    void droveOver(const TriggerContext& context, const Entity& vehicle);

    /// Checks the trigger on `holder` for something that `subject` did or suffered.
    void contacted(TriggerContext& context, EventCondition reason, const Entity& holder,
                   const Entity& subject);
    void removed(const TriggerContext& context, const Entity& object);
    void baseAttacked(TriggerContext& context, HouseId house);
    void bridgeFell() { m_bridgeFell = true; }
    void variableChanged(const TriggerContext& context, VariableId variable);
    void teamCreated(TriggerContext& context, const LiveTeam& team);
    void teamEnded(TriggerContext& context, const LiveTeam& team);
    void teamLeftMap(TriggerContext& context);
    void memberJoined(const TriggerContext& context, const LiveTeam& team, const Entity& member);
    void memberLeft(const TriggerContext& context, const LiveTeam& team, const Entity& member);

    // Actions.

    void force(TriggerContext& context, TriggerId trigger);
    void destroy(TriggerContext& context, TriggerId trigger);

    /// Detaches and kills what carries the instance that is firing, ships apart.
    void killAttached(TriggerContext& context, TriggerId trigger);

    /// Takes the instance that is firing off all that carries it, and answers those.
    std::vector<EntityId> detachAll(const TriggerContext& context, TriggerId trigger);
    Verdict& verdict() { return m_verdict; }

    // Questions.

    [[nodiscard]] const Verdict& verdict() const { return m_verdict; }
    [[nodiscard]] const Instance& instance(InstanceId id) const { return m_instances[id.value]; }

    /// The live ones, oldest first.
    [[nodiscard]] std::vector<InstanceId> instancesOf(TriggerId trigger) const;
    [[nodiscard]] std::optional<Fate> fateOf(TriggerId trigger) const;
    [[nodiscard]] std::vector<Cell> cellsOf(InstanceId id) const;
    [[nodiscard]] std::vector<EntityId> carriersOf(InstanceId id, FloorId floor) const;
    [[nodiscard]] std::optional<TriggerId> triggerOn(FloorId floor, EntityId entity) const;
    [[nodiscard]] std::vector<std::pair<Cell, TriggerId>> taggedCells(FloorId floor) const;
    [[nodiscard]] Stamp creationOf(FloorId floor, LiveTeamId team) const;

    /// Whether a slot is true on a check that has no reason.
    [[nodiscard]] static bool isTrue(const Instance& instance, int slot, const PlayState& state);

    /// The frames until an Elapsed Time slot is true. None when it never will be.
    [[nodiscard]] static std::optional<int> framesToGo(const Instance& instance, int slot,
                                                       int frame);

private:
    /// Why a trigger is looked at. EventCondition::Any is the house pass's wildcard.
    struct Check {
        EventCondition reason = EventCondition::None;
        const Entity* object = nullptr;
        std::optional<Cell> cell{};
    };

    /// A list whose position the game keeps where removals can move it.
    struct WalkedList {
        std::vector<InstanceId> instances;
        int position = 0;

        void stepBack();
    };

    struct TeamRecord {
        Stamp created;
        std::optional<InstanceId> instance;
    };

    struct Firing {
        InstanceId instance;
        bool forced = false;
    };

    template <class Key>
    using OnFloor = std::pair<FloorId, Key>;

    Instance& edit(InstanceId id) { return m_instances[id.value]; }
    std::optional<InstanceId> makeInstance(const TriggerContext& context, TriggerId trigger);
    void joinLists(TriggerContext& context, InstanceId id);
    void attach(OnFloor<EntityId> entity, std::optional<InstanceId> id);
    void remove(const TriggerContext& context, InstanceId id, Fate::Kind fate);

    template <class Visit>
    void walk(TriggerContext& context, WalkedList& list, Visit visit);
    void checkLine(TriggerContext& context, EventCondition line, const Check& arrival);

    /// Answers whether the instance is gone afterwards.
    bool check(TriggerContext& context, InstanceId id, const Check& why);
    static bool test(const TriggerContext& context, Instance& instance, int slot, const Check& why);
    void fire(TriggerContext& context, InstanceId id, const Check& why, std::array<bool, 2> runs,
              bool forced);
    bool mayFire(TriggerContext& context);

    std::deque<Instance> m_instances; ///< A deque, because actions add to it while one is in hand.
    std::vector<InstanceId> m_free;
    std::vector<InstanceId> m_freedThisFrame;
    int m_lastSerial = 0;
    QHash<TriggerId, Fate> m_fates;

    WalkedList m_general;
    WalkedList m_zone;
    std::vector<std::vector<InstanceId>> m_houses;

    QMap<OnFloor<Cell>, InstanceId> m_cells;
    QList<OnFloor<Cell>> m_lineCells; ///< Those of triggers with a row or column event, in order.
    QMap<OnFloor<EntityId>, InstanceId> m_carriers;
    QMap<OnFloor<LiveTeamId>, TeamRecord> m_teams;

    std::vector<Firing> m_firing; ///< Outermost first.
    int m_nestedFirings = 0;
    bool m_globalChanged = false;
    bool m_bridgeFell = false;
    Verdict m_verdict;
};

} // namespace sortie
