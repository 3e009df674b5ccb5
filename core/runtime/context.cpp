#include "core/runtime/context.h"

#include "core/model/tr.h"
#include "core/runtime/views.h"
#include "core/triggers/context.h"
#include "core/triggers/story/action_sequence.h"
#include "core/triggers/tile/stock_tile_triggers.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/world.h"

namespace sortie {

struct runtime::Context::Data {
    TriggerContext& game;
    TileSite site{};
};

namespace {

/// A game's trigger obeys its tile's conditions and is traced, as Sortie's own are.
class GameTileBehaviour {
public:
    explicit GameTileBehaviour(runtime::TileTrigger trigger) : m_trigger(std::move(trigger)) {}

    Progress operator()(const TileContext& context)
    {
        const PlayState& state = context.game.state();
        const SourceTile& source = context.site.source.value();
        if (!m_cause) {
            const Caller caller{source.tile.data, state.world().player,
                                state.tiles().hero().entity(), source.cell};
            if (!m_trigger.step
                || !allHold(tileDataOf(source.tile, state.scenario()).conditions, caller, state))
                return Progress::Failed;
            const auto firing = context.game.fire(caller.trigger);
            m_cause = context.game.stamp();
        }
        const TriggerContext::Cause cause(context.game, m_cause->event, m_cause->by);
        runtime::Context::Data data{context.game, context.site};
        runtime::Context outer(data);
        return m_trigger.step(outer) == runtime::Progress::Done ? Progress::Done
                                                                : Progress::Waiting;
    }

private:
    runtime::TileTrigger m_trigger;
    std::optional<Stamp> m_cause;
};

} // namespace

VariableId runtimeVariable(const Scenario& scenario, const std::string& name)
{
    const QString wanted = QString::fromStdString(name);
    for (const Variable& variable : scenario.variables) {
        if (scenario.shown(variable.name) == wanted)
            return variable.id;
    }
    throw runtime::Error(Tr::tr("There is no variable “%1”.").arg(wanted).toStdString());
}

std::shared_ptr<const Extensions> extensionsFor(const runtime::Options& options)
{
    Extensions extensions{stockTileRegistry()};
    for (const auto& entry : options.tileTriggers) {
        extensions.tileTriggers.add(
            TileTriggerType{entry.first}, [make = entry.second](TileTriggerType type) {
                const runtime::TileTrigger made = make(static_cast<int>(type));
                return TileTrigger(type, made.priority, GameTileBehaviour(made));
            });
    }
    for (const auto& entry : options.actions) {
        extensions.actions[QString::fromStdString(entry.first)] =
            [run = entry.second](std::int64_t value, const Caller&, TriggerContext& game) {
                runtime::Context::Data data{game};
                runtime::Context context(data);
                run(context, value);
            };
    }
    return std::make_shared<Extensions>(std::move(extensions));
}

int runtime::Context::frame() const
{
    return m_data.game.frame();
}

std::int64_t runtime::Context::variable(const std::string& name) const
{
    return m_data.game.state().mission().value(runtimeVariable(m_data.game.scenario(), name));
}

void runtime::Context::setVariable(const std::string& name, std::int64_t value)
{
    m_data.game.setVariable(runtimeVariable(m_data.game.scenario(), name), value);
}

void runtime::Context::say(const std::string& text)
{
    m_data.game.show(MessageKind::Text, QString::fromStdString(text));
}

std::optional<std::string> runtime::Context::property(const std::string& name) const
{
    if (!m_data.site.source)
        return std::nullopt;
    const Scenario& scenario = m_data.game.scenario();
    const Values values = valuesOf(tileDataOf(m_data.site.source->tile, scenario).properties,
                                   scenario, m_data.game.rules());
    return values.contains(name) ? std::optional(values.at(name)) : std::nullopt;
}

void runtime::Context::removeTile()
{
    if (const auto& [floor, layer, source] = m_data.site; floor && layer && source)
        m_data.game.state().tiles().removeTile(m_data.game, *floor, *layer, *source);
}

} // namespace sortie
