// The briefing, and where a run differs from the game.

#include "core/model/tr.h"
#include "core/play/trace_text.h"
#include "core/world/survey.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"
#include "editor/tools/options.h"

namespace sortie {
namespace {

void showBriefingNotice(PlayMode& play)
{
    const Session& session = play.session();
    const QString briefing = briefingText(session.scenario(), session.rules());
    play.workbench().notify(
        {.text = briefing.isEmpty() ? Tr::tr("This mission has no briefing.") : Tr::tr("Briefing"),
         .details = briefing.isEmpty() ? QStringList() : briefing.split('\n'),
         .topic = "play.briefing"});
}

void tellOfMissingObjects(PlayMode& play, QSet<QString>& told)
{
    if (!play.isPlaying())
        return;
    const Session& session = play.session();
    QStringList missing;
    for (const ObjectKind kind : {ObjectKind::Vehicle, ObjectKind::Infantry, ObjectKind::Ship,
                                  ObjectKind::Aircraft, ObjectKind::Building}) {
        if (const int count = countPastLimit(kind, session.scenario(), session.rules()); count > 0)
            missing << Tr::tr("%1: the %2 that were placed last").arg(kindTitle(kind)).arg(count);
    }
    const QString all = missing.join('\n');
    if (all.isEmpty() || told.contains(all))
        return;
    told.insert(all);
    play.workbench().notify(
        {Severity::Warning,
         Tr::tr("The stock game has no room for these objects, so play leaves them out too:"),
         missing,
         {},
         "play.missing"});
}

/// Each remark is told once for a document, however often it is played. The log has them all.
void tellNewRemarks(PlayMode& play, QSet<QString>& told)
{
    if (!play.history())
        return told.clear();
    if (!play.isPlaying())
        return;
    const Session& session = play.session();
    QStringList fresh = session.mission().remarks;
    fresh.removeIf([&](const QString& remark) { return told.contains(remark); });
    if (fresh.isEmpty())
        return;

    // What play says at the start of no trigger or team in particular is no fault of the map's.
    QStringList leftOut = notSimulated(session.scenario(), session.rules());
    for (const TraceEvent& event : session.state().simulation() ? play.history()->traceSoFar()
                                                                : std::span<const TraceEvent>()) {
        if (event.frame > 0)
            break;
        if (const auto* remark = event.as<traced::Remark>();
            remark && remark->subject == ElementRef{})
            leftOut << remark->text;
    }
    QStringList notes;
    QStringList warnings;
    for (const QString& remark : fresh) {
        told.insert(remark);
        (leftOut.contains(remark) ? notes : warnings).append(remark);
    }
    const QString heading = Tr::tr("This run differs from the game:");
    if (!notes.isEmpty())
        play.workbench().notify(
            {.text = heading + '\n' + notes.join('\n'), .topic = "play.left-out"});
    if (!warnings.isEmpty())
        play.workbench().notify({Severity::Warning, heading, warnings, {}, "play.remarks"});
}

} // namespace

void addPlayNotices(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    workbench.addAction({"play.briefing",
                         Tr::tr("Show the Briefing"),
                         Menu::Play,
                         30,
                         Qt::Key_B,
                         "note",
                         Toolbar::Play,
                         {When::Playing, Feature::Briefing}},
                        [&play] { showBriefingNotice(play); });
    const auto told = std::make_shared<QSet<QString>>();
    for (const auto newScenario : {&PlayMode::started, &PlayMode::rewritten})
        QObject::connect(&play, newScenario, &play,
                         [&play, told] { tellOfMissingObjects(play, *told); });
    QObject::connect(&play, &PlayMode::refreshed, &play,
                     [&play, told] { tellNewRemarks(play, *told); });
    QObject::connect(&play, &PlayMode::stopped, &play, [&workbench] {
        for (const char* topic : {"play.briefing", "play.left-out", "play.remarks", "play.missing"})
            workbench.notify({.topic = topic});
    });
}

} // namespace sortie
