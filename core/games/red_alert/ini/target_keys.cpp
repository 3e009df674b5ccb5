#include "core/games/red_alert/ini/target_keys.h"

#include "core/games/red_alert/ini/reading.h"
#include "core/games/red_alert/red_alert.h"
#include "core/rules/figures.h"
#include "core/rules/starts.h"

#include <QFileInfo>

namespace sortie::red_alert {
namespace {

constexpr std::array mapChoiceKeys{"MapSelectA", "MapSelectB", "MapSelectC"};

bool isOn(const Ini& ini, QByteArrayView section, QByteArrayView key)
{
    const IniEntry* entry = ini.find(section, key);
    return entry && readBoolean(entry->value).value_or(false);
}

template <class Test>
bool anyLineOf(const Ini& ini, QByteArrayView name, Test holds)
{
    const IniSection* section = ini.find(name);
    return section && std::ranges::any_of(section->entries, [&](const IniEntry& entry) {
               return holds(splitFields(entry.value));
           });
}

bool hasExtendedAction(const Ini& ini)
{
    constexpr qsizetype modernFields = 18;
    return anyLineOf(ini, "Trigs", [](const QByteArrayList& fields) {
        const auto isExtended = [&](int position) {
            return findEntry(static_cast<EventAction>(extendedCodeOffset
                                                      + (readDecimal(fields[position]) & 0xFF)))
                   != nullptr;
        };
        return fields.size() == modernFields && (isExtended(10) || isExtended(14));
    });
}

bool usesCnCNet(const Ini& ini)
{
    const Rules& online = *stockRules(builtInRuleset("cncnet"));
    const IniEntry* theater = ini.find("Map", "Theater");
    const auto isTheater = [&](const Theater& each) {
        return theater && sameName(each.key.toLatin1(), theater->value);
    };
    const auto hasLooks = [&](const HouseType& house) {
        return std::ranges::any_of(std::array{"Color", "Colour", "Country"}, [&](const char* key) {
            return ini.find(house.key.toLatin1(), key) != nullptr;
        });
    };
    const auto stockTheaters = std::ssize(stockRules(redAlertRuleset())->theaters);
    return isOn(ini, "Basic", "IsCoopMode") || isOn(ini, "Basic", "UseCustomTutorialText")
           || ini.find("AutoAllyWaypoints") || ini.find("Basic", "NextMissionInCampaign")
           || std::any_of(online.theaters.begin() + stockTheaters, online.theaters.end(), isTheater)
           || std::ranges::any_of(online.houses, hasLooks) || hasExtendedAction(ini);
}

/// Signs that say less: the lobby's keys, and players who own both objects and triggers.
bool suitsLobby(const Ini& ini, const QString& fileName)
{
    const auto ownsObject = [&](const ObjectSection& section) {
        return anyLineOf(ini, section.name, [](const QByteArrayList& fields) {
            return fields.value(0).toUpper().startsWith("MULTI");
        });
    };
    const auto ownsTrigger = [](const QByteArrayList& fields) {
        return isSeat({readDecimal(fields.value(1))});
    };
    return QFileInfo(fileName).suffix().toLower() == "map" || ini.find("Basic", "GameMode")
           || ini.find("Basic", "MaxPlayer")
           || (std::ranges::any_of(objectSections, ownsObject)
               && anyLineOf(ini, "Trigs", ownsTrigger));
}

/// Takes lines out of what a scenario has kept.
class KeptKeys {
public:
    explicit KeptKeys(Sections& kept) : m_kept(kept) {}

    /// `use` answers whether it could, and the line stays otherwise.
    template <class Use>
    void take(QByteArrayView name, QByteArrayView key, Use use)
    {
        const Section* found = findSection(m_kept, name);
        const QByteArray* value = found ? found->find(key) : nullptr;
        if (!value || !use(*value))
            return;
        ensureSection(m_kept, name.toByteArray()).settings.removeIf([&](const Setting& line) {
            return sameName(line.key, key);
        });
        m_kept.removeIf([&](const Section& section) {
            return sameName(section.name, name) && section.settings.isEmpty();
        });
    }

    void text(QByteArrayView name, QByteArrayView key, Text& text)
    {
        take(name, key, [&](const QByteArray& value) { return !(text = {value}).isEmpty(); });
    }

    /// Only a value that changes the default is taken, since only that would be written.
    void flag(QByteArrayView name, QByteArrayView key, bool& flag, bool whenOn = true)
    {
        take(name, key, [&](const QByteArray& value) {
            const bool isOn = readBoolean(value).value_or(false);
            flag = isOn ? whenOn : flag;
            return isOn;
        });
    }

    void number(QByteArrayView name, QByteArrayView key, std::optional<int>& number, int least,
                qsizetype end)
    {
        take(name, key, [&](const QByteArray& value) {
            const int read = readInteger(value);
            const bool fits = !number && read >= least && read < end;
            number = fits ? read : number;
            return fits;
        });
    }

private:
    Sections& m_kept;
};

void adoptHouseKeys(Scenario& scenario, const Rules& rules, const HouseType& type)
{
    KeptKeys keys(scenario.kept);
    const QByteArray name = type.key.toLatin1();
    HouseSettings house = scenario.house(type.id);
    keys.number(name, "Color", house.colour, 0, std::ssize(rules.houseColours));
    keys.number(name, "Colour", house.colour, 0, std::ssize(rules.houseColours));
    std::optional<int> country;
    keys.number(name, "Country", country, 0, std::ssize(rules.houses));
    if (country)
        house.country = HouseId{*country};
    keys.take(name, "AllyTheNeutralHouse", [&](const QByteArray& value) {
        house.sparesNeutrals = readInteger(value) != 0;
        return !house.sparesNeutrals;
    });
    if (scenario.has(Feature::HouseExtras)) {
        keys.number(name, "SecondaryColorScheme", house.unitColour, 0,
                    std::ssize(rules.houseColours));
        keys.flag(name, "BuildingsGetInstantlyCaptured", house.fallsToOneEngineer);
        keys.flag(name, "NoBuildingCrew", house.buildingsHaveCrews, false);
    }
    if (house != scenario.house(type.id))
        putInOrder(scenario.houses, house);
}

void adoptMessages(Scenario& scenario, const Rules& rules)
{
    if (!Figures(scenario.kept, "Basic").boolean("UseCustomTutorialText", false))
        return;
    KeptKeys keys(scenario.kept);
    for (int number = 0; number < rules.limits.messages; ++number) {
        Text text;
        keys.text("Tutorial", QByteArray::number(number), text);
        if (!text.isEmpty() && !scenario.messages.contains({number}))
            putInOrder(scenario.messages, {{number}, text});
    }
    keys.take("Basic", "UseCustomTutorialText",
              [&](const QByteArray&) { return !scenario.messages.isEmpty(); });
}

void addText(SectionLayout& section, const QByteArray& key, const Text& text)
{
    if (const QByteArray value = valueText(text.bytes); !value.isEmpty())
        section.add(key, value);
}

void layOutHouseKeys(const Scenario& scenario, const HouseSettings& house, SectionLayout& section)
{
    if (house.colour)
        section.add("Color", *house.colour);
    if (house.country)
        section.add("Country", house.country->value);
    if (!house.sparesNeutrals)
        section.add("AllyTheNeutralHouse", 0);
    if (!scenario.has(Feature::HouseExtras))
        return;
    if (house.unitColour)
        section.add("SecondaryColorScheme", *house.unitColour);
    if (house.fallsToOneEngineer)
        section.add("BuildingsGetInstantlyCaptured", "yes");
    if (!house.buildingsHaveCrews)
        section.add("NoBuildingCrew", "yes");
}

void layOutBasicKeys(const Scenario& scenario, SectionLayout& basic)
{
    const MissionSettings& settings = scenario.settings;
    addText(basic, "Author", settings.author);
    if (hasRemasteredKeys(scenario))
        basic.add("SoloMission", settings.multiplayer ? "False" : "True");
    if (scenario.has(Feature::CoopMode) && settings.coop)
        basic.add("IsCoopMode", "yes");
    if (scenario.has(Feature::OnlineOnly) && settings.maxPlayers)
        basic.add("MaxPlayer", *settings.maxPlayers);
    if (scenario.has(Feature::MessagesInMap) && !scenario.messages.isEmpty())
        basic.add("UseCustomTutorialText", "yes");
    if (!scenario.has(Feature::ChainedMissions))
        return;
    addText(basic, "NextMissionInCampaign", settings.nextMission);
    for (size_t choice = 0; choice < mapChoiceKeys.size(); ++choice)
        addText(basic, mapChoiceKeys[choice], settings.mapChoices[choice]);
}

} // namespace

const RulesetRef& impliedTarget(const Ini& ini, const QString& fileName)
{
    const IniEntry* player = ini.find("Basic", "Player");
    const bool hasSoloPlayer = player && !player->value.toUpper().startsWith("MULTI");
    const bool isMultiplayer = isMultiplayerName(fileName, hasSoloPlayer);
    if (usesCnCNet(ini))
        return builtInRuleset(isMultiplayer && !hasExtendedAction(ini) ? "cncnet" : "cncnet-solo");
    if (ini.find("Basic", "SoloMission") || ini.find("Steam") || ini.find("Briefing", "Text"))
        return builtInRuleset("remastered");
    return isMultiplayer && suitsLobby(ini, fileName) ? builtInRuleset("cncnet")
                                                      : redAlertRuleset();
}

bool hasRemasteredKeys(const Scenario& scenario)
{
    return stockRules(scenario.ruleset)->hasHabit("has-remastered-keys");
}

void adoptTargetKeys(Scenario& scenario)
{
    const Rules& rules = *stockRules(scenario.ruleset);
    MissionSettings& settings = scenario.settings;
    KeptKeys keys(scenario.kept);
    keys.text("Basic", "Author", settings.author);
    keys.take("Map", "Theater", [&](const QByteArray& value) {
        const auto found =
            std::ranges::find(rules.theaters, QString::fromLatin1(value).toUpper(), &Theater::key);
        if (found != rules.theaters.end())
            scenario.theater = static_cast<int>(found - rules.theaters.begin());
        return found != rules.theaters.end();
    });
    if (hasRemasteredKeys(scenario)) {
        keys.take("Basic", "SoloMission", [&](const QByteArray& value) {
            settings.multiplayer = !readBoolean(value).value_or(false);
            return true;
        });
    }
    if (scenario.has(Feature::CoopMode))
        keys.flag("Basic", "IsCoopMode", settings.coop);
    if (scenario.has(Feature::OnlineOnly))
        keys.number("Basic", "MaxPlayer", settings.maxPlayers, 1, startWaypointCount + 1);
    for (int start = 0; scenario.has(Feature::StartTeams) && start < startWaypointCount; ++start)
        keys.text("AutoAllyWaypoints", QByteArray::number(start), settings.startTeams.at(start));
    if (scenario.has(Feature::ChainedMissions)) {
        keys.text("Basic", "NextMissionInCampaign", settings.nextMission);
        for (size_t choice = 0; choice < mapChoiceKeys.size(); ++choice)
            keys.text("Basic", mapChoiceKeys[choice], settings.mapChoices[choice]);
    }
    if (scenario.has(Feature::MessagesInMap))
        adoptMessages(scenario, rules);
    for (const HouseType& house : rules.houses) {
        if (scenario.has(Feature::HouseLooks))
            adoptHouseKeys(scenario, rules, house);
    }
}

void layOutTargetKeys(const Writing& writing, Layout& layout)
{
    const Scenario& scenario = writing.scenario;
    layOutBasicKeys(scenario, ensureSectionIn(layout, "Basic"));
    for (const HouseSettings& house : scenario.houses) {
        if (const HouseType* type = writing.rules.findHouse(house.id);
            type && scenario.has(Feature::HouseLooks))
            layOutHouseKeys(scenario, house, ensureSectionIn(layout, type->key.toLatin1()));
    }
    for (int start = 0; scenario.has(Feature::StartTeams) && start < startWaypointCount; ++start)
        addText(ensureSectionIn(layout, "AutoAllyWaypoints"), QByteArray::number(start),
                scenario.settings.startTeams.at(start));
    for (const Message& message : scenario.messages) {
        if (scenario.has(Feature::MessagesInMap))
            addText(ensureSectionIn(layout, "Tutorial"), QByteArray::number(message.id.value),
                    message.text);
    }
}

std::optional<Clause> asExtendedAction(const Clause& unknown, const Rules& rules)
{
    const bool isUnknownAction =
        std::holds_alternative<EventAction>(unknown.word) && !findEntry(unknown.word);
    const Entry* entry =
        isUnknownAction && rules.has(Feature::ExtendedActions)
            ? findEntry(static_cast<EventAction>(extendedCodeOffset + codeOf(unknown.word)))
            : nullptr;
    if (!entry)
        return std::nullopt;
    Clause action{entry->word};
    for (const Parameter& parameter : entry->parameters)
        action.arguments.push_back(readPlainArgument(
            static_cast<int>(unknown.number(action.arguments.size())), parameter, rules));
    return action;
}

} // namespace sortie::red_alert
