#include "core/analysis/why/explainer.h"
#include "core/model/trigger_parts.h"
#include "core/play/script_words.h"
#include "editor/cli/commands.h"
#include "editor/cli/run.h"

namespace sortie::cli {
namespace {

/// A trigger, or else `team:NAME`, `global:N` or `outcome`.
Result<Question> questionNamed(const QString& word, const Session& session)
{
    const ScriptWords words{session.scenario(), session.rules()};
    const QString kind = word.section(':', 0, 0).toLower();
    const QString name = word.section(':', 1);
    if (TriggerId trigger; words.read(word, trigger))
        return Question(trigger);
    if (TeamId team; kind == "team" && words.read(name, team))
        return Question(team);
    const bool namesVariable = kind == "global" || kind == "switch" || kind == "variable";
    if (VariableId variable;
        namesVariable && words.read(name, variable) && session.state().hasVariable(variable))
        return Question(variable);
    if (word.toLower() == "outcome")
        return Question();
    return Error{Tr::tr("There is no trigger “%1”. Name a trigger, or write team:NAME, global:N "
                        "or outcome.")
                     .arg(word)};
}

Status explainRun(const Call& call)
{
    auto run = prepareRun(call);
    if (!run)
        return call.fail(run.error());
    const auto question = questionNamed(call.operands[1], run->session);
    if (!question)
        return call.fail(question.error().inFile(call.operands[0]));

    Trace trace;
    run->play(call, trace);
    Explainer why(run->session, trace);
    call.out << Tr::tr("At %1, frame %2:")
                    .arg(why.clock(run->session.frame()), QString::number(run->session.frame()))
             << '\n';
    if (const auto* id = std::get_if<TriggerId>(&*question))
        call.out << why.sentences().trigger(run->session.designed().triggers[wholeOf(*id)]) << '\n';
    call.out << plainText(why.answer(*question));
    return Status::Success;
}

} // namespace

Command whyCommand()
{
    return {"why", "FILE TRIGGER", Tr::tr("Say why a trigger has or has not fired."), runOptions(),
            explainRun};
}

} // namespace sortie::cli
