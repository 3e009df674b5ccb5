#include "core/triggers/tile/tile_registry.h"

#include "core/model/tr.h"

namespace sortie {

void TileRegistry::add(TileTriggerType type, Factory factory)
{
    if (!m_factories.insert_or_assign(type, std::move(factory)).second && m_warn)
        m_warn(Tr::tr("Tile trigger type %1 was registered already, and is replaced.")
                   .arg(static_cast<int>(type)));
}

void TileRegistry::addAlias(const QString& alias, AliasFactory factory)
{
    if (!m_aliases.insert_or_assign(alias, std::move(factory)).second && m_warn)
        m_warn(Tr::tr("The tile trigger alias “%1” was registered already, and is replaced.")
                   .arg(alias));
}

std::optional<TileTrigger> TileRegistry::make(TileTriggerType type) const
{
    const auto found = m_factories.find(type);
    return found == m_factories.end() ? std::nullopt : std::optional(found->second(type));
}

std::optional<TileTrigger> TileRegistry::makeByAlias(const QString& alias) const
{
    const auto found = m_aliases.find(alias);
    return found == m_aliases.end() ? std::nullopt : std::optional(found->second());
}

} // namespace sortie
