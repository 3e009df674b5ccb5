#include "core/rules/scan/numbers.h"

#include "core/rules/scan/players.h"

namespace sortie {

bool hasHangar(const ObjectType& type)
{
    return type.code == 72 || (type.code >= 81 && type.code <= 83);
}

Argument locationArgument(const Scenario& scenario, std::uint32_t number)
{
    if (number == 0)
        return {};
    const RegionId id{static_cast<int>(number)};
    if (scenario.regions.contains(id))
        return id;
    return Unresolved{{QByteArray::number(number)}};
}

std::uint32_t locationNumber(const Argument& argument)
{
    if (const auto* id = std::get_if<RegionId>(&argument))
        return static_cast<std::uint32_t>(id->value);
    const auto* missing = std::get_if<Unresolved>(&argument);
    return missing ? missing->text.bytes.toUInt() : 0;
}

int locationsOfVersion(int version)
{
    return version == 59 ? anywhere.value : locationCount;
}

std::optional<RegionId> freeLocation(const Scenario& scenario)
{
    for (RegionId id{1}; id.value <= locationsOfVersion(scenario.scan.version); ++id.value) {
        if (id != anywhere && !scenario.regions.contains(id))
            return id;
    }
    return std::nullopt;
}

bool accessesMemory(const Clause& clause)
{
    if (!clause.is(ScanCondition::Deaths) && !clause.is(ScanCondition::MaskedDeaths)
        && !clause.is(ScanAction::SetDeaths) && !clause.is(ScanAction::SetMaskedDeaths))
        return false;
    const auto* player = clause.get<HouseId>(0);
    return (player && static_cast<std::uint32_t>(player->value) >= groupCount)
           || clause.number(1) > static_cast<int>(ScanUnitClass::Factories);
}

std::uint32_t memoryAddress(const Clause& clause, const Rules& rules)
{
    const auto* player = clause.get<HouseId>(0);
    const auto* name = clause.get<TypeName>(1);
    const ObjectType* type = name ? rules.findType(*name) : nullptr;
    const std::int64_t unit = type ? type->code : clause.number(1);
    return deathCountersAddress + 4 * static_cast<std::uint32_t>(player ? player->value : 0)
           + 48 * static_cast<std::uint32_t>(unit);
}

bool setComment(ScanTrigger& trigger, const Text& text)
{
    Clauses& actions = trigger.actions;
    const auto comment = std::ranges::find_if(
        actions, [](const Clause& action) { return action.is(ScanAction::Comment); });
    if (comment != actions.end() && text.isEmpty())
        actions.erase(comment);
    else if (comment != actions.end())
        comment->arguments = {text};
    else if (!text.isEmpty() && actions.size() < maxScanActions)
        actions.push_back({ScanAction::Comment, {text}});
    else
        return text.isEmpty();
    return true;
}

Text commentOf(const ScanTrigger& trigger)
{
    for (const Clause& action : trigger.actions) {
        if (action.is(ScanAction::Comment) && action.get<Text>())
            return *action.get<Text>();
    }
    return {};
}

} // namespace sortie
