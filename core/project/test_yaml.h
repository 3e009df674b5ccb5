#pragma once

#include "core/analysis/mission_test/test_series.h"
#include "core/project/project.h"
#include "core/rules/yaml/yaml_tree.h"

namespace sortie {

// A mission test as YAML. It names the triggers, variables and regions of `project`.

Result<MissionTest> readTestYaml(const YamlNode& root, const Project& project);

/// A test of a whole campaign, as its file has it.
struct CampaignTestFile {
    QString campaignFile;
    QStringList missionTests; ///< In the order of play.
    std::vector<int> lines;   ///< Of those.
    TestSeries series;        ///< Without its stages.
};

Result<CampaignTestFile> readCampaignTestYaml(const YamlNode& root);

/// Keeps the comments and the line ends of `earlier`, the file that it replaces.
QByteArray writeTestYaml(MissionTest test, const Project& project, const QByteArray& earlier);

} // namespace sortie
