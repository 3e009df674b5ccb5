#pragma once

#include "core/model/geometry.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace sortie {

/// A value for each cell. Copies share every row that neither has changed.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height) : m_width(width), m_height(height), m_rows(height, newRow()) {}

    [[nodiscard]] CellRect rect() const { return {0, 0, m_width, m_height}; }

    [[nodiscard]] bool contains(Cell cell) const
    {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(m_width)
               && static_cast<unsigned>(cell.y) < static_cast<unsigned>(m_height);
    }

    /// A blank value outside the grid.
    [[nodiscard]] const T& at(Cell cell) const
    {
        return contains(cell) ? m_rows[cell.y].get()[cell.x] : blank;
    }

    /// The cell must be inside.
    T& edit(Cell cell)
    {
        auto& row = m_rows[cell.y];
        if (row.use_count() > 1) {
            auto own = newRow();
            std::copy_n(row.get(), m_width, own.get());
            row = std::move(own);
        }
        return row.get()[cell.x];
    }

    /// Whether that row is the same in both, so that a view need not redraw it.
    [[nodiscard]] bool hasSameRow(const Grid& other, int y) const
    {
        const T* row = m_rows[y].get();
        return row == other.m_rows[y].get()
               || std::equal(row, row + m_width, other.m_rows[y].get());
    }

    bool operator==(const Grid& other) const
    {
        bool same = rect() == other.rect();
        for (int y = 0; same && y < m_height; ++y)
            same = hasSameRow(other, y);
        return same;
    }

private:
    using Row = std::shared_ptr<T[]>;

    static constexpr T blank{};

    [[nodiscard]] Row newRow() const { return Row(new T[m_width]()); }

    int m_width = 0;
    int m_height = 0;
    std::vector<Row> m_rows;
};

} // namespace sortie
