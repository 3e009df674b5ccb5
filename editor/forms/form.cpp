#include "editor/forms/form.h"

#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/game_text_fields.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QScrollArea>

#include <memory>

namespace sortie {
namespace {

constexpr size_t mostLinksInForm = 12;

QLabel* wrappingLabel(QWidget* parent)
{
    auto* label = new QLabel(parent);
    wrapPlainText(*label);
    return label;
}

/// Keeps its rows at the top. Qt::AlignTop would cut off text that wraps beyond its size hint.
class FormColumn : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;

    void setGeometry(const QRect& room) override
    {
        const int needed = hasHeightForWidth() ? heightForWidth(room.width()) : sizeHint().height();
        const int spare =
            expandingDirections().testFlag(Qt::Vertical) ? 0 : std::max(0, room.height() - needed);
        QVBoxLayout::setGeometry(room.adjusted(0, 0, 0, -spare));
    }
};

/// A mixed box turns on when it is clicked, and never becomes mixed by a click.
class MixedCheckBox : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    void nextCheckState() override
    {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

std::vector<Alternative<Colour>> namedColours()
{
    return {{{0xE5484D}, Tr::tr("Red")},    {{0xF7913B}, Tr::tr("Orange")},
            {{0xF2CF3D}, Tr::tr("Yellow")}, {{0x46B96A}, Tr::tr("Green")},
            {{0x2FBFC4}, Tr::tr("Teal")},   {{0x3E8EF7}, Tr::tr("Blue")},
            {{0x9B6BF2}, Tr::tr("Violet")}, {{0xEE6BB5}, Tr::tr("Pink")},
            {{0x98A1AD}, Tr::tr("Grey")}};
}

QString colourName(Colour colour)
{
    for (const Alternative<Colour>& named : namedColours()) {
        if (named.value == colour)
            return named.text;
    }
    return QColor(colour.rgb).name();
}

} // namespace

Form::Form(MapWorkbench& workbench, QWidget* parent)
    : Field(parent), m_workbench(workbench), m_column(new FormColumn(this))
{
    m_column->setSpacing(5);
    m_column->setContentsMargins({});
}

void Form::followDocument()
{
    m_follows = true;
    const auto update = [this] {
        if (isVisible())
            refresh();
    };
    connect(&m_workbench, &Workbench::scenarioChanged, this, update);
    connect(&m_workbench, &Workbench::selectionChanged, this, update);
    connect(&m_workbench, &Workbench::documentChanged, this, update);
}

void Form::showEvent(QShowEvent*)
{
    if (m_follows)
        refresh();
}

void Form::refresh()
{
    if (!m_workbench.document())
        return;
    for (const auto& update : m_updates)
        update();
    for (const Row& row : m_rows) {
        const bool shown = !row.shown || row.shown();
        if (shown && row.field)
            row.field->refresh();
        if (row.shown)
            row.widget->setVisible(shown);
    }
}

void Form::onRefresh(std::function<void()> update)
{
    m_updates.push_back(std::move(update));
}

void Form::showWhen(QWidget* row, std::function<bool()> condition)
{
    const auto found = std::ranges::find(m_rows, row, &Row::widget);
    Q_ASSERT(found != m_rows.end());
    found->shown = std::move(condition);
}

std::function<bool()> Form::gameHas(Feature feature) const
{
    return [this, feature] { return document().scenario().has(feature); };
}

void Form::clear()
{
    m_updates.clear();
    for (const Row& row : std::exchange(m_rows, {})) {
        m_column->removeWidget(row.widget);
        row.widget->hide();
        row.widget->deleteLater();
    }
}

void Form::reorderTabStops()
{
    QWidget* outermost = this;
    for (QWidget* above = parentWidget(); above; above = above->parentWidget()) {
        if (dynamic_cast<Form*>(above))
            outermost = above;
    }
    orderTabStops(outermost);
}

QWidget* Form::add(const QString& label, QWidget* widget)
{
    QWidget* row = widget;
    if (!label.isEmpty()) {
        row = new QWidget(this);
        QLabel* caption = wrappingLabel(row);
        caption->setText(label);
        caption->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        caption->setFixedWidth(fontMetrics().horizontalAdvance('x') * 11);
        caption->setContentsMargins(0, 5, 0, 0);
        caption->setAlignment(Qt::AlignTop);
        QBoxLayout* line = tightRow(row);
        line->addWidget(caption);
        line->addWidget(widget, 1);
    }
    m_column->addWidget(row);
    m_rows.push_back({row, dynamic_cast<Field*>(widget)});
    // At once, and not when the layout gets round to it, so that Tab finds it.
    if (isVisible() && !row->testAttribute(Qt::WA_WState_ExplicitShowHide))
        row->show();
    return row;
}

Form& Form::addGroup(std::function<bool()> shown)
{
    auto* group = new Form(m_workbench, this);
    showWhen(add({}, group), std::move(shown));
    return *group;
}

QWidget* Form::addHeading(const QString& text)
{
    auto* heading = new QWidget(this);
    QLabel* label = headingLabel(text);
    auto* rule = new QFrame(heading);
    rule->setFrameStyle(QFrame::HLine | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);
    QBoxLayout* line = tightRow(heading);
    line->setContentsMargins(0, 7, 0, 0);
    line->setSpacing(8);
    line->addWidget(label);
    line->addWidget(rule, 1);
    return add({}, heading);
}

QWidget* Form::addSummary(std::function<QString()> text, int lines)
{
    static constexpr int charactersInLine = 38; // In a panel of the usual width.
    QLabel* label = wrappingLabel(this);
    label->setAccessibleName(Tr::tr("Summary"));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setAutoFillBackground(true);
    label->setBackgroundRole(QPalette::Base);
    label->setMargin(7);
    if (lines > 0) {
        label->setAlignment(Qt::AlignTop);
        label->setFixedHeight(lines * label->fontMetrics().lineSpacing() + 2 * label->margin());
    }
    onRefresh([label, lines, text = std::move(text)] {
        const qsizetype longest = lines > 0 ? lines * charactersInLine : 280;
        const QString whole = text().simplified();
        label->setText(whole.size() > longest ? whole.first(longest) + "…" : whole);
        label->setToolTip(whole.size() > longest ? plainToolTip(whole) : QString());
    });
    return add({}, label);
}

QWidget* Form::addHint(std::function<QString()> text)
{
    auto* label = new HintLabel(this);
    onRefresh([label, text = std::move(text)] { label->showHint(text()); });
    return add({}, label);
}

QWidget* Form::addLinks(const QString& label, std::function<std::vector<ElementRef>()> elements)
{
    QLabel* links = wrappingLabel(this);
    links->setTextFormat(Qt::RichText);
    links->setAccessibleName(label);
    links->setContentsMargins(0, 4, 0, 0);
    links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    const auto shown = std::make_shared<std::vector<ElementRef>>();
    connect(links, &QLabel::linkActivated, this, [this, shown](const QString& position) {
        document().reveal(shown->at(position.toUInt()));
    });
    onRefresh([this, links, shown, elements = std::move(elements)] {
        *shown = elements();
        const Sentences sentences(document().scenario(), document().rules());
        QStringList names;
        for (size_t position = 0; position < std::min(shown->size(), mostLinksInForm); ++position) {
            names << QString(R"(<a href="%1" style="text-decoration:none; color:%2">%3</a>)")
                         .arg(QString::number(position),
                              QGuiApplication::palette().link().color().name(),
                              sentences.name((*shown)[position]).toHtmlEscaped());
        }
        if (shown->size() > mostLinksInForm)
            names << Tr::tr("%1 more").arg(shown->size() - mostLinksInForm);
        links->setText(names.isEmpty() ? Tr::tr("Nothing") : listText(names));
    });
    return add(label, links);
}

QWidget* Form::addButtons(const std::vector<Button>& buttons)
{
    auto* row = new QWidget(this);
    QBoxLayout* line = tightRow(row);
    for (const Button& spec : buttons) {
        auto* button =
            new QPushButton(spec.icon.isEmpty() ? QIcon() : icon(spec.icon), spec.title, row);
        button->setAccessibleName(spec.title);
        button->setAutoDefault(false); // Enter in a field only ends that field.
        connect(button, &QPushButton::clicked, this, spec.clicked);
        line->addWidget(button);
    }
    return add({}, row);
}

QWidget* Form::addText(const QString& label, const Binding<Text>& binding,
                       const QString& placeholder)
{
    return add(label, gameLineField(m_workbench, label, binding, placeholder));
}

QWidget* Form::addParagraph(const QString& label, const Binding<Text>& binding, int lines)
{
    return add(label, paragraphField(m_workbench, label, asString(m_workbench, binding), lines));
}

QWidget* Form::addName(const QString& label, const Binding<Text>& binding,
                       const QString& placeholder)
{
    return add(label, lineField(m_workbench, label,
                                asTagged(m_workbench, asName(m_workbench, binding)), placeholder));
}

QWidget* Form::addShortNote(const QString& label, const Binding<Text>& binding,
                            const QString& placeholder)
{
    return add(label, lineField(m_workbench, label, asNote(binding), placeholder));
}

QWidget* Form::addNote(const QString& label, const Binding<Text>& binding)
{
    constexpr int lines = 3;
    return add(label, paragraphField(m_workbench, label, asNote(binding), lines));
}

QWidget* Form::addCheck(const QString& label, Binding<bool> binding, const QString& help)
{
    auto* box = new MixedCheckBox(QString(label).replace('&', "&&"), this);
    box->setAccessibleName(label);
    box->setAccessibleDescription(help);
    box->setToolTip(plainToolTip(help));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { FieldEdit(m_workbench, label).set(binding, on); });
    onRefresh([box, binding] {
        const std::optional<bool> on = binding.get();
        box->setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
    });
    return add({}, box);
}

QWidget* Form::addChoiceBox(const QString& label, std::function<Choices()> choices,
                            std::function<void(ChoiceBox&)> show)
{
    auto* box = new ChoiceBox(std::move(choices), this);
    box->setAccessibleName(label);
    onRefresh([box, show = std::move(show)] { show(*box); });
    return add(label, box);
}

QWidget* Form::addColour(const QString& label, Binding<std::optional<Colour>> binding)
{
    const auto store = [=, this](std::optional<Colour> colour) {
        FieldEdit(m_workbench, label).set(binding, colour);
    };
    const auto askForAnother = [=, this] {
        auto* dialog = new QColorDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this,
                [store](const QColor& colour) { store(Colour{colour.rgb() & 0xFFFFFFU}); });
        dialog->show();
    };
    const auto choices = [=] {
        const std::optional<Colour> present = binding.get().value_or(std::nullopt);
        Choices list{{Tr::tr("Automatic"), [store] { store(std::nullopt); }}};
        for (const Alternative<Colour>& named : namedColours()) {
            list.push_back({.text = named.text,
                            .choose = [store, named] { store(named.value); },
                            .current = present == named.value,
                            .icon = swatchIcon(named.value.rgb)});
        }
        list.push_back({Tr::tr("Another colour…"), askForAnother});
        return list;
    };
    return addChoiceBox(label, choices, [binding](ChoiceBox& box) {
        const auto colour = binding.get();
        if (colour && *colour)
            box.showValue(colourName(**colour), swatchIcon((*colour)->rgb));
        else
            box.showValue(colour ? Tr::tr("Automatic") : Tr::tr("(several)"));
    });
}

QWidget* Form::addNumberedChoice(const QString& label, Binding<size_t> binding,
                                 std::vector<Alternative<size_t>> alternatives)
{
    const auto choices = [=, this] {
        Choices list;
        for (const Alternative<size_t>& each : alternatives) {
            const auto choose = [=, this] {
                FieldEdit(m_workbench, label).set(binding, each.value);
            };
            list.push_back({each.text, choose, binding.get() == each.value, {}, each.help});
        }
        return list;
    };
    return addChoiceBox(label, choices, [binding, alternatives](ChoiceBox& box) {
        const std::optional<size_t> position = binding.get();
        const bool known = position && *position < alternatives.size();
        box.showValue(known      ? alternatives[*position].text
                      : position ? Tr::tr("(unknown value)")
                                 : Tr::tr("(several)"));
        box.setToolTip(known ? plainToolTip(alternatives[*position].help) : QString());
    });
}

QScrollArea* scrollingForm(Form* form)
{
    form->layout()->setContentsMargins(8, 6, 8, 8);
    form->followDocument();
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(form);
    return area;
}

} // namespace sortie
