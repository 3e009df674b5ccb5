#include "core/edit/settings.h"
#include "editor/forms/form.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/settings/figure_model.h"
#include "editor/panels/settings/settings.h"
#include "editor/widgets/search.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace sortie {
namespace {

class FigureFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void narrow(const QString& search, bool onlyOverridden)
    {
        m_search = search;
        m_onlyOverridden = onlyOverridden;
        invalidateRowsFilter();
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex&) const override
    {
        const QModelIndex own = sourceModel()->index(row, FigureModel::Override);
        return (!m_onlyOverridden || !own.data().toString().isEmpty())
               && holdsEveryWord(own.data(FigureModel::searchRole).toString(), m_search);
    }

private:
    QString m_search;
    bool m_onlyOverridden = false;
};

QTreeView* figureView(QAbstractItemModel* model)
{
    auto* view = new QTreeView;
    view->setAccessibleName(Tr::tr("Rules"));
    view->setModel(model);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAlternatingRowColors(true);
    view->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    view->setMinimumHeight(view->fontMetrics().height() * 12);
    view->header()->setStretchLastSection(false);
    view->header()->setDefaultSectionSize(view->fontMetrics().horizontalAdvance('x') * 9);
    view->header()->setSectionResizeMode(FigureModel::Name, QHeaderView::Stretch);
    const auto edit = [view](const QModelIndex& index) {
        view->setCurrentIndex(index.siblingAtColumn(FigureModel::Override));
        view->edit(view->currentIndex());
    };
    QObject::connect(view, &QTreeView::clicked, view, edit);
    return view;
}

/// For a figure that the base leaves at its default, and so does not list.
void addNewFigureLine(Form& form, QLineEdit* search)
{
    auto* line = new QLineEdit(&form);
    line->setAccessibleName(Tr::tr("Another figure"));
    line->setPlaceholderText(Tr::tr("Add another, such as 2TNK Cloakable=yes"));
    QObject::connect(line, &QLineEdit::returnPressed, line, [=, &form] {
        const QString name = line->text().section('=', 0, 0).simplified();
        const Result<void> done = form.document().tryEdit(
            Tr::tr("Override a rule"), [&](Scenario& scenario) -> Result<void> {
                if (!name.contains(' ') || !line->text().contains('='))
                    return Error{
                        Tr::tr("Write a section, a key and a value, such as 2TNK Cloakable=yes.")};
                return overrideFigure(scenario, name.section(' ', 0, -2).toLatin1(),
                                      name.section(' ', -1).toLatin1(),
                                      line->text().section('=', 1));
            });
        if (!done)
            return form.workbench().report(done.error());
        search->setText(name);
        line->clear();
    });
    form.add({}, line);
}

void addRuleFields(Form& form)
{
    auto* model = new FigureModel(form.workbench(), &form);
    auto* filter = new FigureFilter(&form);
    filter->setSourceModel(model);
    form.onRefresh([model] { model->refresh(); });

    auto* search = new QLineEdit(&form);
    search->setAccessibleName(Tr::tr("Search the rules"));
    search->setPlaceholderText(Tr::tr("Search the rules"));
    search->setClearButtonEnabled(true);
    auto* overridden = new QCheckBox(Tr::tr("Only overrides"), &form);
    overridden->setAccessibleName(overridden->text());
    const auto narrow = [=] { filter->narrow(search->text(), overridden->isChecked()); };
    QObject::connect(search, &QLineEdit::textChanged, filter, narrow);
    QObject::connect(overridden, &QCheckBox::toggled, filter, narrow);

    form.add({}, search);
    form.add({}, overridden);
    form.add({}, figureView(filter));
    addNewFigureLine(form, search);
    form.addHint([&form] {
        const MissionSettings& settings = form.document().scenario().settings;
        return settings.multiplayer && settings.aftermath
                   ? Tr::tr("Aftermath’s multiplayer figures are laid over these.")
                   : Tr::tr("Click a figure to override it, and empty it to go back to the base.");
    });
}

} // namespace

void installRulesPage(EditorExtensions& extensions)
{
    extensions.settingsPages.push_back(
        {Tr::tr("Rules"), {When::Open, Feature::RuleOverrides}, 90, addRuleFields});
}

} // namespace sortie
