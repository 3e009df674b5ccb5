#pragma once

#include "core/model/tile_trigger_data.h"

#include <map>
#include <optional>
#include <vector>

namespace sortie {

using TriggerTileId = Id<struct TriggerTileTag>;

/// What a layer stores for one tile: plain data, and never a trigger.
struct TriggerTile {
    TriggerTileId id;
    TileTriggerType type{};
    TriggerId data; ///< Where the scenario has its particulars.

    bool operator==(const TriggerTile&) const = default;
};

/// The trigger tiles of one layer.
class TriggerLayer {
public:
    struct Stack {
        std::optional<TriggerTile> fixed;
        std::vector<TriggerTile> dynamic; ///< Lowest first.

        bool operator==(const Stack&) const = default;
    };

    /// Replaces the cell's static tile.
    TriggerTileId setStatic(Cell cell, TileTriggerType type, TriggerId data = {});
    TriggerTileId addDynamic(Cell cell, TileTriggerType type, TriggerId data = {});

    /// Onto the top of that cell. A static tile stays.
    void move(TriggerTileId tile, Cell from, Cell to);
    void remove(TriggerTileId tile, Cell cell);

    /// The static tile, then the dynamic ones.
    [[nodiscard]] std::vector<TriggerTile> tilesAt(Cell cell) const;
    [[nodiscard]] const std::map<Cell, Stack>& stacks() const { return m_stacks; }

    bool operator==(const TriggerLayer&) const = default;

private:
    std::map<Cell, Stack> m_stacks;
    int m_lastId = 0;
};

struct Scenario;

using TriggerLayers = std::map<std::pair<FloorId, LayerId>, TriggerLayer>;

/// The tiles of a scenario's enabled tile triggers, as they lie at the start.
TriggerLayers triggerLayersOf(const Scenario& scenario);

} // namespace sortie
