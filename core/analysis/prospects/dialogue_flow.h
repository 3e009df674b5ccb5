#pragma once

#include "core/model/dialogue.h"

#include <QHash>

#include <algorithm>

namespace sortie::prospects {

/// Where the jumps of a dialogue lead. The position after the last line is its end.
class DialogueFlow {
public:
    explicit DialogueFlow(const Dialogue& dialogue) : m_end(dialogue.lines.size())
    {
        for (size_t position = m_end; position-- > 0;)
            m_labelled.insert(dialogue.lines[position].label.bytes, position);
    }

    /// The first line with that label, or the end.
    [[nodiscard]] size_t lineOf(const Text& label) const
    {
        return m_labelled.value(label.bytes, m_end);
    }

    [[nodiscard]] size_t lineAfter(size_t position, const DialogueJump& jump) const
    {
        if (jump.ends)
            return m_end;
        return jump.label.isEmpty() ? position + 1 : lineOf(jump.label);
    }

    /// Whether it can come to the line's own jump, which is taken when no choice is offered.
    static bool mayOfferNoChoice(const DialogueLine& line)
    {
        return std::ranges::none_of(line.choices, &Clauses::empty, &DialogueChoice::conditions);
    }

private:
    size_t m_end;
    QHash<QByteArray, size_t> m_labelled;
};

} // namespace sortie::prospects
