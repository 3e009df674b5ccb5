#include "tests/fidelity/score.h"

#include "tests/fidelity/recordings.h"

#include <algorithm>

namespace sortie::fidelity {
namespace {

constexpr int recordedFrames = 9'000;
constexpr int recordedSeeds = 8;

bool isOnTime(int frame, const Firing& firing)
{
    const auto slack = [](int around) { return std::max(90, around / 10); };
    return frame >= firing.earliest - slack(firing.earliest)
           && frame <= firing.latest + slack(firing.latest);
}

} // namespace

Score& Score::operator+=(const Score& other)
{
    rows += other.rows;
    fired += other.fired;
    onTime += other.onTime;
    strays += other.strays;
    faults += other.faults;
    return *this;
}

Result<std::vector<Mission>> readMissions(const QString& folder)
{
    const auto index = readTable(folder + "/oracle/index.tsv");
    const auto firings = readTable(folder + "/oracle/firings.tsv");
    if (!index || !firings)
        return (index ? firings : index).error();
    QMap<QString, QMap<QString, Firing>> byMission;
    for (const Row& row : *firings) {
        const bool scored = row["seeds"].toInt() == recordedSeeds && row["needs_world"] == "yes";
        byMission[row["name"]].insert(row["trigger"],
                                      {row["earliest"].toInt(), row["latest"].toInt(), scored});
    }
    std::vector<Mission> missions;
    for (const Row& row : *index) {
        const auto recorded = byMission.value(row["name"]);
        if (std::any_of(recorded.begin(), recorded.end(), std::mem_fn(&Firing::scored)))
            missions.push_back(
                {row["name"], folder + "/corpus/red-alert/" + row["file"], recorded});
    }
    return missions;
}

Result<Score> scoreMission(const Mission& mission, std::uint64_t seed)
{
    const auto project = openProject(mission.path);
    if (!project)
        return project.error();
    const QMap<QString, int> played = firstFirings(*project, {.seed = seed}, {}, recordedFrames);
    Score score;
    for (const auto [trigger, firing] : mission.firings.asKeyValueRange()) {
        if (!firing.scored)
            continue;
        const bool fired = played.contains(trigger);
        ++score.rows;
        score.fired += fired ? 1 : 0;
        if (fired && isOnTime(played[trigger], firing)) {
            ++score.onTime;
        } else {
            score.faults << QString("%1: %2, in the game %3 to %4")
                                .arg(trigger, fired ? QString::number(played[trigger]) : "never",
                                     QString::number(firing.earliest),
                                     QString::number(firing.latest));
        }
    }
    for (const auto [trigger, frame] : played.asKeyValueRange()) {
        if (!mission.firings.contains(trigger)) {
            ++score.strays;
            score.faults
                << QString("%1: %2, in the game never").arg(trigger, QString::number(frame));
        }
    }
    return score;
}

} // namespace sortie::fidelity
