#include "core/analysis/why/explainer.h"
#include "core/play/history.h"
#include "core/project/project.h"
#include "core/triggers/event/event_schedule.h"
#include "core/world/objects.h"
#include "tests/core/play/random_play.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

void assertNoDanglingIds(const World& world)
{
    for (const Entity& entity : world.entities) {
        RC_ASSERT(entity.life != Life::Gone);
        RC_ASSERT(world.hasHouse(entity.house));
        if (!entity.isAlive())
            continue;
        RC_ASSERT((entity.team == noLiveTeam || findTeam(world, entity.team)));
        RC_ASSERT((entity.carrier == noEntity || world.entities.find(entity.carrier)));
        for (const EntityId passenger : entity.cargo) {
            RC_ASSERT(world.entities.find(passenger) != nullptr);
            RC_ASSERT(world.entities.find(passenger)->carrier == entity.id);
        }
    }
    for (const LiveTeam& team : world.teams) {
        for (const EntityId member : team.members) {
            RC_ASSERT(world.entities.find(member) != nullptr);
            RC_ASSERT(world.entities.find(member)->team == team.id);
        }
    }
    world.bounds().forEachCell([&](Cell cell) {
        const auto [unit, building] = world.occupants.at(cell);
        if (unit != noEntity || building != noEntity) {
            RC_ASSERT((unit == noEntity || world.entities.find(unit)));
            RC_ASSERT((building == noEntity || world.entities.find(building)));
        }
    });
}

/// The triggers' state in words: latches, countdowns, attachments and fates.
std::string triggerStateOf(const Session& session, const Trace& trace)
{
    QString text = QString::number(session.mission().eventCount);
    for (const Trigger& trigger : session.scenario().triggers)
        text += plainText(Explainer(session, trace).trigger(trigger.id));
    return text.toStdString();
}

/// Whether the statements on its events say that the trigger's condition holds.
bool isSaidToHold(const Explanation& answer, const EventTrigger& body)
{
    std::vector<Explanation> events = answer.causes;
    std::erase_if(events, [](const Explanation& each) { return each.finding == Finding::Fact; });
    events.resize(std::min<size_t>(events.size(), body.eventsInUse()));
    const auto met = std::ranges::count(events, Finding::Met, &Explanation::finding);
    return met >= (body.mode == EventMode::And ? 2 : 1);
}

} // namespace

class PlayPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyContinuesIdenticallyUnderRandomCommands()
    {
        REQUIRE_SHARED_FILES();
        const QStringList missions = sharedFiles("corpus/red-alert/missions");
        QVERIFY(rc::check([&] {
            const QString path = anyOf(missions);
            RC_LOG() << path.toStdString() << '\n';
            const Project project = *openProject(path);
            Session session(project.scenario, project.rules, {.seed = 1U + anyUpTo(99)});
            std::optional<Session> copy;
            Trace trace;
            Trace copysTrace;
            const int copiedAfter = anyUpTo(30);

            for (int turn = 0; turn < 40 && !session.outcome(); ++turn) {
                if (turn == copiedAfter) {
                    copy = session;
                    trace.clear();
                }
                const Command command = randomCommand(session.world());
                const Script script{{session.frame(), command}};
                const int until = session.frame() + 1 + anyUpTo(40);
                RC_LOG() << writeScript(script, project.scenario, *project.rules).toStdString();
                playScript(session, script, until, &trace);
                assertNoDanglingIds(session.world());
                if (copy)
                    playScript(*copy, script, until, &copysTrace);
            }
            RC_ASSERT((!copy || (copy->world() == session.world() && copysTrace == trace)));
        }));
    }

    void everyCommandSurvivesItsText()
    {
        const Play play(scenarioOf("[UNITS]\n0=Greece,JEEP,256,5160,0,Guard,None\n[INFANTRY]\n"
                                   "0=USSR,E1,256,5170,1,Guard,0,None\n"
                                   "1=USSR,E1,256,5170,2,Guard,0,None\n"));
        const Scenario& scenario = play.session.scenario();
        QVERIFY(rc::check([&] {
            const Command command = randomCommand(play.session.world());
            const QString text = writeCommand(command, scenario, play.session.rules());
            const auto read = readCommand(text, scenario, play.session.rules());
            RC_ASSERT(static_cast<bool>(read));
            RC_ASSERT(writeCommand(*read, scenario, play.session.rules()) == text);
        }));
    }

    void rewindingGivesTheStateOfAStraightRun()
    {
        QVERIFY(rc::check([] {
            const QByteArray web = randomWeb();
            const QString moves = randomDeeds(0, 600);
            RC_LOG() << web.toStdString() << moves.toStdString();
            const Play start(scenarioOf(web));
            History history(start.session,
                            *readScript(moves, start.session.scenario(), start.session.rules()));
            history.seek(600);
            for (int jumps = 0; jumps < 4; ++jumps) {
                const int frame = anyUpTo(700);
                history.seek(frame);
                Play straight = start;
                ScriptPlayer player(history.commands());
                for (player.applyDue(straight.session, &straight.trace);
                     straight.session.frame() < frame;
                     player.applyDue(straight.session, &straight.trace))
                    straight.session.step(&straight.trace);
                RC_ASSERT((history.session().world() == straight.session.world()));
                RC_ASSERT(std::ranges::equal(history.traceSoFar(), straight.trace));
                RC_ASSERT(triggerStateOf(history.session(), history.trace())
                          == triggerStateOf(straight.session, straight.trace));
                if (anyUpTo(1) == 0)
                    RC_ASSERT(static_cast<bool>(history.give(commands::SetGlobal{{anyUpTo(3)}})));
            }
        }));
    }

    void whatIsSaidNeverToFireDoesNot()
    {
        int claims = 0;
        QVERIFY(rc::check([&] {
            const QByteArray web = randomWeb();
            const int now = anyUpTo(400);
            const QString before = randomDeeds(0, now + 1);
            const QString after = randomDeeds(now, 600);
            RC_LOG() << web.toStdString() << before.toStdString() << now << '\n'
                     << after.toStdString();
            Play play(scenarioOf(web));
            const Play then = play.until(now, before);
            play.until(now + 1'200, after);
            for (const Trigger& trigger : then.session.scenario().triggers) {
                const Explanation answer = Explainer(then.session, then.trace).trigger(trigger.id);
                RC_LOG() << plainText(answer).toStdString();
                RC_ASSERT((answer.finding == Finding::Met)
                          == (then.session.mission().firingsOf(trigger.id).count > 0));
                if (answer.finding == Finding::Never) {
                    ++claims;
                    RC_ASSERT(play.session.mission().firingsOf(trigger.id).count == 0);
                }
            }
        }));
        QVERIFY(claims > 30);
    }

    void theNextFiringIsForetold()
    {
        int foretold = 0;
        QVERIFY(rc::check([&] {
            const QByteArray web = randomWeb();
            const QString moves = randomDeeds(0, 40);
            RC_LOG() << web.toStdString() << moves.toStdString();
            Play play(scenarioOf(web));
            play.until(60, moves);
            for (int frame = 60; frame < 600; frame += frame % 90 == 0 ? 1 : 90 - frame % 90) {
                const Play then = play.until(frame);
                play.until(frame + 1);
                const auto fresh = std::span(play.trace).subspan(then.trace.size());
                const auto* first = fresh.empty() ? nullptr : fresh.front().as<traced::Fired>();
                for (const Trigger& trigger : then.session.scenario().triggers) {
                    const Explanation answer =
                        Explainer(then.session, then.trace).trigger(trigger.id);
                    if (answer.finding == Finding::Met)
                        continue;
                    const EventTrigger& body = *trigger.as<EventTrigger>();
                    const bool holds = isSaidToHold(answer, body);
                    RC_LOG() << frame << ' ' << plainText(answer).toStdString();
                    if (first && first->trigger == trigger.id) {
                        ++foretold;
                        RC_ASSERT(holds);
                    } else if (holds && body.persistence != Persistence::SemiPersistent
                               && answer.finding != Finding::Never) {
                        // Only something that happens first can stand in its way.
                        RC_ASSERT(!fresh.empty());
                    }
                }
            }
        }));
        QVERIFY(foretold > 10);
    }
};

SORTIE_SUITE(PlayPropertiesTest)
#include "play_properties_test.moc"
