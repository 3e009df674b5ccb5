#include "core/analysis/trials/report/pages.h"

#include "core/analysis/trials/report/pictures.h"
#include "core/model/tr.h"
#include "core/play/trace_text.h"
#include "core/rules/vocabulary/phrases.h"

namespace sortie::trials {
namespace {

QString playerSentence(const Report& report)
{
    const Plan& plan = report.plan;
    const QString script =
        !plan.scriptFile.isEmpty()
            ? Tr::tr("The player follows the input script %1.").arg(plan.scriptFile)
        : !plan.script.empty() ? Tr::tr("The player repeats the commands of the last run.")
                               : QString();
    if (!plan.options.computers)
        return script.isEmpty() ? Tr::tr("The player is idle.") : script;
    QStringList sentences{comparesStarts(report.scenario, plan.options)
                              ? Tr::tr("The game's computer plays every start.")
                              : Tr::tr("The game's computer plays the player.")};
    if (comparesStarts(report.scenario, plan.options))
        sentences << (plan.options.countries.empty() ? Tr::tr("Countries rotate among the starts.")
                                                     : Tr::tr("Countries are fixed."));
    if (!script.isEmpty())
        sentences << Tr::tr("The commands of %1 are given too.").arg(plan.scriptFile);
    sentences << Tr::tr("A computer's win rate is not a person's.");
    return sentences.join(' ');
}

Items triggerItems(const PageRequest& request)
{
    const std::optional<Sheet> before = request.earlierSheet();
    Items items;
    for (Drawing& drawing :
         drawSpreads(request.sheet(), before ? &*before : nullptr, request.width))
        items.emplace_back(std::move(drawing));
    if (items.empty())
        return {Paragraph{Tr::tr("There are no triggers."), {}, Ink::Faint}};
    QString legend = Tr::tr("In how many runs each fired, and when it first did. The box holds the "
                            "middle half of the runs, the line in it is the median, and dots are "
                            "outliers. Amber fires in only some runs, and ★ is an objective.");
    if (before)
        legend += ' ' + Tr::tr("The last report shows only where it differs.");
    items.emplace_back(Paragraph{legend, Paragraph::Style::Legend, Ink::Faint});
    return items;
}

Items chartItems(const PageRequest& request)
{
    const Sheet sheet = request.sheet();
    const std::optional<Sheet> before = request.earlierSheet();
    Drawing charts = drawCharts(sheet, before ? &*before : nullptr, request.width);
    if (charts.shapes.empty())
        return {Paragraph{Tr::tr("No house has money or an army."), {}, Ink::Faint}};
    QString legend = Tr::tr("A line is the mean of the runs that lasted so long, and its band "
                            "reaches from the least to the most.");
    if (before)
        legend += ' ' + Tr::tr("Dashed lines are those of the last report.");
    return {std::move(charts), Paragraph{legend, Paragraph::Style::Legend, Ink::Faint}};
}

} // namespace

QString titleOf(Page page)
{
    return std::array{Tr::tr("Outcomes"), Tr::tr("Races and Jams"), Tr::tr("Triggers"),
                      Tr::tr("Money and Army")}
        .at(static_cast<size_t>(page));
}

std::optional<Sheet> PageRequest::earlierSheet() const
{
    const Figures* figures = before ? before->on(difficulty) : nullptr;
    if (!figures || figures->runs.empty())
        return std::nullopt;
    return Sheet{*before, *figures, true};
}

QString descriptionOf(const Report& report)
{
    const Plan& plan = report.plan;
    const int seeds = report.figures.front().runCount();
    const QString played = QString::number(report.runsPlayed());
    const QString planned = QString::number(report.runsPlanned());
    QStringList sentences;
    if (report.isOver && report.runsPlayed() < report.runsPlanned())
        sentences << Tr::tr("Stopped after %1 of %2 runs.").arg(played, planned);
    if (seeds == 1) {
        sentences << Tr::tr("Seed %1, for up to %2.")
                         .arg(plan.seedOf(0))
                         .arg(frameClock(plan.frames - plan.options.firstFrame, *report.rules));
    } else if (seeds > 1) {
        sentences << Tr::tr("Seeds %1 to %2, each for up to %3.")
                         .arg(plan.seedOf(0))
                         .arg(plan.seedOf(seeds - 1))
                         .arg(frameClock(plan.frames - plan.options.firstFrame, *report.rules));
    }
    sentences << playerSentence(report);
    return sentences.join(' ');
}

QString cautionOnComparing(const Report& report, const Report& before)
{
    const bool isAlike = report.plan.frames == before.plan.frames
                         && report.plan.options == before.plan.options
                         && playerSentence(report) == playerSentence(before);
    return isAlike
               ? QString()
               : Tr::tr("The last report was played in another way. %1").arg(descriptionOf(before));
}

Items itemsOf(Page page, const PageRequest& request)
{
    if (request.sheet().figures.runs.empty())
        return {};
    switch (page) {
    case Page::Outcomes:
        return outcomeItems(request);
    case Page::Findings:
        return findingItems(request);
    case Page::Triggers:
        return triggerItems(request);
    case Page::Charts:
        return chartItems(request);
    }
    return {};
}

std::vector<Chapter> chaptersOf(const Report& report, const Report* before, double width)
{
    std::vector<Chapter> chapters;
    for (const Page page : allPages) {
        for (const Figures& figures : report.figures) {
            if (page == Page::Outcomes && &figures != &report.usual())
                continue;
            const bool isOneOfMany = page != Page::Outcomes && report.figures.size() > 1;
            chapters.push_back({isOneOfMany
                                    ? titleOf(page) + " · " + difficultyTitle(figures.difficulty)
                                    : titleOf(page),
                                itemsOf(page, {report, before, figures.difficulty, width})});
        }
    }
    std::erase_if(chapters, [](const Chapter& chapter) { return chapter.items.empty(); });
    return chapters;
}

} // namespace sortie::trials
