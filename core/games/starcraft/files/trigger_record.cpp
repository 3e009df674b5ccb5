#include "core/games/starcraft/files/trigger_record.h"

#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/spare.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/model/overloaded.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/players.h"

namespace sortie {
namespace {

/// The list of conditions or of actions within a trigger, and the fields of one of its slots.
struct SlotLayout {
    qsizetype start;
    qsizetype size;
    int count;
    ChkField code;
    ChkField flags;
    ChkField maskMark;

    [[nodiscard]] QByteArrayView slot(QByteArrayView trigger, int position) const
    {
        return trigger.sliced(start + position * size, size);
    }
};

constexpr SlotLayout conditionSlots{0, 20, maxScanConditions, {15, 1}, {17, 1}, {18, 2}};
constexpr SlotLayout actionSlots{320, 32, maxScanActions, {26, 1}, {28, 1}, {30, 2}};
constexpr ChkField triggerFlagsField{2368, 4};
constexpr ChkField ownerMarks{2372, 1};

constexpr std::uint32_t disabledTriggerFlag = 0x08;

constexpr std::uint32_t slotDisabledFlag = 0x02;
constexpr std::uint32_t alwaysDisplayFlag = 0x04;
constexpr std::uint32_t propertiesUsedFlag = 0x08;
constexpr std::uint32_t unitUsedFlag = 0x10;
constexpr std::uint32_t maskMark = 'S' | 'C' << 8;

const SlotLayout& slotsOf(Role role)
{
    return role == Role::Condition ? conditionSlots : actionSlots;
}

ChkField recordField(ScanField field, Role role)
{
    // By ScanField.
    constexpr ChkField ofCondition[] = {{0, 4}, {},      {},      {},      {4, 4},
                                        {8, 4}, {12, 2}, {14, 1}, {16, 1}, {}};
    constexpr ChkField ofAction[] = {{0, 4},  {4, 4},  {8, 4},  {12, 4}, {16, 4},
                                     {20, 4}, {24, 2}, {27, 1}, {},      {28, 1}};
    return (role == Role::Condition ? ofCondition : ofAction)[static_cast<size_t>(field)];
}

Word wordOfRecord(QByteArrayView record, Role role)
{
    const int code = slotsOf(role).code.readInt(record);
    if (role == Role::Briefing)
        return static_cast<BriefingAction>(code);
    const auto word = [&](int value) {
        return role == Role::Condition ? Word(static_cast<ScanCondition>(value))
                                       : Word(static_cast<ScanAction>(value));
    };
    const bool masked =
        slotsOf(role).maskMark.read(record) == maskMark && findLayout(word(code + maskedCode));
    return word(masked ? code + maskedCode : code);
}

/// The positions of the slots that hold a clause. A disabled empty slot does not end the list.
std::vector<int> filledSlots(QByteArrayView trigger, const SlotLayout& layout)
{
    std::vector<int> positions;
    for (int position = 0; position < layout.count; ++position) {
        const QByteArrayView slot = layout.slot(trigger, position);
        if (layout.code.read(slot) != 0)
            positions.push_back(position);
        else if ((layout.flags.read(slot) & slotDisabledFlag) == 0)
            break;
    }
    return positions;
}

QByteArray blankSlot(const ScanLayout& form)
{
    const Role role = roleOf(form.word);
    const SlotLayout& layout = slotsOf(role);
    QByteArray record(layout.size, '\0');
    layout.code.write(record, codeOf(form.word));
    if (codeOf(form.word) >= maskedCode)
        layout.maskMark.write(record, maskMark);
    const bool namesUnit = std::ranges::any_of(form.parameters, [](const ScanParameter& one) {
        return one.parameter.kind == ParameterKind::Type;
    });
    layout.flags.setBits(record, unitUsedFlag, namesUnit);
    layout.flags.setBits(record, alwaysDisplayFlag, role != Role::Condition);
    layout.flags.setBits(record, propertiesUsedFlag,
                         form.word == Word(ScanAction::CreateUnitWithProperties));
    return record;
}

bool isInStringTable(const ScanParameter& form)
{
    return form.field == ScanField::String || form.field == ScanField::Sound;
}

/// What `record` holds beyond `clause`, which it was read as.
SpareBytes spareOfClause(QByteArrayView record, const Clause& clause, const ScanLayout& form)
{
    const Role role = roleOf(form.word);
    const ChkField flags = slotsOf(role).flags;
    QByteArray rest = record.toByteArray();
    flags.setBits(rest, slotDisabledFlag, false);
    for (size_t i = 0; i < form.parameters.size(); ++i) {
        const ScanParameter& parameter = form.parameters[i];
        // The number of a string that is empty or missing is not in the clause.
        if (parameter.field == ScanField::Display)
            flags.setBits(rest, alwaysDisplayFlag, true);
        else if (!isInStringTable(parameter) || !clause.get<Text>(i)->isEmpty())
            recordField(parameter.field, role).write(rest, 0);
    }
    return spareOf(rest, blankSlot(form));
}

/// The record of a trigger without clauses, owners or flags.
QByteArray blankTriggerRecord(Role actions)
{
    QByteArray record(chk::triggerSize, '\0');
    if (actions == Role::Briefing)
        conditionSlots.code.write(record, static_cast<int>(ScanCondition::BriefingMark));
    return record;
}

/// What a record holds outside its clauses, its flags and plain marks for its owners.
SpareBytes spareOfTrigger(QByteArrayView record, Role actions)
{
    QByteArray rest = record.toByteArray();
    for (const Role role : {Role::Condition, Role::Action}) {
        if (role == Role::Condition && actions == Role::Briefing)
            continue;
        const SlotLayout& layout = slotsOf(role);
        for (const int position : filledSlots(record, layout))
            std::fill_n(rest.begin() + layout.start + position * layout.size, layout.size, '\0');
    }
    if (actions != Role::Briefing)
        triggerFlagsField.write(rest, 0);
    std::replace(rest.begin() + ownerMarks.offset, rest.begin() + ownerMarks.at(groupCount).offset,
                 '\1', '\0');
    return spareOf(rest, blankTriggerRecord(actions));
}

void addStringsOfAction(QByteArrayView record, std::set<std::uint32_t>& numbers)
{
    for (const ScanField field : {ScanField::String, ScanField::Sound}) {
        if (const auto number = recordField(field, Role::Action).read(record))
            numbers.insert(number);
    }
}

} // namespace

Trigger triggerWithFlags(ScanTrigger scan, std::uint32_t flags)
{
    scan.flags = flags & ~disabledTriggerFlag;
    return {.body = std::move(scan), .enabled = (flags & disabledTriggerFlag) == 0};
}

std::uint32_t storedFlagsOf(const Trigger& trigger)
{
    return std::get<ScanTrigger>(trigger.body).flags | (trigger.enabled ? 0 : disabledTriggerFlag);
}

BriefingTrigger briefingOf(const Trigger& trigger)
{
    const auto& scan = std::get<ScanTrigger>(trigger.body);
    return {scan.owners, scan.actions, scan.comments, scan.spare};
}

Trigger triggerOfBriefing(const BriefingTrigger& briefing)
{
    return {.body = ScanTrigger{.owners = briefing.owners,
                                .actions = briefing.actions,
                                .comments = briefing.comments,
                                .spare = briefing.spare}};
}

Argument argumentOfNumber(const ScanParameter& form, std::uint32_t value, const Scenario& map)
{
    switch (form.parameter.kind) {
    case ParameterKind::Text: {
        Text letters;
        for (; value != 0; value >>= 8)
            letters.bytes += static_cast<char>(value);
        return letters;
    }
    case ParameterKind::House:
        return HouseId{static_cast<int>(value)};
    case ParameterKind::Type:
        return unitArgument(static_cast<int>(value));
    case ParameterKind::Region:
        return locationArgument(map, value);
    case ParameterKind::Variable:
        return VariableId{static_cast<int>(value)};
    default:
        return Number{form.field == ScanField::Display ? value & alwaysDisplayFlag : value};
    }
}

std::int64_t numberOfArgument(const Argument& argument)
{
    using Stored = std::int64_t;
    return std::visit(
        Overloaded{
            [](const Number& number) -> Stored { return number.value; },
            [](const HouseId& player) -> Stored { return player.value; },
            [](const VariableId& variable) -> Stored { return variable.value; },
            [](const TypeName& name) -> Stored { return unitNumber(name).value_or(0); },
            [](const Text& script) -> Stored { return chk::longArray.read(script.bytes); },
            [&](const auto&) -> Stored { return locationNumber(argument); },
        },
        argument);
}

std::span<const ChkField> rawFieldsOf(Role role)
{
    static constexpr ChkField ofCondition[] = {{0, 4},  {4, 4},  {8, 4},  {12, 2}, {14, 1},
                                               {15, 1}, {16, 1}, {17, 1}, {18, 2}};
    static constexpr ChkField ofAction[] = {{0, 4},  {4, 4},  {8, 4},  {12, 4}, {16, 4}, {20, 4},
                                            {24, 2}, {26, 1}, {27, 1}, {28, 1}, {29, 1}, {30, 2}};
    if (role == Role::Condition)
        return ofCondition;
    return ofAction;
}

std::uint32_t largestStored(const Word& word, size_t parameter)
{
    const int size = recordField(findLayout(word)->parameters[parameter].field, roleOf(word)).size;
    return 0xFFFFFFFFU >> (32 - 8 * size);
}

void addStringsOfTrigger(QByteArrayView record, std::set<std::uint32_t>& numbers)
{
    for (int position = 0; position < actionSlots.count; ++position)
        addStringsOfAction(actionSlots.slot(record, position), numbers);
}

std::set<std::uint32_t> stringsInSpareBytes(const Scenario& map)
{
    std::set<std::uint32_t> numbers;
    const auto addFrom = [&](const Clauses& actions) {
        for (const Clause& action : actions) {
            if (!action.spare.isEmpty())
                addStringsOfAction(withSpare(QByteArray(actionSlots.size, '\0'), action.spare),
                                   numbers);
        }
    };
    for (const Trigger& trigger : map.triggers)
        addFrom(trigger.as<ScanTrigger>()->actions);
    for (const BriefingTrigger& briefing : starCraftOf(map).briefing)
        addFrom(briefing.actions);
    return numbers;
}

Clause TriggerRecords::readClause(QByteArrayView record, Role role)
{
    Clause clause = readMeaning(record, role);
    if (const ScanLayout* form = findLayout(clause.word))
        clause.spare = spareOfClause(record, clause, *form);
    return clause;
}

Clause TriggerRecords::readMeaning(QByteArrayView record, Role role)
{
    const SlotLayout& layout = slotsOf(role);
    Clause clause{wordOfRecord(record, role)};
    clause.enabled = (layout.flags.read(record) & slotDisabledFlag) == 0;
    if (const ScanLayout* form = findLayout(clause.word)) {
        clause.arguments.reserve(form->parameters.size());
        for (const ScanParameter& parameter : form->parameters) {
            const std::uint32_t value = recordField(parameter.field, role).read(record);
            clause.arguments.push_back(isInStringTable(parameter)
                                           ? m_strings.at(value)
                                           : argumentOfNumber(parameter, value, m_map));
        }
        return clause;
    }
    QByteArray enabled = record.toByteArray();
    layout.flags.setBits(enabled, slotDisabledFlag, false);
    for (const ChkField field : rawFieldsOf(role))
        clause.arguments.emplace_back(Number{field.read(enabled)});
    return clause;
}

QByteArray TriggerRecords::patchedClause(QByteArrayView record, const Clause& clause)
{
    const Role role = roleOf(clause.word);
    const SlotLayout& layout = slotsOf(role);
    QByteArray result;
    if (const ScanLayout* form = findLayout(clause.word)) {
        const bool sameWord = wordOfRecord(record, role) == clause.word;
        result = withSpare(blankSlot(*form), clause.spare);
        // Spare bytes that were typed by hand must not make another clause of it.
        if (wordOfRecord(result, role) != clause.word)
            result = blankSlot(*form);
        for (const ScanParameter& parameter : form->parameters) {
            const ChkField field = recordField(parameter.field, role);
            if (sameWord && isInStringTable(parameter)
                && !m_strings.at(field.read(record)).isEmpty())
                field.write(result, field.read(record));
        }
        const Clause before = readMeaning(result, role);
        for (size_t i = 0; i < std::min(form->parameters.size(), clause.arguments.size()); ++i) {
            const ScanParameter& parameter = form->parameters[i];
            if (clause.arguments[i] == before.arguments[i])
                continue;
            if (parameter.field == ScanField::Display)
                layout.flags.setBits(result, alwaysDisplayFlag, clause.number(i) != 0);
            else if (const auto* text = clause.get<Text>(i); text && isInStringTable(parameter))
                recordField(parameter.field, role).write(result, m_strings.numberFor(*text));
            else
                recordField(parameter.field, role)
                    .write(result, numberOfArgument(clause.arguments[i]));
        }
    } else {
        size_t position = 0;
        for (const ChkField field : rawFieldsOf(role))
            field.write(result, clause.number(position++));
        layout.code.write(result, codeOf(clause.word));
    }
    layout.flags.setBits(result, slotDisabledFlag, !clause.enabled);
    return result;
}

Clauses TriggerRecords::readList(QByteArrayView record, Role role)
{
    Clauses clauses;
    for (const int position : filledSlots(record, slotsOf(role)))
        clauses.push_back(readClause(slotsOf(role).slot(record, position), role));
    return clauses;
}

void TriggerRecords::writeList(QByteArray& result, QByteArrayView old, const Clauses& clauses,
                               Role role)
{
    const SlotLayout& layout = slotsOf(role);
    const Clauses before = readList(old, role);
    const std::vector<int> positions = filledSlots(old, layout);
    const auto isSkipped = [&](int position) {
        const QByteArrayView slot = layout.slot(result, position);
        return layout.code.read(slot) == 0 && (layout.flags.read(slot) & slotDisabledFlag) != 0;
    };
    const auto put = [&](int position, const QByteArray& slot) {
        result.replace(layout.start + position * layout.size, layout.size, slot);
    };
    int position = 0;
    for (size_t i = 0; i < clauses.size(); ++i) {
        while (position + std::ssize(clauses) - static_cast<int>(i) < layout.count
               && isSkipped(position))
            ++position;
        const auto isSame = [&](const Clause& other) { return other.means(clauses[i]); };
        const bool inPlace = i < before.size() && isSame(before[i]);
        const auto moved = inPlace ? before.end() : std::ranges::find_if(before, isSame);
        const size_t from = moved == before.end() ? i : static_cast<size_t>(moved - before.begin());
        put(position++, patchedClause(from < positions.size() ? layout.slot(old, positions[from])
                                                              : QByteArrayView(),
                                      clauses[i]));
    }
    while (position < layout.count && isSkipped(position))
        ++position;
    if (position < layout.count && layout.code.read(layout.slot(result, position)) != 0)
        put(position, QByteArray(layout.size, '\0'));
}

Trigger TriggerRecords::read(QByteArrayView record, Role actions)
{
    ScanTrigger scan;
    for (int group = 0; group < groupCount; ++group) {
        if (ownerMarks.at(group).read(record) != 0)
            scan.owners.push_back({group});
    }
    scan.conditions = readList(record, Role::Condition);
    scan.actions = readList(record, actions);
    scan.spare = spareOfTrigger(record, actions);
    return triggerWithFlags(std::move(scan), triggerFlagsField.read(record));
}

QByteArray TriggerRecords::patched(QByteArrayView record, const Trigger& trigger, Role actions)
{
    const auto& scan = std::get<ScanTrigger>(trigger.body);
    const QByteArray old = record.toByteArray().leftJustified(chk::triggerSize, '\0');
    QByteArray result = withSpare(blankTriggerRecord(actions), scan.spare);
    for (int group = 0; group < groupCount; ++group) {
        const bool marked = std::ranges::find(scan.owners, HouseId{group}) != scan.owners.end();
        if (marked != (ownerMarks.at(group).read(result) != 0))
            ownerMarks.at(group).write(result, marked ? 1 : 0);
    }
    if (actions != Role::Briefing) {
        writeList(result, old, scan.conditions, Role::Condition);
        triggerFlagsField.write(result, storedFlagsOf(trigger));
    }
    writeList(result, old, scan.actions, actions);
    return result;
}

} // namespace sortie
