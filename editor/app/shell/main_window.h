#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace sortie {

class Canvas;
class DocumentTabs;
class NoticeStack;

/// The frame: tabs above the canvas, or the welcome page.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    [[nodiscard]] Canvas& canvas() const { return *m_canvas; }
    [[nodiscard]] DocumentTabs& tabs() const { return *m_tabs; }
    [[nodiscard]] NoticeStack& notices() const { return *m_notices; }

    void setWelcomePage(QWidget* page);
    void showMap(bool shown);

signals:
    void fileDropped(const QString& path);

    /// Ignore the event to keep the window open.
    void closing(QCloseEvent* event);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    DocumentTabs* m_tabs;
    QStackedWidget* m_pages;
    Canvas* m_canvas;
    NoticeStack* m_notices;
};

} // namespace sortie
