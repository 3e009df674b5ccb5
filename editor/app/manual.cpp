#include "editor/app/manual.h"

#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/editor_extensions.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QFile>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QPointer>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace sortie {
namespace {

struct ManualPage {
    const char* name;
    Translatable title;
};

constexpr ManualPage sharedManualPages[] = {
    {"editing", Tr::mark("Editing the map")},
    {"triggers-and-teams", Tr::mark("Triggers and teams")},
    {"event-triggers", Tr::mark("Event triggers")},
    {"scan-triggers", Tr::mark("Scan triggers")},
    {"region-triggers", Tr::mark("Region triggers")},
    {"tile-triggers", Tr::mark("Tile triggers")},
    {"playing", Tr::mark("Playing")},
    {"debugging", Tr::mark("Debugging")},
    {"checks", Tr::mark("Problems")},
    {"graph-and-diff", Tr::mark("Graph and comparison")},
    {"solver", Tr::mark("Solver")},
    {"mission-tests", Tr::mark("Mission tests")},
    {"trials", Tr::mark("Trials")},
    {"campaigns", Tr::mark("Campaigns")},
    {"saving", Tr::mark("Saving and recovery")},
    {"runtime", Tr::mark("Runtime library")},
    {"file-format", Tr::mark("File format")},
    {"rulesets", Tr::mark("Rulesets")},
    {"command-line", Tr::mark("Command line")},
    {"input-scripts", Tr::mark("Input scripts")},
    {"fidelity", Tr::mark("Differences from the game")},
    {"windows", Tr::mark("Sortie on Windows")},
    {"limits", Tr::mark("Limits")},
    {"vocabulary", Tr::mark("Conditions and actions")},
    {"check-reference", Tr::mark("Checks")},
    {"shortcuts", Tr::mark("Shortcuts")},
};

std::vector<ManualPage> manualPagesWith(const EditorExtensions& extensions)
{
    std::vector<ManualPage> pages(std::begin(sharedManualPages), std::end(sharedManualPages));
    for (const ManualPageAddition& added : extensions.manualPages) {
        const auto next = std::ranges::find_if(
            pages, [&](const ManualPage& page) { return qstrcmp(page.name, added.before) == 0; });
        pages.insert(next, {added.name, added.title});
    }
    return pages;
}

QString manualPath(const ManualPage& page)
{
    return QString(":/docs/%1.md").arg(QLatin1String(page.name));
}

/// Lets a link such as "page.md#the-briefing" find that heading.
void anchorHeading(const QTextBlock& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    QTextCharFormat format;
    format.setAnchor(true);
    format.setAnchorNames({heading.text().toLower().remove(punctuation).replace(' ', '-')});
    QTextCursor start(heading);
    start.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    start.mergeCharFormat(format);
}

/// Qt's Markdown import sets paragraphs tight and pictures at their full size, and has no anchors.
class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser()
    {
        document()->setDocumentMargin(20);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::restyle);
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        constexpr int widestPicture = 680;
        QVariant resource = QTextBrowser::loadResource(type, name);
        QImage picture = type == QTextDocument::ImageResource
                             ? QImage::fromData(resource.toByteArray())
                             : QImage();
        if (picture.width() <= widestPicture)
            return resource;
        picture = picture.scaledToWidth(qRound(widestPicture * devicePixelRatio()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        // PERF: the import would lay out a table again for each of its cells.
        document()->setLayoutEnabled(false);
        QTextBrowser::doSetSource(name, type);
        document()->setLayoutEnabled(true);
        scrollToAnchor(name.fragment());
    }

private:
    void restyle()
    {
        QTextCursor edit(document());
        edit.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
                anchorHeading(block);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                table->setFormat(format);
            }
        }
        edit.endEditBlock();
    }
};

class ManualWindow : public QDialog {
public:
    ManualWindow(std::vector<ManualPage> contents, QWidget* parent)
        : QDialog(parent), m_contents(std::move(contents))
    {
        setWindowTitle(Tr::tr("Sortie Manual"));
        setObjectName("manual");
        resize(1020, 700);
        m_search->setPlaceholderText(Tr::tr("Search"));
        m_search->setAccessibleName(Tr::tr("Search the manual"));
        m_search->setClearButtonEnabled(true);
        m_pages->setAccessibleName(Tr::tr("Pages"));
        for (const ManualPage& page : m_contents)
            m_pages->addItem(page.title.text());

        auto* side = new QVBoxLayout;
        side->addWidget(m_search);
        side->addWidget(m_nothingFound);
        m_nothingFound->hide();
        side->addWidget(m_pages);
        auto* layout = new QHBoxLayout(this);
        layout->addLayout(side, 1);
        layout->addWidget(m_browser, 4);

        connect(m_pages, &QListWidget::currentRowChanged, this, &ManualWindow::showRow);
        connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::filter);
        connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
        connect(m_browser, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
            const QSignalBlocker following(m_pages);
            turnTo(QFileInfo(url.path()).baseName());
        });
    }

    void clearSearch() { m_search->clear(); }

    void turnTo(const QString& name)
    {
        const auto found = std::ranges::find_if(
            m_contents, [&](const ManualPage& page) { return name == page.name; });
        if (found != m_contents.end())
            m_pages->setCurrentRow(static_cast<int>(found - m_contents.begin()));
    }

private:
    void showRow(int row)
    {
        if (row < 0)
            return;
        m_browser->setSource(QUrl("qrc" + manualPath(m_contents[row])),
                             QTextDocument::MarkdownResource);
        findNext();
    }

    void findNext()
    {
        if (m_browser->find(m_search->text()))
            return;
        m_browser->moveCursor(QTextCursor::Start);
        m_browser->find(m_search->text());
    }

    void filter(const QString& text)
    {
        for (int row = 0; row < m_pages->count(); ++row) {
            QFile file(manualPath(m_contents[row]));
            const QString contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            m_pages->setRowHidden(
                row, !(m_pages->item(row)->text() + contents).contains(text, Qt::CaseInsensitive));
        }
        int row = m_pages->currentRow();
        for (int other = 0; other < m_pages->count() && m_pages->isRowHidden(row); ++other)
            row = other;
        m_nothingFound->setVisible(m_pages->isRowHidden(row));
        if (!m_pages->isRowHidden(row))
            m_pages->setCurrentRow(row);
        m_browser->moveCursor(QTextCursor::Start);
        findNext();
    }

    std::vector<ManualPage> m_contents;
    QLineEdit* m_search = new QLineEdit;
    QLabel* m_nothingFound = new QLabel(Tr::tr("No page has those words."));
    QListWidget* m_pages = new QListWidget;
    ManualBrowser* m_browser = new ManualBrowser;
};

/// That of the open scenario's game, or else the first.
QString tutorialFor(const Document* document, const EditorExtensions& extensions)
{
    for (const ManualPageAddition& page : extensions.manualPages) {
        if (document && page.tutorialOf && page.tutorialOf->admits(document->scenario().ruleset))
            return page.name;
    }
    return "tutorial";
}

/// The page for what the designer is doing.
QString pageFor(const MapWorkbench& workbench)
{
    const Document* document = workbench.document();
    if (!document)
        return "tutorial";
    if (workbench.mode() == Mode::Play)
        return "playing";
    if (const QString& page = workbench.chosenTool().manualPage; !page.isEmpty())
        return page;
    if (const auto triggers = document->selected<TriggerId>(); !triggers.empty()) {
        constexpr std::array byKind{"event-triggers", "scan-triggers", "region-triggers",
                                    "tile-triggers"};
        return byKind.at(document->scenario().triggers[triggers.front()].body.index());
    }
    return document->selected<TeamId>().empty() ? "editing" : "triggers-and-teams";
}

} // namespace

void installManual(MapWorkbench& workbench, const EditorExtensions& extensions)
{
    const auto open = [&workbench, &extensions,
                       window = std::make_shared<QPointer<ManualWindow>>()](const QString& page) {
        if (!*window)
            *window = new ManualWindow(manualPagesWith(extensions), workbench.window());
        (*window)->clearSearch();
        (*window)->turnTo(page);
        (*window)->show();
        (*window)->raise();
    };
    workbench.addAction({.id = "help.manual",
                         .title = Tr::tr("&Manual"),
                         .menu = Menu::Help,
                         .section = 10,
                         .shortcut = QKeySequence(Qt::Key_F1),
                         .icon = "help",
                         .available = {When::Always}},
                        [&workbench, open] { open(pageFor(workbench)); });
    workbench.addAction(
        {.id = "help.tutorial",
         .title = Tr::tr("&Tutorial"),
         .menu = Menu::Help,
         .section = 10,
         .available = {When::Always}},
        [&workbench, &extensions, open] { open(tutorialFor(workbench.document(), extensions)); });
}

} // namespace sortie
