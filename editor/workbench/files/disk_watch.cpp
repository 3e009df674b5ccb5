#include "editor/workbench/files/disk_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace sortie {

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists())
        return {};
    return QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size());
}

DiskWatch::DiskWatch(std::function<void()> stirred)
{
    // Programs write a file in several steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(250);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        QObject::connect(&m_watcher, signal, &m_settle, qOverload<>(&QTimer::start));
    QObject::connect(&m_settle, &QTimer::timeout, [this, stirred = std::move(stirred)] {
        renew();
        stirred();
    });
}

void DiskWatch::follow(QStringList paths)
{
    m_paths = std::move(paths);
    m_paths.removeAll(QString());
    renew();
}

void DiskWatch::renew()
{
    // A file that was replaced drops out of the watcher, and only its folder tells of the new one.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    QStringList watched = m_paths;
    for (const QString& path : m_paths)
        watched << QFileInfo(path).path();
    watched.removeDuplicates();
    if (!watched.isEmpty())
        m_watcher.addPaths(watched);
}

} // namespace sortie
