#pragma once

#include "core/triggers/tile/tile_trigger.h"

#include <QString>

namespace sortie {

using WarningSink = std::function<void(const QString&)>;

/// Knows how to make tile triggers. It is no part of the running state.
class TileRegistry {
public:
    using Factory = std::function<TileTrigger(TileTriggerType)>;
    using AliasFactory = std::function<TileTrigger()>;

    explicit TileRegistry(WarningSink warn = {}) : m_warn(std::move(warn)) {}

    // A key that is there already is replaced, with a warning.
    void add(TileTriggerType type, Factory factory);
    void addAlias(const QString& alias, AliasFactory factory);

    // A fresh trigger, or nothing for an unknown key.
    [[nodiscard]] std::optional<TileTrigger> make(TileTriggerType type) const;
    [[nodiscard]] std::optional<TileTrigger> makeByAlias(const QString& alias) const;

private:
    WarningSink m_warn;
    std::map<TileTriggerType, Factory> m_factories;
    std::map<QString, AliasFactory> m_aliases;
};

} // namespace sortie
