
#include "editor/workbench/files/file_memory.h"

#include "editor/workbench/workbench.h"

namespace sortie {
namespace {

constexpr int mostRecentFiles = 10;

Preference<QByteArray> encodingPreference(const QString& path)
{
    return {perFileKey("encodings", path), Encoding{}.name};
}

} // namespace

void noteRecentFile(Preferences& preferences, const QString& path)
{
    QStringList recent = preferences.get(preference::recentFiles);
    recent.removeAll(path);
    recent.prepend(path);
    preferences.set(preference::recentFiles, recent.mid(0, mostRecentFiles));
}

void rememberEncoding(Preferences& preferences, const Project& project)
{
    if (!project.path.isEmpty())
        preferences.set(encodingPreference(project.path), project.scenario.encoding.name);
}

OpenOptions openOptionsFor(const Workbench& workbench, const QString& path)
{
    OpenOptions options = workbench.openOptions();
    const Encoding chosen{workbench.preferences().get(encodingPreference(path))};
    if (chosen != Encoding{} && chosen.isKnown())
        options.encoding = chosen;
    return options;
}

} // namespace sortie
