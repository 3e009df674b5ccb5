#include "core/triggers/region/region_schedule.h"

#include "core/triggers/context.h"

namespace sortie {

void RegionSchedule::load(TriggerContext& context)
{
    m_noises.load(context.state());
    for (const Trigger& trigger : context.scenario().triggers) {
        if (const auto* body = trigger.as<RegionTrigger>(); body && !body->dormant)
            m_manager.add(context, trigger.id);
    }
}

void RegionSchedule::step(TriggerContext& context)
{
    m_noises.fade(context.frame());
    m_manager.test(context);
    m_conducts.step(context);
}

} // namespace sortie
