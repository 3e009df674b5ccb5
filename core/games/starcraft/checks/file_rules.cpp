#include "core/games/starcraft/checks/groups.h"

namespace sortie {

CheckGroup starCraftFileRules()
{
    using enum Severity;
    return {
        Tr::mark("StarCraft: the file"),
        {},
        {
            {"chk.cannot-write", Error, Tr::mark("More than the game can hold"),
             Tr::mark("The map cannot be saved for StarCraft until this is mended. Sortie’s own "
                      "format keeps it.")},
            {"chk.missing-section", Warning, Tr::mark("Missing section"),
             Tr::mark("The game needs this section for a Use Map Settings game.")},
            {"chk.section-size", Warning, Tr::mark("Section of the wrong size"),
             Tr::mark("The game refuses the map. Sortie reads as much of the section as it can.")},
            {"chk.cut-short", Warning, Tr::mark("Section past the end of the file"),
             Tr::mark("The game ignores it and all that follows. Saving keeps those bytes.")},
            {"chk.overlapping", Warning, Tr::mark("Overlapping sections"),
             Tr::mark("Map protectors do this. Sortie reads them as the game does.")},
            {"chk.flattened", Warning, Tr::mark("Saved flattened"),
             Tr::mark("Overlapping sections cannot be changed in place, so each was written out by "
                      "itself.")},
            {"chk.resized", Warning, Tr::mark("Resized map"),
             Tr::mark("The fog no longer fits the map.")},
            {"chk.new-archive", Warning, Tr::mark("Unusual archive"),
             Tr::mark("It has a scenario for another language, which edits do not reach, or empty "
                      "entries from a map protector, which an edit drops.")},
            {"chk.no-sounds", Warning, Tr::mark("Sounds left out"),
             Tr::mark("Only .scx and .scm files hold sounds.")},
            {"file.left-out", Warning, Tr::mark("No room in the file"),
             Tr::mark("Trigger text cannot hold this. Save as .scx or in Sortie’s own format.")},
            {"text.assumed-force", Note, Tr::mark("Force known only by its name"),
             Tr::mark("Trigger text does not say which force has that name. Import the text into "
                      "its map.")},
            {"text.triggers-only", Note, Tr::mark("Triggers only"),
             Tr::mark("Save as .scx or in Sortie’s own format to keep the rest of the map.")},
        },
        nullptr,
        40};
}

} // namespace sortie
