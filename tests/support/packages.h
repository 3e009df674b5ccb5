#pragma once

#include <QSize>
#include <QStringList>

#include <vector>

// Readers of what Remastered and OpenRA load, written from their formats and not from our writers.
// Each throws on a file that those would not take.

namespace sortie::test {

struct TgaPicture {
    QSize size;
    QByteArray pixels; ///< Blue, green, red and alpha, the top row first.
};

TgaPicture readTga(const QByteArray& bytes);

/// One line of OpenRA's YAML with those under it.
struct MiniYaml {
    QString key;
    QString value;
    std::vector<MiniYaml> children{};

    const MiniYaml& operator[](const QString& name) const;
};

struct OpenRaPackage {
    struct Square {
        int tile = 0;
        int icon = 0;
        int resource = 0;
    };

    MiniYaml map;
    QSize size;
    std::vector<Square> squares; ///< Row by row.
    QByteArray picture;

    [[nodiscard]] const Square& at(int x, int y) const { return squares.at(y * size.width() + x); }

    /// The Location of each actor of that type.
    [[nodiscard]] QStringList placesOf(const QString& type) const;
};

OpenRaPackage readOpenRaPackage(const QString& path);

} // namespace sortie::test
