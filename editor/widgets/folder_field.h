#pragma once

#include <QString>

#include <functional>

class QFormLayout;

namespace sortie {

/// A path with a button that browses for it, and a line under them that says what it holds.
void addFolderField(QFormLayout& form, const QString& title, const QString& folder,
                    QString (*summaryOf)(const QString& folder),
                    std::function<void(const QString& folder)> chosen);

} // namespace sortie
