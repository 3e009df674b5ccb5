#include "core/formats/yaml/parts.h"
#include "core/rules/own_definitions.h"

namespace sortie::yaml {
namespace {

void mapJump(Fields& fields, DialogueJump& jump)
{
    fields.optional("go-to", jump.label);
    fields.optional("ends", jump.ends);
}

} // namespace

void describe(Fields& fields, RegionTrigger& trigger)
{
    if (const auto place = fields.open("repeat", trigger.repeats)) {
        int repeats = trigger.repeats ? 1 : 0;
        mapEnum(*place, repeats, {"once", "always"});
        trigger.repeats = repeats != 0;
    }
    fields.optional("dormant", trigger.dormant);
    fields.required("when", trigger.when,
                    [](Value value, Clause& clause) { mapClause(value, clause, Role::Condition); });
    fields.optional("if", trigger.conditions, {}, mapConditions);
    fields.optional("on-init", trigger.actions(Stage::Init), {}, mapActions);
    fields.optional("do", trigger.actions(Stage::Enter), {}, mapActions);
    fields.optional("on-leave", trigger.actions(Stage::Leave), {}, mapActions);
    fields.optional("on-clean-up", trigger.actions(Stage::CleanUp), {}, mapActions);
}

static void map(Value value, TilePlace& place)
{
    mapRecord(value, place, [&](auto& field) {
        field.floor();
        field.optional("layer", place.layer.value);
        field.required("at", place.cell);
        field("dynamic", &TilePlace::dynamic);
    });
}

void describe(Fields& fields, TileTriggerData& trigger)
{
    fields.required("type", trigger.type, [](Value value, TileTriggerType& type) {
        mapEnum(value, type, {"battle", "dialogue", "shop", "item", "door", "stairs", "custom"}, 1);
    });
    fields.optional("look", trigger.look);
    fields.optional("blocks", trigger.blocks);
    fields.optional("if", trigger.conditions, {}, mapConditions);
    fields.optional("do", trigger.actions, {}, mapActions);
    fields.optional("places", trigger.places);
    fields.optional("properties", trigger.properties);
}

static void map(Value value, DialogueChoice& choice)
{
    mapRecord(value, choice, [&](auto& field) {
        field.required("text", choice.text);
        field("if", &DialogueChoice::conditions, mapConditions);
        field("do", &DialogueChoice::actions, mapActions);
        mapJump(field, choice.next);
    });
}

static void map(Value value, DialogueLine& line)
{
    mapRecord(value, line, [&](auto& field) {
        field("label", &DialogueLine::label);
        field("speaker", &DialogueLine::speaker);
        field("text", &DialogueLine::text);
        field("if", &DialogueLine::conditions, mapConditions);
        field("do", &DialogueLine::actions, mapActions);
        field("choices", &DialogueLine::choices);
        mapJump(field, line.next);
    });
}

void map(Value value, Dialogue& dialogue)
{
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, dialogue, [](auto& field) {
        field("name", &Dialogue::name, mapName);
        field("lines", &Dialogue::lines);
    });
}

static void map(Value value, Speaker& speaker)
{
    mapRecord(value, speaker, [](auto& field) {
        field("name", &Speaker::name);
        field("portrait", &Speaker::portrait);
    });
}

static void map(Value value, HeroStat& stat)
{
    mapRecord(value, stat, [&](auto& field) {
        field.required("variable", stat.variable);
        field("role", &HeroStat::role, [](Value place, StatRole& role) {
            mapEnum(place, role, {"attribute", "health", "attack", "defence", "item"});
        });
        field("icon", &HeroStat::icon);
    });
}

static void map(Value value, Hero& hero)
{
    mapRecord(value, hero, [](auto& field) {
        field("object", &Hero::object);
        field("stats", &Hero::stats);
    });
}

static void map(Value value, AnimationFrame& frame)
{
    mapRecord(value, frame, [&](auto& field) {
        field("sheet", &AnimationFrame::sheet);
        field.required("tile", frame.tile, mapBounded<0, maxSheetTiles - 1>);
        field("ms", &AnimationFrame::milliseconds, mapBounded<0, longestAnimationFrame>);
    });
}

static void map(Value value, SheetTerrain& terrain)
{
    mapRecord(value, terrain, [](auto& field) {
        field("name", &SheetTerrain::name);
        field("colour", &SheetTerrain::colour);
    });
}

static void map(Value value, TerrainSet& set)
{
    mapRecord(value, set, [](auto& field) {
        field("name", &TerrainSet::name);
        field("matches", &TerrainSet::matches, [](Value place, TerrainSet::Matches& matches) {
            mapEnum(place, matches, {"corners", "edges", "both"});
        });
        field("terrains", &TerrainSet::terrains);
        field("tiles", &TerrainSet::tiles);
    });
}

static void map(Value value, Imported& imported)
{
    mapRecord(value, imported, [](auto& field) {
        field("folder", &Imported::folder);
        field("files", &Imported::files);
    });
}

static void map(Value value, TileSheet& sheet)
{
    mapRecord(value, sheet, [&](auto& field) {
        field("name", &TileSheet::name);
        field.required("file", sheet.file);
        field("tile-width", &TileSheet::tileWidth, mapBounded<1, maxSheetPixels>);
        field("tile-height", &TileSheet::tileHeight, mapBounded<1, maxSheetPixels>);
        field("margin", &TileSheet::margin, mapBounded<0, maxSheetPixels>);
        field("spacing", &TileSheet::spacing, mapBounded<0, maxSheetPixels>);
        field("columns", &TileSheet::columns, mapBounded<1, maxSheetTiles>);
        field("count", &TileSheet::count, mapBounded<0, maxSheetTiles>);
        field("transparent", &TileSheet::transparent);
        field("solid", &TileSheet::solid);
        field("walkable", &TileSheet::walkable);
        field("animations", &TileSheet::animations);
        field("terrain-sets", &TileSheet::terrainSets);
        field("weights", &TileSheet::weights);
        field("start", &TileSheet::start);
        field("offset", &TileSheet::offset);
        field("collection", &TileSheet::collection);
        field("tileset", &TileSheet::tileset);
        field("external-id", &TileSheet::externalId);
        field("properties", &TileSheet::properties);
        field("tile-properties", &TileSheet::tileProperties);
        std::ranges::sort(sheet.solid);
        std::ranges::sort(sheet.walkable);
    });
}

static void map(Value value, OwnType& type)
{
    mapRecord(value, type, [&](auto& field) {
        field.required("name", type.name.key);
        value.context.ownTypes << type.name.key;
        field("base", &OwnType::base);
        field("sprite", &OwnType::sprite);
        field("strength", &OwnType::strength);
        field("speed", &OwnType::speed);
        field("sight", &OwnType::sight);
        field("damage", &OwnType::damage);
        field("range", &OwnType::range);
        field("properties", &OwnType::properties);
    });
}

static void map(Value value, NoiseRadii& noise)
{
    mapRecord(value, noise, [](auto& field) {
        field("movement", &NoiseRadii::movement, mapBounded<0, 2048>);
        field("shot", &NoiseRadii::shot, mapBounded<0, 2048>);
        field("explosion", &NoiseRadii::explosion, mapBounded<0, 2048>);
    });
}

void map(Value value, Definitions& setup)
{
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, setup, [](auto& field) {
        field("cell-width", &Definitions::cellWidth, mapBounded<1, 4096>);
        field("cell-height", &Definitions::cellHeight, mapBounded<1, 4096>);
        field("sheets", &Definitions::sheets, [](Value list, auto& sheets) {
            if (list.reading() && std::ssize(list.items()) > maxSheets)
                list.fail(Tr::tr("A game can have %1 sheets at most.").arg(maxSheets));
            mapAny(list, sheets);
        });
        field("types", &Definitions::types);
        field("hero", &Definitions::hero);
        field("speakers", &Definitions::speakers);
        field("noise", &Definitions::noise);
        field("pauses-for-dialogues", &Definitions::pausesForPrompts);
        field("imported", &Definitions::imported);
    });
}

} // namespace sortie::yaml
