#include "core/edit/names.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/common_fields.h"
#include "editor/forms/item_list.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/panels/editor_extensions.h"

namespace sortie {
namespace {

void addStatFields(const ToolSettings& toolSettings, Form& form, const Rows<HeroStat>& stat)
{
    const Rows<Variable> variable{
        [&form, stat] {
            const Variable* row = form.document().scenario().variables.find(stat.only()->variable);
            return row ? std::vector{row} : std::vector<const Variable*>();
        },
        [stat](Scenario& scenario, const auto& change) {
            if (scenario.variables.contains(stat.only()->variable))
                change(scenario.variables.edit(stat.only()->variable));
        }};
    addNameField(form, [stat] { return ElementRef(stat.only()->variable); });
    form.addNumber(Tr::tr("Starts at"), variable.bind(&Variable::initial), {-2147483647});
    form.addChoice(
        Tr::tr("Role"), stat.bind(&HeroStat::role),
        {{StatRole::Attribute, Tr::tr("Attribute"),
          Tr::tr("A figure that is always shown, such as gold.")},
         {StatRole::Item, Tr::tr("Item"), Tr::tr("Shown in the inventory while the hero has any.")},
         {StatRole::Health, Tr::tr("Health"),
          Tr::tr("Battles and wounds lower it, and at 0 the game is lost.")},
         {StatRole::Attack, Tr::tr("Attack")},
         {StatRole::Defence, Tr::tr("Defence")}});
    addTileField(form, toolSettings, Tr::tr("Icon"), stat.bind(&HeroStat::icon));
}

void addHeroFields(const ToolSettings& toolSettings, Form& form)
{
    const Rows<Definitions> setup =
        wholeScenario(form.workbench()).parts([](auto& scenario) { return &scenario.definitions; });
    const Rows<Hero> hero = setup.parts([](auto& game) { return &game.hero; });
    const auto stats = hero.parts([](auto& each) { return &each.stats; });
    const auto canWalk = [&form](const Argument& object) {
        const Document& document = form.document();
        const ObjectType* type =
            document.rules().findType(document.scenario().objects[std::get<ObjectId>(object)].type);
        return type && type->isMobile();
    };
    form.addArgument({"", Tr::mark("Hero"), ParameterKind::Object},
                     asArgument(hero.bind(&Hero::object)), true, canWalk);
    form.addCheck(Tr::tr("The world pauses during dialogues"),
                  setup.bind(&Definitions::pausesForPrompts),
                  Tr::tr("Nothing moves and no time passes while a dialogue or a shop is open."));
    form.addHeading(Tr::tr("Attributes and items"));
    const RowList* list = addItemList(
        form, vectorList(
                  form,
                  {Tr::tr("Attributes and items"), Tr::tr("Add attribute or item"),
                   Tr::tr("Remove attribute or item")},
                  stats,
                  [&form](const HeroStat& stat) {
                      return Sentences(form.document().scenario(), form.document().rules())
                          .name(stat.variable);
                  },
                  [](Scenario& scenario) {
                      return HeroStat{addNamedVariable(scenario), StatRole::Item};
                  }));
    const Rows<HeroStat> stat = currentItemOf(stats, list);
    addStatFields(toolSettings, form.addGroup([stat] { return stat.only() != nullptr; }), stat);

    const Rows<NoiseRadii> noise = setup.parts([](auto& game) { return &game.noise; });
    form.addHeading(Tr::tr("How many cells a noise carries"));
    form.addNumber(Tr::tr("Movement"), noise.bind(&NoiseRadii::movement), {0, 2048});
    form.addNumber(Tr::tr("Shot"), noise.bind(&NoiseRadii::shot), {0, 2048});
    form.addNumber(Tr::tr("Explosion"), noise.bind(&NoiseRadii::explosion), {0, 2048});
}

} // namespace

void installHeroPage(const ToolSettings& toolSettings, EditorExtensions& extensions)
{
    extensions.settingsPages.push_back({Tr::tr("Hero"),
                                        {When::Open, onlyOwnGame},
                                        25,
                                        std::bind_front(addHeroFields, std::cref(toolSettings))});
}

} // namespace sortie
