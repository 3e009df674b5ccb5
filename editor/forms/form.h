#pragma once

#include "core/rules/vocabulary/vocabulary.h"
#include "editor/forms/binding.h"
#include "editor/forms/field.h"
#include "editor/forms/value_fields.h"
#include "editor/widgets/choice_box.h"

class QBoxLayout;
class QScrollArea;

namespace sortie {

/// Whether a list may offer that value. An empty one takes them all.
using Accepts = std::function<bool(const Argument&)>;

/// Where a clause stands, which decides the words on offer.
struct ClausePlace {
    TriggerKind kind = TriggerKind::Event;
    Role role = Role::Action;
    std::function<bool(const Entry&)> offers{}; ///< Narrows the words further.
    Accepts accepts{};                          ///< Narrows the values of their arguments.
};

/// One of the values that Form::addChoice offers.
template <class T>
struct Alternative {
    T value;
    QString text;
    QString help{};
};

/// Labelled fields, one under another, that show the document in front and edit it. A label is
/// also its field's accessible name. Each `add` answers the row, for showWhen.
class Form : public Field {
public:
    explicit Form(MapWorkbench& workbench, QWidget* parent = nullptr);

    [[nodiscard]] MapWorkbench& workbench() const { return m_workbench; }

    /// Only while a document is open, as in every function that the form calls back.
    [[nodiscard]] Document& document() const { return *m_workbench.document(); }

    /// For a form that stands alone: it then refreshes itself while it is visible.
    void followDocument();
    void refresh() override;
    void onRefresh(std::function<void()> update);
    void showWhen(QWidget* row, std::function<bool()> condition);

    /// A condition for showWhen and addGroup.
    [[nodiscard]] std::function<bool()> gameHas(Feature feature) const;

    /// Any widget or Field; with an empty label it takes the whole width.
    QWidget* add(const QString& label, QWidget* widget);

    /// A form within this one, which can be shown and hidden as a whole.
    Form& addGroup(std::function<bool()> shown = {});

    QWidget* addHeading(const QString& text);

    /// Plain text that follows the document. A hint is quiet, and hidden while it is empty.
    /// With `lines`, a summary keeps that height, so that the fields below it stay in place.
    QWidget* addSummary(std::function<QString()> text, int lines = 0);
    QWidget* addHint(std::function<QString()> text);

    /// Names that reveal their elements when clicked.
    QWidget* addLinks(const QString& label, std::function<std::vector<ElementRef>()> elements);

    struct Button {
        QString title;
        QString icon;
        std::function<void()> clicked;
    };
    QWidget* addButtons(const std::vector<Button>& buttons);

    QWidget* addText(const QString& label, const Binding<Text>& binding,
                     const QString& placeholder = {});
    QWidget* addParagraph(const QString& label, const Binding<Text>& binding, int lines = 3);

    // Words that the game never shows, so they may be any Unicode.
    QWidget* addName(const QString& label, const Binding<Text>& binding,
                     const QString& placeholder = {});
    QWidget* addShortNote(const QString& label, const Binding<Text>& binding,
                          const QString& placeholder = {});
    QWidget* addNote(const QString& label, const Binding<Text>& binding);

    QWidget* addCheck(const QString& label, Binding<bool> binding, const QString& help = {});
    QWidget* addColour(const QString& label, Binding<std::optional<Colour>> binding);

    template <class Integer>
    QWidget* addNumber(const QString& label, const Binding<Integer>& binding,
                       const NumberRange& range = {})
    {
        return add(label, numberField(m_workbench, label, asNumber(binding), range));
    }

    /// Unset is one below the range, and shows as NumberRange::minimumText or "Default".
    template <class Integer>
    QWidget* addNumber(const QString& label, const Binding<std::optional<Integer>>& binding,
                       NumberRange range = {})
    {
        const auto unset = static_cast<Integer>(--range.minimum);
        if (range.minimumText.isEmpty())
            range.minimumText = Tr::tr("Default");
        return addNumber(
            label,
            binding.converted(
                [unset](std::optional<Integer> value) { return value.value_or(unset); },
                [unset](Integer value) {
                    return value == unset ? std::nullopt : std::optional(value);
                }),
            range);
    }

    /// A searchable list that is made when it opens. `show` puts the present value into the box.
    QWidget* addChoiceBox(const QString& label, std::function<Choices()> choices,
                          std::function<void(ChoiceBox&)> show);

    template <class T>
    QWidget* addChoice(const QString& label, const Binding<T>& binding,
                       std::vector<Alternative<std::type_identity_t<T>>> alternatives)
    {
        std::vector<Alternative<size_t>> numbered;
        for (const Alternative<T>& each : alternatives)
            numbered.push_back({numbered.size(), each.text, each.help});
        return addNumberedChoice(
            label,
            binding.converted(
                [alternatives](const T& value) {
                    const auto found =
                        std::ranges::find(alternatives, value, &Alternative<T>::value);
                    return static_cast<size_t>(found - alternatives.begin());
                },
                [alternatives](size_t position) { return alternatives[position].value; }),
            std::move(numbered));
    }

    /// The editor for that kind of parameter, under the parameter's label. See asArgument.
    QWidget* addArgument(const Parameter& parameter, Binding<Argument> binding,
                         bool canBeNone = false, Accepts accepts = {});

    /// A cell that can be picked on any floor, and takes `floor` along.
    QWidget* addPlace(const QString& label, const Binding<Cell>& cell,
                      const Binding<FloorId>& floor);

    /// A searchable word with its help, and an editor for each of its arguments.
    QWidget* addClause(const QString& label, Binding<Clause> binding, ClausePlace place);

    /// A list to add to and reorder, with the editor of its current clause. Jumps follow their
    /// targets. `limit` only shows beside the count; 0 is none.
    QWidget* addClauses(const QString& label, Binding<Clauses> binding, ClausePlace place,
                        int limit = 0);

    /// The designer's own named values.
    QWidget* addProperties(Binding<Properties> binding);

    /// Removes every row, safely even from within one of their own signals.
    void clear();

    /// Call after adding rows to a form that is already shown.
    void reorderTabStops();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QWidget* widget = nullptr;
        Field* field = nullptr;
        std::function<bool()> shown{};
    };

    QWidget* addNumberedChoice(const QString& label, Binding<size_t> binding,
                               std::vector<Alternative<size_t>> alternatives);

    MapWorkbench& m_workbench;
    QBoxLayout* m_column;
    std::vector<Row> m_rows;
    std::vector<std::function<void()>> m_updates;
    bool m_follows = false;
};

/// A panel's scrolling frame around a form, which then follows the document.
QScrollArea* scrollingForm(Form* form);

} // namespace sortie
