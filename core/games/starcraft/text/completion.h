#pragma once

#include "core/games/starcraft/text/trigger_text.h"
#include "core/rules/vocabulary/vocabulary.h"

namespace sortie {

/// What can be typed at the end of a line of trigger text.
struct TextCompletion {
    qsizetype start = 0;  ///< Where in the line the word that is being typed begins.
    QStringList offers{}; ///< Each replaces that word.
    QString help{};       ///< The statement's arguments, and what it does.
};

/// `line` ends at the cursor. `role` is that of the list in which it stands; none is between
/// triggers.
TextCompletion completionAt(const QString& line, std::optional<Role> role, TextPart part,
                            const Scenario& map, Spelling spelling = Spelling::Stock);

} // namespace sortie
