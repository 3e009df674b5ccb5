#include "core/edit/teams.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/common_fields.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/teams/team_pages.h"
#include "editor/tools/routes/route.h"

namespace sortie {
namespace {

struct TeamFlag {
    bool Team::*member;
    Translatable label;
    Translatable help;
};

constexpr TeamFlag teamFlags[] = {
    {&Team::avoidsThreats, Tr::mark("Takes the safest way (Avoid threats)"),
     Tr::mark("Its routes keep away from enemy guns.")},
    {&Team::suicide, Tr::mark("Ignores attackers on its way (Suicide)"),
     Tr::mark("Its members neither fire back nor pick targets while they move.")},
    {&Team::reinforceable, Tr::mark("Replaces its losses (Reinforceable)"),
     Tr::mark("It keeps recruiting after it has started, and falls back when it is weak.")},
    {&Team::autocreate, Tr::mark("Forms once alerted (Autocreate)"),
     Tr::mark("The computer forms it by itself after the Begin autocreate action, and not "
              "before.")},
    {&Team::prebuild, Tr::mark("Has spares built ahead (Prebuild)"),
     Tr::mark("Its house keeps members in stock even while no team waits for them.")},
};

QString teamLoadText(const Team& team, const Rules& rules)
{
    const TeamLoad load = loadOf(team, rules);
    if (load.transports == 0 || load.passengers == 0)
        return {};
    return (load.passengers > load.seats ? Tr::tr("Overfull: %1 passengers for %2 seats.")
                                         : Tr::tr("Passengers take %1 of %2 seats."))
        .arg(load.passengers)
        .arg(load.seats);
}

QString teamStartText(const Route& route, const Sentences& sentences)
{
    if (route.recruited)
        return Tr::tr("It recruits units that are on the map, the nearest to its origin first.");
    if (!route.entry)
        return route.origin && !route.legs.empty()
                   ? Tr::tr("As a reinforcement it starts at its origin.")
                   : QString();
    if (route.entry->blocked)
        return Tr::tr("No cell of its edge lets it in, so it may be stuck outside the map.");
    if (route.entry->random)
        return Tr::tr("Without an origin, it enters anywhere along its house’s edge.");
    return Tr::tr("As a reinforcement it enters at %1, on the edge nearest to its origin.")
        .arg(sentences.name(route.entry->cell));
}

void addMembersAndScript(Form& form, const Rows<Team>& teams)
{
    form.addHeading(Tr::tr("Members"));
    form.add({}, memberField(form.workbench(), teams));
    form.addHint([&form, teams] { return teamLoadText(*teams.only(), form.document().rules()); });

    form.addHeading(Tr::tr("Script"));
    form.addButtons({{Tr::tr("Draw Route on the Map"), "waypoint",
                      [&form] { form.workbench().chooseTool("route"); }}});
    const auto isInReach = [&form, teams](const Argument& argument) {
        const Scenario& scenario = form.document().scenario();
        const auto* id = std::get_if<WaypointId>(&argument);
        const Waypoint* waypoint = id ? scenario.waypoints.find(*id) : nullptr;
        return !waypoint || canGoToFloor(*teams.only(), waypoint->floor, scenario);
    };
    form.addClauses(Tr::tr("Script"), teams.bind(&Team::script),
                    {.role = Role::Step, .accepts = isInReach});
}

void addTeamFields(Routes& routes, Form& form)
{
    const Rows<Team> teams = selectedRows(form.workbench(), &Scenario::teams);
    const auto sentences = [&form] {
        return Sentences(form.document().scenario(), form.document().rules());
    };
    form.addSummary([=] {
        return teams.only() ? sentences().team(*teams.only())
                            : Tr::tr("%1 teams").arg(teams.read().size());
    });
    addNameField(form, onlySelected<TeamId>(form));
    form.addArgument({"", Tr::mark("House"), ParameterKind::House},
                     asArgument(teams.bind(&Team::house)));
    form.addArgument({"", Tr::mark("Origin"), ParameterKind::Waypoint},
                     asArgument(teams.bind(&Team::origin)), true);
    form.addHint([=, &routes] {
        return teams.only() ? teamStartText(routes.route(teams.only()->id), sentences())
                            : QString();
    });
    Form& several = form.addGroup([teams] { return teams.only() == nullptr; });
    addAdjustmentField(several, Adjusted::Counts);
    addAdjustmentField(several, Adjusted::Times);
    addMembersAndScript(form.addGroup([teams] { return teams.only() != nullptr; }), teams);

    form.addHeading(Tr::tr("Behaviour"));
    for (const TeamFlag& flag : teamFlags)
        form.addCheck(flag.label.text(), teams.bind(flag.member), flag.help.text());
    form.addNumber(Tr::tr("Priority"), teams.bind(&Team::priority), {0, 255})
        ->setToolTip(Tr::tr("It may take members from teams of a lower priority."));
    form.addNumber(Tr::tr("At once (Max)"), teams.bind(&Team::max),
                   {.maximum = 255, .minimumText = Tr::tr("Never")})
        ->setToolTip(Tr::tr("How many of these teams the computer keeps going by itself."));
    addAttachedTriggerField(form, asArgument(teams.bind(&Team::trigger)))
        ->setToolTip(Tr::tr("Each member carries this trigger in place of its own."));

    Form& varied = form.addGroup(form.gameHas(Feature::Design));
    varied.addHeading(Tr::tr("Difficulty"));
    addDifficultiesField(varied, teams.bind(&Team::absentOn));
    varied.showWhen(varied.add({}, variedCountsField(form.workbench(), teams)),
                    [teams] { return teams.only() != nullptr; });

    form.addHeading(Tr::tr("For the designer"));
    form.addNote(Tr::tr("Note"), teams.bind(&Team::note));
    addUsersField(form, onlySelected<TeamId>(form));
}

} // namespace

void installTeamPage(EditorExtensions& extensions, Routes& routes)
{
    extensions.inspectorPages.push_back(
        {.order = 20,
         .suits = selectsAny<TeamId>,
         .addFields = std::bind_front(addTeamFields, std::ref(routes))});
}

} // namespace sortie
