#pragma once

#include "core/rules/rules.h"

#include <QDialog>

#include <optional>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace sortie {

class HintLabel;

/// A small dialog that asks for a few values.
class FormDialog : public QDialog {
public:
    FormDialog(const QString& title, QWidget* parent);

    QLineEdit* addText(const QString& label);
    QSpinBox* addNumber(const QString& label, int value, int least, int most);
    QComboBox* addChoice(const QString& label, const QStringList& titles, int row = 0);

    /// For a long list: typing any part of a title narrows it.
    QComboBox* addSearchableChoice(const QString& label, const QStringList& titles);

    /// With `noneTitle`, no house is a choice too.
    QComboBox* addHouse(const QString& label, const Scenario& scenario, const Rules& rules,
                        std::optional<HouseId> house, const QString& noneTitle = {});
    static std::optional<HouseId> houseIn(const QComboBox& box);

    /// Puts two fields that have been added into one row, and answers what holds them.
    QWidget* joinRows(const QString& label, QWidget* left, QWidget* right);
    void setRowVisible(QWidget* field, bool visible);

    /// Says why the values were refused, when the dialog comes back.
    void showError(const QString& message);

private:
    void addField(const QString& label, QWidget* field);

    QFormLayout* m_form;
    HintLabel* m_error;
    QDialogButtonBox* m_buttons;
};

} // namespace sortie
