#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace sortie {

/// Says what a command would remove besides the thing that it is aimed at.
class LossList : public QWidget {
public:
    explicit LossList(QWidget* parent = nullptr);

    void showLosses(const QStringList& losses);

private:
    QLabel* m_heading;
    QListWidget* m_lines;
};

/// Lists the losses and asks whether to go on. Without any, it agrees at once.
bool agreesToLosses(QWidget* parent, const QString& command, const QStringList& losses);

} // namespace sortie
