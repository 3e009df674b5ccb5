#pragma once

#include "core/model/result.h"

#include <QSaveFile>
#include <QStringList>

#include <deque>
#include <functional>

namespace sortie {

Error cannotWrite(const QString& path, const QString& cause);

/// The way of a FileJob's files to the disk: each is written aside, and then all are swapped in.
/// Unless commit() succeeds, the end of this object leaves the disk as it was found.
class Staging {
public:
    Staging() = default;
    Q_DISABLE_COPY_MOVE(Staging)
    ~Staging();

    void makeFolder(const QString& absolutePath);
    Result<void> add(const QString& path, const std::function<bool(QIODevice&)>& produce);
    Result<void> commit();

private:
    struct Swapped {
        QString path;  ///< Past any links.
        QString spare; ///< Holds the file that was there; empty if there was none.
    };

    std::deque<QSaveFile> m_files;
    std::deque<Swapped> m_swapped; ///< The latest first.
    QStringList m_folders;         ///< The latest first.
};

} // namespace sortie
