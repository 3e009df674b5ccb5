#include "core/triggers/simulation.h"

#include "core/triggers/play_state.h"

namespace sortie {
namespace {

QHash<QString, SimulationMaker>& simulationsByRuleset()
{
    static QHash<QString, SimulationMaker> makers;
    return makers;
}

} // namespace

void addSimulation(const QString& ruleset, SimulationMaker make)
{
    simulationsByRuleset().insert(ruleset, make);
}

std::unique_ptr<Simulation> makeSimulation(const Scenario& scenario, const PlayOptions& options)
{
    for (const QString& name : scenario.ruleset.builtIn) {
        if (const SimulationMaker make = simulationsByRuleset().value(name))
            return make(scenario, options);
    }
    return nullptr;
}

Intent intentAt(const PlayState& state, const Entity& unit, Cell cell, const Entity* clicked)
{
    return state.simulation() ? state.simulation()->intentAt(unit, clicked)
                              : intentAt(state.world(), unit, cell, clicked);
}

bool isArmed(const PlayState& state, const Entity& unit)
{
    return state.simulation() ? state.simulation()->isArmed(unit) : unit.type->primary.has_value();
}

} // namespace sortie
