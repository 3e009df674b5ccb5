#pragma once

#include "core/rules/rules.h"

#include <QSet>

#include <functional>

namespace sortie {

/// A game's definitions, and its layers of figures not yet applied.
struct Ruleset {
    YamlNode tree; ///< Its file, over those that it extends.
    Rules definitions;
    Sections base; ///< A game folder can replace this and the next two.
    Sections aftermath;
    Sections multiplayer;
    Sections own;                  ///< Lies over the first two.
    QSet<QByteArray> sectionNames; ///< In upper case: every section that the game reads as rules.
    SharedRules stock;             ///< See stockRules.
};

/// Answers the bytes of a file by its path from the folder of the file that names it.
using NeighbourLoader = std::function<Result<QByteArray>(const QString& relativePath)>;

/// One of resources/rulesets, read when first asked for. It must exist, and a flaw in it is fatal.
const RulesetRef& builtInRuleset(const QString& name);

/// A built-in one, or else the designer's file NAME.ruleset.yaml or NAME.yaml.
Result<RulesetRef> findRuleset(const QString& name, const NeighbourLoader& load);

/// The rulesets of a game's targets, the plainest first. None for a game without any.
std::vector<RulesetRef> targetsOf(const RulesetRef& game);

/// By PublishingTarget::key. The error lists them.
Result<RulesetRef> findTarget(const RulesetRef& game, const QString& key);

/// Serves the files that a ruleset was read from, and asks `others` for the rest.
NeighbourLoader loaderOfFiles(QMap<QString, QByteArray> files, NeighbourLoader others = {});

const Ruleset& definitionOf(const RulesetRef& ruleset);

/// One of the files that are compiled in, by its name without the ending. It must exist.
const YamlNode& rulesetFile(const QByteArray& name);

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
