// The players and the forces of a StarCraft map.

#include "core/rules/scan/players.h"
#include "core/rules/scan/wording.h"
#include "editor/forms/form.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/panels/editor_extensions.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace sortie {
namespace {

/// One setting of a slot, by the number that the game stores.
struct SlotColumn {
    QString title;
    std::function<QStringList(const Sentences&)> values;
    std::function<int(const PlayerSlot&, int player)> get;
    std::function<void(PlayerSlot&, int player, int value)> set;
    QList<int> offered{}; ///< Empty offers every value. Another shows only where a map has it.
};

std::vector<SlotColumn> slotColumns()
{
    const auto numbersOf = [](std::initializer_list<SlotController> kinds) {
        QList<int> numbers;
        for (const SlotController kind : kinds)
            numbers << static_cast<int>(kind);
        return numbers;
    };
    const auto controllers = [](const Sentences&) {
        return QStringList{Tr::tr("Inactive"),        Tr::tr("Computer (in game)"),
                           Tr::tr("Human (in game)"), Tr::tr("Rescuable"),
                           Tr::tr("Unused"),          Tr::tr("Computer"),
                           Tr::tr("Human"),           Tr::tr("Neutral"),
                           Tr::tr("Closed")};
    };
    const auto races = [](const Sentences&) {
        return QStringList{Tr::tr("Zerg"),        Tr::tr("Terran"),  Tr::tr("Protoss"),
                           Tr::tr("Independent"), Tr::tr("Neutral"), Tr::tr("Player’s choice"),
                           Tr::tr("Random"),      Tr::tr("Inactive")};
    };
    const auto forces = [](const Sentences& sentences) {
        QStringList names;
        for (int force = 0; force < forceCount; ++force)
            names.append(groupName(sentences, forceGroup(force)));
        return names;
    };
    const auto colours = [](const Sentences&) {
        return QStringList{Tr::tr("Red"),         Tr::tr("Blue"),   Tr::tr("Teal"),
                           Tr::tr("Purple"),      Tr::tr("Orange"), Tr::tr("Brown"),
                           Tr::tr("White"),       Tr::tr("Yellow"), Tr::tr("Green"),
                           Tr::tr("Pale yellow"), Tr::tr("Tan"),    Tr::tr("Dark aqua")};
    };
    return {
        {Tr::tr("Control"), controllers,
         [](const PlayerSlot& slot, int) { return static_cast<int>(slot.controller); },
         [](PlayerSlot& slot, int, int value) {
             slot.controller = static_cast<SlotController>(value);
         },
         numbersOf({SlotController::Human, SlotController::Computer, SlotController::Rescuable,
                    SlotController::Neutral, SlotController::Inactive})},
        {Tr::tr("Race"), races,
         [](const PlayerSlot& slot, int) { return static_cast<int>(slot.race); },
         [](PlayerSlot& slot, int, int value) { slot.race = static_cast<Race>(value); }},
        {Tr::tr("Force"), forces, [](const PlayerSlot& slot, int) { return slot.force; },
         [](PlayerSlot& slot, int, int value) { slot.force = value; }},
        {Tr::tr("Colour"), colours,
         [](const PlayerSlot& slot, int player) { return slot.colour.value_or(player); },
         [](PlayerSlot& slot, int player, int value) {
             slot.colour = value == player ? std::nullopt : std::optional(value);
         }},
    };
}

/// Each of the eight slots with its settings, two to a line.
class PlayerSlotsField : public Field {
public:
    explicit PlayerSlotsField(MapWorkbench& workbench)
        : m_workbench(workbench), m_edit(workbench, Tr::tr("Players"))
    {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(3);
        for (int player = 0; player < triggerPlayerCount; ++player) {
            grid->addWidget(headingLabel(Tr::tr("P%1").arg(player + 1)), 3 * player, 0);
            grid->setRowMinimumHeight(3 * player + 2, 4);
            for (int column = 0; column < std::ssize(m_columns); ++column) {
                grid->addWidget(makeBox(player, m_columns[column]), 3 * player + column / 2,
                                1 + column % 2);
                grid->setColumnStretch(1 + column % 2, 1);
            }
        }
    }

    void refresh() override
    {
        const Document& document = *m_workbench.document();
        const Sentences sentences(document.scenario(), document.rules());
        for (const auto& [box, player, column] : m_boxes) {
            box->clear();
            const QStringList titles = column->values(sentences);
            const int present = column->get(document.scenario().scan.players[player], player);
            for (int value = 0; value < titles.size(); ++value) {
                if (column->offered.isEmpty() || column->offered.contains(value)
                    || value == present)
                    box->addItem(titles[value], value);
            }
            for (int row = 0; column == &m_columns.back() && row < box->count(); ++row)
                box->setItemIcon(row, swatchIcon(document.rules().houses.at(row).colour.rgb));
            box->setCurrentIndex(box->findData(present));
        }
    }

private:
    struct SlotBox {
        QComboBox* box = nullptr;
        int player = 0;
        const SlotColumn* column = nullptr;
    };

    QComboBox* makeBox(int player, const SlotColumn& column)
    {
        auto* box = new QComboBox(this);
        box->setAccessibleName(
            Tr::tr("Player %1: %2").arg(QString::number(player + 1), column.title));
        box->setToolTip(box->accessibleName());
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this, [this, box, player, &column] {
            const int value = box->currentData().toInt();
            m_edit.apply([&](Scenario& scenario) {
                column.set(scenario.scan.players[player], player, value);
                return Result<void>();
            });
        });
        m_boxes.push_back({box, player, &column});
        return box;
    }

    MapWorkbench& m_workbench;
    FieldEdit m_edit;
    const std::vector<SlotColumn> m_columns = slotColumns();
    std::vector<SlotBox> m_boxes;
};

void addPlayerSlotFields(Form& form)
{
    form.add({}, new PlayerSlotsField(form.workbench()));
    form.addHint([] {
        return Tr::tr("Human, computer, rescuable and neutral slots run triggers. A human slot "
                      "does so only when somebody plays it.");
    });
}

void addForceFields(Form& form)
{
    for (int number = 0; number < forceCount; ++number) {
        const Rows<Force> force = wholeScenario(form.workbench()).parts([number](auto& scenario) {
            return &scenario.scan.forces[number];
        });
        const QString title = Tr::tr("Force %1").arg(number + 1);
        form.addHeading(title);
        form.addHint([&form, number] {
            const Document& document = form.document();
            std::vector<HouseId> members;
            for (HouseId id; id.value < triggerPlayerCount; ++id.value) {
                if (const PlayerSlot& slot = document.scenario().scan.players[id.value];
                    isOpen(slot) && slot.force == number)
                    members.push_back(id);
            }
            return Tr::tr("Members: %1.")
                .arg(ownersText(Sentences(document.scenario(), document.rules()), members));
        });
        form.addText(Tr::tr("Name"), force.bind(&Force::name), title);
        form.addCheck(Tr::tr("Allies"), force.bind(&Force::allied));
        form.addCheck(Tr::tr("Allied victory"), force.bind(&Force::alliedVictory));
        form.addCheck(Tr::tr("Shared vision"), force.bind(&Force::sharedVision));
        form.addCheck(Tr::tr("Random start locations"), force.bind(&Force::randomStart));
    }
}

} // namespace

void installStarCraftSettings(EditorExtensions& extensions)
{
    const Availability starCraft{When::Open, onlyStarCraft};
    extensions.settingsPages.push_back({Tr::tr("Players"), starCraft, 20, addPlayerSlotFields});
    extensions.settingsPages.push_back({Tr::tr("Forces"), starCraft, 25, addForceFields});
}

} // namespace sortie
