#pragma once

#include "core/model/result.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace sortie {

/// The files of a copy of StarCraft 1.16.1, or of a folder that they were extracted into: a loose
/// file first, then the archives in the game's order. Names match in any letter case.
class StarCraftFolder {
public:
    /// An archive that cannot be opened is left out and named in notes().
    explicit StarCraftFolder(QString path);

    /// Whether it has one of the game's archives, or a folder of tilesets.
    static bool isOne(const QString& path);

    [[nodiscard]] const QStringList& notes() const { return m_notes; }

    /// `name` has backslashes, as in "tileset\jungle.cv5".
    [[nodiscard]] Result<QByteArray> read(const QString& name) const;

private:
    struct Archive;

    QString m_path;
    std::vector<std::shared_ptr<const Archive>> m_archives;
    QStringList m_notes;
};

} // namespace sortie
