#include "core/formats/starcraft/text/names.h"

#include "core/formats/starcraft/text/syntax.h"
#include "core/rules/starcraft/numbers.h"
#include "core/rules/starcraft/players.h"
#include "core/rules/vocabulary/starcraft_forms.h"

namespace sortie {
namespace {

void addKeywordsAsNames(TextNames& names, const ScParameter& form)
{
    for (size_t i = 0; i < form.keywords.size(); ++i)
        names.add(form.keywords[i], form.parameter.options[i].code);
}

} // namespace

TextNames::TextNames(const Scenario& map, ParameterKind kind)
{
    if (kind == ParameterKind::House)
        addPlayers(map);
    else if (kind == ParameterKind::Type)
        addUnits(map);
    else if (kind == ParameterKind::Region)
        addLocations(map);
    else
        addSwitches(map);
}

void TextNames::addPlayers(const Scenario& map)
{
    for (int i = 0; i < playerSlotCount; ++i)
        add("Player " + QByteArray::number(i + 1), i);
    addKeywordsAsNames(*this, starCraftParameters().player);
    add("unknown/unused", playerSlotCount);
    for (int i = forceGroup(forceCount).value; i < nonVictoryGroup.value; ++i)
        add("unknown/unused (" + QByteArray::number(i) + ')', i);
    for (int i = 0; i < forceCount; ++i) {
        const QByteArray& name = map.starCraft.forces[i].name.bytes;
        add(name, forceGroup(i).value);
        if (!name.isEmpty() && numberOf(name) == forceGroup(i).value)
            m_written[forceGroup(i).value] = name;
    }
}

void TextNames::addUnits(const Scenario& map)
{
    for (int i = 0; i < unitTypeCount; ++i)
        add(unitName(i).key.toLatin1(), i);
    add("Invalid Unit", unitTypeCount);
    addKeywordsAsNames(*this, starCraftParameters().unit);
    for (const auto& [number, name] : map.starCraft.unitNames.toStdMap())
        add(name.bytes, number);
    for (int i = 0; i < unitTypeCount; ++i)
        add(unitOfNumber(i)->label.toLatin1(), i);
}

void TextNames::addLocations(const Scenario& map)
{
    add("Invalid Location", 0);
    add("No Location", 0);
    add("Anywhere", anywhere.value);
    Table<Region> byNumber = map.regions;
    byNumber.sort([](const Region& a, const Region& b) { return a.id < b.id; });
    for (const Region& region : byNumber)
        add(region.name.bytes, region.id.value);
}

void TextNames::addSwitches(const Scenario& map)
{
    for (const Variable& variable : map.variables)
        add(variable.name.bytes, variable.id.value);
    for (int i = 0; i < switchCount; ++i)
        add("Switch" + QByteArray::number(i + 1), i);
}

void TextNames::add(const QByteArray& name, std::uint32_t number)
{
    if (name.isEmpty() || m_exact.contains(name))
        return;
    m_exact.insert(name, number);
    m_written.emplace(number, name);
    if (const QByteArray folded = foldedName(name); !m_folded.contains(folded))
        m_folded.insert(folded, number);
}

std::optional<std::uint32_t> TextNames::numberOf(const QByteArray& name) const
{
    if (const auto exact = m_exact.constFind(name); exact != m_exact.cend())
        return *exact;
    const QByteArray folded = foldedName(name);
    if (const auto found = m_folded.constFind(folded); found != m_folded.cend())
        return *found;

    bool isNumber = false;
    std::uint32_t number = 0;
    if (const QByteArray prefix = "int:"; folded.startsWith(prefix))
        number = folded.mid(prefix.size()).toUInt(&isNumber);
    if (const QByteArray prefix = "unusedlocation(";
        folded.startsWith(prefix) && folded.endsWith(')'))
        number = folded.chopped(1).mid(prefix.size()).toUInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<QByteArray> TextNames::nameOf(std::uint32_t number) const
{
    const auto found = m_written.find(number);
    return found == m_written.end() ? std::nullopt : std::optional(found->second);
}

QByteArrayList TextNames::names() const
{
    QByteArrayList all;
    for (const auto& [number, name] : m_written)
        all.append(name);
    return all;
}

MapNames::MapNames(const Scenario& map)
{
    for (const auto kind : {ParameterKind::House, ParameterKind::Type, ParameterKind::Region,
                            ParameterKind::Variable})
        m_byKind.try_emplace(kind, map, kind);
}

TextNames* MapNames::of(ParameterKind kind)
{
    const auto found = m_byKind.find(kind);
    return found == m_byKind.end() ? nullptr : &found->second;
}

} // namespace sortie
