#include "core/triggers/tile/tile_trigger.h"

namespace sortie {

Progress TileTrigger::step(TileContext context)
{
    if (!context.site.source)
        context.site.source = m_source;
    return m_behaviour(context);
}

TileCollection TileTrigger::asCollection() const
{
    TileCollection collection;
    collection.append(*this);
    return collection;
}

TileCollection TileCollection::concatenated(std::span<const TileCollection> others) const
{
    TileCollection all = *this;
    for (const TileCollection& other : others)
        all.m_triggers.insert(all.m_triggers.end(), other.begin(), other.end());
    return all;
}

const TileTrigger* TileRun::step(TriggerContext& game, const std::optional<TileSite>& site)
{
    if (isFinished()
        || m_triggers[m_next].step({game, site.value_or(m_initial)}) == Progress::Waiting)
        return nullptr;
    return &m_triggers[m_next++];
}

Progress TileRun::run(TriggerContext& game)
{
    while (!isFinished()) {
        if (!step(game))
            return Progress::Waiting;
    }
    return Progress::Done;
}

} // namespace sortie
