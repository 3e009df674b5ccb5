#include "core/formats/yaml/parts.h"

#include "core/model/references.h"
#include <QRegularExpression>

namespace sortie::yaml {
namespace {

YamlNode keyAsValue(const YamlNode& entry)
{
    return {.kind = YamlNode::Kind::Scalar,
            .line = entry.line,
            .column = entry.column,
            .text = entry.key};
}

void mapHouse(Value value, HouseSettings& house)
{
    value.setLayout(YamlNode::Layout::OneLine);
    mapRecord(value, house, [&](auto& field) {
        field.required("house", house.id);
        field("name", &HouseSettings::name);
        field("credits", &HouseSettings::credits);
        field("edge", &HouseSettings::edge, [](Value place, Edge& edge) {
            mapEnum(place, edge, {"north", "east", "south", "west", "air"});
            if (edge > Edge::Air)
                place.fail(Tr::tr("There is no such edge."));
        });
        field("tech-level", &HouseSettings::techLevel);
        field("iq", &HouseSettings::iq);
        field("player-control", &HouseSettings::playerControl);
        field("max-vehicles", &HouseSettings::maxVehicles);
        field("max-infantry", &HouseSettings::maxInfantry);
        field("max-buildings", &HouseSettings::maxBuildings);
        field("max-ships", &HouseSettings::maxShips);
        field("allies", &HouseSettings::allies);
        std::ranges::sort(house.allies);
        field("colour", &HouseSettings::colour);
        field("country", &HouseSettings::country);
        field("spares-neutrals", &HouseSettings::sparesNeutrals);
        field("unit-colour", &HouseSettings::unitColour);
        field("falls-to-one-engineer", &HouseSettings::fallsToOneEngineer);
        field("buildings-have-crews", &HouseSettings::buildingsHaveCrews);
    });
}

} // namespace

void map(Value value, MissionSettings& settings)
{
    using S = MissionSettings;
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, settings, [](auto& field) {
        field("player", &S::player);
        field("number", &S::number);
        field("aftermath", &S::aftermath);
        field("multiplayer", &S::multiplayer);
        field("intro-movie", &S::introMovie);
        field("briefing-movie", &S::briefingMovie);
        field("action-movie", &S::actionMovie);
        field("win-movies", &S::winMovies);
        field("lose-movie", &S::loseMovie);
        field("theme", &S::theme);
        field("carry-over-money", &S::carryOverMoney);
        field("carry-over-cap", &S::carryOverCap);
        field("to-carry-over", &S::toCarryOver);
        field("to-inherit", &S::toInherit);
        field("timer-inherit", &S::timerInherit);
        field("civilian-evacuation", &S::civEvac);
        field("end-of-game", &S::endOfGame);
        field("no-spy-plane", &S::noSpyPlane);
        field("skip-score", &S::skipScore);
        field("one-time-only", &S::oneTimeOnly);
        field("skip-map-select", &S::skipMapSelect);
        field("official", &S::official);
        field("fill-silos", &S::fillSilos);
        field("truck-crate", &S::truckCrate);
        field("author", &S::author);
        field("co-op", &S::coop);
        field("max-players", &S::maxPlayers);
        field("start-teams", &S::startTeams);
        field("next-mission", &S::nextMission);
        field("map-choices", &S::mapChoices);
    });
}

void mapHouses(Value value, Table<HouseSettings>& houses)
{
    value.setLayout(YamlNode::Layout::Block);
    std::vector<HouseSettings> rows(houses.begin(), houses.end());
    mapList(value, rows, [&](Value item, HouseSettings& house) {
        mapHouse(item, house);
        if (!item.reading())
            return;
        if (houses.contains(house.id) || !item.context.rules->findHouse(house.id))
            item.fail(Tr::tr("Each of the ruleset's houses can be listed once."));
        item.context.lines[house.id] = item.in->line;
        putInOrder(houses, house);
    });
}

void mapMessages(Value value, Table<Message>& messages)
{
    std::map<int, Text> texts;
    for (const Message& message : messages)
        texts[message.id.value] = message.text;
    value.setLayout(YamlNode::Layout::Block);
    map(value, texts);
    for (const auto& [number, text] : texts) {
        if (number >= 0 && number < INT32_MAX)
            messages.put({{number}, text});
        else if (value.reading())
            value.fail(Tr::tr("There is no message number %1.").arg(number));
    }
}

void mapRuleOverrides(Value value, Sections& sections)
{
    if (value.refersToSchema("map"))
        return;
    // Latin-1 turns any bytes of a key into text and back.
    const auto spelt = [](const QByteArray& bytes) { return QString::fromLatin1(bytes).toUtf8(); };
    const auto unspelt = [&](const YamlNode& entry) {
        QString text;
        map(value.at(keyAsValue(entry)), text);
        return text.toLatin1();
    };
    if (value.reading()) {
        for (const YamlNode& section : value.entries()) {
            sections.append({unspelt(section)});
            for (const YamlNode& entry : value.at(section).entries())
                map(value.at(entry),
                    sections.back().settings.emplace_back(Setting{unspelt(entry)}).value);
        }
        return;
    }
    value.setLayout(YamlNode::Layout::Block);
    for (Section& section : sections) {
        const Value place = value.addEntry(spelt(section.name));
        place.out->kind = YamlNode::Kind::Map;
        for (Setting& setting : section.settings) {
            const Value figure = place.addEntry(spelt(setting.key));
            map(figure, setting.value);
            // A number or a truth value is one to other readers too.
            static const QRegularExpression typed(
                R"(^(-?(0|[1-9]\d*)|-?\d*\.\d+|yes|no|true|false)$)",
                QRegularExpression::CaseInsensitiveOption);
            figure.out->quoted =
                figure.out->quoted && !typed.match(QString::fromLatin1(setting.value)).hasMatch();
        }
    }
}

static void map(Value value, Setting& setting)
{
    std::array<QByteArray, 2> pair{setting.key, setting.value};
    value.setLayout(YamlNode::Layout::OneLine);
    map(value, pair);
    setting = {pair[0], pair[1]};
}

void map(Value value, Section& kept)
{
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, kept, [](auto& field) {
        field("section", &Section::name);
        field("lines", &Section::settings);
        field("bytes", &Section::bytes, [](Value place, QByteArray& bytes) {
            map(place, bytes);
            if (bytes.contains('\n'))
                place.setLayout(YamlNode::Layout::Block);
        });
    });
}

void map(Value value, Silence& silence)
{
    Argument subject = std::visit([](const auto& held) { return Argument(held); }, silence.subject);
    mapRecord(value, silence, [&](auto& field) {
        field.required("rule", silence.rule);
        field.optional("for", subject, {}, [](Value place, Argument& tagged) {
            if (!place.refersToSchema("map"))
                mapTagged(place, tagged);
        });
    });
    silence.subject = targetOf(subject);
}

void map(Value value, ModType& type)
{
    value.setLayout(YamlNode::Layout::OneLine);
    mapRecord(value, type, [&](auto& field) {
        field.required("type", type.name.key);
        field("kind", &ModType::kind, [](Value place, ObjectKind& kind) {
            mapEnum(place, kind, {"vehicle", "infantry", "ship", "aircraft", "building"});
        });
    });
}

void map(Value value, StrayTag& tag)
{
    mapRecord(value, tag, [&](auto& field) {
        field.required("at", tag.cell);
        field("name", &StrayTag::name);
    });
}

} // namespace sortie::yaml
