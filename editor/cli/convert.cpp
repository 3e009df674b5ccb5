#include "core/project/campaign_file.h"
#include "core/project/file_job.h"
#include "core/project/publishing.h"
#include "core/rules/design/variants.h"
#include "editor/cli/commands.h"
#include "editor/cli/run.h"
#include "editor/render/preview_painter.h"

namespace sortie::cli {
namespace {

using Writer = Result<Diagnostics> (*)(const Call&, const Project&);

Status openAndWrite(const Call& call, Writer write)
{
    const auto project = call.open(call.operands[0]);
    if (!project)
        return call.fail(project.error());
    call.sayFlaws(*project);
    if (const auto allowed = checkOutput(call.operands[1], inputsOf(*project)); !allowed)
        return call.fail(allowed.error());

    const Result<Diagnostics> notes = write(call, *project);
    if (!notes)
        return call.fail(notes.error());
    for (Diagnostic note : *notes) {
        if (note.line == 0)
            note.line = project->source->lineOf(note.subject);
        call.err << diagnosticLine(project->path, note) << '\n';
    }
    return Status::Success;
}

Result<Diagnostics> exportForTarget(const Call& call, const Project& project)
{
    Diagnostics losses;
    Result<Project> ready = projectForTarget(project, call.parser.value("target"), losses);
    if (ready && call.parser.isSet("difficulty")) {
        const auto difficulty = wordOption(call, "difficulty", Difficulty::Normal, difficultyWords);
        if (!difficulty)
            return difficulty.error();
        ready->scenario = onDifficulty(ready->scenario, *ready->rules, *difficulty);
    }
    Result<Diagnostics> notes =
        ready ? exportProject(*ready, call.operands[1], paintPreview) : ready.error();
    if (notes)
        notes->insert(notes->begin(), losses.begin(), losses.end());
    return notes;
}

Status exportWholeCampaign(const Call& call)
{
    if (call.parser.isSet("difficulty"))
        return call.fail(Error{Tr::tr("A campaign is written for every difficulty.")});
    Diagnostics notes;
    const auto campaign = openCampaignForTarget(
        call.operands[0], call.parser.value("target"),
        [&](const QString& path) { return call.open(path); }, notes);
    const Result<Diagnostics> written =
        campaign ? exportCampaign(*campaign, call.operands[1], paintPreview) : campaign.error();
    if (!written)
        return call.fail(written.error());
    notes.insert(notes.end(), written->begin(), written->end());
    for (const Diagnostic& note : notes)
        call.err << diagnosticLine(call.operands[0], note) << '\n';
    return Status::Success;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            "IN OUT",
            Tr::tr("Open a file and save it in the format of OUT's extension."),
            {},
            [](const Call& call) {
                return openAndWrite(call, [](const Call& own, const Project& project) {
                    return saveProject(project, own.operands[1]);
                });
            }};
}

Command exportCommand()
{
    return {
        "export",
        "IN OUT",
        Tr::tr("Write a clean package for the game. For a campaign, OUT is a folder."),
        {{"target", Tr::tr("The program that is to play it; the scenario's own unless told."), "T"},
         {"difficulty", Tr::tr("Write one mission, for easy, normal or hard."), "D"}},
        [](const Call& call) {
            return isCampaignFile(call.operands[0]) ? exportWholeCampaign(call)
                                                    : openAndWrite(call, exportForTarget);
        }};
}

} // namespace sortie::cli
