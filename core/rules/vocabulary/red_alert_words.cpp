#include "core/rules/vocabulary/red_alert_words.h"

namespace sortie {

std::vector<Entry> redAlertEntries()
{
    std::vector<Entry> entries = redAlertEvents();
    for (const std::vector<Entry>& more : {redAlertActions(), redAlertSteps()})
        entries.insert(entries.end(), more.begin(), more.end());
    return entries;
}

} // namespace sortie
