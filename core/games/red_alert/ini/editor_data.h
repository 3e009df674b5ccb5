#pragma once

// The [Sortie] section: what the designer wrote and the game has no place for. The game ignores it.

#include "core/games/red_alert/ini/layout.h"

namespace sortie::red_alert {

class Reading;
struct Ini;

inline constexpr const char* editorSectionName = "Sortie";

/// For a file that does not use what would tell its target.
std::optional<RulesetRef> statedTarget(const Ini& ini);

/// What the game's part of a file lacks; see remainder.h.
struct Remainders {
    QByteArray plain{};  ///< With the triggers as the game has them.
    QByteArray design{}; ///< With the triggers as the designer wrote them, where that differs.
};

/// Also sets what the file's name and content imply, unless the section says otherwise.
Remainders readEditorData(Reading& reading, NameFacts facts);

/// Leaves out what a reader will work out for itself.
SectionLayout layOutEditorData(const Writing& writing, NameFacts facts, bool hasDigest,
                               bool statesTarget, const Remainders& remainders = {});

/// Whether a file's section gives that value of the scenario, such as "number".
bool statesSetting(const Ini& ini, const QByteArray& field);

} // namespace sortie::red_alert
