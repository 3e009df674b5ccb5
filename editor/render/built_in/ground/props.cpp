#include "editor/render/built_in/ground/props.h"

#include "editor/render/built_in/models/mesh_picture.h"
#include "editor/render/built_in/noise.h"

#include <QPainter>

namespace sortie {
namespace {

constexpr int propVariants = 10;
constexpr size_t mostPropSprites = 2000;

int propVariantAt(Cell cell, int salt)
{
    return int(scatter(cell.x, cell.y, 20 + salt) * propVariants);
}

QPointF strayedOn(Cell cell, int salt, double spread)
{
    const QPointF stray(scatter(cell.x, cell.y, 30 + salt) - 0.5,
                        scatter(cell.x, cell.y, 40 + salt) - 0.5);
    return QPointF(0.5, 0.5) + stray * spread;
}

void dotWalls(QImage& ground, const CellReader& reader, CellRect cells)
{
    cells.forEachCell([&](Cell cell) {
        const OverlayType* overlay = reader.overlayAt(cell);
        if (overlay && overlay->kind == OverlayKind::Wall)
            ground.setPixel(cell.x - cells.x, cell.y - cells.y, qRgb(176, 172, 160));
    });
}

} // namespace

void Props::paint(QImage& ground, const CellReader& reader, const GroundPatch& patch)
{
    if (patch.scale < 2)
        return dotWalls(ground, reader, patch.cells);
    const std::scoped_lock lock(m_spritesInUse);
    if (m_sprites.size() > mostPropSprites)
        m_sprites.clear();
    QPainter painter(&ground);
    const QPoint corner = QPoint(patch.cells.x, patch.cells.y) * patch.scale;
    std::vector<Prop> props;
    patch.cells.grown(2).intersected(patch.floor.rect()).forEachCell([&](Cell cell) {
        props.clear();
        if (!reader.tileAt(cell).isEmpty() || !patch.cutOut)
            addTerrainProps(props, reader, cell);
        addOverlayProps(props, reader, cell);
        for (const Prop& prop : props) {
            const Sprite& sprite = spriteOf(prop, patch.scale);
            const QPoint pixel = ((QPointF(cell.x, cell.y) + prop.place) * patch.scale).toPoint();
            painter.drawImage(pixel + sprite.offset - corner, sprite.image);
        }
    });
}

void Props::addTerrainProps(std::vector<Prop>& props, const CellReader& reader, Cell cell) const
{
    const CellContent content = reader.contentAt(cell);
    const auto add = [&](const char* model, double spread) {
        const int salt = int(props.size());
        props.push_back({model, propVariantAt(cell, salt), strayedOn(cell, salt, spread)});
    };
    if (m_climate == Climate::Indoors) {
        if (content.family == PieceFamily::Furniture && content.land == Land::Rock)
            props.push_back({"machine"});
    } else if (content.family == PieceFamily::Bridge) {
        return;
    } else if (content.land == Land::Rock && content.family == PieceFamily::Cliff) {
        // The ridge stands highest where cliff lies on all sides of a corner.
        add("crag", 0.3);
        const auto rocky = [&](int dx, int dy) {
            return reader.contentAt(cell.moved(dx, dy)).land == Land::Rock;
        };
        if (rocky(-1, 0) && rocky(0, 1) && rocky(-1, 1))
            props.push_back(
                {"peak", propVariantAt(cell, 5), strayedOn(cell, 5, 0.3) + QPointF(-0.5, 0.5)});
    } else if (content.land == Land::Rock) {
        add("boulders", 0.25);
    } else if (content.land == Land::Rough) {
        add("stones", 0.3);
    } else if (content.land == Land::Clear && content.family == PieceFamily::Other
               && (m_climate == Climate::Temperate || m_climate == Climate::Jungle)
               && scatter(cell.x, cell.y, 11) < (m_climate == Climate::Jungle ? 0.16F : 0.05F)) {
        add("tufts", 0.5);
    }
}

void Props::addOverlayProps(std::vector<Prop>& props, const CellReader& reader, Cell cell)
{
    const OverlayType* overlay = reader.overlayAt(cell);
    if (!overlay)
        return;
    if (overlay->land == Land::Ore) {
        const QString name = overlay->kind == OverlayKind::Gems ? "gems-%1" : "ore-%1";
        props.push_back({name.arg(1 + reader.oreAround(cell) / 3), propVariantAt(cell, 0),
                         strayedOn(cell, 0, 0.3)});
    } else {
        props.push_back(
            {overlay->key, overlay->kind == OverlayKind::Wall ? reader.wallJoinsAt(cell) : 0});
    }
}

const Sprite& Props::spriteOf(const Prop& prop, int scale)
{
    const auto [entry, isNew] = m_sprites.try_emplace({scale, prop.variant, prop.model});
    if (!isNew)
        return entry->second;

    const Model arm = m_models.value(prop.model + "-arm");
    const bool natural = arm.empty() && prop.model.front().isLower();
    Pose pose{.seed = prop.variant, .house = Look{}.colour, .snowy = isSnowy(m_climate)};
    pose.facing = arm.empty() ? 137.5F * float(prop.variant) : 0;
    Mesh mesh;
    addToMesh(mesh, m_models.value(prop.model), pose);
    for (int side = 0; side < 4; ++side) {
        pose.facing = 90 * float(side);
        if ((prop.variant >> side & 1) != 0)
            addToMesh(mesh, arm, pose);
    }
    return entry->second = pictureOf(mesh, scale, {}, {.outlined = !natural && arm.empty()});
}

} // namespace sortie
