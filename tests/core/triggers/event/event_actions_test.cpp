// Each action is measured against the same play in which its trigger does not fire.

#include "core/rules/vocabulary/event_words.h"
#include "tests/core/triggers/event/event_scene.h"
#include "tests/core/world/field.h"

using namespace sortie;
using namespace sortie::test;

namespace {

using ActionMeasure = std::function<int(const Session&)>;

struct ActionCase {
    EventAction action;
    QByteArray clause;       ///< The USSR's trigger `t` runs it in frame 50.
    ActionMeasure measure{}; ///< None for an action that must change nothing.
    int without = 0;
    int with = 1;
    QByteArrayList others{}; ///< Further triggers.
    int measuredAt = 51;
};

namespace action_measures {

constexpr HouseId ussr{2};

ActionMeasure frameOf(Outcome outcome)
{
    return
        [=](const Session& session) { return session.outcome() == outcome ? session.frame() : 0; };
}

ActionMeasure sovietFlag(bool House::*flag)
{
    return [=](const Session& session) { return session.world().house(ussr).*flag; };
}

template <class Predicate>
ActionMeasure objectsWith(Predicate predicate)
{
    return [=](const Session& session) {
        int count = 0;
        for (const Entity& entity : session.world().entities)
            count += entity.isAlive() && predicate(entity) ? 1 : 0;
        return count;
    };
}

ActionMeasure objectsOf(const QString& type)
{
    return objectsWith([=](const Entity& entity) { return entity.type->name.key == type; });
}

/// Whether `inside` is revealed while `outside` is not.
ActionMeasure revealed(Cell inside, std::optional<Cell> outside = {})
{
    return [=](const Session& session) {
        const World& world = session.world();
        return world.isRevealed(inside) && !(outside && world.isRevealed(*outside));
    };
}

ActionMeasure shown(MessageKind kind, const QString& text)
{
    return [=](const Session& session) {
        return std::ranges::any_of(session.mission().messages, [&](const ShownMessage& message) {
            return message.kind == kind && message.text == text;
        });
    };
}

ActionMeasure held(Special special, bool oneTime)
{
    return [=](const Session& session) {
        const SpecialWeapon& weapon =
            session.world().house(ussr).specials[static_cast<size_t>(special)];
        return weapon.held && weapon.oneTime == oneTime && !weapon.isReady();
    };
}

int teams(const Session& session)
{
    return static_cast<int>(std::ranges::count(session.world().teams, false, &LiveTeam::ended));
}

int timer(const Session& session)
{
    return session.mission().timer.frames;
}

int global1(const Session& session)
{
    return static_cast<int>(session.mission().value({1}));
}

} // namespace action_measures

const std::vector<ActionCase>& actionCases()
{
    using enum EventAction;
    using namespace action_measures;
    const auto atStart = [](const QByteArray& actions) {
        return QByteArrayList{"name: start, when: {elapsed: 0s}, do: [" + actions + ']'};
    };
    const QByteArrayList running = atStart("{set-timer: 1m}");
    const QByteArrayList stopped = atStart("{set-timer: 1m}, stop-timer");
    constexpr int left = 900 - 51;

    // clang-format off
    static const std::vector<ActionCase> cases{
        {None, "none"},
        {Win, "{win: Greece}", frameOf(Outcome::Won), 0, 77, {}, 100},
        {Win, "{win: England}", frameOf(Outcome::Lost), 0, 77, {}, 100},
        {Lose, "{lose: Greece}", frameOf(Outcome::Lost), 0, 77, {}, 100},
        {Lose, "{lose: USSR}", frameOf(Outcome::Won), 0, 77, {}, 100},
        {BeginProduction, "{begin-production: USSR}", sovietFlag(&House::producing)},
        {CreateTeam, "{create-team: patrol}", teams},
        {CreateTeam, "{create-team: patrol}", objectsOf("TRUK"), 1, 1},
        {DestroyTeams, "{destroy-teams: patrol}", teams, 2, 0,
         atStart("{create-team: patrol}, {create-team: patrol}")},
        {DestroyTeams, "{destroy-teams: patrol}", objectsOf("TRUK"), 1, 1,
         atStart("{create-team: patrol}")},
        {AllHunt, "{all-hunt: USSR}",
         objectsWith([](const Entity& unit) {
             return unit.type->name.key == "3TNK" && unit.order == Order::Hunt;
         })},
        {Reinforce, "{reinforce: patrol}", objectsOf("TRUK"), 1, 3},
        {DropFlare, "{drop-flare: 0}", revealed({64, 50}, Cell{65, 50})},
        {FireSale, "{fire-sale: USSR}", sovietFlag(&House::sellingUp)},
        {PlayMovie, "{play-movie: AAGUN}", shown(MessageKind::Movie, "AAGUN")},
        {ShowText, "{show-text: 200}", shown(MessageKind::Text, "Hold on.")},
        // A message stays for 0.6 minutes.
        {ShowText, "{show-text: 200}", shown(MessageKind::Text, "Hold on."), 0, 1, {}, 585},
        {ShowText, "{show-text: 200}", shown(MessageKind::Text, "Hold on."), 0, 0, {}, 591},
        {DestroyTrigger, "{destroy-trigger: later}", global1, 1, 0,
         {"name: later, when: {elapsed: 6s}, do: [{set-global: 1}]"}, 100},
        {BeginAutocreate, "{begin-autocreate: USSR}", sovietFlag(&House::alerted)},
        {Unused, "unused"},
        // Only the player's blocks count; the schedule's tests have those.
        {AllowWin, "allow-win", frameOf(Outcome::Won), 57, 57,
         {"name: win, when: {global-set: 8}, do: [{win: Greece}]"}, 100},
        {RevealAll, "reveal-all", revealed({95, 95})},
        {RevealAround, "{reveal-around: 0}", revealed({70, 50}, Cell{71, 50})},
        {RevealZone, "{reveal-zone: 0}", revealed({89, 95}, Cell{93, 50})},
        {PlaySound, "{play-sound: GIRLOKAY}", shown(MessageKind::Sound, "a civilian answers")},
        {PlayMusic, "{play-music: BIGF226M}", shown(MessageKind::Music, "BIGF226M")},
        {PlaySpeech, "{play-speech: MISNWON1}", shown(MessageKind::Speech, "mission accomplished")},
        {ForceTrigger, "{force-trigger: idle}", global1, 0, 1,
         {"name: idle, when: none, do: [{set-global: 1}]"}},
        {StartTimer, "start-timer", timer, 900, 899, stopped},
        {StopTimer, "stop-timer", timer, 900 - 60, 900 - 50, running, 60},
        {ExtendTimer, "{extend-timer: 6s}", timer, left, left + 90, running},
        {ExtendTimer, "{extend-timer: 6s}", timer, 900, 899 + 90, stopped},
        {ShortenTimer, "{shorten-timer: 6s}", timer, 900, 899 - 90, stopped},
        {ShortenTimer, "{shorten-timer: 2m}", timer, left, 0, running},
        {SetTimer, "{set-timer: 12s}", timer, 900, 179, stopped},
        {SetGlobal, "{set-global: 1}", global1},
        {ClearGlobal, "{clear-global: 1}", global1, 1, 0, atStart("{set-global: 1}")},
        {AutoBaseBuilding, "{auto-base-building: 'on'}", sovietFlag(&House::buildsBase)},
        {AutoBaseBuilding, "{auto-base-building: 'on'}", sovietFlag(&House::producing)},
        {AutoBaseBuilding, "{auto-base-building: 'on'}", sovietFlag(&House::alerted)},
        {AutoBaseBuilding, "{auto-base-building: 'off'}", sovietFlag(&House::buildsBase), 1, 0,
         {"name: start, owner: USSR, when: {elapsed: 0s}, do: [{auto-base-building: 'on'}]"}},
        {GrowShroud, "grow-shroud", revealed({66, 50}, Cell{70, 50}), 0, 1,
         atStart("{reveal-around: 0}")},
        // From a list it fails, so the second action is there to spend the trigger.
        {DestroyAttached, "destroy-attached, none", objectsOf("TRUK"), 1, 0},
        {OneTimeSpecial, "{one-time-special: sonar-pulse}", held(Special::Sonar, true)},
        // It needs its building, which by itself gives the Soviets none.
        {RepeatingSpecial, "{repeating-special: nuclear-bomb}", held(Special::Nuke, false)},
        {PreferredTarget, "{preferred-target: harvesters}"},
        // The silo is not even its owner's.
        {LaunchNukes, "launch-nukes",
         objectsWith([](const Entity& silo) { return silo.gunnery.launchAt.has_value(); })},
    };
    // clang-format on
    return cases;
}

} // namespace

class EventActionsTest : public QObject {
    Q_OBJECT

    /// A river parts the five eastern columns from the rest.
    static Scenario sceneOf(const ActionCase& one)
    {
        // An attachment would be checked again inside the actions that reveal it.
        const QByteArray tag = one.action == EventAction::DestroyAttached ? ", trigger: t" : "";
        const QByteArray silo = one.action == EventAction::RepeatingSpecial ? "USSR" : "Ukraine";
        Scenario scenario = eventScene(
            one.others
                + QByteArrayList{"name: t, owner: USSR, when: {global-set: 9}, do: [" + one.clause
                                 + ']'},
            "{type: TRUK, house: USSR, at: [80, 80]" + tag
                + "},"
                  "{type: 3TNK, house: USSR, at: [70, 90], order: sleep},"
                  "{type: MSLO, house: "
                + silo + ", at: [40, 90]}",
            "messages: {200: Hold on.}\nwaypoints: [{number: 0, at: [60, 50]}]\n"
            "teams: [{name: patrol, house: USSR, members: [TRUK x2], script: [{guard: 1m}]}]");
        flood(scenario, {90, 32, 1, 64});
        return scenario;
    }

private slots:
    void everyActionHasACase()
    {
        for (const Entry& entry : eventActionEntries())
            QVERIFY2(entry.facts.needs.has(Feature::Design)
                         || std::ranges::count(actionCases(), std::get<EventAction>(entry.word),
                                               &ActionCase::action)
                                > 0,
                     entry.key);
    }

    void hasItsEffect_data()
    {
        QTest::addColumn<int>("position");
        for (int position = 0; const ActionCase& one : actionCases()) {
            QTest::addRow("%d %s", position, findEntry(one.action)->key) << position;
            ++position;
        }
    }

    void hasItsEffect()
    {
        QFETCH(const int, position);
        const ActionCase& one = actionCases().at(position);
        Play idle(sceneOf(one));
        Play fired = idle.until(50, "30 global 8 set");
        idle.until(one.measuredAt);
        fired.until(one.measuredAt, "50 global 9 set");

        const QString line = QString("50 fire t 1 %1 %2")
                                 .arg(static_cast<int>(one.action))
                                 .arg(one.action == EventAction::DestroyAttached ? "failed" : "ok");
        QCOMPARE(fired.lines().filter("fire t 1"), QStringList{line});
        QCOMPARE(fired.session.mission().crashes.size(), 0);
        if (one.measure) {
            QCOMPARE(one.measure(idle.session), one.without);
            QCOMPARE(one.measure(fired.session), one.with);
        } else {
            QVERIFY(fired.session.world() == idle.session.world());
            QVERIFY(fired.session.mission().messages.isEmpty());
        }
    }

    void destroyAttachedKillsTheVisitorAndTheCarriers()
    {
        Play play(eventScene(
            {"name: t, when: {entered-by: Greece}, cells: [[50, 50]], do: [destroy-attached]"},
            "{type: SILO, house: USSR, at: [80, 80], trigger: t},"
            "{type: POWR, house: USSR, at: [70, 80]}"));
        QCOMPARE(actionsThatRan(play.until(20, "10 enter scout 50,50")), "10 t");
        QCOMPARE(countOnField(play, "JEEP"), 0);
        QCOMPARE(countOnField(play, "SILO"), 0);
        QCOMPARE(countOnField(play, "POWR"), 1);
    }

    void whereTheGameWouldCrashPlayNamesTheCauseAndGoesOn_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("{create-team: ~}") << "names no team";
        QTest::newRow("{drop-flare: 5}") << "waypoint that is not on the map";
        QTest::newRow("{show-text: 0}") << "message number";
        QTest::newRow("{one-time-special: sonar-pulse}") << "needs an owner";
    }

    void whereTheGameWouldCrashPlayNamesTheCauseAndGoesOn()
    {
        QFETCH(const QString, cause);
        Scenario scenario =
            eventScene({"name: bad, when: {elapsed: 0s}, do: ["
                        + QByteArray(QTest::currentDataTag()) + ", {set-global: 1}]"});
        editLogic(scenario, {0}).owner = noHouse;
        Play play(scenario);
        const MissionState& mission = play.until(5).session.mission();
        QCOMPARE(mission.crashes.size(), 1);
        QVERIFY2(mission.crashes[0].text.contains(cause), qPrintable(mission.crashes[0].text));
        QVERIFY(mission.crashes[0].subject == ElementRef(play.trigger("bad")));
        QCOMPARE(mission.value({1}), 1);
    }
};

SORTIE_SUITE(EventActionsTest)
#include "event_actions_test.moc"
