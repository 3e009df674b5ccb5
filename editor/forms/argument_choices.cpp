#include "editor/forms/argument_choices.h"

#include "core/rules/messages.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/rules/vocabulary/scan_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"
#include "editor/widgets/small_widgets.h"

namespace sortie {
namespace {

class CandidateList {
public:
    CandidateList(const Document& document, const Parameter& parameter)
        : m_scenario(document.scenario()), m_rules(document.rules()), m_parameter(parameter)
    {
    }

    std::vector<Candidate> collect()
    {
        if (m_parameter.kind != ParameterKind::House)
            addOptions<Number>();
        switch (m_parameter.kind) {
        case ParameterKind::Listed:
            addListItems();
            break;
        case ParameterKind::Message:
            addMessages();
            break;
        case ParameterKind::House:
            addHouses();
            addOptions<HouseId>();
            break;
        case ParameterKind::Type:
            addTypes();
            break;
        case ParameterKind::Team:
            addTeams();
            break;
        case ParameterKind::Trigger:
            addTriggers();
            break;
        case ParameterKind::Waypoint:
            addWaypoints();
            break;
        case ParameterKind::Variable:
            addVariables();
            break;
        case ParameterKind::Region:
            addRows(m_scenario.regions);
            break;
        case ParameterKind::Dialogue:
            addRows(m_scenario.dialogues);
            break;
        case ParameterKind::Floor:
            addRows(m_scenario.floors);
            break;
        case ParameterKind::Object:
            addObjects(false);
            break;
        case ParameterKind::Subject:
            addObjects(true);
            addHouses();
            addTeams();
            addTypes();
            break;
        default:
            break;
        }
        return std::move(m_list);
    }

private:
    template <class Held>
    void addOptions()
    {
        for (const Option& option : m_parameter.options) {
            const Argument argument = Held{option.code};
            if (std::ranges::find(m_list, argument, &Candidate::argument) == m_list.end())
                m_list.push_back({argument});
        }
    }

    template <class Row>
    void addRows(const Table<Row>& rows)
    {
        for (const Row& row : rows)
            m_list.push_back({row.id});
    }

    void addListItems()
    {
        if (const auto items = m_rules.lists.find(m_parameter.list); items != m_rules.lists.end()) {
            for (const ListItem& item : items->second)
                m_list.push_back({Number{item.code}, QString::number(item.code)});
        }
    }

    void addMessages()
    {
        for (const Message& own : m_scenario.messages)
            m_list.push_back(
                {Number{own.id.value}, QString::number(own.id.value), m_scenario.shown(own.text)});
        for (int number = 1; number <= lastMessageNumber; ++number) {
            const auto stock = m_rules.messages.find(number);
            const bool known = stock != m_rules.messages.end();
            if (!m_scenario.messages.contains(MessageId{number})
                && (known || m_rules.messages.empty())) {
                m_list.push_back({Number{number}, QString::number(number),
                                  known ? m_scenario.shown(stock->second)
                                        : Tr::tr("Choose a game folder in the preferences to see "
                                                 "the game's own messages here.")});
            }
        }
    }

    void addHouses()
    {
        for (const HouseType& house : m_rules.houses) {
            const bool isPlayer =
                !m_scenario.has(Feature::PlayerSlots) && house.id == m_scenario.settings.player;
            m_list.push_back({house.id, isPlayer ? Tr::tr("the player") : QString()});
        }
    }

    void addTypes()
    {
        for (const ObjectType& type : m_rules.types) {
            if (m_parameter.typeKind ? type.kind == *m_parameter.typeKind : !type.isScenery())
                m_list.push_back(
                    {type.name, type.title() == type.name.key ? QString() : type.name.key});
        }
    }

    void addTeams()
    {
        for (const Team& team : m_scenario.teams)
            m_list.push_back({team.id, m_sentences.name(team.house), m_sentences.team(team)});
    }

    void addTriggers()
    {
        for (const Trigger& trigger : m_scenario.triggers)
            m_list.push_back(
                {trigger.id, m_scenario.shown(trigger.folder), m_sentences.trigger(trigger)});
    }

    [[nodiscard]] QString placeText(FloorId floor, Cell cell) const
    {
        return m_scenario.floors.size() == 1
                   ? m_sentences.name(cell)
                   : Tr::tr("%1 on %2").arg(m_sentences.name(cell), m_sentences.name(floor));
    }

    void addWaypoints()
    {
        for (const Waypoint& waypoint : m_scenario.waypoints)
            m_list.push_back({waypoint.id, placeText(waypoint.floor, waypoint.cell)});
    }

    void addVariables()
    {
        if (m_scenario.has(Feature::NamedVariables))
            return addRows(m_scenario.variables);
        for (int number = 0; number < m_rules.limits.variables; ++number)
            m_list.push_back({VariableId{number}});
    }

    void addObjects(bool onlyNamed)
    {
        for (const PlacedObject& object : m_scenario.objects) {
            if (!object.name.isEmpty() || (!onlyNamed && object.house != noHouse))
                m_list.push_back({object.id, m_sentences.type(object.type)});
        }
    }

    const Scenario& m_scenario;
    const Rules& m_rules;
    const Parameter& m_parameter;
    Sentences m_sentences{m_scenario, m_rules};
    std::vector<Candidate> m_list;
};

std::optional<TriggerKind> triggerKindTakenBy(const Clause& clause)
{
    if (clause.is(RegionAction::AddTrigger) || clause.is(RegionAction::RemoveTrigger))
        return TriggerKind::Region;
    if (clause.is(RegionAction::PlaceTile) || clause.is(RegionAction::MoveTiles)
        || clause.is(RegionAction::RemoveTiles))
        return TriggerKind::Tile;
    if (clause.is(EventAction::ForceTrigger) || clause.is(EventAction::DestroyTrigger))
        return TriggerKind::Event;
    return std::nullopt;
}

bool canBeCreated(const Argument& unit, const Rules& rules)
{
    const auto isCreatable = [](const ObjectType& type) { return type.has(Trait::Creatable); };
    const auto* name = std::get_if<TypeName>(&unit);
    const ObjectType* type = name ? rules.findType(*name) : nullptr;
    return type && (isCreatable(*type) || std::ranges::none_of(rules.types, isCreatable));
}

} // namespace

bool wordAccepts(const Document& document, const Word& word, const Argument& argument)
{
    const Clause clause{word};
    if (const auto* id = std::get_if<TriggerId>(&argument)) {
        const Trigger* trigger = document.scenario().triggers.find(*id);
        const auto kind = triggerKindTakenBy(clause);
        if (trigger && wordFacts(word).needs.has(Feature::Design))
            return trigger->objective() != nullptr;
        if (trigger && trigger->objective() && removesEventTrigger(word))
            return false;
        return !trigger || !kind || trigger->kind() == *kind;
    }
    const bool creates =
        clause.is(ScanAction::CreateUnit) || clause.is(ScanAction::CreateUnitWithProperties);
    const bool namesUnits =
        std::holds_alternative<TypeName>(argument) || std::holds_alternative<Number>(argument);
    return !creates || !namesUnits || canBeCreated(argument, document.rules());
}

std::vector<Candidate> candidatesFor(const Document& document, const Parameter& parameter)
{
    return CandidateList(document, parameter).collect();
}

QIcon argumentIcon(Document& document, const Argument& argument, HouseId house)
{
    const Rules& rules = document.rules();
    if (const auto* id = std::get_if<HouseId>(&argument); id && rules.findHouse(*id))
        return swatchIcon(rules.findHouse(*id)->colour.rgb);
    const auto* name = std::get_if<TypeName>(&argument);
    if (const ObjectType* type = name ? rules.findType(*name) : nullptr) {
        const HouseId owner = house == noHouse ? document.scenario().settings.player : house;
        return QPixmap::fromImage(document.renderer().typeThumbnail(*type, owner, {36, 36}));
    }
    return {};
}

} // namespace sortie
