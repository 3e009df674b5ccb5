#pragma once

#include <QString>

class QLineEdit;

// What the searchable lists share.

namespace sortie {

/// A field with a magnifying glass and a button that clears it. `name` is its accessible name.
QLineEdit* makeSearchField(const QString& name);

/// In any order and any case. An empty search matches every text.
bool holdsEveryWord(const QString& text, const QString& search);

/// What stands in place of a list that a search has emptied.
QString noMatchText();

} // namespace sortie
