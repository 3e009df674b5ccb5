#include "editor/render/trial_pictures.h"

#include "core/analysis/trials/report/documents.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/render/renderer.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace sortie {
namespace {

std::vector<trials::MapPicture> heatMapsOf(Renderer& renderer, const trials::Report& report,
                                           const trials::Figures& figures)
{
    constexpr int usualSide = 560;
    constexpr size_t mostMaps = 12;

    const Sentences words(report.scenario, *report.rules);

    std::vector<trials::MapPicture> maps;
    for (const Floor& floor : report.scenario.floors) {
        const CellRect cells = floor.bounds.grown(1).intersected(floor.rect());
        QImage ground;
        for (const trials::HeatKind kind : trials::allHeatKinds) {
            const trials::Heat::Peak peak = figures.heat.peak(kind, floor.id);
            if (peak.count == 0 || cells.isEmpty() || maps.size() == mostMaps)
                continue;
            if (ground.isNull())
                ground = renderer.image(
                    floor.id, cells,
                    std::clamp(usualSide / std::max(cells.width, cells.height), 1, 24));
            QImage picture = ground;
            {
                QPainter painter(&picture);
                painter.fillRect(picture.rect(), QColor(10, 12, 18, 110));
                painter.drawImage(picture.rect(),
                                  heatImage(figures.heat, kind, floor.id, cells, peak.count));
            }
            QStringList title{titleOf(kind)};
            if (report.scenario.floors.size() > 1)
                title << words.name(floor.id);
            if (report.figures.size() > 1)
                title << difficultyTitle(figures.difficulty);
            maps.push_back({title.join(" · "),
                            Tr::tr("Brightest at %1, with %2.")
                                .arg(words.name(peak.where.cell),
                                     rateText(kind, peak.count, figures.runCount())),
                            {}});
            QBuffer png(&maps.back().png);
            picture.save(&png, "PNG");
        }
    }
    return maps;
}

} // namespace

QColor heatColour(double warmth)
{
    // It grows lighter all the way, so it reads without colour too.
    constexpr std::array<QRgb, 4> stops{0x8C5A2BD6, 0xC8E0307A, 0xE6FF8A1F, 0xF5FFF59A};
    const double place = std::clamp(warmth, 0.0, 1.0) * (stops.size() - 1);
    const size_t stop = std::min(static_cast<size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[stop]), channel(stops[stop + 1]),
                                place - static_cast<double>(stop)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue), mix(qAlpha)};
}

QImage heatImage(const trials::Heat& heat, trials::HeatKind kind, FloorId floor, CellRect cells,
                 std::int64_t peak)
{
    QImage picture(cells.width, cells.height, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    cells.forEachCell([&](Cell cell) {
        if (const std::int64_t count = heat.at(kind, {floor, cell}); count > 0)
            picture.setPixelColor(
                cell.x - cells.x, cell.y - cells.y,
                heatColour(std::sqrt(static_cast<double>(count) / static_cast<double>(peak))));
    });
    return picture;
}

QByteArray trialPage(Project project, const trials::Report& report, const trials::Report* before)
{
    project.scenario = report.scenario;
    project.rules = report.rules;
    Renderer renderer(project);
    std::vector<trials::MapPicture> maps;
    for (const trials::Figures& figures : report.figures)
        std::ranges::move(heatMapsOf(renderer, report, figures), std::back_inserter(maps));
    const QString name = report.scenario.shown(report.scenario.name).trimmed();
    return trials::reportHtml(report, before,
                              name.isEmpty() ? QFileInfo(project.path).fileName() : name, maps);
}

} // namespace sortie
