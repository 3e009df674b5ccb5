// The selected unit as the game's console shows it, and what it can train, build and research.

#include "core/games/starcraft/simulation/engine.h"
#include "core/games/starcraft/simulation/hangars.h"
#include "core/games/starcraft/simulation/offers.h"
#include "core/games/starcraft/simulation/placing.h"
#include "core/triggers/scan/scan_schedule.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/play/orders/cell_picker.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace sortie::starcraft {
namespace {

const Unit* firstSelectedUnit(const PlayMode& play)
{
    const Field* field = play.isPlaying() ? fieldOf(play.session().state()) : nullptr;
    return field && !play.view().selected.empty()
               ? field->find(field->handleOf(play.view().selected.front()))
               : nullptr;
}

QString titleOfJob(const Job& job, const Field& field, const Rules& rules)
{
    if (const auto* unit = std::get_if<UnitNumber>(&job.product))
        return rules.findType(unit->value)->title();
    const auto* upgrade = std::get_if<UpgradeNumber>(&job.product);
    return Tr::tr(qPrintable(upgrade ? field.figures[*upgrade].name
                                     : field.figures[std::get<TechNumber>(job.product)].name));
}

QStringList statusLinesOf(const Unit& unit, const Field& field, const Rules& rules)
{
    const UnitFigures& type = field.of(unit);
    QStringList lines;
    const auto addShare = [&](const QString& sentence, int part, int whole) {
        if (whole > 0)
            lines << sentence.arg((part + fine - 1) / fine).arg(whole / fine);
    };
    addShare(Tr::tr("Hit points: %1 / %2"), unit.hitPoints, field.mostHitPoints(unit));
    addShare(Tr::tr("Shields: %1 / %2"), unit.shields, type.shields * fine);
    addShare(Tr::tr("Energy: %1 / %2"), unit.energy, field.mostEnergy(unit));
    if (const auto number = type.ground.weapon ? type.ground.weapon : type.air.weapon) {
        const WeaponFigures& weapon = field.of(*number);
        lines << Tr::tr("Damage: %1. Kills: %2.")
                     .arg(weapon.damage + weapon.bonus * field.levelOf(unit.owner, weapon.upgrade))
                     .arg(unit.kills);
    }
    if (hangarTypeOf(field, unit) || !unit.passengers.empty())
        lines << Tr::tr("It carries %1.").arg(countInHangar(unit));
    if (unit.isOff && type.is(UnitFlag::NeedsPower))
        lines << Tr::tr("It has no power.");
    if (!unit.isFinished)
        lines << Tr::tr("Built: %1%").arg(100 * unit.framesBuilt / std::max(1, type.cost.frames));
    for (const Job& job : unit.jobs)
        lines << Tr::tr("%1: %2%").arg(
            titleOfJob(job, field, rules),
            QString::number(100 * job.framesDone / std::max(1, job.cost.frames)));
    return lines;
}

class CommandsPanel : public QWidget {
public:
    explicit CommandsPanel(PlayMode& play) : m_play(play)
    {
        m_list->setAccessibleName(Tr::tr("Offers"));
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setSelectionMode(QAbstractItemView::NoSelection);
        m_list->setFocusPolicy(Qt::TabFocus);
        m_list->setHeaderLabels({Tr::tr("Click to order"), Tr::tr("Ore"), Tr::tr("Gas")});
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_status->setAccessibleName(Tr::tr("Selected unit"));
        m_cancel->setAccessibleName(m_cancel->text());
        m_cancel->setFocusPolicy(Qt::TabFocus);
        auto* facts = new QVBoxLayout;
        facts->setContentsMargins(8, 6, 8, 2);
        facts->setSpacing(3);
        for (QLabel* label : {m_purse, m_title, m_status}) {
            wrapPlainText(*label);
            facts->addWidget(label);
        }
        facts->addWidget(m_cancel);
        // The list comes first, so that it stays under the mouse as the queue grows.
        QBoxLayout* column = tightColumn(this);
        column->addWidget(m_list, 1);
        column->addLayout(facts);
        column->addStretch();

        connect(&play, &PlayMode::refreshed, this, [this] { refresh(); });
        connect(&play, &PlayMode::controlsChanged, this, [this] { refresh(); });
        connect(m_list, &QTreeWidget::clicked, this,
                [this](const QModelIndex& index) { choose(index.row()); });
        connect(m_cancel, &QPushButton::clicked, this, [this] {
            if (const Unit* unit = firstSelectedUnit(m_play))
                m_play.give(commands::Stop{nameOfUnit(*unit)});
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    [[nodiscard]] ObjectName nameOfUnit(const Unit& unit) const
    {
        return nameOf(*m_play.session().world().entities.find(unit.self.id));
    }

    void showPurse(const PlayState& state, const Field& field)
    {
        const HouseId player = state.world().player;
        const ScanPlayer& purse = state.scan().players[player.value];
        QString text = Tr::tr("Ore: %1. Gas: %2.")
                           .arg(purse.resource(ScanResource::Ore))
                           .arg(purse.resource(ScanResource::Gas));
        for (const Race race : {Race::Zerg, Race::Terran, Race::Protoss}) {
            if (const Supply supply = supplyOf(field, player, race); supply.given > 0)
                text +=
                    ' '
                    + Tr::tr("Supply: %1 / %2.").arg((supply.used + 1) / 2).arg(supply.given / 2);
        }
        m_purse->setText(text);
    }

    void refresh()
    {
        const Field* field =
            m_play.isPlaying() && isVisible() ? fieldOf(m_play.session().state()) : nullptr;
        if (!field)
            return;
        const PlayState& state = m_play.session().state();
        const Unit* unit = firstSelectedUnit(m_play);
        const bool isOwn = unit && state.world().house(unit->owner).playerControl;
        showPurse(state, *field);
        m_title->setVisible(unit != nullptr);
        const QString title = unit ? state.rules().findType(unit->type.value)->title() : QString();
        const size_t selected = m_play.selection().size();
        m_title->setText(selected > 1
                             ? Tr::tr("%1 (the first of %2)").arg(title, QString::number(selected))
                             : title);
        m_status->setText(unit ? statusLinesOf(*unit, *field, state.rules()).join('\n')
                               : Tr::tr("Select a unit or a building to see how it is, and what it "
                                        "can train, build or research."));
        m_cancel->setVisible(isOwn && (!unit->jobs.empty() || !unit->isFinished));
        m_cancel->setText(isOwn && !unit->isFinished ? Tr::tr("Cancel the Building")
                                                     : Tr::tr("Cancel the Last"));
        m_cancel->setAccessibleName(m_cancel->text());
        m_offers = isOwn ? offersOf(state, *field, *unit) : std::vector<Offer>();
        showOffers();
    }

    void showOffers()
    {
        m_list->setVisible(!m_offers.empty());
        while (m_list->topLevelItemCount() > std::ssize(m_offers))
            delete m_list->topLevelItem(0);
        for (int row = 0; const Offer& offer : m_offers) {
            QTreeWidgetItem* item = row < m_list->topLevelItemCount() ? m_list->topLevelItem(row)
                                                                      : new QTreeWidgetItem(m_list);
            const QStringList cells{offer.title, QString::number(offer.job.cost.minerals),
                                    QString::number(offer.job.cost.gas)};
            for (int column = 0; column < cells.size(); ++column) {
                item->setText(column, cells[column]);
                item->setToolTip(column,
                                 plainToolTip((offer.title + '\n' + offer.obstacle).trimmed()));
                item->setForeground(column, offer.obstacle.isEmpty() ? palette().text()
                                                                     : palette().placeholderText());
            }
            ++row;
        }
    }

    void choose(int row)
    {
        const Unit* unit = firstSelectedUnit(m_play);
        if (!unit || row >= std::ssize(m_offers))
            return;
        const Offer offer = m_offers[row];
        if (!offer.obstacle.isEmpty())
            m_play.workbench().showStatus(offer.obstacle);
        else if (offer.needsSite)
            askForSite(nameOfUnit(*unit), offer);
        else if (std::holds_alternative<UnitNumber>(offer.job.product))
            m_play.give(commands::Train{nameOfUnit(*unit), {offer.name}});
        else
            m_play.give(commands::Research{nameOfUnit(*unit), offer.name});
    }

    void askForSite(const ObjectName& worker, const Offer& offer)
    {
        const auto number = std::get<UnitNumber>(offer.job.product);
        const UnitFigures type = fieldOf(m_play.session().state())->figures[number];
        const auto plotAround = [type](Cell cell) {
            const int width = type.width / tilePixels;
            const int height = type.height / tilePixels;
            return CellRect{cell.x - width / 2, cell.y - height / 2, width, height};
        };
        const auto construct = [=, this](Cell cell) {
            if (!m_play.give(commands::Construct{
                    worker, {offer.name}, {plotAround(cell).x, plotAround(cell).y}}))
                askForSite(worker, offer);
        };
        const auto preview = [=, this](QPainter& painter, const Viewport& viewport, Cell cell) {
            const Unit* unit = firstSelectedUnit(m_play);
            const CellRect plot = plotAround(cell);
            const bool fits = unit
                              && canBuildAt(*fieldOf(m_play.session().state()), *unit, number,
                                            centreOfPlot(type, {plot.x, plot.y}));
            drawFrame(painter, viewport.toView(QRectF(plot.x, plot.y, plot.width, plot.height)),
                      fits ? mark::allowed : mark::refused, 90);
        };
        askForCell(m_play.workbench().canvas(), Tr::tr("Place the building"), construct, preview);
    }

    PlayMode& m_play;
    std::vector<Offer> m_offers;
    QLabel* m_purse = faintLabel();
    QLabel* m_title = headingLabel({});
    QLabel* m_status = plainLabel();
    QPushButton* m_cancel = new QPushButton(Tr::tr("Cancel the Last"));
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace
} // namespace sortie::starcraft

namespace sortie {

void installCommandsPanel(PlayMode& play)
{
    play.workbench().addPanel(
        {"commands", Tr::tr("Commands"), PanelGroup::Palette, {When::Playing, onlyStarCraft}, 12},
        new starcraft::CommandsPanel(play));
}

} // namespace sortie
