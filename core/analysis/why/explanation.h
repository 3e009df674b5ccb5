#pragma once

#include "core/triggers/mission_state.h"

#include <QString>

#include <cstdint>
#include <vector>

namespace sortie {

enum class Finding : std::uint8_t {
    Fact,
    Met,     ///< It holds, or it has happened.
    Waiting, ///< It does not hold yet.
    Never,   ///< As things stand, it cannot come about.
};

/// One statement in plain words, and the statements that lie behind it.
struct Explanation {
    QString text;
    Finding finding = Finding::Fact;
    std::vector<ElementRef> links{}; ///< What the text names, as Sentences::name spells it.
    std::vector<Explanation> causes{};
};

bool anyIsNever(const std::vector<Explanation>& statements);
bool allAreNever(const std::vector<Explanation>& statements);

/// What "why?" is asked about. None is the outcome.
using Question = std::variant<std::monostate, TriggerId, TeamId, VariableId, DialogueId, EventId>;

/// One statement a line, with causes indented.
QString plainText(const Explanation& explanation);

} // namespace sortie
