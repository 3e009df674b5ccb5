#include "core/games/starcraft/text/merge.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <deque>
#include <vector>

namespace sortie {
namespace {

enum class Grain : std::uint8_t { Triggers, Lines };

struct TextPieces {
    TextPieces(const QString& text, Grain grain)
    {
        static const QRegularExpression trigger(R"((?m)^(?=\h*(Trigger|Briefing)\h*\())");
        static const QRegularExpression line("(?m)^");
        static const QRegularExpression layout(R"((?m)^\s*//-+//$|\s)");
        texts = text.split(grain == Grain::Triggers ? trigger : line, Qt::SkipEmptyParts);
        for (QString key : std::as_const(texts))
            keys << key.remove(layout);
    }

    QStringList texts;
    QStringList keys; ///< Without spaces and dividing lines.
};

constexpr qsizetype unpaired = -1;

/// For each later piece, the earlier one that it was. Equal ones pair up even if they have moved.
std::vector<qsizetype> originsOf(const QStringList& earlier, const QStringList& later)
{
    const qsizetype head = std::ranges::mismatch(earlier, later).in1 - earlier.begin();
    const qsizetype tail =
        std::mismatch(earlier.rbegin(), earlier.rend() - head, later.rbegin(), later.rend() - head)
            .first
        - earlier.rbegin();
    QHash<QString, std::deque<qsizetype>> waiting;
    for (qsizetype piece = head; piece < earlier.size() - tail; ++piece)
        waiting[earlier[piece]].push_back(piece);

    std::vector<qsizetype> origins(later.size(), unpaired);
    std::vector<bool> taken(earlier.size());
    for (qsizetype piece = 0; piece < later.size(); ++piece) {
        if (piece < head || piece >= later.size() - tail) {
            origins[piece] = piece < head ? piece : piece + earlier.size() - later.size();
        } else if (auto& equal = waiting[later[piece]]; !equal.empty()) {
            origins[piece] = equal.front();
            equal.pop_front();
        }
        if (origins[piece] != unpaired)
            taken[origins[piece]] = true;
    }
    // An edited piece follows the same one as before.
    qsizetype next = 0;
    for (qsizetype& origin : origins) {
        if (origin == unpaired && next < earlier.size() && !taken[next])
            taken[origin = next] = true;
        next = origin == unpaired ? next : origin + 1;
    }
    return origins;
}

/// The pieces come in the order of `typed`, unless `after` has moved them.
class TextMerge {
public:
    TextMerge(const QString& before, const QString& after, const QString& typed, Grain grain)
        : m_grain(grain), m_before(before, grain), m_after(after, grain), m_typed(typed, grain)
    {
    }

    MergedText run()
    {
        const Side edited = sideOf(m_after);
        const Side typed = sideOf(m_typed);
        addText(typed.added.front());
        addText(edited.added.front());
        const Side& leading = std::ranges::is_sorted(edited.order) ? typed : edited;
        std::vector<qsizetype> order = leading.order;
        for (qsizetype piece = 0; piece < m_before.keys.size(); ++piece) {
            if (leading.places[piece] == unpaired)
                order.insert(piece == 0 ? order.begin() : std::ranges::find(order, piece - 1) + 1,
                             piece);
        }
        for (const qsizetype piece : order) {
            addPiece(piece, edited.places[piece], typed.places[piece]);
            addText(typed.added[piece + 1]);
            addText(edited.added[piece + 1]);
        }
        return m_result;
    }

private:
    /// What one of the two later texts has made of the earlier pieces.
    struct Side {
        std::vector<qsizetype> places; ///< Of each, in that text.
        std::vector<qsizetype> order;  ///< Those that it has kept.
        QStringList added;             ///< At the start, and then after each.
    };

    [[nodiscard]] Side sideOf(const TextPieces& later) const
    {
        Side side{
            std::vector(m_before.keys.size(), unpaired), {}, QStringList(m_before.keys.size() + 1)};
        const std::vector<qsizetype> origins = originsOf(m_before.keys, later.keys);
        for (qsizetype piece = 0; piece < later.keys.size(); ++piece) {
            if (origins[piece] == unpaired) {
                side.added[side.order.empty() ? 0 : side.order.back() + 1] += later.texts[piece];
            } else {
                side.places[origins[piece]] = piece;
                side.order.push_back(origins[piece]);
            }
        }
        return side;
    }

    void addText(const QString& text)
    {
        if (!text.isEmpty() && !m_result.text.isEmpty() && !m_result.text.endsWith('\n'))
            m_result.text += '\n';
        m_result.text += text;
    }

    void addPiece(qsizetype piece, qsizetype inAfter, qsizetype inTyped)
    {
        const auto isSame = [&](const TextPieces& later, qsizetype place) {
            return place != unpaired && later.keys[place] == m_before.keys[piece];
        };
        const QString edited = m_after.texts.value(inAfter);
        const QString typed = m_typed.texts.value(inTyped);
        if (isSame(m_after, inAfter) || m_after.keys.value(inAfter) == m_typed.keys.value(inTyped))
            return addText(typed);
        if (isSame(m_typed, inTyped))
            return addText(edited);
        const MergedText merged =
            m_grain == Grain::Triggers && inAfter != unpaired && inTyped != unpaired
                ? TextMerge(m_before.texts[piece], edited, typed, Grain::Lines).run()
                : MergedText{typed, true};
        addText(merged.text);
        m_result.clashes = m_result.clashes || merged.clashes;
    }

    Grain m_grain;
    TextPieces m_before;
    TextPieces m_after;
    TextPieces m_typed;
    MergedText m_result;
};

} // namespace

MergedText mergedTriggerText(const QString& before, const QString& after, const QString& typed)
{
    return TextMerge(before, after, typed, Grain::Triggers).run();
}

} // namespace sortie
