// What a released Sortie has saved opens, whole, in every later one.

#include "core/project/campaign_file.h"
#include "core/project/test_file.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

class StoredFilesTest : public QObject {
    Q_OBJECT

private slots:
    void theSortieSectionOfFormatOneOpens()
    {
        const Scenario read = orAbort(openProject(sourcePath("tests/data/format-1.ini"))).scenario;
        const Trigger& win = read.triggers.atPosition(0);
        QCOMPARE(read.shown(win.folder) + '|' + read.shown(win.note), "ends|two\nlines");
        QVERIFY(win.colour == Colour{0x336699});
        QVERIFY(!read.triggers.atPosition(1).enabled);
        QCOMPARE(read.teams.atPosition(0).note.bytes, "for later");
        QCOMPARE(read.variables[{3}].name.bytes, "alarm");
        QCOMPARE(read.waypoints[{1}].name.bytes, "ford");
        QCOMPARE(read.objects.atPosition(0).name.bytes, "scout");
        QCOMPARE(read.messages[{209}].text.bytes, "Hold the ford");
        QCOMPARE(read.silenced.at(0).rule, "team.unused");
    }

    void aCampaignOfFormatOneOpens()
    {
        const Campaign read =
            orAbort(openCampaign(sourcePath("tests/data/format-1.campaign.yaml"))).campaign;
        QCOMPARE(read.name, "The Ford");
        QCOMPARE(int(read.missions.size()), 2);
    }

    void aMissionTestOfFormatOnePasses()
    {
        const auto verdicts = orAbort(runTestFile(sourcePath("tests/data/format-1.test.yaml")));
        QCOMPARE(std::ranges::count(verdicts, true, &TestVerdict::passed), 5);
        QCOMPARE(verdicts.size(), 5U);
    }
};

SORTIE_SUITE(StoredFilesTest)
#include "stored_files_test.moc"
