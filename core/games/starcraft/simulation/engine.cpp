#include "core/games/starcraft/simulation/engine.h"

#include "core/games/starcraft/figures/map_figures.h"
#include "core/games/starcraft/simulation/damage.h"
#include "core/games/starcraft/simulation/left_out.h"
#include "core/games/starcraft/simulation/memory.h"
#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/orders.h"
#include "core/games/starcraft/simulation/placing.h"
#include "core/games/starcraft/simulation/production.h"
#include "core/games/starcraft/simulation/roster.h"
#include "core/games/starcraft/simulation/scripts.h"
#include "core/games/starcraft/simulation/sight.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/games/starcraft/simulation/tasks.h"
#include "core/games/starcraft/simulation/weapons.h"
#include "core/rules/scan/players.h"
#include "core/triggers/context.h"
#include "core/world/objects.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int framesWhileLoading = 2;
constexpr int framesBetweenStaggers = 150;
constexpr int staggerSpread = 8;

Seat seatOf(const ScanSetup& setup, HouseId player)
{
    Seat seat{.sharesSightWith = bitOf(player)};
    if (player.value >= triggerPlayerCount)
        return seat;
    const PlayerSlot& slot = setup.players[player.value];
    seat.kind = isComputer(slot)                               ? Seat::Kind::Computer
                : slot.controller == SlotController::Rescuable ? Seat::Kind::Rescuable
                : slot.controller == SlotController::Neutral   ? Seat::Kind::Neutral
                                                               : Seat::Kind::Human;
    const bool shares =
        slot.force >= 0 && slot.force < forceCount && setup.forces[slot.force].sharedVision;
    for (HouseId other; shares && other.value < triggerPlayerCount; ++other.value) {
        if (setup.players[other.value].force == slot.force)
            seat.sharesSightWith |= bitOf(other);
    }
    return seat;
}

void followAlliances(Field& field, const World& world)
{
    for (HouseId player; player.value < playerSlotCount; ++player.value)
        field.seats[player.value].foes =
            static_cast<Players>(~world.house(player).allies & ((1U << playerSlotCount) - 1));
}

/// Everything moves, then everything acts, and then the shots fly.
void playFrame(Turn turn)
{
    Field& field = turn.field;
    ++field.frame;
    std::ranges::copy(std::exchange(field.leftPositions, {}),
                      std::back_inserter(field.freePositions));
    followAlliances(field, turn.context.world());
    refreshSight(field);
    refreshPower(field);
    int staggered = 0;
    for (Unit& unit : field.units) {
        if (unit.self && field.frame % framesBetweenStaggers == 0)
            unit.thinkIn = staggered++ % staggerSpread;
        if (unit.self
            && (unit.isMoving() || unit.travel.speed > 0 || unit.task.target || unit.flies))
            advance(field, unit);
    }
    // Units come and go meanwhile, and each step can be the end of this one.
    for (size_t position = 0; position < field.units.size();
         ++position) { // NOLINT(modernize-loop-convert)
        Unit& unit = field.units[position];
        if (unit.self && unit.endsAt != 0 && field.frame >= unit.endsAt)
            remove(turn.context.sim(), turn.entityOf(unit));
        if (unit.self)
            recover(turn, unit);
        if (unit.self)
            attendToTask(turn, unit);
        if (unit.self && unit.swing.strikesLeft > 0)
            keepAttacking(turn, unit);
        if (unit.self)
            produce(turn, unit);
    }
    flyMissiles(turn);
    for (Unit& unit : field.units) {
        if (unit.self)
            showUnit(turn, unit);
    }
}

/// StarCraft's movement, combat and production, by which its maps are played.
class StarCraftSimulation final : public Simulation {
public:
    StarCraftSimulation(const Scenario& map, const PlayOptions& options)
        : m_field(std::make_shared<Landscape>(terrain::Facts(map)), figuresOf(map), options.seed)
    {
        m_field.tables = memoryTablesOf(map);
        for (HouseId player; player.value < playerSlotCount; ++player.value)
            m_field.seats[player.value] = seatOf(map.scan, player);
    }

    [[nodiscard]] const Field& field() const { return m_field; }

    [[nodiscard]] std::unique_ptr<Simulation> copy() const override
    {
        return std::make_unique<StarCraftSimulation>(*this);
    }

    void step(TriggerContext& context) override
    {
        if (m_field.frame == 0)
            tellWhatIsLeftOut(context, m_field);
        for (int frames = m_field.frame == 0 ? framesWhileLoading : 1; frames > 0; --frames)
            playFrame({m_field, context});
    }

    void follow(TriggerContext& context, const Entity& entity) override
    {
        // Orders can be given before the first frame.
        if (m_field.frame == 0)
            followAlliances(m_field, context.world());
        followEntity({m_field, context}, entity);
    }

    void change(TriggerContext& context, const Entity& unit, const PropertySlot& to) override
    {
        changeUnit({m_field, context}, unitOf(unit), to);
    }

    void setEnabled(const Entity& entity, bool enabled) override
    {
        Unit& unit = unitOf(entity);
        if (const UnitRole role = m_field.of(unit).role;
            role == UnitRole::Door || role == UnitRole::Trap)
            unit.isOff = !enabled;
    }

    Result<void> order(TriggerContext& context, const Entity& entity,
                       const UnitOrder& order) override
    {
        Unit& unit = unitOf(entity);
        Result<void> result = giveOrder({m_field, context}, unit, order);
        if (unit.self)
            showOrder(*context.world().entities.find(entity.id), unit);
        return result;
    }

    Result<void> attend(TriggerContext& context, const DeskInput& input) override
    {
        return attendToDesk({m_field, context}, input);
    }

    [[nodiscard]] int pointsFor(const ObjectType& destroyed) const override
    {
        const int points = m_field.tables.types[destroyed.code].points;
        return points == stockMemoryTables().types[destroyed.code].points ? destroyed.points
                                                                          : points;
    }

    void runScript(TriggerContext& context, const QByteArray& script, HouseId player,
                   const std::vector<Entity*>& units, std::optional<Point> place) override
    {
        std::vector<Handle> present;
        present.reserve(units.size());
        for (const Entity* unit : units)
            present.push_back(m_field.handleOf(unit->id));
        runAiScript({m_field, context}, script, player, present,
                    place ? std::optional(pixelOnMap(*place)) : std::nullopt);
    }

    [[nodiscard]] std::optional<std::uint32_t> read(const PlayState& state,
                                                    std::uint32_t address) const override
    {
        return readMemory(state, m_field, address);
    }

    void write(TriggerContext& context, std::uint32_t address, std::uint32_t value) override
    {
        writeMemory({m_field, context}, address, value);
    }

    [[nodiscard]] bool hasRoomFor(const ObjectType& type) const override
    {
        return starcraft::hasRoomFor(m_field, {type.code});
    }

    [[nodiscard]] std::optional<Point> placeFor(const ObjectType& type, Point wanted,
                                                EntityId mover) const override
    {
        const auto place =
            placeByTrigger(m_field, {type.code}, pixelOnMap(wanted), m_field.handleOf(mover));
        return place ? std::optional(place->onMap()) : std::nullopt;
    }

    [[nodiscard]] int heightAt(Point place) const override
    {
        return m_field.land->heightAt(pixelOnMap(place));
    }

    [[nodiscard]] UnitStatus statusOfUnit(const Entity& entity) const override
    {
        const Unit* unit = m_field.find(m_field.handleOf(entity.id));
        return !unit || (unit->isFinished && !unit->isIllusion) ? UnitStatus::Finished
               : unit->isIllusion                               ? UnitStatus::Illusion
                                                                : UnitStatus::Unfinished;
    }

    [[nodiscard]] UnitDetails detailsOf(const Entity& unit) const override
    {
        return detailsOfUnit(m_field, unitOf(unit));
    }

    [[nodiscard]] bool isEnabled(const Entity& unit) const override { return !unitOf(unit).isOff; }

    [[nodiscard]] bool isArmed(const Entity& unit) const override
    {
        return starcraft::isArmed(m_field, unitOf(unit));
    }

    [[nodiscard]] Intent intentAt(const Entity& unit, const Entity* clicked) const override
    {
        return intentOf(m_field, unitOf(unit), clicked ? &unitOf(*clicked) : nullptr);
    }

private:
    [[nodiscard]] const Unit& unitOf(const Entity& living) const
    {
        return m_field.units.at(m_field.handleOf(living.id).position);
    }

    Unit& unitOf(const Entity& living)
    {
        return m_field.units.at(m_field.handleOf(living.id).position);
    }

    Field m_field;
};

} // namespace

std::unique_ptr<Simulation> makeSimulation(const Scenario& map, const PlayOptions& options)
{
    return std::make_unique<StarCraftSimulation>(map, options);
}

const Field* fieldOf(const PlayState& state)
{
    const auto* own = dynamic_cast<const StarCraftSimulation*>(state.simulation());
    return own ? &own->field() : nullptr;
}

} // namespace sortie::starcraft
