#include "core/analysis/mission_test/mission_test.h"

#include "core/model/open/area.h"
#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/world.h"

namespace sortie {
namespace {

Milliseconds timeOfFrame(const Session& session, int frame)
{
    return Milliseconds{frame - session.state().options().firstFrame} * 1000
           / session.rules().framesPerSecond;
}

QString outcomePhrase(std::optional<Outcome> outcome)
{
    if (!outcome)
        return Tr::tr("the mission goes on");
    return *outcome == Outcome::Won    ? Tr::tr("the mission is won")
           : *outcome == Outcome::Lost ? Tr::tr("the mission is lost")
                                       : Tr::tr("the mission is drawn");
}

int countMatching(const expected::Objects& wanted, const Session& session)
{
    const Region* region =
        wanted.region ? session.scenario().regions.find(*wanted.region) : nullptr;
    const World& world = session.world();
    int count = 0;
    for (const Entity& entity : world.entities) {
        const bool matches = entity.isActive() && world.bounds().contains(entity.cell())
                             && (wanted.type.key.isEmpty() || entity.type->name == wanted.type)
                             && entity.house == wanted.house.value_or(entity.house)
                             && (!wanted.region
                                 || (region && region->floor == world.floor.id
                                     && areaContains(region->area, entity.centre())))
                             && (!wanted.near
                                 || isWithin(centreOf(entity.cell()), centreOf(*wanted.near),
                                             std::int64_t{wanted.within} * cellSpan));
        count += matches ? 1 : 0;
    }
    return count;
}

/// Follows one expectation through a run.
class ExpectationWatch {
public:
    ExpectationWatch(const Expectation& expectation, const Session& session)
        : m_expectation(&expectation), m_session(&session),
          m_words(session.scenario(), session.rules())
    {
    }

    void look(Milliseconds now)
    {
        if (m_cameAt)
            return;
        const MissionState& mission = m_session->mission();
        const bool holds = std::visit(
            Overloaded{
                [&](const expected::Objects& objects) {
                    m_most = std::max(m_most, countMatching(objects, *m_session));
                    return m_most >= objects.count;
                },
                [&](const expected::Value& value) {
                    return mission.value(value.variable) == value.is;
                },
                [&](const expected::Ends& ends) { return mission.outcome == ends.outcome; },
                [&](const auto& firing) { return mission.firingsOf(firing.trigger).count > 0; },
            },
            m_expectation->what);
        if (holds)
            m_cameAt = now;
    }

    [[nodiscard]] TestVerdict verdict() const
    {
        const std::optional<Milliseconds> by = m_expectation->by;
        TestVerdict verdict =
            std::visit([this](const auto& what) { return judge(what); }, m_expectation->what);
        const bool inTime = m_cameAt && *m_cameAt <= by.value_or(*m_cameAt);
        const bool negated = std::holds_alternative<expected::Never>(m_expectation->what);
        verdict.passed = verdict.passed && inTime != negated;
        verdict.line = m_expectation->line;
        if (by)
            verdict.expected = Tr::tr("%1 by %2").arg(verdict.expected, clockText(*by));
        if (m_cameAt)
            verdict.found = Tr::tr("it happened at %1").arg(clockText(*m_cameAt));
        return verdict;
    }

private:
    // Each words the expectation, and what was found should it never have come about.

    [[nodiscard]] TestVerdict judge(const expected::Fires& fires) const
    {
        const QString name = m_words.name(fires.trigger);
        return {fires.from > 0 ? Tr::tr("%1 first fires after %2").arg(name, clockText(fires.from))
                               : Tr::tr("%1 fires").arg(name),
                Tr::tr("it never fired"), m_cameAt.value_or(0) >= fires.from, fires.trigger};
    }

    [[nodiscard]] TestVerdict judge(const expected::Never& never) const
    {
        return {Tr::tr("%1 does not fire").arg(m_words.name(never.trigger)),
                Tr::tr("it never fired"), true, never.trigger};
    }

    [[nodiscard]] TestVerdict judge(const expected::Objects& objects) const
    {
        QString what = objects.type.key.isEmpty() ? Tr::tr("objects") : objects.type.key;
        if (objects.house)
            what = Tr::tr("%1 of %2").arg(what, m_words.name(*objects.house));
        const ElementRef place = objects.near     ? ElementRef(*objects.near)
                                 : objects.region ? ElementRef(*objects.region)
                                                  : ElementRef();
        const QString count = QString::number(objects.count);
        return {place == ElementRef()
                    ? Tr::tr("%1 %2 are on the map").arg(count, what)
                    : Tr::tr("%1 %2 are at %3").arg(count, what, m_words.name(place)),
                Tr::tr("there were %1 at most").arg(m_most), true, place};
    }

    [[nodiscard]] TestVerdict judge(const expected::Value& value) const
    {
        return {
            Tr::tr("%1 becomes %2").arg(m_words.name(value.variable), QString::number(value.is)),
            Tr::tr("it ended as %1").arg(m_session->mission().value(value.variable)), true,
            value.variable};
    }

    [[nodiscard]] TestVerdict judge(const expected::Ends& ends) const
    {
        return {outcomePhrase(ends.outcome), outcomePhrase(m_session->outcome()), true};
    }

    const Expectation* m_expectation;
    const Session* m_session;
    Sentences m_words;
    std::optional<Milliseconds> m_cameAt;
    int m_most = 0;
};

} // namespace

std::vector<TestVerdict> runMissionTest(const MissionTest& test, const Scenario& scenario,
                                        const SharedRules& rules,
                                        const std::function<bool()>& goesOn)
{
    Session session(scenario, rules, test.options);
    std::vector<ExpectationWatch> watches;
    watches.reserve(test.expectations.size());
    for (const Expectation& expectation : test.expectations)
        watches.emplace_back(expectation, session);

    ScriptPlayer player(test.commands);
    while (!session.outcome() && (!goesOn || goesOn())) {
        const Milliseconds now = timeOfFrame(session, session.frame());
        while (const auto command = player.next(session))
            std::ignore = session.apply(*command); // What a refusal spoils, an expectation shows.
        if (now > test.length || player.hasEnded())
            break;
        session.step();
        for (ExpectationWatch& watch : watches)
            watch.look(now);
    }

    std::vector<TestVerdict> verdicts;
    verdicts.reserve(watches.size() + 1);
    for (const ExpectationWatch& watch : watches)
        verdicts.push_back(watch.verdict());
    if (const TimedCommand* stuck = player.waitingAt(); stuck && !session.outcome()) {
        verdicts.push_back(
            {Tr::tr("every command is given"),
             Tr::tr("“%1” never ended").arg(writeCommand(stuck->command, scenario, *rules))});
    }
    return verdicts;
}

MissionTest recordMissionTest(const Session& session, const Script& commands)
{
    // A tenth of the time, or two seconds, so that small changes to movement fail no test.
    const auto slackOf = [](Milliseconds time) { return std::max<Milliseconds>(time / 10, 2000); };
    const auto latest = [&](Milliseconds time) {
        return (time + slackOf(time) + 999) / 1000 * 1000;
    };

    const Milliseconds now = timeOfFrame(session, session.frame());
    MissionTest test{.options = session.state().options(), .commands = commands};
    const Milliseconds played = timeOfFrame(session, std::max(session.frame() - 1, 0));
    test.length = session.outcome() ? latest(now) : played;
    for (const Trigger& trigger : session.scenario().triggers) {
        const Firings firings = session.mission().firingsOf(trigger.id);
        const Milliseconds time = timeOfFrame(session, firings.firstFrame);
        const Milliseconds earliest = std::max<Milliseconds>(time - slackOf(time), 0) / 1000 * 1000;
        if (firings.count > 0) {
            test.expectations.push_back({expected::Fires{trigger.id, earliest}, latest(time)});
            test.length = std::max(test.length, latest(time));
        } else if (trigger.enabled) {
            // The test may play on for the sake of that slack, past what the run has shown.
            test.expectations.push_back({expected::Never{trigger.id},
                                         session.outcome() ? std::nullopt : std::optional(played)});
        }
    }
    if (session.outcome())
        test.expectations.push_back({expected::Ends{*session.outcome()}, latest(now)});
    return test;
}

} // namespace sortie
