#pragma once

#include "core/rules/yaml/yaml_tree.h"

// The text of values that no file has spelt yet. Its lines end in a line feed.

namespace sortie::yaml {

/// How much deeper than its key a value stands.
struct Indents {
    int map = 2;
    int list = 2;
};

/// Where a block entry stands.
struct BlockPlace {
    int indent = 0; ///< Of its key or dash.
    bool isItem = false;
    Indents steps{};
};

/// Whether every character can be written as itself. `others` count as such.
bool isPrintable(const QByteArray& text, QByteArrayView others = {});

/// Whether it can be written after `|`.
bool fitsBlockText(const QByteArray& text);

/// With its colon. `indent` is none in a flow map.
QByteArray keyText(const YamlNode& entry, std::optional<int> indent);

QByteArray flowText(const YamlNode& node);

/// Its flowText, unless it is laid out in several lines.
std::optional<QByteArray> oneLineText(const YamlNode& node);

/// What follows the colon or the dash, up to the end of its last line. `anchor` is like " &name".
QByteArray valueText(const YamlNode& node, BlockPlace place, const QByteArray& anchor = {});

/// Whole lines: its comment, its key or dash, and its value.
QByteArray entryText(const YamlNode& node, BlockPlace place);

QByteArray documentText(const YamlNode& root);

} // namespace sortie::yaml
