#include "core/triggers/tile/stock_tile_triggers.h"

#include "core/rules/tile_types.h"
#include "core/triggers/context.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/triggers/tile/tile_state.h"

#include <algorithm>

namespace sortie {
namespace {

/// The types differ only in their row of the table, because a tile's actions carry the particulars.
class StockTileBehaviour {
public:
    explicit StockTileBehaviour(const StockTileType& type) : m_type(&type) {}

    Progress operator()(const TileContext& context)
    {
        if (!m_sequence && !begin(context))
            return Progress::Failed;
        const Progress progress = m_sequence->advance(context.game);
        const TileSite& site = context.site;
        if (progress == Progress::Done && m_type->vanishes && site.floor && site.layer)
            context.game.state().tiles().removeTile(context.game, *site.floor, *site.layer,
                                                    *site.source);
        return progress;
    }

private:
    /// What lies behind a door or a foe is out of reach while that is there.
    [[nodiscard]] bool isGuarded(const TileSite& site, const PlayState& state) const
    {
        if (!site.floor || !site.layer)
            return false;
        const auto tiles = state.tiles().layer(*site.floor, *site.layer).tilesAt(site.source->cell);
        return std::ranges::any_of(tiles, [&](const TriggerTile& other) {
            const StockTileType* guard = findStockTileType(other.type);
            return guard && guard->vanishes && guard->priority > m_type->priority
                   && tileDataOf(other, state.scenario()).blocks;
        });
    }

    bool begin(const TileContext& context)
    {
        const PlayState& state = context.game.state();
        const auto& source = context.site.source;
        if (!source || isGuarded(context.site, state))
            return false;
        const TileTriggerData& data = tileDataOf(source->tile, state.scenario());
        const Caller caller{source->tile.data, state.world().player, state.tiles().hero().entity(),
                            source->cell};
        if (!allHold(data.conditions, caller, state))
            return false;
        // A locked door or a foe too strong does not count as having fired.
        if (const auto refusal =
                data.actions.empty() ? std::nullopt : refusalOf(data.actions.front(), state)) {
            tellRefusal(*refusal, caller, context.game);
            return false;
        }
        const auto cause = context.game.fire(caller.trigger);
        m_sequence.emplace(data.actions, caller, context.game);
        return true;
    }

    const StockTileType* m_type;
    std::optional<ActionSequence> m_sequence;
};

} // namespace

void addStockTileTriggers(TileRegistry& registry)
{
    for (const StockTileType& stock : stockTileTypes()) {
        const auto make = [&stock](TileTriggerType type) {
            return TileTrigger(type, stock.priority, StockTileBehaviour(stock));
        };
        registry.add(stock.type, make);
        registry.addAlias(stock.alias, std::bind_front(make, stock.type));
    }
}

const TileRegistry& stockTileRegistry()
{
    static const TileRegistry registry = [] {
        TileRegistry stock;
        addStockTileTriggers(stock);
        return stock;
    }();
    return registry;
}

} // namespace sortie
