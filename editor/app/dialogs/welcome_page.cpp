#include "core/model/tr.h"
#include "core/project/campaign_file.h"
#include "editor/app/dialogs/dialogs.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/shell.h"
#include "editor/render/renderer.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/files/file_memory.h"
#include "editor/workbench/job_runner.h"

#include <QDir>
#include <QGridLayout>
#include <QScrollArea>
#include <QShowEvent>
#include <QTimer>

namespace sortie {
namespace {

constexpr QSize samplePicture{192, 120};
constexpr int samplesPerRow = 4;
constexpr int mostRecentShown = 7;

struct SamplePreview {
    QString name;
    QImage picture;
};

/// The middle of the sample's map.
SamplePreview previewOf(const QString& sample, QSize pixels)
{
    QString path = samplePath(sample);
    QString title;
    if (isCampaignFile(path)) {
        const Campaign campaign = openCampaign(path)->campaign;
        title = Tr::tr("%1 (campaign)").arg(campaign.name);
        path = *pathOfMission(path, campaign.missions.atPosition(0));
    }
    const Result<Project> project = openProject(path);
    if (!project)
        return {};
    const Floor& floor = project->scenario.firstFloor();
    const int width = std::min({40, floor.bounds.width, floor.bounds.height * 8 / 5});
    const int height = width * 5 / 8;
    const CellRect cells{floor.bounds.x + (floor.bounds.width - width) / 2,
                         floor.bounds.y + (floor.bounds.height - height) / 2, width, height};
    const QImage picture =
        Renderer(*project).image(floor.id, cells, pixels.width() / std::max(1, width) + 1);
    if (title.isEmpty())
        title = project->scenario.shown(project->scenario.name);
    return {title + '\n' + translatedLabel(project->rules->label),
            picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)};
}

/// A flat button whose text starts at its left edge.
QToolButton* welcomeLink(const QIcon& symbol, const QString& text)
{
    auto* button = new QToolButton;
    button->setIcon(symbol);
    button->setIconSize({18, 18});
    button->setText(' ' + QString(text).replace('&', "&&"));
    button->setAccessibleName(text);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFixedSize(240, 30);
    return button;
}

class WelcomePage : public QScrollArea {
public:
    explicit WelcomePage(Shell& shell) : m_shell(shell)
    {
        setAccessibleName(Tr::tr("Welcome"));
        setFrameShape(QFrame::NoFrame);
        setWidgetResizable(true);
    }

protected:
    void showEvent(QShowEvent* event) override
    {
        if (event->spontaneous())
            return;
        auto* page = new QWidget;
        auto* grid = new QGridLayout(page);
        grid->setHorizontalSpacing(44);
        grid->setVerticalSpacing(32);
        grid->addLayout(masthead(), 1, 1, 1, 2);
        grid->addLayout(startColumn(), 2, 1);
        grid->addLayout(sampleGrid(), 2, 2);
        grid->setRowStretch(0, 2);
        grid->setRowStretch(3, 3);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(3, 1);
        setWidget(page);
    }

    void hideEvent(QHideEvent* event) override
    {
        if (!event->spontaneous() && widget())
            takeWidget()->deleteLater(); // That also stops work on the pictures.
    }

private:
    [[nodiscard]] static QLayout* masthead()
    {
        auto* logo = new QLabel;
        logo->setPixmap(QIcon(":/icons/sortie.svg").pixmap(64));
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(14);
        grid->setVerticalSpacing(0);
        grid->setColumnStretch(1, 1);
        grid->addWidget(logo, 0, 0, 2, 1);
        grid->addWidget(headingLabel("Sortie", 2.4), 0, 1);
        grid->addWidget(
            faintLabel(Tr::tr("Build a mission, play it, and see why each trigger fires.")), 1, 1);
        return grid;
    }

    [[nodiscard]] QLayout* startColumn()
    {
        auto* column = new QVBoxLayout;
        column->setSpacing(2);
        column->addWidget(headingLabel(Tr::tr("Start"), 1.15));
        column->addSpacing(6);
        for (const char* id : {"file.new", "file.open", "edit.preferences", "help.manual"}) {
            if (QAction* action = m_shell.action(id)) {
                QToolButton* link = welcomeLink(action->icon(), plainTitle(action->text()));
                connect(link, &QToolButton::clicked, action, &QAction::trigger);
                column->addWidget(link);
            }
        }
        const QStringList recent =
            m_shell.preferences().get(preference::recentFiles).mid(0, mostRecentShown);
        if (!recent.isEmpty()) {
            column->addSpacing(20);
            column->addWidget(headingLabel(Tr::tr("Recent"), 1.15));
            column->addSpacing(6);
        }
        for (const QString& path : recent) {
            QToolButton* link = welcomeLink(icon("file"), QFileInfo(path).fileName());
            link->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
            connect(link, &QToolButton::clicked, this, [this, path] { m_shell.openFile(path); });
            column->addWidget(link);
        }
        column->addStretch();
        return column;
    }

    [[nodiscard]] QLayout* sampleGrid()
    {
        auto* grid = new QGridLayout;
        grid->setSpacing(8);
        grid->addWidget(headingLabel(Tr::tr("Samples"), 1.15), 0, 0, 1, samplesPerRow);
        QMap<QString, QToolButton*> buttons;
        for (const QString& name : sampleNames()) {
            const auto position = static_cast<int>(buttons.size());
            buttons.insert(name, sampleButton(name));
            grid->addWidget(buttons[name], 1 + position / samplesPerRow, position % samplesPerRow);
        }
        // Not while a file is being opened, since the page is gone again as soon as it is.
        auto* wait = new QTimer(grid);
        connect(wait, &QTimer::timeout, grid, [this, wait, buttons] {
            if (!m_shell.jobs().isIdle() || !isVisible())
                return;
            wait->stop();
            for (const auto& [name, button] : buttons.asKeyValueRange())
                drawPreview(name, button);
        });
        wait->start(150);
        grid->setRowStretch(grid->rowCount(), 1);
        return grid;
    }

    QToolButton* sampleButton(const QString& name)
    {
        auto* button = new QToolButton;
        button->setText(name);
        button->setAccessibleName(name);
        button->setIconSize(samplePicture);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFixedSize(samplePicture + QSize(16, 26 + 2 * fontMetrics().height()));
        connect(button, &QToolButton::clicked, this, [this, name] { openSample(m_shell, name); });
        return button;
    }

    void drawPreview(const QString& name, QToolButton* button)
    {
        m_shell.runJob(
            {}, button,
            [name, pixels = samplePicture * devicePixelRatioF()](Job& job) {
                return job.isCancelled() ? SamplePreview() : previewOf(name, pixels);
            },
            [button](SamplePreview preview) {
                button->setIcon(QPixmap::fromImage(preview.picture));
                if (!preview.name.isEmpty())
                    button->setText(preview.name.replace('&', "&&"));
            });
    }

    Shell& m_shell;
};

} // namespace

void installWelcomePage(Shell& shell)
{
    shell.window()->setWelcomePage(new WelcomePage(shell));
}

} // namespace sortie
