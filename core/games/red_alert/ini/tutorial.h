#pragma once

// Every mission of a folder takes its messages from the one TUTORIAL.INI there, by number.

#include "core/formats/source.h"
#include "core/rules/rules.h"

#include <set>

namespace sortie {

/// The numbers that one mission relies on.
struct MessageUse {
    std::map<int, Text> own;
    std::set<int> shown;
};

/// Whether its target takes a mission's own messages from that file.
inline bool usesMessageFile(const Scenario& scenario)
{
    return !scenario.has(Feature::MessagesInMap) && !scenario.has(Feature::StockMessagesOnly);
}

MessageUse messageUseOf(const Scenario& scenario);

/// What an export finds in its folder.
struct FolderMessages {
    QByteArray tutorial;         ///< Empty when there is no such file.
    std::map<int, Text> seed{};  ///< What a new file starts with.
    std::map<int, Text> stock{}; ///< The game's texts, which it can supply again.
    MessageUse replaced{};       ///< Of the file that the export replaces.
    std::vector<MessageUse> others{};
};

namespace red_alert {

/// Moves each of the scenario's messages whose number is another's to a free one, and adds
/// TUTORIAL.INI to `written`, with the game's lines that it lacks. No line of that file changes but
/// those of the replaced mission and, for want of room, the game's own.
Result<void> placeMessages(Scenario& scenario, const Rules& rules, const FolderMessages& folder,
                           Written& written);

} // namespace red_alert
} // namespace sortie
