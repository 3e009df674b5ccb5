#include "core/analysis/trials/run_record.h"

#include "core/analysis/trials/standings.h"
#include "core/analysis/trials/traffic_watch.h"
#include "core/model/tr.h"
#include "core/model/trigger_parts.h"
#include "core/play/progress.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/rules/vocabulary/scan_words.h"
#include "core/triggers/scan/scan_schedule.h"
#include "core/world/world.h"

namespace sortie::trials {
namespace {

/// Plays one run as `sortie play` would, and changes nothing in it by looking on.
class Recorder {
public:
    Recorder(Session session, const Scenario& written, const Plan& plan)
        : m_session(std::move(session)), m_written(written), m_plan(plan), m_player(plan.script)
    {
        m_record.seats = seatsOf(m_session);
        m_record.sides = sidesOf(m_record.seats, m_session.world());
    }

    std::optional<RunRecord> play(const std::function<bool()>& goesOn)
    {
        const int second = m_session.rules().framesPerSecond;
        const int interval = chartInterval(m_plan, m_session.rules());
        noteEvents(m_session.frame());
        while (!m_session.outcome()) {
            const int frame = m_session.frame();
            if (const int played = m_session.state().framesPlayed(); played % second == 0) {
                if (goesOn && !goesOn())
                    return std::nullopt;
                m_traffic.look();
                if (played % interval == 0)
                    noteMeans(static_cast<size_t>(played / interval));
            }
            if (frame >= m_plan.frames)
                break;
            giveCommands();
            if (!m_player.hasEnded())
                m_session.step(nullptr, nullptr, &m_traffic);
            noteEvents(frame);
            if (m_player.hasEnded())
                break;
        }
        finish();
        return std::move(m_record);
    }

private:
    [[nodiscard]] QString lineOf(const Command& command) const
    {
        return writeCommand(command, m_written, m_session.rules());
    }

    void giveCommands()
    {
        while (const auto command = m_player.next(m_session)) {
            const Result<void> done = m_session.apply(*command, nullptr, &m_traffic);
            if (done || m_session.outcome() || std::exchange(m_wasRefused, true))
                continue;
            m_record.mishaps.push_back(
                {.kind = Mishap::Kind::Script,
                 .text = Tr::tr("Some of the commands do nothing."),
                 .frame = m_session.frame(),
                 .detail =
                     Tr::tr("The first is “%1”. %2").arg(lineOf(*command), done.error().message)});
        }
    }

    void noteEvents(int frame)
    {
        const MissionState& mission = m_session.mission();
        if (mission.firings.size() != m_fired.size())
            noteFirings();
        for (; m_remarks < mission.remarks.size(); ++m_remarks) {
            const QString& text = mission.remarks[m_remarks];
            if (std::ranges::count(mission.crashes, text, &Crash::text) == 0)
                m_record.mishaps.push_back({Mishap::Kind::Remark, text, {}, frame});
        }
        for (; m_crashes < mission.crashes.size(); ++m_crashes) {
            const Crash& crash = mission.crashes[m_crashes];
            m_record.mishaps.push_back(
                {Mishap::Kind::Crash, crash.text, wholeOf(crash.subject), frame});
        }
    }

    void noteFirings()
    {
        std::map<std::optional<EventId>, Firing> fresh;
        for (const auto& [trigger, firings] : m_session.mission().firings.asKeyValueRange()) {
            if (!m_fired.contains(trigger))
                fresh[firings.last.event] = {trigger, firings.firstFrame};
        }
        for (const auto& [event, firing] : fresh) {
            m_fired.insert(firing.trigger);
            if (!isPart(firing.trigger))
                m_record.firings.push_back(firing);
        }
    }

    void noteMeans(size_t sample)
    {
        const World& world = m_session.world();
        std::vector<Means> means(world.houses.size());
        const bool hasPrices = world.has(Feature::Production);
        for (const Entity& unit : world.entities) {
            if (unit.isAlive() && unit.type->isMobile() && world.hasHouse(unit.house))
                means[unit.house.value].army += !hasPrices           ? 1
                                                : unit.type->primary ? unit.type->cost
                                                                     : 0;
        }
        const auto& players = m_session.state().scan().players;
        for (const House& house : world.houses) {
            Means& own = means[house.id.value];
            const bool isPresent = house.owned != decltype(house.owned){};
            own.money =
                world.has(Feature::PlayerSlots) && house.id.value < std::ssize(players)
                    ? std::int64_t{players[house.id.value].resource(ScanResource::OreAndGas)}
                    : house.credits();
            // Files give money to houses that never appear.
            if (isPresent || (!hasPrices && own.money > 0) || m_record.means.contains(house.id)) {
                m_record.means[house.id].resize(sample);
                m_record.means[house.id].push_back(own);
            }
        }
    }

    void finish()
    {
        m_traffic.finish();
        noteStandings(m_record, m_session);
        for (const Trigger& trigger : m_session.designed().triggers) {
            if (!trigger.objective() || m_fired.contains(trigger.id))
                continue;
            const ObjectiveState state = stateOfObjective(trigger, m_session);
            if (state == ObjectiveState::Achieved)
                m_record.kept.push_back(trigger.id);
            else if (state == ObjectiveState::Failed)
                m_record.failed.push_back(trigger.id);
        }
        if (const TimedCommand* wait = m_player.waitingAt(); wait && !m_session.outcome()) {
            m_record.mishaps.push_back(
                {.kind = Mishap::Kind::Script,
                 .text = Tr::tr("The script was still waiting at “%1”.").arg(lineOf(wait->command)),
                 .frame = m_session.frame()});
        }
    }

    Session m_session;
    const Scenario& m_written;
    const Plan& m_plan;
    ScriptPlayer m_player;
    RunRecord m_record;
    TrafficWatch m_traffic{m_session, m_record};
    QSet<TriggerId> m_fired;
    qsizetype m_remarks = 0; ///< How many have been noted.
    qsizetype m_crashes = 0;
    bool m_wasRefused = false;
};

} // namespace

int chartInterval(const Plan& plan, const Rules& rules)
{
    constexpr int mostSamples = 360;
    const int seconds = (plan.frames - plan.options.firstFrame) / rules.framesPerSecond;
    return std::max(1, seconds / mostSamples) * rules.framesPerSecond;
}

std::optional<RunRecord> recordRun(Session session, const Scenario& written, const Plan& plan,
                                   const std::function<bool()>& goesOn)
{
    return Recorder(std::move(session), written, plan).play(goesOn);
}

} // namespace sortie::trials
