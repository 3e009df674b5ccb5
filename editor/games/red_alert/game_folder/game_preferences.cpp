#include "core/games/red_alert/game_folder.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/games/red_alert/game_folder/game_folder.h"
#include "editor/widgets/folder_field.h"
#include "editor/widgets/small_widgets.h"

#include <QAction>
#include <QFormLayout>
#include <QLineEdit>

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
        addFolderField(*m_form, Tr::tr("Game folder"), workbench.openOptions().gameFolder,
                       summaryOfGameFolder, [&preferences = m_preferences](const QString& folder) {
                           preferences.set(preference::gameFolder, folder);
                       });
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
    void addHint(const QString& text)
    {
        QLabel* hint = faintLabel(text);
        hint->setWordWrap(true);
        m_form->addRow(QString(), hint);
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
