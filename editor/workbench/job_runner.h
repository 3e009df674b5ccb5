#pragma once

#include "editor/workbench/job.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QLabel;
class QProgressBar;
class QToolButton;

namespace sortie {

/// Runs work in the background, and shows the latest in the status bar once it has taken a while.
class JobRunner : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Cancellable,
        Write, ///< Runs to its end, after all earlier writes.
    };

    explicit JobRunner(QWidget* parent = nullptr);
    ~JobRunner() override;

    void start(const QString& title, Kind kind, QObject* context, std::function<void(Job&)> work,
               std::function<void()> done, std::function<void()> cancelled = {});

    /// Runs `work()` as a write, then gives its answer to `done`. Without a title it never shows.
    template <class Work, class Done>
    void write(const QString& title, QObject* context, Work work, Done done)
    {
        auto answer = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
        start(
            title, Kind::Write, context, [answer, work](Job&) { answer->emplace(work()); },
            [answer, done] { done(**answer); });
    }

    [[nodiscard]] bool isWriting() const;
    [[nodiscard]] bool isIdle() const { return m_running.empty(); }

    /// Blocks until every write has ended and been reported.
    void finishWrites();

private:
    struct Running {
        QString title;
        Kind kind;
        QPointer<QObject> context;
        std::function<void()> done;
        std::function<void()> cancelled;
        std::shared_ptr<Job> job;
    };

    void finish(const std::shared_ptr<Job>& job);
    void showProgress();

    QLabel* m_title;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QTimer m_tick;
    std::vector<Running> m_running;
    QThreadPool m_workers;
    QThreadPool m_writer;
};

} // namespace sortie
