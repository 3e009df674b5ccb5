#include "core/analysis/checks/groups.h"
#include "core/analysis/logic.h"
#include "core/model/area.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/region_words.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr CheckRule missingArgumentRule{
    "clause.incomplete", Severity::Warning, Tr::mark("Incomplete condition or action"),
    Tr::mark("It names nothing, or something that is gone. Such a condition never holds, and such "
             "an action does nothing.")};
constexpr CheckRule emptyRegionRule{
    "region.empty", Severity::Warning, Tr::mark("Region that nobody can enter"),
    Tr::mark("It has no area, or lies outside the playable part of its floor.")};
constexpr CheckRule neverAddedRule{
    "region.never-added", Severity::Warning, Tr::mark("Dormant for ever"),
    Tr::mark("A dormant region trigger is not tested until an action adds it.")};
constexpr CheckRule idleRegionTriggerRule{"region.no-actions", Severity::Warning,
                                          Tr::mark("Region trigger without actions"),
                                          Tr::mark("It fires, and nothing happens.")};
constexpr CheckRule noHeroSubjectRule{"region.no-hero", Severity::Warning,
                                      Tr::mark("Waits for a hero who is not there"),
                                      Tr::mark("With no subject on the map, a region trigger tests "
                                               "nothing. Name a hero, or choose another subject.")};
constexpr CheckRule wrongKindRule{
    "clause.wrong-kind", Severity::Warning, Tr::mark("Trigger of the wrong kind"),
    Tr::mark("Only region triggers are added and removed, and only tile triggers have tiles.")};

void checkArguments(Inspection& in, const ElementRef& owner, const Clause& clause)
{
    const Entry* entry = findEntry(clause.word);
    const bool isRegionWord = std::holds_alternative<RegionAction>(clause.word)
                              || std::holds_alternative<RegionCondition>(clause.word);
    if (!entry || !(isRegionWord || in.scenario.has(Feature::MixedWords)))
        return;
    for (size_t position = 0;
         position < std::min(entry->parameters.size(), clause.arguments.size()); ++position) {
        const Argument& argument = clause.arguments[position];
        const bool isNumbered = !in.scenario.has(Feature::NamedVariables)
                                && std::holds_alternative<VariableId>(argument);
        if (argument == Argument{} || std::holds_alternative<Unresolved>(argument)
            || !(isNumbered || exists(in.scenario, targetOf(argument)))) {
            in.report(missingArgumentRule, owner,
                      Tr::tr("In %1, “%2” lacks a value for “%3”.")
                          .arg(in.words.name(owner), entry->title.text(),
                               entry->parameters[position].label.text()));
        }
    }
    const auto kind = entry->facts.targetKind;
    const Trigger* target = kind && clause.get<TriggerId>()
                                ? in.scenario.triggers.find(*clause.get<TriggerId>())
                                : nullptr;
    if (target && target->kind() != kind)
        in.report(wrongKindRule, owner,
                  Tr::tr("In %1, “%2” does nothing to a trigger of that kind.")
                      .arg(in.words.name(owner), in.words.clause(clause)));
}

bool waitsForHero(const Clause& form)
{
    const Entry* entry = findEntry(form.word);
    return entry && !entry->parameters.empty()
           && entry->parameters.back().kind == ParameterKind::Subject && !form.arguments.empty()
           && form.arguments.back() == Argument(Number{static_cast<int>(Someone::Hero)});
}

void checkRegionTrigger(Inspection& in, TriggerId id, const RegionTrigger& body, bool isAdded)
{
    const QString name = in.words.name(id);
    if (body.dormant && !isAdded) {
        in.report(neverAddedRule, id, Tr::tr("%1 is dormant, and no action adds it.").arg(name))
            .offer(Tr::tr("Make it live from the start"), [id](Scenario& scenario) {
                std::get<RegionTrigger>(scenario.triggers.edit(id).body).dormant = false;
            });
    }
    if (std::ranges::all_of(body.stages, &Clauses::empty))
        in.report(idleRegionTriggerRule, id, Tr::tr("%1 has no actions.").arg(name));
    if (in.scenario.has(Feature::Hero) && !in.scenario.definitions.hero.object
        && waitsForHero(body.when))
        in.report(noHeroSubjectRule, id,
                  Tr::tr("%1 waits for the hero, and this game has none.").arg(name));
}

bool canBeEntered(const Region& region, const Scenario& scenario)
{
    const Floor* floor = scenario.floors.find(region.floor);
    if (!floor)
        return false;
    const Box box = boundsOf(region.area);
    const Box map = boxOf(floor->bounds);
    return std::max(box.left, map.left) < std::min(box.right, map.right)
           && std::max(box.top, map.top) < std::min(box.bottom, map.bottom);
}

void runRegionChecks(Inspection& in)
{
    forEachLiveClause(in.scenario, std::bind_front(checkArguments, std::ref(in)));
    const std::set<ElementRef> added = targetsOfWord(in.scenario, RegionAction::AddTrigger);
    for (const Trigger& trigger : in.scenario.triggers) {
        if (const auto* body = trigger.as<RegionTrigger>(); body && trigger.enabled)
            checkRegionTrigger(in, trigger.id, *body, added.contains(trigger.id));
    }
    const std::set<ElementRef> entered = targetsOfWord(in.scenario, RegionCondition::Inside);
    for (const Region& region : in.scenario.regions) {
        if (entered.contains(region.id) && !canBeEntered(region, in.scenario))
            in.report(emptyRegionRule, region.id,
                      Tr::tr("Nobody can enter %1.").arg(in.words.name(region.id)));
    }
}

} // namespace

CheckGroup regionTriggerChecks()
{
    return {Tr::mark("Region triggers"),
            {Feature::RegionTriggers},
            {missingArgumentRule, wrongKindRule, emptyRegionRule, neverAddedRule,
             idleRegionTriggerRule, noHeroSubjectRule},
            runRegionChecks,
            60};
}

} // namespace sortie
