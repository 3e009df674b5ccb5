#include "core/games/starcraft/text/merge.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace sortie {
namespace {

/// A text, cut before each trigger.
struct TriggerBlocks {
    explicit TriggerBlocks(const QString& text)
    {
        static const QRegularExpression start(R"((?m)^(?=\h*(Trigger|Briefing)\h*\())");
        static const QRegularExpression layout(R"((?m)^\s*//-+//$|\s)");
        texts = text.split(start, Qt::SkipEmptyParts);
        for (QString key : std::as_const(texts))
            keys << key.remove(layout);
    }

    QStringList texts;
    QStringList keys; ///< Without spaces and dividing lines.
};

/// How many blocks two texts share at their start, and then at their end.
std::pair<qsizetype, qsizetype> sharedEndsOf(const QStringList& one, const QStringList& other)
{
    const auto head = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto tail =
        std::mismatch(one.rbegin(), one.rend() - head, other.rbegin(), other.rend() - head).first
        - one.rbegin();
    return {head, tail};
}

class TextMerge {
public:
    TextMerge(const QString& before, const QString& typed) : m_before(before), m_typed(typed) {}

    std::optional<QString> with(const TriggerBlocks& after)
    {
        const auto [head, tail] = sharedEndsOf(m_before.keys, after.keys);
        const qsizetype end = m_before.keys.size() - tail;
        const bool keepsPlaces = after.keys.size() == m_before.keys.size();
        for (qsizetype block = head; block < end; ++block) {
            if (keepsPlaces && m_before.keys[block] == after.keys[block])
                continue;
            const auto place = placeInTyped(block);
            if (!place)
                return std::nullopt;
            m_typed.texts[*place] = keepsPlaces ? after.texts[block] : QString();
        }
        const QString added = after.texts.mid(head, after.texts.size() - tail - head).join("");
        if (!keepsPlaces && !added.isEmpty())
            insertBefore(head, added);
        return m_typed.texts.join("");
    }

private:
    /// None if that trigger was typed over.
    [[nodiscard]] std::optional<qsizetype> placeInTyped(qsizetype block) const
    {
        const auto [head, tail] = m_untouched;
        if (block < head)
            return block;
        if (block >= m_before.keys.size() - tail)
            return block + m_typed.keys.size() - m_before.keys.size();
        const QString& key = m_before.keys[block];
        const bool isPlain = m_before.keys.count(key) == 1 && m_typed.keys.count(key) == 1;
        return isPlain ? std::optional(m_typed.keys.indexOf(key)) : std::nullopt;
    }

    void insertBefore(qsizetype block, const QString& text)
    {
        for (; block < m_before.keys.size(); ++block) {
            if (const auto place = placeInTyped(block)) {
                m_typed.texts[*place].prepend(text);
                return;
            }
        }
        m_typed.texts << '\n' + text;
    }

    TriggerBlocks m_before;
    TriggerBlocks m_typed;
    std::pair<qsizetype, qsizetype> m_untouched = sharedEndsOf(m_before.keys, m_typed.keys);
};

} // namespace

std::optional<QString> mergedTriggerText(const QString& before, const QString& after,
                                         const QString& typed)
{
    return TextMerge(before, typed).with(TriggerBlocks(after));
}

} // namespace sortie
