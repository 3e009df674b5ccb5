#include "core/model/sections.h"

#include "core/model/text.h"

#include <algorithm>

namespace sortie {
namespace {

template <class List, class Item>
auto findNamed(List& list, QByteArray Item::*field, QByteArrayView name)
{
    return std::ranges::find_if(list,
                                [&](const Item& item) { return sameName(item.*field, name); });
}

} // namespace

const QByteArray* Section::find(QByteArrayView key) const
{
    const auto found = findNamed(settings, &Setting::key, key);
    return found == settings.end() ? nullptr : &found->value;
}

void Section::set(const QByteArray& key, const QByteArray& value)
{
    const auto found = findNamed(settings, &Setting::key, key);
    if (found == settings.end())
        settings.append({key, value});
    else
        found->value = value;
}

const Section* findSection(const Sections& sections, QByteArrayView name)
{
    const auto found = findNamed(sections, &Section::name, name);
    return found == sections.end() ? nullptr : &*found;
}

Section& ensureSection(Sections& sections, const QByteArray& name)
{
    const auto found = findNamed(sections, &Section::name, name);
    return found == sections.end() ? sections.emplace_back(Section{name}) : *found;
}

} // namespace sortie
