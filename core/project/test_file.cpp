#include "core/project/test_file.h"

#include "core/model/tr.h"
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

Result<QString> scenarioNamedIn(const YamlNode& root, const QString& testPath)
{
    const auto named = std::ranges::find_if(
        root.children, [](const YamlNode& entry) { return sameName(entry.key, "scenario"); });
    if (named == root.children.end())
        return Error{Tr::tr("This is not a mission test: it has no key “scenario”.")}.inFile(
            testPath);
    const QString name = QString::fromUtf8(named->text);
    auto path = pathInside(QFileInfo(testPath).absolutePath(), name);
    if (!path)
        return named->error(path.error().message).inFile(testPath);
    if (!QFileInfo(*path).isFile())
        return named->error(Tr::tr("There is no scenario “%1”.").arg(name)).inFile(testPath);
    return path;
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
    if (!test.options.carried.objects.empty())
        return Error{Tr::tr("A test cannot hold objects carried over from an earlier mission.")}
            .inFile(testPath);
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
        if (!own || QFileInfo(*own) == scenario)
            paths << file.filePath();
    }
    return paths;
}

Result<std::vector<TestVerdict>> runTestFile(const QString& testPath, const OpenOptions& options)
{
    const auto scenarioPath = scenarioOfTest(testPath);
    if (!scenarioPath)
        return scenarioPath.error();
    const auto project = openProject(*scenarioPath, options);
    if (!project)
        return project.error();
    const auto test = openMissionTest(testPath, *project);
    if (!test)
        return test.error();
    return runMissionTest(*test, project->scenario, project->rules);
}

} // namespace sortie
