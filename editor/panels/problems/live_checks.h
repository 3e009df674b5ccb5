#pragma once

#include "core/analysis/checks/problem.h"
#include "editor/canvas/map_workbench.h"
#include "editor/workbench/refresher.h"

namespace sortie {

class SavedLines;

/// Checks the document in front on another thread, again after each edit.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    LiveChecks(MapWorkbench& workbench, QObject* parent);

    /// False from an edit until its problems are in. A fix applies only while this holds.
    [[nodiscard]] bool isCurrent() const { return m_refresher.isCurrent(); }

signals:
    /// Never for a scenario that has been edited since.
    void checked(const sortie::Problems& problems);

private:
    void schedule();
    void start();

    MapWorkbench& m_workbench;
    Refresher m_refresher{m_workbench, nullptr, [this] { start(); }};
    std::shared_ptr<SavedLines> m_savedLines; ///< For one check at a time; null until needed.
};

} // namespace sortie
