#pragma once

#include "core/rules/yaml/yaml_tree.h"

#include <QHash>

namespace sortie::yaml {

/// Whether its items are rows, which know the line on which they stood.
bool holdsRows(const YamlNode& list);

/// Whether they hold the same, with their keys in the same order.
bool sameTree(const YamlNode& a, const YamlNode& b);
bool sameInAnyOrder(const YamlNode& a, const YamlNode& b);

/// Whether the keys that two maps share are in the same order.
bool sameKeyOrder(const YamlNode& a, const YamlNode& b);

/// The entries of a map, by key.
class Entries {
public:
    explicit Entries(const YamlNode& map);

    [[nodiscard]] const YamlNode* find(const QByteArray& key) const { return m_byKey.value(key); }

private:
    QHash<QByteArray, const YamlNode*> m_byKey;
};

inline constexpr int unmatched = -1;

/// For each item of the list `after`, the position of the one in `before` that it came from.
std::vector<int> matchEditedItems(const YamlNode& before, const YamlNode& after);

/// For each item of the list `read`, the position of the one in `written` that it was read from.
/// Reading may respell, sort, drop and add items.
std::vector<int> matchWrittenItems(const YamlNode& written, const YamlNode& read);

/// For each of these positions, whether it belongs to the longest series of them that rises.
std::vector<bool> longestRise(const std::vector<int>& positions);

} // namespace sortie::yaml
