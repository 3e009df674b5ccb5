#pragma once

#include "core/model/element.h"

#include <QString>

#include <vector>

namespace sortie {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// A flaw of a file or a problem of a scenario.
struct Diagnostic {
    Severity severity = Severity::Warning;
    QByteArray rule; ///< Such as "team.no-members". Stable: scripts and the manual cite it.
    QString message; ///< What is wrong, and what the player would see.
    ElementRef subject{};
    int line = 0; ///< In the file that was opened, from 1; 0 is unknown.

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

} // namespace sortie
