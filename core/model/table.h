#pragma once

#include <QHash>
#include <QList>

#include <algorithm>
#include <iterator>
#include <memory>
#include <optional>
#include <vector>

namespace sortie {

/// An ordered list of rows that each have an `id`. Copies share their rows, so that a copy of a
/// scenario is cheap, and comparing two copies looks only at the rows that were edited.
template <class Row>
class Table {
    using Rows = QList<std::shared_ptr<Row>>;

public:
    using RowId = decltype(Row::id);

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Row;
        using difference_type = qsizetype;
        using pointer = const Row*;
        using reference = const Row&;

        Iterator() = default;
        explicit Iterator(const std::shared_ptr<Row>* at) : m_at(at) {}

        const Row& operator*() const { return **m_at; }
        const Row* operator->() const { return m_at->get(); }
        Iterator operator++(int) { return Iterator(m_at++); }
        bool operator==(const Iterator&) const = default;

        Iterator& operator++()
        {
            ++m_at;
            return *this;
        }

    private:
        const std::shared_ptr<Row>* m_at = nullptr;
    };

    [[nodiscard]] Iterator begin() const { return Iterator(m_rows.constData()); }
    [[nodiscard]] Iterator end() const { return Iterator(m_rows.constData() + m_rows.size()); }
    [[nodiscard]] int size() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] bool isEmpty() const { return m_rows.isEmpty(); }
    [[nodiscard]] bool contains(RowId id) const { return m_positions.contains(id); }
    [[nodiscard]] const Row& atPosition(int position) const { return *m_rows.at(position); }

    [[nodiscard]] std::optional<int> positionOf(RowId id) const
    {
        const auto found = m_positions.constFind(id);
        return found == m_positions.cend() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] const Row* find(RowId id) const
    {
        const auto position = positionOf(id);
        return position ? &atPosition(*position) : nullptr;
    }

    /// The row must exist.
    const Row& operator[](RowId id) const { return atPosition(positionOf(id).value()); }

    /// The row must exist. Do not write through the result after the table has been copied.
    Row& edit(RowId id)
    {
        auto& row = m_rows[positionOf(id).value()];
        if (row.use_count() > 1)
            row = std::make_shared<Row>(*row);
        return *row;
    }

    /// Appends the row under a new id.
    RowId add(Row row)
    {
        const RowId id = row.id = RowId{m_nextId};
        put(std::move(row));
        return id;
    }

    /// Replaces the row with the same id, or appends this one under the id that it has.
    void put(Row row)
    {
        const RowId id = row.id;
        auto shared = std::make_shared<Row>(std::move(row));
        if (const auto position = positionOf(id)) {
            m_rows[*position] = std::move(shared);
            return;
        }
        m_nextId = std::max(m_nextId, id.value + 1);
        m_positions.insert(id, size());
        m_rows.append(std::move(shared));
    }

    template <class Predicate>
    void removeIf(Predicate matches)
    {
        if (m_rows.removeIf([&](const auto& row) { return matches(std::as_const(*row)); }) > 0)
            reindex();
    }

    void remove(RowId id)
    {
        removeIf([id](const Row& row) { return row.id == id; });
    }

    void move(RowId id, int position)
    {
        m_rows.move(positionOf(id).value(), position);
        reindex();
    }

    template <class Less>
    void sort(Less less)
    {
        std::stable_sort(m_rows.begin(), m_rows.end(),
                         [&](const auto& a, const auto& b) { return less(*a, *b); });
        reindex();
    }

    /// Whether both hold the same ids in the same order.
    [[nodiscard]] bool hasSameOrderAs(const Table& other) const
    {
        return allPairs(other, [](const Row& a, const Row& b) { return a.id == b.id; });
    }

    /// The rows that were edited, added or removed since `before`.
    [[nodiscard]] std::vector<RowId> changedSince(const Table& before) const
    {
        std::vector<RowId> changed;
        if (m_rows.isSharedWith(before.m_rows))
            return changed;
        for (int position = 0; position < size(); ++position) {
            if (position < before.size() && m_rows.at(position) == before.m_rows.at(position))
                continue;
            const Row& row = atPosition(position);
            const Row* old = before.find(row.id);
            if (!old || (old != &row && *old != row))
                changed.push_back(row.id);
        }
        if (!m_positions.isSharedWith(before.m_positions)) {
            for (const Row& old : before) {
                if (!contains(old.id))
                    changed.push_back(old.id);
            }
        }
        return changed;
    }

    bool operator==(const Table& other) const { return allPairs(other, std::equal_to<>()); }

private:
    template <class Same>
    [[nodiscard]] bool allPairs(const Table& other, Same same) const
    {
        return m_rows.isSharedWith(other.m_rows)
               || std::equal(m_rows.begin(), m_rows.end(), other.m_rows.begin(), other.m_rows.end(),
                             [&](const auto& a, const auto& b) { return a == b || same(*a, *b); });
    }

    void reindex()
    {
        m_positions.clear();
        m_positions.reserve(size());
        for (int position = 0; position < size(); ++position)
            m_positions.insert(atPosition(position).id, position);
    }

    Rows m_rows;
    QHash<RowId, int> m_positions;
    int m_nextId = 0;
};

/// Calls `visit` for each row of a table. Rows that it leaves equal stay shared.
template <class Row, class Visit>
void editEveryRow(Table<Row>& rows, Visit visit)
{
    for (const Row& row : Table<Row>(rows)) {
        Row edited = row;
        visit(edited);
        if (edited != row)
            rows.put(std::move(edited));
    }
}

} // namespace sortie
