#include "core/analysis/mission_test/mission_test.h"

#include "core/analysis/mission_test/effect.h"
#include "core/model/area.h"
#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/variable_values.h"
#include "core/world/world.h"

namespace sortie {
namespace {

constexpr size_t mostCommandsNamed = 50;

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
        if (const auto* value = std::get_if<expected::Value>(&expectation.what))
            m_keptFirstValue = valueOf(session.state(), value->variable) == value->is
                               && !session.mission().variable(value->variable).changed;
    }

    /// `now` is the time of the last frame that has run.
    void look(Milliseconds now)
    {
        if (m_cameAt)
            return;
        const MissionState& mission = m_session->mission();
        const bool isInTime = now <= m_expectation->by.value_or(now);
        const bool holds = std::visit(
            Overloaded{
                [&](const expected::Objects& objects) {
                    m_most = std::max(m_most, countMatching(objects, *m_session));
                    return m_most >= objects.count;
                },
                [&](const expected::Value& value) {
                    const bool isEqual = valueOf(m_session->state(), value.variable) == value.is;
                    m_keptFirstValue = m_keptFirstValue && (isEqual || !isInTime);
                    return isEqual && !m_keptFirstValue;
                },
                [&](const expected::FinalValue& value) {
                    m_value = isInTime ? valueOf(m_session->state(), value.variable) : m_value;
                    return false;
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
        TestVerdict verdict =
            std::visit([this](const auto& what) { return judge(what); }, m_expectation->what);
        verdict.line = m_expectation->line;
        if (m_expectation->by)
            verdict.expected =
                Tr::tr("%1 by %2").arg(verdict.expected, clockText(*m_expectation->by));
        if (m_cameAt)
            verdict.found = Tr::tr("it happened at %1").arg(clockText(*m_cameAt));
        if (const auto* variable = std::get_if<VariableId>(&verdict.subject);
            variable && !m_session->state().hasVariable(*variable))
            return failed(verdict, Tr::tr("the game has no such variable"));
        return verdict;
    }

private:
    static TestVerdict failed(TestVerdict verdict, const QString& found)
    {
        verdict.found = found;
        verdict.passed = false;
        return verdict;
    }

    [[nodiscard]] bool cameInTime() const
    {
        return m_cameAt && *m_cameAt <= m_expectation->by.value_or(*m_cameAt);
    }

    /// For what must last: a run that stops early has not shown it.
    [[nodiscard]] TestVerdict ifPlayedOut(const TestVerdict& verdict) const
    {
        const Milliseconds end = timeOfFrame(*m_session, m_session->frame());
        const bool playedOut =
            m_session->outcome() || (end > 0 && end >= m_expectation->by.value_or(0));
        return playedOut || !verdict.passed
                   ? verdict
                   : failed(verdict,
                            Tr::tr("the test ended at %1").arg(clockText(end / 1000 * 1000)));
    }

    // Each words the expectation, and what was found should it never have come about.

    [[nodiscard]] TestVerdict judge(const expected::Fires& fires) const
    {
        const QString name = m_words.name(fires.trigger);
        return {fires.from > 0 ? Tr::tr("%1 first fires after %2").arg(name, clockText(fires.from))
                               : Tr::tr("%1 fires").arg(name),
                Tr::tr("it never fired"), cameInTime() && *m_cameAt >= fires.from, fires.trigger};
    }

    [[nodiscard]] TestVerdict judge(const expected::Never& never) const
    {
        return ifPlayedOut({Tr::tr("%1 does not fire").arg(m_words.name(never.trigger)),
                            Tr::tr("it never fired"), !cameInTime(), never.trigger});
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
                Tr::tr("there were %1 at most").arg(m_most), cameInTime(), place};
    }

    [[nodiscard]] TestVerdict judge(const expected::Value& value) const
    {
        if (m_keptFirstValue)
            return ifPlayedOut(
                {Tr::tr("%1 stays %2").arg(m_words.name(value.variable), QString::number(value.is)),
                 Tr::tr("it did not change"), true, value.variable});
        return {
            Tr::tr("%1 becomes %2").arg(m_words.name(value.variable), QString::number(value.is)),
            Tr::tr("it ended as %1").arg(valueOf(m_session->state(), value.variable)), cameInTime(),
            value.variable};
    }

    [[nodiscard]] TestVerdict judge(const expected::FinalValue& value) const
    {
        return ifPlayedOut(
            {Tr::tr("%1 ends as %2").arg(m_words.name(value.variable), QString::number(value.is)),
             Tr::tr("it ended as %1").arg(m_value), m_value == value.is, value.variable});
    }

    [[nodiscard]] TestVerdict judge(const expected::Ends& ends) const
    {
        return {outcomePhrase(ends.outcome), outcomePhrase(m_session->outcome()), cameInTime()};
    }

    const Expectation* m_expectation;
    const Session* m_session;
    Sentences m_words;
    std::optional<Milliseconds> m_cameAt;
    int m_most = 0;
    std::int64_t m_value = 0;
    bool m_keptFirstValue = false;
};

/// To follow "but".
QString asClause(QString sentence)
{
    if (sentence.endsWith('.') || sentence.endsWith(u'。'))
        sentence.chop(1);
    if (!sentence.isEmpty())
        sentence[0] = sentence[0].toLower();
    return sentence;
}

/// Gives a test's commands, and notes each that takes no effect.
class CommandWatch {
public:
    CommandWatch(const MissionTest& test, Session& session)
        : m_test(test), m_session(session), m_player(test.commands)
    {
    }

    [[nodiscard]] bool hasEnded() const { return m_player.hasEnded(); }

    void giveDue()
    {
        while (const auto command = m_player.next(m_session)) {
            if (const Result<void> done = applyWithEffect(m_session, *command);
                !done && !endsWithTheMission(left(1).front()))
                note(left(1).front(), Tr::tr("at %1 it did nothing: %2")
                                          .arg(clock(), asClause(done.error().message)));
        }
    }

    /// Once the run is over.
    std::vector<TestVerdict> failures()
    {
        const TimedCommand* wait = m_player.waitingAt();
        const QString end = m_session.outcome() ? Tr::tr("the mission ended at %1").arg(clock())
                                                : Tr::tr("the test ended at %1").arg(clock());
        if (wait && !endsWithTheMission(*wait)) {
            // Naming the lines behind it would bury the cause.
            note(*wait, Tr::tr("it was still waiting when %1").arg(end));
        } else {
            for (const TimedCommand& line : left()) {
                if (!std::holds_alternative<commands::End>(line.command)
                    && !endsWithTheMission(line))
                    note(line, Tr::tr("it was never given: %1").arg(end));
            }
        }
        if (m_count > mostCommandsNamed)
            m_failures.push_back({Tr::tr("every command takes effect"),
                                  Tr::tr("%1 more did not").arg(m_count - mostCommandsNamed),
                                  false,
                                  {},
                                  m_test.commandsLine,
                                  TestVerdict::Kind::Command});
        return m_failures;
    }

private:
    [[nodiscard]] QString clock() const
    {
        return clockText(timeOfFrame(m_session, m_session.frame()) / 1000 * 1000);
    }

    [[nodiscard]] std::span<const TimedCommand> left(size_t withGiven = 0) const
    {
        return std::span(m_test.commands).last(m_player.linesLeft() + withGiven);
    }

    /// A walk that wins the game never comes to rest, and nothing is left to read.
    [[nodiscard]] bool endsWithTheMission(const TimedCommand& line) const
    {
        const auto* wait = std::get_if<commands::WaitUntil>(&line.command);
        const bool awaitsRest = wait
                                && (std::holds_alternative<awaited::Turn>(wait->condition)
                                    || std::holds_alternative<awaited::Idle>(wait->condition));
        return m_session.outcome()
               && (awaitsRest || std::holds_alternative<commands::ReadOn>(line.command));
    }

    void note(const TimedCommand& line, const QString& found)
    {
        if (++m_count > mostCommandsNamed)
            return;
        const QString text = writeScript({line}, m_session.scenario(), m_session.rules()).trimmed();
        m_failures.push_back({Tr::tr("“%1” takes effect").arg(text),
                              found,
                              false,
                              {},
                              m_test.commandsLine,
                              TestVerdict::Kind::Command});
    }

    const MissionTest& m_test;
    Session& m_session;
    ScriptPlayer m_player;
    std::vector<TestVerdict> m_failures;
    size_t m_count = 0;
};

} // namespace

QString outcomePhrase(std::optional<Outcome> outcome)
{
    if (!outcome)
        return Tr::tr("the mission goes on");
    return *outcome == Outcome::Won    ? Tr::tr("the mission is won")
           : *outcome == Outcome::Lost ? Tr::tr("the mission is lost")
                                       : Tr::tr("the mission is drawn");
}

Milliseconds timeOfFrame(const Session& session, int frame)
{
    return Milliseconds{frame - session.state().options().firstFrame} * 1000
           / session.rules().framesPerSecond;
}

std::vector<TestVerdict> watchMissionTest(const MissionTest& test, Session& session,
                                          const std::function<bool()>& goesOn)
{
    std::vector<ExpectationWatch> watches;
    watches.reserve(test.expectations.size());
    for (const Expectation& expectation : test.expectations)
        watches.emplace_back(expectation, session);
    Milliseconds played = 0;
    const auto look = [&] {
        for (ExpectationWatch& watch : watches)
            watch.look(played);
    };

    CommandWatch commands(test, session);
    while (!goesOn || goesOn()) {
        const int events = session.mission().eventCount;
        commands.giveDue();
        if (session.mission().eventCount != events || session.state().framesPlayed() == 0)
            look();
        const Milliseconds now = timeOfFrame(session, session.frame());
        if (now > test.length || commands.hasEnded() || session.outcome())
            break;
        session.step();
        played = now;
        look();
    }

    std::vector<TestVerdict> verdicts;
    verdicts.reserve(watches.size());
    for (const ExpectationWatch& watch : watches)
        verdicts.push_back(watch.verdict());
    if (watches.empty())
        verdicts.push_back({Tr::tr("the test checks something"), Tr::tr("it has no expectation")});
    for (const Crash& crash : session.mission().crashes)
        verdicts.push_back({Tr::tr("the game keeps running"), asClause(crash.text), false,
                            crash.subject, 0, TestVerdict::Kind::Crash});
    std::ranges::copy(commands.failures(), std::back_inserter(verdicts));
    return verdicts;
}

} // namespace sortie
