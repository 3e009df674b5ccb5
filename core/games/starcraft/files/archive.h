#pragma once

#include "core/formats/source.h"

#include <QByteArrayList>

namespace sortie {

inline constexpr char scenarioMember[] = "staredit\\scenario.chk";

/// The scenario of an `.scm` or `.scx` file: the English one, as in the game, or else the neutral
/// one, or else any.
Result<QByteArray> scenarioOfArchive(const QByteArray& archive);

/// Its other members, as sections for Scenario::kept. Those that it lists and those among `guesses`
/// are unpacked; the rest stay as they are stored.
Result<Sections> otherMembersOfArchive(const QByteArray& archive, const QByteArrayList& guesses,
                                       Diagnostics& flaws);

/// The sections of `kept` that are members.
Sections membersAmong(const Sections& kept);

/// An archive of those. Members that `earlier` holds too keep their compression.
Result<Written> archiveOf(const QByteArray& scenario, const Sections& members,
                          const QByteArray& earlier = {});

} // namespace sortie
