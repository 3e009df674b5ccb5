#include "editor/forms/item_list.h"

#include "core/rules/vocabulary/sentences.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/loss_list.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QToolButton>

namespace sortie {

RowList* addItemList(Form& form, const ItemListSpec& spec)
{
    auto* list = new RowList(&form);
    list->setAccessibleName(spec.label);
    const auto remove = [&form, list, spec] {
        const int row = list->currentRow();
        if (row < 0)
            return;
        Document& document = form.document();
        if (!spec.losses
            || agreesToLosses(&form, spec.removeTitle,
                              spec.losses({document.scenario(), document.rules()}, row)))
            document.edit(spec.removeTitle,
                          [&](Scenario& scenario) { spec.remove(scenario, row); });
    };
    const auto moving = std::make_shared<FieldEdit>(form.workbench(), spec.label);
    if (spec.move) {
        list->onMoved(
            [moving, spec](int from, int to) {
                std::ignore = moving->applyInRun([&](Scenario& scenario) {
                    spec.move(scenario, from, to);
                    return Result<void>();
                });
            },
            [moving] { moving->finish(); });
    }
    form.workbench().addEditTarget(list, [remove](EditCommand command) {
        if (command == EditCommand::Delete)
            remove();
    });
    QObject::connect(list, &QListWidget::currentRowChanged, &form, &Form::refresh);

    auto* buttons = new QWidget(&form);
    QBoxLayout* line = tightRow(buttons);
    line->setSpacing(1);
    QToolButton* add = actionButton("add", spec.addTitle, buttons, [&form, list, spec] {
        list->setCurrentRow(spec.add(list->currentRow()));
        if (!spec.typedInto.isEmpty())
            focusField(form, spec.typedInto);
    });
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    line->addWidget(add);
    line->addStretch();
    QList<QToolButton*> forCurrent;
    if (spec.move) {
        forCurrent << actionButton("up", Tr::tr("Move up"), buttons,
                                   [list] { list->moveCurrent(-1); });
        forCurrent << actionButton("down", Tr::tr("Move down"), buttons,
                                   [list] { list->moveCurrent(1); });
    }
    forCurrent << actionButton("delete", spec.removeTitle, buttons, remove);
    for (QToolButton* button : forCurrent)
        line->addWidget(button);

    form.onRefresh([list, forCurrent, texts = spec.lines] {
        std::vector<RowList::Line> lines;
        for (const QString& text : texts())
            lines.push_back(
                {QString("%1.  %2").arg(QString::number(lines.size() + 1), text.simplified())});
        list->showLines(lines);
        for (QToolButton* button : forCurrent)
            button->setVisible(!lines.empty());
    });
    form.showWhen(form.add({}, list), [list] { return list->count() > 0; });
    form.add({}, buttons);
    return list;
}

} // namespace sortie
