#include "tests/fidelity/duels.h"

#include "core/play/script_player.h"
#include "tests/fidelity/recordings.h"

#include <algorithm>

namespace sortie::fidelity {
namespace {

/// How one side fared over all the games on a map.
struct Side {
    int wins = 0;
    int ahead = 0;
    std::vector<int> buildings;
};

QString duelLine(const QString& map, const char* engine, const Row& figures)
{
    QString line = map.leftJustified(13) + QString(engine).leftJustified(7);
    for (const char* column : {"seeds", "west_wins", "east_wins", "west_ahead", "east_ahead",
                               "west_buildings", "east_buildings"})
        line += figures[column].rightJustified(6);
    return line;
}

Row playDuels(const Project& project, PlayOptions options, int frames, int seeds)
{
    // With the player watching from the first house, every seat goes to the computer.
    options.playedHouse = HouseId{0};
    std::array<Side, 2> sides;
    for (int game = 0; game < seeds; ++game, ++options.seed) {
        Session session(project.scenario, project.rules, options);
        const std::vector<HouseId> seats = session.world().economy.seats;
        playScript(session, {}, frames);
        const World& world = session.world();
        const auto buildingsOf = [&](size_t side) {
            return world.house(seats.at(side)).owned[static_cast<size_t>(ObjectKind::Building)];
        };
        for (size_t side = 0; side < sides.size(); ++side) {
            sides[side].wins += world.economy.seats == std::vector{seats.at(side)} ? 1 : 0;
            sides[side].ahead += buildingsOf(side) > buildingsOf(1 - side) ? 1 : 0;
            sides[side].buildings.push_back(buildingsOf(side));
        }
    }
    Row figures{{"seeds", QString::number(seeds)}};
    for (size_t side = 0; side < sides.size(); ++side) {
        const QString name = side == 0 ? "west" : "east";
        std::ranges::sort(sides[side].buildings);
        figures[name + "_wins"] = QString::number(sides[side].wins);
        figures[name + "_ahead"] = QString::number(sides[side].ahead);
        figures[name + "_buildings"] = QString::number(sides[side].buildings[(seeds - 1) / 2]);
    }
    return figures;
}

} // namespace

Result<QStringList> compareDuels(const QString& folder, int seeds)
{
    const auto recorded = readTable(folder + "/oracle/player/skirmish-outcomes.tsv");
    if (!recorded)
        return recorded.error();
    QStringList lines{"west, then east      games        wins       ahead   buildings"};
    for (const Row& row : *recorded) {
        const auto project = openProject(folder + "/oracle/player/outcomes/" + row["map"] + ".ini");
        if (!project)
            return project.error();
        const auto options = readOptions(row["options"], *project->rules);
        if (!options)
            return options.error();
        lines << duelLine(row["map"], "game", row)
              << duelLine({}, "Sortie",
                          playDuels(*project, *options, row["frames"].toInt(), seeds));
    }
    return lines;
}

} // namespace sortie::fidelity
