#include "core/analysis/trials/traffic_watch.h"

#include "core/model/tr.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/compass.h"
#include "core/world/world.h"

namespace sortie::trials {
namespace {

constexpr int secondsUntilJammed = 3; ///< Longer than any turn on the spot.
constexpr int secondsUntilStuck = 60;
constexpr int longestStride = 12; ///< In cells a second. Beyond that, the unit was put there.

const Clause* presentStepOf(const LiveTeam& team)
{
    const Clauses& script = team.type->script;
    return team.step >= 0 && team.step < std::ssize(script) ? &script[team.step] : nullptr;
}

/// Whether its script waits for it to get somewhere. Guards and followers stand still on purpose.
bool isUnderWay(const LiveTeam& team, const World& world)
{
    const TeamActivity activity = team.activity(world.frame);
    const Clause* step = presentStepOf(team);
    if (team.ended || team.members.empty() || activity != TeamActivity::Running)
        return !team.ended && !team.members.empty() && activity == TeamActivity::Regrouping;
    return step && !step->is(TeamStep::Guard) && !step->is(TeamStep::Do)
           && !step->is(TeamStep::Follow);
}

/// The member that is farthest from where the team wants to be. Null if none is on the map.
const Entity* laggardOf(const LiveTeam& team, const World& world)
{
    const auto lag = [&](const Entity& member) {
        return team.target.cell ? stepsBetween(member.cell(), *team.target.cell) : 0;
    };
    const Entity* laggard = nullptr;
    for (const EntityId id : team.members) {
        const Entity* member = world.entities.find(id);
        if (member && member->isActive() && (!laggard || lag(*member) > lag(*laggard)))
            laggard = member;
    }
    return laggard;
}

Mishap stuckTeam(const LiveTeam& team, int frame, Location where, const Session& session)
{
    const Sentences words(session.scenario(), session.rules());
    const Clause* step = team.regrouping ? nullptr : presentStepOf(team);
    const QString cell = words.name(where.cell);
    return {
        Mishap::Kind::StuckTeam,
        Tr::tr("Team %1 gets stuck.").arg(words.name(team.type->id)),
        team.type->id,
        frame,
        step ? Tr::tr("It gets no farther than %1 on its step “%2”.").arg(cell, words.clause(*step))
             : Tr::tr("It cannot gather, and waits at %1.").arg(cell),
        where};
}

} // namespace

void TrafficWatch::warm(HeatKind kind, Cell cell, int count)
{
    m_record.heat.add(kind, {m_floor, cell}, m_session.state().world(m_floor).floor.rect(), count);
}

void TrafficWatch::look()
{
    if (std::exchange(m_floor, m_session.state().floor()) != m_session.state().floor()) {
        m_tracks.clear();
        m_efforts.clear();
    }
    std::vector<Track> tracks;
    tracks.reserve(m_tracks.size() + 1);
    auto known = m_tracks.begin();
    for (const Entity& unit : m_session.world().entities) {
        if (!unit.isShown() || !unit.type->isMobile())
            continue;
        while (known != m_tracks.end() && known->unit < unit.id)
            ++known;
        const bool isKnown = known != m_tracks.end() && known->unit == unit.id;
        tracks.push_back(follow(unit, isKnown ? *known : Track{unit.id, unit.position}));
    }
    m_tracks = std::move(tracks);
    watchTeams();
}

TrafficWatch::Track TrafficWatch::follow(const Entity& unit, Track track)
{
    const Cell from = cellOf(track.position);
    const Cell to = unit.cell();
    const bool hasMoved = std::exchange(track.position, unit.position) != unit.position;
    if (unit.team != noLiveTeam)
        noteProgress(unit, from);
    if (unit.is(ObjectKind::Aircraft))
        return track;

    const int steps = stepsBetween(from, to);
    for (int step = steps > longestStride ? steps : 1; step > 0 && step <= steps; ++step) {
        warm(HeatKind::Travel,
             cellOf(centreOf(from).moved((to.x - from.x) * cellSpan * step / steps,
                                         (to.y - from.y) * cellSpan * step / steps)));
    }

    const bool fights = unit.firedAt > m_session.world().frame
                                           - secondsUntilJammed * m_session.rules().framesPerSecond;
    const bool isHeldUp = !hasMoved && unit.motion.destination && !fights;
    track.secondsHeldUp = isHeldUp ? track.secondsHeldUp + 1 : 0;
    if (track.secondsHeldUp >= secondsUntilJammed)
        warm(HeatKind::Jams, to,
             track.secondsHeldUp == secondsUntilJammed ? secondsUntilJammed : 1);
    return track;
}

/// To shuffle about or to drive in circles is no progress. To fight is, and so is to rearm.
void TrafficWatch::noteProgress(const Entity& member, Cell before)
{
    const auto found = m_efforts.find(member.team);
    if (found == m_efforts.end())
        return;
    Effort& effort = found->second;
    const bool rearms =
        member.is(ObjectKind::Aircraft) && member.type->primary && member.ammo < member.type->ammo;
    if (rearms || member.firedAt >= effort.progressAt
        || (member.cell() != before && effort.reached.emplace(member.id, member.cell()).second))
        effort.progressAt = m_session.world().frame;
}

void TrafficWatch::watchTeams()
{
    const World& world = m_session.world();
    std::map<LiveTeamId, Effort> efforts;
    for (const LiveTeam& team : world.teams) {
        if (!isUnderWay(team, world))
            continue;
        efforts.insert(m_efforts.extract(team.id));
        const int since =
            efforts.try_emplace(team.id, Effort{world.frame}).first->second.progressAt;
        const bool isStuck =
            world.frame - since >= secondsUntilStuck * world.rules->framesPerSecond;
        const Entity* laggard = isStuck ? laggardOf(team, world) : nullptr;
        if (!laggard)
            continue;
        // One that has given up has no destination, and would not count as held up.
        if (!laggard->motion.destination)
            warm(HeatKind::Jams, laggard->cell());
        const bool isKnown = std::ranges::any_of(m_record.mishaps, [&](const Mishap& mishap) {
            return mishap.kind == Mishap::Kind::StuckTeam
                   && mishap.subject == ElementRef(team.type->id);
        });
        if (!isKnown)
            m_record.mishaps.push_back(
                stuckTeam(team, since, {m_floor, laggard->cell()}, m_session));
    }
    m_efforts = std::move(efforts);
}

/// A passenger has no track, and dies where its transport does.
void TrafficWatch::noteIfDead(const Entity& unit)
{
    if (unit.health <= 0 && m_floor == m_session.state().floor()
        && std::ranges::binary_search(m_tracks, unit.id, {}, &Track::unit))
        warm(HeatKind::Deaths, unit.cell());
}

void TrafficWatch::finish()
{
    for (const Entity& unit : m_session.world().entities) {
        if (unit.life == Life::Dying)
            noteIfDead(unit);
    }
}

} // namespace sortie::trials
