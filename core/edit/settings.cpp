#include "core/edit/settings.h"

#include "core/model/tr.h"
#include "core/rules/rules.h"

namespace sortie {

void editHouse(Scenario& scenario, HouseId id, const std::function<void(HouseSettings&)>& change)
{
    HouseSettings house = scenario.house(id);
    change(house);
    if (house != scenario.house(id))
        putInOrder(scenario.houses, std::move(house));
}

void setAlly(Scenario& scenario, HouseId house, HouseId other, bool allied)
{
    editHouse(scenario, house, [&](HouseSettings& settings) {
        std::erase(settings.allies, other);
        if (allied)
            settings.allies.insert(std::ranges::lower_bound(settings.allies, other), other);
    });
}

MapKind mapKindOf(const Scenario& scenario)
{
    return scenario.settings.isCoop()      ? MapKind::Coop
           : scenario.settings.multiplayer ? MapKind::Skirmish
                                           : MapKind::Mission;
}

QString mapKindTitle(MapKind kind)
{
    return kind == MapKind::Coop       ? Tr::tr("Co-op map")
           : kind == MapKind::Skirmish ? Tr::tr("Skirmish map")
                                       : Tr::tr("Mission");
}

void setMapKind(Scenario& scenario, MapKind kind)
{
    scenario.settings.multiplayer = kind != MapKind::Mission;
    scenario.settings.coop = kind == MapKind::Coop;
}

Result<void> overrideFigure(Scenario& scenario, const QByteArray& section, const QByteArray& key,
                            const QString& value)
{
    const Result<Text> text = scenario.typed(value.simplified());
    if (!text)
        return text.error();
    if (scenario.has(Feature::RuleFiles) && !isRuleSection(scenario.ruleset, section))
        return Error{
            Tr::tr("The game has no rules called “%1”.").arg(QString::fromLatin1(section))};
    if (value.contains(';') || key.contains(';') || key.startsWith('['))
        return Error{Tr::tr("The game cannot read a figure with “;” or “[” in it.")};

    Section& overrides = ensureSection(scenario.ruleOverrides, section);
    if (!text->isEmpty()) {
        overrides.set(key, text->bytes);
        return {};
    }
    overrides.settings.removeIf(
        [&](const Setting& setting) { return setting.key.compare(key, Qt::CaseInsensitive) == 0; });
    if (overrides.settings.isEmpty())
        scenario.ruleOverrides.removeAt(&overrides - scenario.ruleOverrides.constData());
    return {};
}

} // namespace sortie
