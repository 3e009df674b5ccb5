#include "core/model/comment_edits.h"

#include "core/model/references.h"

namespace sortie {
namespace {

Text stacked(const Text& upper, const Text& lower, const Encoding& encoding)
{
    if (upper.isEmpty() || lower.isEmpty())
        return upper.isEmpty() ? lower : upper;
    if (upper.isUnicode || lower.isUnicode)
        return Text::note(encoding.decode(upper) + '\n' + encoding.decode(lower));
    return {upper.bytes + '\n' + lower.bytes};
}

void putFirst(Comments& comments, CommentPlace place, const Text& lines, const Encoding& encoding)
{
    if (!lines.isEmpty())
        comments[place] = stacked(lines, comments.value(place), encoding);
}

/// The lines that an empty line parts from the trigger below them, with a line feed at their end.
Text linesApart(Text above)
{
    if (above.bytes.endsWith('\n'))
        return above;
    // An empty line inside /* */ parts nothing.
    const qsizetype lastBlock = above.bytes.lastIndexOf("*/");
    qsizetype gap = above.bytes.lastIndexOf("\n\n");
    if (gap >= 0 && gap < lastBlock)
        gap = above.bytes.lastIndexOf("\n\n", std::max<qsizetype>(above.bytes.indexOf("/*"), 0));
    above.bytes.truncate(gap + 1);
    return above;
}

} // namespace

void editComments(Trigger& trigger, const std::function<void(Text&)>& edit)
{
    const auto editAll = [&](Comments& comments) {
        // Walking an empty map would give it storage.
        if (!comments.isEmpty())
            std::for_each(comments.begin(), comments.end(), edit);
    };
    if (auto* scan = std::get_if<ScanTrigger>(&trigger.body))
        editAll(scan->comments);
    editClauses(trigger, [&](Clause& clause) { editAll(clause.comments); });
}

void replaceClauses(Clauses& clauses, Clauses edited, Comments& owner, CommentPlace end,
                    const Encoding& encoding)
{
    const auto [was, now] = std::ranges::mismatch(clauses, edited);
    if (edited.size() + 1 == clauses.size()) {
        const Text lines = was->comments.value(CommentPlace::Above);
        if (now == edited.end())
            putFirst(owner, end, lines, encoding);
        else
            putFirst(now->comments, CommentPlace::Above, lines, encoding);
    } else if (edited.size() == clauses.size() && now != edited.end() && now->comments.isEmpty()
               && std::equal(now + 1, edited.end(), was + 1)) {
        now->comments = was->comments;
    }
    clauses = std::move(edited);
}

void passOnComments(Scenario& scenario, const std::set<ElementRef>& leaving)
{
    Text loose;
    for (const Trigger& trigger : Table<Trigger>(scenario.triggers)) {
        const auto* scan = trigger.as<ScanTrigger>();
        if (scan && leaving.contains(trigger.id)) {
            Text below = scan->comments.value(CommentPlace::Below);
            below.bytes += below.isEmpty() ? "" : "\n";
            for (const Text& lines : {linesApart(scan->comments.value(CommentPlace::Above)), below})
                loose = stacked(loose, lines, scenario.encoding);
        } else if (scan && !loose.isEmpty()) {
            putFirst(std::get<ScanTrigger>(scenario.triggers.edit(trigger.id).body).comments,
                     CommentPlace::Above, std::exchange(loose, {}), scenario.encoding);
        }
    }
    Comments& whole = scenario.scan.triggerComments;
    if (!whole.contains(CommentPlace::Below))
        loose.bytes.chop(1);
    putFirst(whole, CommentPlace::Below, loose, scenario.encoding);
}

void appendTriggers(Scenario& scenario, const Table<Trigger>& triggers, const Comments& around)
{
    Text heading = around.value(CommentPlace::Above);
    for (Trigger trigger : triggers) {
        heading.bytes += heading.isEmpty() ? "" : "\n";
        putFirst(std::get<ScanTrigger>(trigger.body).comments, CommentPlace::Above,
                 std::exchange(heading, {}), scenario.encoding);
        scenario.triggers.add(std::move(trigger));
    }
    putFirst(scenario.scan.triggerComments, CommentPlace::Below,
             stacked(heading, around.value(CommentPlace::Below), scenario.encoding),
             scenario.encoding);
}

} // namespace sortie
