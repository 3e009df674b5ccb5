#include "core/triggers/scan/scan_program.h"

#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {
namespace {

UnitKind unitKindOf(const Argument& argument, const Rules& rules)
{
    if (const auto* name = std::get_if<TypeName>(&argument)) {
        const ObjectType* type = rules.findType(*name);
        return type ? UnitKind::of(*type) : UnitKind{};
    }
    const int number = std::holds_alternative<Number>(argument)
                           ? static_cast<int>(std::get<Number>(argument).value)
                           : -1;
    if (number >= static_cast<int>(ScanUnitClass::Any)
        && number <= static_cast<int>(ScanUnitClass::Factories))
        return {UnitKind::any + number - static_cast<int>(ScanUnitClass::Any)};
    const ObjectType* type = rules.findType(number);
    return type ? UnitKind::of(*type) : UnitKind{};
}

std::uint32_t scanValueOf(const Clause& clause, size_t position, ParameterKind kind)
{
    if (const auto* player = clause.get<HouseId>(position))
        return static_cast<std::uint32_t>(player->value);
    if (kind == ParameterKind::Variable)
        return static_cast<std::uint32_t>(
            clause.get<VariableId>(position) ? clause.get<VariableId>(position)->value : -1);
    if (kind == ParameterKind::Region) {
        // A designer's own game has a region 0.
        const std::uint32_t number = locationNumber(clause.arguments[position]);
        return number != 0 || clause.get<RegionId>(position)
                   ? number
                   : static_cast<std::uint32_t>(ScanOp::noLocation);
    }
    return static_cast<std::uint32_t>(clause.number(position));
}

void fillScanOp(ScanOp& op, const ScanParameter& form, size_t position, const Rules& rules)
{
    const Clause& clause = *op.clause;
    const ParameterKind kind = form.parameter.kind;
    const std::uint32_t value = scanValueOf(clause, position, kind);
    const Text text = clause.get<Text>(position) ? *clause.get<Text>(position) : Text{};
    switch (form.field) {
    case ScanField::Location:
        if (kind == ParameterKind::Region)
            op.location = static_cast<int>(value);
        else
            op.mask = value;
        break;
    case ScanField::String:
        op.text = text;
        break;
    case ScanField::Sound:
        op.sound = text;
        break;
    case ScanField::Time:
        op.time = value;
        break;
    case ScanField::Player:
        op.player = {static_cast<int>(value)};
        break;
    case ScanField::Number:
        op.number = value;
        break;
    case ScanField::Unit:
    case ScanField::Kind:
        if (kind == ParameterKind::Type)
            op.unit = unitKindOf(clause.arguments[position], rules);
        else
            op.kind = static_cast<int>(value);
        break;
    case ScanField::Mode:
        op.mode = static_cast<int>(value);
        break;
    case ScanField::Display:
        break;
    }
}

std::vector<ScanOp> compiledScanOps(const Clauses& clauses, const Rules& rules)
{
    std::vector<ScanOp> ops;
    for (const Clause& clause : clauses) {
        if (!clause.enabled)
            continue;
        ScanOp& op = ops.emplace_back(
            ScanOp{.clause = &clause, .position = static_cast<int>(&clause - clauses.data())});
        if (std::holds_alternative<ScanCondition>(clause.word)
            || std::holds_alternative<ScanAction>(clause.word))
            op.code = codeOf(clause.word);
        op.accessesMemory = accessesMemory(clause);
        if (clause.is(ScanCondition::Deaths) || clause.is(ScanCondition::MaskedDeaths)
            || clause.is(ScanAction::SetDeaths) || clause.is(ScanAction::SetMaskedDeaths))
            op.address = memoryAddress(clause, rules);
        const ScanLayout* form = findLayout(clause.word);
        for (size_t i = 0; form && i < std::min(form->parameters.size(), clause.arguments.size());
             ++i)
            fillScanOp(op, form->parameters[i], i, rules);
    }
    return ops;
}

} // namespace

const ObjectType* UnitKind::type(const Rules& rules) const
{
    return slot < firstType ? nullptr : &rules.type({slot - firstType});
}

ScanProgram::ScanProgram(const Scenario& scenario, const Rules& rules)
    : triggers(scenario.triggers), copies(executionOrder(scenario)),
      unitKinds(UnitKind::firstType + static_cast<int>(rules.types.size()))
{
    for (const Trigger& trigger : triggers) {
        ScanRoutine& routine = routines.emplace_back();
        if (const auto* scan = trigger.as<ScanTrigger>())
            routine = {compiledScanOps(scan->conditions, rules),
                       compiledScanOps(scan->actions, rules)};
    }
}

} // namespace sortie
