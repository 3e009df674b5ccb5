#include "core/analysis/diff/diff.h"

#include "editor/cli/commands.h"

#include <set>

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
    const std::vector<DifferenceGroup> groups = groupsOf(differences, call.parser.value("only"));
    std::set<size_t> singly;
    for (const DifferenceGroup& group : groups) {
        if (!call.parser.isSet("group"))
            singly.insert(group.members.begin(), group.members.end());
        else
            call.out << (group.heading.isEmpty() ? differences[group.members[0]].text()
                                                 : group.heading)
                     << '\n';
    }
    for (const size_t position : singly)
        call.out << differences[position].text() << '\n';
    return groups.empty() ? Status::Success : Status::No;
}

} // namespace

Command diffCommand()
{
    return {"diff",
            "A B",
            Tr::tr("Say what differs between two files, in any formats."),
            {{"group", Tr::tr("Put like changes on one line.")},
             {"only", Tr::tr("Only the differences that hold all these words."), "WORDS"}},
            printDifferences};
}

} // namespace sortie::cli
