#include "core/rules/yaml/yaml_tree.h"

#include "core/model/tr.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace sortie {
namespace {

[[noreturn]] void refuseYaml(const YAML::Mark& mark, const QString& message)
{
    throw YAML::ParserException(mark, message.toStdString());
}

class YamlTreeBuilder : public YAML::EventHandler {
public:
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
        YamlNode node = makeNode(mark, YamlNode::Kind::Scalar);
        node.text = shared(value);
        node.quoted = tag != "?";
        node.binary = tag == "tag:yaml.org,2002:binary";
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
        place(found->second, mark, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        open(mark, YamlNode::Kind::List, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        open(mark, YamlNode::Kind::Map, anchor);
    }

private:
    struct OpenNode {
        YamlNode node;
        YAML::Mark mark;
        YAML::anchor_t anchor;
        std::optional<YamlNode> key{};
    };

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
        m_open.push_back({makeNode(mark, kind), mark, anchor});
    }

    void close()
    {
        OpenNode done = std::move(m_open.back());
        m_open.pop_back();
        done.node.children.shrink_to_fit();
        if (done.node.kind == YamlNode::Kind::Map)
            refuseRepeatedKeys(done.node);
        place(std::move(done.node), done.mark, done.anchor);
    }

    void refuseRepeatedKeys(const YamlNode& map)
    {
        m_sorted.clear();
        for (const YamlNode& entry : map.children)
            m_sorted.push_back(&entry);
        std::ranges::sort(m_sorted, [](const YamlNode* a, const YamlNode* b) {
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

    void place(YamlNode node, const YAML::Mark& mark, YAML::anchor_t anchor)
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
            parent.node.children.push_back(std::move(node));
        } else if (parent.key) {
            node.key = std::move(parent.key->text);
            node.line = parent.key->line;
            node.column = parent.key->column;
            parent.key.reset();
            parent.node.children.push_back(std::move(node));
        } else if (node.isScalar()) {
            parent.key = std::move(node);
        } else {
            refuseYaml(mark, Tr::tr("A key must be a name."));
        }
    }

    YamlNode m_root;
    std::vector<OpenNode> m_open;
    std::map<YAML::anchor_t, YamlNode> m_anchors;
    std::vector<const YamlNode*> m_sorted;
    std::array<QByteArray, 1024> m_recent;
    int m_nodes = 0;
    qsizetype m_copies = 0;
    bool m_started = false;
};

} // namespace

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
    // Parsing up to the limit takes seconds, and nearly every value ends in one of these.
    if (bytes.count('\n') + bytes.count(',') > maxYamlNodes)
        return Error{Tr::tr("The file has more than %1 values or lines.").arg(maxYamlNodes)};

    std::string text = bytes.toStdString();
    // yaml-cpp does not take a carriage return alone for a line end, as YAML does.
    if (!bytes.contains('\n'))
        std::ranges::replace(text, '\r', '\n');
    std::istringstream stream(std::move(text));
    YamlTreeBuilder builder;
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& failure) {
        return Error{QString::fromStdString(failure.msg), failure.mark.line + 1,
                     failure.mark.column + 1};
    }
    return builder.takeRoot();
}

} // namespace sortie
