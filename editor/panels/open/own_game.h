#pragma once

namespace sortie {

class Workbench;

/// Regions, dialogues, tile triggers, floors, the hero and the designer's own art.
void installOwnGame(Workbench& workbench);

void installRegionPages(Workbench& workbench);
void installTilePages(Workbench& workbench);
void installDialoguePage(Workbench& workbench);
void installStoryTable(Workbench& workbench);
void installFloorCommands(Workbench& workbench);
void installFloorPage(Workbench& workbench);
void installLayersPanel(Workbench& workbench);
void installHeroPage(Workbench& workbench);
void installOwnArtDialog(Workbench& workbench);
void installRegionTool(Workbench& workbench);
void installTileTriggerTool(Workbench& workbench);

} // namespace sortie
