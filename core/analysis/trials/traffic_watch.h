#pragma once

#include "core/analysis/trials/run_record.h"
#include "core/world/listener.h"

#include <set>

namespace sortie::trials {

/// Follows the units of one run, and notes in its record where they travel, die and jam, and which
/// teams get stuck.
class TrafficWatch final : public Listener {
public:
    /// Both must outlive it.
    TrafficWatch(const Session& session, RunRecord& record) : m_session(session), m_record(record)
    {
    }

    /// Call once a second of game time, from the first frame.
    void look();

    /// Counts those who are still falling when the run ends.
    void finish();

private:
    struct Track {
        EntityId unit;
        Point position;
        int secondsHeldUp = 0;
    };

    /// A team's present step.
    struct Effort {
        int progressAt = 0;
        std::set<std::pair<EntityId, Cell>> reached{};
    };

    void removed(Entity& object) override { noteIfDead(object); }
    void stepBegan(const LiveTeam& team) override { m_efforts.erase(team.id); }

    void noteIfDead(const Entity& unit);
    Track follow(const Entity& unit, Track track);
    void noteProgress(const Entity& member, Cell before);
    void watchTeams();
    void warm(HeatKind kind, Cell cell, int count = 1);

    const Session& m_session;
    RunRecord& m_record;
    FloorId m_floor;
    std::vector<Track> m_tracks; ///< By id.
    std::map<LiveTeamId, Effort> m_efforts;
};

} // namespace sortie::trials
