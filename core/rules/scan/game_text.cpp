#include "core/rules/scan/game_text.h"

#include "core/rules/scan/numbers.h"

namespace sortie {

QString withoutTextCodes(const QString& text)
{
    QString plain = text;
    plain.removeIf([](QChar c) { return c < ' ' && c != '\n' && c != '\t'; });
    return plain;
}

QString oneLineOf(const Scenario& scenario, const Text& text)
{
    return withoutTextCodes(scenario.shown(text)).simplified();
}

const Trigger* triggerWithComment(const Scenario& scenario, const QString& comment)
{
    for (const Trigger& trigger : scenario.triggers) {
        const auto* scan = trigger.as<ScanTrigger>();
        if (scan && !comment.isEmpty()
            && oneLineOf(scenario, commentOf(*scan)).compare(comment, Qt::CaseInsensitive) == 0)
            return &trigger;
    }
    return nullptr;
}

} // namespace sortie
