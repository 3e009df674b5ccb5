#include "core/formats/yaml/names.h"

namespace sortie::yaml {

QByteArray withOrdinal(const QByteArray& name, qsizetype ordinal)
{
    const bool speaksForItself =
        ordinal == 1 && !name.isEmpty() && splitOrdinal(name).first == name;
    return speaksForItself ? name : name + '#' + QByteArray::number(ordinal);
}

std::pair<QByteArray, qsizetype> splitOrdinal(const QByteArray& label)
{
    const qsizetype mark = label.lastIndexOf('#');
    const int ordinal = mark < 0 ? 0 : label.mid(mark + 1).toInt();
    if (ordinal < 1)
        return {label, 1};
    return {label.left(mark), ordinal};
}

void Names::add(const ElementRef& element, const Text& name)
{
    QList<ElementRef>& namesakes = m_byName.at(element.index())[name.bytes];
    namesakes.append(element);
    m_labels.emplace_hint(m_labels.end(), element, Label{name, namesakes.size()});
}

std::optional<Text> Names::labelOf(const ElementRef& element) const
{
    const auto found = m_labels.find(element);
    if (found == m_labels.end())
        return std::nullopt;
    const auto& [name, ordinal] = found->second;
    return Text{withOrdinal(name.bytes, ordinal), name.isUnicode};
}

bool Names::isNamed(const ElementRef& element) const
{
    const auto found = m_labels.find(element);
    return found != m_labels.end() && !found->second.name.isEmpty();
}

std::optional<ElementRef> Names::find(const ElementRef& kind, const Text& label) const
{
    const auto [name, ordinal] = splitOrdinal(label.bytes);
    const auto& byName = m_byName.at(kind.index());
    QList<ElementRef> namesakes = byName.value(name);
    if (namesakes.isEmpty()) {
        for (auto other = byName.cbegin(); other != byName.cend(); ++other) {
            if (!sameName(other.key(), name))
                continue;
            if (!namesakes.isEmpty())
                return std::nullopt;
            namesakes = other.value();
        }
    }
    return ordinal <= namesakes.size() ? std::optional(namesakes.at(ordinal - 1)) : std::nullopt;
}

QList<Text> Names::allOfKind(const ElementRef& kind) const
{
    QList<Text> names;
    for (const auto& [element, label] : m_labels) {
        if (element.index() == kind.index() && label.ordinal == 1 && !label.name.isEmpty())
            names.append(label.name);
    }
    return names;
}

} // namespace sortie::yaml
