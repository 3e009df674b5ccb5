#include "core/analysis/checks/problem.h"

#include <algorithm>

namespace sortie {
namespace {

auto covering(const Diagnostic& problem)
{
    return [&problem](const Silence& accepted) {
        return accepted.rule == problem.rule
               && (accepted.subject == ElementRef() || accepted.subject == problem.subject);
    };
}

} // namespace

bool isSilenced(const Scenario& scenario, const Diagnostic& problem)
{
    return std::ranges::any_of(scenario.silenced, covering(problem));
}

void silence(Scenario& scenario, const Silence& accepted)
{
    if (std::ranges::count(scenario.silenced, accepted) == 0)
        scenario.silenced.push_back(accepted);
}

void unsilence(Scenario& scenario, const Diagnostic& problem)
{
    std::erase_if(scenario.silenced, covering(problem));
}

} // namespace sortie
