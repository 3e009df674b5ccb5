// Hands the world's notices to the schedules.

#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/context.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/simulation.h"

namespace sortie {

void TriggerContext::arrived(Entity& mover)
{
    m_state.events().arrived(*this, mover);
}

void TriggerContext::droveOver(const Entity& vehicle)
{
    m_state.events().droveOver(*this, vehicle);
}

void TriggerContext::entered(Entity& object, Entity& visitor)
{
    m_state.events().contacted(*this, EventCondition::EnteredBy, object, visitor);
}

void TriggerContext::spied(Entity& building, Entity& spy)
{
    m_state.events().contacted(*this, EventCondition::Spied, building, spy);
}

void TriggerContext::attacked(Entity& victim)
{
    m_state.events().contacted(*this, EventCondition::Attacked, victim, victim);
}

void TriggerContext::discovered(Entity& object)
{
    m_state.events().contacted(*this, EventCondition::Discovered, object, object);
}

void TriggerContext::destroyed(Entity& victim)
{
    if (!victim.is(ObjectKind::Infantry))
        noise(NoiseKind::Explosion, victim.centre(), victim.id);
    countDeath(*this, victim);
    m_state.events().contacted(*this, EventCondition::Destroyed, victim, victim);
}

void TriggerContext::removed(Entity& object)
{
    if (m_onlooker)
        m_onlooker->removed(object);
    m_state.events().removed(*this, object);
    if (Simulation* simulation = m_state.simulation())
        simulation->follow(*this, object);
}

void TriggerContext::baseAttacked(HouseId house)
{
    m_state.events().baseAttacked(*this, house);
}

void TriggerContext::bridgeFell()
{
    m_state.events().bridgeFell();
}

void TriggerContext::teamCreated(const LiveTeam& team)
{
    const Cause cause(*this, record(traced::TeamCreated{team.type->id, team.type->name}),
                      m_cause.by);
    m_state.events().teamCreated(*this, team);
}

void TriggerContext::teamEnded(const LiveTeam& team)
{
    m_state.events().teamEnded(*this, team);
}

void TriggerContext::teamLeftMap(const LiveTeam& team)
{
    const Cause cause = causedBy(team);
    m_state.events().teamLeftMap(*this);
}

void TriggerContext::memberJoined(const LiveTeam& team, Entity& member)
{
    m_state.events().memberJoined(*this, team, member);
}

void TriggerContext::memberLeft(const LiveTeam& team, Entity& member)
{
    m_state.events().memberLeft(*this, team, member);
}

void TriggerContext::stepBegan(const LiveTeam& team)
{
    if (m_onlooker)
        m_onlooker->stepBegan(team);
    const Cause cause = causedBy(team);
    record(traced::StepBegan{team.type->id, team.step});
}

void TriggerContext::teamSetsGlobal(const LiveTeam& team, VariableId global)
{
    const Cause cause = causedBy(team);
    setVariable(global, 1);
}

void TriggerContext::spawned(Entity& member)
{
    record(traced::Spawned{member.house, member.type->name, member.cell()});
}

void TriggerContext::remark(const QString& text, const ElementRef& subject)
{
    record(traced::Remark{text, subject});
}

void TriggerContext::speech(int code)
{
    caption(MessageKind::Speech, code);
}

void TriggerContext::noise(NoiseKind kind, Point where, EntityId source)
{
    const Sound sound = kind == NoiseKind::Movement ? Sound::Movement
                        : kind == NoiseKind::Shot   ? Sound::Shot
                                                    : Sound::Explosion;
    m_state.regions().noises().add(m_state, sound, where, source);
}

TriggerContext::Cause TriggerContext::causedBy(const LiveTeam& team)
{
    return {*this, m_state.events().creationOf(m_state.floor(), team.id).event, team.type->id};
}

} // namespace sortie
