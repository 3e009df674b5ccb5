#include "core/model/tr.h"
#include "editor/app/dialogs/dialogs.h"
#include "editor/app/shell/shell.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QTabWidget>

namespace sortie {
namespace {

template <class T>
void addPreferenceChoice(QFormLayout& form, const QString& title, Preferences& preferences,
                         const Preference<T>& preference,
                         const QList<std::pair<QString, T>>& options)
{
    auto* box = new QComboBox;
    box->setAccessibleName(title);
    for (const auto& [text, value] : options) {
        box->addItem(text);
        if (value == preferences.get(preference))
            box->setCurrentIndex(box->count() - 1);
    }
    QObject::connect(box, &QComboBox::currentIndexChanged,
                     [&preferences, &preference, options](int row) {
                         preferences.set(preference, options[row].second);
                     });
    form.addRow(title, box);
}

QWidget* makeGeneralPage(Preferences& preferences)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    const QString system = Tr::tr("As the system");
    addPreferenceChoice(
        *form, Tr::tr("Theme"), preferences, preference::theme,
        {{system, Theme::System}, {Tr::tr("Light"), Theme::Light}, {Tr::tr("Dark"), Theme::Dark}});
    addPreferenceChoice(*form, Tr::tr("Language"), preferences, preference::language,
                        {{system, {}}, {"English", "en"}, {"简体中文", "zh_CN"}});
    form->addRow(QString(), faintLabel(Tr::tr("A new language shows when Sortie next starts.")));
    return page;
}

} // namespace

void showPreferencesDialog(Shell& shell, const QString& firstPage)
{
    QDialog dialog(shell.window());
    dialog.setWindowTitle(Tr::tr("Preferences"));
    dialog.resize(620, 480);
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(Tr::tr("Preferences"));
    tabs->setDocumentMode(true);
    for (const auto& [title, make] : shell.preferencePages()) {
        const int position = tabs->addTab(make(), title);
        if (title == firstPage)
            tabs->setCurrentIndex(position);
    }
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(Tr::tr("Close"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(tabs);
    column->addWidget(buttons);
    dialog.exec();
}

void installPreferencesDialog(Shell& shell)
{
    shell.addPreferencePage(
        {Tr::tr("General"), [&shell] { return makeGeneralPage(shell.preferences()); }});
    shell.addPreferencePage({Tr::tr("Keys"), [&shell] { return makeKeyEditor(shell.actions()); }});
    shell.addAction({"edit.preferences",
                     Tr::tr("Pre&ferences…"),
                     Menu::Edit,
                     90,
                     Qt::CTRL | Qt::Key_Comma,
                     "settings",
                     Toolbar::None,
                     {When::Always}},
                    [&shell] { showPreferencesDialog(shell); });
}

} // namespace sortie
