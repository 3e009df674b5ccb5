#include "core/model/area.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/region/watched_areas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/canvas/view_toggle.h"
#include "editor/document/document.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"

#include <QAction>
#include <QPainter>

namespace sortie {
namespace {

constexpr QColor waitingRegionInk{120, 215, 255};

void drawLiveArea(QPainter& painter, const Viewport& viewport, const Area& area,
                  const QColor& colour, int fill)
{
    if (const auto* painted = std::get_if<PaintedCells>(&area))
        return drawCells(painter, viewport, painted->cells, colour, fill);
    painter.setPen(QPen(colour, 1.2, Qt::DashLine));
    painter.setBrush(withAlpha(colour, fill));
    if (std::holds_alternative<Circle>(area))
        painter.drawEllipse(viewport.toView(boundsOf(area)));
    else
        painter.drawRect(viewport.toView(boundsOf(area)));
}

/// The area of each trigger in the manager, and a ring round each subject inside.
void paintLiveRegions(QPainter& painter, const Viewport& viewport, const Session& session,
                      const Selection& selected)
{
    const PlayState& state = session.state();
    const Sentences words(session.scenario(), session.rules());
    Labels labels(painter, viewport);
    for (const RegionManager::Watch& watch : state.regions().manager().watches()) {
        Clause when = session.scenario().triggers[watch.trigger].as<RegionTrigger>()->when;
        when.word = when.is(RegionCondition::Apart) ? RegionCondition::Within : when.word;
        const Caller caller = regionCaller(watch.trigger, noEntity, state);
        const std::vector<Area> areas = areasOf(when, caller, state);
        const std::vector<EntityId> inside =
            areas.empty() ? std::vector<EntityId>() : subjectsMeeting(when, caller, state);
        const QColor colour = inside.empty() ? withAlpha(waitingRegionInk, 170) : mark::allowed;
        for (const Area& area : areas) {
            const QRectF frame = viewport.toView(boundsOf(area));
            if (!frame.intersects(QRectF({}, viewport.size)))
                continue;
            drawLiveArea(painter, viewport, area, colour, inside.empty() ? 0 : 30);
            const bool isSelected = std::ranges::count(selected, ElementRef(watch.trigger)) > 0;
            if (inside.empty() && !isSelected)
                continue;
            const QString name = words.name(watch.trigger);
            labels.add({frame.center().x(), frame.bottom()},
                       inside.empty()
                           ? name
                           : Tr::tr("%1: %2 inside").arg(name, QString::number(inside.size())),
                       QColor(16, 62, 88, 150));
        }
        painter.setPen(QPen(mark::allowed, 2));
        painter.setBrush(Qt::NoBrush);
        for (const EntityId id : inside)
            painter.drawEllipse(viewport.toView(session.world().entities.find(id)->centre()),
                                viewport.scale * 0.6, viewport.scale * 0.6);
    }
}

void paintNoises(QPainter& painter, const Viewport& viewport, const Session& session)
{
    for (const Noise& noise : session.state().regions().noises().ringing()) {
        if (noise.floor != session.state().floor())
            continue;
        const double strength =
            1 - static_cast<double>(session.frame() - noise.madeAt) / (Noise::frames + 1);
        const bool isFaint = noise.kind == Sound::Movement;
        const double radius = noise.radius * viewport.scale / cellSpan;
        painter.setPen(QPen(withAlpha(mark::waypoint, qRound(strength * (isFaint ? 90 : 240))),
                            isFaint ? 1 : 2));
        painter.setBrush(withAlpha(mark::waypoint, isFaint ? 0 : qRound(strength * 36)));
        painter.drawEllipse(viewport.toView(noise.centre), radius, radius);
    }
}

} // namespace

void addRegionMarks(PlayMode& play)
{
    const QAction* showsRegions =
        addViewToggle(play.workbench(),
                      {.id = "view.live-regions",
                       .title = Tr::tr("Region Triggers and Noises"),
                       .section = 30,
                       .available = {When::Playing, Feature::RegionTriggers}},
                      true);
    play.addPainter([&play, showsRegions](QPainter& painter, const Viewport& viewport,
                                          const Session& session) {
        if (showsRegions->isChecked()) {
            paintLiveRegions(painter, viewport, session, play.workbench().document()->selection());
            paintNoises(painter, viewport, session);
        }
    });
}

} // namespace sortie
