#pragma once

#include "core/rules/yaml/yaml_tree.h"

namespace sortie::yaml {

/// YamlNode::line of a list item that did not exist in the earlier file. An item that did carries
/// the line on which it stood, and one with line 0 is recognised by its content or its position.
inline constexpr int newRow = -1;

/// A document for people and for git. It keeps the comments and the line ends of `earlier`, the
/// file that it replaces.
QByteArray emitYaml(const YamlNode& root, const QByteArray& earlier = {});

} // namespace sortie::yaml
