#pragma once

#include "core/rules/rules.h"
#include "core/rules/yaml/yaml_tree.h"

#include <QSet>

namespace sortie {

/// A file of resources/rulesets: a game's definitions, and its layers of figures not yet applied.
struct Ruleset {
    Rules definitions;
    Sections base;
    Sections aftermath;
    Sections multiplayer;
    QSet<QByteArray> sectionNames; ///< In upper case: every section that the game reads as rules.
};

/// Read once, when first asked for.
const Ruleset& rulesetOf(Game game);

/// One of the files that are compiled in, by its name without the ending. A flaw in it is fatal.
YamlNode parseRulesetFile(const QByteArray& name);

/// Adds a type to the list and to the look-ups.
void addType(Rules& rules, ObjectType type);

/// Lays each layer over the ones before it, and fills in the types, weapons and lands from them.
void applyFigures(Rules& rules, const std::vector<Sections>& layers);

/// Lays `layer` over `figures`, key by key. A land section is replaced whole.
void mergeFigures(Sections& figures, const Sections& layer);

/// Whether or not a weapon carries it.
Warhead readWarhead(const Rules& rules, const QByteArray& name);

/// The houses in a list such as "soviet,England", in ascending order.
std::vector<HouseId> readHouseList(const Rules& rules, const QByteArray& names);

} // namespace sortie
