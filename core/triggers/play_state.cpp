#include "core/triggers/play_state.h"

#include "core/rules/scan/counters.h"
#include "core/rules/starts.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/scan/scan_schedule.h"
#include "core/triggers/simulation.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/tile_state.h"

#include <map>

namespace sortie {

struct PlayState::Parts {
    std::map<FloorId, World> worlds;
    EventSchedule events;
    ScanSchedule scan;
    RegionSchedule regions;
    TileState tiles;
    Story story;
};

namespace {

WorldOptions worldOptionsFor(const Floor& floor, const Scenario& scenario,
                             const PlayOptions& options)
{
    WorldOptions chosen{.floor = floor.id,
                        .seed = options.seed,
                        .difficulty = options.difficulty,
                        .firstFrame = options.firstFrame,
                        .player = options.playedHouse,
                        .previousCash = options.carried.cash};
    chosen.placeObjects = !scenario.has(Feature::PlayerSlots);
    const std::vector<Waypoint> starts = startsOf(scenario);
    if (scenario.settings.isCoop() || (options.computers && !starts.empty()))
        chosen.players = playersOf(scenario);
    chosen.players =
        options.players.value_or(std::max({chosen.players, static_cast<int>(options.starts.size()),
                                           static_cast<int>(options.countries.size())}));
    chosen.starts = options.starts;
    chosen.countries = options.countries;
    chosen.crates = options.crates;
    chosen.computers = options.computers;
    // Where computers take every start, each keeps its own under every seed.
    if (options.computers && options.starts.empty() && chosen.players >= std::ssize(starts))
        std::ranges::transform(starts, std::back_inserter(chosen.starts), &Waypoint::id);
    if (floor.id == scenario.firstFloor().id
        && scenario.settings.toInherit.value_or(options.carried.inherits))
        chosen.inherited = options.carried.objects;
    return chosen;
}

} // namespace

PlayState::PlayState(const Scenario& scenario, SharedRules rules, PlayOptions options)
    : m_setup(std::make_shared<Setup>(Setup{lowerDesign(scenario, *rules, options.difficulty),
                                            std::move(rules), std::move(options)})),
      m_frame(m_setup->options.firstFrame), m_floor(m_setup->design.scenario.firstFloor().id),
      m_parts(std::make_unique<Parts>()),
      m_simulation(makeSimulation(m_setup->design.scenario, m_setup->options))
{
    const Setup& setup = *m_setup;
    for (const Floor& floor : setup.design.scenario.floors) {
        m_parts->worlds.emplace(
            floor.id, loadWorld(setup.design.scenario, setup.rules,
                                worldOptionsFor(floor, setup.design.scenario, setup.options)));
    }
    for (const Variable& variable : setup.design.scenario.variables) {
        if (variable.initial != 0 && hasVariable(variable.id)
            && !counterOf(*setup.rules, variable.id))
            m_mission.editVariable(variable.id).value = variable.initial;
    }
    if (setup.design.scenario.settings.timerInherit && setup.options.carried.timerFrames > 0)
        m_mission.timer = {.frames = setup.options.carried.timerFrames, .running = true};
}

PlayState::PlayState(const PlayState& other)
    : m_setup(other.m_setup), m_frame(other.m_frame), m_framesStill(other.m_framesStill),
      m_floor(other.m_floor), m_mission(other.m_mission),
      m_parts(std::make_unique<Parts>(*other.m_parts)),
      m_simulation(other.m_simulation ? other.m_simulation->copy() : nullptr)
{
}

PlayState::PlayState(PlayState&& other) noexcept = default;
PlayState& PlayState::operator=(PlayState&& other) noexcept = default;
PlayState::~PlayState() = default;

PlayState& PlayState::operator=(const PlayState& other)
{
    return *this = PlayState(other);
}

bool PlayState::hasVariable(VariableId id) const
{
    constexpr int mostVariables = 1 << 16;
    const int limit = rules().limits.variables;
    return id.value >= 0
           && (id.value < (limit > 0 ? limit : mostVariables) || counterOf(rules(), id));
}

const World& PlayState::world(FloorId floor) const
{
    return m_parts->worlds.at(floor);
}

World& PlayState::world(FloorId floor)
{
    return m_parts->worlds.at(floor);
}

const EventSchedule& PlayState::events() const
{
    return m_parts->events;
}

EventSchedule& PlayState::events()
{
    return m_parts->events;
}

const ScanSchedule& PlayState::scan() const
{
    return m_parts->scan;
}

ScanSchedule& PlayState::scan()
{
    return m_parts->scan;
}

const RegionSchedule& PlayState::regions() const
{
    return m_parts->regions;
}

RegionSchedule& PlayState::regions()
{
    return m_parts->regions;
}

const Story& PlayState::story() const
{
    return m_parts->story;
}

Story& PlayState::story()
{
    return m_parts->story;
}

const TileState& PlayState::tiles() const
{
    return m_parts->tiles;
}

TileState& PlayState::tiles()
{
    return m_parts->tiles;
}

} // namespace sortie
