#include "editor/games/red_alert/art/game_sprites.h"

#include <QPainter>
#include <QtMath>

namespace sortie {
namespace {

constexpr int gameCell = GamePictures::scale;

/// The game's frames run anticlockwise from north.
int directionFrame(Facing facing, int directions)
{
    return (directions - (facing.value * directions + 128) / 256) % directions;
}

QPoint pixelsAhead(Facing facing, int pixels)
{
    const double angle = qDegreesToRadians(facing.value * 360.0 / 256);
    // Ships and aircraft are seen at a slant.
    return (QPointF(qSin(angle), -qCos(angle) / 2) * pixels).toPoint();
}

/// Collects frames, each centred on a place, into one sprite.
class SpriteBuilder {
public:
    SpriteBuilder(GamePictures& pictures, const ObjectType& type, const Look& look,
                  const WestwoodFrames& body, QString name)
        : m_pictures(pictures), m_type(type), m_look(look), m_body(body), m_name(std::move(name))
    {
    }

    Sprite build()
    {
        switch (m_type.kind) {
        case ObjectKind::Vehicle:
            addVehicle();
            break;
        case ObjectKind::Infantry:
            add(&m_body, directionFrame(m_look.facing, 8), {0, -2});
            break;
        case ObjectKind::Ship:
            addShip();
            break;
        case ObjectKind::Aircraft:
            addAircraft();
            break;
        case ObjectKind::Building:
            addBuilding();
            break;
        case ObjectKind::Terrain:
            add(&m_body, 0, QPoint(m_body.width - gameCell, m_body.height - gameCell) / 2);
            break;
        case ObjectKind::Smudge:
            addSmudge();
            break;
        }
        return merged();
    }

private:
    void add(const WestwoodFrames* frames, int frame, QPoint centre = {})
    {
        if (!frames)
            return;
        const auto house = m_type.isScenery() ? std::nullopt : std::optional(m_look.colour);
        // A mod may have fewer frames than the type would use.
        m_layers.push_back(
            {m_pictures.spriteImage(*frames, frame < std::ssize(frames->frames) ? frame : 0, house),
             centre - QPoint(frames->width / 2, frames->height / 2)});
    }

    void addVehicle()
    {
        add(&m_body, directionFrame(m_look.facing, m_name.startsWith("ANT") ? 8 : 32));
        const int firstTurret = m_name == "STNK" ? 38 : 32;
        if (m_type.has(Trait::Turret) && std::ssize(m_body.frames) >= firstTurret + 32)
            add(&m_body, firstTurret + directionFrame(m_look.turret, 32));
    }

    void addShip()
    {
        add(&m_body, m_name == "LST" || m_name == "CARR" ? 0 : directionFrame(m_look.facing, 16));
        const auto addTurret = [&](const char* file, int ahead) {
            add(m_pictures.sprite(file), directionFrame(m_look.turret, 32),
                pixelsAhead(m_look.facing, ahead) - QPoint(0, 3));
        };
        if (m_name == "CA") {
            addTurret("TURR", 22);
            addTurret("TURR", -22);
        } else if (m_name == "DD") {
            addTurret("SSAM", -8);
        } else if (m_name == "PT") {
            addTurret("MGUN", 14);
        }
    }

    void addAircraft()
    {
        const bool hovers = m_type.has(Trait::Helicopter);
        add(&m_body, directionFrame(m_look.facing, hovers ? 32 : 16));
        if (m_look.flying) {
            Sprite shadow = m_layers.front();
            QPainter painter(&shadow.image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(shadow.image.rect(), QColor(0, 0, 0, 100));
            painter.end();
            m_layers.insert(m_layers.begin(),
                            {shadow.image, shadow.offset + QPoint(0, gameCell * 3 / 4)});
        }
        // The first four frames of a rotor are its blur.
        const int blades = m_look.flying ? m_look.phase % 4 : 4;
        const QPoint hub = m_name == "TRAN" ? pixelsAhead(m_look.facing, 10) : QPoint();
        if (hovers)
            add(m_pictures.sprite("RROTOR"), blades, hub - QPoint(0, 2));
        if (!hub.isNull())
            add(m_pictures.sprite("LROTOR"), blades, -hub - QPoint(0, 2));
    }

    void addBuilding()
    {
        const QPoint middle = QPoint(m_type.width - 1, m_type.height - 1) * (gameCell / 2);
        const auto firstFrame = [&](const WestwoodFrames* frames) {
            const int firstDamaged = m_name == "SAM" ? 35
                                     : frames        ? int(frames->frames.size()) / 2
                                                     : 0;
            return m_look.damaged ? firstDamaged : 0;
        };
        const int turn = m_type.has(Trait::Turret) ? directionFrame(m_look.turret, 32) : 0;
        add(&m_body, firstFrame(&m_body) + turn, middle);
        if (m_name == "WEAP") {
            const WestwoodFrames* door = m_pictures.sprite("WEAP2");
            add(door, firstFrame(door), middle);
        }
    }

    void addSmudge()
    {
        CellRect{0, 0, m_type.width, m_type.height}.forEachCell([&](Cell cell) {
            const int frame =
                m_type.has(Trait::Crater) ? m_look.phase : cell.y * m_type.width + cell.x;
            add(&m_body, frame, QPoint(cell.x, cell.y) * gameCell);
        });
    }

    [[nodiscard]] Sprite merged() const
    {
        QRect all;
        for (const Sprite& layer : m_layers)
            all |= QRect(layer.offset, layer.image.size());
        const int reach = (Art::spriteReach - 1) * gameCell;
        all &= QRect(-reach, -reach, 2 * reach, 2 * reach);
        QImage image = blankImage(all.size());
        QPainter painter(&image);
        for (const Sprite& layer : m_layers)
            painter.drawImage(layer.offset - all.topLeft(), layer.image);
        painter.end();
        return {image, all.topLeft()};
    }

    GamePictures& m_pictures;
    const ObjectType& m_type;
    const Look& m_look;
    const WestwoodFrames& m_body;
    QString m_name;
    std::vector<Sprite> m_layers;
};

} // namespace

std::optional<Sprite> gameSprite(GamePictures& pictures, const ObjectType& type, const Look& look)
{
    const QString name = (type.image.isEmpty() ? type.name.key : type.image).toUpper();
    const WestwoodFrames* body = name.isEmpty() ? nullptr : pictures.sprite(name);
    if (!body)
        return {};
    return SpriteBuilder(pictures, type, look, *body, name).build();
}

} // namespace sortie
