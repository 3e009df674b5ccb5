#pragma once

#include "core/model/scenario.h"
#include "core/model/tr.h"

namespace sortie {

class ImageReader;
class ImageWriter;

namespace yaml {
struct Value;
}

/// The key of a scenario file under which a game keeps its GamePart.
struct GameBlock {
    const char* key = nullptr;
    Translatable title; ///< What a diff calls it.
    bool (*isUsed)(const Scenario& scenario) = nullptr;
    void (*map)(yaml::Value value, Scenario& scenario) = nullptr;

    // For the recovery copy.
    void (*writeImage)(ImageWriter& writer, const GamePart& part) = nullptr;
    void (*readImage)(ImageReader& reader, GamePart& part) = nullptr;
};

/// A program adds each once, before it reads a file.
void addGameBlock(const GameBlock& block);

const std::vector<GameBlock>& gameBlocks();

} // namespace sortie
