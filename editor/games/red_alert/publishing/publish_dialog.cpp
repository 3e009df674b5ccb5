#include "core/model/tr.h"
#include "core/project/operating_system.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/publishing/publication.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/play/campaign/campaign_document.h"
#include "editor/render/preview_painter.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"
#include "editor/workbench/files/draft_notices.h"
#include "editor/workbench/files/questions.h"
#include "editor/workbench/preferences.h"
#include "editor/workbench/refresher.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>
#include <QStandardPaths>

namespace sortie {
namespace {

constexpr int previewSide = 256;

Preference<QString> mapFolderOf(const Destination& destination)
{
    return {"publish/" + destination.key};
}

/// OpenRA keeps each release's maps apart. Empty if it has never run.
QString newestOpenRaMapFolder()
{
    const QString support =
        os::isWindows
            ? qEnvironmentVariable("APPDATA") + "/OpenRA"
            : QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/openra";
    return QDir(support + "/maps/ra")
        .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)
        .value(0)
        .filePath();
}

/// The one that was used last, or else where that game keeps maps, if it is there.
QString folderFor(const Destination& destination, MapWorkbench& workbench)
{
    const QString game = workbench.openOptions().gameFolder;
    QStringList folders{workbench.preferences().get(mapFolderOf(destination))};
    if (destination.key == "remastered")
        folders << QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                       + "/CnCRemastered/Local_Custom_Maps/Red_Alert";
    else if (destination.isOpenRa())
        folders << newestOpenRaMapFolder();
    else if (!game.isEmpty())
        folders << (destination.key == "cncnet" ? game + "/Maps/Custom" : game);
    const QString own = workbench.document()->project().path;
    folders << (own.isEmpty() ? QDir::homePath() : QFileInfo(own).absolutePath());
    const auto found = std::ranges::find_if(folders, [](const QString& folder) {
        return !folder.isEmpty() && QFileInfo(folder).isDir();
    });
    return found == folders.end() ? QDir::homePath() : *found;
}

/// Checks a map or a campaign for one destination, and writes its whole package.
class PublishDialog : public QDialog {
public:
    explicit PublishDialog(CampaignDocument& campaign)
        : QDialog(campaign.workbench().window()), m_campaign(campaign),
          m_workbench(campaign.workbench())
    {
        setWindowTitle(Tr::tr("Publish"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_publish = buttons->addButton(Tr::tr("Publish"), QDialogButtonBox::AcceptRole);
        for (QAbstractButton* button : buttons->buttons())
            button->setAccessibleName(button->text().remove('&'));
        connect(buttons, &QDialogButtonBox::accepted, this, &PublishDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &PublishDialog::reject);
        m_findings->setAccessibleName(Tr::tr("Findings"));
        m_findings->setSelectionMode(QAbstractItemView::NoSelection);
        m_findings->setWordWrap(true);
        m_findings->setSpacing(2);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(18, 18, 18, 14);
        grid->setSpacing(12);
        grid->addWidget(previewLabel(), 0, 0, Qt::AlignTop);
        grid->addLayout(m_form, 0, 1);
        grid->addWidget(m_findings, 1, 0, 1, 2);
        grid->addWidget(buttons, 2, 0, 1, 2);
        grid->setRowStretch(1, 1);
        grid->setColumnMinimumWidth(1, fontMetrics().horizontalAdvance('x') * 58);
        m_publish->setDefault(true); // Only once it is in the dialog.
        addFields();
        followDestination();
    }

private:
    QLabel* previewLabel()
    {
        QLabel* label = plainLabel();
        label->setAccessibleName(Tr::tr("Preview"));
        label->setFixedSize(previewSide, previewSide);
        label->setScaledContents(true);
        m_workbench.runJob(
            {}, label,
            [project = m_workbench.document()->project()](Job&) {
                return previewImage(project, QSize(2, 2) * previewSide);
            },
            [label](const QImage& image) {
                label->setPixmap(QPixmap::fromImage(
                    image.scaled(label->size() * label->devicePixelRatio(), Qt::KeepAspectRatio,
                                 Qt::SmoothTransformation)));
            });
        return label;
    }

    void addFields()
    {
        const Document& document = *m_workbench.document();
        for (const Destination& each : m_destinations) {
            m_destination->addItem(each.title);
            if (each.key == document.rules().target.key)
                m_destination->setCurrentIndex(m_destination->count() - 1);
        }
        m_scope->addItems({Tr::tr("This map"), Tr::tr("The whole campaign")});
        m_name->setText(QFileInfo(document.title()).baseName());
        auto* browse = new QPushButton(Tr::tr("Choose…"));
        browse->setAutoDefault(false);
        browse->setAccessibleName(browse->text());
        wrapPlainText(*m_files);

        const auto addRow = [this](const QString& title, QWidget* field, QWidget* row = nullptr) {
            field->setAccessibleName(title);
            m_form->addRow(title, row ? row : field);
        };
        m_form->setSpacing(10);
        addRow(Tr::tr("For"), m_destination);
        addRow(Tr::tr("What"), m_scope);
        addRow(Tr::tr("Folder"), m_folder, rowOf({m_folder, browse}));
        addRow(Tr::tr("File name"), m_name);
        addRow(Tr::tr("Writes"), m_files);
        m_form->setRowVisible(m_scope, m_campaign.isEditable());

        connect(m_destination, &QComboBox::currentIndexChanged, this,
                &PublishDialog::followDestination);
        connect(m_scope, &QComboBox::currentIndexChanged, this, &PublishDialog::askAnew);
        connect(m_folder, &QLineEdit::textChanged, this, &PublishDialog::askAnew);
        connect(m_name, &QLineEdit::textChanged, this, &PublishDialog::askAnew);
        connect(browse, &QPushButton::clicked, this, [this] {
            if (const QString chosen =
                    QFileDialog::getExistingDirectory(this, Tr::tr("Folder"), m_folder->text());
                !chosen.isEmpty())
                m_folder->setText(QDir::toNativeSeparators(chosen));
        });
    }

    [[nodiscard]] Publication publication() const
    {
        Publication all{
            m_workbench.document()->project(), m_destinations[m_destination->currentIndex()],
            QDir::fromNativeSeparators(m_folder->text().trimmed()), m_name->text().trimmed()};
        if (m_scope->currentIndex() == 0)
            return all;
        all.campaignPath = m_campaign.path();
        all.options = m_workbench.openOptions();
        for (const Document* document : m_workbench.documents())
            all.openMissions.push_back(document->project());
        return all;
    }

    void followDestination()
    {
        m_folder->setText(QDir::toNativeSeparators(
            folderFor(m_destinations[m_destination->currentIndex()], m_workbench)));
        askAnew();
    }

    void askAnew()
    {
        m_publish->setEnabled(false);
        m_form->setRowVisible(m_name, m_scope->currentIndex() == 0);
        m_refresher.forget();
        m_refresher.request();
    }

    void showForecast(const Forecast& forecast)
    {
        m_forecast = forecast;
        m_publish->setEnabled(!forecast.refusal);
        QStringList names;
        for (const QString& path : forecast.paths)
            names.prepend(QDir::toNativeSeparators(QDir(m_folder->text()).relativeFilePath(path)));
        m_files->setText(forecast.refusal ? Tr::tr("Nothing")
                         : names.isEmpty()
                             ? Tr::tr("Every mission, under the name by which the game finds it")
                             : names.join('\n'));
        m_findings->clear();
        if (forecast.refusal)
            new QListWidgetItem(severityIcon(Severity::Error), forecast.refusal->message,
                                m_findings);
        for (const Diagnostic& finding : forecast.findings)
            new QListWidgetItem(severityIcon(finding.severity), finding.message, m_findings);
        if (m_findings->count() == 0)
            new QListWidgetItem(icon("check"), Tr::tr("The checks found nothing wrong."),
                                m_findings);
    }

    void accept() override
    {
        const Publication chosen = publication();
        const QFileInfo map(m_forecast.paths.value(m_forecast.paths.size() - 1));
        if (!m_publish->isEnabled()
            || (map.exists()
                && !askToReplace(m_workbench, Tr::tr("%1 is there already.").arg(map.fileName()))))
            return;
        m_workbench.finishWrites();
        const Result<Diagnostics> notes = publish(chosen);
        if (!notes)
            return showForecast({notes.error()});
        m_workbench.preferences().set(mapFolderOf(chosen.destination), chosen.folder);
        QDialog::accept();
        const QString done =
            Tr::tr("Published for %1 in %2.").arg(chosen.destination.title, m_folder->text());
        warnOfDrafts(m_workbench, *m_workbench.document(),
                     Tr::tr("Text with an error was left out of %1.").arg(chosen.name));
        if (notes->empty())
            m_workbench.notify({.text = done});
        else
            m_workbench.report(done, *notes);
    }

    CampaignDocument& m_campaign;
    MapWorkbench& m_workbench;
    std::vector<Destination> m_destinations = destinations();
    Forecast m_forecast;
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_destination = new QComboBox;
    QComboBox* m_scope = new QComboBox;
    QLineEdit* m_folder = new QLineEdit;
    QLineEdit* m_name = new QLineEdit;
    QLabel* m_files = plainLabel();
    QListWidget* m_findings = new QListWidget;
    QPushButton* m_publish = nullptr;
    Refresher m_refresher{m_workbench, nullptr, [this] {
                              m_refresher.run(
                                  {}, [asked = publication()] { return forecastOf(asked); },
                                  [this](const Forecast& forecast) { showForecast(forecast); });
                          }};
};

} // namespace

void installPublishing(CampaignDocument& campaign)
{
    campaign.workbench().addAction({.id = "file.publish",
                                    .title = Tr::tr("Pu&blish…"),
                                    .menu = Menu::File,
                                    .section = 30,
                                    .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_U,
                                    .available = {When::Open, onlyRedAlert}},
                                   [&campaign] {
                                       commitTyping();
                                       PublishDialog(campaign).exec();
                                   });
}

} // namespace sortie
