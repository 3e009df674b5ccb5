#pragma once

#include "core/formats/source.h"
#include "core/games/starcraft/text/spelling.h"
#include "core/games/starcraft/text/syntax.h"

namespace sortie {

/// A map's triggers and its briefing each have a text of their own.
enum class TextPart : std::uint8_t { Triggers, Briefing };

/// The text of a StarCraft map's triggers or briefing, in UTF-8 that a text widget leaves as it is.
QByteArray triggerText(const Scenario& map, TextPart part = TextPart::Triggers,
                       Spelling spelling = Spelling::Stock);

/// The map with that part replaced by what `text` says. Triggers that the text only edits or moves
/// keep their ids, and so their names, their notes and their records.
Result<Scenario> withTriggerText(const Scenario& map, const QByteArray& text,
                                 TextPart part = TextPart::Triggers,
                                 EscapeDialect dialect = EscapeDialect::ScmDraft);

/// The same for text that was typed, where withTriggerText takes bytes in the map's encoding.
Result<Scenario> withTypedText(const Scenario& map, const QString& text, TextPart part);

/// Text without a map: an empty one for eight players, with the locations, switches and forces that
/// the text names.
Result<Source> readTriggerFile(const QByteArray& text);

/// Keeps the spelling and layout of what was not edited, when the source is trigger text.
Result<Written> writeTriggerFile(const Scenario& map, const Source& source);

} // namespace sortie
