#pragma once

// The [Sortie] section: what the designer wrote and the game has no place for. The game ignores it.

#include "core/games/red_alert/ini/layout.h"

namespace sortie::red_alert {

class Reading;
struct Ini;

/// Also sets what the file's name and content imply, unless the section says otherwise. Answers the
/// remainder.
QByteArray readEditorData(Reading& reading, NameFacts facts);

/// Leaves out what a reader will work out for itself.
SectionLayout layOutEditorData(const Writing& writing, NameFacts facts, bool hasDigest,
                               const QByteArray& remainder = {});

/// Whether a file's section gives that value of the scenario, such as "number".
bool statesSetting(const Ini& ini, const QByteArray& field);

} // namespace sortie::red_alert
