#include "core/games/starcraft/text/names.h"

#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/syntax.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/rules/scan/game_text.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/players.h"
#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {
namespace {

void addKeywordsAsNames(TextNames& names, const ScanParameter& form)
{
    for (size_t i = 0; i < form.keywords.size(); ++i)
        names.add({form.keywords[i]}, form.parameter.options[i].code);
}

std::optional<std::uint32_t> numberBetween(const QByteArray& text, QByteArrayView before,
                                           QByteArrayView after = {})
{
    bool isNumber = text.startsWith(before) && text.endsWith(after);
    const std::uint32_t number =
        isNumber ? text.chopped(after.size()).mid(before.size()).toUInt(&isNumber) : 0;
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<std::uint32_t> numberSpeltBy(const QByteArray& folded)
{
    const auto number = numberBetween(folded, "int:");
    return number ? number : numberBetween(folded, "unusedlocation(", ")");
}

} // namespace

bool isNumberedPlayer(const QByteArray& name)
{
    return numberBetween(foldedName(name), "player").has_value();
}

TextNames::TextNames(const Scenario& map, ParameterKind kind, Spelling spelling)
    : m_kind(kind), m_encoding(map.encoding)
{
    if (kind == ParameterKind::House)
        addPlayers(map);
    else if (kind == ParameterKind::Type)
        addUnits(map, spelling);
    else if (kind == ParameterKind::Region)
        addLocations(map);
    else
        addSwitches(map);
}

void TextNames::addPlayers(const Scenario& map)
{
    for (int i = 0; i < playerSlotCount; ++i)
        add({"Player " + QByteArray::number(i + 1)}, i);
    addKeywordsAsNames(*this, scanParameters().player);
    add({"unknown/unused"}, playerSlotCount);
    for (int i = forceGroup(forceCount).value; i < nonVictoryGroup.value; ++i)
        add({"unknown/unused (" + QByteArray::number(i) + ')'}, i);
    for (int i = 0; i < forceCount; ++i) {
        // Its own name is written rather than its number, where that name will do.
        auto numbered = m_written.extract(forceGroup(i).value);
        add(map.scan.forces[i].name, forceGroup(i).value);
        m_written.insert(std::move(numbered));
    }
}

void TextNames::addUnits(const Scenario& map, Spelling spelling)
{
    for (int i = 0; i < unitTypeCount; ++i)
        add({unitName(i).key.toLatin1()}, i);
    add({"Invalid Unit"}, unitTypeCount);
    addKeywordsAsNames(*this, scanParameters().unit);
    for (const auto& [number, name] : starCraftOf(map).unitNames.toStdMap()) {
        if (!unitOfNumber(number))
            continue;
        auto stock = m_written.extract(number);
        // Without its colours, unless another unit is called just that.
        if (const Text plain = map.encoding.encodeName(oneLineOf(map, name));
            std::ranges::count(starCraftOf(map).unitNames, plain) == 0)
            add(plain, number);
        add(name, number);
        if (spelling == Spelling::Stock)
            m_written.erase(number);
        m_written.insert(std::move(stock));
    }
    for (int i = 0; i < unitTypeCount; ++i)
        add({unitOfNumber(i)->label.toLatin1()}, i);
}

void TextNames::addLocations(const Scenario& map)
{
    add({"Invalid Location"}, 0);
    add({"No Location"}, 0);
    add({"Anywhere"}, anywhere.value);
    Table<Region> byNumber = map.regions;
    byNumber.sort([](const Region& a, const Region& b) { return a.id < b.id; });
    for (const Region& region : byNumber)
        add(region.name, region.id.value);
}

void TextNames::addSwitches(const Scenario& map)
{
    for (const Variable& variable : map.variables) {
        if (variable.id.value < switchCount)
            add(variable.name, variable.id.value);
    }
    for (int i = 0; i < switchCount; ++i)
        add({"Switch" + QByteArray::number(i + 1)}, i);
}

void TextNames::add(const Text& name, std::uint32_t number)
{
    const Text held = name.isUnicode ? m_encoding.encodeName(m_encoding.decode(name)) : name;
    if (held.isEmpty() || m_exact.contains(held.bytes))
        return;
    m_exact.insert(held.bytes, number);
    if (const QByteArray folded = foldedName(held.bytes); !m_folded.contains(folded))
        m_folded.insert(folded, number);
    if (!m_written.contains(number) && leadsOnlyTo(held.bytes, number))
        m_written.emplace(number, held);
}

bool TextNames::leadsOnlyTo(const QByteArray& name, std::uint32_t number) const
{
    const QByteArray folded = foldedName(name);
    const bool isSlip =
        m_kind == ParameterKind::House && number >= playerSlotCount && isNumberedPlayer(name);
    const std::uint32_t ordinal = numberBetween(folded, "switch").value_or(0);
    const bool countsOther = m_kind == ParameterKind::Variable && ordinal >= 1
                             && ordinal <= switchCount && ordinal != number + 1;
    return m_folded.value(folded) == number && numberSpeltBy(folded).value_or(number) == number
           && !isSlip && !countsOther && !name.contains('\0');
}

std::optional<std::uint32_t> TextNames::numberOf(const QByteArray& name) const
{
    if (const auto exact = m_exact.constFind(name); exact != m_exact.cend())
        return *exact;
    const QByteArray folded = foldedName(name);
    if (const auto found = m_folded.constFind(folded); found != m_folded.cend())
        return *found;
    return numberSpeltBy(folded);
}

std::optional<Text> TextNames::nameOf(std::uint32_t number) const
{
    const auto found = m_written.find(number);
    return found == m_written.end() ? std::nullopt : std::optional(found->second);
}

QList<Text> TextNames::names() const
{
    QList<Text> all;
    for (const auto& [number, name] : m_written)
        all.append(name);
    return all;
}

MapNames::MapNames(const Scenario& map, Spelling spelling)
{
    for (const auto kind : {ParameterKind::House, ParameterKind::Type, ParameterKind::Region,
                            ParameterKind::Variable})
        m_byKind.try_emplace(kind, map, kind, spelling);
}

TextNames* MapNames::of(ParameterKind kind)
{
    const auto found = m_byKind.find(kind);
    return found == m_byKind.end() ? nullptr : &found->second;
}

} // namespace sortie
