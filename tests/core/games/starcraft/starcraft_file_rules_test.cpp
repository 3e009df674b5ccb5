// What opening and saving StarCraft's files tell the designer.

#include "core/games/starcraft/files/archive.h"
#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_file.h"
#include "core/games/starcraft/files/mpq.h"
#include "core/project/check_project.h"
#include "core/project/files.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class StarCraftFileRulesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    static QByteArray textFor(const QByteArray& owner)
    {
        return triggerOf(owner, "Always();", "Victory();");
    }

    static QByteArray soundChk()
    {
        return orAbort(writeChk(scenarioOfText(textFor(R"("Player 1")")))).bytes;
    }

    static bool isFound(const Project& project, const QByteArray& rule)
    {
        return std::ranges::count(checkProject(project), rule, &Problem::rule) > 0;
    }

    Project opened(const QString& name, const QByteArray& bytes)
    {
        if (!writeFile(m_folder->filePath(name), bytes))
            qFatal("Cannot write %s", qPrintable(name));
        return orAbort(openProject(m_folder->filePath(name)));
    }

    Diagnostics savedAs(const Project& project, const QString& name)
    {
        return orAbort(saveProject(project, m_folder->filePath(name)));
    }

private slots:
    void init() { m_folder.emplace(); }

    void aMissingSectionIsNamed()
    {
        QVERIFY(!isFound(opened("sound.chk", soundChk()), "chk.missing-section"));
        Diagnostics flaws;
        ChkFile file = orAbort(ChkFile::parse(soundChk(), flaws));
        file.remove("FORC");
        const Project project = opened("flawed.chk", file.bytes());
        QVERIFY(isFound(project, "chk.missing-section"));
        QCOMPARE(project.source->flaws.size(), 1U);
        QVERIFY(project.source->flaws[0].message.contains("FORC"));
    }

    void changingTheSizeAloneLosesTheFog()
    {
        Project project = opened("map.chk", soundChk());
        project.scenario.name = {"Renamed"};
        QVERIFY(!hasRule(savedAs(project, "renamed.chk"), "chk.resized"));
        project.scenario.kept.append({.name = "MASK", .bytes = QByteArray(64 * 64, '\0')});
        project.scenario.floors = blankScenario(starCraftRuleset(), 96, 64).floors;
        QVERIFY(hasRule(savedAs(project, "wider.chk"), "chk.resized"));
    }

    void anEditDoesNotReachAnotherLanguage()
    {
        const auto notesOfAnEdit = [&](const QList<std::uint16_t>& locales) {
            mpq::Writer archive(mpq::usualSectorShift);
            for (const std::uint16_t locale : locales)
                archive.pack(scenarioMember, locale, soundChk());
            Project project = opened("map.scx", archive.bytes());
            project.scenario.name = {"Renamed"};
            return savedAs(project, "map.scx");
        };
        constexpr std::uint16_t korean = 0x412;
        QVERIFY(!hasRule(notesOfAnEdit({0}), "chk.new-archive"));
        QVERIFY(hasRule(notesOfAnEdit({0, korean}), "chk.new-archive"));
    }

    void onlyAnArchiveHoldsSounds()
    {
        const auto archiveWith = [&](const Sections& members) {
            return opened("map.scx", orAbort(archiveOf(soundChk(), members)).bytes);
        };
        QVERIFY(!hasRule(savedAs(archiveWith({}), "silent.chk"), "chk.no-sounds"));
        const Project project =
            archiveWith({{.name = "file:staredit\\wav\\alarm.wav", .bytes = "RIFF"}});
        QVERIFY(hasRule(savedAs(project, "bare.chk"), "chk.no-sounds"));
        QVERIFY(!hasRule(savedAs(project, "whole.scx"), "chk.no-sounds"));
    }

    void textHoldsOnlyTriggers()
    {
        Project project = opened("triggers.txt", textFor(R"("Player 1")"));
        project.scenario.triggers.add(Trigger(project.scenario.triggers.atPosition(0)));
        QVERIFY(savedAs(project, "two.txt").empty());

        project.scenario.objects.add(
            {.type = {"Terran Marine"}, .position = {800, 800}, .house = {0}});
        const Diagnostics notes = savedAs(project, "unit.txt");
        QVERIFY(hasRule(notes, "text.triggers-only"));
        const auto loss = std::ranges::find(notes, "file.left-out", &Diagnostic::rule);
        QVERIFY(loss != notes.end());
        QVERIFY2(loss->message.contains("Units on the map: 1"), qPrintable(loss->message));
        QVERIFY(savedAs(project, "unit.scx").empty());
    }

    void aForceKnownByItsNameIsAGuess()
    {
        QVERIFY(isFound(opened("named.txt", textFor(R"("Defenders")")), "text.assumed-force"));
        QVERIFY(!isFound(opened("plain.txt", textFor(R"("Force 2")")), "text.assumed-force"));
    }
};

SORTIE_SUITE(StarCraftFileRulesTest)
#include "starcraft_file_rules_test.moc"
