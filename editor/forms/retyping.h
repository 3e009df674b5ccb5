#pragma once

#include "core/model/text.h"

namespace sortie {

/// A text as a widget gives it back, with line feeds for line ends and plain blanks.
QString asInWidget(const Text& text, const Encoding& encoding);

/// `old` after a widget changed it to `typed`. What was not typed over keeps its bytes, and a new
/// line ends as the text's lines do. Fails, naming the character, when the encoding lacks one.
Result<Text> retyped(const Text& old, const QString& typed, const Encoding& encoding);

} // namespace sortie
