// Scores play mode against recordings of the game: see docs/fidelity.md.

#include "core/games/red_alert/red_alert.h"
#include "tests/fidelity/score.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QTextStream>

#include <algorithm>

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

} // namespace

int main(int argc, char** argv)
{
    sortie::addGame(sortie::redAlertModule());
    const QCoreApplication application(argc, argv);
    const QCommandLineOption only("only", "Missions whose name contains TEXT.", "TEXT");
    const QCommandLineOption seeds("seeds", "Play each mission with seeds 1 to N.", "N", "1");
    const QCommandLineOption worst("worst", "List the N worst missions.", "N", "10");
    QCommandLineParser parser;
    parser.setApplicationDescription("Scores play mode against recordings of Red Alert.");
    parser.addHelpOption();
    parser.addOptions({only, seeds, worst});
    parser.addPositionalArgument("FOLDER", "The folder that holds oracle/ and corpus/.");
    parser.process(application);
    if (parser.positionalArguments().size() != 1 || parser.value(seeds).toInt() < 1)
        parser.showHelp(wrongCall);

    const auto fail = [](const QString& message) {
        QTextStream(stderr) << message << '\n';
        return wrongCall;
    };
    auto missions = readMissions(parser.positionalArguments().first());
    if (!missions)
        return fail(missions.error().text());
    std::erase_if(*missions,
                  [&](const Mission& some) { return !some.name.contains(parser.value(only)); });
    if (missions->empty())
        return fail("No recorded mission has such a name.");

    Score total;
    std::vector<std::pair<QString, Score>> scores;
    for (const Mission& mission : *missions) {
        Score& sum = scores.emplace_back(mission.name, Score()).second;
        for (int seed = 1; seed <= parser.value(seeds).toInt(); ++seed) {
            const auto score = scoreMission(mission, seed);
            if (!score)
                return fail(score.error().text());
            sum += *score;
        }
        sum.faults.sort();
        total += sum;
    }
    QTextStream out(stdout);
    printFigure(out, "fired", total.fired, total.rows);
    printFigure(out, "on time", total.onTime, total.rows);
    printFigure(out, "strays", total.strays, total.rows);
    printWorst(out, std::move(scores), parser.value(worst).toInt());
    return 0;
}
