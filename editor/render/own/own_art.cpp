#include "editor/render/art.h"

#include <QPainter>

namespace sortie {
namespace {

class OwnArt final : public Art {
public:
    OwnArt(SharedRules rules, int theater) : m_rules(std::move(rules)), m_theater(theater) {}

    [[nodiscard]] int finestScale() const override { return 96; }

    [[nodiscard]] QImage ground(const GroundPatch& patch) const override
    {
        static constexpr std::array<QRgb, landCount> colours{0x5b7f3d, 0xa8946a, 0x2c5f8a,
                                                             0x6b655c, 0x999999, 0xd0a83a,
                                                             0xd4c391, 0x7a7c52, 0x3f86a8};
        QImage image = blankImage(patch.pixels());
        QPainter painter(&image);
        painter.scale(patch.scale, patch.scale);
        patch.cells.forEachCell([&](Cell cell) {
            const Land land = m_rules->landAt(patch.floor, cell, m_theater);
            painter.fillRect(cell.x - patch.cells.x, cell.y - patch.cells.y, 1, 1,
                             QColor(colours[static_cast<size_t>(land)]));
        });
        return image;
    }

    [[nodiscard]] Sprite sprite(const ObjectType& type, const Look& look,
                                double scale) const override
    {
        const QRectF cells = extent(type);
        const QRect pixels = QRectF(cells.topLeft() * scale, cells.size() * scale).toAlignedRect();
        Sprite sprite{blankImage(pixels.size()), pixels.topLeft()};
        sprite.image.fill(QColor(look.colour));
        return sprite;
    }

private:
    SharedRules m_rules;
    int m_theater;
};

} // namespace

SharedArt ownArt(SharedRules rules, int theater)
{
    return std::make_shared<OwnArt>(std::move(rules), theater);
}

} // namespace sortie
