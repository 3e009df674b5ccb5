#include "core/project/campaign_file.h"
#include "core/project/check_project.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/cli/commands.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentMap>

namespace sortie::cli {
namespace {

struct NamedProblem {
    Diagnostic diagnostic;
    QString subject;
};

struct CheckedFile {
    std::optional<Error> error;
    std::vector<NamedProblem> problems;
};

CheckedFile checkCampaignFile(const QString& path)
{
    const auto source = openCampaign(path);
    if (!source)
        return {source.error(), {}};
    const Campaign& campaign = source->campaign;
    CheckedFile checked;
    for (CampaignProblem& problem : checkCampaign(campaign, summariesOf(campaign, path))) {
        problem.line = source->lines.at(problem.mission);
        checked.problems.push_back({problem, campaign.missions[problem.mission].file});
    }
    return checked;
}

CheckedFile checkFile(const Call& call, const QString& path)
{
    if (isCampaignFile(path))
        return checkCampaignFile(path);
    const auto project = call.open(path);
    if (!project)
        return {project.error(), {}};
    const Sentences words(project->scenario, *project->rules);
    CheckedFile checked;
    for (const Problem& problem : checkProject(*project)) {
        if (problem.silenced)
            continue;
        const bool hasSubject = problem.subject != ElementRef();
        checked.problems.push_back({problem, hasSubject ? words.name(problem.subject) : QString()});
    }
    return checked;
}

QJsonObject jsonOfProblem(const QString& path, const NamedProblem& problem)
{
    const Diagnostic& diagnostic = problem.diagnostic;
    return {{"file", path},
            {"line", std::max(diagnostic.line, 1)},
            {"severity", severityKey(diagnostic.severity)},
            {"rule", QString(diagnostic.rule)},
            {"message", diagnostic.message},
            {"subject", problem.subject}};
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
        for (const NamedProblem& problem : checked.problems) {
            if (problem.diagnostic.severity == Severity::Error)
                status = std::max(status, Status::No);
            if (asJson)
                json.append(jsonOfProblem(path, problem));
            else
                call.out << diagnosticLine(path, problem.diagnostic) << '\n';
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
