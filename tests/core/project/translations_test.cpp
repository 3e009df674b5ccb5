#include "core/project/language.h"
#include "core/rules/rules.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/phrases.h"
#include "core/rules/vocabulary/sentences.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <future>

using namespace sortie;

class TranslationsTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholdersOf(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%L?(\d+|n))");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        return found;
    }

private slots:
    void everyStringOfTheSourceIsTranslated()
    {
        REQUIRE_UNIX("a shell, for translations/update");
        const QTemporaryDir folder;
        const QString catalogue = folder.filePath("fresh.ts");
        QVERIFY(QFile::copy(test::sourcePath("translations/sortie_zh_CN.ts"), catalogue));
        QCOMPARE(QProcess::execute(test::sourcePath("translations/update"), {catalogue}), 0);

        QXmlStreamReader xml(test::contentsOf(catalogue));
        QString source;
        QStringList faults;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                ++count;
                const bool unfinished = xml.attributes().hasAttribute("type");
                const QString translation = xml.readElementText();
                if (unfinished || translation.isEmpty())
                    faults << "untranslated: " + source;
                else if (placeholdersOf(translation) != placeholdersOf(source))
                    faults << "placeholders differ: " + source;
            }
        }
        QVERIFY(!xml.hasError() && count > 1000);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void twoThreadsAtOnceBothGetChinese()
    {
        const Language chinese(QLocale("zh_CN"));
        const auto timesInEnglish = [] {
            int english = 0;
            for (int time = 0; time < 100'000; ++time)
                english += Tr::tr("On the map") == "On the map" ? 1 : 0;
            return english;
        };
        auto other = std::async(std::launch::async, timesInEnglish);
        QCOMPARE(timesInEnglish(), 0);
        QCOMPARE(other.get(), 0);
    }

    void theLanguageFollowsTheLocale()
    {
        const ObjectType& tank = *stockRules(redAlertRuleset())->findType({"2TNK"});
        {
            const Language chinese(QLocale("zh_CN"));
            QCOMPARE(tank.title(), "中型坦克");
            QVERIFY(findEntry(EventCondition::Elapsed)->title.text()
                    != findEntry(EventCondition::Elapsed)->title.source);
        }
        const Language french(QLocale("fr_FR"));
        QCOMPARE(tank.title(), "Medium tank");
    }

    void housesAndCaptionsAreTranslated()
    {
        const Language chinese(QLocale("zh_CN"));
        for (const RulesetRef& game : {redAlertRuleset(), ownGameRuleset()}) {
            for (const HouseType& house : stockRules(game)->houses)
                QVERIFY2(houseTitle(house) != house.key, qPrintable(house.key));
        }
        for (const ListItem& speech : stockRules(redAlertRuleset())->lists.at("speech"))
            QVERIFY2(listItemHint(speech) != speech.hint, qPrintable(speech.key));
    }

    void chineseSentencesHaveSpacesOnlyBesideLatinText()
    {
        QCOMPARE(closedUp("当 希腊 进入 3 个格子 时，显示 “你好 世界”"),
                 "当希腊进入 3 个格子时，显示“你好 世界”");
        QCOMPARE(closedUp("show “a” “b” and c"), "show “a” “b” and c");

        const Language chinese(QLocale("zh_CN"));
        QCOMPARE(joinedClauses({"a", "b"}, Role::Condition), "a 且 b");
        QCOMPARE(joinedClauses({"a", "b", "c"}, Role::Action), "a，b，然后 c");
    }
};

SORTIE_SUITE(TranslationsTest)
#include "translations_test.moc"
