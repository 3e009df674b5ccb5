#include "core/rules/yaml/yaml_tree.h"

#include "core/model/tr.h"
#include "core/rules/yaml/tidy_yaml.h"
#include "core/rules/yaml/yaml_scalars.h"
#include "core/rules/yaml/yaml_text.h"

#include <QSet>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <span>
#include <sstream>

namespace sortie {
namespace {

struct YamlRefusal : std::exception {
    explicit YamlRefusal(Error cause) : error(std::move(cause)) {}
    Error error;
};

[[noreturn]] void refuseYaml(const YAML::Mark& mark, const QString& message)
{
    throw YamlRefusal({message, mark.line + 1, mark.column + 1});
}

YamlTag knownTag(const YAML::Mark& mark, const std::string& tag)
{
    const YamlTag meaning = meaningOfTag(tag);
    if (meaning == YamlTag::Unknown) {
        refuseYaml(
            mark,
            Tr::tr("Sortie does not know the tag “%1”. Text that starts with “!” needs quotes.")
                .arg(QString::fromStdString(tag).replace("tag:yaml.org,2002:", "!!").left(80)));
    }
    return meaning;
}

/// Puts the entries of the maps that `<<` names in its place. The map's own win, then the earlier.
void mergeEntries(YamlNode& map, size_t position)
{
    YamlNode merged = std::move(map.children[position]);
    auto place = map.children.erase(map.children.begin() + static_cast<std::ptrdiff_t>(position));
    QSet<QByteArray> given;
    for (const YamlNode& entry : map.children)
        given << entry.key;
    std::vector<YamlNode> added;
    for (YamlNode& source :
         merged.kind == YamlNode::Kind::List ? std::span(merged.children) : std::span(&merged, 1)) {
        if (source.kind != YamlNode::Kind::Map)
            throw YamlRefusal(
                merged.error(Tr::tr("The merge key “<<” takes a map or a list of maps.")));
        for (YamlNode& entry : source.children) {
            if (!given.contains(entry.key))
                given << added.emplace_back(std::move(entry)).key;
        }
    }
    map.children.insert(place, std::move_iterator(added.begin()), std::move_iterator(added.end()));
}

class YamlTreeBuilder : public YAML::EventHandler {
public:
    explicit YamlTreeBuilder(const QByteArray& text) : m_text(text) {}

    YamlNode takeRoot() { return std::move(m_root); }

    void OnDocumentStart(const YAML::Mark& mark) override
    {
        if (std::exchange(m_started, true))
            refuseYaml(mark, Tr::tr("A second document starts here; a file holds one."));
    }

    void OnDocumentEnd() override {}
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        place(makeNode(mark, YamlNode::Kind::Null), mark, anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        const YamlTag meaning = knownTag(mark, tag);
        if (meaning == YamlTag::Null)
            return OnNull(mark, anchor);
        if (tag != "?")
            refuseUnclosedQuote(mark.pos);
        YamlNode node = makeNode(mark, YamlNode::Kind::Scalar);
        node.text = shared(value);
        node.quoted = meaning != YamlTag::None;
        node.binary = meaning == YamlTag::Binary;
        if (node.binary) {
            auto decoded = QByteArray::fromBase64Encoding(node.text.simplified().replace(" ", ""),
                                                          QByteArray::AbortOnBase64DecodingErrors);
            if (!decoded)
                refuseYaml(mark, Tr::tr("This binary value is not valid base64."));
            node.text = *decoded;
        }
        place(std::move(node), mark, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end())
            refuseYaml(mark, Tr::tr("This alias refers to a value that contains it."));
        countCopy(found->second, mark, static_cast<int>(m_open.size()));
        YamlNode copy = found->second;
        copy.line = mark.line + 1;
        copy.column = mark.column + 1;
        place(std::move(copy), mark, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        knownTag(mark, tag);
        open(mark, YamlNode::Kind::List, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        knownTag(mark, tag);
        open(mark, YamlNode::Kind::Map, anchor);
    }

private:
    struct OpenNode {
        YamlNode node;
        YAML::Mark mark;
        YAML::anchor_t anchor;
        size_t firstChild; ///< In m_children.
        std::optional<YamlNode> key{};
        std::optional<size_t> merge{}; ///< The position of its merge key.
    };

    /// yaml-cpp takes the end of the file for a closing quote.
    void refuseUnclosedQuote(qsizetype at) const
    {
        while (at < m_text.size() && (m_text[at] == '&' || m_text[at] == '!'))
            at = skipAll(m_text, skipUntil(m_text, at, " \t\r\n"), " \t\r\n");
        if (at >= m_text.size() || (m_text[at] != '"' && m_text[at] != '\''))
            return;
        if (const auto closed = checkQuote(m_text, at); !closed)
            throw YamlRefusal(closed.error());
    }

    /// Keys and names repeat on every line, so short texts share their bytes.
    QByteArray shared(const std::string& value)
    {
        if (value.size() > 16)
            return QByteArray::fromStdString(value);
        QByteArray& slot = m_recent[std::hash<std::string>()(value) % m_recent.size()];
        if (slot != QByteArrayView(value))
            slot = QByteArray::fromStdString(value);
        return slot;
    }

    YamlNode makeNode(const YAML::Mark& mark, YamlNode::Kind kind)
    {
        if (++m_nodes > maxYamlNodes)
            refuseYaml(mark, Tr::tr("The file has more than %1 values.").arg(maxYamlNodes));
        return {.kind = kind, .line = mark.line + 1, .column = mark.column + 1, .offset = mark.pos};
    }

    static void limitDepth(int depth, const YAML::Mark& mark)
    {
        if (depth >= maxYamlDepth)
            refuseYaml(mark, Tr::tr("Values are nested more than %1 deep.").arg(maxYamlDepth));
    }

    void countCopy(const YamlNode& node, const YAML::Mark& mark, int depth)
    {
        limitDepth(depth, mark);
        m_copies += 1 + node.text.size() / 256;
        if (m_copies > maxYamlAliasNodes) {
            refuseYaml(mark,
                       Tr::tr("Aliases expand to more than %1 values.").arg(maxYamlAliasNodes));
        }
        for (const YamlNode& child : node.children)
            countCopy(child, mark, depth + 1);
    }

    void open(const YAML::Mark& mark, YamlNode::Kind kind, YAML::anchor_t anchor)
    {
        limitDepth(static_cast<int>(m_open.size()), mark);
        m_open.push_back({makeNode(mark, kind), mark, anchor, m_children.size()});
    }

    void close()
    {
        OpenNode done = std::move(m_open.back());
        m_open.pop_back();
        const auto first = m_children.begin() + static_cast<std::ptrdiff_t>(done.firstChild);
        done.node.children.assign(std::move_iterator(first), std::move_iterator(m_children.end()));
        m_children.erase(first, m_children.end());
        if (done.node.kind == YamlNode::Kind::Map)
            refuseRepeatedKeys(done.node);
        if (done.merge)
            mergeEntries(done.node, *done.merge);
        place(std::move(done.node), done.mark, done.anchor);
    }

    void refuseRepeatedKeys(const YamlNode& map)
    {
        m_sorted.clear();
        for (const YamlNode& entry : map.children)
            m_sorted.push_back(&entry);
        std::ranges::sort(m_sorted, [](const YamlNode* a, const YamlNode* b) {
            if (a->key.size() != b->key.size())
                return a->key.size() < b->key.size();
            return a->key == b->key ? a < b : a->key < b->key;
        });
        const auto first = std::ranges::adjacent_find(m_sorted, {}, &YamlNode::key);
        if (first == m_sorted.end())
            return;
        YAML::Mark mark;
        mark.line = first[1]->line - 1;
        mark.column = first[1]->column - 1;
        refuseYaml(mark,
                   Tr::tr("The key “%1” is already given on line %2.")
                       .arg(QString::fromUtf8(first[0]->key), QString::number(first[0]->line)));
    }

    void place(YamlNode&& node, const YAML::Mark& mark, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor) {
            countCopy(node, mark, 0);
            m_anchors[anchor] = node;
        }
        if (m_open.empty()) {
            m_root = std::move(node);
            return;
        }
        OpenNode& parent = m_open.back();
        if (parent.node.kind == YamlNode::Kind::List) {
            m_children.push_back(std::move(node));
        } else if (parent.key) {
            // With a single value it is an ordinary key, which a property may have.
            if (node.kind >= YamlNode::Kind::List && !parent.key->quoted
                && parent.key->text == "<<")
                parent.merge = m_children.size() - parent.firstChild;
            node.key = std::move(parent.key->text);
            node.quotedKey = parent.key->quoted;
            node.line = parent.key->line;
            node.column = parent.key->column;
            parent.key.reset();
            m_children.push_back(std::move(node));
        } else if (node.isScalar()) {
            parent.key = std::move(node);
        } else {
            refuseYaml(mark, Tr::tr("A key must be a name."));
        }
    }

    const QByteArray& m_text;
    YamlNode m_root;
    std::vector<OpenNode> m_open;
    std::vector<YamlNode> m_children; ///< Of all open nodes, so that each list is allocated once.
    std::map<YAML::anchor_t, YamlNode> m_anchors;
    std::vector<const YamlNode*> m_sorted;
    std::array<QByteArray, 1024> m_recent;
    int m_nodes = 0;
    qsizetype m_copies = 0;
    bool m_started = false;
};

} // namespace

YamlComment::YamlComment(const QByteArray& lines)
{
    if (!lines.isEmpty())
        m_data = new Data{{}, lines};
}

const YamlNode& YamlNode::operator[](QByteArrayView wanted) const
{
    static const YamlNode missing;
    for (const YamlNode& child : children) {
        if (QByteArrayView(child.key) == wanted)
            return child;
    }
    return missing;
}

Result<YamlNode> parseYaml(const QByteArray& bytes)
{
    const QByteArray text = yamlTextOf(bytes);
    if (const auto fits = checkYamlLength(text); !fits)
        return fits.error();
    try {
        if (YamlTreeBuilder tidy(text); readTidyYaml(text, tidy))
            return tidy.takeRoot();
        std::istringstream stream(text.toStdString());
        YamlTreeBuilder builder(text);
        for (YAML::Parser parser(stream); parser.HandleNextDocument(builder);) {
        }
        return builder.takeRoot();
    } catch (const YamlRefusal& refusal) {
        return refusal.error;
    } catch (const YAML::Exception& failure) {
        return explainSyntaxError(text, {QString::fromStdString(failure.msg), failure.mark.line + 1,
                                         failure.mark.column + 1});
    }
}

} // namespace sortie
