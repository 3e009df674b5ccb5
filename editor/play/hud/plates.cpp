// What play mode writes over the map: messages, the timer, the selection and whether time runs.

#include "editor/play/hud/plates.h"

#include "core/model/tr.h"
#include "core/play/progress.h"
#include "core/play/trace_text.h"
#include "core/rules/scan/game_text.h"
#include "core/rules/scan/text_colours.h"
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
#include "editor/widgets/coloured_text.h"

#include <QAction>
#include <QPainter>
#include <QStyle>
#include <QTextDocument>

#include <cmath>

namespace sortie {
namespace {

constexpr int playHudMargin = 10;
constexpr QMargins hudPadding{9, 4, 9, 4};
constexpr int hudGap = 3;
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

QFont fontOfMessage(QFont font, const ShownMessage& message)
{
    font.setItalic(message.kind != MessageKind::Text);
    font.setWeight(message.kind != MessageKind::Text ? QFont::Normal : QFont::DemiBold);
    return font;
}

/// Centred and right-aligned lines need the whole width.
void layOutColoured(QTextDocument& words, const QString& text, const QFont& font, int width)
{
    words.setDocumentMargin(0);
    words.setDefaultFont(font);
    words.setHtml(colouredHtml(text));
    words.setTextWidth(width);
    if (std::ranges::all_of(colouredLines(text), [](const ColouredLine& line) {
            return line.alignment == Qt::AlignLeft;
        }))
        words.setTextWidth(std::ceil(words.idealWidth()));
}

/// The oldest messages give way where long ones leave no room for all.
qsizetype firstMessageInSight(const QList<ShownMessage>& messages, const QFont& font, QRect room)
{
    qsizetype first = messages.size();
    for (int left = room.height(); first > 0; --first) {
        const ShownMessage& message = messages[first - 1];
        left -=
            QFontMetrics(fontOfMessage(font, message))
                .boundingRect(room - hudPadding, Qt::TextWordWrap, withoutTextCodes(message.text))
                .height()
            + hudPadding.top() + hudPadding.bottom() + hudGap;
        if (left < 0 && first < messages.size())
            break;
    }
    return first;
}

void paintShownMessages(QPainter& painter, QRect room, const Session& session)
{
    if (const Prompt* prompt = session.state().story().prompt(); prompt && prompt->dialogue)
        return;
    const QList<ShownMessage>& messages = session.mission().messages;
    const QColor ink = hasTextColours(session.scenario()) ? QColor(textCodes().front().colour->rgb)
                                                          : mark::selection;
    for (const ShownMessage& message :
         messages.sliced(firstMessageInSight(messages, painter.font(), room))) {
        const bool isCaption = message.kind != MessageKind::Text;
        painter.setFont(fontOfMessage(painter.font(), message));
        room.setTop(room.top()
                    + drawHudPlate(painter, room, Qt::AlignLeft | Qt::AlignTop,
                                   captionText(message.kind, message.text),
                                   isCaption ? captionInk : ink));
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

    for (const QRect& card : play.workbench().canvas().childrenRegion()) {
        if (card.bottom() >= room.bottom() - playHudMargin)
            room.setBottom(card.top() - hudGap);
    }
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
    const int flags = static_cast<int>(side) | Qt::TextWordWrap;
    const QRect inside = room - hudPadding;
    std::optional<QTextDocument> coloured;
    if (holdsTextCodes(text))
        layOutColoured(coloured.emplace(), text, painter.font(), inside.width());
    const QRect words =
        coloured ? QStyle::alignedRect(Qt::LeftToRight, side, coloured->size().toSize(), inside)
                 : painter.boundingRect(inside, flags, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hudPlate);
    painter.drawRoundedRect(words + hudPadding, 5, 5);
    painter.setPen(ink);
    if (coloured) {
        painter.translate(words.topLeft());
        coloured->drawContents(&painter);
        painter.translate(-words.topLeft());
    } else {
        painter.drawText(inside, flags, text);
    }
    return (words + hudPadding).height() + hudGap;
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
