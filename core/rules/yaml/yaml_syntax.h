#pragma once

#include <QByteArray>

#include <cstdint>
#include <optional>
#include <vector>

namespace sortie {

/// A YAML value as it is written: where it stands in the text, with aliases and merge keys as such.
///
///     key: &anchor value  # remark
///       # deeper remark
///
/// has its `head` at the k, `slot` after the colon, `begin` at the &, `body` at the v, `end` after
/// the e, and `tail` after both lines.
struct YamlSyntax {
    enum class Form : std::uint8_t {
        Empty,
        Null, ///< Spelt out.
        Plain,
        Quoted,
        BlockText, ///< `|` or `>`.
        Alias,
        FlowList,
        BlockList,
        FlowMap,
        BlockMap,
        Pair, ///< A map of one entry, without braces, in a flow list.
    };

    Form form = Form::Empty;
    bool inFlow = false;
    bool linked = false; ///< It is or holds an alias or an anchor.
    bool isText = false; ///< Whatever it looks like.
    bool binary = false;
    bool merges = false; ///< Its key is the merge key.
    int anchor = 0;      ///< Its number, from 1. For an alias, of the one that it refers to.
    int head = 0;        ///< The key or the dash.
    int slot = 0;
    int begin = 0;
    int body = 0;
    int end = 0;
    int tail = 0; ///< In a flow collection, the same as `end`.
    QByteArray key{};
    QByteArray text{};
    std::vector<YamlSyntax> children{};

    [[nodiscard]] bool isList() const { return form == Form::FlowList || form == Form::BlockList; }
    [[nodiscard]] bool isMap() const { return form >= Form::FlowMap; }
    [[nodiscard]] bool isBlock() const { return form == Form::BlockList || form == Form::BlockMap; }
    [[nodiscard]] bool isAnchored() const { return anchor != 0 && form != Form::Alias; }
};

/// `text` is the yamlTextOf a file that parseYaml accepts, and ends in a line feed.
std::optional<YamlSyntax> parseYamlSyntax(const QByteArray& text);

} // namespace sortie
