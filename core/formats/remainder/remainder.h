#pragma once

// A game's file has no words for some of a scenario: a region trigger, a note, a property. What is
// missing when the file is read back is its remainder, which the format stores as text where the
// game does not look. So a format keeps a new field of the model without knowing of it.

#include "core/formats/source.h"

namespace sortie {

/// What turns `read` into `whole`; empty when nothing has to. `read` is what the game's part of the
/// file gave back, and `written` has the rows of `whole` that went into it, in the file's order.
/// The order of those rows, and Scenario::kept, are the file's own business.
QByteArray remainderOf(const Scenario& whole, const Scenario& written, const Scenario& read);

/// Completes a source that holds the game's part. Its rows keep their ids. Where another editor has
/// changed what the remainder speaks of, that change wins and a flaw says so.
void addRemainder(Source& source, const QByteArray& remainder);

/// The same for a remainder whose triggers only make sense together. Does nothing, and answers no,
/// when another editor has changed or made use of a trigger that it would replace.
bool addWholeRemainder(Source& source, const QByteArray& remainder);

} // namespace sortie
