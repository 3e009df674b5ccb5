#include "core/formats/yaml/patch/matching.h"

#include "core/rules/yaml/yaml_scalars.h"

#include <set>

namespace sortie::yaml {
namespace {

bool sameSurface(const YamlNode& a, const YamlNode& b)
{
    return a.kind == b.kind && a.binary == b.binary && a.children.size() == b.children.size()
           && a.text == b.text && (a.quoted == b.quoted || a.binary || !looksTyped(a.text));
}

/// Equal for nodes that are the sameInAnyOrder.
size_t contentHash(const YamlNode& node)
{
    size_t hash = qHash(node.text);
    for (const YamlNode& child : node.children) {
        if (node.kind == YamlNode::Kind::Map)
            hash += qHash(child.key, contentHash(child));
        else
            hash = qHashMulti(0, hash, contentHash(child));
    }
    return hash;
}

/// From 0 to 1: how many keys they share, and how many of those have the same value.
double likeness(const YamlNode& a, const YamlNode& b)
{
    if (a.kind != YamlNode::Kind::Map || b.kind != a.kind)
        return 0;
    const Entries entries(a);
    double score = 0;
    for (const YamlNode& entry : b.children) {
        if (const YamlNode* other = entries.find(entry.key))
            score += sameInAnyOrder(*other, entry) ? 1 : 0.25;
    }
    return score / static_cast<double>(std::max({a.children.size(), b.children.size(), size_t{1}}));
}

class ItemMatcher {
public:
    ItemMatcher(const YamlNode& from, const YamlNode& to)
        : m_from(from.children), m_to(to.children), m_origins(m_to.size(), unmatched),
          m_taken(m_from.size())
    {
    }

    std::vector<int> takeOrigins() { return std::move(m_origins); }

    void matchEqualEnds()
    {
        int from = 0;
        int to = 0;
        while (takeIfEqual(from, to))
            ++from, ++to;
        for (from = count(m_from) - 1, to = count(m_to) - 1; takeIfEqual(from, to);)
            --from, --to;
    }

    void matchEqualInPlace()
    {
        for (int position = 0; position < count(m_to); ++position)
            takeIfEqual(position, position);
    }

    /// Among equals, the first that follows the previous match.
    void matchEqualAnywhere()
    {
        std::set<std::pair<size_t, int>> left;
        for (int from = 0; from < count(m_from); ++from) {
            if (!m_taken[from])
                left.emplace(contentHash(m_from[from]), from);
        }
        forEachUnmatched([&](int to, int next) {
            const size_t hash = contentHash(m_to[to]);
            auto found = left.lower_bound({hash, next});
            if (found == left.end() || found->first != hash)
                found = left.lower_bound({hash, 0});
            if (found != left.end() && takeIfEqual(found->second, to))
                left.erase(found);
        });
    }

    void matchRows(bool onlyEqual)
    {
        QHash<int, int> byIdentity;
        for (int from = 0; from < count(m_from); ++from)
            byIdentity.insert(m_from[from].column, from);
        forEachUnmatched([&](int to, int /*next*/) {
            const int from = byIdentity.value(m_to[to].column, unmatched);
            if (from != unmatched && !m_taken[from]
                && (!onlyEqual || sameTree(m_from[from], m_to[to])))
                take(from, to);
        });
    }

    /// Pairs each item with the likeliest of the free ones that follow the previous match.
    void matchNeighbours(double leastLikeness)
    {
        constexpr int reach = 8;
        const auto likeliest = [&](const YamlNode& item, const auto& others, int first,
                                   auto isFree) {
            std::pair best{unmatched, -1.0};
            for (int at = first; at < std::min(count(others), first + reach) && isFree(at); ++at) {
                if (const double score = likeness(others[at], item); score > best.second)
                    best = {at, score};
            }
            return best;
        };
        forEachUnmatched([&](int to, int next) {
            const auto [from, score] =
                likeliest(m_to[to], m_from, next, [&](int at) { return !m_taken[at]; });
            const auto isOpen = [&](int at) { return m_origins[at] == unmatched; };
            if (score >= leastLikeness && likeliest(m_from[from], m_to, to, isOpen).first == to)
                take(from, to);
        });
    }

    /// Pairs those that are left, in the order in which the items stood in the file.
    void matchTheRest()
    {
        std::vector<int> open;
        forEachUnmatched([&](int to, int /*next*/) { open.push_back(to); });
        std::ranges::stable_sort(open, {}, [&](int to) { return m_to[to].line; });
        auto to = open.begin();
        for (int from = 0; from < count(m_from) && to != open.end(); ++from) {
            if (!m_taken[from])
                take(from, *to++);
        }
    }

private:
    static int count(const std::vector<YamlNode>& items) { return static_cast<int>(items.size()); }

    /// Calls `visit(position, next)`, where `next` follows the origin of the last matched item.
    template <class Visit>
    void forEachUnmatched(Visit visit)
    {
        for (int to = 0, next = 0; to < count(m_to); ++to) {
            if (m_origins[to] == unmatched)
                visit(to, next);
            if (m_origins[to] != unmatched)
                next = m_origins[to] + 1;
        }
    }

    void take(int from, int to)
    {
        m_origins[to] = from;
        m_taken[from] = true;
    }

    bool takeIfEqual(int from, int to)
    {
        const bool equal = std::min(from, to) >= 0 && from < count(m_from) && to < count(m_to)
                           && !m_taken[from] && m_origins[to] == unmatched
                           && sameInAnyOrder(m_from[from], m_to[to]);
        if (equal)
            take(from, to);
        return equal;
    }

    const std::vector<YamlNode>& m_from;
    const std::vector<YamlNode>& m_to;
    std::vector<int> m_origins;
    std::vector<bool> m_taken;
};

} // namespace

bool holdsRows(const YamlNode& list)
{
    return !list.children.empty() && list.children.front().line != 0;
}

bool sameTree(const YamlNode& a, const YamlNode& b)
{
    return sameSurface(a, b)
           && std::ranges::equal(a.children, b.children, [](const YamlNode& x, const YamlNode& y) {
                  return x.key == y.key && sameTree(x, y);
              });
}

bool sameInAnyOrder(const YamlNode& a, const YamlNode& b)
{
    if (!sameSurface(a, b))
        return false;
    if (std::ranges::equal(a.children, b.children, {}, &YamlNode::key, &YamlNode::key))
        return std::ranges::equal(a.children, b.children, sameInAnyOrder);
    const Entries entries(a);
    return std::ranges::all_of(b.children, [&](const YamlNode& entry) {
        const YamlNode* other = entries.find(entry.key);
        return other && sameInAnyOrder(*other, entry);
    });
}

bool sameKeyOrder(const YamlNode& a, const YamlNode& b)
{
    const Entries entries(a);
    std::vector<const YamlNode*> shared;
    for (const YamlNode& entry : b.children) {
        if (const YamlNode* other = entries.find(entry.key))
            shared.push_back(other);
    }
    return std::ranges::is_sorted(shared);
}

Entries::Entries(const YamlNode& map)
{
    for (const YamlNode& entry : map.children)
        m_byKey.insert(entry.key, &entry);
}

std::vector<int> matchEditedItems(const YamlNode& before, const YamlNode& after)
{
    ItemMatcher matcher(before, after);
    const bool isTuple = after.layout == YamlNode::Layout::OneLine
                         && before.children.size() == after.children.size()
                         && std::ranges::all_of(after.children, &YamlNode::isScalar);
    if (isTuple) {
        matcher.matchTheRest();
    } else if (holdsRows(before) && holdsRows(after)) {
        // What a row holds counts first, since it may have been given another number.
        matcher.matchRows(true);
        const auto numbersOf = [](const YamlNode& list) {
            QSet<int> numbers;
            for (const YamlNode& row : list.children)
                numbers << row.column;
            return numbers;
        };
        // While no number has come or gone, a row that looks like another was edited to.
        if (numbersOf(before) == numbersOf(after))
            matcher.matchRows(false);
        matcher.matchEqualAnywhere();
        matcher.matchRows(false);
        matcher.matchNeighbours(0.6);
    } else {
        matcher.matchEqualEnds();
        if (before.children.size() == after.children.size())
            matcher.matchEqualInPlace();
        matcher.matchEqualAnywhere();
        matcher.matchNeighbours(0);
    }
    return matcher.takeOrigins();
}

std::vector<int> matchWrittenItems(const YamlNode& written, const YamlNode& read)
{
    ItemMatcher matcher(written, read);
    matcher.matchEqualInPlace();
    // Rows on lines of their own are in order already; any other list may have been sorted.
    const bool inOrder =
        holdsRows(read)
        && std::ranges::adjacent_find(read.children, std::greater_equal(), &YamlNode::line)
               == read.children.end();
    if (!inOrder)
        matcher.matchEqualAnywhere();
    matcher.matchTheRest();
    return matcher.takeOrigins();
}

std::vector<bool> longestRise(const std::vector<int>& positions)
{
    std::vector<int> ends; // Of the best series of each length.
    std::vector<int> previous(positions.size(), unmatched);
    for (int at = 0; at < std::ssize(positions); ++at) {
        if (positions[at] == unmatched)
            continue;
        const auto place = std::ranges::lower_bound(ends, positions[at], {},
                                                    [&](int end) { return positions[end]; });
        previous[at] = place == ends.begin() ? unmatched : place[-1];
        if (place == ends.end())
            ends.push_back(at);
        else
            *place = at;
    }
    std::vector<bool> rises(positions.size());
    for (int at = ends.empty() ? unmatched : ends.back(); at != unmatched; at = previous[at])
        rises[at] = true;
    return rises;
}

} // namespace sortie::yaml
