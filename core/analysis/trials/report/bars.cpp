#include "core/analysis/trials/report/pictures.h"
#include "core/model/tr.h"
#include "core/rules/starts.h"

namespace sortie::trials {
namespace {

constexpr double earlierOpacity = 0.45;
constexpr double labelWidth = 70;

int runsIn(const Bar& bar)
{
    int sum = 0;
    for (const Segment& segment : bar.segments)
        sum += segment.count.runs;
    return sum;
}

QString lineOfBar(const Bar& bar, const QString& label)
{
    constexpr int letters = 20;
    const int runs = runsIn(bar);
    QString picture;
    QStringList parts;
    int before = 0;
    for (const Segment& segment : bar.segments) {
        const QChar fill = &segment == &bar.segments.front()  ? u'█'
                           : &segment == &bar.segments.back() ? u'▒'
                                                              : u'·';
        before += segment.count.runs;
        picture = picture.leftJustified((before * letters + runs / 2) / runs, fill);
        if (segment.count.runs == 0 && &segment != &bar.segments.front())
            continue;
        const QString figure =
            bar.hasIntervals ? ", " + intervalText({segment.count.runs, runs})
                             : segment.note + " [" + bar.sheet.text(segment.count.first) + ']';
        parts << segment.title + ": " + QString::number(segment.count.runs) + figure;
    }
    return (label.isEmpty() ? label : label.leftJustified(9) + ' ') + picture + "  "
           + parts.join("; ");
}

void drawSegments(Drawing& drawing, const Bar& bar, const QRectF& area)
{
    constexpr double leastWidth = 4; // One run in thousands can still be seen and clicked.
    const int runs = runsIn(bar);
    const auto shown = std::ranges::count_if(
        bar.segments, [](const Segment& segment) { return segment.count.runs > 0; });
    const double perRun = (area.width() - leastWidth * static_cast<double>(shown)) / runs;
    double left = area.left();
    for (const Segment& segment : bar.segments) {
        if (segment.count.runs == 0)
            continue;
        const QRectF part(left, area.top(), leastWidth + perRun * segment.count.runs,
                          area.height());
        left = part.right();
        Paint paint = segment.paint;
        paint.opacity *= bar.sheet.isEarlier ? earlierOpacity : 1;
        drawing.add(Block{part.adjusted(0, 0, -1, 0), 3}, paint);

        const QString count = QString::number(segment.count.runs);
        const QString title = segment.title + ": " + count;
        const bool isPale = paint.opacity < 1 || std::get<Ink>(paint.colour) == Ink::Neutral;
        for (const QString& text : {title + segment.note, title, count}) {
            if (widthOfText(text) + 6 < part.width()) {
                drawing.add(Label{part, text, Qt::AlignHCenter}, {isPale ? Ink::Text : Ink::Paper});
                break;
            }
        }
        drawing.hotspots.push_back(
            bar.sheet.hotspot(part,
                              Tr::tr("%1: %2 of %3 runs, %4")
                                      .arg(segment.title, count, QString::number(runs),
                                           intervalText({segment.count.runs, runs}))
                                  + segment.note,
                              segment.count.first, segment.subject, segment.where));
    }
}

void drawIntervals(Drawing& drawing, const Bar& bar, const QRectF& area)
{
    const auto whisker = [&](const Segment& segment, double from, double width) {
        const Interval interval = intervalOf({segment.count.runs, runsIn(bar)});
        const double low = from + interval.low * width;
        const double high = from + interval.high * width;
        const double y = area.bottom() + 5;
        drawing.add(Stroke{{{low, y - 3}, {low, y}, {high, y}, {high, y - 3}}, 1.5},
                    {bar.sheet.isEarlier ? Ink::Faint : Ink::Text});
    };
    whisker(bar.segments.front(), area.left(), area.width());
    const auto highestOfPart = [&](const Segment& segment) {
        return intervalOf({segment.count.runs, runsIn(bar)}).high;
    };
    // Two brackets that overlap cannot be read.
    if (bar.segments.back().count.runs > 0
        && highestOfPart(bar.segments.front()) + highestOfPart(bar.segments.back()) < 1)
        whisker(bar.segments.back(), area.right(), -area.width());
}

} // namespace

Drawing drawBars(const std::vector<Bar>& bars, double width)
{
    const auto labelOf = [](const Bar& bar) {
        return bar.sheet.isEarlier ? Tr::tr("Before") : bar.label;
    };
    double left = 0;
    for (const Bar& bar : bars) {
        if (const QString label = labelOf(bar); !label.isEmpty())
            left = std::max({left, labelWidth, std::min(widthOfText(label) * 1.1 + 8, width / 3)});
    }
    Drawing drawing;
    double top = 0;
    for (const Bar& bar : bars) {
        if (runsIn(bar) == 0)
            continue;
        const Paint words{bar.sheet.isEarlier ? Ink::Faint : Ink::Text};
        const double figureWidth = bar.hasIntervals && width > 420 ? 180 : 0;
        const QRectF area(left, top, width - left - figureWidth, bar.sheet.isEarlier ? 16 : 20);
        if (left > 0)
            drawing.add(Label{{0, top, left - 6, area.height()}, labelOf(bar)}, words);
        drawSegments(drawing, bar, area);
        if (bar.hasIntervals)
            drawIntervals(drawing, bar, area);
        if (const Segment& first = bar.segments.front(); figureWidth > 0) {
            drawing.add(Label{{area.right() + 10, top, figureWidth - 10, area.height()},
                              first.title + ' ' + intervalText({first.count.runs, runsIn(bar)})},
                        words);
        }
        if (bar.mark) {
            const double x = area.left() + *bar.mark * area.width();
            drawing.add(Polygon{{{x, area.bottom() + 1},
                                 {x - 4, area.bottom() + 8},
                                 {x + 4, area.bottom() + 8}}},
                        {Ink::Caution});
        }
        drawing.lines << lineOfBar(bar, labelOf(bar));
        top = area.bottom() + (bar.hasIntervals ? 11 : 3);
    }
    drawing.size = {width, top};
    return drawing;
}

Drawing drawRuns(const Sheet& sheet, const QString& label, double width)
{
    const int planned = sheet.report.isOver ? sheet.figures.runCount() : sheet.report.plan.runs;
    const int columns = width - labelWidth >= 550 ? 50 : 25;
    const double pitch = std::floor(std::min(14.0, (width - labelWidth) / columns));
    const bool byStart = comparesStarts(sheet.report.scenario, sheet.report.plan.options);
    Drawing drawing;
    drawing.add(Label{{0, -1, labelWidth - 6, 14}, label}, {});
    for (int run = 0; run < planned; ++run) {
        const auto [row, column] = std::div(run, columns);
        const QRectF place(labelWidth + column * pitch, row * pitch, pitch, pitch);
        const Block square{place.adjusted(0, 0, -2, -2), 2};
        drawing.size = {width, std::max(14.0, place.bottom())};
        if (run >= sheet.figures.runCount()) {
            drawing.add(square, {Ink::Rule, 0.35});
            continue;
        }
        const RunResult& result = sheet.figures.runs[run];
        Paint paint = paintOf(result.ending);
        QString tip = titleOf(result.ending);
        if (byStart && result.leader) {
            paint = {sheet.colourOf(*result.leader), result.hasLeaderWon ? 1 : 0.5};
            tip = (result.hasLeaderWon ? Tr::tr("%1 wins") : Tr::tr("%1 is ahead"))
                      .arg(startName(*result.leader));
        }
        drawing.add(square, paint);
        // A mark besides the colour, for those who cannot tell red from green.
        if (byStart ? result.hasLeaderWon : result.ending == Ending::Lost)
            drawing.add(Block{{square.area.center() - QPointF(1.5, 1.5), QSizeF(3, 3)}, 1.5},
                        {Ink::Paper});
        drawing.hotspots.push_back(sheet.hotspot(place, tip, {run, result.lastFrame}));
    }
    return drawing;
}

} // namespace sortie::trials
