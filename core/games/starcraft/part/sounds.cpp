#include "core/games/starcraft/part/sounds.h"

#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/rules/vocabulary/scan/layouts.h"

#include <QHash>
#include <QtEndian>

#include <algorithm>
#include <climits>

namespace sortie::starcraft {
namespace {

/// With more, the map as YAML would be a larger file than Sortie opens.
constexpr qsizetype mostSoundBytes = 40 << 20;

/// Empty for a section that is no file of the archive.
QByteArray pathOfMember(const Section& section)
{
    return section.name.startsWith(chk::memberPrefix) ? section.name.mid(qstrlen(chk::memberPrefix))
                                                      : QByteArray();
}

/// None unless it is a WAV file with a format and samples.
std::optional<int> millisecondsOfWave(const QByteArray& file)
{
    constexpr qsizetype headerSize = 8;
    constexpr qsizetype formatSize = 16;
    const auto numberAt = [&](qsizetype at) -> qsizetype {
        return qFromLittleEndian<quint32>(file.constData() + at);
    };
    if (!file.startsWith("RIFF") || file.mid(headerSize, 4) != "WAVE")
        return std::nullopt;
    qsizetype bytesPerSecond = 0;
    for (qsizetype at = headerSize + 4; at + headerSize <= file.size();) {
        const qsizetype size = std::min(numberAt(at + 4), file.size() - at - headerSize);
        if (file.mid(at, 4) == "fmt " && size >= formatSize)
            bytesPerSecond = numberAt(at + headerSize + 8);
        if (file.mid(at, 4) == "data" && bytesPerSecond > 0)
            return static_cast<int>(std::min<qsizetype>(size * 1000 / bytesPerSecond, INT_MAX));
        at += headerSize + size + size % 2;
    }
    return std::nullopt;
}

} // namespace

std::vector<MapSound> soundsOf(const Scenario& map)
{
    std::vector<MapSound> sounds;
    QHash<QByteArray, size_t> positions;
    const auto list = [&](const Text& path) {
        if (const QByteArray key = archiveKeyOf(path.bytes); !positions.contains(key)) {
            positions.insert(key, sounds.size());
            sounds.push_back({path});
        }
    };
    std::ranges::for_each(starCraftOf(map).sounds, list);
    for (const Section& section : map.kept) {
        const QByteArray key = archiveKeyOf(pathOfMember(section));
        if (key.endsWith(".wav") || key.endsWith(".ogg"))
            list({pathOfMember(section)});
        if (!key.isEmpty() && positions.contains(key)) {
            sounds[positions[key]].file = section.bytes;
            sounds[positions[key]].milliseconds = millisecondsOfWave(section.bytes).value_or(0);
        }
    }
    return sounds;
}

Result<Text> importSound(Scenario& map, const QString& fileName, const QByteArray& file)
{
    if (!millisecondsOfWave(file))
        return Error{Tr::tr("This is not a WAV file. Convert the sound to WAV first.")};
    // The archive's list of its files is parted at these.
    if (fileName.contains(';') || fileName.contains('\n') || fileName.contains('\r'))
        return Error{Tr::tr("The name of a sound cannot hold a semicolon or a line break.")};
    Result<Text> path = map.typed(R"(staredit\wav\)" + fileName);
    if (!path)
        return path;

    Scenario edited = map;
    removeSound(edited, *path);
    if (starCraftOf(edited).sounds.size() >= chk::soundCount)
        return Error{Tr::tr("A map lists %1 sounds at most.").arg(chk::soundCount)};
    edited.kept.append({.name = chk::memberPrefix + path->bytes, .bytes = file});
    qsizetype total = 0;
    for (const Section& section : std::as_const(edited.kept))
        total += pathOfMember(section).isEmpty() ? 0 : section.bytes.size();
    if (total > mostSoundBytes)
        return Error{Tr::tr("With this sound, the map’s files would come to more than %1 MiB.")
                         .arg(mostSoundBytes >> 20)};
    editStarCraft(edited).sounds.append(*path);
    map = std::move(edited);
    return path;
}

void removeSound(Scenario& map, const Text& path)
{
    const QByteArray key = archiveKeyOf(path.bytes);
    editStarCraft(map).sounds.removeIf(
        [&](const Text& listed) { return archiveKeyOf(listed.bytes) == key; });
    map.kept.removeIf([&](const Section& section) {
        return !key.isEmpty() && archiveKeyOf(pathOfMember(section)) == key;
    });
}

QByteArray archiveKeyOf(const QByteArray& path)
{
    return path.toLower().replace('/', '\\');
}

const Text* soundOf(const Clause& action)
{
    const ScanLayout* form = findLayout(action.word);
    for (size_t position = 0; form && position < form->parameters.size(); ++position) {
        if (form->parameters[position].field == ScanField::Sound)
            return action.get<Text>(position);
    }
    return nullptr;
}

} // namespace sortie::starcraft
