#include "core/games/red_alert/checks/groups.h"

namespace sortie::red_alert_checks {

CheckGroup fileRules()
{
    using enum Severity;
    return {
        Tr::mark("Red Alert: the file"),
        {},
        {
            {"file.no-format", Error, Tr::mark("No format number"),
             Tr::mark("Without NewINIFormat=3 the game reads the file in its oldest layout. "
                      "Exporting adds the key.")},
            {"file.old-format", Warning, Tr::mark("Old format"),
             Tr::mark("Vanilla Conquer reads no action from a file of format 0 or 1. Export it.")},
            {"file.damaged-line", Error, Tr::mark("Damaged line"),
             Tr::mark("The line lacks a field that the game reads without looking. Saving keeps "
                      "it; exporting writes what Sortie could make of it.")},
            {"file.long-line", Error, Tr::mark("Line too long"),
             Tr::mark("The game reads 127 bytes of a line. A cut trigger or team crashes it. "
                      "Elsewhere this is a warning.")},
            {"file.skipped-line", Warning, Tr::mark("Line that the game skips"),
             Tr::mark("The line has no value, or names a house, type or cell that does not "
                      "exist. Saving keeps it.")},
            {"file.repeated", Warning, Tr::mark("Repeated key or section"),
             Tr::mark("The game keeps only the first. It compares keys by a hash, so two long "
                      "names can count as one.")},
            {"file.letter-case", Warning, Tr::mark("Letter case"),
             Tr::mark("The 1996 game finds sections and keys only in their usual spelling. "
                      "Exporting corrects it.")},
            {"file.byte-order-mark", Warning, Tr::mark("Byte-order mark"),
             Tr::mark("The mark hides a section that starts on the first line.")},
            {"file.no-line-end", Warning, Tr::mark("No last line break"),
             Tr::mark("The game loses a last line that has no line break.")},
            {"file.semicolon", Warning, Tr::mark("Briefing cut at a semicolon"),
             Tr::mark("The game reads the rest of the line as a comment.")},
            {"file.damaged-pack", Warning, Tr::mark("Damaged terrain"),
             Tr::mark("The packed terrain or overlay cannot be read to its end.")},
            {"file.stale-digest", Warning, Tr::mark("Stale digest"),
             Tr::mark("The 1996 game refuses a file that does not match its digest. Saving an "
                      "edit or exporting renews it.")},
            {"file.edited-elsewhere", Warning, Tr::mark("Changed by another editor"),
             Tr::mark("Sortie kept more in this file than the game reads, and another editor has "
                      "since changed the game's part. That change wins. This holds for StarCraft "
                      "files too.")},
            {"file.utf-8", Note, Tr::mark("Text in UTF-8"),
             Tr::mark("The 1996 game shows it garbled. To read it as written, choose UTF-8 in Map "
                      "> Text Encoding, or give --encoding UTF-8.")},
            {"file.unread-companion", Warning, Tr::mark("Rules or texts that cannot be read"),
             Tr::mark("A file such as RULES.INI or TUTORIAL.INI, beside the mission or in the "
                      "game's folder, cannot be read. Play mode does without it.")},
            {"file.other-briefing", Warning, Tr::mark("Briefing from MISSION.INI"),
             Tr::mark("When MISSION.INI lists a file's name, its text replaces the briefing. "
                      "Choose another name, or edit MISSION.INI.")},
            {"file.patched-name", Warning, Tr::mark("File name that the game patches"),
             Tr::mark("Vanilla Conquer repairs some of Westwood's maps by name, whatever they "
                      "hold. Choose another name.")},
            {"format.inexpressible", Warning, Tr::mark("Not expressible in the game"),
             Tr::mark("The game's file has no place for this, so exporting is refused. Saving "
                      "keeps it, where the game does not look.")},
            {"region.not-in-red-alert", Severity::Error,
             Tr::mark("Region trigger that Red Alert cannot express"),
             Tr::mark("It runs in play mode, but no event trigger means the same, so the export "
                      "is refused.")},
            {"format.long-line", Error, Tr::mark("Team or trigger too long for a line"),
             Tr::mark("A team or a trigger is one line of at most 127 bytes. Shorten its name, "
                      "or split the team.")},
            {"format.semicolon", Warning, Tr::mark("Semicolon in a text"),
             Tr::mark("The game's file cannot hold a semicolon, so the player sees a comma.")},
            {"format.renamed", Warning, Tr::mark("Name that the game confuses"),
             Tr::mark("The game ignores letter case, keeps 23 bytes and compares by a hash. "
                      "Its file gets a distinct name instead.")},
            {"format.multiplayer-ally", Note, Tr::mark("Ally that the game ignores"),
             Tr::mark("The game reads no Multi house in a list of allies.")},
        },
        nullptr,
        25};
}

} // namespace sortie::red_alert_checks
