#include "core/games/starcraft/terrain_edit/fog.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/games/starcraft/terrain/terrain_editor.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/options.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QPainter>

namespace sortie {
namespace {

/// Paints which tiles the players have explored when the game starts.
class FogTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const bool isRectangle = pointer.shift();
        const auto state =
            pointer.isLeft() ? terrain::Exploration::Explored : terrain::Exploration::Unexplored;
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Paint fog"),
            isRectangle ? EditDrag::Builds::FromStart : EditDrag::Builds::OnItself, pointer,
            [this, isRectangle, state](Scenario& map, const Pointer& from, const Pointer& to) {
                const Cells cells =
                    isRectangle
                        ? cellsIn(rectBetween(from.cell, to.cell).intersected(floor().rect()))
                        : cellsAlong(from.cell, to.cell);
                paintFog(map, withImages(cells), players(), state);
            },
            [this, isRectangle](QPainter& painter, const Viewport& viewport, const Pointer& from,
                                const Pointer& to) {
                isRectangle ? drawMeasuredFrame(painter, viewport, rectBetween(from.cell, to.cell))
                            : paint(painter, viewport);
            });
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered())
            drawFrame(painter, viewport.toView(brushAround(pointer->cell)), mark::selection);
    }

    /// Darkest where none of the chosen players has been.
    void paintFogOverMap(QPainter& painter, const Viewport& viewport) const
    {
        const CellRect shown = viewport.cells().intersected(floor().rect());
        if (shown.isEmpty())
            return;
        const terrain::Fog fog(scenario());
        const terrain::FogPlayers chosen = players();
        QImage picture(shown.width, shown.height, QImage::Format_ARGB32_Premultiplied);
        auto* pixel = reinterpret_cast<QRgb*>(picture.bits());
        shown.forEachCell([&](Cell cell) {
            const terrain::FogPlayers unexplored = fog.at(cell) & chosen;
            *pixel++ = qRgba(0, 0, 0, unexplored == chosen ? 165 : unexplored.any() ? 85 : 0);
        });
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(viewport.toView(shown), picture);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Mark as explored"), Tr::tr("Mark as unexplored"),
                Tr::tr("Shift: a rectangle. [ and ]: brush size.")};
    }

    void disarm() override { m_players->setCurrentIndex(0); }

    QWidget* makeOptions() override
    {
        m_players = new QComboBox;
        m_players->setAccessibleName(Tr::tr("Fog of"));
        m_players->addItem(Tr::tr("All players"));
        for (size_t player = 1; player <= terrain::FogPlayers().size(); ++player)
            m_players->addItem(Tr::tr("Player %1").arg(player));
        connect(m_players, &QComboBox::currentIndexChanged, this, &Tool::changed);
        return rowOf({brushSizeOption(toolSettings(), this), m_players});
    }

private:
    [[nodiscard]] terrain::FogPlayers players() const
    {
        const int row = m_players->currentIndex();
        return row == 0 ? terrain::FogPlayers().set() : terrain::FogPlayers().set(row - 1);
    }

    [[nodiscard]] Cells cellsAlong(Cell from, Cell to) const
    {
        Cells cells;
        for (const Cell step : lineBetween(from, to))
            brushAround(step).forEachCell([&](Cell cell) { cells.push_back(cell); });
        return cells;
    }

    [[nodiscard]] Cells withImages(const Cells& cells) const
    {
        Cells all = cells;
        for (const Transform& copy : copiesOf(document().symmetry(), floor().bounds))
            std::ranges::transform(cells, std::back_inserter(all), copy);
        return all;
    }

    QComboBox* m_players = nullptr;
};

} // namespace

void installFogTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    auto tool = std::make_unique<FogTool>(workbench, toolSettings);
    workbench.canvas().addOverlay(
        {29,
         {When::Editing, onlyStarCraft},
         [&canvas = workbench.canvas(), own = tool.get()](
             QPainter& painter, const Viewport& viewport, const Document& /*document*/) {
             if (canvas.tool() == own)
                 own->paintFogOverMap(painter, viewport);
         }});
    workbench.addTool({"fog", Tr::tr("Fog of War"), "fog", Qt::Key_W, onlyStarCraft, 30,
                       Lays::Nothing, "starcraft-terrain"},
                      std::move(tool));
}

} // namespace sortie
