#include "core/rules/vocabulary/sentences.h"

#include "core/model/overloaded.h"
#include "core/model/trigger_parts.h"
#include "core/rules/scan/counters.h"
#include "core/rules/scan/game_text.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/players.h"
#include "core/rules/scan/wording.h"
#include "core/rules/vocabulary/region_words.h"

#include <algorithm>

namespace sortie {
namespace {

const Option* optionWithCode(const Parameter& parameter, std::int64_t code)
{
    const auto found = std::ranges::find(parameter.options, code, &Option::code);
    return found == parameter.options.end() ? nullptr : &*found;
}

/// The row's own name, or `unnamed` with a number.
template <class Row>
QString rowName(const Scenario& scenario, const Row* row, const QString& unnamed, int number)
{
    return row && !row->name.isEmpty() ? withoutTextCodes(scenario.shown(row->name))
                                       : unnamed.arg(number);
}

template <class Row>
QString listedRowName(const Scenario& scenario, const Table<Row>& rows, decltype(Row::id) id,
                      const QString& unnamed)
{
    const auto position = rows.positionOf(id);
    return position ? rowName(scenario, rows.find(id), unnamed, *position + 1)
                    : Tr::tr("(deleted)");
}

QString triggerName(const Scenario& scenario, TriggerId id)
{
    const Trigger* trigger = scenario.triggers.find(id);
    const auto* scan = trigger && trigger->name.isEmpty() ? trigger->as<ScanTrigger>() : nullptr;
    const QString comment = scan ? oneLineOf(scenario, commentOf(*scan)) : QString();
    return comment.isEmpty() ? listedRowName(scenario, scenario.triggers, id, Tr::tr("trigger %1"))
                             : comment;
}

QString variableName(const Scenario& scenario, const Terms& terms, VariableId id)
{
    return rowName(scenario, scenario.variables.find(id), translatedLabel(terms.variable),
                   id.value + terms.firstVariable);
}

QString houseName(const Scenario& scenario, const Rules& rules, HouseId id)
{
    if (id == noHouse)
        return Tr::tr("no house");
    const HouseType* house = rules.findHouse(id);
    const HouseSettings* settings = scenario.houses.find(id);
    if (scenario.has(Feature::PlayerSlots))
        return Tr::tr("Player %1").arg(id.value + 1);
    if (house && (!settings || settings->name.isEmpty()))
        return houseTitle(*house);
    return rowName(scenario, settings, Tr::tr("house %1"), id.value);
}

QString objectName(const Scenario& scenario, const Rules& rules, ObjectId id)
{
    const PlacedObject* object = scenario.objects.find(id);
    if (!object)
        return Tr::tr("(deleted)");
    if (!object->name.isEmpty())
        return scenario.shown(object->name);
    const Cell cell = object->cell();
    return Tr::tr("%1 at %2,%3")
        .arg(Sentences(scenario, rules).type(object->type), QString::number(cell.x),
             QString::number(cell.y));
}

QString listItemName(const Rules& rules, const char* list, std::int64_t code)
{
    if (const auto items = rules.lists.find(list); items != rules.lists.end()) {
        const auto item = std::ranges::find(items->second, code, &ListItem::code);
        if (item != items->second.end())
            return item->hint.isEmpty() ? item->key
                                        : QString("%1 (%2)").arg(item->key, listItemHint(*item));
    }
    return QString::number(code);
}

QString quotedMessage(const Scenario& scenario, const Rules& rules, int number)
{
    if (const Message* own = scenario.messages.find(MessageId{number}))
        return Tr::tr("“%1”").arg(scenario.shown(own->text));
    if (const auto stock = rules.messages.find(number); stock != rules.messages.end())
        return Tr::tr("“%1”").arg(scenario.shown(stock->second));
    return Tr::tr("message %1").arg(number);
}

/// In a game without a hero, that word stands for the player's units.
bool meansPlayersUnits(const Rules& rules, const Parameter& parameter, const Argument& argument)
{
    return parameter.kind == ParameterKind::Subject
           && argument == Argument(Number{static_cast<int>(Someone::Hero)})
           && std::ranges::count(rules.triggerKinds, TriggerKind::Tile) == 0;
}

/// A condition needs one of its subjects, but an action takes them all, and so does being gone.
std::optional<QString> allSubjectsText(const Sentences& sentences, const Clause& clause,
                                       const Parameter& parameter, const Argument& argument)
{
    const bool takesAll = roleOf(clause.word) == Role::Action || clause.is(RegionCondition::Gone);
    if (!takesAll || parameter.kind != ParameterKind::Subject || !sameName(parameter.key, "who"))
        return {};
    if (meansPlayersUnits(sentences.rules(), parameter, argument))
        return Tr::tr("every unit of %1").arg(sentences.name(sentences.scenario().settings.player));
    if (argument == Argument(Number{static_cast<int>(Someone::Anyone)}))
        return Tr::tr("everyone");
    if (const auto* type = std::get_if<TypeName>(&argument))
        return Tr::tr("every %1").arg(sentences.type(*type));
    return {};
}

QString numberText(const Sentences& sentences, const Parameter& parameter, std::int64_t value)
{
    if (meansPlayersUnits(sentences.rules(), parameter, Number{value}))
        return Tr::tr("a unit of %1").arg(sentences.name(sentences.scenario().settings.player));
    if (const Option* option = optionWithCode(parameter, value))
        return option->label.text();
    if (parameter.inCells)
        return value == 1 ? Tr::tr("1 cell") : Tr::tr("%1 cells", "a distance").arg(value);
    switch (parameter.kind) {
    case ParameterKind::Time:
        if (parameter.millisecondsPerUnit == 1 && value >= 0 && value < 1000)
            return Tr::tr("%1 ms").arg(value);
        return clockText(std::clamp<std::int64_t>(value, -(1LL << 40), 1LL << 40)
                         * parameter.millisecondsPerUnit);
    case ParameterKind::Listed:
        return listItemName(sentences.rules(), parameter.list, value);
    case ParameterKind::Message:
        return quotedMessage(sentences.scenario(), sentences.rules(), static_cast<int>(value));
    case ParameterKind::Step:
        return Tr::tr("step %1").arg(value + 1);
    case ParameterKind::Type:
        return Tr::tr("type %1").arg(value);
    default:
        return QString::number(value);
    }
}

QString unknownClauseText(const Clause& clause)
{
    const int code = codeOf(clause.word);
    switch (roleOf(clause.word)) {
    case Role::Condition:
        return Tr::tr("unknown condition %1 holds").arg(code);
    case Role::Step:
        return Tr::tr("do unknown step %1").arg(code);
    default:
        return Tr::tr("do unknown action %1").arg(code);
    }
}

/// Fills %1 and on in one pass, since a designer's text can hold such marks too, and a sentence
/// need not use every argument.
QString filledTemplate(const QString& sentence, const QStringList& arguments)
{
    QString text;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        qsizetype end = at + 1;
        while (sentence[at] == '%' && end < sentence.size() && sentence[end].isDigit())
            ++end;
        if (end == at + 1) {
            text += sentence[at];
            continue;
        }
        text += arguments.value(QStringView(sentence).sliced(at + 1, end - at - 1).toInt() - 1);
        at = end - 1;
    }
    return text;
}

} // namespace

QString Sentences::name(const ElementRef& element) const
{
    const Scenario& s = m_scenario;
    return std::visit(
        Overloaded{
            [&](std::monostate) { return Tr::tr("the scenario"); },
            [&](TriggerId id) { return triggerName(s, wholeOf(id)); },
            [&](TeamId id) {
                return id == gamesOwnTeam ? Tr::tr("Paratroopers")
                                          : listedRowName(s, s.teams, id, Tr::tr("team %1"));
            },
            [&](DialogueId id) { return listedRowName(s, s.dialogues, id, Tr::tr("dialogue %1")); },
            [&](FloorId id) { return listedRowName(s, s.floors, id, Tr::tr("floor %1")); },
            [&](ObjectId id) { return objectName(s, m_rules, id); },
            [&](WaypointId id) {
                return rowName(s, s.waypoints.find(id), Tr::tr("waypoint %1"), id.value);
            },
            [&](VariableId id) {
                const auto counter = counterOf(m_rules, id);
                return counter ? counterText(*this, *counter) : variableName(s, m_rules.terms, id);
            },
            [&](RegionId id) {
                return rowName(s, s.regions.find(id), translatedLabel(m_rules.terms.region),
                               id.value);
            },
            [&](HouseId id) { return houseName(s, m_rules, id); },
            [&](Cell cell) { return Tr::tr("cell %1,%2").arg(cell.x).arg(cell.y); },
        },
        element);
}

QString Sentences::type(const TypeName& name) const
{
    const ObjectType* found = m_rules.findType(name);
    return found ? found->title() : name.key;
}

QString Sentences::argument(const Parameter& parameter, const Argument& argument) const
{
    return std::visit(
        Overloaded{
            [&](std::monostate) { return Tr::tr("(none)"); },
            [&](Number number) { return numberText(*this, parameter, number.value); },
            [&](const Text& text) { return Tr::tr("“%1”").arg(oneLineOf(m_scenario, text)); },
            [&](const TypeName& typeName) { return type(typeName); },
            [&](const Unresolved& lost) {
                return Tr::tr("%1 (missing)").arg(m_scenario.shown(lost.text));
            },
            [&](HouseId id) {
                // Only a house's options are numbered like houses.
                const Option* group = parameter.kind == ParameterKind::House
                                          ? optionWithCode(parameter, id.value)
                                          : nullptr;
                return !group ? name(id) : forceOf(id) ? groupName(*this, id) : group->label.text();
            },
            [&](const auto& id) { return name(id); },
        },
        argument);
}

QString Sentences::clause(const Clause& clause) const
{
    const Entry* entry = findEntry(clause.word);
    if (!entry)
        return unknownClauseText(clause);
    if (accessesMemory(clause))
        return memoryClauseText(*this, clause);
    if (const QString text = counterClauseText(*this, clause); !text.isEmpty())
        return closedUp(text);
    QStringList arguments;
    for (size_t position = 0; position < entry->parameters.size(); ++position) {
        const Parameter& parameter = entry->parameters[position];
        const Argument given =
            position < clause.arguments.size() ? clause.arguments[position] : Argument{};
        const auto all = allSubjectsText(*this, clause, parameter, given);
        arguments << (all ? *all : argument(parameter, given));
    }
    return closedUp(filledTemplate(entry->sentence.text(), arguments));
}

QString Sentences::clauses(std::span<const Clause> clauses) const
{
    QStringList texts;
    for (const Clause& each : clauses) {
        if (each.enabled)
            texts << clause(each);
    }
    return texts.isEmpty() ? QString()
                           : closedUp(joinedClauses(texts, roleOf(clauses.front().word)));
}

QString Sentences::team(const Team& team) const
{
    QStringList members;
    for (const TeamMember& member : team.members)
        members << QString("%1 × %2").arg(QString::number(member.count), type(member.type));
    const QString who = members.isEmpty() ? Tr::tr("No members") : listText(members);
    return team.script.empty() ? who : Tr::tr("%1: %2").arg(who, clauses(team.script));
}

} // namespace sortie
