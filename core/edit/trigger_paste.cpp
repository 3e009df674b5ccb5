#include "core/edit/trigger_clip.h"

#include "core/edit/names.h"
#include "core/edit/places.h"
#include "core/edit/teams.h"
#include "core/edit/triggers.h"
#include "core/model/references.h"
#include "core/rules/messages.h"
#include "core/rules/scan/counters.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"

#include <map>
#include <set>

namespace sortie {
namespace {

std::int64_t chosenCount(const Scenario& clip, const char* key, int all)
{
    const auto found = std::ranges::find(clip.properties, Text{key}, &Property::name);
    const auto* count =
        found == clip.properties.end() ? nullptr : std::get_if<std::int64_t>(&found->value);
    return count ? std::min<std::int64_t>(*count, all) : all;
}

template <class Row>
const Row* rowNamed(const Table<Row>& rows, const Text& name)
{
    const auto found = std::ranges::find_if(rows, [&](const Row& row) {
        return !name.isEmpty() && row.name.bytes.compare(name.bytes, Qt::CaseInsensitive) == 0;
    });
    return found == rows.end() ? nullptr : &*found;
}

/// Finds or makes the counterpart of each element of a clip.
class ClipPaster {
public:
    ClipPaster(Scenario& scenario, const Rules& rules, const Scenario& clip)
        : m_scenario(scenario), m_rules(rules), m_clip(clip)
    {
    }

    Pasted paste()
    {
        for (int row = 0; row < chosenCount(m_clip, chosenTriggersKey, m_clip.triggers.size());
             ++row)
            choose(m_clip.triggers.atPosition(row).id, copyOf(m_clip.triggers.atPosition(row)));
        for (int row = 0; row < chosenCount(m_clip, chosenTeamsKey, m_clip.teams.size()); ++row)
            choose(m_clip.teams.atPosition(row).id,
                   addTeam(m_scenario, adapted(m_clip.teams.atPosition(row))));
        // A queue, since triggers can lead to each other in long chains and in circles.
        for (size_t next = 0; next < m_unadapted.size(); ++next)
            adapt(ElementRef(m_unadapted[next]));
        m_pasted.notes.removeDuplicates();
        return m_pasted;
    }

private:
    void choose(const ElementRef& original, const ElementRef& copy)
    {
        m_counterparts[original] = copy;
        m_pasted.chosen.push_back(copy);
    }

    ElementRef broughtAlong(const ElementRef& added)
    {
        m_pasted.notes << Tr::tr("%1 came along.").arg(m_words.name(added));
        return added;
    }

    Text recoded(const Text& text)
    {
        if (m_clip.encoding == m_scenario.encoding)
            return text;
        const Result<Text> typed = m_scenario.typed(m_clip.shown(text));
        if (!typed)
            m_pasted.notes << typed.error().message;
        return typed ? *typed : text;
    }

    [[nodiscard]] Text recodedName(const Text& name) const
    {
        return m_clip.encoding == m_scenario.encoding
                   ? name
                   : m_scenario.encoding.encodeName(m_clip.shown(name));
    }

    Retarget retargeting()
    {
        return [this](const ElementRef& element) {
            if (!m_counterparts.contains(element)) {
                const ElementRef found =
                    std::visit([this](auto id) { return this->counterpart(id); }, element);
                m_counterparts[element] = found;
            }
            return m_counterparts[element];
        };
    }

    TriggerId copyOf(Trigger trigger)
    {
        trigger.name = recodedName(trigger.name);
        if (auto* event = std::get_if<EventTrigger>(&trigger.body)) {
            keepFreeCells(*event);
            std::ranges::for_each(event->actions, [this](Clause& action) { bringMessage(action); });
        }
        editClauses(trigger, [this](Clause& clause) { recodeTexts(clause); });
        if (auto* tile = std::get_if<TileTriggerData>(&trigger.body))
            tile->places.clear();
        const TriggerId id = addTrigger(m_scenario, std::move(trigger));
        m_unadapted.emplace_back(id);
        return id;
    }

    void recodeTexts(Clause& clause)
    {
        for (Argument& argument : clause.arguments) {
            if (auto* text = std::get_if<Text>(&argument))
                *text = recoded(*text);
        }
    }

    /// Labels and the jumps to them change alike, so they still match.
    Dialogue recoded(Dialogue dialogue)
    {
        dialogue.name = recodedName(dialogue.name);
        for (DialogueLine& line : dialogue.lines) {
            for (Text* text : {&line.speaker, &line.text, &line.label, &line.next.label})
                *text = recoded(*text);
            for (DialogueChoice& choice : line.choices) {
                choice.text = recoded(choice.text);
                choice.next.label = recoded(choice.next.label);
            }
        }
        editClauses(dialogue, [this](Clause& clause) { recodeTexts(clause); });
        return dialogue;
    }

    void keepFreeCells(EventTrigger& event)
    {
        if (!m_scenario.floors.contains(event.floor))
            event.floor = m_scenario.firstFloor().id;
        if (event.cells.empty())
            return;
        std::set<Cell> tagged;
        for (const Trigger& other : m_scenario.triggers) {
            if (const auto* body = other.as<EventTrigger>(); body && body->floor == event.floor)
                tagged.insert(body->cells.begin(), body->cells.end());
        }
        const CellRect floor = m_scenario.floors[event.floor].rect();
        if (std::erase_if(event.cells,
                          [&](Cell cell) { return tagged.contains(cell) || !floor.contains(cell); })
            > 0)
            m_pasted.notes << Tr::tr(
                "Cells that have a trigger already, or lie off the map, were not tagged.");
    }

    void bringMessage(Clause& action)
    {
        const Message* own = action.is(EventAction::ShowText)
                                 ? m_clip.messages.find({static_cast<int>(action.number())})
                                 : nullptr;
        if (!own)
            return;
        const Text text = recoded(own->text);
        const auto same = std::ranges::find(m_scenario.messages, text, &Message::text);
        const Result<MessageId> id =
            same != m_scenario.messages.end() ? same->id : addMessage(m_scenario, m_rules, text);
        if (id)
            action.arguments = {Number{id->value}};
        else
            m_pasted.notes << id.error().message;
    }

    void adapt(const ElementRef& element)
    {
        const auto retargetRow = [this](auto& rows, auto id) {
            auto row = rows[id];
            retarget(row, retargeting());
            rows.put(std::move(row));
        };
        if (const auto* trigger = std::get_if<TriggerId>(&element))
            retargetRow(m_scenario.triggers, *trigger);
        else
            retargetRow(m_scenario.dialogues, std::get<DialogueId>(element));
    }

    Team adapted(Team team)
    {
        team.name = recodedName(team.name);
        retarget(team, retargeting());
        return team;
    }

    ElementRef counterpart(TriggerId id)
    {
        const Trigger* present =
            rowNamed(m_scenario.triggers, recodedName(m_clip.triggers[id].name));
        return present ? present->id : broughtAlong(copyOf(m_clip.triggers[id]));
    }

    /// A namesake will do only if it is the same team.
    ElementRef counterpart(TeamId id)
    {
        Team team = adapted(m_clip.teams[id]);
        if (const Team* namesake = rowNamed(m_scenario.teams, team.name)) {
            team.id = namesake->id;
            if (team == *namesake)
                return team.id;
        }
        return broughtAlong(addTeam(m_scenario, team));
    }

    ElementRef counterpart(WaypointId id)
    {
        const Waypoint* original = m_clip.waypoints.find(id);
        if (!original)
            return id;
        const Text name = recodedName(original->name);
        if (const Waypoint* namesake = rowNamed(m_scenario.waypoints, name))
            return namesake->id;
        const Waypoint* present = m_scenario.waypoints.find(id);
        if (present && present->cell == original->cell)
            return id;
        const Result<WaypointId> free = present ? freeWaypoint(m_scenario, m_rules) : id;
        if (!free) {
            m_pasted.notes << Tr::tr("%1 lies elsewhere on this map.").arg(m_words.name(id));
            return id;
        }
        const Floor& floor = m_scenario.floors[std::get<FloorId>(counterpart(original->floor))];
        const Cell cell{std::clamp(original->cell.x, 0, floor.width - 1),
                        std::clamp(original->cell.y, 0, floor.height - 1)};
        putInOrder(m_scenario.waypoints, Waypoint{*free, floor.id, cell, name, {}});
        return broughtAlong(*free);
    }

    /// A global without a name is only its number.
    ElementRef counterpart(VariableId id)
    {
        const Variable* original = m_clip.variables.find(id);
        if (!original || original->name.isEmpty())
            return id;
        Variable variable{id, recodedName(original->name), original->initial};
        if (const Variable* namesake = rowNamed(m_scenario.variables, variable.name);
            namesake && !counterOf(m_scenario, namesake->id))
            return namesake->id;
        if (m_scenario.has(Feature::NamedVariables))
            return broughtAlong(m_scenario.variables.add(variable));
        const std::optional<VariableId> free = freeVariable(m_scenario, m_rules.limits.variables);
        if (!free) {
            m_pasted.notes
                << Tr::tr("No number was free, so %1 is now shared.").arg(m_words.name(id));
            return id;
        }
        variable.id = *free;
        putInOrder(m_scenario.variables, variable);
        return broughtAlong(*free);
    }

    ElementRef counterpart(RegionId id)
    {
        Region region = m_clip.regions[id];
        region.name = recodedName(region.name);
        const Region* present = m_scenario.regions.find(id);
        if (present && present->name == region.name)
            return id;
        if (const Region* namesake = rowNamed(m_scenario.regions, region.name))
            return namesake->id;
        region.floor = std::get<FloorId>(counterpart(region.floor));
        region.properties.clear();
        if (!m_scenario.has(Feature::Locations))
            return broughtAlong(m_scenario.regions.add(region));
        const std::optional<RegionId> free = freeLocation(m_scenario);
        if (!free)
            return leftBehind(id);
        region.id = *free;
        putInOrder(m_scenario.regions, region);
        return broughtAlong(*free);
    }

    ElementRef counterpart(DialogueId id)
    {
        const Dialogue& original = m_clip.dialogues[id];
        if (const Dialogue* namesake = rowNamed(m_scenario.dialogues, recodedName(original.name)))
            return namesake->id;
        m_unadapted.emplace_back(m_scenario.dialogues.add(recoded(original)));
        return broughtAlong(m_unadapted.back());
    }

    ElementRef counterpart(ObjectId id)
    {
        const PlacedObject& original = m_clip.objects[id];
        if (const PlacedObject* namesake = rowNamed(m_scenario.objects, original.name))
            return namesake->id;
        const auto same = std::ranges::find_if(m_scenario.objects, [&](const PlacedObject& object) {
            return object.type == original.type && object.position == original.position;
        });
        return same == m_scenario.objects.end() ? leftBehind(id) : same->id;
    }

    [[nodiscard]] ElementRef counterpart(FloorId id) const
    {
        const Floor* original = m_clip.floors.find(id);
        if (const Floor* namesake =
                original ? rowNamed(m_scenario.floors, original->name) : nullptr)
            return namesake->id;
        return m_scenario.floors.contains(id) ? id : m_scenario.firstFloor().id;
    }

    static ElementRef counterpart(const auto& sameEverywhere) { return sameEverywhere; }

    ElementRef leftBehind(const ElementRef& original)
    {
        m_pasted.notes << Tr::tr("This map has no %1, so choose another.")
                              .arg(Sentences(m_clip, m_rules).name(original));
        return {};
    }

    Scenario& m_scenario;
    const Rules& m_rules;
    const Scenario& m_clip;
    Sentences m_words{m_scenario, m_rules};
    std::map<ElementRef, ElementRef> m_counterparts;
    std::vector<ElementRef> m_unadapted; ///< Added rows that still hold the clip's ids.
    Pasted m_pasted;
};

} // namespace

Result<Pasted> pasteTriggerClip(Scenario& scenario, const Rules& rules, const Scenario& clip)
{
    if (clip.ruleset.features != scenario.ruleset.features)
        return Error{Tr::tr("What was copied belongs to another game.")};
    if (clip.triggers.isEmpty() && clip.teams.isEmpty())
        return Error{Tr::tr("The clipboard holds no triggers or teams.")};
    return ClipPaster(scenario, rules, clip).paste();
}

} // namespace sortie
