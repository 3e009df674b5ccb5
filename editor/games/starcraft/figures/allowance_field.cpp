#include "editor/games/starcraft/figures/allowance_field.h"

#include "editor/forms/value_fields.h"
#include "editor/widgets/small_widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace sortie {
namespace {

using starcraft::Allowance;
using starcraft::Holder;
using starcraft::Subject;

QString allowanceTitle(Subject subject, Allowance what)
{
    if (subject == Subject::Upgrade)
        return what == Allowance::Limit ? Tr::tr("Highest level") : Tr::tr("Starting level");
    if (subject == Subject::Technology)
        return what == Allowance::Limit ? Tr::tr("May research") : Tr::tr("Researched");
    return Tr::tr("May build");
}

/// A row for the game's default, one for all players and one for each. A player who has something
/// of their own stands out.
class AllowanceField : public Field {
public:
    AllowanceField(MapWorkbench& workbench, Subject subject, std::function<int()> number)
        : m_workbench(workbench), m_subject(subject), m_number(std::move(number))
    {
        m_grid->setContentsMargins({});
        m_grid->setVerticalSpacing(2);
        m_grid->setHorizontalSpacing(10);
        m_grid->addWidget(faintLabel(Tr::tr("Default")), 1, 0);
        for (const Allowance what : starcraft::allowancesOf(subject)) {
            QLabel* stock = faintLabel();
            m_grid->addWidget(plainLabel(allowanceTitle(subject, what)), 0, columnOf(what));
            m_grid->addWidget(stock, 1, columnOf(what));
            m_grid->setColumnStretch(columnOf(what), 1);
            m_updates.emplace_back([this, stock, what] {
                const int value = m_shown->stockOf(m_number(), what);
                stock->setText(m_subject == Subject::Upgrade ? QString::number(value)
                               : value != 0                  ? Tr::tr("Yes")
                                                             : Tr::tr("No"));
            });
        }
        addRow({}, Tr::tr("All players"));
        for (HouseId player; player.value < playerSlotCount; ++player.value)
            addRow(player, Tr::tr("Player %1").arg(player.value + 1));
    }

    void refresh() override
    {
        m_shown.emplace(m_workbench.document()->scenario(), m_subject);
        for (const auto& update : m_updates)
            update();
    }

private:
    static int columnOf(Allowance what) { return 1 + static_cast<int>(what); }

    void addRow(Holder holder, const QString& title)
    {
        const int row = m_grid->rowCount();
        QLabel* label = plainLabel(title);
        m_grid->addWidget(label, row, 0);
        m_updates.emplace_back([this, label, holder] {
            QFont font = label->font();
            font.setBold(holder && m_shown->isOwn(m_number(), *holder));
            label->setFont(font);
        });
        for (const Allowance what : starcraft::allowancesOf(m_subject)) {
            const Binding<std::int64_t> binding{
                [=, this] {
                    return std::optional<std::int64_t>(m_shown->of(m_number(), holder, what));
                },
                [=, this](Scenario& map, std::int64_t value) {
                    starcraft::setAllowance(map, {m_subject, m_number()}, holder, what,
                                            static_cast<int>(value));
                    return Result<void>();
                }};
            const QString name = Tr::tr("%1: %2").arg(title, allowanceTitle(m_subject, what));
            if (m_subject == Subject::Upgrade)
                m_grid->addWidget(levelBox(name, binding), row, columnOf(what));
            else
                m_grid->addWidget(tickBox(name, binding), row, columnOf(what), Qt::AlignLeft);
        }
    }

    QWidget* levelBox(const QString& name, const Binding<std::int64_t>& binding)
    {
        Field* field = numberField(m_workbench, name, binding, {0, UINT8_MAX});
        m_updates.emplace_back([field] { field->refresh(); });
        return field;
    }

    QWidget* tickBox(const QString& name, const Binding<std::int64_t>& binding)
    {
        auto* box = new QCheckBox;
        box->setAccessibleName(name);
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(box, &QCheckBox::clicked, this,
                [=, this](bool on) { FieldEdit(m_workbench, name).set(binding, on ? 1 : 0); });
        m_updates.emplace_back([box, binding] { box->setChecked(binding.get() != 0); });
        return box;
    }

    MapWorkbench& m_workbench;
    Subject m_subject;
    std::function<int()> m_number;
    std::optional<starcraft::Allowances> m_shown;
    QGridLayout* m_grid = new QGridLayout(this);
    std::vector<std::function<void()>> m_updates;
};

} // namespace

Field* allowanceField(MapWorkbench& workbench, Subject subject, std::function<int()> number)
{
    return new AllowanceField(workbench, subject, std::move(number));
}

} // namespace sortie
