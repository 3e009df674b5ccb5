#pragma once

#include "core/model/scenario.h"
#include "core/rules/vocabulary/vocabulary.h"

#include <QHash>

#include <map>

namespace sortie {

/// The names by which trigger text knows the players, units, locations or switches of a map.
class TextNames {
public:
    /// `kind` is House, Type, Region or Variable.
    TextNames(const Scenario& map, ParameterKind kind);

    [[nodiscard]] std::optional<std::uint32_t> numberOf(const QByteArray& name) const;

    /// None unless the name leads back to that number.
    [[nodiscard]] std::optional<QByteArray> nameOf(std::uint32_t number) const;

    [[nodiscard]] QByteArrayList names() const;

    /// Of several names for a number the first is written, and a repeated name keeps its first
    /// number.
    void add(const QByteArray& name, std::uint32_t number);

private:
    void addPlayers(const Scenario& map);
    void addUnits(const Scenario& map);
    void addLocations(const Scenario& map);
    void addSwitches(const Scenario& map);

    QHash<QByteArray, std::uint32_t> m_exact;
    QHash<QByteArray, std::uint32_t> m_folded;
    std::map<std::uint32_t, QByteArray> m_written;
};

/// All four kinds of name.
class MapNames {
public:
    explicit MapNames(const Scenario& map);

    /// Null for a kind of parameter that has no names.
    [[nodiscard]] TextNames* of(ParameterKind kind);

private:
    std::map<ParameterKind, TextNames> m_byKind;
};

} // namespace sortie
