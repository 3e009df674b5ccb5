#include "core/games/red_alert/ini/layout.h"
#include "core/rules/figures.h"

namespace sortie::red_alert {
namespace {

QByteArray textOr(const Text& text, QByteArrayView none)
{
    const QByteArray value = valueText(text.bytes);
    return value.isEmpty() ? none.toByteArray() : value;
}

SectionLayout layOutBasic(const Writing& writing)
{
    const MissionSettings& settings = writing.scenario.settings;
    SectionLayout basic{"Basic"};
    basic.add("Name", textOr(writing.scenario.name, noMovie));
    for (const auto& [key, member] : movieKeys)
        basic.add(key, textOr(settings.*member, noMovie));
    for (size_t position = 0; position < winMovieKeys.size(); ++position) {
        if (position == 0 || !settings.winMovies[position].isEmpty())
            basic.add(winMovieKeys[position], textOr(settings.winMovies[position], noMovie));
    }
    if (const HouseType* player = writing.rules.findHouse(settings.player))
        basic.add("Player", player->key.toLatin1());
    basic.add("Theme", textOr(settings.theme, noTheme));
    basic.add("NewINIFormat", currentIniFormat);
    basic.add("CarryOverMoney", writeFraction(settings.carryOverMoney));
    basic.add("CarryOverCap", settings.carryOverCap);
    if (settings.toInherit)
        basic.add("ToInherit", yesOrNo(*settings.toInherit));
    for (const auto& [key, member] : flagKeys)
        basic.add(key, yesOrNo(settings.*member));
    return basic;
}

void addHouse(const Rules& rules, const HouseSettings& house, SectionLayout& section)
{
    section.add("Credits", house.credits / creditsPerUnit);
    section.add("Edge", edgeNames[static_cast<size_t>(house.edge)]);
    section.add("IQ", house.iq);
    section.add("PlayerControl", yesOrNo(house.playerControl));
    for (const auto& [key, member] : houseNumberKeys) {
        if (const std::optional<int>& number = house.*member)
            section.add(key, *number);
    }
    QByteArrayList allies;
    for (const HouseId id : house.allies) {
        if (const HouseType* ally = rules.findHouse(id))
            allies.append(ally->key.toLatin1());
    }
    if (!allies.isEmpty())
        section.add("Allies", allies.join(','));
}

} // namespace

void layOutSettings(const Writing& writing, Layout& layout)
{
    layout.push_back(layOutBasic(writing));
    for (const Section& overrides : writing.scenario.ruleOverrides) {
        SectionLayout& section = ensureSectionIn(layout, headerText(overrides.name));
        for (const auto& [key, value] : overrides.settings) {
            if (!valueText(value).isEmpty())
                section.add(keyText(key), valueText(value));
        }
    }
    for (const HouseSettings& house : writing.scenario.houses) {
        if (const HouseType* type = writing.rules.findHouse(house.id))
            addHouse(writing.rules, house, ensureSectionIn(layout, type->key.toLatin1()));
    }
}

} // namespace sortie::red_alert
