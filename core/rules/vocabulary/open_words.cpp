#include "core/rules/vocabulary/open_parameters.h"

namespace sortie {

std::vector<Entry> openEntries()
{
    std::vector<Entry> entries = open_parameter::conditionEntries();
    const std::vector<Entry> actions = open_parameter::actionEntries();
    entries.insert(entries.end(), actions.begin(), actions.end());
    return entries;
}

} // namespace sortie
