#include "core/formats/starcraft/trigger_record.h"

#include "core/formats/starcraft/chk_layout.h"
#include "core/model/overloaded.h"
#include "core/rules/starcraft/numbers.h"
#include "core/rules/starcraft/players.h"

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

ChkField recordField(ScField field, Role role)
{
    // By ScField.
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
        return static_cast<ScBriefing>(code);
    const auto word = [&](int value) {
        return role == Role::Condition ? Word(static_cast<ScCondition>(value))
                                       : Word(static_cast<ScAction>(value));
    };
    const bool masked =
        slotsOf(role).maskMark.read(record) == maskMark && findForm(word(code + maskedCode));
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

QByteArray blankSlot(const ScForm& form)
{
    const Role role = roleOf(form.word);
    const SlotLayout& layout = slotsOf(role);
    QByteArray record(layout.size, '\0');
    layout.code.write(record, codeOf(form.word));
    if (codeOf(form.word) >= maskedCode)
        layout.maskMark.write(record, maskMark);
    const bool namesUnit = std::ranges::any_of(form.parameters, [](const ScParameter& one) {
        return one.parameter.kind == ParameterKind::Type;
    });
    layout.flags.setBits(record, unitUsedFlag, namesUnit);
    layout.flags.setBits(record, alwaysDisplayFlag, role != Role::Condition);
    layout.flags.setBits(record, propertiesUsedFlag,
                         form.word == Word(ScAction::CreateUnitWithProperties));
    return record;
}

bool isInStringTable(const ScParameter& form)
{
    return form.field == ScField::String || form.field == ScField::Sound;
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

Argument argumentOfNumber(const ScParameter& form, std::uint32_t value, const Scenario& map)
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
        return Number{form.field == ScField::Display ? value & alwaysDisplayFlag : value};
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
    const int size = recordField(findForm(word)->parameters[parameter].field, roleOf(word)).size;
    return 0xFFFFFFFFU >> (32 - 8 * size);
}

void addStringsOfTrigger(QByteArrayView record, std::set<std::uint32_t>& numbers)
{
    for (int position = 0; position < actionSlots.count; ++position) {
        for (const ScField field : {ScField::String, ScField::Sound}) {
            if (const auto number =
                    recordField(field, Role::Action).read(actionSlots.slot(record, position)))
                numbers.insert(number);
        }
    }
}

Clause TriggerRecords::readClause(QByteArrayView record, Role role)
{
    const SlotLayout& layout = slotsOf(role);
    Clause clause{wordOfRecord(record, role)};
    clause.enabled = (layout.flags.read(record) & slotDisabledFlag) == 0;
    if (const ScForm* form = findForm(clause.word)) {
        clause.arguments.reserve(form->parameters.size());
        for (const ScParameter& parameter : form->parameters) {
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
    if (const ScForm* form = findForm(clause.word)) {
        const bool sameWord = wordOfRecord(record, role) == clause.word;
        result = sameWord ? record.toByteArray() : blankSlot(*form);
        const Clause before = readClause(result, role);
        for (size_t i = 0; i < std::min(form->parameters.size(), clause.arguments.size()); ++i) {
            const ScParameter& parameter = form->parameters[i];
            if (clause.arguments[i] == before.arguments[i])
                continue;
            if (parameter.field == ScField::Display)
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

void TriggerRecords::patchList(QByteArray& record, const Clauses& clauses, Role role)
{
    const Clauses before = readList(record, role);
    if (before == clauses)
        return;
    const SlotLayout& layout = slotsOf(role);
    const std::vector<int> positions = filledSlots(record, layout);
    QByteArray list;
    for (size_t i = 0; i < clauses.size(); ++i) {
        // A clause that only moved keeps its record, and an edited one the fields left alone.
        const bool inPlace = i < before.size() && before[i] == clauses[i];
        const auto moved = inPlace ? before.end() : std::ranges::find(before, clauses[i]);
        const size_t from = moved == before.end() ? i : static_cast<size_t>(moved - before.begin());
        list += patchedClause(from < positions.size() ? layout.slot(record, positions[from])
                                                      : QByteArrayView(),
                              clauses[i]);
    }
    const int oldEnd = positions.empty() ? 0 : positions.back() + 1;
    const int newEnd = static_cast<int>(clauses.size());
    const int cleared =
        newEnd == oldEnd ? newEnd : std::min(std::max(oldEnd, newEnd + 1), layout.count);
    list = list.leftJustified(cleared * layout.size, '\0');
    record.replace(layout.start, list.size(), list);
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
    return triggerWithFlags(std::move(scan), triggerFlagsField.read(record));
}

QByteArray TriggerRecords::patched(QByteArrayView record, const Trigger& trigger, Role actions)
{
    const auto& scan = std::get<ScanTrigger>(trigger.body);
    QByteArray result = record.toByteArray().leftJustified(chk::triggerSize, '\0');
    for (int group = 0; group < groupCount; ++group) {
        const bool marked = std::ranges::find(scan.owners, HouseId{group}) != scan.owners.end();
        if (marked != (ownerMarks.at(group).read(result) != 0))
            ownerMarks.at(group).write(result, marked ? 1 : 0);
    }
    if (actions != Role::Briefing)
        patchList(result, scan.conditions, Role::Condition);
    else if (record.isEmpty())
        conditionSlots.code.write(result, static_cast<int>(ScCondition::BriefingMark));
    patchList(result, scan.actions, actions);
    triggerFlagsField.write(result, storedFlagsOf(trigger));
    return result;
}

} // namespace sortie
