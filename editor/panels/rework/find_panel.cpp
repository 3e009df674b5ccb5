#include "core/edit/replacing.h"
#include "core/model/references.h"
#include "core/rules/scan/game_text.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/argument_choices.h"
#include "editor/panels/rework/rework.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/refresher.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace sortie {
namespace {

/// In the order of the panel's list.
constexpr std::array findableKinds{ParameterKind::Text, ParameterKind::Type, ParameterKind::House,
                                   ParameterKind::Waypoint};

/// A line for a text, or a list for the other kinds.
class SoughtValue : public QStackedWidget {
public:
    SoughtValue(MapWorkbench& workbench, const QString& label, std::function<void()> changed)
        : m_workbench(workbench), m_changed(std::move(changed))
    {
        m_line->setAccessibleName(label);
        m_line->setPlaceholderText(label);
        m_box->setAccessibleName(label);
        addWidget(m_line);
        addWidget(m_box);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFocusProxy(m_line);
        connect(m_line, &QLineEdit::textChanged, this, m_changed);
    }

    void reset(ParameterKind kind)
    {
        m_parameter = {.kind = kind};
        m_chosen = {};
        m_box->showValue(m_box->accessibleName() + "…");
        setCurrentIndex(kind == ParameterKind::Text ? 0 : 1);
    }

    [[nodiscard]] Argument value() const
    {
        return m_parameter.kind == ParameterKind::Text ? Text::note(m_line->text()) : m_chosen;
    }

private:
    Choices choices()
    {
        Document& document = *m_workbench.document();
        const Sentences words(document.scenario(), document.rules());
        std::vector<Candidate> candidates;
        if (m_parameter.kind != ParameterKind::Type)
            candidates = candidatesFor(document, m_parameter);
        for (const ObjectType& type : document.rules().types) {
            if (m_parameter.kind == ParameterKind::Type)
                candidates.push_back({type.name, type.name.key});
        }
        Choices list;
        for (const Candidate& each : candidates) {
            const QString text = words.argument(m_parameter, each.argument);
            const auto choose = [this, text, argument = each.argument] {
                m_chosen = argument;
                m_box->showValue(text);
                m_changed();
            };
            if (each.argument != Argument(noHouse))
                list.push_back({text, choose, each.argument == m_chosen, each.detail});
        }
        return list;
    }

    MapWorkbench& m_workbench;
    std::function<void()> m_changed;
    Parameter m_parameter{.kind = ParameterKind::Text};
    Argument m_chosen;
    QLineEdit* m_line = new QLineEdit;
    ChoiceBox* m_box = new ChoiceBox([this] { return choices(); }, this);
};

class FindPanel : public QWidget {
public:
    explicit FindPanel(MapWorkbench& workbench) : m_workbench(workbench)
    {
        m_kind->setAccessibleName(Tr::tr("What to find"));
        m_kind->addItems({Tr::tr("Text"), Tr::tr("Type"), Tr::tr("House"), Tr::tr("Waypoint")});
        m_inSelection->setAccessibleName(m_inSelection->text());
        m_replace->setAccessibleName(m_replace->text());
        m_list->setAccessibleName(Tr::tr("Found"));
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setUniformItemSizes(true);
        QBoxLayout* bar = tightRow();
        bar->setContentsMargins(3, 2, 3, 2);
        bar->addWidget(m_kind);
        bar->addWidget(m_from, 1);
        bar->addWidget(m_to, 1);
        bar->addWidget(m_inSelection);
        bar->addWidget(m_replace);
        QBoxLayout* column = tightColumn(this);
        column->setSpacing(0);
        column->addLayout(bar);
        column->addWidget(m_list);
        setFocusProxy(m_from);

        connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { startAfresh(); });
        connect(&workbench, &Workbench::documentChanged, this, [this] { startAfresh(); });
        connect(&workbench, &Workbench::scenarioChanged, this, [this] { m_refresher.request(); });
        connect(m_inSelection, &QCheckBox::toggled, this, [this](bool on) {
            m_within = on ? m_workbench.document()->selection() : Selection();
            search();
        });
        connect(m_replace, &QPushButton::clicked, this, [this] { replaceAll(); });
        connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0 && exists(m_workbench.document()->scenario(), m_found[row]))
                m_workbench.document()->reveal(m_found[row]);
        });
        m_replace->setEnabled(false);
    }

private:
    void startAfresh()
    {
        const QSignalBlocker quiet(m_inSelection);
        m_inSelection->setChecked(false);
        if (const Document* document = m_workbench.document())
            m_kind->setItemText(
                static_cast<int>(std::ranges::find(findableKinds, ParameterKind::House)
                                 - findableKinds.begin()),
                translatedLabel(document->rules().terms.house));
        m_within.clear();
        for (SoughtValue* value : {m_from, m_to})
            value->reset(findableKinds[m_kind->currentIndex()]);
        search();
    }

    void search()
    {
        const QSignalBlocker quiet(m_list);
        const Document* document = m_workbench.document();
        const bool hasScope = !m_inSelection->isChecked() || !m_within.empty();
        m_list->clear();
        m_found.clear();
        if (document && hasScope && m_from->value() != Argument())
            m_found = findUses(document->scenario(), m_from->value(), m_within);
        if (!m_found.empty())
            listFound(Sentences(document->scenario(), document->rules()), m_from->value());
        m_replace->setEnabled(!m_found.empty() && m_to->value() != Argument());
        m_replace->setText(m_found.empty() ? Tr::tr("Replace All")
                                           : Tr::tr("Replace in %1").arg(m_found.size()));
    }

    void listFound(const Sentences& words, const Argument& sought)
    {
        const Scenario& scenario = words.scenario();
        const auto* text = std::get_if<Text>(&sought);
        auto holders = text ? textsHolding(scenario, *text) : std::map<ElementRef, Text>();
        for (const ElementRef& element : m_found) {
            QString line = lineFor(element, words);
            if (text && !line.contains(scenario.shown(*text), Qt::CaseInsensitive))
                line = Tr::tr("%1: %2").arg(words.name(element),
                                            oneLineOf(scenario, holders[element]));
            m_list->addItem(line);
        }
    }

    static QString lineFor(const ElementRef& element, const Sentences& words)
    {
        const QString name = words.name(element);
        if (const auto* trigger = std::get_if<TriggerId>(&element))
            return Tr::tr("%1: %2").arg(name, words.trigger(words.scenario().triggers[*trigger]));
        if (const auto* team = std::get_if<TeamId>(&element))
            return Tr::tr("%1: %2").arg(name, words.team(words.scenario().teams[*team]));
        return name;
    }

    void replaceAll()
    {
        Document& document = *m_workbench.document();
        const Result<void> done = document.tryEdit(Tr::tr("Replace All"), [&](Scenario& scenario) {
            return replaceUses(scenario, document.rules(), m_from->value(), m_to->value(),
                               m_within);
        });
        if (!done)
            return m_workbench.report(done.error());
        m_workbench.showStatus(Tr::tr("Places changed: %1.").arg(m_found.size()));
        search();
    }

    MapWorkbench& m_workbench;
    QComboBox* m_kind = new QComboBox;
    SoughtValue* m_from = new SoughtValue(m_workbench, Tr::tr("Find"), [this] { search(); });
    SoughtValue* m_to = new SoughtValue(m_workbench, Tr::tr("Replace with"), [this] { search(); });
    QCheckBox* m_inSelection = new QCheckBox(Tr::tr("In the selection"));
    QPushButton* m_replace = new QPushButton(Tr::tr("Replace All"));
    QListWidget* m_list = new QListWidget;
    Selection m_within; ///< As it was when the box was ticked, since a click on a row selects.
    std::vector<ElementRef> m_found;
    Refresher m_refresher{m_workbench, this, [this] { search(); }};
};

} // namespace

void installFindAndReplace(MapWorkbench& workbench)
{
    auto* panel = new FindPanel(workbench);
    workbench.addPanel({.id = "find",
                        .title = Tr::tr("Find"),
                        .available = {When::Editing},
                        .order = 84,
                        .startsOpen = false},
                       panel);
    workbench.addAction({.id = "edit.replace",
                         .title = Tr::tr("Find and Replace"),
                         .menu = Menu::Edit,
                         .section = 35,
                         .shortcut = Qt::CTRL | Qt::Key_H,
                         .icon = "search",
                         .available = {When::Editing}},
                        [&workbench, panel] {
                            workbench.raisePanel("find");
                            panel->setFocus();
                        });
}

} // namespace sortie
