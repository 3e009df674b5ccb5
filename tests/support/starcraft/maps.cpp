#include "tests/support/starcraft/maps.h"

#include "core/games/starcraft/text/trigger_text.h"
#include "core/project/project.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <QFileInfo>

namespace sortie::test {

QByteArray triggerOf(const QByteArray& owners, const QByteArray& conditions,
                     const QByteArray& actions)
{
    return "Trigger(" + owners + "){\nConditions:\n" + conditions + "\nActions:\n" + actions
           + "\n}\n";
}

QByteArray hyperTrigger(const QByteArray& owner, int waits)
{
    return triggerOf(owner, "Always();",
                     "Preserve Trigger();" + QByteArray("Wait(0);").repeated(waits));
}

Scenario scenarioOfText(const QByteArray& text)
{
    return orAbort(readTriggerFile(text)).scenario;
}

Scenario throughYaml(const Scenario& scenario)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("map.sortie.yaml");
    orAbort(saveProject(newProject(scenario), path));
    return orAbort(openProject(path)).scenario;
}

void addCorpusMapRows()
{
    REQUIRE_SHARED_FILES();
    QTest::addColumn<QString>("path");
    for (const QString& path : sharedFiles("corpus/starcraft/maps"))
        QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
}

} // namespace sortie::test
