#include "core/edit/triggers.h"

#include "core/edit/names.h"
#include "core/rules/vocabulary/event_words.h"

#include <set>

namespace sortie {
namespace {

/// Puts rows, in their present order, before or after another.
template <class Row>
void moveRowsBeside(Table<Row>& rows, const std::vector<ElementRef>& moved,
                    decltype(Row::id) neighbour, bool after)
{
    const std::set<ElementRef> isMoved(moved.begin(), moved.end());
    const int gap = rows.positionOf(neighbour).value() + (after ? 1 : 0);
    QHash<decltype(Row::id), int> parts;
    for (int position = 0; position < rows.size(); ++position) {
        const auto id = rows.atPosition(position).id;
        parts.insert(id, isMoved.contains(id) ? 1 : position < gap ? 0 : 2);
    }
    rows.sort([&](const Row& a, const Row& b) { return parts[a.id] < parts[b.id]; });
}

} // namespace

TriggerId addTrigger(Scenario& scenario, Trigger trigger)
{
    if (trigger.name.isEmpty())
        trigger.name = {stockRules(scenario.ruleset)->terms.trigger};
    if (!trigger.name.isEmpty())
        trigger.name = unusedName(scenario.triggers, trigger.name);
    return scenario.triggers.add(std::move(trigger));
}

Trigger blankEventTrigger(const Scenario& scenario)
{
    EventTrigger body;
    body.owner = scenario.settings.player;
    body.floor = scenario.firstFloor().id;
    Trigger trigger;
    trigger.body = body;
    return trigger;
}

Trigger blankObjective(const Scenario& scenario, ObjectiveKind kind)
{
    constexpr int tenMinutes = 100;
    const auto announcing = [&](const char* hint) {
        Clauses actions;
        const auto& lists = stockRules(scenario.ruleset)->lists;
        if (const auto speeches = lists.find("speech"); speeches != lists.end()) {
            const auto line = std::ranges::find(speeches->second, QString(hint), &ListItem::hint);
            if (line != speeches->second.end())
                actions.push_back({EventAction::PlaySpeech, {Number{line->code}}});
        }
        return actions;
    };
    Trigger trigger = blankEventTrigger(scenario);
    trigger.name = {"objective1"};
    auto& body = std::get<EventTrigger>(trigger.body);
    body.objective = {.kind = kind,
                      .time = kind == ObjectiveKind::Survive ? tenMinutes : 0,
                      .failure = announcing("objective not met")};
    if (kind == ObjectiveKind::Destroy || kind == ObjectiveKind::Reach)
        body.objective->failure.clear();
    if (kind != ObjectiveKind::Protect)
        body.setActions(announcing("objective met"));
    return trigger;
}

void moveBeside(Scenario& scenario, const std::vector<ElementRef>& moved,
                const ElementRef& neighbour, bool after)
{
    if (const auto* trigger = std::get_if<TriggerId>(&neighbour))
        moveRowsBeside(scenario.triggers, moved, *trigger, after);
    if (const auto* team = std::get_if<TeamId>(&neighbour))
        moveRowsBeside(scenario.teams, moved, *team, after);
}

void putInFolder(Scenario& scenario, const std::vector<ElementRef>& triggers, const QString& folder)
{
    for (const ElementRef& element : triggers) {
        if (const auto* id = std::get_if<TriggerId>(&element))
            scenario.triggers.edit(*id).folder = Text::note(folder.simplified());
    }
}

} // namespace sortie
