// The trace as programs read it. These lines are stable, and are not translated.

#include "core/play/script_words.h"
#include "core/play/trace_text.h"
#include "core/rules/scan/counters.h"

#include <QStringList>

#include <array>

namespace sortie {
namespace {

/// The fields of each kind of line, after the frame.
struct TraceFields {
    const Scenario& scenario;
    const Rules& rules;
    ScriptWords words{scenario, rules};

    static QString player(HouseId house) { return 'P' + QString::number(house.value + 1); }

    template <class Row>
    [[nodiscard]] QString nameIn(const Table<Row>& table, decltype(Row::id) id) const
    {
        return scenario.shown(table[id].name);
    }

    QStringList operator()(const traced::Fired& fired) const
    {
        switch (scenario.triggers[fired.trigger].kind()) {
        case TriggerKind::Event:
            return {};
        case TriggerKind::Scan:
            return {"run", words.write(*scenario.triggers.positionOf(fired.trigger)),
                    player(fired.player)};
        default:
            return {"trigger", nameIn(scenario.triggers, fired.trigger)};
        }
    }

    QStringList operator()(const traced::ActionRan& action) const
    {
        return {"fire", nameIn(scenario.triggers, action.trigger), words.write(action.slot + 1),
                words.write(action.code), action.succeeded ? "ok" : "failed"};
    }

    QStringList operator()(const traced::VariableChanged& change) const
    {
        if (counterOf(words.rules, change.variable))
            return {"counter", words.write(change.variable), words.write(change.value)};
        if (scenario.has(Feature::NamedVariables))
            return {words.rules.terms.variableKey, words.write(change.variable),
                    words.write(change.value)};
        return {words.rules.terms.variableKey, words.write(change.variable),
                words.write(change.value != 0)};
    }

    QStringList operator()(const traced::TeamCreated& created) const
    {
        return {"team", scenario.shown(created.name), "created"};
    }

    QStringList operator()(const traced::Spawned& spawned) const
    {
        return {"spawn", words.write(spawned.house), spawned.type.key,
                words.write(spawned.cell.y * scenario.firstFloor().width + spawned.cell.x)};
    }

    QStringList operator()(const traced::Sweep&) const { return {"scan"}; }

    QStringList operator()(const traced::ResourceChanged& change) const
    {
        return {"resource", player(change.player), change.gas ? "gas" : "ore",
                words.write(change.value)};
    }

    QStringList operator()(const traced::Decided& decided) const
    {
        constexpr std::array results{"victory", "defeat", "draw"};
        return {"result", player(decided.player), results.at(static_cast<size_t>(decided.outcome))};
    }

    QStringList operator()(const traced::Story& story) const
    {
        return {QString::fromLatin1(story.key), story.text.simplified()};
    }

    QStringList operator()(const traced::Ended& ended) const
    {
        if (ended.outcome == Outcome::Drawn)
            return {"draw"};
        return {ended.outcome == Outcome::Won ? "win" : "lose"};
    }

    QStringList operator()(const auto& /*withoutLine*/) const { return {}; }
};

} // namespace

QString traceLine(const TraceEvent& event, const Scenario& scenario, const Rules& rules)
{
    const QStringList fields = std::visit(TraceFields{scenario, rules}, event.what);
    return fields.isEmpty() ? QString() : QString::number(event.frame) + '\t' + fields.join('\t');
}

QString traceLines(std::span<const TraceEvent> events, const Scenario& scenario, const Rules& rules)
{
    QString text;
    for (const TraceEvent& event : events) {
        if (const QString line = traceLine(event, scenario, rules); !line.isEmpty())
            text += line + '\n';
    }
    return text;
}

} // namespace sortie
