#pragma once

#include "editor/games/red_alert/art/game_pictures.h"
#include "editor/render/art.h"

namespace sortie {

/// An object put together from the game's frames, at the game's scale. None when its file is
/// missing.
std::optional<Sprite> gameSprite(GamePictures& pictures, const ObjectType& type, const Look& look);

} // namespace sortie
