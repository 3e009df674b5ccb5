#include "core/project/check_project.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/cli/commands.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentMap>

namespace sortie::cli {
namespace {

struct NamedFinding {
    Diagnostic diagnostic;
    QString subject;
};

struct CheckedFile {
    std::optional<Error> error;
    std::vector<NamedFinding> findings;
};

CheckedFile checkFile(const Call& call, const QString& path)
{
    const auto project = call.open(path);
    if (!project)
        return {project.error(), {}};
    const Sentences words(project->scenario, *project->rules);
    CheckedFile checked;
    for (const Finding& finding : checkProject(*project)) {
        if (finding.silenced)
            continue;
        const bool hasSubject = finding.subject != ElementRef();
        checked.findings.push_back({finding, hasSubject ? words.name(finding.subject) : QString()});
    }
    return checked;
}

QJsonObject jsonOfFinding(const QString& path, const NamedFinding& finding)
{
    const Diagnostic& diagnostic = finding.diagnostic;
    return {{"file", path},
            {"line", std::max(diagnostic.line, 1)},
            {"severity", severityKey(diagnostic.severity)},
            {"rule", QString(diagnostic.rule)},
            {"message", diagnostic.message},
            {"subject", finding.subject}};
}

Status checkFiles(const Call& call)
{
    const bool asJson = call.parser.isSet("json");
    const auto results = QtConcurrent::mapped(
        call.operands, [&call](const QString& path) { return checkFile(call, path); });

    Status status = Status::Success;
    QJsonArray json;
    for (int position = 0; position < call.operands.size(); ++position) {
        const QString& path = call.operands[position];
        const CheckedFile checked = results.resultAt(position);
        if (checked.error)
            status = call.fail(*checked.error);
        for (const NamedFinding& finding : checked.findings) {
            if (finding.diagnostic.severity == Severity::Error)
                status = std::max(status, Status::No);
            if (asJson)
                json.append(jsonOfFinding(path, finding));
            else
                call.out << diagnosticLine(path, finding.diagnostic) << '\n';
        }
    }
    if (asJson)
        call.out << QJsonDocument(json).toJson();
    return status;
}

} // namespace

Command checkCommand()
{
    return {"check",
            "FILE...",
            Tr::tr("List the problems of each file, and fail if one is an error."),
            {{"json", Tr::tr("Print JSON.")}},
            checkFiles};
}

} // namespace sortie::cli
