#pragma once

#include "core/formats/source.h"

namespace sortie {

/// The version in a scenario file's `format:` key.
inline constexpr int yamlFormatVersion = 1;

/// The pictures of tile sheets are not loaded.
Result<Source> readYaml(const QByteArray& bytes);

/// When `source` is YAML, its comments stay with their entries, and an unedited scenario gives its
/// bytes.
QByteArray writeYaml(const Scenario& scenario, const Source& source = {});

/// A JSON Schema of the format, for text editors.
QByteArray yamlSchema();

} // namespace sortie
