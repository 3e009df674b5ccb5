#include "core/games/red_alert/ini/ini_editor.h"

#include <utility>

namespace sortie::red_alert {

void IniEditor::replace(const IniEntry& entry, const QByteArray& key, const QByteArray& value)
{
    if (key == entry.key && value == entry.value)
        return;
    LineEdit& edit = m_edits[entry.line];
    edit.entry = &entry;
    edit.key = key;
    edit.value = value;
}

QByteArray IniEditor::LineEdit::applied(QByteArray line) const
{
    if (removed)
        return {};
    if (entry) {
        const bool hasReturn = line.endsWith("\r\n");
        line.replace('\r', "");
        line.replace(entry->length - entry->value.size(), entry->value.size(), value);
        line.replace(line.indexOf(entry->key), entry->key.size(), key);
        if (hasReturn)
            line.insert(line.size() - 1, '\r');
    }
    return disabled ? ';' + line : line;
}

QByteArray IniEditor::result() const
{
    const qsizetype firstBreak = m_bytes.indexOf('\n');
    const bool isBare = firstBreak >= 0 && !m_bytes.first(firstBreak).endsWith('\r');
    const QByteArray lineEnd = isBare ? "\n" : "\r\n";

    QByteArray result;
    qsizetype at = 0;
    int line = 0;
    const auto nextLine = [&] {
        const qsizetype end = m_bytes.indexOf('\n', at);
        const qsizetype start = std::exchange(at, end < 0 ? m_bytes.size() : end + 1);
        ++line;
        return m_bytes.sliced(start, at - start);
    };
    for (const auto& [number, edit] : m_edits) {
        while (line + 1 < number)
            result += nextLine();
        if (line < number)
            result += edit.applied(nextLine());
        for (const QByteArray& text : edit.after) {
            if (!result.isEmpty() && !result.endsWith('\n'))
                result += lineEnd;
            result += text + lineEnd;
        }
    }
    return result + m_bytes.sliced(at);
}

} // namespace sortie::red_alert
