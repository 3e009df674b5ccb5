#pragma once

#include "core/rules/vocabulary/vocabulary.h"
#include "editor/forms/binding.h"

#include <QIcon>

namespace sortie {

/// A value that the designer can choose for a parameter.
struct Candidate {
    Argument argument;
    QString detail{};
    QString help{};
};

std::vector<Candidate> candidatesFor(const Document& document, const Parameter& parameter);

/// Whether a word can do anything with that value, as forcing can only with an event trigger.
bool wordAccepts(const Document& document, const Word& word, const Argument& argument);

/// An argument as the one type that it holds.
template <class T>
Binding<T> heldAs(const Binding<Argument>& binding)
{
    return binding.converted(
        [](const Argument& argument) {
            const T* held = std::get_if<T>(&argument);
            return held ? *held : T{};
        },
        [](const T& value) { return Argument(value); });
}

/// A house's colour or a type's picture; null for other arguments.
QIcon argumentIcon(Document& document, const Argument& argument, HouseId house = noHouse);

} // namespace sortie
