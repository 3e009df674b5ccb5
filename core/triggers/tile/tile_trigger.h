#pragma once

#include "core/triggers/behaviour.h"
#include "core/triggers/tile/trigger_layer.h"

#include <functional>
#include <span>

namespace sortie {

class TileCollection;

struct SourceTile {
    TriggerTile tile;
    Cell cell;

    bool operator==(const SourceTile&) const = default;
};

/// The optional part of a context. It is a value, so it can wait in the state.
struct TileSite {
    std::optional<FloorId> floor{};
    std::optional<LayerId> layer{};
    std::optional<SourceTile> source{};

    bool operator==(const TileSite&) const = default;
};

struct TileContext {
    TriggerContext& game;
    TileSite site{};
};

/// A copyable value: a copy goes on from where the original had got to.
class TileTrigger {
public:
    /// Any copyable object that is called once a frame until it no longer answers Waiting. It keeps
    /// its progress in its own members.
    using Behaviour = std::function<Progress(const TileContext&)>;

    TileTrigger(TileTriggerType type, int priority, Behaviour behaviour)
        : m_type(type), m_priority(priority), m_behaviour(std::move(behaviour))
    {
    }

    [[nodiscard]] TileTriggerType type() const { return m_type; }
    [[nodiscard]] int priority() const { return m_priority; }

    /// The tile from which it was collected. It serves a context that names none.
    [[nodiscard]] const std::optional<SourceTile>& source() const { return m_source; }
    void setSource(SourceTile source) { m_source = source; }

    Progress step(TileContext context);
    [[nodiscard]] TileCollection asCollection() const;

private:
    TileTriggerType m_type;
    int m_priority;
    Behaviour m_behaviour;
    std::optional<SourceTile> m_source;
};

/// Triggers in the order in which they will run. Nothing here sorts.
class TileCollection {
public:
    [[nodiscard]] int count() const { return static_cast<int>(m_triggers.size()); }
    [[nodiscard]] auto begin() const { return m_triggers.begin(); }
    [[nodiscard]] auto end() const { return m_triggers.end(); }

    void append(TileTrigger trigger) { m_triggers.push_back(std::move(trigger)); }
    void prepend(TileTrigger trigger) { m_triggers.insert(m_triggers.begin(), std::move(trigger)); }

    /// This one first, then the others in order.
    [[nodiscard]] TileCollection concatenated(std::span<const TileCollection> others) const;

private:
    std::vector<TileTrigger> m_triggers;
};

/// A collection on its way: each trigger runs to its end before the next starts.
class TileRun {
public:
    explicit TileRun(const TileCollection& collection, TileSite initial = {})
        : m_triggers(collection.begin(), collection.end()), m_initial(initial)
    {
    }

    [[nodiscard]] bool isFinished() const { return m_next == m_triggers.size(); }

    /// Runs the present trigger, at `site` or else at the initial one. Hands it back once it has
    /// ended; null while it waits and after the last.
    const TileTrigger* step(TriggerContext& game, const std::optional<TileSite>& site = {});

    /// Steps until a trigger waits or all have ended.
    Progress run(TriggerContext& game);

private:
    std::vector<TileTrigger> m_triggers;
    TileSite m_initial;
    size_t m_next = 0;
};

} // namespace sortie
