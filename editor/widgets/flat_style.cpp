#include "editor/widgets/flat_style.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace sortie {
namespace {

QColor accentOf(const QStyleOption& option)
{
    return option.palette.color(QPalette::Link);
}

/// `ground`, a little nearer to the colour of text.
QColor shaded(const QStyleOption& option, QPalette::ColorRole ground, double share)
{
    return blend(option.palette.color(ground),
                 option.palette.color(QPalette::Active, QPalette::Text), share);
}

void drawPlate(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& edge,
               double radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawBottomLine(QPainter& painter, const QRect& rect, const QBrush& ink, int thickness = 1)
{
    painter.fillRect(rect.x(), rect.bottom() + 1 - thickness, rect.width(), thickness, ink);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawFlatButton(QPainter& painter, const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool leads =
        enabled && button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool down = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = enabled && option.state.testFlag(QStyle::State_MouseOver);
    drawPlate(painter, option.rect,
              shaded(option, leads ? QPalette::Highlight : QPalette::Button,
                     down ? 0.14 : (hovered ? 0.06 : 0)),
              leads || hasKeyboardFocus(option) ? accentOf(option) : option.palette.mid().color());
}

void drawFlatToolButton(QPainter& painter, const QStyleOption& option)
{
    const QPen edge = hasKeyboardFocus(option) ? QPen(accentOf(option)) : QPen(Qt::NoPen);
    if (option.state.testFlag(QStyle::State_On))
        drawPlate(painter, option.rect, option.palette.highlight(), edge, 5);
    else if (option.state.testFlag(QStyle::State_Sunken))
        drawPlate(painter, option.rect, shaded(option, QPalette::Window, 0.18), edge, 5);
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        drawPlate(painter, option.rect, shaded(option, QPalette::Window, 0.1), edge, 5);
    else if (!option.state.testFlag(QStyle::State_AutoRaise))
        drawFlatButton(painter, option);
}

void drawFlatCheckBox(QPainter& painter, const QStyleOption& option)
{
    const bool marked = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor faint = option.palette.color(QPalette::PlaceholderText);
    const QColor ink = option.state.testFlag(QStyle::State_Enabled) ? accentOf(option) : faint;
    drawPlate(painter, option.rect, marked ? ink : option.palette.base().color(),
              marked || hasKeyboardFocus(option) ? ink : faint, 3);
    if (marked) {
        icon(option.state.testFlag(QStyle::State_On) ? "tick" : "remove",
             option.palette.base().color())
            .paint(&painter, option.rect);
    }
}

void drawFlatTab(QPainter& painter, const QStyleOption& option)
{
    if (option.state.testFlag(QStyle::State_MouseOver))
        painter.fillRect(option.rect, shaded(option, QPalette::Window, 0.06));
    if (option.state.testFlag(QStyle::State_Selected))
        drawBottomLine(painter, option.rect.adjusted(4, 0, -4, 0), accentOf(option), 2);
}

void drawMiddleLine(QPainter& painter, const QStyleOption& option, bool upright, int inset)
{
    const QRect& rect = option.rect;
    painter.fillRect(upright
                         ? QRect(rect.center().x(), rect.y() + inset, 1, rect.height() - 2 * inset)
                         : QRect(rect.x() + inset, rect.center().y(), rect.width() - 2 * inset, 1),
                     option.palette.mid());
}

} // namespace

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const bool horizontal = option->state.testFlag(State_Horizontal);
    switch (element) {
    case PE_PanelButtonCommand:
        return drawFlatButton(*painter, *option);
    case PE_PanelButtonTool:
        return drawFlatToolButton(*painter, *option);
    case PE_IndicatorCheckBox:
        return drawFlatCheckBox(*painter, *option);
    case PE_FrameLineEdit:
        return drawPlate(*painter, option->rect, Qt::NoBrush,
                         option->state.testFlag(State_HasFocus) ? accentOf(*option)
                                                                : option->palette.mid().color());
    case PE_Frame:
    case PE_FrameTabWidget:
    case PE_FrameGroupBox:
        return drawPlate(*painter, option->rect, Qt::NoBrush, option->palette.mid().color(), 2);
    case PE_IndicatorToolBarSeparator:
        return drawMiddleLine(*painter, *option, horizontal, 6);
    case PE_IndicatorDockWidgetResizeHandle:
        return drawMiddleLine(*painter, *option, !horizontal, 0);
    case PE_IndicatorTabClose:
        drawFlatToolButton(*painter, *option);
        return icon("close").paint(painter, option->rect.adjusted(3, 3, -3, -3));
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    case PE_PanelStatusBar:
        return painter->fillRect(0, 0, option->rect.width(), 1, option->palette.mid());
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect& rect = option->rect;
    switch (element) {
    case CE_TabBarTabShape:
        return drawFlatTab(*painter, *option);
    case CE_TabBarTabLabel:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option)) {
            QStyleOptionTab label = *tab;
            if (!label.state.testFlag(State_Selected))
                label.palette.setBrush(QPalette::WindowText, label.palette.placeholderText());
            QProxyStyle::drawControl(element, &label, painter, widget);
        }
        return;
    case CE_ToolBar:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionToolBar*>(option)) {
            if (bar->toolBarArea == Qt::TopToolBarArea)
                drawBottomLine(*painter, rect, option->palette.mid());
            else if (bar->toolBarArea == Qt::LeftToolBarArea)
                painter->fillRect(rect.right(), rect.y(), 1, rect.height(), option->palette.mid());
        }
        return;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, option->palette.alternateBase());
        drawBottomLine(*painter, rect, option->palette.mid());
        if (element == CE_HeaderSection)
            painter->fillRect(rect.right(), rect.y() + 4, 1, rect.height() - 8,
                              option->palette.mid());
        return;
    case CE_Splitter:
        return drawMiddleLine(*painter, *option, option->state.testFlag(State_Horizontal), 0);
    case CE_MenuBarEmptyArea:
        return;
    case CE_MenuBarItem:
        if (option->state.testFlags(State_Selected | State_Sunken))
            drawPlate(*painter, rect, option->palette.highlight(), Qt::NoPen);
        return QCommonStyle::drawControl(element, option, painter, widget); // NOLINT: no underline.
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);

    const bool inUse = option->state.testAnyFlags(State_MouseOver | State_Sunken);
    painter->fillRect(option->rect, option->palette.base());
    drawPlate(*painter,
              subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
              shaded(*option, QPalette::Base, inUse ? 0.45 : 0.25), Qt::NoPen, 3);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};

    // Lay out a bar that is longer by its two arrow buttons, so that they fall outside.
    const int button = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint along = bar->orientation == Qt::Horizontal ? QPoint(button, 0) : QPoint(0, button);
    QStyleOptionSlider longer = *bar;
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * along);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-along);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_PushButton:
        return usual.expandedTo({0, 26});
    case CT_ItemViewItem:
        return usual.expandedTo({0, 22});
    case CT_ToolButton: {
        // Fusion draws the arrow of a menu over the end of a label.
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        const bool hasArrow = button && button->features.testFlag(QStyleOptionToolButton::HasMenu)
                              && button->toolButtonStyle != Qt::ToolButtonIconOnly;
        return usual + QSize(hasArrow ? 14 : 2, 2);
    }
    default:
        return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_DockWidgetSeparatorExtent:
        return 5;
    case PM_TabBarTabHSpace:
        return 18;
    case PM_TabBarTabVSpace:
        return 11;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    case PM_DockWidgetTitleMargin:
        return 5;
    case PM_ToolBarIconSize:
        return 18;
    case PM_ToolBarItemSpacing:
        return 2;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup: // A list that scrolls, where Fusion would cover the screen with a menu.
    case SH_UnderlineShortcut:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option,
                              const QWidget* widget) const
{
    switch (which) {
    case SP_LineEditClearButton:
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
        return icon("close");
    case SP_ToolBarHorizontalExtensionButton:
    case SP_ToolBarVerticalExtensionButton:
        return icon("more");
    case SP_MessageBoxWarning:
        return severityIcon(Severity::Warning);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace sortie
