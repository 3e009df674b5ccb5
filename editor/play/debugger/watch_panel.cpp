// The running values of the timer, variables, houses and teams, with their breakpoints.

#include "core/model/references.h"
#include "core/model/tr.h"
#include "core/play/trace_text.h"
#include "core/rules/scan/counters.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/event/event_schedule.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/debugger/breakpoints.h"
#include "editor/play/debugger/panels.h"
#include "editor/play/debugger/state_texts.h"
#include "editor/play/debugger/why_panel.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/icons.h"

#include <QHeaderView>
#include <QTextDocument>
#include <QTreeWidget>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>

namespace sortie {
namespace {

QString watchedOutcome(const Session& session)
{
    const Verdict& verdict = session.state().events().verdict();
    if (session.outcome() == Outcome::Drawn)
        return Tr::tr("Drawn");
    if (session.outcome())
        return session.outcome() == Outcome::Won ? Tr::tr("Won") : Tr::tr("Lost");
    if (verdict.pending == Outcome::Won)
        return verdict.blocks > 0 ? Tr::tr("Win blocked") : Tr::tr("Win pending");
    return verdict.pending ? Tr::tr("Loss pending") : Tr::tr("Undecided");
}

QString watchedTimer(const Session& session)
{
    const MissionTimer& timer = session.mission().timer;
    const QString time = frameClock(timer.frames, session.rules());
    return timer.running ? time : Tr::tr("%1, stopped").arg(time);
}

std::set<VariableId> variablesInUse(const Scenario& scenario)
{
    std::set<VariableId> used;
    for (const Variable& variable : scenario.variables)
        used.insert(variable.id);
    for (const Reference& reference : referencesIn(scenario)) {
        if (const auto* variable = std::get_if<VariableId>(&reference.target))
            used.insert(*variable);
    }
    return used;
}

class WatchPanel : public QTreeWidget {
public:
    WatchPanel(PlayMode& play, Breakpoints& breakpoints, WhyPanel& why)
        : m_play(play), m_breakpoints(breakpoints)
    {
        setObjectName("play.watch");
        setFrameShape(QFrame::NoFrame);
        setUniformRowHeights(true);
        setIndentation(14);
        setHeaderLabels({Tr::tr("Name"), Tr::tr("Value"), {}});
        headerItem()->setIcon(Break, icon("breakpoint"));
        headerItem()->setToolTip(Break, Tr::tr("Pause when it changes or begins"));
        headerItem()->setData(Break, Qt::AccessibleTextRole, Tr::tr("Breakpoint"));
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(Name, QHeaderView::Stretch);
        header()->setMinimumSectionSize(28);
        setColumnWidth(Value, 96);
        setColumnWidth(Break, 28);

        connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
            const auto row = m_rows.find(item);
            if (row != m_rows.end() && row->second.breakpoint && column == boxColumnOf(*item))
                m_breakpoints.set(*row->second.breakpoint, item->checkState(column) == Qt::Checked);
        });
        connect(this, &QTreeWidget::currentItemChanged, this, &WatchPanel::selectSubjectOf);
        connect(this, &QTreeWidget::itemActivated, this, [this, &why](QTreeWidgetItem* item) {
            const auto row = m_rows.find(item);
            if (row == m_rows.end() || !row->second.breakpoint)
                return;
            const ElementRef element = row->second.breakpoint->element;
            if (std::holds_alternative<std::monostate>(element))
                why.ask({});
            else
                why.follow(element);
        });
        connect(&play, &PlayMode::started, this, &WatchPanel::forget);
        connect(&play, &PlayMode::stopped, this, &WatchPanel::forget);
        connect(&play, &PlayMode::replayed, this, &WatchPanel::forget);
        connect(&play, &PlayMode::refreshed, this, &WatchPanel::refresh);
        connect(&breakpoints, &Breakpoints::changed, this, &WatchPanel::refresh);
    }

protected:
    void showEvent(QShowEvent* event) override
    {
        QTreeWidget::showEvent(event);
        refresh();
    }

private:
    enum Column : std::uint8_t { Name, Value, Break };
    using Reading = std::function<QString(const Session&)>;

    struct Row {
        Reading reading;
        std::optional<Breakpoint> breakpoint;
    };

    /// A team's step is a sentence, which takes the whole row.
    static Column boxColumnOf(const QTreeWidgetItem& item)
    {
        return item.isFirstColumnSpanned() ? Name : Break;
    }

    /// So that Why and the keys for breakpoints mean that row.
    void selectSubjectOf(QTreeWidgetItem* item)
    {
        const auto row = m_rows.find(item);
        if (row == m_rows.end() || !row->second.breakpoint)
            return;
        const ElementRef element = row->second.breakpoint->element;
        Document& document = *m_play.workbench().document();
        const bool isThere =
            std::holds_alternative<VariableId>(element) || exists(document.scenario(), element);
        document.select(isThere ? Selection{element} : Selection());
    }

    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& name, Reading reading,
                            const std::optional<Breakpoint>& breakpoint = {})
    {
        auto* item = new QTreeWidgetItem(parent, {name});
        item->setToolTip(Name, Qt::convertFromPlainText(name, Qt::WhiteSpaceNormal));
        m_rows[item] = {std::move(reading), breakpoint};
        return item;
    }

    QTreeWidgetItem* addGroup(const QString& title)
    {
        auto* group = new QTreeWidgetItem(this, {title});
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        group->setFont(Name, bold);
        group->setFirstColumnSpanned(true);
        group->setExpanded(true);
        return group;
    }

    void addHouse(QTreeWidgetItem* group, HouseId id, const Sentences& sentences)
    {
        const auto figure = [id](auto read) -> Reading {
            return [id, read](const Session& session) {
                return QString::number(std::invoke(read, session.world().house(id)));
            };
        };
        const auto owned = [](const House& house) {
            return std::accumulate(house.owned.begin(), house.owned.end(), 0);
        };
        QTreeWidgetItem* house =
            addRow(group, sentences.name(id), [owned = figure(owned)](const Session& session) {
                return Tr::tr("Objects: %1").arg(owned(session));
            });
        if (const World& world = m_play.session().world(); world.isSkirmish() && isSeat(id)) {
            addRow(house, Tr::tr("Country"),
                   [country = sentences.name(world.house(id).actsLike)](const Session&) {
                       return country;
                   });
        }
        addRow(house, Tr::tr("Units lost"), figure(&House::unitsLost));
        addRow(house, Tr::tr("Buildings lost"), figure(&House::buildingsLost));
        if (!sentences.rules().has(Feature::HouseSettings))
            return;
        addRow(house, Tr::tr("Credits"), figure(&House::credits));
        addRow(house, Tr::tr("Power made"), figure(&House::powerOutput));
        addRow(house, Tr::tr("Power used"), figure(&House::powerDrain));
    }

    void addTeam(QTreeWidgetItem* group, const Team& team, const Sentences& sentences)
    {
        const TeamId id = team.id;
        QTreeWidgetItem* item = addRow(
            group, sentences.name(id),
            [id](const Session& session) { return liveStateOf(id, session).text; }, Breakpoint{id});
        for (int step = 0; step < std::ssize(team.script); ++step) {
            const auto isHere = [id, step](const Session& session) {
                const bool here =
                    std::ranges::any_of(session.world().teams, [&](const LiveTeam& live) {
                        return live.type->id == id && live.running && live.step == step;
                    });
                return here ? Tr::tr("Now") : QString();
            };
            addRow(item, QString::number(step + 1) + ". " + sentences.clause(team.script[step]),
                   isHere, Breakpoint{id, step})
                ->setFirstColumnSpanned(true);
        }
    }

    void build(const Session& session)
    {
        const Scenario& scenario = session.designed();
        const Sentences sentences(scenario, session.rules());
        QTreeWidgetItem* mission = addGroup(Tr::tr("Mission"));
        addRow(mission, Tr::tr("Outcome"), watchedOutcome, Breakpoint{});
        if (scenario.has(Feature::EventTriggers))
            addRow(mission, Tr::tr("Timer"), watchedTimer);

        QTreeWidgetItem* variables = addGroup(translatedLabel(session.rules().terms.variables));
        QTreeWidgetItem* counters = addGroup(Tr::tr("Counters"));
        for (const VariableId id : variablesInUse(scenario)) {
            const Reading reading = [id](const Session& now) { return liveStateOf(id, now).text; };
            // The trace, which breakpoints go by, leaves out what triggers do to a counter.
            if (counterOf(scenario, id))
                addRow(counters, sentences.name(id), reading);
            else
                addRow(variables, sentences.name(id), reading, Breakpoint{id});
        }

        std::set<HouseId> present{session.world().player};
        for (const Entity& entity : session.world().entities)
            present.insert(entity.house);
        for (const Team& team : scenario.teams)
            present.insert(team.house);
        QTreeWidgetItem* houses =
            addGroup(scenario.has(Feature::PlayerSlots) ? Tr::tr("Players") : Tr::tr("Houses"));
        for (const HouseId id : present) {
            if (session.world().hasHouse(id))
                addHouse(houses, id, sentences);
        }

        QTreeWidgetItem* teams = addGroup(Tr::tr("Teams"));
        for (const Team& team : scenario.teams)
            addTeam(teams, team, sentences);
        for (QTreeWidgetItem* group : {variables, counters, teams})
            group->setHidden(group->childCount() == 0);
    }

    void forget()
    {
        m_rows.clear();
        clear();
        refresh();
    }

    void refresh()
    {
        if (!isVisible() || !m_play.isPlaying())
            return;
        if (m_rows.empty())
            build(m_play.session());
        for (const auto& [item, row] : m_rows) {
            const QString value = row.reading(m_play.session());
            if (row.breakpoint)
                item->setCheckState(boxColumnOf(*item), m_breakpoints.has(*row.breakpoint)
                                                            ? Qt::Checked
                                                            : Qt::Unchecked);
            if (value == item->text(Value))
                continue;
            item->setText(Value, value);
            if (item->isFirstColumnSpanned())
                item->setIcon(Name, value.isEmpty() ? QIcon() : icon("play"));
        }
    }

    PlayMode& m_play;
    Breakpoints& m_breakpoints;
    std::map<QTreeWidgetItem*, Row> m_rows;
};

} // namespace

QWidget* makeWatchPanel(PlayMode& play, Breakpoints& breakpoints, WhyPanel& why)
{
    return new WatchPanel(play, breakpoints, why);
}

} // namespace sortie
