#pragma once

#include "core/rules/vocabulary/sentences.h"

namespace sortie {

/// How many triggers further up a like one is looked for.
inline constexpr int likenessReach = 64;

/// "Like 4, but with Wales": what sets a long scan trigger apart from the most alike of those above
/// it, which has the same conditions and actions with other values. Failing that, what it
/// adds to the one just above, if both open alike. Empty otherwise.
QString likenessText(const Sentences& sentences, TriggerId trigger);

} // namespace sortie
