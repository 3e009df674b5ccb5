#pragma once

#include "core/games/starcraft/files/string_table.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/model/scenario.h"
#include "core/rules/vocabulary/scan/layouts.h"

#include <span>

namespace sortie {

/// Between a scan trigger and the flags of its record, one of which is Trigger::enabled.
Trigger triggerWithFlags(ScanTrigger scan, std::uint32_t flags);
std::uint32_t storedFlagsOf(const Trigger& trigger);

/// Between a record of the briefing and the trigger that it is stored and written as.
BriefingTrigger briefingOf(const Trigger& trigger);
Trigger triggerOfBriefing(const BriefingTrigger& briefing);

/// Turns the records of conditions, actions and triggers into the model and back.
class TriggerRecords {
public:
    /// `map` supplies the locations. Both must outlive this.
    TriggerRecords(const Scenario& map, StringTable& strings) : m_map(map), m_strings(strings) {}

    /// `actions` is Role::Action or Role::Briefing.
    Trigger read(QByteArrayView record, Role actions);

    /// The record of `trigger`. Its texts keep the numbers that they have in `record`, which is
    /// empty for a new trigger.
    QByteArray patched(QByteArrayView record, const Trigger& trigger, Role actions);

    Clause readClause(QByteArrayView record, Role role);
    QByteArray patchedClause(QByteArrayView record, const Clause& clause);

private:
    Clause readMeaning(QByteArrayView record, Role role);
    Clauses readList(QByteArrayView record, Role role);
    void writeList(QByteArray& result, QByteArrayView old, const Clauses& clauses, Role role);

    const Scenario& m_map;
    StringTable& m_strings;
};

/// Between an argument and what its field stores, for all but the texts of the string table.
Argument argumentOfNumber(const ScanParameter& form, std::uint32_t value, const Scenario& map);
std::int64_t numberOfArgument(const Argument& argument);

/// Every field of a condition's or an action's record, in storage order.
std::span<const ChkField> rawFieldsOf(Role role);

/// The largest number that a parameter's field holds.
std::uint32_t largestStored(const Word& word, size_t parameter);

void addStringsOfTrigger(QByteArrayView record, std::set<std::uint32_t>& numbers);

/// The numbers that spare bytes put into actions' string fields. No new text may take one.
std::set<std::uint32_t> stringsInSpareBytes(const Scenario& map);

} // namespace sortie
