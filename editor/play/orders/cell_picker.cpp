#include "editor/play/orders/cell_picker.h"

#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/marks.h"

namespace sortie {
namespace {

class PlayCellPicker : public Tool {
public:
    PlayCellPicker(Canvas& canvas, QString hint, std::function<void(Cell)> picked,
                   CellPreview preview)
        : m_canvas(canvas), m_hint(std::move(hint)), m_picked(std::move(picked)),
          m_preview(std::move(preview))
    {
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const auto picked = m_picked;
        m_canvas.endTemporaryTool();
        if (pointer.isLeft())
            picked(pointer.cell);
        return {};
    }

    [[nodiscard]] MouseHints hints() const override { return {m_hint, Tr::tr("Cancel")}; }
    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (!m_canvas.pointer())
            return;
        const Cell cell = m_canvas.pointer()->cell;
        if (m_preview)
            m_preview(painter, viewport, cell);
        else
            drawFrame(painter, viewport.toView(cell), mark::accent);
    }

private:
    Canvas& m_canvas;
    QString m_hint;
    std::function<void(Cell)> m_picked;
    CellPreview m_preview;
};

} // namespace

void askForCell(Canvas& canvas, const QString& hint, std::function<void(Cell)> picked,
                CellPreview preview)
{
    canvas.beginTemporaryTool(
        std::make_unique<PlayCellPicker>(canvas, hint, std::move(picked), std::move(preview)));
    canvas.setFocus();
}

} // namespace sortie
