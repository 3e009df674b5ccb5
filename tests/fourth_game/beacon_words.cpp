#include "core/triggers/context.h"
#include "tests/fourth_game/beacons.h"

namespace sortie::test {
namespace {

void countBeacons(const Clause& action, const Caller& /*caller*/, TriggerContext& context)
{
    const auto stands = [](const Entity& entity) {
        return entity.isActive() && entity.type->name == beaconType;
    };
    if (const auto* variable = action.get<VariableId>())
        context.setVariable(*variable, std::ranges::count_if(context.world().entities, stands));
}

} // namespace

std::vector<Entry> beaconWords()
{
    return {{.key = "count-beacons",
             .title = {"Count beacons"},
             .sentence = {"count the beacons into %1"},
             .help = {"Sets a variable to the number of beacons that stand."},
             .parameters = {{.key = "variable",
                             .label = {"Variable"},
                             .kind = ParameterKind::Variable,
                             .changes = true}},
             .facts = {.run = countBeacons}}};
}

} // namespace sortie::test
