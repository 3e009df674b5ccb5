// Follows docs/tutorial.md with the mouse and the keys. With SORTIE_SCREENSHOTS naming a folder, it
// also takes the page's pictures, and the frames of the README's animation.

#include "core/play/trace_text.h"
#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QSlider>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QTextBrowser>

using namespace sortie;
using namespace sortie::test;

namespace {

/// Writes the map and Why under a caption, as film-000.png and so on, ten frames to a second.
class Film {
public:
    explicit Film(EditorFixture& editor) : m_editor(editor) {}

    void caption(const QString& text) { m_caption = text; }
    void showPaused() { m_isRunning = false; }

    /// Where the mouse is drawn.
    void point(const QWidget& widget, QPoint position)
    {
        m_mouse = widget.mapTo(&m_editor.window(), position);
    }

    void shoot(int frames = 1)
    {
        const QString folder = qEnvironmentVariable("SORTIE_SCREENSHOTS");
        if (folder.isEmpty())
            return;
        const auto nextPath = [&] {
            return folder + QString("/film-%1.png").arg(m_frames++, 3, 10, QChar('0'));
        };
        const QString first = nextPath();
        QVERIFY(picture().save(first, nullptr, 80));
        for (int frame = 1; frame < frames; ++frame)
            QVERIFY(QFile::copy(first, nextPath()));
    }

private:
    [[nodiscard]] QImage picture() const
    {
        constexpr int strip = 44;
        std::ignore = m_editor.picture();
        const QMainWindow& main = m_editor.window();
        const QRect shown(
            QPoint(m_editor.canvas().mapTo(&main, QPoint()).x(), main.menuBar()->height()),
            main.statusBar()->geometry().topRight());
        // The test steps the game, but the film shows it running.
        m_editor.play().setPaused(!m_isRunning);
        const QPixmap window = m_editor.window().grab(shown);
        m_editor.play().setPaused(true);
        QImage image(window.size() + QSize(0, strip), QImage::Format_RGB32);
        image.fill(QColor(0x1d, 0x2a, 0x3a));
        QPainter painter(&image);
        painter.drawPixmap(0, strip, window);
        QFont font = painter.font();
        font.setPixelSize(21);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(QRect(0, 0, image.width(), strip), Qt::AlignCenter, m_caption);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(m_mouse - shown.topLeft() + QPoint(0, strip));
        painter.setPen(QPen(Qt::black, 1.5));
        painter.setBrush(Qt::white);
        painter.drawPolygon(
            QPolygon({{0, 0}, {0, 21}, {5, 17}, {9, 25}, {12, 23}, {9, 16}, {15, 15}}));
        return image;
    }

    EditorFixture& m_editor;
    QString m_caption;
    QPoint m_mouse;
    int m_frames = 0;
    bool m_isRunning = true;
};

} // namespace

class TutorialTest : public QObject {
    Q_OBJECT

    static constexpr Cell start{48, 64};
    static constexpr Cell crossroads{60, 64};
    static constexpr Cell outpost{78, 61};

    std::unique_ptr<EditorFixture> m_editor;

    void choose(const QString& field, const QString& text, const QString& within = {}) const
    {
        QWidget* parent = within.isEmpty() ? nullptr : &m_editor->find<QWidget>(within);
        m_editor->choose(m_editor->find<QComboBox>(field, parent), text);
    }

    void place(const QString& key, const QString& house, Cell cell) const
    {
        m_editor->chooseFromPalette(key);
        choose("Owner of new objects", house);
        m_editor->click(cell);
    }

    void layTerrain(const QString& kind, Cell from, Cell to) const
    {
        m_editor->trigger("tool.terrain-line");
        choose("Kind of terrain", kind);
        m_editor->drag(from, to);
    }

    void drawTheMap() const
    {
        layTerrain("Road", {41, 64}, {87, 64});
        layTerrain("Road", {60, 50}, {60, 78});
        m_editor->chooseFromPalette("D19");
        m_editor->click(crossroads);
        layTerrain("Cliff", {42, 58}, {55, 54});
        layTerrain("Shore", {66, 77}, {86, 68});
        m_editor->chooseFromPalette("W1");
        m_editor->trigger("tool.fill");
        m_editor->click(Cell{83, 74});
        m_editor->chooseFromPalette("TC01");
        m_editor->drag({46, 70}, {56, 72});
        m_editor->drag({65, 56}, {72, 55});
    }

    void makeTheTeam() const
    {
        m_editor->trigger("team.new");
        m_editor->fill(m_editor->find<QLineEdit>("Name"), "armr");
        m_editor->push("Add member");
        m_editor->type("2TNK\n");
        m_editor->fill(m_editor->find<QAbstractSpinBox>("Count 1"), "3");
        m_editor->trigger("tool.route");
        m_editor->click(Cell{60, 54});
        m_editor->click(crossroads);
    }

    void makeTheTrigger() const
    {
        m_editor->trigger("trigger.new-event");
        m_editor->fill(m_editor->find<QLineEdit>("Name"), "rnf1");
        choose("Event 1", "Entered by");
        choose("House", "Greece", "Event 1");
        choose("Combine", "And");
        choose("Event 2", "Elapsed time");
        m_editor->fill(m_editor->find<QAbstractSpinBox>("Time"), "1:00");
        choose("Action 1", "Reinforce");
        choose("Team", "armr", "Action 1");
        m_editor->trigger("tool.tag");
        m_editor->drag(crossroads.moved(0, -1), crossroads.moved(0, 1));
    }

    /// Lets the paused game run at its top speed until `frame` has gone by.
    void playUntil(const PlayMode& play, int frame) const
    {
        m_editor->trigger("play.pause");
        QTRY_VERIFY_WITH_TIMEOUT(play.session().frame() > frame || play.session().outcome(),
                                 120'000);
        if (!play.isPaused() && !play.session().outcome())
            m_editor->trigger("play.pause");
    }

private slots:
    void cleanup() { m_editor.reset(); }

    void crossroadsIsBuiltWonAndExportedByHand()
    {
        m_editor = std::make_unique<EditorFixture>();
        m_editor->createNew(redAlertRuleset(), 40, 24);
        drawTheMap();
        place("JEEP", "Greece", start);
        place("POWR", "USSR", outpost);
        place("E1", "USSR", outpost.moved(-2, 2));
        makeTheTeam();
        m_editor->trigger("view.fit");
        m_editor->photograph("tutorial-team");
        makeTheTrigger();
        QCOMPARE(m_editor->find<QWidget>("Summary").property("text"),
                 "When Greece enters one of 3 cells and 1:00 has passed, reinforce with armr");
        m_editor->trigger("panel.triggers");
        m_editor->click(m_editor->find<QWidget>("Summary")); // Scrolls to it.
        m_editor->photograph("tutorial-trigger");
        m_editor->trigger("recipe.destroy-all");
        m_editor->push("Dismiss");

        const PlayMode& play = m_editor->play();
        m_editor->trigger("play.start");
        m_editor->trigger("play.pause");
        m_editor->trigger("play.see-through-shroud");
        m_editor->click(start);
        m_editor->click(crossroads.moved(3, 0), Qt::RightButton);
        choose("Playback speed", "16×");
        playUntil(play, 300);
        auto& triggers =
            m_editor->find<QAbstractItemView>("Triggers", &m_editor->panel("triggers"));
        m_editor->click(triggers, triggers.model()->index(0, 1));
        m_editor->trigger("play.why");
        m_editor->photograph("tutorial-play");
        choose("Playback speed", "64×");
        playUntil(play, 1500);
        m_editor->drag({56, 60}, {64, 68});
        QCOMPARE(play.selection().size(), 4U);
        m_editor->click(outpost, Qt::RightButton);
        playUntil(play, 3000);
        // The plant may leave survivors, who flee where the dice take them.
        while (!play.session().outcome() && play.session().frame() < 9000) {
            const World& world = play.session().world();
            const auto survivor = std::ranges::find_if(world.entities, [&](const Entity& each) {
                return each.isActive() && each.house != world.player;
            });
            if (survivor != world.entities.end())
                m_editor->click(survivor->cell(), Qt::RightButton);
            playUntil(play, play.session().frame() + 150);
        }
        QCOMPARE(play.session().outcome(), Outcome::Won);
        const QString played =
            traceLines(play.history()->trace(), play.session().scenario(), play.session().rules());
        QVERIFY2(played.contains("900\tfire\trnf1\t"), qPrintable(played));

        const QTemporaryDir folder;
        m_editor->triggerWithFile("play.save-commands", folder.filePath("won.input"));
        m_editor->trigger("play.stop");
        m_editor->triggerWithFile("file.export", folder.filePath("crossroads.ini"));
        const ProgramRun run = runSortie(
            {"play", folder.filePath("crossroads.ini"), "--input", folder.filePath("won.input")});
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, played);
        const ProgramRun check = runSortie({"check", folder.filePath("crossroads.ini")});
        QVERIFY2(check.status == 0 && !check.out.contains("warning:"), qPrintable(check.out));
    }

    void theSecondMissionHasObjectivesDifficultiesAndAnEnemy()
    {
        m_editor = std::make_unique<EditorFixture>();
        EditorFixture& editor = *m_editor;
        const Cell church{44, 72};
        const Cell radar{62, 52};
        editor.createNew(redAlertRuleset(), 56, 40);
        layTerrain("River", {34, 63}, {94, 63});
        layTerrain("Road", {48, 78}, {76, 50});
        editor.trigger("tool.scatter");
        editor.drag({42, 50}, {52, 52});
        editor.trigger("tool.ore-field");
        editor.drag({88, 56}, {88, 53});
        place("V01", "Neutral", church);
        place("DOME", "USSR", radar);
        place("E1", "USSR", radar.moved(0, 3));
        for (const int x : {56, 57, 58, 59, 60, 61})
            place("2TNK", "Greece", {x, 75});

        editor.trigger("tool.select");
        editor.click(church, Qt::RightButton); // The first of three clicks.
        editor.chooseFromMenu({"New Trigger: When Destroyed", "Show a Message"});
        editor.type("The church has fallen.\t");
        const QString summary = editor.find<QWidget>("Summary").property("text").toString();
        QVERIFY2(summary.startsWith("When Church at ")
                     && summary.endsWith(" is destroyed, show “The church has fallen.”"),
                 qPrintable(summary));

        editor.click(radar, Qt::RightButton);
        editor.chooseFromMenu({"New Objective", "Destroy"});
        editor.type("Destroy the radar.\t");
        choose("Action 2", "Wait");
        editor.fill(editor.find<QAbstractSpinBox>("Time"), "6s");
        choose("Action 3", "Reveal the map");
        m_editor->photograph("tutorial-objective");
        editor.click(radar.moved(0, 3));
        editor.push("Easy");
        editor.click(Cell{80, 50});
        editor.trigger("recipe.enemy-base");
        editor.push("Dismiss");
        editor.trigger("panel.schedule");

        const PlayMode& play = editor.play();
        choose("Difficulty", "Easy");
        editor.trigger("play.start");
        editor.trigger("play.pause");
        editor.play().seek(0); // However many frames have passed, the order comes in the first.
        QVERIFY(std::ranges::none_of(play.session().world().entities, [](const Entity& each) {
            return each.is(ObjectKind::Infantry);
        }));
        editor.trigger("play.see-through-shroud");
        editor.trigger("order.select-army");
        editor.click(radar, Qt::RightButton);
        choose("Playback speed", "64×");
        playUntil(play, 3000);
        QCOMPARE(play.session().outcome(), Outcome::Won);

        const QTemporaryDir folder;
        editor.trigger("play.stop");
        editor.triggerWithFile("file.export", folder.filePath("radar.ini"));
        for (const char* name : {"easy/radar.ini", "radar.ini", "hard/radar.ini"}) {
            const ProgramRun check = runSortie({"check", folder.filePath(name)});
            QVERIFY2(check.status == 0, qPrintable(check.out + check.err));
        }
    }

    void aTaggedCellOfTheSampleLeadsToItsTrigger()
    {
        m_editor = std::make_unique<EditorFixture>(QSize(1900, 1030));
        m_editor->openSample("crossroads");
        m_editor->click(crossroads.moved(0, -1));
        QCOMPARE(m_editor->find<QLineEdit>("Name").text(), "rnf1");
        m_editor->document().select({m_editor->scenario().triggers.atPosition(0).id});
        m_editor->click(m_editor->find<QAbstractButton>("Objects", &m_editor->panel("palette")));
        m_editor->hover({38, 70});
        m_editor->photograph("crossroads");
    }

    void theSampleIsPlayedAskedAboutAndRewound()
    {
        EditorFixture editor({1280, 700});
        editor.openSample("crossroads");
        PlayMode& play = editor.play();
        Canvas& canvas = editor.canvas();
        Film film(editor);
        const auto pointAt = [&](Cell cell) {
            film.point(canvas, canvas.viewport().toView(centreOf(cell)).toPoint());
        };
        const auto run = [&](int until, int step) {
            while (play.session().frame() < until) {
                play.seek(play.session().frame() + step);
                film.shoot();
            }
        };
        editor.trigger("play.start");
        editor.trigger("play.pause");
        play.seek(0);
        editor.trigger("play.see-through-shroud");
        auto& triggers = editor.find<QAbstractItemView>("Triggers", &editor.panel("triggers"));
        canvas.setView({{57, 60.5}, 24});

        film.caption("F5 plays the mission, on the map that you edit");
        editor.click(start);
        pointAt(start);
        film.shoot(10);
        editor.click(crossroads.moved(2, 0), Qt::RightButton);
        pointAt(crossroads.moved(2, 0));
        run(180, 10);
        film.shoot(5);

        film.caption("No tanks? F8 says why the trigger has not fired");
        const QModelIndex rnf1 = triggers.model()->index(0, 1);
        editor.click(triggers, rnf1);
        film.point(*triggers.viewport(), triggers.visualRect(rnf1).center());
        editor.trigger("play.why");
        const auto& why = editor.find<QTextBrowser>("play.why");
        QVERIFY2(why.toPlainText().contains("rnf1 has not fired"), qPrintable(why.toPlainText()));
        film.shoot(35);
        run(900, 60);
        film.caption("At 1:00 it fires, and the tanks roll in");
        run(1200, 15);
        film.shoot(10);
        QVERIFY(!why.toPlainText().contains("has not fired"));

        film.caption("Drag the time slider to go back to any frame");
        film.showPaused();
        auto& slider = editor.find<QSlider>("play.timeline");
        const auto place = [&](int frame) {
            return QPoint(slider.width() * frame / slider.maximum(), slider.height() / 2);
        };
        QTest::mousePress(&slider, Qt::LeftButton, {}, place(1200));
        for (int frame = 1200; frame >= 60; frame -= frame > 900 || frame <= 180 ? 20 : 90) {
            QTest::mouseMove(&slider, place(frame));
            film.point(slider, place(frame));
            film.shoot(frame == 1200 ? 10 : 1);
        }
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, place(60));
        film.shoot(20);
        QVERIFY(play.session().frame() < 100);
        QVERIFY(why.toPlainText().contains("rnf1 has not fired"));
    }
};

SORTIE_SUITE(TutorialTest)
#include "tutorial_test.moc"
