#pragma once

#include "core/games/starcraft/text/spelling.h"
#include "core/model/scenario.h"
#include "core/rules/vocabulary/vocabulary.h"

#include <QHash>

#include <map>

namespace sortie {

/// The names by which trigger text knows the players, units, locations or switches of a map.
class TextNames {
public:
    /// `kind` is House, Type, Region or Variable.
    TextNames(const Scenario& map, ParameterKind kind, Spelling spelling = Spelling::Stock);

    [[nodiscard]] std::optional<std::uint32_t> numberOf(const QByteArray& name) const;

    /// None unless the name leads back to that number, even in a text without its map.
    [[nodiscard]] std::optional<Text> nameOf(std::uint32_t number) const;

    [[nodiscard]] QList<Text> names() const;

    /// Of several names for a number the first is written, and a repeated name keeps its first
    /// number.
    void add(const Text& name, std::uint32_t number);

private:
    void addPlayers(const Scenario& map);
    void addUnits(const Scenario& map, Spelling spelling);
    void addLocations(const Scenario& map);
    void addSwitches(const Scenario& map);

    [[nodiscard]] bool leadsOnlyTo(const QByteArray& name, std::uint32_t number) const;

    ParameterKind m_kind;
    Encoding m_encoding;
    QHash<QByteArray, std::uint32_t> m_exact;
    QHash<QByteArray, std::uint32_t> m_folded;
    std::map<std::uint32_t, Text> m_written;
};

/// Whether it reads like "Player 13", which is a slip and not the name of a force.
bool isNumberedPlayer(const QByteArray& name);

/// All four kinds of name.
class MapNames {
public:
    explicit MapNames(const Scenario& map, Spelling spelling = Spelling::Stock);

    /// Null for a kind of parameter that has no names.
    [[nodiscard]] TextNames* of(ParameterKind kind);

private:
    std::map<ParameterKind, TextNames> m_byKind;
};

} // namespace sortie
