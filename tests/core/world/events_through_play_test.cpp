// Every event comes about from a player's orders and the world's own course.

#include "core/rules/vocabulary/event_words.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

struct Occasion {
    EventCondition event;
    const char* trigger; ///< The keys of trigger `seen`.
    const char* objects = "";
    const char* orders = "";
    const char* otherTriggers = "";
};

constexpr const char* loneJeep = "{type: JEEP, house: Greece, at: [40, 40]}";
constexpr const char* driveOff = "10 move 40,40 50,50";
constexpr const char* raid = "{type: 2TNK, house: Greece, at: [40, 40]},"
                             "{type: TRUK, house: USSR, at: [44, 40], order: sleep, trigger: seen}";
constexpr const char* shelling = "{type: ARTY, house: Greece, at: [40, 40]},"
                                 "{type: BARR, house: USSR, at: [44, 40], health: 10%}";
constexpr const char* openFire = "10 attack 40,40 44,40";
constexpr const char* greekBase =
    "{type: JEEP, house: Greece, at: [40, 43]}, {type: FACT, house: Greece, at: [40, 40]},"
    "{type: APWR, house: Greece, at: [43, 40]}, {type: TENT, house: Greece, at: [43, 44]},"
    "{type: WEAP, house: Greece, at: [37, 44]}, {type: HPAD, house: Greece, at: [37, 40]}";
constexpr const char* buildPlant = "10 produce POWR\n10 wait-until ready POWR\n10 place 40,37";
constexpr const char* setGlobalOnEntry = "{name: gate, kind: event, when: {crosses-row: Greece}, "
                                         "cells: [[33, 45]], do: [{set-global: 1}]}";

const Occasion occasions[] = {
    {EventCondition::None, "when: none", loneJeep, driveOff,
     "{name: gate, kind: event, when: {entered-by: Greece}, cells: [[50, 50]], do: "
     "[{force-trigger: seen}]}"},
    {EventCondition::EnteredBy, "when: {entered-by: Greece}, cells: [[50, 50]]", loneJeep,
     driveOff},
    {EventCondition::Spied, "when: spied",
     "{type: SPY, house: Greece, at: [40, 40]}, {type: DOME, house: USSR, at: [44, 40], trigger: "
     "seen}",
     "10 go-into 40,40 44,40"},
    {EventCondition::Thieved, "when: {thieved: USSR}",
     "{type: THF, house: Greece, at: [40, 40]}, {type: SILO, house: USSR, at: [44, 40]}",
     "10 go-into 40,40 44,40"},
    {EventCondition::Discovered, "when: discovered",
     "{type: JEEP, house: Greece, at: [40, 40]}, {type: SILO, house: USSR, at: [53, 50], trigger: "
     "seen}",
     driveOff},
    {EventCondition::HouseDiscovered, "when: {house-discovered: USSR}",
     "{type: JEEP, house: Greece, at: [40, 40]}, {type: SILO, house: USSR, at: [53, 50]}",
     driveOff},
    {EventCondition::Attacked, "when: attacked", raid, openFire},
    {EventCondition::Destroyed, "when: destroyed", raid, openFire},
    {EventCondition::Any, "when: {all: [{global-set: 1}, any-event]}", loneJeep, driveOff,
     setGlobalOnEntry},
    {EventCondition::AllUnitsDestroyed, "when: {all-units-destroyed: USSR}", raid, openFire},
    {EventCondition::AllBuildingsDestroyed, "when: {all-buildings-destroyed: USSR}", shelling,
     openFire},
    {EventCondition::AllDestroyed, "when: {all-destroyed: USSR}", raid, openFire},
    {EventCondition::Credits, "owner: Greece, when: {credits: 5500}",
     "{type: HARV, house: Greece, at: [60, 63]}, {type: PROC, house: Greece, at: [58, 60]}",
     "10 move 60,63 65,65"},
    {EventCondition::Elapsed, "when: {elapsed: 6s}"},
    {EventCondition::TimerExpired, "when: timer-expired", loneJeep, driveOff,
     "{name: gate, kind: event, when: {entered-by: Greece}, cells: [[50, 50]], do: [{set-timer: "
     "6s}]}"},
    {EventCondition::BuildingsLost, "owner: USSR, when: {buildings-lost: 1}", shelling, openFire},
    {EventCondition::UnitsLost, "owner: USSR, when: {units-lost: 1}", raid, openFire},
    {EventCondition::NoFactories, "owner: USSR, when: no-factories", shelling, openFire},
    {EventCondition::CivilianEvacuated, "owner: Greece, when: civilian-evacuated",
     "{type: EINSTEIN, house: Greece, at: [40, 40]}, {type: TRAN, house: Greece, at: [44, 40]}",
     "10 go-into 40,40 44,40"},
    {EventCondition::BuiltBuilding, "owner: Greece, when: {built-building: POWR}", greekBase,
     buildPlant},
    {EventCondition::BuiltVehicle, "owner: Greece, when: {built-vehicle: 1TNK}", greekBase,
     "10 produce 1TNK"},
    {EventCondition::BuiltInfantry, "owner: Greece, when: {built-infantry: E1}", greekBase,
     "10 produce E1"},
    {EventCondition::BuiltAircraft, "owner: Greece, when: {built-aircraft: HELI}", greekBase,
     "10 produce HELI"},
    {EventCondition::TeamLeavesMap, "owner: USSR, when: {team-leaves-map: convoy}",
     "{type: TRUK, house: USSR, at: [85, 40]}, {type: TRUK, house: USSR, at: [86, 40]}", "",
     "{name: gate, kind: event, when: {elapsed: 6s}, do: [{create-team: convoy}]}"},
    {EventCondition::ZoneEntry, "when: {zone-entry: Greece}, cells: [[90, 90]]", loneJeep,
     driveOff},
    {EventCondition::CrossesRow, "when: {crosses-row: Greece}, cells: [[90, 45]]", loneJeep,
     driveOff},
    {EventCondition::CrossesColumn, "when: {crosses-column: Greece}, cells: [[45, 90]]", loneJeep,
     driveOff},
    {EventCondition::GlobalSet, "when: {global-set: 1}", loneJeep, driveOff, setGlobalOnEntry},
    {EventCondition::GlobalClear, "when: {global-clear: 1}", loneJeep, driveOff,
     "{name: first, kind: event, when: any-event, do: [{set-global: 1}]},"
     "{name: gate, kind: event, when: {entered-by: Greece}, cells: [[50, 50]], do: [{clear-global: "
     "1}]}"},
    // The game's test for fakes is switched off, so it holds from the start.
    {EventCondition::FakesDestroyed, "owner: USSR, when: {all: [{global-set: 1}, fakes-destroyed]}",
     loneJeep, driveOff, setGlobalOnEntry},
    {EventCondition::LowPower, "owner: USSR, when: {low-power: USSR}",
     "{type: E7, house: Greece, at: [40, 40]}, {type: POWR, house: USSR, at: [44, 40]},"
     "{type: DOME, house: USSR, at: [80, 40]}",
     "10 go-into 40,40 44,40"},
    {EventCondition::BridgesDestroyed, "when: bridges-destroyed",
     "{type: E7, house: Greece, at: [72, 77]}", "10 attack 72,77 72,81"},
    {EventCondition::BuildingExists, "owner: Greece, when: {building-exists: FACT}",
     "{type: MCV, house: Greece, at: [40, 40]}", "10 deploy 40,40"},
};

Scenario scenarioFor(const Occasion& occasion)
{
    const QByteArray others = occasion.otherTriggers;
    Scenario scenario = fieldWith(
        "houses: [{house: Greece, credits: 5000, tech-level: 10}]\n"
        "waypoints: [{number: 0, at: [96, 40]}]\n"
        "teams: [{name: convoy, house: USSR, members: [TRUK x2], script: [{move: 0}]}]\n"
        "triggers: ["
        + others + (others.isEmpty() ? "" : ",") + "{name: seen, kind: event, " + occasion.trigger
        + ", do: [{set-global: 9}]}]\nobjects: [" + occasion.objects + ']');
    layOverlay(scenario, u"GOLD01", {63, 63, 6, 6});
    layPiece(scenario, u"BRIDGE1", {70, 80});
    return scenario;
}

} // namespace

class EventsThroughPlayTest : public QObject {
    Q_OBJECT

private slots:
    void comesAbout_data()
    {
        QTest::addColumn<int>("code");
        std::vector<Entry> events = eventConditionEntries();
        std::erase_if(events,
                      [](const Entry& each) { return each.facts.needs.has(Feature::Design); });
        QCOMPARE(std::size(occasions), events.size());
        for (int code = 0; code < std::ssize(events); ++code)
            QTest::addRow("%d", code) << code;
    }

    void comesAbout()
    {
        QFETCH(int, code);
        const Occasion& occasion = occasions[code];
        QCOMPARE(static_cast<int>(occasion.event), code);
        Play play(scenarioFor(occasion));
        play.until(2'700, occasion.orders);
        QVERIFY2(frameOfLine(play, "fire seen") > 10,
                 qPrintable(play.lines().join('\n') + play.remarks()));
    }
};

SORTIE_SUITE(EventsThroughPlayTest)
#include "events_through_play_test.moc"
