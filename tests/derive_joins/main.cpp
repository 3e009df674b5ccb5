// derive-joins FOLDER... > resources/rulesets/red-alert-joins.yaml

#include "core/games/red_alert/red_alert.h"
#include "core/project/project.h"
#include "tests/derive_joins/survey.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QTextStream>

namespace sortie {
namespace {

Survey surveyOf(const QStringList& folders, const Rules& rules)
{
    Survey survey;
    std::vector<TileGrid> seen; // Many missions reuse a map.
    for (const QString& folder : folders) {
        QDirIterator files(folder, {"*.ini", "*.mpr"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const auto project = openProject(files.next());
            if (!project)
                continue;
            const TileGrid& tiles = project->scenario.firstFloor().layers[terrainLayer].tiles;
            if (std::ranges::count(seen, tiles) == 0) {
                seen.push_back(tiles);
                addToSurvey(survey, rules, tiles);
            }
        }
    }
    return survey;
}

void writeEnd(QTextStream& out, const Rules& rules, std::uint16_t set, int position,
              const PieceEnd& end)
{
    static constexpr std::array flows{"either", "in", "out"};
    QString line = QString("  - {x: %1, y: %2, flow: %3, joins: [")
                       .arg(end.place.x)
                       .arg(end.place.y)
                       .arg(flows.at(size_t(end.flow)));
    for (const Join& join : end.joins) {
        if (std::pair(join.set, join.end) <= std::pair(set, position))
            continue;
        if (line.size() > 80)
            out << std::exchange(line, "     ") << ",\n";
        else if (!line.endsWith('['))
            line += ", ";
        line += QString("%1 %2 %3 %4 %5")
                    .arg(rules.findTileSet(join.set)->key)
                    .arg(join.end)
                    .arg(join.offset.x)
                    .arg(join.offset.y)
                    .arg(join.maps);
    }
    out << line << "]}\n";
}

} // namespace
} // namespace sortie

int main(int argc, char** argv)
{
    sortie::addGame(sortie::redAlertModule());
    using namespace sortie;
    const QCoreApplication application(argc, argv);
    const Rules& rules = *stockRules(redAlertRuleset());
    Ends ends = endsFrom(surveyOf(QCoreApplication::arguments().mid(1), rules), rules);
    if (ends.empty()) {
        QTextStream(stderr)
            << "Usage: derive-joins FOLDER...\nThe folders must hold Red Alert maps.\n";
        return 2;
    }
    orient(ends, rules);

    QTextStream out(stdout);
    out << "# Written by tests/derive_joins. Each piece has ends, at a place in 1/256 of a cell.\n"
           "# A join is the other piece, its end, its offset in cells, and how many maps have the "
           "pair.\n";
    for (const auto& [set, pieceEnds] : ends) {
        out << rules.findTileSet(set)->key << ":\n";
        for (int position = 0; position < std::ssize(pieceEnds); ++position)
            writeEnd(out, rules, set, position, pieceEnds[position]);
    }
    return 0;
}
