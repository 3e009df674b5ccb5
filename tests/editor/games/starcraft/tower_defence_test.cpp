// Makes the sample canyon-defence from File > New, as a map maker would, and plays it.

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
#include <QTreeWidget>

using namespace sortie;
using test::EditorFixture;

namespace {

constexpr const char* defenceTriggers = R"(
Trigger("Player 1"){
Conditions:
	Always();
Actions:
	Comment("Start");
	Set Mission Objectives("\x004Stop three waves.\r\n\x002Your \x007Mason\x002 builds \x003Arrow Towers\x002.");
	Display Text Message(Always Display, "\x013\x004Build \x003Arrow Towers\x004 along the cliff. They come from the \x006west\x004.");
	Set Resources("Player 1", Set To, 150, ore);
	Set Score("Player 1", Set To, 5, Custom);
	Leader Board Points("\x007Lives", Custom);
	Leaderboard Computer Players(disabled);
	Set Countdown Timer(Set To, 30);
}

Trigger("Player 1"){
Conditions:
	Countdown Timer(At most, 0);
	Deaths("Player 1", "Flag", Exactly, 0);
Actions:
	Comment("Wave 1");
	Set Deaths("Player 1", "Flag", Add, 1);
	Create Unit("Player 2", "Runner", 6, "Nest");
	Display Text Message(Always Display, "\x013\x004Wave 1: six \x006Runners");
	Set Countdown Timer(Set To, 35);
}

Trigger("Player 1"){
Conditions:
	Countdown Timer(At most, 0);
	Deaths("Player 1", "Flag", Exactly, 1);
Actions:
	Comment("Wave 2");
	Set Deaths("Player 1", "Flag", Add, 1);
	Create Unit("Player 2", "Runner", 9, "Nest");
	Set Resources("Player 1", Add, 100, ore);
	Display Text Message(Always Display, "\x013\x004Wave 2: nine \x006Runners");
	Set Countdown Timer(Set To, 35);
}

Trigger("Player 1"){
Conditions:
	Countdown Timer(At most, 0);
	Deaths("Player 1", "Flag", Exactly, 2);
Actions:
	Comment("Wave 3");
	Set Deaths("Player 1", "Flag", Add, 1);
	Create Unit("Player 2", "Brute", 6, "Nest");
	Display Text Message(Always Display, "\x013\x004The last wave: six \x006Brutes");
}

Trigger("Player 1"){
Conditions:
	Bring("Player 2", "Men", "Nest", At least, 1);
Actions:
	Comment("March");
	Order("Player 2", "Men", "Nest", "Gate", move);
	Preserve Trigger();
}

Trigger("Player 1"){
Conditions:
	Bring("Player 2", "Men", "Gate", At least, 1);
Actions:
	Comment("Leak");
	Remove Unit At Location("Player 2", "Men", 1, "Gate");
	Set Score("Player 1", Subtract, 1, Custom);
	Display Text Message(Always Display, "\x006One got through.");
	Preserve Trigger();
}

Trigger("Player 1"){
Conditions:
	Score("Player 1", Custom, At most, 0);
Actions:
	Comment("Overrun");
	Defeat();
}

Trigger("Player 1"){
Conditions:
	Deaths("Player 1", "Flag", At least, 3);
	Command("Player 2", "Men", At most, 0);
	Score("Player 1", Custom, At least, 1);
Actions:
	Comment("Held");
	Victory();
}
)";

} // namespace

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

    static void makeDefence(EditorFixture& editor)
    {
        editor.createNew(starCraftRuleset());
        editor.showSettings("Basics");
        editor.fill(editor.find<QLineEdit>("Title", &editor.panel("settings")), "Canyon defence");
        editor.showSettings("Players");
        editor.choose(editor.find<QComboBox>("Player 1: Race"), "Protoss");
        editor.choose(editor.find<QComboBox>("Player 2: Control"), "Computer");
        editor.choose(editor.find<QComboBox>("Player 2: Force"), "Force 2");
        for (int player = 3; player <= 8; ++player)
            editor.choose(editor.find<QComboBox>(QString("Player %1: Control").arg(player)),
                          "Inactive");

        paintCanyon(editor);
        addLocation(editor, "Nest", {2, 29}, {7, 32});
        addLocation(editor, "Gate", {57, 29}, {62, 32});
        place(editor, "Start Location", {32, 20});
        place(editor, "Protoss Forge", {32, 17});
        place(editor, "Protoss Pylon", {27, 21});
        place(editor, "Protoss Pylon", {37, 21});
        place(editor, "Protoss Probe", {32, 22});
        editor.choose(editor.find<QComboBox>("Owner of new objects"), "Player 2");
        place(editor, "Start Location", {4, 37});

        setFigures(editor, "protoss probe", {{"Name", "<07>Mason"}});
        setFigures(editor, "photon cannon",
                   {{"Name", "<03>Arrow Tower"},
                    {"Minerals", "50"},
                    {"Time", "75"},
                    {"Ground damage", "60"}});
        setFigures(editor, "zerg zergling", {{"Name", "<06>Runner"}});
        setFigures(editor, "zerg ultralisk", {{"Name", "<06>Brute"}, {"Hit points", "110"}});

        editor.find<QPlainTextEdit>("Trigger text", &editor.panel("trigger-text")).setFocus();
        QApplication::clipboard()->setText(defenceTriggers);
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(editor.scenario().triggers.size(), 8);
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

private slots:
    void itIsMadeFromNothingAndWonOnlyWithTowers()
    {
        EditorFixture editor;
        makeDefence(editor);
        QVERIFY(test::canWalk(editor.scenario(), {4, 32}, {60, 32}));
        QVERIFY(!test::canWalk(editor.scenario(), {4, 32}, {32, 22}));

        const QTemporaryDir folder;
        editor.triggerWithFile("file.save-as", folder.filePath("defence.sortie.yaml"));
        editor.waitForJobs();
        const QString sample = "resources/samples/canyon-defence.sortie.yaml";
        const QByteArray made = test::contentsOf(folder.filePath("defence.sortie.yaml"));
        if (withoutVariants(made) != withoutVariants(test::contentsOf(test::sourcePath(sample))))
            test::verifyGeneratedFile(sample, made);

        // What is played is the file that the game would get.
        editor.triggerWithFile("file.export", folder.filePath("defence.scx"));
        editor.waitForJobs();
        editor.open(folder.filePath("defence.scx"));
        constexpr int longEnough = 4000;
        editor.trigger("play.start");
        editor.trigger("play.pause");
        playTo(editor, longEnough);
        QVERIFY(editor.play().session().outcome() == Outcome::Lost);
        editor.trigger("play.stop");

        editor.trigger("play.start");
        editor.trigger("play.pause");
        playTo(editor, 10);
        editor.click(Cell{32, 22});
        buildTower(editor, 20, {32, 25});
        buildTower(editor, 120, {28, 25});
        buildTower(editor, 220, {36, 25});
        buildTower(editor, 1100, {24, 25});
        buildTower(editor, 1250, {40, 25});
        playTo(editor, longEnough);
        QVERIFY(editor.play().session().outcome() == Outcome::Won);
        QVERIFY(editor.play().session().state().scan().kills.at(0, {UnitKind::men}) >= 17);
    }
};

SORTIE_SUITE(TowerDefenceTest)
#include "tower_defence_test.moc"
