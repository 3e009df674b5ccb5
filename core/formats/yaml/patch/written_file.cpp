#include "core/formats/yaml/patch/written_file.h"

#include "core/rules/yaml/yaml_text.h"

#include <QSet>

#include <span>

namespace sortie::yaml {

std::optional<WrittenFile> WrittenFile::parse(const QByteArray& bytes)
{
    WrittenFile file;
    file.m_bytes = bytes;
    file.m_text = yamlTextOf(bytes);
    file.m_lineEnd = file.m_text.count("\r\n") * 2 > file.m_text.count('\n') ? "\r\n" : "\n";
    file.m_endsItsLastLine = file.m_text.endsWith('\n');
    if (!file.m_endsItsLastLine)
        file.m_text += file.m_lineEnd;
    auto root = parseYamlSyntax(file.m_text);
    if (!root)
        return std::nullopt;
    file.m_root = std::make_shared<YamlSyntax>(std::move(*root));
    file.survey(file.root());
    Indents& steps = file.m_indents;
    if (steps.map == 0)
        steps.map = std::max(steps.list, Indents{}.map);
    if (steps.list < 0)
        steps.list = steps.map;
    return file;
}

void WrittenFile::survey(const YamlSyntax& node)
{
    if (node.isAnchored())
        m_anchored.insert(node.anchor, &node);
    if (node.isBlock() && !node.key.isEmpty() && !node.children.empty()) {
        const int step = columnOf(node.children.front().head) - columnOf(node.head);
        if (node.isMap() && m_indents.map == 0)
            m_indents.map = step;
        if (node.isList() && m_indents.list < 0)
            m_indents.list = step;
    }
    for (const YamlSyntax& child : node.children) {
        if (child.linked || child.isBlock())
            survey(child);
    }
}

QByteArray WrittenFile::bytesWith(QByteArray text) const
{
    // The line end of a last line that is indented may belong to the text of a `|`.
    const bool mayBeText = text.contains(" |") || text.contains(" >");
    const bool lastLineIsNew = !text.endsWith(m_text.mid(startOfLine(m_text, m_text.size() - 1)));
    if (!m_endsItsLastLine && !(mayBeText && lastLineIsNew) && text.endsWith(m_lineEnd))
        text.chop(m_lineEnd.size());
    return yamlFileLike(m_bytes, std::move(text));
}

QByteArray WrittenFile::slice(qsizetype from, qsizetype to) const
{
    return to > from ? m_text.mid(from, to - from) : QByteArray();
}

int WrittenFile::columnOf(qsizetype at) const
{
    return static_cast<int>(at - startOfLine(m_text, at));
}

bool WrittenFile::isOneLine(qsizetype from, qsizetype to) const
{
    return to <= from || !QByteArrayView(m_text).sliced(from, to - from).contains('\n');
}

std::pair<qsizetype, qsizetype> WrittenFile::anchorSpan(const YamlSyntax& node) const
{
    const qsizetype start = skipUntil(m_text, node.begin, "&*");
    return {start, skipUntil(m_text, start, " \t\r\n,]}")};
}

QByteArray WrittenFile::anchorName(const YamlSyntax& node) const
{
    const auto [start, end] = anchorSpan(node);
    return slice(start + 1, end);
}

YamlNode WrittenFile::meaningOf(const YamlSyntax& node) const
{
    using Form = YamlSyntax::Form;
    if (node.form == Form::Alias) {
        const YamlSyntax* target = m_anchored.value(node.anchor);
        YamlNode meaning = target ? meaningOf(*target) : YamlNode();
        meaning.key = node.key;
        return meaning;
    }
    const bool isTall = node.isBlock() || node.text.contains('\n');
    YamlNode meaning{.kind = node.isMap()               ? YamlNode::Kind::Map
                             : node.isList()            ? YamlNode::Kind::List
                             : node.form >= Form::Plain ? YamlNode::Kind::Scalar
                                                        : YamlNode::Kind::Null,
                     .layout = isTall ? YamlNode::Layout::Block : YamlNode::Layout::OneLine,
                     .quoted = node.isText,
                     .binary = node.binary,
                     .key = node.key,
                     .text = node.binary ? QByteArray::fromBase64(node.text) : node.text};
    meaning.children.reserve(node.children.size());
    for (const YamlSyntax& child : node.children) {
        if (!child.merges) {
            meaning.children.push_back(meaningOf(child));
            continue;
        }
        QSet<QByteArray> own;
        for (const YamlSyntax& entry : node.children)
            own << entry.key;
        for (YamlNode& entry : mergedInto(node).children) {
            if (!own.contains(entry.key))
                meaning.children.push_back(std::move(entry));
        }
    }
    return meaning;
}

YamlNode WrittenFile::mergedInto(const YamlSyntax& map) const
{
    YamlNode merged{.kind = YamlNode::Kind::Map};
    const auto entry = std::ranges::find_if(map.children, &YamlSyntax::merges);
    if (entry == map.children.end())
        return merged;
    YamlNode value = meaningOf(*entry);
    QSet<QByteArray> given;
    for (YamlNode& source :
         value.kind == YamlNode::Kind::List ? std::span(value.children) : std::span(&value, 1)) {
        for (YamlNode& child : source.children) {
            if (!given.contains(child.key))
                given << merged.children.emplace_back(std::move(child)).key;
        }
    }
    return merged;
}

QByteArrayList WrittenFile::commentsIn(const YamlSyntax& node, bool inChildren) const
{
    const bool isRoot = &node == m_root.get();
    QByteArrayList comments;
    qsizetype at = isRoot ? 0 : node.slot;
    for (const YamlSyntax& child : node.children) {
        comments << commentsBetween(at, child.head);
        if (inChildren)
            comments << commentsIn(child);
        at = child.tail;
    }
    if (!node.isList() && !node.isMap()) {
        const bool hasHeader = node.form == YamlSyntax::Form::BlockText;
        const qsizetype start = hasHeader ? startOfNextLine(m_text, node.body) : node.body;
        comments << commentsBetween(at, start);
        at = std::max<qsizetype>(node.end, start);
    }
    return comments << commentsBetween(at, isRoot ? m_text.size() : node.tail);
}

QByteArrayList WrittenFile::commentsBetween(qsizetype from, qsizetype to) const
{
    QByteArrayList comments;
    for (qsizetype at = from; at < to; ++at) {
        if (m_text[at] != '#')
            continue;
        const qsizetype line = startOfLine(m_text, at);
        const qsizetype end = skipUntil(m_text, at, "\r\n");
        comments << slice(skipAll(m_text, line, " ") == at ? line : at, end);
        at = end;
    }
    return comments;
}

} // namespace sortie::yaml
