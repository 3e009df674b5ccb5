#include "core/games/starcraft/terrain_edit/sprites.h"

#include "core/games/starcraft/files/chk_file.h"
#include "core/games/starcraft/terrain/packed_figures.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/rules/vocabulary/scan_words.h"

#include <QJsonArray>

namespace sortie::terrain {
namespace {

constexpr qsizetype spriteRecordSize = 10;
constexpr ChkField spriteNumber{0, 2};
constexpr ChkField spriteX{2, 2};
constexpr ChkField spriteY{4, 2};
constexpr ChkField spriteOwner{6, 1};
constexpr ChkField spriteSpare{7, 1};
constexpr ChkField spriteFlags{8, 2};

std::vector<PictureFile> packedPictures(const char* key)
{
    std::vector<PictureFile> files;
    for (const QJsonArray rows = packedFigures("pictures")[key].toArray();
         const QJsonValue& row : rows) {
        const int turret = row[2].toInt(-1);
        files.push_back({row[0].toString(), row[1].toInt() != 0,
                         turret < 0 ? std::nullopt : std::optional(turret)});
    }
    return files;
}

} // namespace

std::vector<MapSprite> spritesOf(const Scenario& map)
{
    std::vector<MapSprite> sprites;
    for (const QByteArray& record : recordsOfSection(map, spriteSection, spriteRecordSize)) {
        sprites.push_back(
            {.number = spriteNumber.readInt(record),
             .position = {spriteX.readInt(record) * pixelSpan, spriteY.readInt(record) * pixelSpan},
             .owner = {spriteOwner.readInt(record)},
             .flags = std::uint16_t(spriteFlags.read(record)),
             .spare = std::uint8_t(spriteSpare.read(record))});
    }
    return sprites;
}

void setSprites(Scenario& map, const std::vector<MapSprite>& sprites)
{
    if (sprites == spritesOf(map))
        return;
    QByteArrayList records;
    for (const MapSprite& sprite : sprites) {
        QByteArray& record = records.emplace_back();
        spriteNumber.write(record, sprite.number);
        spriteX.write(record, sprite.position.x / pixelSpan);
        spriteY.write(record, sprite.position.y / pixelSpan);
        spriteOwner.write(record, sprite.owner.value);
        spriteSpare.write(record, sprite.spare);
        spriteFlags.write(record, sprite.flags);
    }
    keepRecords(map, spriteSection, records);
}

void addSprite(Scenario& map, const MapSprite& sprite)
{
    std::vector<MapSprite> sprites = spritesOf(map);
    const auto isTwin = [&](const MapSprite& other) {
        return other.number == sprite.number && other.isPicture() == sprite.isPicture()
               && other.position.x / pixelSpan == sprite.position.x / pixelSpan
               && other.position.y / pixelSpan == sprite.position.y / pixelSpan;
    };
    if (!map.firstFloor().rect().contains(cellOf(sprite.position))
        || std::ranges::any_of(sprites, isTwin))
        return;
    sprites.push_back(sprite);
    setSprites(map, sprites);
}

const std::vector<PictureFile>& spritePictures()
{
    static const std::vector<PictureFile> files = packedPictures("sprites");
    return files;
}

const std::vector<PictureFile>& unitPictures()
{
    static const std::vector<PictureFile> files = packedPictures("units");
    return files;
}

QString pictureTitle(int number)
{
    if (size_t(number) >= spritePictures().size())
        return QString::number(number);
    return spritePictures()[number].path.section('\\', -2).section('.', 0, 0).replace('\\', ' ');
}

} // namespace sortie::terrain
