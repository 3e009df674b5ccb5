#include "editor/forms/form.h"
#include "editor/forms/game_text_fields.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/settings/settings.h"

namespace sortie {
namespace {

void addBasicFields(const EditorExtensions& extensions, Form& form)
{
    const Rows<Scenario> scenario = wholeScenario(form.workbench());
    const Rows<MissionSettings> settings =
        scenario.parts([](auto& whole) { return &whole.settings; });

    form.addText(Tr::tr("Title"), scenario.bind(&Scenario::name));
    addTargetFields(form.addGroup(form.gameHas(Feature::Skirmish)));
    form.showWhen(form.addArgument({"", Tr::mark("Player"), ParameterKind::House},
                                   asArgument(settings.bind(&MissionSettings::player))),
                  [&form] {
                      return !form.document().scenario().has(Feature::PlayerSlots)
                             && !form.document().scenario().settings.multiplayer;
                  });
    form.showWhen(form.add({}, messageField(form.workbench(), Tr::tr("Description"),
                                            scenario.bind(&Scenario::briefing), 8)),
                  std::not_fn(form.gameHas(Feature::Briefing)));
    for (const GameFields& fields : extensions.basicSettings) {
        fields.addFields(form.addGroup([&form, games = fields.games] {
            return games.admits(form.document().scenario().ruleset);
        }));
    }
    form.showWhen(form.addProperties(scenario.bind(&Scenario::properties)),
                  form.gameHas(Feature::Properties));
}

} // namespace

void installBasicsPage(EditorExtensions& extensions)
{
    extensions.settingsPages.push_back(
        {.title = Tr::tr("Basics"),
         .order = 10,
         .addFields = std::bind_front(addBasicFields, std::cref(extensions))});
}

} // namespace sortie
