#include "core/edit/adjusting.h"
#include "core/rules/vocabulary/phrases.h"
#include "editor/forms/common_fields.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

namespace sortie {
namespace {

class DifficultiesField : public Field {
public:
    DifficultiesField(MapWorkbench& workbench, Binding<Difficulties> absentOn)
        : m_binding(std::move(absentOn)), m_edit(workbench, Tr::tr("Present on"))
    {
        QBoxLayout* line = tightRow(this);
        for (const Difficulty difficulty : allDifficulties) {
            auto* box = new QCheckBox(difficultyTitle(difficulty));
            box->setAccessibleName(difficultyTitle(difficulty));
            connect(box, &QCheckBox::clicked, this, [this] { store(); });
            line->addWidget(box);
            m_boxes.push_back(box);
        }
        line->addStretch();
    }

    void refresh() override
    {
        const std::optional<Difficulties> absentOn = m_binding.get();
        for (const Difficulty difficulty : allDifficulties) {
            boxOf(difficulty)
                .setCheckState(!absentOn                   ? Qt::PartiallyChecked
                               : absentOn->has(difficulty) ? Qt::Unchecked
                                                           : Qt::Checked);
            if (absentOn)
                boxOf(difficulty).setTristate(false);
        }
    }

private:
    QCheckBox& boxOf(Difficulty difficulty) { return *m_boxes[static_cast<size_t>(difficulty)]; }

    void store()
    {
        Difficulties absentOn;
        for (const Difficulty difficulty : allDifficulties)
            absentOn.set(difficulty, boxOf(difficulty).checkState() != Qt::Checked);
        m_edit.set(m_binding, absentOn);
    }

    Binding<Difficulties> m_binding;
    FieldEdit m_edit;
    std::vector<QCheckBox*> m_boxes;
};

} // namespace

QWidget* addDifficultiesField(Form& form, const Binding<Difficulties>& absentOn)
{
    QWidget* row = form.add({}, new DifficultiesField(form.workbench(), absentOn));
    row->setToolTip(Tr::tr("The difficulties that have it. Publishing writes a mission for each."));
    form.showWhen(row, form.gameHas(Feature::Design));
    return row;
}

QWidget* addAdjustmentField(Form& form, Adjusted what)
{
    const bool isTime = what == Adjusted::Times;
    const QString label = isTime ? Tr::tr("All times") : Tr::tr("All counts");
    auto* line = new QLineEdit;
    line->setAccessibleName(label);
    line->setPlaceholderText(isTime ? Tr::tr("+2:00 or ×0.75, then Enter")
                                    : Tr::tr("+1 or ×1.5, then Enter"));
    QObject::connect(line, &QLineEdit::returnPressed, &form, [&form, line, isTime, label] {
        const Result<Adjustment> sum =
            isTime ? readTimeAdjustment(line->text()) : readCountAdjustment(line->text());
        if (!sum)
            return form.workbench().report(sum.error());
        line->clear();
        FieldEdit(form.workbench(), label).apply([&](Scenario& scenario) {
            (isTime ? adjustTimes : adjustCounts)(scenario, form.document().selection(), *sum);
            return Result<void>();
        });
    });
    return form.add(label, line);
}

} // namespace sortie
