#include "core/edit/clauses.h"
#include "core/edit/places.h"
#include "core/edit/teams.h"
#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/forms/binding.h"
#include "editor/tools/routes/route_marks.h"
#include "editor/tools/tools.h"

namespace sortie {
namespace {

/// Moves a stop or the origin. A press that goes nowhere is a click on that cell.
class RouteDrag : public Drag {
public:
    using Move = std::function<void(Scenario&, Cell)>;

    RouteDrag(Document& document, Move move, Cell from, std::function<void()> clicked)
        : m_document(document), m_move(std::move(move)), m_at(from), m_clicked(std::move(clicked))
    {
    }

    void move(const Pointer& pointer) override
    {
        if (pointer.cell == m_at || !m_document.currentFloor().rect().contains(pointer.cell))
            return;
        m_at = pointer.cell;
        m_clicked = {};
        m_document.edit(
            Tr::tr("Move waypoint"), [&](Scenario& scenario) { m_move(scenario, m_at); },
            m_gesture);
    }

    void finish(const Pointer& pointer) override
    {
        move(pointer);
        if (m_clicked)
            m_clicked();
    }

    void cancel() override { m_document.cancelGesture(m_gesture); }

private:
    Document& m_document;
    GestureId m_gesture = m_document.beginGesture();
    Move m_move;
    Cell m_at;
    std::function<void()> m_clicked;
};

class RouteTool : public Tool {
public:
    RouteTool(MapWorkbench& workbench, Routes& routes) : m_workbench(workbench), m_routes(routes)
    {
        connect(&workbench, &Workbench::selectionChanged, this, &Tool::changed);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const Cell cell = pointer.cell;
        if (!team() || !document().currentFloor().rect().contains(cell))
            return nullptr;
        if (!pointer.isLeft())
            removeStopAt(cell);
        else if (RouteDrag::Move move = moverAt(cell))
            return std::make_unique<RouteDrag>(document(), move, cell,
                                               [this, cell] { addStop(cell); });
        else
            addStop(cell);
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (!team())
            drawLabel(painter, {viewport.size.width() / 2.0, 22},
                      Tr::tr("Select a team to draw its route"));
        else if (const auto& pointer = m_workbench.canvas().pointer())
            drawFrame(painter, viewport.toView(pointer->cell), mark::accent);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        if (!team())
            return {Tr::tr("Add a move"), Tr::tr("Remove a step"),
                    Tr::tr("Select a team to draw its route")};
        const auto& pointer = m_workbench.canvas().pointer();
        const bool onOne = pointer && moverAt(pointer->cell);
        return {onOne ? Tr::tr("Add a move, or drag the waypoint") : Tr::tr("Add a move"),
                Tr::tr("Remove a step")};
    }

    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }

private:
    [[nodiscard]] Document& document() const { return *m_workbench.document(); }
    [[nodiscard]] const Team* team() const
    {
        return selectedRows(m_workbench, &Scenario::teams).only();
    }

    /// The last step that leads there.
    [[nodiscard]] std::optional<RouteStop> stopAt(Cell cell) const
    {
        const Route& route = m_routes.route(team()->id);
        const auto found = std::find_if(route.stops.rbegin(), route.stops.rend(),
                                        [&](const RouteStop& stop) { return stop.cell == cell; });
        const bool isHere =
            found != route.stops.rend() && route.floor == document().currentFloor().id;
        return isHere ? std::optional(*found) : std::nullopt;
    }

    /// Empty where there is nothing to drag.
    [[nodiscard]] RouteDrag::Move moverAt(Cell cell) const
    {
        const FloorId floor = document().currentFloor().id;
        const std::optional<RouteStop> stop = stopAt(cell);
        if (const auto waypoint =
                stop ? stop->waypoint : waypointAt(document().scenario(), floor, cell))
            return
                [=](Scenario& scenario, Cell to) { putWaypoint(scenario, *waypoint, floor, to); };
        if (!stop)
            return {};
        return
            [id = team()->id, step = static_cast<size_t>(stop->step)](Scenario& scenario, Cell to) {
                scenario.teams.edit(id).script.at(step).arguments.at(0) = to;
            };
    }

    void addStop(Cell cell)
    {
        const Result<void> done = document().tryEdit(Tr::tr("Add a move"), [&](Scenario& scenario) {
            return extendRoute(scenario, document().rules(), team()->id,
                               document().currentFloor().id, cell);
        });
        if (!done)
            m_workbench.report(done.error());
    }

    void removeStopAt(Cell cell)
    {
        if (const std::optional<RouteStop> stop = stopAt(cell)) {
            document().edit(Tr::tr("Remove a step"), [&](Scenario& scenario) {
                removeClause(scenario.teams.edit(team()->id).script, stop->step);
            });
        }
    }

    MapWorkbench& m_workbench;
    Routes& m_routes;
};

/// Zooms out if it must, but never in.
void bringRouteIntoView(MapWorkbench& workbench, const Route& route)
{
    CellRect area;
    const auto include = [&](Cell cell) { area = area.united(rectOf(cell)); };
    if (route.entry || route.origin)
        include(route.entry ? route.entry->cell : *route.origin);
    for (const RouteStop& stop : route.stops)
        include(stop.cell);
    for (const RouteLeg& leg : route.legs)
        std::ranges::for_each(leg.cells, include);
    if (area.isEmpty())
        return;
    area = area.grown(2);
    workbench.document()->setCurrentFloor(route.floor);
    const QSizeF room = workbench.canvas().viewport().shown().size();
    if (area.width > room.width() || area.height > room.height())
        workbench.canvas().fit(area);
    else
        workbench.canvas().bringIntoView(area);
}

} // namespace

void installRouteTool(MapWorkbench& workbench, Routes& routes)
{
    workbench.addTool({"route", Tr::tr("Draw Team Route"), "team", Qt::Key_M, Feature::Teams, 40},
                      std::make_unique<RouteTool>(workbench, routes));
    const auto paint = [&routes](QPainter& painter, const Viewport& viewport,
                                 const Document& document) {
        constexpr size_t mostRoutes = 12;
        const std::vector<TeamId> teams = document.selected<TeamId>();
        for (size_t position = 0; position < std::min(teams.size(), mostRoutes); ++position) {
            const Route& route = routes.route(teams[position]);
            if (route.floor == document.currentFloor().id)
                drawRoute(painter, viewport, route);
        }
    };
    // Under the waypoints, whose numbers it would hide.
    workbench.canvas().addOverlay({.height = 58, .paint = paint});
    QObject::connect(&workbench, &Workbench::revealRequested, &workbench,
                     [&workbench, &routes](const ElementRef& element) {
                         if (const auto* team = std::get_if<TeamId>(&element))
                             bringRouteIntoView(workbench, routes.route(*team));
                     });
}

} // namespace sortie
