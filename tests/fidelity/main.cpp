// Scores play mode against recordings of the game: see docs/fidelity.md.

#include "core/games/red_alert/red_alert.h"
#include "core/games/starcraft/starcraft.h"
#include "tests/fidelity/combat_score.h"
#include "tests/fidelity/duels.h"
#include "tests/fidelity/player_score.h"
#include "tests/fidelity/score.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QTextStream>

#include <algorithm>
#include <map>

using namespace sortie;
using namespace sortie::fidelity;

namespace {

constexpr int wrongCall = 2;

void printFigure(QTextStream& out, const char* name, int count, int rows)
{
    out << QString::asprintf("%-8s %5.1f%%  %d of %d\n", name, 100.0 * count / rows, count, rows);
}

void printWorst(QTextStream& out, std::vector<std::pair<QString, Score>> scores, int count)
{
    std::erase_if(scores, [](const auto& entry) { return entry.second.faults.isEmpty(); });
    std::ranges::stable_sort(scores, std::greater<>(),
                             [](const auto& entry) { return entry.second.faultCount(); });
    scores.resize(std::clamp<std::ptrdiff_t>(count, 0, std::ssize(scores)));
    for (const auto& [name, score] : scores) {
        out << '\n' << name << ": " << score.onTime << " of " << score.rows << " on time\n";
        for (const QString& fault : score.faults)
            out << "    " << fault << '\n';
    }
}

/// What the command line asks for.
struct Request {
    QString folder;
    QString only;
    int seeds = 1;
    int worst = 0;
};

/// Answers whether any mission has such a name.
Result<bool> reportWithoutInput(QTextStream& out, const Request& request)
{
    const auto missions = readMissions(request.folder);
    if (!missions)
        return missions.error();
    Score total;
    std::vector<std::pair<QString, Score>> scores;
    for (const Mission& mission : *missions) {
        if (!mission.name.contains(request.only))
            continue;
        Score& sum = scores.emplace_back(mission.name, Score()).second;
        for (int seed = 1; seed <= request.seeds; ++seed) {
            const auto score = scoreMission(mission, seed);
            if (!score)
                return score.error();
            sum += *score;
        }
        sum.faults.sort();
        total += sum;
    }
    if (scores.empty())
        return false;
    out << "Without input\n";
    printFigure(out, "fired", total.fired, total.rows);
    printFigure(out, "on time", total.onTime, total.rows);
    printFigure(out, "strays", total.strays, total.rows);
    printWorst(out, std::move(scores), request.worst);
    out << Qt::endl;
    return true;
}

void printFamily(QTextStream& out, const QString& name, const std::vector<CaseScore>& runs,
                 int seeds)
{
    double within = 0;
    double tight = 0;
    double whole = 0;
    for (const CaseScore& run : runs) {
        within += run.within;
        tight += run.tight;
        whole += run.misses.isEmpty() ? 1 : 0;
    }
    const auto count = static_cast<int>(runs.size());
    out << QString::asprintf("%-10s%6d%8.1f%%%8.1f%%%8.1f%%\n", qPrintable(name), count / seeds,
                             100 * within / count, 100 * tight / count, 100 * whole / count);
}

/// Answers whether any case has such a name.
Result<bool> reportWithPlayer(QTextStream& out, const Request& request)
{
    const auto cases = readPlayerCases(request.folder);
    if (!cases)
        return cases.error();
    std::vector<CaseScore> runs;
    std::map<QString, std::vector<CaseScore>> families;
    for (const PlayerCase& recording : *cases) {
        if (!recording.name.contains(request.only))
            continue;
        const auto scores = scorePlayerCase(recording, request.seeds);
        if (!scores)
            return scores.error();
        std::ranges::copy(*scores, std::back_inserter(runs));
        std::ranges::copy(*scores, std::back_inserter(families[recording.family]));
    }
    if (runs.empty())
        return false;
    out << "With a player\nfamily     cases   within    tight    whole\n";
    for (const auto& [name, members] : families)
        printFamily(out, name, members, request.seeds);
    printFamily(out, "total", runs, request.seeds);

    std::erase_if(runs, [](const CaseScore& run) { return run.misses.isEmpty(); });
    std::ranges::stable_sort(runs, {}, &CaseScore::within);
    runs.resize(std::clamp<std::ptrdiff_t>(request.worst, 0, std::ssize(runs)));
    for (const CaseScore& run : runs) {
        out << '\n' << run.name << QString::asprintf(": %.0f%%\n", 100 * run.within);
        for (const QString& miss : run.misses)
            out << "    " << miss << '\n';
    }
    return true;
}

/// Answers whether any case has such a name.
Result<bool> reportStarCraft(QTextStream& out, const Request& request)
{
    const auto score = scoreCombat(request.folder, request.only, request.seeds);
    if (!score || score->families.empty())
        return score ? Result<bool>(false) : score.error();
    out << "\nStarCraft\n";
    FamilyScore total;
    for (const auto& [name, family] : score->families) {
        printFigure(out, qPrintable(name), family.right, family.rows);
        total = {total.right + family.right, total.rows + family.rows};
    }
    printFigure(out, "all", total.right, total.rows);
    for (const QString& miss : score->misses.mid(0, request.worst))
        out << "    " << miss << '\n';
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    sortie::addGame(sortie::redAlertModule());
    sortie::addGame(sortie::starCraftModule());
    const QCoreApplication application(argc, argv);
    const QCommandLineOption only("only", "Recordings whose name contains TEXT.", "TEXT");
    const QCommandLineOption seeds("seeds", "Play each with seeds 1 to N.", "N", "1");
    const QCommandLineOption worst("worst", "List the N worst of each set.", "N", "10");
    const QCommandLineOption duels("duels", "Compare games between two computers instead.");
    QCommandLineParser parser;
    parser.setApplicationDescription("Scores play mode against recordings of the games.");
    parser.addHelpOption();
    parser.addOptions({only, seeds, worst, duels});
    parser.addPositionalArgument("FOLDER", "The folder that holds oracle/ and corpus/.");
    parser.process(application);
    if (parser.positionalArguments().size() != 1 || parser.value(seeds).toInt() < 1)
        parser.showHelp(wrongCall);
    const Request request{parser.positionalArguments().first(), parser.value(only),
                          parser.value(seeds).toInt(), parser.value(worst).toInt()};

    const auto fail = [](const QString& message) {
        QTextStream(stderr) << message << '\n';
        return wrongCall;
    };
    QTextStream out(stdout);
    if (parser.isSet(duels)) {
        const auto lines = compareDuels(request.folder, request.seeds);
        if (!lines)
            return fail(lines.error().text());
        out << lines->join('\n') << '\n';
        return 0;
    }
    bool foundAny = false;
    for (const auto report : {reportWithoutInput, reportWithPlayer, reportStarCraft}) {
        const Result<bool> found = report(out, request);
        if (!found)
            return fail(found.error().text());
        foundAny |= *found;
    }
    return foundAny ? 0 : fail("No recording has such a name.");
}
