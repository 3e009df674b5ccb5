#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAction>

using namespace sortie;
using namespace sortie::test;

class WorkbenchTest : public QObject {
    Q_OBJECT

private slots:
    void newOffersEveryGame()
    {
        EditorFixture editor;
        for (const Game game : {Game::RedAlert, Game::StarCraft, Game::Open}) {
            const Document& document = editor.createNew(game, 96, 64);
            QCOMPARE(document.scenario().game, game);
            QCOMPARE(document.currentFloor().bounds.width, 96);
        }
        QCOMPARE(editor.workbench().documents().size(), 3U);
    }
};

SORTIE_SUITE(WorkbenchTest)
#include "workbench_test.moc"
