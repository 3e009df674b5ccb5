#include "core/games/starcraft/text/comments.h"

#include <algorithm>

namespace sortie {

QByteArray separatorLine()
{
    return "//" + QByteArray(65, '-') + "//";
}

QByteArray joinedComments(std::span<const TextComment> comments, const QByteArray& indent)
{
    QByteArray text;
    for (const TextComment& comment : comments) {
        if (!text.isEmpty())
            text +=
                comment.breaks == 0 ? " " : QByteArray(std::min(comment.breaks, 2), '\n') + indent;
        text += comment.bytes;
    }
    return text;
}

void keepComments(Comments& kept, CommentPlace place, std::span<const TextComment> comments)
{
    if (comments.empty())
        return;
    QByteArray& text = kept[place].bytes;
    text += (text.isEmpty() ? "" : "\n") + joinedComments(comments);
}

void shareOutComments(std::span<const TextComment> gap, int breaks, const GapNeighbours& to)
{
    const auto give = [&](Comments& kept, CommentPlace place, auto end) {
        keepComments(kept, place, {gap.begin(), end});
        gap = {end, gap.end()};
    };
    const auto separator = std::ranges::find(gap, separatorLine(), &TextComment::bytes);
    if (to.previous)
        give(*to.previous, CommentPlace::Beside,
             std::find_if(gap.begin(), separator, [](const auto& one) { return one.breaks > 0; }));
    if (separator != gap.end()) {
        if (to.previous)
            give(*to.previous, CommentPlace::Below, separator);
        else
            give(to.whole, CommentPlace::Above, separator);
        gap = gap.subspan(1);
    } else if (!to.previous) {
        // What an empty line parts from the first trigger is the heading of the whole text.
        auto end = gap.end();
        for (int after = breaks; to.next && after < 2 && end != gap.begin();)
            after = (--end)->breaks;
        give(to.whole, CommentPlace::Above, end);
    }
    if (!to.next)
        return keepComments(to.whole, CommentPlace::Below, gap);
    keepComments(*to.next, CommentPlace::Above, gap);
    if (!gap.empty() && breaks > 1)
        (*to.next)[CommentPlace::Above].bytes += '\n';
}

} // namespace sortie
