#pragma once

#include "core/project/project.h"
#include "editor/document/change.h"
#include "editor/workbench/job.h"
#include "editor/workbench/specs.h"

#include <QObject>

#include <memory>

class QAction;
class QMainWindow;

namespace sortie {

class Document;
class Preferences;

/// The window, as the parts of the editor see it. A part is a function `installNAME` that adds
/// actions and panels. Its own objects are children of the workbench.
class Workbench : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] virtual QMainWindow* window() const = 0; ///< The parent for dialogs.
    [[nodiscard]] virtual Preferences& preferences() const = 0;

    /// The document in front; null on the welcome page.
    [[nodiscard]] virtual Document* document() const = 0;
    [[nodiscard]] virtual std::vector<Document*> documents() const = 0;
    virtual void showDocument(Document* document) = 0;

    /// Opens a new tab. A project without a path is unsaved, and its tab is called `title`.
    virtual Document* addDocument(Project project, const QString& title = {}) = 0;

    /// Opens a file in the background, or shows its tab. Reports a failure and does not call
    /// `then`.
    virtual void openFile(const QString& path, std::function<void(Document&)> then = {}) = 0;

    void addFileOpener(FileOpener opener) { m_fileOpeners.push_back(std::move(opener)); }
    [[nodiscard]] const std::vector<FileOpener>& fileOpeners() const { return m_fileOpeners; }

    /// With the game folder of the command line or else of the preferences.
    [[nodiscard]] virtual OpenOptions openOptions() const = 0;

    /// Decides which actions and panels show. Changing the document returns to Mode::Edit first.
    [[nodiscard]] virtual Mode mode() const = 0;
    virtual void setMode(Mode mode) = 0;

    /// The one that the canvas, the checks and the timeline show, and that play starts with.
    [[nodiscard]] Difficulty difficulty() const { return m_difficulty; }
    void setDifficulty(Difficulty difficulty)
    {
        if (std::exchange(m_difficulty, difficulty) != difficulty)
            emit difficultyChanged();
    }

    /// Menus, toolbars, rebindable keys and the command palette all derive from these.
    virtual QAction* addAction(ActionSpec spec, std::function<void()> run) = 0;
    [[nodiscard]] virtual QAction* action(const QByteArray& id) const = 0; ///< Null if unknown.
    virtual void refreshActions() = 0;

    /// Actions stand in the order in which they were added. This puts one before an earlier one of
    /// its section.
    virtual void moveActionBefore(const QByteArray& id, const QByteArray& other) = 0;

    virtual void addToolbarWidget(Toolbar toolbar, int section, QWidget* widget,
                                  Availability available) = 0;

    /// Takes ownership of the widget.
    virtual void addPanel(PanelSpec spec, QWidget* widget) = 0;
    [[nodiscard]] virtual QWidget* panel(const QByteArray& id) const = 0; ///< Null if unknown.
    virtual void raisePanel(const QByteArray& id) = 0;
    virtual void togglePanelWindow(const QByteArray& id) = 0; ///< Out of its dock, or back in.
    virtual void setPanelTitle(const QByteArray& id, const QString& title) = 0;

    /// Cut, Copy and their kin go to `handle` while the focus is inside `widget`, else to the map.
    virtual void addEditTarget(QWidget* widget, std::function<void(EditCommand)> handle) = 0;

    virtual void addPreferencePage(PreferencePage page) = 0;
    virtual void showPreferences(const QString& pageTitle) = 0;

    /// A passing remark in the status bar.
    virtual void showStatus(const QString& text) = 0;
    virtual void notify(Notice notice) = 0;
    void report(const Error& error);
    void report(const QString& heading, const Diagnostics& findings);

    /// Runs `work(Job&)` on another thread, with its progress and a cancel button in the status
    /// bar. Then calls `done` with its answer, or else `cancelled`, unless `context` is gone.
    /// `work` must own all that it reads: give it a copy of the Project.
    template <class Work, class Done>
    void runJob(const QString& title, QObject* context, Work work, Done done,
                std::function<void()> cancelled = {})
    {
        auto answer = std::make_shared<std::optional<std::invoke_result_t<Work, Job&>>>();
        startJob(
            title, context, [answer, work](Job& job) mutable { answer->emplace(work(job)); },
            [answer, done]() mutable { done(std::move(**answer)); }, std::move(cancelled));
    }

    virtual void startJob(const QString& title, QObject* context, std::function<void(Job&)> work,
                          std::function<void()> done, std::function<void()> cancelled) = 0;

    /// Blocks until every save and export that has begun has ended and been reported.
    virtual void finishWrites() = 0;

signals:
    /// Another document is in front, or none. A closing document is deleted only after this.
    void documentChanged(sortie::Document* document);
    void documentAboutToChange();
    void difficultyChanged();
    void documentAdded(sortie::Document* document);
    void modeChanged(sortie::Mode mode);

    // Document::changed, selectionChanged and revealRequested of whichever document is in front.
    void scenarioChanged(const sortie::Change& change);
    void selectionChanged();
    void revealRequested(const sortie::ElementRef& element);

    /// Asks for the list of what uses an element.
    void usagesRequested(const sortie::ElementRef& element);

private:
    std::vector<FileOpener> m_fileOpeners;
    Difficulty m_difficulty = Difficulty::Normal;
};

} // namespace sortie
