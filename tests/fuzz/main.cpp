#include "tests/fuzz/targets.h"
#include "tests/support/games.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    static const sortie::test::FuzzTarget target = [] {
        sortie::test::addStockGames();
        return sortie::test::fuzzTargets().at(qgetenv("SORTIE_FUZZ_TARGET"));
    }();
    target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
