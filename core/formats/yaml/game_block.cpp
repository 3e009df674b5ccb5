#include "core/formats/yaml/game_block.h"

namespace sortie {
namespace {

std::vector<GameBlock>& addedBlocks()
{
    static std::vector<GameBlock> added;
    return added;
}

} // namespace

void addGameBlock(const GameBlock& block)
{
    addedBlocks().push_back(block);
}

const std::vector<GameBlock>& gameBlocks()
{
    return addedBlocks();
}

} // namespace sortie
