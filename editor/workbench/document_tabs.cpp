#include "editor/workbench/document_tabs.h"

#include "core/model/tr.h"
#include "editor/document/document.h"

#include <QDir>
#include <QMouseEvent>
#include <QTextDocument>

namespace sortie {

DocumentTabs::DocumentTabs(QWidget* parent) : QTabBar(parent)
{
    setAccessibleName(Tr::tr("Open scenarios"));
    setExpanding(false);
    setMovable(true);
    setTabsClosable(true);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this, &DocumentTabs::frontChanged);
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeWanted(m_documents[index].get()); });
    connect(this, &QTabBar::tabMoved, this, [this](int from, int to) {
        auto moved = std::move(m_documents[from]);
        m_documents.erase(m_documents.begin() + from);
        m_documents.insert(m_documents.begin() + to, std::move(moved));
    });
}

DocumentTabs::~DocumentTabs()
{
    while (!m_documents.empty())
        remove(m_documents.back().get());
}

std::vector<Document*> DocumentTabs::documents() const
{
    std::vector<Document*> all;
    for (const auto& document : m_documents)
        all.push_back(document.get());
    return all;
}

Document* DocumentTabs::current() const
{
    return currentIndex() < 0 ? nullptr : m_documents[currentIndex()].get();
}

Document* DocumentTabs::add(std::unique_ptr<Document> document)
{
    Document* added = m_documents.emplace_back(std::move(document)).get();
    const auto update = [this, added] { updateTab(added); };
    connect(added, &Document::pathChanged, this, update);
    connect(added->undoStack(), &QUndoStack::cleanChanged, this, update);
    {
        const QSignalBlocker quiet(this);
        addTab({});
    }
    updateTab(added);
    return added;
}

void DocumentTabs::bringToFront(Document* document)
{
    setCurrentIndex(indexOf(document));
    emit frontChanged();
}

void DocumentTabs::remove(Document* document)
{
    const int index = indexOf(document);
    if (index < 0)
        return;
    const std::unique_ptr<Document> closing = std::move(m_documents[index]);
    m_documents.erase(m_documents.begin() + index);
    closing->undoStack()->disconnect(this);
    removeTab(index);
    emit frontChanged();
}

void DocumentTabs::mouseReleaseEvent(QMouseEvent* event)
{
    const int index = tabAt(event->position().toPoint());
    if (event->button() == Qt::MiddleButton && index >= 0)
        emit tabCloseRequested(index);
    else
        QTabBar::mouseReleaseEvent(event);
}

int DocumentTabs::indexOf(const Document* document) const
{
    const auto found = std::ranges::find(m_documents, document, &std::unique_ptr<Document>::get);
    return found == m_documents.end() ? -1 : static_cast<int>(found - m_documents.begin());
}

void DocumentTabs::updateTab(const Document* document)
{
    const int index = indexOf(document);
    const QString path = QDir::toNativeSeparators(document->project().path);
    setTabText(index, document->title().replace('&', "&&") + (document->isModified() ? " •" : ""));
    setTabToolTip(index, path.isEmpty() ? path : Qt::convertFromPlainText(path));
}

} // namespace sortie
