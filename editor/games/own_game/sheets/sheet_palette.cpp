// A sheet in the palette as it is laid out, and the clock of animated tiles.

#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/view_toggle.h"
#include "editor/document/document.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/sheets/sheet_view.h"
#include "editor/panels/editor_extensions.h"
#include "editor/render/renderer.h"
#include "editor/tools/tool_settings.h"

#include <QAction>
#include <QElapsedTimer>
#include <QMainWindow>
#include <QTimer>

namespace sortie {
namespace {

class SheetPalette : public QObject {
public:
    SheetPalette(MapWorkbench& workbench, ToolSettings& toolSettings)
        : QObject(&workbench), m_workbench(workbench), m_toolSettings(toolSettings)
    {
        m_view->setAccessibleName(Tr::tr("The sheet as it is laid out"));
        m_frame->setParent(workbench.window());
        m_frame->hide();
        connect(m_view, &SheetView::chosen, this, &SheetPalette::takeBlock);
        connect(&toolSettings, &ToolSettings::stampTaken, this, &SheetPalette::followStamp);
    }

    [[nodiscard]] QWidget* frame() const { return m_frame; }

    bool show(const QString& category)
    {
        const std::vector<TileSheet>& sheets =
            m_workbench.document()->scenario().definitions.sheets;
        const auto sheet = std::ranges::find(sheets, Text{category.toUtf8()}, &TileSheet::name);
        if (sheet == sheets.end() || !sheet->collection.isEmpty())
            return false;
        m_set = static_cast<std::uint16_t>(firstSheetSet + (sheet - sheets.begin()));
        m_count = sheet->count;
        m_columns = sheet->columns;
        m_view->showSheet(*sheet);
        followStamp();
        return true;
    }

private:
    void takeBlock()
    {
        const QRect block = m_view->block();
        TileGrid tiles(block.width(), block.height());
        tiles.rect().forEachCell([&](Cell cell) {
            if (const int index = m_view->tileAt(block.topLeft() + QPoint(cell.x, cell.y));
                index < m_count)
                tiles.set(cell, {m_set, static_cast<std::uint16_t>(index)});
        });
        m_toolSettings.takeStamp({tiles});
    }

    void followStamp()
    {
        const TileGrid& tiles = m_toolSettings.stamp().tiles;
        if (const Tile tile = tiles.at({}); tile.set == m_set && tiles.rect() == rectOf({}))
            m_view->setBlock({tile.index % m_columns, tile.index / m_columns, 1, 1});
    }

    MapWorkbench& m_workbench;
    ToolSettings& m_toolSettings;
    SheetView* m_view = new SheetView(SheetView::Shows::Picture);
    QWidget* m_frame = m_view->inFrame();
    std::uint16_t m_set = firstSheetSet;
    int m_count = 0;
    int m_columns = 1;
};

} // namespace

void installSheetPalette(MapWorkbench& workbench, ToolSettings& toolSettings,
                         EditorExtensions& extensions)
{
    auto* palette = new SheetPalette(workbench, toolSettings);
    extensions.paletteAdditions.push_back(
        {.games = onlyOwnGame,
         .view = palette->frame(),
         .showsCategory = std::bind_front(&SheetPalette::show, palette)});
}

void installTileAnimation(MapWorkbench& workbench)
{
    constexpr int tickMilliseconds = 40;
    const QAction* plays = addViewToggle(workbench,
                                         {.id = "view.animate-tiles",
                                          .title = Tr::tr("Animate Tiles"),
                                          .section = 20,
                                          .available = {When::Editing, onlyOwnGame}},
                                         true);
    auto* timer = new QTimer(&workbench);
    QElapsedTimer clock;
    clock.start();
    QObject::connect(timer, &QTimer::timeout, &workbench, [&workbench, plays, clock] {
        if (workbench.document() && workbench.mode() == Mode::Edit
            && workbench.canvas().view().scale >= leastAnimatedScale
            && workbench.document()->renderer().animate(plays->isChecked() ? clock.elapsed() : 0))
            workbench.canvas().refreshScene();
    });
    const auto suitDocument = [&workbench, timer] {
        const auto isAnimated = [](const TileSheet& sheet) { return !sheet.animations.empty(); };
        if (!workbench.document()
            || std::ranges::none_of(workbench.document()->scenario().definitions.sheets,
                                    isAnimated))
            timer->stop();
        else if (!timer->isActive())
            timer->start(tickMilliseconds);
    };
    QObject::connect(&workbench, &Workbench::documentChanged, timer, suitDocument);
    QObject::connect(&workbench, &Workbench::scenarioChanged, timer, suitDocument);
}

} // namespace sortie
