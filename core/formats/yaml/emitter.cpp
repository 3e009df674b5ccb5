#include "core/formats/yaml/emitter.h"

#include "core/formats/yaml/comments.h"
#include "core/model/text.h"

namespace sortie::yaml {
namespace {

using Kind = YamlNode::Kind;
using Layout = YamlNode::Layout;

constexpr qsizetype shortLine = 80;

bool isPrintable(char32_t point)
{
    return point >= 0x20 && (point < 0x7F || point > 0xA0) && point != 0x2028 && point != 0x2029
           && point != 0xFEFF && point != 0xFFFE && point != 0xFFFF;
}

bool canStandBare(const QByteArray& text)
{
    if (text.isEmpty() || text.endsWith(' ') || text == "~" || text == "-" || text.startsWith("- ")
        || sameName(text, "null") || QByteArrayView(" !&*|>%@`\"'").contains(text.front()))
        return false;
    bool ascii = true;
    for (const char byte : text) {
        if (byte < ' ' || byte == 0x7F)
            ascii = false;
        else if (QByteArrayView(":#,?[]{}").contains(byte))
            return false;
    }
    return ascii || std::ranges::all_of(QString::fromUtf8('x' + text).toUcs4(), isPrintable);
}

void appendText(QByteArray& out, const QByteArray& text, bool quoted)
{
    if (!quoted && canStandBare(text)) {
        out += text;
        return;
    }
    out += '"';
    // The letter in front keeps the decoder from dropping a leading byte-order mark.
    for (const char32_t point : QString::fromUtf8('x' + text).toUcs4().sliced(1)) {
        const qsizetype usual =
            point < 0x80 ? QByteArrayView("\"\\\n\r\t").indexOf(static_cast<char>(point)) : -1;
        if (usual >= 0)
            out += QByteArray("\\") + "\"\\nrt"[usual];
        else if (!isPrintable(point))
            out += "\\u" + QByteArray::number(point, 16).rightJustified(4, '0');
        else
            out += QString::fromUcs4(&point, 1).toUtf8();
    }
    out += '"';
}

/// Gives up, answering false, once `out` is longer than `limit`.
bool appendFlow(QByteArray& out, const YamlNode& node, qsizetype limit)
{
    if (node.isNull()) {
        out += '~';
    } else if (node.binary) {
        out += "!!binary \"" + node.text.toBase64() + '"';
    } else if (node.isScalar()) {
        appendText(out, node.text, node.quoted);
    } else {
        const bool isMap = node.kind == Kind::Map;
        out += isMap ? '{' : '[';
        for (const YamlNode& child : node.children) {
            if (&child != node.children.data())
                out += ", ";
            if (isMap) {
                appendText(out, child.key, false);
                out += ": ";
            }
            if (!appendFlow(out, child, limit))
                return false;
        }
        out += isMap ? '}' : ']';
    }
    return out.size() <= limit;
}

class BlockEmitter {
public:
    explicit BlockEmitter(Comments comments) : m_comments(std::move(comments)) {}

    QByteArray document(const YamlNode& root)
    {
        appendLines(m_comments.atStart, 0);
        appendChildren(root, 0);
        appendLines(m_comments.atEnd, 0);
        return std::move(m_out);
    }

private:
    [[nodiscard]] bool hasInnerComments(const YamlNode& node) const
    {
        return !m_comments.byEntry.empty()
               && std::ranges::any_of(node.children, [&](const YamlNode& child) {
                      return m_comments.byEntry.contains(&child) || hasInnerComments(child);
                  });
    }

    /// The node on one line, unless it is laid out in several.
    [[nodiscard]] std::optional<QByteArray> asOneLine(const YamlNode& node) const
    {
        const bool isLeaf = node.children.empty();
        if ((node.layout == Layout::Block && (node.isScalar() || !isLeaf))
            || hasInnerComments(node))
            return std::nullopt;
        QByteArray line;
        const bool unlimited = isLeaf || node.layout == Layout::OneLine;
        if (!appendFlow(line, node, unlimited ? std::numeric_limits<qsizetype>::max() : shortLine))
            return std::nullopt;
        return line;
    }

    void appendLines(const QByteArrayList& lines, int indent)
    {
        for (const QByteArray& line : lines)
            m_out.append(indent, ' ').append(line).append('\n');
    }

    void appendChildren(const YamlNode& node, int indent)
    {
        for (const YamlNode& child : node.children) {
            QByteArray lead;
            if (node.kind == Kind::Map)
                appendText(lead, child.key, false);
            lead += node.kind == Kind::Map ? ':' : '-';
            appendEntry(child, QByteArray(indent, ' ') + lead, indent, {});
        }
    }

    /// `remarks` are those of a list item whose first key this is.
    void appendEntry(const YamlNode& node, const QByteArray& lead, int indent, Remarks remarks)
    {
        if (const auto own = m_comments.byEntry.find(&node); own != m_comments.byEntry.end()) {
            remarks.before << own->second.before;
            remarks.beside << own->second.beside;
        }
        const auto line = asOneLine(node);
        if (!line && node.kind == Kind::Map && lead.endsWith('-'))
            return appendItemMap(node, lead, indent + 2, remarks);

        appendLines(
            remarks.before,
            static_cast<int>(std::ranges::find_if(lead, [](char byte) { return byte != ' '; })
                             - lead.begin()));
        m_out += lead;
        if (line || node.isScalar())
            m_out.append(' ').append(line.value_or("|"));
        if (!remarks.beside.isEmpty())
            m_out += "  " + remarks.beside.join(' ');
        m_out += '\n';
        if (!line && node.isScalar())
            appendLines(node.text.chopped(node.text.endsWith('\n') ? 1 : 0).split('\n'),
                        indent + 2);
        else if (!line)
            appendChildren(node, indent + 2);
    }

    void appendItemMap(const YamlNode& map, const QByteArray& dash, int indent,
                       const Remarks& remarks)
    {
        for (const YamlNode& entry : map.children) {
            const bool first = &entry == map.children.data();
            QByteArray lead = first ? dash + ' ' : QByteArray(indent, ' ');
            appendText(lead, entry.key, false);
            appendEntry(entry, lead + ':', indent, first ? remarks : Remarks{});
        }
    }

    Comments m_comments;
    QByteArray m_out;
};

} // namespace

QByteArray emitYaml(const YamlNode& root, const QByteArray& earlier)
{
    const QByteArray lines =
        earlier.contains('\n') ? earlier : QByteArray(earlier).replace('\r', '\n');
    QByteArray text = BlockEmitter(carryComments(lines, root)).document(root);
    return earlier.contains("\r\n") ? text.replace("\n", "\r\n") : text;
}

} // namespace sortie::yaml
