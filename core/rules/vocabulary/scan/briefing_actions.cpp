#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {

std::vector<ScanLayout> briefingLayouts()
{
    const ScanParameters p = scanParameters();
    const ScanParameter duration = p.milliseconds.in(ScanField::Number);
    const ScanParameter length = p.milliseconds.called("length", Tr::mark("Sound length"));
    return {
        {BriefingAction::Wait,
         "wait",
         "Wait",
         Tr::mark("Wait"),
         Tr::mark("wait %1"),
         Tr::mark("Pauses the briefing."),
         {p.milliseconds}},
        {BriefingAction::PlayWav,
         "play-wav",
         "Play WAV",
         Tr::mark("Play WAV"),
         Tr::mark("play %1 (%2)"),
         Tr::mark("Plays a sound during the briefing."),
         {p.sound, length}},
        {BriefingAction::Text,
         "text-message",
         "Text Message",
         Tr::mark("Text message"),
         Tr::mark("show %1 for %2"),
         Tr::mark("Shows text during the briefing."),
         {p.text, p.milliseconds}},
        {BriefingAction::Objectives,
         "objectives",
         "Mission Objectives",
         Tr::mark("Mission objectives"),
         Tr::mark("set the objectives to %1"),
         Tr::mark("Shows the objectives beside the briefing."),
         {p.text}},
        {BriefingAction::ShowPortrait,
         "show-portrait",
         "Show Portrait",
         Tr::mark("Show portrait"),
         Tr::mark("show %1 in slot %2"),
         Tr::mark("Puts a portrait into one of four slots."),
         {p.unit, p.portraitSlot}},
        {BriefingAction::HidePortrait,
         "hide-portrait",
         "Hide Portrait",
         Tr::mark("Hide portrait"),
         Tr::mark("empty slot %1"),
         Tr::mark("Takes the portrait out of a slot."),
         {p.portraitSlot}},
        {BriefingAction::SpeakingPortrait,
         "speaking-portrait",
         "Display Speaking Portrait",
         Tr::mark("Speaking portrait"),
         Tr::mark("let slot %1 talk for %2"),
         Tr::mark("Animates the portrait in a slot."),
         {p.portraitSlot, p.milliseconds}},
        {BriefingAction::Transmission,
         "transmission",
         "Transmission",
         Tr::mark("Transmission"),
         Tr::mark("transmit %1 from slot %2 with sound %5 of %6, time: %3 %4"),
         Tr::mark("Shows text, plays a sound and animates a portrait together."),
         {p.text, p.portraitSlot, p.modifier, duration, p.sound, length}},
        {BriefingAction::AllowSkipping, "allow-skipping", "Skip Tutorial Enabled",
         Tr::mark("Allow skipping"), Tr::mark("allow skipping"),
         Tr::mark("Offers the button that skips the tutorial.")},
    };
}

} // namespace sortie
