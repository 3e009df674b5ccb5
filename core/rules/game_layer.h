#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// What a game's module lays over the rules, from parts of a scenario that only it can read.
struct GameLayer {
    const char* ruleset = nullptr; ///< It also serves those that extend that one.
    void (*apply)(Rules& rules, const Scenario& scenario) = nullptr;
    /// Beyond what rulesDiffer looks at by itself, which includes Scenario::kept.
    bool (*differs)(const Scenario& a, const Scenario& b) = nullptr;
};

/// A program adds each before it reads a file. Adding one again changes nothing.
void addGameLayer(const GameLayer& layer);

/// A label in the designer's own words, which translatedLabel gives back as they are.
QString verbatimLabel(const QString& words);

/// In Rules::lists: the paths of a map's own sounds, each with its milliseconds as its code.
inline constexpr char ownSoundsList[] = "own-sounds";

} // namespace sortie
