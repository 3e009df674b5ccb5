#include "editor/play/debugger/event_log_model.h"

#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "core/model/trigger_parts.h"
#include "core/play/progress.h"
#include "core/play/trace_text.h"
#include "core/rules/vocabulary/event_words.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QTextDocument>

#include <algorithm>

namespace sortie {
namespace {

/// How far back a repeat is looked for, in rows and in frames.
constexpr std::ptrdiff_t repeatRows = 12;
constexpr int repeatFrames = 2;

/// Whether two events are one order to several units.
bool isSameOrder(const TraceEvent& a, const TraceEvent& b)
{
    const auto* first = a.as<traced::Commanded>();
    const auto* second = b.as<traced::Commanded>();
    return first && second && a.frame == b.frame
           && first->line.section(' ', 0, 0) == second->line.section(' ', 0, 0)
           && first->line.section(' ', 2) == second->line.section(' ', 2);
}

QIcon logIconOf(const TraceEvent& event)
{
    const auto* action = event.as<traced::ActionRan>();
    if (event.as<traced::Remark>() || (action && !action->succeeded))
        return severityIcon(Severity::Warning);
    if (action || event.as<traced::Fired>())
        return icon("trigger");
    if (event.as<traced::Commanded>())
        return icon("command");
    if (event.as<traced::Shown>() || event.as<traced::Story>())
        return icon("dialogue");
    if (event.as<traced::Noticed>() || event.as<traced::Spawned>())
        return icon("object");
    return icon(std::holds_alternative<TeamId>(subjectOf(event)) ? "team" : "flag");
}

/// A gain or a refusal is recorded, and then shown to the player in the same words.
bool isEcho(const TraceEvent& earlier, const TraceEvent& later)
{
    const auto* story = earlier.as<traced::Story>();
    const auto* shown = later.as<traced::Shown>();
    return story && shown && story->text == shown->text;
}

} // namespace

EventLogModel::EventLogModel(PlayMode& play, QObject* parent)
    : QAbstractTableModel(parent), m_play(play)
{
    connect(&play, &PlayMode::rewritten, this, &EventLogModel::restart);
}

void EventLogModel::setDetail(Detail detail)
{
    m_detail = detail;
    restart();
    catchUp();
}

void EventLogModel::restart()
{
    beginResetModel();
    m_rows.clear();
    m_shownRows = 0;
    m_read = 0;
    endResetModel();
}

bool EventLogModel::shows(const TraceEvent& event) const
{
    if (m_detail != Detail::Main)
        return m_detail == Detail::Everything || event.as<traced::Remark>();
    if (isPlumbing(event, m_play.session().state()))
        return false;
    const Scenario& scenario = m_play.session().designed();
    return std::visit(
        Overloaded{
            [&](const traced::Fired& fired) {
                const Trigger& trigger = scenario.triggers[wholeOf(fired.trigger)];
                return trigger.kind() != TriggerKind::Event || trigger.objective();
            },
            [](const traced::ActionRan& action) { // A message has a line of its own.
                return action.code != codeOf(EventAction::ShowText)
                       && (action.code != 0 || action.slot == 0);
            },
            [](const traced::Shown& shown) { return shown.kind == MessageKind::Text; },
            [](const traced::Sweep&) { return false; },
            [](const traced::StepBegan&) { return false; },
            [](const traced::Spawned&) { return false; },
            [](const traced::TimerChanged&) { return false; },
            [](const auto&) { return true; },
        },
        event.what);
}

void EventLogModel::catchUp()
{
    if (!m_play.history())
        return;
    const Trace& trace = m_play.history()->trace();
    for (; m_read < trace.size(); ++m_read) {
        const TraceEvent& event = trace[m_read];
        if (!shows(event)
            || (m_detail == Detail::Main && m_read > 0 && isEcho(trace[m_read - 1], event)))
            continue;
        const auto recent = m_rows.end() - std::min(repeatRows, std::ssize(m_rows));
        const auto same = std::find_if(recent, m_rows.end(), [&](const Row& row) {
            const TraceEvent& earlier = trace[row.position];
            return (event.frame - row.lastFrame <= repeatFrames && earlier.what == event.what)
                   || (m_detail == Detail::Main && isSameOrder(earlier, event));
        });
        if (same == m_rows.end())
            m_rows.push_back({m_read, 1, event.frame});
        else
            *same = {same->position, same->count + 1, event.frame};
    }

    if (m_shownRows > 0)
        emit dataChanged(index(0, 0), index(m_shownRows - 1, ColumnCount - 1));
    if (const auto rows = static_cast<int>(m_rows.size()); rows > m_shownRows) {
        beginInsertRows({}, m_shownRows, rows - 1);
        m_shownRows = rows;
        endInsertRows();
    }
}

const TraceEvent& EventLogModel::eventAt(int row) const
{
    return m_play.history()->trace().at(m_rows.at(row).position);
}

int EventLogModel::presentRow() const
{
    const size_t happened = m_play.history() ? m_play.history()->traceSoFar().size() : 0;
    return static_cast<int>(std::ranges::lower_bound(m_rows, happened, {}, &Row::position)
                            - m_rows.begin())
           - 1;
}

int EventLogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_shownRows;
}

int EventLogModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EventLogModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Row& row = m_rows[index.row()];
    const TraceEvent& event = eventAt(index.row());
    const Session& session = m_play.session();
    const bool isTime = index.column() == Time;
    const auto sentence = [&] {
        const QString text = eventSentence(event, session.scenario(), session.rules());
        const QString repeated = event.as<traced::Commanded>() ? Tr::tr("%1 (one of %2 like it)")
                                                               : Tr::tr("%1 (%2 times)");
        return row.count == 1 ? text : repeated.arg(text, QString::number(row.count));
    };
    switch (role) {
    case Qt::DisplayRole:
        return isTime ? frameClock(event.frame - m_play.history()->firstFrame(), session.rules())
                      : sentence();
    case Qt::ToolTipRole:
        return isTime ? Tr::tr("Frame %1. Double-click to go there.").arg(event.frame)
                      : Qt::convertFromPlainText(sentence(), Qt::WhiteSpaceNormal);
    case Qt::DecorationRole:
        return isTime ? QVariant() : logIconOf(event);
    case Qt::ForegroundRole:
        if (isTime || row.position >= m_play.history()->traceSoFar().size())
            return QGuiApplication::palette().placeholderText();
        return {};
    default:
        return {};
    }
}

QVariant EventLogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Time ? Tr::tr("Time") : Tr::tr("Event");
}

} // namespace sortie
