#pragma once

#include "core/formats/source.h"

namespace sortie {

// Where a StarCraft file holds the remainder: what Sortie keeps of a scenario beyond what the
// format can say. Storing an empty one removes the place, and storing the same changes no byte.

/// The game and other editors skip a section whose name they do not know.
inline constexpr char remainderSection[] = "SRTE";

/// In trigger text, this starts each line of it.
inline constexpr QByteArrayView remainderMark = "//sortie|";

QByteArray remainderOfChk(const QByteArray& chk);
Result<void> storeRemainderInChk(Written& chk, const QByteArray& remainder);

QByteArray remainderOfText(const QByteArray& text);
void storeRemainderInText(QByteArray& text, const QByteArray& remainder);

} // namespace sortie
