#include "core/rules/vocabulary/starcraft_forms.h"

namespace sortie {
namespace {

constexpr Option scGroupOptions[] = {
    {13, "current-player", Tr::mark("Current Player")},
    {14, "foes", Tr::mark("Foes")},
    {15, "allies", Tr::mark("Allies")},
    {16, "neutral-players", Tr::mark("Neutral players")},
    {17, "all-players", Tr::mark("All players")},
    {18, "force-1", Tr::mark("Force 1")},
    {19, "force-2", Tr::mark("Force 2")},
    {20, "force-3", Tr::mark("Force 3")},
    {21, "force-4", Tr::mark("Force 4")},
    {26, "non-allied-victory-players", Tr::mark("Players without allied victory")},
};
constexpr const char* scGroupKeywords[] = {
    "Current Player", "Foes",    "Allies",  "Neutral players", "All players",
    "Force 1",        "Force 2", "Force 3", "Force 4",         "Non Allied Victory Players"};

constexpr Option scUnitClassOptions[] = {
    {229, "any-unit", Tr::mark("any unit")},
    {230, "men", Tr::mark("men")},
    {231, "buildings", Tr::mark("buildings")},
    {232, "factories", Tr::mark("factories")},
};
constexpr const char* scUnitClassKeywords[] = {"Any unit", "Men", "Buildings", "Factories"};

constexpr Option scComparisonOptions[] = {
    {0, "at-least", Tr::mark("at least")},
    {1, "at-most", Tr::mark("at most")},
    {10, "exactly", Tr::mark("exactly")},
};
constexpr const char* scComparisonKeywords[] = {"At least", "At most", "Exactly"};

constexpr Option scSwitchStateOptions[] = {
    {2, "set", Tr::mark("set")},
    {3, "cleared", Tr::mark("cleared")},
};
constexpr const char* scSwitchStateKeywords[] = {"Set", "Not Set"};

constexpr Option scSwitchChangeOptions[] = {
    {4, "set", Tr::mark("set")},
    {5, "clear", Tr::mark("clear")},
    {6, "toggle", Tr::mark("toggle")},
    {11, "randomize", Tr::mark("randomize")},
};
constexpr const char* scSwitchChangeKeywords[] = {"set", "clear", "toggle", "randomize"};

constexpr Option scStateOptions[] = {
    {4, "enable", Tr::mark("enable")},
    {5, "disable", Tr::mark("disable")},
    {6, "toggle", Tr::mark("toggle")},
};
constexpr const char* scStateKeywords[] = {"enabled", "disabled", "toggle"};

constexpr Option scModifierOptions[] = {
    {7, "set-to", Tr::mark("set to")},
    {8, "add", Tr::mark("add")},
    {9, "subtract", Tr::mark("subtract")},
};
constexpr const char* scModifierKeywords[] = {"Set To", "Add", "Subtract"};

constexpr Option scResourceOptions[] = {
    {0, "ore", Tr::mark("ore")},
    {1, "gas", Tr::mark("gas")},
    {2, "ore-and-gas", Tr::mark("ore and gas")},
};
constexpr const char* scResourceKeywords[] = {"ore", "gas", "ore and gas"};

constexpr Option scScoreOptions[] = {
    {0, "total", Tr::mark("total score")},
    {1, "units", Tr::mark("unit score")},
    {2, "buildings", Tr::mark("building score")},
    {3, "units-and-buildings", Tr::mark("unit and building score")},
    {4, "kills", Tr::mark("kill score")},
    {5, "razings", Tr::mark("razing score")},
    {6, "kills-and-razings", Tr::mark("kill and razing score")},
    {7, "custom", Tr::mark("custom score")},
};
constexpr const char* scScoreKeywords[] = {
    "Total", "Units",   "Buildings",         "Units and buildings",
    "Kills", "Razings", "Kills and razings", "Custom"};

constexpr Option scOrderOptions[] = {
    {0, "move", Tr::mark("move")},
    {1, "patrol", Tr::mark("patrol")},
    {2, "attack", Tr::mark("attack-move")},
};
constexpr const char* scOrderKeywords[] = {"move", "patrol", "attack"};

constexpr Option scStanceOptions[] = {
    {0, "enemy", Tr::mark("an enemy")},
    {1, "ally", Tr::mark("an ally")},
    {2, "allied-victory", Tr::mark("an ally in victory")},
};
constexpr const char* scStanceKeywords[] = {"Enemy", "Ally", "Allied Victory"};

constexpr Option scCountOptions[] = {
    {0, "all", Tr::mark("all")},
};
constexpr const char* scCountKeywords[] = {"All"};

constexpr Option scDisplayOptions[] = {
    {4, "always", Tr::mark("always")},
    {0, "with-subtitles", Tr::mark("only with subtitles")},
};
constexpr const char* scDisplayKeywords[] = {"Always Display", "Don't Always Display"};

constexpr std::int64_t scLargest = 0xFFFFFFFF;

ScParameter scChoice(const char* key, Translatable label, ScField field,
                     std::span<const Option> options, std::span<const char* const> keywords)
{
    return {{.key = key,
             .label = label,
             .kind = ParameterKind::Option,
             .options = options,
             .initial = options.front().code},
            field,
            keywords};
}

ScParameter scPlain(const char* key, Translatable label, ParameterKind kind, ScField field)
{
    return {{.key = key, .label = label, .kind = kind, .maximum = scLargest}, field};
}

ScParameter scRange(const char* key, Translatable label, ScField field, std::int64_t maximum,
                    std::int64_t initial)
{
    return {{.key = key, .label = label, .maximum = maximum, .initial = initial}, field};
}

} // namespace

ScParameters starCraftParameters()
{
    using Kind = ParameterKind;
    using Field = ScField;
    return {
        .player = {{.key = "player",
                    .label = Tr::mark("Player"),
                    .kind = Kind::House,
                    .options = scGroupOptions,
                    .initial = 13},
                   Field::Player,
                   scGroupKeywords},
        .unit = {{.key = "unit",
                  .label = Tr::mark("Unit"),
                  .kind = Kind::Type,
                  .options = scUnitClassOptions,
                  .initial = 229},
                 Field::Unit,
                 scUnitClassKeywords},
        .location = scPlain("at", Tr::mark("Location"), Kind::Region, Field::Location),
        .comparison = scChoice("is", Tr::mark("Comparison"), Field::Mode, scComparisonOptions,
                               scComparisonKeywords),
        .amount = scRange("amount", Tr::mark("Amount"), Field::Number, scLargest, 1),
        .resource = scChoice("resource", Tr::mark("Resource"), Field::Kind, scResourceOptions,
                             scResourceKeywords),
        .score = scChoice("score", Tr::mark("Score"), Field::Kind, scScoreOptions, scScoreKeywords),
        .switchNumber = scPlain("switch", Tr::mark("Switch"), Kind::Variable, Field::Kind),
        .switchState = scChoice("is", Tr::mark("State"), Field::Mode, scSwitchStateOptions,
                                scSwitchStateKeywords),
        .switchChange = scChoice("change", Tr::mark("Change"), Field::Mode, scSwitchChangeOptions,
                                 scSwitchChangeKeywords),
        .state =
            scChoice("change", Tr::mark("Change"), Field::Mode, scStateOptions, scStateKeywords),
        .modifier = scChoice("change", Tr::mark("Change"), Field::Mode, scModifierOptions,
                             scModifierKeywords),
        .order = scChoice("order", Tr::mark("Order"), Field::Mode, scOrderOptions, scOrderKeywords),
        .stance =
            scChoice("stance", Tr::mark("Stance"), Field::Unit, scStanceOptions, scStanceKeywords),
        .count = {{.key = "count",
                   .label = Tr::mark("Count"),
                   .options = scCountOptions,
                   .maximum = 255},
                  Field::Mode,
                  scCountKeywords},
        .display = scChoice("shown", Tr::mark("Shown"), Field::Display, scDisplayOptions,
                            scDisplayKeywords),
        .text = scPlain("text", Tr::mark("Text"), Kind::Text, Field::String),
        .sound = scPlain("sound", Tr::mark("Sound"), Kind::Text, Field::Sound),
        .milliseconds = {{.key = "time",
                          .label = Tr::mark("Time"),
                          .kind = Kind::Time,
                          .millisecondsPerUnit = 1,
                          .maximum = scLargest,
                          .initial = 1000},
                         Field::Time},
        .seconds = scPlain("time", Tr::mark("Game time"), Kind::Time, Field::Number),
        .script = scPlain("script", Tr::mark("AI script"), Kind::Text, Field::Number),
        .percent = scRange("percent", Tr::mark("Per cent"), Field::Number, 100, 100),
        .mask = scRange("mask", Tr::mark("Bit mask"), Field::Location, scLargest, scLargest),
        .propertySlot =
            scRange("properties", Tr::mark("Property slot"), Field::Number, propertySlotCount, 1),
        .portraitSlot = scRange("slot", Tr::mark("Portrait slot"), Field::Player, 3, 0),
    };
}

} // namespace sortie
