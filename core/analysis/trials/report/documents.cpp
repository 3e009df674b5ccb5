#include "core/analysis/trials/report/documents.h"

#include "core/analysis/trials/report/pages.h"
#include "core/model/overloaded.h"
#include "core/model/tr.h"

#include <QRegularExpression>

namespace sortie::trials {
namespace {

constexpr int pageWidth = 900;

/// Its colours are named in the order of Ink.
constexpr const char* styleSheet = R"(
:root{color-scheme:light dark;--text:#1f2329;--faint:#6a727e;--rule:#d3d7dd;--paper:#fff;
--accent:#1a66d2;--good:#1a7f3c;--bad:#c62b32;--caution:#9c6200;--neutral:#d3d7dd}
@media(prefers-color-scheme:dark){:root{--text:#e1e4e9;--faint:#939ba7;--rule:#414751;
--paper:#1c1f24;--accent:#6cb2ff;--good:#62d487;--bad:#ff7b7b;--caution:#f2bd4b;--neutral:#414751}}
body{max-width:900px;margin:32px auto;padding:0 20px;background:var(--paper);color:var(--text);
font:14px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
h1{font-size:26px;margin:0}h2{font-size:19px;margin:36px 0 12px;border-bottom:1px solid var(--rule)}
h3{font-size:14px;margin:18px 0 6px}p{margin:8px 0 4px}.strong{font-weight:600}.legend{font-size:12px}
svg{display:block;width:100%;overflow:visible;font-size:12px}text{dominant-baseline:central;white-space:pre}
polyline{fill:none;stroke-linejoin:round}.tip{fill:transparent}.tip:hover{fill:#8883}
.maps{display:grid;grid-template-columns:repeat(auto-fill,minmax(280px,1fr));gap:16px}
figure{margin:0}img{width:100%;border-radius:4px}figcaption{font-size:12px;color:var(--faint)}
)";

/// A designer's text can hold the game's colour codes, and must not steer a terminal.
QString printable(QString text)
{
    static const QRegularExpression controls(R"([\p{Cc}\x{2028}\x{2029}\x{fffe}\x{ffff}])");
    return text.replace(controls, " ");
}

QString escaped(const QString& text)
{
    return printable(text).toHtmlEscaped();
}

QString cssOf(const std::variant<Ink, Colour>& colour)
{
    constexpr std::array inks{"text", "faint", "rule",    "paper",  "accent",
                              "good", "bad",   "caution", "neutral"};
    if (const auto* ink = std::get_if<Ink>(&colour))
        return QString("var(--%1)").arg(inks.at(static_cast<size_t>(*ink)));
    return QString("#%1").arg(std::get<Colour>(colour).rgb & 0xFFFFFFU, 6, 16, QChar('0'));
}

QString svgNumber(double number)
{
    return QString::number(qRound(number * 10) / 10.0);
}

QString svgBox(const QRectF& area)
{
    return QString(R"(x="%1" y="%2" width="%3" height="%4")")
        .arg(svgNumber(area.x()), svgNumber(area.y()), svgNumber(area.width()),
             svgNumber(area.height()));
}

QString svgPoints(const std::vector<QPointF>& points)
{
    QStringList pairs;
    for (const QPointF point : points)
        pairs << svgNumber(point.x()) + ',' + svgNumber(point.y());
    return pairs.join(' ');
}

QString svgOf(const Shape& shape)
{
    const QString style =
        QString(R"(style="%1:%2%3")")
            .arg(std::holds_alternative<Stroke>(shape.form) ? "stroke" : "fill",
                 cssOf(shape.paint.colour),
                 shape.paint.opacity < 1 ? ";opacity:" + QString::number(shape.paint.opacity) : "");
    return std::visit(Overloaded{
                          [&](const Block& block) {
                              return QString(R"(<rect %1 rx="%2" %3/>)")
                                  .arg(svgBox(block.area), svgNumber(block.radius), style);
                          },
                          [&](const Stroke& stroke) {
                              return QString(R"(<polyline points="%1" stroke-width="%2" %3%4/>)")
                                  .arg(svgPoints(stroke.points), svgNumber(stroke.width), style,
                                       stroke.isDashed ? R"( stroke-dasharray="4 3")" : "");
                          },
                          [&](const Polygon& polygon) {
                              return QString(R"(<polygon points="%1" %2/>)")
                                  .arg(svgPoints(polygon.points), style);
                          },
                          [&](const Label& label) {
                              const auto [x, anchor] =
                                  label.alignment == Qt::AlignLeft
                                      ? std::pair(label.area.left(), "start")
                                  : label.alignment == Qt::AlignRight
                                      ? std::pair(label.area.right(), "end")
                                      : std::pair(label.area.center().x(), "middle");
                              return QString(R"(<text x="%1" y="%2" text-anchor="%3" %4>%5</text>)")
                                  .arg(svgNumber(x), svgNumber(label.area.center().y()), anchor,
                                       style, escaped(shortened(label.text, label.area.width())));
                          },
                      },
                      shape.form);
}

QString htmlOf(const Drawing& drawing)
{
    QString svg = QString(R"(<svg viewBox="0 0 %1 %2" role="img" aria-label="%3">)")
                      .arg(svgNumber(drawing.size.width()), svgNumber(drawing.size.height()),
                           escaped(drawing.lines.join("; ").simplified()));
    for (const Shape& shape : drawing.shapes)
        svg += svgOf(shape);
    for (const Hotspot& hotspot : drawing.hotspots) {
        svg += QString(R"(<rect class="tip" %1><title>%2</title></rect>)")
                   .arg(svgBox(hotspot.area), escaped(QString(hotspot.tip).replace('\n', " · ")));
    }
    return svg + "</svg>\n";
}

QString htmlOf(const Paragraph& paragraph)
{
    if (paragraph.isHeading())
        return "<h3>" + escaped(paragraph.text) + "</h3>\n";
    constexpr std::array classes{"plain", "strong", "", "", "legend"};
    return QString("<p class=\"%1\" style=\"color:%2\">%3</p>\n")
        .arg(classes.at(static_cast<size_t>(paragraph.style)), cssOf(paragraph.ink),
             escaped(paragraph.text));
}

QString htmlOf(const std::vector<MapPicture>& maps)
{
    if (maps.empty())
        return {};
    QString html = "<h2>" + escaped(Tr::tr("Heat Maps")) + "</h2>\n<div class=\"maps\">\n";
    for (const MapPicture& map : maps) {
        html += QString("<figure><h3>%1</h3><img alt=\"%1\" src=\"data:image/png;base64,%2\"/>"
                        "<figcaption>%3</figcaption></figure>\n")
                    .arg(escaped(map.title), QString::fromLatin1(map.png.toBase64()),
                         escaped(map.caption));
    }
    return html + "</div>\n";
}

} // namespace

QString progressOf(const Report& report)
{
    if (comparesStarts(report.scenario, report.plan.options))
        return Tr::tr("%1 of %2 runs").arg(report.runsPlayed()).arg(report.runsPlanned());
    const auto countOf = [&](Ending ending) {
        int sum = 0;
        for (const Figures& figures : report.figures)
            sum += figures.player.of(ending).runs;
        return sum;
    };
    return Tr::tr("%1 of %2 runs: %3 won, %4 lost")
        .arg(report.runsPlayed())
        .arg(report.runsPlanned())
        .arg(countOf(Ending::Won))
        .arg(countOf(Ending::Lost));
}

QString reportText(const Report& report)
{
    QStringList lines{descriptionOf(report)};
    for (const Chapter& chapter : chaptersOf(report, nullptr, pageWidth)) {
        lines << QString() << chapter.title;
        for (const Item& item : chapter.items) {
            if (const auto* drawing = std::get_if<Drawing>(&item)) {
                for (const QString& line : drawing->lines)
                    lines << "    " + line;
            } else if (const auto& paragraph = std::get<Paragraph>(item);
                       paragraph.style < Paragraph::Style::Caption) {
                lines << "  " + paragraph.text + (paragraph.isHeading() ? ":" : "");
            }
        }
    }
    QString text;
    for (const QString& line : lines)
        text += printable(line) + '\n';
    return text;
}

QByteArray reportHtml(const Report& report, const Report* before, const QString& title,
                      const std::vector<MapPicture>& maps)
{
    QString html =
        QString("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"/>\n"
                "<meta http-equiv=\"Content-Security-Policy\" "
                "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\"/>\n"
                "<meta name=\"viewport\" content=\"width=device-width\"/>\n"
                "<title>%1</title>\n<style>%2</style></head>\n<body>\n<h1>%1</h1>\n")
            .arg(escaped(Tr::tr("Trials of %1").arg(title)), styleSheet);
    html += htmlOf(Paragraph{descriptionOf(report), {}, Ink::Faint});
    if (const QString caution = before ? cautionOnComparing(report, *before) : "";
        !caution.isEmpty())
        html += htmlOf(Paragraph{caution, {}, Ink::Caution});
    const std::vector<Chapter> chapters = chaptersOf(report, before, pageWidth);
    for (const Chapter& chapter : chapters) {
        html += "<h2>" + escaped(chapter.title) + "</h2>\n";
        for (const Item& item : chapter.items)
            html += std::visit([](const auto& each) { return htmlOf(each); }, item);
        if (&chapter == &chapters.front())
            html += htmlOf(maps);
    }
    return (html + "</body></html>\n").toUtf8();
}

} // namespace sortie::trials
