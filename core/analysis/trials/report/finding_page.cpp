#include "core/analysis/trials/races.h"
#include "core/analysis/trials/report/pages.h"
#include "core/analysis/trials/report/pictures.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/phrases.h"

namespace sortie::trials {
namespace {

/// Of each kind. The JSON has more.
constexpr int mostFindingsShown = 25;

Bar mishapBar(const Sheet& sheet, const MishapFigures& mishap)
{
    const Mishap& example = mishap.example;
    const auto [with, without] = example.kind == Mishap::Kind::StuckTeam
                                     ? std::pair(Tr::tr("Stuck"), Tr::tr("Not stuck"))
                                 : example.kind == Mishap::Kind::Crash
                                     ? std::pair(Tr::tr("Crashes"), Tr::tr("No crash"))
                                     : std::pair(Tr::tr("Runs with that"), Tr::tr("Runs without"));
    return {sheet,
            {},
            {{with,
              mishap.with,
              {example.kind == Mishap::Kind::Script ? Ink::Caution : Ink::Bad},
              example.subject,
              example.where},
             {without, mishap.without, {Ink::Neutral}, example.subject, example.where}}};
}

Bar raceBar(const Sheet& sheet, const Race& race)
{
    Bar bar{sheet};
    for (const Race::Order& order : race.orders) {
        const Share wins{order.wins, order.count.runs};
        bar.segments.push_back(
            {Tr::tr("%1 first").arg(sheet.name(order.first)),
             order.count,
             {bar.segments.empty() ? Ink::Accent : Ink::Caution},
             order.first,
             {},
             race.decides ? Tr::tr(", of which %1 are won").arg(percentText(wins.value())) : ""});
    }
    return bar;
}

Bar firingBar(const Sheet& sheet, const TriggerFigures& trigger)
{
    const RunCount fired{trigger.fired.runs(), trigger.fired.median()};
    const bool endsFirst = trigger.missed.first.frame < trigger.fired.earliest().frame;
    const bool isObjective = sheet.report.scenario.triggers[trigger.trigger].objective() != nullptr;
    return {sheet,
            (isObjective ? "★ " : "") + sheet.name(trigger.trigger),
            {{isObjective ? Tr::tr("Achieved") : Tr::tr("Fires"),
              fired,
              {Ink::Accent},
              trigger.trigger},
             {isObjective ? Tr::tr("Not achieved")
              : endsFirst ? Tr::tr("The run ends first")
                          : Tr::tr("Does not fire"),
              trigger.missed,
              {Ink::Neutral},
              trigger.trigger}}};
}

const MishapFigures* twinOf(const MishapFigures& mishap, const Figures& figures)
{
    const auto found = std::ranges::find_if(figures.mishaps, [&](const MishapFigures& other) {
        return other.example.kind == mishap.example.kind
               && (other.example.text == mishap.example.text
                   || (other.example.kind == Mishap::Kind::StuckTeam
                       && other.example.subject == mishap.example.subject));
    });
    return found == figures.mishaps.end() ? nullptr : &*found;
}

/// With its triggers in the order of `race`.
std::optional<Race> twinOf(const Race& race, const Figures& figures)
{
    for (const Race& other : figures.races) {
        if (!std::ranges::is_permutation(race.orders, other.orders, {}, &Race::Order::first,
                                         &Race::Order::first))
            continue;
        Race twin = other;
        if (twin.orders[0].first != race.orders[0].first)
            std::swap(twin.orders[0], twin.orders[1]);
        return twin;
    }
    return std::nullopt;
}

bool firesOnlySometimes(const TriggerFigures& trigger)
{
    return trigger.fired.runs() > 0 && trigger.missed.runs > 0;
}

QString raceSentence(const Sheet& sheet, const Race& race)
{
    return Tr::tr("%1 and %2 fire in either order.")
        .arg(sheet.name(race.orders[0].first), sheet.name(race.orders[1].first));
}

class FindingPage {
public:
    explicit FindingPage(const PageRequest& request)
        : m_width(request.width), m_sheet(request.sheet()), m_before(request.earlierSheet())
    {
    }

    Items items()
    {
        addMended();
        addMishaps(Mishap::Kind::Crash, Tr::tr("Runs that would crash the game"));
        addMishaps(Mishap::Kind::StuckTeam, Tr::tr("Teams that get stuck"));
        addRaces(true, Tr::tr("Races"));
        addUnsteadyTriggers();
        addRaces(false, Tr::tr("Races between triggers that share nothing"));
        addLimitOfRaces();
        if (std::ranges::none_of(m_items, [](const Item& item) { return item.index() != 0; }))
            say(Tr::tr("No race, no trigger that fires in only some runs, no stuck team and no "
                       "crash."),
                Paragraph::Style::Strong, Ink::Good);
        addMishaps(Mishap::Kind::Script, Tr::tr("The player's commands"));
        addPeaks();
        addRemarks();
        return std::move(m_items);
    }

private:
    void say(const QString& text, Paragraph::Style style = {}, Ink ink = Ink::Text)
    {
        m_items.emplace_back(Paragraph{text, style, ink});
    }

    void sayRest(int count)
    {
        if (count > mostFindingsShown)
            say(Tr::tr("And %1 more.").arg(count - mostFindingsShown), {}, Ink::Faint);
    }

    /// What the last report found, and this one does not.
    void addMended()
    {
        if (!m_before || !m_sheet.report.isOver)
            return;
        QStringList mended;
        const auto add = [&](const QString& sentence, int runs) {
            const bool wasRare = chanceOfDifference({runs, m_before->figures.runCount()},
                                                    {0, m_sheet.figures.runCount()})
                                 >= 0.05;
            mended << (wasRare ? sentence + ' ' + Tr::tr("But these runs could have missed it.")
                               : "✓ " + sentence);
        };
        for (const MishapFigures& mishap : m_before->figures.mishaps) {
            if (mishap.example.kind != Mishap::Kind::Remark && !twinOf(mishap, m_sheet.figures))
                add(mishap.example.text, mishap.with.runs);
        }
        const bool knowsAllRaces = m_sheet.figures.raceCount <= mostRaces;
        for (const Race& race : m_before->figures.races) {
            if (knowsAllRaces && !twinOf(race, m_sheet.figures))
                add(raceSentence(*m_before, race), race.orders[1].count.runs);
        }
        if (!mended.isEmpty())
            say(Tr::tr("Gone since the last report"), Paragraph::Style::Heading);
        for (const QString& sentence : mended.mid(0, mostFindingsShown))
            say(sentence, {}, sentence.startsWith(u'✓') ? Ink::Good : Ink::Faint);
        sayRest(static_cast<int>(mended.size()));
    }

    [[nodiscard]] QString marked(const QString& sentence, bool hasTwin) const
    {
        return m_before && !hasTwin ? Tr::tr("New: %1").arg(sentence) : sentence;
    }

    [[nodiscard]] std::vector<const MishapFigures*> mishapsOf(Mishap::Kind kind) const
    {
        std::vector<const MishapFigures*> mishaps;
        for (const MishapFigures& mishap : m_sheet.figures.mishaps) {
            if (mishap.example.kind == kind)
                mishaps.push_back(&mishap);
        }
        std::ranges::stable_sort(mishaps, std::greater(),
                                 [](const MishapFigures* mishap) { return mishap->with.runs; });
        return mishaps;
    }

    void addMishaps(Mishap::Kind kind, const QString& heading)
    {
        const std::vector<const MishapFigures*> mishaps = mishapsOf(kind);
        if (!mishaps.empty())
            say(heading, Paragraph::Style::Heading);
        for (int number = 0; number < std::min<int>(std::ssize(mishaps), mostFindingsShown);
             ++number) {
            const MishapFigures& mishap = *mishaps[number];
            const MishapFigures* twin = m_before ? twinOf(mishap, m_before->figures) : nullptr;
            say(marked(mishap.example.text + ' ' + mishap.example.detail, twin != nullptr)
                    .trimmed());
            std::vector<Bar> bars{mishapBar(m_sheet, mishap)};
            if (twin)
                bars.push_back(mishapBar(*m_before, *twin));
            m_items.emplace_back(drawBars(bars, m_width));
        }
        sayRest(static_cast<int>(mishaps.size()));
    }

    void addRaces(bool matter, const QString& heading)
    {
        int count = 0;
        for (const Race& race : m_sheet.figures.races) {
            if (race.matters() != matter || ++count > mostFindingsShown)
                continue;
            if (count == 1)
                say(heading, Paragraph::Style::Heading);
            const auto twin = m_before ? twinOf(race, m_before->figures) : std::nullopt;
            QStringList sentences{marked(raceSentence(m_sheet, race), twin.has_value()),
                                  race.stake};
            if (race.decides)
                sentences << Tr::tr("The outcome goes with the order.");
            sentences.removeAll(QString());
            say(sentences.join(' '));
            std::vector<Bar> bars{raceBar(m_sheet, race)};
            if (twin)
                bars.push_back(raceBar(*m_before, *twin));
            m_items.emplace_back(drawBars(bars, m_width));
        }
        sayRest(count);
    }

    void addLimitOfRaces()
    {
        const Figures& figures = m_sheet.figures;
        if (figures.raceCount > mostRaces)
            say(Tr::tr("There are %1 races in all.").arg(figures.raceCount), {}, Ink::Faint);
        const auto fired = std::ranges::count_if(
            figures.triggers, [](const TriggerFigures& each) { return each.fired.runs() > 0; });
        if (fired > mostRacers)
            say(Tr::tr("Races were sought among the first %1 triggers to fire.").arg(mostRacers),
                {}, Ink::Faint);
    }

    void addUnsteadyTriggers()
    {
        std::vector<Bar> bars;
        for (const TriggerFigures& trigger : m_sheet.figures.triggers) {
            if (!firesOnlySometimes(trigger))
                continue;
            bars.push_back(firingBar(m_sheet, trigger));
            if (!m_before)
                continue;
            const std::vector<TriggerFigures>& earlier = m_before->figures.triggers;
            if (const auto twin =
                    std::ranges::find(earlier, trigger.trigger, &TriggerFigures::trigger);
                twin != earlier.end())
                bars.push_back(firingBar(*m_before, *twin));
        }
        if (bars.empty())
            return;
        say(Tr::tr("Triggers that fire in only some runs"), Paragraph::Style::Heading);
        m_items.emplace_back(drawBars(bars, m_width));
    }

    void addPeaks()
    {
        bool isFirst = true;
        for (const HeatKind kind : allHeatKinds) {
            const Heat::Peak peak = m_sheet.figures.heat.peak(kind);
            if (peak.count == 0)
                continue;
            if (std::exchange(isFirst, false))
                say(Tr::tr("The hottest cells"), Paragraph::Style::Heading);
            const QString place =
                m_sheet.report.scenario.floors.size() > 1
                    ? m_sheet.name(peak.where.floor) + ", " + m_sheet.name(peak.where.cell)
                    : m_sheet.name(peak.where.cell);
            say(Tr::tr("%1: %2, with %3.")
                    .arg(titleOf(kind), place,
                         rateText(kind, peak.count, m_sheet.figures.runCount())));
            std::get<Paragraph>(m_items.back()).link = Link{.where = peak.where};
        }
    }

    void addRemarks()
    {
        const std::vector<const MishapFigures*> remarks = mishapsOf(Mishap::Kind::Remark);
        if (!remarks.empty())
            say(Tr::tr("Notes from play"), Paragraph::Style::Heading);
        for (int number = 0; number < std::min<int>(std::ssize(remarks), mostFindingsShown);
             ++number) {
            const MishapFigures& remark = *remarks[number];
            say(remark.without.runs == 0
                    ? remark.example.text
                    : Tr::tr("In %1 of %2 runs: %3")
                          .arg(QString::number(remark.with.runs),
                               QString::number(m_sheet.figures.runCount()), remark.example.text));
        }
        sayRest(static_cast<int>(remarks.size()));
    }

    double m_width;
    Sheet m_sheet;
    std::optional<Sheet> m_before;
    Items m_items;
};

} // namespace

Items findingItems(const PageRequest& request)
{
    return FindingPage(request).items();
}

std::optional<Paragraph> warningOf(const Report& report, const Figures& figures)
{
    const auto countOf = [&](Mishap::Kind kind) {
        return std::ranges::count(figures.mishaps, kind,
                                  [](const MishapFigures& each) { return each.example.kind; });
    };
    QStringList parts;
    const auto add = [&](std::ptrdiff_t count, const QString& phrase) {
        if (count > 0)
            parts << phrase.arg(count);
    };
    add(countOf(Mishap::Kind::Crash), Tr::tr("Crashes: %1"));
    add(countOf(Mishap::Kind::StuckTeam), Tr::tr("Stuck teams: %1"));
    add(figures.raceCount, Tr::tr("Races: %1"));
    add(std::ranges::count_if(figures.triggers, firesOnlySometimes),
        Tr::tr("Triggers that fire in only some runs: %1"));
    if (parts.isEmpty())
        return std::nullopt;
    if (report.figures.size() > 1)
        parts.prepend(difficultyTitle(figures.difficulty));
    return Paragraph{parts.join(" · "),
                     {},
                     countOf(Mishap::Kind::Crash) > 0 ? Ink::Bad : Ink::Caution,
                     Link{figures.difficulty}};
}

} // namespace sortie::trials
