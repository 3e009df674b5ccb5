#include "core/project/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/games.h"

#include <cstdint>

/// libFuzzer reads its corpus after this.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/)
{
    sortie::test::addStockGames();
    if (const QString corpus = qEnvironmentVariable("SORTIE_FUZZ_CORPUS"); !corpus.isEmpty()) {
        int number = 0;
        for (const QByteArray& seed : sortie::test::madeSeedsOf(qgetenv("SORTIE_FUZZ_TARGET")))
            std::ignore = sortie::writeFile(corpus + "/made-" + QString::number(++number), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    static const sortie::test::FuzzTarget target =
        sortie::test::fuzzTargets().at(qgetenv("SORTIE_FUZZ_TARGET"));
    target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
