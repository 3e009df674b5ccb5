// What play mode writes over the map: messages, the timer, the selection and whether time runs.

#include "editor/play/hud/plates.h"

#include "core/model/tr.h"
#include "core/play/progress.h"
#include "core/play/trace_text.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/story/story.h"
#include "core/world/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"

#include <QAction>
#include <QPainter>

namespace sortie {
namespace {

constexpr int playHudMargin = 10;
constexpr QColor hudPlate{14, 17, 22, 200};
constexpr QColor captionInk{178, 192, 208};

QRect roomBelow(QRect room, QRect covered)
{
    if (!covered.isEmpty())
        room.setTop(covered.bottom() + playHudMargin);
    return room;
}

/// Beside the notices while a line is still easy to read there.
QRect roomForMessages(QRect room, QRect covered)
{
    constexpr int narrowest = 240;
    constexpr int widest = 560;
    room.setWidth(std::min(room.width() * 2 / 3, widest));
    if (!room.intersects(covered))
        return room;
    const int beside = covered.left() - playHudMargin - room.left();
    return beside < narrowest ? roomBelow(room, covered)
                              : QRect(room.topLeft(), QSize(beside, room.height()));
}

void paintShownMessages(QPainter& painter, QRect room, const Session& session)
{
    if (const Prompt* prompt = session.state().story().prompt(); prompt && prompt->dialogue)
        return;
    for (const ShownMessage& message : session.mission().messages) {
        const bool isCaption = message.kind != MessageKind::Text;
        QFont font = painter.font();
        font.setItalic(isCaption);
        font.setWeight(isCaption ? QFont::Normal : QFont::DemiBold);
        painter.setFont(font);
        room.setTop(room.top()
                    + drawHudPlate(painter, room, Qt::AlignLeft | Qt::AlignTop,
                                   captionText(message.kind, message.text),
                                   isCaption ? captionInk : mark::selection));
    }
}

/// Answers the height that it took.
int paintMissionTimer(QPainter& painter, QRect room, const Session& session)
{
    const MissionTimer& timer = session.mission().timer;
    if (!timer.running && timer.frames == 0)
        return 0;
    QFont large = painter.font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    large.setWeight(QFont::DemiBold);
    painter.setFont(large);
    const int perSecond = session.rules().framesPerSecond;
    const QColor running = timer.frames < 60 * perSecond ? mark::refused : mark::waypoint;
    return drawHudPlate(painter, room, Qt::AlignRight | Qt::AlignTop,
                        frameClock(timer.frames + perSecond - 1, session.rules()),
                        timer.running ? running : captionInk);
}

void paintObjectives(QPainter& painter, QRect room, const Session& session)
{
    room.setLeft(room.right() - room.width() / 3 + playHudMargin);
    for (const Trigger& trigger : session.designed().triggers) {
        const ObjectiveState state = trigger.enabled && trigger.objective()
                                         ? stateOfObjective(trigger, session)
                                         : ObjectiveState::Hidden;
        if (state == ObjectiveState::Hidden)
            continue;
        const QString text = objectiveText(trigger, session.designed(), session.rules());
        const auto [sign, ink] = state == ObjectiveState::Open ? std::pair(u'○', mark::selection)
                                 : state == ObjectiveState::Achieved
                                     ? std::pair(u'✓', mark::allowed)
                                     : std::pair(u'✗', mark::refused);
        const QString line =
            trigger.objective()->required ? text : Tr::tr("%1 (optional)").arg(text);
        room.setTop(room.top()
                    + drawHudPlate(painter, room, Qt::AlignRight | Qt::AlignTop,
                                   QChar(sign) + QString("  ") + line, ink));
    }
}

QString selectionCaption(const std::vector<const Entity*>& selection, const Session& session)
{
    if (selection.size() != 1)
        return selection.empty() ? QString() : Tr::tr("Selected: %1").arg(selection.size());

    const Entity& entity = *selection.front();
    const Sentences sentences(session.scenario(), session.rules());
    QStringList facts{entity.type->title(), sentences.name(entity.house),
                      QString("%1 / %2").arg(entity.health).arg(entity.type->strength)};
    const auto order =
        std::ranges::find(orderOptions(), static_cast<int>(entity.order), &Option::code);
    if (session.rules().has(Feature::HabitsOfCombat) && order != orderOptions().end())
        facts.append(order->label.text());
    if (!entity.cargo.empty())
        facts.append(Tr::tr("passengers: %1").arg(entity.cargo.size()));
    if (const LiveTeam* team = findTeam(session.world(), entity.team))
        facts.append(Tr::tr("team %1").arg(sentences.name(team->type->id)));
    if (const auto trigger = session.state().events().triggerOn(session.state().floor(), entity.id))
        facts.append(Tr::tr("trigger %1").arg(sentences.name(*trigger)));
    return facts.join(" · ");
}

QString flowOfTimeCaption(const PlayMode& play)
{
    if (play.isReplaying())
        return Tr::tr("Playing the edits in…");
    if (play.session().outcome())
        return {};
    if (play.session().frame() < play.history()->furthestFrame())
        return play.isPaused() ? Tr::tr("Paused in the past. An order starts a new run from here.")
                               : Tr::tr("Replaying. An order starts a new run from here.");
    return play.isPaused() ? Tr::tr("Paused") : QString();
}

void paintPlayPlates(QPainter& painter, const Viewport& viewport, const PlayMode& play)
{
    constexpr QMargins margins{playHudMargin, playHudMargin, playHudMargin, playHudMargin};
    QRect room = QRect({}, viewport.size) - margins;
    const QFont usual = painter.font();
    const QRect covered = play.workbench().canvas().covered();
    paintShownMessages(painter, roomForMessages(room, covered), play.session());
    painter.setFont(usual);
    QRect corner = roomBelow(room, covered);
    corner.setTop(corner.top() + paintMissionTimer(painter, corner, play.session()));
    painter.setFont(usual);
    paintObjectives(painter, corner, play.session());

    constexpr Qt::Alignment foot = Qt::AlignLeft | Qt::AlignBottom;
    if (const QString text = selectionCaption(play.selection(), play.session()); !text.isEmpty())
        room.setBottom(room.bottom() - drawHudPlate(painter, room, foot, text, mark::selection));
    if (const QString text = flowOfTimeCaption(play); !text.isEmpty())
        room.setBottom(room.bottom() - drawHudPlate(painter, room, foot, text, mark::waypoint));
    if (const QString text = shroudCaption(play); !text.isEmpty())
        drawHudPlate(painter, room, foot, text, mark::waypoint);
}

} // namespace

int drawHudPlate(QPainter& painter, QRect room, Qt::Alignment side, const QString& text, QColor ink)
{
    constexpr QMargins padding{9, 4, 9, 4};
    const int flags = static_cast<int>(side) | Qt::TextWordWrap;
    const QRect words = painter.boundingRect(room - padding, flags, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hudPlate);
    painter.drawRoundedRect(words + padding, 5, 5);
    painter.setPen(ink);
    painter.drawText(room - padding, flags, text);
    return (words + padding).height() + 3;
}

QString shroudCaption(const PlayMode& play)
{
    const World& world = play.session().world();
    if (!play.view().shroud || play.session().outcome())
        return {};
    const CellRect bounds = world.bounds();
    for (Cell cell{bounds.x, bounds.y}; cell.y < bounds.bottom(); ++cell.y) {
        for (cell.x = bounds.x; cell.x < bounds.right(); ++cell.x) {
            if (world.isRevealed(cell))
                return {};
        }
    }
    // The tool tip is the action's title with its present key.
    return Tr::tr("The shroud hides the whole map, because the player has no unit or building to "
                  "see with. To look anyway, use %1.")
        .arg(play.workbench().action("play.see-through-shroud")->toolTip());
}

void addPlayPlates(PlayMode& play)
{
    play.workbench().canvas().addOverlay(
        {90,
         {When::Playing},
         [&play](QPainter& painter, const Viewport& viewport, const Document&) {
             paintPlayPlates(painter, viewport, play);
         }});
}

} // namespace sortie
