#include "core/formats/yaml/scenario_yaml.h"

#include "core/formats/yaml/emitter.h"
#include "core/formats/yaml/game_block.h"
#include "core/formats/yaml/parts.h"
#include "core/rules/own_definitions.h"
#include "core/rules/scan/counters.h"
#include "core/rules/yaml/yaml_text.h"

#include <set>

namespace sortie::yaml {
namespace {

/// Calls `visit(key, table)` for the tables whose rows others refer to, in the order of the file.
template <class Visit>
void forEachNamedTable(Scenario& scenario, Visit visit)
{
    visit("variables", scenario.variables);
    visit("teams", scenario.teams);
    visit("triggers", scenario.triggers);
    visit("dialogues", scenario.dialogues);
    visit("waypoints", scenario.waypoints);
    visit("regions", scenario.regions);
    visit("objects", scenario.objects);
    visit("floors", scenario.floors);
}

const YamlNode& entryOf(const YamlNode& map, QByteArrayView key)
{
    const auto found = std::ranges::find_if(
        map.children, [&](const YamlNode& entry) { return sameName(entry.key, key); });
    return found == map.children.end() ? map[key] : *found;
}

/// A variable that names a death counter gives a unit and perhaps a player in place of a number.
void takeCounterIds(Value list, std::vector<int>& ids)
{
    const Rules& rules = *list.context.rules;
    for (size_t position = 0; position < ids.size(); ++position) {
        const YamlNode& deaths = entryOf(list.items()[position], "deaths");
        const YamlNode& owner = entryOf(list.items()[position], "player");
        if (deaths.isNull() && !owner.isNull())
            list.at(owner).fail(Tr::tr("The key “%1” is missing.").arg("deaths"));
        if (deaths.isNull())
            continue;
        TypeName unit;
        HouseId player = noHouse;
        map(list.at(deaths), unit);
        if (!owner.isNull())
            map(list.at(owner), player);
        const ObjectType* type = rules.findType(unit);
        if (!type || !counterOf(rules, variableOf({type->code}))
            || (player != noHouse && !rules.findHouse(player)))
            list.at(deaths).fail(Tr::tr("The game has no such death counter."));
        const int id =
            variableOf({type->code, player == noHouse ? std::nullopt : std::optional(player)})
                .value;
        if (std::ranges::count(ids, id) > 0)
            list.at(deaths).fail(Tr::tr("This death counter has a name already."));
        ids[position] = id;
    }
}

template <class Row>
std::vector<int> idsOf(Value list)
{
    const bool isSwitch = std::is_same_v<Row, Variable>;
    const Rules& rules = *list.context.rules;
    const bool countsFromOne = isSwitch
                                   ? rules.terms.firstVariable == 1
                                   : std::is_same_v<Row, Region> && rules.has(Feature::Locations);
    std::vector<int> ids = numbersOf(list, countsFromOne ? 1 : 0);
    // The game stores Switch 1 as 0.
    for (int& id : ids)
        id -= countsFromOne && isSwitch ? 1 : 0;
    if (isSwitch)
        takeCounterIds(list, ids);
    return ids;
}

/// Names come first, since a row may refer to a later one.
void collectNames(Value root, Scenario& scenario)
{
    Context& context = root.context;
    forEachNamedTable(scenario, [&]<class Row>(const char* key, const Table<Row>& table) {
        if (!root.reading()) {
            for (const Row& row : table)
                context.names.add(row.id, row.name);
            return;
        }
        const Value list = root.at(entryOf(*root.in, key));
        const std::vector<int> ids = idsOf<Row>(list);
        for (size_t position = 0; position < ids.size(); ++position) {
            Text name;
            mapName(root.at(entryOf(list.items()[position], "name")), name);
            context.names.add(typename Table<Row>::RowId{ids[position]}, name);
        }
        if (std::is_same_v<Row, Floor> && !ids.empty())
            context.firstFloor = {ids.front()};
    });
    if (!root.reading())
        context.firstFloor = scenario.firstFloor().id;
}

/// Before anything is allocated for them.
void limitFloors(Value list)
{
    if (list.items().size() > (list.context.rules->has(Feature::Floors) ? maxFloors : 1U)) {
        list.fail(
            Tr::tr("There are too many floors: the games have one, and your own game %1 at most.")
                .arg(maxFloors));
    }
    std::int64_t cells = 0;
    for (const YamlNode& floor : list.items()) {
        std::int64_t own = std::max<std::int64_t>(1, std::ssize(entryOf(floor, "layers").children));
        for (const YamlNode& side : entryOf(floor, "size").children)
            own = std::min(own * std::clamp(side.text.toInt(), 0, 1024), maxLayerCells + 1);
        cells += own;
    }
    if (cells > maxLayerCells)
        list.fail(Tr::tr("All layers together can have %1 cells at most.").arg(maxLayerCells));
}

template <class Row>
void mapTable(Value value, Table<Row>& table)
{
    auto& lines = value.context.lines;
    if (!value.reading()) {
        value.setLayout(YamlNode::Layout::Block);
        for (Row row : table) {
            const Value item = value.addItem();
            if (auto label =
                    value.context.forPrograms ? value.context.names.labelOf(row.id) : std::nullopt)
                map(item.addEntry("id"), *label);
            map(item, row);
            const auto stood = lines.find(row.id);
            item.out->line = stood == lines.end() ? newRow : stood->second;
            item.out->column = row.id.value;
            if (const auto comment = value.context.comments.extract(row.id))
                item.out->comment = comment.mapped();
            item.out->children.shrink_to_fit();
        }
        return;
    }
    if (std::is_same_v<Row, Floor>)
        limitFloors(value);
    const std::vector<int> ids = idsOf<Row>(value);
    for (size_t position = 0; position < ids.size(); ++position) {
        const YamlNode& item = value.items()[position];
        Row row{.id = {ids[position]}};
        map(value.at(item), row);
        lines[row.id] = item.line;
        table.put(std::move(row));
    }
    if (std::is_same_v<Row, Waypoint> || std::is_same_v<Row, Variable>)
        table.sort([](const Row& a, const Row& b) { return a.id < b.id; });
}

void mapRuleset(Fields& fields, RulesetRef& ruleset)
{
    const auto place = fields.open("ruleset", true);
    if (!place)
        fields.value().fail(Tr::tr("The key “%1” is missing.").arg("ruleset"));
    QString name = ruleset.name;
    map(*place, name);
    if (place->reading()) {
        const Result<RulesetRef> found = findRuleset(name, place->context.load);
        if (!found)
            place->fail(found.error().text());
        ruleset = *found;
    }
    place->context.rules = stockRules(ruleset).get();
}

void mapEncoding(Value value, Encoding& encoding)
{
    map(value, encoding.name);
    if (value.reading() && !encoding.isKnown())
        value.fail(Tr::tr("“%1” is not a known encoding.").arg(QString::fromUtf8(encoding.name)));
}

void mapTheater(Value value, int& theater)
{
    if (value.refersToSchema("name"))
        return;
    QByteArrayList keys;
    std::vector<const char*> words;
    for (const Theater& each : value.context.rules->theaters)
        words.push_back(keys.emplace_back(each.key.toLower().toUtf8()).constData());
    mapWord(value, theater, words);
    if (value.reading() && (theater < 0 || theater >= keys.size()))
        value.fail(Tr::tr("There is no such theater."));
}

} // namespace

std::vector<int> numbersOf(Value list, int first)
{
    constexpr int highest = 1'000'000'000;
    std::vector<int> numbers(list.items().size(), -1);
    std::set<int> taken;
    for (size_t position = 0; position < numbers.size(); ++position) {
        const YamlNode& given = entryOf(list.items()[position], "number");
        if (given.isNull())
            continue;
        std::int64_t number = 0;
        mapInteger(list.at(given), number, first, highest);
        numbers[position] = static_cast<int>(number);
        if (!taken.insert(numbers[position]).second)
            list.at(given).fail(Tr::tr("The number %1 is used twice.").arg(number));
    }
    int next = first;
    for (int& number : numbers) {
        while (number < 0 && taken.contains(next))
            ++next;
        if (number < 0)
            number = next++;
    }
    return numbers;
}

void mapNumber(Fields& fields, int number, bool wanted)
{
    if (const auto place = fields.open("number", wanted || fields.value().context.forPrograms))
        map(*place, number);
}

void map(Value value, Scenario& scenario)
{
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, scenario, [&](auto& field) {
        Context& context = value.context;
        mapFormatVersion(field, yamlFormatVersion);
        mapRuleset(field, scenario.ruleset);
        field.optional("encoding", scenario.encoding, context.rules->encoding, mapEncoding);
        context.encoding = scenario.encoding;
        collectNames(value, scenario);

        field("name", &Scenario::name);
        field("briefing", &Scenario::briefing);
        field("theater", &Scenario::theater, mapTheater);
        field("settings", &Scenario::settings);
        field("houses", &Scenario::houses, mapHouses);
        field("properties", &Scenario::properties);
        field("game", &Scenario::definitions);
        for (const GameBlock& block : gameBlocks()) {
            if (const auto place = field.open(block.key, block.isUsed(scenario)))
                block.map(*place, scenario);
        }
        field("rules", &Scenario::ruleOverrides, mapRuleOverrides);
        field("mod-types", &Scenario::modTypes);
        field("messages", &Scenario::messages, mapMessages);
        field("base", &Scenario::base);
        field("silenced", &Scenario::silenced);
        forEachNamedTable(scenario, [&](const char* key, auto& table) {
            if (const auto place = field.open(key, !table.isEmpty()))
                mapTable(*place, table);
        });
        if (scenario.floors.isEmpty())
            field.missing("floors");
        field("stray-tags", &Scenario::strayTags);
        field("kept", &Scenario::kept);
    });
}

} // namespace sortie::yaml

namespace sortie {
namespace {

/// The limit of any file that Sortie opens.
constexpr qsizetype maxYamlBytes = 64 << 20;

bool isYamlFile(const Source& source)
{
    return source.format == yamlFormat && !source.bytes.isEmpty();
}

/// Leaves in `tileTextBudget` what the layers have not used.
YamlNode treeOfScenario(Scenario scenario, const Source& source, std::int64_t& tileTextBudget)
{
    yaml::Context context{.tileTextBudget = tileTextBudget};
    if (isYamlFile(source))
        context.lines = source.lines;
    for (const FileComment& comment : source.comments)
        context.comments[comment.subject] += scenario.shown(comment.text).toUtf8() + '\n';
    YamlNode root;
    map(yaml::Value{context, nullptr, &root}, scenario);
    QByteArray withoutRow;
    for (const auto& [subject, lines] : context.comments)
        withoutRow += lines;
    root.comment = withoutRow;
    tileTextBudget = context.tileTextBudget;
    return root;
}

/// None if the layers, as text, are too long for a file.
std::optional<QByteArray> yamlOfScenario(const Scenario& scenario, const Source& source,
                                         bool packsTiles)
{
    std::int64_t budget = 0;
    const auto treeOf = [&](const Scenario& version) {
        budget = packsTiles ? 0 : maxYamlBytes;
        return treeOfScenario(version, source, budget);
    };
    const YamlNode root = treeOf(scenario);
    if (budget < 0)
        return std::nullopt;
    if (!isYamlFile(source))
        return yaml::emitYaml(root);
    return yaml::emitYaml(
        root, source.bytes, treeOf(source.scenario), [&](const QByteArray& bytes) {
            const auto again = readYaml(bytes, loaderOfFiles(scenario.ruleset.files));
            return again ? std::optional(treeOf(again->scenario)) : std::nullopt;
        });
}

} // namespace

Result<Source> readYaml(const QByteArray& bytes, const NeighbourLoader& load)
{
    const auto root = parseYaml(bytes);
    if (!root)
        return root.error();
    Source source{.format = yamlFormat, .bytes = bytes};
    yaml::Context context{.load = load};
    const auto done =
        yaml::read(context, *root, [&](yaml::Value value) { map(value, source.scenario); });
    if (!done)
        return done.error();
    source.lines = std::move(context.lines);
    source.flaws = std::move(context.flaws);
    return source;
}

QByteArray writeYaml(const Scenario& scenario, const Source& source)
{
    if (isYamlFile(source) && scenario == source.scenario)
        return source.bytes;
    auto text = yamlOfScenario(scenario, source, false);
    if (!text || text->size() > maxYamlBytes || !checkYamlLength(*text))
        text = yamlOfScenario(scenario, source, true);
    return std::move(text).value_or(QByteArray());
}

Result<void> checkYamlOpens(const QByteArray& bytes)
{
    if (bytes.size() > maxYamlBytes) {
        return Error{Tr::tr("As YAML this scenario takes %1 MiB, and Sortie opens %2 MiB at most. "
                            "Remove some layers or floors, or split it.")
                         .arg((bytes.size() >> 20) + 1)
                         .arg(maxYamlBytes >> 20)};
    }
    // Each value follows one of these, so only a file with that many of them needs parsing.
    const auto isMark = [](char byte) {
        return byte == '\n' || byte == ',' || byte == ':' || byte == '[' || byte == '{'
               || byte == '-';
    };
    const qsizetype mostValues =
        2 + (bytes.size() < maxYamlNodes - 2 ? 0 : std::ranges::count_if(bytes, isMark));
    if (mostValues > maxYamlNodes && !parseYaml(bytes)) {
        return Error{
            Tr::tr("As YAML this scenario has more than the %1 values or lines that Sortie "
                   "opens. Remove some objects, cells or triggers, or split it.")
                .arg(maxYamlNodes)};
    }
    return {};
}

} // namespace sortie
