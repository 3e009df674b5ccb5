// Follows docs/tutorial-starcraft.md with the mouse and the keys, which makes the sample
// canyon-defence. With SORTIE_SCREENSHOTS naming a folder, it also takes the page's pictures.

#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/starcraft/ground.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace sortie;
using test::EditorFixture;

class TowerDefenceTest : public QObject {
    Q_OBJECT

    static void paintCanyon(EditorFixture& editor)
    {
        editor.chooseFromPalette("High Dirt");
        editor.drag({10, 14}, {54, 26}, Qt::LeftButton, Qt::ShiftModifier);
        editor.drag({10, 38}, {54, 48}, Qt::LeftButton, Qt::ShiftModifier);
        editor.chooseFromPalette("High Grass");
        editor.drag({16, 41}, {48, 45}, Qt::LeftButton, Qt::ShiftModifier);
        editor.chooseFromPalette("Water");
        editor.drag({0, 0}, {63, 10}, Qt::LeftButton, Qt::ShiftModifier);
        editor.drag({0, 53}, {63, 63}, Qt::LeftButton, Qt::ShiftModifier);
    }

    static void addLocation(EditorFixture& editor, const QString& name, Cell from, Cell to)
    {
        editor.trigger("tool.location");
        editor.drag(from, to);
        editor.fill(editor.find<QLineEdit>("Name", &editor.panel("inspector")), name);
    }

    static void place(EditorFixture& editor, const QString& type, Cell cell)
    {
        editor.chooseFromPalette(type);
        editor.click(cell);
    }

    static void setFigures(EditorFixture& editor, const QString& type,
                           std::initializer_list<std::pair<const char*, const char*>> figures)
    {
        editor.trigger("scenario.figures");
        QWidget& panel = editor.panel("figures");
        editor.fill(editor.find<QLineEdit>("Search", &panel), type);
        for (const auto& [field, text] : figures)
            editor.fill(editor.find<QWidget>(field, &panel), text);
    }

    static void makeTheMap(EditorFixture& editor)
    {
        editor.createNew(starCraftRuleset());
        editor.showSettings("Basics");
        editor.fill(editor.find<QLineEdit>("Title", &editor.panel("settings")), "Canyon defence");
        editor.showSettings("Players");
        editor.choose(editor.find<QComboBox>("Player 1: Race"), "Protoss");
        paintCanyon(editor);
        addLocation(editor, "Nest", {2, 28}, {7, 30});
        addLocation(editor, "Gate", {57, 28}, {62, 30});
        place(editor, "Start Location", {32, 20});
        place(editor, "Protoss Forge", {32, 17});
        place(editor, "Protoss Pylon", {27, 22});
        place(editor, "Protoss Pylon", {37, 22});
        place(editor, "Protoss Probe", {32, 22});
        editor.choose(editor.find<QComboBox>("Owner of new objects"), "Player 2");
        place(editor, "Start Location", {4, 37});
        editor.trigger("tool.select");
        editor.canvas().fit({0, 10, 64, 36});
        editor.photograph("tutorial-starcraft-map");

        setFigures(editor, "protoss probe", {{"Name", "<07>Mason"}});
        setFigures(editor, "zerg zergling", {{"Name", "<06>Runner"}});
        setFigures(editor, "zerg ultralisk", {{"Name", "<06>Brute"}, {"Hit points", "110"}});
        setFigures(editor, "photon cannon",
                   {{"Name", "<03>Arrow Tower"},
                    {"Minerals", "50"},
                    {"Time", "75"},
                    {"Ground damage", "60"}});
        editor.photograph("tutorial-starcraft-units");
    }

    static void addAction(EditorFixture& editor, const QString& title)
    {
        editor.push("Add action", &editor.panel("inspector"));
        editor.type(title + '\n');
    }

    static void writeTheTriggers(EditorFixture& editor)
    {
        const QString page = test::contentsOf(test::sourcePath("docs/tutorial-starcraft.md"));
        editor.find<QPlainTextEdit>("Trigger text", &editor.panel("trigger-text")).setFocus();
        QApplication::clipboard()->setText(page.section("```\n", 1, 1));
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(editor.scenario().triggers.size(), 7);

        editor.trigger("trigger.new-scan");
        QWidget& form = editor.panel("inspector");
        editor.fill(editor.find<QLineEdit>("Name", &form), "Overrun");
        editor.push("Add condition", &form);
        editor.type("Score\n");
        editor.choose(editor.find<QComboBox>("Score", &form), "Custom");
        editor.choose(editor.find<QComboBox>("Comparison", &form), "at most");
        editor.fill(editor.find<QWidget>("Amount", &form), "0");
        addAction(editor, "Defeat");
        editor.photograph("tutorial-starcraft-trigger");
    }

    /// The brush picks among a group's tiles by chance.
    static QString withoutVariants(const QByteArray& yaml)
    {
        return QString::fromUtf8(yaml).remove(QRegularExpression(R"((?<=\d):\d+)"));
    }

    static void playTo(EditorFixture& editor, int frame)
    {
        editor.play().seek(frame);
        QTRY_VERIFY(!editor.play().isReplaying());
    }

    static void buildTower(EditorFixture& editor, int frame, Cell site)
    {
        playTo(editor, frame);
        auto& offers = editor.find<QTreeWidget>("Offers", &editor.panel("commands"));
        editor.click(offers,
                     offers.indexFromItem(offers.findItems("Arrow Tower", Qt::MatchExactly).at(0)));
        editor.click(site);
    }

    static void mendTheMarch(EditorFixture& editor)
    {
        auto& table = editor.find<QAbstractItemView>("Triggers", &editor.panel("triggers"));
        editor.click(table, table.model()->index(4, 1));
        editor.trigger("play.why");
        editor.canvas().setView({{22, 27}, 18});
        editor.photograph("tutorial-starcraft-why");
        const QString answer = editor.find<QTextBrowser>("play.why").toPlainText();
        QVERIFY2(answer.contains("March") && answer.contains("preserve", Qt::CaseInsensitive),
                 qPrintable(answer));
        addAction(editor, "Preserve");
        QTRY_VERIFY(!editor.play().isReplaying());
    }

private slots:
    void itIsMadeFromNothingAndWonOnlyWithTowers()
    {
        EditorFixture editor;
        makeTheMap(editor);
        QVERIFY(test::canWalk(editor.scenario(), {4, 32}, {60, 32}));
        QVERIFY(!test::canWalk(editor.scenario(), {4, 32}, {32, 22}));
        writeTheTriggers(editor);

        constexpr int longEnough = 4000;
        editor.trigger("play.start");
        editor.trigger("play.pause");
        playTo(editor, 10);
        editor.push("Dismiss");
        editor.click(Cell{32, 22});
        buildTower(editor, 20, {32, 25});
        buildTower(editor, 120, {28, 25});
        buildTower(editor, 220, {36, 25});
        playTo(editor, 1150);
        mendTheMarch(editor);
        buildTower(editor, 1150, {24, 25});
        buildTower(editor, 1300, {40, 25});
        playTo(editor, longEnough);
        QVERIFY(editor.play().session().outcome() == Outcome::Won);
        QVERIFY(editor.play().session().state().scan().kills.at(0, {UnitKind::men}) >= 17);

        const QTemporaryDir folder;
        editor.triggerWithFile("play.save-commands", folder.filePath("won.input"));
        editor.trigger("play.stop");
        editor.triggerWithFile("file.save-as", folder.filePath("defence.sortie.yaml"));
        const QString sample = "resources/samples/canyon-defence.sortie.yaml";
        const QByteArray made = test::contentsOf(folder.filePath("defence.sortie.yaml"));
        if (withoutVariants(made) != withoutVariants(test::contentsOf(test::sourcePath(sample))))
            test::verifyGeneratedFile(sample, made);

        // The file that the game would get plays the same.
        const QString map = folder.filePath("defence.scx");
        editor.triggerWithFile("file.export", map);
        QVERIFY(test::runSortie({"play", map}).out.contains("result\tP1\tdefeat"));
        QVERIFY(test::runSortie({"play", map, "--input", folder.filePath("won.input")})
                    .out.contains("result\tP1\tvictory"));
    }
};

SORTIE_SUITE(TowerDefenceTest)
#include "tower_defence_test.moc"
