#pragma once

#include "core/model/scenario.h"

namespace sortie {

/// A text without the game's codes for colour and alignment. Line breaks become line feeds.
QString withoutTextCodes(const QString& text);

/// The same on one line, for names and sentences.
QString oneLineOf(const Scenario& scenario, const Text& text);

/// The first scan trigger whose Comment reads so, in any letter case, or null.
const Trigger* triggerWithComment(const Scenario& scenario, const QString& comment);

} // namespace sortie
