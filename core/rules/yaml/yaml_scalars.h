#pragma once

#include <QByteArray>

#include <cstdint>
#include <string_view>

namespace sortie {

enum class YamlTag : std::uint8_t { None, Text, Binary, Null, Unknown };

/// Of a tag as yaml-cpp reports it. One that only confirms what a value looks like is None.
YamlTag meaningOfTag(std::string_view tag);

/// Whether a reader of YAML 1.1 or 1.2 would take this, without quotes, for anything but text.
bool looksTyped(const QByteArray& text);

/// The place in `text` after the characters of `value`, which stands from `at` on with other spaces
/// and line ends, but without escapes.
qsizetype skipPrinted(const QByteArray& text, qsizetype at, QByteArrayView value);

} // namespace sortie
