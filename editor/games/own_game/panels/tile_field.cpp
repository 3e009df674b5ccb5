#include "editor/games/own_game/panels/tile_field.h"

#include "core/games/own_game/own_game.h"
#include "editor/panels/palette/tile_set_title.h"
#include "editor/render/renderer.h"
#include "editor/tools/tool_settings.h"

#include <QApplication>

namespace sortie {
namespace {

/// The rest of a larger sheet comes through the palette.
constexpr int mostListedSheetTiles = 1024;
constexpr int tileIconSide = 24;

QString tileTitle(const Rules& rules, Tile tile)
{
    const TileSet* set = tile.isEmpty() ? nullptr : rules.findTileSet(tile.set);
    if (!set)
        return Tr::tr("None");
    return tile.set < firstSheetSet ? tileSetTitle(ownGameRuleset(), rules, *set).name
                                    : set->key + ' ' + QString::number(tile.index);
}

Choices tileChoices(const Document& document, const ToolSettings& toolSettings,
                    std::optional<Tile> present, const std::function<void(Tile)>& store)
{
    Choices list;
    const auto offer = [&](Tile tile, const QString& detail) {
        list.push_back({tileTitle(document.rules(), tile),
                        [store, tile] { store(tile); },
                        present == tile,
                        detail,
                        {},
                        tilePixmap(document, tile, tileIconSide)});
    };
    offer({}, {});
    if (const Tile held = toolSettings.stamp().tiles.at({}); !held.isEmpty())
        offer(held, Tr::tr("Chosen in the palette"));
    for (const TileSet& set : document.rules().tileSets) {
        const int count = set.id < firstSheetSet ? 1 : set.variants;
        for (int index = 0; index < count && std::ssize(list) < mostListedSheetTiles; ++index)
            offer({set.id, static_cast<std::uint16_t>(index)},
                  set.id < firstSheetSet ? set.categoryTitle() : QString());
    }
    return list;
}

} // namespace

QPixmap tilePixmap(const Document& document, Tile tile, int side)
{
    if (tile.isEmpty())
        return {};
    const double density = qApp->devicePixelRatio();
    QPixmap pixmap = QPixmap::fromImage(document.renderer().tilesThumbnail(
        TileGrid(1, 1, tile), terrainLayer, QSize(side, side) * density));
    pixmap.setDevicePixelRatio(density);
    return pixmap;
}

QWidget* addTileField(Form& form, const ToolSettings& toolSettings, const QString& label,
                      const Binding<Tile>& binding)
{
    const auto store = [&form, label, binding](Tile tile) {
        FieldEdit(form.workbench(), label).set(binding, tile);
    };
    const auto choices = [&form, &toolSettings, binding, store] {
        return tileChoices(form.document(), toolSettings, binding.get(), store);
    };
    return form.addChoiceBox(label, choices, [&form, binding](ChoiceBox& box) {
        const std::optional<Tile> tile = binding.get();
        box.showValue(tile ? tileTitle(form.document().rules(), *tile) : Tr::tr("(several)"),
                      tilePixmap(form.document(), tile.value_or(Tile{}), tileIconSide));
    });
}

} // namespace sortie
