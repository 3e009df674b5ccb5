#include "editor/games/starcraft/text/highlighter.h"

#include "editor/games/starcraft/text/quoted_text.h"
#include "editor/widgets/coloured_text.h"

#include <QGuiApplication>
#include <QPalette>
#include <QRegularExpression>

namespace sortie {

void TriggerHighlighter::highlightBlock(const QString& text)
{
    enum Token : std::uint8_t {
        Remark = 1,
        OpenRemark,
        Quoted,
        Heading,
        Statement,
        Value,
        TokenEnd
    };
    static const QRegularExpression tokens(
        R"re((//.*|/\*.*?\*/|^\s*;.*)|(/\*.*)|("(?:[^"\\]++|\\.)*+"?)|\b((?:trigger|briefing)(?=\s*\()|(?:conditions|actions|flags)\s*:))re"
        R"re(|([a-z][a-z' ]*+)(?=\s*\()|(\w[\w' ]*+))re",
        QRegularExpression::CaseInsensitiveOption);
    static constexpr std::array<QRgb, TokenEnd> onLight{0,        0x6a737d, 0x6a737d, 0x1a7f37,
                                                        0x8250df, 0x0550ae, 0x953800};
    static constexpr std::array<QRgb, TokenEnd> onDark{0,        0x8b949e, 0x8b949e, 0x8ddb8c,
                                                       0xd2a8ff, 0x79c0ff, 0xffa657};
    const auto& colours =
        QGuiApplication::palette().base().color().lightness() < 128 ? onDark : onLight;

    qsizetype start = 0;
    if (previousBlockState() == inRemark) {
        const qsizetype end = text.indexOf("*/");
        start = end < 0 ? text.size() : end + 2;
        setFormat(0, static_cast<int>(start), QColor(colours[Remark]));
        if (end < 0)
            return setCurrentBlockState(inRemark);
    }
    setCurrentBlockState(-1);
    for (const QRegularExpressionMatch& match : tokens.globalMatch(text, start)) {
        const int token = match.lastCapturedIndex();
        QTextCharFormat format;
        format.setForeground(QColor(colours[token]));
        if (token == Heading)
            format.setFontWeight(QFont::Bold);
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  format);
        if (token == OpenRemark)
            setCurrentBlockState(inRemark);
        if (token == Quoted && match.capturedView().contains(u"\\x"))
            markCodes(match.captured(), match.capturedStart());
    }
}

void TriggerHighlighter::markCodes(const QString& quoted, qsizetype start)
{
    for (const QRegularExpressionMatch& escape : escapeInQuotes().globalMatch(quoted)) {
        if (const QChar code(escape.captured(1).toInt(nullptr, 16));
            escape.hasCaptured(1) && code < ' ')
            setFormat(static_cast<int>(start + escape.capturedStart()),
                      static_cast<int>(escape.capturedLength()), formatOfCode(code));
    }
}

} // namespace sortie
