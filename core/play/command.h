#pragma once

#include "core/world/house.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace sortie {

struct World;

/// Whatever stands on a cell, or an entity by its origin, which still applies after an edit.
using ObjectName = std::variant<Cell, ObjectId, TeamOrigin, HouseOrigin>;

ObjectName nameOf(const Entity& entity);

/// The living entity with that name, or null.
const Entity* findEntity(const World& world, const ObjectName& name);

// `syntax` is the command in an input script: its word, then one word for each field. Scripts are
// read and written from that alone. A `director` command does what no player could.

namespace awaited {

struct Fired {
    static constexpr std::string_view syntax = "fired TRIGGER";
    TriggerId trigger;
};

struct Global {
    static constexpr std::string_view syntax = "global N set|clear";
    VariableId variable;
    bool set = true;
};

/// Within that many cells, or on the cell itself.
struct At {
    static constexpr std::string_view syntax = "at OBJECT CELL [CELLS]";
    ObjectName object;
    Cell cell;
    std::optional<int> within{};
};

/// It has nowhere to go and nothing to attack, or it is gone.
struct Idle {
    static constexpr std::string_view syntax = "idle OBJECT";
    ObjectName object;
};

/// It is on the map, inside the bounds.
struct Present {
    static constexpr std::string_view syntax = "present OBJECT";
    ObjectName object;
};

struct Gone {
    static constexpr std::string_view syntax = "gone OBJECT";
    ObjectName object;
};

/// The player's building of that type is ready to be placed.
struct Ready {
    static constexpr std::string_view syntax = "ready TYPE";
    TypeName type;
};

struct Credits {
    static constexpr std::string_view syntax = "credits HOUSE N";
    HouseId house;
    int amount = 0;
};

/// A dialogue or a shop is open.
struct Asked {
    static constexpr std::string_view syntax = "asked";
};

/// The game waits for the player: the hero has arrived or been stopped, or something is asked.
struct Turn {
    static constexpr std::string_view syntax = "turn";
};

} // namespace awaited

using Awaited =
    std::variant<awaited::Fired, awaited::Global, awaited::At, awaited::Idle, awaited::Present,
                 awaited::Gone, awaited::Ready, awaited::Credits, awaited::Asked, awaited::Turn>;

namespace commands {

struct Move {
    static constexpr std::string_view syntax = "move OBJECT CELL";
    ObjectName object;
    Cell cell;
};

/// They keep their places round that cell, and the pace of the slowest.
struct FormationMove {
    static constexpr std::string_view syntax = "formation-move CELL OBJECT...";
    Cell cell;
    std::vector<ObjectName> objects;
};

/// Sortie's own: Red Alert has no such order.
struct AttackMove {
    static constexpr std::string_view syntax = "attack-move OBJECT CELL";
    ObjectName object;
    Cell cell;
};

/// Goes to and fro, and fights what it meets.
struct Patrol {
    static constexpr std::string_view syntax = "patrol OBJECT CELL";
    ObjectName object;
    Cell cell;
};

/// Has a building or a larva make a unit or an add-on, or turn into something.
struct Train {
    static constexpr std::string_view syntax = "train OBJECT TYPE";
    ObjectName object;
    TypeName type;
};

/// Sends a worker to put up a building, by its top-left cell.
struct Construct {
    static constexpr std::string_view syntax = "construct OBJECT TYPE CELL";
    ObjectName object;
    TypeName type;
    Cell cell;
};

struct Research {
    static constexpr std::string_view syntax = "research OBJECT UPGRADE";
    ObjectName object;
    QString upgrade; ///< Or a technology, by its English name.
};

/// A cell with nothing on it is attacked as ground.
struct Attack {
    static constexpr std::string_view syntax = "attack OBJECT TARGET";
    ObjectName object;
    ObjectName target;
};

/// Boards, captures, infiltrates, plants explosives or docks.
struct GoInto {
    static constexpr std::string_view syntax = "go-into OBJECT TARGET";
    ObjectName object;
    ObjectName target;
};

/// Deploys, unloads or lays a mine.
struct Deploy {
    static constexpr std::string_view syntax = "deploy OBJECT";
    ObjectName object;
};

struct Stop {
    static constexpr std::string_view syntax = "stop OBJECT";
    ObjectName object;
};

struct Guard {
    static constexpr std::string_view syntax = "guard OBJECT";
    ObjectName object;
};

struct Sell {
    static constexpr std::string_view syntax = "sell OBJECT";
    ObjectName object;
};

struct Repair {
    static constexpr std::string_view syntax = "repair OBJECT";
    ObjectName object;
};

struct Produce {
    static constexpr std::string_view syntax = "produce TYPE";
    TypeName type;
};

struct Hold {
    static constexpr std::string_view syntax = "hold TYPE";
    TypeName type;
};

struct Cancel {
    static constexpr std::string_view syntax = "cancel TYPE";
    TypeName type;
};

/// Places the building that is ready, by its top-left cell.
struct Place {
    static constexpr std::string_view syntax = "place CELL";
    Cell cell;
};

struct FireSpecial {
    static constexpr std::string_view syntax = "special WEAPON CELL [OBJECT]";
    Special special = Special::Sonar;
    Cell cell;
    std::optional<ObjectName> subject{};
};

/// Sends the hero there, or up to it when something is in that cell.
struct Walk {
    static constexpr std::string_view syntax = "walk CELL";
    Cell cell;
};

/// Sends the hero to an object that has a dialogue.
struct Talk {
    static constexpr std::string_view syntax = "talk OBJECT";
    ObjectName target;
};

/// Takes a dialogue's choice or buys a shop's offer, counted from 1.
struct Choose {
    static constexpr std::string_view syntax = "choose N";
    int option = 1;
};

/// Goes on to a dialogue's next line, or leaves a shop.
struct Continue {
    static constexpr std::string_view syntax = "continue";
};

/// Goes past all lines up to the next choice or the dialogue's end, however many there are.
struct ReadOn {
    static constexpr std::string_view syntax = "read-on";
};

// What a map can learn from the game's memory.

struct Press {
    static constexpr std::string_view syntax = "press KEY";
    QString key;
};

struct Release {
    static constexpr std::string_view syntax = "release KEY";
    QString key;
};

struct PointAt {
    static constexpr std::string_view syntax = "point CELL";
    Cell cell;
};

struct Select {
    static constexpr std::string_view syntax = "select OBJECT...";
    std::vector<ObjectName> objects;
};

struct SelectNone {
    static constexpr std::string_view syntax = "select-none";
};

struct Say {
    static constexpr std::string_view syntax = "say TEXT";
    QString text;
};

struct Destroy {
    static constexpr std::string_view syntax = "destroy OBJECT";
    static constexpr bool director = true;
    ObjectName object;
};

struct Damage {
    static constexpr std::string_view syntax = "damage OBJECT AMOUNT [ATTACKER]";
    static constexpr bool director = true;
    ObjectName object;
    int amount = 0;
    std::optional<ObjectName> attacker{};
};

/// Teleports a unit, as if it had just walked onto that cell.
struct Enter {
    static constexpr std::string_view syntax = "enter OBJECT CELL";
    static constexpr bool director = true;
    ObjectName object;
    Cell cell;
};

struct Capture {
    static constexpr std::string_view syntax = "capture OBJECT HOUSE";
    static constexpr bool director = true;
    ObjectName object;
    HouseId house;
};

struct Spy {
    static constexpr std::string_view syntax = "spy OBJECT HOUSE";
    static constexpr bool director = true;
    ObjectName object;
    HouseId house;
};

struct Evacuate {
    static constexpr std::string_view syntax = "evacuate OBJECT";
    static constexpr bool director = true;
    ObjectName object;
};

struct Spawn {
    static constexpr std::string_view syntax = "spawn HOUSE TYPE CELL";
    static constexpr bool director = true;
    HouseId house;
    TypeName type;
    Cell cell;
};

/// As Spawn, but it counts as built.
struct Build {
    static constexpr std::string_view syntax = "build HOUSE TYPE [CELL]";
    static constexpr bool director = true;
    HouseId house;
    TypeName type;
    std::optional<Cell> cell{};
};

struct SetCredits {
    static constexpr std::string_view syntax = "credits HOUSE N";
    static constexpr bool director = true;
    HouseId house;
    int amount = 0;
};

/// A death in combat that scan triggers count as that house's kill.
struct Kill {
    static constexpr std::string_view syntax = "kill OBJECT HOUSE";
    static constexpr bool director = true;
    ObjectName object;
    HouseId house;
};

/// In StarCraft, SetCredits sets the ore.
struct SetGas {
    static constexpr std::string_view syntax = "gas HOUSE N";
    static constexpr bool director = true;
    HouseId house;
    int amount = 0;
};

struct SetGlobal {
    static constexpr std::string_view syntax = "global N set|clear";
    static constexpr bool director = true;
    VariableId variable;
    bool set = true;
};

struct SetVariable {
    static constexpr std::string_view syntax = "variable N VALUE";
    static constexpr bool director = true;
    VariableId variable;
    std::int64_t value = 0;
};

struct SetTimer {
    static constexpr std::string_view syntax = "timer FRAMES";
    static constexpr bool director = true;
    int frames = 0;
};

struct TakeControl {
    static constexpr std::string_view syntax = "control HOUSE";
    static constexpr bool director = true;
    HouseId house;
};

/// Teleports all the player's units to around that cell.
struct Gather {
    static constexpr std::string_view syntax = "gather CELL";
    static constexpr bool director = true;
    Cell cell;
};

/// Stops the script's clock until something holds, so later commands come that much later.
struct WaitUntil {
    static constexpr std::string_view syntax = "wait-until CONDITION";
    Awaited condition;
};

/// Stops a script's run before that frame.
struct End {
    static constexpr std::string_view syntax = "end";
};

} // namespace commands

using Command =
    std::variant<commands::Move, commands::FormationMove, commands::AttackMove, commands::Patrol,
                 commands::Train, commands::Construct, commands::Research, commands::Attack,
                 commands::GoInto, commands::Deploy, commands::Stop, commands::Guard,
                 commands::Sell, commands::Repair, commands::Produce, commands::Hold,
                 commands::Cancel, commands::Place, commands::FireSpecial, commands::Walk,
                 commands::Talk, commands::Choose, commands::Continue, commands::ReadOn,
                 commands::Press, commands::Release, commands::PointAt, commands::Select,
                 commands::SelectNone, commands::Say, commands::Destroy, commands::Damage,
                 commands::Enter, commands::Capture, commands::Spy, commands::Evacuate,
                 commands::Spawn, commands::Build, commands::SetCredits, commands::Kill,
                 commands::SetGas, commands::SetGlobal, commands::SetVariable, commands::SetTimer,
                 commands::TakeControl, commands::Gather, commands::WaitUntil, commands::End>;

bool isDirectorCommand(const Command& command);

/// A command that applies at the start of a frame.
struct TimedCommand {
    int frame = 0;
    Command command;
};

/// By ascending frame.
using Script = std::vector<TimedCommand>;

} // namespace sortie
