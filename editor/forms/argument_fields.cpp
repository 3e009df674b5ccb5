#include "core/edit/names.h"
#include "core/edit/story.h"
#include "core/edit/teams.h"
#include "core/model/references.h"
#include "core/rules/messages.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/pick.h"
#include "editor/document/draft.h"
#include "editor/forms/argument_choices.h"
#include "editor/forms/form.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/files/draft_notices.h"

#include <QBoxLayout>
#include <QToolButton>

namespace sortie {
namespace {

template <class T>
std::optional<T> heldArgument(const Binding<Argument>& binding)
{
    const std::optional<Argument> argument = binding.get();
    const T* held = argument ? std::get_if<T>(&*argument) : nullptr;
    return held ? std::optional(*held) : std::nullopt;
}

/// `shift` is added for showing, as when steps count from 1.
Binding<std::int64_t> heldNumber(const Binding<Argument>& binding, int shift = 0)
{
    return heldAs<Number>(binding).converted(
        [shift](Number number) { return number.value + shift; },
        [shift](std::int64_t value) { return Number{value - shift}; });
}

/// A searchable list of the values, with buttons to pick one on the map and to go to it.
class ListArgumentField : public Field {
public:
    ListArgumentField(MapWorkbench& workbench, const Parameter& parameter,
                      Binding<Argument> binding, bool canBeNone, Accepts accepts)
        : m_workbench(workbench), m_parameter(parameter), m_binding(std::move(binding)),
          m_canBeNone(canBeNone), m_accepts(std::move(accepts)),
          m_edit(workbench, parameter.label.text())
    {
        m_box->setAccessibleName(parameter.label.text());
        QBoxLayout* line = tightRow(this);
        line->setSpacing(1);
        line->addWidget(m_box, 1);
        if (const std::function<void()> pick = picker())
            line->addWidget(actionButton("pick", Tr::tr("Pick on the map"), this, pick));
        m_goTo = actionButton("link", Tr::tr("Go to it"), this,
                              [this] { m_workbench.document()->reveal(target()); });
        line->addWidget(m_goTo);
    }

    void refresh() override
    {
        Document& document = *m_workbench.document();
        const std::optional<Argument> argument = m_binding.get();
        const Sentences sentences(document.scenario(), document.rules());
        m_box->showValue(argument ? sentences.argument(m_parameter, *argument)
                                  : Tr::tr("(several)"),
                         argument ? argumentIcon(document, *argument) : QIcon());
        m_goTo->setVisible(target() != ElementRef{});
    }

private:
    /// None unless it has a place of its own to go to.
    [[nodiscard]] ElementRef target() const
    {
        const ElementRef element = targetOf(m_binding.get().value_or(Argument{}));
        const bool hasPlace = !std::holds_alternative<HouseId>(element)
                              && !std::holds_alternative<FloorId>(element)
                              && (std::holds_alternative<VariableId>(element)
                                  || exists(m_workbench.document()->scenario(), element));
        return hasPlace ? element : ElementRef{};
    }

    void store(const Argument& argument) { m_edit.set(m_binding, argument); }

    void storePicked(const Argument& argument)
    {
        if (!m_accepts || m_accepts(argument))
            return store(argument);
        const Document& document = *m_workbench.document();
        m_workbench.report(Error{
            Tr::tr("“%1” cannot be %2 here.")
                .arg(m_parameter.label.text(), Sentences(document.scenario(), document.rules())
                                                   .argument(m_parameter, argument))});
    }

    std::function<void()> picker()
    {
        const auto picked = [this](auto id) { storePicked(id); };
        switch (m_parameter.kind) {
        case ParameterKind::Waypoint:
            return [=, this] { pickWaypoint(m_workbench, this, picked); };
        case ParameterKind::Region:
            return [=, this] { pickRegion(m_workbench, this, picked); };
        case ParameterKind::Object:
        case ParameterKind::Subject:
            return [=, this] { pickObject(m_workbench, this, picked); };
        default:
            return {};
        }
    }

    Choices choices()
    {
        Document& document = *m_workbench.document();
        const Sentences sentences(document.scenario(), document.rules());
        const std::optional<Argument> present = m_binding.get();
        std::vector<Candidate> candidates = candidatesFor(document, m_parameter);
        if (m_accepts)
            std::erase_if(candidates,
                          [this](const Candidate& each) { return !m_accepts(each.argument); });
        if (m_canBeNone)
            candidates.insert(candidates.begin(), Candidate{});
        Choices list;
        for (const Candidate& each : candidates) {
            list.push_back({sentences.argument(m_parameter, each.argument),
                            [this, argument = each.argument] { store(argument); },
                            present == each.argument, each.detail, each.help,
                            argumentIcon(document, each.argument)});
        }
        if (m_parameter.kind == ParameterKind::Message) {
            list.insert(list.begin(),
                        Choice{.text = Tr::tr("Write a new message"),
                               .choose = [this] { writeMessage("..."); },
                               .chooseTyped = [this](const QString& text) { writeMessage(text); }});
        }
        if (m_parameter.kind == ParameterKind::Dialogue)
            list.push_back({Tr::tr("New dialogue"), [this] { storeNew(addDialogue); }});
        if (m_parameter.kind == ParameterKind::Team)
            list.push_back({Tr::tr("New team"), [this] { storeNew(addDefaultTeam); }});
        if (m_parameter.kind == ParameterKind::Variable
            && document.scenario().has(Feature::NamedVariables))
            list.push_back({Tr::tr("New variable"), [this] { storeNew(addNamedVariable); }});
        return list;
    }

    template <class Add>
    void storeNew(Add add)
    {
        m_edit.apply([&](Scenario& scenario) {
            const Argument argument = add(scenario);
            return m_binding.set(scenario, argument);
        });
    }

    void writeMessage(const QString& words)
    {
        const std::optional<Argument> before = m_binding.get();
        const Result<void> done = m_edit.applyInRun([&](Scenario& scenario) -> Result<void> {
            const Result<Text> typed = scenario.typed(words);
            if (!typed)
                return typed.error();
            const Result<MessageId> id =
                addMessage(scenario, m_workbench.document()->rules(), *typed);
            if (!id)
                return id.error();
            const Result<void> written = rewriteMessage(scenario, *id, *typed);
            return written ? m_binding.set(scenario, Number{id->value}) : written;
        });
        m_edit.finish();
        if (!done) {
            auto* draft = new Draft(m_workbench.document());
            draft->field = m_parameter.label.text();
            draft->text = words;
            draft->error = done.error();
            emit m_workbench.document()->draftsChanged();
            offerFieldText(m_workbench, *draft);
        } else if (m_binding.get() != before)
            startRetyping(*parentWidget()->parentWidget()); // Its group has the field for the text.
    }

    MapWorkbench& m_workbench;
    Parameter m_parameter;
    Binding<Argument> m_binding;
    bool m_canBeNone;
    Accepts m_accepts;
    FieldEdit m_edit;
    ChoiceBox* m_box = new ChoiceBox([this] { return choices(); }, this);
    QToolButton* m_goTo = nullptr;
};

class CellField : public Field {
public:
    CellField(MapWorkbench& workbench, const QString& label, const Binding<Cell>& binding,
              const std::optional<Binding<FloorId>>& floor = {})
    {
        QBoxLayout* line = tightRow(this);
        const auto addAxis = [&](const QString& name, int Cell::*axis) {
            const Binding<std::int64_t> coordinate{
                [=]() -> std::optional<std::int64_t> {
                    const std::optional<Cell> cell = binding.get();
                    return cell ? std::optional((*cell).*axis) : std::nullopt;
                },
                [=](Scenario& scenario, std::int64_t value) {
                    Cell cell = binding.get().value_or(Cell{});
                    cell.*axis = static_cast<int>(value);
                    return binding.set(scenario, cell);
                }};
            m_axes.push_back(numberField(workbench, name, coordinate, {0, 1023}));
            line->addWidget(m_axes.back(), 1);
        };
        addAxis(Tr::tr("Column"), &Cell::x);
        addAxis(Tr::tr("Row"), &Cell::y);
        line->addWidget(
            actionButton("pick", Tr::tr("Pick on the map"), this, [=, this, &workbench] {
                if (const std::optional<FloorId> on = floor ? floor->get() : std::nullopt;
                    on && workbench.document()->scenario().floors.contains(*on))
                    workbench.document()->setCurrentFloor(*on);
                pickCell(workbench, this, [=, &workbench](FloorId on, Cell cell) {
                    // One step of two edits, since each binding starts from the document.
                    FieldEdit edit(workbench, label);
                    if (floor)
                        std::ignore = edit.applyInRun(
                            [&](Scenario& scenario) { return floor->set(scenario, on); });
                    std::ignore = edit.applyInRun(
                        [&](Scenario& scenario) { return binding.set(scenario, cell); });
                });
            }));
    }

    void refresh() override
    {
        for (Field* axis : m_axes)
            axis->refresh();
    }

private:
    std::vector<Field*> m_axes;
};

Field* argumentField(MapWorkbench& workbench, const Parameter& parameter,
                     const Binding<Argument>& binding, bool canBeNone, const Accepts& accepts)
{
    const QString label = parameter.label.text();
    NumberRange range{parameter.minimum, parameter.maximum};
    switch (parameter.kind) {
    case ParameterKind::Number:
        for (const Option& option : parameter.options) {
            if (option.code == range.minimum)
                range.minimumText = option.label.text();
        }
        return numberField(workbench, label, heldNumber(binding), range);
    case ParameterKind::Time:
        range.step = std::max(1, 1000 / parameter.millisecondsPerUnit);
        return timeField(workbench, label, heldNumber(binding), range,
                         parameter.millisecondsPerUnit);
    case ParameterKind::Step:
        return numberField(workbench, label, heldNumber(binding, 1), {1, 999});
    case ParameterKind::Text:
        if (qstrcmp(parameter.key, "name") == 0)
            return lineField(workbench, label, asString(workbench, heldAs<Text>(binding)));
        return paragraphField(workbench, label, asString(workbench, heldAs<Text>(binding)), 4);
    case ParameterKind::Cell:
        return new CellField(workbench, label, heldAs<Cell>(binding));
    default:
        return new ListArgumentField(workbench, parameter, binding, canBeNone, accepts);
    }
}

/// The text of the chosen message, while that is one of the designer's own.
void addOwnMessageText(Form& form, const Binding<Argument>& binding)
{
    const auto own = [&form, binding]() -> const Message* {
        const std::optional<Number> number = heldArgument<Number>(binding);
        const MessageId id{number ? static_cast<int>(number->value) : -1};
        return form.document().scenario().messages.find(id);
    };
    const Binding<Text> text{[own] { return own() ? std::optional(own()->text) : std::nullopt; },
                             [own](Scenario& scenario, const Text& value) {
                                 return own() ? rewriteMessage(scenario, own()->id, value)
                                              : Result<void>();
                             }};
    form.showWhen(form.addText(Tr::tr("Text"), text), [own] { return own() != nullptr; });
}

} // namespace

QWidget* Form::addArgument(const Parameter& parameter, Binding<Argument> binding, bool canBeNone,
                           Accepts accepts)
{
    Field* field = argumentField(m_workbench, parameter, binding, canBeNone, accepts);
    if (parameter.kind != ParameterKind::Message)
        return add(parameter.label.text(), field);
    Form& group = addGroup();
    group.add(parameter.label.text(), field);
    addOwnMessageText(group, binding);
    return &group;
}

QWidget* Form::addPlace(const QString& label, const Binding<Cell>& cell,
                        const Binding<FloorId>& floor)
{
    return add(label, new CellField(m_workbench, label, cell, floor));
}

} // namespace sortie
