#pragma once

#include "core/formats/source.h"
#include "core/formats/starcraft/text/syntax.h"

namespace sortie {

/// A map's triggers and its briefing each have a text of their own.
enum class TextPart : std::uint8_t { Triggers, Briefing };

/// The text of a StarCraft map's triggers or briefing, in bytes that its encoding can show.
QByteArray triggerText(const Scenario& map, TextPart part = TextPart::Triggers);

/// The map with that part replaced by what `text` says. Triggers that the text only edits or moves
/// keep their ids, and so their names, their notes and their records.
Result<Scenario> withTriggerText(const Scenario& map, const QByteArray& text,
                                 TextPart part = TextPart::Triggers,
                                 EscapeDialect dialect = EscapeDialect::ScmDraft);

/// Text without a map: an empty one for eight players, with the locations, switches and forces that
/// the text names.
Result<Source> readTriggerFile(const QByteArray& text);

/// Keeps the comments of a source that is trigger text, and the spelling of its unedited triggers.
Result<Written> writeTriggerFile(const Scenario& map, const Source& source);

} // namespace sortie
