#include "core/model/tr.h"
#include "editor/app/shell/shell.h"
#include "editor/app/shell/shell_parts.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/render/old_clear_ground.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/job_runner.h"

#include <QPainter>
#include <QStatusBar>

namespace sortie {
namespace {

/// What each mouse button will do, then a passing remark or else the keys.
class HintStrip : public QWidget {
public:
    HintStrip()
    {
        setAccessibleName(Tr::tr("Mouse hints"));
        setMinimumHeight(22);
    }

    void setHints(const MouseHints& hints)
    {
        if (std::exchange(m_hints, hints) == hints)
            return;
        setAccessibleDescription(QStringList{hints.left, hints.right, hints.keys}.join('\n'));
        update();
    }

    void setRemark(const QString& remark)
    {
        m_remark = remark;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        QRect rest = rect().adjusted(6, 0, 0, 0);
        const auto add = [&](const QString& iconName, const QString& text, const QBrush& ink) {
            if (text.isEmpty())
                return;
            if (!iconName.isEmpty()) {
                icon(iconName).paint(&painter, QRect(rest.x(), height() / 2 - 8, 16, 16));
                rest.setLeft(rest.left() + 19);
            }
            painter.setPen(ink.color());
            painter.drawText(rest, Qt::AlignVCenter,
                             fontMetrics().elidedText(text, Qt::ElideRight, rest.width()));
            rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(text) + 18);
        };
        add("mouse-left", m_hints.left, palette().windowText());
        add("mouse-right", m_hints.right, palette().windowText());
        add("mouse-middle", m_hints.left.isEmpty() ? QString() : Tr::tr("Pan"),
            palette().windowText());
        if (m_remark.isEmpty())
            add({}, m_hints.keys, palette().placeholderText());
        else
            add({}, m_remark, palette().link());
    }

private:
    MouseHints m_hints;
    QString m_remark;
};

QString placeText(const Document* document, const std::optional<Pointer>& pointer)
{
    if (!document || !pointer || !document->currentFloor().rect().contains(pointer->cell))
        return {};
    const Cell cell = pointer->cell;
    QStringList parts{QString("%1, %2").arg(cell.x).arg(cell.y)};
    if (document->scenario().has(Feature::Templates)) {
        const Floor& floor = document->currentFloor();
        parts << Tr::tr("cell %1").arg(cell.y * floor.width + cell.x);
        const Layer* terrain = floor.layers.find(terrainLayer);
        if (const TileSet* set =
                terrain ? document->rules().findTileSet(terrain->tiles.at(cell).set) : nullptr;
            set && !isOldClearGround(*set, document->rules()))
            parts.prepend(set->key);
    }
    return parts.join("  ·  ");
}

} // namespace

void installStatusBar(Shell& shell)
{
    Canvas& canvas = shell.canvas();
    auto* hints = new HintStrip;
    QLabel* place = plainLabel();
    QLabel* zoom = faintLabel();
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setMinimumWidth(zoom->fontMetrics().horizontalAdvance("00000%"));
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A fixed size spares the window a new layout at each move of the mouse.
    place->setFixedSize(place->fontMetrics().horizontalAdvance('0') * 28,
                        std::max(hints->minimumHeight(), place->fontMetrics().height()));

    QStatusBar* bar = shell.window()->statusBar();
    bar->addPermanentWidget(hints, 1);
    bar->addPermanentWidget(&shell.jobs());
    bar->addPermanentWidget(place);
    bar->addPermanentWidget(zoom);

    const auto update = [&shell, &canvas, place, zoom] {
        constexpr double actualScale = 24;
        place->setText(placeText(shell.document(), canvas.pointer()));
        zoom->setText(shell.document()
                          ? QString("%1%").arg(qRound(100 * canvas.view().scale / actualScale))
                          : QString());
    };
    QObject::connect(bar, &QStatusBar::messageChanged, hints, &HintStrip::setRemark);
    QObject::connect(&canvas, &Canvas::hintsChanged, hints, &HintStrip::setHints);
    QObject::connect(&canvas, &Canvas::pointerMoved, place, update);
    QObject::connect(&canvas, &Canvas::viewChanged, place, update);
    QObject::connect(&shell, &Workbench::documentChanged, place, update);
}

} // namespace sortie
