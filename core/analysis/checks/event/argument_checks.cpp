#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule noOwner{
    "trigger.no-owner", Severity::Error, Tr::mark("Trigger needs an owner"),
    Tr::mark("Events about a house, Allow Win, base building and special weapons all use the "
             "trigger's owner, and the game does not test that there is one.")};
constexpr CheckRule missingTarget{
    "script.missing-target", Severity::Error, Tr::mark("Team or trigger that does not exist"),
    Tr::mark("The file refers by a position past the end of its list, or creates no team at all."),
    Feature::FixedLists};
constexpr CheckRule noTarget{
    "script.no-target", Severity::Warning, Tr::mark("No team or trigger chosen"),
    Tr::mark("Without its team or trigger, an action does nothing and an event never comes."),
    Feature::FixedLists};
constexpr CheckRule badHouse{
    "action.unknown-house", Severity::Error, Tr::mark("House that does not exist"),
    Tr::mark("Production, autocreate and fire sale crash on a house number above 19."),
    Feature::FixedLists};
constexpr CheckRule noHouseChosen{
    "script.no-house", Severity::Warning, Tr::mark("No house chosen"),
    Tr::mark("Without a house, an event about movement never comes, any other is true at once, "
             "and an action does nothing.")};
constexpr CheckRule unknownText{
    "action.unknown-message", Severity::Error, Tr::mark("Message without a text"),
    Tr::mark("Messages come from TUTORIAL.INI, which has 1 to 209 with the expansions. Write a "
             "message of your own, or choose one of those."),
    Feature::FixedLists};
constexpr CheckRule badWaypoint{
    "waypoint.out-of-range", Severity::Error, Tr::mark("Waypoint outside 0 to 100"),
    Tr::mark("The game reads past its list of waypoints."), Feature::FixedLists};
constexpr CheckRule unsetWaypoint{
    "action.unset-waypoint", Severity::Error, Tr::mark("Action at a waypoint that is not set"),
    Tr::mark("A flare and a revealed zone then use a cell outside the map. Revealing around it "
             "only does nothing, which is a warning."),
    Feature::FixedLists};
constexpr CheckRule badSpecial{
    "action.unknown-weapon", Severity::Error, Tr::mark("Special weapon that does not exist"),
    Tr::mark("The game has eight, and writes past its list."), Feature::FixedLists};
constexpr CheckRule badGlobal{
    "global.out-of-range", Severity::Warning, Tr::mark("Global outside 0 to 29"),
    Tr::mark("Setting it does nothing. Testing it reads other memory, so that it usually counts "
             "as both set and clear."),
    Feature::FixedLists};
constexpr CheckRule unknownWord{
    "script.unknown-word", Severity::Warning, Tr::mark("Unknown event, action or step"),
    Tr::mark("In the stock game an unknown event is true on any check, an unknown action does "
             "nothing, and an unknown step never ends. Sortie keeps the numbers for mods.")};
constexpr CheckRule unknownName{
    "trigger.unknown-name", Severity::Warning, Tr::mark("Attachment to a missing trigger"),
    Tr::mark("An object or a cell names a trigger that the file lacks, so nothing is attached.")};
constexpr CheckRule namedNone{
    "trigger.named-none", Severity::Warning, Tr::mark("Trigger called None"),
    Tr::mark("The game's files say “None” for an object without a trigger."), Feature::FixedLists};

/// Looks at the argument of one clause of a trigger or a team.
struct ArgumentCheck {
    Inspection& in;
    const ScriptFacts& facts;
    ElementRef subject;
    bool canRun = false;
    const Clause& clause;

    /// The message has %1 for the subject and %2 for the clause.
    void report(const CheckRule& rule, const QString& message, bool isHarmless = false) const
    {
        Problem& problem =
            in.report(rule, subject, message.arg(in.words.name(subject), in.words.clause(clause)));
        if (isHarmless)
            problem.severity = Severity::Warning;
        softenUnless(canRun, problem);
    }

    void checkTarget() const
    {
        if (clause.get<TeamId>() || clause.get<TriggerId>())
            return;
        if (clause.get<Unresolved>() || hasTrait(clause, WordTrait::TrustsArgument))
            report(missingTarget, Tr::tr("%1 has no target for “%2”, which can crash the game."));
        else
            report(noTarget, Tr::tr("%1 has no target for “%2”, so that never happens."));
    }

    void checkHouse() const
    {
        const bool endsCoop =
            in.scenario.settings.isCoop() && wordFacts(clause.word).impact == Impact::Ends;
        if (facts.isHouse(houseNamedBy(clause)) || endsCoop)
            return;
        if (houseNamedBy(clause) != noHouse && hasTrait(clause, WordTrait::TrustsArgument))
            report(badHouse, Tr::tr("%1 crashes the game with “%2”, as there is no such house."));
        else if (roleOf(clause.word) == Role::Condition && !isMovementEvent(clause))
            report(noHouseChosen, Tr::tr("%1 has no house for “%2”, so that is true at once."));
        else if (wordFacts(clause.word).impact == Impact::Ends)
            report(noHouseChosen, Tr::tr("%1 has no house for “%2”, so the outcome is reversed."));
        else
            report(noHouseChosen, Tr::tr("%1 has no house for “%2”, so that never happens."));
    }

    void checkMessage() const
    {
        constexpr int lastStockMessage = 209;
        if (in.scenario.has(Feature::MessagesInMap) && !in.scenario.messages.isEmpty())
            return;
        const auto number = clause.number();
        const bool hasGamesTexts = std::ssize(in.rules.messages) > in.scenario.messages.size();
        const bool isDefined = number >= 0 && number < in.rules.limits.messages
                               && (in.rules.messages.contains(static_cast<int>(number))
                                   || in.scenario.messages.contains({static_cast<int>(number)}));
        if (!isDefined && (hasGamesTexts || number < 1 || number > lastStockMessage))
            report(unknownText, Tr::tr("%1 crashes the game with “%2”, as there is no such text."));
    }

    void checkWaypoint() const
    {
        const auto* waypoint = clause.get<WaypointId>();
        if (waypoint && !facts.isWaypoint(*waypoint)) {
            report(badWaypoint,
                   Tr::tr("%1 can crash the game with “%2”, as waypoints end at 100."));
            return;
        }
        if (roleOf(clause.word) == Role::Step
            || (waypoint && in.scenario.waypoints.contains(*waypoint)))
            return;
        if (clause.is(EventAction::RevealAround)
            || wordFacts(clause.word).needs.has(Feature::ExtendedActions))
            report(unsetWaypoint, Tr::tr("%1 does nothing with “%2”, as that is not set."), true);
        else
            report(unsetWaypoint, Tr::tr("%1 can crash the game with “%2”, as that is not set."));
    }

    void checkGlobal() const
    {
        const auto* global = clause.get<VariableId>();
        if (global && in.possible.hasVariable(*global))
            return;
        report(badGlobal, roleOf(clause.word) == Role::Condition
                              ? Tr::tr("%1 reads junk for “%2”, as globals end at 29.")
                              : Tr::tr("%1 does nothing with “%2”, as globals end at 29."));
    }

    void run() const
    {
        const Entry* entry = findEntry(clause.word);
        if (!entry)
            return report(unknownWord, Tr::tr("%1 has “%2”, which the stock game does not know."));
        const bool isRegionWord = std::holds_alternative<RegionCondition>(clause.word)
                                  || std::holds_alternative<RegionAction>(clause.word);
        if (entry->parameters.empty() || isRegionWord)
            return;
        const Parameter& parameter = entry->parameters.front();
        const bool isSpecial =
            parameter.kind == ParameterKind::Option && hasTrait(clause, WordTrait::TrustsArgument);
        if (isSpecial && std::ranges::count(parameter.options, clause.number(), &Option::code) == 0)
            report(badSpecial,
                   Tr::tr("%1 can crash the game with “%2”, as there is no such weapon."));
        switch (parameter.kind) {
        case ParameterKind::Team:
        case ParameterKind::Trigger:
            return checkTarget();
        case ParameterKind::House:
            return checkHouse();
        case ParameterKind::Message:
            return checkMessage();
        case ParameterKind::Waypoint:
            return checkWaypoint();
        case ParameterKind::Variable:
            return checkGlobal();
        default:
            return;
        }
    }
};

void checkOwner(Inspection& in, const ScriptFacts& facts, const TriggerFacts& trigger)
{
    const auto report = [&](const CheckRule& rule, const QString& message) -> Problem& {
        Problem& problem = in.report(rule, trigger.id, message.arg(trigger.name));
        problem.offer(Tr::tr("Give it to the player's house"), [id = trigger.id](Scenario& fixed) {
            editLogic(fixed, id).owner = fixed.settings.player;
        });
        return problem;
    };
    if (!facts.mistakesCrash() && joinsHouseList(trigger.logic)) {
        report(noOwner, Tr::tr("Trigger %1 has no owner, so no house's turn looks at it."))
            .severity = Severity::Warning;
    } else if (joinsHouseList(trigger.logic) || blocksWin(trigger.logic)) {
        report(noOwner, Tr::tr("Trigger %1 has no owner, so the game crashes on loading."));
    } else if (firstOf(trigger.actions, WordTrait::NeedsOwner)) {
        softenUnless(
            trigger.canFire,
            report(noOwner, Tr::tr("Trigger %1 has no owner, so the game crashes when it fires.")));
    } else if (firstOf(trigger.events, EventCondition::TeamLeavesMap)) {
        report(noHouseChosen,
               Tr::tr("Trigger %1 has no owner, so it does not wait for the team to leave."));
    }
}

void checkAttachments(Inspection& in)
{
    const QString message = Tr::tr("%1 names the trigger “%2”, which does not exist.");
    for (const PlacedObject& object : in.scenario.objects) {
        if (const auto* name = std::get_if<Unresolved>(&object.trigger)) {
            in.report(unknownName, object.id,
                      message.arg(in.words.name(object.id), in.scenario.shown(name->text)))
                .offer(Tr::tr("Remove the name"),
                       [id = object.id](Scenario& fixed) { fixed.objects.edit(id).trigger = {}; });
        }
    }
    // A forgotten line of cells is one mistake.
    std::set<QByteArray> reported;
    for (const StrayTag& tag : in.scenario.strayTags) {
        if (!reported.insert(tag.name.bytes).second)
            continue;
        in.report(unknownName, tag.cell,
                  message.arg(in.words.name(tag.cell), in.scenario.shown(tag.name)))
            .offer(Tr::tr("Remove the name from all cells"), [name = tag.name](Scenario& fixed) {
                std::erase_if(fixed.strayTags,
                              [&](const StrayTag& one) { return one.name == name; });
            });
    }
}

void checkTeamArguments(Inspection& in, const ScriptFacts& facts, const Team& team)
{
    const bool canExist = in.possible.canExist(team.id);
    const auto report = [&](const CheckRule& rule, const QString& message) -> Problem& {
        return softenUnless(canExist,
                            in.report(rule, team.id, message.arg(in.words.name(team.id))));
    };
    for (const Clause& step : team.script)
        ArgumentCheck{in, facts, team.id, canExist, step}.run();
    if (team.origin && !facts.isWaypoint(*team.origin))
        report(badWaypoint,
               Tr::tr("Team %1 starts at a waypoint past 100, which can crash the game."));
    if (std::holds_alternative<Unresolved>(team.trigger)) {
        report(missingTarget,
               Tr::tr("Team %1 carries a trigger that does not exist, which can crash the game."))
            .offer(Tr::tr("Remove the trigger from the team"),
                   [id = team.id](Scenario& fixed) { fixed.teams.edit(id).trigger = {}; });
    }
}

void checkArguments(Inspection& in)
{
    const ScriptFacts facts(in);
    for (const TriggerFacts& trigger : facts.triggers()) {
        if (trigger.name.compare("None", Qt::CaseInsensitive) == 0) {
            in.report(namedNone, trigger.id,
                      Tr::tr("The game attaches trigger %1 to every object that has none.")
                          .arg(trigger.name));
        }
        if (!facts.isHouse(trigger.logic.owner))
            checkOwner(in, facts, trigger);
        for (const Clause& event : trigger.events)
            ArgumentCheck{in, facts, trigger.id, true, event}.run();
        for (const Clause& action : trigger.actions)
            ArgumentCheck{in, facts, trigger.id, trigger.canFire, action}.run();
    }
    for (const Team& team : in.scenario.teams)
        checkTeamArguments(in, facts, team);
    checkAttachments(in);
}

} // namespace

CheckGroup argumentChecks()
{
    return {Tr::mark("Event triggers and teams: what triggers and teams refer to"),
            {Feature::EventTriggers},
            {noOwner, missingTarget, noTarget, badHouse, noHouseChosen, unknownText, badWaypoint,
             unsetWaypoint, badSpecial, badGlobal, unknownWord, unknownName, namedNone},
            checkArguments};
}

} // namespace sortie::event_checks
