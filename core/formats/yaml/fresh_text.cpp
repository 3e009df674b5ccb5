#include "core/formats/yaml/fresh_text.h"

#include "core/model/text.h"

#include <span>

namespace sortie::yaml {
namespace {

constexpr qsizetype shortLine = 80;
constexpr qsizetype anyLength = std::numeric_limits<qsizetype>::max();

/// Readers look this far for the colon of a key, unless a question mark announces it.
constexpr qsizetype longestKey = 1000;

bool isPrintablePoint(char32_t point)
{
    return point >= 0x20 && (point < 0x7F || point > 0xA0) && point != 0x2028 && point != 0x2029
           && point != 0xFEFF && point != 0xFFFE && point != 0xFFFF;
}

QList<uint> pointsOf(const QByteArray& text)
{
    // The letter in front keeps the decoder from dropping a leading byte-order mark.
    return QString::fromUtf8('x' + text).toUcs4().sliced(1);
}

bool canStandBare(const QByteArray& text)
{
    if (text.isEmpty() || text.endsWith(' ') || text == "~" || text == "-" || text.startsWith("- ")
        || sameName(text, "null") || QByteArrayView(" !&*|>%@`\"'").contains(text.front()))
        return false;
    bool ascii = true;
    for (const char byte : text) {
        if (byte < ' ' || byte > '~')
            ascii = false;
        else if (QByteArrayView(":#,?[]{}").contains(byte))
            return false;
    }
    return ascii || isPrintable(text);
}

void appendText(QByteArray& out, const QByteArray& text, bool quoted)
{
    if (!quoted && canStandBare(text)) {
        out += text;
        return;
    }
    out += '"';
    for (const char32_t point : pointsOf(text)) {
        const qsizetype usual =
            point < 0x80 ? QByteArrayView("\"\\\n\r\t").indexOf(static_cast<char>(point)) : -1;
        if (usual >= 0)
            out += QByteArray("\\") + "\"\\nrt"[usual];
        else if (!isPrintablePoint(point))
            out += "\\u" + QByteArray::number(point, 16).rightJustified(4, '0');
        else
            out += QString::fromUcs4(&point, 1).toUtf8();
    }
    out += '"';
}

void appendKey(QByteArray& out, const YamlNode& entry, std::optional<int> indent)
{
    const qsizetype start = out.size();
    appendText(out, entry.key, entry.quotedKey);
    if (out.size() - start > longestKey) {
        out.insert(start, "? ");
        if (indent)
            out.append('\n').append(*indent, ' ');
    }
    out += ':';
}

/// Gives up, answering false, once `out` is longer than `limit`, or at a comment that must be kept.
bool appendFlow(QByteArray& out, const YamlNode& node, qsizetype limit, bool keepsComments)
{
    if (node.isNull()) {
        out += '~';
    } else if (node.binary) {
        out += "!!binary \"" + node.text.toBase64() + '"';
    } else if (node.isScalar()) {
        if (node.text.size() > limit)
            return false;
        appendText(out, node.text, node.quoted);
    } else {
        const bool isMap = node.kind == YamlNode::Kind::Map;
        out += isMap ? '{' : '[';
        for (const YamlNode& child : node.children) {
            if (&child != node.children.data())
                out += ", ";
            if (isMap) {
                appendKey(out, child, std::nullopt);
                out += ' ';
            }
            if ((keepsComments && !child.comment.isEmpty())
                || !appendFlow(out, child, limit, keepsComments))
                return false;
        }
        out += isMap ? '}' : ']';
    }
    return out.size() <= limit;
}

/// Appends nothing, and answers false, if it is laid out in several lines.
bool appendOneLine(QByteArray& out, const YamlNode& node)
{
    const bool isLeaf = node.children.empty();
    if (node.layout == YamlNode::Layout::Block
        && (!isLeaf || (node.isScalar() && !node.binary && fitsBlockText(node.text))))
        return false;
    const qsizetype start = out.size();
    const bool unlimited = isLeaf || node.layout == YamlNode::Layout::OneLine;
    if (appendFlow(out, node, unlimited ? anyLength : start + shortLine, true))
        return true;
    out.truncate(start);
    return false;
}

void appendComment(QByteArray& out, const YamlNode& node, int indent)
{
    if (node.comment.isEmpty())
        return;
    QByteArray lines = node.comment.lines().replace("\r\n", "\n");
    lines.chop(lines.endsWith('\n') ? 1 : 0);
    for (const QByteArray& line : lines.split('\n')) {
        out.append(indent, ' ').append(line.isEmpty() ? "#" : "# ");
        for (const char32_t point : pointsOf(line))
            out += isPrintablePoint(point) || point == '\t' ? QString::fromUcs4(&point, 1).toUtf8()
                                                            : QByteArray(" ");
        out += '\n';
    }
}

void appendBlockText(QByteArray& out, const QByteArray& text, int indent)
{
    out += text.endsWith('\n') ? "|\n" : "|-\n";
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        end = text.indexOf('\n', start);
        end = end < 0 ? text.size() : end;
        out.append(end > start ? indent : 0, ' ')
            .append(text.constData() + start, end - start)
            .append('\n');
    }
}

void appendEntry(QByteArray& out, const YamlNode& node, BlockPlace place);

void appendValue(QByteArray& out, const YamlNode& node, BlockPlace place, const QByteArray& anchor)
{
    out.append(anchor).append(' ');
    if (appendOneLine(out, node)) {
        out += '\n';
        return;
    }
    const bool isList = node.kind == YamlNode::Kind::List;
    const int step = place.isItem ? 2 : isList ? place.steps.list : place.steps.map;
    const BlockPlace inner{place.indent + step, isList, place.steps};
    if (node.isScalar())
        return appendBlockText(out, node.text, inner.indent);
    std::span<const YamlNode> rest = node.children;
    if (place.isItem && !isList && anchor.isEmpty()) {
        appendKey(out, rest.front(), inner.indent);
        appendValue(out, rest.front(), inner, {});
        rest = rest.subspan(1);
    } else {
        out.back() = '\n';
    }
    for (const YamlNode& child : rest)
        appendEntry(out, child, inner);
}

void appendEntry(QByteArray& out, const YamlNode& node, BlockPlace place)
{
    appendComment(out, node, place.indent);
    // The first key of an item shares the line of the dash.
    if (place.isItem && node.kind == YamlNode::Kind::Map && !node.children.empty())
        appendComment(out, node.children.front(), place.indent);
    out.append(place.indent, ' ');
    if (place.isItem)
        out += '-';
    else
        appendKey(out, node, place.indent);
    appendValue(out, node, place, {});
}

} // namespace

bool isPrintable(const QByteArray& text, QByteArrayView others)
{
    const auto isAllowed = [&](char32_t point) {
        return isPrintablePoint(point)
               || (point < 0x80 && others.contains(static_cast<char>(point)));
    };
    const auto isAllowedAscii = [&](char byte) {
        return (byte >= ' ' && byte < 0x7F) || others.contains(byte);
    };
    return std::ranges::all_of(text, isAllowedAscii)
           || (text.isValidUtf8() && std::ranges::all_of(pointsOf(text), isAllowed));
}

bool fitsBlockText(const QByteArray& text)
{
    const auto isBlank = [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; };
    const qsizetype length = text.size() - (text.endsWith('\n') ? 1 : 0);
    return length > 0 && !isBlank(text.front()) && !isBlank(text[length - 1])
           && isPrintable(text, "\n\t");
}

QByteArray keyText(const YamlNode& entry, std::optional<int> indent)
{
    QByteArray text;
    appendKey(text, entry, indent);
    return text;
}

QByteArray flowText(const YamlNode& node)
{
    QByteArray text;
    appendFlow(text, node, anyLength, false);
    return text;
}

std::optional<QByteArray> oneLineText(const YamlNode& node)
{
    QByteArray text;
    return appendOneLine(text, node) ? std::optional(text) : std::nullopt;
}

QByteArray valueText(const YamlNode& node, BlockPlace place, const QByteArray& anchor)
{
    QByteArray text;
    appendValue(text, node, place, anchor);
    return text;
}

QByteArray entryText(const YamlNode& node, BlockPlace place)
{
    QByteArray text;
    appendEntry(text, node, place);
    return text;
}

QByteArray documentText(const YamlNode& root)
{
    QByteArray text;
    appendComment(text, root, 0);
    for (const YamlNode& child : root.children)
        appendEntry(text, child, {.isItem = root.kind == YamlNode::Kind::List});
    return text;
}

} // namespace sortie::yaml
