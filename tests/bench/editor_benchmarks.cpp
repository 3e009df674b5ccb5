#include "editor/app/games.h"
#include "editor/app/shell/shell.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"
#include "editor/tools/tool_settings.h"
#include "tests/bench/measure.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

#include <stdexcept>

namespace sortie::bench {
namespace {

struct FreshSettings {
    FreshSettings() { QSettings().clear(); }
};

/// The whole editor on one project, with a canvas of 1920 by 1080 pixels.
class TimedEditor : public QObject, FreshSettings {
public:
    explicit TimedEditor(Project project)
    {
        project.path.clear();
        canvas().setFixedSize(1920, 1080);
        canvas().installEventFilter(this);
        shell.window()->resize(2500, 1440);
        shell.window()->show();
        shell.addDocument(std::move(project));
        waitUntilWhole();
    }

    [[nodiscard]] Canvas& canvas() const { return shell.canvas(); }
    [[nodiscard]] Document& document() const { return *shell.document(); }

    /// Looks at the middle of the map. A scale of 0 shows all of it.
    void zoomTo(double scale)
    {
        canvas().fit(document().currentFloor().bounds);
        if (scale > 0)
            canvas().setView({canvas().view().centre, scale});
        canvas().update();
        waitUntilWhole();
    }

    void waitUntilWhole()
    {
        do
            waitUntilDrawn();
        while (document().renderer().showsStandIns());
    }

    void waitUntilDrawn()
    {
        for (m_drawn = false; !m_drawn;)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void sendMouse(QEvent::Type type, QPointF position) const
    {
        QMouseEvent event(type, position, position,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QCoreApplication::sendEvent(&canvas(), &event);
    }

    Shell shell{gameInstallers()};

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_drawn = m_drawn || event->type() == QEvent::Paint;
        return false;
    }

    bool m_drawn = false;
};

constexpr int stepsInLap = 100;

QPointF onCircle(int step, double radius)
{
    const double laps = double(step) / stepsInLap;
    return QPointF(qCos(2 * M_PI * laps), qSin(2 * M_PI * laps)) * radius;
}

void timePanning(benchmark::State& state, TimedEditor& editor)
{
    const View start = editor.canvas().view();
    int step = 0;
    const auto pan = [&] {
        editor.canvas().setView({start.centre + onCircle(++step, 300) / start.scale, start.scale});
        editor.canvas().update();
        editor.waitUntilDrawn();
    };
    while (step < stepsInLap) {
        pan();
        editor.canvas().update();
        editor.waitUntilWhole();
    }
    timeEach(state, pan);
}

void timePanningWithGrid(benchmark::State& state, TimedEditor& editor)
{
    editor.shell.action("view.grid")->trigger();
    timePanning(state, editor);
}

void timePainting(benchmark::State& state, TimedEditor& editor)
{
    const Rules& rules = editor.document().rules();
    const TileSet* water = rules.findTileSet(u"W1");
    editor.shell.services().toolSettings.takeStamp(
        {TileGrid(1, 1, water ? Tile{water->id} : Tile{rules.tileSets.back().id, 47})});
    // To and fro across the middle of the canvas, and never over a cell twice.
    const double stride = std::max(26.0, editor.canvas().view().scale);
    const int stepsInRow = qFloor(960 / stride);
    const auto placeAt = [&](int step) {
        const auto [row, along] = std::div(step, stepsInRow);
        return QPointF(480 + stride * (row % 2 == 0 ? along : stepsInRow - 1 - along),
                       60 + 64 * row);
    };
    int step = 0;
    editor.sendMouse(QEvent::MouseButtonPress, placeAt(0));
    editor.waitUntilDrawn();
    timeEach(state, [&] {
        // A move that paints nothing repaints nothing, and would flatter the median.
        const Floor before = editor.document().currentFloor();
        while (editor.document().currentFloor() == before) {
            if (!editor.canvas().rect().contains(placeAt(++step).toPoint()))
                throw std::runtime_error("The brush ran out of cells to paint");
            editor.sendMouse(QEvent::MouseMove, placeAt(step));
        }
        editor.waitUntilDrawn();
    });
    editor.sendMouse(QEvent::MouseButtonRelease, placeAt(step));
}

void timePlaying(benchmark::State& state, TimedEditor& editor)
{
    const View view = editor.canvas().view();
    editor.shell.action("play.start")->trigger();
    editor.canvas().setView(view);
    for (int frame = 0; frame < 10; ++frame)
        editor.waitUntilWhole();
    timeEach(state, [&] { editor.waitUntilDrawn(); });
}

void addRepaintBenchmarks(const QString& map, const QString& path)
{
    using Activity = void (*)(benchmark::State&, TimedEditor&);
    const std::array<std::pair<QString, Activity>, 4> activities{
        {{"panning", timePanning},
         {"panning-grid", timePanningWithGrid},
         {"painting", timePainting},
         {"playing", timePlaying}}};
    for (const auto& activity : activities) {
        for (const double scale : {0.0, 7.3, 24.0, 64.0}) {
            const QString name = QString("repaint/%1/%2/%3").arg(activity.first, map).arg(scale);
            add(name, activity.first.startsWith("panning") ? 200 : 100,
                [=](benchmark::State& state) {
                    Project project = opened(path);
                    project.scenario = endless(project.scenario);
                    TimedEditor editor(project);
                    editor.zoomTo(scale);
                    activity.second(state, editor);
                });
        }
    }
}

/// Makes an edit and undoes it by turns.
void addEditBenchmark(const QString& name, const QString& path,
                      const std::function<void(Scenario&)>& edit)
{
    add("edit/" + name, 20, [=](benchmark::State& state) {
        TimedEditor editor(opened(path));
        editor.shell.raisePanel("triggers");
        editor.zoomTo(0);
        Document& document = editor.document();
        if (!document.scenario().triggers.isEmpty())
            document.select({document.scenario().triggers.atPosition(0).id});
        QCoreApplication::processEvents();
        timeEach(state, [&] {
            if (document.isModified())
                document.undoStack()->undo();
            else
                document.edit(name, edit);
            editor.waitUntilDrawn();
        });
    });
}

void addEditBenchmarks(const Inputs& inputs)
{
    addEditBenchmark("large/tile", inputs.largeMap, [](Scenario& scenario) {
        Floor& floor = scenario.floors.edit(scenario.firstFloor().id);
        floor.layers.edit(floor.layers.atPosition(0).id).tiles.set({500, 500}, {});
    });
    addEditBenchmark("large/move", inputs.largeMap, [](Scenario& scenario) {
        scenario.objects.edit(scenario.objects.atPosition(0).id).position = centreOf({500, 500});
    });
    addEditBenchmark("large/delete", inputs.largeMap, [](Scenario& scenario) {
        scenario.objects.remove(scenario.objects.atPosition(0).id);
    });
    addEditBenchmark("triggers/rename", inputs.mostTriggers, [](Scenario& scenario) {
        scenario.triggers.edit(scenario.triggers.atPosition(0).id).name = {"Renamed"};
    });
    addEditBenchmark("triggers/delete", inputs.mostTriggers, [](Scenario& scenario) {
        scenario.triggers.remove(scenario.triggers.atPosition(1).id);
    });
}

} // namespace

void addEditorBenchmarks(const Inputs& inputs)
{
    addRepaintBenchmarks("mission", inputs.largestMission);
    addRepaintBenchmarks("large", inputs.largeMap);
    addEditBenchmarks(inputs);
    add("f5", 3, [inputs](benchmark::State& state) {
        std::optional<TimedEditor> editor;
        timeEach(
            state,
            [&] {
                editor->shell.action("play.start")->trigger();
                editor->waitUntilDrawn();
            },
            [&] { editor.emplace(opened(inputs.largestMission)); });
    });
}

} // namespace sortie::bench
