#pragma once

#include "core/rules/vocabulary/sentences.h"

#include <vector>

namespace sortie {

/// What a designer would say of one part of a scenario, in a form that can be compared.
struct Facts {
    struct Value {
        QString label;
        QString text;
    };

    struct List {
        QString label; ///< Of one clause, with %1 for its number.
        Clauses clauses;
    };

    QString subject;
    QString summary{}; ///< For when it is added or removed.
    std::vector<Value> values{};
    std::vector<List> lists{};
    FloorId floor{};
    std::optional<Cell> place{};
    std::vector<Cell> area{};

    void add(const QString& label, const QString& text) { values.push_back({label, text}); }
    void addNumber(const QString& label, std::optional<std::int64_t> number);
    void addFlag(const QString& label, bool on) { add(label, on ? Tr::tr("yes") : Tr::tr("no")); }
    void addProperties(const Sentences& sentences, const Properties& properties);

    /// All of it but the subject, to recognise it by.
    [[nodiscard]] QString fingerprint(const Sentences& sentences) const;
};

/// "#ff8000".
QString colourFact(Colour colour);

// None has the row's own name among its values.
Facts factsOf(const Sentences& sentences, const Trigger& trigger);
Facts factsOf(const Sentences& sentences, const Team& team);
Facts factsOf(const Sentences& sentences, const Dialogue& dialogue);
Facts factsOf(const Sentences& sentences, const Variable& variable);
Facts factsOf(const Sentences& sentences, const PlacedObject& object);
Facts factsOf(const Sentences& sentences, const Waypoint& waypoint);
Facts factsOf(const Sentences& sentences, const Region& region);
Facts factsOf(const Sentences& sentences, const Floor& floor);
Facts factsOf(const Sentences& sentences, const HouseSettings& house);

/// What is in no table, as the same list of subjects for any scenario.
std::vector<Facts> generalFactsOf(const Sentences& sentences);

/// A line for each value and clause that differs. `before` and `after` share their ids.
QStringList changesBetween(const Facts& earlier, const Facts& later, const Sentences& before,
                           const Sentences& after);

/// "a → b", with long texts cut to where they differ.
QString changeText(const QString& before, const QString& after);

} // namespace sortie
