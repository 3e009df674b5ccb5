#pragma once

namespace sortie {

class Document;
class Workbench;

/// Lists what the user's copy of the game lacks for a document, so that Sortie's art stands in.
void reportStandInArt(Workbench& workbench, const Document& document);

/// Does so for each document that is opened.
void installStandInNotice(Workbench& workbench);

} // namespace sortie
