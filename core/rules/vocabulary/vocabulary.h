#pragma once

#include "core/model/clause.h"
#include "core/model/scenario.h"
#include "core/model/tr.h"
#include "core/rules/rules.h"
#include "core/rules/vocabulary/word_facts.h"

#include <deque>
#include <span>
#include <vector>

namespace sortie {

/// What a parameter means. The comment says which alternative of Argument holds it.
enum class ParameterKind : std::uint8_t {
    Number,   ///< Number
    Time,     ///< Number, in units of Parameter::millisecondsPerUnit
    Option,   ///< Number: one of Parameter::options
    Listed,   ///< Number: an item of the ruleset's list Parameter::list
    Message,  ///< Number: a key of Rules::messages
    Step,     ///< Number: a position in the same script, from 0
    Text,     ///< Text
    House,    ///< HouseId, noHouse included; Parameter::options adds groups
    Type,     ///< TypeName; or Number, for Parameter::options and for an unknown code
    Team,     ///< TeamId
    Trigger,  ///< TriggerId
    Waypoint, ///< WaypointId, even when no such waypoint is set
    Variable, ///< VariableId, even when out of the game's range
    Region,   ///< RegionId
    Dialogue, ///< DialogueId
    Object,   ///< ObjectId
    Floor,    ///< FloorId
    Cell,     ///< Cell
    Subject,  ///< ObjectId, HouseId, TypeName, TeamId; or Number, for Parameter::options
};

struct Option {
    int code = 0;
    const char* key = ""; ///< In YAML.
    Translatable label;
};

struct Parameter {
    const char* key = ""; ///< In YAML.
    Translatable label;
    ParameterKind kind = ParameterKind::Number;
    std::span<const Option> options{};
    const char* list = "";
    std::optional<ObjectKind> typeKind{}; ///< The only kind of type that fits.
    int millisecondsPerUnit = 1000;
    std::int64_t minimum = 0; ///< What forms offer; files can hold more.
    std::int64_t maximum = 2147483647;
    std::int64_t initial = 0;
    bool changes = false; ///< The clause changes or starts its target, and does not only name it.
    bool inCells = false; ///< A distance, which sentences give with its unit.
};

enum class Role : std::uint8_t { Condition, Action, Step, Briefing };

/// The one description of a condition, an action or a team step. Forms, YAML, references, the graph
/// and the manual all derive from it.
struct Entry {
    Word word;
    const char* key = "";  ///< In YAML. Unique among the entries of its role, across all games.
    Translatable title;    ///< In lists: "Entered by".
    Translatable sentence; ///< Lower case, %1 and on for the parameters: "%1 enters".
    Translatable help;     ///< What it really does.
    std::vector<Parameter> parameters{};
    WordFacts facts{};
};

Role roleOf(const Word& word);
int codeOf(const Word& word);

/// An action that only some targets have is numbered this far above its code in their files. Under
/// another target, that code stays the unknown word that it is there.
inline constexpr int extendedCodeOffset = 256;

int fileCodeOf(const Word& word);

/// Every entry of every game.
const std::deque<Entry>& vocabulary();

/// For addGame. Each entry that has WordFacts::run or WordFacts::test and the default Word is given
/// one, which no file holds: YAML goes by its key.
void addWords(std::vector<Entry> entries);

/// Null for a code or a key that no entry has.
const Entry* findEntry(const Word& word);
const Entry* findEntry(Role role, QByteArrayView key);

/// What a designer may use in that place. `kind` does not matter for steps and briefings.
std::vector<const Entry*> entriesFor(const Rules& rules, TriggerKind kind, Role role);

/// Whether the house that a word names is usually the player's enemy.
bool namesEnemy(const Entry& entry);

/// The house with most objects among those that the player is not allied with.
HouseId mainEnemyOf(const Scenario& scenario);

/// A clause with the first value of each parameter.
Clause defaultClause(const Entry& entry, const Scenario& scenario);

} // namespace sortie
