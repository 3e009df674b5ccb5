#include "core/triggers/tile/tile_collector.h"

#include "core/model/tr.h"

namespace sortie {

TileCollection TileCollector::collect(Cell cell, const TriggerLayer& layer) const
{
    std::map<int, std::vector<TileTrigger>, std::greater<>> byPriority;
    for (const TriggerTile& tile : layer.tilesAt(cell)) {
        if (auto trigger = m_registry ? m_registry->make(tile.type) : std::nullopt) {
            trigger->setSource({tile, cell});
            byPriority[trigger->priority()].push_back(*trigger);
        }
    }

    TileCollection collection;
    for (auto& [priority, triggers] : byPriority) {
        if (triggers.size() == 1) {
            collection.append(std::move(triggers.front()));
        } else if (m_warn) {
            m_warn(Tr::tr("%1 tile triggers at %2,%3 share priority %4, so none of them runs.")
                       .arg(triggers.size())
                       .arg(cell.x)
                       .arg(cell.y)
                       .arg(priority));
        }
    }
    return collection;
}

} // namespace sortie
