#include "core/games/red_alert/targets/extended_actions.h"

#include "core/rules/vocabulary/event/parameters.h"
#include "core/triggers/context.h"
#include "core/triggers/event/event_schedule.h"
#include "core/world/actions.h"
#include "core/world/commands.h"
#include "core/world/houses/buildings.h"
#include "core/world/houses/chronoshift.h"
#include "core/world/houses/selling.h"
#include "core/world/houses/vortex.h"
#include "core/world/objects.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// One of these actions while it runs.
struct ExtendedCall {
    const Clause& clause;
    const Caller& caller;
    TriggerContext& context;
    World& world;
    Sim sim;

    [[nodiscard]] House* house(size_t position = 0) const
    {
        const auto* id = clause.get<HouseId>(position);
        return id && world.hasHouse(*id) ? &world.house(*id) : nullptr;
    }

    [[nodiscard]] std::optional<Cell> cell(size_t position = 0) const
    {
        const auto* id = clause.get<WaypointId>(position);
        return id ? waypointCell(world, *id) : std::nullopt;
    }

    /// A mod's type goes by its number in a file.
    [[nodiscard]] const ObjectType* type() const
    {
        if (const auto* name = clause.get<TypeName>())
            return world.rules->findType(*name);
        const auto kind = findEntry(clause.word)->parameters.front().typeKind;
        return kind && clause.number() >= 0 ? world.rules->findType(*kind, number(0)) : nullptr;
    }

    [[nodiscard]] int number(size_t position) const
    {
        constexpr std::int64_t largest = 1'000'000'000;
        return static_cast<int>(std::clamp(clause.number(position), -largest, largest));
    }

    [[nodiscard]] bool isPlayers() const { return caller.house == world.player; }
};

using CallEffect = void (*)(const ExtendedCall&);
using ObjectEffect = void (*)(const ExtendedCall&, Entity&);

template <CallEffect effect>
void runExtended(const Clause& clause, const Caller& caller, TriggerContext& context)
{
    effect({clause, caller, context, context.world(), context.sim()});
}

/// Each object loses the trigger first, so a second such action finds nothing.
template <ObjectEffect effect>
void onAttached(const ExtendedCall& call)
{
    using enum ObjectKind;
    const auto carriers =
        call.context.state().events().detachAll(call.context, call.caller.trigger);
    for (const ObjectKind kind : {Building, Vehicle, Infantry, Aircraft, Ship}) {
        for (const EntityId id : carriers) {
            if (Entity* entity = call.world.entities.find(id);
                entity && entity->is(kind) && entity->isAlive())
                effect(call, *entity);
        }
    }
}

template <ObjectEffect effect>
void onTriggering(const ExtendedCall& call)
{
    if (Entity* entity = call.world.entities.find(call.caller.object); entity && entity->isAlive())
        effect(call, *entity);
}

void giveCredits(const ExtendedCall& call)
{
    constexpr std::int64_t richest = 1'000'000'000;
    if (House* house = call.house())
        house->cash = static_cast<int>(
            std::clamp(std::int64_t{house->cash} + call.number(1), -richest, richest));
}

void addToSidebar(const ExtendedCall& call)
{
    const ObjectType* type = call.type();
    if (!type || type->has(Trait::Undefined) || !call.isPlayers())
        return;
    std::vector<const ObjectType*>& sidebar = call.world.house(call.world.player).sidebar;
    if (std::ranges::count(sidebar, type) == 0)
        sidebar.push_back(type);
}

void centreView(const ExtendedCall& call)
{
    if (const auto cell = call.cell(); cell && call.isPlayers())
        call.context.state().mission().viewJump = ViewJump{*cell, call.context.frame()};
}

void setPlayerControl(const ExtendedCall& call)
{
    if (House* house = call.house(); house && call.isPlayers())
        house->playerControl = (call.number(1) & 1) != 0;
}

void setColour(const ExtendedCall& call)
{
    if (House* house = call.house())
        house->colour = call.world.rules->houseColour(call.number(1)).value_or(house->colour);
}

void setUnitColour(const ExtendedCall& call)
{
    if (House* house = call.house())
        house->unitColour = call.world.rules->houseColour(call.number(1));
}

void setTechLevel(const ExtendedCall& call)
{
    if (House* house = call.house()) {
        house->techLevel = call.number(1);
        house->agenda.wishedUnder.reset();
    }
}

void setIq(const ExtendedCall& call)
{
    if (House* house = call.house()) {
        house->iq = call.number(1) > call.world.tuning->highestIq ? 1 : call.number(1);
        house->agenda.wishedUnder.reset();
    }
}

template <bool allied>
void setAlliance(const ExtendedCall& call)
{
    House* house = call.house();
    const House* other = call.house(1);
    if (!house || !other)
        return;
    const std::uint32_t bit = 1U << other->id.value;
    house->allies = allied ? house->allies | bit : house->allies & ~bit;
}

void makeVortex(const ExtendedCall& call)
{
    if (const auto cell = call.cell())
        openVortex(call.world, centreOf(*cell));
}

void makeNuclearStrike(const ExtendedCall& call)
{
    if (const auto cell = call.cell())
        dropNuke(call.sim, *cell);
}

void createBuilding(const ExtendedCall& call)
{
    const ObjectType* type = call.type();
    const auto cell = call.cell(1);
    const House* house = call.house(2);
    if (type && !type->has(Trait::Undefined) && cell && house
        && isFreeFor(call.world, *type, *cell))
        erect(call.sim, *type, house->id, *cell);
}

void handOver(const ExtendedCall& call, Entity& entity)
{
    if (const House* house = call.house();
        house && (entity.type->isMobile() || entity.has(Trait::Capturable)))
        capture(call.sim, entity, house->id);
}

void shield(const ExtendedCall& call, Entity& entity)
{
    const int frames =
        call.number(0) == -1 ? call.world.tuning->curtainFrames : call.number(0) & 0xFFFF;
    entity.shieldedUntil = call.world.frame + frames;
}

void setOrderOf(const ExtendedCall& call, Entity& entity)
{
    const int code = call.number(0);
    if (code < 0 || code > static_cast<int>(Order::Harmless))
        return;
    if (entity.type->isMobile())
        orderStanding(call.sim, entity, static_cast<Order>(code));
    else if (static_cast<Order>(code) == Order::Selling)
        beginSale(call.world, entity);
}

void repair(const ExtendedCall& call, Entity& entity)
{
    if (entity.is(ObjectKind::Building) && !entity.repairing)
        toggleRepair(call.sim, entity);
}

void shiftTo(const ExtendedCall& call, Entity& entity)
{
    const auto cell = call.cell();
    if (cell && entity.isActive()
        && (entity.is(ObjectKind::Vehicle) || entity.is(ObjectKind::Ship)))
        jump(call.sim, entity, *cell);
}

constexpr Option colourOptions[] = {
    {0, "gold", Tr::mark("gold")},
    {1, "light-blue", Tr::mark("light blue")},
    {2, "red", Tr::mark("red")},
    {3, "green", Tr::mark("green")},
    {4, "orange", Tr::mark("orange")},
    {5, "grey", Tr::mark("grey")},
    {6, "teal", Tr::mark("teal")},
    {7, "brown", Tr::mark("brown")},
    {8, "white", Tr::mark("white")},
    {9, "black", Tr::mark("black")},
    {10, "bright-blue", Tr::mark("bright blue")},
    {-1, "none", Tr::mark("none")},
};

Parameter colourParameter(bool canBeNone)
{
    return {"colour", Tr::mark("Colour"), ParameterKind::Option,
            std::span(colourOptions).first(std::size(colourOptions) - (canBeNone ? 0 : 1))};
}

Parameter signedNumber(const char* key, Translatable label, std::int64_t initial,
                       std::int64_t least)
{
    return {.key = key, .label = label, .minimum = least, .initial = initial};
}

Word extendedWord(int code)
{
    return static_cast<EventAction>(extendedCodeOffset + code);
}

Entry sidebarEntry(int code, const char* key, Translatable title, ObjectKind kind)
{
    return {extendedWord(code),
            key,
            title,
            Tr::mark("offer %1 on the sidebar"),
            Tr::mark("Lets the player build this type, whatever its prerequisites. The player must "
                     "own the trigger and have a factory for it."),
            {ra_parameter::type(kind)},
            {.run = runExtended<addToSidebar>}};
}

std::vector<Entry> houseEntries()
{
    using namespace ra_parameter;
    const Parameter other{"other", Tr::mark("Other house"), ParameterKind::House};
    return {
        {extendedWord(40),
         "give-credits",
         Tr::mark("Give credits"),
         Tr::mark("give %1 %2 credits"),
         Tr::mark("Adds to that house's cash. A negative number takes away, even below zero."),
         {house(), signedNumber("credits", Tr::mark("Credits"), 1000, -1'000'000'000)},
         {.run = runExtended<giveCredits>}},
        sidebarEntry(41, "offer-vehicle", Tr::mark("Add a vehicle to the sidebar"),
                     ObjectKind::Vehicle),
        sidebarEntry(42, "offer-infantry", Tr::mark("Add infantry to the sidebar"),
                     ObjectKind::Infantry),
        sidebarEntry(43, "offer-building", Tr::mark("Add a building to the sidebar"),
                     ObjectKind::Building),
        sidebarEntry(44, "offer-aircraft", Tr::mark("Add an aircraft to the sidebar"),
                     ObjectKind::Aircraft),
        sidebarEntry(45, "offer-ship", Tr::mark("Add a ship to the sidebar"), ObjectKind::Ship),
        {extendedWord(50),
         "jump-view",
         Tr::mark("Centre the view on a waypoint"),
         Tr::mark("centre the view on %1"),
         Tr::mark("The view jumps there. The player must own the trigger."),
         {waypoint()},
         {.run = runExtended<centreView>}},
        {extendedWord(51),
         "set-player-control",
         Tr::mark("Set player control"),
         Tr::mark("turn the player's control of %1 %2"),
         Tr::mark(
             "Lets the player command that house, or no longer. The player must own the trigger."),
         {house(), onOff()},
         {.run = runExtended<setPlayerControl>}},
        {extendedWord(52),
         "set-colour",
         Tr::mark("Set a house's colour"),
         Tr::mark("paint %1 %2"),
         Tr::mark("All of that house takes this colour."),
         {house(), colourParameter(false)},
         {.run = runExtended<setColour>}},
        {extendedWord(53),
         "set-unit-colour",
         Tr::mark("Set a house's unit colour"),
         Tr::mark("paint the units of %1 %2"),
         Tr::mark("Its units take this colour, but not its buildings, harvesters and construction "
                  "vehicles."),
         {house(), colourParameter(true)},
         {.run = runExtended<setUnitColour>}},
        {extendedWord(54),
         "set-tech-level",
         Tr::mark("Set the tech level"),
         Tr::mark("set the tech level of %1 to %2"),
         Tr::mark("Changes what that house may build. In the game, the sidebar follows at its next "
                  "change."),
         {house(), number("level", Tr::mark("Tech level"), 10)},
         {.run = runExtended<setTechLevel>}},
        {extendedWord(55),
         "set-iq",
         Tr::mark("Set the IQ"),
         Tr::mark("set the IQ of %1 to %2"),
         Tr::mark("A number above the highest IQ, which is 5 in the stock rules, becomes 1."),
         {house(), number("iq", Tr::mark("IQ"), 3)},
         {.run = runExtended<setIq>}},
        {extendedWord(56),
         "make-ally",
         Tr::mark("Make an ally"),
         Tr::mark("%1 stops attacking %2"),
         Tr::mark("It holds one way only, and units keep the targets that they have."),
         {house(), other},
         {.run = runExtended<setAlliance<true>>}},
        {extendedWord(57),
         "make-enemy",
         Tr::mark("Make an enemy"),
         Tr::mark("%1 turns against %2"),
         Tr::mark("It holds one way only, and nobody is told."),
         {house(), other},
         {.run = runExtended<setAlliance<false>>}},
    };
}

std::vector<Entry> mapEntries()
{
    using namespace ra_parameter;
    const Parameter frames = signedNumber("frames", Tr::mark("Frames"), 675, -1);
    return {
        {extendedWord(58),
         "open-vortex",
         Tr::mark("Open a chronal vortex"),
         Tr::mark("open a vortex at %1"),
         Tr::mark(
             "The vortex wanders from there and strikes what it passes. There is one at most."),
         {waypoint()},
         {.run = runExtended<makeVortex>}},
        {extendedWord(59),
         "nuclear-strike",
         Tr::mark("Nuclear strike"),
         Tr::mark("drop a nuclear bomb on %1"),
         Tr::mark("A warhead that is nobody's falls there. It needs no silo."),
         {waypoint()},
         {.run = runExtended<makeNuclearStrike>}},
        {extendedWord(60),
         "capture-attached",
         Tr::mark("Capture attached objects"),
         Tr::mark("hand what is attached to %1"),
         Tr::mark("Each tagged object goes to that house and loses the trigger. A building must be "
                  "one that can be captured."),
         {house()},
         {.traits = {WordTrait::GivesUnits},
          .needsEventTrigger = true,
          .run = runExtended<onAttached<handOver>>}},
        {extendedWord(61),
         "shield-attached",
         Tr::mark("Iron Curtain on attached objects"),
         Tr::mark("shield what is attached for %1 frames"),
         Tr::mark("Each tagged object cannot be hurt for that long, and loses the trigger. A "
                  "second has 15 frames. -1 is the Iron Curtain's own time, and 0 ends it."),
         {frames},
         {.needsEventTrigger = true, .run = runExtended<onAttached<shield>>}},
        {extendedWord(62),
         "create-building",
         Tr::mark("Create a building"),
         Tr::mark("create %1 at %2 for %3"),
         Tr::mark("The waypoint is its top-left cell. Nothing appears if the ground is blocked."),
         {type(ObjectKind::Building), waypoint(), house()},
         {.traits = {WordTrait::GivesUnits}, .run = runExtended<createBuilding>}},
        {extendedWord(63),
         "order-attached",
         Tr::mark("Give attached objects an order"),
         Tr::mark("give what is attached the order %1"),
         Tr::mark("Each tagged object takes the order at once, and loses the trigger. Selling "
                  "sells a building, but Repair does not repair it."),
         {order()},
         {.needsEventTrigger = true, .run = runExtended<onAttached<setOrderOf>>}},
        {extendedWord(64),
         "repair-attached",
         Tr::mark("Repair attached buildings"),
         Tr::mark("repair what is attached"),
         Tr::mark("Each tagged building starts to repair itself, and loses the trigger."),
         {},
         {.needsEventTrigger = true, .run = runExtended<onAttached<repair>>}},
        {extendedWord(65),
         "chronoshift-attached",
         Tr::mark("Chronoshift attached objects"),
         Tr::mark("chronoshift what is attached to %1"),
         Tr::mark("Each tagged vehicle and ship moves there at once, and loses the trigger. In "
                  "play mode they stay. Whether they return in the game is not known."),
         {waypoint()},
         {.needsEventTrigger = true, .run = runExtended<onAttached<shiftTo>>}},
        {extendedWord(66),
         "chronoshift-visitor",
         Tr::mark("Chronoshift the triggering object"),
         Tr::mark("chronoshift what set it off to %1"),
         Tr::mark("The vehicle or ship that set the trigger off moves there at once."),
         {waypoint()},
         {.needsEventTrigger = true, .run = runExtended<onTriggering<shiftTo>>}},
        {extendedWord(67),
         "shield-visitor",
         Tr::mark("Iron Curtain on the triggering object"),
         Tr::mark("shield what set it off for %1 frames"),
         Tr::mark("The object that set the trigger off cannot be hurt for that long. -1 is the "
                  "Iron Curtain's own time."),
         {frames},
         {.needsEventTrigger = true, .run = runExtended<onTriggering<shield>>}},
    };
}

} // namespace

std::vector<Entry> extendedActionEntries()
{
    std::vector<Entry> entries = houseEntries();
    std::ranges::move(mapEntries(), std::back_inserter(entries));
    for (Entry& entry : entries)
        entry.facts.needs = {Feature::ExtendedActions};
    return entries;
}

bool isExtendedAction(const Word& word)
{
    return wordFacts(word).needs.has(Feature::ExtendedActions);
}

} // namespace sortie
