#include "core/formats/yaml/comments.h"

#include "core/formats/yaml/mapping.h"

namespace sortie::yaml {
namespace {

/// Where the quoted or block scalar at `offset` ends. A `#` in there is no comment.
std::pair<qsizetype, qsizetype> quotedSpan(const QByteArray& text, qsizetype offset)
{
    qsizetype at = offset;
    while (at < text.size() && QByteArrayView("!&").contains(text[at])) { // a tag or an anchor
        while (at < text.size() && text[at] > ' ')
            ++at;
        while (at < text.size() && text[at] == ' ')
            ++at;
    }
    const char opener = at < text.size() ? text[at] : ' ';
    if (opener == '"' || opener == '\'') {
        for (++at; at < text.size(); ++at) {
            const bool doubled = opener == '\'' && text.mid(at, 2) == "''";
            if (doubled || (opener == '"' && text[at] == '\\'))
                ++at;
            else if (text[at] == opener)
                break;
        }
        return {offset, at};
    }
    if (opener != '|' && opener != '>')
        return {offset, offset};

    const qsizetype start = text.indexOf('\n', at) + 1;
    qsizetype indent = 0;
    for (at = start; at > 0 && at < text.size(); at = text.indexOf('\n', at) + 1) {
        qsizetype word = at;
        while (word < text.size() && text[word] == ' ')
            ++word;
        const bool blank = word == text.size() || text[word] == '\n' || text[word] == '\r';
        if (!blank && indent == 0)
            indent = std::max<qsizetype>(word - at, 1);
        if (!blank && word - at < indent)
            return {start, at};
    }
    return {start, start == 0 ? 0 : text.size()};
}

class CommentCarrier {
public:
    CommentCarrier(const QByteArray& text, const YamlNode& oldRoot) : m_text(text)
    {
        survey(oldRoot);
        collect();
    }

    Comments carryTo(const YamlNode& oldRoot, const YamlNode& newRoot)
    {
        carry(oldRoot, newRoot);
        if (auto orphans = m_result.byEntry.extract(&newRoot))
            m_result.atEnd = orphans.mapped().before + m_result.atEnd;
        return std::move(m_result);
    }

private:
    void survey(const YamlNode& node)
    {
        if (node.quoted && !node.text.isEmpty())
            m_quoted.insert(quotedSpan(m_text, node.offset));
        for (const YamlNode& child : node.children) {
            m_firstOnLine.try_emplace(child.line, &child);
            survey(child);
        }
    }

    [[nodiscard]] bool startsComment(qsizetype at) const
    {
        if (at > 0 && !QByteArrayView(" \t\n").contains(m_text[at - 1]))
            return false;
        const auto after = m_quoted.upper_bound(at);
        return after == m_quoted.begin() || std::prev(after)->second <= at;
    }

    void collect()
    {
        int line = 1;
        qsizetype counted = 0;
        for (qsizetype at = m_text.indexOf('#'); at >= 0; at = m_text.indexOf('#', at + 1)) {
            if (!startsComment(at))
                continue;
            line +=
                static_cast<int>(std::count(m_text.cbegin() + counted, m_text.cbegin() + at, '\n'));
            const qsizetype start = m_text.lastIndexOf('\n', at) + 1;
            const qsizetype end = m_text.indexOf('\n', at);
            const bool alone = m_text.mid(start, at - start).trimmed().isEmpty();
            attach(m_text.mid(at, end - at).trimmed(), line, alone);
            counted = at = end;
        }
    }

    void attach(const QByteArray& comment, int line, bool alone)
    {
        const auto next = m_firstOnLine.upper_bound(line);
        if (next == m_firstOnLine.begin())
            m_result.atStart << comment;
        else if (!alone)
            m_old[std::prev(next)->second].beside << comment;
        else if (next == m_firstOnLine.end())
            m_result.atEnd << comment;
        else
            m_old[next->second].before << comment;
    }

    static bool sameContent(const YamlNode& a, const YamlNode& b)
    {
        return a.text == b.text
               && std::ranges::equal(a.children, b.children, [](const auto& x, const auto& y) {
                      return x.key == y.key && sameContent(x, y);
                  });
    }

    [[nodiscard]] bool hasComments(const YamlNode& node) const
    {
        return m_old.contains(&node)
               || std::ranges::any_of(node.children,
                                      [&](const YamlNode& child) { return hasComments(child); });
    }

    static const YamlNode* successorOf(const YamlNode& old, const YamlNode& oldParent,
                                       const YamlNode& parent)
    {
        const auto& now = parent.children;
        const auto first = [&](auto matches) {
            const auto found = std::ranges::find_if(now, matches);
            return found == now.end() ? nullptr : &*found;
        };
        if (oldParent.kind == YamlNode::Kind::Map)
            return first([&](const YamlNode& entry) { return sameName(entry.key, old.key); });
        if (!now.empty() && now.front().line != 0)
            return first([&](const YamlNode& row) { return row.line == old.line; });

        const auto position = static_cast<size_t>(&old - oldParent.children.data());
        if (position < now.size() && sameContent(now[position], old))
            return &now[position];
        const YamlNode* moved = first([&](const YamlNode& item) { return sameContent(item, old); });
        return moved || now.size() != oldParent.children.size() ? moved : &now[position];
    }

    void gather(const YamlNode& old, QByteArrayList& into) const
    {
        if (const auto own = m_old.find(&old); own != m_old.end())
            into << own->second.before << own->second.beside;
        for (const YamlNode& child : old.children)
            gather(child, into);
    }

    void carry(const YamlNode& old, const YamlNode& now)
    {
        if (const auto own = m_old.find(&old); own != m_old.end()) {
            m_result.byEntry[&now].before << own->second.before;
            m_result.byEntry[&now].beside << own->second.beside;
        }
        const bool holdsRows = !now.children.empty() && now.children.front().line != 0;
        for (const YamlNode& child : old.children) {
            if (!hasComments(child))
                continue;
            if (const YamlNode* successor = successorOf(child, old, now))
                carry(child, *successor);
            else if (!holdsRows)
                gather(child, m_result.byEntry[&now].before);
        }
    }

    const QByteArray& m_text;
    std::map<qsizetype, qsizetype> m_quoted;
    std::map<int, const YamlNode*> m_firstOnLine;
    std::map<const YamlNode*, Remarks> m_old;
    Comments m_result;
};

} // namespace

Comments carryComments(const QByteArray& earlier, const YamlNode& root)
{
    if (!earlier.contains('#'))
        return {};
    // Offsets count from after the byte-order mark, and every comment must end in a line end.
    const QByteArray text =
        earlier.mid(earlier.startsWith(byteOrderMark) ? byteOrderMark.size() : 0) + '\n';
    const auto oldRoot = parseYaml(text);
    return oldRoot ? CommentCarrier(text, *oldRoot).carryTo(*oldRoot, root) : Comments{};
}

} // namespace sortie::yaml
