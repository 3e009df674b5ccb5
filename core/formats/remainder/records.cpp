#include "core/formats/remainder/records.h"

#include "core/formats/yaml/emitter.h"

namespace sortie::remainder {
namespace {

constexpr int remainderVersion = 1;

void mapTree(yaml::Fields& fields, const char* key, std::optional<YamlNode>& tree)
{
    const auto place = fields.open(key, tree.has_value());
    if (place && place->reading()) {
        tree = *place->in;
    } else if (place) {
        tree->key = key;
        *place->out = *tree;
    }
}

void mapChanges(yaml::Value value, TreeChanges& changes)
{
    mapList(value, changes, [](yaml::Value item, TreeChange& change) {
        item.setLayout(YamlNode::Layout::OneLine);
        mapRecord(item, change, [&](auto& field) {
            field("at", &TreeChange::path);
            field("was", &TreeChange::was);
            mapTree(field, "now", change.now);
        });
    });
}

void mapRowRecord(yaml::Value value, RowRecord& row)
{
    value.setLayout(YamlNode::Layout::OneLine);
    mapRecord(value, row, [&](auto& field) {
        field.required("id", row.id);
        field("near", &RowRecord::near);
        field("of", &RowRecord::rowCount);
        field("gone", &RowRecord::gone);
        field("changes", &RowRecord::changes, mapChanges);
        field("after", &RowRecord::after);
        mapTree(field, "added", row.added);
    });
}

void mapRecords(yaml::Value value, Records& records)
{
    yaml::Fields fields(value);
    mapFormatVersion(fields, remainderVersion);
    fields.optional("encoding", records.encoding);
    fields.optional("changes", records.changes, {}, mapChanges);
    forEachTable([&](const char* key, auto) {
        fields.optional(key, records.tables[key], {}, [](yaml::Value list, auto& rows) {
            list.setLayout(YamlNode::Layout::Block);
            mapList(list, rows, mapRowRecord);
        });
    });
    fields.finish();
}

} // namespace

QByteArray textOf(Records records)
{
    yaml::Context context;
    YamlNode root;
    mapRecords({context, nullptr, &root}, records);
    return root.children.size() > 1 ? yaml::emitYaml(root) : QByteArray();
}

Result<Records> recordsIn(const QByteArray& text)
{
    const auto root = parseYaml(text);
    if (!root)
        return root.error();
    yaml::Context context;
    Records records;
    const auto read =
        yaml::read(context, *root, [&](yaml::Value value) { mapRecords(value, records); });
    if (!read)
        return read.error();
    return records;
}

QByteArray labelOf(const QByteArray& table, int id)
{
    return table + '/' + QByteArray::number(id);
}

yaml::Context contextOf(const Scenario& scenario)
{
    return {.rules = stockRules(scenario.ruleset).get(),
            .encoding = scenario.encoding,
            .firstFloor = scenario.firstFloor().id};
}

yaml::Context namingContextOf(const Scenario& scenario)
{
    yaml::Context context = contextOf(scenario);
    forEachTable([&](const char*, auto member) {
        for (const auto& row : scenario.*member)
            context.names.add(row.id, row.name);
    });
    return context;
}

Scenario restOf(Scenario scenario)
{
    forEachTable([&](const char*, auto member) { scenario.*member = {}; });
    scenario.kept.clear();
    // The games have one floor, and its number means nothing.
    Floor floor = scenario.firstFloor();
    floor.id = {};
    scenario.floors = {};
    scenario.floors.put(std::move(floor));
    return scenario;
}

} // namespace sortie::remainder
