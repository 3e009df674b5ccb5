#pragma once

#include "core/model/scenario.h"

namespace sortie::terrain {

/// A record of THG2: a picture that stands on the map, or a unit that the game makes at the start.
struct MapSprite {
    enum Flag : std::uint16_t { IsPicture = 0x1000, IsDisabled = 0x8000 };

    int number = 0; ///< Of a picture or of a unit.
    Point position;
    HouseId owner;
    std::uint16_t flags = 0;
    std::uint8_t spare = 0;

    [[nodiscard]] bool isPicture() const { return (flags & IsPicture) != 0; }
    bool operator==(const MapSprite&) const = default;
};

std::vector<MapSprite> spritesOf(const Scenario& map);

void setSprites(Scenario& map, const std::vector<MapSprite>& sprites);

/// Does nothing outside the map, or where there is such a sprite already.
void addSprite(Scenario& map, const MapSprite& sprite);

/// Where the game keeps the frames of a sprite or of a unit.
struct PictureFile {
    QString path;                ///< With backslashes. Empty for none.
    bool hasDirections = false;  ///< Its frames come in sets of 17, from north to south.
    std::optional<int> turret{}; ///< The unit that is drawn on top.
};

// Both by number.
const std::vector<PictureFile>& spritePictures();
const std::vector<PictureFile>& unitPictures();

/// The game names its pictures only by their files, such as "Jungle tree01".
QString pictureTitle(int number);

} // namespace sortie::terrain
