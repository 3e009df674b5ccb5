#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {
namespace {

constexpr Option scanGroupOptions[] = {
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
constexpr const char* scanGroupKeywords[] = {
    "Current Player", "Foes",    "Allies",  "Neutral players", "All players",
    "Force 1",        "Force 2", "Force 3", "Force 4",         "Non Allied Victory Players"};

constexpr Option scanUnitClassOptions[] = {
    {229, "any-unit", Tr::mark("any unit")},
    {230, "men", Tr::mark("men")},
    {231, "buildings", Tr::mark("buildings")},
    {232, "factories", Tr::mark("factories")},
};
constexpr const char* scanUnitClassKeywords[] = {"Any unit", "Men", "Buildings", "Factories"};

constexpr Option scanComparisonOptions[] = {
    {0, "at-least", Tr::mark("at least")},
    {1, "at-most", Tr::mark("at most")},
    {10, "exactly", Tr::mark("exactly")},
};
constexpr const char* scanComparisonKeywords[] = {"At least", "At most", "Exactly"};

constexpr Option scanSwitchStateOptions[] = {
    {2, "set", Tr::mark("set")},
    {3, "cleared", Tr::mark("cleared")},
};
constexpr const char* scanSwitchStateKeywords[] = {"Set", "Not Set"};

constexpr Option scanSwitchChangeOptions[] = {
    {4, "set", Tr::mark("set")},
    {5, "clear", Tr::mark("clear")},
    {6, "toggle", Tr::mark("toggle")},
    {11, "randomize", Tr::mark("randomize")},
};
constexpr const char* scanSwitchChangeKeywords[] = {"set", "clear", "toggle", "randomize"};

constexpr Option scanStateOptions[] = {
    {4, "enable", Tr::mark("enable")},
    {5, "disable", Tr::mark("disable")},
    {6, "toggle", Tr::mark("toggle")},
};
constexpr const char* scanStateKeywords[] = {"enabled", "disabled", "toggle"};

constexpr Option scanModifierOptions[] = {
    {7, "set-to", Tr::mark("set to")},
    {8, "add", Tr::mark("add")},
    {9, "subtract", Tr::mark("subtract")},
};
constexpr const char* scanModifierKeywords[] = {"Set To", "Add", "Subtract"};

constexpr Option scanResourceOptions[] = {
    {0, "ore", Tr::mark("ore")},
    {1, "gas", Tr::mark("gas")},
    {2, "ore-and-gas", Tr::mark("ore and gas")},
};
constexpr const char* scanResourceKeywords[] = {"ore", "gas", "ore and gas"};

constexpr Option scanScoreOptions[] = {
    {0, "total", Tr::mark("total score")},
    {1, "units", Tr::mark("unit score")},
    {2, "buildings", Tr::mark("building score")},
    {3, "units-and-buildings", Tr::mark("unit and building score")},
    {4, "kills", Tr::mark("kill score")},
    {5, "razings", Tr::mark("razing score")},
    {6, "kills-and-razings", Tr::mark("kill and razing score")},
    {7, "custom", Tr::mark("custom score")},
};
constexpr const char* scanScoreKeywords[] = {
    "Total", "Units",   "Buildings",         "Units and buildings",
    "Kills", "Razings", "Kills and razings", "Custom"};

constexpr Option scanOrderOptions[] = {
    {0, "move", Tr::mark("move")},
    {1, "patrol", Tr::mark("patrol")},
    {2, "attack", Tr::mark("attack-move")},
};
constexpr const char* scanOrderKeywords[] = {"move", "patrol", "attack"};

constexpr Option scanStanceOptions[] = {
    {0, "enemy", Tr::mark("an enemy")},
    {1, "ally", Tr::mark("an ally")},
    {2, "allied-victory", Tr::mark("an ally in victory")},
};
constexpr const char* scanStanceKeywords[] = {"Enemy", "Ally", "Allied Victory"};

constexpr Option scanCountOptions[] = {
    {0, "all", Tr::mark("all")},
};
constexpr const char* scanCountKeywords[] = {"All"};

constexpr Option scanDisplayOptions[] = {
    {4, "always", Tr::mark("always")},
    {0, "with-subtitles", Tr::mark("only with subtitles")},
};
constexpr const char* scanDisplayKeywords[] = {"Always Display", "Don't Always Display"};

constexpr std::int64_t scanLargest = 0xFFFFFFFF;

ScanParameter scanChoice(const char* key, Translatable label, ScanField field,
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

ScanParameter scanPlain(const char* key, Translatable label, ParameterKind kind, ScanField field)
{
    return {{.key = key, .label = label, .kind = kind, .maximum = scanLargest}, field};
}

ScanParameter scanRange(const char* key, Translatable label, ScanField field, std::int64_t maximum,
                        std::int64_t initial)
{
    return {{.key = key, .label = label, .maximum = maximum, .initial = initial}, field};
}

} // namespace

ScanParameters scanParameters()
{
    using Kind = ParameterKind;
    using Field = ScanField;
    return {
        .player = {{.key = "player",
                    .label = Tr::mark("Player"),
                    .kind = Kind::House,
                    .options = scanGroupOptions,
                    .initial = 13},
                   Field::Player,
                   scanGroupKeywords},
        .unit = {{.key = "unit",
                  .label = Tr::mark("Unit"),
                  .kind = Kind::Type,
                  .options = scanUnitClassOptions,
                  .initial = 229},
                 Field::Unit,
                 scanUnitClassKeywords},
        .location = scanPlain("at", Tr::mark("Location"), Kind::Region, Field::Location),
        .comparison = scanChoice("is", Tr::mark("Comparison"), Field::Mode, scanComparisonOptions,
                                 scanComparisonKeywords),
        .amount = scanRange("amount", Tr::mark("Amount"), Field::Number, scanLargest, 1),
        .resource = scanChoice("resource", Tr::mark("Resource"), Field::Kind, scanResourceOptions,
                               scanResourceKeywords),
        .score = scanChoice("score", Tr::mark("Score"), Field::Kind, scanScoreOptions,
                            scanScoreKeywords),
        .switchNumber = scanPlain("switch", Tr::mark("Switch"), Kind::Variable, Field::Kind),
        .switchState = scanChoice("is", Tr::mark("State"), Field::Mode, scanSwitchStateOptions,
                                  scanSwitchStateKeywords),
        .switchChange = scanChoice("change", Tr::mark("Change"), Field::Mode,
                                   scanSwitchChangeOptions, scanSwitchChangeKeywords),
        .state = scanChoice("change", Tr::mark("Change"), Field::Mode, scanStateOptions,
                            scanStateKeywords),
        .modifier = scanChoice("change", Tr::mark("Change"), Field::Mode, scanModifierOptions,
                               scanModifierKeywords),
        .order = scanChoice("order", Tr::mark("Order"), Field::Mode, scanOrderOptions,
                            scanOrderKeywords),
        .stance = scanChoice("stance", Tr::mark("Stance"), Field::Unit, scanStanceOptions,
                             scanStanceKeywords),
        .count = {{.key = "count",
                   .label = Tr::mark("Count"),
                   .options = scanCountOptions,
                   .maximum = 255},
                  Field::Mode,
                  scanCountKeywords},
        .display = scanChoice("shown", Tr::mark("Shown"), Field::Display, scanDisplayOptions,
                              scanDisplayKeywords),
        .text = scanPlain("text", Tr::mark("Text"), Kind::Text, Field::String),
        .sound = scanPlain("sound", Tr::mark("Sound"), Kind::Text, Field::Sound),
        .milliseconds = {{.key = "time",
                          .label = Tr::mark("Time"),
                          .kind = Kind::Time,
                          .millisecondsPerUnit = 1,
                          .maximum = scanLargest,
                          .initial = 1000},
                         Field::Time},
        .seconds = scanPlain("time", Tr::mark("Game time"), Kind::Time, Field::Number),
        .script = scanPlain("script", Tr::mark("AI script"), Kind::Text, Field::Number),
        .percent = scanRange("percent", Tr::mark("Per cent"), Field::Number, 100, 100),
        .mask = scanRange("mask", Tr::mark("Bit mask"), Field::Location, scanLargest, scanLargest),
        .propertySlot =
            scanRange("properties", Tr::mark("Property slot"), Field::Number, propertySlotCount, 1),
        .portraitSlot = scanRange("slot", Tr::mark("Portrait slot"), Field::Player, 3, 0),
    };
}

} // namespace sortie
