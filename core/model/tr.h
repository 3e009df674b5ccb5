#pragma once

#include <QCoreApplication>
#include <QString>

namespace sortie {

/// English text in a table, translated when it is shown. Make one with Tr::mark.
struct Translatable {
    const char* source = "";

    [[nodiscard]] QString text() const { return QCoreApplication::translate("sortie::Tr", source); }
};

/// The one translation context, so that a phrase reads the same everywhere.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(sortie::Tr)

public:
    static constexpr Translatable mark(const char* source) { return {source}; }
};

} // namespace sortie
