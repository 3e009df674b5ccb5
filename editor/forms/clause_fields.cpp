#include "core/edit/clauses.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/rules/vocabulary/scan/layouts.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/argument_choices.h"
#include "editor/forms/form.h"
#include "editor/forms/game_text_fields.h"
#include "editor/forms/scan_fields.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/row_list.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace sortie {
namespace {

Choices wordChoices(const Document& document, const ClausePlace& place, std::optional<Word> present,
                    const std::function<void(const Entry&)>& choose)
{
    Choices list;
    std::vector<const Entry*> entries = entriesFor(document.rules(), place.kind, place.role);
    // A game that runs region triggers itself has only borrowed the other words.
    if (document.scenario().has(Feature::MixedWords)) {
        std::ranges::stable_partition(entries, [](const Entry* entry) {
            return std::holds_alternative<RegionAction>(entry->word)
                   || std::holds_alternative<RegionCondition>(entry->word);
        });
    }
    for (const Entry* entry : entries) {
        const bool canWait = place.kind == TriggerKind::Region || place.kind == TriggerKind::Tile;
        if (entry->word == Word(RegionAction::Pause) && !canWait)
            continue;
        if (!place.offers || place.offers(*entry)) {
            list.push_back({entry->title.text(), [choose, entry] { choose(*entry); },
                            present == entry->word, entry->key, entry->help.text()});
        }
    }
    return list;
}

Binding<Argument> argumentOfClause(const Binding<Clause>& binding, Word word, size_t position)
{
    return {[=]() -> std::optional<Argument> {
                const std::optional<Clause> clause = binding.get();
                if (!clause || clause->word != word)
                    return std::nullopt;
                return position < clause->arguments.size() ? clause->arguments[position]
                                                           : Argument{};
            },
            [=](Scenario& scenario, const Argument& argument) -> Result<void> {
                std::optional<Clause> clause = binding.get();
                if (!clause || clause->word != word)
                    return {};
                clause->arguments.resize(std::max(clause->arguments.size(), position + 1));
                clause->arguments[position] = argument;
                return binding.set(scenario, *clause);
            }};
}

bool fitsClause(const Document& document, const Word& word, const Accepts& accepts,
                const Argument& argument)
{
    return wordAccepts(document, word, argument) && (!accepts || accepts(argument));
}

/// Replaces each reference or type that its list would not offer.
Clause withAcceptedValues(Clause clause, const Document& document, const Accepts& accepts)
{
    const auto fits = [&](const Argument& argument) {
        return fitsClause(document, clause.word, accepts, argument);
    };
    const std::vector<Parameter>& parameters = findEntry(clause.word)->parameters;
    for (size_t position = 0; position < std::min(parameters.size(), clause.arguments.size());
         ++position) {
        const ParameterKind kind = parameters[position].kind;
        Argument& argument = clause.arguments[position];
        if (kind == ParameterKind::Trigger && !fits(argument)) {
            argument = {}; // A guess could make a trigger act on itself.
        } else if ((kind == ParameterKind::Type || kind == ParameterKind::Waypoint)
                   && !fits(argument)) {
            const std::vector<Candidate> all = candidatesFor(document, parameters[position]);
            const auto first = std::ranges::find_if(all, fits, &Candidate::argument);
            argument = first == all.end() ? Argument{} : first->argument;
        }
    }
    return clause;
}

class ClauseField : public Form {
public:
    ClauseField(MapWorkbench& workbench, const QString& label, Binding<Clause> binding,
                ClausePlace place)
        : Form(workbench), m_binding(std::move(binding)), m_accepts(place.accepts),
          m_edit(workbench, label)
    {
        setAccessibleName(label);
        m_word = new ChoiceBox(
            [this, place = std::move(place)] {
                return wordChoices(document(), place, m_shownWord,
                                   [this](const Entry& entry) { reword(entry); });
            },
            this);
        m_word->setAccessibleName(label);
        add(label, m_word);
        m_arguments = &addGroup();
        add({}, m_help);
    }

    void refresh() override
    {
        const std::optional<Clause> clause = m_binding.get();
        const std::optional<Word> word = clause ? std::optional(clause->word) : std::nullopt;
        const Entry* entry = word ? findEntry(*word) : nullptr;
        if (std::exchange(m_shownWord, word) != word)
            showArgumentsOf(entry);
        if (entry) {
            m_word->showValue(entry->title.text());
            m_help->showHint(entry->help.text());
        } else {
            m_word->showValue(word ? Tr::tr("Unknown (%1)").arg(codeOf(*word))
                                   : Tr::tr("(several)"));
            m_help->showHint(word
                                 ? Tr::tr("Sortie does not know this number. It is saved as it is.")
                                 : QString());
        }
        Form::refresh();
    }

private:
    void reword(const Entry& entry)
    {
        m_edit.apply([&](Scenario& scenario) {
            const Clause before = m_binding.get().value_or(defaultClause(entry, scenario));
            return m_binding.set(scenario, withAcceptedValues(reworded(before, entry, scenario),
                                                              document(), m_accepts));
        });
    }

    void showArgumentsOf(const Entry* entry)
    {
        m_arguments->clear();
        if (entry && entry->facts.topic == Topic::Deaths)
            addCounterFields(*m_arguments, m_binding);
        for (size_t position = 0; entry && position < entry->parameters.size(); ++position)
            addArgumentOf(*entry, position);
        reorderTabStops();
    }

    void addArgumentOf(const Entry& entry, size_t position)
    {
        const Parameter& parameter = entry.parameters[position];
        const Binding<Argument> argument = argumentOfClause(m_binding, entry.word, position);
        const auto floor =
            std::ranges::find(entry.parameters, ParameterKind::Floor, &Parameter::kind);
        const ScanLayout* scan = findLayout(entry.word);
        if (scan && scan->parameters[position].field == ScanField::Sound) {
            addSoundField(*m_arguments, m_binding, position);
        } else if (scan && scan->parameters[position].field == ScanField::String) {
            m_arguments->add(
                {}, messageField(workbench(), parameter.label.text(), heldAs<Text>(argument), 4));
        } else if (parameter.kind == ParameterKind::Cell && floor != entry.parameters.end()) {
            m_arguments->addPlace(parameter.label.text(), heldAs<Cell>(argument),
                                  heldAs<FloorId>(argumentOfClause(
                                      m_binding, entry.word, floor - entry.parameters.begin())));
        } else {
            m_arguments->addArgument(parameter, argument, false,
                                     [this, word = entry.word](const Argument& value) {
                                         return fitsClause(document(), word, m_accepts, value);
                                     });
        }
    }

    Binding<Clause> m_binding;
    Accepts m_accepts;
    FieldEdit m_edit;
    ChoiceBox* m_word = nullptr;
    Form* m_arguments = nullptr;
    HintLabel* m_help = new HintLabel(this);
    std::optional<Word> m_shownWord;
};

struct ClauseListWords {
    QString one;
    QString add;
};

ClauseListWords clauseListWords(Role role)
{
    if (role == Role::Condition)
        return {Tr::tr("Condition"), Tr::tr("Add condition")};
    if (role == Role::Step)
        return {Tr::tr("Step"), Tr::tr("Add step")};
    return {Tr::tr("Action"), Tr::tr("Add action")};
}

class ClauseListField : public Form {
public:
    ClauseListField(MapWorkbench& workbench, const QString& label, Binding<Clauses> binding,
                    ClausePlace place, int limit)
        : Form(workbench), m_binding(std::move(binding)), m_place(std::move(place)), m_limit(limit),
          m_edit(workbench, label)
    {
        setAccessibleName(label);
        m_list->setAccessibleName(label);
        m_list->onMoved(
            [this](int from, int to) {
                (void)m_edit.applyInRun(
                    editing([=](Clauses& list) { moveClause(list, from, to); }));
            },
            [this] { m_edit.finish(); });
        connect(m_list, &QListWidget::currentRowChanged, this, [this] {
            m_hasChosenRow = true;
            Form::refresh();
        });
        connect(m_list, &QListWidget::pressed, this, [this] { m_hasChosenRow = true; });
        connect(&workbench, &Workbench::selectionChanged, this, [this] { m_hasChosenRow = false; });
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            const auto position = static_cast<size_t>(m_list->row(item));
            const bool on = item->checkState() == Qt::Checked;
            m_edit.apply(editing([=](Clauses& list) { list.at(position).enabled = on; }));
        });
        workbench.addEditTarget(m_list, [this](EditCommand command) {
            if (command == EditCommand::Delete)
                removeCurrent();
            else if (command == EditCommand::Duplicate)
                duplicateCurrent();
        });

        showWhen(add({}, m_list), [this] { return m_list->count() > 0; });
        add({}, makeButtons());
        showWhen(addClause(clauseListWords(m_place.role).one, currentClause(), m_place),
                 [this] { return m_list->currentRow() >= 0; });
    }

    void refresh() override
    {
        const std::optional<Clauses> clauses = m_binding.get();
        const Sentences sentences(document().scenario(), document().rules());
        const bool canSwitchOff = m_place.kind == TriggerKind::Scan && m_place.role != Role::Step;
        std::vector<RowList::Line> lines;
        for (const Clause& clause : clauses.value_or(Clauses{})) {
            lines.push_back(
                {QString("%1.  %2").arg(QString::number(lines.size() + 1),
                                        sentences.clause(clause)),
                 canSwitchOff || !clause.enabled ? std::optional(clause.enabled) : std::nullopt});
        }
        if (std::ssize(lines) != m_list->count())
            m_hasChosenRow = false;
        m_list->showLines(lines);
        setEnabled(clauses.has_value());
        const int limit =
            m_place.role == Role::Step ? document().rules().limits.teamSteps : m_limit;
        m_count->setText(limit > 0 ? QString("%1 / %2").arg(lines.size()).arg(limit) : QString());
        Form::refresh();
    }

protected:
    /// An event trigger's list takes over from its slots when one more is added.
    void showEvent(QShowEvent* event) override
    {
        if (m_place.kind == TriggerKind::Event && m_place.role != Role::Step
            && workbench().document()) {
            refresh();
            m_list->setCurrentRow(m_list->count() - 1);
        }
        Form::showEvent(event);
    }

private:
    FieldEdit::Edit editing(std::function<void(Clauses&)> change)
    {
        return [this, change = std::move(change)](Scenario& scenario) {
            Clauses clauses = m_binding.get().value_or(Clauses{});
            change(clauses);
            return m_binding.set(scenario, clauses);
        };
    }

    Binding<Clause> currentClause()
    {
        return {[this]() -> std::optional<Clause> {
                    const Clauses clauses = m_binding.get().value_or(Clauses{});
                    const auto position = static_cast<size_t>(m_list->currentRow());
                    return position < clauses.size() ? std::optional(clauses[position])
                                                     : std::nullopt;
                },
                [this](Scenario& scenario, const Clause& clause) {
                    const auto position = static_cast<size_t>(m_list->currentRow());
                    return editing([&](Clauses& list) { list.at(position) = clause; })(scenario);
                }};
    }

    QWidget* makeButtons()
    {
        auto* row = new QWidget(this);
        QBoxLayout* line = tightRow(row);
        line->setSpacing(1);
        m_add = actionButton("add", clauseListWords(m_place.role).add, row, [this] {
            showChoices(m_add, wordChoices(document(), m_place, {}, [this](const Entry& entry) {
                            insertAt(m_hasChosenRow ? m_list->currentRow() + 1 : m_list->count(),
                                     withAcceptedValues(defaultClause(entry, document().scenario()),
                                                        document(), m_place.accepts));
                            focusNewClause();
                        }));
        });
        m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_count->setForegroundRole(QPalette::PlaceholderText);
        line->addWidget(m_add);
        line->addStretch();
        line->addWidget(m_count);
        const auto addButton = [&](const char* icon, const QString& title,
                                   std::function<void()> act) {
            QToolButton* button = actionButton(icon, title, row, std::move(act));
            line->addWidget(button);
            onRefresh([this, button] { button->setVisible(m_list->currentRow() >= 0); });
        };
        addButton("up", Tr::tr("Move up"), [this] { m_list->moveCurrent(-1); });
        addButton("down", Tr::tr("Move down"), [this] { m_list->moveCurrent(1); });
        addButton("duplicate", Tr::tr("Duplicate"), [this] { duplicateCurrent(); });
        addButton("delete", Tr::tr("Remove"), [this] { removeCurrent(); });
        return row;
    }

    void insertAt(int position, const Clause& clause)
    {
        m_edit.apply(editing([&](Clauses& list) { insertClause(list, position, clause); }));
        m_list->setCurrentRow(position);
    }

    /// A message or a sound says nothing until it is typed.
    void focusNewClause()
    {
        for (QWidget* field : focusChainOf(*this)) {
            auto* text = qobject_cast<QPlainTextEdit*>(field);
            if (text && text->isVisible() && text->document()->isEmpty())
                return text->setFocus();
            auto* line = qobject_cast<QLineEdit*>(field);
            if (line && line->isVisible() && line->text().isEmpty()
                && line->placeholderText().isEmpty())
                return line->setFocus();
        }
        m_list->setFocus();
    }

    void duplicateCurrent()
    {
        if (const std::optional<Clause> clause = currentClause().get())
            insertAt(m_list->currentRow() + 1, *clause);
    }

    void removeCurrent()
    {
        if (const int position = m_list->currentRow(); position >= 0)
            m_edit.apply(editing([&](Clauses& list) { removeClause(list, position); }));
    }

    Binding<Clauses> m_binding;
    ClausePlace m_place;
    int m_limit;
    FieldEdit m_edit;
    RowList* m_list = new RowList(this);
    QLabel* m_count = new QLabel(this);
    QToolButton* m_add = nullptr;
    bool m_hasChosenRow = false; ///< Until the designer points at a row, new ones go to the end.
};

} // namespace

QWidget* Form::addClause(const QString& label, Binding<Clause> binding, ClausePlace place)
{
    return add({}, new ClauseField(m_workbench, label, std::move(binding), std::move(place)));
}

QWidget* Form::addClauses(const QString& label, Binding<Clauses> binding, ClausePlace place,
                          int limit)
{
    return add(
        {}, new ClauseListField(m_workbench, label, std::move(binding), std::move(place), limit));
}

} // namespace sortie
