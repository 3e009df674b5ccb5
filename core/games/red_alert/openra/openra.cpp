#include "core/games/red_alert/openra/openra.h"

#include "core/games/red_alert/openra/openra_map.h"
#include "core/games/red_alert/red_alert.h"

#include <QScopeGuard>

#include <zip.h>

namespace sortie {
namespace {

using ZipEntries = std::vector<std::pair<const char*, QByteArray>>;

bool addToZip(zip_t* archive, const char* name, const QByteArray& bytes)
{
    // One date for all, so that the same map gives the same package.
    constexpr zip_uint16_t firstOfJanuary1980 = 0x21;
    zip_source_t* source = zip_source_buffer(archive, bytes.constData(), bytes.size(), 0);
    const zip_int64_t index = source ? zip_file_add(archive, name, source, 0) : -1;
    if (index < 0)
        zip_source_free(source);
    return index >= 0 && zip_file_set_dostime(archive, index, 0, firstOfJanuary1980, 0) == 0;
}

Result<QByteArray> zipOf(const ZipEntries& entries)
{
    const Error failure{Tr::tr("The package could not be made.")};
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    const auto release = qScopeGuard([memory] { zip_source_free(memory); });
    zip_t* archive = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive)
        return failure;
    zip_source_keep(memory);
    const auto add = [archive](const auto& entry) {
        return addToZip(archive, entry.first, entry.second);
    };
    if (!std::ranges::all_of(entries, add) || zip_close(archive) != 0) {
        zip_discard(archive);
        return failure;
    }
    zip_stat_t status;
    if (zip_source_stat(memory, &status) != 0 || zip_source_open(memory) != 0)
        return failure;
    QByteArray bytes(static_cast<qsizetype>(status.size), '\0');
    const bool isWhole = zip_source_read(memory, bytes.data(), status.size) == bytes.size();
    zip_source_close(memory);
    return isWhole ? Result<QByteArray>(bytes) : failure;
}

Result<Written> encodeOpenRa(const Project& project, const QString& path, PreviewPainter painter)
{
    const Scenario& scenario = project.scenario;
    if (!scenario.ruleset.isOrExtends(redAlertRuleset().name))
        return Error{Tr::tr("Only a Red Alert map can go to OpenRA.")};
    const Result<OpenRaMap> map = openRaMapOf(scenario, *project.rules, path);
    if (!map)
        return map.error();
    ZipEntries entries{{"map.yaml", map->yaml}, {"map.bin", map->cells}};
    if (const CellRect bounds = scenario.firstFloor().bounds; painter)
        entries.emplace_back("map.png", painter(project, {bounds.width, bounds.height}).png);
    const Result<QByteArray> package = zipOf(entries);
    if (!package)
        return package.error();
    return Written{*package, map->notes};
}

} // namespace

GameModule redAlertModuleWithOpenRa()
{
    GameModule module = redAlertModule();
    module.fileTypes.push_back({.format = formatId("ORA"),
                                .title = Tr::mark("OpenRA map"),
                                .suffixes = {"oramap"},
                                .exportClean = encodeOpenRa});
    return module;
}

} // namespace sortie
