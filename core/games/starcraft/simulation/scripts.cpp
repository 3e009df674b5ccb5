#include "core/games/starcraft/simulation/scripts.h"

#include "core/games/starcraft/simulation/carrying.h"
#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/roster.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/triggers/scan/players.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int shortestRoam = 1024;
constexpr int longestRoam = 2048;
constexpr int framesOfRoam = 255;
constexpr int rescueReach = 64;

/// Sortie's own: how often a hunter looks where its prey has got to.
constexpr int framesOfHunt = 120;

/// One script being run for one player.
struct ScriptCall {
    Turn turn;
    HouseId player;
    const std::vector<Handle>& present;
    std::optional<Pixel> place;

    [[nodiscard]] Seat& seat() const { return turn.field.seats[player.value]; }

    template <class Visit>
    void forEachOwnPresent(Visit visit) const
    {
        for (const Handle each : present) {
            if (Unit* unit = turn.field.find(each); unit && unit->owner == player && !unit->carrier)
                visit(*unit);
        }
    }

    void send(Unit& unit, const Task& task) const
    {
        unit.isBurrowed &= turn.field.of(unit).role != UnitRole::Plain;
        if (turn.field.isMobile(unit) && !unit.parent)
            assign(unit, task);
    }
};

void sendOnSuicide(const ScriptCall& call, bool fightersOnly)
{
    Field& field = call.turn.field;
    for (Unit& unit : field.units) {
        if (unit.self && unit.owner == call.player && unit.task.kind != Task::Kind::Hunt
            && unit.next.kind != Task::Kind::Hunt
            && (!fightersOnly || (isArmed(field, unit) && !field.of(unit).is(UnitFlag::Worker))))
            call.send(unit, {Task::Kind::Hunt});
    }
}

void sendInside(const ScriptCall& call, bool intoBunkers)
{
    Field& field = call.turn.field;
    QHash<int, int> promised;
    call.forEachOwnPresent([&](Unit& unit) {
        const int size = field.of(unit).cargoSize;
        const Unit* nearest = field.bestIn(field.land->bounds(), [&](const Unit& other) {
            const UnitFigures& type = field.of(other);
            const bool suits = (type.role == UnitRole::Bunker) == intoBunkers
                               && canBoard(field, unit, other)
                               && promised.value(other.self.position) + size <= type.cargoRoom;
            return suits ? std::optional(gapBetween(unit.box, other.box)) : std::nullopt;
        });
        if (nearest) {
            promised[nearest->self.position] += size;
            call.send(unit, {.kind = Task::Kind::Enter, .target = nearest->self});
        }
    });
}

void setStanceToThosePresent(const ScriptCall& call, ScanStance stance)
{
    for (const Handle each : call.present) {
        if (const HouseId owner = call.turn.field.find(each)->owner; owner != call.player)
            setStance(call.turn.context, call.player, owner, stance);
    }
}

struct AiScript {
    const char* code;
    void (*run)(const ScriptCall& call);
    bool isForAnyone = false; ///< Otherwise only a computer runs it.
};

constexpr AiScript aiScripts[] = {
    {"JYDg",
     [](const ScriptCall& call) {
         call.forEachOwnPresent([&](Unit& unit) { call.send(unit, {Task::Kind::Roam}); });
     }},
    {"SuiR", [](const ScriptCall& call) { sendOnSuicide(call, false); }},
    {"Suic", [](const ScriptCall& call) { sendOnSuicide(call, true); }},
    {"EnBk", [](const ScriptCall& call) { sendInside(call, true); }, true},
    {"EnTr", [](const ScriptCall& call) { sendInside(call, false); }, true},
    {"ExTr",
     [](const ScriptCall& call) {
         call.forEachOwnPresent([&](Unit& unit) {
             if (unit.flies && call.turn.field.of(unit).cargoRoom > 0)
                 unloadAll(call.turn, unit);
         });
     },
     true},
    {"Ally", [](const ScriptCall& call) { setStanceToThosePresent(call, ScanStance::Ally); }},
    {"Enmy", [](const ScriptCall& call) { setStanceToThosePresent(call, ScanStance::Enemy); }},
    {"Rscu",
     [](const ScriptCall& call) {
         call.seat().kind = Seat::Kind::Rescuable;
         for (HouseId other; other.value < triggerPlayerCount; ++other.value) {
             setStance(call.turn.context, call.player, other, ScanStance::Ally);
             setStance(call.turn.context, other, call.player, ScanStance::Ally);
         }
     }},
    {"StTg",
     [](const ScriptCall& call) { call.seat().mark = call.place.value_or(call.seat().mark); }},
    {"StPt",
     [](const ScriptCall& call) {
         call.forEachOwnPresent([&](Unit& unit) {
             call.send(unit,
                       {.kind = Task::Kind::Patrol, .place = call.seat().mark, .start = unit.at()});
         });
     }},
};

const AiScript* findAiScript(const QByteArray& code)
{
    const auto* found =
        std::ranges::find_if(aiScripts, [&](const AiScript& each) { return code == each.code; });
    return found == std::end(aiScripts) ? nullptr : found;
}

/// The player whose sight `+Vi0` to `-Vi7` gives or takes.
std::optional<HouseId> seerOfScript(const QByteArray& code)
{
    const bool isVision = code.size() == 4 && (code.startsWith("+Vi") || code.startsWith("-Vi"))
                          && code[3] >= '0' && code[3] < '0' + triggerPlayerCount;
    return isVision ? std::optional(HouseId{code[3] - '0'}) : std::nullopt;
}

/// Answers whether its errand has lasted that long, and then begins the next.
bool isDueAgain(const Field& field, Unit& unit, int frames)
{
    if (unit.task.stage > 0 && unit.isMoving() && field.frame < unit.task.stage)
        return false;
    unit.task.stage = field.frame + frames;
    return true;
}

} // namespace

bool isScriptSimulated(const QByteArray& script)
{
    return findAiScript(script) || seerOfScript(script);
}

void runAiScript(Turn turn, const QByteArray& script, HouseId player,
                 const std::vector<Handle>& present, std::optional<Pixel> place)
{
    const ScriptCall call{turn, player, present, place};
    if (const std::optional<HouseId> seer = seerOfScript(script)) {
        Players& sharers = turn.field.seats[seer->value].sharesSightWith;
        sharers = script[0] == '+' ? sharers | bitOf(player) : sharers & ~bitOf(player);
    } else if (const AiScript* known = findAiScript(script);
               known && (known->isForAnyone || call.seat().kind == Seat::Kind::Computer)) {
        known->run(call);
    }
}

void roam(Field& field, Unit& unit)
{
    if (isDueAgain(field, unit, unit.flies ? INT_MAX / 2 : framesOfRoam))
        setOff(field, unit,
               pixelAlong(unit.at(), {static_cast<std::uint8_t>(field.random.between(0, 255))},
                          field.random.between(shortestRoam, longestRoam)));
}

void hunt(Field& field, Unit& unit)
{
    if ((unit.task.stage > field.frame && !unit.isMoving())
        || !isDueAgain(field, unit, framesOfHunt))
        return;
    // The nearest of each enemy, and then one of those.
    std::array<const Unit*, playerSlotCount> nearest{};
    std::array<int, playerSlotCount> gaps{};
    gaps.fill(INT_MAX);
    for (const Unit& other : field.units) {
        if (!field.isFoe(unit, other) || !other.isOnMap() || other.isInvincible)
            continue;
        const int gap = gapBetween(unit.box, other.box);
        if (gap < gaps[other.owner.value]
            && (!isArmed(field, unit) || canAttack(field, unit, other))) {
            gaps[other.owner.value] = gap;
            nearest[other.owner.value] = &other;
        }
    }
    if (unit.hunted == noHouse || !nearest[unit.hunted.value]) {
        std::vector<const Unit*> choices;
        std::ranges::remove_copy(nearest, std::back_inserter(choices), nullptr);
        if (choices.empty())
            return;
        unit.hunted = choices[field.random.between(0, static_cast<int>(choices.size()) - 1)]->owner;
    }
    chase(field, unit, *nearest[unit.hunted.value]);
}

void awaitRescue(Turn turn, Unit& unit)
{
    Field& field = turn.field;
    const Unit* rescuer =
        field.bestIn(squareAround(unit.at(), rescueReach), [&](const Unit& other) {
            return field.seats[other.owner.value].kind == Seat::Kind::Human
                       ? std::optional(gapBetween(other.box, unit.at()))
                       : std::nullopt;
        });
    if (!rescuer)
        return;
    const HouseId former = unit.owner;
    const bool bringsAll = field.of(unit).is(UnitFlag::Depot) && unit.isFinished;
    for (Unit& other : field.units) {
        if (other.isOnMap() && other.owner == former && (bringsAll || &other == &unit))
            handOver(turn, other, rescuer->owner);
    }
}

} // namespace sortie::starcraft
