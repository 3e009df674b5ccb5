#pragma once

#include "core/rules/yaml/yaml_tree.h"

// Parsing the built-in rulesets would take three quarters of the time of opening a mission, so the
// build parses them and packs their trees. The bytes never leave the program that they are built
// for.

namespace sortie {

QByteArray packYaml(const YamlNode& tree);
YamlNode unpackYaml(const QByteArray& packed);

} // namespace sortie
