#pragma once

#include "core/triggers/behaviour.h"
#include "core/triggers/region/entity_index.h"

#include <vector>

namespace sortie {

struct RegionTrigger;

/// The region triggers that are live, in the order added.
class RegionManager {
public:
    enum class Status : std::uint8_t {
        Live,
        Parting, ///< Spent, and watched only until its subject leaves.
        Removed, ///< Dropped at the end of the pass, so that no other is skipped or repeated.
    };

    struct Watch {
        TriggerId trigger;
        Status status = Status::Live;
        int countsFrom = 0; ///< The frame at which its countdown began.
        FloorId floor{};
        std::vector<EntityId> inside{};   ///< Those it has fired for, until they leave. Ascending.
        std::vector<EntityId> wereNear{}; ///< Only these can part. Ascending.
    };

    /// Its init actions run at once. Does nothing for a trigger that is here, or of another kind.
    void add(TriggerContext& context, TriggerId trigger);
    void remove(TriggerId trigger);

    /// Every trigger of that name.
    void remove(const PlayState& state, const Text& name);
    void clear();

    /// Tests each trigger. One that is added meanwhile is first tested in the next frame.
    void test(TriggerContext& context);

    /// Null unless it is live.
    [[nodiscard]] const Watch* find(TriggerId trigger) const;
    [[nodiscard]] const std::vector<Watch>& watches() const { return m_watches; }

    /// The index of that world which the triggers of a pass share; null at any other time.
    [[nodiscard]] const EntityIndex* indexOf(const World& world) const
    {
        return m_index && &m_index->world() == &world ? &*m_index : nullptr;
    }

private:
    void testCountdown(TriggerContext& context, size_t position, const RegionTrigger& body);
    void testSubjects(TriggerContext& context, size_t position, const RegionTrigger& body);
    void fire(TriggerContext& context, size_t position, const RegionTrigger& body,
              EntityId subject);
    void run(TriggerContext& context, const Clauses& actions, const Caller& caller,
             const Clauses* cleanUp = nullptr);

    std::vector<Watch> m_watches;
    QHash<int, size_t> m_newest; ///< By the trigger's id, the position of its newest watch.
    std::optional<EntityIndex> m_index;
};

/// On whose behalf a region trigger tests and acts.
Caller regionCaller(TriggerId trigger, EntityId subject, const PlayState& state);

} // namespace sortie
