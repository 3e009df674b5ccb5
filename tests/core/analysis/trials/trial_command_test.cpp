#include "core/project/files.h"
#include "core/project/project.h"
#include "tests/core/analysis/trials/planted.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace sortie;

class TrialCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_mission = m_folder.filePath("gate.sortie.yaml");

    static QJsonObject jsonOf(const QStringList& arguments)
    {
        const auto run = test::runSortie(QStringList{"trial", "--json"} + arguments);
        return QJsonDocument::fromJson(run.out.toUtf8()).object();
    }

private slots:
    void initTestCase() { QVERIFY_OK(saveProject(newProject(test::gateShutAt("1m")), m_mission)); }

    void itsJsonAgreesWithPlay()
    {
        const QStringList options{m_mission, "--frames", "1500", "--difficulty", "normal"};
        std::vector<int> frames;
        for (int seed = 1; seed <= 8; ++seed) {
            const auto run =
                test::runSortie(QStringList{"play", "--seed", QString::number(seed)} + options);
            for (const QString& line : run.out.split('\n').filter("\tfire\tduel\t"))
                frames.push_back(line.section('\t', 0, 0).toInt());
        }
        QVERIFY(!frames.empty());
        std::ranges::sort(frames);

        const QJsonObject json = jsonOf(options + QStringList{"--runs", "8"});
        QCOMPARE(json["runs"].toInt(), 8);
        QCOMPARE(json["outcomes"].toObject(),
                 QJsonObject({{"win", 0}, {"lose", 0}, {"draw", 0}, {"unfinished", 8}}));
        QCOMPARE(json["triggers"][0].toObject(),
                 QJsonObject({{"name", "duel"},
                              {"fired", static_cast<int>(frames.size())},
                              {"earliest", frames.front()},
                              {"median", frames[(frames.size() - 1) / 2]},
                              {"latest", frames.back()}}));
        QVERIFY(!json.contains("starts"));
        QVERIFY(
            jsonOf({m_mission, "--frames", "9", "--runs", "1"})["triggers"][0]["median"].isNull());
    }

    void itWritesOnePageWithItsHeatMaps()
    {
        const QString page = m_folder.filePath("report.html");
        const auto run = test::runSortie({"trial", m_mission, "--frames", "1500", "--runs", "4",
                                          "--difficulty", "all", "--html", page});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.contains("The player is idle.") && run.out.contains("Hard"),
                 qPrintable(run.out));
        const QByteArray html = test::contentsOf(page);
        QVERIFY(html.contains("Where units die") && html.contains("data:image/png;base64,iVBOR"));
    }

    void aMissionTestServesAsItsInput()
    {
        const QString sample = test::sourcePath("resources/samples/old-bridge");
        const QJsonObject json =
            jsonOf({sample + ".sortie.yaml", "--runs", "2", "--input", sample + ".test.yaml"});
        QVERIFY(json["outcomes"]["win"].toInt() > 0);
    }

    void aWrongCallNamesItsCause()
    {
        const QString story = test::sourcePath("resources/samples/story.sortie.yaml");
        const QByteArray before = test::contentsOf(m_mission);
        const QList<std::pair<QStringList, QString>> calls{
            {{m_mission, "--runs", "0"}, "--runs takes a whole number from 1 to 10000"},
            {{m_mission, "--frames", "999999999"}, "--frames takes"},
            {{m_mission, "--difficulty", "brutal"}, "easy, normal, hard, all"},
            {{m_mission, "--html", m_mission}, "is an input"},
            {{m_mission, "--html", m_folder.filePath("no/page.html")}, "a folder that exists"},
            {{story, "--computers"}, "no computer player"},
            {{story, "--difficulty", "all"}, "no difficulties"}};
        for (const auto& [arguments, cause] : calls) {
            const auto run = test::runSortie(QStringList("trial") + arguments);
            QVERIFY2(run.status == 2 && run.out.isEmpty() && run.err.contains(cause),
                     qPrintable(run.err));
        }
        QCOMPARE(test::contentsOf(m_mission), before);
    }
};

SORTIE_SUITE(TrialCommandTest)
#include "trial_command_test.moc"
