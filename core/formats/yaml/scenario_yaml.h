#pragma once

#include "core/formats/source.h"
#include "core/rules/ruleset.h"

namespace sortie {

/// The version in a scenario file's `format:` key.
inline constexpr int yamlFormatVersion = 1;

/// The pictures of tile sheets are not loaded. `load` serves a ruleset of the designer's.
Result<Source> readYaml(const QByteArray& bytes, const NeighbourLoader& load = {});

/// When `source` is YAML, only the text of what was edited changes. Layers are compressed if the
/// file would otherwise be too long to open.
QByteArray writeYaml(const Scenario& scenario, const Source& source = {});

/// Fails if what writeYaml made is still past the limits of a file that Sortie opens.
Result<void> checkYamlOpens(const QByteArray& bytes);

/// A JSON Schema of the format, for text editors. `blank` is of a game that has every part.
QByteArray yamlSchema(const Scenario& blank);

/// The same keys for programs: every default is there, and every value has one spelling.
QByteArray writeJson(Scenario scenario);
QByteArray jsonSchema(const Scenario& blank);

} // namespace sortie
