#include "core/analysis/checks/groups.h"
#include "core/analysis/fairness/fairness.h"
#include "core/rules/starts.h"

namespace sortie {
namespace {

constexpr CheckRule startOutside{
    "start.outside", Severity::Warning, Tr::mark("Start outside the bounds"),
    Tr::mark("A player's units are put inside the bounds, wherever there is room.")};
constexpr CheckRule startInWater{
    "start.in-water", Severity::Warning, Tr::mark("Start in water"),
    Tr::mark("The construction vehicle appears on the nearest land, or not at all.")};
constexpr CheckRule startWithoutRoom{
    "start.cannot-deploy", Severity::Warning, Tr::mark("No room to deploy"),
    Tr::mark("A construction yard needs three cells by four of clear ground, free of ore. The "
             "player loses time looking for them.")};
constexpr CheckRule startCutOff{
    "start.cut-off", Severity::Warning, Tr::mark("Start that is cut off"),
    Tr::mark("The computer builds no ships, so it can neither reach nor leave such a start. Where "
             "every start is an island, this is a note.")};
constexpr CheckRule poorStart{
    "start.poor", Severity::Warning, Tr::mark("Start much poorer than the others"),
    Tr::mark("It has less than half of the ore and gems, or of the room, that the middle one of "
             "the other starts has. The Fairness panel gives the figures.")};

bool isIsolated(const StartFigures& figures)
{
    return std::ranges::none_of(figures.framesToStarts,
                                [](std::optional<int> frames) { return frames > 0; });
}

template <class Figure>
void checkShare(Inspection& in, const std::vector<StartFigures>& all, const StartFigures& own,
                Figure figure, const QString& message)
{
    std::vector<int> others;
    for (const StartFigures& other : all) {
        if (&other != &own)
            others.push_back(std::invoke(figure, other));
    }
    std::ranges::sort(others);
    const int usual = others.empty() ? 0 : others[(others.size() - 1) / 2];
    if (const int has = std::invoke(figure, own); 2 * has < usual)
        in.report(poorStart, own.start.id,
                  message.arg(startName(own.start.id)).arg(has).arg(usual));
}

void checkStarts(Inspection& in)
{
    const std::vector<StartFigures> all =
        surveyStarts(in.scenario, in.borrowedRules(), WaysIn::Skipped);
    const bool areIslands = std::ranges::all_of(all, isIsolated);
    for (const StartFigures& figures : all) {
        const auto report = [&](const CheckRule& rule, const QString& message) -> Problem& {
            return in.report(rule, figures.start.id, message.arg(startName(figures.start.id)));
        };
        const Floor& floor = in.scenario.firstFloor();
        const Land land = in.rules.landAt(floor, figures.start.cell, in.scenario.theater);
        if (!floor.bounds.contains(figures.start.cell)) {
            report(startOutside, Tr::tr("%1 is outside the bounds."));
            continue;
        }
        if (land == Land::Water || land == Land::River) {
            report(startInWater, Tr::tr("%1 is in the water."));
            continue;
        }
        if (!figures.canDeploy)
            report(startWithoutRoom, Tr::tr("%1 has no room for a construction yard."));
        if (all.size() > 1 && isIsolated(figures))
            report(startCutOff, Tr::tr("%1 has no way over land to any other start.")).severity =
                areIslands ? Severity::Note : Severity::Warning;
        checkShare(
            in, all, figures, [](const StartFigures& each) { return each.ore + each.gems; },
            Tr::tr("%1 has ore and gems for %2 credits within reach, and the others about %3."));
        checkShare(in, all, figures, &StartFigures::room,
                   Tr::tr("%1 has %2 cells to build on, and the others about %3."));
    }
}

} // namespace

CheckGroup startChecks()
{
    return {Tr::mark("The starts of a skirmish map"),
            {Feature::Skirmish},
            {startOutside, startInWater, startWithoutRoom, startCutOff, poorStart},
            checkStarts};
}

} // namespace sortie
