#pragma once

#include "core/rules/rules.h"

// Messages that the game shows by their number; see Feature::Media.

namespace sortie {

/// The highest number that the game is known to show safely.
inline constexpr int lastMessageNumber = 209;

/// Takes a number that no trigger shows, and if it can one that the game has no text for.
Result<MessageId> addMessage(Scenario& scenario, const Rules& rules, const Text& text);

/// Refuses a text that TUTORIAL.INI cannot hold.
Result<void> checkMessage(const Text& text);
Result<void> rewriteMessage(Scenario& scenario, MessageId id, const Text& text);

} // namespace sortie
