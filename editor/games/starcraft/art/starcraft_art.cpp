#include "editor/games/starcraft/art/starcraft_art.h"

#include "core/project/files.h"
#include "core/project/project.h"
#include "core/rules/yaml/yaml_tree.h"
#include "editor/games/starcraft/art/folder_art.h"
#include "editor/games/starcraft/art/own_ground.h"
#include "editor/render/built_in/models/mesh_picture.h"

#include <QPainter>

namespace sortie {
namespace {

constexpr char starCraftModelFile[] = ":/art/starcraft.yaml";

const Models& starCraftModels()
{
    static const Models models =
        *readModels({":/art/paints.yaml", ":/art/scenery.yaml", starCraftModelFile});
    return models;
}

/// By the type's number.
const QHash<int, Model>& modelsOfUnits()
{
    static const QHash<int, Model> models = [] {
        QHash<int, Model> all;
        const YamlNode file = *parseYaml(*readFile(starCraftModelFile));
        for (const YamlNode& entry : file["types"].children) {
            Model model = starCraftModels().value(entry.key);
            for (const QByteArray& word : entry.text.split(' ')) {
                if (word == "*")
                    std::ranges::copy(starCraftModels().value("hero"), std::back_inserter(model));
                else
                    all.insert(word.toInt(), model);
            }
        }
        return all;
    }();
    return models;
}

class StarCraftArt final : public Art {
public:
    explicit StarCraftArt(int tileset) : m_ground(terrain::Tileset::of(tileset), starCraftModels())
    {
    }

    [[nodiscard]] int finestScale() const override { return 64; }
    [[nodiscard]] bool paintsInBackground() const override { return true; }

    [[nodiscard]] QImage ground(const GroundPatch& patch) const override
    {
        const Layer* layer = patch.floor.layers.find(terrainLayer);
        if (!layer || !layer->visible)
            return blankImage(patch.pixels());
        QImage image = m_ground.paint(layer->tiles, patch.cells, patch.scale);
        if (!patch.cutOut)
            return image;
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.scale(patch.scale, patch.scale);
        patch.cells.forEachCell([&](Cell cell) {
            if (layer->tiles.at(cell).isEmpty())
                painter.fillRect(cell.x - patch.cells.x, cell.y - patch.cells.y, 1, 1, Qt::black);
        });
        painter.end();
        return image;
    }

    [[nodiscard]] Sprite sprite(const ObjectType& type, const Look& look,
                                double scale) const override
    {
        const QRectF body = Art::extent(type);
        const bool turns = type.isMobile() && type.has(Trait::Men);
        const auto width = static_cast<float>(std::max(body.width(), 0.4));
        const auto depth = static_cast<float>(std::max(body.height(), 0.4));
        const float across = std::max(1.1F * std::max(width, depth), 0.8F);
        const QVector3D stretch = turns ? QVector3D(across, across, across)
                                        : QVector3D(width, depth, std::min(width, depth));
        Model model = modelsOfUnits().value(type.code, starCraftModels().value("gas"));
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
    OwnGround m_ground;
};

} // namespace

GameArt starCraftArt()
{
    return {"starcraft", [](const Project& project) {
                const SharedArt own = std::make_shared<StarCraftArt>(project.scenario.theater);
                return project.artFolder.isEmpty() ? own : starCraftFolderArt(project, own);
            }};
}

} // namespace sortie
