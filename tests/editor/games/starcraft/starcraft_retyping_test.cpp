// Edits in forms and in the Text panel leave alone what was not typed over.

#include "core/games/starcraft/text/trigger_text.h"
#include "editor/forms/retyping.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QToolButton>

using namespace sortie;
using test::EditorFixture;

class StarCraftRetypingTest : public QObject {
    Q_OBJECT

    static constexpr char awkward[] = "\4Go\r\nnow\rand\nthen\xC2\xA0x\xE2\x80\xA8\t\xFF end";

    static Scenario mapSaying(const QByteArray& message)
    {
        Scenario map =
            test::scenarioOfText(test::triggerOf(R"("Player 1")", "Always();", R"(Comment("");)"));
        std::get<ScanTrigger>(map.triggers.edit({0}).body).actions[0].arguments = {Text{message}};
        return map;
    }

    static QByteArray messageOf(const EditorFixture& editor)
    {
        return editor.scenario().triggers[{0}].as<ScanTrigger>()->actions[0].get<Text>()->bytes;
    }

    static QPlainTextEdit& textAfter(EditorFixture& editor, const QString& words)
    {
        auto& text = editor.find<QPlainTextEdit>("Trigger text", &editor.panel("trigger-text"));
        text.setFocus();
        text.moveCursor(QTextCursor::Start);
        text.find(words);
        editor.press(Qt::Key_Right);
        return text;
    }

    static QWidget& chooseFirstAction(EditorFixture& editor)
    {
        editor.document().reveal(TriggerId{0});
        QWidget& form = editor.panel("inspector");
        auto& actions = editor.find<QListWidget>("Actions", &form);
        editor.click(actions, actions.model()->index(0, 0));
        return form;
    }

private slots:
    void aFormKeepsTheBytesAroundAnEdit()
    {
        EditorFixture editor;
        editor.open(mapSaying(awkward));
        editor.find<QPlainTextEdit>("Text", &chooseFirstAction(editor)).setFocus();
        editor.press(Qt::Key_Home, Qt::ControlModifier);
        editor.type("A\nB");
        editor.press(Qt::Key_End, Qt::ControlModifier);
        editor.type("!");
        QCOMPARE(messageOf(editor), "A\r\nB" + QByteArray(awkward) + '!');
    }

    void theTextPanelKeepsTheBytesAroundAnEdit()
    {
        for (const QByteArray& message :
             {QByteArray(awkward), QByteArray(awkward).replace('\xFF', "é")}) {
            EditorFixture editor;
            editor.open(mapSaying(message));
            textAfter(editor, "Go");
            editor.type("ne");
            QTRY_COMPARE(messageOf(editor), QByteArray(message).replace("Go", "Gone"));
        }
    }

    void lineEndsDoNotCloseUp()
    {
        QCOMPARE(retyped({"a\rb\nc"}, "a\n\nc", {})->bytes, "a\r\r\nc");
        QCOMPARE(retyped({"a\r\nb"}, "ab", {})->bytes, "ab");
        QCOMPARE(retyped({"\xB8\xCA\r\n"}, "맵맵\n", {"windows-949"})->bytes,
                 "\xB8\xCA\xB8\xCA\r\n");
    }

    void commentsOutlastFormsTypingAndSaving()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("mine.trg"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(test::triggerOf(R"("Player 1")", "Always(); // at once",
                                   "// later\nWait(1);\nVictory(); // won"));
        file.close();
        EditorFixture editor;
        editor.open(file.fileName());
        QWidget& form = chooseFirstAction(editor);
        editor.click(editor.find<QCheckBox>("Player 3"));
        editor.push("Remove", editor.find<QListWidget>("Actions", &form).parentWidget());
        QVERIFY(textAfter(editor, "// won").toPlainText().contains("Always(); // at once"));
        editor.type(" at last");
        QTRY_VERIFY(triggerText(editor.scenario()).contains("at last"));
        editor.trigger("file.save");
        editor.waitForJobs();
        QCOMPARE(test::contentsOf(file.fileName()).trimmed(),
                 "Trigger(\"Player 1\", \"Player 3\"){\nConditions:\n\tAlways(); // at once\n\n"
                 "Actions:\n\t// later\n\tVictory(); // won at last\n}");

        editor.document().reveal(TriggerId{0});
        editor.panel("triggers").setFocus();
        editor.trigger("edit.copy");
        editor.open(mapSaying("other"));
        editor.panel("triggers").setFocus();
        editor.trigger("edit.paste");
        QVERIFY(triggerText(editor.scenario()).contains("\t// later\n\tVictory(); // won at last"));
    }
};

SORTIE_SUITE(StarCraftRetypingTest)
#include "starcraft_retyping_test.moc"
