#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace sortie {

/// Differs after the file has been written. Empty if there is no such file.
QString stampOf(const QString& path);

/// Calls back once the disk has been quiet for a moment after something may have happened to one
/// of some files.
class DiskWatch {
public:
    explicit DiskWatch(std::function<void()> stirred);

    void follow(QStringList paths);

    /// Calls back again in a moment.
    void callAgain() { m_settle.start(); }

private:
    void renew();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace sortie
