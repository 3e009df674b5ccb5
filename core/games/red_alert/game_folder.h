#pragma once

#include "core/games/red_alert/art/mix.h"

#include <QStringList>

#include <vector>

namespace sortie {

struct GameMission {
    QString fileName;
    QString title;
};

/// The files of a copy of Red Alert, found as the game finds them: a loose file first, then the
/// archives in the game's order. Names match in any letter case. Only indexes are held in memory.
class GameFolder {
public:
    /// A folder, or one archive. What cannot be read is left out and named in notes().
    explicit GameFolder(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QStringList& notes() const { return m_notes; }
    [[nodiscard]] int archiveCount() const { return static_cast<int>(m_archives.size()); }

    [[nodiscard]] bool contains(const QString& name) const { return !placesOf(name).empty(); }
    [[nodiscard]] Result<QByteArray> read(const QString& name) const;

    /// The path by which openProject opens a file that is here, such as DIR/MAIN.MIX/SCG01EA.INI.
    [[nodiscard]] QString pathOf(const QString& name) const;

    /// The missions and multiplayer maps that go by the game's own names.
    [[nodiscard]] std::vector<GameMission> missions() const;

private:
    /// Some bytes of a file on disk.
    struct Place {
        QString file;
        MixEntry bytes;
        bool loose = false;
    };

    struct Archive {
        Place place;
        MixIndex index;
    };

    static Result<QByteArray> bytesAt(const Place& place, qint64 most);
    [[nodiscard]] std::vector<Place> placesOf(const QString& name) const;
    [[nodiscard]] QStringList archiveNames() const;
    void addArchive(const QString& name, const Place& place);

    QString m_path;
    QHash<QString, Place> m_loose; ///< By name in upper case.
    std::vector<Archive> m_archives;
    QStringList m_notes;
};

/// Whether a path names a MIX archive.
bool isArchive(const QString& path);

/// Whether a path goes through a MIX archive, as if that were a folder.
bool isInsideArchive(const QString& path);

/// Reads the file at such a path.
Result<QByteArray> readArchiveMember(const QString& path);

} // namespace sortie
