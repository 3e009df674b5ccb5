#pragma once

#include "core/model/text.h"

#include <QMap>

#include <cstdint>

namespace sortie {

// What StarCraft's files hold beside their meaning. Each costs one pointer while it is empty.

/// Where a comment stands in trigger text, seen from the thing that holds it.
enum class CommentPlace : std::uint8_t {
    Above,
    Opening, ///< After a trigger's `{`.
    BeforeConditions,
    Conditions,      ///< On the line of `Conditions:`.
    AfterConditions, ///< Below the last condition.
    Actions,         ///< On the line of `Actions:`.
    AfterActions,    ///< Below the last action.
    Beside,          ///< At the end of the last line.
    Below,
};

/// Each is one or more comments with their marks, and line feeds between lines.
using Comments = QMap<CommentPlace, Text>;

/// The bytes of a record that its meaning does not give, such as unused fields, in runs by their
/// offset. Maps hide data there.
using SpareBytes = QMap<int, QByteArray>;

} // namespace sortie
