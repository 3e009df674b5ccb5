#pragma once

#include "core/rules/vocabulary/vocabulary.h"

namespace sortie {

enum class EventCondition : int {
    None,
    EnteredBy,
    Spied,
    Thieved,
    Discovered,
    HouseDiscovered,
    Attacked,
    Destroyed,
    Any,
    AllUnitsDestroyed,
    AllBuildingsDestroyed,
    AllDestroyed,
    Credits,
    Elapsed,
    TimerExpired,
    BuildingsLost,
    UnitsLost,
    NoFactories,
    CivilianEvacuated,
    BuiltBuilding,
    BuiltVehicle,
    BuiltInfantry,
    BuiltAircraft,
    TeamLeavesMap,
    ZoneEntry,
    CrossesRow,
    CrossesColumn,
    GlobalSet,
    GlobalClear,
    FakesDestroyed,
    LowPower,
    BridgesDestroyed,
    BuildingExists,

    // With Feature::Design. No file of the game holds these.
    ObjectiveDone = 2 * extendedCodeOffset,
    ObjectiveFailed,
};

enum class EventAction : int {
    None,
    Win,
    Lose,
    BeginProduction,
    CreateTeam,
    DestroyTeams,
    AllHunt,
    Reinforce,
    DropFlare,
    FireSale,
    PlayMovie,
    ShowText,
    DestroyTrigger,
    BeginAutocreate,
    Unused,
    AllowWin,
    RevealAll,
    RevealAround,
    RevealZone,
    PlaySound,
    PlayMusic,
    PlaySpeech,
    ForceTrigger,
    StartTimer,
    StopTimer,
    ExtendTimer,
    ShortenTimer,
    SetTimer,
    SetGlobal,
    ClearGlobal,
    AutoBaseBuilding,
    GrowShroud,
    DestroyAttached,
    OneTimeSpecial,
    RepeatingSpecial,
    PreferredTarget,
    LaunchNukes,

    Delay = 2 * extendedCodeOffset, ///< With Feature::Design.
};

enum class TeamStep : int {
    Attack,
    AttackWaypoint,
    Formation,
    Move,
    MoveToCell,
    Guard,
    Jump,
    AttackTarget,
    Unload,
    Deploy,
    Follow,
    Do,
    SetGlobal,
    Invulnerable,
    Load,
    Spy,
    Patrol,
};

/// One unit of trigger time.
inline constexpr int framesPerTimeUnit = 90;

/// The 23 standing orders; each code is an Order.
std::span<const Option> orderOptions();

/// Each has at most one parameter.
std::vector<Entry> eventConditionEntries();
std::vector<Entry> eventActionEntries();
std::vector<Entry> teamStepEntries();

} // namespace sortie
