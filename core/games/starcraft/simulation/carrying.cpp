#include "core/games/starcraft/simulation/carrying.h"

#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/placing.h"
#include "core/games/starcraft/simulation/sight.h"
#include "core/triggers/context.h"
#include "core/world/units/lifecycle.h"

namespace sortie::starcraft {

bool canBoard(const Field& field, const Unit& unit, const Unit& carrier)
{
    const UnitFigures& type = field.of(unit);
    const UnitFigures& host = field.of(carrier);
    const bool isSoldier = type.race == Race::Terran && type.is(UnitFlag::Organic);
    if (type.cargoSize == 0 || unit.owner != carrier.owner || !field.isMobile(unit)
        || !carrier.isFinished || !carrier.gain.carries || carrier.isIllusion
        || (host.role == UnitRole::Bunker && !isSoldier))
        return false;
    int taken = type.cargoSize;
    for (const Handle passenger : carrier.passengers)
        taken += field.of(*field.find(passenger)).cargoSize;
    return taken <= host.cargoRoom;
}

void board(Turn turn, Unit& unit, Unit& carrier)
{
    sortie::board(turn.context.world(), turn.entityOf(unit), turn.entityOf(carrier));
    turn.field.crowd.take(unit.self.position);
    unit.carrier = carrier.self;
    unit.travel = {};
    assign(unit, {});
    carrier.passengers.push_back(unit.self);
}

void disembark(Turn turn, Unit& passenger, Pixel place)
{
    Unit& carrier = *turn.field.find(std::exchange(passenger.carrier, {}));
    std::erase(carrier.passengers, passenger.self);
    std::erase(turn.entityOf(carrier).cargo, passenger.self.id);
    putOnMap(turn.context.sim(), turn.entityOf(passenger), place.onMap());
    setPlace(turn.field, passenger, {place.x * fine, place.y * fine});
    passenger.post = place;
    assign(passenger, {});
    lookRound(turn.field, passenger);
}

void unloadAll(Turn turn, Unit& carrier)
{
    for (const Handle each : std::vector(carrier.passengers)) {
        Unit& passenger = *turn.field.find(each);
        // Nobody jumps out over water or a cliff.
        const bool isOverGround =
            !carrier.flies || turn.field.land->bears(squareAround(carrier.at(), 0));
        if (const auto place =
                isOverGround ? placeBeside(turn.field, passenger.type, carrier) : std::nullopt)
            disembark(turn, passenger, *place);
    }
}

void headInside(Turn turn, Unit& unit)
{
    Field& field = turn.field;
    Unit* carrier = field.find(unit.task.target);
    const bool hasGivenUp = std::exchange(unit.task.stage, 1) > 0 && unit.travel.isStuck && carrier
                            && !carrier->isMoving();
    if (carrier && canBoard(field, unit, *carrier) && gapBetween(unit.box, carrier->box) <= 1)
        return board(turn, unit, *carrier);
    if (!carrier || !canBoard(field, unit, *carrier) || (hasGivenUp && !carrier->flies)) {
        halt(unit);
        return assign(unit, unit.next);
    }
    if (unit.chaseIn == 0)
        chase(field, unit, *carrier);
    if (carrier->task.kind == Task::Kind::Idle && field.isMobile(*carrier))
        assign(*carrier, {Task::Kind::Move, unit.at()});
}

} // namespace sortie::starcraft
