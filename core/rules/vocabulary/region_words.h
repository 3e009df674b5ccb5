#pragma once

#include "core/rules/vocabulary/vocabulary.h"

namespace sortie {

/// The comments list the parameters.
enum class RegionCondition : int {
    Inside,           ///< region, who
    Reaches,          ///< cell, floor, who
    InsideMoving,     ///< region, object that it follows, who
    Within,           ///< other, cells, who
    Apart,            ///< other, cells, who
    Hears,            ///< listener, noise, who
    Countdown,        ///< time
    Compare,          ///< variable, comparison, amount
    NoEnemyBuildings, ///< region, house
    NoEnemies,        ///< house
    Gone,             ///< who
};

enum class RegionAction : int {
    StartDialogue, ///< dialogue
    Say,           ///< text
    Change,        ///< variable, operation, amount
    Pause,         ///< time
    WinGame,
    LoseGame,
    CreateUnits,   ///< count, type, house, region
    MoveUnits,     ///< who, from, to
    AttackRegion,  ///< who, from, to
    BlowUp,        ///< region
    Flee,          ///< who, from
    Chase,         ///< who, target
    Defend,        ///< who, region
    Calm,          ///< who
    MakeNoise,     ///< cells, who
    RemoveObjects, ///< who
    AddTrigger,    ///< trigger
    RemoveTrigger, ///< trigger
    ClearTriggers,
    Fight,       ///< health, attack, defence
    Offer,       ///< goods, amount, currency, price
    Give,        ///< item, amount
    Unlock,      ///< key, amount
    Travel,      ///< floor, cell
    PlaceTile,   ///< trigger, floor, cell
    MoveTiles,   ///< trigger, cell
    RemoveTiles, ///< trigger
    Call,        ///< name, value
    PlaySound,   ///< name
    PlayMusic,   ///< name
};

/// The options of a ParameterKind::Subject.
enum class Someone : int { Hero, Subject, Anyone };

enum class Operation : int { Set, Add, Subtract };
enum class Sound : int { Any, Movement, Shot, Explosion, Made };

/// Times are in tenths of a second.
inline constexpr int millisecondsPerTenth = 100;

} // namespace sortie
