#include "core/rules/vocabulary/vocabulary.h"

#include "core/model/overloaded.h"
#include "core/rules/rules.h"
#include "core/rules/vocabulary/region/parameters.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/scan_words.h"

#include <algorithm>
#include <array>
#include <map>

namespace sortie {
namespace {

Game gameOfWord(const Word& word)
{
    constexpr std::array games{Game::RedAlert,  Game::RedAlert,  Game::RedAlert, Game::StarCraft,
                               Game::StarCraft, Game::StarCraft, Game::Open,     Game::Open};
    static_assert(games.size() == std::variant_size_v<Word>);
    return games[word.index()];
}

/// Whether a Red Alert word means something without that game's own units, buildings and media.
bool suitsOwnGame(const Word& word)
{
    using Event = EventCondition;
    using Action = EventAction;
    using Step = TeamStep;
    static const std::vector<Word> words{Event::None,
                                         Event::EnteredBy,
                                         Event::Discovered,
                                         Event::HouseDiscovered,
                                         Event::Attacked,
                                         Event::Destroyed,
                                         Event::Any,
                                         Event::AllUnitsDestroyed,
                                         Event::AllBuildingsDestroyed,
                                         Event::AllDestroyed,
                                         Event::Credits,
                                         Event::Elapsed,
                                         Event::TimerExpired,
                                         Event::BuildingsLost,
                                         Event::UnitsLost,
                                         Event::TeamLeavesMap,
                                         Event::ZoneEntry,
                                         Event::CrossesRow,
                                         Event::CrossesColumn,
                                         Event::GlobalSet,
                                         Event::GlobalClear,

                                         Action::None,
                                         Action::Win,
                                         Action::Lose,
                                         Action::CreateTeam,
                                         Action::DestroyTeams,
                                         Action::AllHunt,
                                         Action::Reinforce,
                                         Action::DestroyTrigger,
                                         Action::RevealAll,
                                         Action::RevealAround,
                                         Action::RevealZone,
                                         Action::ForceTrigger,
                                         Action::StartTimer,
                                         Action::StopTimer,
                                         Action::ExtendTimer,
                                         Action::ShortenTimer,
                                         Action::SetTimer,
                                         Action::SetGlobal,
                                         Action::ClearGlobal,
                                         Action::DestroyAttached,

                                         Step::Attack,
                                         Step::AttackWaypoint,
                                         Step::Formation,
                                         Step::Move,
                                         Step::MoveToCell,
                                         Step::Guard,
                                         Step::Jump,
                                         Step::Unload,
                                         Step::Follow,
                                         Step::Do,
                                         Step::SetGlobal,
                                         Step::Load,
                                         Step::Patrol};
    return std::ranges::find(words, word) != words.end();
}

/// Whether a Red Alert word works outside an event trigger, with no notice, latch or attachment.
bool needsNoEventTrigger(const Word& word)
{
    return std::visit(Overloaded{
                          [](EventCondition event) {
                              return event == EventCondition::GlobalSet || event == EventCondition::GlobalClear
                                     || event == EventCondition::AllUnitsDestroyed
                                     || event == EventCondition::AllBuildingsDestroyed
                                     || event == EventCondition::AllDestroyed;
                          },
                          [](EventAction action) {
                              return action != EventAction::None
                                     && action != EventAction::DestroyAttached;
                          },
                          [](auto) { return true; },
                      },
                      word);
}

/// Whether a word of the open vocabulary needs a hero, tiles, noises or dialogues.
bool needsOwnGame(const Word& word)
{
    using Action = RegionAction;
    static const std::vector<Word> words{
        RegionCondition::Hears, Action::StartDialogue, Action::MakeNoise,   Action::Fight,
        Action::Offer,        Action::Give,          Action::Unlock,      Action::Travel,
        Action::PlaceTile,    Action::MoveTiles,     Action::RemoveTiles, Action::Call};
    return std::ranges::find(words, word) != words.end();
}

bool isWordOffered(const Word& word, Game game, TriggerKind kind)
{
    const Game home = gameOfWord(word);
    if (game == Game::RedAlert && kind == TriggerKind::Region && roleOf(word) != Role::Step)
        return home == Game::Open ? !needsOwnGame(word) : home == game && needsNoEventTrigger(word);
    if (game != Game::Open)
        return home == game;
    if (home == Game::StarCraft)
        return kind == TriggerKind::Scan && roleOf(word) != Role::Briefing;
    if (home == Game::RedAlert)
        return suitsOwnGame(word) && (kind == TriggerKind::Event || needsNoEventTrigger(word));
    return true;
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
    const bool numbered = scenario.game != Game::Open;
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
        if (scenario.game == Game::StarCraft)
            return TypeName{"Terran Marine"};
        return firstTypeFor(parameter, *stockRules(scenario.game));
    case ParameterKind::Region:
        if (scenario.game == Game::StarCraft && scenario.regions.contains(anywhere))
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

const std::vector<Entry>& vocabulary()
{
    static const std::vector<Entry> entries = [] {
        std::vector<Entry> all;
        for (const auto part : {eventConditionEntries, eventActionEntries, teamStepEntries, scanEntries,
                                region_parameter::conditionEntries, region_parameter::actionEntries})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return entries;
}

const Entry* findEntry(const Word& word)
{
    static const auto byCode = [] {
        std::array<std::vector<const Entry*>, std::variant_size_v<Word>> tables;
        for (const Entry& entry : vocabulary()) {
            auto& table = tables[entry.word.index()];
            const auto code = static_cast<size_t>(codeOf(entry.word));
            table.resize(std::max(table.size(), code + 1));
            table[code] = &entry;
        }
        return tables;
    }();
    const auto& table = byCode[word.index()];
    const auto code = static_cast<size_t>(codeOf(word));
    return code < table.size() ? table[code] : nullptr;
}

const Entry* findEntry(Role role, QByteArrayView key)
{
    static const auto byKey = [] {
        std::map<std::pair<Role, QByteArrayView>, const Entry*> table;
        for (const Entry& entry : vocabulary())
            table.emplace(std::pair(roleOf(entry.word), QByteArrayView(entry.key)), &entry);
        return table;
    }();
    const auto found = byKey.find({role, key});
    return found == byKey.end() ? nullptr : found->second;
}

std::vector<const Entry*> entriesFor(Game game, TriggerKind kind, Role role)
{
    std::vector<const Entry*> entries;
    for (const Entry& entry : vocabulary()) {
        if (roleOf(entry.word) == role && isWordOffered(entry.word, game, kind))
            entries.push_back(&entry);
    }
    return entries;
}

Clause defaultClause(const Entry& entry, const Scenario& scenario)
{
    Clause clause{entry.word};
    for (const Parameter& parameter : entry.parameters)
        clause.arguments.push_back(firstArgument(parameter, scenario));
    return clause;
}

} // namespace sortie
