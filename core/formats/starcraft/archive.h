#pragma once

#include "core/model/result.h"

#include <QByteArray>
#include <QByteArrayList>

#include <map>

namespace sortie {

// StormLib works on files, so these go through a temporary one.

inline constexpr char scenarioMember[] = "staredit\\scenario.chk";

/// Files of an MPQ archive, by path.
using ArchiveMembers = std::map<QByteArray, QByteArray>;

/// The scenario of an `.scm` or `.scx` file.
Result<QByteArray> scenarioOfArchive(const QByteArray& archive);

/// Its other files: those that it lists, and those among `guesses` that it has.
Result<ArchiveMembers> otherMembersOfArchive(const QByteArray& archive,
                                             const QByteArrayList& guesses);

/// `archive`, or a new one when that is empty, with `members` put in and read back.
Result<QByteArray> archiveWith(const QByteArray& archive, const ArchiveMembers& members);

} // namespace sortie
