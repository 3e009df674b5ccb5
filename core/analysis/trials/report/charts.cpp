#include "core/analysis/trials/report/pictures.h"
#include "core/model/tr.h"
#include "core/rules/starts.h"

#include <QLocale>

#include <cmath>

namespace sortie::trials {
namespace {

using Amount = std::vector<Sample> HouseFigures::*;

std::int64_t highestOf(const std::vector<Sample>& samples)
{
    std::int64_t highest = 0;
    for (const Sample& sample : samples)
        highest = std::max(highest, sample.most.amount);
    return highest;
}

QString amountText(double amount)
{
    return QLocale(QLocale::English)
        .toString(amount, 'f', amount == std::round(amount) || amount >= 100 ? 0 : 1);
}

QString houseLabel(HouseId house, const Sheet& sheet)
{
    const auto home = sheet.figures.homes.find(house);
    return home == sheet.figures.homes.end() || !home->second
               ? sheet.name(house)
               : QString("%1 (%2)").arg(startName(*home->second), sheet.name(house));
}

/// One amount of every house: a line for the mean, in a band from the least to the most.
class Chart {
public:
    Chart(Drawing& drawing, const Sheet& sheet, const Sheet* before, Amount amount)
        : m_drawing(drawing), m_sheet(sheet), m_before(before), m_amount(amount)
    {
        for (const Sheet* each : {&sheet, before}) {
            if (!each)
                continue;
            for (const auto& [house, figures] : each->figures.houses) {
                m_highest = std::max(m_highest, highestOf(figures.*amount));
                m_lastFrame = std::max(m_lastFrame, frameOf((figures.*amount).size() - 1, *each));
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_highest == 0; }

    void draw(const QString& title, const QRectF& area)
    {
        m_drawing.add(Label{{area.left(), area.top(), area.width(), 16}, title}, {});
        m_drawing.lines << title;
        m_plot = area.adjusted(52, 26, -22, -20);
        m_axis = axisBetween(m_plot.left(), m_plot.right(), m_sheet, m_lastFrame);
        drawScale();
        drawTimeGrid(m_drawing, m_sheet, m_axis, m_plot, m_plot.bottom() + 3);
        for (const auto& [house, figures] : m_sheet.figures.houses)
            drawBand(house, figures.*m_amount);
        for (const Sheet* each : {m_before, &m_sheet}) {
            if (!each)
                continue;
            for (const auto& [house, figures] : each->figures.houses)
                drawMean(house, figures.*m_amount, *each);
        }
        constexpr double columnWidth = 14;
        for (double x = m_plot.left(); x < m_plot.right(); x += columnWidth)
            addHotspots(x, columnWidth);
    }

private:
    static int frameOf(size_t time, const Sheet& sheet)
    {
        const Plan& plan = sheet.report.plan;
        return plan.options.firstFrame
               + static_cast<int>(time) * chartInterval(plan, *sheet.report.rules);
    }

    [[nodiscard]] double yOf(double amount) const
    {
        return m_plot.bottom() - std::max(0.0, amount) / m_top * m_plot.height();
    }

    void drawScale()
    {
        const auto highest = static_cast<double>(m_highest);
        double step = std::max(1.0, std::pow(10, std::floor(std::log10(highest / 4))));
        for (const double factor : {2.0, 2.5, 2.0})
            step *= highest / step > 4 ? factor : 1;
        const auto steps = static_cast<int>(std::ceil(highest / step));
        m_top = steps * step;
        for (int line = 0; line <= steps; ++line) {
            const double y = yOf(line * step);
            m_drawing.add(Stroke{{{m_plot.left(), y}, {m_plot.right(), y}}}, {Ink::Rule, 0.7});
            m_drawing.add(
                Label{{m_plot.left() - 56, y - 8, 51, 16}, amountText(line * step), Qt::AlignRight},
                {Ink::Faint});
        }
    }

    void drawBand(HouseId house, const std::vector<Sample>& samples)
    {
        if (highestOf(samples) == 0)
            return;
        Polygon band{std::vector<QPointF>(2 * samples.size())};
        for (size_t time = 0; time < samples.size(); ++time) {
            const double x = m_axis.at(frameOf(time, m_sheet));
            band.points[time] = {x, yOf(static_cast<double>(samples[time].most.amount))};
            band.points[band.points.size() - 1 - time] = {
                x, yOf(static_cast<double>(samples[time].least.amount))};
        }
        m_drawing.add(std::move(band), {m_sheet.colourOf(house), 0.16});
        m_drawing.lines << "  "
                               + Tr::tr("%1: on average %2 at first and %3 at the end; %4 at most")
                                     .arg(houseLabel(house, m_sheet),
                                          amountText(samples.front().mean()),
                                          amountText(samples.back().mean()),
                                          amountText(static_cast<double>(highestOf(samples))));
    }

    void drawMean(HouseId house, const std::vector<Sample>& samples, const Sheet& sheet)
    {
        if (highestOf(samples) == 0)
            return;
        Stroke line{{}, sheet.isEarlier ? 1.25 : 2, sheet.isEarlier};
        for (size_t time = 0; time < samples.size(); ++time)
            line.points.emplace_back(m_axis.at(frameOf(time, sheet)), yOf(samples[time].mean()));
        m_drawing.add(std::move(line), {m_sheet.colourOf(house)});
    }

    /// Each place in a column opens the run at the nearest edge of a band.
    void addHotspots(double left, double width)
    {
        const int first = frameOf(0, m_sheet);
        const double frames = (left + width / 2 - m_axis.origin) / m_axis.perFrame - first;
        const auto time = static_cast<size_t>(qRound(frames / (frameOf(1, m_sheet) - first)));
        std::map<double, Hotspot> edges;
        for (const auto& [house, figures] : m_sheet.figures.houses) {
            const std::vector<Sample>& samples = figures.*m_amount;
            if (time >= samples.size() || samples[time].most.amount == 0)
                continue;
            const Sample& sample = samples[time];
            for (const Sample::Extreme& edge : {sample.least, sample.most}) {
                const auto amount = static_cast<double>(edge.amount);
                const QString tip = Tr::tr("%1: %2 in this run, and %3 on average")
                                        .arg(houseLabel(house, m_sheet), amountText(amount),
                                             amountText(sample.mean()));
                edges.emplace(yOf(amount),
                              m_sheet.hotspot({}, tip, {edge.run, frameOf(time, m_sheet)}));
            }
        }
        double top = m_plot.top();
        for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
            const auto next = std::next(edge);
            const double bottom =
                next == edges.end() ? m_plot.bottom() : std::midpoint(edge->first, next->first);
            edge->second.area = {left, top, width, bottom - top};
            m_drawing.hotspots.push_back(edge->second);
            top = bottom;
        }
    }

    Drawing& m_drawing;
    const Sheet& m_sheet;
    const Sheet* m_before;
    Amount m_amount;
    std::int64_t m_highest = 0;
    int m_lastFrame = 0;
    double m_top = 1; ///< The amount at the top of the plot.
    QRectF m_plot;
    TimeAxis m_axis;
};

/// Answers its height.
double drawLegend(Drawing& drawing, const Sheet& sheet, double width)
{
    QPointF at;
    for (const auto& [house, figures] : sheet.figures.houses) {
        if (highestOf(figures.money) == 0 && highestOf(figures.army) == 0)
            continue;
        const QString label = houseLabel(house, sheet);
        const double words = std::min(widthOfText(label) * 1.1 + 2, 200.0);
        if (at.x() > 0 && at.x() + words + 16 > width)
            at = {0, at.y() + 18};
        drawing.add(Block{{at + QPointF(0, 3), QSizeF(11, 11)}, 2}, {sheet.colourOf(house)});
        drawing.add(Label{{at + QPointF(16, 0), QSizeF(words, 17)}, label}, {});
        at.rx() += words + 20;
    }
    return at.y() + 22;
}

} // namespace

Drawing drawCharts(const Sheet& sheet, const Sheet* before, double width)
{
    constexpr double height = 200;
    Drawing drawing;
    Chart money(drawing, sheet, before, &HouseFigures::money);
    Chart army(drawing, sheet, before, &HouseFigures::army);
    if (money.isEmpty() && army.isEmpty())
        return drawing;
    const bool sideBySide = width >= 520 && !money.isEmpty() && !army.isEmpty();
    QRectF area(0, drawLegend(drawing, sheet, width), sideBySide ? width / 2 : width, height);
    if (!money.isEmpty())
        money.draw(Tr::tr("Money"), area);
    if (!money.isEmpty() && !army.isEmpty())
        area.translate(sideBySide ? QPointF(width / 2, 0) : QPointF(0, height + 6));
    if (!army.isEmpty())
        army.draw(sheet.report.rules->has(Feature::Production) ? Tr::tr("Army, by its cost")
                                                               : Tr::tr("Army, in units"),
                  area);
    drawing.size = {width, area.bottom()};
    return drawing;
}

} // namespace sortie::trials
