#pragma once

#include "core/analysis/mission_test/test_series.h"
#include "core/project/project.h"

namespace sortie {

inline constexpr QLatin1StringView testFileSuffix(".test.yaml");

/// The path of the scenario, or the campaign, that a test file is for.
Result<QString> scenarioOfTest(const QString& testPath);

/// Its names are looked up in `project`, which may have edits that the file on disk has not.
Result<MissionTest> openMissionTest(const QString& testPath, const Project& project);

/// The test must go in the scenario's folder or one above it.
Result<void> saveMissionTest(MissionTest test, const QString& testPath, const Project& project);

/// The tests in the folder of a saved scenario or campaign that play it, or are too broken to tell.
QStringList testsOf(const QString& scenarioPath);

/// Opens a test with every test and scenario that it needs. `edited` stands in for its own file.
Result<TestSeries> openTestSeries(const QString& testPath, const OpenOptions& options = {},
                                  const Project* edited = nullptr);

/// Opens that, and runs it.
Result<std::vector<TestVerdict>> runTestFile(const QString& testPath,
                                             const OpenOptions& options = {});

} // namespace sortie
