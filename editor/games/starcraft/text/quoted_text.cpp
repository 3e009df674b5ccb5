#include "editor/games/starcraft/text/quoted_text.h"

namespace sortie {

const QRegularExpression& escapeInQuotes()
{
    static const QRegularExpression escape(R"(\\(?:x(0[[:xdigit:]]{2}|[[:xdigit:]]{1,2})|.))");
    return escape;
}

QString escapeOfCode(QChar code)
{
    return "\\x" + QString::number(code.unicode(), 16).rightJustified(3, '0');
}

std::optional<QString> quotedTextAt(const QString& line, qsizetype column)
{
    static const QRegularExpression quoted(R"re("((?:[^"\\]++|\\.)*+)"?)re");
    for (const QRegularExpressionMatch& match : quoted.globalMatch(line)) {
        if (column < match.capturedStart(1) || column > match.capturedEnd(1))
            continue;
        const QString written = match.captured(1);
        QString text;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& escape : escapeInQuotes().globalMatch(written)) {
            const QChar letter = escape.captured()[1];
            const qsizetype simple = QStringView(u"rnt").indexOf(letter);
            text += written.sliced(copied, escape.capturedStart() - copied);
            text += escape.hasCaptured(1) ? QChar(escape.captured(1).toInt(nullptr, 16))
                    : simple >= 0         ? QChar(u"\r\n\t"[simple])
                                          : letter;
            copied = escape.capturedEnd();
        }
        return text + written.sliced(copied);
    }
    return std::nullopt;
}

} // namespace sortie
