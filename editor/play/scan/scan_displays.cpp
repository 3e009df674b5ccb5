#include "core/rules/scan/game_text.h"
#include "core/rules/scan/text_colours.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/scan/conditions.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/canvas/view_toggle.h"
#include "editor/play/hud/plates.h"
#include "editor/play/play_mode.h"
#include "editor/play/scan/scan_play.h"
#include "editor/play/scan/sweep_stepper.h"

#include <QAction>
#include <QPainter>

namespace sortie {
namespace {

QString leaderboardText(const PlayState& state)
{
    const ScanOp& board = *state.scan().leaderboard;
    const Sentences sentences(state.scenario(), state.rules());
    QStringList lines{board.action() == ScanAction::BoardGreed
                          ? Tr::tr("Ore and gas")
                          : state.scenario().shown(board.text).simplified()};
    if (board.number != 0)
        lines[0] = Tr::tr("%1 (goal: %2)").arg(lines[0], QString::number(board.number));
    for (const Standing& standing : standingsOf(state))
        lines.append(QString("%1:  %2").arg(sentences.name(standing.player),
                                            QString::number(standing.value)));
    return lines.join('\n').trimmed();
}

void paintScanPlates(QPainter& painter, const Viewport& viewport, const PlayState& state,
                     bool withObjectives)
{
    constexpr int margin = 10;
    const ScanSchedule& scan = state.scan();
    const ScanPlayer& player =
        scan.players.at(static_cast<size_t>(state.world().player.value) % scan.players.size());
    const int width = std::min(viewport.size.width() / 3 - margin, 300);
    // Notices float over the top of this side.
    QRect room(viewport.size.width() - margin - width, 0, width, viewport.size.height() - margin);
    const auto add = [&](const QString& text, const QColor& ink) {
        room.setBottom(room.bottom()
                       - drawHudPlate(painter, room, Qt::AlignRight | Qt::AlignBottom, text, ink));
    };

    if (state.scenario().has(Feature::PlayerSlots) || player.resource(ScanResource::OreAndGas) > 0)
        add(Tr::tr("Ore %1    Gas %2")
                .arg(player.resource(ScanResource::Ore))
                .arg(player.resource(ScanResource::Gas)),
            QColor(150, 214, 255));
    if (scan.countdown > 0)
        add((scan.countdownPaused ? Tr::tr("Countdown %1, paused") : Tr::tr("Countdown %1"))
                .arg(clockText(std::int64_t{scan.countdown} * 1000)),
            mark::waypoint);
    if (scan.paused)
        add(Tr::tr("Paused by a trigger"), mark::waypoint);
    if (scan.leaderboard)
        add(leaderboardText(state), mark::selection);
    if (const QString objectives =
            asDisplayed(state.scenario(), state.scenario().shown(player.objectives)).trimmed();
        withObjectives && !objectives.isEmpty())
        add(Tr::tr("Objectives:") + '\n' + objectives, mark::allowed);
}

void paintLiveLocations(QPainter& painter, const Viewport& viewport, const PlayState& state)
{
    const QRectF shown({}, viewport.size);
    Labels labels(painter, viewport);
    for (const Region& region : state.scenario().regions) {
        const auto* box = std::get_if<Box>(&state.scan().location(region.id.value)->area);
        const QRectF frame = box ? viewport.toView(*box) : QRectF();
        if (region.id == anywhere || !frame.intersects(shown))
            continue;
        drawFrame(painter, frame, QColor(120, 215, 255, 130), 0);
        if (frame.width() >= 36 && labels.haveRoom())
            labels.add({frame.center().x(), frame.top() + 11},
                       oneLineOf(state.scenario(), region.name), QColor(16, 62, 88, 160));
    }
}

void paintPings(QPainter& painter, const Viewport& viewport, const PlayState& state)
{
    constexpr int pulse = framesPerGameSecond;
    painter.setBrush(Qt::NoBrush);
    for (const ScanPointer& ping : state.scan().pings) {
        if (const int age = state.frame() - ping.frame; age < 4 * pulse) {
            const double radius = 10 + 2.5 * (age % pulse);
            painter.setPen(QPen(withAlpha(mark::allowed, 255 - 12 * (age % pulse)), 2.5));
            painter.drawEllipse(viewport.toView(ping.position), radius, radius);
        }
    }
}

/// The start location first, and then each Center View.
void followCentredView(PlayMode& play)
{
    const auto followed = std::make_shared<std::optional<int>>();
    const auto follow = [&play, followed] {
        const auto& view = play.session().state().scan().view;
        if (!view || std::exchange(*followed, view->frame) == view->frame)
            return;
        Canvas& canvas = play.workbench().canvas();
        if (view->frame > 0 || !canvas.viewport().shown().contains(inCells(view->position)))
            canvas.centreOn(view->position);
    };
    QObject::connect(&play, &PlayMode::started, &play, [followed, follow] {
        followed->reset();
        follow();
    });
    QObject::connect(&play, &PlayMode::advanced, &play, follow);
}

} // namespace

void addScanDisplays(SweepStepper& stepper)
{
    MapWorkbench& workbench = stepper.play().workbench();
    const QAction* locations = addViewToggle(workbench,
                                             {.id = "play.locations",
                                              .title = Tr::tr("Locations in Play"),
                                              .section = 30,
                                              .available = {When::Playing, Feature::Locations}},
                                             true);
    const QAction* objectives = addViewToggle(workbench,
                                              {.id = "play.objectives",
                                               .title = Tr::tr("Objectives in Play"),
                                               .section = 30,
                                               .available = {When::Playing, Feature::PlayerSlots}},
                                              true);
    workbench.canvas().addOverlay(
        {85,
         {When::Playing, Feature::ScanTriggers},
         [=, &stepper](QPainter& painter, const Viewport& viewport, const Document&) {
             if (!stepper.hasSweeps())
                 return;
             if (locations->isVisible() && locations->isChecked())
                 paintLiveLocations(painter, viewport, stepper.state());
             paintPings(painter, viewport, stepper.state());
             paintScanPlates(painter, viewport, stepper.state(), objectives->isChecked());
         }});
    QObject::connect(&stepper, &SweepStepper::stepped, &workbench.canvas(),
                     qOverload<>(&Canvas::update));
    followCentredView(stepper.play());
}

} // namespace sortie
