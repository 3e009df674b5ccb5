#include "editor/forms/retyping.h"

#include <vector>

namespace sortie {
namespace {

/// A character, a line end, or a byte that the encoding cannot read.
struct Glyph {
    QByteArray bytes;
    QString shown;
};

Glyph glyphAt(const Text& text, qsizetype at, const Encoding& encoding)
{
    if (text.bytes[at] == '\r')
        return {text.bytes.mid(at, 2) == "\r\n" ? "\r\n" : "\r", "\n"};
    if (static_cast<std::uint8_t>(text.bytes[at]) < 0x80)
        return {text.bytes.mid(at, 1), QChar::fromLatin1(text.bytes[at])};
    constexpr qsizetype longest = 4;
    constexpr QChar substitute(0x1A);
    for (qsizetype size = 1; size <= longest; ++size) {
        const QByteArray bytes = text.bytes.mid(at, size);
        const QString shown = encoding.decode({bytes, text.isUnicode});
        if (shown.isEmpty() || shown.contains(QChar::ReplacementCharacter)
            || shown.contains(substitute))
            continue;
        if (shown == QChar(QChar::Nbsp))
            return {bytes, " "};
        return {bytes, QStringView(u"\u2028\u2029\uFDD0\uFDD1").contains(shown) ? "\n" : shown};
    }
    return {text.bytes.mid(at, 1), QChar(QChar::ReplacementCharacter)};
}

std::vector<Glyph> glyphsOf(const Text& text, const Encoding& encoding)
{
    std::vector<Glyph> glyphs;
    for (qsizetype at = 0; at < text.bytes.size(); at += glyphs.back().bytes.size())
        glyphs.push_back(glyphAt(text, at, encoding));
    return glyphs;
}

/// The last line end before `position`, or else the first after it.
QByteArray lineEndNear(const std::vector<Glyph>& glyphs, size_t position)
{
    QByteArray found;
    for (size_t i = 0; i < glyphs.size() && (i < position || found.isEmpty()); ++i) {
        if (glyphs[i].bytes.startsWith('\r') || glyphs[i].bytes == "\n")
            found = glyphs[i].bytes;
    }
    return found.isEmpty() ? "\n" : found;
}

} // namespace

QString asInWidget(const Text& text, const Encoding& encoding)
{
    QString shown;
    for (const Glyph& glyph : glyphsOf(text, encoding))
        shown += glyph.shown;
    return shown;
}

Result<Text> retyped(const Text& old, const QString& typed, const Encoding& encoding)
{
    const std::vector<Glyph> glyphs = glyphsOf(old.isUnicode ? Text{} : old, encoding);
    QStringView changed = typed;
    QByteArray head;
    size_t first = 0;
    for (; first < glyphs.size() && changed.startsWith(glyphs[first].shown); ++first) {
        head += glyphs[first].bytes;
        changed = changed.sliced(glyphs[first].shown.size());
    }
    QByteArray tail;
    for (size_t end = glyphs.size(); end > first && changed.endsWith(glyphs[end - 1].shown);
         --end) {
        tail.prepend(glyphs[end - 1].bytes);
        changed.chop(glyphs[end - 1].shown.size());
    }
    Result<Text> middle = encoding.encode(changed.toString().replace("\r\n", "\n"));
    if (!middle)
        return middle;
    for (const QByteArray& part : {middle->bytes.replace('\n', lineEndNear(glyphs, first)), tail}) {
        // Two line ends must not close up into one.
        head += head.endsWith('\r') && part.startsWith('\n') ? '\r' + part : part;
    }
    return Text{head};
}

} // namespace sortie
