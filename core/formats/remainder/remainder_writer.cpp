#include "core/formats/remainder/records.h"
#include "core/formats/remainder/remainder.h"
#include "core/model/references.h"

namespace sortie::remainder {
namespace {

/// `whole`, with the ids that its rows have when the file is read. The others get ids past those.
Scenario withIdsOfFile(Scenario whole, const Scenario& written, const Scenario& read)
{
    std::map<ElementRef, ElementRef> ids;
    forEachTable([&]<class Row>(const char*, Table<Row> Scenario::*member) {
        if (isNumbered<Row>)
            return;
        Table<Row> rows;
        decltype(Row::id) next{(read.*member).size()};
        for (Row row : whole.*member) {
            const auto position = (written.*member).positionOf(row.id);
            const bool isThere = position && *position < (read.*member).size();
            const auto id = isThere ? (read.*member).atPosition(*position).id : next;
            next.value += isThere ? 0 : 1;
            ids[std::exchange(row.id, id)] = id;
            rows.put(std::move(row));
        }
        whole.*member = std::move(rows);
    });
    retarget(whole, [&](const ElementRef& target) {
        const auto found = ids.find(target);
        return found == ids.end() ? target : found->second;
    });
    return whole;
}

class RemainderWriter {
public:
    RemainderWriter(const Scenario& whole, const Scenario& read)
        : m_whole(whole), m_read(read), m_ofWhole(contextOf(whole)), m_ofRead(contextOf(read)),
          m_byName(namingContextOf(read))
    {
        forEachTable([&]<class Row>(const char* key, Table<Row> Scenario::*member) {
            if (needsNoLabel<Row>)
                return;
            for (const Row& row : whole.*member)
                m_ofWhole.names.add(row.id, {labelOf(key, row.id.value)});
            for (const Row& row : read.*member)
                m_ofRead.names.add(row.id, {labelOf(key, row.id.value)});
        });
    }

    Records run()
    {
        forEachTable([&](const char* key, auto member) { this->compareRows(key, member); });
        Records records;
        if (const Scenario now = restOf(m_whole), then = restOf(m_read); now != then) {
            yaml::Context byName = m_byName;
            records.changes = changesBetween(treeOf(then, m_ofRead), treeOf(now, m_ofWhole),
                                             treeOf(then, byName));
            noteMentions(records.changes);
        }
        forEachTable([&](const char* key, auto member) {
            records.tables[key] = this->anchoredRows(key, m_read.*member);
        });
        return records;
    }

private:
    template <class Row>
    void compareRows(const char* key, Table<Row> Scenario::*member)
    {
        const Table<Row>& now = m_whole.*member;
        const Table<Row>& then = m_read.*member;
        for (const auto id : now.changedSince(then)) {
            RowRecord record{.id = id.value, .gone = !now.contains(id)};
            if (!then.contains(id)) {
                record.added = treeOf(now[id], m_ofWhole);
                noteMentions(*record.added);
                if (const int position = *now.positionOf(id); position > 0) {
                    record.after = now.atPosition(position - 1).id.value;
                    m_mentioned.insert(labelOf(key, *record.after));
                }
            } else if (!record.gone) {
                record.changes =
                    changesBetween(treeOf(then[id], m_ofRead), treeOf(now[id], m_ofWhole),
                                   treeOf(then[id], m_byName));
                noteMentions(record.changes);
            }
            if (record.added || record.gone || !record.changes.empty())
                m_rows[key][id.value] = std::move(record);
        }
    }

    void noteMentions(const YamlNode& node)
    {
        if (node.isScalar())
            m_mentioned.insert(node.text);
        for (const YamlNode& child : node.children)
            noteMentions(child);
    }

    void noteMentions(const TreeChanges& changes)
    {
        for (const TreeChange& change : changes) {
            if (change.now)
                noteMentions(*change.now);
        }
    }

    template <class Row>
    std::vector<RowRecord> anchoredRows(const char* key, const Table<Row>& rows)
    {
        std::map<int, RowRecord>& records = m_rows[key];
        for (int position = 0; !isNumbered<Row> && position < rows.size(); ++position) {
            const int id = rows.atPosition(position).id.value;
            if (!records.contains(id) && !m_mentioned.contains(labelOf(key, id)))
                continue;
            RowRecord& record = records[id];
            record.id = id;
            record.rowCount = rows.size();
            for (const int at : {position - 1, position, position + 1}) {
                record.near << (at < 0 || at == rows.size()
                                    ? "end"
                                    : fingerprintOf(treeOf(rows.atPosition(at), m_byName)));
            }
        }
        std::vector<RowRecord> listed;
        for (auto& [id, record] : records)
            listed.push_back(std::move(record));
        return listed;
    }

    const Scenario& m_whole;
    const Scenario& m_read;
    yaml::Context m_ofWhole;
    yaml::Context m_ofRead;
    yaml::Context m_byName;
    std::map<QByteArray, std::map<int, RowRecord>> m_rows;
    QSet<QByteArray> m_mentioned; ///< Every text in the changes, and so every label.
};

} // namespace
} // namespace sortie::remainder

namespace sortie {

QByteArray remainderOf(const Scenario& whole, const Scenario& written, const Scenario& read)
{
    using namespace remainder;
    Scenario sameEncoding = read;
    sameEncoding.encoding = whole.encoding;
    Records records = RemainderWriter(withIdsOfFile(whole, written, read), sameEncoding).run();
    if (whole.encoding != read.encoding)
        records.encoding = whole.encoding.name;
    return textOf(std::move(records));
}

} // namespace sortie
