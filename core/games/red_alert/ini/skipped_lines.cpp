#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/ini/terms.h"

#include <algorithm>

namespace sortie {
namespace {

/// The lines of a list that have names of their own, but the hash of an earlier one.
template <class Row>
int collidingLines(const Sections& kept, const char* section, const Table<Row>& rows)
{
    const Section* lost = findSection(kept, red_alert::repeatedPrefix.toByteArray() + section);
    const auto hasOwnName = [&](const Setting& line) {
        return std::ranges::none_of(
            rows, [&](const Row& row) { return sameName(row.name.bytes, line.key); });
    };
    return lost ? static_cast<int>(std::ranges::count_if(lost->settings, hasOwnName)) : 0;
}

} // namespace

int skippedObjectLines(const Scenario& scenario)
{
    qsizetype count = 0;
    for (const red_alert::ObjectSection& section : red_alert::objectSections) {
        if (const Section* kept = findSection(scenario.kept, section.name);
            kept && !section.holdsScenery())
            count += kept->settings.size();
    }
    return static_cast<int>(count);
}

int skippedTriggerLines(const Scenario& scenario)
{
    return collidingLines(scenario.kept, "Trigs", scenario.triggers);
}

int skippedTeamLines(const Scenario& scenario)
{
    return collidingLines(scenario.kept, "TeamTypes", scenario.teams);
}

} // namespace sortie
