#include "core/world/actions.h"
#include "core/world/combat/damage.h"
#include "core/world/commands.h"
#include "core/world/frame.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/planner.h"
#include "core/world/houses/specials.h"
#include "core/world/map/sight.h"
#include "core/world/speech.h"
#include "core/world/teams/roster.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

constexpr int framesBetweenPlans = 15;

void sufferLowPower(Sim sim, const House& house)
{
    if (hasBuilding(sim.world, house, TypeRole::Yard))
        announce(sim, house.id, Speech::LowPower);
    for (Entity& building : sim.world.entities) {
        if (building.house == house.id && building.type->powerDrain > 0
            && !isAtMost(building, sim.world.tuning->yellow))
            strike(sim, building, {1, &sim.world.tuning->piercing});
    }
}

void sellUp(Sim sim, const House& house)
{
    for (Entity& building : sim.world.entities) {
        if (building.house == house.id)
            sell(sim, building);
    }
    sendAllHunting(sim, house.id);
}

} // namespace

void beginHouseTurn(Sim sim, HouseId house)
{
    World& world = sim.world;
    if (!world.hasHouse(house) || !world.has(Feature::Combat))
        return;
    House& state = world.house(house);
    if (!state.human && (state.buildsBase || state.iq >= world.tuning->iqProduction))
        state.buildsBase = state.producing = state.alerted = true;
    createAutomaticTeams(sim, state);
    if (world.frame >= state.agenda.powerDamageAt) {
        state.agenda.powerDamageAt = world.frame + world.tuning->damageDelay;
        if (state.hasLowPower())
            sufferLowPower(sim, state);
    }
    if (state.agenda.specialsStale || std::ranges::any_of(state.specials, &SpecialWeapon::held))
        runSpecials(sim, state);
}

void endHouseTurn(Sim sim, HouseId house)
{
    World& world = sim.world;
    if (!world.hasHouse(house))
        return;
    House& state = world.house(house);
    if ((state.producing || state.sellingUp) && world.frame >= state.agenda.planAt) {
        state.agenda.planAt = world.frame + framesBetweenPlans;
        if (state.sellingUp)
            sellUp(sim, state);
        else if (!state.human)
            planProduction(world, state);
        if (state.buildsBase && !state.human)
            planAttack(world, state);
    }
    if (world.frame == world.firstFrame && house == world.player && !world.allRevealed)
        lookAroundForPlayer(sim, generalSwitch(world, "AllyReveal", true));
}

void beginProduction(Sim sim, HouseId house)
{
    if (sim.world.hasHouse(house))
        sim.world.house(house).producing = true;
}

void beginAutocreate(Sim sim, HouseId house)
{
    if (sim.world.hasHouse(house))
        sim.world.house(house).alerted = true;
}

void setBaseBuilding(Sim sim, HouseId house, bool on)
{
    if (sim.world.hasHouse(house))
        sim.world.house(house).buildsBase = on;
}

void beginFireSale(Sim sim, HouseId house)
{
    if (!sim.world.hasHouse(house) || std::exchange(sim.world.house(house).sellingUp, true))
        return;
    sim.world.house(house).agenda.planAt = 0;
}

void sendAllHunting(Sim sim, HouseId house)
{
    for (Entity& unit : sim.world.entities) {
        if (unit.house != house || !unit.isActive() || !unit.type->isMobile())
            continue;
        leaveTeam(sim, unit);
        setOrder(sim.world, unit, Order::Hunt);
    }
}

void setCredits(Sim sim, HouseId house, int credits)
{
    if (!sim.world.hasHouse(house))
        return;
    House& state = sim.world.house(house);
    state.cash = state.ore = 0;
    earn(state, credits);
}

void takeControl(Sim sim, HouseId house)
{
    if (!sim.world.hasHouse(house))
        return;
    sim.world.house(house).playerControl = true;
    shareSight(sim, house);
}

} // namespace sortie
