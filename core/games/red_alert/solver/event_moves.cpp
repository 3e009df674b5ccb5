// Which moves make each of Red Alert's events true.

#include "core/games/red_alert/solver/moves.h"

#include "core/analysis/logic.h"
#include "core/world/commands.h"
#include "core/world/compass.h"
#include "core/world/map/overlays.h"

namespace sortie::solver {
namespace {

void offer(std::vector<Move>& moves, std::optional<Move> move)
{
    if (move && !move->commands.empty())
        moves.push_back(std::move(*move));
}

/// Whether the event waits for that object's end.
bool countsFor(EventCondition event, const Entity& entity)
{
    const bool counted = entity.is(ObjectKind::Building) && entity.has(Trait::Counted);
    switch (event) {
    case EventCondition::AllUnitsDestroyed:
    case EventCondition::UnitsLost:
        return entity.type->isMobile();
    case EventCondition::AllBuildingsDestroyed:
        return counted;
    case EventCondition::AllDestroyed:
        return counted || entity.type->isMobile();
    case EventCondition::BuildingsLost:
        return entity.is(ObjectKind::Building) && !entity.has(Trait::Mine);
    case EventCondition::LowPower:
        return entity.type->powerOutput > 0;
    case EventCondition::NoFactories:
        return entity.has(Trait::BuildsBuildings) || entity.has(Trait::BuildsVehicles)
               || entity.has(Trait::BuildsInfantry) || entity.has(Trait::BuildsAircraft);
    default:
        return false;
    }
}

} // namespace

std::vector<Move> Moves::towards(const Trigger& trigger) const
{
    std::vector<Move> moves;
    const EventTrigger& body = *trigger.as<EventTrigger>();
    for (const InstanceId id : m_events.instancesOf(trigger.id)) {
        const auto isTrue = [&](int slot) {
            return EventSchedule::isTrue(m_events.instance(id), slot, m_session.state());
        };
        for (int slot = 0; slot < body.eventsInUse(); ++slot) {
            // What happens to an object is forgotten unless the other event holds at that moment.
            const Clause& other = body.events[1 - slot];
            const bool premature = body.mode == EventMode::And && !isTrue(1 - slot)
                                   && (variableTestOf(other) || topicOf(other) == Topic::Clock);
            const bool counting = body.persistence == Persistence::SemiPersistent;
            if (!premature && (counting || !isTrue(slot))
                && std::holds_alternative<EventCondition>(body.events[slot].word))
                forEvent({trigger.id, id, body, body.events[slot]}, moves);
        }
    }
    for (Move& move : moves)
        move.text = Tr::tr("%1 (For trigger %2.)").arg(move.text, m_words.name(trigger.id));
    return moves;
}

void Moves::forEvent(const Slot& slot, std::vector<Move>& moves) const
{
    forCells(slot, moves);
    for (const EntityId id : m_events.carriersOf(slot.instance, m_world.floor.id)) {
        if (const Entity* carrier = m_world.entities.find(id); carrier && carrier->isActive())
            forCarrier(slot, *carrier, moves);
    }
    forHouse(slot, moves);
    forPlayer(slot, moves);
    if (slot.event.is(EventCondition::BridgesDestroyed))
        forBridges(moves);
}

void Moves::forCells(const Slot& slot, std::vector<Move>& moves) const
{
    const bool row = slot.event.is(EventCondition::CrossesRow);
    const bool column = slot.event.is(EventCondition::CrossesColumn);
    const bool zone = slot.event.is(EventCondition::ZoneEntry);
    if (!row && !column && !zone && !slot.event.is(EventCondition::EnteredBy))
        return;
    const auto ofThatHouse = [&](const Entity& unit) {
        return unit.house == houseNamedBy(slot.event);
    };
    const auto expendable = [&](const Entity& unit) {
        return ofThatHouse(unit) && !isPrecious(unit);
    };
    // Allies that the player cannot command may be following one of the player's units.
    const bool leads = m_goals.helps(slot.trigger)
                       && std::ranges::any_of(m_session.scenario().teams, [&](const Team& team) {
                              return team.house == houseNamedBy(slot.event)
                                     && std::ranges::any_of(team.script, [](const Clause& step) {
                                            return step.is(TeamStep::Follow);
                                        });
                          });
    const CellRect bounds = m_world.bounds();

    constexpr size_t alternatives = 3;
    const size_t most =
        moves.size() + (slot.body.persistence == Persistence::SemiPersistent ? 100 : alternatives);
    for (const Cell tagged : m_events.cellsOf(slot.instance)) {
        const CellRect area = row      ? CellRect{bounds.x, tagged.y, bounds.width, 1}
                              : column ? CellRect{tagged.x, bounds.y, 1, bounds.height}
                                       : rectOf(tagged);
        area.forEachCell([&](Cell cell) {
            if (moves.size() >= most || m_world.occupants.at(cell).building != noEntity)
                return;
            const Entity* unit = m_forces.unitFor(cell, expendable);
            if (unit || (unit = m_forces.unitFor(cell, ofThatHouse)))
                moves.push_back(visit(*unit, cell));
            else if (const Entity* guide =
                         leads ? m_forces.unitFor(cell, [](const Entity&) { return true; })
                               : nullptr)
                moves.push_back({Tr::tr("Lead the way to %1.").arg(m_words.name(cell)),
                                 cell,
                                 {commands::Enter{nameOf(*guide), cell}},
                                 900});
        });
    }
}

void Moves::forCarrier(const Slot& slot, const Entity& carrier, std::vector<Move>& moves) const
{
    const auto act = [&](const QString& sentence, const Command& command) {
        moves.push_back({sentence.arg(describe(carrier)), carrier.cell(), {command}});
    };
    const bool own = takesPlayersOrders(m_world, carrier);
    // A linked trigger often rewards taking a building and punishes destroying it.
    const bool fairGame = (m_goals.helps(slot.trigger) || m_forces.isHostile(carrier))
                          && !m_goals.harms(slot.trigger);

    if (slot.event.is(EventCondition::Discovered)) {
        offer(moves, sighting(carrier));
    } else if (slot.event.is(EventCondition::Spied) && carrier.has(Trait::Capturable) && !own) {
        if (const auto spy = m_forces.visitorOf(
                carrier, [](const Entity& unit) { return unit.has(Trait::Spy); }))
            act(Tr::tr("Send a spy into %1."), commands::Spy{nameOf(carrier), spy->first->house});
    } else if (slot.event.is(EventCondition::EnteredBy) && carrier.is(ObjectKind::Building)) {
        offer(moves, seizure(carrier));
        const auto enters = [&](const Entity& unit) {
            return unit.house == houseNamedBy(slot.event) && unit.has(Trait::Infiltrate);
        };
        if (const auto visitor = m_forces.visitorOf(carrier, enters)) {
            const ObjectName name = nameOf(*visitor->first);
            Move move{
                Tr::tr("Send %1 into %2.").arg(visitor->first->type->title(), describe(carrier)),
                carrier.cell(), clearance({carrier.centre()}, 10).commands, 120};
            move.commands.insert(move.commands.end(), {commands::Enter{name, visitor->second},
                                                       commands::GoInto{name, nameOf(carrier)}});
            moves.push_back(move);
        }
    } else if (slot.event.is(EventCondition::Attacked) && fairGame) {
        if (const Entity* attacker = m_forces.attackerOf(carrier))
            act(Tr::tr("Shoot at %1."), commands::Damage{nameOf(carrier), 1, nameOf(*attacker)});
    } else if (slot.event.is(EventCondition::Destroyed) && fairGame) {
        if (own && carrier.is(ObjectKind::Building))
            act(Tr::tr("Sell %1."), commands::Sell{nameOf(carrier)});
        else if (m_forces.attackerOf(carrier))
            act(Tr::tr("Destroy %1."), commands::Destroy{nameOf(carrier)});
        else
            offer(moves, seizure(carrier));
    }
}

void Moves::forHouse(const Slot& slot, std::vector<Move>& moves) const
{
    const EventCondition event = std::get<EventCondition>(slot.event.word);
    const HouseId house = slot.event.get<HouseId>() ? houseNamedBy(slot.event) : slot.body.owner;
    if (!m_world.hasHouse(house) || house == m_world.player)
        return;

    const House& facts = m_world.house(house);
    const std::int64_t most =
        event == EventCondition::BuildingsLost ? slot.event.number() - facts.buildingsLost
        : event == EventCondition::UnitsLost   ? slot.event.number() - facts.unitsLost
                                               : INT32_MAX;
    const auto isTarget = [&](const Entity& entity) {
        // A count of losses must not lean on crewmen, whom another seed may not bring.
        return entity.house == house && countsFor(event, entity)
               && !(event == EventCondition::UnitsLost && entity.work.survivor)
               && (m_goals.helps(slot.trigger) || m_forces.isHostile(entity));
    };
    Move attack = destruction(
        Tr::tr("Attack %1 until: %2.").arg(m_words.name(house), m_words.clause(slot.event)),
        isTarget, most);
    if (hasTrait(slot.event, WordTrait::AwaitsNoUnits))
        attack.precautions = moppingUp(house, attack);
    offer(moves, std::move(attack));

    const size_t before = moves.size();
    for (const Entity& entity : m_world.entities) {
        if (moves.size() > before + 1 || entity.house != house || !entity.isActive())
            continue;
        if (event == EventCondition::HouseDiscovered)
            offer(moves, sighting(entity));
        if (event == EventCondition::Thieved || (isTarget(entity) && !m_forces.attackerOf(entity)))
            offer(moves, seizure(entity));
    }
}

void Moves::forPlayer(const Slot& slot, std::vector<Move>& moves) const
{
    if (slot.event.is(EventCondition::CivilianEvacuated)) {
        for (const Entity& craft : m_world.entities) {
            if (!craft.isActive() || !craft.has(Trait::Helicopter) || craft.type->passengers == 0
                || craft.loaner || m_forces.isHostile(craft))
                continue;
            const Entity* civilian = m_forces.unitFor(craft.cell(), [&](const Entity& unit) {
                const bool counts =
                    unit.has(Trait::Civilian) || unit.type->name == TypeName{"GNRL"}
                    || (unit.has(Trait::C4) && m_session.scenario().settings.civEvac);
                return counts && !unit.technician && unit.house == slot.body.owner;
            });
            if (civilian)
                moves.push_back({Tr::tr("Fly out %1.").arg(describe(*civilian)),
                                 craft.cell(),
                                 {commands::Evacuate{nameOf(*civilian)}}});
        }
    }
    if (slot.body.owner != m_world.player)
        return;
    if (slot.event.is(EventCondition::Credits)
        && m_forces.owns([](const Entity& own) { return own.has(Trait::Harvester); })) {
        moves.push_back(
            {Tr::tr("Earn %1 credits.").arg(slot.event.number()),
             {},
             {commands::SetCredits{m_world.player, static_cast<int>(slot.event.number())}}});
    }
    const auto* name = slot.event.get<TypeName>();
    if (const ObjectType* type = name ? m_world.rules->findType(*name) : nullptr)
        offer(moves, construction(*type));
}

void Moves::forBridges(std::vector<Move>& moves) const
{
    const auto demolishes = [&](const Entity& unit) {
        return unit.has(Trait::C4) || zoneKindOf(*unit.type, *m_world.rules) == ZoneKind::Destroyer;
    };
    constexpr int middleIcon = 6;
    m_world.bounds().forEachCell([&](Cell span) {
        if (m_world.floor.layers[terrainLayer].tiles.at(span).index != middleIcon
            || !isBridge(m_world, span))
            return;
        const size_t before = moves.size();
        rectOf(span).grown(3).forEachCell([&](Cell bank) {
            const bool safe = stepsBetween(bank, span) == 3 && !isBridge(m_world, bank);
            const Entity* unit =
                safe && moves.size() == before ? m_forces.unitFor(bank, demolishes) : nullptr;
            if (unit) {
                moves.push_back(
                    {Tr::tr("Bring down the bridge at %1.").arg(m_words.name(span)),
                     span,
                     {commands::Enter{nameOf(*unit), bank}, commands::Attack{nameOf(*unit), span}},
                     unit->has(Trait::C4) ? 200 : 2000});
            }
        });
    });
}

} // namespace sortie::solver
