#include "core/project/script_file.h"

#include "core/play/script_text.h"
#include "core/project/files.h"
#include "core/project/test_file.h"

#include <QTextStream>

namespace sortie {

Result<Script> readScriptFile(const QString& path, const Project& project)
{
    if (path.endsWith(testFileSuffix)) {
        const auto test = openMissionTest(path, project);
        return test ? Result<Script>(test->commands) : test.error();
    }
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    auto script = readScript(QTextStream(*bytes).readAll(), project.scenario, *project.rules);
    return script ? std::move(script) : script.error().inFile(path);
}

} // namespace sortie
