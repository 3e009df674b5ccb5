#include "core/rules/yaml/yaml_syntax.h"

#include "core/rules/yaml/tidy_yaml.h"
#include "core/rules/yaml/yaml_scalars.h"
#include "core/rules/yaml/yaml_text.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>
#include <utility>

namespace sortie {
namespace {

/// yaml-cpp tells what comes next but not where it ends, so this walks the text along with it.
class YamlSyntaxBuilder : public YAML::EventHandler {
    using Form = YamlSyntax::Form;

public:
    explicit YamlSyntaxBuilder(const QByteArray& text) : m_text(text) {}

    YamlSyntax takeRoot() { return std::move(m_root); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override
    {
        while (peek() == '%')
            m_at = startOfNextLine(m_text, next());
        if (m_text.mid(next(), 3) == "---")
            m_at = next() + 3;
    }

    void OnDocumentEnd() override {}
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override
    {
        YamlSyntax node = start(anchor, false);
        const qsizetype word = next();
        const qsizetype end = skipUntil(m_text, word, " \t\r\n,]}");
        const QByteArray spelt = m_text.mid(word, end - word).toLower();
        if (spelt == "~" || spelt == "null") {
            node.form = Form::Null;
            m_at = end;
        } else {
            node.begin = anchor == YAML::NullAnchor ? node.slot : node.begin;
            node.body = static_cast<int>(m_at);
        }
        place(std::move(node));
    }

    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override
    {
        YamlSyntax node = start(YAML::NullAnchor, false);
        node.form = Form::Alias;
        node.anchor = static_cast<int>(anchor);
        node.linked = true;
        m_at = skipUntil(m_text, node.body, " \t\r\n,]}");
        place(std::move(node));
    }

    void OnScalar(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        YamlSyntax node = start(anchor, tag != "?");
        node.text = QByteArray::fromStdString(value);
        node.isText = meaningOfTag(tag) == YamlTag::Text;
        node.binary = meaningOfTag(tag) == YamlTag::Binary;
        const char first = peek();
        if (first == '"' || first == '\'') {
            node.form = Form::Quoted;
            m_at = std::min(closingQuote(m_text, node.body) + 1, m_text.size());
        } else if (first == '|' || first == '>') {
            node.form = Form::BlockText;
            m_at = skipUntil(m_text, node.body, " \t\r\n");
            if (!node.text.trimmed().isEmpty())
                m_at = skipPrinted(m_text, startOfNextLine(m_text, m_at), node.text);
        } else {
            node.form = Form::Plain;
            m_at = skipPrinted(m_text, node.body, node.text);
        }
        place(std::move(node));
    }

    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        YamlSyntax node = start(anchor, tag != "?");
        node.form = take('[') ? Form::FlowList : Form::BlockList;
        m_open.push_back({std::move(node)});
    }

    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        YamlSyntax node = start(anchor, tag != "?");
        node.form = take('{') ? Form::FlowMap : node.inFlow ? Form::Pair : Form::BlockMap;
        m_open.push_back({std::move(node)});
    }

private:
    struct OpenSyntax {
        YamlSyntax node;
        std::optional<YamlSyntax> key{};
    };

    /// Where the next token starts.
    [[nodiscard]] qsizetype next() const
    {
        qsizetype at = skipAll(m_text, m_at, " \t\r\n");
        while (at < m_text.size() && m_text[at] == '#')
            at = skipAll(m_text, startOfNextLine(m_text, at), " \t\r\n");
        return at;
    }

    [[nodiscard]] char peek() const { return m_text.constData()[next()]; }

    bool take(char indicator)
    {
        const bool found = peek() == indicator;
        if (found)
            m_at = next() + 1;
        return found;
    }

    /// Reads up to the body of a value.
    YamlSyntax start(YAML::anchor_t anchor, bool mayHaveTag)
    {
        YamlSyntax node{.linked = anchor != YAML::NullAnchor, .anchor = static_cast<int>(anchor)};
        const OpenSyntax* parent = m_open.empty() ? nullptr : &m_open.back();
        node.inFlow = parent && !parent->node.isBlock();
        if (parent && parent->key) {
            node.head = parent->key->head;
            take(':');
        } else {
            if (node.inFlow)
                take(',');
            m_at = node.head = static_cast<int>(next());
            const bool explicitKey = parent && parent->node.isMap() && m_text.mid(m_at, 2) == "? ";
            if (explicitKey || (parent && parent->node.form == Form::BlockList))
                take(explicitKey ? '?' : '-');
        }
        node.slot = static_cast<int>(m_at);
        node.begin = static_cast<int>(next());
        for (bool mayHaveAnchor = node.linked;
             (peek() == '&' && std::exchange(mayHaveAnchor, false))
             || (peek() == '!' && std::exchange(mayHaveTag, false));)
            m_at = skipUntil(m_text, next(), node.inFlow ? " \t\r\n,]}" : " \t\r\n");
        node.body = static_cast<int>(next());
        return node;
    }

    void close()
    {
        YamlSyntax node = std::move(m_open.back().node);
        m_open.pop_back();
        if (node.form == Form::FlowList || node.form == Form::FlowMap) {
            take(',');
            take(node.isList() ? ']' : '}');
        }
        node.children.shrink_to_fit();
        place(std::move(node));
    }

    [[nodiscard]] qsizetype tailOf(const YamlSyntax& node) const
    {
        qsizetype tail = node.isBlock() && !node.children.empty()
                             ? node.children.back().tail
                             : startOfNextLine(m_text, node.end);
        // `|+` keeps the blank lines that follow it.
        for (qsizetype last = node.text.size() - 2;
             node.form == Form::BlockText && last >= 0 && node.text.endsWith('\n')
             && node.text[last] == '\n';
             --last)
            tail = startOfNextLine(m_text, tail);
        const qsizetype column = node.head - startOfLine(m_text, node.head);
        for (;; tail = startOfNextLine(m_text, tail)) {
            const qsizetype word = skipAll(m_text, tail, " ");
            if (word - tail <= column || m_text.constData()[word] != '#')
                return tail;
        }
    }

    void place(YamlSyntax node)
    {
        node.tail = node.end = static_cast<int>(m_at);
        OpenSyntax* parent = m_open.empty() ? nullptr : &m_open.back();
        if (parent && parent->node.isMap() && !parent->key) {
            parent->key = std::move(node);
            return;
        }
        if (!node.inFlow)
            node.tail = static_cast<int>(tailOf(node));
        if (!parent) {
            m_root = std::move(node);
            return;
        }
        if (const auto key = std::exchange(parent->key, std::nullopt)) {
            node.key = key->text;
            node.merges = node.key == "<<" && !key->isText && node.form >= Form::Alias;
        }
        parent->node.linked |= node.linked;
        parent->node.children.push_back(std::move(node));
    }

    const QByteArray& m_text;
    qsizetype m_at = 0;
    std::vector<OpenSyntax> m_open;
    YamlSyntax m_root;
};

} // namespace

std::optional<YamlSyntax> parseYamlSyntax(const QByteArray& text)
{
    if (YamlSyntaxBuilder tidy(text); readTidyYaml(text, tidy))
        return tidy.takeRoot();
    std::istringstream stream(text.toStdString());
    YamlSyntaxBuilder builder(text);
    try {
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const YAML::Exception&) {
        return std::nullopt;
    }
    return builder.takeRoot();
}

} // namespace sortie
