#include "editor/tools/objects/placement_option.h"

#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/common_fields.h"
#include "editor/tools/tool_settings.h"

#include <QMenu>
#include <QToolButton>

namespace sortie {
namespace {

class PlacementButton : public QToolButton {
public:
    PlacementButton(MapWorkbench& workbench, ToolSettings& toolSettings, Placement& wanted)
        : m_workbench(workbench), m_toolSettings(toolSettings), m_wanted(wanted)
    {
        setAccessibleName(Tr::tr("New objects"));
        setToolTip(Tr::tr("The facing, order, health and trigger of new objects"));
        setPopupMode(InstantPopup);
        setMenu(new QMenu(this));
        connect(menu(), &QMenu::aboutToShow, this, [this] { fillMenu(); });
        connect(&toolSettings, &ToolSettings::changed, this, [this] { showSummary(); });
        connect(&workbench, &Workbench::documentChanged, this, [this] { showSummary(); });
        connect(&workbench, &Workbench::scenarioChanged, this, [this] { showSummary(); });
    }

private:
    static QString percentText(int health) { return QString("%1%").arg(health * 100 / fullHealth); }

    void showSummary()
    {
        const Document* document = m_workbench.document();
        QStringList parts;
        for (const auto& [facing, title, help] : compassPoints()) {
            if (facing == m_toolSettings.facing())
                parts << title;
        }
        for (const Option& option : orderOptions()) {
            if (m_wanted.order == static_cast<Order>(option.code))
                parts << option.label.text();
        }
        parts << percentText(m_wanted.health);
        if (document && m_wanted.trigger
            && document->scenario().triggers.contains(*m_wanted.trigger))
            parts << Sentences(document->scenario(), document->rules()).name(*m_wanted.trigger);
        setText(
            fontMetrics().elidedText(parts.join(" · "), Qt::ElideRight, 200).replace('&', "&&"));
        setEnabled(document && document->scenario().has(Feature::Combat));
    }

    void offer(QMenu* list, QString title, bool isCurrent, const std::function<void()>& choose)
    {
        QAction* action = list->addAction(title.replace('&', "&&"), this, [this, choose] {
            choose();
            showSummary();
        });
        action->setCheckable(true);
        action->setChecked(isCurrent);
    }

    void fillMenu()
    {
        for (QAction* old : menu()->actions())
            delete old->menu();
        QMenu* facings = menu()->addMenu(Tr::tr("Facing"));
        for (const Alternative<Facing>& point : compassPoints())
            offer(facings, point.text, point.value == m_toolSettings.facing(),
                  [this, facing = point.value] { m_toolSettings.setFacing(facing); });
        QMenu* orders = menu()->addMenu(Tr::tr("Order"));
        offer(orders, Tr::tr("As usual"), !m_wanted.order, [this] { m_wanted.order.reset(); });
        for (const Option& option : orderOptions()) {
            const auto order = static_cast<Order>(option.code);
            offer(orders, option.label.text(), m_wanted.order == order,
                  [this, order] { m_wanted.order = order; });
        }
        QMenu* healths = menu()->addMenu(Tr::tr("Health"));
        for (const int quarters : {4, 3, 2, 1}) {
            const int health = fullHealth * quarters / 4;
            offer(healths, percentText(health), m_wanted.health == health,
                  [this, health] { m_wanted.health = health; });
        }
        const Document& document = *m_workbench.document();
        QMenu* triggers = menu()->addMenu(Tr::tr("Trigger"));
        triggers->setStyleSheet("QMenu { menu-scrollable: 1; }");
        offer(triggers, Tr::tr("None"), !m_wanted.trigger, [this] { m_wanted.trigger.reset(); });
        for (const Trigger& trigger : document.scenario().triggers) {
            if (trigger.kind() == TriggerKind::Event)
                offer(triggers, Sentences(document.scenario(), document.rules()).name(trigger.id),
                      m_wanted.trigger == trigger.id,
                      [this, id = trigger.id] { m_wanted.trigger = id; });
        }
    }

    MapWorkbench& m_workbench;
    ToolSettings& m_toolSettings;
    Placement& m_wanted;
};

} // namespace

QWidget* placementOption(MapWorkbench& workbench, ToolSettings& toolSettings, Placement& wanted)
{
    return new PlacementButton(workbench, toolSettings, wanted);
}

} // namespace sortie
