#include "core/games/red_alert/ini/other_keys.h"
#include "editor/forms/form.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/panels/editor_extensions.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace sortie {
namespace {

bool storeOtherKey(Form& form, const QString& section, const QString& key, const QString& value)
{
    const Result<void> stored =
        form.document().tryEdit(Tr::tr("Set a key"), [&](Scenario& scenario) {
            return red_alert::setOtherKey(scenario, section, key, value);
        });
    if (!stored)
        form.workbench().report(stored.error());
    return static_cast<bool>(stored);
}

/// The lines of the file that have no field elsewhere.
class OtherKeysView : public QTreeWidget {
public:
    explicit OtherKeysView(Form& form) : m_form(form)
    {
        setAccessibleName(Tr::tr("Other keys"));
        setHeaderLabels({Tr::tr("Section"), Tr::tr("Key"), Tr::tr("Value")});
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setAlternatingRowColors(true);
        setEditTriggers(NoEditTriggers);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        setMinimumHeight(fontMetrics().height() * 12);
        header()->setDefaultSectionSize(fontMetrics().horizontalAdvance('x') * 12);
        for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
            connect(this, chosen, this, [this](QTreeWidgetItem* item) { editItem(item, Value); });
        connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            // Queued, since the edit makes the items anew.
            QMetaObject::invokeMethod(
                this,
                [this, section = item->text(SectionName), key = item->text(Key),
                 value = item->text(Value)] {
                    if (m_form.workbench().document()
                        && !storeOtherKey(m_form, section, key, value))
                        fill();
                },
                Qt::QueuedConnection);
        });
        form.onRefresh([this] {
            if (m_shown != m_form.document().scenario().kept)
                fill();
        });
    }

private:
    enum Column : std::uint8_t { SectionName, Key, Value };

    void fill()
    {
        const Scenario& scenario = m_form.document().scenario();
        m_shown = scenario.kept;
        QList<QTreeWidgetItem*> items;
        for (const Section& section : scenario.kept) {
            for (const auto& [key, value] :
                 red_alert::holdsOtherKeys(section.name) ? section.settings : QList<Setting>()) {
                items << new QTreeWidgetItem({scenario.shown({section.name}), scenario.shown({key}),
                                              scenario.shown({value})});
                items.last()->setFlags(items.last()->flags() | Qt::ItemIsEditable);
            }
        }
        clear();
        addTopLevelItems(items);
    }

    Form& m_form;
    Sections m_shown;
};

void addOtherKeyFields(Form& form)
{
    form.add({}, new OtherKeysView(form));
    auto* line = new QLineEdit(&form);
    line->setAccessibleName(Tr::tr("Another key"));
    line->setPlaceholderText(Tr::tr("Add one, such as Basic GameMode=Standard"));
    QObject::connect(line, &QLineEdit::returnPressed, line, [line, &form] {
        const QString name = line->text().section('=', 0, 0).simplified();
        if (!name.contains(' ') || !line->text().contains('='))
            form.workbench().report(
                {Tr::tr("Write a section, a key and a value, such as Basic GameMode=Standard.")});
        else if (storeOtherKey(form, name.section(' ', 0, -2), name.section(' ', -1),
                               line->text().section('=', 1)))
            line->clear();
    });
    form.add({}, line);
    form.addHint([] {
        return Tr::tr(
            "These lines of the file have no field in Sortie. They are saved and exported as they "
            "are, and play mode ignores them. Click one to change it, and empty it to remove it.");
    });
}

} // namespace

void installOtherKeysPage(EditorExtensions& extensions)
{
    extensions.settingsPages.push_back(
        {Tr::tr("Keys"), {When::Open, onlyRedAlert}, 95, addOtherKeyFields});
}

} // namespace sortie
