#include "core/games/starcraft/part/starcraft_block.h"

#include "core/formats/value_image.h"
#include "core/formats/yaml/annotations.h"
#include "core/formats/yaml/parts.h"
#include "core/games/starcraft/part/starcraft_part.h"

namespace sortie::yaml {
namespace {

constexpr auto mapNumbered = []<class T>(Value value, QMap<int, T>& numbered) {
    std::map<int, T> items = numbered.toStdMap();
    map(value, items);
    numbered = QMap<int, T>(items);
};

void mapSpareOfSections(Value value, QMap<QByteArray, SpareBytes>& sections)
{
    static constexpr std::pair<const char*, const char*> keys[] = {{"tileset", "ERA "},
                                                                   {"editor-players", "IOWN"},
                                                                   {"forces", "FORC"},
                                                                   {"locations", "MRGN"},
                                                                   {"property-slots", "UPRP"}};
    Fields fields(value);
    for (const auto& [key, section] : keys) {
        SpareBytes spare = sections.value(section);
        fields.optional(key, spare, {}, mapSpare);
        if (value.reading() && !spare.isEmpty())
            sections.insert(section, spare);
    }
    fields.finish();
}

} // namespace

static void map(Value value, BriefingTrigger& trigger)
{
    mapRecord(value, trigger, [](auto& field) {
        field("owners", &BriefingTrigger::owners, mapOwners);
        field("do", &BriefingTrigger::actions, mapClauses<Role::Briefing>);
        field("comments", &BriefingTrigger::comments, mapComments);
        field("spare", &BriefingTrigger::spare, mapSpare);
    });
}

static void mapStarCraft(Value value, Scenario& scenario)
{
    value.setLayout(YamlNode::Layout::Block);
    StarCraftPart& own = editStarCraft(scenario);
    mapRecord(value, scenario.scan, [&](auto& field) {
        field("version", &ScanSetup::version);
        field("players", &ScanSetup::players);
        field("forces", &ScanSetup::forces);
        field("property-slots", &ScanSetup::propertySlots, mapNumbered);
        field.optional("unit-names", own.unitNames, {}, mapNumbered);
        field.optional("sounds", own.sounds);
        field.optional("briefing", own.briefing);
        field("trigger-comments", &ScanSetup::triggerComments, mapComments);
        field.optional("briefing-comments", own.briefingComments, {}, mapComments);
        field.optional("spare", own.spare, {}, mapSpareOfSections);
    });
}

} // namespace sortie::yaml

namespace sortie {

GameBlock starCraftBlock()
{
    return {.key = "starcraft",
            .title = Tr::mark("players and map"),
            .isUsed =
                [](const Scenario& scenario) {
                    static const ScanSetup defaults;
                    return scenario.scan != defaults || scenario.gamePart != GamePart();
                },
            .map = yaml::mapStarCraft,
            .writeImage = writePartImage<StarCraftPart>,
            .readImage = readPartImage<StarCraftPart>};
}

} // namespace sortie
