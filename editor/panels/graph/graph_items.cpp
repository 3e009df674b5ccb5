#include "editor/panels/graph/graph_items.h"

#include "core/model/references.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/play/live_states.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QTextLayout>

namespace sortie {
namespace {

struct NodeLook {
    const char* icon;
    QColor colour;
};

NodeLook nodeLookOf(GraphNode::Kind kind)
{
    using enum GraphNode::Kind;
    switch (kind) {
    case Trigger:
        return {"trigger", severityColour(Severity::Note)};
    case Team:
        return {"team", severityColour(Severity::Note)};
    case Dialogue:
        return {"dialogue", severityColour(Severity::Note)};
    case Folder:
        return {"folder", severityColour(Severity::Note)};
    case Win:
        return {"tick", successColour()};
    case Lose:
        return {"close", severityColour(Severity::Error)};
    default:
        return {kind == Timer ? "restart" : "flag", severityColour(Severity::Warning)};
    }
}

/// As many lines as fit, the last cut short.
void drawWrappedText(QPainter& painter, const QRectF& box, const QString& text)
{
    const QFontMetricsF metrics(painter.font());
    QTextLayout layout(text, painter.font());
    layout.beginLayout();
    for (double top = box.top(); top + metrics.height() <= box.bottom(); top += metrics.height()) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(box.width());
        const bool isLast = top + 2 * metrics.height() > box.bottom();
        const QString words = text.mid(line.textStart(), isLast ? -1 : line.textLength()).trimmed();
        painter.drawText(QPointF(box.left(), top + metrics.ascent()),
                         metrics.elidedText(words, Qt::ElideRight, box.width()));
    }
    layout.endLayout();
}

LiveState liveStateOfNode(const GraphNode& node, const LiveStates& liveStates)
{
    switch (node.kind) {
    case GraphNode::Kind::Timer:
        return liveStates.mission().timer;
    case GraphNode::Kind::Win:
        return liveStates.mission().victory;
    case GraphNode::Kind::Lose:
        return liveStates.mission().defeat;
    default:
        return node.element == ElementRef{} ? LiveState{} : liveStates.stateOf(node.element);
    }
}

} // namespace

NodeItem::NodeItem(MapWorkbench& workbench, const LiveStates& liveStates, GraphNode node,
                   const QRectF& box)
    : m_workbench(workbench), m_liveStates(liveStates), m_node(std::move(node)), m_box(box)
{
    const Document& document = *workbench.document();
    const Scenario& scenario = document.scenario();
    const Sentences sentences(scenario, document.rules());
    const auto* trigger = std::get_if<TriggerId>(&m_node.element);
    const auto* team = std::get_if<TeamId>(&m_node.element);
    if (trigger && exists(scenario, *trigger)) {
        m_detail = sentences.trigger(scenario.triggers[*trigger]);
        m_colour = triggerColour(scenario.triggers[*trigger]);
        m_disabled = !scenario.triggers[*trigger].enabled;
    } else if (team && exists(scenario, *team)) {
        m_detail = sentences.team(scenario.teams[*team]);
        if (const HouseType* house = document.rules().findHouse(scenario.teams[*team].house))
            m_colour = house->colour.rgb;
    }
    if (m_node.kind == GraphNode::Kind::Folder) {
        m_detail = Tr::tr("Triggers: %1")
                       .arg(std::ranges::count_if(scenario.triggers, [&](const Trigger& each) {
                           return scenario.shown(each.folder) == m_node.title;
                       }));
        m_colour = severityColour(Severity::Note);
    }
    m_detail = m_detail.left(1000).simplified();
    setToolTip(plainToolTip(QString(m_node.title + '\n' + m_detail).trimmed()));
    setZValue(1);
    if (m_node.element != ElementRef{})
        setCursor(Qt::PointingHandCursor);
}

bool NodeItem::isChosen() const
{
    const Selection& selection = m_workbench.document()->selection();
    return std::ranges::find(selection, m_node.element) != selection.end();
}

bool NodeItem::isLit() const
{
    return liveStateOfNode(m_node, m_liveStates).lit;
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    const QPalette palette = QGuiApplication::palette();
    const NodeLook look = nodeLookOf(m_node.kind);
    const LiveState state = liveStateOfNode(m_node, m_liveStates);
    const bool isPill = !m_colour.isValid();
    const double radius = isPill ? m_box.height() / 2 : 6;
    const auto fill = [&](const QRectF& box, const QColor& colour, const QPen& pen = Qt::NoPen) {
        painter->setPen(pen);
        painter->setBrush(colour);
        painter->drawRoundedRect(box, radius, radius);
    };

    painter->setOpacity(m_disabled ? 0.45 : 1);
    const QColor glow = m_node.kind == GraphNode::Kind::Lose ? look.colour : successColour();
    if (state.lit)
        fill(m_box.adjusted(-4, -4, 4, 4), withAlpha(glow, 130));
    fill(m_box, palette.color(isChosen() ? QPalette::Highlight : QPalette::Window));
    const QColor tint = state.lit || state.done ? withAlpha(glow, state.lit ? 70 : 28)
                                                : withAlpha(look.colour, isPill ? 30 : 0);
    fill(m_box, tint,
         isChosen() ? QPen(palette.color(QPalette::Link), 2)
                    : QPen(isPill ? look.colour : palette.color(QPalette::Mid), 1));
    if (!isPill) {
        painter->setPen(QPen(m_colour, 3, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(m_box.topLeft() + QPointF(5, 7), m_box.bottomLeft() + QPointF(5, -7));
    }

    constexpr double leastLegibleZoom = 0.3;
    if (option->levelOfDetailFromTransform(painter->worldTransform()) < leastLegibleZoom)
        return;
    const QRectF iconBox(m_box.left() + 10, m_box.top() + (isPill ? 8 : 6), 14, 14);
    icon(look.icon, isPill ? look.colour : palette.color(QPalette::PlaceholderText))
        .paint(painter, iconBox.toRect());
    paintWords(*painter, palette, state.text.isEmpty() ? m_detail : state.text + " · " + m_detail,
               state.colour);
}

void NodeItem::paintWords(QPainter& painter, const QPalette& palette, const QString& detail,
                          const QColor& detailColour) const
{
    // In pixels, as the boxes are; the view's zoom scales both.
    const bool hasRoom = m_colour.isValid();
    QFont font = QGuiApplication::font();
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(palette.color(QPalette::Text));
    const QRectF title(m_box.left() + 28, m_box.top(), m_box.width() - 34,
                       hasRoom ? 26 : m_box.height());
    painter.drawText(title, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(m_node.title, Qt::ElideRight, title.width()));
    if (!hasRoom)
        return;
    font.setPixelSize(11);
    font.setWeight(QFont::Normal);
    painter.setFont(font);
    painter.setPen(detailColour.isValid() ? detailColour
                                          : palette.color(QPalette::PlaceholderText));
    drawWrappedText(painter, m_box.adjusted(12, 24, -5, -1), detail);
}

EdgeItem::EdgeItem(GraphEdge::Kind kind, const NodeItem& from, const NodeItem& to,
                   const std::vector<QPointF>& curve)
    : m_kind(kind), m_from(from), m_to(to)
{
    QPainterPath line(curve.empty() ? from.boundingRect().center() : curve[0]);
    for (size_t point = 3; point < curve.size(); point += 3)
        line.cubicTo(curve[point - 2], curve[point - 1], curve[point]);
    if (curve.empty())
        line.lineTo(to.boundingRect().center());
    setPath(line);
    setPen(QPen(Qt::black, 12)); // Only to make room for the head: paint chooses the pen.

    const QPointF tip = line.currentPosition();
    const QPointF neck =
        line.pointAtPercent(line.percentAtLength(std::max(0.0, line.length() - 8)));
    m_head = QTransform::fromTranslate(tip.x(), tip.y())
                 .rotate(-QLineF(neck, tip).angle())
                 .map(QPolygonF{{0, 0}, {-8, -4}, {-8, 4}});
}

void EdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const QPalette palette = QGuiApplication::palette();
    const bool chosen = m_from.isChosen() || m_to.isChosen();
    const bool lit = m_from.isLit() && m_kind == GraphEdge::Kind::Starts;
    QColor colour = palette.color(chosen ? QPalette::Link : QPalette::PlaceholderText);
    if (lit)
        colour = successColour();
    else if (m_kind == GraphEdge::Kind::Clears || m_kind == GraphEdge::Kind::Destroys)
        colour = severityColour(Severity::Error);
    painter->strokePath(path(),
                        QPen(colour, chosen || lit ? 2.2 : 1.2,
                             m_kind == GraphEdge::Kind::Informs ? Qt::DashLine : Qt::SolidLine));
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    painter->drawPolygon(m_head);
}

} // namespace sortie
