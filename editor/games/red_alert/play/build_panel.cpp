// The sidebar: credits, power, production and special weapons.

#include "core/model/tr.h"
#include "core/world/commands.h"
#include "core/world/objects.h"
#include "core/world/tuning.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/play/build_model.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/play/orders/cell_picker.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"
#include "editor/render/renderer.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace sortie {
namespace {

/// Adds the progress as a bar behind a row, and the cost or state at its end.
class BuildDelegate : public QStyledItemDelegate {
public:
    BuildDelegate(const BuildModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {120, 36};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const BuildModel::Item& item = m_model.item(index);
        const QString status = BuildModel::statusText(item);
        const QColor accent = item.percent == 100 ? successColour() : option.palette.link().color();
        QRect bar = option.rect.adjusted(0, 1, 0, -1);
        bar.setWidth(bar.width() * item.percent.value_or(0) / 100);
        painter->fillRect(bar, withAlpha(accent, 55));

        painter->save();
        painter->setOpacity(item.blocked ? 0.4 : 1);
        QStyleOptionViewItem name = option;
        name.rect.adjust(2, 0, -option.fontMetrics.horizontalAdvance(status) - 12, 0);
        name.state &= ~QStyle::State_MouseOver;
        QStyledItemDelegate::paint(painter, name, index);
        painter->setPen(item.percent ? option.palette.text().color()
                                     : option.palette.placeholderText().color());
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          status);
        painter->restore();
    }

private:
    const BuildModel& m_model;
};

/// Why the list is empty, or shorter than the designer would expect; else nothing.
QString sidebarRemark(const World& world, bool isEmpty)
{
    bool hasFactory = false;
    for (const Entity& entity : world.entities) {
        if (entity.house != world.player || !entity.isActive() || !factsOf(world, entity).builds)
            continue;
        if (!entity.discovered)
            return Tr::tr("A factory of the player's is under the shroud. The game does not count "
                          "it as a prerequisite until it is seen.");
        hasFactory = true;
    }
    if (!isEmpty)
        return {};
    if (!hasFactory)
        return Tr::tr("Nothing can be built: the player has no factory.");
    return Tr::tr("Nothing can be built with these buildings at tech level %1.")
        .arg(world.house(world.player).techLevel);
}

class BuildPanel : public QWidget {
public:
    explicit BuildPanel(PlayMode& play) : m_play(play), m_model(new BuildModel(play, this))
    {
        m_list->setObjectName("play.buildable");
        m_list->setAccessibleName(Tr::tr("What can be built"));
        m_list->setModel(m_model);
        m_list->setItemDelegate(new BuildDelegate(*m_model, this));
        m_list->setIconSize(BuildModel::pictureSize);
        m_list->setSelectionMode(QAbstractItemView::NoSelection);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setFocusPolicy(Qt::TabFocus); // A click leaves the keys with the map.
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setContextMenuPolicy(Qt::CustomContextMenu);
        m_remark->setObjectName("play.build-remark");
        m_remark->setWordWrap(true);
        m_remark->setAlignment(Qt::AlignCenter);
        m_remark->setMargin(12);
        m_power->setToolTip(Tr::tr("Power used / power made"));
        m_power->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

        QWidget* figures = rowOf({m_credits, m_power});
        figures->setContentsMargins(8, 6, 8, 0);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(figures);
        layout->addWidget(m_list, 100);
        layout->addWidget(m_remark, 1);
        QWidget* buttons = rowOf({buildingButton<commands::Repair>(Tr::tr("Repair")),
                                  buildingButton<commands::Sell>(Tr::tr("Sell"))});
        buttons->setContentsMargins(8, 0, 8, 6);
        layout->addWidget(buttons);

        connect(m_list, &QListView::clicked, this, &BuildPanel::choose);
        connect(m_list, &QListView::activated, this, &BuildPanel::choose);
        connect(m_list, &QWidget::customContextMenuRequested, this,
                [this](QPoint position) { holdOrCancel(m_list->indexAt(position)); });
        connect(&play, &PlayMode::rewritten, m_model, &BuildModel::clear);
        connect(&play, &PlayMode::refreshed, this, &BuildPanel::refresh);
    }

private:
    /// Gives that order to the building that is clicked next.
    template <class Kind>
    QPushButton* buildingButton(const QString& title)
    {
        auto* button = new QPushButton(title);
        button->setAccessibleName(title);
        connect(button, &QPushButton::clicked, this, [this, title] {
            askForCell(m_play.workbench().canvas(), title, [this](Cell cell) {
                const World& world = m_play.session().world();
                if (const Entity* building = world.entities.find(world.occupants.at(cell).building))
                    m_play.give(Kind{nameOf(*building)});
            });
        });
        return button;
    }

    void refresh()
    {
        if (!m_play.isPlaying() || !onlyRedAlert.admits(m_play.session().scenario().ruleset))
            return;
        m_model->refresh();
        m_list->setVisible(m_model->rowCount() > 0);
        const World& world = m_play.session().world();
        m_remark->setText(sidebarRemark(world, m_model->rowCount() == 0));
        m_remark->setVisible(!m_remark->text().isEmpty());

        if (!world.hasHouse(world.player))
            return;
        const House& house = world.house(world.player);
        m_credits->setText(Tr::tr("Credits: %1").arg(house.credits()));
        m_power->setVisible(world.frame > 0); // Plants give nothing before the first frame.
        m_power->setText(Tr::tr("Power: %1 / %2").arg(house.powerDrain).arg(house.powerOutput));
        QPalette colours;
        if (house.hasLowPower())
            colours.setColor(QPalette::PlaceholderText, severityColour(Severity::Error));
        m_power->setPalette(colours);
    }

    void choose(const QModelIndex& index)
    {
        if (!index.isValid())
            return;
        // The list lags behind the game, so the clicked item may have moved or gone.
        const auto clicked = m_model->item(index).what;
        m_model->refresh();
        for (int row = 0; row < m_model->rowCount(); ++row) {
            if (const BuildModel::Item item = m_model->item(m_model->index(row));
                item.what == clicked)
                return use(item);
        }
    }

    void use(const BuildModel::Item& item)
    {
        const auto* type = std::get_if<const ObjectType*>(&item.what);
        if (!type && item.percent == 100)
            aim(std::get<Special>(item.what));
        else if (type && item.percent == 100 && !(*type)->isMobile())
            place((*type)->name);
        else if (type && (!item.percent || item.onHold))
            m_play.give(commands::Produce{(*type)->name});
    }

    void holdOrCancel(const QModelIndex& index)
    {
        if (!index.isValid())
            return;
        const BuildModel::Item item = m_model->item(index);
        const auto* type = std::get_if<const ObjectType*>(&item.what);
        if (type && item.percent && (item.onHold || item.percent == 100))
            m_play.give(commands::Cancel{(*type)->name});
        else if (type && item.percent)
            m_play.give(commands::Hold{(*type)->name});
    }

    void place(const TypeName& name)
    {
        const auto preview = [this, name](QPainter& painter, const Viewport& viewport, Cell cell) {
            const World& world = m_play.session().world();
            const ObjectType* type = world.rules->findType(name);
            if (!type)
                return;
            const bool fits = canPlace(world, world.player, *type, cell);
            drawFrame(painter, viewport.toView(CellRect{cell.x, cell.y, type->width, type->height}),
                      fits ? mark::allowed : mark::refused, 70);
            painter.setOpacity(0.65);
            m_play.workbench().document()->renderer().drawObject(
                painter, viewport,
                {.type = name, .position = centreOf(cell), .house = world.player});
        };
        const auto placeAt = [this, name](Cell cell) {
            if (!m_play.give(commands::Place{cell}))
                place(name);
        };
        askForCell(m_play.workbench().canvas(), Tr::tr("Place the building"), placeAt, preview);
    }

    /// The Chronosphere asks for its subject first.
    void aim(Special special, const std::optional<ObjectName>& subject = {})
    {
        const bool needsSubject = special == Special::Chronosphere && !subject;
        const auto fireAt = [this, special, subject, needsSubject](Cell cell) {
            if (!needsSubject)
                m_play.give(commands::FireSpecial{special, cell, subject});
            else if (const Entity* unit = findEntity(m_play.session().world(), cell))
                aim(special, nameOf(*unit));
        };
        askForCell(m_play.workbench().canvas(),
                   needsSubject ? Tr::tr("Choose the unit to shift") : Tr::tr("Choose the target"),
                   fireAt);
    }

    PlayMode& m_play;
    BuildModel* m_model;
    QListView* m_list = new QListView;
    QLabel* m_credits = headingLabel({});
    QLabel* m_power = faintLabel();
    QLabel* m_remark = faintLabel();
};

} // namespace

void installBuildPanel(PlayMode& play)
{
    play.workbench().addPanel(
        {"build", Tr::tr("Build"), PanelGroup::Palette, {When::Playing, onlyRedAlert}, 10},
        new BuildPanel(play));
    play.workbench().moveActionBefore("panel.build", "panel.watch");
}

} // namespace sortie
