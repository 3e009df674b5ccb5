#pragma once

#include "core/rules/rules.h"
#include "core/rules/vocabulary/vocabulary.h"

// Pieces of sentences that languages join, write or name differently.
namespace sortie {

/// "1:00", "1:02:03" or, when it is not whole seconds, "0:01.25".
QString clockText(std::int64_t milliseconds);

/// "a", "a and b" or "a, b and c".
QString listText(const QStringList& items);

/// "a, b and c", of conditions that all hold or of things done one after another.
QString joinedClauses(const QStringList& clauses, Role role);

/// Chinese sets Latin names and numbers off with spaces, so its sentences have spaces round their
/// blanks. This drops those that ended up between Chinese words, except in quotations.
QString closedUp(const QString& sentence);

QString houseTitle(const HouseType& house);

/// What a speech or a sound is, in the present language. Empty if the ruleset does not say.
QString listItemHint(const ListItem& item);

QString difficultyTitle(Difficulty difficulty);

/// "Easy and Normal only". Empty for what every difficulty has.
QString presenceText(Difficulties absentOn);
QString withPresence(const QString& sentence, Difficulties absentOn);

} // namespace sortie
