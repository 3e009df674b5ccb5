#include "core/formats/yaml/annotations.h"
#include "core/formats/yaml/parts.h"
#include "core/rules/scan/players.h"
#include "core/rules/vocabulary/scan_words.h"

namespace sortie::yaml {

void mapOwners(Value value, std::vector<HouseId>& owners)
{
    // Owners go by the same names as the player of a condition.
    const Parameter& player = findEntry(ScanCondition::Command)->parameters.front();
    value.setLayout(YamlNode::Layout::OneLine);
    mapList(value, owners, [&](Value item, HouseId& owner) {
        if (item.refersToSchema("name"))
            return;
        Argument argument = owner;
        mapArgument(item, argument, player);
        const auto* group = std::get_if<HouseId>(&argument);
        if (item.reading() && (!group || group->value < 0 || group->value >= groupCount))
            item.fail(Tr::tr("An owner is a player, a force or all players."));
        owner = *group;
    });
    std::ranges::sort(owners);
    owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
}

static void map(Value value, UnitLink& link)
{
    mapRecord(value, link, [](auto& field) {
        field("kind", &UnitLink::kind);
        field("serial", &UnitLink::serial, mapBounded<0, UINT32_MAX>);
        field("other-serial", &UnitLink::otherSerial, mapBounded<0, UINT32_MAX>);
    });
}

void map(Value value, UnitDetails& details)
{
    mapRecord(value, details, [](auto& field) {
        field("shields", &UnitDetails::shields);
        field("energy", &UnitDetails::energy);
        field("resources", &UnitDetails::resources);
        field("hangar", &UnitDetails::hangar);
        field("cloaked", &UnitDetails::cloaked);
        field("burrowed", &UnitDetails::burrowed);
        field("lifted", &UnitDetails::lifted);
        field("hallucinated", &UnitDetails::hallucinated);
        field("invincible", &UnitDetails::invincible);
        field("link", &UnitDetails::link);
        field("spare", &UnitDetails::spare, mapSpare);
    });
}

void map(Value value, PropertySlot& slot)
{
    mapRecord(value, slot, [](auto& field) {
        field("hit-points", &PropertySlot::hitPoints);
        field("details", &PropertySlot::details);
    });
}

void map(Value value, PlayerSlot& slot)
{
    mapRecord(value, slot, [](auto& field) {
        field("controller", &PlayerSlot::controller, [](Value place, SlotController& controller) {
            mapEnum(place, controller,
                    {"inactive", "computer-in-game", "human-in-game", "rescuable", "unused",
                     "computer", "human", "neutral", "closed"});
        });
        field("race", &PlayerSlot::race, [](Value place, Race& race) {
            mapEnum(place, race,
                    {"zerg", "terran", "protoss", "independent", "neutral", "user-selected",
                     "random", "inactive"});
        });
        field("force", &PlayerSlot::force, [](Value place, int& force) {
            mapEnum(place, force, {"force-1", "force-2", "force-3", "force-4"});
        });
        field("colour", &PlayerSlot::colour);
    });
}

void map(Value value, Force& force)
{
    mapRecord(value, force, [](auto& field) {
        field("name", &Force::name);
        field("random-start", &Force::randomStart);
        field("allied", &Force::allied);
        field("allied-victory", &Force::alliedVictory);
        field("shared-vision", &Force::sharedVision);
    });
}

} // namespace sortie::yaml
