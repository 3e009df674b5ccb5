#pragma once

#include <QTabBar>

#include <memory>
#include <vector>

namespace sortie {

class Document;

/// Owns the open documents and shows a tab for each.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    explicit DocumentTabs(QWidget* parent = nullptr);
    ~DocumentTabs() override;

    [[nodiscard]] std::vector<Document*> documents() const;
    [[nodiscard]] Document* current() const;

    Document* add(std::unique_ptr<Document> document);
    void bringToFront(Document* document);

    /// Deletes it, once another is in front.
    void remove(Document* document);

signals:
    void frontChanged();
    void closeWanted(sortie::Document* document);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int indexOf(const Document* document) const;
    void updateTab(const Document* document);

    std::vector<std::unique_ptr<Document>> m_documents; ///< In the order of the tabs.
};

} // namespace sortie
