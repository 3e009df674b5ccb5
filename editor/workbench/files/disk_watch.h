#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace sortie {

/// Differs after the file has been written. Empty if there is no such file.
QString stampOf(const QString& path);

/// Calls back once the disk has been quiet for a moment after something may have happened to a
/// file.
class DiskWatch {
public:
    explicit DiskWatch(std::function<void()> stirred);

    void follow(const QString& path);

    /// Calls back again in a moment.
    void callAgain() { m_settle.start(); }

private:
    void renew();

    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace sortie
