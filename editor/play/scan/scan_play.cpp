#include "editor/play/scan/scan_play.h"

#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/play_mode.h"
#include "editor/play/scan/sweep_stepper.h"
#include "editor/widgets/small_widgets.h"

#include <QAction>

namespace sortie {
namespace {

void addSweepSteps(SweepStepper& stepper)
{
    MapWorkbench& workbench = stepper.play().workbench();
    const auto add = [&](const QByteArray& id, const QString& title, const QString& shortTitle,
                         const QKeySequence& keys, const QString& icon,
                         void (SweepStepper::*step)()) {
        const ActionSpec spec{.id = id,
                              .title = title,
                              .menu = Menu::Play,
                              .section = 25,
                              .shortcut = keys,
                              .icon = icon,
                              .available = {When::Playing, Feature::ScanTriggers},
                              .enabled = [&stepper] {
                                  return stepper.hasSweeps() && !stepper.play().session().outcome();
                              }};
        workbench
            .addAction(spec,
                       [&, step] {
                           workbench.raisePanel("order");
                           (stepper.*step)();
                       })
            ->setIconText(shortTitle);
    };
    add("play.step-copy", Tr::tr("Step One Copy"), Tr::tr("Next Copy"), Qt::CTRL | Qt::Key_F10,
        "step", &SweepStepper::stepCopy);
    add("play.step-running-copy", Tr::tr("Step to a Copy That Runs"), Tr::tr("Next That Runs"),
        Qt::CTRL | Qt::Key_F11, "trigger", &SweepStepper::stepToCopyThatRuns);
    add("play.finish-sweep", Tr::tr("Step to the End of the Sweep"), Tr::tr("End of Sweep"),
        Qt::SHIFT | Qt::Key_F11, "fast-forward", &SweepStepper::finishSweep);
}

} // namespace

void installScanPlay(SweepStepper& stepper)
{
    addSweepSteps(stepper);
    addScanDisplays(stepper);
    stepper.play().workbench().addPanel({.id = "order",
                                         .title = Tr::tr("Run Order"),
                                         .available = {When::Open, Feature::ScanTriggers},
                                         .order = 26},
                                        makeOrderPanel(stepper));
}

} // namespace sortie
