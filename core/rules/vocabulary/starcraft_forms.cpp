#include "core/rules/vocabulary/starcraft_forms.h"

#include <map>

namespace sortie {

ScParameter ScParameter::in(ScField other) const
{
    ScParameter copy = *this;
    copy.field = other;
    return copy;
}

ScParameter ScParameter::called(const char* key, Translatable label) const
{
    ScParameter copy = *this;
    copy.parameter.key = key;
    copy.parameter.label = label;
    return copy;
}

ScParameter ScParameter::changed() const
{
    ScParameter copy = *this;
    copy.parameter.changes = true;
    return copy;
}

const std::vector<ScForm>& starCraftForms()
{
    static const std::vector<ScForm> forms = [] {
        std::vector<ScForm> all;
        for (const auto part : {starCraftConditionForms, starCraftFlowForms, starCraftUnitForms,
                                starCraftDisplayForms, starCraftBriefingForms})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return forms;
}

const ScForm* findForm(const Word& word)
{
    static const std::map<Word, const ScForm*> byWord = [] {
        std::map<Word, const ScForm*> index;
        for (const ScForm& form : starCraftForms())
            index.emplace(form.word, &form);
        return index;
    }();
    const auto found = byWord.find(word);
    return found == byWord.end() ? nullptr : found->second;
}

std::vector<Entry> starCraftEntries()
{
    std::vector<Entry> entries;
    for (const ScForm& form : starCraftForms()) {
        Entry entry{form.word, form.key, form.title, form.sentence, form.help, {}, form.topic};
        for (const ScParameter& parameter : form.parameters)
            entry.parameters.push_back(parameter.parameter);
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace sortie
