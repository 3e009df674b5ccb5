#include "core/rules/vocabulary/vocabulary.h"

#include "core/rules/rules.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/region/parameters.h"
#include "core/rules/vocabulary/scan_words.h"

#include <algorithm>
#include <array>
#include <map>

namespace sortie {
namespace {

/// The entries, and the two ways to find one.
class Dictionary {
public:
    Dictionary()
    {
        for (const auto part :
             {eventConditionEntries, eventActionEntries, teamStepEntries, scanEntries,
              region_parameter::conditionEntries, region_parameter::actionEntries}) {
            for (Entry& entry : part())
                add(std::move(entry));
        }
    }

    void add(Entry added)
    {
        const Entry& entry = entries.emplace_back(std::move(added));
        auto& table = byCode[entry.word.index()];
        const auto code = static_cast<size_t>(codeOf(entry.word));
        table.resize(std::max(table.size(), code + 1));
        table[code] = &entry;
        byKey.emplace(std::pair(roleOf(entry.word), QByteArrayView(entry.key)), &entry);
    }

    template <class Family>
    [[nodiscard]] Word freeWord() const
    {
        return static_cast<Family>(byCode[Word(Family{}).index()].size());
    }

    std::deque<Entry> entries;
    std::array<std::vector<const Entry*>, std::variant_size_v<Word>> byCode;
    std::map<std::pair<Role, QByteArrayView>, const Entry*> byKey;
};

Dictionary& dictionary()
{
    static Dictionary words;
    return words;
}

/// The kind of trigger that a word was made for.
TriggerKind homeOf(const Word& word)
{
    using enum TriggerKind;
    constexpr std::array kinds{Event, Event, Event, Scan, Scan, Scan, Region, Region};
    static_assert(kinds.size() == std::variant_size_v<Word>);
    return kinds[word.index()];
}

bool isOffered(const Entry& entry, const Rules& rules, TriggerKind kind)
{
    const TriggerKind home = homeOf(entry.word);
    if (std::ranges::count(rules.triggerKinds, home) == 0
        || !rules.features.hasAll(entry.facts.needs))
        return false;
    if (roleOf(entry.word) == Role::Briefing)
        return rules.has(Feature::PlayerSlots);
    if (home == TriggerKind::Scan)
        return kind == home;
    if (home == TriggerKind::Event)
        return kind == home || !entry.facts.needsEventTrigger;
    return kind != TriggerKind::Event || rules.has(Feature::MixedWords);
}

template <class Row>
Argument firstRowOf(const Table<Row>& rows)
{
    return rows.isEmpty() ? Argument{} : Argument(rows.atPosition(0).id);
}

Argument firstTypeFor(const Parameter& parameter, const Rules& rules)
{
    const auto found = std::ranges::find_if(rules.types, [&](const ObjectType& type) {
        return parameter.typeKind ? type.kind == *parameter.typeKind : type.isMobile();
    });
    return found == rules.types.end() ? Argument{} : Argument(found->name);
}

Argument firstArgument(const Parameter& parameter, const Scenario& scenario)
{
    const bool numbered = !scenario.has(Feature::NamedVariables);
    switch (parameter.kind) {
    case ParameterKind::Text:
        return Text{};
    case ParameterKind::House:
        return parameter.options.empty() ? scenario.settings.player
                                         : HouseId{static_cast<int>(parameter.initial)};
    case ParameterKind::Team:
        return firstRowOf(scenario.teams);
    case ParameterKind::Trigger:
        return {}; // A guess could make a trigger force or destroy itself.
    case ParameterKind::Waypoint:
        return numbered && scenario.waypoints.isEmpty() ? WaypointId{0}
                                                        : firstRowOf(scenario.waypoints);
    case ParameterKind::Variable:
        return numbered ? VariableId{0} : firstRowOf(scenario.variables);
    case ParameterKind::Type:
        return firstTypeFor(parameter, *stockRules(scenario.ruleset));
    case ParameterKind::Region:
        if (scenario.has(Feature::Locations) && scenario.regions.contains(anywhere))
            return anywhere;
        return firstRowOf(scenario.regions);
    case ParameterKind::Dialogue:
        return firstRowOf(scenario.dialogues);
    case ParameterKind::Object:
        return {};
    case ParameterKind::Floor:
        return firstRowOf(scenario.floors);
    case ParameterKind::Cell: {
        const CellRect bounds = scenario.firstFloor().bounds;
        return Cell{bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    }
    default:
        return Number{parameter.initial};
    }
}

} // namespace

Role roleOf(const Word& word)
{
    constexpr std::array roles{Role::Condition, Role::Action,   Role::Step,      Role::Condition,
                               Role::Action,    Role::Briefing, Role::Condition, Role::Action};
    static_assert(roles.size() == std::variant_size_v<Word>);
    return roles[word.index()];
}

int codeOf(const Word& word)
{
    return std::visit([](auto value) { return static_cast<int>(value); }, word);
}

const std::deque<Entry>& vocabulary()
{
    return dictionary().entries;
}

void addWords(std::vector<Entry> entries)
{
    for (Entry& entry : entries) {
        if (entry.word == Word() && entry.facts.run)
            entry.word = dictionary().freeWord<RegionAction>();
        else if (entry.word == Word() && entry.facts.test)
            entry.word = dictionary().freeWord<RegionCondition>();
        dictionary().add(std::move(entry));
    }
}

int fileCodeOf(const Word& word)
{
    return findEntry(word) ? codeOf(word) % extendedCodeOffset : codeOf(word);
}

const Entry* findEntry(const Word& word)
{
    const auto& table = dictionary().byCode[word.index()];
    const auto code = static_cast<size_t>(codeOf(word));
    return code < table.size() ? table[code] : nullptr;
}

const Entry* findEntry(Role role, QByteArrayView key)
{
    const auto found = dictionary().byKey.find({role, key});
    return found == dictionary().byKey.end() ? nullptr : found->second;
}

std::vector<const Entry*> entriesFor(const Rules& rules, TriggerKind kind, Role role)
{
    std::vector<const Entry*> entries;
    for (const Entry& entry : vocabulary()) {
        if (roleOf(entry.word) == role && isOffered(entry, rules, kind))
            entries.push_back(&entry);
    }
    return entries;
}

bool namesEnemy(const Entry& entry)
{
    using enum WordTrait;
    return entry.word == Word(EventCondition::HouseDiscovered)
           || std::ranges::any_of(std::array{TakesOverHouse, AwaitsNoUnits, AwaitsNoBuildings},
                                  [&](WordTrait trait) { return entry.facts.traits.has(trait); });
}

HouseId mainEnemyOf(const Scenario& scenario)
{
    const Rules& rules = *stockRules(scenario.ruleset);
    const HouseId player = scenario.settings.player;
    const std::vector<HouseId> allies = scenario.house(player).allies;
    const auto isHostile = [&](const HouseType& house) {
        return house.id != player && house.key != "Neutral"
               && std::ranges::count(allies, house.id) == 0;
    };
    const HouseType* usual = rules.findHouse(u"USSR");
    HouseId best = usual && isHostile(*usual) ? usual->id : noHouse;
    std::ptrdiff_t most = std::ranges::count(scenario.objects, best, &PlacedObject::house);
    for (const HouseType& house : rules.houses) {
        const auto owned = std::ranges::count(scenario.objects, house.id, &PlacedObject::house);
        if (isHostile(house) && (owned > most || best == noHouse)) {
            best = house.id;
            most = owned;
        }
    }
    return best;
}

Clause defaultClause(const Entry& entry, const Scenario& scenario)
{
    Clause clause{entry.word};
    for (const Parameter& parameter : entry.parameters)
        clause.arguments.push_back(firstArgument(parameter, scenario));
    if (namesEnemy(entry) && clause.get<HouseId>())
        clause.arguments[0] = mainEnemyOf(scenario);
    return clause;
}

} // namespace sortie
