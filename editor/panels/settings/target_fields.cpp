#include "core/edit/settings.h"
#include "core/project/publishing.h"
#include "core/rules/ruleset.h"
#include "editor/forms/form.h"
#include "editor/panels/settings/settings.h"
#include "editor/widgets/loss_list.h"

#include <QMainWindow>

namespace sortie {
namespace {

/// Shows what would be lost, and then changes the target and does `more` in one undo step.
void askToChangeTarget(MapWorkbench& workbench, const QString& target,
                       const std::function<void(Scenario&)>& more)
{
    Document& document = *workbench.document();
    Scenario changed = document.scenario();
    const Result<Diagnostics> losses = changeTarget(changed, document.rules(), target);
    if (!losses)
        return workbench.report(losses.error());
    more(changed);
    QStringList lines;
    for (const Diagnostic& loss : *losses)
        lines << loss.message;
    if (agreesToLosses(workbench.window(), Tr::tr("Change the Target"), lines))
        document.edit(Tr::tr("Change the target"), [&](Scenario& scenario) { scenario = changed; });
}

Choices targetChoices(Form& form)
{
    Choices choices;
    for (const RulesetRef& each : targetsOf(form.document().scenario().ruleset)) {
        const PublishingTarget& target = stockRules(each)->target;
        choices.push_back({translatedLabel(target.label),
                           [&form, key = target.key] {
                               askToChangeTarget(form.workbench(), key, [](Scenario&) {});
                           },
                           target.key == form.document().rules().target.key});
    }
    return choices;
}

/// A co-op map takes the first target that has such maps, unless its own does.
void chooseKind(Form& form, MapKind kind)
{
    const auto change = [kind](Scenario& scenario) { setMapKind(scenario, kind); };
    const Scenario& scenario = form.document().scenario();
    if (kind != MapKind::Coop || scenario.has(Feature::CoopMode))
        return form.document().edit(Tr::tr("Change the kind of map"), change);
    for (const RulesetRef& each : targetsOf(scenario.ruleset)) {
        if (each.features.has(Feature::CoopMode))
            return askToChangeTarget(form.workbench(), stockRules(each)->target.key, change);
    }
}

Choices kindChoices(Form& form)
{
    const std::array hints{Tr::tr("One player, and triggers decide"),
                           Tr::tr("Each player builds a base from a start"),
                           Tr::tr("Several players, and triggers decide")};
    Choices choices;
    for (const MapKind kind : {MapKind::Mission, MapKind::Skirmish, MapKind::Coop})
        choices.push_back({mapKindTitle(kind), [&form, kind] { chooseKind(form, kind); },
                           kind == mapKindOf(form.document().scenario()),
                           hints.at(static_cast<size_t>(kind))});
    return choices;
}

} // namespace

void addTargetFields(Form& form)
{
    const Rows<MissionSettings> settings =
        wholeScenario(form.workbench()).parts([](auto& whole) { return &whole.settings; });
    form.addText(Tr::tr("Author"), settings.bind(&MissionSettings::author));
    form.addChoiceBox(
        Tr::tr("Kind"), [&form] { return kindChoices(form); },
        [&form](ChoiceBox& box) {
            box.showValue(mapKindTitle(mapKindOf(form.document().scenario())));
        });
    form.addChoiceBox(
        Tr::tr("Made for"), [&form] { return targetChoices(form); },
        [&form](ChoiceBox& box) {
            box.showValue(translatedLabel(form.document().rules().target.label));
        });
    form.showWhen(form.addNumber(Tr::tr("Players"), settings.bind(&MissionSettings::maxPlayers),
                                 {.minimum = 1,
                                  .maximum = startWaypointCount,
                                  .minimumText = Tr::tr("One for each start")}),
                  form.gameHas(Feature::OnlineOnly));

    Form& chain = form.addGroup([&form] {
        return form.document().scenario().has(Feature::ChainedMissions)
               && !form.document().scenario().settings.multiplayer;
    });
    chain.addText(Tr::tr("Next mission"),
                  settings.bind(&MissionSettings::nextMission,
                                [](MissionSettings& all, const Text& file) {
                                    all.nextMission = file;
                                    all.oneTimeOnly = file.isEmpty();
                                }),
                  "CMU02EA.INI");
    Form& choices = chain.addGroup(
        [&form] { return !form.document().scenario().settings.nextMission.isEmpty(); });
    for (size_t choice = 0; choice < MissionSettings().mapChoices.size(); ++choice)
        choices.addText(
            Tr::tr("Map choice %1").arg(choice + 1),
            settings.bind([choice](auto& all) -> auto& { return all.mapChoices[choice]; }),
            Tr::tr("The next mission"));
}

} // namespace sortie
