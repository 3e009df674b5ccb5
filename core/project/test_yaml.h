#pragma once

#include "core/analysis/mission_test/mission_test.h"
#include "core/project/project.h"
#include "core/rules/yaml/yaml_tree.h"

namespace sortie {

// A mission test as YAML. It names the triggers, variables and regions of `project`.

Result<MissionTest> readTestYaml(const YamlNode& root, const Project& project);

/// Keeps the comments and the line ends of `earlier`, the file that it replaces.
QByteArray writeTestYaml(MissionTest test, const Project& project, const QByteArray& earlier);

} // namespace sortie
