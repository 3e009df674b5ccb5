#include "core/runtime/views.h"

#include "core/model/overloaded.h"
#include "core/play/trace_text.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/tile/hero_stats.h"

#include <QLocale>

namespace sortie {
namespace {

runtime::Values dataOf(const TraceEvent& event, const Scenario& scenario)
{
    runtime::Values data;
    const auto put = [&](std::string_view name, const QString& value) {
        data[std::string(name)] = value.toStdString();
    };
    if (const auto* story = event.as<traced::Story>()) {
        for (const auto& [name, value] : story->data)
            put(name, value);
    } else if (const auto* change = event.as<traced::VariableChanged>()) {
        put("name", variableTitle(scenario, change->variable));
        put("value", QString::number(change->value));
    } else if (const auto* fired = event.as<traced::Fired>()) {
        put("name", scenario.shown(scenario.triggers[fired->trigger].name));
    } else if (const auto* spawned = event.as<traced::Spawned>()) {
        put("type", spawned->type.key);
        put("x", QString::number(spawned->cell.x));
        put("y", QString::number(spawned->cell.y));
    } else if (const auto* shown = event.as<traced::Shown>()) {
        put("text", shown->text);
        put("key", shown->written);
    }
    return data;
}

} // namespace

runtime::Values valuesOf(const Properties& properties, const Scenario& scenario, const Rules& rules,
                         runtime::Values values)
{
    const Overloaded asText{
        [&](const Text& text) { return scenario.shown(text); },
        [](bool flag) { return QString(flag ? "true" : "false"); },
        [](std::int64_t whole) { return QString::number(whole); },
        [](double real) { return QString::number(real, 'g', QLocale::FloatingPointShortest); },
        [](Colour colour) { return QString::asprintf("#%06x", colour.rgb); },
        [&](auto id) { return Sentences(scenario, rules).name(id); },
    };
    for (const Property& property : properties)
        values[scenario.shown(property.name).toStdString()] =
            std::visit(asText, property.value).toStdString();
    return values;
}

runtime::Tile viewOf(Tile tile, const Session& session)
{
    const TileSet* set = tile.isEmpty() ? nullptr : session.rules().findTileSet(tile.set);
    if (!set)
        return {};
    runtime::Tile view{set->key.toStdString(), tile.index, (tile.flips & Tile::Horizontal) != 0,
                       (tile.flips & Tile::Vertical) != 0, (tile.flips & Tile::Diagonal) != 0};
    if (const TileSheet* sheet = session.scenario().definitions.sheetOf(tile);
        sheet && sheet->tileProperties.contains(tile.index))
        view.properties =
            valuesOf(sheet->tileProperties.at(tile.index), session.scenario(), session.rules());
    return view;
}

std::optional<runtime::Event> viewOf(const TraceEvent& event, const Session& session)
{
    const Scenario& scenario = session.scenario();
    if (const auto* shown = event.as<traced::Shown>(); shown && !shown->written.isEmpty())
        return runtime::Event{
            event.frame, "message", {shown->text.toStdString()}, {}, dataOf(event, scenario)};
    const QString line = traceLine(event, scenario, session.rules());
    const QStringList fields = line.split('\t');
    if (fields.size() < 2)
        return std::nullopt;
    runtime::Event view{
        event.frame, fields[1].toStdString(), {}, line.toStdString(), dataOf(event, scenario)};
    for (const QString& field : fields.mid(2))
        view.fields.push_back(field.toStdString());
    return view;
}

} // namespace sortie
