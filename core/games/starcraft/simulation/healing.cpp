#include "core/games/starcraft/simulation/healing.h"

#include "core/games/starcraft/simulation/movement.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int medicsWatch = 160;
constexpr int medicsReach = 30;
constexpr int healingRate = 200; ///< In 256ths a frame, for half as much energy.

} // namespace

bool canHeal(const Field& field, const Unit& medic, const Unit& patient)
{
    const UnitFigures& type = field.of(patient);
    return field.of(medic).role == UnitRole::Medic && !medic.carrier && !medic.isIllusion
           && patient.self != medic.self && type.is(UnitFlag::Organic)
           && !type.is(UnitFlag::Building) && !patient.flies && !patient.isIllusion
           && !patient.carrier && patient.hitPoints < field.mostHitPoints(patient)
           && !field.isFoe(medic, patient) && patient.owner.value < triggerPlayerCount;
}

bool lookForPatient(const Field& field, Unit& medic)
{
    const Bounds area = medic.task.kind == Task::Kind::Hold ? medic.box.grown(medicsReach / 2)
                                                            : squareAround(medic.at(), medicsWatch);
    const Unit* patient = field.bestIn(area, [&](const Unit& other) {
        return canHeal(field, medic, other) && other.healedAt < field.frame - 1
                   ? std::optional(gapBetween(medic.box, other.box))
                   : std::nullopt;
    });
    if (patient)
        assign(medic, {.kind = Task::Kind::Heal, .target = patient->self}, medic.task);
    return patient != nullptr;
}

void heal(Field& field, Unit& medic)
{
    Unit* patient = field.find(medic.task.target);
    const bool hasGivenUp = std::exchange(medic.task.stage, 1) > 0 && medic.travel.isStuck;
    if (!patient || !canHeal(field, medic, *patient) || patient->healedAt == field.frame
        || hasGivenUp) {
        halt(medic);
        return assign(medic, medic.next);
    }
    if (gapBetween(medic.box, patient->box) > medicsReach) {
        if (medic.chaseIn == 0)
            chase(field, medic, *patient);
        return;
    }
    halt(medic);
    const int amount = std::min(healingRate, field.mostHitPoints(*patient) - patient->hitPoints);
    if (medic.energy >= amount / 2) {
        medic.energy -= amount / 2;
        patient->hitPoints += amount;
        patient->healedAt = field.frame;
    }
}

} // namespace sortie::starcraft
