#include "core/analysis/checks/checks.h"
#include "core/project/files.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <set>

using namespace sortie;
using namespace sortie::test;

namespace {

QString checkReference()
{
    QString page = "# Check reference\n\nEvery rule of the [Problems panel and `sortie "
                   "check`](checks.md). This page is generated from the table of checks.\n";
    for (const CheckGroup& group : checkGroups()) {
        page += "\n## " + group.title.text() + "\n\n| Rule | Severity | Meaning |\n|---|---|---|\n";
        for (const CheckRule& rule : group.rules) {
            const char* severity =
                std::array{"note", "warning", "error"}[static_cast<size_t>(rule.severity)];
            page += QString("| `%1` | %2 | **%3.** %4%5 |\n")
                        .arg(rule.name, severity, rule.title.text(), rule.help.text(),
                             rule.needs && !ownGameRuleset().features.has(*rule.needs)
                                 ? " Red Alert only."
                                 : "");
        }
    }
    return page;
}

class CheckCommandTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& triggers)
    {
        const QString path = m_folder.filePath(name);
        const QByteArray text = missionText("[Waypoints]\n98=8256\n[Trigs]\n"
                                            "win=0,1,0,0,13,-1,9,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n"
                                            + triggers);
        return writeFile(path, text) ? path : QString();
    }

    QTemporaryDir m_folder;
    const QByteArray m_ownerless = "dark=0,-1,0,0,30,-1,2,0,-1,0,11,-1,-1,1,0,-1,-1,-1\n";

private slots:
    void patternsThatTheShellLeavesAreExpanded()
    {
        const QTemporaryDir folder;
        const QString one = folder.filePath("地图 1.sortie.yaml");
        const QString two = folder.filePath("地图 2.sortie.yaml");
        for (const QString& path : {two, one})
            QVERIFY_OK(
                writeFile(path, "{format: 1, ruleset: red-alert, floors: [{size: [128, 128]}]}"));
        const auto named = test::runSortie({"check", one, two});
        QVERIFY2(named.out.contains(two) && !named.out.contains('\r'), qPrintable(named.out));
        QCOMPARE(test::runSortie({"check", folder.filePath("*.sortie.yaml")}).out, named.out);
        QCOMPARE(test::runSortie({"check", folder.filePath("*.ini")}).status, 2);
    }

    void aCleanMissionPrintsNothing()
    {
        const ProgramRun run = runSortie({"check", write("clean.ini", {})});
        QCOMPARE(run.out + run.err, "");
        QCOMPARE(run.status, 0);
    }

    void anErrorNamesItsLineAndFailsTheRun()
    {
        const QString path = write("dark.ini", m_ownerless);
        const ProgramRun run = runSortie({"check", write("clean.ini", {}), path});
        QCOMPARE(run.out, path
                              + ":16: error: Trigger dark has no owner, so the game crashes on "
                                "loading. [trigger.no-owner]\n");
        QCOMPARE(run.status, 1);
    }

    void jsonPointsIntoYamlAndGoesOnPastAMissingFile()
    {
        const QString path = m_folder.filePath("dark.sortie.yaml");
        QCOMPARE(runSortie({"convert", write("dark.ini", m_ownerless), path}).status, 0);
        const ProgramRun run = runSortie({"check", "--json", m_folder.filePath("none.ini"), path});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("none.ini"));
        const QJsonArray list = QJsonDocument::fromJson(run.out.toUtf8()).array();
        QCOMPARE(list.size(), 1);
        const QJsonObject problem = list[0].toObject();
        QCOMPARE(problem.keys().join(' '), "file line message rule severity subject");
        QCOMPARE(problem["subject"], "dark");
        QVERIFY(contentsOf(path).split('\n')[problem["line"].toInt() - 1].contains("name: dark"));
    }

    void aSettingIsFoundOnItsOwnLine()
    {
        const QString ini = write("money.ini", {});
        const QString yaml = m_folder.filePath("money.sortie.yaml");
        QVERIFY_OK(
            writeFile(ini, contentsOf(ini).replace("Player=", "CarryOverMoney=.25\r\nPlayer=")));
        QCOMPARE(runSortie({"convert", ini, yaml}).status, 0);
        for (const QString& path : {ini, yaml}) {
            const int line =
                runSortie({"check", path}).out.mid(path.size()).section(':', 1, 1).toInt();
            QVERIFY2(contentsOf(path).split('\n').value(line - 1).contains("25"), qPrintable(path));
        }
    }

    void ruleNamesAreDistinctWithinAGame()
    {
        for (const RulesetRef& game : {redAlertRuleset(), starCraftRuleset(), ownGameRuleset()}) {
            std::set<QByteArray> names;
            for (const CheckGroup& group : checkGroups()) {
                const bool applies =
                    game.features.hasAll(group.needs)
                    && (group.ruleset.isEmpty() || game.isOrExtends(group.ruleset));
                for (const CheckRule& rule : group.rules)
                    QVERIFY2(!applies || !group.run || names.emplace(rule.name).second, rule.name);
            }
        }
    }

    void theReferencePageIsCurrent()
    {
        verifyGeneratedFile("docs/check-reference.md", checkReference().toUtf8());
    }
};

} // namespace

SORTIE_SUITE(CheckCommandTest)
#include "check_command_test.moc"
