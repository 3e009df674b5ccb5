#include "core/games/red_alert/checks/groups.h"

#include <algorithm>

namespace sortie::red_alert_checks {
namespace {

constexpr CheckRule tooManyTriggers{
    "limit.triggers", Severity::Warning, Tr::mark("Too many triggers"),
    Tr::mark("The stock game holds 80. A mod can raise TrigType under [Maximums] in RULES.INI.")};
constexpr CheckRule tooManyTeams{
    "limit.teams", Severity::Warning, Tr::mark("Too many teams"),
    Tr::mark("The stock game holds 60. A mod can raise TeamType under [Maximums] in RULES.INI.")};
constexpr CheckRule tooManyMembers{"limit.team-members", Severity::Warning,
                                   Tr::mark("Too many member types"),
                                   Tr::mark("A team has five types of member at most.")};
constexpr CheckRule tooManySteps{"limit.team-steps", Severity::Warning, Tr::mark("Too many steps"),
                                 Tr::mark("A team has 20 steps at most.")};
constexpr CheckRule tooManyObjects{
    "limit.objects", Severity::Warning, Tr::mark("Too many objects"),
    Tr::mark("The stock game holds 500 each of vehicles, infantry, buildings and terrain objects, "
             "and 100 each of ships and aircraft. Production shares these.")};
constexpr CheckRule longText{
    "limit.text", Severity::Warning, Tr::mark("Text too long"),
    Tr::mark("The game keeps 1023 bytes of the briefing and 43 of the title.")};

void checkCount(Inspection& in, const CheckRule& rule, const ElementRef& subject, qsizetype count,
                int limit, const QString& message, const SettingName& setting = {})
{
    if (limit > 0 && count > limit)
        in.report(rule, subject, message.arg(QString::number(count), QString::number(limit)))
            .at(setting);
}

/// The first row that does not fit.
template <class Row>
ElementRef firstPast(const Table<Row>& rows, int limit)
{
    return rows.size() > limit ? ElementRef(rows.atPosition(limit).id) : ElementRef();
}

void checkObjectPools(Inspection& in)
{
    std::map<ObjectKind, int> counts;
    for (const PlacedObject& object : in.scenario.objects) {
        const ObjectType* type = in.rules.findType(object.type);
        const int limit = type ? in.rules.limits.objects[static_cast<size_t>(type->kind)] : 0;
        if (limit > 0 && counts[type->kind]++ == limit) {
            in.report(tooManyObjects, object.id,
                      Tr::tr("The stock game holds %1 objects of this kind, so %2 and all later "
                             "ones are missing.")
                          .arg(QString::number(limit), in.words.name(object.id)));
        }
    }
}

void checkLimits(Inspection& in)
{
    constexpr int titleBytes = 43;
    const Scenario& scenario = in.scenario;
    const Limits& limits = in.rules.limits;
    checkCount(in, tooManyTriggers, firstPast(scenario.triggers, limits.triggers),
               std::ranges::count_if(scenario.triggers, &Trigger::enabled), limits.triggers,
               Tr::tr("There are %1 triggers. The stock game holds %2, and crashes on loading."));
    checkCount(in, tooManyTeams, firstPast(scenario.teams, limits.teams), scenario.teams.size(),
               limits.teams,
               Tr::tr("There are %1 teams. The stock game holds %2, and can crash on the others."));
    checkCount(in, longText, {}, scenario.briefing.bytes.size(), limits.briefingLength,
               Tr::tr("The briefing has %1 bytes, and the player sees only the first %2."),
               {"Briefing"});
    checkCount(in, longText, {}, scenario.name.bytes.size(),
               scenario.has(Feature::Lobby) ? 0 : titleBytes,
               Tr::tr("The title has %1 bytes, and the player sees only the first %2."),
               {"Basic", "Name"});
    for (const Team& team : scenario.teams) {
        if (std::ssize(team.members) > limits.teamMembers) {
            in.report(tooManyMembers, team.id,
                      Tr::tr("Team %1 has more than %2 member types, and the others never come.")
                          .arg(in.words.name(team.id), QString::number(limits.teamMembers)));
        }
        if (std::ssize(team.script) > limits.teamSteps) {
            in.report(tooManySteps, team.id,
                      Tr::tr("Team %1 has more than %2 steps, which can crash the game.")
                          .arg(in.words.name(team.id), QString::number(limits.teamSteps)));
        }
    }
    checkObjectPools(in);
}

} // namespace

CheckGroup limitChecks()
{
    return {Tr::mark("Red Alert: limits"),
            {},
            {tooManyTriggers, tooManyTeams, tooManyMembers, tooManySteps, tooManyObjects, longText},
            checkLimits,
            10};
}

} // namespace sortie::red_alert_checks
