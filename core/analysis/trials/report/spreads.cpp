#include "core/analysis/trials/report/pictures.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/phrases.h"

#include <deque>

namespace sortie::trials {
namespace {

constexpr double spreadRowHeight = 20;
constexpr double earlierRowHeight = 14;

struct SpreadRow {
    const Sheet* sheet = nullptr;
    const Sheet* before = nullptr;
    QString name;
    const Spread* spread = nullptr;
    const Spread* earlier = nullptr;
    Paint paint{Ink::Accent};
    ElementRef subject{};
    int failed = 0;
};

std::vector<SpreadRow> triggerRows(const Sheet& sheet, const Sheet* before)
{
    QHash<TriggerId, const Spread*> earlier;
    for (size_t row = 0; before && row < before->figures.triggers.size(); ++row)
        earlier.insert(before->figures.triggers[row].trigger, &before->figures.triggers[row].fired);
    std::vector<SpreadRow> rows;
    for (const TriggerFigures& each : sheet.figures.triggers) {
        const Trigger& trigger = sheet.report.scenario.triggers[each.trigger];
        if (each.fired.runs() == 0
            && (!trigger.enabled || trigger.absentOn.has(sheet.figures.difficulty)))
            continue;
        rows.push_back({&sheet,
                        before,
                        (trigger.objective() ? "★ " : "") + sheet.name(each.trigger),
                        &each.fired,
                        earlier.value(each.trigger),
                        {each.missed.runs > 0 ? Ink::Caution : Ink::Accent},
                        each.trigger,
                        each.failed});
    }
    std::ranges::stable_sort(rows, {}, [](const SpreadRow& row) {
        return row.spread->runs() > 0 ? row.spread->median().frame : INT_MAX;
    });
    return rows;
}

QString countText(const Spread& spread, const Sheet& sheet)
{
    return QString("%1/%2").arg(spread.runs()).arg(sheet.figures.runCount());
}

QString timesText(const Spread& spread, const Sheet& sheet)
{
    if (spread.runs() == 0)
        return Tr::tr("never");
    const QString earliest = sheet.clock(spread.earliest().frame);
    const QString latest = sheet.clock(spread.latest().frame);
    return earliest == latest ? earliest
                              : Tr::tr("median %1, from %2 to %3")
                                    .arg(sheet.clock(spread.median().frame), earliest, latest);
}

QString summaryOf(const SpreadRow& row, const Spread& spread, const Sheet& sheet)
{
    const QString summary =
        Tr::tr("%1: %2 of %3 runs, %4")
            .arg(row.name, QString::number(spread.runs()),
                 QString::number(sheet.figures.runCount()), timesText(spread, sheet));
    return row.failed == 0 || sheet.isEarlier
               ? summary
               : summary + '\n' + Tr::tr("Failed in %1").arg(row.failed);
}

/// Each place along the row opens the run whose time is nearest.
void addRunHotspots(Drawing& drawing, const SpreadRow& row, const Sheet& sheet,
                    const TimeAxis& axis, const QRectF& area)
{
    constexpr double leastWidth = 6;
    std::vector<Moment> moments;
    for (const RunCount& each : row.spread->frames()) {
        if (moments.empty() || &each == &row.spread->frames().back()
            || axis.at(each.first.frame) - axis.at(moments.back().frame) >= leastWidth)
            moments.push_back(each.first);
    }
    const QString summary = summaryOf(row, *row.spread, sheet);
    double left = area.left();
    for (size_t place = 0; place < moments.size(); ++place) {
        const double right =
            std::min(area.right(), place + 1 == moments.size()
                                       ? area.right()
                                       : std::midpoint(axis.at(moments[place].frame),
                                                       axis.at(moments[place + 1].frame)));
        if (right > left)
            drawing.hotspots.push_back(
                sheet.hotspot({left, area.top(), right - left, area.height()}, summary,
                              moments[place], row.subject));
        left = std::max(left, right);
    }
}

/// Tukey's box: the middle half of the runs, whiskers, and a dot for each outlier.
void drawBox(Drawing& drawing, const Spread& spread, Paint paint, const TimeAxis& axis,
             const QRectF& area)
{
    const double y = area.center().y();
    const auto span = [&](int from, int to, double margin, double height, Paint with) {
        const QRectF box(QPointF(axis.at(from) - margin, y - height / 2),
                         QPointF(axis.at(to) + margin, y + height / 2));
        if (const QRectF shown = box & area.adjusted(-3, 0, 3, 0); !shown.isEmpty())
            drawing.add(Block{shown, std::min(margin, 2.5)}, with);
    };
    const int lower = spread.at(0.25).frame;
    const int upper = spread.at(0.75).frame;
    const int reach = (upper - lower) * 3 / 2;
    int first = lower;
    int last = upper;
    double lastDot = -1e9;
    for (const RunCount& each : spread.frames()) {
        const int frame = each.first.frame;
        if (frame >= lower - reach && frame <= upper + reach) {
            first = std::min(first, frame);
            last = std::max(last, frame);
        } else if (axis.at(frame) - lastDot >= 2) {
            lastDot = axis.at(frame);
            span(frame, frame, 2.5, 5, paint);
        }
    }
    const double height = area.height() - 8;
    span(first, last, 0, 1.5, paint);
    span(lower, upper, 2, height, {paint.colour, paint.opacity * 0.5});
    span(spread.median().frame, spread.median().frame, 1.25, height + 2, paint);
}

/// Answers where the next row begins.
double drawSpreadRow(Drawing& drawing, const SpreadRow& row, const TimeAxis& axis, double top)
{
    const Sheet& sheet = *row.sheet;
    const QRectF area(axis.left, top, axis.right - axis.left, spreadRowHeight);
    if (row.spread->runs() > 0) {
        drawBox(drawing, *row.spread, row.paint, axis, area);
        addRunHotspots(drawing, row, sheet, axis, area);
    }
    drawing.hotspots.push_back(
        {{0, top, axis.left, spreadRowHeight},
         summaryOf(row, *row.spread, sheet),
         row.subject == ElementRef() ? std::nullopt : std::optional(Link{.subject = row.subject})});
    drawing.lines << row.name.leftJustified(24) + ' '
                         + countText(*row.spread, sheet).rightJustified(9) + "  "
                         + timesText(*row.spread, sheet)
                         + (row.failed > 0 ? "  " + Tr::tr("Failed in %1").arg(row.failed) : "");
    if (!row.earlier || *row.earlier == *row.spread)
        return area.bottom();

    const QRectF below(axis.left, area.bottom() - 2, area.width(), earlierRowHeight);
    if (row.earlier->runs() > 0)
        drawBox(drawing, *row.earlier, {Ink::Faint, 0.8}, axis, below);
    drawing.hotspots.push_back(
        row.before->hotspot(below, summaryOf(row, *row.earlier, *row.before), {}));
    return below.bottom() + 2;
}

std::vector<Drawing> drawSpreadRows(const std::vector<SpreadRow>& rows, double width)
{
    constexpr size_t rowsAPicture = 20;

    if (rows.empty())
        return {};
    const Sheet& sheet = *rows.front().sheet;
    const double countWidth = widthOfText(QString::number(sheet.report.plan.runs)) * 2 + 18;
    int lastFrame = 0;
    double nameWidth = 60;
    for (const SpreadRow& row : rows) {
        nameWidth = std::max(nameWidth, std::min(widthOfText(row.name) + 4, width / 4));
        for (const Spread* spread : {row.spread, row.earlier})
            lastFrame = std::max(lastFrame, spread && spread->runs() ? spread->latest().frame : 0);
    }
    const TimeAxis axis = axisBetween(nameWidth + countWidth + 14, width - 22, sheet, lastFrame);

    std::vector<Drawing> drawings;
    for (size_t first = 0; first < rows.size(); first += rowsAPicture) {
        Drawing& drawing = drawings.emplace_back();
        double top = 18;
        for (size_t number = first; number < std::min(first + rowsAPicture, rows.size());
             ++number) {
            const SpreadRow& row = rows[number];
            const Paint words{row.spread->runs() > 0 ? Ink::Text : Ink::Faint};
            const QRectF count(nameWidth, top, countWidth, spreadRowHeight);
            drawing.add(Label{{0, top, nameWidth, spreadRowHeight}, row.name}, words);
            drawing.add(Label{count, countText(*row.spread, *row.sheet), Qt::AlignRight}, words);
            top = drawSpreadRow(drawing, row, axis, top);
            if (top > count.bottom()) {
                const QRectF line(0, count.bottom() - 2, count.right(), earlierRowHeight);
                drawing.add(Label{line.adjusted(10, 0, -countWidth, 0), Tr::tr("Before")},
                            {Ink::Faint});
                drawing.add(Label{line, countText(*row.earlier, *row.before), Qt::AlignRight},
                            {Ink::Faint});
            }
            drawing.add(Stroke{{{0, top}, {width, top}}}, {Ink::Rule, 0.4});
        }
        const auto marks = std::ssize(drawing.shapes);
        drawTimeGrid(drawing, sheet, axis, {QPointF(0, 18), QPointF(width, top)}, 0);
        std::ranges::rotate(drawing.shapes, drawing.shapes.begin() + marks);
        drawing.size = {width, top + 1};
    }
    return drawings;
}

} // namespace

TimeAxis axisBetween(double left, double right, const Sheet& sheet, int lastFrame)
{
    const int first = sheet.report.plan.options.firstFrame;
    const double perFrame =
        (right - left) / std::max(lastFrame - first, 5 * sheet.report.rules->framesPerSecond);
    return {left, right, left - first * perFrame, perFrame};
}

void drawTimeGrid(Drawing& drawing, const Sheet& sheet, const TimeAxis& axis, const QRectF& area,
                  double labelTop)
{
    int step = 0;
    for (const int seconds : {1, 5, 10, 30, 60, 120, 300, 600, 1200, 3600, 7200}) {
        if (step * axis.perFrame < 46)
            step = seconds * sheet.report.rules->framesPerSecond;
    }
    for (int frame = (sheet.report.plan.options.firstFrame + step - 1) / step * step;
         axis.at(frame) <= axis.right + 0.5; frame += step) {
        const double x = axis.at(frame);
        drawing.add(Stroke{{{x, area.top()}, {x, area.bottom()}}}, {Ink::Rule, 0.7});
        drawing.add(Label{{x - 28, labelTop, 56, 16}, sheet.clock(frame), Qt::AlignHCenter},
                    {Ink::Faint});
    }
}

std::vector<Drawing> drawSpreads(const Sheet& sheet, const Sheet* before, double width)
{
    return drawSpreadRows(triggerRows(sheet, before), width);
}

std::vector<Drawing> drawEndings(const Report& report, const Report* last, double width)
{
    std::deque<Sheet> sheets;
    std::vector<SpreadRow> rows;
    for (const Ending ending : {Ending::Won, Ending::Lost, Ending::Drawn}) {
        const auto index = static_cast<size_t>(ending);
        for (const Figures& figures : report.figures) {
            const Figures* earlier = last ? last->on(figures.difficulty) : nullptr;
            SpreadRow row{&sheets.emplace_back(Sheet{report, figures}),
                          earlier ? &sheets.emplace_back(Sheet{*last, *earlier, true}) : nullptr,
                          titleOf(ending),
                          &figures.endings.at(index),
                          earlier ? &earlier->endings.at(index) : nullptr,
                          paintOf(ending)};
            if (report.figures.size() > 1)
                row.name += " · " + difficultyTitle(figures.difficulty);
            if (row.spread->runs() > 0 || (row.earlier && row.earlier->runs() > 0))
                rows.push_back(row);
        }
    }
    return drawSpreadRows(rows, width);
}

Drawing drawSpreadsOn(const TimeAxis& axis, const Sheet& sheet)
{
    Drawing drawing;
    double top = 0;
    for (const SpreadRow& row : triggerRows(sheet, nullptr)) {
        if (row.spread->runs() == 0)
            continue;
        drawing.add(Label{{6, top, axis.left - 8, spreadRowHeight}, row.name}, {});
        const double after = std::max(axis.left, axis.at(row.spread->latest().frame)) + 10;
        drawing.add(Label{{after, top, 90, spreadRowHeight}, countText(*row.spread, sheet)},
                    {Ink::Faint});
        top = drawSpreadRow(drawing, row, axis, top);
    }
    drawing.size = {axis.right, top};
    return drawing;
}

} // namespace sortie::trials
