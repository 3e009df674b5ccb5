#include "core/analysis/diff/facts.h"

#include "core/model/overloaded.h"

#include <QLocale>

namespace sortie {
namespace {

QString clauseFact(const Sentences& sentences, const Clause& clause)
{
    return clause.enabled ? sentences.clause(clause)
                          : Tr::tr("%1 (disabled)").arg(sentences.clause(clause));
}

/// Compares two lists of clauses as a text is compared line by line.
class ClauseComparison {
public:
    ClauseComparison(const Sentences& before, const Sentences& after, QString label,
                     const Clauses& earlier, const Clauses& later)
        : m_before(before), m_after(after), m_label(std::move(label)), m_earlier(earlier),
          m_later(later)
    {
    }

    QStringList changes()
    {
        size_t from = 0;
        size_t to = 0;
        while (from < m_earlier.size() || to < m_later.size()) {
            const auto [nextFrom, nextTo] = nextEqualPair(from, to);
            for (; from < nextFrom && to < nextTo; ++from, ++to)
                noteChange(m_earlier[from], to);
            for (; from < nextFrom; ++from)
                m_lines << Tr::tr("%1 removed: %2")
                               .arg(m_label.arg(from + 1), clauseFact(m_before, m_earlier[from]));
            for (; to < nextTo; ++to)
                m_lines << Tr::tr("%1 added: %2")
                               .arg(m_label.arg(to + 1), clauseFact(m_after, m_later[to]));
            ++from;
            ++to;
        }
        return m_lines;
    }

private:
    /// The nearest clauses from there on that are the same, or the ends of the lists.
    [[nodiscard]] std::pair<size_t, size_t> nextEqualPair(size_t from, size_t to) const
    {
        constexpr size_t farthest = 128;
        for (size_t distance = 0; distance < farthest; ++distance) {
            for (size_t skipped = 0; skipped <= distance; ++skipped) {
                const size_t a = from + skipped;
                const size_t b = to + distance - skipped;
                if (a < m_earlier.size() && b < m_later.size() && m_earlier[a] == m_later[b])
                    return {a, b};
            }
        }
        return {m_earlier.size(), m_later.size()};
    }

    void noteChange(const Clause& old, size_t position)
    {
        const Clause& now = m_later[position];
        const Entry* entry = findEntry(now.word);
        const QString place = m_label.arg(position + 1);
        if (!entry || old.word != now.word || old.enabled != now.enabled
            || old.arguments.size() != entry->parameters.size()
            || now.arguments.size() != old.arguments.size()) {
            m_lines << Tr::tr("%1: %2").arg(
                place, changeText(clauseFact(m_before, old), clauseFact(m_after, now)));
            return;
        }
        const bool isOnlyOne = std::ranges::count(m_later, now.word, &Clause::word) == 1;
        for (size_t index = 0; index < now.arguments.size(); ++index) {
            if (old.arguments[index] == now.arguments[index])
                continue;
            const Parameter& parameter = entry->parameters[index];
            QStringList words{entry->key};
            if (entry->parameters.size() > 1)
                words << parameter.key;
            words << changeText(m_before.argument(parameter, old.arguments[index]),
                                m_after.argument(parameter, now.arguments[index]));
            m_lines << (isOnlyOne ? words.join(' ') : Tr::tr("%1: %2").arg(place, words.join(' ')));
        }
    }

    const Sentences& m_before;
    const Sentences& m_after;
    QString m_label;
    const Clauses& m_earlier;
    const Clauses& m_later;
    QStringList m_lines;
};

/// Calls `visit(label, earlier, later)` once for each label of either, with an empty stand-in for
/// what one lacks.
template <class Fact, class Visit>
void forEachLabel(const std::vector<Fact>& earlier, const std::vector<Fact>& later, Visit visit)
{
    static const Fact none;
    QHash<QString, std::pair<const Fact*, const Fact*>> pairs;
    QStringList labels;
    for (const auto* side : {&later, &earlier}) {
        for (const Fact& fact : *side) {
            if (!pairs.contains(fact.label)) {
                labels << fact.label;
                pairs.insert(fact.label, {&none, &none});
            }
            (side == &later ? pairs[fact.label].second : pairs[fact.label].first) = &fact;
        }
    }
    for (const QString& label : labels)
        visit(label, *pairs[label].first, *pairs[label].second);
}

} // namespace

void Facts::addNumber(const QString& label, std::optional<std::int64_t> number)
{
    add(label, number ? QString::number(*number) : Tr::tr("default"));
}

void Facts::addProperties(const Sentences& sentences, const Properties& properties)
{
    const Scenario& scenario = sentences.scenario();
    for (const Property& property : properties) {
        add(Tr::tr("property %1").arg(scenario.shown(property.name)),
            std::visit(
                Overloaded{
                    [&](const Text& text) { return Tr::tr("“%1”").arg(scenario.shown(text)); },
                    [](bool on) { return on ? Tr::tr("yes") : Tr::tr("no"); },
                    [](std::int64_t number) { return QString::number(number); },
                    [](double number) {
                        return QString::number(number, 'g', QLocale::FloatingPointShortest);
                    },
                    [](Colour colour) { return colourFact(colour); },
                    [&]<class Tag>(Id<Tag> id) { return sentences.name(id); },
                },
                property.value));
    }
}

QString Facts::fingerprint(const Sentences& sentences) const
{
    QStringList parts;
    for (const Value& value : values)
        parts << value.text;
    for (const List& list : lists) {
        for (const Clause& clause : list.clauses)
            parts << clauseFact(sentences, clause);
    }
    return parts.join('\n');
}

QString colourFact(Colour colour)
{
    return QString("#%1").arg(colour.rgb, 6, 16, QChar('0'));
}

QString changeText(const QString& before, const QString& after)
{
    constexpr qsizetype longest = 90;
    constexpr qsizetype lead = 20;
    const auto same = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype start =
        std::max(before.size(), after.size()) > longest && same > 2 * lead ? same - lead : 0;
    const auto cut = [&](const QString& text) -> QString {
        if (text.isEmpty())
            return Tr::tr("(none)");
        return (start > 0 ? "…" : "") + text.mid(start, longest)
               + (text.size() > start + longest ? "…" : "");
    };
    return cut(before) + " → " + cut(after);
}

QStringList changesBetween(const Facts& earlier, const Facts& later, const Sentences& before,
                           const Sentences& after)
{
    QStringList lines;
    forEachLabel(earlier.values, later.values,
                 [&](const QString& label, const Facts::Value& old, const Facts::Value& now) {
                     if (old.text != now.text)
                         lines << label + ' ' + changeText(old.text, now.text);
                 });
    forEachLabel(
        earlier.lists, later.lists,
        [&](const QString& label, const Facts::List& old, const Facts::List& now) {
            lines << ClauseComparison(before, after, label, old.clauses, now.clauses).changes();
        });
    return lines;
}

} // namespace sortie
