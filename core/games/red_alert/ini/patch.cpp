#include "core/games/red_alert/ini/patch.h"

#include "core/games/red_alert/ini/ini_editor.h"
#include "core/games/red_alert/ini/name_hash.h"

#include <QSet>

#include <algorithm>
#include <span>

namespace sortie::red_alert {
namespace {

/// The wanted fields, each in the file's own spelling where it has not changed.
QByteArray mergedValue(const QByteArray& written, const Row& before, Row after)
{
    const bool isTeam = std::holds_alternative<TeamId>(before.element);
    const QByteArrayList own = splitFields(written, isTeam ? ",:" : ",");
    const qsizetype oldCount = std::ssize(before.fields);
    const qsizetype growth = std::ssize(after.fields) - oldCount;
    for (qsizetype at = 0; Field & field : after.fields) {
        // A team's lists grow and shrink in the middle of its line, and shift what follows.
        for (const qsizetype from : {at, at - growth}) {
            if (from >= 0 && from < oldCount && before.fields[from] == field) {
                field.text = own.value(from, field.text);
                break;
            }
        }
        ++at;
    }
    // A cell's tag is one name, commas and all.
    if (!std::holds_alternative<Cell>(before.element)) {
        for (const QByteArray& extra : own.mid(oldCount))
            after.fields.push_back({extra});
    }
    return after.value();
}

/// For each line number, whether it is among the most that are in ascending order. 0 never is.
std::vector<bool> ascendingOnes(const std::vector<int>& lines)
{
    std::vector<size_t> lastOfLength;
    std::vector<size_t> previous(lines.size(), lines.size());
    for (size_t at = 0; at < lines.size(); ++at) {
        if (lines[at] == 0)
            continue;
        const auto place = std::ranges::lower_bound(lastOfLength, lines[at], {},
                                                    [&](size_t last) { return lines[last]; });
        if (place != lastOfLength.begin())
            previous[at] = *(place - 1);
        if (place == lastOfLength.end())
            lastOfLength.push_back(at);
        else
            *place = at;
    }
    std::vector<bool> chosen(lines.size());
    for (size_t at = lastOfLength.empty() ? lines.size() : lastOfLength.back(); at < lines.size();
         at = previous[at])
        chosen[at] = true;
    return chosen;
}

/// Brings one section of a file from one layout to another.
class SectionPatch {
public:
    SectionPatch(IniEditor& editor, const Source& source, const Ini& ini, const QByteArray& name)
        : m_editor(editor), m_source(source), m_ini(ini), m_name(name), m_section(ini.find(name))
    {
        if (!m_section) {
            const auto empty = std::ranges::find_if(ini.sections, [&](const IniSection& section) {
                return sameName(section.name, name);
            });
            m_section = empty == ini.sections.end() ? nullptr : &*empty;
        }
        if (!m_section)
            return;
        for (const IniEntry& entry : m_section->entries) {
            if (!entry.repeated)
                m_standing[entry.line] = &entry;
        }
    }

    void apply(const SectionLayout* before, const SectionLayout& after)
    {
        const auto oldRows = before ? std::span(before->rows) : std::span<const Row>();
        // What is written whole goes before the lines that Sortie does not know.
        if (m_section)
            m_end = m_standing.empty() || !before ? m_section->line : m_standing.rbegin()->first;
        switch (after.pairing) {
        case Pairing::ByKey:
            pairByKey(oldRows, after.rows);
            break;
        case Pairing::ByElement:
            pairByElement(oldRows, after.rows);
            break;
        case Pairing::ByPosition:
            pairByPosition(after.rows);
            break;
        }
        keepRepeatsSilent();
    }

private:
    /// A row of the new layout, with what it was and where it stood.
    struct Pair {
        const Row* row = nullptr;
        const Row* old = nullptr;
        const IniEntry* entry = nullptr;
    };

    void pairByKey(std::span<const Row> before, std::span<const Row> after)
    {
        std::map<std::uint32_t, const Row*> gone;
        for (const Row& row : before)
            gone[nameHash(row.key)] = &row;
        for (const Row& row : after) {
            const auto old = gone.extract(nameHash(row.key));
            if (old && old.mapped()->fields == row.fields)
                continue;
            if (const IniEntry* entry = m_section ? m_section->find(row.key) : nullptr)
                m_editor.replace(*entry, entry->key, row.value());
            else
                append(row.key + '=' + row.value());
        }
        for (const auto& [hash, row] : gone) {
            if (const IniEntry* entry = m_section ? m_section->find(row->key) : nullptr)
                remove(*entry);
        }
    }

    void pairByPosition(std::span<const Row> after)
    {
        for (const auto& [line, entry] : std::map(m_standing)) {
            if (after.empty()) {
                remove(*entry);
                continue;
            }
            m_editor.replace(*entry, after.front().key, after.front().value());
            release(*entry);
            m_end = line;
            after = after.subspan(1);
        }
        for (const Row& row : after)
            append(row.key + '=' + row.value());
    }

    void pairByElement(std::span<const Row> before, std::span<const Row> after)
    {
        std::map<ElementRef, Pair> gone;
        for (const Row& row : before) {
            const auto entry = m_standing.find(m_source.lineOf(row.element));
            if (entry != m_standing.end())
                gone.emplace(row.element, Pair{nullptr, &row, entry->second});
        }
        std::map<int, std::vector<Pair>> groups;
        for (const Row& row : after) {
            const auto old = gone.extract(row.element);
            Pair pair = old ? old.mapped() : Pair{};
            pair.row = &row;
            if (pair.old && pair.old->key != row.key)
                release(*pair.entry);
            groups[row.group].push_back(pair);
        }
        for (const auto& [element, pair] : gone)
            remove(*pair.entry);
        for (const auto& [group, pairs] : groups)
            placeInOrder(pairs);
    }

    /// Moves as few lines as it can.
    void placeInOrder(const std::vector<Pair>& pairs)
    {
        std::vector<int> lines;
        for (const Pair& pair : pairs)
            lines.push_back(pair.entry ? pair.entry->line : 0);
        const std::vector<bool> stays = ascendingOnes(lines);
        const auto firstStaying = std::ranges::find(stays, true) - stays.begin();
        int anchor = firstStaying < std::ssize(lines) ? lines[firstStaying] - 1 : 0;

        for (size_t at = 0; at < pairs.size(); ++at) {
            const Pair& pair = pairs[at];
            const QByteArray key = keyFor(pair);
            if (stays[at]) {
                m_editor.replace(*pair.entry, key, valueFor(pair));
                anchor = lines[at];
                continue;
            }
            QByteArray text = key + '=' + valueFor(pair);
            if (pair.entry) {
                m_editor.remove(*pair.entry);
                m_displaced.insert(nameHash(pair.entry->key));
                text += pair.entry->comment;
            }
            if (anchor == 0)
                append(text);
            else
                m_editor.insertAfter(anchor, text);
        }
    }

    QByteArray keyFor(const Pair& pair)
    {
        if (pair.old && pair.old->key == pair.row->key)
            return pair.entry->key;
        // Zeros in front make a second key for one cell. Names are already unique.
        QByteArray key = pair.row->key;
        while (key.isEmpty() || isTaken(key))
            key = pair.row->key.isEmpty() ? QByteArray::number(m_nextNumber++) : '0' + key;
        m_claimed.insert(nameHash(key));
        return key;
    }

    [[nodiscard]] QByteArray valueFor(const Pair& pair) const
    {
        if (pair.old && pair.old->fields == pair.row->fields)
            return pair.entry->value;
        const auto isDamage = [&](const Diagnostic& flaw) {
            return flaw.line == pair.entry->line && flaw.rule == "file.damaged-line";
        };
        if (!pair.old || std::ranges::any_of(m_source.flaws, isDamage))
            return pair.row->value();
        return mergedValue(pair.entry->value, *pair.old, *pair.row);
    }

    [[nodiscard]] bool isTaken(const QByteArray& key) const
    {
        const std::uint32_t hash = nameHash(key);
        return m_claimed.contains(hash)
               || (m_section && m_section->find(key) && !m_released.contains(hash));
    }

    void append(const QByteArray& text)
    {
        if (m_end == 0) {
            m_end = m_ini.lineCount + 1; // Past the end, so after all that goes into old sections.
            m_editor.insertAfter(m_end, {});
            m_editor.insertAfter(m_end, '[' + m_name + ']');
        }
        m_editor.insertAfter(m_end, text);
        m_hasNewLines = true;
    }

    void release(const IniEntry& entry) { m_released.insert(nameHash(entry.key)); }

    void remove(const IniEntry& entry)
    {
        m_editor.remove(entry);
        release(entry);
        m_standing.erase(entry.line);
    }

    /// A repeated line or section would come to life when the one before it goes.
    void keepRepeatsSilent()
    {
        for (const IniSection& section : m_ini.sections) {
            if (!sameName(section.name, m_name))
                continue;
            for (const IniEntry& entry : section.entries) {
                const std::uint32_t hash = nameHash(entry.key);
                const bool wakes = section.repeated ? m_standing.empty() && !m_hasNewLines
                                                    : entry.repeated
                                                          && (m_released.contains(hash)
                                                              || m_displaced.contains(hash));
                if (wakes)
                    m_editor.disable(entry);
            }
        }
    }

    IniEditor& m_editor;
    const Source& m_source;
    const Ini& m_ini;
    QByteArray m_name;
    const IniSection* m_section;
    std::map<int, const IniEntry*> m_standing; ///< By line.
    // Hashes of keys.
    QSet<std::uint32_t> m_released;
    QSet<std::uint32_t> m_displaced;
    QSet<std::uint32_t> m_claimed;
    int m_end = 0; ///< The line after which new ones go; 0 while the section has no header.
    int m_nextNumber = 0;
    bool m_hasNewLines = false;
};

} // namespace

QByteArray patched(const Source& source, const Ini& ini, const Layout& before, const Layout& after)
{
    IniEditor editor(source.bytes);
    for (const SectionLayout& section : after) {
        const SectionLayout* old = sectionIn(before, section.name);
        if (!old || old->rows != section.rows)
            SectionPatch(editor, source, ini, section.name).apply(old, section);
    }
    for (const SectionLayout& old : before) {
        if (!sectionIn(after, old.name))
            SectionPatch(editor, source, ini, old.name).apply(&old, {old.name, old.pairing});
    }
    return editor.result();
}

Result<QByteArray> withSection(const QByteArray& bytes, const SectionLayout& section)
{
    const auto ini = parseIni(bytes);
    if (!ini)
        return ini.error();
    Source source;
    source.bytes = bytes;
    return patched(source, *ini, {{section.name, section.pairing}}, {section});
}

} // namespace sortie::red_alert
