#pragma once

#include "core/rules/rules.h"

#include <QDialog>

#include <optional>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QSpinBox;

namespace sortie {

/// A small dialog that asks for a few values.
class FormDialog : public QDialog {
public:
    FormDialog(const QString& title, QWidget* parent);

    QSpinBox* addNumber(const QString& label, int value, int least, int most);
    QComboBox* addChoice(const QString& label, const QStringList& titles, int row = 0);

    /// For a long list: typing any part of a title narrows it.
    QComboBox* addSearchableChoice(const QString& label, const QStringList& titles);

    /// With `noneTitle`, no house is a choice too.
    QComboBox* addHouse(const QString& label, const Scenario& scenario, const Rules& rules,
                        std::optional<HouseId> house, const QString& noneTitle = {});
    static std::optional<HouseId> houseIn(const QComboBox& box);

    void setRowVisible(QWidget* field, bool visible);

private:
    void addField(const QString& label, QWidget* field);

    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
};

} // namespace sortie
