#pragma once

#include <QComboBox>
#include <QIcon>

#include <functional>
#include <vector>

namespace sortie {

/// One line of a searchable list. All of it is plain text, and all of it is searched.
struct Choice {
    QString text;
    std::function<void()> choose;
    bool current = false;
    QString detail{}; ///< Quietly, at the right.
    QString help{};   ///< Under the list, while the line is highlighted.
    QIcon icon{};

    /// Keeps the line last in any search, and takes the words searched for in place of `choose`.
    std::function<void(const QString&)> chooseTyped{};
};

using Choices = std::vector<Choice>;

/// Opens the list under `anchor`. Typing narrows it, best match first, and Enter chooses.
void showChoices(QWidget* anchor, Choices choices, const QString& typed = {});

/// A combo box whose searchable list is made only when it opens.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox(std::function<Choices()> choices, QWidget* parent);

    void showValue(const QString& text, const QIcon& icon = {});
    void showPopup() override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::function<Choices()> m_choices;
};

} // namespace sortie
