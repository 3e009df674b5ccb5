#pragma once

#include "core/model/features.h"
#include "core/model/trigger.h"

#include <optional>
#include <vector>

// What a word reads and changes. Checks, Why, the graph and the solver ask this, and so know a new
// word as soon as it has an entry.

namespace sortie {

class PlayState;
class TriggerContext;
struct Caller;

/// What it tests or changes beyond its arguments.
enum class Topic : std::uint8_t {
    None,
    Timer,
    Win,
    Lose,
    Clock,     ///< Time that passes.
    Deaths,    ///< Of the player in the first argument and the unit in the second.
    Resources, ///< Of the player in the first argument.
    Score,     ///< Likewise.
    Credits,
    BuildingsLost,
    UnitsLost,
    Power,
    Bridges,
};

/// What it does to its topic, and to the parameters that are marked as changed.
enum class Impact : std::uint8_t {
    Starts,
    Stops,
    Removes,
    Ends, ///< The mission, as its topic says. With a house, the other way unless that is the
          ///< player.
};

/// Something that a word does, or that is so of it.
enum class WordTrait : std::uint8_t {
    // Of an action, to what its first argument names.
    ForcesTrigger,
    ArmsTrigger, ///< One that is dormant, or has no tile, can fire from then on.
    RecruitsTeam,
    DeliversTeam,
    StartsDialogue,
    StartsProduction,
    TakesOverHouse, ///< The computer then gives that house's forces orders.

    // Of an action.
    GivesUnits, ///< Which neither the map nor a team lists.
    MovesHero,
    WoundsHero,
    StartsBaseBuilding, ///< For its trigger's owner.
    GivesTime,          ///< To the timer.
    IsIgnored,          ///< The game does nothing with it.
    IsRemark,           ///< It is about its trigger, and changes nothing else.
    LeavesWorldAlone,   ///< It talks, waits or offers.
    IsOpaque,           ///< It could do anything.
    NeedsOwner,         ///< The game crashes if its trigger has none.
    TrustsArgument,     ///< The game can crash if that names nothing.

    // Of a condition.
    NeverHolds,
    AwaitsNoUnits, ///< Vehicles and soldiers.
    AwaitsNoShips,
    AwaitsNoBuildings,
    NeedsBase,     ///< The house that it looks at must have buildings.
    NeedsHoldings, ///< That house must have something.

    // Of a team's step.
    GoesToWaypoint,
    EndsRoute,   ///< The steps after it do not go on from here.
    LeavesRoute, ///< It ends in a place that the script does not tell.
};

/// What a team waits for before its next step.
enum class StepEnd : std::uint8_t {
    Nothing,
    Time,
    Arrival,
    Company, ///< Arrival beside something that moves.
    NoTargets,
    TargetGone,
    Unloading,
    Boarding,
    Never,
};

/// The notice from the world that an event waits for.
enum class Heard : std::uint8_t { Never, FromObject, FromMovement };

/// What running a clause may do to one variable.
struct VariableChange {
    enum class Kind : std::uint8_t { Becomes, Rises, Falls };

    VariableId variable;
    Kind kind = Kind::Becomes;
    std::int64_t value = 0; ///< That it becomes.
};

using VariableChanges = std::vector<VariableChange>;

enum class Relation : int { AtLeast, AtMost, Exactly, Not };

/// What a condition asks of one variable.
struct VariableTest {
    VariableId variable;
    Relation relation = Relation::Not;
    std::int64_t amount = 0;
    std::optional<bool> wantsSet{}; ///< When it takes the variable for a flag.
};

struct WordFacts {
    Topic topic = Topic::None;
    Impact impact = Impact::Starts;
    EnumSet<WordTrait> traits{};
    VariableChanges (*changes)(const Clause&) = nullptr;
    std::optional<VariableTest> (*asks)(const Clause&) = nullptr;
    StepEnd awaits = StepEnd::Nothing;
    std::optional<TriggerKind> targetKind{}; ///< The only kind of trigger that it acts on.

    Features needs{};               ///< It is offered in the games that have these.
    bool needsEventTrigger = false; ///< For its notices, latches or attachments.

    // Of an event.
    Heard heard = Heard::Never;
    bool latches = false;       ///< Once true, it stays so until its slot is reset.
    bool isLasting = false;     ///< Once true, it stays so unless something undoes it.
    bool onGeneralList = false; ///< Its trigger is looked at in every frame.
    bool onHouseList = false;   ///< Its trigger is looked at in its owner's turn.

    // A word with one of these needs no case in its schedule.
    bool (*test)(const Clause&, const Caller&, const PlayState&) = nullptr;
    void (*run)(const Clause&, const Caller&, TriggerContext&) = nullptr;
};

/// The variable in that argument becomes `value`. Nothing, if it names none.
VariableChanges setting(const Clause& clause, size_t position, std::int64_t value);

/// The variable in that argument rises or falls by `sign` times the number in argument `amount`.
VariableChanges stepping(const Clause& clause, size_t position, size_t amount, int sign);

/// That the variable in the first argument is set, or clear. Nothing, if it names none.
std::optional<VariableTest> askingFlag(const Clause& clause, bool set);

/// Blank for a word without an entry.
const WordFacts& wordFacts(const Word& word);

bool hasTrait(const Clause& clause, WordTrait trait);
Topic topicOf(const Clause& clause);

/// Whether it is an action that gets the timer going.
bool startsTimer(const Word& word);

/// Whether it is an action that lets a trigger of that kind fire from then on.
bool arms(const Word& word, TriggerKind kind);

bool removesEventTrigger(const Word& word);

/// Whether it is an action that brings the team in its first argument into being.
bool makesTeam(const Clause& action);

VariableChanges variableChangesOf(const Clause& clause);
std::optional<VariableTest> variableTestOf(const Clause& condition);

/// For a condition that asks whether a variable is set, or clear.
std::optional<bool> stateAskedBy(const Clause& condition);

/// Whether the action leaves a variable as the condition asks for it, or else the other way.
std::optional<bool> meetsFlagOf(const Clause& action, const Clause& condition);

/// For an action that always leaves its variable set, or always clear.
std::optional<bool> stateLeftBy(const Clause& action);

/// An action that could do anything: an unknown one, a call to the designer's game, or a write to
/// the game's memory.
bool isBeyondSortie(const Clause& clause);

} // namespace sortie
