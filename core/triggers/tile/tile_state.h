#pragma once

#include "core/triggers/tile/hero_walk.h"
#include "core/triggers/tile/tile_registry.h"

namespace sortie {

struct Floor;

/// The particulars of a tile; empty ones if it has none.
const TileTriggerData& tileDataOf(const TriggerTile& tile, const Scenario& scenario);

/// The running state of tile triggers: where their tiles lie, and the hero who sets them off. It
/// keeps each world's floor in step, so that tiles are drawn and stop units as terrain does.
class TileState {
public:
    /// Called once, after the worlds are loaded.
    void load(TriggerContext& context);

    /// Called in every frame, after the world has moved.
    void step(TriggerContext& context) { m_hero.step(context); }

    [[nodiscard]] const HeroWalk& hero() const { return m_hero; }
    HeroWalk& hero() { return m_hero; }

    [[nodiscard]] const TriggerLayers& layers() const { return *m_layers; }
    [[nodiscard]] const TriggerLayer& layer(FloorId floor, LayerId layer) const;

    /// Empty for a floor that names none.
    [[nodiscard]] const TriggerLayer& eventLayer(const Floor& floor) const;

    /// Where the tiles of that trigger lie now.
    [[nodiscard]] std::vector<TileSite> sitesOf(TriggerId data) const;

    void placeTile(TriggerContext& context, TriggerId data, FloorId floor, Cell cell);
    void removeTile(TriggerContext& context, FloorId floor, LayerId layer, const SourceTile& tile);

    // Every tile of that trigger, on every floor.
    void moveTiles(TriggerContext& context, TriggerId data, Cell to);
    void removeTiles(TriggerContext& context, TriggerId data);

private:
    TriggerLayer& edit(FloorId floor, LayerId layer);
    void dress(World& world, Cell cell) const;
    void refresh(TriggerContext& context, FloorId floor, Cell cell) const;

    /// Copied on writing.
    std::shared_ptr<TriggerLayers> m_layers = std::make_shared<TriggerLayers>();
    HeroWalk m_hero;
};

/// The game's own, or else the stock one.
const TileRegistry& tileRegistryOf(const PlayState& state);

} // namespace sortie
