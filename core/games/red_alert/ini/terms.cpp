#include "core/games/red_alert/ini/terms.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace sortie::red_alert {

QByteArray planKey(int position)
{
    return QByteArray::number(position).rightJustified(3, '0');
}

bool isRedAlertWord(const Word& word)
{
    return std::holds_alternative<EventCondition>(word) || std::holds_alternative<EventAction>(word)
           || std::holds_alternative<TeamStep>(word);
}

NameFacts factsOfName(const QString& fileName, const Scenario& scenario)
{
    const QFileInfo file(fileName.toLower());
    const auto match = QRegularExpression("^sc([a-z])(\\d\\d)?").match(file.fileName());

    // Fans also give solo missions the name of a multiplayer map, but only those have a hero.
    const bool hasSoloPlayer =
        scenario.settings.player.value < firstMultiplayerHouse
        && std::ranges::any_of(scenario.objects, [&](const PlacedObject& object) {
               return object.house == scenario.settings.player;
           });
    NameFacts facts;
    facts.multiplayer = file.suffix() == "mpr" || file.suffix() == "map"
                        || (match.captured(1) == "m" && !hasSoloPlayer);
    if (match.hasCaptured(2))
        facts.number = match.captured(2).toInt();
    return facts;
}

bool impliesAftermath(const Scenario& scenario, const Rules& rules, NameFacts facts, bool hasDigest)
{
    constexpr int firstAftermathNumber = 40;
    const auto isNew = [&](const TypeName& name) {
        const ObjectType* type = rules.findType(name);
        return type && type->has(Trait::Aftermath);
    };
    const auto hasNewMember = [&](const Team& team) {
        return std::ranges::any_of(team.members, isNew, &TeamMember::type);
    };
    const auto tunesNewType = [&](const Section& section) {
        return isNew(TypeName{QString::fromLatin1(section.name)});
    };
    return facts.multiplayer
           || (facts.number >= firstAftermathNumber && scenario.settings.official && hasDigest)
           || findSection(scenario.ruleOverrides, "Aftermath")
           || std::ranges::any_of(scenario.ruleOverrides, tunesNewType)
           || std::ranges::any_of(scenario.objects, isNew, &PlacedObject::type)
           || std::ranges::any_of(scenario.teams, hasNewMember);
}

} // namespace sortie::red_alert
