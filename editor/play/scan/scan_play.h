#pragma once

class QWidget;

namespace sortie {

class SweepStepper;

/// The execution order, and what play mode adds for scan triggers.
void installScanPlay(SweepStepper& stepper);

QWidget* makeOrderPanel(SweepStepper& stepper);

/// Resources, the countdown, the leaderboard, objectives, locations, pings and the view.
void addScanDisplays(SweepStepper& stepper);

} // namespace sortie
