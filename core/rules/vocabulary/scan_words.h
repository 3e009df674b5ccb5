#pragma once

#include "core/rules/vocabulary/vocabulary.h"

namespace sortie {

/// Added to the code of Deaths and Set Deaths for a record that carries a bit mask.
inline constexpr int maskedCode = 256;

enum class ScanCondition : int {
    None,
    Countdown,
    Command,
    Bring,
    Accumulate,
    Kills,
    CommandMost,
    CommandMostAt,
    MostKills,
    HighestScore,
    MostResources,
    Switch,
    ElapsedTime,
    BriefingMark,
    Opponents,
    Deaths,
    CommandLeast,
    CommandLeastAt,
    LeastKills,
    LowestScore,
    LeastResources,
    Score,
    Always,
    Never,
    MaskedDeaths = maskedCode + Deaths,
};

enum class ScanAction : int {
    None,
    Victory,
    Defeat,
    Preserve,
    Wait,
    PauseGame,
    UnpauseGame,
    Transmission,
    PlayWav,
    DisplayText,
    CenterView,
    CreateUnitWithProperties,
    SetObjectives,
    SetSwitch,
    SetCountdown,
    RunAiScript,
    RunAiScriptAt,
    BoardControl,
    BoardControlAt,
    BoardResources,
    BoardKills,
    BoardPoints,
    KillUnit,
    KillUnitAt,
    RemoveUnit,
    RemoveUnitAt,
    SetResources,
    SetScore,
    MinimapPing,
    TalkingPortrait,
    MuteSpeech,
    UnmuteSpeech,
    BoardComputers,
    GoalControl,
    GoalControlAt,
    GoalResources,
    GoalKills,
    GoalPoints,
    MoveLocation,
    MoveUnit,
    BoardGreed,
    SetNextScenario,
    SetDoodadState,
    SetInvincibility,
    CreateUnit,
    SetDeaths,
    Order,
    Comment,
    GiveUnits,
    SetHitPoints,
    SetEnergy,
    SetShields,
    SetResourceAmount,
    AddToHangar,
    PauseCountdown,
    UnpauseCountdown,
    Draw,
    SetAlliance,
    DisableDebugMode,
    EnableDebugMode,
    SetMaskedDeaths = maskedCode + SetDeaths,
};

enum class BriefingAction : int {
    None,
    Wait,
    PlayWav,
    Text,
    Objectives,
    ShowPortrait,
    HidePortrait,
    SpeakingPortrait,
    Transmission,
    AllowSkipping,
};

// The options of parameters, each by the number that the game stores.
enum class ScanComparison : int { AtLeast = 0, AtMost = 1, Exactly = 10 };
enum class ScanSwitchState : int { Set = 2, Cleared = 3 };
enum class ScanChange : int { Set = 4, Clear = 5, Toggle = 6, Randomize = 11 };
enum class ScanModifier : int { SetTo = 7, Add = 8, Subtract = 9 };
enum class ScanResource : int { Ore, Gas, OreAndGas };
enum class ScanOrder : int { Move, Patrol, Attack };
enum class ScanStance : int { Enemy, Ally, AlliedVictory };
enum class ScanUnitClass : int { Any = 229, Men, Buildings, Factories };
enum class ScanScore : int {
    Total,
    Units,
    Buildings,
    UnitsAndBuildings,
    Kills,
    Razings,
    KillsAndRazings,
    Custom,
};

/// Bits of ScanTrigger::flags.
inline constexpr std::uint32_t continueFlag = 0x02;
inline constexpr std::uint32_t preserveFlag = 0x04;

inline constexpr int maxScanConditions = 16;
inline constexpr int maxScanActions = 64;
inline constexpr int switchCount = 256;
inline constexpr int locationCount = 255;
inline constexpr int propertySlotCount = 64;
inline constexpr RegionId anywhere{64};

/// A tile is one cell and 32 pixels.
inline constexpr int pixelSpan = cellSpan / 32;

/// The conditions, the actions and the briefing actions, with parameters in the order of the text.
std::vector<Entry> scanEntries();

} // namespace sortie
