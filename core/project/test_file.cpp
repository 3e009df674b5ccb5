#include "core/project/test_file.h"

#include "core/model/tr.h"
#include "core/project/campaign_file.h"
#include "core/project/files.h"
#include "core/project/test_yaml.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

Result<YamlNode> parseTestFile(const QString& path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    auto root = parseYaml(*bytes);
    if (!root)
        return root.error().inFile(path);
    return root;
}

const YamlNode* entryOfTest(const YamlNode& root, const char* key)
{
    const auto found = std::ranges::find_if(
        root.children, [&](const YamlNode& entry) { return sameName(entry.key, key); });
    return found == root.children.end() ? nullptr : &*found;
}

bool isCampaignTest(const YamlNode& root)
{
    return entryOfTest(root, "campaign") && !entryOfTest(root, "scenario");
}

Result<QString> fileNamedBy(const QString& testPath, const QString& name, int line)
{
    auto path = pathInside(QFileInfo(testPath).absolutePath(), name);
    if (path && QFileInfo(*path).isFile())
        return path;
    return Error{path ? Tr::tr("There is no file “%1” beside the scenario.").arg(name)
                      : path.error().message,
                 line}
        .inFile(testPath);
}

Result<QString> scenarioNamedIn(const YamlNode& root, const QString& testPath)
{
    const YamlNode* named = entryOfTest(root, isCampaignTest(root) ? "campaign" : "scenario");
    if (!named)
        return Error{Tr::tr("This is not a mission test: it has no key “scenario”.")}.inFile(
            testPath);
    auto path = fileNamedBy(testPath, QString::fromUtf8(named->text), named->line);
    return path ? path : named->error(path.error().message).inFile(testPath);
}

/// Opens the stages of one test, and each of their scenarios once.
class StageOpener {
public:
    StageOpener(OpenOptions options, const Project* edited) : m_options(std::move(options))
    {
        if (edited)
            m_projects.push_back(*edited);
    }

    /// The test, after all those that lead up to it.
    Result<TestSeries> openChain(QString path)
    {
        std::vector<TestStage> stages;
        for (;;) {
            auto stage = open(path);
            if (!stage)
                return stage.error();
            const MissionTest& test = stages.insert(stages.begin(), *std::move(stage))->test;
            if (test.after.isEmpty())
                return seriesOf(std::move(stages));
            const auto earlier = fileNamedBy(path, test.after, test.afterLine);
            if (!earlier)
                return earlier.error();
            if (std::ranges::any_of(stages, [&](const TestStage& later) {
                    return isSameFile(later.testPath, *earlier);
                }))
                return Error{Tr::tr("“after” leads in a circle."), test.afterLine}.inFile(path);
            path = *earlier;
        }
    }

    Result<TestSeries> openCampaignTest(const YamlNode& root, const QString& path)
    {
        auto test = readCampaignTestYaml(root);
        if (!test)
            return test.error().inFile(path);
        const auto campaignPath = scenarioNamedIn(root, path);
        const auto source = campaignPath ? openCampaign(*campaignPath) : campaignPath.error();
        if (!source)
            return source.error();

        const Table<CampaignMission>& missions = source->campaign.missions;
        std::vector<MissionId> choices;
        if (!missions.isEmpty())
            choices.push_back(missions.atPosition(0).id);
        const auto refuse = [&](int line) {
            QStringList files;
            for (const MissionId choice : choices)
                files << missions[choice].file;
            return Error{
                files.isEmpty()
                    ? Tr::tr("The campaign is over before this test.")
                    : Tr::tr("Here the campaign needs a test of %1.").arg(files.join(" / ")),
                line}
                .inFile(path);
        };
        for (qsizetype number = 0; number < test->missionTests.size(); ++number) {
            const auto named = fileNamedBy(path, test->missionTests[number], test->lines[number]);
            const auto stage = named ? open(*named) : named.error();
            if (!stage)
                return stage.error();
            const auto chosen = std::ranges::find_if(choices, [&](MissionId choice) {
                const auto file = pathOfMission(*campaignPath, missions[choice]);
                return file && isSameFile(*file, stage->scenarioPath);
            });
            if (chosen == choices.end())
                return refuse(test->lines[number]);
            choices = successorsOf(missions[*chosen], stage->scenario.settings);
            test->series.stages.push_back(*stage);
        }
        if (!choices.empty())
            return refuse(test->lines.back());
        // A campaign begins with nothing.
        test->series.stages.front().test.options.carried = {};
        return test->series;
    }

private:
    Result<TestStage> open(const QString& path)
    {
        const auto scenarioPath = scenarioOfTest(path);
        if (!scenarioPath)
            return scenarioPath.error();
        if (isCampaignFile(*scenarioPath))
            return Error{Tr::tr("A test of one mission is needed here, and this is of a campaign.")}
                .inFile(path);
        auto project = std::ranges::find_if(
            m_projects, [&](const Project& each) { return isSameFile(each.path, *scenarioPath); });
        if (project == m_projects.end()) {
            const auto opened = openProject(*scenarioPath, m_options);
            if (!opened)
                return opened.error();
            project = m_projects.insert(project, *opened);
        }
        const auto test = openMissionTest(path, *project);
        if (!test)
            return test.error();
        return TestStage{*test, project->scenario, project->rules, path, *scenarioPath};
    }

    OpenOptions m_options;
    std::vector<Project> m_projects;
};

/// Whether it is the test of a campaign, and has that scenario among its missions.
bool playsInCampaign(const QString& testPath, const QFileInfo& scenario)
{
    const auto root = parseTestFile(testPath);
    if (!root || !isCampaignTest(*root))
        return false;
    const auto test = readCampaignTestYaml(*root);
    return !test || std::ranges::any_of(test->missionTests, [&](const QString& name) {
        const auto named = fileNamedBy(testPath, name, 0);
        const auto own = named ? scenarioOfTest(*named) : named;
        return !own || QFileInfo(*own) == scenario;
    });
}

} // namespace

Result<QString> scenarioOfTest(const QString& testPath)
{
    const auto root = parseTestFile(testPath);
    return root ? scenarioNamedIn(*root, testPath) : root.error();
}

Result<MissionTest> openMissionTest(const QString& testPath, const Project& project)
{
    const auto root = parseTestFile(testPath);
    if (!root)
        return root.error();
    if (const auto scenario = scenarioNamedIn(*root, testPath); !scenario)
        return scenario.error();
    auto test = readTestYaml(*root, project);
    if (!test)
        return test.error().inFile(testPath);
    return test;
}

Result<void> saveMissionTest(MissionTest test, const QString& testPath, const Project& project)
{
    test.scenarioFile = QFileInfo(testPath).absoluteDir().relativeFilePath(
        QFileInfo(project.path).absoluteFilePath());
    if (project.path.isEmpty() || test.scenarioFile.startsWith("../"))
        return Error{Tr::tr("A test goes in the folder of its saved scenario.")}.inFile(testPath);
    const auto earlier = readFile(testPath);
    return writeFile(testPath,
                     writeTestYaml(std::move(test), project, earlier ? *earlier : QByteArray()),
                     inputsOf(project));
}

QStringList testsOf(const QString& scenarioPath)
{
    const QFileInfo scenario(scenarioPath);
    QStringList paths;
    for (const QFileInfo& file :
         scenario.dir().entryInfoList({'*' + testFileSuffix}, QDir::Files, QDir::Name)) {
        // One that names no scenario could be this one's, and running it shows what is wrong.
        const auto own = scenarioOfTest(file.filePath());
        if (!own || QFileInfo(*own) == scenario || playsInCampaign(file.filePath(), scenario))
            paths << file.filePath();
    }
    return paths;
}

Result<TestSeries> openTestSeries(const QString& testPath, const OpenOptions& options,
                                  const Project* edited)
{
    const auto root = parseTestFile(testPath);
    if (!root)
        return root.error();
    StageOpener opener(options, edited);
    return isCampaignTest(*root) ? opener.openCampaignTest(*root, testPath)
                                 : opener.openChain(testPath);
}

Result<std::vector<TestVerdict>> runTestFile(const QString& testPath, const OpenOptions& options)
{
    const auto series = openTestSeries(testPath, options);
    if (!series)
        return series.error();
    return runTestSeries(*series);
}

} // namespace sortie
