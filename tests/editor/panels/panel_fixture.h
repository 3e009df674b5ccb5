#pragma once

#include "tests/core/games/red_alert/missions.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTreeView>

#include <map>

namespace sortie::test {

/// The editor, with short ways to its tables and forms. Every model that it hands out a view of is
/// watched by QAbstractItemModelTester from then on.
class PanelFixture : public EditorFixture {
public:
    Document& openMission(const QByteArray& sections) { return open(scenarioOf(sections)); }

    QAbstractItemView& view(const QString& name)
    {
        auto& found = find<QAbstractItemView>(name);
        for (QAbstractItemModel* model = found.model(); model;) {
            m_testers.try_emplace(model, model,
                                  QAbstractItemModelTester::FailureReportingMode::QtTest);
            const auto* proxy = qobject_cast<QAbstractProxyModel*>(model);
            model = proxy ? proxy->sourceModel() : nullptr;
        }
        return found;
    }

    /// "Triggers", "Teams" or "Names", raised.
    QAbstractItemView& table(const QString& title)
    {
        panel(title.toLower().toUtf8());
        return view(title);
    }

    void clickRow(const QString& title, const QString& name, Qt::KeyboardModifiers keys = {})
    {
        QAbstractItemView& rows = table(title);
        const QAbstractItemModel& model = *rows.model();
        click(rows,
              model
                  .match(model.index(0, 0), Qt::DisplayRole, name, 1,
                         Qt::MatchExactly | Qt::MatchRecursive)
                  .value(0),
              keys);
    }

    /// The texts of a column's top level, joined by spaces.
    static QString column(const QAbstractItemView& rows, int column = 0)
    {
        QStringList texts;
        for (int row = 0; row < rows.model()->rowCount(); ++row)
            texts << rows.model()->index(row, column).data().toString();
        return texts.join(' ');
    }

    void pick(const QString& label, const QString& text) { choose(find<QComboBox>(label), text); }
    void write(const QString& label, const QString& text) { fill(find<QLineEdit>(label), text); }
    void setNumber(const QString& label, const QString& text)
    {
        fill(find<QAbstractSpinBox>(label), text);
    }

    [[nodiscard]] QString summary() const
    {
        return find<QWidget>("Summary").property("text").toString();
    }
    [[nodiscard]] QByteArray saved() const { return saveMission(scenario()).bytes; }

private:
    std::map<const QAbstractItemModel*, QAbstractItemModelTester> m_testers;
};

} // namespace sortie::test
