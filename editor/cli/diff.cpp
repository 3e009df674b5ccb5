#include "core/analysis/diff/diff.h"

#include "editor/cli/commands.h"

namespace sortie::cli {
namespace {

Status printDifferences(const Call& call)
{
    const auto before = call.open(call.operands[0]);
    if (!before)
        return call.fail(before.error());
    const auto after = call.open(call.operands[1]);
    if (!after)
        return call.fail(after.error());
    const std::vector<Difference> differences =
        differencesBetween({before->scenario, *before->rules}, {after->scenario, *after->rules});
    for (const Difference& difference : differences)
        call.out << difference.text() << '\n';
    return differences.empty() ? Status::Success : Status::No;
}

} // namespace

Command diffCommand()
{
    return {"diff",
            "A B",
            Tr::tr("Say what differs between two files, in any formats."),
            {},
            printDifferences};
}

} // namespace sortie::cli
