#include "core/formats/yaml/campaign_yaml.h"

#include "core/formats/yaml/emitter.h"
#include "core/formats/yaml/mapping.h"

namespace sortie::yaml {
namespace {

constexpr int campaignFormatVersion = 1;

/// A mission as the file has it, with its successors by name.
struct ListedMission {
    QString file;
    QString choice;
    std::vector<QString> next;
    const YamlNode* node = nullptr;
    std::pair<int, int> earlier{newRow, newRow}; ///< Its line and its id in the file before.
};

void mapListedMission(Value value, ListedMission& mission)
{
    mission.node = value.in;
    if (!value.reading())
        std::tie(value.out->line, value.out->column) = mission.earlier;
    value.setLayout(YamlNode::Layout::Block);
    Fields fields(value);
    fields.required("file", mission.file);
    fields.optional("choice", mission.choice);
    fields.optional("next", mission.next);
    fields.finish();
}

void mapCampaign(Value value, QString& name, std::vector<ListedMission>& missions)
{
    Fields fields(value);
    mapFormatVersion(fields, campaignFormatVersion);
    fields.optional("name", name);
    fields.required("missions", missions, [](Value place, std::vector<ListedMission>& list) {
        if (place.reading() && std::ssize(place.items()) > maxCampaignMissions)
            place.fail(Tr::tr("A campaign has %1 missions at most.").arg(maxCampaignMissions));
        place.setLayout(YamlNode::Layout::Block);
        mapList(place, list, mapListedMission);
    });
    fields.finish();
}

void linkMissions(Value root, const std::vector<ListedMission>& listed, CampaignSource& source)
{
    Campaign& campaign = source.campaign;
    QStringList files;
    for (const ListedMission& mission : listed) {
        if (campaign.findFile(mission.file))
            root.at(*mission.node).fail(Tr::tr("“%1” is listed twice.").arg(mission.file));
        source.lines[campaign.missions.add({{}, mission.file, mission.choice})] =
            mission.node->line;
        files << mission.file;
    }
    for (const ListedMission& mission : listed) {
        std::vector<MissionId>& next =
            campaign.missions.edit(campaign.findFile(mission.file)->id).next;
        for (const QString& file : mission.next) {
            const CampaignMission* target = campaign.findFile(file);
            if (!target)
                root.at(*mission.node)
                    .failUnknown(Tr::tr("The next mission “%1” is not in the list."), file, files);
            if (std::ranges::count(next, target->id) == 0)
                next.push_back(target->id);
        }
    }
}

YamlNode treeOfCampaign(const Campaign& campaign, const CampaignSource& earlier)
{
    std::vector<ListedMission> listed;
    for (const CampaignMission& mission : campaign.missions) {
        listed.push_back({mission.file, mission.choice});
        for (const MissionId next : mission.next)
            listed.back().next.push_back(campaign.missions[next].file);
        if (const CampaignMission* old = earlier.campaign.findFile(mission.file))
            listed.back().earlier = {earlier.lines.at(old->id), old->id.value};
    }
    QString name = campaign.name;
    Context context;
    YamlNode root;
    mapCampaign({context, nullptr, &root}, name, listed);
    return root;
}

} // namespace
} // namespace sortie::yaml

namespace sortie {

Result<CampaignSource> readCampaignYaml(const QByteArray& bytes)
{
    const auto root = parseYaml(bytes);
    if (!root)
        return root.error();
    CampaignSource source;
    yaml::Context context;
    const auto done = yaml::read(context, *root, [&](yaml::Value value) {
        std::vector<yaml::ListedMission> listed;
        yaml::mapCampaign(value, source.campaign.name, listed);
        yaml::linkMissions(value, listed, source);
    });
    if (!done)
        return done.error();
    return source;
}

QByteArray writeCampaignYaml(const Campaign& campaign, const QByteArray& earlier)
{
    const auto before = readCampaignYaml(earlier);
    if (!before)
        return yaml::emitYaml(yaml::treeOfCampaign(campaign, {}), earlier);
    const auto treeOf = [&](const Campaign& version) {
        return yaml::treeOfCampaign(version, *before);
    };
    return yaml::emitYaml(treeOf(campaign), earlier, treeOf(before->campaign),
                          [&](const QByteArray& bytes) {
                              const auto again = readCampaignYaml(bytes);
                              return again ? std::optional(treeOf(again->campaign)) : std::nullopt;
                          });
}

} // namespace sortie
