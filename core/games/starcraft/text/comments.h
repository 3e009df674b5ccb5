#pragma once

#include "core/model/annotations.h"

#include <span>
#include <vector>

namespace sortie {

/// One comment of trigger text.
struct TextComment {
    QByteArray bytes; ///< With its marks, and with line feeds for line ends.
    int breaks = 0;   ///< Line ends between it and what precedes it.
};

/// The line that stands between triggers. It is layout, and no comment of the designer's.
QByteArray separatorLine();

/// Each on the line where it was, after `indent`, with one empty line for any number of them.
QByteArray joinedComments(std::span<const TextComment> comments, const QByteArray& indent = {});

/// Appends them to that place.
void keepComments(Comments& kept, CommentPlace place, std::span<const TextComment> comments);

/// Who gets the comments between two triggers. Either is null at an end of the text.
struct GapNeighbours {
    Comments* previous;
    Comments* next;
    Comments& whole;
};

/// What precedes a separator belongs to the trigger before it, and the rest to the one after.
/// `breaks` counts the line ends after the last comment.
void shareOutComments(std::span<const TextComment> gap, int breaks, const GapNeighbours& to);

} // namespace sortie
