
#include "core/games/starcraft/map_facts.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/panels/editor_extensions.h"
#include "editor/workbench/files/file_memory.h"

namespace sortie {
namespace {

std::optional<EncodingAdvice> adviceOnGarbledMap(const Scenario& map)
{
    if (!onlyStarCraft.admits(map.ruleset) || !hasGarbledText(map))
        return {};
    return EncodingAdvice{
        Tr::tr("This map’s text is not Unicode, so it looks garbled. Which language "
               "is it in? Choosing changes no text in the file."),
        {{Tr::tr("Korean"), {"windows-949"}},
         {Tr::tr("Chinese"), {"GBK"}},
         {Tr::tr("Western"), {"windows-1252"}}}};
}

} // namespace

void installMapEncoding(MapWorkbench& workbench, EditorExtensions& extensions)
{
    extensions.encodingAdvisers.push_back(adviceOnGarbledMap);
    const auto remember = [&workbench](const Document& document) {
        if (onlyStarCraft.admits(document.scenario().ruleset))
            rememberEncoding(workbench.preferences(), document.project());
    };
    QObject::connect(&workbench, &Workbench::scenarioChanged,
                     [&workbench, remember](const Change& change) {
                         if (change.before.encoding != workbench.document()->scenario().encoding)
                             remember(*workbench.document());
                     });
    QObject::connect(&workbench, &Workbench::documentAdded, [remember](const Document* document) {
        QObject::connect(document, &Document::saved, [remember, document] { remember(*document); });
    });
}

} // namespace sortie
