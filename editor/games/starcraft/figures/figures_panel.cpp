// A map's own units, weapons, upgrades and technologies, each figure beside the game's.
#include "core/games/starcraft/part/starcraft_part.h"
#include "editor/forms/form.h"
#include "editor/games/starcraft/figures/allowance_field.h"
#include "editor/games/starcraft/figures/item_chooser.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace sortie {
namespace {

using starcraft::Figure;
using starcraft::Item;
using starcraft::Subject;

QString figureTitle(Figure figure)
{
    static constexpr std::array titles{Tr::mark("Hit points"),
                                       Tr::mark("Shields"),
                                       Tr::mark("Armour"),
                                       Tr::mark("Damage"),
                                       Tr::mark("Per upgrade"),
                                       Tr::mark("Minerals"),
                                       Tr::mark("Minerals per level"),
                                       Tr::mark("Gas"),
                                       Tr::mark("Gas per level"),
                                       Tr::mark("Time"),
                                       Tr::mark("Time per level"),
                                       Tr::mark("Energy")};
    return titles.at(static_cast<size_t>(figure)).text();
}

class FiguresPage : public Form {
public:
    FiguresPage(MapWorkbench& workbench, Subject subject) : Form(workbench), m_subject(subject) {}

    void refresh() override
    {
        if (!workbench().document() || !onlyStarCraft.admits(document().scenario().ruleset))
            return;
        if (!m_chooser)
            addFields();
        m_chooser->refresh();
        m_figures = starcraft::figuresOf(document().scenario());
        Form::refresh();
    }

    void showUnit(int number)
    {
        refresh();
        if (m_chooser)
            m_chooser->choose(number);
    }

private:
    using ItemOf = std::function<std::optional<Item>()>;

    [[nodiscard]] Item item() const { return m_chooser->current(); }

    void addFields()
    {
        m_chooser = new ItemChooser(workbench(), m_subject, [this] { refresh(); });
        add({}, m_chooser);
        if (m_subject == Subject::Unit)
            addUnitName();
        for (const Figure figure : starcraft::figuresOf(m_subject))
            addFigure(figureTitle(figure), figure, [this] { return item(); });
        if (m_subject == Subject::Unit) {
            addWeapon(Tr::tr("Ground damage"), &starcraft::UnitFigures::ground);
            addWeapon(Tr::tr("Air damage"), &starcraft::UnitFigures::air);
        }
        addHint([this] { return remark(); });
        addButtons({{Tr::tr("Restore Defaults"), "restart", [this] { restore(); }}});
        if (m_subject != Subject::Weapon) {
            addHeading(Tr::tr("Players"));
            add({}, allowanceField(workbench(), m_subject, [this] { return item().number; }));
        }
        reorderTabStops();
    }

    void addUnitName()
    {
        addText(Tr::tr("Name"),
                wholeScenario(workbench())
                    .bind(
                        [this](const Scenario& map) {
                            return starCraftOf(map).unitNames.value(item().number);
                        },
                        [this](Scenario& map, const Text& name) {
                            starcraft::renameUnit(map, {item().number}, name);
                        }),
                Tr::tr("The game’s own"));
    }

    void addWeapon(const QString& label, starcraft::Attack starcraft::UnitFigures::*attack)
    {
        addFigure(label, Figure::Damage, [this, attack]() -> std::optional<Item> {
            const auto weapon = (starcraft::stockFigures().units[item().number].*attack).weapon;
            return weapon ? std::optional(Item{Subject::Weapon, weapon->value}) : std::nullopt;
        });
    }

    /// The row shows while `itemOf` answers something that has that figure.
    void addFigure(const QString& label, Figure figure, const ItemOf& itemOf)
    {
        const auto valueIn = [=](const starcraft::Figures& figures) {
            return itemOf() ? starcraft::figureOf(figures, *itemOf(), figure) : 0;
        };
        const Binding<std::int64_t> binding{
            [=, this] { return std::optional<std::int64_t>(valueIn(m_figures)); },
            [=](Scenario& map, std::int64_t value) {
                return itemOf()
                           ? starcraft::setFigure(map, *itemOf(), figure, static_cast<int>(value))
                           : Result<void>();
            }};
        const bool isTime = figure == Figure::Frames || figure == Figure::FramesStep;
        Field* number = numberField(
            workbench(), label, binding,
            {0, starcraft::largestOf(figure), 1, isTime ? Tr::tr(" frames") : QString()});
        QLabel* stock = faintLabel();
        stock->setAccessibleName(Tr::tr("Default of %1").arg(label));
        stock->setFixedWidth(fontMetrics().horizontalAdvance(Tr::tr("Default %1").arg(88888)));
        auto* pair = new QWidget;
        QBoxLayout* line = tightRow(pair);
        line->addWidget(number, 1);
        line->addWidget(stock);
        showWhen(add(label, pair), [=] {
            return itemOf()
                   && (figure != Figure::Shields || valueIn(starcraft::stockFigures()) > 0);
        });
        onRefresh([=, this] {
            number->refresh();
            stock->setText(Tr::tr("Default %1").arg(valueIn(starcraft::stockFigures())));
            stock->setForegroundRole(valueIn(starcraft::stockFigures()) == valueIn(m_figures)
                                         ? QPalette::PlaceholderText
                                         : QPalette::Link);
        });
    }

    [[nodiscard]] QString carriersText(starcraft::WeaponNumber weapon) const
    {
        QStringList names;
        for (const starcraft::UnitNumber unit : starcraft::carriersOf(weapon))
            names << document().rules().findType(unit.value)->title();
        return listText(names);
    }

    [[nodiscard]] QString remark() const
    {
        if (m_subject == Subject::Weapon)
            return Tr::tr("Carried by %1.").arg(carriersText({item().number}));
        if (m_subject != Subject::Unit)
            return {};
        QStringList lines{Tr::tr("The game calls it %1.").arg(stockTitleOf(item()))};
        const starcraft::UnitFigures& unit = m_figures.units[item().number];
        for (const auto weapon : {unit.ground.weapon, unit.air.weapon}) {
            if (weapon && starcraft::carriersOf(*weapon).size() > 1)
                lines << Tr::tr("%1 share one weapon.").arg(carriersText(*weapon));
        }
        lines.removeDuplicates();
        return lines.join(' ');
    }

    void restore()
    {
        document().edit(Tr::tr("Restore Defaults"), [this](Scenario& map) {
            starcraft::restoreDefaults(map, item());
            starcraft::restoreAllowances(map, item());
            if (m_subject != Subject::Unit)
                return;
            const starcraft::UnitFigures& unit = starcraft::stockFigures().units[item().number];
            for (const auto weapon : {unit.ground.weapon, unit.air.weapon}) {
                if (weapon)
                    starcraft::restoreDefaults(map, {Subject::Weapon, weapon->value});
            }
        });
    }

    Subject m_subject;
    ItemChooser* m_chooser = nullptr;
    starcraft::Figures m_figures;
};

} // namespace

void installFiguresPanel(MapWorkbench& workbench)
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(Tr::tr("Kinds of figures"));
    auto* units = new FiguresPage(workbench, Subject::Unit);
    tabs->addTab(scrollingForm(units), Tr::tr("Units"));
    for (const auto& [subject, title] : {std::pair(Subject::Weapon, Tr::tr("Weapons")),
                                         {Subject::Upgrade, Tr::tr("Upgrades")},
                                         {Subject::Technology, Tr::tr("Techs")}})
        tabs->addTab(scrollingForm(new FiguresPage(workbench, subject)), title);

    const Availability editing{When::Editing, onlyStarCraft};
    workbench.addPanel({"figures", Tr::tr("Units"), PanelGroup::Inspector, editing, 22}, tabs);
    workbench.addAction({.id = "scenario.figures",
                         .title = Tr::tr("Units, Upgrades and Technologies"),
                         .menu = Menu::Scenario,
                         .section = 5,
                         .available = editing},
                        [&workbench, tabs, units] {
                            workbench.raisePanel("figures");
                            const Document& document = *workbench.document();
                            const auto placed = selectedRows(workbench, &Scenario::objects).read();
                            if (const ObjectType* type =
                                    placed.empty() ? nullptr
                                                   : document.rules().findType(placed[0]->type)) {
                                tabs->setCurrentIndex(0);
                                units->showUnit(type->code);
                            }
                        });
}

} // namespace sortie
