#include "core/project/codecs.h"

namespace sortie {

GameData loadGameData(const Project& /*project*/, const OpenOptions& /*options*/)
{
    return {};
}

} // namespace sortie
