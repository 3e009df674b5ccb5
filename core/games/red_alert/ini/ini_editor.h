#pragma once

#include "core/games/red_alert/ini/ini.h"

#include <map>

namespace sortie::red_alert {

/// Changes single lines of a file and leaves every other byte alone. Lines keep the numbers that
/// they had before the first change.
class IniEditor {
public:
    explicit IniEditor(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    /// Keeps the line's indentation, the blanks around its `=` and its comment.
    void replace(const IniEntry& entry, const QByteArray& key, const QByteArray& value);
    void remove(const IniEntry& entry) { m_edits[entry.line].removed = true; }
    /// Turns the line into a comment.
    void disable(const IniEntry& entry) { m_edits[entry.line].disabled = true; }
    /// Goes after what was inserted there before.
    void insertAfter(int line, const QByteArray& text) { m_edits[line].after.append(text); }

    [[nodiscard]] QByteArray result() const;

private:
    struct LineEdit {
        const IniEntry* entry = nullptr; ///< Set when the key and the value replace its own.
        QByteArray key;
        QByteArray value;
        bool removed = false;
        bool disabled = false;
        QByteArrayList after;

        [[nodiscard]] QByteArray applied(QByteArray line) const;
    };

    QByteArray m_bytes;
    std::map<int, LineEdit> m_edits;
};

} // namespace sortie::red_alert
