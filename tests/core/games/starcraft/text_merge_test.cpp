#include "core/games/starcraft/text/merge.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace sortie;

namespace {

QString triggerWaiting(const QString& first, const QString& second = "0")
{
    return "Trigger(\"Player 1\"){\nConditions:\nActions:\n\tWait(" + first
           + ");\n\tPreserve Trigger();\n\tWait(" + second + ");\n}\n";
}

} // namespace

class TextMergeTest : public QObject {
    Q_OBJECT

private slots:
    void twoLinesOfOneTriggerMergeAndOneLineClashes()
    {
        const QString before = triggerWaiting("1", "2") + triggerWaiting("3");
        const QString typed = triggerWaiting("x", "2") + triggerWaiting("3");
        const MergedText apart =
            mergedTriggerText(before, triggerWaiting("1", "5") + triggerWaiting("3"), typed);
        QCOMPARE(apart.text, triggerWaiting("x", "5") + triggerWaiting("3"));
        QVERIFY(!apart.clashes);

        const MergedText same =
            mergedTriggerText(before, triggerWaiting("5", "2") + triggerWaiting("6"), typed);
        QCOMPARE(same.text, triggerWaiting("x", "2") + triggerWaiting("6"));
        QVERIFY(same.clashes);
    }

    void anyRunOfEditsReachesTheTextAndLeavesItsFault()
    {
        for (quint32 seed = 1; seed <= 200; ++seed) {
            QRandomGenerator dice(seed);
            const auto anyOf = [&](const QStringList& list) { return dice.bounded(list.size()); };
            const QString own = triggerWaiting("own");
            const auto typedOf = [&](const QStringList& map) {
                return map.join("").replace(own, triggerWaiting("own!"));
            };
            QStringList map{triggerWaiting("1"), triggerWaiting("1"), own, triggerWaiting("2")};
            QString typed = typedOf(map);
            for (int edit = 0; edit < 12; ++edit) {
                const QString before = map.join("");
                const QString fresh = triggerWaiting(QString::number(100 + edit));
                const qsizetype row = anyOf(map);
                if (const int kind = dice.bounded(4); kind == 0)
                    map.move(row, anyOf(map));
                else if (kind == 1 || map[row] == own)
                    map.insert(dice.bounded(map.size() + 1), fresh);
                else if (kind == 2)
                    map.removeAt(row);
                else
                    map[row] = fresh;
                const MergedText merged = mergedTriggerText(before, map.join(""), typed);
                typed = merged.text;
                QVERIFY2(!merged.clashes && typed == typedOf(map),
                         qPrintable(QString("Seed %1, edit %2").arg(seed).arg(edit)));
            }
        }
    }
};

SORTIE_SUITE(TextMergeTest)
#include "text_merge_test.moc"
