// Each event fires at the frame of its cause, and not for something that only resembles it.

#include "core/rules/vocabulary/event_words.h"
#include "tests/core/triggers/event/event_scene.h"
#include "tests/core/world/field.h"

using namespace sortie;
using namespace sortie::test;

namespace {

struct EventCase {
    EventCondition event;
    QByteArray keys;    ///< Of the trigger `t`.
    QByteArray objects; ///< Beside the scout.
    QString nearMiss;
    QString cause;
    int frame = 50;
    QByteArrayList others{}; ///< Further triggers.
};

const std::vector<EventCase>& eventCases()
{
    using enum EventCondition;
    const auto soviet = [](const QByteArray& name, const QByteArray& type, int x,
                           const QByteArray& more = {}) {
        return "{name: " + name + ", type: " + type + ", house: USSR, at: [" + QByteArray::number(x)
               + ", 70], order: sleep" + more + "}, ";
    };
    const QByteArray tagged = ", trigger: t";
    const QByteArray truck = soviet("truck", "TRUK", 60);
    const QByteArray silo = soviet("silo", "SILO", 66);
    const QByteArray barracks = soviet("barracks", "BARR", 72);
    const QByteArray cottage = soviet("cottage", "V01", 78);
    const QByteArray helicopter = soviet("helicopter", "TRAN", 84);
    const QByteArray ally = "{name: ally, type: TRUK, house: England, at: [36, 36]}, ";
    // A building stays for 8 frames after its death.
    constexpr int afterCollapse = 58;

    // clang-format off
    static const std::vector<EventCase> cases{
        {None, "when: none, cells: [[50, 50]]", "", "50 enter scout 50,50", "50 global 1 set", 50,
         {"name: forcer, when: {global-set: 1}, do: [{force-trigger: t}]"}},
        {EnteredBy, "when: {entered-by: Greece}, cells: [[50, 50]]", ally,
         "50 enter ally 50,50\n50 enter scout 51,50", "50 enter scout 50,50"},
        {EnteredBy, "when: {entered-by: Greece}", soviet("dome", "DOME", 60, tagged),
         "50 spy dome Greece", "50 capture dome Greece"},
        {Spied, "when: spied", soviet("dome", "DOME", 60, tagged) + silo,
         "50 spy silo Greece\n50 capture dome Greece", "50 spy dome England"},
        // It names the victim.
        {Thieved, "owner: Greece, when: {thieved: USSR}",
         silo + "{name: ours, type: SILO, house: Greece, at: [42, 40]}",
         "50 capture ours USSR", "50 capture silo Greece"},
        {Discovered, "when: discovered", soviet("dome", "DOME", 80, tagged) + truck,
         "50 enter scout 60,68", "50 enter scout 80,68"},
        {HouseDiscovered, "owner: Greece, when: {house-discovered: USSR}",
         truck + "{type: TRUK, house: Ukraine, at: [80, 50]}",
         "50 enter scout 80,48", "50 enter scout 60,68"},
        {Attacked, "when: attacked", soviet("truck", "TRUK", 60, tagged),
         "50 damage truck 5\n51 destroy truck", "50 damage truck 5 scout"},
        {Destroyed, "when: destroyed", soviet("truck", "TRUK", 60, tagged),
         "50 damage truck 5 scout\n51 evacuate truck", "50 destroy truck"},
        {Destroyed, "when: destroyed", soviet("dome", "DOME", 60, tagged),
         "50 spy dome Greece", "50 capture dome Greece"},
        // Always true, so only its partner can hold it back.
        {Any, "owner: Greece, when: {all: [any-event, {global-set: 1}]}", "", "",
         "50 global 1 set"},
        {AllUnitsDestroyed, "owner: Greece, when: {all-units-destroyed: USSR}",
         truck + soviet("other", "TRUK", 63) + silo + helicopter,
         "50 destroy truck", "40 destroy other\n50 destroy truck"},
        {AllBuildingsDestroyed, "owner: Greece, when: {all-buildings-destroyed: USSR}",
         truck + silo + cottage, "50 destroy truck\n50 destroy cottage", "50 destroy silo",
         afterCollapse},
        {AllDestroyed, "owner: Greece, when: {all-destroyed: USSR}", truck + silo + helicopter,
         "50 destroy truck", "40 capture silo Greece\n50 destroy truck"},
        {Credits, "owner: USSR, when: {credits: 700}", "",
         "50 credits USSR 699\n50 credits Greece 700", "50 credits USSR 700"},
        {TimerExpired, "when: timer-expired", "", "20 timer 30\n40 timer 900", "20 timer 30"},
        {Elapsed, "when: {all: [{elapsed: 6s}, {global-clear: 1}]}", "", "89 global 1 set", "", 90},
        {BuildingsLost, "owner: USSR, when: {buildings-lost: 2}", truck + silo + barracks,
         "40 destroy silo\n50 destroy truck", "40 capture silo Greece\n50 destroy barracks"},
        {UnitsLost, "owner: USSR, when: {units-lost: 2}", truck + silo + helicopter,
         "40 destroy truck\n50 capture silo Greece\n50 destroy scout",
         "40 destroy truck\n50 destroy helicopter"},
        {NoFactories, "owner: USSR, when: no-factories", silo + barracks,
         "50 destroy silo", "50 destroy barracks", afterCollapse},
        {CivilianEvacuated, "owner: USSR, when: civilian-evacuated",
         soviet("civilian", "C1", 60) + soviet("soldier", "E1", 64),
         "50 evacuate soldier\n50 destroy civilian", "50 evacuate civilian"},
        {BuiltBuilding, "owner: Greece, when: {built-building: POWR}", "",
         "50 build Greece SILO\n50 build USSR POWR 80,80", "50 build Greece POWR"},
        {BuiltVehicle, "owner: Greece, when: {built-vehicle: TRUK}", "",
         "50 build Greece JEEP\n50 spawn Greece TRUK 44,44", "50 build Greece TRUK"},
        {BuiltInfantry, "owner: Greece, when: {built-infantry: E3}", "",
         "50 build Greece E1\n50 spawn Greece E3 44,44", "50 build Greece E3"},
        {BuiltAircraft, "owner: Greece, when: {built-aircraft: HELI}", "",
         "50 build Greece TRAN\n50 build USSR HELI 80,80", "50 build Greece HELI"},
        {TeamLeavesMap, "owner: USSR, when: {team-leaves-map: convoy}", "",
         "50 destroy team:convoy/1/1", "50 evacuate team:convoy/1/1", 50,
         {"name: send, when: {elapsed: 0s}, do: [{reinforce: convoy}]"}},
        {ZoneEntry, "when: {zone-entry: Greece}, cells: [[94, 40]]", ally,
         "50 enter scout 89,40\n50 enter ally 93,50", "50 enter scout 93,60"},
        {CrossesRow, "when: {crosses-row: Greece}, cells: [[50, 50]]", ally,
         "50 enter scout 50,51\n50 enter ally 70,50", "50 enter scout 70,50"},
        {CrossesColumn, "when: {crosses-column: Greece}, cells: [[50, 50]]", ally,
         "50 enter scout 51,50\n50 enter ally 50,70", "50 enter scout 50,70"},
        {GlobalSet, "when: {global-set: 1}", "", "50 global 2 set", "50 global 1 set"},
        {GlobalClear, "when: {global-clear: 1}", "", "0 global 1 set\n50 global 2 clear",
         "0 global 1 set\n50 global 1 clear"},
        // The game's test is switched off, so a standing fake does not hold it back.
        {FakesDestroyed, "owner: USSR, when: {all: [fakes-destroyed, {global-set: 1}]}",
         soviet("fake", "FACF", 60), "50 destroy fake", "50 global 1 set"},
        {LowPower, "owner: Greece, when: {low-power: USSR}",
         soviet("plant", "POWR", 60) + soviet("spare", "POWR", 64) + soviet("dome", "DOME", 70),
         "50 capture spare Greece", "40 capture spare Greece\n50 capture plant Greece"},
        // A bridge falls at its second stage of damage.
        {BridgesDestroyed, "when: bridges-destroyed", "", "50 enter scout 72,81",
         "40 enter scout 72,81\n50 spawn Greece JEEP 44,44\n50 enter 44,44 72,81", 50,
         {"name: mine, repeat: always, when: {entered-by: Greece}, cells: [[72, 81]], "
          "do: [destroy-attached]"}},
        {BuildingExists, "owner: USSR, when: {building-exists: POWR}", silo,
         "50 spawn Greece POWR 42,42", "50 spawn USSR POWR 80,60"},
    };
    // clang-format on
    return cases;
}

} // namespace

class EventConditionsTest : public QObject {
    Q_OBJECT

    static const EventCase& currentCase()
    {
        QFETCH(const int, position);
        return eventCases().at(position);
    }

    /// A river parts the five eastern columns from the rest, and a bridge stands at 70,80.
    static Scenario sceneOf(const EventCase& one)
    {
        Scenario scenario = eventScene(
            QByteArrayList{"name: t, " + one.keys} + one.others, one.objects,
            "houses: [{house: Greece, allies: [England]}, {house: England, allies: [Greece]}]\n"
            "waypoints: [{number: 0, at: [60, 33]}]\n"
            "teams: [{name: convoy, house: USSR, origin: 0, members: [TRUK], script: [{guard: "
            "1m}]}]");
        flood(scenario, {90, 32, 1, 64});
        layPiece(scenario, u"BRIDGE1", {70, 80});
        return scenario;
    }

private slots:
    void everyEventHasACase()
    {
        for (const Entry& entry : eventConditionEntries())
            QVERIFY2(entry.facts.needs.has(Feature::Design)
                         || std::ranges::count(eventCases(), std::get<EventCondition>(entry.word),
                                               &EventCase::event)
                                > 0,
                     entry.key);
    }

    void firesForItsCauseOnly_data()
    {
        QTest::addColumn<int>("position");
        for (int position = 0; const EventCase& one : eventCases()) {
            QTest::addRow("%d %s", position, findEntry(one.event)->key) << position;
            ++position;
        }
    }

    void firesForItsCauseOnly()
    {
        const EventCase& one = currentCase();
        Play caused(sceneOf(one));
        const TriggerId id = caused.trigger("t");
        QVERIFY(caused.session.scenario().triggers[id].as<EventTrigger>()->events[0].is(one.event));
        Play missed = caused;

        // A refused command would leave a remark.
        QCOMPARE(missed.until(100, one.nearMiss).remarks(), "");
        QCOMPARE(missed.session.mission().firingsOf(id).count, 0);
        QCOMPARE(caused.until(100, one.cause).remarks(), "");
        QCOMPARE(caused.session.mission().firingsOf(id).count, 1);
        QCOMPARE(caused.session.mission().firingsOf(id).firstFrame, one.frame);
    }

    void someAreTrueFromTheStart_data()
    {
        QTest::addColumn<QByteArray>("event");
        for (const char* event :
             {"any-event", "{elapsed: 0s}", "{global-clear: 1}", "fakes-destroyed",
              "bridges-destroyed", "{all-destroyed: USSR}", "no-factories", "{low-power: ~}"})
            QTest::newRow(event) << QByteArray(event);
    }

    void someAreTrueFromTheStart()
    {
        QFETCH(const QByteArray, event);
        QCOMPARE(
            actionsThatRan(Play(eventScene({"name: t, owner: Greece, when: " + event})).until(5)),
            "0 t");
    }

    void aBuildingPastTheFirst32IsTakenForAnother()
    {
        Scenario scenario = eventScene({"name: t, owner: USSR, when: {building-exists: POWR}"});
        const SharedRules rules = rulesFor(scenario);
        const ObjectType* later =
            rules->findType(ObjectKind::Building, rules->findType({"POWR"})->code + 32);
        QVERIFY(later);
        editLogic(scenario, {0}).events[0].arguments = {later->name};
        QCOMPARE(actionsThatRan(Play(scenario).until(20, "10 spawn USSR POWR 80,60")), "10 t");
    }
};

SORTIE_SUITE(EventConditionsTest)
#include "event_conditions_test.moc"
