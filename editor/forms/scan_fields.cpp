#include "editor/forms/scan_fields.h"

#include "core/edit/names.h"
#include "core/rules/game_layer.h"
#include "core/rules/scan/counters.h"
#include "core/rules/scan/players.h"

namespace sortie {
namespace {

void changeClause(Form& form, const QString& label, const Binding<Clause>& binding,
                  const std::function<void(Clause&)>& change)
{
    if (std::optional<Clause> clause = binding.get()) {
        change(*clause);
        FieldEdit(form.workbench(), label).set(binding, *clause);
    }
}

Choices counterChoices(Form& form, const Binding<Clause>& binding)
{
    const Document& document = form.document();
    const Sentences sentences(document.scenario(), document.rules());
    Choices list;
    for (const VariableId id : countersOf(document.scenario(), false)) {
        const DeathCounter counter = *counterOf(document.rules(), id);
        const ObjectType& type = *document.rules().findType(counter.unit);
        const auto aim = [counter, unit = type.name](Clause& clause) {
            clause.arguments.at(0) = counter.player.value_or(currentPlayer);
            clause.arguments.at(1) = unit;
        };
        list.push_back(
            {.text = sentences.name(id),
             .choose = [=, &form] { changeClause(form, Tr::tr("Counter"), binding, aim); },
             .detail = counter.player ? sentences.name(*counter.player) : Tr::tr("each player"),
             .help = Tr::tr("deaths of %1").arg(type.title())});
    }
    return list;
}

} // namespace

void addCounterFields(Form& form, const Binding<Clause>& clause)
{
    const auto counter = [&form, clause]() -> std::optional<VariableId> {
        const std::optional<Clause> present = clause.get();
        const auto found = present ? counterOf(form.document().scenario(), *present) : std::nullopt;
        return found ? std::optional(variableOf(*found)) : std::nullopt;
    };
    const auto show = [&form, clause](ChoiceBox& box) {
        const Sentences sentences(form.document().scenario(), form.document().rules());
        const QString name = counterText(sentences, clause.get().value_or(Clause{}));
        box.showValue(name.isEmpty() ? Tr::tr("(none)") : name);
    };
    form.showWhen(
        form.addChoiceBox(
            Tr::tr("Counter"), [&form, clause] { return counterChoices(form, clause); }, show),
        [&form] { return !countersOf(form.document().scenario(), false).empty(); });

    const Binding<QString> name{
        [&form, counter] {
            const Scenario& scenario = form.document().scenario();
            return std::optional(counter() ? scenario.shown(ownName(scenario, *counter()))
                                           : QString());
        },
        [counter](Scenario& scenario, const QString& words) {
            return counter() ? rename(scenario, *counter(), words) : Result<void>();
        }};
    const QString label = Tr::tr("Counter’s name");
    form.showWhen(form.add(label, nameField(form.workbench(), label, name,
                                            Tr::tr("Name it, to read it as a variable"))),
                  [counter] { return counter().has_value(); });
}

void addSoundField(Form& form, const Binding<Clause>& clause, size_t position)
{
    const QString label = Tr::tr("Sound");
    const auto path = [&form, clause, position] {
        const Clause present = clause.get().value_or(Clause{});
        const Text* text = present.get<Text>(position);
        return text ? form.document().scenario().shown(*text) : QString();
    };
    const auto store = [=, &form](const QString& words, std::optional<int> milliseconds) {
        const Result<Text> typed = form.document().scenario().typed(words);
        if (!typed)
            return form.workbench().report(typed.error());
        changeClause(form, label, clause, [&](Clause& edited) {
            edited.arguments.resize(std::max(edited.arguments.size(), position + 2));
            edited.arguments[position] = *typed;
            if (milliseconds)
                edited.arguments[position + 1] = Number{*milliseconds};
        });
    };
    const auto choices = [=, &form] {
        Choices list{{Tr::tr("(none)"), [store] { store({}, 0); }}};
        const auto& lists = form.document().rules().lists;
        if (const auto sounds = lists.find(ownSoundsList); sounds != lists.end()) {
            for (const ListItem& sound : sounds->second) {
                const auto length = sound.code > 0 ? std::optional(sound.code) : std::nullopt;
                list.push_back({sound.key.section('\\', -1), [=] { store(sound.key, length); },
                                sound.key == path(), length ? clockText(*length) : QString(),
                                sound.key});
            }
        }
        list.push_back({.text = Tr::tr("Use the path that you type"),
                        .choose = [] {},
                        .chooseTyped = [store](const QString& words) { store(words, {}); }});
        return list;
    };
    form.addChoiceBox(label, choices, [path](ChoiceBox& box) {
        box.showValue(path().isEmpty() ? Tr::tr("(none)") : path().section('\\', -1));
    });
}

} // namespace sortie
