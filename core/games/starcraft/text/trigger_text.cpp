#include "core/games/starcraft/text/trigger_text.h"

#include "core/games/starcraft/files/trigger_record.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/compiler.h"
#include "core/games/starcraft/text/writer.h"
#include "core/model/comment_edits.h"

#include <deque>
#include <utility>

namespace sortie {
namespace {

/// Text does not show spare bytes, so each clause gets those of the one that it stands for: one
/// that means the same, or else the next with its word.
void carrySpareBytes(const Clauses& old, Clauses& clauses)
{
    std::vector<const Clause*> unused;
    for (const Clause& clause : old)
        unused.push_back(&clause);
    std::vector<bool> matched(clauses.size());
    for (const bool exactly : {true, false}) {
        for (size_t i = 0; i < clauses.size(); ++i) {
            const auto found = std::ranges::find_if(unused, [&](const Clause* one) {
                return !matched[i]
                       && (exactly ? one->means(clauses[i]) : one->word == clauses[i].word);
            });
            if (found == unused.end())
                continue;
            matched[i] = true;
            if (clauses[i].spare.isEmpty())
                clauses[i].spare = (*found)->spare;
            unused.erase(found);
        }
    }
}

void carrySpareBytes(const Trigger& old, Trigger& trigger)
{
    const auto* was = old.as<ScanTrigger>();
    if (!was)
        return;
    auto& scan = std::get<ScanTrigger>(trigger.body);
    scan.spare = was->spare;
    carrySpareBytes(was->conditions, scan.conditions);
    carrySpareBytes(was->actions, scan.actions);
}

Table<Trigger> triggersOfPart(const Scenario& map, TextPart part)
{
    if (part == TextPart::Triggers)
        return map.triggers;
    Table<Trigger> triggers;
    for (const BriefingTrigger& briefing : starCraftOf(map).briefing)
        triggers.add(triggerOfBriefing(briefing));
    return triggers;
}

const Comments& commentsOfPart(const Scenario& map, TextPart part)
{
    return part == TextPart::Triggers ? map.scan.triggerComments
                                      : starCraftOf(map).briefingComments;
}

/// For each of `compiled`, the one of `old` that it stands for: one with the same text, or else the
/// one that followed its predecessor.
std::vector<const Trigger*>
matchedTriggers(const Table<Trigger>& old, const std::vector<Trigger>& compiled, TextWriter& writer)
{
    std::map<QByteArray, std::deque<int>> positionsByText;
    for (int position = 0; position < old.size(); ++position) {
        if (const Trigger& trigger = old.atPosition(position); trigger.as<ScanTrigger>())
            positionsByText[writer.trigger(trigger)].push_back(position);
    }
    std::vector<int> positions(compiled.size(), -1);
    std::vector<bool> matched(old.size());
    for (size_t i = 0; i < compiled.size(); ++i) {
        if (std::deque<int>& same = positionsByText[writer.trigger(compiled[i])]; !same.empty()) {
            positions[i] = same.front();
            matched[same.front()] = true;
            same.pop_front();
        }
    }
    std::vector<const Trigger*> triggers;
    int next = 0;
    for (int position : positions) {
        if (position < 0 && next < old.size() && !matched[next]) {
            position = next;
            matched[next] = true;
        }
        next = position < 0 ? next : position + 1;
        triggers.push_back(position < 0 ? nullptr : &old.atPosition(position));
    }
    return triggers;
}

Table<Trigger> replacedTriggers(const Table<Trigger>& before, std::vector<Trigger> compiled,
                                TextWriter writer)
{
    const std::vector<const Trigger*> matches = matchedTriggers(before, compiled, writer);
    Table<Trigger> triggers = before;
    QHash<TriggerId, size_t> order;
    for (size_t i = 0; i < compiled.size(); ++i) {
        const Trigger* old = matches[i];
        const TriggerId id = old ? old->id : triggers.add(compiled[i]);
        if (old)
            carrySpareBytes(*old, compiled[i]);
        if (old && (old->body != compiled[i].body || old->enabled != compiled[i].enabled)) {
            triggers.edit(id).body = std::move(compiled[i].body);
            triggers.edit(id).enabled = compiled[i].enabled;
        }
        order.insert(id, i);
    }
    triggers.removeIf([&](const Trigger& trigger) { return !order.contains(trigger.id); });
    triggers.sort(
        [&](const Trigger& a, const Trigger& b) { return order.value(a.id) < order.value(b.id); });
    return triggers;
}

/// Puts typed comments into the map's encoding. One that reads as before keeps its bytes.
void encodeTypedComments(const Scenario& map, TextPart part, std::vector<Trigger>& compiled,
                         Comments& whole)
{
    const TextWriter writer(map, map.encoding);
    QHash<QByteArray, Text> known;
    const auto learn = [&](Text& comment) {
        known.insert(writer.comment(comment) + (comment.bytes.endsWith('\n') ? "\n" : ""), comment);
    };
    for (Text comment : commentsOfPart(map, part))
        learn(comment);
    for (Trigger trigger : triggersOfPart(map, part))
        editComments(trigger, learn);

    const auto encode = [&](Text& comment) {
        comment = known.value(comment.bytes, map.encoding.encodeName(Encoding{}.decode(comment)));
    };
    std::ranges::for_each(whole, encode);
    for (Trigger& trigger : compiled)
        editComments(trigger, encode);
}

Result<Scenario> withText(const Scenario& map, const QByteArray& text, TextPart part,
                          EscapeDialect dialect, const std::optional<Encoding>& typedFor)
{
    Result<ParsedText> parsed = parseTriggerText(
        text, dialect, typedFor, part == TextPart::Briefing ? "Briefing(" : "Trigger(");
    if (!parsed)
        return parsed.error();
    Scenario result = map;
    TextCompiler compiler(text, result);
    std::vector<Trigger> compiled;
    for (const TextBlock& block : parsed->blocks) {
        if (block.isBriefing != (part == TextPart::Briefing))
            return errorInText(
                text, block.start,
                block.isBriefing ? Tr::tr(
                    "This text holds the triggers. A “Briefing(” goes into the briefing’s text.")
                                 : Tr::tr("This text holds the briefing, so each block begins with "
                                          "“Briefing(” and has only actions."));
        Result<Trigger> trigger = compiler.compile(block);
        if (!trigger)
            return trigger.error();
        compiled.push_back(*std::move(trigger));
    }
    if (typedFor)
        encodeTypedComments(map, part, compiled, parsed->comments);
    (part == TextPart::Triggers ? result.scan.triggerComments
                                : editStarCraft(result).briefingComments) = parsed->comments;
    const Table<Trigger> triggers =
        replacedTriggers(triggersOfPart(map, part), std::move(compiled), TextWriter(map));
    if (part == TextPart::Triggers) {
        result.triggers = triggers;
    } else {
        editStarCraft(result).briefing.clear();
        for (const Trigger& trigger : triggers)
            editStarCraft(result).briefing.append(briefingOf(trigger));
    }
    return result;
}

} // namespace

QByteArray triggerText(const Scenario& map, TextPart part, Spelling spelling)
{
    TextWriter writer(map, map.encoding, spelling);
    const Comments& whole = commentsOfPart(map, part);
    const Table<Trigger> triggers = triggersOfPart(map, part);
    QByteArray text;
    const Comments* previous = nullptr;
    for (const Trigger& trigger : triggers) {
        const auto* scan = trigger.as<ScanTrigger>();
        if (!scan)
            continue;
        text += writer.gap(std::exchange(previous, &scan->comments), &scan->comments, whole);
        text += part == TextPart::Triggers ? writer.trigger(trigger)
                                           : writer.briefing(briefingOf(trigger));
    }
    return text + writer.gap(previous, nullptr, whole);
}

Result<Scenario> withTriggerText(const Scenario& map, const QByteArray& text, TextPart part,
                                 EscapeDialect dialect)
{
    return withText(map, text, part, dialect, {});
}

Result<Scenario> withTypedText(const Scenario& map, const QString& text, TextPart part)
{
    return withText(map, text.toUtf8(), part, EscapeDialect::ScmDraft, map.encoding);
}

} // namespace sortie
