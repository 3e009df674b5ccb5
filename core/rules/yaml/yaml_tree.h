#pragma once

#include "core/model/result.h"

#include <QByteArray>
#include <QSharedData>

#include <cstdint>
#include <vector>

namespace sortie {

/// Lines of UTF-8, without their `#`. Few nodes have any, so it is the size of one pointer.
class YamlComment {
public:
    YamlComment() = default;
    YamlComment(const QByteArray& lines); // NOLINT(google-explicit-constructor)

    [[nodiscard]] QByteArray lines() const { return m_data ? m_data->lines : QByteArray(); }
    [[nodiscard]] bool isEmpty() const { return !m_data; }

private:
    struct Data : QSharedData {
        QByteArray lines;
    };
    QExplicitlySharedDataPointer<Data> m_data;
};

/// A parsed YAML value: far smaller than yaml-cpp's node, and built from its events.
struct YamlNode {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map };

    /// How it is written. What fits goes on one line when it is short.
    enum class Layout : std::uint8_t { Fit, OneLine, Block };

    Kind kind = Kind::Null;
    Layout layout = Layout::Fit;
    bool quoted = false;     ///< So it is text, whatever it looks like.
    bool binary : 1 = false; ///< `text` was `!!binary` and holds the decoded bytes.
    bool quotedKey : 1 = false;
    int line = 0; ///< From 1. In a map, the place of the key.
    int column = 0;
    int offset = 0;   ///< Of the value, in bytes after any byte-order mark.
    QByteArray key{}; ///< In a map.
    QByteArray text{};
    std::vector<YamlNode> children{};
    YamlComment comment{}; ///< Written above the entry or item. Parsing leaves it empty.

    /// The entry of a map with that key, or a Null node.
    const YamlNode& operator[](QByteArrayView wanted) const;

    [[nodiscard]] bool isNull() const { return kind == Kind::Null; }
    [[nodiscard]] bool isScalar() const { return kind == Kind::Scalar; }
    [[nodiscard]] Error error(const QString& message) const { return {message, line, column}; }
};

inline constexpr int maxYamlDepth = 64;
inline constexpr int maxYamlNodes = 4'000'000;
inline constexpr int maxYamlAliasNodes = 200'000;

/// Expands aliases and merge keys. Refuses duplicate keys, cyclic aliases, unknown tags, a second
/// document, and input past the limits above.
Result<YamlNode> parseYaml(const QByteArray& bytes);

} // namespace sortie
