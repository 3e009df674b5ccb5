#pragma once

#include "editor/workbench/action_registry.h"

#include <QTreeWidget>

class QLineEdit;

namespace sortie {

/// Actions with their menus and keys, narrowed by a search field.
class ActionList : public QTreeWidget {
public:
    enum class Lists : std::uint8_t { All, Enabled };

    ActionList(const ActionRegistry& actions, Lists lists);

    /// The caller places it. Its arrow keys move through the list.
    [[nodiscard]] QLineEdit* searchField() const { return m_search; }
    [[nodiscard]] const ActionRegistry::Entry* currentEntry() const;
    void showKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] const ActionRegistry::Entry* entryOf(const QTreeWidgetItem* item) const;
    void narrow(const QString& search);

    const ActionRegistry& m_actions;
    QLineEdit* m_search;
};

} // namespace sortie
