#include "core/rules/vocabulary/scan/layouts.h"

#include <map>

namespace sortie {

ScanParameter ScanParameter::in(ScanField other) const
{
    ScanParameter copy = *this;
    copy.field = other;
    return copy;
}

ScanParameter ScanParameter::called(const char* key, Translatable label) const
{
    ScanParameter copy = *this;
    copy.parameter.key = key;
    copy.parameter.label = label;
    return copy;
}

ScanParameter ScanParameter::changed() const
{
    ScanParameter copy = *this;
    copy.parameter.changes = true;
    return copy;
}

const std::vector<ScanLayout>& scanLayouts()
{
    static const std::vector<ScanLayout> layouts = [] {
        std::vector<ScanLayout> all;
        for (const auto part : {scanConditionLayouts, scanFlowLayouts, scanUnitLayouts,
                                scanDisplayLayouts, briefingLayouts})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return layouts;
}

const ScanLayout* findLayout(const Word& word)
{
    static const std::map<Word, const ScanLayout*> byWord = [] {
        std::map<Word, const ScanLayout*> index;
        for (const ScanLayout& layout : scanLayouts())
            index.emplace(layout.word, &layout);
        return index;
    }();
    const auto found = byWord.find(word);
    return found == byWord.end() ? nullptr : found->second;
}

std::vector<Entry> scanEntries()
{
    std::vector<Entry> entries;
    for (const ScanLayout& layout : scanLayouts()) {
        Entry entry{layout.word, layout.key, layout.title, layout.sentence,
                    layout.help, {},         layout.facts};
        for (const ScanParameter& parameter : layout.parameters)
            entry.parameters.push_back(parameter.parameter);
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace sortie
