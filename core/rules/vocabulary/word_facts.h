#pragma once

#include "core/model/clause.h"
#include "core/model/features.h"

#include <optional>
#include <vector>

// What a word reads and changes. Checks, Why, the graph and the solver ask this, and so know a new
// word as soon as it has an entry.

namespace sortie {

class PlayState;
class TriggerContext;
struct Caller;

/// What it tests or changes beyond its arguments.
enum class Topic : std::uint8_t { None, Timer, Win, Lose };

/// What it does to its topic, and to the parameters that are marked as changed.
enum class Impact : std::uint8_t {
    Starts,
    Stops,
    Removes,
    Ends, ///< The mission, as its topic says. With a house, the other way unless that is the
          ///< player.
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

struct WordFacts {
    Topic topic = Topic::None;
    Impact impact = Impact::Starts;
    VariableChanges (*changes)(const Clause&) = nullptr;
    bool isOpaque = false; ///< It could do anything.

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

/// Blank for a word without an entry.
const WordFacts& wordFacts(const Word& word);

VariableChanges variableChangesOf(const Clause& clause);

/// For an action that always leaves its variable set, or always clear.
std::optional<bool> stateLeftBy(const Clause& action);

/// An action that could do anything: an unknown one, a call to the designer's game, or a write to
/// the game's memory.
bool isBeyondSortie(const Clause& clause);

} // namespace sortie
