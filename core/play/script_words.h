#pragma once

#include "core/model/result.h"
#include "core/play/command.h"
#include "core/rules/rules.h"

#include <QStringList>

namespace sortie {

/// Reads and writes the fields of commands, each as one word of an input script. Reading answers
/// whether the word is such a field.
struct ScriptWords {
    const Scenario& scenario;
    const Rules& rules;

    bool read(const QString& word, int& number) const;
    bool read(const QString& word, std::int64_t& number) const;
    bool read(const QString& word, bool& set) const;
    bool read(const QString& word, QString& name) const;
    bool read(const QString& word, Cell& cell) const;
    bool read(const QString& word, HouseId& house) const;
    bool read(const QString& word, TypeName& type) const;
    bool read(const QString& word, VariableId& variable) const;
    bool read(const QString& word, TriggerId& trigger) const;
    bool read(const QString& word, TeamId& team) const;
    bool read(const QString& word, Special& special) const;
    bool read(const QString& word, ObjectName& object) const;

    [[nodiscard]] QString write(int number) const;
    [[nodiscard]] QString write(std::int64_t number) const;
    [[nodiscard]] QString write(bool set) const;
    [[nodiscard]] QString write(const QString& name) const { return name; }
    [[nodiscard]] QString write(Cell cell) const;
    [[nodiscard]] QString write(HouseId house) const;
    [[nodiscard]] QString write(const TypeName& type) const;
    [[nodiscard]] QString write(VariableId variable) const;
    [[nodiscard]] QString write(TriggerId trigger) const;
    [[nodiscard]] QString write(Special special) const;
    [[nodiscard]] QString write(const ObjectName& object) const;
};

} // namespace sortie
