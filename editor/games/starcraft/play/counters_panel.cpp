// What each player has, down to the death counters.

#include "core/rules/scan/counters.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/scan/players.h"
#include "editor/canvas/map_workbench.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/play/play_mode.h"
#include "editor/play/scan/sweep_stepper.h"
#include "editor/widgets/small_widgets.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace sortie {
namespace {

using CounterLines = std::vector<std::pair<QString, QString>>;

QString standingOfPlayer(const ScanSchedule& scan, const ScanPlayer& player, int id)
{
    switch (player.result) {
    case ScanResult::Victory:
        return Tr::tr("Victory");
    case ScanResult::Defeat:
        return Tr::tr("Defeat");
    case ScanResult::Draw:
        return Tr::tr("Draw");
    default:
        return !scan.inGame[id]  ? Tr::tr("Absent")
               : player.human    ? Tr::tr("Human")
               : player.computer ? Tr::tr("Computer")
                                 : Tr::tr("Neutral");
    }
}

/// Only what is not 0.
CounterLines countersOfPlayer(const PlayState& state, int id)
{
    const ScanSchedule& scan = state.scan();
    const ScanPlayer& player = scan.players[id];
    const Sentences sentences(state.scenario(), state.rules());
    CounterLines lines;
    const auto add = [&](const QString& name, std::uint32_t value) {
        if (value != 0)
            lines.emplace_back(name, QString::number(value));
    };
    add(Tr::tr("Ore"), player.resource(ScanResource::Ore));
    add(Tr::tr("Gas"), player.resource(ScanResource::Gas));
    add(Tr::tr("Score"), player.score(ScanScore::Total));
    add(Tr::tr("Custom score"), player.score(ScanScore::Custom));
    add(Tr::tr("Kills"), scan.kills.at(id, {UnitKind::any}));
    if (player.wait && player.lastWaiter)
        lines.emplace_back(
            Tr::tr("Waits in %1")
                .arg(sentences.name(scan.program->copies[*player.lastWaiter].trigger)),
            Tr::tr("%1 ms").arg(*player.wait));
    for (const ObjectType& type : state.rules().types) {
        const std::uint32_t deaths = scan.deaths.at(id, UnitKind::of(type));
        if (deaths == 0)
            continue;
        const Variable* named = nameOfCounter(state.scenario(), {type.code, HouseId{id}});
        add(named ? sentences.name(named->id) : Tr::tr("Deaths: %1").arg(type.title()), deaths);
    }
    return lines;
}

CounterLines switchesThatAreSet(const PlayState& state)
{
    const Sentences sentences(state.scenario(), state.rules());
    CounterLines lines;
    for (VariableId id; id.value < state.mission().variables.size(); ++id.value) {
        if (state.mission().value(id) != 0)
            lines.emplace_back(sentences.name(id), Tr::tr("set", "a state"));
    }
    return lines;
}

class CountersPanel : public QTreeWidget {
public:
    explicit CountersPanel(SweepStepper& stepper) : m_stepper(stepper)
    {
        setAccessibleName(Tr::tr("Counters"));
        setFrameShape(NoFrame);
        setUniformRowHeights(true);
        setIndentation(14);
        setColumnCount(2);
        setHeaderHidden(true);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        setColumnWidth(1, 10 * fontMetrics().horizontalAdvance('0'));
        for (int group = 0; group <= triggerPlayerCount; ++group)
            (new QTreeWidgetItem(this))->setExpanded(true);
        connect(&stepper.play(), &PlayMode::refreshed, this, &CountersPanel::refresh);
        connect(&stepper, &SweepStepper::stepped, this, &CountersPanel::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    static void showLines(QTreeWidgetItem& group, const CounterLines& lines)
    {
        while (group.childCount() > std::ssize(lines))
            delete group.child(group.childCount() - 1);
        for (int row = 0; row < std::ssize(lines); ++row) {
            QTreeWidgetItem* item =
                row < group.childCount() ? group.child(row) : new QTreeWidgetItem(&group);
            item->setText(0, lines[row].first);
            item->setToolTip(0, plainToolTip(lines[row].first));
            item->setText(1, lines[row].second);
        }
    }

    void refresh()
    {
        if (!isVisible() || !m_stepper.hasSweeps())
            return;
        const PlayState& state = m_stepper.state();
        topLevelItem(0)->setText(0, Tr::tr("Switches that are set"));
        showLines(*topLevelItem(0), switchesThatAreSet(state));
        topLevelItem(0)->setText(1, QString::number(topLevelItem(0)->childCount()));
        for (HouseId id; id.value < triggerPlayerCount; ++id.value) {
            QTreeWidgetItem& group = *topLevelItem(id.value + 1);
            const ScanPlayer& player = state.scan().players[id.value];
            group.setIcon(0, swatchIcon(state.rules().findHouse(id)->colour.rgb));
            group.setText(0, Sentences(state.scenario(), state.rules()).name(id));
            group.setText(1, standingOfPlayer(state.scan(), player, id.value));
            showLines(group, countersOfPlayer(state, id.value));
            group.setHidden(!state.scan().inGame[id.value] && player.result == ScanResult::None
                            && group.childCount() == 0);
        }
    }

    SweepStepper& m_stepper;
};

} // namespace

void installCountersPanel(SweepStepper& stepper)
{
    stepper.play().workbench().addPanel(
        {"counters", Tr::tr("Counters"), PanelGroup::Palette, {When::Playing, onlyStarCraft}, 15},
        new CountersPanel(stepper));
}

} // namespace sortie
