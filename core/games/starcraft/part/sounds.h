#pragma once

#include "core/model/scenario.h"

// The sounds of a map: files of its archive, and the list of paths that editors offer.
namespace sortie::starcraft {

struct MapSound {
    Text path;
    std::optional<QByteArray> file{}; ///< None when the map only lists the path.
    int milliseconds = 0;             ///< 0 when the file does not tell.
};

/// Those that the map lists, and then the other sounds of its archive.
std::vector<MapSound> soundsOf(const Scenario& map);

/// Puts a WAV file into the map, in place of one with that name. Answers its path.
Result<Text> importSound(Scenario& map, const QString& fileName, const QByteArray& file);
/// Actions that play it stay as they are.
void removeSound(Scenario& map, const Text& path);

/// An archive ignores letter case, and takes either slash.
QByteArray archiveKeyOf(const QByteArray& path);
/// Null for an action that has no sound.
const Text* soundOf(const Clause& action);

} // namespace sortie::starcraft
