#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/trigger_record.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/starcraft.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/model/references.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {
namespace {

Result<void> fitLocations(Scenario& scenario)
{
    const int count = locationsOfVersion(scenario.scan.version);
    for (Region region : Table<Region>(scenario.regions)) {
        if (!std::holds_alternative<Box>(region.area))
            return Error{
                Tr::tr("The location “%1” is not a rectangle.").arg(scenario.shown(region.name))};
        const RegionId old = region.id;
        if (old.value >= 1 && old.value <= count)
            continue;
        const std::optional<RegionId> free = freeLocation(scenario);
        if (!free)
            return Error{Tr::tr("This version of the map holds %1 locations at most.").arg(count)};
        region.id = *free;
        scenario.regions.remove(old);
        scenario.regions.put(region);
        retarget(scenario, [&](const ElementRef& target) {
            return target == ElementRef(old) ? ElementRef(*free) : target;
        });
    }
    return {};
}

std::optional<QString> misfitOfClause(const Clause& clause)
{
    if (!std::holds_alternative<ScanCondition>(clause.word)
        && !std::holds_alternative<ScanAction>(clause.word)
        && !std::holds_alternative<BriefingAction>(clause.word))
        return Tr::tr("It uses a condition or an action that StarCraft does not have.");
    const ScanLayout* form = findLayout(clause.word);
    for (size_t i = 0; form && i < std::min(form->parameters.size(), clause.arguments.size());
         ++i) {
        if (const auto* type = clause.get<TypeName>(i); type && !unitNumber(*type))
            return Tr::tr("StarCraft has no unit called “%1”.").arg(type->key);
        if (clause.number(i) < 0 || clause.number(i) > largestStored(clause.word, i))
            return Tr::tr("The number %1 does not fit into its field.").arg(clause.number(i));
        const auto* text = clause.get<Text>(i);
        if (text && form->parameters[i].isScript() && text->bytes.size() > 4)
            return Tr::tr("The name of an AI script has four letters.");
        if (text && !form->parameters[i].isScript() && text->bytes.contains('\0'))
            return Tr::tr("A text cannot hold a zero byte.");
    }
    return std::nullopt;
}

std::optional<QString> misfitOfTrigger(const Trigger& trigger)
{
    const auto* scan = trigger.as<ScanTrigger>();
    if (!scan)
        return Tr::tr("StarCraft has scan triggers only.");
    if (scan->conditions.size() > maxScanConditions || scan->actions.size() > maxScanActions)
        return Tr::tr("A trigger holds 16 conditions and 64 actions at most.");
    for (const Clause* clause : clausesOf(trigger)) {
        if (auto misfit = misfitOfClause(*clause))
            return misfit;
    }
    return std::nullopt;
}

/// Puts the texts that the game shows into the map's encoding, or names a character that it lacks.
Result<void> fitShownTexts(Scenario& scenario)
{
    Result<void> result;
    const auto fit = [&](Text& text) {
        if (!text.isUnicode)
            return;
        if (const Result<Text> encoded = scenario.typed(scenario.shown(text)))
            text = *encoded;
        else
            result = encoded.error();
    };
    fit(scenario.name);
    fit(scenario.briefing);
    for (Force& force : scenario.scan.forces)
        fit(force.name);
    for (Text& name : editStarCraft(scenario).unitNames)
        fit(name);
    return result;
}

} // namespace

Result<Scenario> fitForStarCraft(const Scenario& scenario)
{
    if (!scenario.ruleset.isOrExtends(starCraftRuleset().name))
        return Error{
            Tr::tr("Only a scenario of the StarCraft ruleset can be written as a StarCraft file.")};
    for (const PlacedObject& unit : scenario.objects) {
        if (!unitNumber(unit.type))
            return Error{Tr::tr("StarCraft has no unit called “%1”.").arg(unit.type.key)};
    }
    for (const BriefingTrigger& briefing : starCraftOf(scenario).briefing) {
        if (briefing.actions.size() > maxScanActions)
            return Error{Tr::tr("A briefing holds 64 actions at most.")};
        if (const auto misfit = misfitOfTrigger(triggerOfBriefing(briefing)))
            return Error{Tr::tr("The briefing cannot be written. %1").arg(*misfit)};
    }
    Scenario fitted = scenario;
    for (int position = 0; position < scenario.triggers.size(); ++position) {
        const Trigger& trigger = scenario.triggers.atPosition(position);
        if (const auto misfit = misfitOfTrigger(trigger))
            return Error{Tr::tr("Trigger %1 cannot be written. %2").arg(position + 1).arg(*misfit)};
        // A name outside the encoding would come back as other letters.
        if (!trigger.name.isEmpty() && !trigger.name.isUnicode)
            setComment(std::get<ScanTrigger>(fitted.triggers.edit(trigger.id).body), trigger.name);
    }
    if (const Result<void> fits = fitShownTexts(fitted); !fits)
        return fits.error();
    if (const Result<void> fits = fitLocations(fitted); !fits)
        return fits.error();
    return fitted;
}

} // namespace sortie
