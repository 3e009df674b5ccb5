// Sets up the players, locations and units of a game with scan triggers.

#include "core/model/references.h"
#include "core/rules/scan/numbers.h"
#include "core/triggers/context.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/scan/units.h"
#include "core/world/objects.h"

#include <QtEndian>

namespace sortie {
namespace {

void seatHouses(ScanSchedule& scan, const World& world)
{
    for (HouseId id; id.value < triggerPlayerCount && world.hasHouse(id); ++id.value) {
        ScanPlayer& player = scan.players[id.value];
        scan.inGame.set(id.value);
        player.human = id == world.player;
        player.computer = !player.human;
        for (HouseId other; other.value < playerSlotCount; ++other.value)
            player.stances[other.value] =
                world.house(id).isAlliedTo(other) ? ScanStance::Ally : ScanStance::Enemy;
    }
}

ScanStance startingStance(const ScanSetup& setup, int from, int to)
{
    const auto takesNoSide = [&](int id) {
        return id >= triggerPlayerCount
               || (!isHuman(setup.players[id]) && !isComputer(setup.players[id]));
    };
    if (from == to || takesNoSide(from) || takesNoSide(to))
        return ScanStance::Ally;
    const int force = setup.players[from].force;
    if (force != setup.players[to].force || force < 0 || force >= forceCount)
        return ScanStance::Enemy;
    return setup.forces[force].alliedVictory ? ScanStance::AlliedVictory
           : setup.forces[force].allied      ? ScanStance::Ally
                                             : ScanStance::Enemy;
}

void seatPlayersInSlots(TriggerContext& context)
{
    ScanSchedule& scan = context.state().scan();
    World& world = context.world();
    const ScanSetup& setup = context.scenario().scan;
    const PlayOptions& options = context.state().options();
    world.player = playedSlot(setup, options);
    int otherHumans = options.players.value_or(triggerPlayerCount) - 1;
    for (int id = 0; id < triggerPlayerCount; ++id) {
        const PlayerSlot& slot = setup.players[id];
        ScanPlayer& player = scan.players[id];
        const bool played = id == world.player.value;
        player.human = played ? !isComputer(slot) && (isHuman(slot) || !isOpen(slot))
                              : isHuman(slot) && otherHumans-- > 0;
        player.computer = isComputer(slot);
        scan.inGame[id] = player.human || (isOpen(slot) && !isHuman(slot));
    }
    for (House& house : world.houses) {
        house.human = house.playerControl = house.id == world.player;
        for (int other = 0; other < playerSlotCount; ++other)
            setStance(context, house.id, {other}, startingStance(setup, house.id.value, other));
    }
}

void loadScanLocations(ScanSchedule& scan, const Scenario& scenario)
{
    // A blank location is a point in the corner, and triggers can move it like any other.
    for (int number = 1; scenario.has(Feature::Locations) && number <= locationCount; ++number)
        scan.locations.insert(number, {});
    for (const Region& region : scenario.regions)
        scan.locations.insert(region.id.value, {region.area, region.floor, region.excludedHeights});
}

/// A race that the player selects starts as in a melee game; play mode selects Terran.
void placeMeleeUnits(TriggerContext& context, const PlacedObject& start)
{
    constexpr int commandCenter = 106;
    constexpr int worker = 7;
    createUnitNear(context, *context.rules().findType(commandCenter), start.house, start.position);
    for (int i = 0; i < 4; ++i)
        createUnitNear(context, *context.rules().findType(worker), start.house, start.position);
    context.remarkOnce(Tr::tr(
        "A player who selects a race gets no placed units. Play mode gives a Terran start."));
}

bool ownsUnitsAtStart(const ScanSchedule& scan, HouseId owner)
{
    return owner.value >= 0 && owner.value < playerSlotCount
           && (owner.value >= triggerPlayerCount || scan.inGame[owner.value]);
}

void placeSlotsUnits(TriggerContext& context)
{
    const Scenario& scenario = context.scenario();
    for (const PlacedObject& object : scenario.objects) {
        const ObjectType* type = context.rules().findType(object.type);
        const HouseId owner = object.house == noHouse ? neutralPlayer : object.house;
        if (!type || !ownsUnitsAtStart(context.state().scan(), owner))
            continue;
        const bool selectsRace = context.state().scan().players[owner.value].human
                                 && scenario.scan.players[owner.value].race == Race::UserSelected;
        if (type->code == startLocationUnit) {
            if (owner == context.world().player)
                context.state().scan().view = {object.position};
            if (selectsRace)
                placeMeleeUnits(context, object);
        } else if (Entity* unit = selectsRace ? nullptr
                                              : createUnit(context, *type, owner, object.position,
                                                           object.id)) {
            UnitDetails details = object.details.value_or(UnitDetails{});
            details.spare = {};
            applyProperties(context, *unit,
                            {(object.health * 100 + fullHealth / 2) / fullHealth, details});
        }
    }
}

/// Doors and traps are among the map's sprites, which the model keeps as bytes.
void placeSpriteUnits(TriggerContext& context, const QByteArray& sprites)
{
    constexpr qsizetype recordSize = 10;
    constexpr int pictureOnly = 0x1000;
    constexpr int startsDisabled = 0x8000;
    for (qsizetype at = 0; at + recordSize <= sprites.size(); at += recordSize) {
        const auto word = [&](qsizetype offset) -> int {
            return qFromLittleEndian<quint16>(sprites.constData() + at + offset);
        };
        const ObjectType* type =
            (word(8) & pictureOnly) == 0 ? context.rules().findType(word(0)) : nullptr;
        const HouseId owner{word(6) & 0xFF};
        if (!type || type->code == startLocationUnit
            || !ownsUnitsAtStart(context.state().scan(), owner))
            continue;
        const Entity* unit =
            createUnit(context, *type, owner, {word(2) * pixelSpan, word(4) * pixelSpan});
        if (Simulation* simulation = context.state().simulation(); unit && simulation)
            simulation->setEnabled(*unit, (word(8) & startsDisabled) == 0);
    }
}

void listUnknownWords(TriggerContext& context)
{
    for (const Trigger& trigger : context.state().scan().program->triggers) {
        const auto isUnknown = [](const Clause* clause) {
            return clause->enabled && !findEntry(clause->word);
        };
        if (trigger.kind() == TriggerKind::Scan
            && std::ranges::any_of(clausesOf(trigger), isUnknown))
            return context.remarkOnce(
                Tr::tr("Unknown conditions never hold, and unknown actions do nothing."),
                trigger.id);
    }
}

} // namespace

void ScanSchedule::load(TriggerContext& context)
{
    const Scenario& scenario = context.scenario();
    const bool hasSlots = scenario.has(Feature::PlayerSlots);
    if (!hasSlots && std::ranges::none_of(scenario.triggers, [](const Trigger& trigger) {
            return trigger.kind() == TriggerKind::Scan;
        }))
        return;
    program = std::make_shared<ScanProgram>(scenario, context.rules());
    for (const TriggerCopy& copy : program->copies) {
        const Trigger& trigger = scenario.triggers.atPosition(copy.index);
        const std::uint32_t flags = trigger.as<ScanTrigger>()->flags;
        copies.append({.finished = !trigger.enabled,
                       .preserved = (flags & preserveFlag) != 0,
                       .continues = (flags & continueFlag) != 0});
    }
    deaths = kills = UnitCounters(program->unitKinds);
    frameLength = frameMilliseconds(context.state().options().speed);
    randomState = static_cast<std::uint32_t>(context.state().options().seed);
    for (int force = 0; force < forceCount; ++force) {
        for (int id = 0; id < triggerPlayerCount; ++id)
            forces[force][id] = scenario.scan.players[id].force == force;
    }
    loadScanLocations(*this, scenario);
    listUnknownWords(context);
    if (!hasSlots) {
        seatHouses(*this, context.world());
        return;
    }
    seatPlayersInSlots(context);
    placeSlotsUnits(context);
    for (const Section& section : scenario.kept) {
        if (section.name == "THG2")
            placeSpriteUnits(context, section.bytes);
    }
}

} // namespace sortie
