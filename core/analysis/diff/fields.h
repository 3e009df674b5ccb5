#pragma once

#include "core/formats/yaml/mapping.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie {

/// One part of a scenario as YAML spells it, so a field that a file keeps is a field that is
/// compared.
struct FieldTree {
    YamlNode values; ///< Without the keys that are at their defaults.
    YamlNode shape;  ///< As the schema's example has it: with every key, and one item in a list.

    /// Moves one key's subtrees out.
    FieldTree take(QByteArrayView key);
};

/// Spells the parts of one scenario. A few keys are reworded, and none of them loses anything.
class Speller {
public:
    /// It calls things what the first of `namers` that holds them does, so that two spellers agree.
    Speller(const Sentences& sentences, std::initializer_list<const Sentences*> namers);

    /// For the rows of the scenario's tables but messages. A floor's tiles are left out.
    template <class Row>
    FieldTree fieldsOf(const Row& row);

    /// All that is in none of those tables. The pictures of tile sheets are left out.
    FieldTree generalFields();

    /// A row's fields without its name and number, to recognise it by: a text for each field, and
    /// for each condition, action or step.
    template <class Row>
    QByteArrayList fingerprintOf(Row row);

    /// The clause that was spelt like that.
    std::optional<Clause> clauseOf(const YamlNode& node, Role role);

    [[nodiscard]] const Sentences& sentences() const { return m_sentences; }

private:
    template <class Row>
    YamlNode valuesOf(const Row& row);

    const Sentences& m_sentences;
    yaml::Context m_context;
};

/// Equal for two nodes exactly when they hold the same.
QByteArray flattened(const YamlNode& node);

} // namespace sortie
