#include "editor/panels/campaign/campaign_panel.h"

#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/campaign/mission_list_model.h"
#include "editor/play/campaign/campaign_document.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/files/file_dialogs.h"
#include "editor/workbench/files/file_memory.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QTreeView>

namespace sortie {
namespace {

/// The new campaign starts with the mission in front, if that lies in its folder.
void createCampaign(CampaignDocument& document)
{
    MapWorkbench& workbench = document.workbench();
    const QString mission = workbench.document()->project().path;
    QString path = QFileDialog::getSaveFileName(workbench.window(), Tr::tr("New Campaign"),
                                                startingFolder(workbench),
                                                Tr::tr("Campaigns (*.campaign.yaml)"));
    if (path.isEmpty())
        return;
    if (!isCampaignFile(path) && QFileInfo::exists(path += campaignFileSuffix))
        return document.open(path);
    Campaign campaign{QFileInfo(path).baseName()};
    if (const auto file = fileInCampaign(path, mission); file && !mission.isEmpty())
        campaign.append(*file);
    if (const auto saved = saveCampaign(campaign, path); !saved)
        return workbench.report(saved.error());
    document.open(path);
}

class CampaignPanel : public QWidget {
public:
    CampaignPanel(CampaignDocument& document, std::function<void(MissionId)> play)
        : m_document(document), m_play(std::move(play))
    {
        QBoxLayout* column = tightColumn(this);
        column->setSpacing(0);
        column->addLayout(makeBar());
        column->addWidget(m_view, 1);
        column->addWidget(m_hint);
        m_hint->setObjectName("campaign.hint");
        m_hint->setContentsMargins(8, 3, 8, 3);
        setUpView();
        connect(&document, &CampaignDocument::changed, this, &CampaignPanel::reload);
        connect(&document.undoStack(), &QUndoStack::indexChanged, this, &CampaignPanel::showState);
        showState();
    }

private:
    using Condition = std::function<bool()>;

    QToolButton* addButton(QBoxLayout* bar, const QString& iconName, const QString& title,
                           Condition enabled, std::function<void()> clicked)
    {
        QToolButton* button = actionButton(iconName, title, this, std::move(clicked));
        bar->addWidget(button);
        m_conditions.emplace_back(button, std::move(enabled));
        return button;
    }

    static QToolButton* titled(QToolButton* button)
    {
        button->setText(button->accessibleName());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        return button;
    }

    QBoxLayout* makeBar()
    {
        const Condition editable = [this] { return m_document.isEditable(); };
        const Condition editsRow = [this] { return m_document.isEditable() && current(); };
        const QUndoStack& steps = m_document.undoStack();
        QBoxLayout* bar = tightRow();
        bar->setContentsMargins(3, 2, 3, 2);
        bar->setSpacing(2);
        m_name->setAccessibleName(Tr::tr("Campaign name"));
        m_name->setPlaceholderText(Tr::tr("Campaign name"));
        connect(m_name, &QLineEdit::editingFinished, this, [this] {
            m_name->setModified(false);
            m_document.edit(Tr::tr("Rename the Campaign"),
                            [&](Campaign& campaign) { campaign.name = m_name->text(); });
        });
        m_conditions.emplace_back(m_name, editable);
        bar->addWidget(m_name, 2);
        addButton(bar, "add", Tr::tr("Add Missions…"), editable, [this] { addMissions(); });
        addButton(bar, "remove", Tr::tr("Remove the Mission"), editsRow, [this] {
            m_document.edit(Tr::tr("Remove the Mission"),
                            [id = current()->id](Campaign& campaign) { campaign.remove(id); });
        });
        addButton(bar, "up", Tr::tr("Move Up"), editsRow, [this] { moveCurrent(-1); });
        addButton(bar, "down", Tr::tr("Move Down"), editsRow, [this] { moveCurrent(1); });
        QToolButton* leadsTo = titled(addButton(bar, "link", Tr::tr("Leads to"), editsRow, [] {}));
        leadsTo->setMenu(m_successors);
        leadsTo->setPopupMode(QToolButton::InstantPopup);
        connect(m_successors, &QMenu::aboutToShow, this, &CampaignPanel::listSuccessors);
        addButton(
            bar, "undo", Tr::tr("Undo in the Campaign"), [&steps] { return steps.canUndo(); },
            [this] { m_document.undo(); });
        addButton(
            bar, "redo", Tr::tr("Redo in the Campaign"), [&steps] { return steps.canRedo(); },
            [this] { m_document.redo(); });
        bar->addStretch(1);
        m_copy = titled(addButton(
            bar, "save", Tr::tr("Save a Copy…"), [] { return true; },
            [this] {
                const QString folder =
                    QFileDialog::getExistingDirectory(this, Tr::tr("Save a Copy"));
                if (!folder.isEmpty())
                    m_document.copyInto(folder);
            }));
        titled(addButton(
            bar, "play", Tr::tr("Play from Here"), [this] { return current() != nullptr; },
            [this] { m_play(current()->id); }));
        return bar;
    }

    void setUpView()
    {
        m_view->setAccessibleName(Tr::tr("Missions"));
        m_view->setModel(m_model);
        m_view->setFrameShape(QFrame::NoFrame);
        m_view->setAlternatingRowColors(true);
        m_view->setAllColumnsShowFocus(true);
        m_view->setRootIsDecorated(false);
        QHeaderView* header = m_view->header();
        header->setStretchLastSection(false);
        header->setDefaultSectionSize(fontMetrics().horizontalAdvance('x') * 22);
        header->resizeSection(MissionListModel::NextColumn,
                              fontMetrics().horizontalAdvance('x') * 26);
        header->setSectionResizeMode(MissionListModel::CarryColumn, QHeaderView::Stretch);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &CampaignPanel::showState);
        connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& index) {
            if (index.column() != MissionListModel::ChoiceColumn)
                m_document.showMission(*m_model->missionAt(index));
        });
    }

    [[nodiscard]] const CampaignMission* current() const
    {
        return m_model->missionAt(m_view->currentIndex());
    }

    void addMissions()
    {
        QStringList files;
        for (const QString& path : QFileDialog::getOpenFileNames(
                 this, Tr::tr("Add Missions"), QFileInfo(m_document.path()).path(),
                 Tr::tr("Missions (*.sortie.yaml *.ini);;All files (*)"))) {
            const auto file = fileInCampaign(m_document.path(), path);
            if (!file)
                return m_document.workbench().report(file.error());
            files << *file;
        }
        m_document.edit(Tr::tr("Add Missions"), [&](Campaign& campaign) {
            for (const QString& file : files)
                campaign.append(file);
        });
    }

    void moveCurrent(int by)
    {
        const int position =
            std::clamp(m_view->currentIndex().row() + by, 0, m_model->rowCount() - 1);
        m_document.edit(Tr::tr("Move the Mission"), [&, id = current()->id](Campaign& campaign) {
            campaign.missions.move(id, position);
        });
    }

    void listSuccessors()
    {
        m_successors->clear();
        const CampaignMission& from = *current();
        for (const CampaignMission& mission : m_document.campaign().missions) {
            if (mission.id == from.id)
                continue;
            QAction* action =
                m_successors->addAction(m_document.titleOf(mission.id).replace('&', "&&"));
            action->setCheckable(true);
            action->setChecked(std::ranges::count(from.next, mission.id) > 0);
            connect(action, &QAction::triggered, this, [this, id = from.id, to = mission.id] {
                m_document.edit(Tr::tr("Change the Branches"), [&](Campaign& campaign) {
                    std::vector<MissionId>& next = campaign.missions.edit(id).next;
                    if (std::erase(next, to) == 0)
                        next.push_back(to);
                });
            });
        }
    }

    void reload()
    {
        const MissionId chosen = current() ? current()->id : MissionId();
        m_model->reload();
        if (!current())
            m_view->setCurrentIndex(
                m_model->index(m_document.campaign().missions.positionOf(chosen).value_or(0), 0));
        if (!m_name->isModified() || !m_name->hasFocus())
            m_name->setText(m_document.campaign().name);
        showState();
    }

    void showState()
    {
        for (const auto& [widget, enabled] : m_conditions)
            widget->setEnabled(enabled());
        m_copy->setVisible(m_document.isSample());
        const auto& problems = m_model->problems();
        const auto own = current()
                             ? std::ranges::find(problems, current()->id, &CampaignProblem::mission)
                             : problems.end();
        if (m_document.path().isEmpty())
            m_hint->showHint(Tr::tr("Open a campaign file, or choose File > New Campaign."));
        else if (problems.empty())
            m_hint->showHint(m_document.isSample()
                                 ? Tr::tr("Save a copy of this sample to change it.")
                                 : QString());
        else
            m_hint->showError((own == problems.end() ? problems.front() : *own).message);
    }

    CampaignDocument& m_document;
    std::function<void(MissionId)> m_play;
    MissionListModel* m_model = new MissionListModel(m_document, this);
    QTreeView* m_view = new QTreeView;
    QLineEdit* m_name = new QLineEdit;
    QMenu* m_successors = new QMenu(this);
    HintLabel* m_hint = new HintLabel(this);
    QToolButton* m_copy = nullptr;
    std::vector<std::pair<QWidget*, Condition>> m_conditions;
};

} // namespace

void installCampaignPanel(CampaignDocument& document, std::function<void(MissionId)> play)
{
    MapWorkbench& workbench = document.workbench();
    workbench.addFileOpener(
        {isCampaignFile, [&](const QString& path, std::function<void(Document&)> then) {
             if (QFileInfo(path).isNativePath())
                 noteRecentFile(workbench.preferences(), path);
             document.open(path, std::move(then));
         }});
    workbench.addPanel({.id = "campaign",
                        .title = Tr::tr("Campaign"),
                        .available = {When::Editing},
                        .order = 80,
                        .startsOpen = false},
                       new CampaignPanel(document, std::move(play)));
    workbench.addAction({.id = "campaign.new",
                         .title = Tr::tr("New Campaign…"),
                         .menu = Menu::File,
                         .section = 5,
                         .available = {When::Editing}},
                        [&document] { createCampaign(document); });
}

} // namespace sortie
