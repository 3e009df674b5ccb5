#include "core/rules/scan/wording.h"

#include "core/rules/scan/game_text.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/players.h"
#include "core/rules/scan/timing.h"

namespace sortie {

QString groupName(const Sentences& sentences, HouseId group)
{
    if (const auto force = forceOf(group)) {
        const QString name =
            oneLineOf(sentences.scenario(), sentences.scenario().scan.forces[*force].name);
        if (!name.isEmpty())
            return name;
    }
    for (const Option& option : findEntry(ScanCondition::Command)->parameters[0].options) {
        if (option.code == group.value)
            return option.label.text();
    }
    return sentences.name(group);
}

QString ownersText(const Sentences& sentences, const std::vector<HouseId>& owners)
{
    QStringList names;
    for (const HouseId owner : owners)
        names.append(groupName(sentences, owner));
    return names.isEmpty() ? Tr::tr("nobody") : listText(names);
}

QString memoryClauseText(const Sentences& sentences, const Clause& clause)
{
    if (!accessesMemory(clause) || clause.arguments.size() < 4)
        return {};
    const auto hexadecimal = [](std::int64_t value) {
        return "0x" + QString::number(value, 16).toUpper();
    };
    QString place = hexadecimal(memoryAddress(clause, sentences.rules()));
    if (codeOf(clause.word) >= maskedCode)
        place += " & " + hexadecimal(clause.number(4));
    const QString sentence = roleOf(clause.word) == Role::Condition
                                 ? Tr::tr("the memory at %1 is %2 %3")
                                 : Tr::tr("the memory at %1: %2 %3");
    return sentence.arg(
        place, sentences.argument(findEntry(clause.word)->parameters[2], clause.arguments[2]),
        QString::number(clause.number(3)));
}

QString scanTriggerSentence(const Sentences& sentences, const ScanTrigger& trigger)
{
    Clauses conditions = trigger.conditions;
    std::erase_if(conditions,
                  [](const Clause& clause) { return clause.is(ScanCondition::Always); });
    QStringList actions;
    for (auto run = trigger.actions.begin(); run != trigger.actions.end();) {
        const auto end = std::find_if(run, trigger.actions.end(),
                                      [&](const Clause& other) { return other != *run; });
        if (run->enabled && !run->is(ScanAction::Comment) && !run->is(ScanAction::Preserve))
            actions.append(end - run == 1
                               ? sentences.clause(*run)
                               : Tr::tr("%1 (%2 times)")
                                     .arg(sentences.clause(*run), QString::number(end - run)));
        run = end;
    }
    const QString when = sentences.clauses(conditions);
    const QString done =
        actions.isEmpty() ? Tr::tr("do nothing") : joinedClauses(actions, Role::Action);
    if (when.isEmpty())
        return (isPreserved(trigger) ? Tr::tr("At every sweep, %1") : Tr::tr("At the start, %1"))
            .arg(done);
    return (isPreserved(trigger) ? Tr::tr("Whenever %1, %2") : Tr::tr("When %1, %2"))
        .arg(when, done);
}

} // namespace sortie
