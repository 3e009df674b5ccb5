#include "core/games/starcraft/checks/groups.h"

#include "core/games/starcraft/map_facts.h"
#include "core/model/references.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/scan_words.h"
#include "core/rules/vocabulary/vocabulary.h"

#include <set>

namespace sortie {
namespace {

constexpr CheckRule switchNeverSetRule{"scan.switch-never-set", Severity::Warning,
                                       Tr::mark("Switch that is never set"),
                                       Tr::mark("Switches start cleared, and no action that can "
                                                "run sets, toggles or randomizes this one.")};
constexpr CheckRule missingLocationRule{
    "scan.missing-location", Severity::Warning, Tr::mark("Missing location"),
    Tr::mark("An action without a location does nothing, and a condition finds no unit there. A "
             "location that the map does not have is a point in its top-left corner.")};
constexpr CheckRule notCreatableRule{
    "scan.not-creatable", Severity::Warning, Tr::mark("Unit that cannot be created"),
    Tr::mark("The game refuses to create a class of units, and types such as turrets.")};
constexpr CheckRule otherEncodingRule{
    "scan.other-encoding", Severity::Note, Tr::mark("Text in another encoding"),
    Tr::mark("A map names no encoding. Korean maps mostly use windows-949, Chinese ones GBK and "
             "Western ones windows-1252. Choosing one changes no byte.")};
constexpr CheckRule noStartRule{"scan.no-start-location", Severity::Warning,
                                Tr::mark("Player without a start location"),
                                Tr::mark("A human player’s view begins at their Start Location. "
                                         "Place one, or make the slot inactive.")};

void checkTextEncoding(Inspection& in)
{
    if (hasGarbledText(in.scenario))
        in.report(
            otherEncodingRule, {},
            Tr::tr("Some of the map’s texts are not %1. Choose its encoding before you edit them.")
                .arg(in.scenario.encoding.name));
}

void checkStartLocations(Inspection& in)
{
    if (in.scenario.objects.isEmpty()) // Bare trigger text, or a map that is only begun.
        return;
    QStringList lacking;
    for (int player = 0; player < triggerPlayerCount; ++player) {
        if (in.scenario.scan.players[player].controller == SlotController::Human
            && !startLocationOf(in.scenario, {player}))
            lacking << QString::number(player + 1);
    }
    if (!lacking.isEmpty())
        in.report(
            noStartRule, {},
            Tr::tr("These human players have no Start Location: %1.").arg(lacking.join(", ")));
}

/// Actions can move a blank location, which then has a place like any other.
std::set<std::uint32_t> locationsThatMove(const Scenario& scenario)
{
    std::set<std::uint32_t> found;
    for (const Trigger& trigger : scenario.triggers) {
        for (const Clause* clause : clausesOf(trigger)) {
            if (clause->is(ScanAction::MoveLocation) && !clause->arguments.empty())
                found.insert(locationNumber(clause->arguments.back()));
        }
    }
    found.erase(0);
    return found;
}

bool lacksLocation(const Clause& clause, const std::set<std::uint32_t>& moving)
{
    const Entry* entry = findEntry(clause.word);
    for (size_t i = 0; entry && i < std::min(entry->parameters.size(), clause.arguments.size());
         ++i) {
        if (entry->parameters[i].kind == ParameterKind::Region && !clause.get<RegionId>(i)
            && !moving.contains(locationNumber(clause.arguments[i])))
            return true;
    }
    return false;
}

bool createsTheUncreatable(const Clause& clause, const Rules& rules)
{
    if (!clause.is(ScanAction::CreateUnit) && !clause.is(ScanAction::CreateUnitWithProperties))
        return false;
    const auto* name = clause.get<TypeName>(1);
    const ObjectType* type = name ? rules.findType(*name) : nullptr;
    return !type || !type->has(Trait::Creatable);
}

void checkStarCraftReferences(Inspection& in)
{
    checkTextEncoding(in);
    checkStartLocations(in);
    const std::set<std::uint32_t> moving = locationsThatMove(in.scenario);
    for (const Trigger& trigger : in.scenario.triggers) {
        std::set<const CheckRule*> broken;
        const auto reportOnce = [&](const CheckRule& rule, const QString& message,
                                    const QString& what) {
            if (broken.insert(&rule).second)
                in.report(rule, trigger.id, message.arg(in.words.name(trigger.id), what));
        };
        for (const Clause* clause : clausesOf(trigger)) {
            if (!trigger.enabled || !clause->enabled)
                continue;
            const auto* tested =
                clause->is(ScanCondition::Switch) ? clause->get<VariableId>() : nullptr;
            if (tested && clause->number(1) == static_cast<int>(ScanSwitchState::Set)
                && !in.possible.canHold(*clause) && !in.possible.hasUnknowns())
                reportOnce(switchNeverSetRule,
                           Tr::tr("%1 never runs, because nothing that can happen sets %2."),
                           in.words.name(*tested));
            if (lacksLocation(*clause, moving))
                reportOnce(missingLocationRule, Tr::tr("%1 lacks a location: %2."),
                           in.words.clause(*clause));
            if (createsTheUncreatable(*clause, in.rules))
                reportOnce(notCreatableRule,
                           Tr::tr("%1 asks for a unit that the game cannot create: %2."),
                           in.words.clause(*clause));
        }
    }
}

} // namespace

CheckGroup starCraftReferenceChecks()
{
    return {Tr::mark("StarCraft: switches, locations, units and sounds"),
            {},
            {switchNeverSetRule, missingLocationRule, notCreatableRule, otherEncodingRule,
             noStartRule, missingSoundRule},
            checkStarCraftReferences,
            40};
}

} // namespace sortie
