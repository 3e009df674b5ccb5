#include "core/project/file_job.h"
#include "editor/cli/commands.h"

namespace sortie::cli {
namespace {

template <auto write>
Status openAndWrite(const Call& call)
{
    const auto project = call.open(call.operands[0]);
    if (!project)
        return call.fail(project.error());
    call.sayFlaws(*project);
    if (const auto allowed = checkOutput(call.operands[1], inputsOf(*project)); !allowed)
        return call.fail(allowed.error());

    const Result<Diagnostics> notes = write(*project, call.operands[1]);
    if (!notes)
        return call.fail(notes.error());
    for (Diagnostic note : *notes) {
        if (note.line == 0)
            note.line = project->source->lineOf(note.subject);
        call.err << diagnosticLine(project->path, note) << '\n';
    }
    return Status::Success;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            "IN OUT",
            Tr::tr("Open a file and save it in the format of OUT's extension."),
            {},
            openAndWrite<saveProject>};
}

Command exportCommand()
{
    return {"export",
            "IN OUT",
            Tr::tr("Write a clean file for the game."),
            {},
            openAndWrite<exportProject>};
}

} // namespace sortie::cli
