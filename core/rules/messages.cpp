#include "core/rules/messages.h"

#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"

#include <set>

namespace sortie {

Result<MessageId> addMessage(Scenario& scenario, const Rules& rules, const Text& text)
{
    std::set<std::int64_t> shown;
    for (const Trigger& trigger : scenario.triggers) {
        for (const Clause* clause : clausesOf(trigger)) {
            if (clause->is(EventAction::ShowText))
                shown.insert(clause->number());
        }
    }
    for (const bool replacesStock : {false, true}) {
        for (MessageId id{lastMessageNumber}; id.value > 0; --id.value) {
            if (!shown.contains(id.value) && !scenario.messages.contains(id)
                && (replacesStock || !rules.messages.contains(id.value))) {
                putInOrder(scenario.messages, Message{id, text});
                return id;
            }
        }
    }
    return Error{Tr::tr("Every message number is in use.")};
}

Result<void> checkMessage(const Text& text)
{
    constexpr int longestMessage = 123; // A line of 127 bytes, less "209=".
    if (text.bytes.trimmed().isEmpty())
        return Error{Tr::tr("An empty message would crash the game.")};
    if (text.bytes.contains(';'))
        return Error{Tr::tr("The game would cut the message at the semicolon.")};
    if (text.bytes.size() > longestMessage)
        return Error{Tr::tr("The game reads at most %1 bytes of a message.").arg(longestMessage)};
    return {};
}

Result<void> rewriteMessage(Scenario& scenario, MessageId id, const Text& text)
{
    const Result<void> fits = checkMessage(text);
    if (fits)
        scenario.messages.edit(id).text = {text.bytes.trimmed()};
    return fits;
}

} // namespace sortie
