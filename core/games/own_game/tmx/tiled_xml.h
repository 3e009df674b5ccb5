#pragma once

#include "core/games/own_game/tmx/tiled_map.h"

#include <QXmlStreamReader>

// Each function reads the element at which the reader stands, up to its end. A fault is raised on
// the reader, which ends every loop.

namespace sortie::tiled {

/// One of a map's files while it is read.
class Reader : public QXmlStreamReader {
public:
    /// `path` is empty for the map itself.
    Reader(const QByteArray& bytes, QString path, Diagnostics& flaws);

    [[nodiscard]] bool isAt(QStringView element) const { return name() == element; }
    [[nodiscard]] QString attribute(QLatin1StringView key) const;
    [[nodiscard]] QString attribute(const char* key) const
    {
        return attribute(QLatin1StringView(key));
    }
    [[nodiscard]] bool has(const char* key) const;

    /// Raises an error for anything but a number in that range.
    double real(const char* key, double unset, double least = -1e7, double most = 1e7);
    int integer(const char* key, int unset, int least, int most);
    Gid gid(const char* key);

    /// A path that this file names, from the map's folder.
    [[nodiscard]] QString pathOf(const char* key) const;

    /// Notes, once in a map, something that Sortie does not keep.
    void leaveOut(const QString& message);
    void addFlaw(const QString& message);

    /// Keeps the first error.
    void fail(const QString& message);
    [[nodiscard]] sortie::Error failure() const;
    [[nodiscard]] Diagnostics& flaws() const { return m_flaws; }

private:
    [[nodiscard]] int lineInMap() const;

    QString m_path;
    Diagnostics& m_flaws;
};

/// Replaces the properties with the same names, and appends the others.
void readProperties(Reader& xml, Properties& properties);

void readTileset(Reader& xml, const NeighbourLoader& load, std::vector<Sheet>& sheets);

/// `cellsLeft` is what the map's layers may still hold.
std::vector<Chunk> readLayerData(Reader& xml, CellRect layer, qint64& cellsLeft);

} // namespace sortie::tiled
