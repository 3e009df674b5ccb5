#include "editor/widgets/theme.h"

#include "editor/widgets/flat_style.h"
#include "editor/widgets/icons.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace sortie {
namespace {

struct ThemeColours {
    QRgb window, base, alternate, button, line, backdrop, text, faint, accent, selected;
};

constexpr ThemeColours lightColours{0xF2F3F5, 0xFFFFFF, 0xF7F8FA, 0xFCFCFD, 0xD3D7DD,
                                    0xC4C9D1, 0x1F2329, 0x6A727E, 0x1A66D2, 0xCFE2FC};
constexpr ThemeColours darkColours{0x262A30, 0x1C1F24, 0x20242A, 0x343942, 0x414751,
                                   0x121417, 0xE1E4E9, 0x939BA7, 0x6CB2FF, 0x2B4C75};

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(const ThemeColours& colours)
{
    QPalette palette{QColor(colours.button), QColor(colours.window)};
    const auto set = [&](QRgb colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set(colours.base, {QPalette::Base, QPalette::ToolTipBase});
    set(colours.alternate, {QPalette::AlternateBase});
    set(colours.line, {QPalette::Mid, QPalette::Midlight});
    set(colours.backdrop, {QPalette::Dark});
    set(colours.faint, {QPalette::PlaceholderText});
    set(colours.accent, {QPalette::Link, QPalette::LinkVisited});
    set(colours.selected, {QPalette::Highlight});
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.faint, colours.window, 0.3));
    }
    return palette;
}

QColor byTheme(QRgb onLight, QRgb onDark)
{
    return isDark(QApplication::palette()) ? onDark : onLight;
}

} // namespace

void applyTheme(Theme theme)
{
    // Read once, because afterwards the palette is Sortie's own.
    static const bool systemIsDark = isDark(QApplication::palette());
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);

    const bool dark = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
    const QPalette palette = paletteOf(dark ? darkColours : lightColours);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor severityColour(Severity severity)
{
    if (severity == Severity::Error)
        return byTheme(0xC62B32, 0xFF7B7B);
    if (severity == Severity::Warning)
        return byTheme(0x9C6200, 0xF2BD4B);
    return QApplication::palette().color(QPalette::Link);
}

QColor successColour()
{
    return byTheme(0x1A7F3C, 0x62D487);
}

QIcon severityIcon(Severity severity)
{
    // Mid tones, which suit both themes and so outlast a change between them.
    if (severity == Severity::Error)
        return icon("error", QColor(0xE5484D));
    if (severity == Severity::Warning)
        return icon("warning", QColor(0xD9920B));
    return icon("note", QColor(0x3E8BEA));
}

} // namespace sortie
