#pragma once

namespace sortie {

class MapWorkbench;
class ToolSettings;
struct EditorExtensions;

/// The panel of tiles, overlays and object types.
void installPalette(MapWorkbench& workbench, ToolSettings& toolSettings,
                    const EditorExtensions& extensions);

} // namespace sortie
