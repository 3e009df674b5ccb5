#include "core/formats/yaml/patch/plan.h"

#include "core/formats/yaml/patch/matching.h"

namespace sortie::yaml {
namespace {

const YamlNode emptyMap{.kind = YamlNode::Kind::Map};

/// Puts the steps in the order of the text, each new one behind the step that it follows now.
void sortAsWritten(std::vector<Step>& steps, const YamlSyntax& written)
{
    std::vector<std::pair<std::ptrdiff_t, Step>> placed;
    std::ptrdiff_t place = unmatched;
    for (const Step& step : steps) {
        if (step.written)
            place = step.written - written.children.data();
        placed.emplace_back(place, step);
    }
    std::ranges::stable_sort(placed, {}, [](const auto& pair) { return pair.first; });
    std::ranges::transform(placed, steps.begin(), [](const auto& pair) { return pair.second; });
}

class MapPlanner {
public:
    MapPlanner(const WrittenFile& file, const YamlSyntax& written, const YamlNode& before,
               const YamlNode& after, const PlanOptions& options)
        : m_written(written), m_before(before), m_after(after), m_options(options), m_was(before),
          m_now(after), m_merged(file.mergedInto(written)),
          m_reorders(options.reorders && !sameKeyOrder(before, after))
    {
        for (const YamlNode* map : {&after, &before}) {
            for (const YamlNode& entry : map->children)
                m_spellings.insert(entry.key.toLower(), entry.key);
        }
        for (const YamlSyntax& entry : written.children)
            m_own.insert(entry.key, &entry);
        for (const YamlSyntax& entry : written.children) {
            if (!m_own.contains(keyOf(entry.key)))
                m_own.insert(keyOf(m_own.take(entry.key)->key), &entry);
        }
        for (const YamlNode& entry : m_merged.children) {
            m_mergedKeys << keyOf(entry.key);
            m_dropsMerge |= m_reorders || isGone(keyOf(entry.key));
        }
    }

    Plan plan()
    {
        for (const YamlNode& entry : m_after.children)
            planEntry(entry);
        std::vector<const YamlSyntax*> removed;
        for (const YamlSyntax& entry : m_written.children)
            planLeftover(entry, removed);

        if (removed.size() == 1)
            rekey(*removed.front());
        if (!m_reorders)
            sortAsWritten(m_plan.steps, m_written);
        return std::move(m_plan);
    }

private:
    /// As Sortie spells it: the file's keys may be in another case.
    [[nodiscard]] QByteArray keyOf(const QByteArray& spelt) const
    {
        return m_was.find(spelt) ? spelt : m_spellings.value(spelt.toLower(), spelt);
    }

    [[nodiscard]] bool isGone(const QByteArray& key) const
    {
        return !m_now.find(key) && (m_options.prunes || m_was.find(key));
    }

    /// One key for another, as when a property is renamed, keeps its line and its comment.
    void rekey(const YamlSyntax& removed)
    {
        if (removed.merges || removed.isBlock() || !m_plan.removedTables.isEmpty()
            || std::ranges::count(m_plan.steps, nullptr, &Step::written) != 1)
            return;
        Step& added = *std::ranges::find(m_plan.steps, nullptr, &Step::written);
        const YamlNode* was = m_was.find(keyOf(removed.key));
        if (!was || was - m_before.children.data() == added.after - m_after.children.data())
            added = {&removed, nullptr, added.after, true};
    }

    /// Whether it is how the file gave a value that has changed, as `position` may give `at`.
    [[nodiscard]] bool isSuperseded(const YamlSyntax& entry) const
    {
        return entry.isList() && m_unsaidLengths.contains(entry.children.size());
    }

    void planEntry(const YamlNode& entry)
    {
        const YamlNode* was = m_was.find(entry.key);
        if (const YamlSyntax* written = m_own.value(entry.key)) {
            const bool statesDefaults = !was && written->isMap() && entry.kind == emptyMap.kind;
            return keep({written, statesDefaults ? &emptyMap : was, &entry});
        }
        const bool isMerged = m_mergedKeys.contains(entry.key);
        const bool forced = m_options.forced.contains(&entry) || (isMerged && m_dropsMerge);
        if (!forced && was && sameTree(*was, entry))
            return;
        m_plan.settled << entry.key;
        if (was && !isMerged && was->layout == YamlNode::Layout::OneLine)
            m_unsaidLengths << was->children.size();
        const bool followsMerge = !forced && !m_dropsMerge && m_options.editedMerge
                                  && sameTree((*m_options.editedMerge)[entry.key], entry);
        if (!followsMerge)
            m_plan.steps.push_back({.after = &entry});
    }

    void planLeftover(const YamlSyntax& entry, std::vector<const YamlSyntax*>& removed)
    {
        if (m_kept.contains(&entry))
            return;
        const QByteArray key = keyOf(entry.key);
        const YamlNode* was = m_was.find(key);
        if (entry.merges ? !m_dropsMerge : !was && !m_options.prunes && !isSuperseded(entry))
            keep({&entry});
        else if (was && !m_options.prunes && entry.isMap() && !was->children.empty()
                 && was->children.size() < entry.children.size())
            keep({&entry, was, &emptyMap}); // The defaults that it states stay.
        else
            removed.push_back(&entry);
        if (was && holdsRows(*was))
            m_plan.removedTables << &entry;
    }

    void keep(const Step& step)
    {
        m_plan.steps.push_back(step);
        m_plan.settled << keyOf(step.written->key);
        m_kept << step.written;
    }

    const YamlSyntax& m_written;
    const YamlNode& m_before;
    const YamlNode& m_after;
    const PlanOptions& m_options;
    Entries m_was;
    Entries m_now;
    YamlNode m_merged;
    bool m_reorders;
    bool m_dropsMerge = false;
    QHash<QByteArray, QByteArray> m_spellings;
    QHash<QByteArray, const YamlSyntax*> m_own;
    QSet<QByteArray> m_mergedKeys;
    QSet<const YamlSyntax*> m_kept;
    QSet<size_t> m_unsaidLengths; ///< Of the changed tuples whose keys the file lacks.
    Plan m_plan;
};

} // namespace

Plan Plan::keeping(const YamlSyntax& written)
{
    Plan plan;
    const bool merges = std::ranges::any_of(written.children, &YamlSyntax::merges);
    for (const YamlSyntax& child : written.children) {
        plan.steps.push_back({&child});
        if (merges)
            plan.settled << child.key;
    }
    return plan;
}

bool Plan::keepsOrderOf(const YamlSyntax& written) const
{
    return std::ranges::equal(steps, written.children, {}, &Step::written,
                              [](const YamlSyntax& child) { return &child; });
}

std::vector<int> Plan::originsIn(const YamlSyntax& written) const
{
    std::vector<int> origins;
    origins.reserve(steps.size());
    for (const Step& step : steps)
        origins.push_back(step.written ? static_cast<int>(step.written - written.children.data())
                                       : unmatched);
    return origins;
}

Plan planList(const WrittenFile& file, const YamlSyntax& written, const YamlNode& before,
              const YamlNode& after, const PlanOptions& options)
{
    const std::vector<int> sources = matchWrittenItems(file.meaningOf(written), before);
    const std::vector<int> origins = matchEditedItems(before, after);
    Plan plan;
    plan.holdsRows = holdsRows(before);
    for (size_t position = 0; position < origins.size(); ++position) {
        Step step{.after = &after.children[position]};
        if (const int origin = origins[position]; origin != unmatched) {
            step.before = &before.children[origin];
            step.written =
                sources[origin] == unmatched ? nullptr : &written.children[sources[origin]];
        }
        plan.steps.push_back(step);
    }
    // Reading fills up some lists, such as the layers of a floor.
    const auto goesUnsaid = [&](const Step& step) {
        return !step.written && step.before && !options.forced.contains(step.after)
               && sameTree(*step.before, *step.after);
    };
    while (!plan.steps.empty() && goesUnsaid(plan.steps.back()))
        plan.steps.pop_back();
    // If reading sorts the list, its order in the file is the designer's own.
    if (!std::ranges::is_sorted(sources, {},
                                [](int source) { return static_cast<unsigned>(source); }))
        sortAsWritten(plan.steps, written);
    return plan;
}

Plan planMap(const WrittenFile& file, const YamlSyntax& written, const YamlNode& before,
             const YamlNode& after, const PlanOptions& options)
{
    return MapPlanner(file, written, before, after, options).plan();
}

bool sharesAKey(const YamlSyntax& written, const YamlNode& read)
{
    QSet<QByteArray> keys;
    for (const YamlNode& entry : read.children)
        keys << entry.key.toLower();
    return std::ranges::any_of(written.children, [&](const YamlSyntax& entry) {
        return entry.merges || keys.contains(entry.key.toLower());
    });
}

} // namespace sortie::yaml
