#pragma once

#include "core/rules/yaml/yaml_tree.h"

#include <QByteArrayList>

#include <optional>

namespace sortie::remainder {

/// A short hash of what a value says, whatever its layout.
QByteArray fingerprintOf(const YamlNode& node);

struct TreeChange {
    QByteArrayList path;         ///< Keys, and positions in lists.
    QByteArray was;              ///< The fingerprint of the old value; empty when there was none.
    std::optional<YamlNode> now; ///< None removes the value.

    bool operator==(const TreeChange& other) const { return path == other.path; }
};

using TreeChanges = std::vector<TreeChange>;

/// `witness` has the shape of `before`, and gives the fingerprints.
TreeChanges changesBetween(const YamlNode& before, const YamlNode& after, const YamlNode& witness);

/// Whether the place of that change still holds what it held then.
bool isCurrent(const TreeChange& change, const YamlNode& witness);

/// The change must be current.
void applyChange(const TreeChange& change, YamlNode& tree);

} // namespace sortie::remainder
