#include "core/games/red_alert/targets/campaigns.h"

#include "core/games/red_alert/game_install.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/ini/target_keys.h"
#include "core/games/red_alert/mission_file.h"
#include "core/model/tr.h"
#include "core/project/file_job.h"
#include "core/project/files.h"

#include <QFileInfo>

namespace sortie {
namespace {

/// The missions as they are to be written, by the names of their files.
using ChainedFiles = std::map<QString, Project>;

std::vector<MissionId> nextAfter(const OpenedCampaign& opened, MissionId id)
{
    return successorsOf(opened.campaign.missions[id], opened.missions.at(id).scenario.settings);
}

/// Without this, a win of the last mission crashes the game.
void endHere(MissionSettings& settings)
{
    settings.oneTimeOnly = !settings.endOfGame;
}

/// The 1996 game counts up through fourteen missions. The letter comes from its map screen.
class NumberedChain {
public:
    explicit NumberedChain(const OpenedCampaign& opened) : m_opened(opened) {}

    Result<ChainedFiles> lay(Diagnostics& notes)
    {
        const MissionId first = m_opened.campaign.missions.atPosition(0).id;
        m_side = isSoviets(first) ? 'U' : 'G';
        m_places = {{{1, 'A'}, first}};
        ChainedFiles files;
        // Each mission adds places after its own.
        for (const auto& [place, id] : m_places) {
            Project project = m_opened.missions.at(id);
            if (const Result<void> led = leadOn(place, id, project.scenario.settings, notes); !led)
                return led.error();
            files.emplace(nameOf(place), std::move(project));
        }
        return files;
    }

private:
    using Place = std::pair<int, char>; ///< The number and the letter.

    [[nodiscard]] bool isSoviets(MissionId id) const
    {
        const Project& project = m_opened.missions.at(id);
        const HouseType* player = project.rules->findHouse(project.scenario.settings.player);
        return player && (player->key == "USSR" || player->key == "Ukraine");
    }

    [[nodiscard]] QString nameOf(Place place) const
    {
        return QString::asprintf("SC%c%02dE%c.INI", m_side, place.first, place.second);
    }

    Result<void> leadOn(Place place, MissionId id, MissionSettings& settings, Diagnostics& notes)
    {
        // The game's figures: how many places its map screen offers after each mission.
        constexpr std::array alliedChoices{1, 2, 1, 3, 2, 1, 2, 2, 1, 2, 1, 1, 1};
        constexpr std::array sovietChoices{2, 1, 2, 1, 2, 1, 2, 1, 1, 2, 1, 2, 1};

        const std::vector<MissionId> next = nextAfter(m_opened, id);
        const QString& file = m_opened.campaign.missions[id].file;
        const auto [number, letter] = place;
        if (next.empty()) {
            endHere(settings);
            return {};
        }
        if (settings.skipMapSelect && letter == 'A'
            && m_places.try_emplace({number, 'B'}, next.front()).second)
            return {};
        if (number > std::ssize(alliedChoices))
            return Error{Tr::tr("The 1996 game has room for 14 missions in a row, and %1 leads "
                                "further. The target cncnet-solo has no such limit.")
                             .arg(file)};
        if (std::exchange(settings.skipMapSelect, false))
            notes.push_back(
                {Severity::Warning, "export.map-screen",
                 Tr::tr("The map screen shows after %1, as the game cannot skip it there.")
                     .arg(file)});

        const int offered = (isSoviets(id) ? sovietChoices : alliedChoices).at(number - 1);
        if (std::ssize(next) > offered)
            return Error{Tr::tr("%1 leads to %2 missions, but the game's map screen offers %3 "
                                "after mission %4.")
                             .arg(file)
                             .arg(next.size())
                             .arg(offered)
                             .arg(number)};
        for (int choice = 0; choice < offered; ++choice) {
            const MissionId chosen = next[std::min<size_t>(choice, next.size() - 1)];
            const auto taken =
                m_places.try_emplace({number + 1, static_cast<char>('A' + choice)}, chosen).first;
            if (taken->second != chosen)
                return Error{
                    Tr::tr("The 1996 game offers the same missions after every variant of mission "
                           "%1, but %2 leads elsewhere. The target cncnet-solo can do that.")
                        .arg(number)
                        .arg(file)};
        }
        return {};
    }

    const OpenedCampaign& m_opened;
    char m_side = 'G';
    std::map<Place, MissionId> m_places;
};

QString customName(int number)
{
    return QString::asprintf("CMU%02dEA.INI", number);
}

/// Whether that file is absent, or an earlier version of the mission.
bool isFreeFor(const Project& mission, const QString& folder, const QString& name)
{
    const QString path = findFile(folder, name);
    const Result<QByteArray> bytes = path.isEmpty() ? Error{} : readFile(path);
    const Result<Source> there = bytes ? readRedAlert(*bytes, name) : bytes.error();
    return path.isEmpty()
           || (there && there->scenario.name == mission.scenario.name
               && !isSameFile(path, mission.path));
}

/// Each file names the next. They take the first run of numbers that is free.
Result<ChainedFiles> namedChain(const OpenedCampaign& opened, const QString& folder,
                                Diagnostics& notes)
{
    constexpr int lastNumber = 999;
    std::vector<MissionId> order;
    for (const CampaignMission& mission : opened.campaign.missions) {
        if (opened.missions.contains(mission.id))
            order.push_back(mission.id);
    }
    int first = 1;
    const auto nameOf = [&](MissionId id) {
        return customName(first + static_cast<int>(std::ranges::find(order, id) - order.begin()));
    };
    while (!std::ranges::all_of(
        order, [&](MissionId id) { return isFreeFor(opened.missions.at(id), folder, nameOf(id)); }))
        ++first;
    if (first + std::ssize(order) - 1 > lastNumber)
        return Error{Tr::tr("The folder has no run of %1 free mission numbers.").arg(order.size())};

    ChainedFiles files;
    for (const MissionId id : order) {
        const std::vector<MissionId> next = nextAfter(opened, id);
        const QString& file = opened.campaign.missions[id].file;
        MissionSettings& settings =
            files.emplace(nameOf(id), opened.missions.at(id)).first->second.scenario.settings;
        settings.nextMission = next.empty() ? Text() : Text{nameOf(next.front()).toLatin1()};
        settings.mapChoices = {};
        if (next.empty())
            endHere(settings);
        if (next.size() > settings.mapChoices.size())
            return Error{
                Tr::tr("%1 leads to %2 missions, but the game's map screen offers three at most.")
                    .arg(file)
                    .arg(next.size())};
        if (next.size() < 2)
            continue;
        for (size_t choice = 0; choice < settings.mapChoices.size(); ++choice)
            settings.mapChoices[choice] = {
                nameOf(next[std::min(choice, next.size() - 1)]).toLatin1()};
        notes.push_back({Severity::Warning, "export.map-screen",
                         Tr::tr("The game's map screen after %1 may offer fewer than its %2 "
                                "choices. The key ScenarioNumber picks that screen.")
                             .arg(file)
                             .arg(next.size())});
    }
    return files;
}

Result<ChainedFiles> separateMissions(const OpenedCampaign& opened, Diagnostics& notes)
{
    ChainedFiles files;
    for (int position = 1; const CampaignMission& mission : opened.campaign.missions) {
        if (!opened.missions.contains(mission.id))
            continue;
        const QString name =
            QString::asprintf("%02d-", position++) + QFileInfo(mission.file).baseName() + ".mpr";
        endHere(
            files.emplace(name, opened.missions.at(mission.id)).first->second.scenario.settings);
    }
    notes.push_back({Severity::Warning, "export.not-chained",
                     Tr::tr("Remastered chains no custom missions. The player starts each from its "
                            "list, and nothing is carried over.")});
    return files;
}

} // namespace

Result<Diagnostics> publishRedAlertCampaign(const OpenedCampaign& campaign, const QString& folder,
                                            PreviewPainter painter)
{
    Diagnostics notes;
    const Scenario& any = campaign.missions.begin()->second.scenario;
    const Result<ChainedFiles> files =
        any.has(Feature::ChainedMissions)   ? namedChain(campaign, folder, notes)
        : red_alert::hasRemasteredKeys(any) ? separateMissions(campaign, notes)
                                            : NumberedChain(campaign).lay(notes);
    if (!files)
        return files.error();

    // Every refusal comes before the first file is written.
    QStringList inputs;
    for (const auto& [id, mission] : campaign.missions)
        inputs << inputsOf(mission);
    for (const auto& [name, mission] : *files) {
        const QString path = pathForWriting(folder, name);
        if (const Result<void> allowed = checkOutput(path, inputs); !allowed)
            return allowed.error();
        if (const Result<Written> tried = encodeRedAlertForGame(mission, path, nullptr); !tried)
            return tried.error().inFile(mission.path);
    }
    for (const auto& [name, mission] : *files) {
        const Result<Installation> installed = installInGame(mission, folder, name, painter);
        if (!installed)
            return installed.error();
        notes.push_back({Severity::Note, "export.written",
                         Tr::tr("%1 is now %2.").arg(QFileInfo(mission.path).fileName(), name)});
        for (const Diagnostic& note : installed->notes)
            notes.push_back({note.severity, note.rule, name + ": " + note.message});
    }
    return notes;
}

} // namespace sortie
