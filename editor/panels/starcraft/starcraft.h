#pragma once

namespace sortie {

class Workbench;

/// Scan triggers and StarCraft maps: every form, view and tool, and their part of play mode.
void installStarCraft(Workbench& workbench);

void installScanTriggers(Workbench& workbench);
void installStarCraftSettings(Workbench& workbench);
void installUnitPages(Workbench& workbench);
void installLocationPage(Workbench& workbench);
void installLocationTool(Workbench& workbench);
void installTriggerText(Workbench& workbench);
void installTriggerTextFiles(Workbench& workbench);

} // namespace sortie
