#include "core/games/starcraft/files/archive.h"
#include "core/games/starcraft/files/chk_file.h"
#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/text/trigger_text.h"
#include "core/project/project.h"
#include "core/rules/scan/numbers.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace sortie;

class StarCraftCorpusTest : public QObject {
    Q_OBJECT

    static QByteArray chkOf(const QString& path)
    {
        const QByteArray bytes = test::contentsOf(path);
        return path.endsWith(".chk") ? bytes : *scenarioOfArchive(bytes);
    }

    /// Names the first part in which two scenarios differ.
    static QByteArray difference(const Scenario& a, const Scenario& b)
    {
        const std::pair<const char*, bool> parts[] = {
            {"triggers", a.triggers == b.triggers},
            {"objects", a.objects == b.objects},
            {"regions", a.regions == b.regions},
            {"floors", a.floors == b.floors},
            {"variables", a.variables == b.variables},
            {"setup", a.scan == b.scan && a.gamePart == b.gamePart},
            {"kept", a.kept == b.kept},
            {"the rest", a == b}};
        for (const auto& [name, same] : parts) {
            if (!same)
                return name;
        }
        return {};
    }

private slots:
    void opensWithTheExpectedCountsAndSavesTheSameBytes()
    {
        REQUIRE_SHARED_FILES();
        const QTemporaryDir folder;
        for (const auto& row : test::sharedTable("corpus/starcraft/expected.tsv")) {
            const auto project = openProject(test::sharedPath("corpus/starcraft/" + row["file"]));
            QVERIFY_OK(project);
            const Scenario& map = project->scenario;
            qsizetype conditions = 0;
            qsizetype actions = 0;
            for (const Trigger& trigger : map.triggers) {
                conditions += std::ssize(trigger.as<ScanTrigger>()->conditions);
                actions += std::ssize(trigger.as<ScanTrigger>()->actions);
            }
            const std::pair<const char*, qsizetype> counts[] = {
                {"width", map.firstFloor().width},
                {"height", map.firstFloor().height},
                {"tileset", map.theater},
                {"units", map.objects.size()},
                {"used_locations", map.regions.size()},
                {"triggers", map.triggers.size()},
                {"briefing_triggers", starCraftOf(map).briefing.size()},
                {"ver", map.scan.version},
                {"conditions", conditions},
                {"actions", actions}};
            for (const auto& [column, count] : counts)
                QVERIFY2(row[column].toInt() == count,
                         qPrintable(QString("%1 %2 %3").arg(row["file"], column).arg(count)));

            QVERIFY_OK(saveProject(*project, folder.filePath("same.chk")));
            const QByteArray saved = test::contentsOf(folder.filePath("same.chk"));
            QCOMPARE(QCryptographicHash::hash(saved, QCryptographicHash::Sha256).toHex(),
                     row["chk_sha256"].toLatin1());
        }
    }

    void anEditChangesOnlyItsOwnBytes_data() { test::addCorpusMapRows(); }

    void anEditChangesOnlyItsOwnBytes()
    {
        QFETCH(QString, path);
        auto project = openProject(path);
        QVERIFY_OK(project);
        Scenario& map = project->scenario;
        map.triggers.add({.body = ScanTrigger{{HouseId{0}},
                                              {{ScanCondition::Always}},
                                              {{ScanAction::Comment, {Text{"A new text"}}}}}});
        const QTemporaryDir folder;
        const QString copy = folder.filePath(QFileInfo(path).fileName());
        QVERIFY_OK(saveProject(*project, copy));

        Scenario reopened = openProject(copy)->scenario;
        // A map that writes to memory keeps its string table whole, and that has grown.
        for (Scenario* scenario : {&map, &reopened})
            scenario->kept.removeIf(
                [](const Section& section) { return section.name.startsWith("STR"); });
        QCOMPARE(difference(reopened, map), "");
        Diagnostics flaws;
        const ChkFile before = *ChkFile::parse(chkOf(path), flaws);
        const ChkFile after = *ChkFile::parse(chkOf(copy), flaws);
        for (const ChkSection& section : before.sections()) {
            if (section.name == "TRIG")
                QVERIFY(after.copies("TRIG").back().contains(section.data));
            else if (!section.name.startsWith("STR"))
                QVERIFY2(after.copies(section.name) == before.copies(section.name), section.name);
        }
    }

    void keepsItsMeaningThroughYaml_data() { test::addCorpusMapRows(); }

    void keepsItsMeaningThroughYaml()
    {
        QFETCH(QString, path);
        const QTemporaryDir folder;
        const auto original = openProject(path);
        QVERIFY_OK(saveProject(*original, folder.filePath("map.yaml")));
        const auto native = openProject(folder.filePath("map.yaml"));
        QVERIFY_OK(native);
        QCOMPARE(difference(native->scenario, original->scenario), "");
        QVERIFY_OK(saveProject(*native, folder.filePath("map.scx")));
        const auto back = openProject(folder.filePath("map.scx"));
        QVERIFY_OK(back);
        QCOMPARE(difference(back->scenario, original->scenario), "");
        QVERIFY(back->source->flaws.empty());
    }

    void keepsItsTriggersThroughText_data() { test::addCorpusMapRows(); }

    void keepsItsTriggersThroughText()
    {
        QFETCH(QString, path);
        Scenario map = openProject(path)->scenario;
        for (const TextPart part : {TextPart::Triggers, TextPart::Briefing})
            QCOMPARE(difference(*withTriggerText(map, triggerText(map, part), part), map), "");

        // Text by itself has no spare bytes.
        const auto strip = [](auto& trigger, auto&... lists) {
            trigger.spare.clear();
            (std::ranges::for_each(lists, [](Clause& clause) { clause.spare.clear(); }), ...);
        };
        for (TriggerId id; id.value < map.triggers.size(); ++id.value) {
            auto& scan = std::get<ScanTrigger>(map.triggers.edit(id).body);
            strip(scan, scan.conditions, scan.actions);
        }
        for (BriefingTrigger& briefing : editStarCraft(map).briefing)
            strip(briefing, briefing.actions);
        Scenario bare = map;
        bare.triggers = {};
        editStarCraft(bare).briefing = {};
        for (const TextPart part : {TextPart::Triggers, TextPart::Briefing}) {
            const auto compiled = withTriggerText(bare, triggerText(map, part), part);
            QVERIFY_OK(compiled);
            bare = *compiled;
        }
        QCOMPARE(difference(bare, map), "");
    }

    void realTextCompilesOrHasARealFault()
    {
        REQUIRE_SHARED_FILES();
        // These name units by placeholders, which their author's script replaces before compiling.
        const QHash<QString, QString> placeholders{
            {"ck-cpu-ai.txt", "Duchy Unit"},
            {"ck-diplomacy.txt", "HolyWar"},
            {"ck-economy.txt", "Pay Resources Switch"},
            {"ck-initialization.txt", "Religion"},
            {"ck-old-duchy-specific.trigger", "County/Duchy Upgrade Switch"},
            {"ck-old-manual.trigger", "Mobilization Stage"},
            {"ck-siege.txt", "Diplomacy Unit"},
            {"ck-timers.txt", "Pay Resources Switch"},
            {"ck-upgrades.txt", "County/Duchy Upgrade Switch"}};
        for (const QString& path : test::sharedFiles("corpus/starcraft/text")) {
            const auto project = openProject(path);
            const QByteArray text = test::contentsOf(path);
            if (const QString name = placeholders.value(QFileInfo(path).fileName());
                !name.isEmpty()) {
                QVERIFY(!project);
                QVERIFY(project.error().message.contains(name));
                const QByteArray line = text.split('\n').at(project.error().line - 1);
                QVERIFY(line.mid(project.error().column).startsWith(name.toUtf8()));
                continue;
            }
            QVERIFY_OK(project);
            QCOMPARE(project->scenario.triggers.size(), text.count("Conditions:"));
        }
    }
};

SORTIE_SUITE(StarCraftCorpusTest)
#include "core/games/starcraft/part/starcraft_part.h"
#include "starcraft_corpus_test.moc"
