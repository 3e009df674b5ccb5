#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

using namespace sortie;

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void f1OpensEveryPage()
    {
        test::EditorFixture editor;
        editor.trigger("help.manual");
        auto& manual = editor.find<QDialog>("manual");
        auto& pages = editor.find<QListWidget>("Pages", &manual);
        const auto& browser = *manual.findChild<QTextBrowser*>();
        QCOMPARE(browser.source().fileName(), "tutorial.md");

        QStringList unlisted = QDir(":/docs").entryList({"*.md"});
        for (int row = 0; row < pages.count(); ++row) {
            editor.click(pages, pages.model()->index(row, 0));
            QVERIFY2(browser.toPlainText().size() > 300, qPrintable(pages.item(row)->text()));
            unlisted.removeOne(browser.source().fileName());
        }
        QCOMPARE(unlisted.join(' '), "architecture.md development.md performance.md");

        QTest::keyClicks(&editor.find<QLineEdit>("Search the manual", &manual), "junit");
        QVERIFY(pages.isRowHidden(0));
        QVERIFY(!pages.findItems("Mission tests", Qt::MatchExactly).front()->isHidden());
        QCOMPARE(browser.textCursor().selectedText().toLower(), "junit");
    }

    void theTutorialIsThatOfTheOpenGame()
    {
        for (const auto& [sample, page] : {std::pair{"crossroads", "tutorial.md"},
                                           {"canyon-defence", "tutorial-starcraft.md"},
                                           {"tower", "tutorial-own-game.md"}}) {
            test::EditorFixture editor;
            editor.openSample(sample);
            editor.trigger("help.tutorial");
            QCOMPARE(editor.find<QDialog>("manual").findChild<QTextBrowser*>()->source().fileName(),
                     page);
        }
    }

    void aLinkToAHeadingScrollsThere()
    {
        test::EditorFixture editor;
        editor.trigger("help.manual");
        auto& browser = *editor.find<QDialog>("manual").findChild<QTextBrowser*>();
        browser.setSource(QUrl("starcraft-play.md#ai-scripts"));
        QTRY_COMPARE(browser.cursorForPosition({30, 10}).block().text(), "AI scripts");
    }

    void everyLinkLeadsToAFile()
    {
        QFileInfoList pages = QDir(test::sourcePath("docs")).entryInfoList({"*.md"});
        pages << QFileInfo(test::sourcePath("README.md"));
        const QRegularExpression link(R"((?<!\[)\]\((?!https:)([^)#]+))");
        for (const QFileInfo& page : pages) {
            for (const auto& match :
                 link.globalMatch(QString::fromUtf8(test::contentsOf(page.filePath()))))
                QVERIFY2(page.dir().exists(match.captured(1)),
                         qPrintable(page.fileName() + ": " + match.captured(1)));
        }
    }
};

SORTIE_SUITE(ManualTest)
#include "manual_test.moc"
