#pragma once

#include "core/rules/vocabulary/sentences.h"
#include "editor/document/change.h"

#include <QIcon>
#include <QStringList>

#include <optional>
#include <vector>

namespace sortie {

class Document;

/// A column between the name and the state.
struct TableColumn {
    QString title;
    int width = 0; ///< In characters; 0 takes what is left.
};

/// Rows under a heading, or at the top level when that is empty.
struct TableGroup {
    QString title;
    std::vector<ElementRef> rows;

    bool operator==(const TableGroup&) const = default;
};

/// What one table shows of a scenario. The name, the live state and the number are every table's.
class TableSource {
public:
    virtual ~TableSource() = default;

    [[nodiscard]] virtual std::vector<TableColumn> columns() const = 0;
    [[nodiscard]] virtual std::vector<TableGroup> groups(const Document& document) = 0;

    /// One for each of columns(). Any further ones are searched but not shown.
    [[nodiscard]] virtual QStringList texts(const Document& document, const ElementRef& row) = 0;
    [[nodiscard]] virtual QIcon icon(Document& document, const ElementRef& row) const = 0;

    /// The rows that read differently now, or none when that may be any, or the groups changed.
    [[nodiscard]] virtual std::optional<std::vector<ElementRef>>
    changedRows(const Change& /*change*/, const Scenario& /*now*/) const
    {
        return std::nullopt;
    }
};

} // namespace sortie
