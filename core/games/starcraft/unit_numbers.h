#pragma once

#include "core/rules/scan/numbers.h"

// Between the numbers of units in the game's files and the model's types.

namespace sortie {

inline constexpr int unitTypeCount = 228;

/// Null for a class and for a number that the game does not have.
const ObjectType* unitOfNumber(std::int64_t number);

/// A type's name; a number that the game does not have is its own name.
TypeName unitName(int number);
std::optional<int> unitNumber(const TypeName& name);

/// A type, or a Number for a class and for a number that the game does not have.
Argument unitArgument(int number);
std::optional<int> unitNumber(const Argument& argument);

} // namespace sortie
