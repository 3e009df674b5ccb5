#include "editor/games/own_game/sheets/sheet_edits.h"

#include "core/edit/floors.h"
#include "core/model/tr.h"
#include "core/project/file_job.h"
#include "core/project/files.h"
#include "core/project/operating_system.h"
#include "core/project/sheet_files.h"
#include "core/rules/own_definitions.h"
#include "editor/games/own_game/art/tile_pictures.h"

#include <QDir>

#include <algorithm>

namespace sortie {
namespace {

void replaceTypeName(Scenario& scenario, const TypeName& old, const TypeName& name)
{
    const auto follow = [&](TypeName& used) { used = used == old ? name : used; };
    editEveryRow(scenario.objects, [&](PlacedObject& object) { follow(object.type); });
    editEveryRow(scenario.teams, [&](Team& team) {
        std::ranges::for_each(team.members, follow, &TeamMember::type);
    });
    editEveryClause(scenario, [&](Clause& clause) {
        std::ranges::replace(clause.arguments, Argument(old), Argument(name));
    });
    std::ranges::for_each(scenario.definitions.types, follow, &OwnType::base);
}

bool isTypeNameTaken(const Scenario& scenario, const QString& name)
{
    return stockRules(scenario.ruleset)->findType({name})
           || std::ranges::any_of(scenario.definitions.types, [&](const OwnType& type) {
                  return type.name.key.compare(name, Qt::CaseInsensitive) == 0;
              });
}

} // namespace

Result<void> addSheet(Scenario& scenario, const QString& path, const QString& folder)
{
    if (std::ssize(scenario.definitions.sheets) >= maxSheets)
        return Error{Tr::tr("A game can have %1 sheets at most.").arg(maxSheets)};
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const QFileInfo file(path);
    const QString relative = QDir(folder).relativeFilePath(path);
    TileSheet sheet{.name = {file.completeBaseName().toUtf8()},
                    .file = !folder.isEmpty() && pathInside(folder, relative)
                                ? relative
                                : file.absoluteFilePath(),
                    .picture = *bytes,
                    .tileWidth = scenario.definitions.cellWidth,
                    .tileHeight = scenario.definitions.cellHeight};
    const QSize size = namesPicture(path) ? decodeSheet(sheet).size() : QSize();
    if (size.isEmpty())
        return Error{Tr::tr("“%1” is not a PNG, JPEG, GIF or BMP picture.").arg(file.fileName())};
    for (int number = 2;
         std::ranges::count(scenario.definitions.sheets, sheet.name, &TileSheet::name) > 0;
         ++number)
        sheet.name = {file.completeBaseName().toUtf8() + '-' + QByteArray::number(number)};
    sheet.tileWidth = std::min(sheet.tileWidth, size.width());
    sheet.tileHeight = std::min(sheet.tileHeight, size.height());
    recutSheet(sheet);
    scenario.definitions.sheets.push_back(std::move(sheet));
    return {};
}

void recutSheet(TileSheet& sheet)
{
    if (const QSize size = decodeSheet(sheet).size(); !size.isEmpty())
        cutSheet(sheet, size.width(), size.height());
}

Result<void> copyPictureHere(Scenario& scenario, size_t position, const Project& project)
{
    TileSheet& sheet = scenario.definitions.sheets.at(position);
    const QString name = QFileInfo(sheet.file).fileName();
    if (std::ranges::any_of(scenario.definitions.sheets, [&](const TileSheet& other) {
            return os::isSamePath(other.file, name) && other.picture != sheet.picture;
        }))
        return Error{
            Tr::tr("Another sheet's picture is called “%1”. Rename this one first.").arg(name)};
    if (project.path.isEmpty()) {
        sheet.file = name; // Saving makes the copy.
        return {};
    }
    const QString path = QFileInfo(project.path).absoluteDir().filePath(name);
    FileJob job;
    if (auto added = job.addCompanion(path, sheet.picture); !added)
        return added;
    sheet.file = project.source->home.isEmpty() ? name : path;
    return job.commit();
}

void removeTerrain(TerrainSet& set, size_t position)
{
    const int gone = static_cast<int>(position) + 1;
    set.terrains.erase(set.terrains.begin() + gone - 1);
    for (auto& [index, marks] : set.tiles) {
        for (int& mark : marks)
            mark = mark == gone ? 0 : mark - (mark > gone ? 1 : 0);
    }
    std::erase_if(set.tiles, [](const auto& tile) { return tile.second == TerrainMarks{}; });
}

void removeSheet(Scenario& scenario, size_t position)
{
    const int set = firstSheetSet + static_cast<int>(position);
    scenario.definitions.sheets.erase(scenario.definitions.sheets.begin()
                                      + static_cast<std::ptrdiff_t>(position));
    editEveryTile(scenario, [set](Tile& tile) {
        if (tile.set == set)
            tile = {};
        else if (tile.set > set && !tile.isEmpty())
            --tile.set;
    });
}

void addOwnType(Scenario& scenario)
{
    int number = 1;
    while (isTypeNameTaken(scenario, "type" + QString::number(number)))
        ++number;
    scenario.definitions.types.push_back({{"type" + QString::number(number)}, {"figure"}});
}

Result<void> renameOwnType(Scenario& scenario, size_t position, const QString& name)
{
    const TypeName wanted{name.simplified().replace(' ', '-')};
    const TypeName old = std::exchange(scenario.definitions.types.at(position).name, {});
    if (wanted.key.isEmpty())
        return Error{Tr::tr("The game needs a name here.")};
    if (isTypeNameTaken(scenario, wanted.key))
        return Error{Tr::tr("The name “%1” is taken.").arg(wanted.key)};
    scenario.definitions.types[position].name = wanted;
    replaceTypeName(scenario, old, wanted);
    return {};
}

void removeOwnType(Scenario& scenario, size_t position)
{
    const OwnType gone = scenario.definitions.types.at(position);
    scenario.definitions.types.erase(scenario.definitions.types.begin()
                                     + static_cast<std::ptrdiff_t>(position));
    replaceTypeName(scenario, gone.name, gone.base);
}

} // namespace sortie
