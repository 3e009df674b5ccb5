#include "core/edit/settings.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/house.h"
#include "editor/forms/argument_choices.h"
#include "editor/forms/form.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/settings/settings.h"
#include "editor/widgets/small_widgets.h"

namespace sortie {
namespace {

/// The settings of the house that is chosen at its top, which is the player's at first.
class HouseForm : public Form {
public:
    explicit HouseForm(MapWorkbench& workbench) : Form(workbench)
    {
        m_box->setAccessibleName(Tr::tr("House"));
        add(Tr::tr("House"), m_box);
        addFigures({[this] { return std::vector<const HouseSettings*>{&m_settings}; },
                    [this](Scenario& scenario, const auto& change) {
                        editHouse(scenario, m_settings.id, change);
                    }});
        connect(&workbench, &Workbench::documentChanged, this, [this] { m_chosen.reset(); });
    }

    void refresh() override
    {
        const Scenario& scenario = document().scenario();
        for (const HouseId selected : document().selected<HouseId>())
            m_chosen = selected;
        const HouseId id = m_chosen && document().rules().findHouse(*m_chosen)
                               ? *m_chosen
                               : scenario.settings.player;
        m_settings = scenario.house(id);
        m_box->showValue(Sentences(scenario, document().rules()).name(id),
                         argumentIcon(document(), id));
        Form::refresh();
    }

private:
    Choices choices()
    {
        const Sentences sentences(document().scenario(), document().rules());
        Choices list;
        for (const Candidate& each : candidatesFor(document(), {.kind = ParameterKind::House})) {
            const HouseId id = std::get<HouseId>(each.argument);
            const auto choose = [this, id] {
                m_chosen = id;
                if (!document().selected<HouseId>().empty())
                    document().select({id});
                refresh();
            };
            list.push_back({sentences.name(id),
                            choose,
                            id == m_settings.id,
                            each.detail,
                            {},
                            argumentIcon(document(), id)});
        }
        return list;
    }

    void addFigures(const Rows<HouseSettings>& house)
    {
        showWhen(
            addText(Tr::tr("Name"), house.bind(&HouseSettings::name), Tr::tr("As in the ruleset")),
            std::not_fn(gameHas(Feature::KeyNames)));
        addNumber(Tr::tr("Credits"),
                  house.bind([](const HouseSettings& settings) { return settings.credits; },
                             [this](HouseSettings& settings, int credits) {
                                 settings.credits = document().scenario().has(Feature::RoundCredits)
                                                        ? (credits + 50) / 100 * 100
                                                        : credits;
                             }),
                  {0, 99'999'900, 100});
        addHint([this] {
            return document().scenario().has(Feature::RoundCredits) && m_settings.credits % 100 != 0
                       ? Tr::tr("The game’s files hold whole hundreds.")
                       : QString();
        });
        addChoice(Tr::tr("Edge"), house.bind(&HouseSettings::edge),
                  {{Edge::North, Tr::tr("North")},
                   {Edge::East, Tr::tr("East")},
                   {Edge::South, Tr::tr("South")},
                   {Edge::West, Tr::tr("West")},
                   {Edge::Air, Tr::tr("Air")}});

        addLooks(addGroup(gameHas(Feature::HouseLooks)), house);
        Form& computer = addGroup(gameHas(Feature::Production));
        computer.addNumber(
            Tr::tr("Tech level"), house.bind(&HouseSettings::techLevel),
            {.maximum = 99, .usual = [this] { return document().scenario().settings.number; }});
        computer.addNumber(Tr::tr("IQ"), house.bind(&HouseSettings::iq), {0, 99});
        computer.addCheck(Tr::tr("The player commands it too"),
                          house.bind(&HouseSettings::playerControl));
        computer.addHeading(Tr::tr("The computer builds at most"));
        const auto limitOf = [](int usual) {
            return NumberRange{.maximum = 9999, .usual = [usual] { return usual; }};
        };
        computer.addNumber(Tr::tr("Vehicles"), house.bind(&HouseSettings::maxVehicles),
                           limitOf(usualLimit));
        computer.addNumber(Tr::tr("Infantry"), house.bind(&HouseSettings::maxInfantry),
                           limitOf(usualLimit));
        computer.addNumber(Tr::tr("Buildings"), house.bind(&HouseSettings::maxBuildings),
                           limitOf(usualLimit));
        computer.addNumber(Tr::tr("Ships"), house.bind(&HouseSettings::maxShips),
                           limitOf(usualShipLimit));
    }

    static void addColour(Form& form, const QString& label,
                          const Binding<std::optional<int>>& binding)
    {
        const auto titleOf = [&form](std::optional<int> colour) {
            const Rules& rules = form.document().rules();
            return rules.houseColour(colour) ? translatedLabel(rules.houseColours[*colour].label)
                                             : Tr::tr("The house’s own");
        };
        const auto iconOf = [&form](std::optional<int> colour) {
            const std::optional<Colour> known = form.document().rules().houseColour(colour);
            return known ? swatchIcon(known->rgb) : QIcon();
        };
        const auto choices = [=, &form] {
            Choices all;
            for (int position = -1; position < std::ssize(form.document().rules().houseColours);
                 ++position) {
                const std::optional<int> colour =
                    position < 0 ? std::nullopt : std::optional(position);
                all.push_back(
                    {titleOf(colour),
                     [=, &form] { FieldEdit(form.workbench(), label).set(binding, colour); },
                     *binding.get() == colour,
                     {},
                     {},
                     iconOf(colour)});
            }
            return all;
        };
        form.addChoiceBox(label, choices, [=](ChoiceBox& box) {
            box.showValue(titleOf(*binding.get()), iconOf(*binding.get()));
        });
    }

    static void addLooks(Form& form, const Rows<HouseSettings>& house)
    {
        addColour(form, Tr::tr("Colour"), house.bind(&HouseSettings::colour));
        form.addArgument({"", Tr::mark("Builds as"), ParameterKind::House},
                         asArgument(house.bind(&HouseSettings::country)), true);
        form.addCheck(Tr::tr("It leaves Neutral alone"),
                      house.bind(&HouseSettings::sparesNeutrals));
        Form& extras = form.addGroup(form.gameHas(Feature::HouseExtras));
        addColour(extras, Tr::tr("Unit colour"), house.bind(&HouseSettings::unitColour));
        extras.addCheck(Tr::tr("One engineer takes its buildings"),
                        house.bind(&HouseSettings::fallsToOneEngineer));
        extras.addCheck(Tr::tr("Its buildings leave survivors"),
                        house.bind(&HouseSettings::buildingsHaveCrews));
    }

    std::optional<HouseId> m_chosen;
    HouseSettings m_settings;
    ChoiceBox* m_box = new ChoiceBox([this] { return choices(); }, this);
};

void addHouseFields(Form& form)
{
    form.add({}, new HouseForm(form.workbench()));
    form.addHeading(Tr::tr("Alliances"));
    form.add({}, allianceField(form.workbench()));
    form.addHint([] {
        return Tr::tr("A tick means that the house of the row does not attack that of the column. "
                      "It holds one way only.");
    });
}

} // namespace

void installHousesPage(EditorExtensions& extensions)
{
    // A link in a problem or an explanation can select a house.
    const auto showsHouse = [](const Document& document) {
        return document.scenario().has(Feature::HouseSettings)
               && !document.selected<HouseId>().empty();
    };
    extensions.inspectorPages.push_back({40, showsHouse, addHouseFields});
    extensions.settingsPages.push_back(
        {Tr::tr("Houses"), {When::Open, Feature::HouseSettings}, 30, addHouseFields});
}

} // namespace sortie
