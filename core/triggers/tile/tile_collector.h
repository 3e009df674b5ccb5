#pragma once

#include "core/triggers/tile/tile_registry.h"

namespace sortie {

/// Turns the tiles on a cell into triggers. It belongs to no map.
class TileCollector {
public:
    explicit TileCollector(WarningSink warn = {}) : m_warn(std::move(warn)) {}

    /// In place of any other. It must outlive its use.
    void attach(const TileRegistry& registry) { m_registry = &registry; }
    void detach() { m_registry = nullptr; }

    /// A fresh trigger for each tile of a registered type, highest priority first. Triggers that
    /// share a priority are all dropped, with one warning for that priority.
    [[nodiscard]] TileCollection collect(Cell cell, const TriggerLayer& layer) const;

private:
    WarningSink m_warn;
    const TileRegistry* m_registry = nullptr;
};

} // namespace sortie
