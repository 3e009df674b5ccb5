#pragma once

#include "core/games/red_alert/art/pictures.h"
#include "core/games/red_alert/game_folder.h"
#include "core/rules/rules.h"

#include <QImage>

#include <map>

namespace sortie {

/// The decoded pictures of one theater of a game folder, and a record of those that it lacks.
class GamePictures {
public:
    /// Pixels a cell in all of them.
    static constexpr int scale = 24;

    GamePictures(std::shared_ptr<const GameFolder> folder, SharedRules rules, int theater);

    /// Without a palette there is nothing to draw with.
    [[nodiscard]] bool hasPalette() const { return !m_colours.isEmpty(); }

    // By a name without its extension; null when it is missing or damaged.
    const WestwoodFrames* terrain(const QString& name);
    const WestwoodFrames* sprite(const QString& name);

    /// A frame that is not there is transparent.
    [[nodiscard]] QImage terrainImage(const WestwoodFrames& frames, int frame) const;
    [[nodiscard]] QImage spriteImage(const WestwoodFrames& frames, int frame,
                                     std::optional<QRgb> house = {}) const;

    [[nodiscard]] QStringList notes() const;

private:
    using Decoder = Result<WestwoodFrames> (*)(QByteArrayView);

    const WestwoodFrames* load(const QString& file, Decoder decode);
    void recolour(QList<QRgb>& colours, QRgb house) const;

    std::shared_ptr<const GameFolder> m_folder;
    SharedRules m_rules;
    QString m_extension;
    QList<QRgb> m_colours;
    const WestwoodFrames* m_houseColours = nullptr;
    std::map<QString, std::optional<WestwoodFrames>> m_files;
    QStringList m_missing;
    QStringList m_damaged;
};

} // namespace sortie
