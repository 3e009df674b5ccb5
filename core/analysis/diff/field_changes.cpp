#include "core/analysis/diff/field_changes.h"

#include <QCryptographicHash>
#include <QScopedValueRollback>

namespace sortie {
namespace {

/// What one item of a collection is called. Any other goes by the collection's key.
struct ItemLabel {
    const char* key;
    Translatable label; ///< With %1 for the item's number or key.
    std::optional<Role> role{};
};

constexpr std::array itemLabels{
    ItemLabel{"when", Tr::mark("event %1"), Role::Condition},
    ItemLabel{"unused-event", Tr::mark("unused event %1"), Role::Condition},
    ItemLabel{"if", Tr::mark("condition %1"), Role::Condition},
    ItemLabel{"do", Tr::mark("action %1"), Role::Action},
    ItemLabel{"unused-action", Tr::mark("unused action %1"), Role::Action},
    ItemLabel{"on-init", Tr::mark("action %1 when added"), Role::Action},
    ItemLabel{"on-leave", Tr::mark("action %1 on leaving"), Role::Action},
    ItemLabel{"on-clean-up", Tr::mark("action %1 afterwards"), Role::Action},
    ItemLabel{"script", Tr::mark("step %1"), Role::Step},
    ItemLabel{"briefing", Tr::mark("briefing %1")},
    ItemLabel{"buildings", Tr::mark("building %1")},
    ItemLabel{"choices", Tr::mark("choice %1")},
    ItemLabel{"forces", Tr::mark("Force %1")},
    ItemLabel{"layers", Tr::mark("layer %1")},
    ItemLabel{"lines", Tr::mark("line %1")},
    ItemLabel{"messages", Tr::mark("message %1")},
    ItemLabel{"players", Tr::mark("Player %1")},
    ItemLabel{"properties", Tr::mark("property %1")},
    ItemLabel{"sheets", Tr::mark("tile sheet %1")},
    ItemLabel{"types", Tr::mark("type %1")},
};

const ItemLabel* itemLabelOf(const QByteArray& key)
{
    const auto found =
        std::ranges::find_if(itemLabels, [&](const ItemLabel& each) { return key == each.key; });
    return found == itemLabels.end() ? nullptr : &*found;
}

QString spaced(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + ' ' + second;
}

bool isPlainValue(const YamlNode& node)
{
    return node.isScalar() || node.isNull();
}

QString nodeText(const YamlNode& node)
{
    if (node.binary)
        return bytesText(node.text);
    if (node.isScalar()) {
        const QString text = QString::fromUtf8(node.text);
        if (node.quoted || (node.key == "text" && !text.isEmpty()))
            return Tr::tr("“%1”").arg(text);
        return text == "true" ? Tr::tr("yes") : text == "false" ? Tr::tr("no") : text;
    }
    QStringList parts;
    bool isTuple = node.kind == YamlNode::Kind::List && node.layout == YamlNode::Layout::OneLine;
    for (const YamlNode& child : node.children) {
        const QString text = nodeText(child);
        parts << spaced(QString::fromUtf8(child.key),
                        child.children.size() > 1 ? '(' + text + ')' : text);
        if (isTuple)
            std::ignore = child.text.toDouble(&isTuple);
    }
    return parts.join(isTuple ? "," : Tr::tr(", ", "between items"));
}

/// One place in one of the two trees.
struct Branch {
    const YamlNode& value;
    const YamlNode& shape;
    bool isShapeOwn = true; ///< The shape was spelt from this very part, not from a list's first.

    [[nodiscard]] Branch item(size_t position) const
    {
        static const YamlNode none;
        return {position < value.children.size() ? value.children[position] : none,
                shape.children.empty() ? none : shape.children.front(),
                isShapeOwn && position == 0};
    }
};

/// What a key that one side leaves out holds there. A shape has the true value of a plain field,
/// but a blank for an optional one, and a word such as `$name` for the rest.
QString unsaidText(const Branch& lacking, const Branch& having)
{
    const QByteArray& shape = having.shape.text;
    if (!having.shape.isScalar() || (shape.startsWith('$') && shape != "$word"))
        return {};
    const bool isPlain = lacking.isShapeOwn && having.isShapeOwn && lacking.shape.isScalar()
                         && shape == having.value.text && shape != lacking.shape.text;
    if (isPlain)
        return nodeText(lacking.shape);
    bool isFigure = false;
    std::ignore = having.value.text.toDouble(&isFigure);
    const bool isFlag = having.value.text == "true" || having.value.text == "false";
    return ((isFigure || isFlag) && !having.value.quoted) || shape == "$word" ? Tr::tr("default")
                                                                              : QString();
}

QByteArrayList flattenedItems(const YamlNode& list)
{
    QByteArrayList items;
    for (const YamlNode& item : list.children)
        items << flattened(item);
    return items;
}

/// The nearest items from there on that are the same, or the ends of the lists.
std::pair<qsizetype, qsizetype> nextEqualPair(const QByteArrayList& earlier, qsizetype from,
                                              const QByteArrayList& later, qsizetype to)
{
    constexpr qsizetype farthest = 128;
    const qsizetype left = earlier.size() - from + later.size() - to;
    for (qsizetype distance = 0; distance < std::min(farthest, left); ++distance) {
        for (qsizetype skipped = 0; skipped <= distance; ++skipped) {
            const qsizetype a = from + skipped;
            const qsizetype b = to + distance - skipped;
            if (a < earlier.size() && b < later.size() && earlier[a] == later[b])
                return {a, b};
        }
    }
    return {earlier.size(), later.size()};
}

QString clauseText(const Sentences& sentences, const Clause& clause)
{
    return clause.enabled ? sentences.clause(clause)
                          : Tr::tr("%1 (disabled)").arg(sentences.clause(clause));
}

/// The key of a clause's word.
const QByteArray& wordKeyOf(const YamlNode& clause)
{
    return clause.children.empty() ? clause.text : clause.children.front().key;
}

class TreeComparison {
public:
    TreeComparison(Speller& before, Speller& after) : m_before(before), m_after(after) {}

    /// Two records or two maps, key by key. The order of keys does not count, and one that repeats
    /// is paired in order. `pattern` is for keys that the designer chose.
    void compareMaps(const QString& path, const Branch& old, const Branch& now,
                     const QString& pattern = {})
    {
        static const YamlNode none;
        const auto compareEntry = [&](const QByteArray& key, const YamlNode& earlier,
                                      const YamlNode& later) {
            const QString name = QString::fromUtf8(key);
            compare(path, pattern.isEmpty() ? key : QByteArray(),
                    pattern.isEmpty() ? name : pattern.arg(name),
                    {earlier, old.shape[key], old.isShapeOwn},
                    {later, now.shape[key], now.isShapeOwn});
        };
        QMultiHash<QByteArray, const YamlNode*> unpaired; // It hands out the last insertion first.
        for (auto entry = old.value.children.rbegin(); entry != old.value.children.rend(); ++entry)
            unpaired.insert(entry->key, &*entry);
        for (const YamlNode& entry : now.value.children) {
            const YamlNode* earlier = unpaired.take(entry.key);
            compareEntry(entry.key, earlier ? *earlier : none, entry);
        }
        for (const YamlNode& entry : old.value.children) {
            if (unpaired.remove(entry.key, &entry) > 0)
                compareEntry(entry.key, entry, none);
        }
    }

    [[nodiscard]] const QStringList& lines() const { return m_lines; }

private:
    struct ListPlace {
        QString path;
        QByteArray key;
        QString label;
        QString pattern;
        std::optional<Role> role;

        [[nodiscard]] QString item(qsizetype position) const
        {
            return spaced(path, pattern.arg(position + 1));
        }
    };

    /// The place that is called `label` within `path`. `key` is the format's word for it, if any.
    void compare(const QString& path, const QByteArray& key, const QString& label,
                 const Branch& old, const Branch& now)
    {
        if (flattened(old.value) == flattened(now.value))
            return;
        const auto bothAre = [&](YamlNode::Kind kind) {
            return (old.value.kind == kind || old.value.isNull())
                   && (now.value.kind == kind || now.value.isNull());
        };
        const ItemLabel* items = itemLabelOf(key);
        const QString pattern = items ? items->label.text() : spaced(label, "%1");
        const bool isEmpty = old.value.children.empty() && now.value.children.empty();
        const bool isFlat = std::ranges::all_of(old.value.children, isPlainValue)
                            && std::ranges::all_of(now.value.children, isPlainValue);
        if (bothAre(YamlNode::Kind::Map) && !isEmpty)
            compareMaps(items ? path : spaced(path, label), old, now, items ? pattern : QString());
        else if (bothAre(YamlNode::Kind::List) && !isEmpty && (items || !isFlat))
            compareLists({path, key, label, pattern, items ? items->role : std::nullopt}, old, now);
        else
            compareValues(spaced(path, label), old, now);
    }

    void compareValues(const QString& label, const Branch& old, const Branch& now)
    {
        const auto text = [](const Branch& own, const Branch& other) {
            if (own.value.isNull())
                return unsaidText(own, other);
            if (own.value.kind == YamlNode::Kind::Map && own.value.children.empty())
                return Tr::tr("default");
            const QString spelt = nodeText(own.value);
            return spelt.isEmpty() ? Tr::tr("(empty)") : spelt;
        };
        m_lines << spaced(label, changeText(text(old, now), text(now, old)));
    }

    /// As a text is compared line by line.
    void compareLists(const ListPlace& list, const Branch& old, const Branch& now)
    {
        const QScopedValueRollback briefing(m_inBriefing, m_inBriefing || list.key == "briefing");
        QByteArrayList earlier = flattenedItems(old.value);
        QByteArrayList later = flattenedItems(now.value);
        if (list.key == "players" || list.key == "forces") { // Slots, which never move.
            for (qsizetype slot = 0; slot < std::max(earlier.size(), later.size()); ++slot)
                compareMaps(list.item(slot), old.item(slot), now.item(slot));
            return;
        }
        if (!list.role && haveSameItems(earlier, later)) {
            m_lines << Tr::tr("%1 in another order").arg(spaced(list.path, list.label));
            return;
        }
        while (!earlier.isEmpty() && !later.isEmpty() && earlier.back() == later.back()) {
            earlier.pop_back();
            later.pop_back();
        }
        for (qsizetype from = 0, to = 0; from < earlier.size() || to < later.size(); ++from, ++to) {
            const auto [nextFrom, nextTo] = nextEqualPair(earlier, from, later, to);
            for (; from < nextFrom && to < nextTo; ++from, ++to) {
                if (!list.role || !compareClauses(list, old.value.children[from], now.value, to))
                    compare({}, {}, list.item(to), old.item(from), now.item(to));
            }
            for (; from < nextFrom; ++from)
                m_lines << Tr::tr("%1 removed: %2")
                               .arg(list.item(from),
                                    itemText(m_before, list, old.value.children[from]));
            for (; to < nextTo; ++to)
                m_lines << Tr::tr("%1 added: %2")
                               .arg(list.item(to), itemText(m_after, list, now.value.children[to]));
        }
    }

    static bool haveSameItems(QByteArrayList these, QByteArrayList others)
    {
        std::ranges::sort(these);
        std::ranges::sort(others);
        return !these.isEmpty() && these == others;
    }

    std::optional<Clause> clauseAt(Speller& speller, const ListPlace& list,
                                   const YamlNode& item) const
    {
        return list.role ? speller.clauseOf(item, m_inBriefing ? Role::Briefing : *list.role)
                         : std::nullopt;
    }

    QString itemText(Speller& speller, const ListPlace& list, const YamlNode& item) const
    {
        const auto clause = clauseAt(speller, list, item);
        const QString text = clause ? clauseText(speller.sentences(), *clause) : nodeText(item);
        return text.isEmpty() ? Tr::tr("(empty)") : text;
    }

    /// In the words of their sentences. Answers false when those would hide a difference.
    bool compareClauses(const ListPlace& list, const YamlNode& earlier, const YamlNode& laterList,
                        qsizetype position)
    {
        const YamlNode& later = laterList.children[position];
        const auto old = clauseAt(m_before, list, earlier);
        const auto now = clauseAt(m_after, list, later);
        if (!old || !now)
            return false;
        const Entry* entry = findEntry(now->word);
        Clause withNewArguments = *old;
        withNewArguments.arguments = now->arguments;
        if (old->word != now->word || old->enabled != now->enabled) {
            const QString before = clauseText(m_before.sentences(), *old);
            const QString after = clauseText(m_after.sentences(), *now);
            if (before != after)
                m_lines << Tr::tr("%1: %2").arg(list.item(position), changeText(before, after));
            return before != after;
        }
        if (!entry || withNewArguments != *now || old->arguments.size() != entry->parameters.size()
            || now->arguments.size() != old->arguments.size())
            return false;

        const bool isOnlyOne =
            list.path.isEmpty()
            && (list.key == "when" || list.key == "if" || list.key == "do" || list.key == "script")
            && std::ranges::count(laterList.children, wordKeyOf(later), wordKeyOf) == 1;
        QStringList lines;
        for (size_t index = 0; index < now->arguments.size(); ++index) {
            if (old->arguments[index] == now->arguments[index])
                continue;
            const Parameter& parameter = entry->parameters[index];
            const QString before = m_before.sentences().argument(parameter, old->arguments[index]);
            const QString after = m_after.sentences().argument(parameter, now->arguments[index]);
            if (before == after)
                return false;
            const QString words =
                spaced(spaced(entry->key, entry->parameters.size() > 1 ? parameter.key : ""),
                       changeText(before, after));
            lines << (isOnlyOne ? words : Tr::tr("%1: %2").arg(list.item(position), words));
        }
        m_lines << lines;
        return !lines.isEmpty();
    }

    Speller& m_before;
    Speller& m_after;
    QStringList m_lines;
    bool m_inBriefing = false;
};

} // namespace

QStringList changesBetween(const FieldTree& earlier, const FieldTree& later, Speller& before,
                           Speller& after)
{
    TreeComparison comparison(before, after);
    comparison.compareMaps({}, {earlier.values, earlier.shape}, {later.values, later.shape});
    return comparison.lines();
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

QString bytesText(const QByteArray& bytes)
{
    const QByteArray digest =
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().first(6);
    return Tr::tr("%1 bytes (%2)").arg(bytes.size()).arg(QLatin1StringView(digest));
}

} // namespace sortie
