#include "tests/fidelity/combat_score.h"

#include "core/play/session.h"
#include "tests/fidelity/recordings.h"

namespace sortie::fidelity {
namespace {

constexpr int framesOfAFight = 3000;
constexpr int seedsOfAFight = 8;
constexpr double leastSlack = 24;

/// The frame on which each switch is first set, by its number from 1.
std::map<int, int> firstSettings(const Project& project, std::uint64_t seed)
{
    Session session(project.scenario, project.rules, {.seed = seed});
    std::map<int, int> frames;
    while (session.frame() < framesOfAFight && !session.outcome()) {
        const int frame = session.frame();
        session.step();
        for (VariableId id; id.value < session.mission().variables.size(); ++id.value) {
            if (session.mission().value(id) != 0)
                frames.try_emplace(id.value + 1, frame);
        }
    }
    return frames;
}

bool agrees(const Row& row, const std::map<int, int>& settings)
{
    const auto set = settings.find(row["switch"].toInt());
    if (row["seeds"].toInt() == 0 || set == settings.end())
        return row["seeds"].toInt() == 0 && set == settings.end();
    const double earliest = row["earliest"].toDouble();
    const double latest = row["latest"].toDouble();
    return set->second >= earliest - std::max(leastSlack, earliest / 10)
           && set->second <= latest + std::max(leastSlack, latest / 10);
}

} // namespace

Result<CombatScore> scoreCombat(const QString& folder, const QString& only, int seeds)
{
    const QString combat = folder + "/oracle/starcraft/combat/";
    const auto table = readTable(combat + "switches.tsv");
    if (!table)
        return table.error();
    std::map<QString, QList<Row>> cases;
    for (const Row& row : *table) {
        if (("starcraft/" + row["case"]).contains(only)
            && row["seeds"].toInt() % seedsOfAFight == 0)
            cases[row["case"]] << row;
    }
    CombatScore score;
    for (const auto& [name, rows] : cases) {
        const auto project = openProject(combat + "cases/" + name + ".chk");
        if (!project)
            return project.error();
        for (int seed = 1; seed <= seeds; ++seed) {
            const std::map<int, int> settings = firstSettings(*project, seed);
            for (const Row& row : rows) {
                FamilyScore& family = score.families[row["family"]];
                ++family.rows;
                if (agrees(row, settings))
                    ++family.right;
                else
                    score.misses << name + ": " + row["meaning"];
            }
        }
    }
    score.misses.removeDuplicates();
    return score;
}

} // namespace sortie::fidelity
