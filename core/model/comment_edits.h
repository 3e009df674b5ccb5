#pragma once

#include "core/model/scenario.h"

#include <functional>
#include <set>

namespace sortie {

// Edits that keep the comments of trigger text while the things around them change.

/// Visits each comment of a trigger and of its clauses.
void editComments(Trigger& trigger, const std::function<void(Text&)>& edit);

/// Replaces a list of clauses with what one edit made of it. A clause that became another keeps its
/// comments. The lines above one that was removed go to the next, or to the place `end` of `owner`.
void replaceClauses(Clauses& clauses, Clauses edited, Comments& owner, CommentPlace end,
                    const Encoding& encoding);

/// Before triggers are removed: hands the comments that stand apart from them to their neighbours.
void passOnComments(Scenario& scenario, const std::set<ElementRef>& leaving);

/// Adds the scan triggers of another text at the end, with the comments `around` them all.
void appendTriggers(Scenario& scenario, const Table<Trigger>& triggers, const Comments& around);

} // namespace sortie
