#include "core/model/sections.h"

#include <algorithm>

namespace sortie {
namespace {

template <class List, class Item>
auto findNamed(List& list, QByteArray Item::*field, QByteArrayView name)
{
    return std::find_if(list.begin(), list.end(), [&](const Item& item) {
        const QByteArray& own = item.*field;
        return own.size() == name.size() && own.compare(name, Qt::CaseInsensitive) == 0;
    });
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
