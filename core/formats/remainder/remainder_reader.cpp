#include "core/formats/remainder/remainder.h"
#include "core/formats/remainder/row_finder.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie::remainder {
namespace {

class RemainderReader {
public:
    RemainderReader(Source& source, Records records)
        : m_source(source), m_read(*source.gamePart), m_records(std::move(records)),
          m_byLabel(contextOf(m_read)), m_byName(namingContextOf(m_read))
    {
    }

    void run()
    {
        forEachTable([&](const char* key, auto member) { this->label(key, m_read.*member); });
        Scenario whole = m_records.changes.empty() ? m_read : changedRest();
        whole.kept = m_read.kept;
        forEachTable([&](const char* key, auto member) {
            whole.*member = this->changedRows(key, m_read.*member);
        });
        if (!m_missing.empty())
            removeElements(whole, m_missing);
        m_source.scenario = std::move(whole);
    }

    /// After run: whether each trigger that it replaced was as it had been written, and is not
    /// missed.
    [[nodiscard]] bool replacedOnlyItsOwn()
    {
        const auto isAsWritten = [&](const RowRecord& record) {
            const Trigger* row = m_read.triggers.find({m_ids["triggers"].at(record.id)});
            return (!record.gone && record.changes.empty())
                   || (row && record.near.value(1) == fingerprintOf(treeOf(*row, m_byName)));
        };
        const auto dangles = [&](const Reference& reference) {
            return std::holds_alternative<TriggerId>(reference.target)
                   && !exists(m_source.scenario, reference.target);
        };
        return std::ranges::all_of(m_records.tables["triggers"], isAsWritten)
               && std::ranges::none_of(referencesIn(m_source.scenario), dangles);
    }

private:
    /// Gives each record's row the id that it has now, or will have.
    template <class Row>
    void label(const char* key, const Table<Row>& rows)
    {
        const std::vector<RowRecord>& records = m_records.tables[key];
        const std::map<int, int> positions = findRows(records, rows.size(), [&](int position) {
            return fingerprintOf(treeOf(rows.atPosition(position), m_byName));
        });
        std::map<int, int>& ids = m_ids[key];
        for (int next = rows.size(); const RowRecord& record : records) {
            const auto found = positions.find(record.id);
            const decltype(Row::id) id{isNumbered<Row>            ? record.id
                                       : found == positions.end() ? next++
                                                                  : found->second};
            ids[record.id] = id.value;
            if (!needsNoLabel<Row>)
                m_byLabel.names.add(id, {labelOf(key, record.id)});
        }
        for (const Row& row : rows) {
            if (!needsNoLabel<Row> && !m_byLabel.names.isNamed(row.id)) {
                const QByteArray table = isNumbered<Row> ? key : "other";
                m_byLabel.names.add(row.id, {labelOf(table, row.id.value)});
            }
        }
    }

    template <class Part>
    std::optional<Part> readAs(const YamlNode& tree, Part part)
    {
        // A whole scenario adds its own names.
        yaml::Context scratch = std::is_same_v<Part, Scenario> ? m_byLabel : yaml::Context();
        yaml::Context& context = std::is_same_v<Part, Scenario> ? scratch : m_byLabel;
        const auto read = yaml::read(context, tree, [&](yaml::Value value) { map(value, part); });
        return read ? std::optional(std::move(part)) : std::nullopt;
    }

    /// All the changes if they still fit, and otherwise each of those that `mayStandAlone`.
    template <class Part>
    Part changed(const Part& part, const Part& blank, const TreeChanges& changes,
                 const ElementRef& subject, bool (*mayStandAlone)(const TreeChange&))
    {
        const YamlNode witness = treeOf(part, m_byName);
        const auto fits = [&](const TreeChange& change) { return isCurrent(change, witness); };
        YamlNode tree = treeOf(part, m_byLabel);
        if (std::ranges::all_of(changes, fits)) {
            YamlNode all = tree;
            for (const TreeChange& change : changes)
                applyChange(change, all);
            if (auto result = readAs(all, blank))
                return *std::move(result);
        }
        Part result = part;
        for (const TreeChange& change : changes) {
            if (!fits(change) || !mayStandAlone(change))
                continue;
            YamlNode trial = tree;
            applyChange(change, trial);
            if (auto read = readAs(trial, blank)) {
                result = *std::move(read);
                tree = std::move(trial);
            }
        }
        const QString message =
            subject == ElementRef()
                ? Tr::tr("Another editor has changed settings of which Sortie kept more than the "
                         "game can hold. They are as that editor left them.")
                : Tr::tr("Another editor has changed %1, of which Sortie kept more than the game "
                         "can hold. It is as that editor left it.")
                      .arg(Sentences(m_read, *m_byName.rules).name(subject));
        report(message, subject);
        return result;
    }

    Scenario changedRest()
    {
        return changed(restOf(m_read), Scenario(), m_records.changes, {},
                       [](const TreeChange&) { return true; });
    }

    template <class Row>
    Table<Row> changedRows(const char* key, Table<Row> rows)
    {
        using RowId = decltype(Row::id);
        const std::map<int, int>& ids = m_ids[key];
        std::multimap<std::optional<RowId>, Row> followers;
        for (const RowRecord& record : m_records.tables[key]) {
            const RowId id{ids.at(record.id)};
            const Row blank{.id = id};
            std::optional<Row> added;
            if (record.added && !rows.contains(id))
                added = readAs(*record.added, blank);
            if (added) {
                const auto after = record.after ? ids.find(*record.after) : ids.end();
                followers.emplace(!record.after
                                      ? std::optional<RowId>()
                                      : RowId{after == ids.end() ? *record.after : after->second},
                                  *std::move(added));
            } else if (record.added || !rows.contains(id)) {
                dropRecord(record, id, rows.contains(id));
            } else if (record.gone) {
                rows.remove(id);
            } else if (!record.changes.empty()) {
                // Half of a trigger's old logic must not mix with the other editor's.
                rows.put(changed(rows[id], blank, record.changes, id,
                                 [](const TreeChange& change) { return change.was.isEmpty(); }));
            }
        }
        return followers.empty() ? rows : interleaved(rows, std::move(followers));
    }

    void dropRecord(const RowRecord& record, const ElementRef& id, bool isTaken)
    {
        if (!isTaken)
            m_missing.push_back(id);
        if (record.added || !record.changes.empty()) {
            report(Tr::tr("Another editor has removed or replaced something of which Sortie kept "
                          "more than the game can hold, such as a note. That is left out too."));
        }
    }

    template <class Row, class Followers>
    static Table<Row> interleaved(const Table<Row>& rows, Followers followers)
    {
        Table<Row> all;
        const auto follow = [&](typename Followers::key_type leader) {
            while (auto next = followers.extract(leader)) {
                leader = next.mapped().id;
                all.put(std::move(next.mapped()));
            }
        };
        follow(std::nullopt);
        for (const Row& row : rows) {
            all.put(row);
            follow(row.id);
        }
        while (!followers.empty())
            follow(followers.begin()->first);
        if (needsNoLabel<Row>)
            all.sort([](const Row& a, const Row& b) { return a.id < b.id; });
        return all;
    }

    void report(const QString& message, const ElementRef& subject = {})
    {
        const Diagnostic flaw{Severity::Warning, "file.edited-elsewhere", message, subject,
                              m_source.lineOf(subject)};
        if (m_source.flaws.empty() || m_source.flaws.back() != flaw)
            m_source.flaws.push_back(flaw);
    }

    Source& m_source;
    const Scenario& m_read;
    Records m_records;
    yaml::Context m_byLabel;
    yaml::Context m_byName;
    std::map<QByteArray, std::map<int, int>> m_ids; ///< From a record's id to the row's.
    std::vector<ElementRef> m_missing;              ///< Referred to, and no longer there.
};

void beginCompleting(Source& source, const Records& records)
{
    if (const Encoding encoding{records.encoding}; !encoding.name.isEmpty() && encoding.isKnown())
        source.scenario.encoding = encoding;
    source.gamePart = source.scenario;
}

} // namespace
} // namespace sortie::remainder

namespace sortie {

void addRemainder(Source& source, const QByteArray& text)
{
    if (text.isEmpty())
        return;
    Result<remainder::Records> records = remainder::recordsIn(text);
    if (!records) {
        source.flaws.push_back({Severity::Warning, "file.edited-elsewhere",
                                Tr::tr("What Sortie kept in this file beside the game's part "
                                       "cannot be read, and is left out. %1")
                                    .arg(records.error().message)});
        return;
    }
    remainder::beginCompleting(source, *records);
    remainder::RemainderReader(source, *std::move(records)).run();
}

bool addWholeRemainder(Source& source, const QByteArray& text)
{
    Result<remainder::Records> records = remainder::recordsIn(text);
    if (!records)
        return false;
    Source trial = source;
    remainder::beginCompleting(trial, *records);
    remainder::RemainderReader reader(trial, *std::move(records));
    reader.run();
    if (!reader.replacedOnlyItsOwn())
        return false;
    source = std::move(trial);
    return true;
}

} // namespace sortie
