#pragma once

#include <QByteArray>

#include <yaml-cpp/eventhandler.h>

namespace sortie {

/// Sends `handler` the very events that yaml-cpp would, some twenty times as fast, if the text is
/// laid out as Sortie writes it: a line for each entry, and no anchors or empty values. At anything
/// else it stops and answers false, so yaml-cpp alone decides what is an error.
[[nodiscard]] bool readTidyYaml(const QByteArray& text, YAML::EventHandler& handler);

} // namespace sortie
