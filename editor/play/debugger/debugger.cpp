// Puts the debugger's panels and actions together.

#include "core/model/tr.h"
#include "core/play/trace_text.h"
#include "core/rules/scan/counters.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/debugger/breakpoints.h"
#include "editor/play/debugger/panels.h"
#include "editor/play/debugger/state_texts.h"
#include "editor/play/debugger/why_panel.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"

#include <algorithm>
#include <iterator>

namespace sortie {
namespace {

std::vector<ElementRef> selectedForBreaking(const MapWorkbench& workbench)
{
    std::vector<ElementRef> elements;
    if (const Document* document = workbench.document()) {
        std::ranges::copy_if(document->selection(), std::back_inserter(elements),
                             [document](const ElementRef& element) {
                                 const auto* variable = std::get_if<VariableId>(&element);
                                 return std::holds_alternative<TriggerId>(element)
                                        || std::holds_alternative<TeamId>(element)
                                        || (variable && !counterOf(document->rules(), *variable));
                             });
    }
    return elements;
}

void addBreakpointActions(MapWorkbench& workbench, Breakpoints& breakpoints)
{
    workbench.addAction(
        {.id = "play.breakpoint",
         .title = Tr::tr("&Toggle Breakpoint"),
         .menu = Menu::Play,
         .section = 40,
         .shortcut = Qt::Key_F9,
         .icon = "breakpoint",
         .enabled = [&workbench] { return !selectedForBreaking(workbench).empty(); }},
        [&] {
            for (const ElementRef& element : selectedForBreaking(workbench))
                breakpoints.set({element}, !breakpoints.has({element}));
        });
    workbench.addAction({.id = "play.clear-breakpoints",
                         .title = Tr::tr("Remove All Breakpoints"),
                         .menu = Menu::Play,
                         .section = 40,
                         .enabled = [&breakpoints] { return !breakpoints.isEmpty(); }},
                        [&breakpoints] { breakpoints.clear(); });
}

void addQuestions(PlayMode& play, WhyPanel& why)
{
    MapWorkbench& workbench = play.workbench();
    const auto hasRun = [&play] { return play.history() != nullptr; };
    workbench.addAction({.id = "play.why",
                         .title = Tr::tr("&Why?"),
                         .menu = Menu::Play,
                         .section = 40,
                         .shortcut = Qt::Key_F8,
                         .icon = "help",
                         .enabled = hasRun},
                        [&workbench] { workbench.raisePanel("why"); });
    workbench.addAction({.id = "play.why-outcome",
                         .title = Tr::tr("Explain the Outcome"),
                         .menu = Menu::Play,
                         .section = 40,
                         .enabled = hasRun},
                        [&why] { why.ask({}); });
    workbench.addAction({.id = "play.coverage",
                         .title = Tr::tr("Show What Never Fired"),
                         .menu = Menu::Play,
                         .section = 40,
                         .enabled = hasRun},
                        [&workbench] { workbench.raisePanel("coverage"); });
}

void showLiveStates(PlayMode& play, LiveStates& liveStates, Breakpoints& breakpoints)
{
    liveStates.setBreakpoints(
        [&breakpoints](const ElementRef& element) { return breakpoints.hasAnyOn(element); });
    QObject::connect(&play, &PlayMode::started, &liveStates, [&] {
        liveStates.setStates(
            [&play](const ElementRef& element) { return liveStateOf(element, play.session()); },
            [&play] { return liveMissionOf(play.session()); });
    });
    QObject::connect(&play, &PlayMode::stopped, &liveStates,
                     [&liveStates] { liveStates.setStates({}); });
    QObject::connect(&play, &PlayMode::refreshed, &liveStates, &LiveStates::changed);
    QObject::connect(&breakpoints, &Breakpoints::changed, &liveStates, &LiveStates::changed);
}

/// After edit and continue: where the trace first differs.
Notice replayNotice(const History& before, PlayMode& play)
{
    const History& now = *play.history();
    const Session& session = now.session();
    const auto clock = [&](int frame) {
        return frameClock(frame - now.firstFrame(), session.rules());
    };
    Notice notice{.topic = "replay"};
    const auto position = firstDifference(before.traceSoFar(), now.traceSoFar());
    if (!position) {
        notice.text = Tr::tr("Replayed to %1 with your change. Nothing differs so far.")
                          .arg(clock(session.frame()));
        return notice;
    }

    notice.text =
        Tr::tr("Replayed to %1 with your change. The run now differs:").arg(clock(session.frame()));
    const auto frameIn = [&](const History& run) {
        return *position < run.traceSoFar().size() ? run.trace()[*position].frame : session.frame();
    };
    // The other run's next event, if it comes later, has nothing to do with the change.
    const int frame = std::min(frameIn(before), frameIn(now));
    const auto comesLaterInOther = [&](const History& run, const History& other) {
        const auto rest = other.traceSoFar().subspan(*position);
        return *position < run.traceSoFar().size()
               && std::ranges::any_of(rest, [&](const TraceEvent& event) {
                      return event.frame == frame && event.what == run.trace()[*position].what;
                  });
    };
    const auto tell = [&](const History& run, const History& other, const QString& sentence) {
        const bool isOnlyDisplaced =
            comesLaterInOther(run, other) && !comesLaterInOther(other, run);
        if (*position < run.traceSoFar().size() && frameIn(run) == frame && !isOnlyDisplaced) {
            notice.details.append(sentence.arg(clock(frame), eventSentence(run.trace()[*position],
                                                                           run.session().scenario(),
                                                                           run.session().rules())));
        }
    };
    tell(before, now, Tr::tr("Gone, at %1: %2"));
    tell(now, before, Tr::tr("New, at %1: %2"));
    notice.choices = {{Tr::tr("Go There"), [&play, frame] { play.seek(frame + 1); }},
                      {Tr::tr("Continue"), [&play] { play.setPaused(false); }}};
    return notice;
}

} // namespace

void addDebugger(PlayMode& play, LiveStates& liveStates)
{
    MapWorkbench& workbench = play.workbench();
    auto* breakpoints = new Breakpoints(workbench);
    auto* why = new WhyPanel(play);
    workbench.addPanel({"why", Tr::tr("Why"), PanelGroup::Inspector, {}, 60}, why);
    workbench.addPanel({"watch", Tr::tr("Watch"), PanelGroup::Palette, {When::Playing}, 20},
                       makeWatchPanel(play, *breakpoints, *why));
    workbench.addPanel({"log", Tr::tr("Log"), PanelGroup::Lists, {When::Playing}, 70},
                       makeEventLog(play, *why));
    workbench.addPanel({"coverage", Tr::tr("Coverage"), PanelGroup::Lists, {}, 75, false},
                       makeCoveragePanel(play, *why));
    workbench.addPanel({"timeline", Tr::tr("Time Slider"), PanelGroup::Strip, {When::Playing}},
                       makeTimeline(play));
    addBreakpointActions(workbench, *breakpoints);
    addQuestions(play, *why);
    showLiveStates(play, liveStates, *breakpoints);

    play.setBreakTest(
        [breakpoints](const TraceEvent& event) { return breakpoints->isHitBy(event); });
    QObject::connect(breakpoints, &Breakpoints::changed, &workbench, &Workbench::refreshActions);
    QObject::connect(
        &play, &PlayMode::started, why, [&workbench] { workbench.raisePanel("why"); },
        Qt::SingleShotConnection);
    QObject::connect(&play, &PlayMode::pausedAt, why, [&play, why](const TraceEvent& event) {
        const Session& session = play.session();
        play.workbench().showStatus(
            Tr::tr("Paused: %1").arg(eventSentence(event, session.scenario(), session.rules())));
        const auto* fired = event.as<traced::Fired>();
        why->ask(fired ? Question(fired->trigger) : event.id);
    });
    for (const auto signal : {&PlayMode::started, &PlayMode::stopped})
        QObject::connect(&play, signal, why,
                         [&workbench] { workbench.notify({.topic = "replay"}); });
    QObject::connect(&play, &PlayMode::controlsChanged, why, [&play] {
        if (play.isPlaying() && !play.isPaused())
            play.workbench().notify({.topic = "replay"});
    });
    QObject::connect(&play, &PlayMode::replayed, why, [&play](const History& before) {
        play.workbench().notify(replayNotice(before, play));
    });
}

} // namespace sortie
