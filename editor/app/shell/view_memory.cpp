// Each document keeps its view while another is in front. Each file, and the window, keep theirs
// between runs.

#include "editor/app/shell/shell.h"
#include "editor/app/shell/shell_parts.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"

#include <QEvent>
#include <QScreen>

namespace sortie {
namespace {

constexpr double smallestFirstScale = 10;
const Preference<QByteArray> geometryPreference{"window/geometry"};

/// A square at the view's centre, whose side is its scale.
Preference<QRectF> viewPreference(const Document& document)
{
    return {perFileKey("views", document.project().path)};
}

std::optional<Point> openingPlaceOf(const Scenario& scenario, const EditorExtensions& extensions)
{
    for (const auto placeOf : extensions.openingPlaces) {
        if (const std::optional<Point> place = placeOf(scenario))
            return place;
    }
    const Waypoint* home = scenario.waypoints.find(homeWaypoint);
    return home ? std::optional(centreOf(home->cell)) : std::nullopt;
}

/// The whole map if that can be read, and otherwise where the game starts.
void showFirstView(Canvas& canvas, const Document& document, const EditorExtensions& extensions)
{
    canvas.fit(document.currentFloor().bounds);
    const View whole = canvas.view();
    if (whole.scale >= smallestFirstScale)
        return;
    const std::optional<Point> home = openingPlaceOf(document.scenario(), extensions);
    constexpr double scale = 16;
    const CellRect bounds = document.currentFloor().bounds.grown(1);
    const QPointF wanted = home ? inCells(*home) - whole.centre : QPointF();
    const auto inside = [](double offset, int cells, int pixels) {
        const double room = std::max(0.0, (cells - pixels / scale) / 2);
        return std::clamp(offset, -room, room);
    };
    canvas.setView({whole.centre
                        + QPointF(inside(wanted.x(), bounds.width, canvas.width()),
                                  inside(wanted.y(), bounds.height, canvas.height())),
                    scale});
}

/// Shows the first view, and again if the window is resized before that view has been changed. The
/// system may maximise the window only after a file has opened in it.
class FirstView : public QObject {
public:
    FirstView(Shell& shell, const EditorExtensions& extensions)
        : QObject(&shell), m_shell(shell), m_extensions(extensions)
    {
        shell.window()->installEventFilter(this);
        connect(&shell, &Shell::documentChanged, this, [this] { m_shown.reset(); });
    }

    void show()
    {
        showFirstView(m_shell.canvas(), *m_shell.document(), m_extensions);
        m_shown = m_shell.canvas().view();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        // The layout has had the event already, so the canvas has its new size.
        if (event->type() == QEvent::Resize && m_shown == m_shell.canvas().view()
            && m_shell.mode() == Mode::Edit)
            show();
        return false;
    }

private:
    Shell& m_shell;
    const EditorExtensions& m_extensions;
    std::optional<View> m_shown;
};

void keepWindowPlace(Shell& shell)
{
    MainWindow* window = shell.window();
    if (!window->restoreGeometry(shell.preferences().get(geometryPreference)))
        window->resize(window->screen()->availableSize() * 0.95);
    QObject::connect(window, &MainWindow::closing, [&shell, window] {
        shell.preferences().set(geometryPreference, window->saveGeometry());
        shell.panels().rememberLayout();
    });
}

} // namespace

void showWindowAsLastTime(Shell& shell)
{
    if (shell.preferences().get(geometryPreference).isEmpty())
        shell.window()->showMaximized();
    else
        shell.window()->show();
}

void installViewMemory(Shell& shell, const EditorExtensions& extensions)
{
    keepWindowPlace(shell);
    const auto views = std::make_shared<QHash<const Document*, View>>();
    QObject::connect(&shell, &Shell::documentAdded, [views](const Document* document) {
        views->remove(document); // One that was closed may have had this address.
    });
    QObject::connect(&shell, &Shell::leavingDocument, [&shell, views](const Document* document) {
        const View view = shell.canvas().view();
        views->insert(document, view);
        if (!document->project().path.isEmpty())
            shell.preferences().set(viewPreference(*document),
                                    QRectF(view.centre, QSizeF(view.scale, view.scale)));
    });
    QObject::connect(
        &shell, &Shell::documentShown,
        [&shell, views, first = new FirstView(shell, extensions)](const Document* document) {
            const QRectF stored = shell.preferences().get(viewPreference(*document));
            if (views->contains(document))
                shell.canvas().setView(views->value(document));
            else if (stored.isValid())
                shell.canvas().setView({stored.topLeft(), stored.width()});
            else
                first->show();
        });
}

} // namespace sortie
