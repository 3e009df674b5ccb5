#include "core/games/starcraft/terrain_edit/sprites.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/games/starcraft/terrain/terrain_editor.h"
#include "editor/render/renderer.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/options.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/small_widgets.h"

#include <QCheckBox>
#include <QPainter>

namespace sortie {
namespace {

using terrain::MapSprite;

constexpr QColor spriteMarkColour(120, 230, 220);
constexpr double spriteMarkRadius = 6;

QString titleOfSprite(const MapSprite& sprite)
{
    if (sprite.isPicture())
        return terrain::pictureTitle(sprite.number);
    const ObjectType* type = unitOfNumber(sprite.number);
    return type ? type->title() : QString::number(sprite.number);
}

void drawSpriteMark(QPainter& painter, QPointF centre, const QColor& colour)
{
    constexpr double radius = spriteMarkRadius;
    painter.setPen(QPen(QColor(20, 24, 30), 1.2));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                                   centre + QPointF(0, radius), centre + QPointF(-radius, 0)}));
}

void drawSpriteUnit(QPainter& painter, const Viewport& viewport, const Document& document,
                    const MapSprite& sprite)
{
    if (!sprite.isPicture() && unitOfNumber(sprite.number))
        document.renderer().drawObject(
            painter, viewport,
            {.type = unitName(sprite.number), .position = sprite.position, .house = sprite.owner});
}

/// Places, moves and removes the sprites.
class SpriteTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const std::optional<size_t> hit = spriteUnder(pointer);
        if (hit && pointer.isLeft() && !pointer.shift())
            return move(*hit, pointer);
        if (hit && !pointer.isLeft()) {
            document().edit(Tr::tr("Remove a sprite"), [&](Scenario& map) {
                std::vector<MapSprite> sprites = terrain::spritesOf(map);
                sprites.erase(sprites.begin() + std::ptrdiff_t(*hit));
                terrain::setSprites(map, sprites);
            });
        } else if (pointer.isLeft() && !m_chosen) {
            m_what->showPopup();
        } else if (pointer.isLeft()) {
            document().edit(Tr::tr("Place a sprite"), [&](Scenario& map) {
                addSprite(map, chosenAt(pointer.point));
                for (const Transform& copy : copiesOf(document().symmetry(), floor().bounds))
                    addSprite(map, chosenAt(copy(pointer.point)));
            });
        }
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const auto pointer = hovered();
        if (!pointer)
            return;
        const std::optional<size_t> hit = spriteUnder(*pointer);
        if (!hit && !m_chosen)
            return;
        const MapSprite sprite =
            hit ? terrain::spritesOf(scenario())[*hit] : chosenAt(pointer->point);
        painter.setOpacity(0.7);
        drawSpriteUnit(painter, viewport, document(), sprite);
        painter.setOpacity(1);
        drawSpriteMark(painter, viewport.toView(sprite.position), mark::selection);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Place or move a sprite"), Tr::tr("Remove a sprite"),
                Tr::tr("Shift: place it on another.")};
    }

    void disarm() override { choose({}); }

    QWidget* makeOptions() override
    {
        m_what = new ChoiceBox([this] { return choices(); }, nullptr);
        m_what->setAccessibleName(Tr::tr("Sprite"));
        m_what->setFixedWidth(220);
        m_disabled = new QCheckBox(Tr::tr("Disabled"));
        m_disabled->setAccessibleName(m_disabled->text());
        m_disabled->setToolTip(Tr::tr("A door starts open, and a trap switched off"));
        choose({});
        return rowOf({m_what, houseOption(workbench(), toolSettings()), m_disabled});
    }

private:
    Choices choices()
    {
        Choices all;
        const auto add = [&](const MapSprite& sprite, const QString& kind) {
            all.push_back({titleOfSprite(sprite), [this, sprite] { choose(sprite); },
                           sprite == m_chosen, kind.arg(sprite.number)});
        };
        for (int number = 0; number < unitTypeCount; ++number)
            add({.number = number}, Tr::tr("unit %1"));
        for (int number = 0; number < std::ssize(terrain::spritePictures()); ++number)
            add({.number = number, .flags = MapSprite::IsPicture}, Tr::tr("picture %1"));
        return all;
    }

    void choose(std::optional<MapSprite> sprite)
    {
        m_chosen = sprite;
        m_what->showValue(sprite ? titleOfSprite(*sprite) : Tr::tr("Choose a sprite"));
        m_disabled->setEnabled(sprite && !sprite->isPicture());
    }

    [[nodiscard]] MapSprite chosenAt(Point point) const
    {
        MapSprite sprite = *m_chosen;
        sprite.position = point;
        sprite.owner = toolSettings().house();
        if (!sprite.isPicture() && m_disabled->isChecked())
            sprite.flags |= MapSprite::IsDisabled;
        return sprite;
    }

    /// Its position among the map's.
    [[nodiscard]] std::optional<size_t> spriteUnder(const Pointer& pointer) const
    {
        const Viewport viewport = workbench().canvas().viewport();
        const std::vector<MapSprite> sprites = terrain::spritesOf(scenario());
        const auto distance = [&](const MapSprite& sprite) {
            return QLineF(viewport.toView(sprite.position), pointer.position).length();
        };
        const auto nearest = std::ranges::min_element(sprites, {}, distance);
        if (nearest == sprites.end() || distance(*nearest) > 1.5 * spriteMarkRadius)
            return std::nullopt;
        return nearest - sprites.begin();
    }

    std::unique_ptr<Drag> move(size_t position, const Pointer& start) const
    {
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Move a sprite"), EditDrag::Builds::FromStart, start,
            [position](Scenario& map, const Pointer& from, const Pointer& to) {
                std::vector<MapSprite> sprites = terrain::spritesOf(map);
                Point& point = sprites[position].position;
                const Point far = cornerOf({map.firstFloor().width, map.firstFloor().height});
                if (from.point != to.point)
                    point = {std::clamp(point.x + to.point.x - from.point.x, 0, far.x - 1),
                             std::clamp(point.y + to.point.y - from.point.y, 0, far.y - 1)};
                terrain::setSprites(map, sprites);
            });
    }

    std::optional<MapSprite> m_chosen;
    ChoiceBox* m_what = nullptr;
    QCheckBox* m_disabled = nullptr;
};

/// The units always show, as they are in the game. The marks would crowd every wood.
void paintSprites(QPainter& painter, const Viewport& viewport, const Document& document,
                  bool withMarks)
{
    std::vector<MapSprite> sprites = terrain::spritesOf(document.scenario());
    const CellRect near = viewport.cells().grown(4);
    std::erase_if(sprites,
                  [&](const MapSprite& each) { return !near.contains(cellOf(each.position)); });
    for (const MapSprite& sprite : sprites)
        drawSpriteUnit(painter, viewport, document, sprite);
    if (!withMarks)
        return;
    Labels labels(painter, viewport);
    for (const MapSprite& sprite : sprites) {
        const QPointF centre = viewport.toView(sprite.position);
        drawSpriteMark(painter, centre, spriteMarkColour);
        if (labels.haveRoom())
            labels.add(centre + QPointF(0, 18), titleOfSprite(sprite));
    }
}

} // namespace

void installSpriteTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    auto tool = std::make_unique<SpriteTool>(workbench, toolSettings);
    workbench.canvas().addOverlay(
        {20,
         {When::Editing, onlyStarCraft},
         [&canvas = workbench.canvas(),
          own = tool.get()](QPainter& painter, const Viewport& viewport, const Document& document) {
             paintSprites(painter, viewport, document, canvas.tool() == own);
         }});
    workbench.addTool({"sprite", Tr::tr("Sprites"), "image", Qt::Key_U, onlyStarCraft, 30,
                       Lays::Nothing, "starcraft-terrain"},
                      std::move(tool));
}

} // namespace sortie
