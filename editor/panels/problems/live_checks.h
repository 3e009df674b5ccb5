#pragma once

#include "core/analysis/checks/problem.h"

#include <QFutureWatcher>
#include <QTimer>

namespace sortie {

class SavedLines;
class Workbench;

/// Checks the document in front on another thread, again after each edit.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    LiveChecks(Workbench& workbench, QObject* parent);
    ~LiveChecks() override;

    /// False from an edit until its problems are in. A fix applies only while this holds.
    [[nodiscard]] bool isCurrent() const { return !m_isDue && !m_isRunning; }

signals:
    /// Never for a scenario that has been edited since.
    void checked(const sortie::Problems& problems);

private:
    void schedule();
    void start();
    void finish();

    Workbench& m_workbench;
    QTimer m_pause;
    QFutureWatcher<Problems> m_watcher;
    std::shared_ptr<SavedLines> m_savedLines; ///< For one check at a time; null until needed.
    bool m_isDue = false;
    bool m_isRunning = false;
};

} // namespace sortie
