#include "editor/play/debugger/event_log_model.h"

#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "core/model/trigger_parts.h"
#include "core/play/progress.h"
#include "core/play/trace_text.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QTextDocument>

#include <algorithm>

namespace sortie {
namespace {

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
    if (event.as<traced::Noticed>() || event.as<traced::Spawned>() || event.as<traced::Died>())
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
    m_rows = LogRows();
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
            [&](const traced::Spawned&) { return !scenario.has(Feature::Teams); },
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
    if (m_read == 0 && m_detail == Detail::Main)
        m_rows = LogRows(m_play.session().scenario().has(Feature::ScanTriggers)
                             ? LogRows::Folding::Sweeps
                             : LogRows::Folding::Orders);
    for (; m_read < trace.size(); ++m_read) {
        const TraceEvent& event = trace[m_read];
        if (!shows(event)
            || (m_detail == Detail::Main && m_read > 0 && isEcho(trace[m_read - 1], event)))
            continue;
        m_rows.add(trace, m_read);
    }

    if (m_shownRows > 0)
        emit dataChanged(index(0, 0), index(m_shownRows - 1, ColumnCount - 1));
    if (const auto rows = static_cast<int>(m_rows.rows().size()); rows > m_shownRows) {
        beginInsertRows({}, m_shownRows, rows - 1);
        m_shownRows = rows;
        endInsertRows();
    }
}

const TraceEvent& EventLogModel::eventAt(int row) const
{
    return m_play.history()->trace().at(m_rows.rows().at(row).position);
}

int EventLogModel::presentRow() const
{
    const size_t happened = m_play.history() ? m_play.history()->traceSoFar().size() : 0;
    return static_cast<int>(std::ranges::lower_bound(m_rows.rows(), happened, {}, &LogRow::position)
                            - m_rows.rows().begin())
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

QString EventLogModel::sentenceOf(const LogRow& row) const
{
    const Session& session = m_play.session();
    const TraceEvent& event = m_play.history()->trace()[row.position];
    QString text = eventSentence(event, session.scenario(), session.rules());
    if (row.players.count() > 1) {
        const Sentences sentences(session.scenario(), session.rules());
        QStringList players;
        for (HouseId player; player.value < playerSlotCount; ++player.value) {
            if (row.players[player.value])
                players << (session.scenario().has(Feature::PlayerSlots)
                                ? Tr::tr("P%1").arg(player.value + 1)
                                : sentences.name(player));
        }
        text = closedUp(
            Tr::tr("%1 runs for %2.")
                .arg(sentences.name(event.as<traced::Fired>()->trigger), listText(players)));
    }
    if (row.count == 1)
        return text;

    const QString count = QString::number(row.count);
    const QString end = frameClock(row.lastFrame - m_play.history()->firstFrame(), session.rules());
    if (const auto* stock =
            m_play.history()->trace()[row.lastPosition].as<traced::ResourceChanged>())
        return Tr::tr("%1 (%2 changes, to %3 at %4)")
            .arg(text, count, QString::number(stock->value), end);
    if (event.as<traced::Commanded>())
        return Tr::tr("%1 (one of %2 like it)").arg(text, count);
    return row.lastFrame - event.frame < session.rules().framesPerSecond
               ? Tr::tr("%1 (%2 times)").arg(text, count)
               : Tr::tr("%1 (%2 times, until %3)").arg(text, count, end);
}

QVariant EventLogModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const LogRow& row = m_rows.rows()[index.row()];
    const TraceEvent& event = eventAt(index.row());
    const Session& session = m_play.session();
    const bool isTime = index.column() == Time;
    switch (role) {
    case Qt::DisplayRole:
        return isTime ? frameClock(event.frame - m_play.history()->firstFrame(), session.rules())
                      : sentenceOf(row).simplified();
    case Qt::ToolTipRole:
        return isTime ? Tr::tr("Frame %1. Double-click to go there.").arg(event.frame)
                      : Qt::convertFromPlainText(sentenceOf(row), Qt::WhiteSpaceNormal);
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
