#include "editor/render/art.h"
#include "editor/render/built_in/ground/bridges.h"
#include "editor/render/built_in/ground/props.h"
#include "editor/render/built_in/models/mesh_picture.h"
#include "editor/render/built_in/smudges.h"

#include <QPainter>

namespace sortie {
namespace {

float degreesOfFacing(Facing facing)
{
    return float(facing.value) * 360 / 256;
}

void cutOutHoles(QImage& ground, const CellReader& reader, const GroundPatch& patch)
{
    QPainter painter(&ground);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.scale(patch.scale, patch.scale);
    patch.cells.forEachCell([&](Cell cell) {
        if (reader.tileAt(cell).isEmpty())
            painter.fillRect(cell.x - patch.cells.x, cell.y - patch.cells.y, 1, 1, Qt::black);
    });
}

/// For a type of which only the name and the kind are known.
Sprite plainBox(const ObjectType& type, QRgb colour, double scale)
{
    const double inset = scale * (type.kind == ObjectKind::Infantry ? 0.28 : 0.08);
    QImage image =
        blankImage((QSizeF(type.width, type.height) * scale).toSize().expandedTo({1, 1}));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(colour).darker(220), std::max(1.0, scale / 16)));
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(QRectF(image.rect()).adjusted(inset, inset, -inset, -inset), scale / 10,
                            scale / 10);
    painter.end();
    return {image, (QPointF(-0.5, -0.5) * scale).toPoint()};
}

class BuiltInArt final : public Art {
public:
    BuiltInArt(SharedRules rules, int theater)
        : m_rules(std::move(rules)), m_theater(theater), m_climate(climateOf(*m_rules, theater)),
          m_families(familiesOf(*m_rules)), m_models(*builtInModels()), m_props(m_models, m_climate)
    {
    }

    [[nodiscard]] int finestScale() const override { return 96; }
    [[nodiscard]] int changeReach() const override { return 3; }
    [[nodiscard]] bool paintsInBackground() const override { return true; }

    [[nodiscard]] QImage ground(const GroundPatch& patch) const override
    {
        const CellReader reader(*m_rules, m_theater, m_families, patch);
        QImage image = m_climate == Climate::Indoors ? paintInterior(reader, patch)
                                                     : paintLandscape(reader, patch, m_climate);
        if (patch.cutOut)
            cutOutHoles(image, reader, patch);
        paintBridges(image, reader, patch);
        m_props.paint(image, reader, patch);
        return image;
    }

    [[nodiscard]] Sprite sprite(const ObjectType& type, const Look& look,
                                double scale) const override
    {
        if (type.kind == ObjectKind::Smudge)
            return smudgeSprite(type, look.phase, scale);
        if (type.has(Trait::Undefined))
            return plainBox(type, look.colour, scale);
        Mesh mesh;
        addToMesh(mesh, modelOf(type),
                  {type.isMobile() ? degreesOfFacing(look.facing) : 0, degreesOfFacing(look.turret),
                   look.phase, type.code, look.colour, isSnowy(m_climate)});
        const QPointF middle = QPointF(type.width - 1, type.height - 1) / 2;
        return pictureOf(mesh, scale, middle,
                         {look.flying ? 0.75F : 0, look.damaged, !type.isScenery()});
    }

    [[nodiscard]] QRectF extent(const ObjectType& type) const override
    {
        if (type.kind != ObjectKind::Terrain || type.has(Trait::OnWater))
            return Art::extent(type);
        // A tree's box is wider than the tree.
        QRectF trunks;
        for (const Cell cell : type.footprint)
            trunks |= QRectF(cell.x - 0.5, cell.y - 0.5, 1, 1);
        return trunks.adjusted(0, type.width > 1 ? -0.6 : 0, 0, 0);
    }

private:
    [[nodiscard]] Model modelOf(const ObjectType& type) const
    {
        static constexpr std::array byKind{"2TNK", "E1", "PT", "YAK", "shed", "tree"};
        // Rules may lend one type's picture to another, but the civilians' own are more telling.
        const bool keepsOwn = type.has(Trait::Civilian) || type.has(Trait::Fake);
        const QString image = type.image.toUpper();
        for (const QString& key : {keepsOwn ? type.name.key : image, image, type.name.key}) {
            if (m_models.contains(key))
                return m_models[key];
        }
        return m_models[byKind.at(static_cast<size_t>(type.kind))];
    }

    SharedRules m_rules;
    int m_theater;
    Climate m_climate;
    std::vector<PieceFamily> m_families;
    const Models& m_models;
    mutable Props m_props;
};

} // namespace

SharedArt builtInArt(SharedRules rules, int theater)
{
    return std::make_shared<BuiltInArt>(std::move(rules), theater);
}

} // namespace sortie
