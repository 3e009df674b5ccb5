#pragma once

#include "editor/workbench/workbench.h"

#include <QTimer>
#include <QWidget>

namespace sortie {

/// Keeps something up to date by work in the background: once a burst of changes has settled, and
/// one job at a time.
class Refresher : public QObject {
public:
    /// `start` is called when the time has come and a document is open. It calls `run`. With a
    /// `panel`, the time comes only while that shows.
    Refresher(Workbench& workbench, QWidget* panel, std::function<void()> start);

    void request();

    /// Drops the answer of the job that is running.
    void forget() { ++m_generation; }

    /// False from a request until its answer is in.
    [[nodiscard]] bool isCurrent() const { return !m_stale && !m_running; }

    /// Without a title it does not show in the status bar.
    template <class Work, class Done>
    void run(const QString& title, Work work, Done done)
    {
        m_running = true;
        m_workbench.runJob(
            title, this, [work](Job&) { return work(); },
            [this, done, generation = m_generation](const auto& answer) {
                m_running = false;
                if (generation == m_generation)
                    done(answer);
            },
            [this] { m_running = false; });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isWanted() const { return !m_panel || m_panel->isVisible(); }

    Workbench& m_workbench;
    QWidget* m_panel;
    QTimer m_settling;
    int m_generation = 0;
    bool m_stale = false;
    bool m_running = false;
};

} // namespace sortie
