#include "core/rules/vocabulary/region/parameters.h"

namespace sortie::region_parameter {
namespace {

constexpr std::array relations{
    Option{static_cast<int>(Relation::AtLeast), "at-least", Tr::mark("at least")},
    Option{static_cast<int>(Relation::AtMost), "at-most", Tr::mark("at most")},
    Option{static_cast<int>(Relation::Exactly), "exactly", Tr::mark("exactly")},
    Option{static_cast<int>(Relation::Not), "not", Tr::mark("other than")},
};

constexpr std::array noiseKinds{
    Option{static_cast<int>(Sound::Any), "any", Tr::mark("any noise")},
    Option{static_cast<int>(Sound::Movement), "movement", Tr::mark("movement")},
    Option{static_cast<int>(Sound::Shot), "shot", Tr::mark("a shot")},
    Option{static_cast<int>(Sound::Explosion), "explosion", Tr::mark("an explosion")},
    Option{static_cast<int>(Sound::Made), "made", Tr::mark("a triggered noise")},
};

std::optional<VariableTest> askedByComparison(const Clause& clause)
{
    const auto* variable = clause.get<VariableId>();
    if (!variable)
        return std::nullopt;
    return VariableTest{*variable, static_cast<Relation>(clause.number(1)), clause.number(2)};
}

} // namespace

std::vector<Entry> conditionEntries()
{
    const Parameter other = someone("of", Tr::mark("Of"), Someone::Anyone);
    const Parameter cells = distanceInCells(3);
    return {
        {RegionCondition::Inside,
         "inside",
         Tr::mark("Inside a region"),
         Tr::mark("%2 is inside %1"),
         Tr::mark("The position of the object, a point, is in the region. A rectangle holds its "
                  "left and top edges, and not its right and bottom ones."),
         {region, who()}},
        {RegionCondition::Reaches,
         "reaches",
         Tr::mark("Reaches a cell"),
         Tr::mark("%3 reaches %1 on %2"),
         Tr::mark("The position of the object is in that one cell."),
         {cell, onFloor, who()}},
        {RegionCondition::InsideMoving,
         "inside-moving",
         Tr::mark("Inside a moving region"),
         Tr::mark("%3 is inside %1 as it follows %2"),
         Tr::mark("The region's shape is centred on the followed object, wherever that goes. The "
                  "followed object itself does not count."),
         {region, Parameter{"follows", Tr::mark("Follows"), ParameterKind::Object}, who()}},
        {RegionCondition::Within,
         "within",
         Tr::mark("Within range"),
         Tr::mark("%3 is within %2 of %1"),
         Tr::mark("Two different objects on one floor are at most that far apart, in a straight "
                  "line and through walls."),
         {other, cells, who()}},
        {RegionCondition::Apart,
         "apart",
         Tr::mark("Out of range"),
         Tr::mark("%3 is more than %2 from %1"),
         Tr::mark("Both are on the floor, farther apart than that. A region trigger of this form "
                  "fires when they part, so they must have been within range first."),
         {someone("from", Tr::mark("From"), Someone::Anyone), cells, who()}},
        {RegionCondition::Hears,
         "hears",
         Tr::mark("Hears a noise"),
         Tr::mark("%1 hears %2 from %3"),
         Tr::mark("The listener is within the radius of a noise that is still ringing, which it "
                  "does for half a second. Whoever made the noise is the subject. Nobody hears "
                  "their own noise."),
         {someone("listener", Tr::mark("Listener"), Someone::Anyone),
          oneOf("noise", Tr::mark("Noise"), noiseKinds), who()},
         {.needs = {Feature::Noises}}},
        {RegionCondition::Countdown,
         "time-is-up",
         Tr::mark("Countdown"),
         Tr::mark("a countdown of %1 ends"),
         Tr::mark("Counts from the moment a region trigger is added, and starts again if the "
                  "trigger repeats. Anywhere else it counts from the start of the game."),
         {duration(10)},
         {.topic = Topic::Clock}},
        {RegionCondition::Compare,
         "compare",
         Tr::mark("Compare a variable"),
         Tr::mark("%1 is %2 %3"),
         Tr::mark("Tests a variable. The hero's attributes and items are variables too."),
         {Parameter{"variable", Tr::mark("Variable"), ParameterKind::Variable},
          oneOf("is", Tr::mark("Comparison"), relations),
          amount("amount", Tr::mark("Amount"), 1, -1000000)},
         {.asks = askedByComparison}},
        {RegionCondition::NoEnemyBuildings,
         "no-enemy-buildings",
         Tr::mark("No enemy buildings in a region"),
         Tr::mark("no enemy of %2 has a building in %1"),
         Tr::mark("An enemy is any other house that this one does not count as an ally."),
         {region, house}},
        {RegionCondition::NoEnemies,
         "no-enemies",
         Tr::mark("No enemies anywhere"),
         Tr::mark("no enemy of %1 has a building or a unit"),
         Tr::mark("Looks at every floor. An enemy is any other house that this one does not count "
                  "as an ally."),
         {house}},
        {RegionCondition::Gone,
         "gone",
         Tr::mark("Gone"),
         Tr::mark("%1 is gone"),
         Tr::mark("No such object is on any floor: all were destroyed or removed, or none was made "
                  "yet."),
         {who()}},
    };
}

} // namespace sortie::region_parameter
