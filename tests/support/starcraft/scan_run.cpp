#include "tests/support/starcraft/scan_run.h"

namespace sortie::test {

ScanRun::ScanRun(const Scenario& scenario, const PlayOptions& options)
    : session(scenario, rulesFor(scenario), options)
{
}

ScanRun& ScanRun::through(int frame)
{
    while (session.frame() <= frame && !session.outcome())
        session.step(&trace);
    return *this;
}

QList<int> ScanRun::sweepFrames() const
{
    QList<int> frames;
    for (const TraceEvent& event : trace) {
        if (event.as<traced::Sweep>())
            frames.append(event.frame);
    }
    return frames;
}

QList<int> ScanRun::stockFrames(bool gas) const
{
    QList<int> frames;
    for (const TraceEvent& event : trace) {
        if (const auto* change = event.as<traced::ResourceChanged>(); change && change->gas == gas)
            frames.append(event.frame);
    }
    return frames;
}

std::vector<const Entity*> ScanRun::unitsOf(int player) const
{
    std::vector<const Entity*> units;
    for (const Entity& unit : session.world().entities) {
        if (unit.house.value == player && unit.isAlive())
            units.push_back(&unit);
    }
    std::ranges::stable_sort(units, {}, [](const Entity* unit) { return unit->position.x; });
    return units;
}

} // namespace sortie::test
