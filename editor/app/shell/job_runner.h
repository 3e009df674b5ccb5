#pragma once

#include "editor/app/job.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>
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
               std::function<void()> done);

    [[nodiscard]] bool isIdle() const { return m_running.empty(); }

    /// Blocks until every write has ended and been reported.
    void finishWrites();

private:
    struct Running {
        QString title;
        Kind kind;
        QPointer<QObject> context;
        std::function<void()> done;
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
