#include "editor/cli/commands.h"
#include "editor/cli/picture_file.h"
#include "editor/render/picture_limit.h"
#include "editor/render/renderer.h"

#include <QPainter>
#include <QThread>

namespace sortie::cli {
namespace {

/// Without names, since a program without a display has no fonts.
void drawScriptMarks(QPainter& painter, const Viewport& viewport, const Scenario& scenario,
                     const Floor& floor)
{
    for (const Trigger& trigger : scenario.triggers) {
        const auto* event = trigger.as<EventTrigger>();
        if (!event || event->floor != floor.id)
            continue;
        for (const Cell cell : event->cells)
            painter.fillRect(viewport.toView(cell), QColor(214, 92, 255, 110));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, std::max(1.0, viewport.scale / 12)));
    painter.drawRect(viewport.toView(floor.bounds));
    painter.setBrush(QColor(255, 208, 64));
    for (const Waypoint& waypoint : scenario.waypoints) {
        if (waypoint.floor == floor.id)
            painter.drawEllipse(viewport.toView(centreOf(waypoint.cell)), viewport.scale / 4,
                                viewport.scale / 4);
    }
}

bool hasOwnArt(const Scenario& scenario)
{
    return scenario.has(Feature::TileSheets)
           && !(scenario.definitions.sheets.empty() && scenario.kept.isEmpty());
}

/// The designer's own art is shown pixel for pixel, if that fits.
int usualScaleOf(const Scenario& scenario)
{
    constexpr int usual = 24;
    const int own = scenario.definitions.cellWidth;
    const auto fits = [&](const Floor& floor) {
        return static_cast<bool>(checkPictureSize(floor.rect(), own));
    };
    return hasOwnArt(scenario) && std::ranges::all_of(scenario.floors, fits) ? own : usual;
}

/// What is to be drawn, and how.
struct Shot {
    const Scenario& scenario;
    const Floor& floor;
    int scale;
    bool hasMarks;
    bool isTransparent;

    [[nodiscard]] bool isAsInGame() const { return hasOwnArt(scenario) && !hasMarks; }

    [[nodiscard]] QImage of(Renderer& renderer, CellRect cells) const
    {
        QImage picture = isAsInGame()
                             ? renderer.imageAsInGame(floor.id, cells, scale, isTransparent)
                             : renderer.image(floor.id, cells, scale);
        if (hasMarks && !picture.isNull()) {
            QPainter painter(&picture);
            drawScriptMarks(painter, {QPointF(cells.x, cells.y), double(scale), picture.size()},
                            scenario, floor);
        }
        return picture;
    }
};

BandedPicture inBands(const Shot& shot, Renderer& renderer, CellRect cells, PictureFormat format)
{
    if (format == PictureFormat::Png
        || (shot.isAsInGame() && !renderer.keepsToCells(shot.floor.id))) {
        const QImage whole = shot.of(renderer, cells);
        return {whole.size(), 1, [whole](int /*band*/) { return whole; }};
    }
    // Small enough to use the same memory again, with work for each core.
    constexpr int bandPixels = 1 << 20;
    const int rows = std::max(bandPixels / (cells.width * shot.scale * shot.scale),
                              2 * QThread::idealThreadCount());
    return {QSize(cells.width, cells.height) * shot.scale, (cells.height + rows - 1) / rows,
            [shot, &renderer, cells, rows](int band) {
                return shot.of(renderer, cells.intersected(
                                             {cells.x, cells.y + band * rows, cells.width, rows}));
            }};
}

Result<void> renderAsAsked(const Call& call, const Project& project, PictureFormat format)
{
    const Scenario& scenario = project.scenario;
    const auto scale = call.number("scale", usualScaleOf(scenario), 1, 256);
    const auto position = call.number("floor", 1, 1, scenario.floors.size());
    if (!scale || !position)
        return scale ? position.error() : scale.error();

    const Floor& floor = scenario.floors.atPosition(*position - 1);
    const CellRect playable = floor.bounds.intersected(floor.rect());
    const CellRect cells =
        call.parser.isSet("whole") || playable.isEmpty() ? floor.rect() : playable;
    if (const Result<void> fits = checkPictureSize(cells, *scale); !fits)
        return Error{Tr::tr("%1 Give it with --scale.").arg(fits.error().message)};

    Renderer renderer(project);
    const Shot shot{scenario, floor, *scale, call.parser.isSet("marks"),
                    format == PictureFormat::Png};
    Result<void> written = writePicture(inBands(shot, renderer, cells, format), call.operands[1],
                                        format, inputsOf(project));
    for (const QString& note : renderer.notes())
        call.say(note);
    return written;
}

Status renderToFile(const Call& call)
{
    const auto format = pictureFormatOf(call.operands[1]);
    if (!format)
        return call.fail(format.error());
    const auto project = call.open(call.operands[0]);
    if (!project)
        return call.fail(project.error());
    const Result<void> written = renderAsAsked(call, *project, *format);
    return written ? Status::Success : call.fail(written.error());
}

} // namespace

Command renderCommand()
{
    return {
        "render",
        "FILE OUT",
        Tr::tr("Draw the map into a .png, .bmp or .ppm picture."),
        {
            {"scale", Tr::tr("Pixels a cell; 24 unless told."), "PX"},
            {"floor", Tr::tr("The floor to draw, counted from 1."), "N"},
            {"whole", Tr::tr("Also draw what lies outside the playable area.")},
            {"marks", Tr::tr("Also draw waypoints, tagged cells and the playable area's edge.")},
        },
        renderToFile};
}

} // namespace sortie::cli
