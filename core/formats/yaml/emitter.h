#pragma once

#include "core/rules/yaml/yaml_tree.h"

#include <functional>

namespace sortie::yaml {

/// Turns a file into the tree that would be written for what it holds, or none if it is flawed.
using Reread = std::function<std::optional<YamlNode>(const QByteArray&)>;

/// A document for people and for git. `earlier`, the file that it replaces, is patched where it
/// says something else than `root`, and the rest of its text stays.
QByteArray emitYaml(const YamlNode& root, const QByteArray& earlier = {});

/// As above, but only what differs from `before`, the tree that `earlier` is reread as, is patched.
/// So the file also keeps its own spellings, and the defaults that it states or leaves out.
///
/// The list items that are rows have a `line` in both trees: where they stood, or `newRow`. Their
/// `column` is a number that tells the rows of one list apart.
QByteArray emitYaml(const YamlNode& root, const QByteArray& earlier, const YamlNode& before,
                    const Reread& reread);

inline constexpr int newRow = -1;

} // namespace sortie::yaml
