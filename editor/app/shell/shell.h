#pragma once

#include "editor/app/shell/main_window.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/tool_box.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/editor_services.h"
#include "editor/workbench/action_bars.h"
#include "editor/workbench/action_registry.h"
#include "editor/workbench/panel_host.h"
#include "editor/workbench/preferences.h"

#include <QHash>

namespace sortie {

class Canvas;
class Document;
class JobRunner;
class Scene;

/// The running editor: the window and the parts that stand behind the Workbench interface.
class Shell : public MapWorkbench {
    Q_OBJECT

public:
    /// `gameFolder` takes the place of the preferences' until that is changed.
    explicit Shell(const std::vector<GameInstaller>& games, QString gameFolder = {});
    ~Shell() override;

    [[nodiscard]] MainWindow* window() const override { return m_window.get(); }
    [[nodiscard]] Canvas& canvas() const override { return m_window->canvas(); }
    [[nodiscard]] Preferences& preferences() const override { return *m_preferences; }
    [[nodiscard]] ActionRegistry& actions() const { return *m_actions; }
    [[nodiscard]] PanelHost& panels() const { return *m_panels; }
    [[nodiscard]] JobRunner& jobs() const { return *m_jobs; }
    [[nodiscard]] const EditorServices& services() const { return *m_services; }

    [[nodiscard]] Document* document() const override { return m_document; }
    [[nodiscard]] std::vector<Document*> documents() const override;
    void showDocument(Document* document) override;
    Document* addDocument(Project project, const QString& title = {}) override;
    void openFile(const QString& path, std::function<void(Document&)> then = {}) override;
    [[nodiscard]] OpenOptions openOptions() const override;

    /// Closes it without asking.
    void discardDocument(Document* document);

    /// What the canvas shows while a document is edited.
    void setEditingScene(std::unique_ptr<Scene> scene);

    [[nodiscard]] Mode mode() const override { return m_mode; }
    void setMode(Mode mode) override;

    QAction* addAction(ActionSpec spec, std::function<void()> run) override;
    [[nodiscard]] QAction* action(const QByteArray& id) const override;
    void refreshActions() override;
    void moveActionBefore(const QByteArray& id, const QByteArray& other) override;
    void addToolbarWidget(Toolbar toolbar, int section, QWidget* widget,
                          Availability available) override;

    void addPanel(PanelSpec spec, QWidget* widget) override;
    [[nodiscard]] QWidget* panel(const QByteArray& id) const override
    {
        return m_panels->content(id);
    }
    void raisePanel(const QByteArray& id) override { m_panels->raise(id); }
    void togglePanelWindow(const QByteArray& id) override { m_panels->toggleOwnWindow(id); }
    void setPanelTitle(const QByteArray& id, const QString& title) override;

    void addEditTarget(QWidget* widget, std::function<void(EditCommand)> handle) override;
    void routeEdit(EditCommand command);

    void addTool(ToolSpec spec, std::unique_ptr<Tool> tool) override;
    void chooseTool(const QByteArray& id) override { m_tools->choose(id); }
    [[nodiscard]] const ToolSpec& chosenTool() const override { return m_tools->chosen(); }

    void addPreferencePage(PreferencePage page) override { m_pages.push_back(std::move(page)); }
    [[nodiscard]] const std::vector<PreferencePage>& preferencePages() const { return m_pages; }
    void showPreferences(const QString& pageTitle) override;

    void showStatus(const QString& text) override;
    void notify(Notice notice) override;
    void startJob(const QString& title, QObject* context, std::function<void(Job&)> work,
                  std::function<void()> done, std::function<void()> cancelled) override;
    void finishWrites() override;

signals:
    /// Just before the document in front changes or the editor ends.
    void leavingDocument(sortie::Document* document);

    /// After documentChanged, once the canvas shows it.
    void documentShown(sortie::Document* document);

private:
    [[nodiscard]] std::optional<RulesetRef> game() const;
    void follow(Document* document);
    void refreshAvailability();
    void updateTitle();

    std::unique_ptr<Preferences> m_preferences;
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<ActionBars> m_bars;
    std::unique_ptr<ActionRegistry> m_actions;
    std::unique_ptr<PanelHost> m_panels;
    std::unique_ptr<ToolBox> m_tools;
    std::unique_ptr<Scene> m_scene;
    JobRunner* m_jobs;

    Document* m_document = nullptr;
    Mode m_mode = Mode::Edit;
    QString m_gameFolder;
    QHash<QWidget*, std::function<void(EditCommand)>> m_editTargets;
    std::vector<PreferencePage> m_pages;
    EditorExtensions m_extensions;
    std::optional<EditorServices> m_services;
};

} // namespace sortie
