// The actions that show something. Only the designer's own slot has a screen.

#include "core/rules/scan/game_text.h"
#include "core/rules/scan/text_colours.h"
#include "core/triggers/scan/actions.h"
#include "core/triggers/scan/units.h"
#include "core/triggers/simulation.h"

namespace sortie {
namespace {

void showScanText(const ScanCall& call)
{
    const Scenario& scenario = call.context.scenario();
    const QString coloured = asDisplayed(scenario, scenario.shown(call.op.text));
    const QString text = withoutTextCodes(coloured).trimmed();
    const auto milliseconds =
        static_cast<int>(std::clamp<qsizetype>(50 * call.op.text.bytes.size(), 4000, 600'000));
    if (Simulation* simulation = call.context.state().simulation())
        std::ignore = simulation->attend(call.context, at_desk::Message{call.op.text});
    if (text.isEmpty())
        return;
    // The trace has the words alone, and the screen their colours too.
    const QString onScreen = holdsTextCodes(coloured) ? coloured : text;
    QList<ShownMessage>& messages = call.context.state().mission().messages;
    messages.removeIf([&](const ShownMessage& old) {
        return old.kind == MessageKind::Text && old.text == onScreen;
    });
    call.context.show(MessageKind::Text, text,
                      milliseconds / frameMilliseconds(call.context.state().options().speed));
    messages.back().text = onScreen;
}

void playScanSound(const ScanCall& call)
{
    if (!call.op.sound.isEmpty())
        call.context.show(MessageKind::Sound,
                          call.context.scenario().shown(call.op.sound).section('\\', -1));
}

void showScanPortrait(const ScanCall& call)
{
    if (const ObjectType* type = call.op.unit.type(call.context.rules()))
        call.context.show(MessageKind::Speech, type->title());
}

void pingScanPlace(const ScanCall& call, Point place)
{
    constexpr qsizetype mostPings = 16;
    if (call.scan.pings.size() == mostPings)
        call.scan.pings.removeFirst();
    call.scan.pings.append({place, call.context.frame()});
}

void performOnOwnScreen(const ScanCall& call)
{
    const ScanLocation* location = call.location();
    switch (call.op.action()) {
    case ScanAction::DisplayText:
        return showScanText(call);
    case ScanAction::PlayWav:
        return playScanSound(call);
    case ScanAction::TalkingPortrait:
        return showScanPortrait(call);
    case ScanAction::Transmission:
        showScanPortrait(call);
        playScanSound(call);
        showScanText(call);
        if (const auto speakers =
                findUnits(call.context, PlayerSet().set(), call.op.unit, location);
            !speakers.empty())
            pingScanPlace(call, speakers.front()->position);
        return;
    case ScanAction::CenterView:
        if (location && !call.scan.paused)
            call.scan.view = {centreOf(*location), call.context.frame()};
        return;
    case ScanAction::MinimapPing:
        if (location)
            pingScanPlace(call, centreOf(*location));
        return;
    case ScanAction::SetNextScenario:
        call.context.record(
            traced::Story{"next-scenario", oneLineOf(call.context.scenario(), call.op.text)});
        return;
    default:
        return;
    }
}

} // namespace

void performOnScreen(const ScanCall& call)
{
    using enum ScanAction;
    const ScanAction word = call.op.action();
    if ((word >= BoardControl && word <= BoardPoints) || (word >= GoalControl && word <= GoalPoints)
        || word == BoardGreed)
        call.scan.leaderboard = &call.op;
    else if (word == BoardComputers)
        call.scan.leaderboardHasComputers =
            switched(call.scan.leaderboardHasComputers, call.op.mode);
    else if (word == SetObjectives)
        call.scan.players[call.current.value].objectives = call.op.text;
    else if (call.current == call.context.world().player)
        performOnOwnScreen(call);
}

} // namespace sortie
