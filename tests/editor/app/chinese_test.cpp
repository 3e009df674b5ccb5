// Every panel in Chinese. With SORTIE_SCREENSHOTS naming a folder, it also takes their pictures.

#include "core/model/tr.h"
#include "core/project/language.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QMainWindow>

using namespace sortie;
using namespace sortie::test;

class ChineseTest : public QObject {
    Q_OBJECT

    /// The shown texts that are in English though they have a translation.
    static QStringList englishIn(const QWidget& window)
    {
        QStringList texts;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->isVisible()
                && (widget->inherits("QLabel") || widget->inherits("QAbstractButton")))
                texts << widget->property("text").toString() << widget->toolTip();
        }
        // The samples' own names are English, and in lower case.
        texts.removeIf([](const QString& text) {
            return text.isLower() || Translatable{text.toUtf8().constData()}.text() == text;
        });
        return texts;
    }

    static void visitPanels(EditorFixture& editor, const QString& name)
    {
        for (QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
            const QString id = dock->objectName().section('.', 1);
            editor.workbench().raisePanel(id.toUtf8());
            editor.waitForJobs();
            if (!dock->isVisible())
                continue;
            QVERIFY2(dock->windowTitle().front().script() == QChar::Script_Han, qPrintable(id));
            QCOMPARE(englishIn(editor.window()).join(" | "), "");
            editor.photograph(name + '-' + id);
        }
    }

private slots:
    void noPanelShowsEnglish_data()
    {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"crossroads", "hold-the-pass", "story"})
            QTest::newRow(sample) << sample;
    }

    void noPanelShowsEnglish()
    {
        QFETCH(QString, sample);
        const Language chinese(QLocale("zh_CN"));
        EditorFixture editor;
        Document& document = editor.openSample(sample);
        document.select({document.scenario().triggers.atPosition(0).id});
        visitPanels(editor, sample + "-edit");
        editor.trigger("play.start");
        PlayMode& play = editor.play();
        play.setPaused(true);
        play.seek(400);
        visitPanels(editor, sample + "-play");
    }
};

SORTIE_SUITE(ChineseTest)
#include "chinese_test.moc"
