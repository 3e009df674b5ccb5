// A stamp is a small scenario in the designer's data folder, whose bounds are the stamp.

#include "core/model/tr.h"
#include "core/project/operating_system.h"
#include "core/project/user_folder.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/tools/tool_settings.h"
#include "editor/tools/tools.h"

#include <QDir>
#include <QInputDialog>
#include <QMainWindow>

namespace sortie {
namespace {

constexpr const char* stampSuffix = ".sortie.yaml";
constexpr const char* withoutGroundKey = "stamp-without-ground";

QDir stampFolder()
{
    return {userFolder("stamps")};
}

void saveStamp(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    const std::optional<Clip> clip = clipOfSelection(workbench, toolSettings);
    if (!clip)
        return workbench.notify({.text = Tr::tr("Mark an area or select objects first.")});
    const QString name =
        QInputDialog::getText(workbench.window(), Tr::tr("Save as Stamp"), Tr::tr("Name"))
            .simplified();
    if (name.isEmpty())
        return;
    if (name.startsWith('.') || !os::isNameOnWindows(name + stampSuffix))
        return workbench.report(Error{Tr::tr("A stamp's name must be one that a file can have.")});
    QString free = name;
    for (int number = 2; stampFolder().exists(free + stampSuffix); ++number)
        free = name + ' ' + QString::number(number);

    Scenario scenario = scenarioOfClip(*clip, workbench.document()->rules());
    if (!clip->withGround)
        scenario.properties.push_back({{withoutGroundKey}, true});
    stampFolder().mkpath(".");
    const Result<Diagnostics> saved =
        saveProject(newProject(scenario), stampFolder().filePath(free + stampSuffix));
    if (!saved)
        return workbench.report(saved.error());
    workbench.showStatus(Tr::tr("Saved the stamp “%1”.").arg(free));
}

void pasteStamp(MapWorkbench& workbench, ToolSettings& toolSettings, const QString& path)
{
    const Result<Project> stamp = openProject(path, workbench.openOptions());
    if (!stamp)
        return workbench.report(stamp.error());
    const Scenario& scenario = stamp->scenario;
    Clip clip = clipArea(scenario, scenario.firstFloor().id, scenario.firstFloor().bounds);
    clip.withGround =
        std::ranges::count(scenario.properties, Text{withoutGroundKey}, &Property::name) == 0;
    beginPasting(workbench, toolSettings, clip);
    workbench.canvas().setFocus();
}

void offerStamps(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    QStringList names;
    for (const QString& file : stampFolder().entryList({QString('*') + stampSuffix}, QDir::Files))
        names << file.chopped(QLatin1String(stampSuffix).size());
    if (names.isEmpty())
        return workbench.notify(
            {.text = Tr::tr("There are no stamps yet. Mark an area and choose Save as Stamp.")});
    bool accepted = false;
    const QString chosen = QInputDialog::getItem(workbench.window(), Tr::tr("Paste a Stamp"),
                                                 Tr::tr("Stamp"), names, 0, false, &accepted);
    if (accepted)
        pasteStamp(workbench, toolSettings, stampFolder().filePath(chosen + stampSuffix));
}

} // namespace

void installSavedStamps(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    const Availability available{When::Editing, Feature::EventTriggers};
    workbench.addAction({.id = "stamp.save",
                         .title = Tr::tr("Save as Stamp…"),
                         .menu = Menu::Edit,
                         .section = 22,
                         .available = available},
                        [&] { saveStamp(workbench, toolSettings); });
    workbench.addAction({.id = "stamp.paste",
                         .title = Tr::tr("Paste a Stamp…"),
                         .menu = Menu::Edit,
                         .section = 22,
                         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                         .available = available},
                        [&] { offerStamps(workbench, toolSettings); });
}

} // namespace sortie
