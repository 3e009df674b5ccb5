#pragma once

#include "core/rules/vocabulary/vocabulary.h"

#include <QIcon>

namespace sortie {

class Document;

/// A value that the designer can choose for a parameter.
struct Candidate {
    Argument argument;
    QString detail{};
    QString help{};
};

std::vector<Candidate> candidatesFor(const Document& document, const Parameter& parameter);

/// A house's colour or a type's picture; null for other arguments.
QIcon argumentIcon(Document& document, const Argument& argument, HouseId house = noHouse);

} // namespace sortie
