#include "core/edit/names.h"

#include "core/edit/floors.h"
#include "core/model/overloaded.h"
#include "core/model/references.h"
#include "core/model/tr.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/region_words.h"

#include <set>

namespace sortie {
namespace {

/// Such names are keys of an INI file, and fields of its comma lists.
Result<void> checkIniName(const QString& name)
{
    if (name.isEmpty())
        return Error{Tr::tr("The game needs a name here.")};
    for (const QChar character : name) {
        if (QStringView(u"=;,[]").contains(character))
            return Error{Tr::tr("The game cannot read a name with “%1” in it.").arg(character)};
    }
    if (name.compare("None", Qt::CaseInsensitive) == 0)
        return Error{
            Tr::tr("The game writes “None” where there is no trigger, so it cannot be a name.")};
    return {};
}

template <class Row>
Result<void> checkNameIsFree(const Scenario& scenario, const Table<Row>& rows, decltype(Row::id) id,
                             const Text& name)
{
    for (const Row& row : rows) {
        if (row.id != id && !name.isEmpty()
            && row.name.bytes.compare(name.bytes, Qt::CaseInsensitive) == 0)
            return Error{Tr::tr("The name “%1” is taken.").arg(scenario.shown(row.name))};
    }
    return {};
}

template <class Row>
Result<void> renameRow(Scenario& scenario, Table<Row>& rows, decltype(Row::id) id, const Text& name)
{
    if (!rows.contains(id))
        return Error{Tr::tr("Place it on the map first.")};
    const Result<void> free = checkNameIsFree(scenario, rows, id, name);
    if (free)
        rows.edit(id).name = name;
    return free;
}

/// Other editors show a trigger's comment as its name, and let names repeat.
Result<void> renameByComment(Trigger& trigger, const Text& name)
{
    if (!setComment(std::get<ScanTrigger>(trigger.body), name.isUnicode ? Text{} : name))
        return Error{Tr::tr("A name takes one action, and this trigger has 64 already.")};
    trigger.name = name.isUnicode ? name : Text{};
    return {};
}

bool isNamedByComment(const Scenario& scenario, TriggerId id)
{
    return scenario.has(Feature::CommentTitles) && scenario.triggers.contains(id)
           && scenario.triggers[id].kind() == TriggerKind::Scan;
}

/// Texts show a variable by its name in braces.
void renameInTexts(Scenario& scenario, const Text& old, const Text& name)
{
    const auto follow = [&](Text& text) {
        text.bytes.replace('{' + old.bytes + '}', '{' + name.bytes + '}');
    };
    editEveryRow(scenario.dialogues, [&](Dialogue& dialogue) {
        for (DialogueLine& line : dialogue.lines) {
            follow(line.text);
            std::ranges::for_each(line.choices, follow, &DialogueChoice::text);
        }
    });
    editEveryClause(scenario, [&](Clause& clause) {
        if (clause.is(RegionAction::Say) && clause.get<Text>())
            follow(std::get<Text>(clause.arguments[0]));
    });
}

Result<void> renameVariable(Scenario& scenario, VariableId id, const Text& name)
{
    const bool needsRow = scenario.has(Feature::NamedVariables);
    if (needsRow && name.isEmpty())
        return Error{Tr::tr("The game needs a name here.")};
    if (!scenario.variables.contains(id))
        putInOrder(scenario.variables, Variable{id, {}});
    const Text old = scenario.variables[id].name;
    const Result<void> done = renameRow(scenario, scenario.variables, id, name);
    if (done && needsRow && !old.isEmpty())
        renameInTexts(scenario, old, name);
    if (!needsRow && scenario.variables[id] == Variable{id, {}})
        scenario.variables.remove(id);
    return done;
}

} // namespace

Result<void> rename(Scenario& scenario, const ElementRef& element, const QString& name)
{
    const QString trimmed = name.simplified();
    const Text text = scenario.encoding.encodeName(trimmed);
    if (text == ownName(scenario, element))
        return {};
    const auto renameKey = [&](auto& rows, auto id) {
        const Result<void> fits =
            scenario.has(Feature::KeyNames) ? checkIniName(trimmed) : Result<void>();
        return fits ? renameRow(scenario, rows, id, text) : fits;
    };
    return std::visit(
        Overloaded{
            [&](TriggerId id) {
                return isNamedByComment(scenario, id)
                           ? renameByComment(scenario.triggers.edit(id), text)
                           : renameKey(scenario.triggers, id);
            },
            [&](TeamId id) { return renameKey(scenario.teams, id); },
            [&](WaypointId id) { return renameRow(scenario, scenario.waypoints, id, text); },
            [&](RegionId id) { return renameRow(scenario, scenario.regions, id, text); },
            [&](DialogueId id) { return renameRow(scenario, scenario.dialogues, id, text); },
            [&](FloorId id) { return renameRow(scenario, scenario.floors, id, text); },
            [&](VariableId id) { return renameVariable(scenario, id, text); },
            [](const auto&) { return Result<void>(Error{Tr::tr("This cannot be renamed here.")}); },
        },
        element);
}

Text ownName(const Scenario& scenario, const ElementRef& element)
{
    const auto nameIn = [](const auto& rows, auto id) {
        return rows.contains(id) ? rows[id].name : Text{};
    };
    return std::visit(Overloaded{
                          [&](TriggerId id) {
                              const Text name = nameIn(scenario.triggers, id);
                              return name.isEmpty() && isNamedByComment(scenario, id)
                                         ? commentOf(*scenario.triggers[id].as<ScanTrigger>())
                                         : name;
                          },
                          [&](TeamId id) { return nameIn(scenario.teams, id); },
                          [&](WaypointId id) { return nameIn(scenario.waypoints, id); },
                          [&](RegionId id) { return nameIn(scenario.regions, id); },
                          [&](DialogueId id) { return nameIn(scenario.dialogues, id); },
                          [&](FloorId id) { return nameIn(scenario.floors, id); },
                          [&](VariableId id) { return nameIn(scenario.variables, id); },
                          [](const auto&) { return Text{}; },
                      },
                      element);
}

VariableId addNamedVariable(Scenario& scenario)
{
    return scenario.variables.add({{}, unusedName(scenario.variables, {"variable1"})});
}

std::optional<VariableId> freeVariable(const Scenario& scenario, int limit)
{
    std::set<ElementRef> used;
    for (const Reference& reference : referencesIn(scenario))
        used.insert(reference.target);
    for (VariableId id{0}; id.value < limit; ++id.value) {
        if (!scenario.variables.contains(id) && !used.contains(id))
            return id;
    }
    return std::nullopt;
}

} // namespace sortie
