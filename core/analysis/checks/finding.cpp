#include "core/analysis/checks/finding.h"

#include <algorithm>

namespace sortie {
namespace {

auto covering(const Diagnostic& finding)
{
    return [&finding](const Silence& accepted) {
        return accepted.rule == finding.rule
               && (accepted.subject == ElementRef() || accepted.subject == finding.subject);
    };
}

} // namespace

bool isSilenced(const Scenario& scenario, const Diagnostic& finding)
{
    return std::ranges::any_of(scenario.silenced, covering(finding));
}

void silence(Scenario& scenario, const Silence& accepted)
{
    if (std::ranges::count(scenario.silenced, accepted) == 0)
        scenario.silenced.push_back(accepted);
}

void unsilence(Scenario& scenario, const Diagnostic& finding)
{
    std::erase_if(scenario.silenced, covering(finding));
}

} // namespace sortie
