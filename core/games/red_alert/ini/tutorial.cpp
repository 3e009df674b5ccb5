#include "core/games/red_alert/ini/tutorial.h"

#include "core/games/red_alert/ini/patch.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie::red_alert {
namespace {

constexpr const char* tutorialName = "TUTORIAL.INI";

bool hasMessage(const std::map<int, Text>& messages, int number, const Text& text)
{
    const auto found = messages.find(number);
    return found != messages.end() && valueText(found->second.bytes) == valueText(text.bytes);
}

class MessageNumbers {
public:
    MessageNumbers(const FolderMessages& folder, std::map<int, Text> lines, MessageUse use,
                   int lastNumber)
        : m_folder(folder), m_lines(std::move(lines)), m_use(std::move(use)), m_last(lastNumber)
    {
    }

    /// From each own message's number to the one that it gets.
    Result<std::map<int, int>> assign()
    {
        std::map<int, int> numbers;
        for (const auto& [number, text] : m_use.own) {
            if (costOf(number, text) < Cost::Taken)
                m_given.insert(numbers[number] = number);
        }
        for (const auto& [number, text] : m_use.own) {
            if (numbers.contains(number))
                continue;
            const std::optional<int> free = cheapestFor(text);
            if (!free) {
                return Error{Tr::tr("Message %1 would replace another text in %2, and no number "
                                    "is free there. Export to another folder, or remove lines "
                                    "that no mission needs from that file.")
                                 .arg(number)
                                 .arg(QLatin1String(tutorialName))};
            }
            m_given.insert(numbers[number] = *free);
        }
        return numbers;
    }

private:
    enum class Cost : std::uint8_t { Nothing, OwnOldText, NewLine, StockText, Taken };

    [[nodiscard]] Cost costOf(int number, const Text& text) const
    {
        const auto line = m_lines.find(number);
        if (hasMessage(m_lines, number, text) && !isAnothers(number, text, false))
            return Cost::Nothing;
        if (isAnothers(number, text, true))
            return Cost::Taken;
        if (line == m_lines.end())
            return Cost::NewLine;
        if (hasMessage(m_folder.replaced.own, number, line->second))
            return Cost::OwnOldText;
        const bool isStock =
            m_folder.tutorial.isEmpty() || hasMessage(m_folder.stock, number, line->second);
        return isStock ? Cost::StockText : Cost::Taken;
    }

    /// A mission that shows a number without a text of its own minds only when the line `changes`.
    [[nodiscard]] bool isAnothers(int number, const Text& text, bool changes) const
    {
        return std::ranges::any_of(m_folder.others, [&](const MessageUse& other) {
            return other.own.contains(number) ? !hasMessage(other.own, number, text)
                                              : changes && other.shown.contains(number);
        });
    }

    [[nodiscard]] std::optional<int> cheapestFor(const Text& text) const
    {
        std::optional<int> cheapest;
        Cost least = Cost::Taken;
        for (int number = m_last; number > 0; --number) {
            if (m_given.contains(number) || m_use.shown.contains(number))
                continue;
            if (const Cost cost = costOf(number, text); cost < least) {
                cheapest = number;
                least = cost;
            }
        }
        return cheapest;
    }

    const FolderMessages& m_folder;
    std::map<int, Text> m_lines;
    MessageUse m_use;
    int m_last;
    std::set<int> m_given;
};

void renumberMessages(Scenario& scenario, const std::map<int, int>& numbers)
{
    Table<Message> messages;
    for (const Message& message : scenario.messages)
        putInOrder(messages, {{numbers.at(message.id.value)}, message.text});
    scenario.messages = std::move(messages);
    for (const Trigger& trigger : Table<Trigger>(scenario.triggers)) {
        editClauses(scenario.triggers.edit(trigger.id), [&](Clause& clause) {
            const auto moved = numbers.find(static_cast<int>(clause.number()));
            if (clause.is(EventAction::ShowText) && clause.get<Number>() && moved != numbers.end())
                clause.arguments[0] = Number{moved->second};
        });
    }
}

} // namespace

Result<void> placeMessages(Scenario& scenario, const Rules& rules, const FolderMessages& folder,
                           Written& written)
{
    const auto file = readGameIni(folder.tutorial);
    if (!file)
        return Error{Tr::tr("The messages cannot be added to %1. %2")
                         .arg(QLatin1String(tutorialName), file.error().message)};
    const std::map<int, Text> present = tutorialMessages(*file);
    std::map<int, Text> lines = folder.tutorial.isEmpty() ? folder.seed : present;
    lines.insert(folder.stock.begin(), folder.stock.end());
    // The limit counts the number 0 too.
    const auto numbers =
        MessageNumbers(folder, lines, messageUseOf(scenario), rules.limits.messages - 1).assign();
    if (!numbers)
        return numbers.error();
    for (const auto& [old, now] : *numbers) {
        if (old != now) {
            written.notes.push_back({Severity::Note, "export.message-moved",
                                     Tr::tr("Message %1 is number %2 in the file, as another "
                                            "text in this folder has its number.")
                                         .arg(old)
                                         .arg(now)});
        }
    }
    renumberMessages(scenario, *numbers);

    const bool lacksTheGamesTexts = std::ranges::all_of(lines, [&](const auto& line) {
        const auto isOwn = [&](const MessageUse& use) { return use.own.contains(line.first); };
        return isOwn(folder.replaced) || std::ranges::any_of(folder.others, isOwn);
    });
    std::erase_if(lines, [&](const auto& line) { return present.contains(line.first); });
    for (const Message& message : scenario.messages)
        lines[message.id.value] = message.text;
    SectionLayout section{"Tutorial"};
    for (const auto& [number, text] : lines) {
        if (const QByteArray value = valueText(text.bytes); !value.isEmpty())
            section.add(QByteArray::number(number), value);
    }
    const auto bytes = withSection(folder.tutorial, section);
    if (!bytes)
        return bytes.error();
    written.companions.push_back({tutorialName, *bytes, folder.tutorial});
    if (lacksTheGamesTexts) {
        written.notes.push_back(
            {Severity::Warning, "export.tutorial",
             Tr::tr(
                 "TUTORIAL.INI lacks the game's own messages, and a mission that shows one would "
                 "crash. Choose the game folder and export again to add them.")});
    }
    return {};
}

} // namespace sortie::red_alert

namespace sortie {

MessageUse messageUseOf(const Scenario& scenario)
{
    MessageUse use;
    for (const Message& message : scenario.messages)
        use.own[message.id.value] = message.text;
    for (const Trigger& trigger : scenario.triggers) {
        for (const Clause* clause : clausesOf(trigger)) {
            if (clause->is(EventAction::ShowText))
                use.shown.insert(static_cast<int>(clause->number()));
        }
    }
    return use;
}

} // namespace sortie
