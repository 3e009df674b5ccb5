#include "core/world/actions.h"
#include "core/world/combat/damage.h"
#include "core/world/commands.h"
#include "core/world/frame.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/base_layout.h"
#include "core/world/houses/production.h"
#include "core/world/houses/sidebar.h"
#include "core/world/houses/skirmish.h"
#include "core/world/houses/specials.h"
#include "core/world/houses/strategy.h"
#include "core/world/houses/wishes.h"
#include "core/world/map/ore.h"
#include "core/world/map/sight.h"
#include "core/world/speech.h"
#include "core/world/teams/roster.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

void sufferLowPower(Sim sim, const House& house)
{
    if (hasBuilding(sim.world, house, TypeRole::Yard))
        announce(sim, house.id, Speech::LowPower);
    for (Entity& building : sim.world.entities) {
        if (building.house == house.id && building.type->powerDrain > 0
            && !isAtMost(building, sim.world.tuning->yellow))
            strike(sim, building, {1, &sim.world.tuning->combat.piercing});
    }
}

bool hasAnything(const House& house)
{
    return house.owned != decltype(house.owned){};
}

/// The game looks for wishes in every frame. Only a change can bring one, so that is waited for.
void keepWishing(World& world, House& house)
{
    Agenda& agenda = house.agenda;
    const Circumstances now{world.population, world.recruitsVersion, world.lastTeamId,
                            house.powerOutput, house.powerDrain};
    const bool isRicher = house.credits() > std::exchange(agenda.creditsSeen, house.credits());
    if (std::exchange(agenda.wishedUnder, now) != now || isRicher)
        makeWishes(world, house);
}

void adaptToNewBases(World& world)
{
    measureBases(world);
    for (House& house : world.houses) {
        if (house.human || !house.production.empty())
            reviseSidebar(world, house);
        house.agenda.wishedUnder.reset();
    }
}

} // namespace

void stepEconomy(Sim sim)
{
    World& world = sim.world;
    if (std::exchange(world.economy.basesChanged, false) && world.has(Feature::Combat))
        adaptToNewBases(world);
    growOre(world);
    advanceLines(sim);
}

void beginHouseTurn(Sim sim, HouseId house)
{
    World& world = sim.world;
    if (!world.hasHouse(house) || !world.has(Feature::Combat))
        return;
    House& state = world.house(house);
    if (!state.human && (state.buildsBase || state.iq >= world.tuning->iqProduction)) {
        state.buildsBase = state.alerted = true;
        startProducing(world, state);
    }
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
    if (!world.economy.seats.empty())
        checkForDefeat(world, state);
    if (world.has(Feature::Combat) && hasAnything(state)) {
        if (state.buildsBase && world.frame >= state.agenda.reviewAt
            && !world.scenario->settings.isCoop()) {
            reviewStrategy(sim, state);
            state.agenda.wishedUnder.reset();
        } else if (state.sellingUp && (!state.buildsBase || world.scenario->settings.isCoop())) {
            sellUp(sim, state);
        }
        keepWishing(world, state);
    }
    if (world.frame == world.firstFrame && house == world.player && !world.allRevealed)
        lookAroundForPlayer(sim, generalSwitch(world, "AllyReveal", true));
}

void beginProduction(Sim sim, HouseId house)
{
    if (sim.world.hasHouse(house))
        startProducing(sim.world, sim.world.house(house));
}

void beginAutocreate(Sim sim, HouseId house)
{
    if (sim.world.hasHouse(house) && !std::exchange(sim.world.house(house).alerted, true))
        sim.world.house(house).agenda.wishedUnder.reset();
}

void setBaseBuilding(Sim sim, HouseId house, bool on)
{
    if (sim.world.hasHouse(house))
        sim.world.house(house).buildsBase = on;
}

void beginFireSale(Sim sim, HouseId house)
{
    if (sim.world.hasHouse(house))
        sim.world.house(house).sellingUp = true;
}

void sendAllHunting(Sim sim, HouseId house)
{
    for (Entity& unit : sim.world.entities) {
        if (unit.house != house || !unit.isActive() || !unit.type->isMobile())
            continue;
        leaveTeam(sim, unit);
        queueOrder(sim.world, unit, Order::Hunt);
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
