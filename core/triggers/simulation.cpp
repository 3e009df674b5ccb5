#include "core/triggers/simulation.h"

#include "core/triggers/context.h"
#include "core/triggers/scan/units.h"
#include "core/world/objects.h"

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

Entity* spawnNear(TriggerContext& context, const ObjectType& type, HouseId house, Cell cell)
{
    return context.state().simulation() ? createUnitNear(context, type, house, centreOf(cell))
                                        : createNear(context.sim(), type, house, cell);
}

bool isArmed(const PlayState& state, const Entity& unit)
{
    return state.simulation() ? state.simulation()->isArmed(unit) : unit.type->primary.has_value();
}

} // namespace sortie
