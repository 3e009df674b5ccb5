#include "tests/support/suite.h"

#include "core/project/files.h"
#include "core/project/user_folder.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <map>

namespace sortie::test {
namespace {

std::multimap<QString, SuiteFactory>& suites()
{
    static std::multimap<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const char* sourcePath, SuiteFactory make) noexcept
{
    suites().emplace(QFileInfo(sourcePath).baseName(), make);
    return true;
}

int runSuites(QStringList arguments)
{
    // Property tests are seeded, so that a failure repeats.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    // The settings and files of the user, and of suites running beside this one, stay apart.
    const QTemporaryDir home;
    qputenv("SORTIE_HOME", home.path().toLocal8Bit());
    placeSettings();

    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures > 0 ? 1 : 0;
}

QString sharedPath(const QString& relative)
{
    return QDir::cleanPath(SORTIE_SOURCE_DIR "/../shared/" + relative);
}

QString sourcePath(const QString& relative)
{
    return SORTIE_SOURCE_DIR "/" + relative;
}

QString programPath(const QString& name)
{
    return SORTIE_BINARY_DIR "/bin/" + name;
}

bool hasSharedFiles()
{
    return QFileInfo::exists(sharedPath("corpus"));
}

QStringList sharedFiles(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    QDirIterator found(sharedPath(folder), patterns, QDir::Files, QDirIterator::Subdirectories);
    while (found.hasNext())
        paths << found.next();
    paths.sort();
    return paths;
}

QList<QHash<QString, QString>> sharedTable(const QString& relative)
{
    QStringList lines = QString(contentsOf(sharedPath(relative))).split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.takeFirst().split('\t');
    QList<QHash<QString, QString>> rows;
    for (const QString& line : lines) {
        const QStringList fields = line.split('\t');
        auto& row = rows.emplace_back();
        for (int column = 0; column < header.size(); ++column)
            row.insert(header[column], fields.value(column));
    }
    return rows;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void verifyGeneratedFile(const QString& relative, const QByteArray& bytes)
{
    if (qEnvironmentVariableIsSet("SORTIE_UPDATE_DOCS"))
        QVERIFY_OK(writeFile(sourcePath(relative), bytes));
    QVERIFY2(contentsOf(sourcePath(relative)) == bytes,
             qPrintable("Run this test with SORTIE_UPDATE_DOCS=1 to rewrite " + relative));
}

bool hasRule(const Diagnostics& diagnostics, QByteArrayView rule)
{
    return std::ranges::any_of(diagnostics,
                               [&](const Diagnostic& found) { return found.rule == rule; });
}

ProgramRun runSortie(const QStringList& arguments)
{
    QProcess process;
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", "en");
    process.setProcessEnvironment(environment);
    process.start(programPath("sortie"), arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {.err = process.errorString()};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace sortie::test
