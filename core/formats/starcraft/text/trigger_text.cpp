#include "core/formats/starcraft/text/trigger_text.h"

#include "core/formats/starcraft/chk_file.h"
#include "core/formats/starcraft/text/compiler.h"
#include "core/formats/starcraft/text/writer.h"
#include "core/rules/rules.h"

#include <deque>
#include <utility>

namespace sortie {
namespace {

constexpr int textOnlyMapSize = 64;

BriefingTrigger briefingOf(const Trigger& compiled)
{
    const auto& scan = std::get<ScanTrigger>(compiled.body);
    return {scan.owners, scan.actions};
}

/// For each of `compiled`, the trigger of the map that it stands for: one with the same text, or
/// else the one that followed its predecessor.
std::vector<const Trigger*> matchedTriggers(const Scenario& map,
                                            const std::vector<Trigger>& compiled)
{
    TextWriter writer(map);
    std::map<QByteArray, std::deque<int>> positionsByText;
    for (int position = 0; position < map.triggers.size(); ++position) {
        if (const Trigger& trigger = map.triggers.atPosition(position); trigger.as<ScanTrigger>())
            positionsByText[writer.trigger(trigger)].push_back(position);
    }
    std::vector<int> positions(compiled.size(), -1);
    std::vector<bool> matched(map.triggers.size());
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
        if (position < 0 && next < map.triggers.size() && !matched[next]) {
            position = next;
            matched[next] = true;
        }
        next = position < 0 ? next : position + 1;
        triggers.push_back(position < 0 ? nullptr : &map.triggers.atPosition(position));
    }
    return triggers;
}

Table<Trigger> replacedTriggers(const Scenario& map, std::vector<Trigger> compiled)
{
    const std::vector<const Trigger*> matches = matchedTriggers(map, compiled);
    Table<Trigger> triggers = map.triggers;
    QHash<TriggerId, size_t> order;
    for (size_t i = 0; i < compiled.size(); ++i) {
        const Trigger* old = matches[i];
        const TriggerId id = old ? old->id : triggers.add(compiled[i]);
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

/// The text of a source file, cut at its triggers.
struct SourcePieces {
    std::vector<QByteArray> before; ///< Comments and blanks, and the briefing if it stays.
    std::vector<QByteArray> triggers;
    QByteArray rest;
};

/// Whether the briefing is unedited, and no trigger that it may stand before has gone or moved.
bool briefingStaysInPlace(const Scenario& map, const Scenario& before)
{
    int inOrder = 0;
    for (const Trigger& trigger : map.triggers)
        inOrder += trigger.id.value == inOrder ? 1 : 0;
    return inOrder >= before.triggers.size() && map.starCraft.briefing == before.starCraft.briefing;
}

SourcePieces piecesOfSource(const Source& source, bool withBriefing)
{
    SourcePieces pieces;
    if (source.format != FileFormat::StarCraftText)
        return pieces;
    const auto blocks = parseTriggerText(source.bytes, EscapeDialect::ScmDraft);
    qsizetype end = 0;
    QByteArray between;
    for (const TextBlock& block : *blocks) {
        const QByteArray text = source.bytes.mid(block.start, block.end - block.start);
        between += source.bytes.mid(end, block.start - end);
        end = block.end;
        if (!block.isBriefing) {
            pieces.before.push_back(std::exchange(between, {}));
            pieces.triggers.push_back(text);
        } else if (withBriefing) {
            between += text;
        }
    }
    pieces.rest = between + source.bytes.mid(end);
    return pieces;
}

} // namespace

QByteArray triggerText(const Scenario& map, TextPart part)
{
    TextWriter writer(map, map.encoding);
    QByteArray text;
    if (part == TextPart::Briefing) {
        for (const BriefingTrigger& briefing : map.starCraft.briefing)
            text += writer.briefing(briefing) + TextWriter::separator();
        return text;
    }
    for (const Trigger& trigger : map.triggers) {
        if (trigger.as<ScanTrigger>())
            text += writer.trigger(trigger) + TextWriter::separator();
    }
    return text;
}

Result<Scenario> withTriggerText(const Scenario& map, const QByteArray& text, TextPart part,
                                 EscapeDialect dialect)
{
    const auto blocks = parseTriggerText(text, dialect);
    if (!blocks)
        return blocks.error();
    Scenario result = map;
    TextCompiler compiler(text, result);
    std::vector<Trigger> compiled;
    for (const TextBlock& block : *blocks) {
        if (block.isBriefing != (part == TextPart::Briefing))
            return errorInText(text, block.start,
                               Tr::tr("Triggers and the briefing each have a text of their own."));
        Result<Trigger> trigger = compiler.compile(block);
        if (!trigger)
            return trigger.error();
        compiled.push_back(*std::move(trigger));
    }
    if (part == TextPart::Triggers) {
        result.triggers = replacedTriggers(map, std::move(compiled));
    } else {
        result.starCraft.briefing.clear();
        for (const Trigger& trigger : compiled)
            result.starCraft.briefing.append(briefingOf(trigger));
    }
    return result;
}

Result<Source> readTriggerFile(const QByteArray& text)
{
    const auto blocks = parseTriggerText(text, EscapeDialect::ScmDraft);
    if (!blocks)
        return blocks.error();
    Source source{.format = FileFormat::StarCraftText,
                  .bytes = text,
                  .scenario = blankScenario(Game::StarCraft, textOnlyMapSize, textOnlyMapSize)};
    Scenario& map = source.scenario;
    TextCompiler compiler(text, map);
    compiler.declareByUse(*blocks);
    int line = 1;
    qsizetype counted = 0;
    for (const TextBlock& block : *blocks) {
        Result<Trigger> trigger = compiler.compile(block);
        if (!trigger)
            return trigger.error();
        line +=
            errorInText(text.mid(counted, block.start - counted), block.start - counted, {}).line
            - 1;
        counted = block.start;
        if (block.isBriefing)
            map.starCraft.briefing.append(briefingOf(*trigger));
        else
            source.lines.emplace(map.triggers.add(*std::move(trigger)), line);
    }
    for (int force = 0; force < forceCount; ++force) {
        if (const Text& name = map.starCraft.forces[force].name; !name.isEmpty())
            source.flaws.push_back({Severity::Note, "text.assumed-force",
                                    Tr::tr("“%1” is taken to be the name of Force %2. Without a "
                                           "map, every player is in Force 1.")
                                        .arg(map.shown(name), QString::number(force + 1))});
    }
    return source;
}

Result<Written> writeTriggerFile(const Scenario& map, const Source& source)
{
    const bool briefingStays = briefingStaysInPlace(map, source.scenario);
    const SourcePieces pieces = piecesOfSource(source, briefingStays);
    const bool isWindows = pieces.triggers.empty() || source.bytes.contains("\r\n");
    const auto lines = [&](QByteArray text) {
        return isWindows ? text.replace("\n", "\r\n") : text;
    };
    TextWriter writer(map);
    TextWriter sourceWriter(source.scenario);
    Written written;
    for (const Trigger& trigger : map.triggers) {
        const auto position = static_cast<size_t>(trigger.id.value);
        const bool inSource = position < pieces.triggers.size();
        const QByteArray text = writer.trigger(trigger);
        if (!written.bytes.isEmpty() && (!inSource || position == 0))
            written.bytes += lines(TextWriter::separator());
        if (inSource)
            written.bytes += pieces.before[position];
        const bool isUnedited =
            inSource && text == sourceWriter.trigger(source.scenario.triggers[trigger.id]);
        written.bytes += isUnedited ? pieces.triggers[position] : lines(text);
    }
    if (source.format == FileFormat::StarCraftText) {
        written.bytes += pieces.rest;
        if (!briefingStays) {
            for (const BriefingTrigger& briefing : map.starCraft.briefing)
                written.bytes += lines('\n' + writer.briefing(briefing) + '\n');
        }
    } else if (!written.bytes.isEmpty()) {
        written.bytes += lines(TextWriter::separator());
    }
    if (!map.objects.isEmpty() || map.floors != source.scenario.floors)
        written.notes.push_back({Severity::Note, "text.triggers-only",
                                 Tr::tr("Trigger text holds the triggers only, not the terrain, "
                                        "units, locations, players or a map’s briefing.")});
    return written;
}

} // namespace sortie
