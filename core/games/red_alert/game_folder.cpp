#include "core/games/red_alert/game_folder.h"

#include "core/games/red_alert/ini/name_hash.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/model/tr.h"
#include "core/project/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace sortie {
namespace {

/// Bounds what a folder of archives that hold each other can make Sortie index.
constexpr size_t mostGameArchives = 256;

QString missionTitleOf(const Result<QByteArray>& bytes)
{
    const auto sections = bytes ? readGameIni(*bytes) : bytes.error();
    const Section* basic = sections ? findSection(*sections, "Basic") : nullptr;
    const QByteArray* name = basic ? basic->find("Name") : nullptr;
    return name ? QString::fromLatin1(*name) : QString();
}

} // namespace

GameFolder::GameFolder(const QString& path) : m_path(path)
{
    const QFileInfo root(path);
    if (root.isFile()) {
        addArchive(root.fileName(), {path, {0, root.size()}});
    } else if (root.isDir()) {
        // Of names that differ only in letter case, the first wins.
        for (const QFileInfo& file :
             QDir(path).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed))
            m_loose.insert(file.fileName().toUpper(), {file.filePath(), {0, file.size()}, true});
    } else {
        m_notes.append(Tr::tr("There is no folder “%1”.").arg(path));
    }

    // Each disc has archives of the same name with other missions, so every copy is opened.
    for (const QString& name : archiveNames()) {
        for (const Place& place : placesOf(name))
            addArchive(name, place);
    }
}

QStringList GameFolder::archiveNames() const
{
    QStringList loose = m_loose.keys();
    loose.removeIf([](const QString& name) { return !name.endsWith(".MIX"); });
    loose.sort();

    QStringList names{"EXPAND2.MIX", "HIRES1.MIX", "LORES1.MIX",  "EXPAND.MIX", "REDALERT.MIX",
                      "LOCAL.MIX",   "HIRES.MIX",  "NCHIRES.MIX", "LORES.MIX"};
    for (const QString& name : std::as_const(loose)) {
        if (name.startsWith("SC") || name.startsWith("SS"))
            names.append(name);
    }
    names += QStringList{"MAIN.MIX",    "MAIN1.MIX",   "MAIN2.MIX",    "MAIN3.MIX", "MAIN4.MIX",
                         "CONQUER.MIX", "GENERAL.MIX", "TEMPERAT.MIX", "SNOW.MIX",  "INTERIOR.MIX"};
    // Launchers add archives under names of their own.
    names += loose;
    names.removeDuplicates();
    return names;
}

void GameFolder::addArchive(const QString& name, const Place& place)
{
    if (m_archives.size() >= mostGameArchives) {
        m_notes.append(Tr::tr("%1 is left out, since Sortie opens at most %2 archives.")
                           .arg(name, QString::number(mostGameArchives)));
        return;
    }
    const auto head = bytesAt(place, longestMixHead);
    auto index = head ? readMixIndex(*head, place.bytes.size) : head.error();
    if (index)
        m_archives.push_back({place, *std::move(index)});
    else
        m_notes.append(index.error().inFile(name).text());
}

Result<QByteArray> GameFolder::bytesAt(const Place& place, qint64 most)
{
    QFile file(place.file);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(place.bytes.offset))
        return Error{Tr::tr("Cannot read the file: %1").arg(file.errorString())}.inFile(place.file);
    return file.read(std::min(place.bytes.size, most));
}

std::vector<GameFolder::Place> GameFolder::placesOf(const QString& name) const
{
    std::vector<Place> places;
    if (const auto loose = m_loose.constFind(name.toUpper()); loose != m_loose.cend())
        places.push_back(*loose);
    const std::uint32_t hash = nameHash(name.toLatin1());
    for (const auto& [place, index] : m_archives) {
        if (const auto entry = index.constFind(hash); entry != index.cend())
            places.push_back({place.file, {place.bytes.offset + entry->offset, entry->size}});
    }
    return places;
}

Result<QByteArray> GameFolder::read(const QString& name) const
{
    const std::vector<Place> places = placesOf(name);
    if (places.empty())
        return Error{Tr::tr("There is no file “%1” in it.").arg(name)}.inFile(m_path);
    const Place& place = places.front();
    if (place.loose)
        return readFile(place.file);
    if (place.bytes.size > maxFileBytes)
        return Error{Tr::tr("The file is larger than the limit of %1 MiB.").arg(maxFileBytes >> 20)}
            .inFile(pathOf(name));
    return bytesAt(place, maxFileBytes);
}

QString GameFolder::pathOf(const QString& name) const
{
    const std::vector<Place> places = placesOf(name);
    if (places.empty())
        return {};
    return places.front().loose ? places.front().file : places.front().file + '/' + name;
}

std::vector<GameMission> GameFolder::missions() const
{
    // An archive stores no names, so each possible one is tried.
    std::vector<GameMission> found;
    for (const QChar side : QString("GUAM")) {
        const QString tens = side == 'M' ? "0123456789DEFGHIJKLM" : "0123456789";
        for (int number = 0; number < tens.size() * 10; ++number) {
            const QString stem =
                QString("SC") + side + tens[number / 10] + QString::number(number % 10);
            for (const char* ending : {"EA", "EB", "EC", "ED", "WA", "WB"}) {
                if (const QString name = stem + ending + ".INI"; contains(name))
                    found.push_back({name, missionTitleOf(read(name))});
            }
        }
    }
    return found;
}

bool isArchive(const QString& path)
{
    return path.endsWith(".mix", Qt::CaseInsensitive) && QFileInfo(path).isFile();
}

bool isInsideArchive(const QString& path)
{
    return isArchive(QFileInfo(path).path());
}

Result<QByteArray> readArchiveMember(const QString& path)
{
    const QFileInfo member(path);
    const GameFolder archive(member.path());
    if (archive.archiveCount() == 0)
        return Error{archive.notes().join(' ')};
    return archive.read(member.fileName());
}

} // namespace sortie
