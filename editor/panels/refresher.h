#pragma once

#include "editor/app/workbench.h"

#include <QTimer>

namespace sortie {

/// Keeps a panel up to date by work in the background: only while the panel shows, once a burst of
/// changes has settled, and one job at a time.
class Refresher : public QObject {
public:
    /// `start` is called when the time has come and a document is open. It calls `run`.
    Refresher(Workbench& workbench, QWidget& panel, std::function<void()> start);

    void request();

    /// Drops the answer of the job that is running.
    void forget() { ++m_generation; }

    template <class Work, class Done>
    void run(const QString& title, Work work, Done done)
    {
        // It lives as long as the job does, whether that ends or is cancelled.
        const auto token = std::make_shared<bool>();
        m_running = token;
        m_workbench.runJob(
            title, this, [work, token](Job&) { return work(); },
            [this, done, generation = m_generation](const auto& answer) {
                if (generation == m_generation)
                    done(answer);
            });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workbench& m_workbench;
    QWidget& m_panel;
    QTimer m_settling;
    std::weak_ptr<bool> m_running;
    int m_generation = 0;
    bool m_stale = false;
};

} // namespace sortie
