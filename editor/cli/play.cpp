#include "core/play/trace_text.h"
#include "editor/cli/commands.h"
#include "editor/cli/run.h"

namespace sortie::cli {
namespace {

void printTraceEvent(const Call& call, const TraceEvent& event, const Session& session,
                     bool inWords)
{
    const auto sentence = [&] {
        return eventSentence(event, session.scenario(), session.rules()).simplified();
    };
    if (inWords) {
        call.out << event.frame << '\t' << frameClock(event.frame, session.rules()) << '\t'
                 << sentence() << '\n';
    } else if (event.as<traced::Remark>()) {
        call.say(Tr::tr("frame %1").arg(event.frame) + ": " + sentence());
    } else if (const QString line = traceLine(event, session.scenario(), session.rules());
               !line.isEmpty()) {
        call.out << line << '\n';
    }
}

Status playAndPrint(const Call& call)
{
    auto run = prepareRun(call);
    if (!run)
        return call.fail(run.error());

    const bool inWords = call.parser.isSet("log");
    Trace trace;
    size_t printed = 0;
    const auto printNewEvents = [&] {
        for (; printed < trace.size(); ++printed)
            printTraceEvent(call, trace[printed], run->session, inWords);
        // A long run needs no more memory than a short one. An empty trace would be opened again.
        if (printed > 1) {
            trace.erase(trace.begin(), trace.end() - 1);
            printed = 1;
        }
    };
    run->play(call, trace, printNewEvents);
    printNewEvents();
    return Status::Success;
}

} // namespace

Command playCommand()
{
    QList<QCommandLineOption> options = runOptions();
    options.append({"log", Tr::tr("Print every event as a sentence, in place of the trace.")});
    return {"play", "FILE", Tr::tr("Play a scenario and print its trace."), options, playAndPrint};
}

} // namespace sortie::cli
