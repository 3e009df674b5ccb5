#include "editor/games/starcraft/art/starcraft_art.h"

#include "core/project/project.h"
#include "editor/render/built_in/models/mesh_picture.h"
#include "editor/render/built_in/noise.h"

#include <QPainter>

namespace sortie {
namespace {

/// A tileset begins with its plain grounds, each a left and a right group. Then come the pieces
/// that join them, and from group 1024 the doodads.
struct TilesetColours {
    int firstEdgeGroup = 0;
    QRgb edge = 0;
    std::array<QRgb, 7> grounds{};
};

constexpr std::array<TilesetColours, 8> tilesetColours{{
    {22, 0x4e4034, {0x806a50, 0xa08868, 0x30506a, 0x5e7040, 0x7c8c52, 0x6a6660, 0x8c8478}},
    {22, 0x3c424c, {0x14161f, 0x6a727c, 0x848c96, 0x565e6a, 0x70808c, 0x4c5c78, 0x8a7c6a}},
    {16, 0x30343a, {0x565c62, 0x6e747a, 0x484c58, 0x808890, 0x62584e, 0x1c1e24, 0x747c6c}},
    {18, 0x2e2826, {0x564e4a, 0xa8461e, 0x6e6460, 0x463e3e, 0x847a74, 0xc0602a, 0x60544a}},
    {28, 0x46402e, {0x6e6444, 0x8e845e, 0x2c5468, 0x46663a, 0x62824a, 0x6e7062, 0x8a8c7a}},
    {28, 0x6a4a30, {0xa87c50, 0xc49c68, 0x2a2624, 0xb8905c, 0xd8b880, 0x8e6c50, 0xa08468}},
    {28, 0x66707e, {0xb8c4d0, 0xdce4ec, 0x6c94b4, 0x847c70, 0xa09888, 0x6c8068, 0x909aa6}},
    {28, 0x322e46, {0x545070, 0x706c90, 0x28385e, 0x4a5c6c, 0x68808e, 0x625878, 0x867c9a}},
}};

Tint tintOfGroup(int group, const TilesetColours& colours)
{
    constexpr int firstGround = 2;
    constexpr int firstDoodad = 1024;
    const int pair = group / 2;
    if (group < firstGround)
        return Tint::of(0x0c0d12);
    if (group < colours.firstEdgeGroup) {
        const auto ground = static_cast<size_t>(pair - 1);
        return Tint::of(colours.grounds[ground % colours.grounds.size()])
            .lit(ground < colours.grounds.size() ? 1 : 1.16F);
    }
    const Tint base = Tint::of(colours.edge)
                          .toward(Tint::of(colours.grounds[0]), group < firstDoodad ? 0.15F : 0.6F);
    return base.lit(0.86F + 0.34F * scatter(pair, 0));
}

struct RaceModels {
    const char* onFoot = "";
    const char* machine = "";
    const char* flying = "";
};

/// The game numbers its types race by race, with a few late additions.
const char* mobileModelOf(const ObjectType& type)
{
    constexpr RaceModels terran{"trooper", "crawler-tank", "starfighter"};
    constexpr RaceModels zerg{"hunter", "hunter", "swarm-flyer"};
    constexpr RaceModels protoss{"warrior", "strider", "skiff"};
    const int code = type.code;
    const auto isAmong = [code](std::initializer_list<int> codes) {
        return std::ranges::count(codes, code) > 0;
    };
    if (isAmong({3, 7, 17}))
        return "walker";
    if (isAmong({12, 27, 28, 29, 102}))
        return "starship";
    if (isAmong({42, 57}))
        return "floater";
    if (isAmong({36, 59, 97}))
        return "egg";
    if (code >= 89 && code <= 96)
        return "critter";
    const bool isZerg = (code >= 35 && code <= 57) || isAmong({62, 103, 104});
    const bool isProtoss = (code >= 60 && code <= 88) || code == 98;
    const RaceModels& family = isZerg ? zerg : isProtoss ? protoss : terran;
    return type.kind == ObjectKind::Aircraft   ? family.flying
           : type.kind == ObjectKind::Infantry ? family.onFoot
                                               : family.machine;
}

const char* starCraftModelOf(const ObjectType& type)
{
    constexpr std::pair<int, const char*> byLastCode[] = {
        {123, "outpost"}, {124, "gun-post"}, {127, "outpost"}, {129, "pickup"}, {153, "hive"},
        {175, "temple"},  {178, "minerals"}, {187, "ruin"},    {188, "geyser"}, {190, "ruin"},
        {199, "pad"},     {201, "ruin"},     {213, "plate"},   {214, "start"}};
    constexpr int firstBuilding = 106;
    if (type.code < firstBuilding)
        return mobileModelOf(type);
    const auto* found =
        std::ranges::lower_bound(byLastCode, type.code, {}, &std::pair<int, const char*>::first);
    if (found == byLastCode && type.has(Trait::Factory))
        return "factory-hall";
    return found == std::end(byLastCode) ? "pickup" : found->second;
}

const Models& starCraftModels()
{
    static const Models models = *readModels({":/art/paints.yaml", ":/art/starcraft.yaml"});
    return models;
}

class StarCraftArt final : public Art {
public:
    explicit StarCraftArt(int tileset)
        : m_colours(tilesetColours[static_cast<size_t>(tileset) % tilesetColours.size()])
    {
    }

    [[nodiscard]] int finestScale() const override { return 32; }

    [[nodiscard]] QImage ground(const GroundPatch& patch) const override
    {
        QImage image = blankImage(patch.pixels());
        QPainter painter(&image);
        for (const Layer& layer : patch.floor.layers) {
            patch.cells.forEachCell([&](Cell cell) {
                const Tile tile = layer.tiles.at(cell);
                if (tile.isEmpty())
                    return;
                const Tint tint =
                    tintOfGroup(tile.set, m_colours).lit(0.98F + 0.04F * scatter(cell.x, cell.y));
                painter.fillRect((cell.x - patch.cells.x) * patch.scale,
                                 (cell.y - patch.cells.y) * patch.scale, patch.scale, patch.scale,
                                 QColor(tint.rgb()));
            });
        }
        return image;
    }

    [[nodiscard]] Sprite sprite(const ObjectType& type, const Look& look,
                                double scale) const override
    {
        const QRectF body = Art::extent(type);
        const bool turns = type.isMobile() && type.has(Trait::Men);
        const auto width = static_cast<float>(std::max(body.width(), 0.4));
        const auto depth = static_cast<float>(std::max(body.height(), 0.4));
        const float across = 1.1F * std::max(width, depth);
        const QVector3D stretch = turns ? QVector3D(across, across, across)
                                        : QVector3D(width, depth, std::min(width, depth));
        Model model = starCraftModels().value(starCraftModelOf(type));
        for (Part& part : model) {
            part.base *= stretch;
            part.size *= stretch;
            part.taper *= part.solid == Solid::Rod ? stretch.z() : 1;
        }
        // A map stores no facing, and a unit is best recognised from the front.
        const int facing = look.facing == Facing{} ? 112 : look.facing.value;
        Mesh mesh;
        addToMesh(mesh, model,
                  {turns ? static_cast<float>(facing) * 360 / 256 : 0, 0, look.phase, type.code,
                   look.colour});
        return pictureOf(mesh, scale, body.center(),
                         {type.kind == ObjectKind::Aircraft ? 0.3F : 0, look.damaged});
    }

    /// A unit stands taller than the small body that the game gives it.
    [[nodiscard]] QRectF extent(const ObjectType& type) const override
    {
        const QRectF body = Art::extent(type);
        return type.has(Trait::Men) ? body.adjusted(-0.15, -0.35, 0.15, 0.15) : body;
    }

private:
    TilesetColours m_colours;
};

} // namespace

GameArt starCraftArt()
{
    return {"starcraft", [](const Project& project) -> SharedArt {
                return std::make_shared<StarCraftArt>(project.scenario.theater);
            }};
}

} // namespace sortie
