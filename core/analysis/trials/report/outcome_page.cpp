#include "core/analysis/trials/balance.h"
#include "core/analysis/trials/report/pages.h"
#include "core/analysis/trials/report/pictures.h"
#include "core/model/tr.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/phrases.h"

namespace sortie::trials {
namespace {

Bar endingBar(const Sheet& sheet, const QString& label, const Results& results)
{
    Bar bar{sheet, label, {}, true};
    for (const Ending ending : {Ending::Won, Ending::Unfinished, Ending::Drawn, Ending::Lost})
        bar.segments.push_back({titleOf(ending), results.of(ending), paintOf(ending)});
    return bar;
}

Bar leadBar(const Sheet& sheet, const QString& label, const Results& results)
{
    return {sheet,
            label,
            {{Tr::tr("Ahead"), results.of(Lead::Ahead), {Ink::Accent}},
             {Tr::tr("No leader"), results.of(Lead::Level), {Ink::Neutral}},
             {Tr::tr("Behind"), results.of(Lead::Behind), {Ink::Accent, 0.25}}},
            true};
}

Paragraph verdictOnStarts(const Sheet& sheet)
{
    const Balance balance = balanceOf(sheet.report, sheet.figures);
    const QString figures =
        Tr::tr("%1 is ahead in %2 runs and behind in %3. An even share would be %4.")
            .arg(startName(balance.start), QString::number(balance.ahead.count),
                 QString::number(balance.ahead.of - balance.ahead.count),
                 percentText(balance.even));
    const auto verdict = [](const QString& text, Ink ink) {
        return Paragraph{text, Paragraph::Style::Strong, ink};
    };
    if (balance.verdict == Balance::Verdict::NotCompared)
        return verdict(Tr::tr("It takes two sides to compare the starts."), Ink::Text);
    if (!sheet.report.isOver)
        return verdict(Tr::tr("The verdict comes when all runs are done."), Ink::Faint);
    if (balance.ahead.of == 0)
        return verdict(Tr::tr("No start is ever ahead. Longer runs may tell them apart."),
                       Ink::Text);
    if (balance.verdict == Balance::Verdict::Unfair)
        return verdict(Tr::tr("The map is unfair.") + ' ' + figures, Ink::Bad);
    if (balance.verdict == Balance::Verdict::UnequalCountries)
        return verdict(figures + ' '
                           + Tr::tr("But the starts have different countries, so that says nothing "
                                    "about the map."),
                       Ink::Caution);
    if (balance.verdict == Balance::Verdict::Suspect)
        return verdict(Tr::tr("A start may be favoured. Try more runs to be sure.") + ' ' + figures,
                       Ink::Caution);
    if (balance.hasTooFewRuns())
        return verdict(Tr::tr("Too few runs have a leader to tell. Try more runs, or longer ones.")
                           + ' ' + figures,
                       Ink::Caution);
    return verdict(Tr::tr("These runs do not show that any start is favoured.") + ' ' + figures,
                   Ink::Text);
}

bool goesTheSameEveryTime(const Figures& figures)
{
    const auto isFixed = [&](const Spread& spread) {
        return spread.runs() == 0
               || (spread.runs() == figures.runCount() && spread.frames().size() == 1);
    };
    return figures.runCount() > 1 && figures.starts.empty()
           && std::ranges::all_of(figures.endings, isFixed)
           && std::ranges::all_of(figures.triggers, isFixed, &TriggerFigures::fired);
}

class OutcomePage {
public:
    explicit OutcomePage(const PageRequest& request)
        : m_request(request), m_sheet(request.sheet()), m_before(request.earlierSheet())
    {
    }

    Items items()
    {
        const Report& report = m_request.report;
        if (comparesStarts(report.scenario, report.plan.options)) {
            m_items.emplace_back(verdictOnStarts(m_sheet));
            addStarts(Tr::tr("Ahead in buildings at the end"), leadBar, true);
            if (m_sheet.figures.shareOf(Ending::Unfinished).count < m_sheet.figures.runCount())
                addStarts(Tr::tr("Wins by start"), endingBar, false);
            else
                m_items.emplace_back(Paragraph{Tr::tr("No start won: every run is unfinished.")});
            addCountries();
            if (report.figures.size() > 1)
                addDifficulties(Tr::tr("Wins of the first player"), endingBar);
        } else {
            if (!startsOf(report.scenario).empty())
                m_items.emplace_back(Paragraph{
                    Tr::tr(
                        "This does not compare the starts: let the computer play them all, with "
                        "--computers or in Run Trials. Here the game draws the starts, and makes "
                        "up those that the map lacks."),
                    {},
                    Ink::Caution});
            addDifficulties({}, endingBar);
            addChanges();
            if (report.plan.options.computers)
                addDifficulties(Tr::tr("Ahead in buildings at the end"), leadBar);
            addEndings();
            addStarts(Tr::tr("Wins by start"), endingBar, false);
            addStarts(Tr::tr("Ahead in buildings at the end"), leadBar, false);
        }
        addWarnings();
        addRuns();
        addLegend();
        return std::move(m_items);
    }

private:
    using MakeBar = Bar (*)(const Sheet&, const QString&, const Results&);

    void addBars(const QString& heading, const std::vector<Bar>& bars)
    {
        if (bars.empty())
            return;
        if (!heading.isEmpty())
            m_items.emplace_back(Paragraph{heading, Paragraph::Style::Heading});
        m_items.emplace_back(drawBars(bars, m_request.width));
    }

    [[nodiscard]] PageRequest requestFor(const Figures& figures) const
    {
        return {m_request.report, m_request.before, figures.difficulty, m_request.width};
    }

    [[nodiscard]] QString labelOf(const Figures& figures) const
    {
        return m_request.report.rules->has(Feature::Difficulty)
                   ? difficultyTitle(figures.difficulty)
                   : Tr::tr("Player");
    }

    /// Names the difficulty where there is more than one.
    [[nodiscard]] QString about(const Figures& figures, const QString& sentence) const
    {
        return m_request.report.figures.size() > 1 ? labelOf(figures) + " · " + sentence : sentence;
    }

    void addDifficulties(const QString& heading, MakeBar make)
    {
        std::vector<Bar> bars;
        for (const Figures& figures : m_request.report.figures) {
            bars.push_back(make({m_request.report, figures}, labelOf(figures), figures.player));
            if (const std::optional<Sheet> before = requestFor(figures).earlierSheet();
                before && before->figures.player != figures.player)
                bars.push_back(make(*before, {}, before->figures.player));
        }
        addBars(heading, bars);
    }

    void addStarts(const QString& heading, MakeBar make, bool marksEvenShare)
    {
        std::vector<Bar> bars;
        for (const auto& [start, results] : m_sheet.figures.starts) {
            bars.push_back(make(m_sheet, startName(start), results));
            if (marksEvenShare && m_sheet.figures.sides > 1)
                bars.back().mark = 1.0 / m_sheet.figures.sides;
            if (m_before && m_before->figures.starts.contains(start)
                && m_before->figures.starts.at(start) != results)
                bars.push_back(make(*m_before, {}, m_before->figures.starts.at(start)));
        }
        addBars(about(m_sheet.figures, heading), bars);
    }

    void addEndings()
    {
        for (Drawing& drawing : drawEndings(m_request.report, m_request.before, m_request.width)) {
            m_items.emplace_back(Paragraph{Tr::tr("When the runs end"), Paragraph::Style::Heading});
            m_items.emplace_back(std::move(drawing));
        }
    }

    void addCountries()
    {
        std::vector<Bar> bars;
        for (const auto& [country, results] : m_sheet.figures.countries)
            bars.push_back(leadBar(m_sheet, m_sheet.name(country), results));
        addBars(about(m_sheet.figures, Tr::tr("Ahead by country")), bars);
    }

    void addChanges()
    {
        for (const Figures& figures : m_request.report.figures) {
            const std::optional<Sheet> before = requestFor(figures).earlierSheet();
            if (!before || !m_request.report.isOver)
                continue;
            const Share was = before->figures.shareOf(Ending::Won);
            const Share is = figures.shareOf(Ending::Won);
            if (is.of == 0 || was.count * is.of == is.count * was.of)
                continue;
            const QString sentence =
                chanceOfDifference(was, is) < 0.05
                    ? Tr::tr("Wins went from %1 to %2, which is more than chance explains.")
                    : Tr::tr("Wins went from %1 to %2, which could be chance.");
            m_items.emplace_back(Paragraph{
                about(figures, sentence.arg(percentText(was.value()), percentText(is.value())))});
        }
    }

    void addWarnings()
    {
        for (const Figures& figures : m_request.report.figures) {
            if (const std::optional<Paragraph> warning = warningOf(m_request.report, figures))
                m_items.emplace_back(*warning);
        }
        if (std::ranges::all_of(m_request.report.figures, goesTheSameEveryTime))
            m_items.emplace_back(Paragraph{
                Tr::tr("Chance changed neither the outcome nor the time of any trigger.")});
    }

    void addRuns()
    {
        const Report& report = m_request.report;
        m_items.emplace_back(Paragraph{Tr::tr("Every run, by seed"), Paragraph::Style::Caption});
        for (const Figures& figures : report.figures)
            m_items.emplace_back(drawRuns({report, figures}, labelOf(figures), m_request.width));
    }

    void addLegend()
    {
        const Report& report = m_request.report;
        QString legend = Tr::tr("A bracket under a bar is a 95% confidence interval.");
        if (comparesStarts(report.scenario, report.plan.options))
            legend +=
                ' '
                + Tr::tr("The triangle marks an even share. A run has the colour of the start "
                         "that is ahead, and a dot if that start won.");
        if (m_before)
            legend += ' ' + Tr::tr("The last report shows only where it differs.");
        m_items.emplace_back(Paragraph{legend, Paragraph::Style::Legend, Ink::Faint});
    }

    const PageRequest& m_request;
    Sheet m_sheet;
    std::optional<Sheet> m_before;
    Items m_items;
};

} // namespace

Items outcomeItems(const PageRequest& request)
{
    return OutcomePage(request).items();
}

} // namespace sortie::trials
