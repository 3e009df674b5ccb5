#pragma once

class QWidget;

namespace sortie {

class Breakpoints;
class PlayMode;
class WhyPanel;

QWidget* makeEventLog(PlayMode& play, WhyPanel& why);
QWidget* makeTimeline(PlayMode& play);
QWidget* makeWatchPanel(PlayMode& play, Breakpoints& breakpoints, WhyPanel& why);
QWidget* makeCoveragePanel(PlayMode& play, WhyPanel& why);

} // namespace sortie
