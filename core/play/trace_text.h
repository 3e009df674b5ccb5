#pragma once

#include "core/rules/rules.h"
#include "core/triggers/trace.h"

#include <span>

namespace sortie {

/// The line that `sortie play` prints, without its end. Empty for an event that has none.
QString traceLine(const TraceEvent& event, const Scenario& scenario, const Rules& rules);

/// Every line, each with its end.
QString traceLines(std::span<const TraceEvent> events, const Scenario& scenario,
                   const Rules& rules);

/// The event in the designer's words, without its time.
QString eventSentence(const TraceEvent& event, const Scenario& scenario, const Rules& rules);

/// A message as it is, or a caption with its kind: "Announcer: low power".
QString captionText(MessageKind kind, const QString& text);
QString outcomeSentence(Outcome outcome);

/// The whole briefing as the player reads it, with its line breaks.
QString briefingText(const Scenario& scenario, const Rules& rules);

/// Frames as game time in whole seconds: "1:00".
QString frameClock(int frames, const Rules& rules);

/// A time still to wait, rounded up: "12 s" or "1:30".
QString frameDuration(int frames, const Rules& rules);

} // namespace sortie
