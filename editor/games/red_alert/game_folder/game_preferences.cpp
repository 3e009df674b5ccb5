#include "core/games/red_alert/game_folder.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/games/red_alert/game_folder/game_folder.h"
#include "editor/widgets/small_widgets.h"

#include <QAction>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sortie {
namespace {

QString summaryOfGameFolder(const QString& path)
{
    if (path.isEmpty())
        return Tr::tr("With a folder of Red Alert, Sortie uses the game's art, rules and texts.");
    const GameFolder folder(path);
    QStringList lines = folder.notes().mid(0, 4);
    if (folder.archiveCount() > 0) {
        lines.prepend(Tr::tr("Archives found: %1. Missions found: %2.")
                          .arg(folder.archiveCount())
                          .arg(folder.missions().size()));
    } else if (lines.isEmpty()) {
        lines.append(
            Tr::tr("This folder has no MIX archive. Choose the one that holds REDALERT.MIX."));
    }
    return lines.join('\n');
}

class GamePreferencePage : public QWidget {
public:
    explicit GamePreferencePage(MapWorkbench& workbench) : m_preferences(workbench.preferences())
    {
        addFolderRow(workbench.openOptions().gameFolder);
        m_form->addRow(headingLabel(Tr::tr("Export and run in the game")));
        addTextRow(
            Tr::tr("Command", "to run"), preference::gameCommand, "wine RA95.EXE",
            Tr::tr("It runs in the game folder, without a shell. Put quotation marks round a "
                   "path with spaces. {file} stands for the exported file."));
        addTextRow(Tr::tr("Mission file"), preference::gameMission,
                   preference::gameMission.fallback,
                   Tr::tr("Your mission takes this one's place: SCG01EA.INI is the first Allied "
                          "mission, and SCU01EA.INI the first Soviet one. A multiplayer map keeps "
                          "its own name."));
    }

private:
    QLabel* addHint(const QString& text)
    {
        QLabel* hint = faintLabel(text);
        hint->setWordWrap(true);
        m_form->addRow(QString(), hint);
        return hint;
    }

    void addFolderRow(const QString& folder)
    {
        auto* field = new QLineEdit(QDir::toNativeSeparators(folder));
        field->setAccessibleName(Tr::tr("Game folder"));
        auto* browse = new QPushButton(Tr::tr("Choose…"));
        browse->setAutoDefault(false);
        m_form->addRow(field->accessibleName(), rowOf({field, browse}));
        QLabel* summary = addHint(summaryOfGameFolder(folder));

        const auto store = [this, field, summary] {
            const QString chosen = QDir::fromNativeSeparators(field->text().trimmed());
            m_preferences.set(preference::gameFolder, chosen);
            summary->setText(summaryOfGameFolder(chosen));
        };
        connect(field, &QLineEdit::editingFinished, this, store);
        connect(browse, &QPushButton::clicked, this, [this, field, store] {
            const QString chosen =
                QFileDialog::getExistingDirectory(this, field->accessibleName(), field->text());
            if (chosen.isEmpty())
                return;
            field->setText(QDir::toNativeSeparators(chosen));
            store();
        });
    }

    void addTextRow(const QString& title, const Preference<QString>& preference,
                    const QString& example, const QString& hint)
    {
        auto* field = new QLineEdit(m_preferences.get(preference));
        field->setAccessibleName(title);
        field->setPlaceholderText(example);
        connect(field, &QLineEdit::textEdited, this, [this, &preference](const QString& text) {
            m_preferences.set(preference, text.trimmed());
        });
        m_form->addRow(title, field);
        addHint(hint);
    }

    Preferences& m_preferences;
    QFormLayout* m_form = new QFormLayout(this);
};

} // namespace

void installGamePreferences(MapWorkbench& workbench)
{
    workbench.addPreferencePage(
        {Tr::tr("Red Alert"), [&workbench] { return new GamePreferencePage(workbench); }});
    workbench.addAction({.id = "edit.game-preferences",
                         .title = Tr::tr("Red Alert Preferences…"),
                         .menu = Menu::None,
                         .available = {When::Always}},
                        [&workbench] { workbench.showPreferences(Tr::tr("Red Alert")); });
}

void askForGamePreferences(MapWorkbench& workbench, const QString& reason)
{
    workbench.notify(
        {.text = reason,
         .choices = {{Tr::tr("Open Preferences"),
                      [&workbench] { workbench.action("edit.game-preferences")->trigger(); }}},
         .topic = "game-preferences"});
}

} // namespace sortie
