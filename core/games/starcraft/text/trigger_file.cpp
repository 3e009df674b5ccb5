// Trigger text as a file of its own, without a map.

#include "core/games/starcraft/text/trigger_text.h"

#include "core/games/starcraft/files/trigger_record.h"
#include "core/games/starcraft/formats.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/starcraft.h"
#include "core/games/starcraft/text/compiler.h"
#include "core/games/starcraft/text/writer.h"
#include "core/rules/rules.h"

namespace sortie {
namespace {

constexpr int textOnlyMapSize = 64;

/// A trigger or a briefing on its way into a file.
struct FileBlock {
    Comments comments;
    QByteArray text;
    const TextBlock* origin = nullptr;
    bool isUnedited = false;
};

/// Writes a map's triggers, in the words of the source wherever those still hold.
class TriggerFileWriter {
public:
    TriggerFileWriter(const Scenario& map, const Source& source)
        : m_map(map), m_source(source), m_isText(source.format == triggerTextFormat), m_writer(map),
          m_sourceWriter(source.scenario)
    {
        if (m_isText)
            m_parsed = *parseTriggerText(source.bytes, EscapeDialect::ScmDraft);
        m_isWindows = m_parsed.blocks.empty() || source.bytes.contains("\r\n");
        for (const TextBlock& block : m_parsed.blocks) {
            if (block.isBriefing)
                m_briefings.push_back({&block, m_triggers.size()});
            else
                m_triggers.push_back(&block);
        }
    }

    QByteArray write()
    {
        for (const Trigger& trigger : m_map.triggers) {
            while (m_briefingsAdded < m_briefings.size()
                   && m_briefings[m_briefingsAdded].triggersBefore + m_briefingsAdded
                          <= m_blocks.size()
                   && addBriefing()) {
            }
            addTrigger(trigger);
        }
        // Other editors refuse a briefing among a map's triggers.
        while (m_isText && addBriefing()) {
        }
        QByteArray text;
        const FileBlock* previous = nullptr;
        for (const FileBlock& block : m_blocks) {
            text += gap(previous, &block);
            text += block.isUnedited ? sourceText(block.origin->start, block.origin->end)
                                     : withLineEnds(block.text);
            previous = &block;
        }
        text += gap(previous, nullptr);
        const bool lostMark =
            m_isText && m_source.bytes.startsWith(byteOrderMark) && !text.startsWith(byteOrderMark);
        return lostMark ? text.prepend(byteOrderMark) : text;
    }

private:
    struct SourceBriefing {
        const TextBlock* block;
        size_t triggersBefore;
    };

    void addTrigger(const Trigger& trigger)
    {
        FileBlock block{trigger.as<ScanTrigger>()->comments, m_writer.trigger(trigger)};
        const auto position = static_cast<size_t>(trigger.id.value);
        if (const Trigger* was = m_source.scenario.triggers.find(trigger.id);
            was && position < m_triggers.size()) {
            block.origin = m_triggers[position];
            block.isUnedited = block.text == m_sourceWriter.trigger(*was);
        }
        m_blocks.push_back(block);
    }

    bool addBriefing()
    {
        const auto position = static_cast<qsizetype>(m_briefingsAdded);
        if (position >= starCraftOf(m_map).briefing.size())
            return false;
        const BriefingTrigger& briefing = starCraftOf(m_map).briefing[position];
        FileBlock block{briefing.comments, m_writer.briefing(briefing)};
        if (m_briefingsAdded < m_briefings.size()) {
            block.origin = m_briefings[m_briefingsAdded].block;
            block.isUnedited =
                block.text
                == m_sourceWriter.briefing(starCraftOf(m_source.scenario).briefing.value(position));
        }
        m_blocks.push_back(block);
        ++m_briefingsAdded;
        return true;
    }

    [[nodiscard]] QByteArray gap(const FileBlock* previous, const FileBlock* next) const
    {
        const auto commentsOf = [](const auto* block) {
            return block ? &block->comments : nullptr;
        };
        const QByteArray text =
            m_writer.gap(commentsOf(previous), commentsOf(next), m_map.scan.triggerComments);
        if (!m_isText || (previous && !previous->origin) || (next && !next->origin))
            return withLineEnds(text);
        const TextBlock* from = previous ? previous->origin : nullptr;
        const TextBlock* to = next ? next->origin : nullptr;
        const TextBlock* first = m_parsed.blocks.data();
        const bool wereNeighbours =
            (from ? from + 1 : first) == (to ? to : first + m_parsed.blocks.size());
        if (!wereNeighbours
            || text != m_writer.gap(commentsOf(from), commentsOf(to), m_parsed.comments))
            return withLineEnds(text);
        return sourceText(from ? from->end : 0, to ? to->start : m_source.bytes.size());
    }

    [[nodiscard]] QByteArray sourceText(qsizetype start, qsizetype end) const
    {
        return m_source.bytes.mid(start, end - start);
    }

    [[nodiscard]] QByteArray withLineEnds(QByteArray text) const
    {
        return m_isWindows ? text.replace("\n", "\r\n") : text;
    }

    const Scenario& m_map;
    const Source& m_source;
    bool m_isText;
    bool m_isWindows = true;
    TextWriter m_writer;
    TextWriter m_sourceWriter;
    ParsedText m_parsed;
    std::vector<const TextBlock*> m_triggers;
    std::vector<SourceBriefing> m_briefings;
    size_t m_briefingsAdded = 0;
    std::vector<FileBlock> m_blocks;
};

} // namespace

Result<Source> readTriggerFile(const QByteArray& text)
{
    const auto parsed = parseTriggerText(text, EscapeDialect::ScmDraft);
    if (!parsed)
        return parsed.error();
    Source source{.format = triggerTextFormat,
                  .bytes = text,
                  .scenario = blankScenario(starCraftRuleset(), textOnlyMapSize, textOnlyMapSize)};
    Scenario& map = source.scenario;
    TextCompiler compiler(text, map);
    compiler.declareByUse(parsed->blocks);
    map.scan.triggerComments = parsed->comments;
    int line = 1;
    qsizetype counted = 0;
    for (const TextBlock& block : parsed->blocks) {
        Result<Trigger> trigger = compiler.compile(block);
        if (!trigger)
            return trigger.error();
        line +=
            errorInText(text.mid(counted, block.start - counted), block.start - counted, {}).line
            - 1;
        counted = block.start;
        if (block.isBriefing)
            editStarCraft(map).briefing.append(briefingOf(*trigger));
        else
            source.lines.emplace(map.triggers.add(*std::move(trigger)), line);
    }
    for (int force = 0; force < forceCount; ++force) {
        if (const Text& name = map.scan.forces[force].name; !name.isEmpty())
            source.flaws.push_back({Severity::Note, "text.assumed-force",
                                    Tr::tr("“%1” is taken to be the name of Force %2. Without a "
                                           "map, every player is in Force 1.")
                                        .arg(map.shown(name), QString::number(force + 1))});
    }
    return source;
}

Result<Written> writeTriggerFile(const Scenario& map, const Source& source)
{
    if (map.triggers.size() + starCraftOf(map).briefing.size() > mostTextBlocks)
        return Error{Tr::tr("Trigger text holds %1 triggers at most.").arg(mostTextBlocks)};
    Written written{TriggerFileWriter(map, source).write()};
    if (!map.objects.isEmpty() || map.floors != source.scenario.floors)
        written.notes.push_back({Severity::Note, "text.triggers-only",
                                 Tr::tr("Trigger text holds the triggers only, not the terrain, "
                                        "units, locations, players or a map’s briefing.")});
    return written;
}

} // namespace sortie
