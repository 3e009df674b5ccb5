#include "core/games/red_alert/joins/crossings.h"
#include "core/games/red_alert/joins/joins.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/panels/editor_extensions.h"
#include "editor/tools/editing_tool.h"

#include <QAction>
#include <QTimer>

namespace sortie {
namespace {

std::vector<Cell> cellsOfPiece(const PlacedPiece& piece)
{
    std::vector<Cell> cells;
    piece.forEachCell([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

/// Follows the piece on which the mouse last rested, so that it can cross others on its way to the
/// palette.
class FittingPieces : public QObject {
public:
    FittingPieces(MapWorkbench& workbench, ToolSettings& toolSettings, const QAction& toggle)
        : QObject(&workbench), m_workbench(workbench), m_toolSettings(toolSettings),
          m_toggle(toggle)
    {
        m_rest.setSingleShot(true);
        m_rest.setInterval(300);
        const auto restart = qOverload<>(&QTimer::start);
        connect(&m_rest, &QTimer::timeout, this, &FittingPieces::takePieceUnderMouse);
        connect(&workbench.canvas(), &Canvas::pointerMoved, &m_rest, restart);
        connect(&workbench, &Workbench::scenarioChanged, &m_rest, restart);
        connect(&workbench, &Workbench::documentChanged, this, [this] { moveTo({}); });
        connect(&toggle, &QAction::toggled, this, [this](bool on) {
            moveTo({});
            takePieceUnderMouse();
            if (on && !m_cell)
                m_workbench.showStatus(
                    Tr::tr("Rest the mouse on a shore, a cliff, a river or a road."));
        });
    }

    /// The piece, and where the one in hand would join it.
    void paint(QPainter& painter, const Viewport& viewport) const
    {
        const auto piece = m_cell ? pieceAt(document().rules(), tiles(), *m_cell) : std::nullopt;
        if (!piece)
            return;
        drawCells(painter, viewport, cellsOfPiece(*piece), mark::accent, 0);
        for (const PlacedPiece& fitting : fittingAt(*m_cell)) {
            if (stampOf(*fitting.set) == m_toolSettings.stamp() && !isIntact(fitting, tiles()))
                drawCells(painter, viewport, cellsOfPiece(fitting), mark::allowed, 40);
        }
    }

private:
    [[nodiscard]] const Document& document() const { return *m_workbench.document(); }
    [[nodiscard]] const TileGrid& tiles() const
    {
        return document().currentFloor().layers[terrainLayer].tiles;
    }

    [[nodiscard]] std::vector<PlacedPiece> fittingAt(Cell cell) const
    {
        return piecesThatFit(document().rules(), document().scenario().theater, tiles(), cell);
    }

    void takePieceUnderMouse()
    {
        if (!m_toggle.isChecked() || !m_toggle.isEnabled())
            return;
        const std::optional<Pointer>& pointer = m_workbench.canvas().pointer();
        if (pointer && !fittingAt(pointer->cell).empty())
            moveTo(pointer->cell);
        else if (m_cell)
            moveTo(fittingAt(*m_cell).empty() ? std::nullopt : m_cell);
    }

    void moveTo(std::optional<Cell> cell)
    {
        m_cell = cell;
        std::optional<QSet<int>> sets;
        if (cell) {
            sets.emplace();
            for (const PlacedPiece& fitting : fittingAt(*cell))
                sets->insert(fitting.set->id);
        }
        if (sets != m_toolSettings.offeredSets())
            m_toolSettings.offerOnly(sets);
        m_workbench.canvas().update();
    }

    MapWorkbench& m_workbench;
    ToolSettings& m_toolSettings;
    const QAction& m_toggle;
    std::optional<Cell> m_cell;
    QTimer m_rest;
};

std::vector<Piece> bridgePieces(const Document& document)
{
    std::vector<Piece> pieces;
    for (const WholeBridge& bridge : wholeBridges(document.rules(), document.scenario().theater)) {
        CellRect box;
        for (const PlacedPiece& piece : bridge.pieces)
            box = box.united(piece.box());
        TileStamp stamp{TileGrid(box.width, box.height)};
        applyLine(stamp.tiles, document.rules(), {.pieces = bridge.pieces});
        pieces.push_back({PaletteTab::Terrain, bridge.key, bridge.title,
                          bridge.pieces[0].set->categoryTitle(), stamp});
    }
    return pieces;
}

} // namespace

void installFittingPieces(MapWorkbench& workbench, ToolSettings& toolSettings,
                          EditorExtensions& extensions)
{
    const Availability available{When::Editing, onlyRedAlert};
    QAction* toggle = workbench.addAction({.id = "palette.fitting",
                                           .title = Tr::tr("Only Pieces That Fit"),
                                           .menu = Menu::Tools,
                                           .section = 80,
                                           .shortcut = Qt::SHIFT | Qt::Key_J,
                                           .icon = "fitting",
                                           .available = available,
                                           .checkable = true},
                                          {});
    extensions.paletteAdditions.push_back(
        {.games = onlyRedAlert,
         .terrain = [&workbench] { return bridgePieces(*workbench.document()); },
         .terrainSwitch = toggle});
    const auto* pieces = new FittingPieces(workbench, toolSettings, *toggle);
    workbench.canvas().addOverlay(
        {60, available,
         [pieces](QPainter& painter, const Viewport& viewport, const Document& /*document*/) {
             pieces->paint(painter, viewport);
         }});
}

} // namespace sortie
