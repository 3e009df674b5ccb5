#pragma once

#include "editor/render/art.h"
#include "editor/render/game/game_pictures.h"

namespace sortie {

/// An object put together from the game's frames, at the game's scale. None when its file is
/// missing.
std::optional<Sprite> gameSprite(GamePictures& pictures, const ObjectType& type, const Look& look);

} // namespace sortie
