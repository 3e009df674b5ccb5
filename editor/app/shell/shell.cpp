#include "editor/app/shell/shell.h"

#include "editor/app/assembly.h"
#include "editor/app/dialogs/dialogs.h"
#include "editor/app/files/opening.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/theme.h"
#include "editor/workbench/document_tabs.h"
#include "editor/workbench/job_runner.h"
#include "editor/workbench/notice_stack.h"

#include <QApplication>
#include <QLayout>
#include <QStatusBar>

namespace sortie {
namespace {

void focusFirstControl(QWidget& panel)
{
    QList<QWidget*> widgets = focusChainOf(panel);
    widgets.prepend(&panel);
    const auto first = std::ranges::find_if(widgets, [](const QWidget* widget) {
        return widget->isVisible() && widget->isEnabled()
               && (widget->focusProxy() || (widget->focusPolicy() & Qt::ClickFocus) != 0);
    });
    if (first != widgets.end())
        (*first)->setFocus(Qt::ShortcutFocusReason); // Selects an old search, to be typed over.
}

} // namespace

Shell::Shell(const std::vector<GameInstaller>& games, QString gameFolder)
    : m_preferences(std::make_unique<Preferences>()), m_gameFolder(std::move(gameFolder))
{
    applyTheme(m_preferences->get(preference::theme));
    m_window = std::make_unique<MainWindow>();
    m_bars = std::make_unique<ActionBars>(*m_window);
    m_actions = std::make_unique<ActionRegistry>(*m_window, *m_preferences);
    m_panels = std::make_unique<PanelHost>(*m_window, *m_preferences);
    m_tools = std::make_unique<ToolBox>(canvas(), m_bars->optionsArea());
    m_jobs = new JobRunner(m_window.get());

    connect(&m_window->tabs(), &DocumentTabs::frontChanged, this,
            [this] { follow(m_window->tabs().current()); });
    connect(m_preferences.get(), &Preferences::changed, this, [this](const QString& key) {
        if (key == preference::theme.key)
            applyTheme(m_preferences->get(preference::theme));
        if (key == preference::gameFolder.key)
            m_gameFolder.clear();
    });

    m_services.emplace(assembleEditor(*this, m_extensions, games));
    refreshAvailability();
    updateTitle();
}

Shell::~Shell()
{
    m_jobs->finishWrites();
    m_window->tabs().disconnect(this);
    follow(nullptr);
    delete m_jobs;
    canvas().setTool(nullptr);

    // Panels and tools use the services, so they end first.
    m_tools.reset();
    m_panels.reset();
    m_window.reset();
    qDeleteAll(QObjectList(children()));
}

std::vector<Document*> Shell::documents() const
{
    return m_window->tabs().documents();
}

void Shell::showDocument(Document* document)
{
    m_window->tabs().bringToFront(document);
}

Document* Shell::addDocument(Project project, const QString& title)
{
    auto made = std::make_unique<Document>(std::move(project));
    made->setUnsavedTitle(title);
    Document* document = m_window->tabs().add(std::move(made));
    emit documentAdded(document);
    showDocument(document);
    return document;
}

void Shell::openFile(const QString& path, std::function<void(Document&)> then)
{
    openInTab(*this, path, std::move(then));
}

OpenOptions Shell::openOptions() const
{
    return {m_gameFolder.isEmpty() ? m_preferences->get(preference::gameFolder) : m_gameFolder};
}

void Shell::discardDocument(Document* document)
{
    m_jobs->finishWrites();
    m_window->tabs().remove(document);
}

void Shell::setEditingScene(std::unique_ptr<Scene> scene)
{
    m_scene = std::move(scene);
}

void Shell::follow(Document* document)
{
    if (document == m_document)
        return;
    emit documentAboutToChange();
    setMode(Mode::Edit);
    if (m_document) {
        canvas().setDocument(nullptr, nullptr);
        emit leavingDocument(m_document);
        m_document->disconnect(m_actions.get());
        m_document->undoStack()->disconnect(m_actions.get());
    }

    m_tools->disarm();
    m_document = document;
    if (document) {
        // The registry is the context only so that these can be told from others' connections.
        const QObject* relay = m_actions.get();
        connect(document, &Document::changed, relay, [this](const Change& change) {
            emit scenarioChanged(change);
            if (change.before.ruleset != game())
                refreshAvailability();
        });
        connect(document, &Document::selectionChanged, relay, [this] {
            emit selectionChanged();
            refreshActions();
        });
        connect(document, &Document::revealRequested, relay,
                [this](const ElementRef& element) { emit revealRequested(element); });
        connect(document, &Document::pathChanged, relay, [this] { updateTitle(); });
        connect(document->undoStack(), &QUndoStack::cleanChanged, relay, [this] { updateTitle(); });
        connect(document->undoStack(), &QUndoStack::indexChanged, relay,
                [this] { refreshActions(); });
    }
    m_window->notices().dismissOld();
    emit documentChanged(document);
    refreshAvailability();
    canvas().setDocument(document, document ? m_scene.get() : nullptr);
    updateTitle();
    if (document) {
        canvas().setFocus();
        emit documentShown(document);
    }
}

void Shell::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    emit modeChanged(mode);
    refreshAvailability();
}

std::optional<RulesetRef> Shell::game() const
{
    return m_document ? std::optional(m_document->scenario().ruleset) : std::nullopt;
}

void Shell::refreshAvailability()
{
    refreshActions();
    m_window->showMap(m_document != nullptr);
    m_panels->refresh(game(), m_mode);
    m_bars->refresh(game(), m_mode);
    m_tools->refresh(game(), m_mode);
}

void Shell::updateTitle()
{
    m_window->setWindowTitle(m_document ? m_document->title() + "[*] – Sortie" : "Sortie[*]");
    m_window->setWindowModified(m_document && m_document->isModified());
}

QAction* Shell::addAction(ActionSpec spec, std::function<void()> run)
{
    // No command finds a drag half done.
    QAction* action = m_actions->add(spec, [this, run = std::move(run)] {
        canvas().cancelDrag();
        if (run)
            run();
    });
    m_bars->place(spec, action);
    return action;
}

QAction* Shell::action(const QByteArray& id) const
{
    const ActionRegistry::Entry* entry = m_actions->find(id);
    return entry ? entry->action : nullptr;
}

void Shell::refreshActions()
{
    m_actions->refresh(game(), m_mode);
}

void Shell::moveActionBefore(const QByteArray& id, const QByteArray& other)
{
    m_actions->moveBefore(id, other);
}

void Shell::addToolbarWidget(Toolbar toolbar, int section, QWidget* widget, Availability available)
{
    m_bars->placeWidget(toolbar, section, widget, available);
}

void Shell::addPanel(PanelSpec spec, QWidget* widget)
{
    addAction({.id = "panel." + spec.id,
               .title = spec.title,
               .menu = Menu::Window,
               .section = static_cast<int>(spec.group),
               .shortcut = spec.shortcut,
               .available = spec.available},
              [this, id = spec.id, widget] {
                  raisePanel(id);
                  focusFirstControl(*widget);
              });
    m_panels->add(std::move(spec), widget);
}

void Shell::setPanelTitle(const QByteArray& id, const QString& title)
{
    if (m_panels)
        m_panels->setTitle(id, title);
}

void Shell::addEditTarget(QWidget* widget, std::function<void(EditCommand)> handle)
{
    m_editTargets.insert(widget, std::move(handle));
    connect(widget, &QObject::destroyed, this, [this, widget] { m_editTargets.remove(widget); });
}

void Shell::routeEdit(EditCommand command)
{
    QWidget* target = QApplication::focusWidget();
    while (target && !m_editTargets.contains(target))
        target = target->parentWidget();
    if (const auto handle = m_editTargets.value(target ? target : &canvas()))
        handle(command);
}

void Shell::addTool(ToolSpec spec, std::unique_ptr<Tool> tool)
{
    const ActionSpec actionSpec{.id = "tool." + spec.id,
                                .title = spec.title,
                                .menu = Menu::Tools,
                                .section = spec.section,
                                .shortcut = spec.shortcut,
                                .icon = spec.icon,
                                .available = {When::Editing, spec.games},
                                .checkable = true};
    QAction* action = addAction(actionSpec, [this, id = spec.id] {
        chooseTool(id);
        canvas().setFocus();
        emit toolChosen(chosenTool());
    });
    m_bars->placeTool(actionSpec, action);
    m_tools->add(spec, std::move(tool), action);
}

void Shell::showPreferences(const QString& pageTitle)
{
    showPreferencesDialog(*this, pageTitle);
}

void Shell::showStatus(const QString& text)
{
    m_window->statusBar()->showMessage(text, 4000);
}

void Shell::notify(Notice notice)
{
    m_window->notices().post(notice);
}

void Shell::startJob(const QString& title, QObject* context, std::function<void(Job&)> work,
                     std::function<void()> done, std::function<void()> cancelled)
{
    m_jobs->start(title, JobRunner::Kind::Cancellable, context, std::move(work), std::move(done),
                  std::move(cancelled));
}

void Shell::finishWrites()
{
    m_jobs->finishWrites();
}

} // namespace sortie
