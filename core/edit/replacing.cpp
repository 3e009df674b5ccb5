#include "core/edit/replacing.h"

#include "core/model/references.h"
#include "core/rules/messages.h"
#include "core/rules/vocabulary/event_words.h"

#include <set>

namespace sortie {
namespace {

/// Is shown each type, house, waypoint and text with its user, and may change it.
using ValueEdit = std::function<void(const ElementRef& user, Argument& value)>;

class ValueWalk {
public:
    ValueWalk(const ValueEdit& edit, const std::vector<ElementRef>& within)
        : m_edit(edit), m_within(within.begin(), within.end())
    {
    }

    void over(Scenario& scenario)
    {
        overRows(scenario.objects, [this](PlacedObject& row) { visit(row.type, row.house); });
        overRows(scenario.waypoints, [](Waypoint&) {});
        overRows(scenario.regions, [](Region&) {});
        overRows(scenario.variables, [](Variable&) {});
        overRows(scenario.teams, [this](Team& team) { overTeam(team); });
        overRows(scenario.triggers, [this](Trigger& trigger) { overTrigger(trigger); });
        overRows(scenario.dialogues, [this](Dialogue& dialogue) {
            editClauses(dialogue, [this](Clause& clause) { overClause(clause); });
            for (auto& line : dialogue.lines) {
                visit(line.speaker, line.text);
                for (auto& choice : line.choices)
                    visit(choice.text);
            }
        });
        editEveryRow(scenario.messages, [&](Message& message) {
            m_user = firstToShow(scenario, message.id);
            if (isMeant())
                visit(message.text);
        });
        m_user = {};
        if (!isMeant())
            return;
        visit(scenario.name, scenario.briefing, scenario.settings.player, scenario.base.house);
        for (PlannedBuilding& planned : scenario.base.buildings)
            visit(planned.type);
    }

private:
    [[nodiscard]] bool isMeant() const { return m_within.empty() || m_within.contains(m_user); }

    static ElementRef firstToShow(const Scenario& scenario, MessageId id)
    {
        const auto shows = [&](const Clause* clause) {
            return clause->is(EventAction::ShowText) && clause->number() == id.value;
        };
        const auto found = std::ranges::find_if(scenario.triggers, [&](const Trigger& trigger) {
            return std::ranges::any_of(clausesOf(trigger), shows);
        });
        return found == scenario.triggers.end() ? ElementRef() : ElementRef(found->id);
    }

    template <class T>
    void visitOne(T& held)
    {
        Argument value = held;
        m_edit(m_user, value);
        held = std::get<T>(value);
    }

    template <class T>
    void visitOne(std::optional<T>& held)
    {
        if (held)
            visitOne(*held);
    }

    void visit(auto&... held) { (visitOne(held), ...); }

    template <class Row, class Visit>
    void overRows(Table<Row>& rows, Visit more)
    {
        editEveryRow(rows, [&](Row& row) {
            m_user = row.id;
            if (!isMeant())
                return;
            visit(row.name);
            more(row);
        });
    }

    void overClause(Clause& clause)
    {
        for (Argument& argument : clause.arguments)
            m_edit(m_user, argument);
    }

    void overTeam(Team& team)
    {
        visit(team.house, team.origin, team.note);
        for (TeamMember& member : team.members)
            visit(member.type);
        for (Clause& step : team.script)
            overClause(step);
    }

    void overTrigger(Trigger& trigger)
    {
        visit(trigger.folder, trigger.note);
        editClauses(trigger, [this](Clause& clause) { overClause(clause); });
        if (auto* scan = std::get_if<ScanTrigger>(&trigger.body)) {
            for (HouseId& owner : scan->owners)
                visit(owner);
            std::ranges::sort(scan->owners);
            scan->owners.erase(std::unique(scan->owners.begin(), scan->owners.end()),
                               scan->owners.end());
        }
        if (auto* event = std::get_if<EventTrigger>(&trigger.body)) {
            visit(event->owner);
            if (event->objective)
                visit(event->objective->house, event->objective->text);
        }
    }

    const ValueEdit& m_edit;
    std::set<ElementRef> m_within;
    ElementRef m_user;
};

void editValues(Scenario& scenario, const ValueEdit& edit,
                const std::vector<ElementRef>& within = {})
{
    ValueWalk(edit, within).over(scenario);
}

bool matches(const Argument& value, const Argument& wanted, const Scenario& scenario)
{
    const auto* text = std::get_if<Text>(&value);
    const auto* part = std::get_if<Text>(&wanted);
    if (!text || !part)
        return value == wanted;
    return !part->isEmpty()
           && scenario.shown(*text).contains(scenario.shown(*part), Qt::CaseInsensitive);
}

/// A team can hold any unit, but a placed object and a word take one kind only.
Result<void> checkStandsIn(const Scenario& scenario, const Rules& rules, const TypeName& from,
                           const TypeName& to, const std::vector<ElementRef>& within)
{
    const ObjectType* old = rules.findType(from);
    const ObjectType* now = rules.findType(to);
    const auto isTeam = [](const ElementRef& user) { return std::holds_alternative<TeamId>(user); };
    if (!old || !now || old->kind == now->kind
        || (old->isMobile() && now->isMobile()
            && std::ranges::all_of(findUses(scenario, from, within), isTeam)))
        return {};
    return Error{Tr::tr("%1 cannot stand in for %2, which is another kind of thing.")
                     .arg(now->title(), old->title())};
}

Result<void> replaceText(Scenario& scenario, const Text& from, const Text& to,
                         const std::vector<ElementRef>& within)
{
    const Scenario before = scenario;
    Result<void> outcome;
    editValues(
        scenario,
        [&](const ElementRef&, Argument& value) {
            if (!matches(value, from, before))
                return;
            const Text& old = std::get<Text>(value);
            const QString now = before.shown(old).replace(before.shown(from), before.shown(to),
                                                          Qt::CaseInsensitive);
            const Result<Text> typed = old.isUnicode ? Text::note(now) : before.typed(now);
            if (typed)
                value = *typed;
            else
                outcome = typed.error();
        },
        within);
    for (const MessageId id : scenario.messages.changedSince(before.messages)) {
        if (outcome)
            outcome = checkMessage(scenario.messages[id].text);
    }
    return outcome;
}

using HouseMap = std::function<HouseId(HouseId)>;

void mapHouseUses(Scenario& scenario, const HouseMap& become)
{
    editValues(scenario, [&](const ElementRef&, Argument& value) {
        if (auto* house = std::get_if<HouseId>(&value))
            *house = become(*house);
    });
    for (Silence& silence : scenario.silenced) {
        if (auto* house = std::get_if<HouseId>(&silence.subject))
            *house = become(*house);
    }
    editEveryRow(scenario.houses, [&](HouseSettings& house) {
        std::set<HouseId> allies;
        for (const HouseId ally : house.allies)
            allies.insert(become(ally));
        house.allies.assign(allies.begin(), allies.end());
        if (house.country)
            house.country = become(*house.country);
    });
}

/// A house's factors and its other keys stand in sections of its name.
void swapSections(Sections& sections, const QByteArray& a, const QByteArray& b)
{
    for (Section& section : sections) {
        const bool isA = sameName(section.name, a);
        if (isA || sameName(section.name, b))
            section.name = isA ? b : a;
    }
}

} // namespace

std::vector<ElementRef> findUses(const Scenario& scenario, const Argument& value,
                                 const std::vector<ElementRef>& within)
{
    std::set<ElementRef> seen;
    std::vector<ElementRef> users;
    Scenario copy = scenario;
    editValues(
        copy,
        [&](const ElementRef& user, const Argument& held) {
            if (matches(held, value, scenario) && seen.insert(user).second)
                users.push_back(user);
        },
        within);
    return users;
}

std::map<ElementRef, Text> textsHolding(const Scenario& scenario, const Text& sought)
{
    std::map<ElementRef, Text> texts;
    Scenario copy = scenario;
    editValues(copy, [&](const ElementRef& user, const Argument& held) {
        if (matches(held, sought, scenario))
            texts.try_emplace(user, std::get<Text>(held));
    });
    return texts;
}

Result<void> replaceUses(Scenario& scenario, const Rules& rules, const Argument& from,
                         const Argument& to, const std::vector<ElementRef>& within)
{
    if (const auto* text = std::get_if<Text>(&from))
        return replaceText(scenario, *text, std::get<Text>(to), within);
    if (const auto* type = std::get_if<TypeName>(&from)) {
        if (auto fits = checkStandsIn(scenario, rules, *type, std::get<TypeName>(to), within);
            !fits)
            return fits;
    }
    if (const auto* house = std::get_if<HouseId>(&from); house && within.empty()) {
        replaceHouse(scenario, rules, *house, std::get<HouseId>(to));
        return {};
    }
    editValues(
        scenario, [&](const ElementRef&, Argument& value) { value = value == from ? to : value; },
        within);
    return {};
}

void swapHouses(Scenario& scenario, const Rules& rules, HouseId a, HouseId b)
{
    const auto other = [=](HouseId id) { return id == a ? b : id == b ? a : id; };
    mapHouseUses(scenario, other);
    Table<HouseSettings> houses;
    for (HouseSettings house : scenario.houses) {
        house.id = other(house.id);
        putInOrder(houses, std::move(house));
    }
    scenario.houses = std::move(houses);
    if (!rules.findHouse(a) || !rules.findHouse(b))
        return;
    for (Sections* sections : {&scenario.ruleOverrides, &scenario.kept})
        swapSections(*sections, rules.findHouse(a)->key.toUtf8(), rules.findHouse(b)->key.toUtf8());
}

void replaceHouse(Scenario& scenario, const Rules& rules, HouseId from, HouseId to)
{
    if (from == to)
        return;
    if (findUses(scenario, to).empty())
        return swapHouses(scenario, rules, from, to);
    mapHouseUses(scenario, [=](HouseId id) { return id == from ? to : id; });
    if (!scenario.houses.contains(from))
        return;
    const HouseSettings gone = scenario.houses[from];
    HouseSettings heir = scenario.house(to);
    heir.credits = static_cast<int>(
        std::min<std::int64_t>(std::int64_t{heir.credits} + gone.credits, INT_MAX));
    std::set<HouseId> allies(heir.allies.begin(), heir.allies.end());
    allies.insert(gone.allies.begin(), gone.allies.end());
    heir.allies.assign(allies.begin(), allies.end());
    scenario.houses.remove(from);
    putInOrder(scenario.houses, std::move(heir));
}

} // namespace sortie
