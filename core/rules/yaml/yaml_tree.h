#pragma once

#include "core/model/result.h"

#include <QByteArray>

#include <cstdint>
#include <vector>

namespace sortie {

/// A parsed YAML value: far smaller than yaml-cpp's node, and built from its events.
struct YamlNode {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map };

    /// How it is written. What fits goes on one line when it is short.
    enum class Layout : std::uint8_t { Fit, OneLine, Block };

    Kind kind = Kind::Null;
    Layout layout = Layout::Fit;
    bool quoted = false; ///< So it is text, whatever it looks like.
    bool binary = false; ///< `text` was `!!binary` and holds the decoded bytes.
    int line = 0;        ///< From 1. In a map, the place of the key.
    int column = 0;
    int offset = 0;   ///< Of the value, in bytes after any byte-order mark.
    QByteArray key{}; ///< In a map.
    QByteArray text{};
    std::vector<YamlNode> children{};

    /// The entry of a map with that key, or a Null node.
    const YamlNode& operator[](QByteArrayView wanted) const;

    [[nodiscard]] bool isNull() const { return kind == Kind::Null; }
    [[nodiscard]] bool isScalar() const { return kind == Kind::Scalar; }
    [[nodiscard]] Error error(const QString& message) const { return {message, line, column}; }
};

inline constexpr int maxYamlDepth = 64;
inline constexpr int maxYamlNodes = 4'000'000;
inline constexpr int maxYamlAliasNodes = 200'000;

/// Refuses duplicate keys, cyclic aliases, a second document, and input past the limits above.
Result<YamlNode> parseYaml(const QByteArray& bytes);

} // namespace sortie
