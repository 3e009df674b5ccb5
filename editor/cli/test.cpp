#include "core/project/files.h"
#include "core/project/test_file.h"
#include "editor/cli/commands.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QXmlStreamWriter>
#include <QtConcurrentMap>

namespace sortie::cli {
namespace {

struct TestRun {
    QString path;
    std::optional<Error> error;
    std::vector<TestVerdict> verdicts;
    qint64 milliseconds = 0;
    QStringList inputs{}; ///< The tests and scenarios of its stages.

    [[nodiscard]] qsizetype failures() const
    {
        return std::ranges::count(verdicts, false, &TestVerdict::passed);
    }
};

TestRun runOneTest(const QString& path, const OpenOptions& options)
{
    QElapsedTimer clock;
    clock.start();
    const auto series = openTestSeries(path, options);
    if (!series)
        return {path, series.error()};
    TestRun run{path, {}, runTestSeries(*series), clock.elapsed()};
    for (const TestStage& stage : series->stages)
        run.inputs << stage.testPath << stage.scenarioPath;
    return run;
}

/// XML cannot hold control characters, and some games' names have them.
QString withoutControls(QString text)
{
    static const QRegularExpression controls("[\\x{0}-\\x{1f}\\x{fffe}\\x{ffff}]");
    return text.replace(controls, " ");
}

void writeTestCase(QXmlStreamWriter& xml, const QString& suite, const QString& name,
                   const char* fault, const QString& message)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", withoutControls(suite));
    xml.writeAttribute("name", withoutControls(name));
    if (fault) {
        xml.writeEmptyElement(fault);
        xml.writeAttribute("message", withoutControls(message));
    }
    xml.writeEndElement();
}

QByteArray junitReport(const QList<TestRun>& runs)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    for (const TestRun& run : runs) {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", withoutControls(run.path));
        xml.writeAttribute("tests", QString::number(run.error ? 1 : run.verdicts.size()));
        xml.writeAttribute("failures", QString::number(run.failures()));
        xml.writeAttribute("errors", run.error ? "1" : "0");
        xml.writeAttribute("time", QString::number(static_cast<double>(run.milliseconds) / 1000));
        if (run.error)
            writeTestCase(xml, run.path, run.path, "error", run.error->text());
        for (const TestVerdict& verdict : run.verdicts)
            writeTestCase(xml, run.path, verdict.expected, verdict.passed ? nullptr : "failure",
                          verdict.found);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

/// A scenario among the operands stands for the tests beside it.
QStringList testPathsOf(const QStringList& operands)
{
    QStringList paths;
    for (const QString& operand : operands) {
        const QStringList beside =
            operand.endsWith(testFileSuffix) ? QStringList() : testsOf(operand);
        paths << (beside.isEmpty() ? QStringList(operand) : beside);
    }
    paths.removeDuplicates();
    return paths;
}

QStringList filesReadBy(const QList<TestRun>& runs)
{
    QStringList files;
    for (const TestRun& run : runs) {
        files << run.path << run.inputs;
        if (const auto scenario = scenarioOfTest(run.path))
            files << *scenario;
    }
    return files;
}

Status runTests(const Call& call)
{
    const auto runs = QtConcurrent::blockingMapped<QList<TestRun>>(
        testPathsOf(call.operands),
        [&](const QString& path) { return runOneTest(path, call.openOptions); });

    Status status = Status::Success;
    for (const TestRun& run : runs) {
        if (run.error) {
            call.out << "FAIL " << run.path << Qt::endl;
            status = call.fail(*run.error);
            continue;
        }
        call.out << (run.failures() == 0 ? "PASS " : "FAIL ") << run.path << '\n';
        for (const TestVerdict& verdict : run.verdicts) {
            if (verdict.passed)
                continue;
            const QString message =
                Tr::tr("Expected that %1, but %2.").arg(verdict.expected, verdict.found);
            call.out << Error{withoutControls(message), verdict.line, 0, verdict.file}
                            .inFile(run.path)
                            .text()
                     << '\n';
            status = std::max(status, Status::No);
        }
    }
    if (call.parser.isSet("junit")) {
        const auto written =
            writeFile(call.parser.value("junit"), junitReport(runs), filesReadBy(runs));
        if (!written)
            return call.fail(written.error());
    }
    return status;
}

} // namespace

Command testCommand()
{
    return {"test",
            "FILE...",
            Tr::tr("Replay saved play-tests and check their expectations."),
            {{"junit", Tr::tr("Also write a JUnit XML report."), "XML"}},
            runTests};
}

} // namespace sortie::cli
