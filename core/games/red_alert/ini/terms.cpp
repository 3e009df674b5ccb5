#include "core/games/red_alert/ini/terms.h"

#include "core/games/red_alert/ini/target_keys.h"
#include "core/rules/figures.h"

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

bool isMultiplayerName(const QString& fileName, bool hasSoloPlayer)
{
    const QFileInfo file(fileName.toLower());
    return file.suffix() == "mpr" || file.suffix() == "map"
           || (file.fileName().startsWith("scm") && !hasSoloPlayer);
}

bool hasSoloPlayer(const Scenario& scenario)
{
    return !isSeat(scenario.settings.player)
           && std::ranges::count(scenario.objects, scenario.settings.player, &PlacedObject::house)
                  > 0;
}

NameFacts factsOfName(const QString& fileName, const Scenario& scenario)
{
    const auto match =
        QRegularExpression("^sc[a-z](\\d\\d)").match(QFileInfo(fileName.toLower()).fileName());
    NameFacts facts{match.hasMatch() ? match.captured(1).toInt() : 1,
                    hasRemasteredKeys(scenario)
                        ? scenario.settings.multiplayer
                        : isMultiplayerName(fileName, hasSoloPlayer(scenario))};
    if (scenario.has(Feature::HouseLooks))
        facts.number = Figures(scenario.kept, "Basic").integer("ScenarioNumber", facts.number);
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
