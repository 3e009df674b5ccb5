#pragma once

#include "core/model/enum_set.h"

namespace sortie {

/// Something that a game has. Its ruleset lists them, and shared code asks for them.
enum class Feature : std::uint8_t {
    // The kinds of trigger, in the order of TriggerKind.
    EventTriggers,
    ScanTriggers,
    RegionTriggers,
    TileTriggers,

    // The map.
    Templates,      ///< A fixed grid of terrain pieces, under an overlay of walls, ore and crates.
    Floors,         ///< Several, each with any layers.
    TileSheets,     ///< The designer's own tiles and object types.
    Passability,    ///< Its ground decides where things can stand and go.
    PixelPositions, ///< Objects stand anywhere, and have no facing.
    Scenery,        ///< Trees and craters.
    Waypoints,
    HomeWaypoint, ///< The view opens on one of them.
    Regions,      ///< Named, and of any shape.
    Locations,    ///< Regions that are boxes, and go by a number from 1.
    Properties,   ///< Custom ones.
    BasePlan,

    // The logic.
    Teams,
    NamedVariables, ///< They hold numbers and exist by their row. Otherwise they are numbered
                    ///< flags.
    MixedWords,     ///< An event trigger can use the words of region triggers.
    FixedLists,     ///< It reads past its lists when a reference is wrong, and may crash.
    KeyNames,       ///< Names of triggers, teams and types are short keys in its files.
    CommentTitles,  ///< A scan trigger's name is its Comment action.
    Hero,
    Dialogues,
    Media,          ///< Numbered movies, music, sounds and messages.
    SpecialWeapons, ///< And spies, thieves and the like.

    // The settings.
    Briefing, ///< The game shows one before a mission. Otherwise that text is a description.
    HouseSettings,
    RoundCredits, ///< Its files hold the credits of a house in hundreds.
    PlayerSlots,  ///< Seats with a race, a force, resources and a briefing.
    UnitNumbers,  ///< Its types are numbered in one run, and have the classes that scan words name.
    RuleOverrides,
    RuleFiles, ///< A game folder supplies its figures and texts, in known sections.
    CodePages, ///< Its files hold bytes in an encoding that they do not name.
    Difficulty,
    CarryOver,
    GameSpeeds,

    // Play.
    Combat, ///< Units keep to cells, block each other and fight. Otherwise they only glide.
    Shroud,
    Production,
    Speech, ///< An announcer speaks to the player.
    Noises, ///< Shots and steps can be heard by triggers.
    Skirmish,
    NeutralHouse,    ///< Every house is allied to one, and none lists a multiplayer house as ally.
    HabitsOfMoving,  ///< Routes follow edges, vehicles queue and drive curves, ships are slow.
    HabitsOfCombat,  ///< Shots overshoot, and targets are sought and kept over the whole map.
    HabitsOfLoading, ///< Objects load kind by kind, and aircraft only inside the bounds.

    Symmetry, ///< Its ground can be mirrored.
    Design,   ///< Long triggers, objectives and difficulties, which are lowered to event triggers.

    // What the targets of one game differ in.
    MessagesInMap,     ///< A map's own messages replace all of the game's.
    StockMessagesOnly, ///< And each shows once.
    StockTypesOnly,    ///< It reads no mod's rules.
    Lobby,             ///< Players start only where the map says.
    OnlineOnly,        ///< It plays no solo mission, and by figures of its own.
    CoopMode,
    StartTeams,
    HouseLooks,  ///< A house's colour and country.
    HouseExtras, ///< The colour of its units, and how its buildings fall.
    ChainedMissions,
    ExtendedActions,
    DropsAircraft, ///< Those that are placed.

    Count,
};

using Features = EnumSet<Feature>;
static_assert(static_cast<int>(Feature::Count) <= 64);

} // namespace sortie
