#include "core/edit/terrain_brush.h"
#include "editor/canvas/marks.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/options.h"
#include "editor/widgets/small_widgets.h"

#include <QLabel>

namespace sortie {
namespace {

/// Paints a terrain of a sheet, with the tiles that lead to it round the stroke.
class SheetTerrainTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const std::optional<TerrainChoice> choice = present();
        if (!choice) {
            workbench().showStatus(Tr::tr(
                "No sheet has a terrain set. Define one under Scenario > Sheets and Types."));
            return nullptr;
        }
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Paint terrain"), EditDrag::Builds::OnItself, pointer,
            [this, used = TerrainChoice{choice->sheet, choice->set,
                                        pointer.isLeft() ? choice->terrain : 0}](
                Scenario& scenario, const Pointer& from, const Pointer& to) {
                Cells cells;
                Cell last = from.cell;
                for (const Cell cell : lineBetween(from.cell, to.cell)) {
                    // Round the corner, so that a road stays in one piece.
                    for (const Cell step : {Cell{cell.x, last.y}, cell})
                        std::ranges::copy(cellsIn(brushAround(step).intersected(floor().rect())),
                                          std::back_inserter(cells));
                    last = cell;
                }
                paintSheetTerrain(scenario, layer(), used, cells);
            });
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered())
            drawFrame(painter, viewport.toView(brushAround(pointer->cell)), mark::accent);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Paint terrain"), Tr::tr("Erase"), Tr::tr("[ and ]: brush size.")};
    }

    void activate() override
    {
        m_following = std::make_unique<QObject>();
        connect(&document(), &Document::changed, m_following.get(), [this](const Change& change) {
            if (change.rules)
                showChoice();
        });
        showChoice();
    }

    void deactivate() override { m_following.reset(); }
    void disarm() override { m_choice = {}; }

    QWidget* makeOptions() override
    {
        m_box = new ChoiceBox([this] { return choices(); }, nullptr);
        m_box->setAccessibleName(Tr::tr("Terrain to paint"));
        m_box->setMinimumWidth(m_box->fontMetrics().horizontalAdvance('x') * 24);
        return rowOf({faintLabel(Tr::tr("Terrain")), m_box, brushSizeOption(toolSettings(), this)});
    }

private:
    [[nodiscard]] std::vector<TerrainChoice> all() const
    {
        std::vector<TerrainChoice> found;
        const std::vector<TileSheet>& sheets = scenario().definitions.sheets;
        for (size_t sheet = 0; sheet < sheets.size(); ++sheet) {
            for (size_t set = 0; set < sheets[sheet].terrainSets.size(); ++set) {
                for (int terrain = 1;
                     terrain <= std::ssize(sheets[sheet].terrainSets[set].terrains); ++terrain)
                    found.push_back({sheet, set, terrain});
            }
        }
        return found;
    }

    [[nodiscard]] std::optional<TerrainChoice> present() const
    {
        const std::vector<TerrainChoice> offered = all();
        if (offered.empty())
            return std::nullopt;
        return std::ranges::count(offered, m_choice) > 0 ? m_choice : offered.front();
    }

    Choice describe(TerrainChoice choice)
    {
        const TerrainSet& set = scenario().definitions.sheets[choice.sheet].terrainSets[choice.set];
        const auto purest = std::ranges::max_element(set.tiles, {}, [&](const auto& tile) {
            return std::ranges::count(tile.second, choice.terrain);
        });
        const Tile sample = purest == set.tiles.end()
                                ? Tile{}
                                : Tile{static_cast<std::uint16_t>(firstSheetSet + choice.sheet),
                                       static_cast<std::uint16_t>(purest->first)};
        const auto choose = [this, choice] {
            m_choice = choice;
            showChoice();
        };
        return {scenario().shown(set.terrains[choice.terrain - 1].name),
                choose,
                choice == m_choice,
                scenario().shown(set.name),
                {},
                tilePixmap(document(), sample, 24)};
    }

    Choices choices()
    {
        Choices list;
        for (const TerrainChoice choice : all())
            list.push_back(describe(choice));
        return list;
    }

    void showChoice()
    {
        const std::optional<TerrainChoice> choice = present();
        const Choice shown = choice ? describe(*choice) : Choice{Tr::tr("None")};
        m_box->showValue(shown.text, shown.icon);
    }

    TerrainChoice m_choice;
    ChoiceBox* m_box = nullptr;
    std::unique_ptr<QObject> m_following; ///< Ends the connection to a document.
};

} // namespace

void installSheetTerrainTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"sheet-terrain", Tr::tr("Terrain Brush"), "fitting", Qt::SHIFT | Qt::Key_B,
                       onlyOwnGame, 20},
                      std::make_unique<SheetTerrainTool>(workbench, toolSettings));
}

} // namespace sortie
