#include "editor/play/form_dialog.h"

#include "core/rules/vocabulary/sentences.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace sortie {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_error(new HintLabel(this)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setMinimumWidth(340);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_error);
    m_error->hide();
    layout->addWidget(m_buttons);
}

QWidget* FormDialog::joinRows(const QString& label, QWidget* left, QWidget* right)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (QWidget* field : {left, right}) {
        const QFormLayout::TakeRowResult taken = m_form->takeRow(field);
        delete taken.labelItem->widget();
        delete taken.labelItem;
        delete taken.fieldItem;
        field->setToolTip(field->accessibleName());
        row->addWidget(field, 1);
    }
    m_form->addRow(label, holder);
    return holder;
}

void FormDialog::showError(const QString& message)
{
    m_error->showError(message);
}

void FormDialog::setRowVisible(QWidget* field, bool visible)
{
    m_form->setRowVisible(field, visible);
    layout()->activate();
    if (isVisible())
        resize(width(), sizeHint().height());
}

void FormDialog::addField(const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    m_form->addRow(label, field);
    if (m_form->rowCount() == 1)
        field->setFocus();
}

QLineEdit* FormDialog::addText(const QString& label)
{
    auto* line = new QLineEdit;
    addField(label, line);
    return line;
}

QSpinBox* FormDialog::addNumber(const QString& label, int value, int least, int most)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    addField(label, box);
    return box;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& titles, int row)
{
    auto* box = new QComboBox;
    box->addItems(titles);
    box->setCurrentIndex(row);
    addField(label, box);
    return box;
}

QComboBox* FormDialog::addSearchableChoice(const QString& label, const QStringList& titles)
{
    QComboBox* box = addChoice(label, titles);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    box->lineEdit()->selectAll();
    const auto typed = [box] { return box->findText(box->currentText(), Qt::MatchContains); };
    QPushButton* ok = m_buttons->button(QDialogButtonBox::Ok);
    connect(box, &QComboBox::editTextChanged, ok, [ok, typed] { ok->setEnabled(typed() >= 0); });
    connect(this, &QDialog::accepted, box, [box, typed] { box->setCurrentIndex(typed()); });
    return box;
}

QComboBox* FormDialog::addHouse(const QString& label, const Scenario& scenario, const Rules& rules,
                                std::optional<HouseId> house, const QString& noneTitle)
{
    QComboBox* box = addChoice(label, {});
    if (!noneTitle.isEmpty())
        box->addItem(noneTitle);
    for (const HouseType& each : rules.houses)
        box->addItem(Sentences(scenario, rules).name(each.id), each.id.value);
    box->setCurrentIndex(house ? std::max(0, box->findData(house->value)) : 0);
    return box;
}

std::optional<HouseId> FormDialog::houseIn(const QComboBox& box)
{
    const QVariant number = box.currentData();
    return number.isValid() ? std::optional(HouseId{number.toInt()}) : std::nullopt;
}

} // namespace sortie
