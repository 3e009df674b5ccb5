#pragma once

#include "editor/workbench/specs.h"

#include <QAction>

namespace sortie {

class Preferences;

/// Every action of the editor, with the keys that the user has given it.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action;
    };

    ActionRegistry(QWidget& window, Preferences& preferences);

    QAction* add(ActionSpec spec, std::function<void()> run);
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    [[nodiscard]] const Entry* find(const QByteArray& id) const;

    /// See Workbench::moveActionBefore.
    void moveBefore(const QByteArray& id, const QByteArray& other);

    /// Hides what does not suit the game, and disables what cannot be done now.
    void refresh(const std::optional<RulesetRef>& game, Mode mode);

    void rebind(const QByteArray& id, const QKeySequence& keys);

    /// Another action that has those keys and can be available at the same time as this one.
    [[nodiscard]] const Entry* rivalOf(const QByteArray& id, const QKeySequence& keys) const;

private:
    QWidget& m_window;
    Preferences& m_preferences;
    std::vector<Entry> m_entries;
};

QString menuTitle(Menu menu);

/// A title without its mnemonic and its dots.
QString plainTitle(const QString& title);

} // namespace sortie
