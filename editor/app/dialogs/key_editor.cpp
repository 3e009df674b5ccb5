#include "core/model/tr.h"
#include "editor/app/dialogs/action_list.h"
#include "editor/app/dialogs/dialogs.h"
#include "editor/widgets/small_widgets.h"

#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace sortie {
namespace {

class KeyEditor : public QWidget {
public:
    explicit KeyEditor(ActionRegistry& actions)
        : m_actions(actions), m_list(new ActionList(actions, ActionList::Lists::All))
    {
        m_keys->setAccessibleName(Tr::tr("Keys"));
        m_remark->setWordWrap(true);
        auto* clear = new QPushButton(Tr::tr("No Keys"));
        auto* restore = new QPushButton(Tr::tr("Default"));
        clear->setAutoDefault(false);
        restore->setAutoDefault(false);

        auto* column = new QVBoxLayout(this);
        column->addWidget(m_list->searchField());
        column->addWidget(m_list);
        column->addWidget(rowOf({plainLabel(Tr::tr("Keys")), m_keys, clear, restore}));
        column->addWidget(m_remark);

        connect(m_list, &QTreeWidget::currentItemChanged, this, &KeyEditor::showCurrent);
        connect(m_keys, &QKeySequenceEdit::editingFinished, this,
                [this] { bind(m_keys->keySequence()); });
        connect(clear, &QPushButton::clicked, this, [this] { bind({}); });
        connect(restore, &QPushButton::clicked, this, [this] {
            if (const auto* entry = m_list->currentEntry())
                bind(entry->spec.shortcut);
        });
        showCurrent();
    }

private:
    void showCurrent()
    {
        const auto* entry = m_list->currentEntry();
        const QSignalBlocker quiet(m_keys);
        m_keys->setEnabled(entry != nullptr);
        m_keys->setKeySequence(entry ? entry->action->shortcut() : QKeySequence());
    }

    void bind(const QKeySequence& keys)
    {
        const auto* entry = m_list->currentEntry();
        if (!entry || entry->action->shortcut() == keys)
            return;
        m_remark->clear();
        while (const auto* rival = m_actions.rivalOf(entry->spec.id, keys)) {
            m_remark->setText(
                Tr::tr("“%1” had these keys and now has none.").arg(plainTitle(rival->spec.title)));
            m_actions.rebind(rival->spec.id, {});
        }
        m_actions.rebind(entry->spec.id, keys);
        m_list->showKeys();
        showCurrent();
    }

    ActionRegistry& m_actions;
    ActionList* m_list;
    QKeySequenceEdit* m_keys = new QKeySequenceEdit;
    QLabel* m_remark = faintLabel();
};

} // namespace

QWidget* makeKeyEditor(ActionRegistry& actions)
{
    return new KeyEditor(actions);
}

} // namespace sortie
