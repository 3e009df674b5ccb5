// The sounds that a map holds.
#include "core/games/starcraft/part/sounds.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/model/references.h"
#include "core/project/files.h"
#include "editor/forms/form.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/files/file_dialogs.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QMainWindow>
#include <QScrollArea>
#include <QTreeWidget>

namespace sortie {
namespace {

using starcraft::MapSound;

/// All of them, or none.
void importSounds(MapWorkbench& workbench)
{
    const QStringList paths =
        QFileDialog::getOpenFileNames(workbench.window(), Tr::tr("Import Sounds"),
                                      startingFolder(workbench), Tr::tr("Sounds") + " (*.wav)");
    if (paths.isEmpty())
        return;
    const size_t before = starcraft::soundsOf(workbench.document()->scenario()).size();
    const Result<void> done =
        workbench.document()->tryEdit(Tr::tr("Import Sounds"), [&](Scenario& map) -> Result<void> {
            for (const QString& path : paths) {
                const Result<QByteArray> file = readFile(path);
                const Result<Text> added =
                    file ? starcraft::importSound(map, QFileInfo(path).fileName(), *file)
                         : file.error();
                if (!added)
                    return added.error().inFile(path);
            }
            return {};
        });
    if (!done)
        return workbench.report(done.error());
    const auto added = static_cast<qsizetype>(
        starcraft::soundsOf(workbench.document()->scenario()).size() - before);
    workbench.raisePanel("sounds");
    workbench.notify(
        {.text = added == paths.size()
                     ? Tr::tr("Sounds imported: %1.").arg(added)
                     : Tr::tr("Sounds imported: %1. Those that replaced one of the same name: %2.")
                           .arg(paths.size())
                           .arg(paths.size() - added),
         .topic = "import-sounds"});
}

bool playsSound(const Clause& action, const MapSound& sound)
{
    const Text* path = starcraft::soundOf(action);
    return path
           && starcraft::archiveKeyOf(path->bytes) == starcraft::archiveKeyOf(sound.path.bytes);
}

class SoundList : public QTreeWidget {
public:
    SoundList()
    {
        setAccessibleName(Tr::tr("Sounds"));
        setHeaderLabels({Tr::tr("Name"), Tr::tr("Length"), Tr::tr("Size")});
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().height() * 18);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }

    /// Null for none.
    [[nodiscard]] const MapSound* current() const
    {
        const auto row = static_cast<size_t>(indexOfTopLevelItem(currentItem()));
        return row < m_sounds.size() ? &m_sounds[row] : nullptr;
    }

    void showSounds(const Scenario& map)
    {
        const QSignalBlocker quiet(this);
        const auto count = static_cast<int>((m_sounds = starcraft::soundsOf(map)).size());
        while (topLevelItemCount() > count)
            delete topLevelItem(count);
        for (int position = 0; const MapSound& sound : m_sounds) {
            const bool isNew = position == topLevelItemCount();
            QTreeWidgetItem* row = isNew ? new QTreeWidgetItem(this) : topLevelItem(position);
            row->setText(0, map.shown(sound.path).section('\\', -1));
            row->setToolTip(0, plainToolTip(map.shown(sound.path)));
            row->setText(1, sound.milliseconds > 0 ? clockText(sound.milliseconds) : QString());
            row->setText(2, sound.file ? locale().formattedDataSize(sound.file->size(), 0)
                                       : Tr::tr("Not in the map"));
            ++position;
        }
        if (!currentItem())
            setCurrentItem(topLevelItem(0));
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QTreeWidget::paintEvent(event);
        if (m_sounds.empty())
            paintEmptyNote(*this, Tr::tr("Import WAV files for Play WAV and Transmission."));
    }

private:
    std::vector<MapSound> m_sounds;
};

void saveSound(MapWorkbench& workbench, const MapSound& sound)
{
    if (!sound.file)
        return workbench.report(
            Error{Tr::tr("The map lists this path, and holds no file for it.")});
    const QString name =
        workbench.document()->scenario().shown(sound.path).replace('/', '\\').section('\\', -1);
    const QString path = QFileDialog::getSaveFileName(workbench.window(), Tr::tr("Save the Sound"),
                                                      startingFolder(workbench) + '/' + name);
    if (path.isEmpty())
        return;
    if (const Result<void> done =
            writeFile(path, *sound.file, {workbench.document()->project().path});
        !done)
        workbench.report(done.error());
}

void addSoundFields(Form& form)
{
    auto* list = new SoundList;
    form.add({}, list);
    form.onRefresh([&form, list] { list->showSounds(form.document().scenario()); });
    QObject::connect(list, &QTreeWidget::currentItemChanged, &form, &Form::refresh);
    form.addButtons(
        {{Tr::tr("Import Sounds…"), "add", [&form] { importSounds(form.workbench()); }}});

    const auto remove = [&form, list] {
        if (const MapSound* sound = list->current())
            form.document().edit(Tr::tr("Remove the sound"), [path = sound->path](Scenario& map) {
                starcraft::removeSound(map, path);
            });
    };
    form.workbench().addEditTarget(list, [remove](EditCommand command) {
        if (command == EditCommand::Delete)
            remove();
    });
    Form& chosen = form.addGroup([list] { return list->current() != nullptr; });
    chosen.addButtons({{Tr::tr("Save a Copy…"), "save",
                        [&form, list] { saveSound(form.workbench(), MapSound(*list->current())); }},
                       {Tr::tr("Remove"), "delete", remove}});
    chosen.addLinks(Tr::tr("Played by"), [&form, list] {
        std::vector<ElementRef> users;
        for (const Trigger& trigger : form.document().scenario().triggers) {
            if (std::ranges::any_of(clausesOf(trigger), [list](const Clause* clause) {
                    return playsSound(*clause, *list->current());
                }))
                users.emplace_back(trigger.id);
        }
        return users;
    });
    chosen.addHint([&form, list] {
        for (const BriefingTrigger& briefing : starCraftOf(form.document().scenario()).briefing) {
            if (std::ranges::any_of(briefing.actions, [list](const Clause& action) {
                    return playsSound(action, *list->current());
                }))
                return Tr::tr("The briefing plays it.");
        }
        return QString();
    });
}

} // namespace

void installSounds(MapWorkbench& workbench)
{
    auto* form = new Form(workbench);
    addSoundFields(*form);
    const Availability editing{When::Editing, onlyStarCraft};
    workbench.addPanel({.id = "sounds",
                        .title = Tr::tr("Sounds"),
                        .group = PanelGroup::Inspector,
                        .available = editing,
                        .order = 26,
                        .startsOpen = false},
                       scrollingForm(form));
    workbench.addAction({.id = "scenario.sounds",
                         .title = Tr::tr("Sounds"),
                         .menu = Menu::Scenario,
                         .section = 5,
                         .available = editing},
                        [&workbench] { workbench.raisePanel("sounds"); });
    workbench.addAction({.id = "file.import-sounds",
                         .title = Tr::tr("Import Sounds…"),
                         .menu = Menu::File,
                         .section = 30,
                         .available = editing},
                        [&workbench] { importSounds(workbench); });
}

} // namespace sortie
