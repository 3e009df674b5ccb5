#pragma once

#include "core/formats/yaml/patch/written_file.h"

namespace sortie::yaml {

/// The text from the `body` of a scalar to its `end`, changed to say `after` in the style that it
/// has: in its quotes, or with its lines that still hold. None if that style cannot say it.
std::optional<QByteArray> editedScalar(const WrittenFile& file, const YamlSyntax& written,
                                       const YamlNode& before, const YamlNode& after);

} // namespace sortie::yaml
