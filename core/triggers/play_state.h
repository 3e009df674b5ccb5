#pragma once

#include "core/rules/design/design.h"
#include "core/triggers/mission_state.h"
#include "core/triggers/play_options.h"

#include <memory>

namespace sortie {

class EventSchedule;
class RegionSchedule;
class ScanSchedule;
class Simulation;
class Story;
class TileState;
struct World;

/// Everything that changes in play, as one value. Copies share the scenario and the rules.
class PlayState {
public:
    PlayState(const Scenario& scenario, SharedRules rules, PlayOptions options);
    PlayState(const PlayState& other);
    PlayState(PlayState&& other) noexcept;
    PlayState& operator=(const PlayState& other);
    PlayState& operator=(PlayState&& other) noexcept;
    ~PlayState();

    /// As the game would have it, on the run's difficulty.
    [[nodiscard]] const Scenario& scenario() const { return m_setup->design.scenario; }
    [[nodiscard]] const LoweredDesign& design() const { return m_setup->design; }
    [[nodiscard]] const Rules& rules() const { return *m_setup->rules; }
    [[nodiscard]] const SharedRules& sharedRules() const { return m_setup->rules; }
    [[nodiscard]] const PlayOptions& options() const { return m_setup->options; }

    /// The frame that is running, or that the next step will run.
    [[nodiscard]] int frame() const { return m_frame; }
    [[nodiscard]] int framesPlayed() const { return m_frame - options().firstFrame; }
    void advanceFrame() { ++m_frame; }

    /// The frame, less those in which the world stood still. Triggers tell the time by it.
    [[nodiscard]] int clock() const { return m_frame - m_framesStill; }
    [[nodiscard]] int framesOnClock() const { return framesPlayed() - m_framesStill; }
    void holdClock() { ++m_framesStill; }

    [[nodiscard]] const MissionState& mission() const { return m_mission; }
    MissionState& mission() { return m_mission; }

    /// Whether the game has a variable with that number.
    [[nodiscard]] bool hasVariable(VariableId id) const;

    /// Each floor has a world, and only the current one runs.
    [[nodiscard]] FloorId floor() const { return m_floor; }
    void setFloor(FloorId floor) { m_floor = floor; }
    [[nodiscard]] const World& world(FloorId floor) const;
    [[nodiscard]] const World& world() const { return world(m_floor); }
    World& world(FloorId floor);
    World& world() { return world(m_floor); }

    [[nodiscard]] const EventSchedule& events() const;
    [[nodiscard]] const ScanSchedule& scan() const;
    [[nodiscard]] const RegionSchedule& regions() const;
    [[nodiscard]] const TileState& tiles() const;
    [[nodiscard]] const Story& story() const;
    EventSchedule& events();
    ScanSchedule& scan();
    RegionSchedule& regions();
    TileState& tiles();
    Story& story();

    /// Null for a game that plays by the world's rules.
    [[nodiscard]] const Simulation* simulation() const { return m_simulation.get(); }
    Simulation* simulation() { return m_simulation.get(); }

private:
    struct Setup {
        LoweredDesign design;
        SharedRules rules;
        PlayOptions options;
    };
    struct Parts;

    std::shared_ptr<const Setup> m_setup;
    int m_frame = 0;
    int m_framesStill = 0;
    FloorId m_floor;
    MissionState m_mission;
    std::unique_ptr<Parts> m_parts;
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace sortie
