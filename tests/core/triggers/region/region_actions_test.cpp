#include "core/play/trace_text.h"
#include "core/triggers/region/region_schedule.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

class RegionActionsTest : public QObject {
    Q_OBJECT

    /// Runs those actions in frame 15, beside `others`.
    static QByteArray afterASecond(const QByteArray& actions, const QByteArray& others = {})
    {
        return "triggers: [{name: t, kind: region, when: {time-is-up: 1s}, do: [" + actions + "]}, "
               + others + ']';
    }

private slots:
    void loseGameEndsAtOnce()
    {
        OwnPlay play(afterASecond("lose-game"));
        play.run(30);
        QCOMPARE(play.session.outcome(), Outcome::Lost);
        QCOMPARE(play.session.frame(), 15);
    }

    void clearTriggersRemovesThoseThatWait()
    {
        const auto firedWith = [](const QByteArray& action) {
            OwnPlay play(
                afterASecond(action, "{name: late, kind: region, when: {time-is-up: 2s}}"));
            play.run(45);
            return play.fired();
        };
        QCOMPARE(firedWith("{say: hello}"), "t late");
        QCOMPARE(firedWith("clear-triggers"), "t");
    }

    void calmEndsAConduct()
    {
        OwnPlay play(afterASecond("{calm: keen}",
                                  "{name: go, kind: region, when: {time-is-up: 0s}, do: "
                                  "[{chase: {who: keen}}, {chase: {who: other}}]}"),
                     "{type: elder, name: keen, house: Blue, at: [22, 1]},"
                     "{type: elder, name: other, house: Blue, at: [22, 9]}");
        const auto chases = [&](const char* name) {
            const PlayState& state = play.session.state();
            return state.regions().conducts().find(state.floor(), play.entity(name).id) != nullptr;
        };
        play.run(10);
        QVERIFY(chases("keen") && chases("other"));
        play.run(10);
        QVERIFY(!chases("keen") && chases("other"));
    }

    void aCallThatNoGameAnswersIsTracedAndPassed()
    {
        OwnPlay play(afterASecond("{call: {name: fanfare, value: 3}}, {say: done}"));
        play.run(20);
        const QString lines = traceLines(play.trace, play.session.scenario(), play.session.rules());
        QVERIFY2(lines.contains("15\tcall\tfanfare"), qPrintable(lines));
        QCOMPARE(play.said(), "done");
    }
};

SORTIE_SUITE(RegionActionsTest)
#include "region_actions_test.moc"
