// Turns a play-test into a mission test.

#include "core/analysis/mission_test/effect.h"
#include "core/analysis/mission_test/mission_test.h"
#include "core/play/script_player.h"
#include "core/triggers/story/story.h"
#include "core/triggers/variable_values.h"

#include <set>

namespace sortie {
namespace {

Session restarted(const Session& run)
{
    return {run.designed(), run.state().sharedRules(), run.state().options()};
}

/// The commands of a run that took effect, in two ways that do not count a dialogue's lines.
class ScriptTidier {
public:
    ScriptTidier(const Session& run, const Script& commands) : m_session(restarted(run))
    {
        for (const TimedCommand& line : commands) {
            noteReading(false);
            while (m_session.frame() < line.frame && !m_session.outcome()) {
                m_session.step();
                noteReading(true);
            }
            give(line);
        }
    }

    /// Lines are read when the player read them, and the last `continue` takes any that follow.
    [[nodiscard]] const Script& paced() const { return m_paced; }

    /// Lines are read as soon as they appear, so one more delays nothing.
    [[nodiscard]] const Script& brisk() const { return m_brisk; }
    [[nodiscard]] bool hasDialogue() const { return m_hasDialogue; }

private:
    [[nodiscard]] const Story& story() const { return m_session.state().story(); }

    /// `afterFrame` is for a dialogue that play has opened, which an edit may delay.
    void noteReading(bool afterFrame)
    {
        if (!m_opening && story().prompt() && story().prompt()->dialogue)
            m_opening = {m_session.frame(), m_brisk.size(), afterFrame};
    }

    void give(const TimedCommand& line)
    {
        const bool inDialogue = story().prompt() && story().prompt()->dialogue;
        const bool chooses = std::holds_alternative<commands::Choose>(line.command);
        const bool reads = std::holds_alternative<commands::Continue>(line.command)
                           || std::holds_alternative<commands::ReadOn>(line.command);
        const bool steersScript = std::holds_alternative<commands::WaitUntil>(line.command)
                                  || std::holds_alternative<commands::End>(line.command);
        if (!steersScript && !applyWithEffect(m_session, line.command))
            return;
        if (!inDialogue || !(chooses || reads)) {
            if (!std::holds_alternative<commands::ReadOn>(line.command)) {
                m_paced.push_back(line);
                m_brisk.push_back(line);
            }
            return;
        }

        m_hasDialogue = true;
        const bool hasReadAll = !story().showsPlainLine() || m_session.outcome();
        if (chooses)
            readOn(m_paced, line.frame);
        if (chooses || !hasReadAll)
            m_paced.push_back(line);
        if (hasReadAll)
            readOn(m_paced, line.frame);

        if (!m_opening->isRead)
            readAtOpening();
        if (chooses) {
            m_brisk.push_back(line);
            readOn(m_brisk, line.frame);
        }
        if (!story().prompt() || !story().prompt()->dialogue)
            m_opening.reset();
    }

    static void readOn(Script& script, int frame)
    {
        const bool repeats = !script.empty() && script.back().frame == frame
                             && std::holds_alternative<commands::ReadOn>(script.back().command);
        if (!repeats)
            script.push_back({frame, commands::ReadOn{}});
    }

    void readAtOpening()
    {
        Script lines{{m_opening->frame, commands::ReadOn{}}};
        if (m_opening->afterFrame)
            lines.insert(lines.begin(), {m_opening->frame, commands::WaitUntil{awaited::Asked{}}});
        m_brisk.insert(m_brisk.begin() + static_cast<std::ptrdiff_t>(m_opening->position),
                       lines.begin(), lines.end());
        m_opening->isRead = true;
    }

    /// Of the dialogue that is open.
    struct Opening {
        int frame = 0;
        size_t position = 0; ///< In the brisk script.
        bool afterFrame = false;
        bool isRead = false;
    };

    Session m_session;
    Script m_paced;
    Script m_brisk;
    std::optional<Opening> m_opening;
    bool m_hasDialogue = false;
};

/// The variables that have a row, and the globals and switches that have changed without one.
std::vector<expected::FinalValue> finalValuesOf(const Session& run)
{
    std::set<VariableId> variables;
    for (const Variable& variable : run.scenario().variables)
        variables.insert(variable.id);
    for (int number = 0; number < run.mission().variables.size(); ++number) {
        if (run.mission().variable({number}).changed)
            variables.insert({number});
    }
    std::vector<expected::FinalValue> values;
    for (const VariableId variable : variables) {
        if (run.state().hasVariable(variable))
            values.push_back({variable, valueOf(run.state(), variable)});
    }
    return values;
}

/// The run of another script, if every line takes effect and it comes to the same end.
std::optional<Session> sameRunWith(const Script& script, const Session& run)
{
    Session other = restarted(run);
    ScriptPlayer player(script);
    while (true) {
        while (const auto command = player.next(other)) {
            if (!applyWithEffect(other, *command)
                && !std::holds_alternative<commands::ReadOn>(*command))
                return std::nullopt;
        }
        if (other.outcome() || other.frame() >= run.frame() + (run.outcome() ? 1 : 0))
            break;
        other.step();
    }
    const auto firedAlike = [&](const Trigger& trigger) {
        return (other.mission().firingsOf(trigger.id).count > 0)
               == (run.mission().firingsOf(trigger.id).count > 0);
    };
    const auto endsAlike = [&](const expected::FinalValue& value) {
        return valueOf(other.state(), value.variable) == value.is;
    };
    const bool isSame = player.isFinished() && other.outcome() == run.outcome()
                        && std::ranges::all_of(run.scenario().triggers, firedAlike)
                        && std::ranges::all_of(finalValuesOf(run), endsAlike);
    return isSame ? std::optional(std::move(other)) : std::nullopt;
}

MissionTest testExpecting(const Session& run, const Script& commands)
{
    // A tenth of the time, or two seconds, so that small changes to movement fail no test.
    const auto slackOf = [](Milliseconds time) { return std::max<Milliseconds>(time / 10, 2000); };
    const auto latest = [&](Milliseconds time) {
        return (time + slackOf(time) + 999) / 1000 * 1000;
    };

    const Milliseconds now = timeOfFrame(run, run.frame());
    MissionTest test{.options = run.state().options(), .commands = commands};
    test.length = run.outcome() ? latest(now) : timeOfFrame(run, run.frame() - 1);
    // The test may play on for the sake of that slack, past what the run has shown.
    const auto shownUntil = run.outcome() ? std::nullopt : std::optional(test.length);
    for (const Trigger& trigger : run.designed().triggers) {
        const Firings firings = run.mission().firingsOf(trigger.id);
        const Milliseconds time = timeOfFrame(run, firings.firstFrame);
        const Milliseconds earliest = std::max<Milliseconds>(time - slackOf(time), 0) / 1000 * 1000;
        if (firings.count > 0) {
            test.expectations.push_back({expected::Fires{trigger.id, earliest}, latest(time)});
            test.length = std::max(test.length, latest(time));
        } else if (trigger.enabled) {
            test.expectations.push_back({expected::Never{trigger.id}, shownUntil});
        }
    }
    for (const expected::FinalValue& value : finalValuesOf(run))
        test.expectations.push_back({value, shownUntil});
    if (run.outcome())
        test.expectations.push_back({expected::Ends{*run.outcome()}, latest(now)});
    return test;
}

} // namespace

MissionTest recordMissionTest(const Session& session, const Script& commands)
{
    Session run = session;
    if (run.state().framesPlayed() == 0)
        run.step(); // As the shortest test does.
    const ScriptTidier scripts(run, commands);
    // Time runs during a dialogue, so the pace of reading can matter.
    if (const auto brisk = scripts.hasDialogue() ? sameRunWith(scripts.brisk(), run) : std::nullopt)
        return testExpecting(*brisk, scripts.brisk());
    return testExpecting(run, scripts.paced());
}

} // namespace sortie
