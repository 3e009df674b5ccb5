#pragma once

class QWidget;

namespace sortie {

class SweepStepper;
class Workbench;

/// The execution order, and what play mode adds for scan triggers.
void installScanPlay(Workbench& workbench);

QWidget* makeOrderPanel(SweepStepper& stepper);
QWidget* makeCountersPanel(SweepStepper& stepper);

/// Resources, the countdown, the leaderboard, objectives, locations, pings and the view.
void addScanDisplays(SweepStepper& stepper);

} // namespace sortie
